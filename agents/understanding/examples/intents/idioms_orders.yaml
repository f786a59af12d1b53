# Model-written. Orders and deliveries in regional idiom and second-language English, or told by their circumstances.

track_order: |
  coughed up for this weeks ago and I've heard nothing
  you took my money on the 2nd and it's been radio silence
  paid last Monday, not a dicky bird since
  ordered ages ago and zilch
  it's been yonks, where's my {item}
  crickets since I checked out
  payment went through but no word on shipping
  I've paid and nothing seems to be happening
  can you check on {n} for me
  could you have a look at {n}
  have a squiz at order {n} for me
  what's the story with my {item}
  what's the hold up on my {items}
  any joy with order {n}
  any movement on the {item}
  how far off is my {item}
  is my {item} on its way or what
  has my {item} gone walkabout
  did my parcel fall off the face of the earth
  is my {item} coming by carrier pigeon
  been watching the letterbox all week for my {items}
  still twiddling my thumbs waiting for the {item}
  I've waited in all day for the {item}
  the postie's been and gone with no {item}
  it's been sat at the depot for days
  tracking's been frozen on label created
  my parcel seems to be doing a tour of the country
  will my {item} be with me before the weekend
  I fly out Thursday, is the {item} going to get here first
  the wedding's on the 9th, will order {n} be in time
  we're down to the last scoop, when does the new lot land
  running low, is my {food} close
  whens my {item} due
  whens the {food} getting to me
  should I stay home tomorrow for my {item}
  when I will get my {item}
  till now I have not got the {item}
  please update regarding dispatch of the same
  order is pending since ten days
  by when it will be delivered
  my {item} is where now
  why my packet is so slow
  I am waiting my {item} long time
  you already send my {item} or not yet
  how many day more for arrive

missing_delivery: |
  tracking reckons it's here but it's not
  allegedly delivered at noon, news to me
  delivered my foot, there's nothing here
  the courier swears blind he left it, he didn't
  it says left in porch and we haven't got a porch
  says it's behind the bins, I've had the bins out, nothing
  the signature on the slip isn't mine
  that's not my front door in the picture
  someone's nicked it off the doorstep
  the parcel locker was empty when I opened it
  my doorbell camera shows no one came, yet it's marked delivered
  reception say they never took it in, though you say they did
  I got the it's arrived email and no {item}
  fake delivery update is given by courier
  watchman also has not received but status is delivered
  website say I receive, but I don't receive
  message come that is delivered, where? I have nothing

cancel_order: |
  can the order, I've gone off the idea
  bin the whole lot before it ships
  axe order {n}
  nix that {item} order
  scratch my last order
  chuck out order {n}, don't need it
  put a stop to order {n}
  I'm pulling out of this purchase
  I'd like to back out of order {n}
  count me out on the {item}, don't post it
  I've got cold feet about the {item} I ordered this morning
  buyer's remorse, stop it before it leaves
  hold your horses, don't send that order at all
  forget I ever ordered it
  my sister's lending me hers so there's no point shipping the {item}
  the party's off so the order can be too
  turns out we already own one, stop the order
  can't really afford it, please undo the purchase
  fat fingered the buy button, reverse it please
  I'm over waiting, call it quits on {n}
  order is no more required
  kindly drop this order from your end
  please close the order, I purchased from outside
  I not need anymore, please no send
  I not want the {item} more, stop the sending
  my child make order by mistake, delete please
  I want annul my order

cancel_order negated: |
  let the order stand
  keep it coming, I still want it
  don't bin the order, I can wait
  please don't scrap it
  no cancel please, I want it still

change_address: |
  it's headed to a house I moved out of
  your site used my uni address, I'm home now
  PayPal filled in an address from years ago
  I've upped sticks since I ordered
  we get the keys Friday so send it to the new place
  nobody's at mine all week, can it go next door
  bung it to my work instead
  can you point the parcel at {address}
  stuffed up the street number
  I fluffed the zip code
  typed 41 and I live at 14
  the suburb on my order is wrong
  billing and shipping got swapped round
  it's a gift and I put my own address on it
  I am going to my native place, deliver there instead
  pincode is wrongly mentioned
  kindly add landmark and flat number in the address
  I change my house, please send in new house
  the direction for delivery is mistake
  address is not correct one, I give you other

edit_order remove: |
  3 {items} is overkill, one will do
  five is too many, make it two
  I got carried away, cut the {items} down to one
  knock the {item} off the order
  strike the {item} and send the rest
  cancel only the {item}, I still want the {items}
  just cancel the {item} from {n} and keep everything else
  cancel one of the two, keep the other
  I can live without the {item}, ship the others
  the {item} snuck into my basket, take it out of the order
  halve the {food} on my order
  leave out the {items} when you pack it
  didn't mean to double up on the {item}, one's plenty
  one {item} is not required, remaining you can send
  please less one {item} from my order
  I want only one piece not two, order is not sent yet

