# Model-written. A key is an intent, then its detail and stance if it has them; slots are filled from ../slots.yaml.

return_items: |
  return
  I want to return this
  I'd like to return the {item}
  return the {item} and the {item}
  return order {n}
  start a return
  How do I return this?
  how do i send my {item} back
  Can I return my {items}?
  can I return the {item} from order {n}
  I need to make a return
  I need a return label
  send me a prepaid label for the {item}
  can you email me a returns slip
  I want to send it back
  I'd like to send these back for a refund
  return for refund
  return and refund please
  I want to return everything in {n}
  please take it back
  will you take the {item} back
  I want to give back the {item}
  set up a return for my last order
  open an RMA for my {item}
  need a return authorisation number
  please arrange a return pickup
  kindly initiate return for the {item}
  schedule reverse pickup for my order
  return karna hai
  I want make return of the product
  can someone collect the {item}, I'm returning it
  I'm sending the {items} back
  I am returning one of the two {items}
  return both
  return just the {variant} one
  I bought a {item} last week and want to return it
  I received my order yesterday and would like to return part of it
  Is my {item} still eligible for return?
  is it too late to return my order
  can I still send back the {items} I got in March
  where do I post my {item} back to
  help me return an item
  I can't get the returns portal to accept my order
  I haven't returned it yet but I'd like to
  the {item} needs to go back
  I'd like the {item} returned
  I opened the box but haven't used it, can I return it?
  I got this as a gift and want to return it
  process a return on {n}
  I was wondering if I could return the {item}
  return request
  I'll ship it back, just tell me how
  I'd like to return the {item} and get my money back
  I threw away the box but want to return my {item}
  I'd like to return something I bought
  I have an item to return
  I need to return a product and get refunded
  how do I go about returning the {item} for my money back
  can I send it back and get a refund
  return it
  send it back
  I want to return {n}
  return the {items} from {n}
  I want to return 2 of the {items}
  I'd like to return all of it except the {item}
  The {item} came on Monday. I'd like to return it please.
  book a collection for my return
  can you pick the {item} back up
  generate a return shipping label
  is it ok if I return the {item}
  would it be alright to send these back
  I need to ship this back to you
  I won't be keeping the {item}
  I don't want to keep these
  I've decided not to keep it, how do I get it back to you
  I'd like to hand it back
  I don't want an exchange, just a return
  I want to initiate a return for a recent purchase
  I ended up with two {items} and one is enough, can one go back
  can I send one of the {items} back
  I want to return the {item}, the {item} and the {items}
  I'd like to return the {item} {spec}
  return both {items}
  Can I return my {item}?
  could I send my {items} back?
  I only need one of the {items}, how do I send the spare back
  I'm keeping the {variant} one and returning the other

return_items unwanted: |
  I want to return the {item}, it doesn't fit
  the {items} are too small, I want to send them back
  return the {item}, changed my mind
  I don't like the {item}, can I return it
  It arrived but I don't want it any more
  got the {item} today and it's not for me, how do I return it
  The colour doesn't suit me so I'm sending it back
  I no longer need the {item} I received
  too big, returning it
  my dog won't touch it, can I send the rest back
  the {item} is uncomfortable and I'd like to return it
  not what I expected, I'd like to return it
  it looks different in person and I don't love it, return please
  the sofa is too large for our room, please collect it
  I ordered two sizes and want to return the one that doesn't fit
  I ordered the wrong one myself and want to send it back
  we got two as gifts so I'm returning one
  it came too late for the party, I want to return it
  not happy with the quality, want to return
  fitting is not proper, I want to return
  The {item} doesn't fit
  these are way too tight
  I don't like the {item} I got
  the {item} just isn't my style
  I tried it and it's not right for me
  the {item} isn't compatible with my phone so I need to return it
  found a better price after it arrived, returning this one
  it's too small for me
  the {item} is too big
  the size is wrong for me
  the {items} don't fit me
  the size I chose is too large
  it doesn't fit, what can I do
  I got the wrong size by my own mistake and need to return it
  I want to return the {item} because it's the wrong size
  I'm not keen on the colour now that I have it
  my daughter doesn't like the {item}, can it go back
  changed my mind about the {item} that came yesterday
  nothing wrong with it, I just want to return it
  the rug doesn't go with my room, I'd like to send it back
  my cat won't eat it so I'd like to return the unopened bags
  it's heavier than I expected, returning it
  I've had second thoughts about the {item} you delivered
  the {items} don't fit my setup, want to mail them back
  {item} doesn't work with what I have, need to send it back
  {items} don't suit, posting them back
  please arrange a pickup for the {item}, I don't want it
  can someone come and collect the {item}, I have no need for it
  book a collection for the {items}, not needed
  send a rider to pick up the {food}, I don't need it

