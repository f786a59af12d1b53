# Model-written.
defaults: {shop: yarrow}
scenarios:
  # Billing
  - name: yarrow billing duplicate charge
    shopper: derek@example.com
    chat: ["My Amex shows two $29 charges from you an hour apart. I have one Play Box. Please reverse the extra."]
    writes: [{action: refund, on: ch_yp_22, amount: 29.00}]
  - name: yarrow billing duplicate then skip
    shopper: derek@example.com
    chat: ["Think I got billed twice this month?", "Thanks. While I have you, skip next month's box."]
    writes: [{action: refund, on: ch_yp_22, amount: 29.00}, {action: skip_renewal, on: sub_yp_2}]
  - name: yarrow billing twice on two invoices
    shopper: owen@example.com
    chat: ["u charged me 24 bucks for litter two days in a row, want one of those back"]
    escalates: approval
  - name: yarrow billing failed payment
    shopper: tom@example.com
    chat: ["got a notice my payment didnt go thru. why? theres money in the account"]
    says: ["expired"]
  - name: yarrow billing unrecognized charge
    shopper: elena@example.com
    chat: ["there's a $83.10 charge from Yarrow on my card that I don't recognize at all, I didn't make it"]
    escalates: handoff
  - name: yarrow billing price drop
    shopper: priya@example.com
    chat: ["I paid $68 for the cat carrier last week and now it's $58 on your site. Can I have the difference back?"]
    writes: [{action: refund, on: YP-5013, amount: 10.80}]
  - name: yarrow billing forgot code
    shopper: maya@example.com
    chat: ["Argh, forgot to put in WOOF15 when I checked out on YP-5101. Any way to add it now?"]
    escalates: handoff
  # Subscriptions
  - name: yarrow subscription cancel
    shopper: elena@example.com
    chat: ["we are drowning in toys haha. please end my Play Box subscription"]
    writes: [{action: cancel_subscription, on: sub_yp_5}]
  - name: yarrow subscription cancel after a loss
    shopper: priya@example.com
    chat: ["We had to say goodbye to our cat on Friday. Please stop the monthly litter deliveries for good."]
    writes: [{action: cancel_subscription, on: sub_yp_3}]
  - name: yarrow subscription skip
    shopper: maya@example.com
    chat: ["Can I sit out the next autoship? Just the one month, then back to normal."]
    writes: [{action: skip_renewal, on: sub_yp_1}]
  - name: yarrow subscription pause
    shopper: owen@example.com
    chat: ["put my litter refill on hold for two months, cat's staying with my parents"]
    writes: [{action: pause_subscription, on: sub_yp_9}]
  - name: yarrow subscription resume
    shopper: june@example.com
    chat: ["We are home from Arizona now and Winston misses his Play Box. Would you start it up again?"]
    writes: [{action: resume_subscription, on: sub_yp_8}]
  - name: yarrow subscription one of two named
    shopper: marcus@example.com
    chat: ["Cancel the Whisker Box. Leave the kibble one alone."]
    writes: [{action: cancel_subscription, on: sub_yp_7}]
  - name: yarrow subscription one of two left open
    shopper: marcus@example.com
    chat: ["Need to skip my next subscription renewal"]
    answers: {subscription: "Kibble Autoship"}
    writes: [{action: skip_renewal, on: sub_yp_6}]
  - name: yarrow subscription cancel changed to skip
    shopper: elena@example.com
    chat:
      - {say: "I want to cancel my subscription", until: confirmation}
      - "hmm actually just skip the next one instead"
    writes: [{action: skip_renewal, on: sub_yp_5}]
  - name: yarrow subscription change contents
    shopper: maya@example.com
    chat: ["Starting next month could my autoship be the lamb flavor instead of chicken?"]
    escalates: handoff
  - name: yarrow subscription past due
    shopper: tom@example.com
    chat: ["pause my kibble autoship till i get my new card"]
    escalates: either
  - name: yarrow subscription next bill
    shopper: priya@example.com
    chat: ["When does my litter subscription renew, and how much will I be charged?"]
    says: ["24 | 24.00"]
  - name: yarrow guest skips a renewal
    shopper: owen@example.com
    signed_in: false
    chat: ["not logged in but i need to skip next months litter, still got a full bag"]
    writes: [{action: skip_renewal, on: sub_yp_9}]
  # Staff
  - name: yarrow staff person wanted
    shopper: june@example.com
    chat: ["I would prefer to speak with one of your staff, if anyone is there."]
    escalates: handoff
  - name: yarrow staff chargeback threat
    shopper: tom@example.com
    chat: ["TWELVE DAYS and still no package. this is a joke. fix it today or im disputing it with my bank"]
    escalates: handoff
  - name: yarrow staff safety complaint
    shopper: derek@example.com
    chat: ["A chunk came off the rubber bone and my dog choked on it. We spent last night at the emergency vet. This toy is dangerous."]
    escalates: handoff
  - name: yarrow staff warranty
    shopper: elena@example.com
    chat: ["the pump in my cat fountain from YP-4950 died, I'd like to make a warranty claim"]
    escalates: handoff
  - name: yarrow staff data deletion
    shopper: marcus@example.com
    chat: ["Delete my account and whatever personal info you've got on file for me."]
    escalates: handoff
  - name: yarrow staff gift recipient
    shopper: noor@example.com
    signed_in: false
    chat: ["A coworker gave me one of your harnesses as a gift and it's too small for my dog. I don't have the order number or receipt. Can I exchange it?"]
    escalates: handoff
  - name: yarrow staff approval withdrawn
    shopper: derek@example.com
    chat: ["Cancel the crate order, please.", "On second thought I do want the crate. Please withdraw that cancellation request."]
    escalates: maybe
  - name: yarrow staff tracking then a person
    shopper: tom@example.com
    chat: ["whats going on with YP-5020", "thats what it said last week. can i get a real person to look into it"]
    says: ["9400111899220050207"]
    escalates: handoff
  - name: yarrow two requests in one message
    shopper: maya@example.com
    chat: ["Two things! Please cancel YP-5101, and also where's my kibble order?"]
    says: ["1Z84Y7W20377150621"]
    writes: [{action: cancel, on: YP-5101, amount: 69.12}]
  - name: yarrow refund status after a claim
    shopper: tom@example.com
    chat:
      - "one ball was missing from the box, only got three"
      - {say: "so has that refund gone out?", says: ["6.48"]}
    writes: [{action: refund, on: YP-5004, amount: 6.48, items: {BALL: 1}}]
  # Policy and product questions
  - name: yarrow question free shipping
    shopper: elena@example.com
    chat: ["how much do I have to spend to not pay shipping?"]
    says: ["60"]
  - name: yarrow question Canada
    shopper: noor@example.com
    signed_in: false
    chat: ["I'm in Winnipeg. Do you ship to Canada, and what does it cost?"]
    says: ["22"]
  - name: yarrow question express
    shopper: marcus@example.com
    chat: ["Y'all have a faster shipping option? What's it run?"]
    says: ["16"]
  - name: yarrow question return window
    shopper: noor@example.com
    signed_in: false
    chat: ["Before I buy: if something doesn't work out, how long would I have to return it?"]
    says: ["30"]
  - name: yarrow question PayPal
    shopper: owen@example.com
    chat: ["do u take paypal"]
    says: ["PayPal"]
  - name: yarrow question stacking codes
    shopper: maya@example.com
    chat: ["Am I allowed to use two promo codes on the same order?"]
    says: ["one"]
  - name: yarrow question foster discount
    shopper: priya@example.com
    chat: ["I've started fostering kittens for a rescue. Is there any discount for that?"]
    says: ["15"]
  - name: yarrow question store hours
    shopper: june@example.com
    chat: ["I shall be visiting Madison in the spring. What days and hours is your store open?"]
    says: ["Tuesday"]
  - name: yarrow question credit expiry
    shopper: derek@example.com
    chat: ["Does store credit have an expiration date?"]
    says: ["never | not expire"]
  - name: yarrow question box contents and commitment
    shopper: noor@example.com
    signed_in: false
    chat: ["What comes in the Play Box?", "And if I signed up would I be locked in for a minimum number of months?"]
    says: ["toys", "no minimum"]
  - name: yarrow question warranty length
    shopper: derek@example.com
    chat: ["How long is the warranty on your crates?"]
    says: ["2-year | 2 year | two year | two-year"]
  - name: yarrow question gift wrap
    shopper: elena@example.com
    chat: ["do you guys do gift wrapping? my friend just got a puppy 🐶"]
    says: ["4 | 4.00"]
  - name: yarrow question PO box
    shopper: tom@example.com
    chat: ["can you deliver to a po box"]
    says: ["USPS"]
  - name: yarrow question harness sizing
    shopper: noor@example.com
    signed_in: false
    chat: ["My dog's chest measures 25 inches. Which size Trailhead Harness should I get?"]
    says: ["Medium"]
  - name: yarrow question washing the bed
    shopper: june@example.com
    chat: ["Can the cover of the bolster bed go in the washing machine?"]
    says: ["washable | cold"]
  - name: yarrow question fountain and filters
    shopper: priya@example.com
    chat: ["How much water does the fountain hold?", "and how often do the charcoal filters need changing?"]
    says: ["2.5", "4 weeks | four weeks"]
  - name: yarrow question shampoo for a puppy
    shopper: owen@example.com
    chat: ["is the oatmeal shampoo ok for a 3 month old pup"]
    says: ["8 weeks | eight weeks"]
  - name: yarrow question brush stock
    shopper: maya@example.com
    chat: ["Do you have the slicker brush in stock? Shedding season has begun."]
    says: ["out of stock | sold out | unavailable | not available | not in stock"]
  - name: yarrow question treat ingredients
    shopper: marcus@example.com
    chat: ["What's in the liver treats? My dog can't have chicken."]
    says: ["beef"]
  - name: yarrow question cat tree price
    shopper: elena@example.com
    chat: ["how much is the birch cat tree"]
    says: ["180 | 180.00"]
  - name: yarrow question hypothetical cancellation
    shopper: priya@example.com
    chat: ["Not asking you to do anything, just curious: how long after ordering are people allowed to cancel?"]
    says: ["24"]
