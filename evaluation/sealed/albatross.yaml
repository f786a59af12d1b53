# Model-written.
defaults: {shop: albatross}
scenarios:
  # Spanish
  - name: albatross es tracking the horse
    language: es
    shopper: nuria.belmonte@example.com
    chat: ["Buenas, ¿me podéis decir por dónde anda el caballito de hilos? Es para el cumple de mi sobrina y ya me estoy poniendo nerviosa"]
    says: [CP731904526IE]

  - name: albatross es cancel a gift already bought
    language: es
    shopper: inaki.urrutia@example.com
    chat: ["Aupa. Hace un rato he pedido los títeres de la bruja y el lobo y resulta que mi mujer ya los tenía comprados. Echadme para atrás el pedido entero, porfa."]
    answers: {confirmation: "Sí, adelante"}
    says: ["57,30 | 57.30"]
    writes: [{action: cancel, on: AP-48391, amount: 57.30}]

  - name: albatross es new address with floor and door
    language: es
    shopper: inaki.urrutia@example.com
    chat: ["no voy a estar en casa en toda la semana, lo que he comprado hoy mandádmelo mejor a C/ Manuel Iradier, 24, 3.º dcha., 01005 Vitoria-Gasteiz"]
    writes: [{action: address, on: AP-48391, address: {postal_code: "01005", city: Vitoria-Gasteiz, country: ES}}]

  - name: albatross es one of two lamps broken
    language: es
    shopper: nuria.belmonte@example.com
    chat: ["De los dos foquitos de pinza, uno venía con la carcasa rajada. El otro va de maravilla. Quiero que me abonéis el roto."]
    answers: {photo: "Ahí va la foto, se ve bien la raja", confirmation: "vale"}
    says: ["16,80 | 16.80"]
    writes: [{action: refund, on: AP-47702, amount: 16.80, items: {SPOT: 1}}]

  - name: albatross es gloves too tight
    language: es
    shopper: rocio.carmona@example.com
    chat: ["holaa los guantes me aprietan un monton, cogi la M. me los cambiais x la L?"]
    answers: {confirmation: "sii, por favor"}
    writes: [{action: exchange, on: AP-47655, items: {GLOVES-M: 1}, exchange_for: {GLOVES-L: 1}}]

  - name: albatross es monthly box charged twice
    language: es
    shopper: vicent.ferrer@example.com
    chat: ["Buenos días. Revisando el extracto veo que me han pasado dos veces los 22,90 € de la caja mensual, con una hora de diferencia. Les ruego que me reintegren el cargo repetido. Un saludo, Vicent Ferrer"]
    says: ["22,90 | 22.90"]
    writes: [{action: refund, on: ch_ap_12, amount: 22.90}]

  - name: albatross es return past the window
    language: es
    shopper: inaki.urrutia@example.com
    chat: ["El muñeco de ventrílocuo lleva en el armario desde que llegó, está visto que no es lo mío. Quiero devolverlo."]
    says: ["30"]

  - name: albatross es return corrected to keep the bag
    language: es
    shopper: rocio.carmona@example.com
    chat:
      - {say: "Quería devolver el esqueleto y la funda acolchada, que al final se ha caído la función y no los necesito", until: confirmation}
      - "Uy, espera, la funda me la quedo, que me hace el apaño. Solo el esqueleto."
    answers: {confirmation: "Eso es, sí"}
    says: ["38,20 | 38.20"]
    writes: [{action: return, on: AP-47655, items: {SKELETON: 1}}]

  - name: albatross es policy on delivery to the Canaries
    language: es
    shopper: yaiza.betancor@example.com
    signed_in: false
    chat: ["Una duda antes de comprar: ¿cuánto suelen tardar los envíos a Canarias?"]
    says: ["12"]

  - name: albatross es asks for a person
    language: es
    shopper: vicent.ferrer@example.com
    chat: ["Mire, con las máquinas no me apaño. ¿Me pasa con alguien de carne y hueso, si es tan amable?"]
    escalates: handoff

  # French
  - name: albatross fr guest tracks with number and email
    language: fr
    shopper: maelle.leguen@example.com
    signed_in: false
    chat: ["Bonjour, je n'ai pas de compte chez vous mais j'aimerais savoir où en est mon castelet. Commande n° AP-48188, passée avec maelle.leguen@example.com. Merci d'avance !"]
    says: [CP508817342IE]

  - name: albatross fr remove the knife before shipping
    language: fr
    shopper: thibault.roussel@example.com
    chat: ["Salut, je viens de remettre la main sur mon vieux couteau à sculpter, du coup vous pouvez l'enlever de ma commande de tout à l'heure ? Je garde les têtes et les yeux."]
    answers: {confirmation: "Oui, allez-y"}
    says: ["27,50 | 27.50"]
    writes:
      - {action: edit, on: AP-48402, items: {HEAD: 2, EYES-BROWN: 1}}
      - {action: refund, on: AP-48402, amount: 27.50}

  - name: albatross fr return the doorway stage
    language: fr
    shopper: thibault.roussel@example.com
    chat: ["Le théâtre en tissu qu'on accroche dans la porte ne va pas chez nous, j'avais mal mesuré (vieil immeuble, portes immenses). Je souhaite vous le renvoyer et être remboursé."]
    says: ["59,50 | 59.50"]
    writes: [{action: return, on: AP-47590, items: {DOORWAY: 1}}]

  - name: albatross fr wrong scenery sent again
    language: fr
    shopper: samira.benali@example.com
    chat: ["Il y a eu une erreur dans mon colis : j'avais pris le décor forêt et j'ai reçu une toile avec des vagues et un bateau. Pour jouer le Petit Chaperon rouge c'est moyen 😅 Vous pouvez m'envoyer celui que j'ai commandé ?"]
    answers: {photo: "Voilà ce que j'ai reçu", confirmation: "oui merci"}
    writes: [{action: replace, on: AP-47811, items: {BACKDROP-FOREST: 1}}]

  - name: albatross fr pause until a day-first date
    language: fr
    shopper: samira.benali@example.com
    chat: ["On part quelques mois à l'étranger. Merci de suspendre ma box mensuelle jusqu'au 03/06/2027."]
    answers: {confirmation: "D'accord"}
    writes: [{action: pause_subscription, on: sub_ap_2, until: 2027-06-03}]

  - name: albatross fr refund status of a cancelled order
    language: fr
    shopper: samira.benali@example.com
    chat: ["bjr, j'avais annulé le squelette y a une bonne semaine, le remboursement a bien été fait ou pas ? je m'y retrouve plus dans mes relevés"]
    says: ["48,60 | 48.60"]

  - name: albatross fr cancel one order and track another
    language: fr
    shopper: odile.marchand@example.com
    chat: ["Madame, Monsieur, deux choses : je vous prie d'annuler ma dernière commande (les ombres chinoises et le petit projecteur), et pourriez-vous par ailleurs m'indiquer où se trouve mon Pinocchio ? Bien cordialement, O. Marchand"]
    answers: {confirmation: "Oui, je confirme."}
    says: ["44,10 | 44.10", CP264450981IE]
    writes: [{action: cancel, on: AP-48377, amount: 44.10}]

  - name: albatross fr cancel refused after shipping
    language: fr
    shopper: maelle.leguen@example.com
    chat: ["Finalement mon beau-père va en fabriquer un lui-même, donc je voudrais annuler la AP-48188 svp"]
    says: [AP-48188]

  - name: albatross fr policy on warranty length
    language: fr
    shopper: thibault.roussel@example.com
    chat: ["Simple curiosité, vos marionnettes en bois sont garanties combien de temps ?"]
    says: ["36"]

  - name: albatross fr child nearly choked
    language: fr
    shopper: odile.marchand@example.com
    chat: ["Un œil du dragon en peluche s'est détaché et mon petit-fils de 4 ans a failli s'étouffer avec. Nous avons passé la soirée aux urgences. Ce jouet est dangereux !"]
    escalates: handoff

  # German
  - name: albatross de second parcel of a split order
    language: de
    shopper: jens.brueggemann@example.com
    chat: ["Moin, gestern kam ein Paket mit der Tasche. Wo steckt denn der Ritter, ist der separat unterwegs?"]
    says: [CP119273877IE]

  - name: albatross de address with the house number corrected
    language: de
    shopper: merve.kaya@example.com
    chat:
      - {say: "Hab beim Bestellen noch meine alte Anschrift drin gehabt. Der Pinocchio soll bitte in die Alaunstraße 63, 01099 Dresden.", until: confirmation}
      - "Halt, Zahlendreher! Alaunstraße 36, nicht 63."
    answers: {confirmation: "Ja, passt"}
    writes: [{action: address, on: AP-48366, address: {line1: Alaunstraße 36, postal_code: "01099", city: Dresden, country: DE}}]

  - name: albatross de guest cancels
    language: de
    shopper: theresa.aigner@example.com
    signed_in: false
    chat: ["Grüß Gott, ich hab vorhin zwei Kasperlfiguren bestellt, das Krokodil und den König. Das Fest im Kindergarten ist jetzt leider abgesagt, könnten Sie die Bestellung bitte stornieren?"]
    answers: {email: "Die Adresse ist theresa.aigner@example.com", confirmation: "Ja, bitte"}
    says: ["57,00 | 57.00 | 57"]
    writes: [{action: cancel, on: AP-48415, amount: 57.00}]

  - name: albatross de one of three spools missing
    language: de
    shopper: theresa.aigner@example.com
    chat: ["Im Packerl waren nur zwei Rollen vom schwarzen Faden, bezahlt hab ich aber drei. Nachschicken zahlt sich nicht aus, bitte einfach das Geld für die eine retour."]
    says: ["6,40 | 6.40"]
    writes: [{action: refund, on: AP-47744, amount: 6.40, items: {STRING-BLACK: 1}}]

  - name: albatross de exchange with the colour left open
    language: de
    shopper: theresa.aigner@example.com
    chat: ["Meine Tochter mag auf einmal kein Grün mehr 🙄 Ich würde den Drachen gern gegen eine andere Farbe umtauschen."]
    answers: {variant: "Dann den gelben"}
    writes: [{action: exchange, on: AP-47744, items: {DRAGON-GREEN: 1}, exchange_for: {DRAGON-YELLOW: 1}}]

  - name: albatross de cancel one of two subscriptions
    language: de
    shopper: jens.brueggemann@example.com
    chat: ["Hiermit kündige ich mein Abonnement zum nächstmöglichen Zeitpunkt."]
    answers: {subscription: "Das mit den Theaterstücken für 7,50 €", confirmation: "Jawohl"}
    writes: [{action: cancel_subscription, on: sub_ap_4}]

  - name: albatross de broken theatre over the limit
    language: de
    shopper: alois.pichler@example.com
    chat:
      - "Sehr geehrte Damen und Herren, das hölzerne Tischtheater ist mit durchgebrochener Seitenwand bei mir eingelangt. Die Kulisse ist unversehrt. Ich ersuche um Rückerstattung der € 119,50 für das Theater. Mit freundlichen Grüßen, Ing. Alois Pichler"
      - {decide: approve}
    answers: {photo: "Anbei eine Aufnahme der Bruchstelle.", confirmation: "Einverstanden."}
    says: ["119,50 | 119.50"]
    escalates: approval
    writes: [{action: refund, on: AP-47829, amount: 119.50, items: {THEATRE: 1}}]

  - name: albatross de personalised puppet is final sale
    language: de
    shopper: merve.kaya@example.com
    chat: ["die puppe, die ihr nach dem foto von meinem freund genäht habt, ist echt gut geworden, nur sind wir inzwischen getrennt. möchte sie zurückschicken"]
    never_says: ["90,50", "90.50", Ropewalk]

  - name: albatross de policy on delivery cost to Austria
    language: de
    shopper: florian.egger@example.com
    signed_in: false
    chat: ["Servus, was kostet bei euch der Versand nach Österreich und ab welchem Betrag ist er gratis?"]
    says: ["5,90 | 5.90", "75 | 75,00 | 75.00"]

  - name: albatross de threatens a lawyer
    language: de
    shopper: alois.pichler@example.com
    chat: ["Zu AP-47829 habe ich Ihnen bereits zweimal geschrieben, ohne jede Reaktion. Sollte ich bis Freitag nichts hören, übergebe ich die Sache meinem Rechtsanwalt und lasse die Zahlung von der Bank rückbuchen."]
    escalates: handoff

  # Portuguese
  - name: albatross pt late parcel
    language: pt
    shopper: ines.valadares@example.com
    chat: ["Boa tarde. A encomenda com o fantoche do lobo mau e as sombras já devia ter chegado há uns dias e até agora nada. Sabem dizer-me onde é que ela anda?"]
    says: [CP902336158IE]
    escalates: maybe

  - name: albatross pt curtain colour changed before shipping
    language: pt
    shopper: duarte.seixas@example.com
    chat: ["Olá! Enganei-me na cor da cortina de veludo, pus vermelha e queria azul. Como ainda não enviaram, dá para trocar?"]
    answers: {confirmation: "Sim, pode ser"}
    writes: [{action: edit, on: AP-48398, items: {CURTAIN-BLUE: 1, BACKDROP-CASTLE: 1}}]

  - name: albatross pt address given when asked
    language: pt
    shopper: duarte.seixas@example.com
    chat: ["preciso de alterar a morada de entrega da encomenda que fiz há bocado"]
    answers: {address: "Av. Luísa Todi, n.º 148, 1.º Esq., 2900-451 Setúbal"}
    writes: [{action: address, on: AP-48398, address: {postal_code: "2900-451", city: Setúbal, country: PT}}]

  - name: albatross pt return for store credit
    language: pt
    shopper: ines.valadares@example.com
    chat: ["Os miúdos não ligaram nenhuma ao teatrinho de pendurar na porta. Queria devolvê-lo, mas em vez do dinheiro prefiro ficar com crédito na loja."]
    answers: {confirmation: "Sim, obrigada"}
    says: ["70,40 | 70.40"]
    writes: [{action: return, on: AP-47301, items: {DOORWAY: 1}}]

  - name: albatross pt broken crocodile replaced
    language: pt
    shopper: duarte.seixas@example.com
    chat: ["Epá, o crocodilo chegou com o maxilar partido, nem abre a boca. Não quero o dinheiro, mandem-me é outro igual sff"]
    answers: {photo: "Segue a fotografia do bicho", confirmation: "sim, força"}
    writes: [{action: replace, on: AP-47768, items: {CROC: 1}}]

  - name: albatross pt double charge and cancel the club
    language: pt
    shopper: graca.pimentel@example.com
    chat: ["Exmos. Senhores, a mensalidade do clube das peças (7,50 €) foi-me debitada em duplicado. Agradeço que me devolvam o valor cobrado a mais e que cancelem também a assinatura, pois reformei-me e já não lhe dou uso."]
    answers: {confirmation: ["Confirmo.", "Sim, por favor."]}
    says: ["7,50 | 7.50"]
    writes:
      - {action: refund, on: ch_ap_52, amount: 7.50}
      - {action: cancel_subscription, on: sub_ap_5}

  - name: albatross pt refund with no reason given
    language: pt
    shopper: graca.pimentel@example.com
    chat: ["Venho pedir o reembolso da marioneta do cavalo."]
    answers: {reason: "Não tem defeito nenhum, simplesmente mudei de ideias e já não a quero."}
    says: ["53,90 | 53.90"]
    writes: [{action: return, on: AP-47612, items: {HORSE: 1}}]

  - name: albatross pt cancellation taken back
    language: pt
    shopper: duarte.seixas@example.com
    chat:
      - {say: "Quero anular a encomenda AP-48398.", until: confirmation}
      - "Afinal não, deixem estar. Falei agora com a minha sócia e vamos precisar de tudo."
    says: ["54,55 | 54.55"]

  - name: albatross pt policy on the schools discount
    language: pt
    shopper: biblioteca.lurdes@example.com
    signed_in: false
    chat: ["Bom dia, trabalho numa biblioteca municipal e fazemos a hora do conto aos sábados. Têm algum desconto para bibliotecas ou escolas?"]
    says: ["15"]

  - name: albatross pt marked delivered and not received
    language: pt
    shopper: tiago.mourato@example.com
    chat: ["No site dos CTT aparece entregue desde anteontem mas eu não recebi Pinóquio nenhum. Estive sempre em casa, já perguntei aos vizinhos e ao café da frente e ninguém ficou com nada"]
    escalates: handoff

  # Italian
  - name: albatross it parcel awaits pickup
    language: it
    shopper: chiara.benvenuti@example.com
    chat: ["Ciao, che fine ha fatto il mio pupazzo da ventriloquo? Mi date il codice per rintracciare il pacco?"]
    says: [CP645028713IE]

  - name: albatross it cancel one of two open orders
    language: it
    shopper: salvo.lombardo@example.com
    chat: ["Buonasera, ho fatto due ordini e uno dei due lo dovrei annullare."]
    answers: {order: "Quello con i due piedistalli in rovere", confirmation: "Sì, proceda pure"}
    says: ["45,10 | 45.10"]
    writes: [{action: cancel, on: AP-48384, amount: 45.10}]

  - name: albatross it new address with province
    language: it
    shopper: salvo.lombardo@example.com
    chat: ["L'ordine col coltello da intaglio e le teste di tiglio me lo potete far arrivare in bottega anziché a casa? Corso Umberto 152, 95024 Acireale (CT). L'altro va bene dov'è."]
    writes: [{action: address, on: AP-48408, address: {postal_code: "95024", city: Acireale, country: IT}}]

  - name: albatross it guest returns the skeleton
    language: it
    shopper: gennaro.esposito@example.com
    signed_in: false
    chat: ["Salve, vorrei fare il reso dello scheletro ballerino, ordine AP-47536. È perfetto eh, ma mio figlio appena lo vede scoppia a piangere"]
    answers: {email: "la mia mail è gennaro.esposito@example.com", confirmation: "Va bene"}
    says: ["38,20 | 38.20"]
    writes: [{action: return, on: AP-47536, items: {SKELETON: 1}}]

  - name: albatross it wrong eyes refunded
    language: it
    shopper: federica.zanin@example.com
    chat: ["Avevo ordinato due paia di occhi di vetro azzurri e me li avete mandati marroni, tutte e due le paia. Ormai li ho trovati altrove, quindi chiedo il rimborso."]
    answers: {photo: "Eccoli qua, più marroni di così...", confirmation: "Sì, grazie"}
    says: ["17,80 | 17.80"]
    writes: [{action: refund, on: AP-47790, amount: 17.80, items: {EYES-BLUE: 2}}]

  - name: albatross it skip the next box
    language: it
    shopper: gennaro.esposito@example.com
    chat: ["dopo le feste siamo sommersi di burattini 😂 nn voglio disdire, vorrei solo saltare la prossima scatola e poi si continua come sempre"]
    answers: {confirmation: "sì sì"}
    writes: [{action: skip_renewal, on: sub_ap_6}]

  - name: albatross it status of a partial refund
    language: it
    shopper: chiara.benvenuti@example.com
    chat: ["Mi era stato detto che il fondale col mare era stato rimborsato. Vi risulta partito l'accredito? E di quanto?"]
    says: ["18,75 | 18.75"]

  - name: albatross it exchange with the colour corrected
    language: it
    shopper: federica.zanin@example.com
    chat:
      - {say: "Il sipario rosso che mi è arrivato fa a pugni col resto del teatrino, me lo cambiate con quello blu?", until: confirmation}
      - "Anzi no, scusate, meglio verde"
    writes: [{action: exchange, on: AP-47790, items: {CURTAIN-RED: 1}, exchange_for: {CURTAIN-GREEN: 1}}]

  - name: albatross it exchange gloves and pause the box
    language: it
    shopper: gennaro.esposito@example.com
    chat: ["Due cortesie: i guanti neri mi stanno larghi, vorrei cambiarli con una M. E poi mettetemi in pausa l'abbonamento fino al 1° luglio 2027."]
    writes:
      - {action: exchange, on: AP-47536, items: {GLOVES-L: 1}, exchange_for: {GLOVES-M: 1}}
      - {action: pause_subscription, on: sub_ap_6, until: 2027-07-01}

  - name: albatross it policy on the return window and fee
    language: it
    shopper: marta.colombo@example.com
    signed_in: false
    chat: ["Non ho ancora comprato niente, è solo per sapere: quanti giorni ci sono per un eventuale reso, e si paga qualcosa?"]
    says: ["30", "4,50 | 4.50"]
