# Model-written. A key is an intent, then its detail and stance if it has them; slots are filled from ../slots.yaml.

cancel_order: |
  cancel
  cancel it
  cancel my order
  Cancel order {n}
  cancel {n}
  please cancel {n} and {n}
  cancel both orders
  cancel that one
  cancel the other one too
  cancellation
  order cancellation request
  I want to cancel
  I'd like to cancel my order please
  Can I cancel my order?
  can I still cancel {n}
  Is it too late to cancel my order?
  is it possible to cancel the order I just placed
  How do I cancel my order?
  how can i cancel this
  I need to cancel the {item} I ordered this morning
  cancel my {item} order
  cancel the whole thing
  Please cancel everything
  I ordered by mistake
  I placed an order by accident, please undo it
  my kid ordered this without asking, please stop it
  I accidentally placed the same order twice, cancel one of them
  I made a duplicate order and only need one
  I don't want it any more
  I don't want my order anymore
  I no longer need this order
  don't need it now, don't send it
  Please don't ship my order
  do not dispatch order {n}
  don't bother sending it
  stop my order
  stop the order before it ships
  can you stop it from going out
  I changed my mind about the order I placed an hour ago
  changed my mind, it hasn't shipped yet so please call it off
  call off the order
  scrap my order
  kill order {n}
  void my purchase
  I want to withdraw my order
  I wish to revoke my order
  delete my order
  remove my order, I don't want it delivered
  abort the order
  I want to back out of this purchase
  forget the order, I bought one elsewhere
  found it cheaper somewhere else so I'd like to cancel
  It's taking too long, just cancel it
  it won't arrive in time so cancel please
  cancel and refund
  cancel my order and give me my money back
  please cancel and refund to my card
  Kindly cancel my order at the earliest
  pls cancel the same
  order cancel karo
  order cancel kar do please
  I want cancel my buy
  i no want this order, please anulate
  wrongly ordered, need to cancel
  I can't afford it right now, please cancel the purchase
  I can't find the cancel button
  I tried to cancel my order on the website but couldn't
  it won't let me cancel, can you do it
  I don't know how to cancel my purchase
  I asked you to cancel yesterday and it's still active, cancel it
  why haven't you cancelled my order yet
  I need this order cancelled
  can {n} be cancelled?
  I'd like my last order canceled
  get rid of my latest order
  if it hasn't shipped yet, cancel it
  cancel it if you still can
  I'd be grateful if you could cancel order {n}
  would you mind cancelling my order
  I was wondering if I could cancel my order
  help with cancelling an order
  I have a problem cancelling the order I made
  cancel the delivery
  cancel my preorder
  I used the wrong card, cancel it and I'll reorder
  I forgot my discount code so I want to cancel and order again
  just cancel the damn order
  we won't be needing the order after all
  Not required now. Cancel.
  take my order off the system
  can you pull my order before it leaves the warehouse
  I regret ordering, can you reverse it before it's sent
  please halt the shipment, I don't want it
  nix that order
  I'm cancelling my order
  I've decided not to go ahead with the order
  cancel the groceries
  I placed order {n} this morning but I've changed my mind. Please cancel it.
  I haven't got it yet and I don't want it now, cancel it and refund me
  It still hasn't shipped so I'd like to cancel and get my money back
  I'm tired of waiting, cancel the order
  I don't want to wait any longer, call it off and return my payment
  I bought the wrong thing, can you cancel before it's sent
  can you stop the purchase and reverse the payment
  cancel the transaction, I don't want the {item}
  I can't pay for this order after all
  money is tight so I have to drop the order
  I don't want order {n}
  I don't need {n} anymore
  no longer want the {item} I ordered, it's not been sent yet
  I didn't mean to order that
  that order was a mistake
  accidental order
  undo my last order
  please don't process my order
  don't deliver it, I don't want it
  stop {n}
  cancel all my orders
  cancel my most recent order
  cancel the one with the {item}
  cancel the order with the {items} in it
  could {n} be stopped
  any chance of cancelling {n}
  is it ok if I cancel my order
  it would be great if you could cancel it
  why can't I cancel my order
  I haven't cancelled yet but I want to
  I want it cancelled
  go ahead and cancel it
  I'd like to call off my purchase
  I want to pull out of the order
  scratch that order
  bin the order
  terminate order {n}
  please annul my order
  I won't be needing the {item}, please cancel
  don't want it, cancel
  I don't need the {item}, {item} and {items} any more, please cancel the order
  cancel my order for the {item} {spec}
  dont want it cancel
  don't need it cancel please
  not needed cancel it
  three weeks and not even shipped, cancel it and refund me
  my child ordered a {item} by accident, can you reverse that
  I ordered by accident, please undo it
  void order {n}
  that order was a mistake, kill it and refund my card
  please annul the purchase and return the payment
  placed in error, kindly withdraw the order
  call it off and give me the money back
  ditch the order
  scrub that order
  bin the order, I don't need it
  then drop it, I got one elsewhere
  don't bother sending it, I've bought one in town
  saw it for less somewhere else so don't ship it
  if it hasn't left yet then just stop it
  nix it, I've borrowed one from a friend
  don't send the {item}, I've picked one up at the store
  please reverse this order, it should never have been placed
  I made two orders, keep the {item} one and cancel the other
  there are two orders on my account, I want the {item} but scrap the other one
  leave the {item} order alone and stop the other one
  I don't want it sent
  please don't ship the {item}, I no longer want it
  my kid ordered this without permission, don't send it
  don't dispatch order {n}, it was placed by accident
  I don't want the {items} delivered any more

