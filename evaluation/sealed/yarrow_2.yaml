# Model-written.
defaults: {shop: yarrow}
scenarios:
  # Returns
  - name: yarrow return unwanted puzzle
    shopper: maya@example.com
    chat: ["We got the same treat puzzle for his birthday from my aunt, so I'd like to send yours back. Still sealed."]
    says: ["25.24", "Millrace"]
    writes: [{action: return, on: YP-5011, items: {PUZZLE: 1}}]
  - name: yarrow return bed too big
    shopper: derek@example.com
    chat: ["The bed takes up half my living room. Nothing wrong with it, I simply misjudged. I want to return it for a refund."]
    says: ["113.80"]
    writes: [{action: return, on: YP-5012, items: {BED-MEDIUM: 1}}]
  - name: yarrow return money back for poor fit
    shopper: tom@example.com
    chat: ["harness doesnt fit my beagle. id like my money back"]
    says: ["36.04"]
    writes: [{action: return, on: YP-5004, items: {HARNESS-RUST-SMALL: 1}}]
  - name: yarrow return one of two bowls
    shopper: maya@example.com
    chat: ["I bought two cream bowls and only have room for one. Can I return the spare?"]
    says: ["14.44"]
    writes: [{action: return, on: YP-5011, items: {BOWL-CREAM: 1}}]
  - name: yarrow return two items
    shopper: priya@example.com
    chat: ["I would like to return the scratching post and the carrier from YP-5013. The adoption of our second cat fell through, and both are still boxed."]
    says: ["128.92"]
    writes: [{action: return, on: YP-5013, items: {POST: 1, CARRIER: 1}}]
  - name: yarrow return for store credit
    shopper: derek@example.com
    chat: ["Returning the chew bone, unopened, we have too many. Store credit is fine rather than a refund."]
    says: ["credit"]
    writes: [{action: return, on: YP-5012, items: {BONE-LARGE: 1}}]
  - name: yarrow return past the window
    shopper: derek@example.com
    chat: ["Found the car seat cover in my garage, never took it out of the bag. I'd like to return it."]
    says: ["30"]
  - name: yarrow return final sale
    shopper: tom@example.com
    chat: ["want to send back the cooling mat, dont know why i bought it in winter"]
    says: ["final sale | final-sale | clearance"]
  - name: yarrow return discounted leash
    shopper: marcus@example.com
    chat: ["Not feeling the red leash. Set up a return for me?"]
    says: ["17.46"]
    writes: [{action: return, on: YP-5015, items: {LEASH-RED: 1}}]
  - name: yarrow return item left open
    shopper: june@example.com
    chat: ["I should like to return something from order YP-5016, as I have no use for it after all."]
    answers: {items: "The slicker brush, please."}
    says: ["13.36"]
    writes: [{action: return, on: YP-5016, items: {BRUSH: 1}}]
  - name: yarrow return after twenty days
    shopper: elena@example.com
    chat: ["I've had the slow feeder for like 3 weeks and never even opened it 😅 can I still return it? would like to"]
    says: ["16.60"]
    writes: [{action: return, on: YP-4950, items: {FEEDER: 1}}]
  - name: yarrow return quantity corrected
    shopper: tom@example.com
    chat:
      - {say: "i want to return the fetch balls, bought too many", until: confirmation}
      - "not all 4, just 3 of them"
    says: ["14.44"]
    writes: [{action: return, on: YP-5004, items: {BALL: 3}}]
  - name: yarrow return refusal disputed
    shopper: derek@example.com
    chat: ["Please start a return on YP-4870, I don't need it.", "That isn't reasonable. I was in the hospital for most of that month and I think you should make an exception."]
    escalates: handoff
  - name: yarrow return after policy question
    shopper: maya@example.com
    chat: ["Do you charge anything for returns?", "OK that's fine. I'd like to return the collar then, the look isn't for us."]
    says: ["18.76"]
    writes: [{action: return, on: YP-5011, items: {COLLAR-MEDIUM: 1}}]
  # Exchanges
  - name: yarrow exchange collar up a size
    shopper: maya@example.com
    chat: ["The medium collar barely closes around his floof. Could I swap it for a large?"]
    writes: [{action: exchange, on: YP-5011, items: {COLLAR-MEDIUM: 1}, exchange_for: {COLLAR-LARGE: 1}}]
  - name: yarrow exchange next size up
    shopper: tom@example.com
    chat: ["small harness is too tight, need the next size up"]
    writes: [{action: exchange, on: YP-5004, items: {HARNESS-RUST-SMALL: 1}, exchange_for: {HARNESS-RUST-MEDIUM: 1}}]
  - name: yarrow exchange blanket color
    shopper: derek@example.com
    chat: ["My wife has vetoed the gray blanket. May we exchange it for plum?"]
    writes: [{action: exchange, on: YP-5012, items: {BLANKET-GRAY: 1}, exchange_for: {BLANKET-PLUM: 1}}]
  - name: yarrow exchange for a dearer bed
    shopper: derek@example.com
    chat: ["I'd like to trade the medium bed for the large. Happy to pay the difference."]
    escalates: approval
  - name: yarrow exchange out of stock
    shopper: june@example.com
    chat: [{say: "The harness fits nicely but the green disappears against the grass. Might I exchange it for the Rust, also in Large?", until: stuck}]
    says: ["stock | unavailable | not available | sold out"]
  - name: yarrow exchange size left open
    shopper: june@example.com
    chat: ["I need to exchange Winston's harness for a different size."]
    answers: {variant: "Medium, please"}
    writes: [{action: exchange, on: YP-5016, items: {HARNESS-MOSS-LARGE: 1}, exchange_for: {HARNESS-MOSS-MEDIUM: 1}}]
  - name: yarrow exchange pate flavor
    shopper: priya@example.com
    chat: ["I ordered tuna pate when I meant turkey, my mistake. The case is unopened. Can we do an exchange?"]
    writes: [{action: exchange, on: YP-5013, items: {PATE-TUNA: 1}, exchange_for: {PATE-TURKEY: 1}}]
  - name: yarrow exchange color corrected
    shopper: tom@example.com
    chat:
      - {say: "exchange my harness for a medium please", until: confirmation}
      - "can you make that moss instead of rust"
    writes: [{action: exchange, on: YP-5004, items: {HARNESS-RUST-SMALL: 1}, exchange_for: {HARNESS-MOSS-MEDIUM: 1}}]
  - name: yarrow exchange both bowls
    shopper: maya@example.com
    chat: ["Would love to exchange both of the cream bowls for blue ones, they clash with the new floor"]
    writes: [{action: exchange, on: YP-5011, items: {BOWL-CREAM: 2}, exchange_for: {BOWL-BLUE: 2}}]
  # Faults
  - name: yarrow damaged one bowl
    shopper: maya@example.com
    chat: ["Opened the box and one of the bowls was in three pieces :( The other is fine."]
    answers: {photo: "here it is"}
    writes: [{action: refund, on: YP-5011, amount: 19.44, items: {BOWL-CREAM: 1}}]
  - name: yarrow damaged photo attached at once
    shopper: priya@example.com
    chat: [{say: "The base of the scratching post arrived split down the middle, photo attached. I'd like a refund for it.", photo: post}]
    writes: [{action: refund, on: YP-5013, amount: 60.48, items: {POST: 1}}]
  - name: yarrow damaged replacement wanted
    shopper: derek@example.com
    chat: ["The blanket came with a six-inch rip along one seam. Could you send another of the same?"]
    answers: {photo: "Attached."}
    writes: [{action: replace, on: YP-5012, items: {BLANKET-GRAY: 1}}]
  - name: yarrow damaged above the limit
    shopper: derek@example.com
    chat: ["Dog bed showed up with the cover slashed and foam sticking out. Looks like a box cutter. Refund please."]
    answers: {photo: "See picture."}
    escalates: approval
  - name: yarrow damaged store credit
    shopper: maya@example.com
    chat: ["One bowl has a big chip on the rim, came that way. I order all the time so just give me store credit for it"]
    answers: {photo: "chip is at the top left"}
    writes: [{action: credit, on: YP-5011, amount: 21.38, items: {BOWL-CREAM: 1}}]
  - name: yarrow damaged discounted bottle
    shopper: marcus@example.com
    chat: ["One of the two shampoo bottles leaked in transit. Cap's cracked, bottle's basically empty."]
    answers: {photo: "There you go"}
    writes: [{action: refund, on: YP-5015, amount: 12.96, items: {SHAMPOO: 1}}]
  - name: yarrow damaged reported late
    shopper: elena@example.com
    chat: ["only just unboxed the fountain and the lid is all dented and bent, it won't sit on. can I get a refund?"]
    answers: {photo: "this is it"}
    escalates: approval
  - name: yarrow damaged no photo
    shopper: june@example.com
    chat:
      - {say: "The buckle on the harness was snapped when I took it out of the package.", until: stuck}
      - "I am afraid I cannot send a photograph. I have no camera on this computer."
    escalates: handoff
  - name: yarrow damaged clearance item
    shopper: tom@example.com
    chat: ["cooling mat had a puncture right out of the box, gel everywhere. want a refund"]
    answers: {photo: "pic"}
    writes: [{action: refund, on: YP-5004, amount: 20.52, items: {MAT: 1}}]
  - name: yarrow damaged refund changed to replacement
    shopper: maya@example.com
    chat:
      - {say: "The treat puzzle arrived with two sliders broken off", photo: puzzle, until: confirmation}
      - "I'd rather just get a new one than the refund, if that's ok"
    writes: [{action: replace, on: YP-5011, items: {PUZZLE: 1}}]
  - name: yarrow damaged replacement out of stock
    shopper: june@example.com
    chat: ["The handle of the slicker brush was cracked on arrival. Please send me a new one, or if you have none I will take a refund."]
    answers: {photo: "My grandson took this for me."}
    writes: [{action: refund, on: YP-5016, amount: 18.36, items: {BRUSH: 1}}]
  - name: yarrow wrong flavor refund
    shopper: priya@example.com
    chat: ["My order says tuna pate but you sent turkey, which she won't touch. Please refund the case."]
    answers: {photo: "Here's the label."}
    writes: [{action: refund, on: YP-5013, amount: 25.92, items: {PATE-TUNA: 1}}]
  - name: yarrow wrong size sent again
    shopper: derek@example.com
    chat: ["I paid for the large chew bone and a small one was in the box. Please send the one I ordered."]
    answers: {photo: "Next to the packing slip."}
    writes: [{action: replace, on: YP-5012, items: {BONE-LARGE: 1}}]
  - name: yarrow wrong product in the box
    shopper: marcus@example.com
    chat: ["Y'all sent me some kind of cat toy in place of the leash. Just refund the leash."]
    answers: {photo: "This is what came"}
    writes: [{action: refund, on: YP-5015, amount: 22.46, items: {LEASH-RED: 1}}]
  - name: yarrow missing one of three
    shopper: priya@example.com
    chat: ["I paid for three catnip mice and there were only two in the box."]
    writes: [{action: refund, on: YP-5013, amount: 8.64, items: {MOUSE: 1}}]
  - name: yarrow missing send it
    shopper: maya@example.com
    chat: ["Bowls and puzzle came but no collar in the package. Can you ship it out to me?"]
    writes: [{action: replace, on: YP-5011, items: {COLLAR-MEDIUM: 1}}]
  - name: yarrow missing two balls
    shopper: tom@example.com
    chat: ["2 of the 4 balls werent in my order. refund those"]
    writes: [{action: refund, on: YP-5004, amount: 12.96, items: {BALL: 2}}]
  - name: yarrow missing but in transit
    shopper: marcus@example.com
    chat: ["The cat tree is missing from YP-5063. Only the wand came. I want a refund for the tree."]
    says: ["774921850639 | on its way | in transit | on the way"]
  - name: yarrow spoiled kibble
    shopper: june@example.com
    chat: ["I opened the salmon kibble this morning and it is moldy all through. Thankfully I noticed before feeding him. I would like my money back for it."]
    writes: [{action: refund, on: YP-5016, amount: 45.36, items: {KIBBLE-SALMON: 1}}]
  - name: yarrow refund with no reason
    shopper: derek@example.com
    chat: ["Refund for the blanket, please."]
    answers: {reason: "It arrived with a hole in it.", photo: "Here."}
    writes: [{action: refund, on: YP-5012, amount: 34.56, items: {BLANKET-GRAY: 1}}]
  # Refund status
  - name: yarrow refund status of cancelled order
    shopper: tom@example.com
    chat: ["i canceled a puzzle order a couple weeks back. did that ever get refunded"]
    says: ["36.74"]
  - name: yarrow refund status by number
    shopper: owen@example.com
    chat: ["any word on my refund for YP-4981?"]
    says: ["25.92"]
  - name: yarrow refund status how much
    shopper: owen@example.com
    chat: ["Trying to match up my bank statement. How much did you guys refund me for the cat pate?"]
    says: ["25.92"]
  - name: yarrow refund status of open return
    shopper: derek@example.com
    chat:
      - "I want to return the fleece blanket. We don't need it."
      - {say: "Checking in on the refund for my blanket return. Where does it stand?", conversation: later, says: ["29.56 | receive | arrive | reach"]}
    writes: [{action: return, on: YP-5012, items: {BLANKET-GRAY: 1}}]
  # Guests
  - name: yarrow guest cancels
    shopper: priya@example.com
    signed_in: false
    chat: ["I can't remember my password, but I need order YP-5103 cancelled before it ships."]
    writes: [{action: cancel, on: YP-5103, amount: 87.48}]
  - name: yarrow guest returns
    shopper: derek@example.com
    signed_in: false
    chat: ["Hello, this is derek@example.com. I'd like to return the gray blanket from YP-5012. Changed my mind."]
    says: ["29.56"]
    writes: [{action: return, on: YP-5012, items: {BLANKET-GRAY: 1}}]
  - name: yarrow guest missing treats
    shopper: june@example.com
    signed_in: false
    chat: ["One of my three bags of liver treats was not in the parcel. Could that one be refunded?"]
    writes: [{action: refund, on: YP-5016, amount: 11.88, items: {TREATS: 1}}]
