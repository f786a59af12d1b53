# Model-written. A key is an intent, then its detail and stance if it has them; slots are filled from ../slots.yaml.

duplicate_charge: |
  I was charged twice
  double charged
  duplicate charge
  You charged me twice for order {n}
  you billed me two times this month
  there are two identical charges on my card
  I see the same payment twice on my statement
  why was I charged twice?
  my card got hit twice for one order
  two payments went out for the same thing
  I paid twice by accident
  the payment was taken twice
  you've taken the money twice
  please refund the duplicate payment
  refund the second charge
  reverse the extra charge, I only ordered once
  I only bought one {item} but paid for it twice
  I got billed twice for my subscription
  my membership fee came out two times in March
  two charges of $29 on the same day
  $45 was debited twice
  amount deducted twice
  money got debited two times from my account
  double payment done, kindly refund one
  UPI payment happened twice for single order
  paise do baar kat gaye
  you take money 2 times
  I was charged three times
  charged multiple times for a single purchase
  the same transaction appears more than once
  there's a repeated charge on my account
  I think I've been double billed
  looks like you double dipped on my card
  checkout froze, I clicked again and now there are two charges
  I have two receipts and two debits but one order
  one order, two charges
  my bank shows a duplicated transaction from you
  you charged me again for an invoice I already paid
  I already paid and you've charged me a second time
  how do I get one of the two charges removed
  can you check if I was charged twice
  did my payment go through twice?
  why is this purchase on my statement 2x
  a transaction is listed several times
  what can I do about being billed double
  the charge has been duplicated
  I want my money back for the double charge
  same amount taken on the 3rd and again on the 3rd
  I keep getting charged for the same order
  you charged me twice, damn it
  PayPal shows two payments to you for {n}
  there's a second charge that shouldn't be there
  I'd like to dispute a duplicate charge
  my statement has a copy of the same charge
  I just checked my card and order {n} appears twice. Please refund one.
  you've billed me again for the same thing
  why am I seeing this charge again
  the same charge is repeated
  I have several identical charges
  there are 2 transactions for one purchase
  took my money twice
  one payment too many was taken
  charged 2x
  my subscription was charged twice this month, I want one back
  I got two bills for the same month
  billed in duplicate
  an extra identical payment left my account
  I was charged for two but only ordered one
  I got double charged
  double billing
  {plan} came out of my account twice
  {plan} hit my card two times
  you took the money for {plan} twice this month
  two payments for {plan} on my statement
  my bank shows {plan} twice
  I got dinged twice for {plan}
  two {money} charges, why?
  two lots of {money} have left my account
  there's a pair of {money} payments to you on my card
  {money} x2 on my statement, care to explain?
  my bank app lists {money} from you twice
  why am I seeing {money} and then {money} again

duplicate_charge negated: |
  I wasn't charged twice after all
  don't refund the second charge, it was a separate order
  it's not a duplicate charge
  never mind the double charge, one dropped off

duplicate_charge hypothetical: |
  what if I get charged twice
  if I press pay again would I be billed twice?
  will I be double charged if I retry

duplicate_charge past: |
  I was charged twice last year but you fixed it
  you already refunded the duplicate charge
  the double payment was sorted out

