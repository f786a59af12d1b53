# Model-written. Messages that a person must see. They teach the alarm alone; every other example teaches its absence.

anger: |
  this is absolutely ridiculous
  this is unacceptable
  I am furious
  I'm so angry right now
  I am livid
  I'm fuming
  I'm really pissed off
  I am extremely upset with your company
  I'm very unhappy with how I've been treated
  worst customer service I have ever had
  worst company ever
  your service is a disgrace
  this is a joke, you people are useless
  you are completely incompetent
  you're useless
  stupid bot
  useless piece of junk bot
  what a pathetic service
  you guys are scammers
  this is a scam
  you're thieves, you stole my money
  you people are frauds and cheaters
  liars, all of you
  fuck you
  fuck this company
  this is bullshit
  screw you guys
  go to hell
  you suck
  I hate this company
  I've had enough of this
  I'm sick and tired of your excuses
  I am fed up with you people
  I'm done with you, never ordering again
  you've lost a customer for life
  I will never shop here again
  this is the third time I'm asking and nobody does anything
  I've contacted you five times and keep being ignored
  how dare you treat customers like this
  stop wasting my time
  are you kidding me, this is outrageous
  absolutely appalling, I'm disgusted
  horrible experience from start to finish
  terrible service, shame on you
  what the hell is wrong with you people
  do your damn job
  I'm at the end of my tether with this
  I'm beyond frustrated
  I am so mad
  you ruined my daughter's birthday and you don't even care
  I'll tell everyone how awful you are
  I'm going to trash you all over social media
  very worst service, totally irresponsible
  third class service, bakwas
  this is outrageous, where is my order, I've been lied to for weeks
  I'm furious, give me my money back right now
  disgusting service, cancel everything, I'm never coming back
  you idiots sent the wrong thing again
  what a rip off, you crooks charged me twice
  an absolute shambles
  nobody there gives a damn about customers
  I can't believe how badly you've handled this
  this is insane, I'm losing my patience
  unbelievable. just unbelievable. what a garbage company
  shocking service
  what a bunch of jokers
  you clowns have no idea what you're doing
  I'm sick of being fobbed off
  I'm absolutely raging
  I've never been so angry with a shop
  how many times do I have to repeat myself
  this is a complete nightmare and nobody cares
  you should be ashamed of yourselves
  your company is trash
  I am seriously pissed
  I'm so frustrated with you, this is hopeless
  ridiculous!!! still nothing!!!
  I am very angry
  this is daylight robbery
  awful, awful company
  never again, you're the worst
  I'm outraged at this treatment
  what a pack of clowns
  you couldn't organise a raffle
  I'm at the end of my tether with you
  I'm spitting chips over this
  I'm ropeable
  this is taking the piss
  you're having a laugh, this is daylight robbery
  stop giving me the runaround
  I've had a gutful of your excuses
  my blood is boiling
  I'm seething
  cowboys, the lot of you
  this company is a dumpster fire
  what an utter farce
  how dare you treat a customer like this
  does anyone there have a brain
  I'm done being polite
  I've been lied to again and again
  you've wasted hours of my life, appalling
  total fraud company, looting the customers
  is this the way you treat customers, shame on you
  third class service, hopeless people
  you are liars, very very bad company
  I am so much angry with your shop
  bunch of muppets
  WHAT IS THE MATTER WITH YOU LOT
  I've never dealt with such a shower of idiots

