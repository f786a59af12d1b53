# Model-written. ../en/words.yaml explains the keys.
firm: >
  sì, certo, certamente, confermo, confermato, procedi, proceda, procedete, vai, daccordo, esatto, giusto, fallo,
  accetto, certo che sì, assolutamente, assolutamente sì, sicuro, conferma, lo confermo, procediamo, puoi procedere,
  può procedere, potete procedere, vada, vai avanti, vada avanti, lo faccia, fatelo, fai, faccia, corretto, è
  corretto, è giusto, tutto giusto, proprio così, sono daccordo, sono sicuro, sono sicura, volentieri
soft: >
  va bene, bene, benissimo, perfetto, ottimo, va benissimo, va bene così, mi va bene, per me va bene, mi sta bene,
  tutto bene, tutto ok
no: >
  no, meglio di no, non ora, non ancora, lascia stare, lascia perdere, non serve, certo che no, assolutamente no,
  direi di no, preferisco di no, per ora no, non adesso, non voglio, non confermo, non farlo, non lo faccia, non fare
  niente, non fare nulla, non importa, non fa niente, lasci stare, lasci perdere, lasciamo stare, lasciamo perdere,
  lascia così, lo tengo, la tengo, li tengo, tengo lordine, ho cambiato idea
padding: >
  per favore, per piacere, grazie, grazie mille, pure, allora, ciao, per cortesia, grazie tante, molte grazie, la
  ringrazio, ti ringrazio, grazie per laiuto, ho capito, e, adesso
wavering: aspetta, scusa, in realtà, anzi, aspetti, scusi, un attimo, ripensandoci, credo, forse
undoing: >
  lascia stare, lascia perdere, lasci stare, lasci perdere, non farlo, lo tengo, la tengo, tengo lordine, ho cambiato
  idea
restating_cancel_order: >
  annulla, annulli, annullalo, annullatelo, lo annulli, annullare, annulla lordine, annullate lordine, cancellalo, con
  lannullamento
restating_refund_items: il rimborso, con il rimborso, col rimborso, rimborsatemi
restating_refund_charge: il rimborso, con il rimborso, col rimborso, rimborsatemi
restating_return_items: il reso, con il reso, col reso, apri il reso
restating_exchange_items: il cambio, con il cambio, col cambio, cambialo, cambiala
restating_replace_items: la sostituzione, con la sostituzione, mandalo, speditelo
restating_credit_items: il credito, il buono
restating_return_for_credit: il credito, il buono
restating_adjust_price: la differenza, il rimborso
restating_skip_renewal: saltalo, salta
restating_edit_order: modificalo, cambialo, con la modifica
restating_change_address: cambialo, modificalo, questo indirizzo, a questo indirizzo
restating_cancel_subscription: disdici, disdicilo, annullalo, annulla, con la disdetta
restating_pause_subscription: sospendilo, sospendi, mettilo in pausa
restating_resume_subscription: riattivalo, riattiva
greetings: buongiorno, buonasera, salve, ciao, gentile, gentili, buon pomeriggio, spettabile, egregi, signori
sign_offs: >
  saluti, cordiali saluti, distinti saluti, grazie, grazie mille, cordialmente, un saluto, buona giornata, buona
  serata, in anticipo, inviato da iphone, inviato da ipad
leading_on: indirizzo, seguente
first_person: vorrei, voglio, mio
numbers:
  1: un, uno, una, altro, altra, primo, prima
  2: due, entrambi, entrambe, secondo, seconda
  3: tre, terzo, terza
  4: quattro
  5: cinque
  6: sei
  7: sette
  8: otto
  9: nove
  10: dieci
last: ultimo, ultima
and: e, ed
half: metà
percent: per cento, percento
some: alcuni, alcune, qualche, diversi, diverse, molti, molte, parte
order: ordine
days_ago:
  0 0: oggi, stamattina, ora, ore, minuti
  1 1: ieri
  2 2: laltro ieri, altroieri
  13 3: settimana scorsa, scorsa settimana
  60 14: mese scorso, scorso mese
periods:
  1: giorno, giorni
  7: settimana, settimane
  30: mese, mesi
end: fine
sizes:
  s: piccolo, piccola
  m: medio, media
  l: grande
  xs: molto piccola
  xl: molto grande
colours:
  light: chiaro, chiara, chiari, chiare
  dark: scuro, scura, scuri, scure
  black: nero, nera, neri, nere
  white: bianco, bianca, bianchi, bianche
  grey: grigio, grigia, grigi, grigie
  red: rosso, rossa, rossi, rosse
  blue: blu, azzurro, azzurra
  navy: blu navy, blu scuro
  green: verde, verdi
  yellow: giallo, gialla
  orange: arancione
  pink: rosa
  purple: viola
  brown: marrone, marroni
  beige: color beige
  gold: dorato, dorata
  silver: argento, argentato
  cream: panna
filler: >
  il, lo, la, i, gli, le, un, una, di, del, della, in, mio, mia, taglia, colore, numero, l, dell, dei, delle, uno,
  miei, mie, questo, questa, quello, quella, con, per, da, misura, paio, articolo, prodotto
countries:
  US: stati uniti damerica
  GB: inghilterra
  NL: olanda
kind_comes: first
