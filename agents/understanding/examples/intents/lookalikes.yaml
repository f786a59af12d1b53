# Model-written. Requests that are worded like another intent, and that other intent beside them.

exchange_items unwanted: |
  the {item} I got is too big, do you have it in a small?
  mine came and it's tight, have you got it in {variant}
  these run narrow on me, do you do them in a wide I could have instead
  the shade I received is too orange, I need the porcelain
  this concealer is too pale on me, I need the honey
  the grind is too fine for my pot, I need the coarse
  the cedar scent is too much for me, could I have the fig instead
  I need the {items} in large
  I need these in {variant} instead
  I need the {item} you sent in a size up

exchange_items damaged: |
  the {items} split, can you send me a new pair
  the {item} leaks, please ship me another
  one lens is scratched, can I get a fresh pair sent out

edit_order swap: |
  could one of the candles be lavender rather than sandalwood
  could two of the bars be mint rather than caramel
  can one of my {items} be {variant} rather than {variant}
  can you make the beans espresso grind
  can you make the tea loose leaf
  make the soap eucalyptus please
  can you make half of the {items} sage
  could you make my {item} charcoal
  make one of them mango and leave the other

cancel_order: |
  my order went through twice, cancel the extra one
  I placed the same order two times, please cancel the duplicate
  I've got two order numbers for the same thing, scrap one
  double clicked and now there are two orders, stop the second
  duplicate order, please cancel it

return_items: |
  the {items} need to go back
  this {item} has to go back
  the {item} will have to be sent back
  I was given two and want to send one back

refund_request damaged: |
  five {items} are fine, one is cracked
  most of them are perfect but two are dented
  the {item} is lovely, the lid is chipped though
  one is good, the other is torn
  the rest are great, just one broken
  it's scuffed but I'll keep it if you take {money} off
  happy to hang on to the {item} for a partial refund, it's marked
  I can live with the scratch if you knock something off
  would you give me a bit back for the dent, I'd keep it
  the screen was shattered when I took it out of the box

refund_request wrong_item: |
  I received the {variant} instead of the {variant}
  got peach instead of lemon
  you sent beef instead of the turkey I ordered
  {variant} came instead of {variant}

refund_request spoiled: |
  these {items} expired in june
  the sachets ran out of date last month
  this tub expired before I even got it
  the drops you sent are dated last year

refund_status: |
  when will that money be back on my card

subscription cancel: |
  I don't want {plan} any more
  I don't want the Morning Ritual box anymore
  cancel my Happy Paws box
  cancel my glow crate
  I wish to discontinue {plan}
  I wish to discontinue Harvest Circle
  please discontinue Fresh Start Monthly

subscription resume: |
  restart Roaster's Choice
  restart my Green Thumb club

smalltalk help: |
  I'm not happy with my order
  I'm unhappy with my purchase
  not pleased with what I got
  a bit disappointed with my order
  what did I just ask you
  what were we talking about