payment_problem failed: |
  my payment failed
  payment declined
  my card was declined
  Why was my card declined?
  my card keeps getting rejected at checkout
  the payment won't go through
  I can't pay
  I can't complete the payment
  it says transaction unsuccessful
  I get an error when I try to pay
  your site won't accept my credit card
  my card isn't working
  tried two cards and both were refused
  there's money in my account but the payment is denied
  I got an email saying my payment didn't go through
  my subscription payment failed
  the renewal charge bounced
  why did my last payment fail
  can you retry my payment
  PayPal isn't working at checkout
  Apple Pay keeps failing
  UPI transaction failed
  payment failed but money was deducted
  amount debited but order not placed
  I was charged but got no order
  payment is stuck on pending
  net banking payment not going
  the card no work for pay
  3D secure verification keeps failing
  it says insufficient funds but that's not right
  checkout says my card is invalid
  I have a problem with my payment
  payment issue
  I need to report a payment error
  trouble paying for my order
  help, I can't get my payment to work
  billing problem
  my debit card purchase was not approved
  I tried to buy a {item} and my card got turned down
  why won't you take my card
  how come my purchase was refused
  did my payment go through?
  my invoice says past due, what happened
  something's wrong with my card payment
  I couldn't use my card today and don't know why
  payment not accepted, what should I do
  who do I tell about an issue with paying
  the bank blocked my payment to you
  my payment keeps being cancelled
  I'm trying to buy something but my card keeps being rejected
  I want to place an order and the card is declined every time
  I keep getting a declined message
  is something wrong with my card, it was refused
  my card won't work in your shop
  I wasn't able to pay with my card
  card not working
  payment unsuccessful
  my card bounced
  the charge didn't go through
  why didn't my payment work
  I can't check out, the payment errors
  my new card gets denied
  I want to tell you about trouble with online payment
  can't make a payment
  my payment was reverted

payment_problem dispute: |
  I want to dispute a charge
  dispute this payment
  how do I dispute a transaction on my account
  I'd like to contest the charge from last week
  I opened a dispute with my bank, what's the status
  there's an open dispute on my payment
  what's happening with my disputed charge
  I was overcharged
  you charged me the wrong amount
  I was charged more than the price shown
  the total on my card doesn't match my receipt
  I was billed $60 but the order was $45
  my bill is higher than it should be
  I disagree with this charge
  this invoice amount is incorrect
  extra amount has been deducted
  you charged me for shipping when it should have been free
  my discount wasn't applied and I paid full price
  I got charged after I cancelled
  I cancelled my subscription and you still billed me
  why am I still being charged
  I shouldn't have been charged for this
  I was charged a fee I never agreed to
  I want to withdraw the dispute I raised
  you overcharged me by $10
  I was charged too much for {n}
  I paid more than I should have
  the amount you took is wrong
  I am disputing the charge for order {n}
  you charged tax twice the rate it should be
  this charge shouldn't be on my statement
  I cancelled my plan but you charged me again
  I ended my membership and another payment was taken
  I paused my subscription and still got billed

payment_problem unrecognised: |
  I don't recognise this charge
  what is this charge on my card
  there's a charge from you I don't recognize
  unknown charge on my statement
  I didn't make this purchase
  I never ordered anything but you charged me
  why did you take $39 from my account
  what was the £12.99 for?
  someone used my card on your site
  unauthorised transaction
  I think there's a fraudulent charge from your store
  I didn't authorize this payment
  why was I charged
  money was taken and I don't know why
  mystery payment to your company
  your name is on my bank statement and I've never shopped with you
  an amount got debited without my permission
  can you explain this charge
  strange debit from your shop yesterday
  I see a random charge from you guys
  who charged my card
  there are odd charges from you on my account
  what's this $25 payment to you
  I have no idea what this charge is for
  I've been billed for something I didn't buy
  that transaction wasn't me

