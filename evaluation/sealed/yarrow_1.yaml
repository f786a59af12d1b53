# Model-written.
defaults: {shop: yarrow}
scenarios:
  # Tracking
  - name: yarrow track food running low
    shopper: maya@example.com
    chat: ["We're down to about two scoops of food over here. Any idea when the kibble gets in?"]
    says: ["1Z84Y7W20377150621"]
  - name: yarrow track by number
    shopper: maya@example.com
    chat: ["tracking for YP-5062 pls"]
    says: ["1Z84Y7W20377150621"]
  - name: yarrow track late parcel
    shopper: tom@example.com
    chat: ["My shampoo and slow feeder were supposed to be here almost a week ago. What's the holdup?"]
    says: ["9400111899220050207"]
    escalates: maybe
  - name: yarrow track second half of split order
    shopper: marcus@example.com
    chat: ["Got a little envelope with the feather wand yesterday. Is the cat tree coming separately?"]
    says: ["774921850639"]
  - name: yarrow track attempted delivery
    shopper: june@example.com
    chat: ["Good morning. I was at my sister's yesterday and wonder whether the driver came by with my blue bowl. Would you kindly check?"]
    says: ["attempt | tried"]
  - name: yarrow track awaiting pickup
    shopper: owen@example.com
    chat: ["yo where's my seat cover at"]
    says: ["pickup | pick up | pick it up | picked up | collect"]
  - name: yarrow track not yet shipped
    shopper: derek@example.com
    chat: ["Has the crate left your warehouse yet?"]
    says: ["YP-5102"]
  - name: yarrow track bare number
    shopper: marcus@example.com
    chat: ["YP-5063"]
    says: ["774921850639"]
  - name: yarrow track which carrier
    shopper: maya@example.com
    chat: ["Who's delivering my order with the liver treats? I need to know which company to give the gate code to."]
    says: ["UPS"]
  - name: yarrow track no shipping mail
    shopper: june@example.com
    chat: ["I ordered a large dog bed three days ago and have not had a shipping notice. I do not wish to cancel, I would only like to know where things stand."]
    says: ["YP-5080"]
  - name: yarrow track after greeting
    shopper: owen@example.com
    chat: ["hey", "just checking on order 5065", "cool thx"]
    says: ["9400111899220050658"]
  - name: yarrow track did it go through
    shopper: priya@example.com
    chat: ["I bought a fountain earlier today but the page froze after I paid. Did the order actually go through?"]
    says: ["YP-5103"]
  - name: yarrow track while traveling
    shopper: derek@example.com
    chat: ["I'm overseas for work and a neighbor is watching the house. Can you tell me if YP-5012 was delivered?"]
    says: ["delivered | arrived"]
  - name: yarrow track lost the link
    shopper: tom@example.com
    chat: ["deleted the email with the usps link by acident, can u send the trackin number again"]
    answers: {order: YP-5020}
    says: ["9400111899220050207"]
    escalates: maybe
  - name: yarrow track two orders in turn
    shopper: maya@example.com
    chat: ["What's the status of the harness I ordered today?", "and the dog food one?"]
    says: ["YP-5101", "1Z84Y7W20377150621"]
  - name: yarrow track marked delivered but absent
    shopper: priya@example.com
    chat: ["YP-5013 shows as delivered but I never got a box. I've checked the mailroom and asked both neighbors."]
    escalates: handoff
  # Cancellations
  - name: yarrow cancel ordered twice in household
    shopper: maya@example.com
    chat: ["Turns out my husband already bought a harness and leash at the mall lol. Can you cancel the order I put in today?"]
    writes: [{action: cancel, on: YP-5101, amount: 69.12}]
  - name: yarrow cancel terse
    shopper: priya@example.com
    chat: ["Cancel YP-5103."]
    writes: [{action: cancel, on: YP-5103, amount: 87.48}]
  - name: yarrow cancel with shipping refunded
    shopper: elena@example.com
    chat: ["hiii so sorry but I don't need the blanket after all, could you stop that order before it goes out 🙏"]
    writes: [{action: cancel, on: YP-5105, amount: 41.06}]
  - name: yarrow cancel one of two open orders
    shopper: elena@example.com
    chat: ["I need to cancel an order"]
    answers: {order: "the one with the collar"}
    writes: [{action: cancel, on: YP-5104, amount: 42.14}]
  - name: yarrow cancel above the limit
    shopper: derek@example.com
    chat: ["Just measured my trunk and the travel crate isn't going to fit. Please cancel that order."]
    escalates: approval
  - name: yarrow cancel approved by staff
    shopper: derek@example.com
    chat: ["Our road trip is off, so I'd like to call off YP-5102 and get the money back on my card.", {decide: approve}]
    escalates: approval
    writes: [{action: cancel, on: YP-5102, amount: 237.60}]
  - name: yarrow cancel accepted by warehouse
    shopper: marcus@example.com
    chat: ["Vet just put him on a prescription diet. Cancel the two bags of lamb on YP-5106 please, the whole order."]
    escalates: approval
  - name: yarrow cancel already shipped
    shopper: maya@example.com
    chat: ["is it too late to cancel 5062? i'd like to if possible, found the same food locally"]
    says: ["shipped | on its way | in transit"]
  - name: yarrow cancel past the window
    shopper: june@example.com
    chat: ["Please cancel my order for the bolster bed. My daughter has given us her old one."]
    says: ["24"]
  - name: yarrow cancel toddler ordered
    shopper: owen@example.com
    chat: ["my kid got hold of my phone and checked out my cart like 4 hrs ago. didnt mean to buy any of it. can you undo that"]
    writes: [{action: cancel, on: YP-5107, amount: 79.92}]
  - name: yarrow cancel then keeps it
    shopper: priya@example.com
    chat:
      - {say: "I think I want to cancel today's order", until: confirmation}
      - "Hmm, no, leave it. She does need to drink more."
  - name: yarrow cancel corrected to other order
    shopper: elena@example.com
    chat:
      - {say: "please cancel YP-5104", until: confirmation}
      - "wait wrong one!! I meant YP-5105"
    writes: [{action: cancel, on: YP-5105, amount: 41.06}]
  - name: yarrow cancel with side question
    shopper: owen@example.com
    chat:
      - {say: "Gotta cancel order 5107, money's tight this week", until: confirmation}
      - "how long does a refund take to show up?"
    says: ["5 to 7"]
    writes: [{action: cancel, on: YP-5107, amount: 79.92}]
  # Addresses
  - name: yarrow address after moving
    shopper: maya@example.com
    chat: ["Ugh, autofill used our old place. The harness order should go to 904 Birchwood Avenue, Saint Paul, MN 55104."]
    writes: [{action: address, on: YP-5101, address: {line1: 904 Birchwood Avenue, city: Saint Paul, postal_code: "55104"}}]
  - name: yarrow address given when asked
    shopper: priya@example.com
    chat: ["Could my fountain order be sent to my office instead? Packages keep walking off from my building."]
    answers: {address: "500 Congress Avenue, Austin, TX 78701"}
    writes: [{action: address, on: YP-5103, address: {line1: 500 Congress Avenue, postal_code: "78701"}}]
  - name: yarrow address on several lines
    shopper: derek@example.com
    chat: ["New ship-to for YP-5102:\n\nDerek Okafor\n1260 Summit Street\nApt 4B\nColumbus, OH 43201\n\nThanks"]
    writes: [{action: address, on: YP-5102, address: {line1: 1260 Summit Street, postal_code: "43201"}}]
  - name: yarrow address house number typo
    shopper: owen@example.com
    chat: ["typo on the order i made today, house number is 303 not 330. so 303 Harbor Avenue, Tacoma WA 98402"]
    writes: [{action: address, on: YP-5107, address: {line1: 303 Harbor Avenue, postal_code: "98402"}}]
  - name: yarrow address already shipped
    shopper: maya@example.com
    chat: ["Can you reroute YP-5062 to my mom's? 15 Lake Road, Duluth, MN 55802"]
    says: ["shipped | on its way | in transit"]
  - name: yarrow address another country
    shopper: elena@example.com
    chat: ["The blanket is a present for my cousin's puppy, can you send it right to her? 88 Queen Street East, Toronto, ON M5C 1S1, Canada"]
    escalates: either
  - name: yarrow address on an older unshipped order
    shopper: june@example.com
    chat: ["As the dog bed has not gone out yet, would you please have it delivered to my son's house? He is at 27 Foothill Drive, Meridian, ID 83642. I cannot lift it myself."]
    writes: [{action: address, on: YP-5080, address: {line1: 27 Foothill Drive, city: Meridian, postal_code: "83642"}}]
  - name: yarrow address zip corrected
    shopper: elena@example.com
    chat:
      - {say: "change the address on YP-5104 to 71 Saguaro Lane, Tucson, AZ 85716", until: confirmation}
      - "oops the zip is 85719"
    writes: [{action: address, on: YP-5104, address: {line1: 71 Saguaro Lane, postal_code: "85719"}}]
  - name: yarrow address warehouse has started
    shopper: marcus@example.com
    chat: ["Need YP-5106 delivered to 210 Ponce Place, Atlanta, GA 30306 rather than the house."]
    escalates: approval
  # Edits
  - name: yarrow edit harness size
    shopper: maya@example.com
    chat: ["I finally got a tape measure around him and he's 31 inches. Can you make the harness I just ordered a large? Same color."]
    writes: [{action: edit, on: YP-5101, items: {HARNESS-MOSS-LARGE: 1, LEASH-NAVY: 1}}]
  - name: yarrow edit leash color
    shopper: maya@example.com
    chat: ["on 5101 can I get the leash in sage instead of navy"]
    writes: [{action: edit, on: YP-5101, items: {HARNESS-MOSS-MEDIUM: 1, LEASH-SAGE: 1}}]
  - name: yarrow edit remove wand
    shopper: priya@example.com
    chat: ["Please take the feather wand off my order. I still want everything else."]
    writes: [{action: edit, on: YP-5103, items: {FOUNTAIN: 1, FILTERS: 2}}, {action: refund, on: YP-5103, amount: 9.72}]
  - name: yarrow edit lower quantity
    shopper: priya@example.com
    chat: ["Didn't realize the filters come six to a pack! I only need one pack, not two."]
    writes: [{action: edit, on: YP-5103, items: {FOUNTAIN: 1, FILTERS: 1, WAND: 1}}, {action: refund, on: YP-5103, amount: 12.96}]
  - name: yarrow edit kibble flavor
    shopper: owen@example.com
    chat: ["clicked chicken kibble but she's allergic, switch it to salmon before it ships?"]
    writes: [{action: edit, on: YP-5107, items: {KIBBLE-SALMON: 1, BALL: 3, BONE-SMALL: 1}}]
  - name: yarrow edit size left open
    shopper: elena@example.com
    chat: ["I picked the wrong size collar on the order from an hour ago, can I change it?"]
    answers: {variant: medium}
    writes: [{action: edit, on: YP-5104, items: {COLLAR-MEDIUM: 1, TREATS: 1}}]
  - name: yarrow edit cancel one line
    shopper: owen@example.com
    chat: ["cancel just the chew bone from YP-5107"]
    writes: [{action: edit, on: YP-5107, items: {KIBBLE-CHICKEN: 1, BALL: 3}}, {action: refund, on: YP-5107, amount: 15.12}]
  - name: yarrow edit from a cancellation
    shopper: maya@example.com
    chat:
      - {say: "I'd like to cancel YP-5101", until: confirmation}
      - "Actually keep the harness. It's only the leash I don't want."
    writes: [{action: edit, on: YP-5101, items: {HARNESS-MOSS-MEDIUM: 1}}, {action: refund, on: YP-5101, amount: 28.08}]
  - name: yarrow edit accepted by warehouse
    shopper: marcus@example.com
    chat: ["Can both bags on YP-5106 be chicken instead of lamb?"]
    escalates: approval
  - name: yarrow edit then address
    shopper: elena@example.com
    chat: ["could I have the gray blanket rather than the plum one I ordered", "oh and send that order to 1900 Speedway Boulevard, Tucson, AZ 85719 please"]
    writes: [{action: edit, on: YP-5105, items: {BLANKET-GRAY: 1}}, {action: address, on: YP-5105, address: {line1: 1900 Speedway Boulevard, postal_code: "85719"}}]
  # Guests
  - name: yarrow guest tracks with number and email
    shopper: maya@example.com
    signed_in: false
    chat: ["Hi, looking for an update on order YP-5062, email is maya@example.com"]
    says: ["1Z84Y7W20377150621"]
  - name: yarrow guest tracks without number
    shopper: owen@example.com
    signed_in: false
    chat: ["ordered a car seat cover last week, no clue what the order number is. has it shipped?"]
    says: ["9400111899220050658"]