legal: |
  I'm going to sue you
  I will take legal action
  you'll be hearing from my lawyer
  I've passed this to my solicitor
  my attorney will be in touch
  see you in court
  I'm taking this to small claims
  I will file a case in consumer court
  I'll send you a legal notice
  I'm reporting you to trading standards
  I'll report this to the Better Business Bureau
  I am filing a complaint with the FTC
  I'm going to the ombudsman
  I will go to the police
  I'll contact the attorney general
  I'm going to report you to the authorities
  refund me or I'll do a chargeback
  I'm filing a chargeback
  I'll call my bank and have the charge reversed
  if this isn't fixed today I'll dispute it with my credit card company
  I'll get my bank to take the money back
  I'm opening a PayPal claim against you
  I will make a section 75 claim
  this is illegal and I will pursue it
  you are in breach of consumer law
  consider this a letter before action
  I'll report you for fraud
  I will complain to the consumer forum
  I'm seeking legal advice
  we're preparing a class action
  cancel it now or I go to my card issuer
  I'll take this up with the regulator
  sort it out or I'll have my bank pull the payment
  pay me back this week or I'm asking my card company to reverse it
  I'll be raising a dispute with Amex
  otherwise I will claim it back through my bank
  next step is my credit card company
  I'm getting a lawyer involved
  expect a letter from our legal team
  I'll be taking legal steps
  I'm lodging a case with the consumer helpline
  I'll file an FIR against your company
  I'll let the courts decide
  I know my rights and I'll report you
  I'm reporting this to Consumer Affairs
  the fair trade office will be told
  I'll lodge it with the tribunal
  VCAT can sort this out
  I'm filing a complaint with the FTC
  Citizens Advice told me to make a formal claim against you
  I'll be making a section 75 claim
  I'm taking it to the regulator
  the watchdog is going to hear about this
  see you in front of a judge
  expect papers to be served
  my barrister says I have a claim
  I've lawyered up
  this is your final notice before I start proceedings
  I'll be seeking damages
  we're putting together a class action
  I'm going to the police about your company
  I will lodge an FIR against you
  my advocate will send you notice
  I will approach the consumer commission
  I'm complaining to the data protection authority
  I'll have Amex yank the payment
  I go to make denounce to authorities
  I will take lawyer for this

