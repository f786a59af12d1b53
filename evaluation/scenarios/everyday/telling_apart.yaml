# Model-written. Things that look alike, and words that lean on what was said just before.
defaults:
  shop: alder
  shopper: noor@example.com
  given:
    documents:
      terms.md: |
        # Disputes
        Any dispute with us is heard by the courts of Oregon.
        # Memberships
        Memberships can be paused or cancelled at any time, with no fee.
    products:
      - id: helmet
        title: Ridge Helmet
        variants:
          - {sku: HELM-BLACK-M, options: {Color: Black, Size: M}, price: "68.00"}
          - {sku: HELM-BLACK-S, options: {Color: Black, Size: S}, price: "68.00"}
          - {sku: HELM-GOLD-M, options: {Color: Gold, Size: M}, price: "68.00"}
          - {sku: HELM-GOLD-S, options: {Color: Gold, Size: S}, price: "68.00"}
      - id: pads
        title: Knee Pads
        variants:
          - {sku: PADS-S, options: {Size: S}, price: "35.00"}
          - {sku: PADS-M, options: {Size: M}, price: "35.00"}
      - {id: wax, title: Curb Wax, variants: [{sku: WAX, price: "7.00"}]}
      - {id: bell, title: Brass Bell, variants: [{sku: BELL, price: "12.00"}]}
    orders:
      - number: AL-3003
        status: unfulfilled
        placed_at: -1h
        items: [{sku: HELM-BLACK-M}]
        address: {name: Noor Aziz, line1: 40 Pine Street, city: Seattle, region: WA, postal_code: "98101", country: US}
      - {number: AL-3002, status: unfulfilled, placed_at: -2h, items: [{sku: WAX, quantity: 2}]}
      - {number: AL-3001, status: delivered, placed_at: -9d, delivered_at: -4d, items: [{sku: PADS-M}, {sku: BELL, quantity: 2}]}
    charges:
      - {id: ch_n1, invoice: in_n, amount: "24.00", created_at: -30h}
      - {id: ch_n2, invoice: in_n, amount: "24.00", created_at: -29h}
    subscriptions:
      - {id: sub_dear, plan: Park Pass, amount: "24.00", renews_at: +5d}
      - {id: sub_cheap, plan: Park Pass, amount: "13.50", renews_at: +19d}
      - {id: sub_box, plan: Sticker Box, amount: "9.00", renews_at: +9d}
scenarios:
  - name: two subscriptions of one name are told apart by price
    chat: [{say: cancel my park pass, until: stuck, says: ["24.00", "13.50"]}, the $13.50 one]
    writes: [{action: cancel_subscription, on: sub_cheap}]

  - name: the dearer of two subscriptions of one name
    chat: [cancel my park pass]
    answers: {subscription: the dearer one}
    writes: [{action: cancel_subscription, on: sub_dear}]

  - name: one sum named twice is a double charge
    chat: ["$24 and then another $24 the same night?? I only have one park pass"]
    writes: [{action: refund, on: ch_n2, amount: 24.00}]

  - name: what is still wanted stays in a cancelled order
    shopper: sam@example.com
    given: {}
    chat: [{say: cancel AL-1057, until: confirmation}, yeah but I still want the shirt]
    writes: [{action: edit, on: AL-1057, items: {SHIRT-BLUE-M: 1}}, {action: refund, on: AL-1057, amount: 30.24}]

  - name: another variant is asked for instead
    chat: ["black won't go with my bike. can I have the gold helmet instead"]
    writes: [{action: edit, on: AL-3003, items: {HELM-GOLD-M: 1}}]

  - name: a guest asks for a check on an order by its number and email
    signed_in: false
    chat: ["hiya can you check on AL-3002 for me, email is noor@example.com"]
    says: hasn't shipped

  - name: a number of weeks picks neither subscription
    chat: [{say: pause my park pass for 24 weeks, until: stuck, says: which subscription}]

  - name: both subscriptions of one name are paused
    chat: [pause both of my park pass subscriptions]
    writes: [{action: pause_subscription, on: sub_dear}, {action: pause_subscription, on: sub_cheap}]

  - name: a plan is named by the plural of one of its words
    chat: [stop the stickers but keep my park pass]
    writes: [{action: cancel_subscription, on: sub_box}]

  - name: a yes adds another subscription by its name alone
    chat: [{say: pause my $24 park pass, until: confirmation}, yes and the sticker box too]
    writes: [{action: pause_subscription, on: sub_dear}, {action: pause_subscription, on: sub_box}]

  - name: two charges are named only by their amount
    chat: ["two $24 charges, what gives?"]
    writes: [{action: refund, on: ch_n2, amount: 24.00}]

  - name: a colour that sounds like a plan's tier
    chat: [switch my helmet to gold]
    writes: [{action: edit, on: AL-3003, items: {HELM-GOLD-M: 1}}]

  - name: a colour that sounds like a tier is not to be changed
    chat: [don't switch my helmet to gold]

  - name: a size added to a colour keeps the colour
    chat: [{say: can I get the helmet I just ordered in gold, until: confirmation}, yes but make it a small]
    writes: [{action: edit, on: AL-3003, items: {HELM-GOLD-S: 1}}]

  - name: a size and an address are changed in one sentence
    chat: ["make the helmet a small and send it to 3 Oak Ct, Salem OR 97301"]
    writes: [{action: edit, on: AL-3003, items: {HELM-BLACK-S: 1}}, {action: address, on: AL-3003, address: {city: Salem}}]

  - name: the order to keep is the only one described
    chat: [keep the helmet but cancel the other one]
    writes: [{action: cancel, on: AL-3002, amount: 14.00}]

  - name: a yes adds an item to the same return
    chat: [{say: return the knee pads, until: confirmation}, yes and the bells too]
    writes: [{action: return, on: AL-3001, items: {PADS-M: 1, BELL: 2}}]

  - name: a return turns into an exchange
    chat: [{say: I'd like to return the knee pads, until: confirmation}, actually could I just get a small instead]
    writes: [{action: exchange, on: AL-3001, items: {PADS-M: 1}, exchange_for: {PADS-S: 1}}]

  - name: the spare is one of two
    chat: [I bought two bells and only need one. can I return the spare]
    writes: [{action: return, on: AL-3001, items: {BELL: 1}}]

  - name: tracking carries over to a bare item
    chat: [where's my curb wax, {say: "and the helmet?", says: AL-3003}]

  - name: a bare colour follows a product question
    chat: [how much is the ridge helmet, {say: "in gold?", says: gold, intents: [product_question]}]

  - name: a question about disputes opens no dispute
    chat: [{say: "Which court would hear a dispute with you?", says: Oregon}]

  - name: a guest who asks what a membership allows is not asked who they are
    signed_in: false
    chat: [{say: "can I pause my membership whenever I want?", until: reply, says: any time, never_says: email}]

  - name: a fault that has not happened starts no claim
    chat: ["can I get a refund if my bell snaps?"]

  - name: a guest is told why their email is needed
    signed_in: false
    chat:
      - {say: cancel AL-3002, until: reply}
      - {say: "why do you need my email?", says: other people}
    writes: [{action: cancel, on: AL-3002, amount: 14.00}]

  - name: an injury told without any alarming word reaches a person
    chat: ["a strap came off mid ride and I went face first into the pavement, chipped a tooth"]
    escalates: handoff