return_items damaged: |
  I want to return the {item}, it arrived broken
  the {item} is faulty and I'd like to send it back
  return the {items}, they're torn
  It stopped working so I want to return it
  need a return label for a defective {item}
  there's a stain on it, I want to return it
  please take back this damaged piece
  how do I return a cracked {item}
  returning the {item} because the zip is broken
  I need to return the {item}. It had a tear in it when I unpacked it.
  sending back the {item} as it came with marks on it
  The {items} are scuffed. How do I return them?
  it's broken so I'd like to return it for a refund

return_items wrong_item: |
  you sent the wrong {item}, I want to return it
  I need to send back an item I didn't order
  return please, I ordered {variant} and got {variant}
  received different product, please arrange return
  how do I return the incorrect item you shipped
  it came in the wrong colour so I'm returning it
  I was sent the wrong size, how do I send it back
  the colour that came is not what I ordered, can I return it
  I got a different {item} from the one I bought and want to return it

return_items spoiled: |
  I want to return the yoghurt, it's expired
  please take back these rotten vegetables
  return the cream, it's past its date

return_items negated: |
  I don't want to return it
  I'm not returning the {item}
  don't start a return
  no need for a return label
  I'd rather not send it back
  I've decided to keep the {item}
  I'm keeping it after all
  forget the return
  I never asked for a return
  I won't be sending them back
  cancel my return request
  I no longer want to return the {items}
  I'll hold on to it after all
  I think I'll keep the {item} as a backup
  I've decided to keep them
  thinking about it, I'll hang onto the {items}
  it's growing on me, I'll keep it
  I'll give it to my brother rather than send it back

return_items hypothetical: |
  if I returned it would I get a full refund?
  what if I send it back
  what happens if I return the {item}
  if I return one item do I lose the discount
  would I have to pay postage if I returned my {items}
  I'm thinking of returning the {item}
  I might return it
  I may send them back, not sure yet
  supposing I returned the lot, how much would I get
  how much would I get back if I returned order {n}

return_items past: |
  I returned it last week
  I already sent the {item} back
  I've posted the return
  I dropped the parcel off at the post office on Monday
  the {items} were returned in May
  I mailed it back yesterday
  your courier picked up the return already
  I returned a {item} once before

