# Model-written. Phrases are in lower case, without apostrophes, and separated by commas.

# Agreement that cannot be anything else.
firm: >
  yes, y, ye, ya, yah, yeh, yea, yeah, yep, yup, yip, yas, yus, yis, yes sir, yessir, yessiree, yeppers, yuppers, aye,
  yws, yrs, yez, yse, yess, yeas, yesh, yeap, yeha, haan, han, haan ji, ji, ji haan, si, oui, uh huh, mhm, affirmative,
  sure, sure thing, for sure, im sure, i am sure, im certain, i am certain, im positive, positive, of course, ofc,
  absolutely, definitely, certainly, totally, indeed, exactly, precisely, by all means, you bet, you got it, 100%,
  hell yes, hell yeah, heck yes, heck yeah, correct, thats correct, that is correct, all correct, its correct,
  it is correct, this is correct, looks correct, everything is correct, the details are correct, thats right,
  that is right, thats it, thats the one, that is the one, it is, i do, i would, i am, thats what i want,
  that is what i want, thats what i asked for, thats what i said, i want that, id like that, i would like that,
  i want to, id love that, confirm, confirmed, confirming, i confirm, confirm it, confirm that, confirm this,
  i confirm it, i confirm that, i can confirm, agree, agreed, i agree, accept, accepted, i accept, approve, approved,
  i approve, i consent, i authorise it, i authorize it, go, go ahead, go on, go for it, go right ahead, go on then,
  go through with it, lets go, lets go ahead, lets go with that, ill go with that, do it, do that, do so, do this,
  do, lets do it, lets do that, lets do this, do the needful, make it so,
  make it happen, get it done, get on with it, proceed, lets proceed, continue, carry on, crack on, fire away,
  move forward, process it, process that, put it through, submit, submit it, you can, you may, you can do it,
  you can do that, if you would, if you could, if you dont mind, i want to proceed, id like to proceed,
  i would like to proceed, happy to proceed, ok to proceed, i want to go ahead, id like to go ahead, happy to go ahead,
  good to go, deal, its a deal, ill take it, ill take that, 👍, 👌, ✅, ✔, ☑, 🆗, 💯, +1

# Agreement when alone, but mere padding beside a no: "no, that's fine".
soft: >
  ok, okay, okey, oki, okie, okies, oky, k, kk, kay, okie dokie, okey dokey, alright, all right, alrighty, aight,
  right, righto, fine, thats fine, that is fine, this is fine, fine by me, fine with me, thats fine with me,
  thats fine by me, ok with me, okay with me, ok by me, im ok with that, im okay with that, im fine with that,
  i am ok with that, i am fine with that, happy with that, im happy with that, i am happy with that, good, great,
  perfect, lovely, brilliant, excellent, awesome, wonderful, fantastic, amazing, super, cool, grand, fab, very well,
  thats good, thats great, thats perfect, that is good, that is great, that is perfect, sounds good, sounds great,
  sounds fine, sounds right, sounds perfect, sounds like a plan, that sounds good, that sounds great, that sounds fine,
  that sounds right, looks good, looks right, looks fine, looks great, looks ok, that looks good, that looks right,
  that looks fine, all looks good, it all looks good, everything looks good, seems right, lgtm, that works, this works,
  works, works for me, that works for me, that will work, thatll work, thatll do, that will do, that would be great,
  that would be good, that would be perfect, that would be lovely, that would be fine, thatd be great, that will be great,
  that will be fine, suits me, spot on, theek hai, thik hai, roger, roger that

no: >
  no, n, nope, nah, naw, na, nay, nop, nahi, non, negative, no way, hell no, never, not at all, absolutely not,
  definitely not, certainly not, of course not, not really, not now, not right now, not yet, not today, not this time,
  not anymore, not any more, not for now, not interested, not needed, not required, not necessary, no need, no longer needed,
  maybe later, later, another time, maybe another time, rather not, id rather not, i would rather not, better not, lets not,
  i dont think so, dont think so, i think not, dont, do not, dont do it, dont do that, do not do it, do not do that,
  dont do anything, do nothing, dont bother, dont worry, dont worry about it, dont proceed, do not proceed, dont go ahead,
  do not go ahead, dont confirm, do not confirm, i dont confirm, i do not confirm, i dont, i do not, i dont want to,
  i do not want to, i dont want that, i do not want that, i dont agree, i do not agree, i disagree, never mind, nevermind,
  nvm, nm, forget it, forget that, forget about it, forget i asked, scratch that, scrap that, ignore that, ignore it,
  disregard, disregard that, skip, skip it, drop it, leave it, leave that, leave it alone, leave it be, let it be,
  leave it as is, leave it as it is, leave as is, leave the order, leave the order as it is, ill leave it, keep it,
  keep them, keep it as is, keep it as it is, keep as is, keep my order, keep the order, keep my subscription,
  ill keep it, i will keep it, ill keep them, i will keep them, ill keep the order, ill just keep it, i want to keep it,
  id like to keep it, id rather keep it, lets keep it, stop, stop it, stop that, abort, quit, decline, declined,
  i decline, reject, pass, ill pass, hold off, changed my mind, i changed my mind, ive changed my mind,
  i have changed my mind, it doesnt matter, doesnt matter, 👎, ❌, ✖, 🚫, 🙅

