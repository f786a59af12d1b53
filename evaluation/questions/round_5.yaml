# Model-written.
bracken:
  answered:
    "how much is p&p": ["£6.95", "£1.95"]
    "What do I have to spend to get free delivery?": ["£75 or more"]
    "do you do next day": ["Next working day", "order by 11am", "£11.50"]
    "Can you deliver on a Saturday?": ["do not deliver on Saturdays"]
    "do u post to belfast": ["unable to send anything"]
    "Which courier do you use?": ["by DPD", "by Royal Mail"]
    "when do tulip bulbs get sent out": ["from mid-September"]
    "can i pick my order up myself": ["Click and collect is free"]
    "How long have I got to send a plant back?": ["within 14 days"]
    "are returns free": ["at your own expense"]
    "how long do refunds take to come thru": ["within seven working days"]
    "do you take amex": ["cannot take American Express"]
    "Can I pay with PayPal?": ["PayPal and Apple Pay"]
    "do your vouchers run out": ["valid for 18 months"]
    "any discount for new customers?": ["10% off their first order"]
    "opening times?": ["10am to 4pm"]
    "whats your phone number": ["01632 960418"]
    "Is there peat in your compost?": ["peat-free compost"]
    "do i have to register to buy somthing": ["check out as a guest"]
    "Is VAT added on top?": ["include VAT"]
    "can i use 2 codes at once": ["Only one promotional code"]
    "will I be able to track it": ["tracking link by text"]
    "Do you guarentee your roses?": ["guaranteed for two years"]
    "is the packaging eco friendly": ["composted at home"]
    "How do I make a complaint?": ["to the Nursery Manager"]
    "Hello, is it extra to have things sent to the Isle of Wight? Many thanks, Pauline": ["£9 surcharge"]
    "Hiya, can I bring my dog when I come to look round? x": ["welcome on a lead"]
    "Good morning. Do you still accept cheques? Regards, Mr D. Hargreaves": ["Cheques are welcome"]
    "hi there, whats the postage if im only getting a few packets of seeds? ta": ["£1.95"]
    "Hi, it's Farida here. Can I pay in instalments at all?": ["three interest-free instalments"]
    "Evening! Could you put a birthday message in with a plant? Thank you": ["handwritten card"]
    "Dear Bracken, how might I get hold of a paper catalogue? Yours, Enid Sallow": ["requested from the office"]
    "Hey, do you do trade prices for landscapers? Cheers, Gaz": ["20% off list prices"]
    "Hello :) is there a way to get notified when a plant is back in stock? thanks!": ["Tell me when it's ready"]
    "Afternoon, roughly how long does normal delivery take please?": ["4 to 6 working days"]
    "hi, am i allowed to cancel after ordering if i change my mind? thanks, Owen": ["until it enters packing"]
    "Sorry to bother you, but are your plants grown in the UK? Thanks ever so much": ["grown here in Shropshire"]
    "I'm a nurse and work long shifts, so there's hardly ever anybody at the house in the daytime and the neighbours are no better. We do have a covered porch round the side. Does someone have to be in when the plants come?": ["no need to wait in"]
    "We've just got a kitten who chews absolutely everything, and my sister gave me a fright the other day telling me about lilies. I'd still like to do some pots for the patio this year. How can I tell which of your plants could make her ill?": ["red paw symbol"]
    "We finally had the old garage knocked down last month and now have a lovely sunny corner that I can't stop planning for. My husband wants veg, I want flowers, and so far I'm winning. Anyway, is there a minimum I have to spend with you?": ["no minimum order"]
    "I'd like to order some perennials while you still have the ones I want, but we're off to Portugal for three weeks on Friday and I don't want them dying in a box on the step. Is it possible to have them come once we're home?": ["up to eight weeks ahead"]
    "I'm thinking about one of your big silver birches for the back garden. I'm 78 and live on my own, and there's a longish path with a couple of steps. Would the delivery man bring the pallet round the back for me, or does it get left out the front?": ["kerbside only"]
    "My colleagues clubbed together when I retired in the summer and gave me sixty pounds' worth of those National Garden vouchers, which have been sat in a drawer ever since. I live nowhere near you unfortunately. Can I put them towards an online order?": ["not on the website"]
    "Last year I bought from another company, who shall remain nameless, and half of it turned up snapped with soil all over the box. They didn't want to know. Before I risk mail order again, what happens with you if a plant arrives in a state?": ["photograph within 72 hours", "replace or refund it"]
    "My daughter and I have taken on an allotment after four years on the waiting list, and it's mostly brambles at the moment. We're hoping to put a hedge along one side eventually. What time of year do you send out the bare root stuff?": ["between November and March"]
    "I keep two hives at the bottom of the garden and I read an article saying that lots of so-called wildlife friendly plants have actually been sprayed with nasty insecticides. It's rather put me off garden centres. Are yours treated with anything that would hurt my bees?": ["never use neonicotinoids"]
    "Total beginner here. We've moved into a new build with a north facing garden, just turf and a fence, and I've been staring at your website for an hour without a clue what would grow. Is there anyone there who could help me pick some things?": ["advice@bracken.example", "make suggestions free of charge"]
    "I'm planning a white border for my son's wedding next summer, so the colours really do matter. Other places have sent me something vaguely similar when they ran out and it came up pink. If you haven't got the variety I choose, would you just swap it for another?": ["never send a substitute"]
    "Been following you on Instagram for ages and love the dahlia pictures. I'm about to pre-order quite a few things that won't be sent until spring, and payday isn't till the 28th. Does the money come out of my account now or when you post them?": ["when you place the order"]
    "It's my dad's seventieth in a few weeks and he's impossible to buy for. I was going to get him some of your secateurs, though knowing him he's already got three pairs in the shed. If he doesn't use them, how long would I have to send them back?": ["you have 35 days"]
  unanswered:
    - "is there parking at the nursery"
    - "Do you do an NHS discount?"
    - "can i pay with google pay"
    - "Are you open on bank holidays?"
    - "how much is a replacement handle for a spade"
    - "What's the germination rate of your seeds?"
    - "can it go to an inpost locker"
    - "When does your next sale start?"
    - "what size pots do the perennials come in"
    - "Does Klarna run a credit check?"
    - "Hello, is the nursery suitable for a wheelchair user? Thank you, Maureen"
    - "Hi, can one order be split between two different addresses? Cheers"
    - "Morning! Which of your plants are safe around horses? Thanks, Tilly"
    - "hiya its Dev, is there a way to check how much is left on my e-voucher"
    - "Good afternoon, what is the last date to order in time for Christmas? Kind regards, Alan Frith"
    - "A few of us from the village gardening club were thinking of making a day of it and driving over to see you in May. It's a good hour and a half each way and we'd be wanting some lunch. Have you got a cafe or tearoom on site?"
    - "I've set my heart on a crab apple for the front lawn in memory of my mum, but I've had a hip replacement and digging is out of the question. Could you recommend a local gardener who would plant it for me, and what would they be likely to charge?"
    - "I run a small garden design business and have just gone out on my own after ten years with a bigger firm. I've seen that you have trade accounts and I've a job starting fairly soon. How long does it take for an application to be approved?"
    - "I ordered from you a couple of years back and everything has done brilliantly, especially the geraniums. We've since moved to a cottage right on the seafront in Northumberland and the wind is something else. Which of your hedging plants stands up best to salt spray?"
    - "My aunt doesn't do email or smartphones and I'd like to treat her to some plants of her own choosing for her birthday, as she's just come out of hospital. Is it possible to get a printed gift voucher posted to her house?"