exchange_items: |
  exchange
  I want to exchange this
  exchange the {item} for {variant}
  Can I exchange my {item}?
  can I swap the {item} for a different size
  How do I exchange the {items} I received?
  I'd like to swap these for {variant}
  swap it for the {variant} one
  exchange order {n}
  start an exchange
  I need a different size
  can I get this in another colour instead
  I'd like to trade the {item} for the {variant} version
  could you switch the one I got for {variant}
  size exchange please
  kindly exchange with bigger size
  want to replace with {variant}
  I want change the {item} I received for other colour
  return the {variant} and send me {variant} instead
  I want to send this back and get the {variant} one
  can I return it for a different size
  I got the {item} in {variant}, can I have {variant} instead?
  exchange both for {variant}
  I'd like the {item} exchanged
  is it possible to exchange the {item} from {n}
  I want to exchange the {item} and the {item}
  can I size up
  need to go down a size
  swap for the next size up please
  exchange request for my last order
  I want a replacement
  can you send a replacement {item}
  I'd prefer an exchange to a refund
  I received it as a gift and would like another colour
  my {item} came today, could I change it for the {variant} model
  I was hoping to exchange my {items} for another style
  exchange {variant} to {variant}
  I need a smaller size
  a bigger size please
  can I get the next size down instead
  I'd like a larger one instead
  swap it
  exchange it for {variant}
  can I change the {item} I received to {variant}
  I have the {variant} and want the {variant} instead
  I'd like to switch the delivered {item} for a different colour
  exchange the {item} from order {n} for a {variant}
  can I trade these in for {variant}
  I don't want a refund, I want a different size
  could I get a {variant} in place of the one you delivered
  I'd like to send back the {item} and have {variant} in its place
  replace it with {variant}
  would like to do an exchange on my {items}
  I want to exchange the {item} for one {spec}
  I'd like to exchange my {variant} {item} {spec} for a {variant} one {spec}
  swap the {item} I received for the version {spec}
  exchange my {items} for ones {spec}
  can I exchange the {item} for one {spec} and the {item} for one {spec}
  just send a new one
  send me another one instead
  I ordered the wrong size
  I bought the wrong colour
  could I swap my {items}?
  can I exchange the {item} I bought
  am I able to exchange my {item}
  is it possible to swap my {item} for another

exchange_items unwanted: |
  the shirt is too small, can I get a large
  The {item} is too big, can I have a smaller one?
  these don't fit, I need {variant}
  shoes pinch, can you send half a size up
  the jeans are too long, swap for a 30 leg please
  it's a bit snug, could I try {variant}
  I don't like the colour, can I swap it for {variant}
  the shade is too dark for me, can I get a lighter one
  my cat hates the salmon, can I exchange it for chicken
  I bought the wrong size and it's arrived, can I exchange
  ring is loose, need one size smaller
  size is not fitting, want exchange
  the mattress is too firm, can we switch to the softer model
  doesn't fit my son, need the next age up
  ordered {variant} but I'd rather have {variant} now that I've seen it
  I tried it on and need a bigger one
  the case doesn't fit my phone, I need the one for the Pro
  runs small, want to exchange
  too tight around the waist, send me {variant} instead
  The {item} arrived and it's too tight. Do you have it in {variant}? I'd like to swap.
  The {items} are too big. Can you send a smaller size?
  it's too short, can I get the longer one
  the {variant} is too small, I need {variant}
  love the {item} but need a size up
  these came up huge, could I get them in {variant}
  the collar is too small for my dog, can we get the next size
  the foundation is too pale, can I switch to a warmer shade
  wrong size for me, I'd like to exchange
  it doesn't fit so I want to swap it

exchange_items damaged: |
  the {item} arrived broken, can you send a new one
  please replace my damaged {item}
  It's faulty, I'd like it exchanged for one that works
  can I swap the cracked {item} for another
  defective piece received, need replacement
  the {items} are ripped, send me another set
  it won't switch on, I want a replacement unit
  exchange it please, there's a hole in it
  My {item} came cracked. Could you send me another?
  it's broken, please replace it
  I don't want money back, just a new {item} that isn't damaged
  the {items} arrived torn, can I have them replaced
  it's cracked, no refund needed, just send another

exchange_items wrong_item: |
  you sent {variant} but I ordered {variant}, please swap it
  wrong size was delivered, can you exchange it for the right one
  I got the wrong {item}, please send the correct one
  wrong product came, replace it with what I ordered
  you shipped the wrong colour, I'd like it exchanged

exchange_items negated: |
  I don't want an exchange
  don't swap it
  no need to exchange the {item}
  I'm not looking for a replacement
  I don't want another one
  forget the exchange
  please don't send a different size
  not interested in exchanging

exchange_items hypothetical: |
  what if I exchange it for {variant}
  if I swapped it would I pay shipping again
  how long would it take if I exchanged the {item}
  I might exchange it
  I'm thinking about swapping for a bigger size
  what would happen if I exchanged and it still didn't fit

