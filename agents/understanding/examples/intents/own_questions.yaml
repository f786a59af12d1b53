# Model-written. Questions that say "I", "my" or "return" and ask for no action, beside requests that sound like them.

policy_question: |
  am I the one who covers postage on returns
  will I be billed for sending things back
  is the label prepaid or does it come out of my pocket
  does the cost of the label come off my refund
  what would return postage set me back
  do I get charged for a collection
  are return labels free
  is a return label included in the box
  how much do you charge for a return label
  who foots the bill for return shipping
  do I need to buy my own postage to send things back
  is return shipping on me or on you
  must I pay the courier when they collect a return
  do I need a printer to make a return
  can I use my own carrier for returns
  do I need to insure a return parcel
  should I get proof of postage for returns
  can I reuse your mailer for returns
  do I have to give a reason for a return
  do I need to tell you before I post a return
  do I need an authorisation number for returns
  what condition do my things have to be in for a return
  am I allowed to try things on before returning
  does breaking the seal affect my right to return
  what are my rights on faulty goods
  what's my deadline for returns
  how long have I got if I change my mind
  do weekends count towards my return period
  is there a limit to how many returns I can make
  can I combine returns from two orders in one box
  do I have to return the free gift as well
  do I have to return a whole set or can I return part
  as a member do I get free returns
  I'm overseas, how do returns work for me
  I'm buying this as a present, can the recipient return it
  I haven't ordered yet, what's the deal with returns
  before I order, are exchanges free
  I'm between sizes, can I order two and return one
  I'm new here, how do your refunds work
  I'd like to understand how returns work
  just checking, I can send things back for free, yes?
  I read that you give 60 days for returns, is that so
  am I right that clearance stock can't go back
  can I take online purchases back to a branch
  where would I drop a return off
  which address do returns go to
  do I get cash or a voucher for returns
  would my refund go to the original payment method
  do refunds come as store credit or go to my bank
  can I choose how my refunds are paid
  I paid with a gift card, how do refunds work in that case
  how are refunds given on cash on delivery orders
  do you deduct anything from my refund
  are my import duties refundable
  is my original postage refundable
  do I get my points back on returns
  what's the usual wait for money to go back on a card
  do I get a refund if the price drops next week
  am I entitled to anything when a delivery is late
  do I have to send a photo for damage claims
  how soon must I report damage
  do I have to send faulty goods back to get a refund
  am I covered if a parcel is stolen
  is my parcel insured in transit
  how many times am I allowed to exchange
  is postage charged again for exchanges
  can exchanges be for a different product or only another size
  is my {item} under guarantee
  are my {items} covered by a warranty
  how many years is my {item} guaranteed for
  does my warranty cover accidental damage
  do I have to register my {item} for the warranty
  will I void my warranty by opening it up
  does my guarantee pass to a new owner
  do you do repairs on my kind of {item}
  is there a penalty for leaving {plan}
  would I pay a fee to quit a membership
  how much notice do I have to give on a subscription
  am I locked into a contract with {plan}
  is there a minimum term on my plan
  how does {plan} work
  what do I get as a member
  do I save anything by subscribing
  am I allowed to skip months on a subscription
  will you warn me before a subscription renews
  how often are members allowed to pause
  do I get charged for cancelling orders
  how long after ordering am I allowed to make changes
  up to when can I change a delivery address
  do I have to sign for my parcel
  do I need to show ID on delivery
  will the driver ring me first
  can I pick my delivery day
  can I choose a time slot
  will you leave my parcel in a safe place
  can I have deliveries sent to a locker
  will my things come in one box or separately
  will my parcel be in plain packaging
  will the price be shown inside my gift
  do I get a tracking number with standard post
  do you cover my postcode
  is my pincode serviceable
  I'm in the Highlands, is there a surcharge
  I'm on a military base, can you ship to me
  I live in a rural area, how long does post take
  how late can I order and still get it before Christmas
  will I owe tax or duty when it lands
  is VAT included in what I pay
  when do you take my payment, at checkout or dispatch
  when am I charged for a pre-order
  can I pay in my own currency
  can I put half on one card and half on another
  do I pay extra for using a credit card
  can I use Afterpay or Klarna
  do you keep my card number
  do you sell my details to anyone
  how do I get off your mailing list
  can I stack my voucher with the sale price
  do I get something off my first order
  I'm a nurse, do I get money off
  what do I get for referring a mate
  how long is my gift voucher good for
  can I send back my empties for recycling
  do you buy back my old {item}
  how do I keep my {food} fresh after delivery
  can I come and see things in a showroom
  can I get a sample before I commit
  could someone advise me on planning my room, is that a service you do
  do you offer fitting or installation for me
  I run a cafe, can I open a trade account
  what's the go with returns
  what's the craic with delivery charges
  is postage dear to WA
  what's the score on refunds for sale stuff
  returns a hassle with you lot?
  return is chargeable or what
  for return I must pay the shipping?
  if size not good is possible to change? before I buy I ask
  COD is there?
  refund is coming in wallet or bank account generally
  you are sending to my country Brazil?