cancel_order negated: |
  don't cancel it
  Do not cancel my order
  please don't cancel {n}
  I don't want to cancel
  I do not wish to cancel the order
  no need to cancel
  I never asked to cancel
  I didn't say cancel
  I'm not trying to cancel anything
  I'm not cancelling
  actually keep the order
  I still want my order
  I've changed my mind about cancelling
  forget about the cancellation
  make sure it doesn't get cancelled
  I'd rather not cancel
  hold off on cancelling
  no cancellation please
  ignore my cancellation request
  I decided against cancelling
  cancel mat karo
  whatever you do, don't cancel {n}
  I don't want my order cancelled
  I do not want you to cancel anything
  please keep my order active
  I didn't mean to cancel
  there's no need to cancel the order now
  I won't cancel
  I'm not going to cancel it
  do not stop the order

cancel_order hypothetical: |
  what if I cancel?
  What happens if I cancel my order?
  if I cancel, do I get all my money back?
  if I were to cancel {n}, would there be a fee
  would I lose my discount if I cancelled
  suppose I cancelled, how long would the refund take
  I'm thinking about cancelling
  I might cancel
  I may have to cancel if it doesn't come by Friday
  if it's not here tomorrow I'll cancel
  hypothetically could I cancel it later
  just wondering what cancelling would mean for my gift card
  say I cancel now, what do I get back
  not sure whether to cancel or wait
  should I cancel?
  what would I get back if I cancelled order {n}
  if I decide to cancel later, is that possible?
  would there be a charge if I cancel
  in case I need to cancel, how would that work
  I'm considering cancelling {n}
  what happens to my coupon if the order gets cancelled
  were I to cancel, would shipping be refunded

cancel_order past: |
  I cancelled last week
  I already cancelled that order
  I canceled order {n} yesterday
  I've cancelled it myself
  my order was cancelled on Monday
  we cancelled that one ages ago
  that order has already been cancelled
  you cancelled my order
  why was my order cancelled
  I had to cancel my previous order
  my husband cancelled it this morning
  thanks for cancelling it
  I cancelled {n} two days ago
  I called and cancelled it
  I cancelled an order with you before
  I had cancelled this one already
  that got cancelled last month
  my sister cancelled her order
  it was cancelled already