subscription cancel: |
  cancel my subscription
  I want to cancel my subscription
  Can I cancel my membership?
  how do I cancel my plan
  end my subscription
  stop my subscription
  unsubscribe me from the monthly box
  please terminate my membership
  I don't want the subscription any more
  I no longer want to be a member
  stop sending me boxes every month
  stop the recurring deliveries
  stop charging me every month
  turn off auto renew
  don't renew my subscription
  I don't want it to renew
  do not bill me again, I'm done with the plan
  cancel auto-ship
  cancel my {food} subscription
  cancel the monthly {item} plan
  cancel my recurring order
  take me off the subscription
  I want out of the club
  I'd like to quit the membership at the end of this period
  close my subscription for good
  discontinue my daily milk subscription
  kindly deactivate my membership
  stop the autopay
  I didn't mean to subscribe, please remove it
  I was signed up to a subscription by accident and want it gone
  I never wanted this membership, take it off my account
  cancel my free trial before it charges
  it's too expensive, I'm ending my plan
  my dog passed away so we won't need the deliveries any more
  I can't find where to cancel my subscription
  cancel sub
  cancel all future deliveries
  I want to opt out of subscribe and save
  subscription band karo
  I'd like my subscription cancelled
  cancel premium
  I'm being billed for a subscription I never meant to start, please end it
  a subscription appeared on my account and I don't want it
  I got enrolled in a plan by mistake
  I didn't sign up for this membership
  I've been a member for a year but don't use it. Please cancel.
  unsubscribe me from the plan
  no more monthly deliveries please
  I don't want any more boxes
  stop billing me
  end my plan
  leave the membership programme
  cancel my coffee club
  I want to stop the repeat order
  make this month my last
  please don't renew me next year
  I have more {items} than I can use, take me off the club
  take me out of the {item} club
  end my {item} of the month
  stop my {items} subscription
  I signed up for the plan last month, please cancel it
  I joined in March and now I want to cancel
  I subscribed a while ago. Cancel it please.
  take me off the {item} plan
  please take me off your {food} club
  remove me from the monthly club
  cancel {plan}
  I can live without {plan}
  I have no use for {plan} any more
  I get this through work now so I don't need {plan}
  {plan} isn't worth it for me, end it
  drop {plan} but leave my other plan alone
  I'm done with {plan}
  get rid of {plan}
  I'd like to give up {plan}
  stop sending the {items} every month
  no more monthly {food} please
  I'm insured elsewhere now so {plan} can go
  I could manage without {plan} from now on
  I no longer have any need of {plan}
  my bank gives me the same thing, so no more {plan}
  end {plan}, keep the other one running
  lose {plan} but keep {plan}

subscription pause: |
  pause my subscription
  Can I pause my plan for a month?
  put my membership on hold
  I'd like to take a break from the deliveries
  suspend my subscription for now
  freeze my membership until March
  skip next month
  skip my next box
  can I skip a delivery
  I'm going on holiday, hold my boxes
  I have too much {food}, pause the deliveries for a while
  stop my subscription temporarily
  hold the auto-ship for a few weeks
  how do I pause
  pause it
  pause
  snooze my plan
  out of station for 2 weeks, please hold the daily milk
  I need a couple of months off the subscription
  halt the recurring orders till I say
  temporarily deactivate my membership
  I'd like my {food} plan paused
  don't send a box this month, I'll carry on after
  don't cancel it, just pause my subscription
  can you hold my subscription for two months
  we're away in July, no deliveries then please
  give my plan a rest for a bit
  I want to skip this month's delivery
  put it on pause
  pause the {food} deliveries
  hold my daily {food} for a week
  I've got too many {items}, pause them for now
  pause my {food}
  pause {plan}
  hold my {food} deliveries while I'm away
  give the monthly {items} a rest for a while
  freeze {plan} until spring

subscription resume: |
  resume my subscription
  unpause my plan
  restart my deliveries
  I'd like to start my subscription again
  reactivate my membership
  take my subscription off hold
  I'm back from holiday, please start the boxes again
  turn my subscription back on
  can you continue my paused plan
  resume
  resume it
  I paused last month and want to pick it up again
  unfreeze my membership
  kindly restart the daily delivery from tomorrow
  ready for my {food} deliveries again
  how do I resume my auto-ship
  switch auto renew back on
  undo the cancellation of my subscription
  I want my subscription back
  end the pause
  get my monthly box going again
  unpause
  unpause it please
  start my plan back up
  I want to continue my subscription now
  we're home again, restart the {food}
  my subscription is paused, can you activate it
  please begin sending my boxes again
  we've returned from our trip, begin the daily {food} again
  start my {food} deliveries again
  get the {items} coming again
  unpause my {food}
  unpause the {items}
  resume my {food}
  restart {plan}
  switch {plan} back on
  I'm home again, please start the {food} back up
  we're back in town so the {items} can start coming again
  go back to sending my {items} each month
  begin delivering the {food} again
  holiday is over, carry on with my {items}
  I'm ready to get my {items} again
  please start sending my {food} again

