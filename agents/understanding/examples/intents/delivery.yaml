# Model-written. A key is an intent, then its detail and stance if it has them; slots are filled from ../slots.yaml.

track_order: |
  where is my order
  Where's my order?
  where is {n}
  where's order {n}
  track {n}
  track my order
  tracking
  order status
  status of {n} please
  status?
  wismo
  Can you tell me where my {item} is?
  any update on {n}?
  any news on my {items}
  Has my order shipped yet?
  has it been dispatched
  did you send it out yet
  When will my {item} arrive?
  when is it coming
  When do I get my stuff?
  What's the ETA on my parcel?
  eta for order {n}
  I need the tracking number
  can I have a tracking link
  I never got a shipping confirmation email
  the tracking link you sent doesn't work
  Tracking hasn't updated in five days
  it's been stuck on label created since Monday
  My package has been sitting at the depot for a week
  still says in transit, what's going on
  my order is late
  It didn't arrive
  it hasn't come
  My {item} still hasn't arrived
  I haven't received my order yet
  order not received
  not yet received my parcel
  Order {n} not delivered till now
  I ordered two weeks ago and nothing has turned up
  It was meant to be here yesterday
  The delivery date has passed and I'm still waiting
  still waiting on my {items}
  why is my delivery taking so long
  Why hasn't my order been shipped?
  how much longer will it take to get here
  Will my order get here before Friday?
  is it out for delivery today
  what time will the driver come
  where is the rider
  how far away is the delivery boy
  It has been 40 minutes and my groceries are not here
  app said 10 mins, it's already half an hour
  Kindly update the status of my order
  kindly let me know by when it will be delivered
  by when I will get my product
  when my order will come
  mera order kahan hai
  order kab aayega
  I am waiting since 6 days for the delivery
  my parcel no come yet, where is
  I want know where is my packet
  please check my shipment
  Could you look up order {n} for me?
  check on my last order
  I'd like to check on something I bought last week
  just checking in on my purchase
  I'm chasing an order placed on the 3rd
  chasing up my {item}
  Following up on order {n}, no sign of it yet
  Which courier has my parcel?
  who is delivering my order
  is my order coming with UPS or FedEx
  Did my order go through?
  was my order confirmed
  I didn't get an order confirmation, did you receive my order?
  is my order still processing
  why does my order say unfulfilled
  What's happening with my order?
  whats going on with {n}
  Is my {item} on its way?
  has the {item} left the warehouse
  I got the first box, when does the second one ship?
  Is the rest of my order coming separately?
  one of two parcels has come, where's the other shipment
  when will the remaining items be dispatched
  I don't have my order number but I want to know where my package is
  lost the confirmation email, can you find my order
  show me my orders
  what did I order last time
  list my recent orders
  what's in order {n}
  I'd like to see the details of my order
  help me locate my shipment
  I want to see the expected arrival date of my purchase
  how do I track my package
  where can I see where my delivery is
  How can I find out when my item is due?
  I want to check how soon my package will reach me
  what day should I expect the {item}
  is my delivery delayed
  my preorder was due this month, has it gone out
  I paid for next day delivery and it's been three days
  I think my parcel is lost in the post, tracking stopped moving
  held at customs for ten days now
  courier says delivery attempted but I was home all day
  I missed the delivery, when will they try again?
  tracking says returned to sender
  The tracking shows an exception, what does it mean for my package?
  it isn't showing as delivered and I don't have it
  where the hell is my order
  ugh, still no package
  This is a bit annoying, my order's a week late
  damn thing still hasn't shipped
  hello?? my order??
  am I getting my {items} today or not
  any idea when my things will show up
  has anything been posted to me
  is there a delivery coming for me
  give me an update on the {item} I purchased
  should my box have come by now
  my replacement hasn't shipped yet, any update
  When does my order go out?
  what about order {n}, has that one shipped
  and the other order, where's that
  I bought a {item} on Tuesday and haven't heard a thing
  Nothing has been delivered yet
  no sign of the {item}
  AWB number please
  need consignment details for my order
  was order {n} delivered
  has my gift reached my sister yet
  which address is my order going to?
  can you confirm where my package is being sent
  was my order cancelled? I can't see it moving
  did my cancellation go through
  where's my stuff
  where are my {items}
  my order has not moved
  delivery is pending from last week
  ordered on the 12th, not here yet
  let me know when it'll land
  I need it by the weekend, will it make it
  shipping update on my {item}
  find my package
  how's my order coming along
  is my order ready
  Is it packed yet?
  I ordered a {item} ten days ago and it hasn't turned up, can you find out where it is
  Hi, I placed an order last Friday and haven't had any updates. Could you check?
  My order {n} was due on Tuesday and I'm getting worried
  I'm wondering where my {items} have got to
  it's been ages and my order is nowhere to be seen
  how long till my order gets here
  how many more days for my {item}
  when should I expect delivery of {n}
  what's the delivery date for my order
  expected delivery?
  is {n} on the way
  has {n} shipped
  where has my order got to
  what stage is my order at
  progress on {n}?
  my order hasn't shipped
  I never received my order
  my order never came
  the {item} never arrived
  I didn't get my package
  I haven't got my {items}
  I paid but nothing has come
  parcel not arrived
  delivery overdue
  my package is delayed
  why the delay
  my order is stuck
  order still showing as preparing
  is the driver close
  rider is not moving on the map
  my food order is running late
  who has my parcel now
  tracking info for {n}
  send me the tracking details
  what's my tracking number
  track it
  track the other one
  can you trace my parcel
  look up my order
  check {n}
  I want to know the status of the {item} I ordered
  I'd like an update on my delivery
  wanted to see if my order is on schedule
  has everything in my order been sent
  only part of my order has shipped, when's the rest due
  where are my orders
  what orders do I have open
  where's my latest order
  current location of my parcel
  estimated time of arrival for order {n}
  will it come today
  is it arriving tomorrow
  when will it ship
  when will you send my {item}
  don't cancel anything, I only want to know when it's coming
  it's two weeks late, where is it
  I'm still waiting for my order
  I've been waiting for my parcel for ages
  where's my {item}
  where is the {item} I ordered
  my {item} should have come by now
  my {item} was due days ago and I've seen no trace of it
  I bought a {item} and want to know where it's got to
  the {items} I ordered are taking forever
  when are my {items} arriving
  have my {items} been sent
  is the {item} being shipped separately?
  the {item} came, are the {items} on their way?
  are the {items} coming in another parcel
  still no {item}
  when do I get the {item}
  my {item} is late
  how far off is the driver, I have frozen things in there
  the {food} will spoil if the rider takes any longer, where is he
  status of my {item}
  when's my {item} getting here
  I need the {item} by Friday, is it going to arrive in time? It's order {n}
  where's mine
  where is my {item}?
  where is my {food}
  where are the {items} I bought
  where's my {food}?
  where is our {item}
  where's the {item} I ordered
  my {food} is where
  has my {item} left the warehouse
  have the {items} been sent off
  did the {item} go out today
  is my {item} on its way
  are the {items} on the way yet?
  any word on my {item}?
  any update on the {items}
  heard anything about the {item}?
  what's happening with my {item}
  what's the latest on the {items}
  still waiting on the {item}
  no sign of the {items} so far
  when is the {item} coming
  how far away is my {food}
  eta for the {item}
  {item} not come yet
  {food} is not reached till now
  has {n} been dispatched
  did {n} go out
  how much more time for my {food}
  track the {item}
  track my {items}
  track the {food}
  locate the {item}
  chase up the {items}
  any news about my {item}?
  what did I buy
  what's in my order
  remind me what I ordered
  which items are on order {n}
  how much was my order
  what did I pay for order {n}
  what was the total on my last order
  which address is it being sent to
  what address do you have on my order
  where is order {n} being delivered to
  I bought a {item} from you and want to know where it is
  I ordered {items} from your shop and would like to know where they are
  I ordered a {item}, can you tell me where it's got to