edit_order: |
  I want to change my order
  edit my order
  modify order {n}
  Can I make a change to my order?
  can I amend my order before it ships
  I need to update something in my order
  how do I edit the order I just placed
  is it too late to alter my order
  I made a mistake on my order and need to fix it
  order modification
  I'd like to adjust the items in {n}
  help me change a few things in my purchase
  kindly modify my order
  I have a problem changing my order
  need to correct my order
  can I change the quantity
  want to make changes in the order which I placed today
  tweak my order please
  can I revise what I ordered
  I have to change an item in order {n}
  I need to switch some items in order {n}
  want to swap something in my order before it goes out
  can I switch a product on the purchase I just made
  change order {n}
  I'd like to change what I ordered
  can the contents of my order still be changed
  I want to replace an item on my open order
  there's a mistake in the items I picked, can it be edited

edit_order remove: |
  remove the {item} from my order
  take the {item} off order {n}
  Can you drop the {items} from my order?
  cancel just the {item}
  cancel only the {item} and keep the rest
  cancel one item from my order
  I want to cancel part of my order
  please cancel the {item} from {n} but send everything else
  delete the {item} from the order
  I don't need the {item} any more but I still want the other things
  leave out the {items}
  don't send the {item}, just the rest
  I ordered two by mistake, I only want one
  reduce the quantity to 1
  change the quantity from 3 to 2
  I accidentally added an extra {item}
  take one of them off
  remove an item
  can I remove something before it ships
  I added the {item} by mistake, please take it out
  ship it without the {item}
  make it one {item} instead of two
  how do I delete a product from an order I've placed
  pls remove {items} from order, not needed
  scratch the {item} from my order
  remove the {item} and the {item}
  lose the {item}, keep everything else
  partial cancellation please
  I want fewer {items} than I ordered
  remove the {item}
  take the {item} out and refund the difference
  I don't want the {item} in {n} any more, keep the rest
  drop the {item}
  take out the {items}
  can you cancel the {item} only
  cancel one of the two {items}
  cancel the {item} from my order
  remove one {item} from {n}
  I only need 2 of the 4 {items} I ordered
  lower the quantity of {items} to one
  please exclude the {item} from the shipment
  get rid of the {item} in my order
  everything but the {item} please, take that off
  I put the {item} in twice, remove one
  skip the {food} in this order

edit_order add: |
  add a {item} to my order
  Can I add something to my order?
  I forgot to add the {items}
  can you put another {item} in order {n}
  add one more
  I'd like to include a {item} in the order I just placed
  increase the quantity to 3
  make it two instead of one
  I meant to order 4, not 1
  is it possible to add items before it ships
  could you throw in a {item} as well and charge me
  I missed an item when ordering, can it go in the same box
  forgot milk, can you add it to the delivery
  please add 2 more {items} to {n}
  tack a {item} onto my existing order
  want to add some products to my purchase
  can I double my order
  how do I add an extra item to an order already placed
  kindly add one more piece in same order
  add {items} to order {n}
  add another {item}
  can I get one more {item} on the same order
  I forgot the {food}, please add it to my order
  put an extra {item} in with my order
  bump the {items} up to 3
  I'd like two of those instead of one on my order
  include {items} with my order too
  add a {item} to it
  also put a {item} in
  I'd like to add a gift box