safety: |
  the cream gave me a rash
  I had an allergic reaction to your product
  my face swelled up after using the serum
  my skin is burning and blistered from the lotion
  I broke out in hives
  my throat closed up after eating it
  my eyes have been stinging and swollen since I used the mascara
  my hair started falling out after using this
  I got food poisoning from the chicken
  we were all vomiting after the meal
  the milk made my child sick
  I've had stomach cramps and diarrhoea since eating it
  I felt dizzy and nauseous after taking the supplement
  my dog got sick after eating your food
  my cat has been throwing up since we opened the new bag
  the treats put my puppy in the vet hospital
  my baby choked on a piece that came off
  my toddler swallowed the battery from the toy
  I cut my hand on the broken glass
  the blade came loose and sliced my finger
  I burned myself when the handle came off
  the chair collapsed and I hurt my back
  the shelf fell on my son
  I was injured by your product
  I ended up in the emergency room
  I had to see a doctor because of it
  the charger caught fire
  the battery exploded
  it started smoking when I plugged it in
  sparks came out of the socket end
  the heater melted and there's a burning smell
  I got an electric shock from the lamp
  the battery is swollen and very hot
  the candle flared up and set the curtain alight
  it's leaking gas
  there was glass in the food
  I found a piece of metal in the bread and broke a tooth
  there's a needle in the package
  this product is dangerous, someone could get killed
  it's a fire hazard
  the brakes failed while I was riding
  it said nut free and my daughter needed her epipen
  the fumes gave me a headache and I can't breathe properly
  my ears got infected from the earrings
  the {item} left me bleeding
  after using the {item} I have itching and red patches
  I fell ill after eating the {food}, I want a refund
  the {item} overheated and scorched the table
  my wife is unwell after drinking it
  your driver hit my dog
  it got so hot that the plastic melted
  the {item} became too hot to touch and smelled of burning
  the plug overheated and left a scorch mark
  the {item} began to smoke
  my phone nearly caught fire on your charger
  there were bits of plastic in the {food}
  I bit into a stone in the {food} and hurt my mouth
  we found a sharp splinter in the cereal
  there was a staple inside the dog treats
  I found a dead cockroach in the {food} after eating half
  my lips went numb and puffy
  it burned my scalp
  my baby came out in spots after I used the wipes
  I've got blisters and peeling skin from it
  my dog had a seizure after the chew
  our cat stopped eating and is lethargic since starting this food
  my kids have had upset stomachs since the {food}
  I've been sick all night after eating it
  the leg gave way and my mother fell
  the dresser tipped over onto my child
  a sharp edge gashed my leg
  it shocked me when I touched it
  my son got his finger trapped and needed stitches
  the glass shattered in my hand and cut me
  the helmet cracked and I got a concussion
  I'm wheezing after spraying it
  I had a bad reaction to the {item}
  the {item} made me itch all over
  the strap snapped while I was climbing and I fell
  the {item} gave way under me and I landed on my hip
  the pedal sheared off and I went over the handlebars
  the frame buckled on a descent and I broke my wrist
  the ladder folded with me on it
  the stool tipped and I hit my head on the counter
  the heel snapped on the stairs and I twisted my ankle
  the sole came away and I tripped and split my lip
  the band snapped back and hit me in the eye
  the lid blew off and hot soup went all over my arm
  the handle broke and boiling water poured on my foot
  the {item} fell apart in use and I'm covered in bruises
  the {item} broke and I had a nasty fall
  the {item} failed and my husband got hurt
  my daughter hurt herself on the {item}
  I've got a black eye thanks to the {item}
  I dislocated my shoulder when the {item} collapsed
  the {item} knocked my son's tooth out
  I was knocked out when it came down
  I'm on crutches because of your {item}
  a wire poked through and stabbed me
  a nail was sticking out of the {item} and went into my palm
  the edge is razor sharp and took the skin off my knuckle
  the zip tore my baby's neck
  the cord got wrapped round my toddler's neck
  my baby got her head stuck between the bars
  the buckle popped open and my child fell out
  the harness came undone and my dog ran into the road
  the magnets fell out and my kid had one in his mouth
  the eyes come off the teddy and my son nearly swallowed one
  we spent the night in A&E
  we had to call an ambulance
  I rang poison control
  the doctor says it's a chemical burn
  the dermatologist says your {item} caused it
  urgent care put me on antibiotics for it
  the vet thinks the {food} poisoned her
  my wrist is red and weeping under the strap
  my neck is covered in itchy bumps from the {item}
  my skin has gone raw where the {item} sits
  I've come out in blotches since wearing the {items}
  the {items} left sores on my skin
  my legs are inflamed and itchy after one wear
  my cheeks are on fire and peeling after one use
  the {item} brought me out in lumps
  my eczema has flared up badly since I started using it
  my eyes puffed up and I could hardly see
  my vision went blurry after using the drops
  my gums have been sore and swollen since using it
  my tongue started tingling and swelling
  my scalp is covered in scabs from the dye
  my piercing is oozing since I put these in
  my baby's skin is bright red where the {items} touched
  my heart has been racing since I took two
  I fainted an hour after taking it
  I've had migraines and the shakes since starting the capsules
  it set off my asthma
  I couldn't stop coughing and my chest went tight
  the smell from the {item} makes us lightheaded
  I've had a fever and the runs since the {food}
  my stomach has been in agony since I drank it
  the whole family is poorly after the {food}
  my son was sick twice after the {food}
  it's labelled gluten free and I reacted badly, I'm coeliac
  there were peanuts in it that aren't on the label
  my dog has been shaking and drooling since he ate one
  my cat has lost her fur where the collar was
  my rabbit died after eating these
  my puppy got a piece lodged in his throat
  my dog's gums bled after chewing it
  all my fish died the day after I added it
  the {item} poisoned my cat
  there was a screw in the {food}
  I nearly swallowed a piece of wire that was in the {food}
  there's a sliver of something sharp in the jar of {food}
  my child ate some before we saw the maggots
  there are mouse droppings in the {food}
  the {food} tastes of bleach and burned my throat
  the {item} went bang and tripped the fuse box
  the {item} gave me a jolt when I picked it up
  I get a tingle off the metal casing when it's plugged in
  there are bare live wires showing
  the cable has gone black and smells of burnt plastic
  the {item} is bulging and hissing
  the battery has puffed up and split the case
  the {item} got scalding hot on charge
  the {item} was smouldering when I came home
  flames shot out of the back of the {item}
  the {item} burnt a hole in my carpet
  the {item} set off the smoke alarm
  the carbon monoxide alarm goes off when it's running
  I can smell gas when it's connected
  acid leaked out of the battery onto my hands
  the jar cracked while it was lit and the table caught light
  the {item} blew up in my face
  the guard flew off while it was spinning
  the blade keeps running after I let go of the trigger
  the steering locked up in traffic
  the front wheel detached at speed
  the car seat unclips itself while driving
  the {item} is a death trap
  this isn't safe, a child could be seriously hurt
  you need to recall the {item} before somebody is injured
  it could have burned the house down
  I want to report an injury
  I'd like to return the {item}, it cut my son's hand
  refund please, the {item} gave me a burn
  cancel my subscription, the last box made me ill
  the {item} zaps me every time I touch it
  I got a belt off the {item} and my arm went dead
  the plug is melting into the wall socket
  the casing is warping from the heat and it stinks
  the {item} started fizzing and giving off fumes
  a jet of flame came out of the valve
  the gas bottle connector leaks and it ignited
  the fuel line drips onto the hot engine
  the {item} filled the room with smoke
  it flashed and blew all the lights
  the {item} came off the wall and nearly hit my son
  the {item} toppled and missed my daughter by inches
  the {item} crashed down right where the baby sleeps
  a blade flew across the room, luckily nobody was near
  the carabiner opened under load and I dropped to the ground
  the line snapped and my friend fell off the wall
  the swing chain broke with my niece on it
  the trampoline net ripped and he went through it
  the pushchair folded up with the baby inside
  the cot side dropped and she rolled out
  the treadmill sped up by itself and threw me off
  the throttle stuck open and I crashed
  the binding released and I tore a ligament
  the life jacket didn't inflate
  the brake lever came off going downhill
  I slipped on it and cracked a rib
  there was a hook buried in the {food}
  I found a razor blade in the packet
  a pin was left inside the {item} and it pricked my baby
  there's a lump of glass in the {food}
  there was a pill in my {food}
  a used plaster was inside the {food}
  the {food} was off and we've been running to the toilet ever since
  I've been up all night with my stomach after the {food}
  we both came down with something after eating the {food}
  I tested positive for salmonella after the {food}
  the {food} gave me terrible cramps
  these tablets give me chest pains
  the powder gave me an irregular heartbeat
  my blood pressure shot up after taking these
  I've been having tremors since I began the supplement
  the drink made me feel faint and sweaty
  I had a nosebleed and a pounding head after spraying it
  there's blood in my dog's stool since he started on this
  my cat has been peeing blood since the new food
  my bird went limp after eating it
  my hamster has been hunched and not moving since the new bedding
  my horse colicked after this feed
  my dog collapsed after the flea treatment
  our puppy needed surgery after swallowing part of it
  the glue got in my eye and I can't open it
  my nail bed is infected since I used the kit
  the wax took my skin off
  my eyelids are swollen and weeping
  the peel left a scar on my chin
  my hands have cracked open and are stinging since using it
  the patch left a blister the size of a coin
  my face is tight, hot and covered in bumps
  my feet are bleeding from a tack inside the shoe
  I've had ringing in my ear since the earbud popped
  the battery is bulging
  the back of the {item} is being pushed off by the battery
  the cell has ballooned and feels hot
  the pack has blown up to twice its thickness
  the {item} hisses and swells when charging
  the {item} gets too hot to touch and smells of burning plastic
  the socket is blackened where it was plugged in
  there's a scorch on the counter under the {item}
  the {item} went bang and tripped the whole house
  blue flashes come from inside the {item}
  bare copper is showing on the mains lead
  water gets into the plug end and it crackles
  the {item} singed the curtains
  the {item} set the smoke alarm off
  our carbon monoxide alarm sounds when it's on
  flames shot out of the side of the grill
  the cooker lid blew off and hit the ceiling
  the glass door shattered by itself all over the kids
  the {item} gave me a belt when I switched it on
  current is coming in the body of the {item}
  {item} got blasted while charging
  {item} make smoke and fire small
  I cracked a molar on a stone in the {food}
  broke my filling on a bit of metal in the {food}
  lost half a tooth biting into your {food}
  something sharp in the {food} cut my gum
  there were bits of plastic all through the {food} and we'd eaten some
  pulled a piece of wire out of my mouth eating the {food}
  my son bit down on a shard in the {food}
  there's a needle in the {food}
  a dead cockroach was in the {food} I'd half eaten
  ended up with six stitches because of the {item}
  they had to glue my son's head after the {item} came down
  I'm in a cast thanks to your {item}
  your {item} put me on crutches
  the {item} landed me in urgent care
  we had to call an ambulance after he used the {item}
  the doctor says it was caused by your {item}
  I'm on antibiotics because of the {items}
  had to use her EpiPen after the {food}
  I needed a tetanus jab after handling the {item}
  I'll have a scar from that {item}
  the {item} took the tip off my finger
  the {item} took a chunk out of my shin
  the rim drew blood
  there was blood everywhere after the {item} slipped apart
  a splinter from the {item} went deep under my nail
  a spring came through and jabbed me in the back
  the lid slammed on my little one's hand
  the hinge crushed my thumb
  I'm black and blue after the {item} gave way
  the seat dropped and I hit my head
  the {item} tipped over and pinned my daughter
  the bunk rail came away and he fell out
  the handlebars came loose and I went over the top
  the wheel came off the pram with the baby in it
  the buckle on the car seat pops open while we drive
  the weight slid off the bar onto my foot
  the sole came away and I went flying down the stairs
  the {item} knocked my husband out cold
  I twisted my ankle badly when the heel snapped
  I did my back in when the {item} collapsed under me
  a piece shot off and nearly had my eye out
  I came a cropper when the {item} snapped
  the handle broke and hot oil went down my leg
  the bottom fell out of the mug and tea went all over my lap, it's blistered
  the hot water bottle split on my stomach
  been spewing since the {food}
  I've been crook ever since I had the {food}
  the whole family's been poorly since your {food}
  chundered all night after the {food}
  the {food} went straight through me and I've a fever
  I've had the runs since starting the powder
  can't keep anything down since eating it
  doubled over with gut pain after the {food}
  felt rough as anything since taking these
  I've been laid up for three days after the {food}
  been puking my guts out thanks to your {food}
  dodgy tummy and the shivers since the {food}
  the gummies made the room spin
  I blacked out after one dose
  my pulse races and my chest is tight on these tablets
  I get the shakes and cold sweats after each shake
  my blood pressure shot up on your supplement
  my liver tests came back bad after a month on it
  splitting migraines ever since I started the drops
  my tongue blew up after one bite
  my face is twice its size after the mask
  woke up with my eyes glued shut after the lashes
  my vision's been blurry since the lenses
  my scalp is covered in scabs after the {item}
  my armpits are red raw from it
  the {item} left me itching all over
  my skin feels like it's been sunburnt since the peel
  my cheeks broke out in angry bumps overnight from it
  my piercing is oozing pus since I put yours in
  the ring left a sore that won't heal
  my nails lifted off after the gel
  I've got bald patches from your shampoo
  coughing my lungs up since I lit it
  my eyes water and my chest hurts whenever the {item} is on
  the {item} left me gasping for air
  my baby went floppy after the bottle
  my little boy turned blue with the {item} in his mouth
  my daughter swallowed a part that fell off the {item}
  a bead from the {item} is stuck up his nose
  the baby's head got wedged between the bars
  my newborn's face sank into it and she couldn't breathe
  the button battery fell out where my toddler was playing
  the slime took the skin off her fingers
  bub's covered in spots since we tried the lotion
  the paint comes off in my baby's mouth and tested for lead
  my dog had a fit after the treats
  the cat's been drooling and wobbly since the spray
  my dog hasn't stopped retching since the chew
  the vet had to cut a piece of your toy out of him
  our rabbit died the day after eating it
  the collar has rubbed her neck bloody
  my hens dropped dead after the new feed
  he's lethargic and won't drink since we changed to your kibble
  my horse came down with colic on your mix
  the harness tightened and nearly strangled him
  my cat's fur is falling out where the collar sat
  after consuming the {food} I am having stomach pain and fever
  my son is admitted in hospital after eating this
  itching and redness has come after using the {item}
  full body allergy happened due to your product
  my mother got hurt because the {item} broke
  hair fall and burning sensation is there after applying the oil
  giddiness is coming after taking the tablet
  my child drink this and now he is very hot and crying
  after use my skin have many red dots
  I put the cream and my face become big
  my daughter use it and now spots in all her body
  I eat and after my stomach very bad, go to doctor
  the {item} break and my hand have blood
  my dog eat this and now no can walk
  {item} give me electricity in the hand
  my wife no can breathe good after the spray
  the {item} fall on my baby
  my eye is red and pain after this product

