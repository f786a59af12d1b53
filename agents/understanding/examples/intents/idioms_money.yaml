# Model-written. Faults, payments and plans in regional idiom and second-language English, or told by their signs.

refund_request damaged: |
  the {item} gave up the ghost on day two
  the {item} packed in after one use
  the {item} conked out within the hour
  my new {item} is kaput
  the {item} is cactus
  the {item} is on the blink already
  the {item} is on the fritz
  the {item} came in a right state
  the {item} looks like it's been run over
  someone's played football with my parcel, the {item} is wrecked
  the {item} was in smithereens when I opened it
  the {item} rattled in the box and sure enough it's in three pieces
  the biscuits were crumbs when they reached me
  by the time it arrived the {item} was flat as a pancake
  the bottle was empty and the box was sopping when it came
  the compact had crumbled to dust in transit
  the {item} was mush when it landed on my step
  the strap let go on its first outing
  the chain came apart the first night I had it on
  the stone dropped out after a day
  the plating rubbed off in a week
  the sole peeled away on the first run
  the seam went the moment I put it on
  the handle came off in my hand
  the hinge sheared straight away
  the stitching's unravelling and it's brand new
  the drawer front is split right across
  one leg is shorter so it rocks
  the veneer is lifting at the corners
  the pump won't dispense a thing
  the hose sprays from every joint
  it goes flat within minutes of pumping it up
  the tent pole gave out on the first pitch
  no sound from the left side
  it won't hold a charge
  plugged it in and not a flicker
  the squeaker was dead from the start
  the {item} was rusty out of the wrapper
  I've been sold a lemon
  product is received in damaged condition
  {item} got spoilt in two days only, not switching on
  {item} is not functioning properly since delivery
  I open and the {item} is already broke
  {item} no work, no light, nothing
  {item} have big hole when arrive
  the glass of {item} is explode in the box

refund_request wrong_item: |
  I seem to have someone else's shopping
  unless a {item} counts as a {item}, you've sent the wrong thing
  your packers have had a mix-up, this is a {item}
  label says {variant}, contents say {variant}
  wanted decaf, got full strength
  it's the kitten formula and I bought senior
  that's not the flavour I picked
  I paid for the pro and this is the basic
  the engraving has somebody else's name
  you've stuffed up, these are {items} not {items}
  two left shoes in the box
  different product is delivered to me
  I ask {variant} but come {variant}
  this is not my {item}, is other thing

refund_request missing: |
  the box was light by one {item}
  you've short-changed me on the {items}
  I'm down a {item} on what I ordered
  everything's here bar the {item}
  no sign of the {item} among the rest
  the slip lists four and I count two
  the {item} didn't make it into the parcel
  the pack of twelve had nine in it
  there's no remote with it
  the bolts weren't in the carton
  got the frame but not the slats
  the jigsaw is a few pieces shy
  one item is short in the parcel
  less quantity is received
  I pay three but inside only two
  in the box not have the {item}

refund_request spoiled: |
  the {food} is whiffy
  the {food} pongs to high heaven
  the {food} has grown a beard
  green fuzz all over the {food}
  the {food} had turned before I opened it
  the {food} is well past its best
  the {food} came in lumps and smells sour
  the ice packs were water and the {food} was room temperature
  everything frozen had thawed
  the use-by on the {food} was last week
  the {food} is crawling with weevils
  the flowers were wilted and rotting in the box
  the {food} is manky
  foul smell is coming from the {food}
  expiry date is already over on the {food}
  the {food} is old, smell very bad

refund_request: |
  pop the money back on my card
  send the cash back to my account
  just credit my card for it
  put the {money} back where it came from
  reverse the payment for the {item}
  I'd like to be paid back for the {item}
  make me whole on order {n}
  give us me money back
  I want every penny back
  cough up, I want refunding
  kindly return the amount to my account
  please do the refund at the earliest
  I want my paisa back
  give back to me the money
  I want recover my money of {item}

refund_request negated: |
  keep the money, I only wanted to flag it
  no money back needed