product_question: |
  will the {item} poison my dog if he chews it
  is the {item} toxic to cats
  can my {item} go in the dishwasher
  can I leave my {item} outside in the rain
  how do I clean my {item}
  how often should I water it
  how many should I take a day
  can I use it while pregnant
  can I freeze the {food}
  how much sugar is in a serving
  how many grams of protein per bar
  how many calories in one
  what's the dose per capsule
  how many servings do I get from a tub
  how much should I feed a 10kg dog
  is there any gluten in the {food}
  how strong is the {food}
  will the {items} turn my skin green
  is it solid gold or plated
  what carat is the stone
  will it tarnish in the shower
  does it need full sun
  when should I sow these
  will it survive a frost
  how tall does it grow
  what weight will it hold
  does it come flat packed
  do I need tools to put it together
  does it take AA batteries
  how long does a charge last
  will it pair with my Samsung
  what grip size do I need
  I'm 6 foot 2, which frame suits me
  would my five year old manage this
  are you getting more {items} in
  will the {variant} be coming back
  is the {item} back yet
  when's the next drop of {items}
  any chance of a restock on the {item}
  are the {items} gone for good
  is the {item} returning to stock
  have you got the {item} going in {variant}
  what's the {item} going for
  what would the {item} set me back
  how dear are the {items}
  what are you asking for the {item}
  gift for my dad, {money} tops
  need a pressie for a toddler
  something for a runner, budget {money}
  what would you get a new puppy owner
  what's your best seller for dry hair
  anything cheaper than the {item}
  what is the rate of {item}
  {item} is available or out of stock
  this {item} is original or copy
  this {item} is how much size
  which {item} is more better for beginner
  you have {items} for big size?

return_items: |
  can I have a return label for my {item}
  email me the label for order {n}
  I need the return label for these
  can I get my {item} collected, I'm not keeping it
  could you book a pickup for the {items}
  where do I post this {item} back to, I don't want it
  I've boxed up the {item}, what now
  am I in time to return order {n}
  I'd like to use my free return on the {items}

return_items hypothetical: |
  if the {item} turns out too big can I return it
  should the {items} not suit, could they go back
  if she doesn't like the {item} would you take it back
  say it doesn't match the room, can it go back then
  in the event my {item} doesn't fit, would a return be ok
  I'm on the fence about sending the {item} back
  half tempted to return the {items}

exchange_items hypothetical: |
  if the {variant} ends up too small could I swap it
  should he hate the colour, would you exchange it
  were it the wrong fit, could it be swapped later
  debating whether to go for an exchange

refund_request hypothetical: |
  if my {item} packs up next year would you refund it
  should it turn up broken, would I be reimbursed
  say the {food} comes warm, would I get my money back then

change_address hypothetical: |
  if I end up moving, could the parcel be redirected
  should my plans change, could the address be altered later
  if we relocated next month would you be able to reroute it
  were I to be away, could it go somewhere else

cancel_order hypothetical: |
  in two minds about cancelling
  half thinking of calling the order off
  if it gets delayed again could I back out
  should I find it cheaper, could I still cancel then

recall: |
  is my {item} part of the recall
  have the {items} been recalled
  was there a recall on this {item}
  any recalls on the {food}
  is there a safety alert out for the {item}
  I saw a warning online about your {items}
  the paper says your {food} has been withdrawn
  read that the {item} was taken off the shelves
  is it true you've pulled the {items} from sale
  you emailed telling me to stop using the {item}
  I had a product safety bulletin about my {item}
  the regulator has put out a notice on the {item}
  it was on the radio that some of your {items} are being called back
  does the warning apply to my lot number
  my serial number is in the range you listed, what now
  how do I tell if mine is from the bad batch
  there's a Facebook post about contaminated {food}, is mine included
  the FDA has listed your {food}
  my vet mentioned a withdrawal of this {food}
  company has called back this model or what
  I see news this {item} is withdraw from market
