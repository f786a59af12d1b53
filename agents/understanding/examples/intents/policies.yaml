# Model-written. Questions about the shop's rules, and shop matters that only its documents can help with.

policy_question: |
  what's your return policy
  return policy
  What's your return window?
  how many days do I have to return something
  how long do I have to send things back
  do you accept returns
  are returns free
  who pays for return shipping
  is there a restocking fee
  can sale items be returned
  Can opened cosmetics be returned?
  can I return something without the original packaging
  do I need a receipt to return things
  do the tags have to be on for a return
  are underwear and swimwear returnable
  which items are non-returnable
  what does final sale mean
  can online orders be returned in store
  how do returns work
  what is the process for returns
  can gifts be returned
  do you take returns from abroad
  can I return an item after 30 days
  can personalised items be sent back
  what condition do returns need to be in
  what's the returns address
  if something doesn't fit can I return it
  before I buy, can I send it back if I don't like it
  do you have a trial period
  is there a money back guarantee
  do you do exchanges
  what is your exchange policy
  are exchanges free
  how long do exchanges take
  how many times can an item be exchanged
  can clearance items be exchanged
  refund policy
  what's your refund policy
  How long do refunds take?
  how many days does it usually take for a refund to be credited
  do you give refunds or only store credit
  how are refunds paid
  do refunds go back to the original payment method
  is shipping refundable
  in what cases do you give a refund
  when is a customer entitled to their money back
  I'd like to read your reimbursement terms
  show me the rules on refunds
  how do refunds work for cash on delivery
  are gift cards refundable
  what's your policy on damaged items
  what happens if an item arrives damaged
  how soon must damage be reported
  do you need photos for damage claims
  what do you do if a parcel gets lost
  who is responsible for stolen packages
  what if something is missing from a delivery
  what's your policy on expired or spoiled food
  what is your cancellation policy
  Can orders be cancelled after shipping?
  can i cancel an order after it ships?
  how long do I have to cancel an order
  is there a cancellation fee
  do you charge for cancelling
  I want to know the penalty for cancelling early
  where can I see the termination charges
  what's the cut-off for cancellations
  do you allow cancellations
  can custom orders be cancelled
  can orders be changed once placed
  do you allow address changes after dispatch
  what's the deadline for editing an order
  how long does shipping take
  how long does delivery usually take
  what are your delivery times
  how many days for delivery to Chennai
  if I order today when will it arrive
  how fast do you ship
  how soon are orders dispatched
  what's the cutoff for same day dispatch
  last order date for Christmas delivery?
  how much is shipping
  delivery charges?
  why is shipping so expensive
  do you offer free shipping
  what's the minimum for free delivery
  does my basket qualify for free postage
  is there a minimum order value
  what shipping options do you have
  show me the delivery methods
  do you have express or overnight shipping
  how much extra is next day delivery
  can I pay more for faster shipping
  Do you ship to Canada?
  do you ship internationally
  which countries do you deliver to
  do you deliver to PO boxes
  do you deliver in my area
  is delivery available at 560001
  do you ship to Alaska and Hawaii
  will I have to pay customs duties
  which couriers do you use
  do you deliver on weekends
  what are your delivery hours
  can I choose a delivery slot
  do I need to sign for deliveries
  what happens if nobody is home
  do all orders come with tracking
  can I pick up in store
  do you do click and collect
  is the packaging discreet
  do you carry furniture upstairs and assemble it
  will you take away my old mattress
  is there a late night or rain surcharge
  what's the handling fee
  should I tip the rider
  do you substitute out of stock items
  what payment methods do you accept
  do you take PayPal
  can I pay with Amex
  is cash on delivery available
  do you accept UPI
  can I pay in instalments
  do you have Klarna or Afterpay
  list the ways I can pay
  when is my card charged, at order or dispatch
  is it safe to pay on your site
  can I split a payment between two cards
  what currency are your prices in
  do prices include VAT
  do you charge sales tax
  how do I remove a saved card
  what happens when a payment is late
  is there a late fee
  can I have more time to pay
  I need an invoice
  can you send me a receipt
  where do I download my GST invoice
  I want a copy of last month's bill
  how do I view my invoices
  can I get a VAT receipt for my company
  my promo code isn't working
  the discount code says invalid
  my coupon has expired, can I have a new one
  where do I enter a voucher
  do you have any discount codes
  any offers running now
  can I use two coupons together
  is there a student discount
  do you do military or NHS discounts
  first order discount?
  when is your next sale
  do you price match
  it's cheaper on another site, will you match it
  the price dropped after I bought, do you do adjustments
  can you give me a better price
  your prices are too high
  do you sell gift cards
  how do I check my gift card balance
  do gift cards expire
  my store credit isn't showing in my account
  how do loyalty points work
  how do I redeem my rewards on your site
  do you have a referral programme
  what are the benefits of membership
  what do gold members get
  what are the membership tiers
  how do I become a VIP member
  how long does a membership last
  how do subscriptions work
  do you offer a subscription
  can subscriptions be cancelled at any time
  is there a minimum term on subscriptions
  are subscribers allowed to skip months
  how much does the membership cost
  do you offer gift wrapping
  can I include a gift message
  do you do engraving or monogramming, and what does it cost
  how much to have a name stitched on
  do you do alterations
  what's the warranty
  how long is the guarantee
  what does the warranty cover
  does the warranty cover accidental damage
  how do I register my warranty
  do you do repairs
  I forgot my password
  reset password
  I can't log in
  I'm locked out of my account
  the password reset email never comes
  I don't remember my username
  how do I recover my login PIN
  I'm not getting the two-step verification code to sign in
  I lost the phone I use for two factor
  how do I create an account
  I want to sign up
  I get an error when I register
  sign-up isn't working
  do I need an account to order
  delete my account
  I want to close my account with you
  how do I change the email on my account
  update my phone number
  the name on my profile is wrong
  edit my account details
  how do I switch to another user account
  can I merge two accounts
  I want to change my account type
  where is the address book in my profile
  unsubscribe from your emails
  stop sending me marketing texts
  take me off the mailing list
  cancel the newsletter
  how do I subscribe to your newsletter
  I'd like to get your newsletter
  what's your privacy policy
  do you sell my data
  how do I request a copy of my personal data
  do you use cookies
  where are your terms and conditions
  which law governs your terms of sale
  do your terms have an arbitration clause
  how old do I have to be to order
  your website is really slow
  the site keeps crashing
  pages won't load
  the app freezes when I open it
  search on your site shows no results
  the search bar gives me unrelated things
  my cart keeps emptying
  I can't add anything to my basket
  the checkout button does nothing
  do you have an app
  how do I place an order
  I want to buy something, how does it work
  can I order by phone
  I need help making a purchase
  how do preorders work
  why are things always sold out
  is there a limit on how many I can buy
  how do I leave a review
  I'd like to give some feedback on your products
  where can I post my opinion of your service
  what are your opening hours
  when is customer service open
  are you open on Sundays
  are you open on public holidays
  what's your phone number
  what's your support email
  how can I contact you
  where are you based
  do you have a physical store
  is there a showroom near me
  who owns this company
  tell me about your brand
  are you hiring
  do you sell wholesale
  do you offer trade or bulk discounts
  do you work with influencers
  do you have an affiliate scheme
  is your packaging recyclable
  what's your sustainability policy
  are your factories ethical
  do you test on animals
  do you have a recycling or trade-in scheme
  do you donate to charity
  are your products genuine
  how do you keep food cold in transit
  do you send samples
  where's your size guide
  what is the time limit for return
  return is possible or not in your site
  how much time for delivery normally
  is there any charges for return pickup
  you have delivery to Germany?
  shipping
  returns policy?
  warranty
  discounts
  payment options
  what happens when an item goes out of stock after ordering
  can you refuse or cancel orders for pricing errors
  when does ownership of the goods pass to me
  what are you liable for if delivery is delayed
  is shipping insurance included
  can I ship to several addresses in one order
  can billing and shipping addresses be different
  why do orders come in separate parcels
  what is a pending authorisation
  how do you handle complaints
  is there a cooling-off period
  how long is store credit valid
  do you refund the delivery fee when an order is late
  can food be returned
  can I return a {item} if it's been used
  what's the return period for {items}
  is there a warranty on {items}
  how much does it cost to ship a {item}
  how long does a {item} take to be delivered
  are {items} eligible for exchange
  can I return things I bought on sale
  can I return a final sale item
  can I exchange an item bought with a gift card
  do I get a full refund on returns
  do I have to pay to send something back
  can I change an order after it has shipped
  under what circumstances can customers ask for their money back
  what situations qualify for a refund
  I'd like to see when refunds are allowed
  what are the conditions for being reimbursed
  which purchases are eligible for refunds
  explain how your refund process works
  what are the steps in a refund, generally
  do you offer refunds
  do you refund if I'm not satisfied
  can I see your money back policy
  how long does a refund normally take to show up
  I'd like to look at your cancellation fees
  what's the charge for ending a contract early
  is there an exit fee
  show me the fees for withdrawing from a purchase
  how much is the penalty for termination
  what does it cost to cancel
  check cancellation charges
  I want to see which payment methods are allowed
  which cards do you accept
  what forms of payment can I use
  show me your payment modes
  can I check the available ways to pay
  do you take Apple Pay
  is EMI available
  can I pay by bank transfer
  what delivery choices do I have
  I'd like to see the shipping methods available
  do you ship to Ohio
  can you deliver to Pune
  can I order from Norway
  do you post to Northern Ireland
  is Texas within your delivery area
  will my order ship for free
  am I eligible for free delivery
  do I get free shipping on this order
  how much do I have to spend to avoid the delivery fee
  what's the usual delivery period
  how long is standard shipping
  how long does it take to get to Australia
  what's your processing time
  when do orders placed on Friday ship
  do you deliver on Sundays
  how late can I order groceries
  is there a fee for small orders
  can the driver leave it in a safe place
  do you ship in plain boxes
  do you deliver to hotels or military addresses
  what if my parcel is late
  what happens if my order is lost in the mail
  what do I do if an item comes broken
  what if I get the wrong item
  what happens if a delivery is refused
  what's your policy if a package says delivered but isn't there
  what happens if a subscription payment fails
  when are subscriptions billed
  how long can a subscription be paused
  do subscribers get a discount
  is the return window longer over the holidays
  does the return period start at delivery
  do you charge for returns
  do you provide return labels
  can I return worn shoes
  can I return a mattress after sleeping on it
  can assembled furniture be returned
  can opened pet food be returned
  are earrings returnable
  are electronics returnable once opened
  are there things you won't take back
  is it possible to return items bought with a discount
  can I return without a receipt
  can I get store credit instead of a refund
  do you exchange for different sizes
  can items be exchanged for a different product
  how many days for exchange
  tell me about returns
  tell me about shipping
  info on your delivery policy
  question about your return rules
  what's the policy on late returns
  is there a time limit for reporting missing items
  what's the cancellation window
  until when can an order be cancelled
  is cancelling free
  am I allowed to cancel once something has been dispatched
  how do cancellations work
  can an order be modified after checkout
  is it possible to change addresses on orders in general
  how long is the warranty on electronics
  how do warranty claims work
  is there an extended warranty
  do you guarantee freshness
  do you offer installation
  do you offer financing
  is there a senior discount
  how do I get the welcome discount
  can gift cards be used with promo codes
  I forgot to apply my code
  how do I earn points
  do points expire
  what do I get with premium membership
  is there a fee to join
  I can't sign in to my account
  I need to get my user ID back
  my login isn't working
  I want to change my password
  remove my profile
  open a new account for my wife
  use a different profile
  correct the personal information on my account
  I want to stop getting your newsletter
  sign me up for emails
  find invoice {n}
  download my bill from March
  I need proof of purchase
  your site is lagging
  the page shows an error
  product search is broken on the website
  images aren't loading on your site
  how do I buy from you
  where can I write a review
  I have a suggestion for your shop
  what hours can I reach support
  what's the customer care number
  how long do you take to answer emails
  what's your mailing address
  where do you ship from
  where's your nearest shop
  how long have you been in business
  do you have a franchise or dealer programme
  how is my personal information used
  how long do you keep my data
  do you store card details
  can I resell your products
  do you offer carbon neutral delivery
  what's your policy on price changes
  are duties included at checkout
  is there a cash on delivery fee
  do you have a bottle deposit scheme
  can you gift wrap it
  it's for a birthday, could it be wrapped
  the code WELCOME10 doesn't work
  my voucher won't apply at checkout
  checkout rejects my discount code
  can I return {items}
  are {items} returnable
  do you take back {items}
  in which situations am I allowed to request a refund
  I want to know in what cases money is given back
  my account has been blocked and I don't know why
  why is my login suspended
  do you sell gift vouchers
  do you sell to businesses
  what if it doesn't fit
  what if I don't like it
  can I return underwear
  can I return makeup
  can I return food
  can I return earrings or swimsuits
  it's a gift, can you wrap it up
  do you wrap presents
  can I return underwear?
  can I return sale items
  can I return opened cosmetics?
  can I exchange personalised goods
  can I send back earrings?
  can I return food?
  can I return electronics
  can I exchange clearance stock?
  can I get a refund on gift cards?
  can I collect in person
  can I come and pick it up at the weekend
  could I fetch it from your shop on friday
  is delivery free over {money}
  do I pay shipping on an order under {money}
  is there a fee for cancelling {plan}
  is there a penalty if I leave my subscription early
  which country's law applies to disputes
  how do you settle disputes with customers
  do disputes go to arbitration