missing_delivery: |
  It says delivered but I never got it
  marked as delivered but nothing here
  Tracking shows delivered, but there's no package
  order {n} shows delivered but I have not received it
  delivered but not received
  My parcel was supposedly delivered yesterday and I can't find it anywhere
  The courier claims they left it on the porch. There's nothing on my porch.
  I got a delivery notification but no box
  got a text saying it arrived but it didn't
  my package was stolen
  Someone took the parcel from my doorstep
  porch pirates got my {item}
  I think it was delivered to the wrong house
  The delivery photo isn't my front door
  they left it with a neighbour but none of my neighbours have it
  It says signed for, but I never signed anything
  someone else signed for my package and I don't know who
  USPS says it's in my mailbox but the mailbox is empty
  Royal Mail reckon they delivered it, they haven't
  Evri says left in safe place, it's not there
  status is showing delivered but no one came
  delivery boy marked it delivered without giving it to me
  app showing order completed but I didn't get anything
  rider never came but order is closed as delivered
  false delivery update, I have not got the product
  it is written delivered but I no have the package
  my {item} is marked delivered but isn't here
  According to your email my {items} came on Monday, but I've seen nothing
  You say it was delivered. It wasn't.
  why does it say delivered when I don't have it
  Where is my order? It says delivered
  the front desk has no record of the parcel that was supposedly dropped off
  checked the mailroom, the locker and the garage, the delivered package isn't there
  The locker was empty when I went to collect it
  my doorbell camera shows no one came at the delivery time
  driver dropped it at another building
  my order was handed to someone I don't know
  parcel went missing after delivery
  package missing from my doorstep
  I want to report a missing package
  report a stolen delivery
  shows delivered, never arrived, I want my money back
  It's marked delivered but I never received it, please refund me
  can you resend it? tracking says delivered but we got nothing
  proof of delivery is for a different address
  The carrier says it was handed to resident. I live alone and was at work.
  apparently it's been delivered?? not to me
  DPD marked {n} as complete but I've had no parcel
  the whole order never showed up even though it says it did
  I was home all day and nothing came, yet it says delivered at 2pm
  they say they left it by the gate but it's gone
  misdelivered package
  my box got nicked from the hallway
  delivered status is wrong, I received nothing
  didn't get my groceries but the app thinks I did
  order says arrived but I can't see it outside
  your system has it down as received, I haven't received it
  my shipment was left somewhere and I can't locate it
  The postman put it through the wrong door
  email said delivered this morning but there's no sign of it
  The tracking for {n} says it was delivered on Monday but I have looked everywhere and it's not here.
  It says my order came but it didn't
  says delivered, isn't
  my order shows as delivered, but I don't have it, can you help
  status delivered, parcel nowhere
  I was told it had been dropped off, but there's nothing outside
  your email says my {item} has been delivered, I haven't seen it
  the driver marked it as left at reception and reception has nothing
  the picture shows a porch that isn't mine
  it's showing as delivered to a parcel locker I've never heard of
  I think somebody pinched my parcel
  a thief grabbed the box off my steps
  my delivery has vanished from the lobby
  the courier delivered it to the wrong address
  they delivered my order to someone else
  security guard says no parcel came but it shows delivered
  I got the delivered SMS without any delivery
  order marked complete, nobody rang the bell, no bag at the door
  never received it although tracking says otherwise
  the app claims it's here. It is not.
  supposedly delivered three days ago, asked the neighbours, nothing
  FedEx say delivered, I say not
  tracking says left at back door, I don't have a back door
  it says delivered but I can't find it, I want a replacement or a refund
  tracking shows my {item} as delivered last week but I don't have it
  the {items} are down as delivered and I haven't got them
  marked as delivered, I never got it, refund please
  it says it was delivered but it wasn't, so I'd like my money back