cobalt:
  answered:
    "how much is shipping": ["$7.95", "$99 or more"]
    "Can I get something overnighted?": ["$34.00", "Next business day"]
    "do you ship to canada": ["don't ship to Canada"]
    "po box ok?": ["USPS Priority Mail"]
    "Where do you ship from?": ["warehouse in Dayton"]
    "whats the return window": ["60 days from delivery"]
    "Is there a restocking fee?": ["never charge a restocking fee"]
    "do i pay to send stuff back": ["flat $8.50"]
    "how long til i get my money back on a return": ["5–8 business days"]
    "do yall take venmo": ["Venmo, and Apple Pay"]
    "Do you have payment plans?": ["Financing through Affirm"]
    "do gift cards expire": ["never expire"]
    "Will you price match Amazon?": ["don't match prices"]
    "are the pans induction compatable": ["works on induction"]
    "can the knives go in the dishwasher": ["washed by hand", "Only our stainless cookware"]
    "Is your cookware made in China?": ["made in Tennessee"]
    "warranty on blenders?": ["24 months"]
    "customer service number": ["937-555-0142"]
    "Do you charge sales tax?": ["collect sales tax"]
    "can i use more than one coupon": ["can't be stacked"]
    "do you gift wrap": ["$6 per item"]
    "Will I have to sign for the package?": ["orders over $400"]
    "can clearance stuff be returned": ["are final sale"]
    "how do i get rust off cast iron": ["steel wool"]
    "Do you sell my info?": ["do not sell your personal"]
    "Hi! Do you guys offer a teacher discount? Thanks, Ms. Alvarez": ["save 15%"]
    "Aloha, what does it cost to ship to Honolulu? Mahalo, Kai": ["$29.00"]
    "hey there, how hot can the nonstick go in the oven? thx": ["450°F"]
    "Good morning, this is Walter. Is there an actual store I can walk into?": ["418 Foundry Street"]
    "Hello, what's the last day to order and still get it by Christmas? Thank you!": ["December 15"]
    "Hi, Priya here. How much to get a name put on a chef's knife?": ["$12 for up to 20"]
    "Hey folks, can I put half on one credit card and half on another? Appreciate it": ["can't split a purchase"]
    "hi, do i need the original box to make a return? thanks so much": ["Original packaging isn't required"]
    "Hello! Can my fiance and I register with you for our wedding? - Brooke": ["left on their registry"]
    "Hi there, how many days does regular shipping usually take? Thanks in advance": ["3–6 business days"]
    "Howdy, when does my card actually get charged? Thanks, Travis": ["only when your order ships"]
    "hey its Marcus, is the cast iron good to go out of the box or do i have to season it": ["comes preseasoned"]
    "I'm pregnant with our first and have gone way down the rabbit hole on forever chemicals, to the point where I threw out every frying pan we own last weekend. My husband would like eggs again someday. Does your nonstick have Teflon or anything like that in it?": ["without PFAS, PTFE"]
    "I've only ever cooked on cheap nonstick and I'm a little nervous about switching to stainless, since everybody says food sticks until you learn the trick. If I make dinner in it a few times and really hate it, can I still send it back?": ["even if they've been used"]
    "We've had a real problem with porch pirates on our street this year. My neighbor lost three boxes in one month, and the police pretty much shrugged. If I order a Dutch oven and somebody swipes it before I get home, am I just out the money?": ["reship it at no charge"]
    "So I was making chili for the game on Sunday, the dog ran between my legs, and the glass lid to my stockpot went flying across the tile. The pot is fine and so is the dog. Can I buy just a lid by itself?": ["on our Parts page"]
    "My wife and I are opening a little breakfast place this spring, about thirty seats, and we love the Cobalt skillets we have at home. We were thinking of getting a dozen for the line. Would they still be covered if we use them at the diner?": ["voids the warranty"]
    "I inherited a set of old Wusthof knives from my grandfather, who was a butcher in Milwaukee for forty years. They're beautiful but they can barely get through a tomato these days. Could I mail those in to your sharpening service even though they aren't your brand?": ["Cobalt knives only"]
    "I just moved into my first apartment and I'm slowly replacing all the hand-me-downs from my parents. I do pretty much everything on my phone and don't own a printer. If I ever needed to return something, how would I handle the label?": ["QR code option"]
    "I'm on the kitchen committee at our church and we finally got the budget approved to replace the pots we've been using for the fish fry since the eighties. We're a 501(c)(3). What do we need to do so we aren't charged tax?": ["tax@cobalt.example"]
    "I've had my eye on the ten piece set for months and I'm about ready to pull the trigger, but with my luck it'll go on sale the minute it shows up at my door. If you mark it down right after I buy, can I get the lower price?": ["refund the difference"]
    "My mother-in-law gave us one of your roasting pans, which was very sweet, except we're vegetarians and have a tiny oven. I really don't want to hurt her feelings. How do gift returns work, and would she find out about it?": ["giver is never notified"]
    "Our son is in the Army and stationed in Germany until next fall. He's gotten really into cooking over there and keeps sending us pictures of his schnitzel, so we'd like to surprise him with a good skillet. Are you able to send to an APO address?": ["APO/FPO military addresses"]
    "We're in the middle of redoing our kitchen and I can't decide between the blue and the cream Dutch oven, because the backsplash isn't in yet and colors never look right on my laptop. If I guess wrong, what would it cost me to swap for the other one?": ["free both ways"]
    "I took a bread class with my sister over the summer and now I want all the gear. I do tend to shop late at night and have second thoughts, though. Once I hit the buy button, how long do I have to change or cancel it?": ["within 90 minutes"]
  unanswered:
    - "do you have a student discount"
    - "Does UPS deliver your orders on Saturdays?"
    - "how much does the 12 inch skillet weigh"
    - "What's the APR with Affirm?"
    - "is there nickel in your stainless"
    - "can i engrave a logo instead of text"
    - "When does the Black Friday sale start?"
    - "how many watts is the blender"
    - "Do you have a rewards program?"
    - "what angle are the knives sharpened to"
    - "Hi, do you hold cooking classes at the showroom? Thanks, Denise"
    - "Hello! Can I pick the date a digital gift card gets sent? Thank you"
    - "hey, do any of your knives come in a left handed version? thanks - Sam"
    - "Good afternoon, is there anyone on your phone line who speaks Spanish? Gracias, Lupe"
    - "Hi there, this is Joanne. How long do backorders normally take to come in?"
    - "I'm finally upgrading after fifteen years and I have a whole cabinet of scratched up pots that I feel terrible about sending to the landfill. The thrift store didn't want them. Do you have any kind of trade-in or recycling program for old cookware?"
    - "My husband's company is moving us to London for three years starting in June, and I was hoping to buy a stand mixer here first and pack it in the container with our furniture. Will it run on the 230 volt outlets over there?"
    - "I'm a realtor and I like to give my clients something nicer than a bottle of wine at closing. I'd probably need around forty paring knives over the course of the year. What kind of volume pricing could you give me on that many?"
    - "My mom and I are driving through Ohio next month on the way to my cousin's graduation and thought we'd stop by the showroom. She uses a walker and can't go very far. Is there handicap parking close to the door?"
    - "I bought a saucepan from you a while ago and it's honestly the best thing in my kitchen. Now that the kids are bigger I'm thinking about going all in. Can you tell me exactly which pieces come in your largest cookware set?"
