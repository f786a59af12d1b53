# Model-written. ../en/words.yaml explains the keys.
firm: >
  oui, ouais, bien sûr, je confirme, confirmé, allez y, vas y, daccord, cest ça, cest bien ça, exact, exactement, tout
  à fait, je valide, jaccepte, volontiers, ouep, absolument, évidemment, bien entendu, confirmer, je le confirme,
  valider, je suis daccord, cest daccord, cest exact, cest correct, faites le, fais le, faisons ça, allons y,
  procédez, continuez, vous pouvez, vous pouvez y aller, tu peux y aller, je veux bien, avec plaisir, jen suis sûr,
  jen suis sûre
soft: >
  parfait, très bien, cest bon, ça marche, ça me va, entendu, cest parfait, ça me convient, cela me convient, cest bon
  pour moi, ça ira, nickel, impeccable, dac, bien
no: >
  non, pas maintenant, pas encore, laissez tomber, laisse tomber, surtout pas, pas la peine, bien sûr que non, pas du
  tout, absolument pas, certainement pas, plutôt pas, je préfère pas, je ne préfère pas, je ne veux pas, je ne
  confirme pas, ne faites rien, ne fais rien, ne changez rien, ne le faites pas, laissez, laissez comme ça, oubliez,
  oublie, ce nest pas la peine, pas besoin, je le garde, je la garde, je les garde, je garde la commande, jai changé
  davis
padding: >
  sil vous plaît, sil te plaît, svp, stp, merci, merci beaucoup, alors, bonjour, merci bien, merci davance, mille
  mercis, merci pour votre aide, cest gentil, bon, et, donc, maintenant
wavering: >
  attendez, attends, pardon, finalement, en fait, euh, un instant, tout compte fait, réflexion faite, je pense, je
  crois
undoing: >
  laissez tomber, laisse tomber, oubliez, oublie, ne le faites pas, je le garde, je la garde, je garde la commande,
  jai changé davis
restating_cancel_order: >
  annulez, annule, annuler, annulez la, annule la, annulez la commande, annulez ma commande, lannulation, lannuler
restating_refund_items: le remboursement, pour le remboursement, remboursez, remboursez moi
restating_refund_charge: le remboursement, pour le remboursement, remboursez, remboursez moi
restating_return_items: le retour, pour le retour, lancez le retour
restating_exchange_items: léchange, pour léchange, faites léchange, échangez
restating_replace_items: le remplacement, envoyez le, envoyez la, remplacez le
restating_credit_items: lavoir, pour lavoir
restating_return_for_credit: lavoir, pour lavoir
restating_adjust_price: la différence, le remboursement
restating_skip_renewal: sautez la
restating_edit_order: modifiez, modifiez la, faites la modification
restating_change_address: changez la, modifiez la, cette adresse, à cette adresse
restating_cancel_subscription: résiliez, résiliez le, résilier, annulez, annulez le, la résiliation
restating_pause_subscription: suspendez le, mettez le en pause
restating_resume_subscription: reprenez le, réactivez le
greetings: bonjour, bonsoir, madame, monsieur, salut, coucou, cher, chère, messieurs
sign_offs: >
  cordialement, bien cordialement, bien à vous, salutations, merci, merci beaucoup, merci davance, sincères
  salutations, meilleures salutations, bonne journée, bonne soirée, merci par avance, cdlt, envoyé de mon iphone,
  envoyé de mon ipad
leading_on: adresse, suivante, suivant
first_person: je, jai, moi
numbers:
  1: un, une, premier, première
  2: deux, deuxième, second, seconde
  3: trois, troisième
  4: quatre
  5: cinq
  6: six
  7: sept
  8: huit
  9: neuf
  10: dix
last: dernier, dernière
and: et
half: moitié
percent: pour cent, pourcent
some: quelques, certains, certaines, plusieurs, beaucoup, plupart
order: commande
days_ago:
  0 0: aujourdhui, ce matin, heure, heures, minutes
  1 1: hier, dhier
  2 2: avant hier, davant hier
  13 3: semaine dernière
  60 14: mois dernier
periods:
  1: jour, jours
  7: semaine, semaines
  30: mois
end: fin
sizes:
  s: petit, petite
  m: moyen, moyenne
  l: grand, grande
  xs: très petit, très petite
  xl: très grand, très grande
colours:
  light: clair, claire, clairs, claires
  dark: foncé, foncée, foncés, foncées
  black: noir, noire, noirs, noires
  white: blanc, blanche, blancs, blanches
  grey: gris, grise, grises
  red: rouge, rouges
  blue: bleu, bleue, bleus, bleues
  navy: bleu marine, marine
  green: vert, verte, verts, vertes
  yellow: jaune, jaunes
  orange: orangé
  pink: rose, roses
  purple: violet, violette, mauve
  brown: marron, brun, brune
  beige: beiges
  gold: doré, dorée
  silver: argenté, argentée
  cream: écru, écrue
filler: >
  le, la, les, un, une, de, du, des, en, mon, ma, mes, taille, couleur, pointure, l, d, ce, cet, cette, ces, au, avec,
  pour, paire, coloris, article, produit
countries:
  US: etats unis damérique
  GB: angleterre
  NL: hollande
kind_comes: first