edit_order swap: |
  change the size on my order to {variant}
  I ordered the wrong size, can you change it before it ships?
  I just ordered the {item} in {variant} but meant {variant}
  can you change the {item} in my order to {variant}
  change the colour before you send it
  switch the {item} on order {n} to {variant} before it goes out
  I picked the wrong color at checkout
  I selected {variant} by mistake, it should be {variant}
  please send {variant} instead of {variant}, it hasn't shipped yet
  make it {variant} instead
  can I change the flavour on the order I placed ten minutes ago
  update my order to the {variant} version
  I clicked on the wrong model, can you correct the order
  swap an item in my pending order
  modify the {item} in {n} to the {variant} one
  my order hasn't been dispatched, can I get a different size
  replace the {item} in my unshipped order with another one
  I want to change the {item} to a {item} before dispatch
  oops I chose the wrong shade just now
  by mistake ordered {variant}, kindly change to {variant}
  edit the size in my order
  can the order be changed to {variant}
  I meant to get the {variant} one, can you fix my order
  upgrade the {item} on my order to the bigger one before you pack it
  change my order from {variant} to {variant}
  I'd like a different colour for the {item} I ordered today
  wrong variant selected, please update
  change the {item} to {variant}
  I ordered {variant} an hour ago but need {variant}
  before it ships can you make the {item} {variant}
  switch my order to {variant}
  change the {item} in {n} from {variant} to {variant}
  I chose the wrong size, it hasn't shipped, can you swap it for {variant}
  can you send the {variant} one rather than the {variant} I ordered
  I'd like {variant} instead on the order I just placed
  oops wrong colour, I wanted {variant}
  in my pending order, change the {items} to {variant}
  not shipped yet so please swap the {item} for the {variant} one
  change the {food} to the smaller pack
  make the {food} 2kg rather than 500g
  change {item} to {variant} instead of {variant}
  whoops, I chose {variant} for the {item} and need {variant}, it's not been sent yet
  I picked a {variant} {item} but I need {variant}, it has not gone out
  change my {item} for one {spec}
  I want to modify the {item} in my pending order to one {spec}
  please change the {variant} {item} I ordered to the model {spec}
  on order {n} I'd like the {item} {spec} instead
  change {food} to 1 litre instead of 2
  change the {items} to {variant} instead of {variant}
  I just ordered the {item}, I want {variant} not {variant}
  ordered 2 minutes back, {item} should be {variant}
  {food} make it {variant} one not {variant}
  in my order {item} I need {variant} instead
  I clicked {variant} but it has to be {variant}
  silly me, I chose the {variant} {items} and they should be {variant}
  I selected {variant} by mistake, it needs to be {variant}
  picked the wrong {item}, should have been {variant}
  I ticked {variant} at checkout and meant {variant}
  I ordered {variant} {items} this morning but meant {variant}, can that be fixed?
  I went for the {variant} {item} an hour ago, could it be altered to {variant}?
  just placed it, send {variant} {item} in place of {variant}
  the {items} I just bought need to be {variant}
  switch my {item} to {variant}
  switch the {items} to {variant}
  change my {item} to {variant}
  change it back to {variant}
  make my {item} {variant}
  for the {food} I want the {variant} one, not {variant}
  {item} I need {variant} only, not {variant}, ordered just now
  order placed now only, {food} I wanted {variant} type
  the {items} should be {variant}, I chose badly
  they have to be {variant}, I clicked the wrong ones
  like an idiot I selected {variant} {items}, I need {variant}
  I put {variant} in the basket when I needed {variant}
  upgrade the {item} I just ordered to {variant}
  make the {item} {variant} please
  could I have the {item} I ordered this morning in {variant}
  can I get my {item} in {variant} before you send it
  make the {item} a large
  make my {item} a medium instead
  make the {items} a size 9
  make the {item} the {variant} one

edit_order negated: |
  don't change my order
  don't remove anything
  please do not take the {item} off
  no need to add anything
  I don't want to change the size
  leave the order as it is
  keep the {item} in the order after all
  I'm not asking to modify it

edit_order hypothetical: |
  what if I remove the {item}?
  if I took one item off would I still get free shipping
  what would happen if I changed the size on my order
  would it ship later if I added something
  I might want to add another one later
  I'm considering dropping the {item} from the order

edit_order past: |
  I already changed my order
  I removed the {item} yesterday
  I added a {item} to it earlier
  you changed the size for me last week
  the order was edited this morning