# Says neither, and takes nothing away from a yes or a no.
padding: >
  please, pls, plz, plse, kindly, thanks, thank you, thankyou, thank u, thx, thnx, thanx, tnx, ty, tysm, ta, cheers,
  many thanks, a lot, a bunch, a million, so much, very much, for your help, for the help, for helping, in advance,
  much appreciated, appreciated, appreciate it, i appreciate it, i appreciate that, oh, ah, well, then, now, right now,
  right away, asap, just, and, so, sir, maam, madam, mate, man, bro, buddy, dear, hi, hello, hey, lol, haha, i said,
  already, for me, to me, with it, with that, with this, all, all good, its ok, its okay, thats ok, thats okay,
  its fine, it is fine, no problem, no worries, not a problem, np, why not, got it, understood, i understand, thats all,
  that is all, x, xx, 🙏, 😊, 🙂, 😀, 😃, 😄, 😁, ☺, ❤, 🙌, 🎉

# Goes with a no, but casts doubt on a yes.
wavering: >
  actually, wait, hmm, hm, um, uh, er, erm, sorry, on second thought, on second thoughts, after all, anyway, though,
  for now, i think, i guess, you know what, in that case, im good, im fine, im ok, i am good, i am fine, im all set

# A no that goes back on what was just confirmed, where "no thanks" only ends the talk.
undoing: >
  never mind, nevermind, nvm, forget it, forget that, forget i asked, scratch that, scrap that, changed my mind, stop, abort,
  dont do it, dont do that, do not do it, keep my order, keep the order, keep my subscription, keep it, keep them

# Beside a yes, these only repeat the proposed action.
restating_cancel_order: cancel, cancel it, cancel that, cancel the order, cancel my order, cancel this order, cancel that order
restating_refund_items: refund, refund it, refund that, refund them, refund me, the refund, with the refund
restating_refund_charge: refund, refund it, refund that, refund me, the refund, with the refund
restating_return_items: return it, return them, start the return, the return, with the return, send it back, send them back
restating_exchange_items: exchange it, exchange them, swap it, swap them, the exchange, with the exchange
restating_replace_items: replace it, replace them, send it, send them, the replacement, with the replacement
restating_credit_items: store credit, the store credit, the credit, with the credit
restating_return_for_credit: return it, return them, the return, store credit, the store credit, the credit
restating_adjust_price: refund it, refund the difference, the difference, the refund
restating_skip_renewal: skip it, skip that one, skip this one
restating_edit_order: change it, update it, make the change
restating_change_address: change it, update it, send it there, ship it there
restating_cancel_subscription: cancel, cancel it, cancel my subscription, cancel the subscription, end it
restating_pause_subscription: pause, pause it
restating_resume_subscription: resume, resume it, restart it

# How a letter opens and closes.
greetings: >
  hi, hello, hey, hiya, heya, howdy, dear, greetings, good morning, good afternoon, good evening, good day, morning,
  afternoon, evening, to whom it may concern, there, team, all, folks, guys, everyone, again, sir, madam
sign_offs: >
  regards, rgds, kind, kindest, warm, warmest, warmly, best, all the best, wishes, very best, with, yours, sincerely,
  faithfully, truly, respectfully, cordially, cheers, thanks, thank you, thankyou, thx, ta, many, so much, very much,
  a lot, again, in advance, and, for your help, for your time, much appreciated, appreciate it, gratefully, gratitude,
  take care, talk soon, speak soon, have a good day, have a great day, have a nice day, blessings, love, x, xx, xo, br, kr
# A line that ends in one of these leads on to the next, which is then no signature.
leading_on: is, to, at, be, address, instead, below, here, follows, following, for
first_person: i, im, ive, id, ill, me, my, mine

numbers:
  0: zero, none
  1: one, a, an, single, another, extra, first, 1st, top, former
  2: two, both, couple, second, 2nd, double, twice
  3: three, third, 3rd, few
  4: four, fourth, 4th
  5: five, fifth, 5th
  6: six, sixth, 6th, half a dozen, half dozen
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve, dozen
last: last, final, bottom, latter
and: and, plus
half: half
percent: percent, per cent
some: some, few, several, most, many, multiple, part, bunch, handful, number, lot, lots, nearly, almost
order: order

# The most and the fewest days ago.
days_ago:
  0 0: today, todays, this morning, this mornings, this afternoon, this evening, tonight, just now, earlier, minute, minutes, mins, hour, hours
  1 1: yesterday, yesterdays, last night, last nights
  2 2: day before yesterday
  6 0: this week, this weeks, weekend, the other day
  13 3: last week, last weeks
  60 14: last month, last months
periods:
  1: day, days
  7: week, weeks
  14: fortnight
  30: month, months
end: end

# From the smallest up.
sizes:
  xxs: xxs, 2xs, xx small
  xs: xs, x small, xsmall, extra small
  s: s, sm, sml, small, smalls
  m: m, md, med, medium, mediums
  l: l, lg, lrg, large, larges
  xl: xl, x large, xlarge, extra large
  xxl: xxl, 2xl, 2 xl, xx large, double xl, extra extra large
  xxxl: xxxl, 3xl, 3 xl, xxx large

# By the name that an English catalogue gives them.
colours:
  grey: gray

# They tell no product from another.
filler: >
  a, an, the, my, your, our, this, that, these, those, of, in, for, with, and, or, to, on, it, one, ones, pair, pairs, size,
  sized, color, colour, colored, coloured, version, style, flavor, flavour, scent, kind, item, items, thing, things, product,
  uk, us, eu, regular, new, same, please, instead

countries:
  US: usa, us, america, united states of america
  GB: uk, gb, england, scotland, wales, northern ireland, great britain
  NZ: nz
  AE: uae
  NL: the netherlands, holland

# Where a name says what kind of thing it is: `last` in "wool coat", `first` in "manteau en laine".
kind_comes: last
