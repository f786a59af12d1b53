# Model-written. ../en/words.yaml explains the keys.
firm: >
  ja, jawohl, jo, klar, natürlich, genau, richtig, stimmt, bestätige, ich bestätige, bestätigt, einverstanden, mach
  das, machen sie das, gerne, gern, jap, jep, jup, na klar, sicher, selbstverständlich, auf jeden fall, unbedingt,
  korrekt, das stimmt, das ist richtig, das ist korrekt, bestätigen, ich bestätige das, ich bin einverstanden, ich bin
  sicher, mach es, machen sie, machen, so machen, mach das so, machen sie das so, machen wir so, tun sie das,
  ausführen, durchführen, sehr gerne, sehr gern
soft: >
  gut, passt, passt so, in ordnung, perfekt, prima, alles klar, das passt, passt für mich, ist gut, sehr gut, klingt
  gut, geht klar, ist in ordnung, das ist in ordnung, ist okay, wunderbar
no: >
  nein, nee, lieber nicht, doch nicht, jetzt nicht, noch nicht, auf keinen fall, lass es, nicht nötig, nö, natürlich
  nicht, bitte nicht, besser nicht, lieber doch nicht, keinesfalls, lass mal, lass das, lassen sie es, lassen sie das,
  lass es so, so lassen, nichts ändern, nicht machen, vergiss es, vergessen sie es, hat sich erledigt, schon gut,
  abbrechen, stopp, ich behalte es, ich behalte sie, ich behalte ihn, ich behalte die bestellung, ich habe es mir
  anders überlegt
padding: >
  bitte, danke, vielen dank, danke schön, dankeschön, dann, hallo, danke sehr, besten dank, lieben dank, herzlichen
  dank, danke ihnen, danke dir, danke für die hilfe, verstanden, und, jetzt, also
wavering: moment, warte, eigentlich, entschuldigung, warten sie, ähm, ich glaube, ich denke, vielleicht
undoing: >
  vergiss es, vergessen sie es, doch nicht, abbrechen, stopp, ich behalte es, ich behalte sie, ich behalte die
  bestellung, ich habe es mir anders überlegt
restating_cancel_order: >
  stornieren, storniere, stornieren sie, storniere sie, die bestellung stornieren, bestellung stornieren, die
  stornierung
restating_refund_items: erstatten, die erstattung, zurückerstatten
restating_refund_charge: erstatten, die erstattung, zurückerstatten
restating_return_items: die rückgabe, die retoure, zurückgeben, anmelden
restating_exchange_items: umtauschen, tauschen, den umtausch
restating_replace_items: ersatz, den ersatz, ersatz schicken, schicken
restating_credit_items: das guthaben, gutschreiben, die gutschrift
restating_return_for_credit: das guthaben, gutschreiben, die gutschrift
restating_adjust_price: die differenz, erstatten
restating_skip_renewal: aussetzen, überspringen
restating_edit_order: ändern, so ändern
restating_change_address: ändern, adresse ändern, an diese adresse, dorthin
restating_cancel_subscription: kündigen, das abo kündigen, die kündigung
restating_pause_subscription: pausieren
restating_resume_subscription: fortsetzen, reaktivieren
greetings: >
  hallo, guten tag, guten morgen, sehr geehrte, sehr geehrter, liebe, liebes, damen und herren, guten abend, moin,
  servus, grüß gott, grüezi, lieber, zusammen
sign_offs: >
  mit freundlichen grüßen, freundliche grüße, viele grüße, liebe grüße, beste grüße, gruß, mfg, lg, danke, vielen
  dank, mit freundlichem gruß, herzliche grüße, schöne grüße, grüße, vg, im voraus, besten dank, von meinem iphone
  gesendet, von meinem ipad gesendet
leading_on: adresse, folgende, lautet
first_person: ich, mein, meine, mir, mich
numbers:
  1: ein, eine, einen, eins, einer, eines, erste, ersten
  2: zwei, beide, beiden, zweite, zweiten
  3: drei, dritte, dritten
  4: vier
  5: fünf
  6: sechs
  7: sieben
  8: acht
  9: neun
  10: zehn
last: letzte, letzten
and: und
half: hälfte
percent: prozent
some: einige, manche, mehrere, viele, meisten, ein paar
order: bestellung
days_ago:
  0 0: heute, heutige, stunde, stunden, minuten
  1 1: gestern, gestrige
  2 2: vorgestern
  13 3: letzte woche, letzter woche
  60 14: letzten monat, letztem monat
periods:
  1: tag, tagen
  7: woche, wochen
  30: monat, monaten
end: ende
sizes:
  s: klein, kleine, kleinen, kleiner, kleines
  m: mittel, mittlere, mittleren
  l: groß, große, großen, großer, großes
  xs: sehr klein
  xl: sehr groß, extra groß
colours:
  light: hell, helle, hellen, heller, helles
  dark: dunkel, dunkle, dunklen, dunkler, dunkles
  black: schwarz, schwarze, schwarzen, schwarzer, schwarzes
  white: weiß, weiße, weißen, weißer, weißes
  grey: grau, graue, grauen, grauer, graues
  red: rot, rote, roten, roter, rotes
  blue: blau, blaue, blauen, blauer, blaues
  navy: marineblau, marineblaue, marineblauen, marineblauer, marineblaues
  green: grün, grüne, grünen, grüner, grünes
  yellow: gelb, gelbe, gelben, gelber, gelbes
  orange: orangefarben, orangefarbene, orangefarbenen, orangefarbener, orangefarbenes
  pink: rosa
  purple: lila
  brown: braun, braune, braunen, brauner, braunes
  beige: beigefarben, beigefarbene, beigefarbenen, beigefarbener, beigefarbenes
  gold: golden, goldene, goldenen, goldener, goldenes
  silver: silbern, silberne, silbernen, silberner, silbernes
  cream: cremefarben, cremefarbene, cremefarbenen, cremefarbener, cremefarbenes
filler: >
  der, die, das, den, dem, ein, eine, in, von, mein, meine, größe, farbe, einen, einem, einer, meinen, meiner, meinem,
  diese, dieser, dieses, diesen, mit, für, aus, gr, paar, artikel, produkt
countries:
  US: vereinigte staaten von amerika
  GB: großbritannien
  NL: holland
kind_comes: last