product_question: |
  do you have the {item} in {variant}
  Is the {item} in stock?
  are the {items} available in {variant}
  do you sell {items}
  do you carry {food}
  have you got any {items}
  how much is the {item}
  price of {items}
  what does the {variant} {item} cost
  {item} price
  what colours does the {item} come in
  what sizes do you have for the {items}
  when will the {item} be back in stock
  will you restock the {variant} one
  let me know when it's available again
  when does the new collection come out
  what's new this season
  tell me about the {item}
  more details on the {items} please
  what is the {item} made of
  is it real leather
  is the shirt 100% cotton
  what fabric is this
  is the jacket waterproof
  can these boots handle snow and rain
  does the coat have a removable hood
  does it have pockets
  is it warm enough for winter
  are the rips in the jeans part of the design
  will the colour fade
  is that shade more navy or black
  will it shrink in the wash
  is the {item} machine washable
  how do I clean the {item}
  care instructions for the {items}
  is the mug dishwasher safe
  can it go in the microwave
  does the pan work on induction
  do the {items} run true to size
  does it run small
  what size should I get
  I'm 5'9 and 160 lbs, which size fits
  I'm usually a medium, what would you suggest
  what's the inseam length
  what are the dimensions of the {item}
  how heavy is the {item}
  how much weight can the chair hold
  will the sofa fit through a 30 inch door
  does the desk need assembly
  is it solid wood or veneer
  how firm is the mattress
  how long does the battery last
  is it compatible with iPhone
  does it work with Android and Windows
  does it have bluetooth
  does it come with a charger
  what's included in the box
  what voltage does it use
  how much storage does the {item} have
  how do I pair the earbuds
  how do I set up the {item}
  how do I use the {item}
  is the serum good for oily skin
  is this suitable for sensitive skin
  is it safe to use during pregnancy
  could this cream cause a rash
  is it fragrance free
  is the lipstick vegan
  which foundation shade suits olive skin
  what SPF is it
  what are the ingredients in the {food}
  does this contain nuts
  I have a peanut allergy, is the granola safe for me?
  my son is allergic to dairy, which snacks can he have
  is it gluten free
  what allergens are in the {food}
  is the {food} organic
  is the chicken halal
  how much sugar is in your {food}
  what's the shelf life of the {food} you sell
  are mangoes available today
  rate of onions per kg
  is this food ok for puppies
  which kibble is best for a senior cat
  how much should I feed a 20 kg dog
  is the toy safe for a two year old
  is the fabric fire retardant
  is it BPA free
  where is the {item} made
  which brand is the {item}
  how long will the {items} last
  is the {item} durable
  is the {item} any good
  what's the difference between the two {items}
  which is better, the {variant} or the {variant}
  compare the basic and pro models
  can you recommend a {item}
  I'm looking for a {item} under $50
  I need a gift for my dad
  suggest something for dry hair
  what's your best seller
  what's your cheapest {item}
  show me {items}
  show me something in {variant}
  anything similar to the {item} but cheaper
  what goes well with this {item}
  what do you sell
  what kinds of {items} do you have
  I want to buy a {item}
  I'd like to order some {food}
  I need new {items}
  looking for running shoes for flat feet
  do you have a bigger pack
  how many come in a pack
  is the {item} on sale
  is {item} available or not
  you have this in other colour?
  {items} for men
  do you sell spare parts for the {item}
  can I buy a replacement lid
  is the {item} suitable for outdoor use
  is this board good for beginners
  does the {item} break easily
  does the screen scratch easily
  is it adjustable
  how loud is the {item}
  what does the candle smell like
  how many of the {variant} are left
  what are the specs
  got any vegan options
  is there a kids version
  what material are the {items}
  how thick is it
  can the {item} be folded
  does this one come in {variant}
  do you have {food} without sugar
  how do I take the hood off the jacket
  does the lining come out
  is the strap detachable
  can the cover be removed for washing
  can I take the legs off the table
  do the sleeves zip off
  how do I adjust the straps
  how do I change the filter
  how do I replace the battery in it
  what colour is the trim, it's hard to see in the photo
  is the {item} grey or beige
  question about the colour of a {item}
  I have a question about the {item}'s material
  I'd like some details about one of your products
  I'm interested in the {item}
  I'm thinking of buying the {items}, are they comfortable
  are the {items} water resistant
  can I wear it in the rain
  is it breathable
  is the fabric stretchy
  is it see-through
  is it lined
  what's the thread count
  how tall is the lamp
  how long is the cable
  what's the capacity of the {item}
  how many watts is it
  what's the screen resolution
  does it support 5GHz wifi
  can it charge a laptop
  is it noise cancelling
  will this fit a 2019 MacBook
  does it need batteries
  is the {item} rechargeable
  does this have retinol
  is it non-comedogenic
  is it tested for allergies
  will it irritate sensitive skin
  does the shampoo have sulfates
  how often should I apply it
  is it ok for coloured hair
  is the kibble grain free
  what's the protein content of the dog food
  can kittens eat this
  what size harness for a beagle
  how many calories are in your granola bar
  is the bread eggless
  is the coffee whole bean or ground
  how spicy is the sauce
  do you have fresh coriander
  got {food}?
  any {items}?
  {food} available?
  what brands of {food} do you have
  how much for a dozen eggs
  what's the cost of the {items}
  do you stock {items} in {variant}
  is {variant} available
  is it sold out
  have you got it in {variant}
  are there other colours
  what's the biggest size
  do you make a {item}
  I want something waterproof for hiking
  what would you recommend for a small flat
  best {item} for travel
  which {item} should I choose
  cheapest {items} you have
  do you have {items} under 1000 rupees
  gift ideas for a new mum
  what's popular right now
  I'd like to buy {items}
  can I buy the {item} on its own
  is the {item} handmade
  what's the {item} like
  how does the {item} work
  what features does the {item} have
  is the {item} recyclable
  does the {item} come assembled
  will the {items} stretch over time
  can I tumble dry the {items}
  what age is the {item} for
  do you have a {item} {spec}
  is there a {item} {spec}
  I'm looking for {items} {spec}
  do you sell a {item}
  could my cat get ill from eating this
  can this make a dog sick
  any {items} in {variant}?
  is the {item} coming back in stock
  has the {item} got a warranty card
  where is your {food} from
  anything under {money}?
  what can I buy for {money}
  what have you got for less than {money}
  {items} around {money}?
  {item} below {money}
  I have {money} to spend on a present
  my budget is {money}, what do you suggest
  show me something for up to {money}
  any {items} for {money} or less
