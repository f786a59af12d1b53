# Model-written. Asides and fragments that ask for nothing alone, and requests that are easily taken for them.

unclear: |
  can you fix that before it ships
  could you sort it before it leaves
  please put it right before it's sent
  can that be corrected in time
  and one of the {items}
  and three of the {items} too
  plus two of the jars
  also both of the {items}
  I'd like to keep the {item} though
  the tags are still attached

subscription cancel negated: |
  I'd like to keep {plan} though
  I want to keep my other plan
  leave {plan} running
  {plan} can stay

subscription pause: |
  could I freeze it for the summer instead
  can I just freeze it for a couple of months
  actually just suspend it until spring
  could we put it on hold over the holidays instead

track_order: |
  just checking on the {variant} {item} I ordered last week
  checking in on the {variant} {items} I bought the other day
  just following up on the {item} I ordered on Monday
  wanted to check on the {variant} {item} I ordered
  my order is not delivered yet, it was due yesterday

edit_order swap: |
  make the {item} a medium
  make my {item} a small one
  make the {items} {variant}
  silly me, I picked {variant} {items} and they need to be {variant}
  like a fool I chose the screw fitting, they should be bayonet
  I picked metric bolts, they need to be imperial

edit_order remove: |
  six {items} would be enough actually
  three is plenty after all

edit_order: |
  1 lemon and 3 lime instead of 4 lemon please
  upgrade my order to next day shipping
  can you switch my order to faster postage

cancel_order: |
  someone's just given me a {item} so I won't need this one

return_items unwanted: |
  the {item} is pretty but the shade drains me, I'd like to send it back for a refund
  lovely {item}, wrong colour for my skin, so it's coming back for my money
  the colour doesn't flatter me at all
  I wore another outfit so it's unworn with the tags on

return_items: |
  I want to return a couple of things
  I have some bits to return

refund_request missing: |
  got the {item} and the {items}, but the {item} is nowhere to be seen

off_topic: |
  when is my phone bill due
  how much do I owe on my mortgage
  move {money} from savings to checking
  has my salary gone in yet
  when do I get paid next
  what did I spend on petrol last month
  my bank card is lost, block it
  how long until my new bank card comes
  raise my credit limit
  my bags never came off the carousel
  has my flight been delayed
  scrap my table booking for tonight
  I no longer need the restaurant reservation
  has my leave request been approved
  how many holiday days have I got left
  knock eggs off my shopping list
  stick {food} on my grocery list
  strike laundry from my to do list
  what can I use instead of butter
  can I swap sugar for honey in a cake
  how long does cooked rice keep
  give the music a rest
  start my playlist again
  where did I leave my phone
  my car won't start, the battery is flat
  when is my car due an oil change
  the check engine light is on
  switch my car insurance to another firm
  how long will it take me to get to work
  call my brother back
  what's on my calendar on Friday
