# English as shoppers and shops use it. Model-written. Words are compared by their stems.
# Patterns match lower-case text in which a space separates every word and punctuation mark.

# Words that say nothing about a subject.
filler: >-
  a about actually again ah all already also although am an and any anybody anyone anything anyway are aren as at be
  because been being both btw but by can cannot cant cheers could couldn curious d dear did didn didnt do does doesn doesnt
  doing don dont each either else etc even ever exactly for from guys had has hasn have haven having he hello her here hey
  hi him his hmm how hows however i id if im in into is isn isnt it its itself ive just kindly let like ll lol may maybe me
  might mine must my myself no nor not of oh ok okay on onto or other our ours please pls plz quick r re really roughly said
  telling say shall she should so some somebody someone something sorry still such sure tell than thank thanks that thats the
  their them then there these they this those though thx to too u um upon ur us ve very via was wasn we well were what
  whats when where whether which while who whom whose why will with won wonder wondering wont would y ya yall yeah yes
  yet you your yours yourself

# Words that a question may hold without the answer having to.
light: >-
  able accept after allow already another apply around ask available away back before bring buy case certain choose come
  company customer deal detail different do else enough every expect explain far few find first friend get give go going
  gonna good got happen help home idea include info information instead item keep kind know last later least leave less
  little long look lot make many mean more most much need new next normal normally now offer often
  old once one only option order out over own people per person place policy possible process provide put question quickly
  ready receive require right rule same see send service set shop show site soon sort start store stuff support supposed take
  thing think time today try turn two type typical typically under until up use usual usually wait wanna want way website week
  without work yesterday ago minimum maximum limit valid threshold prepaid extra value wide big handle amount open nobody everything everyone someone till afterwards actual specific total overall general basically
  inch cm sister brother mum mom dad wife husband daughter son partner bought took came went sent made gave