change_address: |
  change my address
  I need to change the delivery address
  update shipping address on {n}
  wrong address
  I put the wrong address on my order
  Can you send it to a different address?
  can you ship order {n} to {address} instead
  please deliver to {address}
  send it to {address}
  change the address to {address}
  My new address is {address}, please update the order
  The address on {n} should be {address}
  I've moved, can my order go to my new place?
  I accidentally used my old address
  it autofilled my parents' address at checkout
  I forgot to add my apartment number
  the flat number is missing from the address
  There's a typo in the street name
  my zip code is wrong on the order
  I entered the wrong postcode
  pincode is incorrect, please correct it
  house number should be 42 not 24
  Could you redirect my parcel to my office?
  reroute my package please
  deliver it to my work instead of home
  I won't be home, can it go to my mum's house instead
  can I have my {item} sent somewhere else
  Is it too late to change where my order is going?
  how do I change the shipping address on my order
  I want to modify my delivery location
  kindly update my delivery address
  I have shifted to new house, pls deliver there
  by mistake I selected office address
  address is not correct how I can fix
  need to amend the delivery details
  edit shipping info
  correct the address please
  fix my address before it ships
  you're sending it to the wrong place
  my order is going to my ex's apartment, please change that
  I mixed up billing and shipping addresses
  I want it delivered to my daughter in Leeds instead
  switch the destination of my order
  ship to my other address
  use my home address for this order
  new address for order {n}
  address change
  I need help updating where you deliver my order
  having trouble editing my shipping address
  I gave an incomplete address
  add unit 5B to the address
  can you change the recipient name and address
  we're moving on Saturday so the {item} needs to go to the new house
  I'd like to set a different delivery address
  I want to enter a new shipping address
  the confirmation email shows the wrong street
  please don't send it to the old address, use {address}
  don't ship it there, I've moved
  I'm travelling, have it sent to my hotel
  drop location is wrong
  Oops, wrong city on my order
  change where {n} is being shipped
  can the {items} be delivered to {address} rather than my home
  I no longer live at the address on the order
  make it go to {address}
  swap the address for my work one
  the delivery address needs correcting
  I messed up my address
  forward my order to another address
  what do I do, I typed my address wrong
  I need to update the shipping details on order {n}
  my delivery details have changed
  our circumstances have changed and the parcel has to go elsewhere
  I want to sort out the shipping information on my order
  I just realised the order is set to my old flat. Can you change it to {address}?
  ship {n} to {address}
  deliver my order to {address}
  new address: {address}
  address should be {address}
  actually send it to my office
  can you deliver to a different place
  the shipping address is wrong
  I made a mistake in the address
  I left off the unit number
  wrong postcode on {n}
  we've relocated since I ordered
  I'm moving house before it arrives
  can my order be delivered to my neighbour's at number 12 instead
  could it go to my brother in Canada instead
  it needs to go to {address}, not the one on the order
  change the street to Oak Avenue
  apartment should be 7C
  divert my delivery
  send it to the same address as my other order
  have both orders go to my new address
  sorry, it's apartment 9
  oops, the flat number is 12
  it should say unit 3
  wrong zip code
  the postcode on my order is wrong
  wrong pin code on order {n}
  incorrect house number in my order
  order has the wrong city
  wrong street on the order
  my order shows the wrong flat number
  I mistyped the zip
  zip is off by one digit
  wrong state on order {n}
  missing unit number on my order
  the door number is missing from the order
  wrong postal code for my {item}
  my {item} is headed to my previous flat
  the {items} are being sent to where I used to live
  the order is set to go to my ex's place
  it's addressed to my former office
  autofill put my parents' house on the order
  I don't live there any more
  the {item} is shipping to the wrong house
  oops, the {items} will end up at my last apartment
  deliver the {item} to {address}
  bring the {food} to {address}
  send the {items} here: {address}
  I'm not at home, drop the {item} at {address}
  I am at my cousin's place today so deliver at this address {address}
  can the {item} go to my work
  please get the {items} delivered at my hostel, {address}
  I'll be away, have the {item} sent to my neighbour at {address}

change_address negated: |
  don't change the address
  no need to update my address
  leave the delivery address as it is
  I don't want it sent anywhere else
  please do not redirect the parcel
  the address is fine, keep it
  forget the address change
  keep the original shipping address

change_address hypothetical: |
  what if I change the address
  if I changed the delivery address would it delay my order?
  what would happen if I had it sent to my office instead
  suppose I move before it ships, what then
  I might need to change the address later
  would it cost more if I switched the address

change_address past: |
  I changed my address yesterday
  I already updated the shipping address
  we had the address corrected last week
  your colleague changed the delivery address for me
  I've already redirected the parcel