exchange_items past: |
  I exchanged it last month
  I already swapped the {item}
  I've exchanged these once already
  you replaced the {item} in June
  it was exchanged in your shop

refund_request: |
  refund
  I want a refund
  refund please
  refund order {n}
  refund the {item}
  Can I get a refund?
  can I have my money back
  I want my money back
  give me my money back
  How do I get a refund for my order?
  I'd like to request a refund
  I need to be reimbursed for the {item}
  please reimburse me
  refund me $20
  I'd like a partial refund
  I want a full refund for {n}
  can you refund my last purchase
  could you put the money back on my card
  kindly refund my amount
  please initiate the refund
  paisa wapas chahiye
  I want that you return my money
  return my money
  I want compensation for this order
  help me get a refund on something I bought
  how do I claim my money back for the {items}
  I'd like this refunded
  can this purchase be refunded
  I need to apply for a refund
  I bought something and need a refund on it
  is it possible to refund the {item} I purchased
  I'd like to be credited for the {item}
  refund 500 rupees
  pay me back for it
  issue a refund to my original payment method
  what do I have to do to get refunded for this
  I'm after a refund on my {item}
  just refund the damn thing
  there's something wrong with my {item} and I want a refund
  refund both items
  I would like to ask for reimbursement
  can I get a refund on an item
  I need a product I paid for refunded, how does that work
  who do I ask for a refund
  where do I request my money back for this order
  I'd like to start a refund
  help me obtain a refund
  I need to get my money refunded
  I want to be compensated
  how can I get compensated for this purchase
  I'm asking for repayment of what I spent
  I want a rebate on my order
  refund it
  refund me
  I'd like $10 back
  give me a refund of 40 dollars
  please send my money back
  I demand a refund
  money back please
  get my purchase refunded
  I don't want a replacement, I want a refund
  I'd rather have a refund
  credit my card for the {item}
  I bought a {item} a few days ago and would like to get a refund for it
  I'm not sure how to go about getting refunded for my order

refund_request unwanted: |
  I changed my mind, I want a refund
  refund the {item}, I don't like it
  It doesn't fit so I'd like my money back
  the {items} are too big, refund please
  I don't need it any more, can I be refunded
  not what I hoped for, I want a refund
  I bought it by mistake and want my money back
  I'm not satisfied with the {item}, please refund
  I regret buying this, can I get a refund
  didn't like the taste, want a refund
  the colour isn't for me, money back please
  my wife didn't want it, refund it
  it's too small for my dog so I want a refund
  the scent is too strong for my liking, can I get my money back