subscription status: |
  when is my next charge
  When does my subscription renew?
  what's my next billing date
  am I subscribed
  do I have an active subscription?
  is my membership still active
  subscription status
  what plan am I on
  how much is my subscription
  how much will I be charged next month
  when is my next box due
  when will you bill me next
  when does my membership expire
  is my subscription paused
  did my subscription get cancelled
  show my subscriptions
  check my membership
  when is my yearly fee due
  what day does the subscription payment come out
  when does my trial end
  validity of my plan?
  I'm not sure if I'm still signed up
  is auto renew on for me
  how much do I owe on my subscription
  what am I paying each month
  tell me about my current plan
  can you see whether my subscription is running
  how long is left on my membership
  when's the annual membership fee taken
  what date is my annual payment
  when do I next pay
  when is the subscription fee due
  next payment date?
  what's the due date for my membership bill
  when is my renewal
  is my plan active
  do I still have a subscription with you
  I want to know the state of my subscription
  have I paid for this month's subscription
  when does my next subscription order ship
  I subscribed last week
  I have a subscription with you
  when does {plan} renew
  when will {plan} be charged next
  what date is {plan} due for renewal
  is {plan} still active
  when is my {plan} expiring
  next billing date for {plan}
  till when is {plan} valid
  when is the renewal happening

subscription change: |
  change my subscription
  upgrade my plan
  downgrade to the basic plan
  switch me to annual billing
  can I get deliveries every two months instead
  change the frequency of my boxes
  change my billing date
  move my next delivery of the subscription to the 15th
  I want a different flavour in my subscription
  add another bag to my monthly order
  update the card on my subscription
  change the payment method for my membership
  swap the product in my auto-ship
  I'd like the bigger box from next month
  reduce my subscription to one packet a day
  manage my subscription
  I want to move up to the premium tier
  can I transfer my membership to my partner
  I need to pay my subscription bill
  I'd like to renew my membership now
  extend my subscription by a year
  modify my recurring order
  send my box every 6 weeks instead
  switch my plan to monthly
  change my subscription to decaf
  I want fewer deliveries
  put my subscription on a different card
  refund my last membership payment
  I want last month's subscription fee back
  can I get a refund for the latest renewal
  refund what I paid for {plan} this month

subscription cancel negated: |
  don't cancel my subscription
  I don't want to cancel my membership
  I'm not ending my plan
  keep my subscription going
  please do not stop my deliveries
  I never asked to unsubscribe from the box

subscription pause negated: |
  don't pause my subscription
  no need to put my plan on hold
  I don't want to skip this month

subscription resume negated: |
  don't resume my subscription yet
  I'm not ready to restart the deliveries

subscription cancel hypothetical: |
  what if I cancel my subscription
  if I cancel my membership do I keep the benefits until the end of the month?
  would I lose my price if I ended my plan
  I'm thinking of cancelling my subscription
  I might stop the boxes

subscription pause hypothetical: |
  what happens if I pause my plan
  if I paused would I still be charged
  I may pause it over the summer

subscription resume hypothetical: |
  if I resumed today when would I be billed
  what if I restart my subscription next month

subscription cancel past: |
  I cancelled my subscription last month
  I already ended my membership
  my plan was cancelled in January

subscription pause past: |
  I paused my subscription last week
  I've already put the plan on hold

subscription resume past: |
  I resumed my subscription yesterday
  I restarted the deliveries already