edit_order add: |
  pop another {item} in with my order
  can you tack a {item} onto {n}
  sling in some {items} as well before it goes
  is it too late to sneak a {item} into the parcel
  one won't be enough, make it three
  double the {food} on my order
  better make that two {items}
  my husband wants one too, can it go on the same order
  top up my order with another {item}
  meant to get the {items} too, can they ride along
  kindly include one more {item} in the same
  I forget one {item}, can put together in my order?

edit_order swap: |
  measured again and the {variant} won't do, can I have the {variant} before it ships
  just measured and the one I ordered won't reach, can I have the longer one instead
  can I have the {variant} {item} instead, it's not gone out yet
  had a rethink, go with {variant} on my order
  ticked the wrong box, should be {variant}
  my thumb slipped and I picked {variant}, I want {variant}
  wife says {variant} not {variant}, can you fix the order
  on reflection size me up before you post it
  sub in the {variant} for the {variant} on {n}
  step my order up to the bigger pack
  by mistake I selected {variant}, kindly make it {variant} before dispatch
  I choose bad colour now, please put {variant} before send

return_items: |
  the {item} is coming back to you
  you can have the {items} back
  come and fetch this {item}
  I want shot of this {item}, how do I ship it to you
  take the {item} off my hands
  kindly initiate the return pickup
  please take back the product
  I want to make devolution of the {item}
  how I can send again to you this {item}, I not keep

return_items unwanted: |
  the {item} isn't my cup of tea, sending it back
  not feeling the {items}, they can go back
  it looked better in the photos, I'd like to return it
  the {item} swamps the room so it has to go back
  the dog ignores it, can I send it back
  my kid's already got one, how do I return it
  the {item} is surplus to requirements
  the {items} do nothing for me, back they go
  it clashes with everything, I'll be posting it back
  too fiddly for my mum, we'd like to return it
  product is not up to my liking, want to return
  I don't like how is looking, want give it back

return_items negated: |
  on second thoughts the {item} can stay
  I'll make do with it, forget the return
  we've warmed to it so it's not going back

exchange_items unwanted: |
  the {items} are a squeeze, can I go up one
  can't do the {item} up, need a size bigger
  I'm drowning in the {item}, have you a smaller one to swap
  the {items} keep slipping off, could I go down a size
  it won't go over my knuckle, can I switch to a larger
  puppy can wriggle out of it, need the size below
  the {item} came and it's too heavy for me, swap for the lighter one
  he'd rather have had the {variant}, can we do a switcheroo
  got the {variant}, should have gone {variant}, can we trade
  fitting is tight, kindly replace with next size
  size is coming small, need exchange
  I get {variant} but is small for me, can change to {variant}?
  is too much big, possible to change for more small
  {items} arrive but not enter my foot, I want other number
  I received M, my body is L, please change

exchange_items damaged: |
  the {item} is a dud, send one that works
  mine's cactus, can you post out a fresh one
  it's knackered already, I'd like another rather than the money
  piece is defective, kindly give replacement
  is broken, send me other same please

human: |
  is there a living soul there
  I want a proper person, not a script
  can I get a warm body on this chat
  get your boss
  who can I actually ring about this
  have somebody give me a bell
  I need a grown-up to look at this
  enough robot, staff please
  arrange a callback from customer care
  please escalate to your senior
  I want speak with real people

smalltalk greeting: |
  ey up
  howdy folks
  morning all
  g'day team
  you alright?
  hiya love
  yo yo
  kia ora

smalltalk thanks: |
  nice one, cheers
  good on ya
  much obliged
  you beauty, thanks
  thanks a ton
  that's a relief, thank you
  thank you for your kindly help

smalltalk goodbye: |
  hooroo
  I'll leave you to it
  that's my lot, bye
  gotta run

smalltalk help: |
  could use a hand here
  can you give us a hand
  I'm in a bit of a pickle
  need some assistance with a thing

off_topic: |
  how do I get rid of a stiff neck
  what exercises help bad knees
  who lifted the world cup in 1998
  which team won the league last season
  what's the footy score
  how long do I boil an egg
  why is my lawn mower neighbour so loud
  what time does the chemist shut
  how do I return a library book
  I need a return ticket to Leeds
  what's a good return on an index fund
  swap my shift with Karen
  call off tomorrow's meeting
  put the kettle on
  give me a name for my puppy
  how many players in a netball team