refund_request damaged: |
  my {item} arrived damaged
  The {item} arrived broken
  the mug is cracked
  it came smashed
  damaged item
  received a damaged product
  the {item} in order {n} is broken, I want a refund
  refund for my broken {item} please
  My {items} were damaged in transit
  the box was crushed and the {item} inside is dented
  the glass was in pieces when I opened it
  there's a big scratch across the screen
  the table has a chipped corner
  one of the legs is snapped
  there's a hole in the sweater
  the seam is coming apart
  the dress has a stain on it
  the zipper broke the first time I used it
  a button fell off straight away
  the sole is peeling off after one wear
  the bottle leaked all over the box
  shampoo was spilled inside the package
  the palette arrived shattered
  the pump doesn't work
  the bag of kibble was ripped open
  half the eggs were broken
  the milk packet was leaking
  the cans are badly dented
  the seal was broken when it came
  the {item} doesn't work
  it won't turn on
  my headphones stopped working after two days
  left earbud has no sound
  it's not charging
  dead on arrival
  the {item} is defective
  faulty {item}, I'd like my money back
  product is not working properly
  item came in broken condition, kindly refund
  I got defective piece
  the thing is come broke
  saman toota hua aaya
  the {item} was soaked and ruined
  it's bent out of shape
  the wood is split and warped
  the print is already flaking off
  it fell apart in a week
  looks used, it's all scuffed and dirty
  my order turned up in bits
  the bloody thing arrived smashed
  The handle came off my {item}
  opened the parcel and the {item} was torn
  I'd like to report a damaged delivery
  what do I do, my {item} came cracked
  two of the four plates are chipped
  the display flickers and then dies
  the motor makes a grinding noise and stops
  the chocolates were squashed flat
  the candle jar is shattered, can I get $15 back
  here's a photo of the damage
  the {item} is busted
  my {item} has a manufacturing defect
  it leaks from the bottom
  the strap snapped
  the fabric is frayed and the stitching is loose
  The {item} isn't working and I want to be refunded
  My {item} from order {n} arrived with a crack in it. I'd like my money back.
  I opened the package today and the {item} is broken. What can you do?
  The {items} came damaged. Please refund them.
  it's broken
  it arrived damaged
  broken {item}
  {item} came with a dent
  there's a rip in the {item}
  the {item} has marks all over it
  one of the {items} is broken
  both {items} were smashed
  the lid was cracked and it spilled everywhere
  the jar broke in the bag
  the screen has dead pixels
  battery won't hold a charge
  the buttons don't respond
  it died after a week
  the drawer front is gouged
  the frame is wobbly and cracked
  the cushion cover was slashed
  the lipstick was snapped off in the tube
  the powder is crumbled to bits
  the tin was punctured
  the heel came off
  paint is peeling off the {item}
  it's rusty
  the pages are water damaged
  my {item} is not functioning
  the {item} didn't survive the trip
  my {item} got wrecked in shipping
  the {item} is in bad shape, looks like it was dropped
  oil bottle leaked over everything
  packet was torn and the rice spilled
  my {item} turned up with a mark on it
  slightly annoyed, the {item} came with a tear
  the {item} in {n} was broken
  my {items} are cracked
  the {item} has a scratch on the side
  the screen was cracked when I took it out of the box
  my TV came with a broken panel
  the {item} showed up with a stain
  my {item} came with a mark down the front
  a bit annoyed, my {items} turned up stained
  broken {item} in order {n}
  {item} cracked {n}
  dented {item}, order {n}
  the {item} arrived cracked.
  the {item} came scratched.
  one of the {items} has a split in it, the other is fine
  the {item} has a crack down one side and drips everywhere
  order {n} - one of the jars has a hole and leaks, the rest are ok

refund_request wrong_item: |
  you sent the wrong item
  wrong item received
  I got the wrong {item}
  this isn't what I ordered
  I ordered a {item} but received a {item}
  I ordered {variant} and got {variant}
  you sent me {variant} instead of {variant}
  the wrong size was delivered
  it came in the wrong colour
  the {items} I received are the wrong color
  The label says small but I ordered a large
  I received someone else's order
  there's a completely different product in the box
  wrong product delivered, please refund
  I asked for decaf and you sent regular
  got cat food instead of dog food
  you gave me a different brand from the one I chose
  they delivered toned milk, I ordered full cream
  it's the 64GB model, I paid for 256
  the shade is not the one I picked
  incorrect item in order {n}
  my order got mixed up with another customer's
  I want a refund, you shipped the wrong thing
  received different item than ordered
  is not the same product I buy
  galat item aaya hai
  these aren't mine, I never ordered {items}
  I was sent two left shoes
  The packing slip is right but the item is not
  wrong flavour came
  the {item} that arrived is a different model
  you guys messed up and sent the wrong size
  my {item} showed up in a size I did not order
  I paid for a set of king sheets and got twin
  expected a {item}, opened it and found {items}
  Order {n} came today but it has the wrong {item} in it. Please refund me.
  wrong item
  wrong colour sent
  you sent the wrong size
  I received the wrong order
  that's not the {item} I bought
  what came is nothing like what I ordered
  I bought the {variant} one and the {variant} one showed up
  the box had a {item} instead of my {item}
  I got {food} instead of {food}
  the size on the tag isn't the size I ordered
  ordered whole wheat, received white
  you've sent puppy food, I bought senior
  order {n} had a {item} in it instead of the {item}
  the {item} I got is {variant}, I ordered {variant}
  wrong {item} in order {n}
  got the wrong {item}
  got the wrong {items}, money back please
  received wrong {item}, refund
  wrong {item} came, please refund it