# Words and phrases that may stand for one another. A phrase is a pattern, and counts as its group's name.
kin:
  ship: shipping, shipment, deliver, delivery, postage, dispatch, despatch, freight, arrive, arrival,
    transit, send out, sent out, get here, (?:turn|show)s? up, get to (?:me|you)
  origin: (?:ship|ships|shipped|shipping|sent|dispatched|come|comes|coming) from, warehouse
  return: change (?:my|your|of) mind, returnable, (?:send|sending|sent|ship|shipping|mail|post|posting|take|taking|bring|give) (?:\w+ ){0,3}back,
    go(?:es)? back(?! (?:on|onto|to|into|in) (?:my|your)), withdraw, withdrawal, cooling (?:- )?off
  refund: refundable, reimburse, reimbursement, repay, (?:money|cash) (?:\w+ )?back, paid back
  exchange: too (?:small|big|large|tight|loose), (?:different|another|bigger|smaller|larger) (?:size|colou?r), swap, replace, replacement
  cancel: cancellation, terminate, termination, unsubscribe, call off, back out
  change: modify, amend, edit, update, alter, revise, switch, reschedule, rearrange, postpone
  price: cost, fee, charge, chargeable, pricing, rate, free, surcharge, expensive, complimentary, expense
  pay: payment, paid, payable, billing
  buy: purchase, bought, order
  damage: leak, broken, broke, break, cracked, smashed, shattered, torn, ripped, dented, scratched, defect, defective,
    faulty, fault, malfunction, (?:stops?|stopped|not|t) work(?:s|ing)?
  wrong: incorrect, mistake, error, inaccurate, mistaken
  lost: missing, lose, loss, (?:never|not|t) (?:arrives?|arrived|came|received?|delivered|(?:turned|showed) up)
  late: delay, overdue, slow
  stolen: theft, steal, steals
  warranty: guarantee, warrant
  discount: cheaper, money off, coupon, promo, promotion, promotional, voucher, \d+ % off
  sale: clearance, markdown, marked down
  contact: reach (?:you|us|out|your|support|someone), (?:get )?in touch, get hold of, speak, talk, customer (?:service|support|care), helpline
  phone: call, telephone, ring, mobile
  email: e - mail
  track: tracking, trace, where (?:is |' s )?my (?:order|package|parcel)
  parcel: package, box, packaging
  tax: vat, gst, taxes
  express: expedited, rush, priority, overnight, faster, fastest, urgent, (?:next|one) (?:- )?day
  standard: regular, economy
  collect: collection, pickup, pick(?:ed|ing|s)? (?:- |it |them )?up
  receipt: invoice, proof of purchase
  subscription: subscribe, membership, member, plan
  pause: skip, suspend, freeze
  login: (?:log|sign|logged|signed) (?:- )?in, account
  register: registration, sign (?:- )?up, join, enrol, enroll
  delete: deactivate, erase, remove, wipe
  privacy: data, personal (?:information|info|details)
  safe: secure, security, safety, encrypted
  complaint: complain, grievance, dispute
  liable: liability, responsible, responsibility
  law: legal
  court: jurisdiction, sue, lawsuit, arbitration, proceedings
  minor: age, aged, underage, how old, old enough, under 1[368], teenager, (?:im|m|am) 1[0-7](?= [.,]| and| years)
  child: children, kid, kids, toddler, baby, youth, junior, boy, girl, infant
  worn: wear, wore, used, tried (?:it |them )?on
  opened: sealed
  custom: customised, customized, personalised, personalized, bespoke, engraved, monogrammed,
    made (?:- )?to (?:- )?(?:order|measure)
  genuine: authentic, authenticity, fake, counterfeit, legit
  restockingfee: re ?-? ?stocking (?:fees?|charges?)
  stock: restock, sold out, unavailable, availability, backorder
  wash: clean, launder, laundry
  cod: (?:cash|pay) on delivery
  instalment: installment, emi, financing, pay later, pay over time, payment plans?, free credit
  wholesale: bulk, trade (?:prices?|accounts?)
  photo: photograph, picture, image, pic
  terms: conditions
  business: commercial
  courier: carrier, dhl, fedex, usps, dpd, evri, royal mail
  absent: (?:not|t|nobody|no one) (?:' |is |s |at |be ){0,3}(?:home|in(?= to| when|$))|(?:no one|nobody) is (?:available|present)
  refer: referral
  reward: loyalty, earn (?:\w+ ){0,2}points?
  smell: odour, odor, scent
  material: fabric, made (?:of|from)
  size: sizing, fit
  instore: showroom, in (?:- )?(?:store|person), (?:physical|retail|offline|local) (?:stores?|shops?|locations?),
    (?:to|at|in|from|have|got|there) (?:a|any|one of your) (?:stores?|shops?)(?! credit)
  minimum: min, threshold
  measure: measurement, dimension
  sign: signature
  insure: insurance
  giftcard: gift (?:cards?|certificates?|vouchers?), giftcards
  giftwrap: gift (?:- )?(?:wrap|wraps|wrapping|wrapped|packaging)
  storecredit: (?:store|shop|account) credit, credit note
  pricematch: price (?:- )?(?:match|matching|adjustments?), match (?:\w+ ){0,3}prices?
  pobox: po box(?:es)?, p \. o \. box(?:es)?
  slot: time ?slots?
  sameday: same (?:- )?day
  separate: split (?:shipments?|deliver(?:y|ies)), (?:multiple|several|two) (?:parcels|packages|shipments|boxes)
  amex: american express
  refurbished: refurb, reconditioned, second (?:- )?hand, pre (?:- )?owned
  job: career, hiring, vacancy
  resell: resale, reseller
  expire: expiry, expiration, valid, validity, run out
  weekend: saturday, sunday
  holiday: christmas, festive
  notify: notice, inform, notification, warn
  limit: cap, maximum, max, up to
  assemble: assembly, put (?:\w+ ){0,2}together
  install: installation
  repair: fix, mend
  colour: color
  jewellery: jewelry
  shoe: footwear, sneaker, trainer, boot, sandal
  clothes: clothing, apparel, garment
  chest: bust
  sleeve: arm
  small: s, sm
  medium: m, md, med
  large: l, lg
  xl: (?:extra|x) (?:- )?large
  xs: (?:extra|x) (?:- )?small
  xxl: 2xl
  xxxl: 3xl
  america: usa, united states of america, united states, u \. s \.?, the us, the states,
    (?:(?<=to )|(?<=:\s))us(?= [?;]|$), us(?= (?:states|orders|customers|address(?:es)?)\b)
  britain: uk, united kingdom, u \. k \.?, great britain
  europe: eu, european union, european, eea
  abroad: international, internationally, overseas, worldwide, globally, (?:in|around|across) the world,
    other countries, rest of (?:the )?world, (?:any|every)where else

# Words to pass over where they would mislead: "within 30 days of delivery" says nothing about shipping.
misleading:
  - (?:(?<=days )|(?<=day )|(?<=hours )|(?<=weeks )|(?<=months )|(?<=date ))(?:of|from|after) (?:delivery|receipt|arrival)
  - (?<=days )(?:of|from|after) (?:receiving|we receive) (?:your|the) (?:return|parcel|package)
  - (?:(?<=cruelty )|(?<=gluten )|(?<=plastic )|(?<=toll )|(?<=hassle )|(?<=error )|(?<=feel ))(?:- )?free
  - (?:business|working)(?= days?)
  - in order(?= to)
  - (?<=cash on )delivery

# Countries come from the locale data. What is said of a region holds for the places in it.
regions:
  america: alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida, hawaii, idaho, illinois,
    indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi, missouri,
    montana, nebraska, nevada, new hampshire, new york, carolina, dakota, ohio, oklahoma, oregon, pennsylvania, rhode island,
    tennessee, texas, utah, vermont, virginia, washington, wisconsin, wyoming
  canada: ontario, quebec, alberta, british columbia
  britain: england, scotland, wales, northern ireland
  europe: austria, belgium, bulgaria, croatia, cyprus, czechia, denmark, estonia, finland, france, germany, greece, holland,
    hungary, ireland, italy, latvia, lithuania, luxembourg, malta, netherlands, poland, portugal, romania, slovakia,
    slovenia, spain, sweden
  abroad: country, asia, africa, dubai, uae, korea

# Kinds of fact: how a question asks for one, how a sentence states one, and the group that counts as nearly that.
# An optional one favours the sentences that state it, but an answer may do without.
facts:
  duration:  # or a length, since "how long" asks for either
    asked: |-
      how (?:long|soon|fast|quickly|quick|many (?:\w+ )?(?:days|weeks|months|hours|years|minutes)|much (?:time|notice))|
      time ?frame|time limit|deadline|(?<=return )(?:window|period)|(?:(?<=delivery )|(?<=shipping )|(?<=processing )|(?<=handling ))times?(?! slot)|turnaround|eta
    stated: |-
      (?:\d+|an?|one|two|three|four|five|six|seven|ten|twelve|fourteen|thirty|same|next|few) (?:\) )?(?:- )?
      (?:business |working |calendar )?(?:days?|weeks?|months?|years?|hours?|hrs?|minutes?|mins?|nights?)|
      \d+(?:hrs?|days?|h)|lifetime|immediately|instantly|\d+ ?(?:cm|mm|inch|inches|”|")|\d+ in(?= ;|$)
  when:
    asked: when(?= (?:will|do|does|can|should|would|is|are|am))
    near: "#duration"
    optional: true
  frequency:
    asked: how (?:often|frequently)
    stated: daily|weekly|monthly|yearly|annual(?:ly)?|(?:every|each)(?= (?:\S+ ){0,5}(?:days?|weeks?|months?|years?)\b)
    near: "#duration"
  window:
    asked: |-
      (?:(?<=return )|(?<=returns )|(?<=refund ))policy|too late(?= to return)|
      (?:(?<=long )|(?<=days ))(?:do|have|can)(?= i (?:(?!money)\w+ ){0,6}(?:return|back|mind)\b)
    stated: |-
      (?:within|up to)(?<!refunded within)(?= \w+ (?:calendar )?days (?:\S+ ){0,3}(?:deliver|purchas|receipt|order|day on which you))|
      have(?= \w+ (?:\w+ )?days (?:\S+ ){0,12}return)|(?<=- day )(?:return|money)|
      (?:return|returned)(?= (?:\S+ ){0,10}within \w+ (?:calendar )?days)
    optional: true
  dispatch:  # when an order leaves, which is not when it arrives
    asked: |-
      d[ie]spatch(?:ed)?|process(?:ing)?(?= (?:\w+ )?orders?)|(?:(?<=order )|(?<=orders )|(?<=be ))processed(?<!refund be processed)|
      (?:processing|handling)(?= times?)|(?:send|sent|ship|ships|shipped|go|goes) (?:\w+ ){0,2}out(?! of)
    stated: |-
      d[ie]spatch\w*|(?:processing|handling)(?= times?)|process(?= (?:\w+ ){0,2}orders?)|
      (?:orders?|items?|parcels?|packages?)(?= (?:(?:are|is|will|be|\w+ly|\w+ed|and) ){0,4}
      (?:processed|ships?|shipped|sent|leaves?|packed) (?!(?:to|into|back|from|by|with)\b))|
      (?:(?<=we )|(?<=we will ))(?:send|ship|post|pack)(?= (?:out|within|the|your|orders|all|on|every|in)\b)|
      ships?(?= (?:out|within|in|the|same|next)\b)|(?:go|goes|sent|shipped|posted)(?= (?:out|within|the same|the next)\b)
  address:
    asked: |-
      (?<=your )(?:(?:postal|mailing|office|business|company|street|registered) )?address|
      where (?:are (?:you|u)(?: guys)? (?:based|located)|is your (?:head )?office)
    stated: |-
      \d+(?= (?:\w+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|square|boulevard|blvd|drive|way)\b)|
      (?:registered|head) office|principal place of business|headquarter\w+|(?<=are )(?:based|located)(?= (?:in|at))
  duty:  # what customs charge, which is not how long they take
    asked: (?:customs|import) (?:fees?|charges?|costs?|tax|taxes|duty|duties)|(?:(?<=pay )|(?<=owe ))customs(?= \?|$| on| in)|duties|tariffs?
    stated: |-
      (?:customs|import)(?= (?:(?:and|or|clearance|import|,) )?(?:fees?|charges?|costs?|tax|taxes|vat|duty)\b)|
      (?<!rights and )(?<!its )(?<!our )(?<!their )duties|duty(?= (?:is|may|will|paid|and tax\w*)\b)|tariffs?
  venue:
    asked: |-
      (?:which|what) (?:courts?|jurisdiction)(?: (?:\w+ ){0,4}disputes?)?|
      where (?:\w+ ){0,3}(?:sue|disputes? (?:\w+ )?(?:heard|settled|resolved))
    stated: (?:(?<=exclusive )|(?<=place of ))jurisdiction|jurisdiction(?= of| shall)|courts(?= (?:of|in|at|located)\b)|venue|arbitration
    near: court
  way_to_pay:
    asked: how (?:can|do) i pay|payment (?:methods?|options?|types?|modes?)|(?:ways|forms|methods) (?:to pay|of payment)
    stated: visa|mastercard|paypal|upi|(?:apple|google|shop) pay|(?:credit|debit) cards|net banking
    near: pay
  amount:
    asked: how much(?! (?:\w+ ){0,3}(?:weigh|weight|hold))|how expensive
    stated: '[$€£₹¥] ?\d+|(?:rs|inr|usd|eur|gbp|aud|cad) (?:\. )?\d+|\d+ (?:[€%]|dollars|euros|pounds|rupees|usd|eur|gbp)|free'
    near: price
  payer:
    asked: who (?:\w+ ){0,2}(?:pays?|covers?)|(?:do|will) (?:i|you) (?:have to |need to )?(?:pay for|cover the)
    stated: |-
      bears?|borne|(?:own|your|our) (?:cost|expense)|(?:you|we|customers?|buyers?) (?:will |must |ll )?(?:pay|cover)|paid by|
      responsible(?= for (?:\w+ ){0,3}(?:costs?|paying|shipping|postage|fees|charges|duties)\b)|
      s responsibility|pre (?:- )?paid|prepaid
    near: price
  place:
    asked: (?:which|what) countries|where(?= (?:\w+ ){1,3}(?:ship|deliver)(?! from))
  destinations:
    stated: (?:ship|deliver|post)(?:s|ped|ping|ed|y)?(?= (?:\w+ )?(?:to (?!you|us|an? )|only|within (?!\d)|across))|worldwide
  maker:
    asked: wheres?(?= (?:\S+ ){1,5}(?:made|manufactured|produced|grown|sourced)\b)
    stated: (?:made|manufactured|produced|grown|sourced|sewn|woven|\w*crafted)(?= (?:\w+ )?(?:in|at|from)\b| \?)
  clock:
    asked: what time|cutoff(?:\stimes?)?|cut (?:- )?off(?:\stimes?|(?= for))
    stated: '\d+ ?(?:am|pm|a \. m|p \. m)|\d+ : \d\d\w*|noon|midnight'
  hours:
    asked: (?:(?<=opening )|(?<=business )|(?<=support )|(?<=service )|(?<=your )|(?<=store )|(?<=what ))hours|(?<=are you )open
    stated: '(?:(?<=am )|(?<=:\s\d\d ))(?:to|-|–|and|until)(?= \d+ ?(?:pm|:)| midnight)|24 / 7'
  phone:
    asked: (?:(?<=phone )|(?<=contact )|(?<=care )|(?<=service ))number|number(?= (?:can i|to|do i) (?:call|ring))
    stated: '(?:\d{2,5} (?:[-)] )?){2}\d{3,5}'
    near: phone
  email:
    asked: (?:what|which|your)(?= email)
    stated: '\w+ @ \w+'
    near: email

# What a shop's policies mean by "item", so that a question may name one that they do not.
goods: >-
  product goods merchandise furniture article device shirt tee tshirt top blouse sweater jumper hoodie sweatshirt cardigan jacket coat
  dress skirt jeans pants trousers shorts leggings suit sock hat scarf glove belt shoe sneaker trainer boot sandal slipper
  bag backpack wallet purse necklace bracelet sunglasses mug cup plate bowl glass vase lamp candle rug blanket pillow cushion
  towel sheet duvet sofa couch chair table desk shelf wardrobe bed mirror toy book kettle blender headphones speaker laptop
  tablet tv camera bike tent bottle collar leash pair piece

# A size chart's row answers a question that names one of these only if the row or its headings name it too.
variants: child petite maternity xxs xs small medium large xl xxl xxxl 4xl 5xl 6xl

# A follow-up that names one of a set replaces the one that the earlier question named.
alternatives:
  - [ship, return, refund, exchange, cancel, warranty]
  - [express, standard]
  - [xs, small, medium, large, xl, xxl, xxxl]