refund_status: |
  you still owe me {money} from that return
  where's the {money} I'm due back
  any news on the money you owe me
  when do I see my {money} again
  I was promised {money} back and I'm still waiting
  you said the money was on its way, it isn't
  my account's no fuller than before you okayed the refund
  it was approved last week and my balance hasn't moved
  nothing has hit my card since you signed it off
  not seen a penny since I posted the {item} back
  haven't seen a cent of it yet
  the {item} has been back with you for ages and no dosh
  tracking shows my return reached you, so what about the cash
  has your warehouse booked in my return
  chasing the money for my cancelled order
  is my refund stuck somewhere
  has the money gone back on yet
  how much longer till I'm paid back
  the cheque's in the post, is it? still no refund
  pickup is done but refund is not initiated
  by when the amount will be credited back
  refund is showing processed but not reflecting in bank
  please share the refund reference number
  I send back already, money not come
  how many days more I wait the money

duplicate_charge: |
  {money} and then another {money} the same night
  {money} on Monday and {money} again on Tuesday for one {item}
  you've had two bites at my card
  you double dipped
  I've been done twice for the same {item}
  my card got hit twice
  you've slugged me twice
  I've forked out twice for one order
  the same amount's come out again
  I only have one plan but two payments went
  I only bought it once, so why two debits
  there's a pair of matching charges from you
  dubble payment taken
  I got doubled billed
  double deduction has happened
  money is cut twice from my account
  you take the money two time

payment_problem failed: |
  my card keeps getting knocked back
  your checkout spat my card out
  the till won't have my card
  can't get past the pay button
  it kicks me out whenever I go to pay
  tried three cards and no dice
  Apple Pay keeps falling over
  PayPal throws an error every time
  payment keeps failing over and over
  the payment has failed twice now
  tried paying several times, declined each time
  net banking is not going through
  OTP is not coming for the payment
  PhonePe transaction is getting failed repeatedly
  I try pay many time, always error
  my card is no accept

payment_problem unrecognised: |
  your name's on my statement and I've no idea why
  mystery {money} from you lot
  {money} has gone to you and it wasn't me
  who authorised this {money}, because I didn't
  never heard of you but you've had {money} off me
  some amount is debited without my knowledge
  I not buy nothing but you take {money}

payment_problem dispute: |
  you've taken more than you should have
  I've been stung for {money} over the total
  the sums on my bill don't add up
  my discount never came off what you took
  I was slugged for postage that was meant to be free
  excess amount is charged
  price was {money} but you take more from card

subscription cancel: |
  I want out of {plan}
  time to knock {plan} on the head
  I'm jacking in my membership
  wind up my subscription for good
  call it a day on the monthly {food}
  make this box my last
  stop the regular {items} permanently
  we've rehomed the cat so end the repeat order
  {plan} has run its course for me
  quit billing me every month
  kindly terminate the auto debit and the plan
  I don't want more every month the box, finish it

subscription pause: |
  I've got {items} coming out of my ears, ease off for a month
  we're swimming in {food}, give us a breather
  the cupboard's bursting, lay off the deliveries for a few weeks
  I need a break from the boxes, not for good
  give {plan} a miss this month
  park my subscription for now
  put {plan} on the back burner for a while
  rest my plan until I catch up
  sit out the next delivery for me
  money's tight, stop the boxes just till payday
  away till the 20th so no boxes until then
  mothball my membership over winter
  stop it for a little while, I'll be back
  I am out of station for two weeks, hold the subscription
  stop for some time only, later I continue

subscription resume: |
  we're home again, get the boxes rolling
  cupboard's bare, switch my plan back on
  pick my subscription up where it left off
  wake up my membership
  crank the deliveries back up
  break's over, send the {food} again
  I am back in station, kindly restart the plan
  I want continue again my subscription

subscription status: |
  when do you next take money for {plan}
  is {plan} still ticking over
  what am I paying a month these days
  when does my membership run out
  did my plan roll over
  till when my plan is valid
  my subscription is active or no

subscription change: |
  space my boxes out a bit more
  the {food} comes too often, make it every other month
  bump me up to the family plan
  drop me down a tier
  shift my box day to Fridays
  I want box more less often