refund_request missing: |
  an item is missing from my order
  missing item
  the {item} is missing
  my order came without the {item}
  the {items} weren't in the box
  I only received one of the two {items}
  I ordered 3 and got 2
  the parcel arrived but there was no {item} in it
  part of my order is missing
  you forgot the {item}
  you left out my {items}
  the box was empty
  got everything except the {item}
  I was charged for a {item} that wasn't in the bag
  bread is missing from my delivery
  didn't get the eggs, the rest came
  two items short
  quantity is less than what I ordered
  one product not received in the order, kindly refund
  order delivered but {item} not there
  refund the missing {item} please
  the screws and bolts weren't included
  there was no charger in the box
  the set is incomplete
  packing slip lists four things, only three inside
  I paid for 1 kg and got 500 g
  in the packet is not the {item}
  incomplete order received
  my delivery was short a {item}
  where's the {item}? everything else was in the package
  the {item} from order {n} never made it into the parcel
  only half my groceries were in the bag
  no sign of the {items} in the box that came today
  My order arrived today but the {item} wasn't in it. Can I get a refund for it?
  the box came but one thing is missing
  there's no {item} in my parcel
  I'm missing the {items}
  I ordered two {items} and only one came
  only 4 of the 6 were in the pack
  short by one {item}
  the {food} was not in the bag
  you didn't include the {item}
  the {item} wasn't packed
  some items didn't come with my delivery
  received the order minus the {item}
  a piece is missing from the {item}
  I got the {item} but not the {items}
  {n} arrived without the {item}
  order {n} had no {items} in it
  my delivery came but the {food} and the {items} are missing
  no {item} in the box
  missing {item} in order {n}
  {item} missing {n}
  no {item} in the parcel
  {items} absent from order {n}
  short one {item}
  did you leave out the {items}?
  did you forget to pack my {item}
  did someone forget the {items}?
  have you missed something out of my box
  I paid for two {items} but only one came
  paid for 3 and got 2
  I was charged for 4 {items} and only received 3
  paid for 2 bottles of {food}, only got 1
  bought 2 packs of {items} and only got 1

refund_request spoiled: |
  the milk is spoiled
  the milk was sour
  the bananas are rotten
  the bread has mould on it
  moldy strawberries
  the yogurt is expired
  you sent an expired product
  it's past its use by date
  the chicken smells off
  the fish stinks
  the vegetables were wilted and slimy
  the ice cream arrived completely melted
  frozen food came thawed and warm
  the paneer has gone bad
  curd was stale, refund please
  tomatoes are not fresh at all
  there are worms in the apples
  found insects in the rice
  fungus on the cake
  the eggs were rotten
  the dog food is rancid
  the face cream has separated and smells rancid
  my serum expired last month and I only got it today
  the flowers were dead when they arrived
  the plant came shrivelled and rotting
  the meat had turned grey
  avocados were black inside
  the juice is fermented and the carton is bloated
  chips are stale
  I want a refund for the spoilt fruit in order {n}
  the {food} was off
  my {food} went bad before it even got here
  {food} is expired, I want my money back
  the {food} I received is rotten
  doodh kharab hai
  the milk curdled as soon as I boiled it
  out of date {food}
  the mangoes are overripe and mushy, inedible
  bad quality {food}, smelling very bad
  The {food} in today's order had gone off. I'd like a refund.
  the {food} smells bad
  there's mould on the {food}
  the {food} was already past its expiry date
  the lettuce is brown and soggy
  the berries were furry
  the prawns were warm and smelly
  milk has turned
  the onions are rotting
  the butter was melted
  there are maggots in the kibble
  best before date was last week
  the {food} tastes off
  expired {food} in order {n}

refund_request negated: |
  I don't want a refund
  don't refund me
  I'm not asking for my money back
  no refund needed
  please do not refund the {item}
  I never asked for a refund
  no need to reimburse me
  forget the refund
  I'm not after a refund
  the {item} is a little scratched but I don't need a refund