dunnart:
  answered:
    "how much is postage": ["flat $12.95"]
    "How long to Perth?": ["9–14 business days", "3–4 business days"]
    "whats express cost": ["$21.95"]
    "do you ship to nz": ["$35 a parcel"]
    "Can you send to a parcel locker?": ["PO Box or Parcel Locker"]
    "do youse have afterpay": ["Afterpay is available"]
    "can i layby": ["20% deposit"]
    "Is there a card surcharge?": ["no surcharges"]
    "are prices inc gst": ["include GST"]
    "how long do gift cards last": ["valid for four years"]
    "Do you price match?": ["match the advertised price"]
    "how many days do i get to return somthing": ["45 days from delivery"]
    "who pays return postage": ["$10.95", "cover all return freight"]
    "How quick are refunds?": ["within four business days"]
    "warranty on swags?": ["five years from purchase"]
    "what time do you shut sunday": ["9am to 3pm"]
    "Where are your shops?": ["27 Wattlebird Road"]
    "is there a number i can call": ["5550 0187"]
    "are boot sizes us or uk": ["listed in UK sizes"]
    "does the swag come with a matress": ["70 mm foam mattress"]
    "Do you have a loyalty program?": ["Burrow Club"]
    "will your tents leak in a downpour": ["rated to 3,000 mm"]
    "how do i wash a down sleeping bag": ["front loader"]
    "do promo codes work on specials": ["used on sale items"]
    "Do I get tracking?": ["SMS you a tracking link"]
    "G'day, are your swags Aussie made? Cheers, Macca": ["sewn in Ballarat"]
    "Hi guys, how soon is click and collect ready? Thanks heaps": ["within two hours"]
    "Hello, is there a discount for seniors? Thank you, Beverley": ["get 5% off"]
    "hey mate can i get butane cans posted out? cheers": ["sold in store only"]
    "Morning, Tash here. Will you be open on Melbourne Cup day?": ["close on Victorian public holidays"]
    "Hi there, can I take something I bought online back to the Geelong shop? Ta": ["over the counter"]
    "Hi team, do you provide a tax invoice? Regards, Minh": ["emailed as soon as payment"]
    "hiya, do u take zip pay? thanks :)": ["no longer offer Zip"]
    "Good arvo, what's the cutoff to get an order sent out today? Thanks, Col": ["1pm Melbourne time"]
    "Hello! How long does standard post take to Hobart? Thanks, Imogen": ["5–8 business days"]
    "hey its Jarrod, can i get a refund on clearance gear if i dont like it": ["credit note only"]
    "Hi, what happens if I'm not home when the postie comes? Thank you!": ["local post office"]
    "My partner and I are doing the Larapinta in July and Mum is beside herself about us being out of phone range for that long. I can't really justify buying an emergency beacon for the one trip. Do you rent them out, and what would it cost?": ["$40 a week"]
    "I live about four hours from the nearest outdoor shop so I have to buy hiking boots online, and I always seem to be between sizes. Last time it cost me a fortune posting them back and forth. What's the go if they don't fit and I need the next size?": ["postage both ways"]
    "Our kelpie decided to dig her way into my old swag during a thunderstorm and left a rip about as long as my arm. It's not one of yours, I've had it since I was an apprentice. Is that something you could fix?": ["mends torn canvas"]
    "We've just bought a second hand Prado and we're slowly kitting it out for a trip up the Cape next dry season. I've got a fridge in my cart for about nine hundred dollars. Does that qualify for free shipping or is there extra because of the size?": ["$39 each"]
    "I help run the local Scouts and we've had a bumper year with fourteen new kids joining. We raised a bit at the Bunnings sausage sizzle and need to replace most of our tents. Do you do any sort of deal for groups like ours?": ["12% off"]
    "I'm after a family tent for the five of us but I find it really hard to picture the size from the measurements, and our teenagers are enormous. If I put it up in the lounge room and it's too small, could I still send it back?": ["pitch a tent indoors"]
    "I work FIFO, two weeks on and one off, and I'll be on site right up until the night before we head away camping. I was going to do click and collect. Can my brother grab it for me, and what would he need to show?": ["their own photo ID"]
    "Never owned a swag before, always been a caravan park sort of person, but the boys have talked me into a fishing weekend on the Murray. One of them reckons you have to wet it before you use it. Is he having me on or is that a real thing?": ["soak the canvas"]
    "I've done a fair bit of summer hiking around the Grampians and the Prom, and a friend has now invited me to camp up on Mt Feathertop in August, when it'll be white all over. Would one of your tents be okay in those conditions?": ["aren't built for snow"]
    "We mostly camp over Easter and the Christmas holidays and I'm sick of buying ice every day for the esky. I'd like to use a camp fridge for drinks in the shed the rest of the year. Can yours plug into a normal power point as well as the car?": ["12V, 24V or 240V"]
    "I'm hopeless with paperwork and we've moved house twice in the last three years, so dockets never survive at our place. If something of yours broke under warranty and I couldn't find the receipt, is there anything else you'd accept?": ["bank statement"]
    "My daughter is starting her Duke of Ed this term and needs a proper hiking pack. She's quite small for fifteen and I don't want her wrecking her back. If we came in on Saturday could someone fit her for one, or do we need an appointment?": ["no booking needed"]
    "We had a ripper of a long weekend at the beach, apart from my nephew tripping over the tent in the dark and snapping a pole clean in half. It's a Dunnart and the rest of it is perfect. Can I get just the one pole?": ["sold individually"]
  unanswered:
    - "do you do a student discount"
    - "When do Burrow Club points expire?"
    - "how many amps do the fridges draw"
    - "can i pay with bpay"
    - "Do the boots come in wide fit?"
    - "how much does a double swag weigh"
    - "do you refill gas bottles"
    - "When's the Boxing Day sale start online?"
    - "how many days does delivery to new zealand take"
    - "Are any of the freeze dried meals gluten free?"
    - "G'day, is there room to park a caravan at the Ballarat store? Cheers, Noel"
    - "Hi, do I have to leave a bond when I hire a beacon? Thanks, Steph"
    - "Hello there, can you gift wrap an order? Many thanks, Anjali"
    - "hey guys, any plans to open a store in brissy? ta"
    - "Morning, it's Lachie. Do the tents come with a footprint or is that separate?"
    - "We've been going to the same spot on the river every January for twenty years and the kids have finally stopped coming with us. That leaves us with a huge canvas tent in really good nick that we don't need. Do you buy second hand gear or take trade-ins?"
    - "I'm vegetarian and try to be pretty careful about where animal products come from, but I freeze at night and everyone tells me synthetic bags just aren't as warm. Is the down in your sleeping bags ethically sourced or certified in any way?"
    - "I'm flying to Launceston in March to do the Overland Track with two old uni friends, and we're trying to get away with the cheapest fares possible. Would any of your hiking packs be small enough to take as carry-on with Jetstar?"
    - "I already have a 200 watt solar blanket from another brand that came with our camper trailer, and I'm thinking of adding one of your panels for cloudy days. What type of plug do your panels have on the end of the cable?"
    - "Last time we camped up near the Daintree we got absolutely eaten alive, and my wife says she won't go again unless I sort it out. Is the mesh on your swags fine enough to keep out midges and sandflies, or only mozzies?"