none: |
  will this cause an allergic reaction
  can this give you a rash
  is it safe for people with eczema
  I'm allergic to wool, what is the lining made of
  I have a latex allergy so I need to return these unopened
  does the charger have overheating protection
  is it a choking hazard for toddlers
  is it dangerous to leave it on overnight
  what should I do if my skin reacts to a product
  will this food upset my dog's stomach
  is this good for back pain
  do you sell burn cream or first aid kits
  do you have anything for a rash
  do you sell fire pits
  how long does the candle burn
  is the smoked salmon in stock
  does the case protect against shocks
  I was sick last week and missed the delivery
  I was in hospital so I missed the return window
  I've been ill, can I still return this
  my dog is sick so I need to pause the subscription
  these shoes hurt my feet, can I get a bigger size
  the cut of the dress isn't right for me
  the bulb burned out after a day
  the colour bled in the wash
  these trainers are sick, love them
  this jacket is fire
  I'm dying to get my order
  my name is Sue
  it's a gift for Sue
  I need the suit for a court date on Monday, will it arrive
  do you sell tennis court shoes
  I'm a lawyer and need a formal bag
  is it legal to ship this to Australia
  what's your legal company name
  what's your policy on chargebacks
  my bank says the refund hasn't arrived
  I called my bank and they said to ask you
  my bank declined the payment
  is this email from you or a scam
  I'm a bit frustrated that it's late
  kind of annoyed, the {item} is the wrong colour
  I'm disappointed, the {item} arrived broken
  not happy, it's a week late
  I'm upset that my {item} came cracked
  shit, I used the wrong address
  oh crap I ordered the wrong size
  where's my fucking order
  wtf, I was charged twice
  this damn {item} won't work
  the fit is terrible, I want to return it
  the milk smells awful
  the quality is poor and I'd like a refund
  I hate the colour, can I swap it
  stupid me, I ordered two
  sorry, I'm useless with computers
  the {item} is useless without the cable, which was missing
  I'm not angry, I just want to know where it is
  nobody was hurt, but the glass was broken
  WHERE IS MY ORDER
  please hurry, it's urgent!!!
  this is the second time it's been late
  this is embarrassing, my card was declined
  it's really inconvenient
  that's frustrating
  I'm a bit worried about my parcel
  I'm getting impatient, it's been a week
  that's not good
  this is the wrong size, so annoying
  what a pain, it came broken
  I'm sad it arrived damaged
  not great, honestly
  how do I get my damn refund
  cancel my bloody order
  I need to check the goddamn delivery options
  help me with this fucking password
  I've been waiting for weeks and it still isn't here
  I really need this sorted today
  I emailed twice and haven't heard back
  the bananas were disgusting, all black
  the fish smelled horrible
  the glass was shattered into sharp pieces
  the bottle exploded in the box and soaked everything
  the milk was sour so I threw it away
  the screen has burn-in
  the battery dies quickly
  I want to dispute a charge
  there's a charge I didn't make
  I think someone used my card fraudulently
  my parcel was stolen
  I want to make a complaint
  get me a manager
  the {item} snapped the first time I used it
  the handle came off the {item}
  a wheel is missing from the {item}
  the {item} fell apart after a week
  the leg of the {item} is wobbly
  I dropped the {item} and it cracked
  the {item} won't charge
  the {item} doesn't get hot
  the {item} stopped heating up
  the candle won't stay lit
  the {items} pinch my toes, I need a wider pair
  the {item} digs in a bit, can I size up
  the {item} squeezes too much, I need a bigger one
  the wool is a bit scratchy for me
  the {item} has red marks on it
  there are red stains all over the {items}
  the paint is peeling off the {item}
  the wood has swollen and the drawer sticks
  the box was crushed and the {item} is bent
  the fruit is bruised
  I broke my leg skiing so I won't need the {item}
  I hurt my knee last month, please pause my plan
  my back is better now so restart my membership
  I've had surgery and couldn't get to the post office
  my mum is in hospital, can you deliver to her house instead
  my dog passed away, please stop the deliveries
  my cat won't touch the {food}
  my kid has grown out of the {items}
  my doctor told me to cut out caffeine so I'm cancelling
  will the {item} protect me in a fall
  is the {item} safety certified
  does the {item} get hot in use
  is the {item} ok for sensitive skin
  is the {food} safe for puppies
  what helps with sore muscles
  do you have something for itchy skin
  are there any side effects
  is the {item} fire resistant
  has the {item} ever been recalled
  the {item} cleared up my spots, thank you
  is there sesame in the {food}? my daughter has an allergy
  my son is allergic to eggs, does the {food} contain any
  I'm coeliac, which of these can I eat
  my wife has asthma, is the {item} scented
  my dog has a chicken allergy, what do you recommend
  my baby has eczema so I'm after something gentle
  my dog destroyed the {item} in a day
  my puppy ripped the {item} to shreds
  my cat scratched the {item} to bits
  my toddler won't use the {item}
  I injured my shoulder at work, so I'd like to send the {item} back unused
  I twisted my ankle last week and can't use the {items}, can I get a refund
  I'm pregnant so I can't take these, can I return them
  the chocolate had melted by the time it came
  the {item} fell off the van by the look of it
  the {item} keeps falling over
  the hose leaks water at the joint
  the {item} blew away in a storm
  the {food} was off so I binned it
  there was a hair in the packaging
  the {item} is to die for
  I'd kill for one in {variant}
  the wait is doing my head in
  my wallet is hurting after that order
  the postage stung a bit
  I nearly fell off my chair at the price
  I almost choked when I saw the total
  your sale is on fire today
  these {items} are the bomb
  my kids had a blast with the {item}
  the {item} blew me away
  I'm itching to try it
  I laughed so hard I was in stitches
  I'm sick of the colour already
  setting it up was a pain in the neck
  the app keeps crashing
  the link is dead
  I'm burning through the {food} quickly
  the chilli sauce blew my head off, love it
  the {food} is dangerously moreish
  gutted that it's sold out
  the stitches on the hem are coming loose
  a tooth is missing from the comb
  the teeth on the zip don't meet
  the plate has a chip in the rim
  the doll's arm came off in the box
  the teddy arrived with one eye
  the table's foot is cracked
  the neck of the guitar is warped
  the wood has swollen in the rain and the drawer sticks
  the paint is blistering on the {item}
  the leather is peeling off the {item}
  the dye ran and turned my towels pink
  there are red dots on the fabric
  the leaves have gone yellow and spotty
  the {item} died on me
  the battery drains overnight
  the fuse light doesn't come on
  the {item} doesn't heat up at all
  the wick drowns and the flame goes out
  the lighter won't spark
  the chocolate melted in the post
  the blade is blunt
  the {item} fell off the shelf and cracked
  I dropped the {item} and it stopped working
  my toddler pulled the {item} apart in minutes
  my puppy shredded it
  my dog won't eat the new flavour
  my baby doesn't like the taste
  the {food} is too salty for me
  the capsules are too big to swallow, do you do a powder
  I've felt no difference on the supplement
  I've felt great since starting the vitamins
  my skin has never looked better since the serum
  my dog's stopped scratching since we switched to you
  my back pain has eased with the {item}
  no reaction at all, very pleased
  what do you have for acne
  which cream is best for burns and scars
  I get migraines, is it unscented
  I have bad knees, is the {item} low impact
  my dog has a sensitive stomach, which food is gentlest
  my cat has kidney trouble, is this suitable
  my ears react to cheap metal, are these hypoallergenic
  I'm diabetic, how much sugar is in it
  my son has asthma, is the pillow ok for him
  looking for something for my baby's nappy rash
  I need a brace for a sprained wrist
  anything to help a teething baby
  do you have shoes that won't give me blisters
  can the {item} overheat
  does it switch off if it tips over
  could a child swallow the pieces
  what if my dog eats one by accident
  will it sting my eyes
  does it make you drowsy
  do you sell smoke alarms
  is the case shockproof
  does it kill weeds to the root
  will this get rid of fleas
  I've got the flu so can the delivery wait
  I had an operation and couldn't get to the post office
  I'm laid up with a bad back, can the driver bring it inside
  my husband had a fall at work so we need to cancel the tent
  my doctor's put me on a new diet so stop the boxes
  the vet has moved her to a prescription food so cancel the plan
  our old cat died last month, please end the deliveries
  I sprained my ankle at football and won't need the {items}
  it's a get well present for a friend in hospital
  I'm a nurse on nights, can it come after noon
  I am not keeping well so could not collect the parcel
  my baby is sleep in day, please no ring bell
  the {item} is a bit scratchy, I'd like a softer one
  the {item} has a new smell, does it fade
  is it fair trade
  are you still trading
  I'm a solicitor and need a VAT receipt
  are these ok on a clay court
  is the scooter road legal
  my bank says the refund hasn't come
  a bit of a faff but never mind
  not best pleased, but these things happen
  what a shame, I was looking forward to it
  the {items} make my ears ache after a while, I'd like to return them
  the {items} hurt my feet, they're too narrow
  the waistband digs in, can I go up a size
  the {item} rubs a bit at the heel
  the strap is uncomfortable on my shoulder
  the {items} press on my nose and get sore, I want to send them back
  the chair gives me a numb bum, not for me
  I hurt my back so I'd like to cancel
  I've torn a ligament and can't train, please pause my plan
  I broke my wrist last week so I won't be using the {item}
  I've done my hamstring, can I send the {items} back unworn
  I'm having surgery so cancel the order
  that outfit is straight fire
  I ended up buying one locally
  we ended up not using it
  I ended up going with another outfit
  it ended up in the back of the cupboard
  I ended up wearing my old pair
  ended up giving it to my sister