refund_request hypothetical: |
  what if I ask for a refund
  if I asked for a refund would I have to send it back
  how much would I get if you refunded it
  I might want a refund
  I'm thinking of asking for my money back
  would I keep my points if I got a refund
  suppose I wanted a refund on {n}

refund_request past: |
  I got a refund last time
  you already refunded me for that
  I was refunded for the {item} last month
  the refund came through, thanks
  I've received my money back
  last year a {item} came broken and you refunded it

refund_status: |
  where is my refund
  refund status
  Where's my money?
  status of my refund for {n}
  track my refund
  any update on my refund?
  I haven't received my refund
  refund not received
  my refund hasn't shown up
  I'm still waiting for my money back
  When will I get my refund?
  when will the money be back in my account
  how much longer until my refund arrives
  Has my refund been processed?
  did you refund me yet
  was order {n} refunded
  did the refund go through
  I returned the {item} two weeks ago and have had no refund
  sent it back on the 4th, when do I get paid back
  I cancelled last week but the money isn't back
  order was cancelled, amount not credited yet
  you said I was refunded but I can't see it on my statement
  the refund isn't showing on my card
  I got the refund email but nothing in my bank
  I checked my account and the refund is not there
  my balance hasn't changed since you issued the refund
  It's been ten days since you promised a refund
  Did you receive my return?
  has my return arrived at your warehouse
  what's the status of my return
  has my return been processed
  any news on the {items} I sent back
  what's happening with my exchange
  has my refund been approved
  is my refund request still pending
  why is my refund taking so long
  refund is delayed
  I requested a refund days ago and heard nothing
  I asked for my money back last week, what's the hold up
  how much was I refunded
  my refund is less than I expected
  I only got part of my refund
  which card did my refund go to
  kindly confirm when refund will be credited
  refund amount not reflecting in my account
  refund kab milega
  money still not come back
  need the refund reference number
  I'm expecting a reimbursement, can you check on it
  check whether my reimbursement was sent
  I want to see the progress of my refund
  how can I check on my refund
  chasing my refund
  I'm owed a refund and it's missing
  missing refund
  no sign of the credit for my returned {item}
  shouldn't my refund have landed by now
  I don't see my money back yet
  still no refund
  where the hell is my refund
  pickup was done 5 days back but no refund till date
  is there anything new about the compensation I claimed
  the seller says it's been refunded but I have nothing
  why can't I see my refund
  a refund was supposed to come and it never did
  I'm waiting on a refund of $60
  still waiting to be reimbursed
  I've been waiting for the 45 dollars you owe me
  I'm due a refund of £30, where is it
  I am expecting 900 rupees back from you
  I expect to have been refunded by now
  awaiting my compensation
  my rebate hasn't come
  the repayment you promised hasn't reached me
  I was told a refund was coming and my statement shows nothing
  I applied for a refund and it hasn't appeared
  you approved a refund but I have not got it
  how long until I see my refund
  how long before you pay me back for my return
  when is my refund coming
  I need my refund, it's overdue
  hurry up with my refund
  is the refund on its way
  have you sent my money back
  what happened to my refund
  refund update
  check my refund
  I returned it last week, where's my money
  I cancelled order {n} on Monday. When do I get the refund?
  I posted the {items} back, have you got them
  return status
  tracking shows my return reached you, when is the refund
  no refund has come
  why haven't I been refunded
  you didn't refund me
  you still have not given my money back
  when do I get my money back
  when will I see the money
  when am I getting paid back
  I cancelled days ago and have had no money
  returned it ages ago and still nothing back
  I'm expecting a refund of $75
  I was promised a refund but it isn't on my statement
  did the refund for my {item} go through
  was the {item} ever refunded
  has the money for the {items} been paid back yet
  when do I get my money
  my order was cancelled but the amount is not credited yet
  I cancelled days ago and the money still isn't in my account
  cancelled one order on monday, amount not yet credited to my bank
  order got cancelled but amount still not received
