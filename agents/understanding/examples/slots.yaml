# Model-written fillers for the examples. Every intent meets the same products, so a product's name says nothing.

item: >
  mug, shirt, jacket, dress, hoodie, sweater, kurta, saree, scarf, hat, backpack, wallet, watch, necklace, ring, lamp,
  sofa, desk, chair, bookshelf, rug, mirror, duvet, pillow, blanket, vase, candle, apron, frying pan, kettle, blender,
  toaster, laptop, phone case, charger, keyboard, monitor, speaker, camera, tablet, router, smart bulb, serum,
  lipstick, moisturiser, perfume, shampoo, sunscreen, hair dryer, dog bed, cat tree, leash, bag of kibble, chew toy,
  yoga mat, tent, bike helmet, snowboard, water bottle, stroller, puzzle, book, notebook, drill, planter, olive oil,
  coffee, protein powder, linen throw, wool coat, t-shirt, bra, table, gift set, thermostat, vacuum, skateboard,
  suitcase, tee, blouse, cardigan, parka, blazer, skirt, jumpsuit, swimsuit, beanie, belt, tote, handbag, bracelet,
  pendant, lehenga, dupatta, raincoat, fleece, polo, onesie, robe, tie, coaster, teapot, bowl, platter, cutting board,
  chef's knife, wok, pressure cooker, air fryer, espresso machine, grinder, thermos, lunchbox, doormat, clock, picture
  frame, poster, wardrobe, dresser, nightstand, ottoman, bar stool, mattress, headboard, crib, hammock, parasol,
  grill, lawnmower, hose, fan, heater, humidifier, air purifier, iron, smartwatch, e-reader, projector, soundbar,
  mouse, webcam, printer, power bank, hard drive, drone, controller, microphone, tripod, adapter, toner, cleanser,
  face mask, mascara, concealer, eyeliner, nail polish, lip balm, body wash, conditioner, beard oil, razor, deodorant,
  toothbrush, diffuser, collar, harness, litter box, scratching post, aquarium, bird feeder, flea spray, pannier,
  saddle, bike light, dumbbell, racket, sleeping bag, fishing rod, wetsuit, kayak, guitar, ukulele, board game, doll,
  teddy, lego set, car seat, fountain pen, planner, sketchbook, ghee, honey, rice, dal, atta, ice cream, cereal, hot
  sauce, jam, chocolate, kombucha, matcha, detergent, dish soap, bouquet, fern, merino base layer, ceramic pour-over
  set, cast iron skillet, mechanical keyboard, gaming chair, vitamin C serum, oak side table, silk pillowcase, waxed
  canvas jacket, stainless steel bottle, wireless charging pad, organic cotton hoodie, memory foam topper, leather
  weekender bag, cordless hedge trimmer

items: >
  shoes, boots, jeans, socks, leggings, trainers, sandals, gloves, shorts, pyjamas, earrings, sunglasses, headphones,
  earbuds, cables, batteries, towels, sheets, curtains, plates, glasses, cushions, chairs, brushes, vitamins, wipes,
  dog treats, nappies, tea bags, coffee pods, biscuits, noodles, pens, candles, shelves, tops, trousers, filters,
  sneakers, heels, loafers, slippers, chinos, joggers, boxers, tights, mittens, bangles, cufflinks, goggles, skis,
  bindings, pedals, tyres, coasters, napkins, bowls, tumblers, jars, hangers, blinds, tiles, bulbs, cartridges,
  lenses, speakers, lashes, swabs, capsules, gummies, chews, pouches, pellets, seeds, crayons, stickers, tomatoes,
  onions, bananas, eggs, lentils, almonds, crisps, cookies, hiking boots, linen napkins, wool socks, noise cancelling
  headphones

food: >
  milk, coffee, bread, cheese, dog food, cat food, tea, yoghurt, paneer, chicken, salmon, fruit, spinach, juice, butter,
  atta, curd, salad, baby food, granola

variant: >
  small, medium, large, XL, XS, a size 8, size 10, UK 9, 32 waist, blue, black, red, green, white, navy, grey, pink,
  oak, walnut, queen, king, 128GB, 500ml, 2kg, vanilla, unscented, stainless steel, wireless, M, L, gold, silver,
  platinum, rose gold, bronze, mint

spec: >
  with a longer battery life, in black with a metal strap, that is waterproof, with 16GB of memory and a bigger screen,
  in the same colour but a larger size, made of glass, with no backlight, that works with Google Home, in cotton with a
  v-neck, with a higher resolution, with 1000 pieces, that runs on USB, in the cheapest version, with a 2 litre capacity

money: >
  $24, $59.99, £15, €40, 500 rupees, rs 2500, ₹799, ¥3000, ¥12000, 800 yen, 4500 yen, 30000 won, 250 kr, 5k, 20 quid,
  fifty dollars, 60 eur, 2000 jpy, ten thousand yen

n: >
  1234, #1234, no. 1234

address: >
  14 Elm Street Springfield IL 62704, 220 Ocean Ave Apt 4 Santa Cruz CA 95060, 7 Church Lane Bristol BS1 4DJ,
  Flat 302 Green Park Residency Indiranagar Bengaluru 560038, 88 King St W Toronto ON M5H 1A1, 901 Pine Rd Austin TX,
  5/12 Smith Road Perth WA 6000, 3 Mill Close Leeds, B-14 Sector 62 Noida 201301,
  450 Maple Drive Suite 210 Denver Colorado 80203

opening: >
  hi, hello, hey, hi there, hey guys, hello team, good morning, dear sir, sorry, ok, so, um, actually, also, please,
  excuse me, quick question, yes, no, well, oh and, sir

closing: >
  please, pls, thanks, thank you, thx, asap, cheers, sir, mate, if possible, thanks in advance, lol, urgent

before_question: >
  can you tell me, could you let me know, i'd like to know, i want to know, i need to know, please tell me, do you know,
  i was wondering, just wondering, help me find out, i am trying to see, can you check, any idea, i need help checking

before_command: >
  can you, could you please, i want to, i need to, i'd like to, help me, i need you to, i need help to, please,
  i am trying to, would you, can i, is it possible to, i want assistance to, go ahead and

background: >
  i ordered last week., it's order 1234., this is about order 1234., i bought from you recently., my name is ana ruiz.,
  sorry to bother you., i hope you can help., i have a question., can you help me?, i've shopped with you for years.,
  it's a gift for my sister., i need some help., my email is name@mail.example., let me know., what should i do?,
  i couldn't work it out on the website., it's quite urgent., i hope you are well., thanks for your help.

oath: >
  damn, bloody, goddamn, fucking, stupid, freaking

plan: >
  prime, premium, gold, pro, vip, the wine club, the book club, coffee club, the snack box, the veg box, the care plan,
  the protection plan, the service plan, the device insurance, the extended cover, the delivery pass, the refill plan,
  the loyalty pass, the tea of the month, daily essentials, the breakdown cover, unlimited, my studio pass, my season pass,
  my flower box, my bean club, my monthly crate
