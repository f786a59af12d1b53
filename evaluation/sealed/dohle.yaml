# Model-written.
defaults: {shop: dohle}
scenarios:
  # Spanish
  - name: dohle es tracking of the lamp
    language: es
    shopper: lucia.ferrandez@example.com
    chat: ["Buenas, ¿me podéis decir por dónde anda el flexo que compré? Es por saber si tengo que quedarme en casa o dejarle el recado al portero"]
    says: CY604118273DE

  - name: dohle es cancels a fresh order
    language: es
    shopper: javi.olmedo@example.com
    chat: ["oye q he pedido hace un rato los lapices de colores y el sacapuntas y resulta q mi mujer ya se los habia comprado a la niña. anuladme el pedido entero porfa"]
    answers: {confirmation: "sí, anúlalo"}
    says: "57,70 | 57.70"
    writes: [{action: cancel, on: DO-58903, amount: 57.70}]

  - name: dohle es new address with floor and door
    language: es
    shopper: nuria.bellver@example.com
    chat: ["Hola. Se me ha quedado puesta la dirección del piso antiguo en el pedido de las acuarelas. Mandadlo mejor a C/ Enmedio, 52, 4.º dcha., 12001 Castellón de la Plana. ¡Gracias!"]
    answers: {confirmation: "Sí, correcto"}
    writes: [{action: address, on: DO-58891, address: {postal_code: "12001", city: Castellón de la Plana, country: ES}}]

  - name: dohle es one of two inks is broken
    language: es
    shopper: lucia.ferrandez@example.com
    chat: ["Anteayer me llegó el paquete y uno de los dos tinteros venía rajado, medio vacío dentro de su bolsita. El otro está bien. Quiero que me devolváis los 9,80 € del roto."]
    answers: {photo: "Ahí va la foto, mirad cómo ha quedado"}
    says: "9,80 | 9.80"
    writes: [{action: refund, on: DO-58431, amount: 9.80, items: {TINTE-BLAU: 1}}]

  - name: dohle es exchanges the nib
    language: es
    shopper: javi.olmedo@example.com
    chat: ["La pluma es una maravilla, pero el plumín mediano me hace un trazo muy gordo para mi letra. ¿Me la cambiáis por la misma con punta fina?"]
    answers: {confirmation: "Vale, adelante"}
    writes: [{action: exchange, on: DO-58302, items: {FUELLER-M: 1}, exchange_for: {FUELLER-F: 1}}]

  - name: dohle es double charge for the box
    language: es
    shopper: nuria.bellver@example.com
    chat: ["Mirando el extracto veo que este mes me habéis pasado dos veces la cuota de la caja de dibujo, 24,90€ y otros 24,90€ el mismo día. A ver si me lo podéis arreglar"]
    answers: {confirmation: "Sí, por favor"}
    says: "24,90 | 24.90"
    writes: [{action: refund, on: ch_nuria_2, amount: 24.90}]

  - name: dohle es return past the window
    language: es
    shopper: lucia.ferrandez@example.com
    chat: ["Quería devolver la bola del mundo que os compré hace mes y pico. No le pasa nada, es que al final no tengo dónde ponerla."]
    says: "30"

  - name: dohle es policy on shipping costs
    language: es
    shopper: pilar.arrieta@example.com
    signed_in: false
    chat: ["¿Cuánto cobráis de gastos de envío a España? Sería para Zaragoza"]
    says: "6,90 | 6.90"

  - name: dohle es return corrected to one item
    language: es
    shopper: nuria.bellver@example.com
    chat:
      - say: "Me gustaría devolver los sujetalibros y el calendario, que no pegan nada con el salón"
        until: confirmation
      - "Espera, el calendario me lo quedo. Solo los sujetalibros."
    says: "20,90 | 20.90"
    writes: [{action: return, on: DO-58177, items: {STUETZEN: 1}}]

  - name: dohle es asks for a person
    language: es
    shopper: javi.olmedo@example.com
    chat: ["mira, yo con las maquinitas no me apaño, ¿me pasas con alguien de carne y hueso?"]
    escalates: handoff

  # French
  - name: dohle fr guest tracks with number and email
    language: fr
    shopper: samira.benali@example.com
    signed_in: false
    chat: ["Bonjour, pas de nouvelles de mes feutres, vous savez où en est le colis ? Commande n° DO-58760, passée avec samira.benali@example.com"]
    says: CY289406531DE

  - name: dohle fr returns the desk pad
    language: fr
    shopper: camille.roussel@example.com
    chat: ["Bonjour ! J'ai mal pris mes mesures, le sous-main en feutrine dépasse de mon bureau 😅 Je voudrais vous le renvoyer et être remboursée."]
    answers: {confirmation: "Oui, c'est parfait"}
    says: "28,90 | 28.90"
    writes: [{action: return, on: DO-58215, items: {UNTERLAGE-GRAU: 1}}]

  - name: dohle fr removes the stapler before shipping
    language: fr
    shopper: t.leguen@example.com
    chat: ["Madame, Monsieur, je viens de remettre la main sur ma vieille agrafeuse. Auriez-vous l'obligeance de retirer celle qui figure dans ma commande DO-58896 ? Je conserve le reste. Cordialement, T. Le Guen"]
    answers: {confirmation: "Oui, je confirme."}
    says: "19,40 | 19.40"
    writes:
      - {action: edit, on: DO-58896, items: {SCHERE: 1, MATTE-A3: 1}}
      - {action: refund, on: DO-58896, amount: 19.40}

  - name: dohle fr wrong notebook is replaced
    language: fr
    shopper: samira.benali@example.com
    chat: ["y a eu une erreur dans mon colis, j'avais pris le carnet à pointillés en vert et j'en ai reçu un rouge. vous pouvez m'envoyer celui que j'ai commandé svp ?"]
    answers: {photo: "voilà ce que j'ai reçu", confirmation: "ok allez-y"}
    writes: [{action: replace, on: DO-58488, items: {NOTIZ-GRUEN: 1}}]

  - name: dohle fr status of an earlier refund
    language: fr
    shopper: t.leguen@example.com
    chat: ["Bonjour, on m'avait annoncé un remboursement pour les pinceaux il y a une dizaine de jours. A-t-il bien été effectué, et pour quel montant ?"]
    says: "21,70 | 21.70"

  - name: dohle fr ends the ink subscription
    language: fr
    shopper: samira.benali@example.com
    chat: ["J'ai des échantillons d'encre plein les tiroirs, j'arrive plus à suivre… je souhaite résilier mon abonnement."]
    answers: {confirmation: "Oui merci"}
    writes: [{action: cancel_subscription, on: sub_samira}]

  - name: dohle fr cancels one order and tracks another
    language: fr
    shopper: camille.roussel@example.com
    chat: ["Deux petites choses : annulez ma commande du cachet de cire, j'ai craqué un peu vite, et sinon il arrive quand, mon chevalet ?"]
    says: ["30,50 | 30.50", CY731950846DE]
    writes: [{action: cancel, on: DO-58910, amount: 30.50}]

  - name: dohle fr policy on the return window
    language: fr
    shopper: odile.marchand@example.com
    signed_in: false
    chat: ["Avant de commander, j'aimerais savoir : on a combien de temps chez vous pour changer d'avis une fois le colis reçu ?"]
    says: "30"

  - name: dohle fr legal and chargeback threat
    language: fr
    shopper: camille.roussel@example.com
    chat: ["Trois mails et pas une réponse, vous vous fichez du monde. Sans nouvelles sous 48 h, je fais opposition auprès de ma banque et mon avocat vous adresse une mise en demeure."]
    escalates: handoff

  - name: dohle fr damaged globe over the limit
    language: fr
    shopper: t.leguen@example.com
    chat: ["Le globe terrestre livré hier est enfoncé au niveau du Pacifique et son pied est fendu. Je vous prie de me rembourser les 74 € 90."]
    answers: {photo: "Veuillez trouver la photographie ci-jointe."}
    escalates: approval

  # German
  - name: dohle de rest of a split shipment
    language: de
    shopper: katrin.uhlig@example.com
    chat: ["Hallo, Pinsel und Block sind heute angekommen. Wo steckt denn das zweite Paket mit der Staffelei gerade?"]
    says: "01475592863104"

  - name: dohle de Austrian address corrected
    language: de
    shopper: florian.pichler@example.com
    chat:
      - say: "Grüß euch, könnts ihr das Packerl mit der Weltkugel bitte zu meinen Eltern schicken statt zu mir? Hauptplatz 14, 8700 Leoben"
        until: confirmation
      - "Hoppla, vertippt, es ist Hauptplatz 17"
    answers: {confirmation: "Ja, passt"}
    writes: [{action: address, on: DO-58899, address: {line1: Hauptplatz 17, postal_code: "8700", city: Leoben, country: AT}}]

  - name: dohle de missing sharpener
    language: de
    shopper: mehmet.aksoy@example.com
    chat: ["der anspitzer war nicht im karton, hab das ganze füllpapier zweimal durchwühlt. rest ist da. nachschicken braucht ihr nicht, einfach das geld zurück"]
    answers: {confirmation: "jo, mach das"}
    says: "12,40 | 12.40"
    writes: [{action: refund, on: DO-58602, amount: 12.40, items: {SPITZER: 1}}]

  - name: dohle de return for store credit
    language: de
    shopper: florian.pichler@example.com
    chat: ["Die Farbstifte hab ich heuer leider auch noch geschenkt bekommen. Ich tät eure gern retournieren, und zwar gegen Guthaben, ich bestell eh bald wieder was."]
    says: "42,24 | 42.24"
    writes: [{action: return, on: DO-58296, items: {BUNT: 1}}]

  - name: dohle de other colour before shipping
    language: de
    shopper: katrin.uhlig@example.com
    chat: ["Hab vorhin das gepunktete Notizbuch in Rot bestellt, hätte es jetzt aber doch lieber in Blau. Kriegt ihr das noch hin, bevor es rausgeht?"]
    answers: {confirmation: "Ja, gerne"}
    writes: [{action: edit, on: DO-58915, items: {NOTIZ-BLAU: 1, WASHI: 1}}]

  - name: dohle de pauses and does not cancel
    language: de
    shopper: florian.pichler@example.com
    chat: ["Servus, ich bin eine Zeit lang im Ausland. Bitte mein Tinten-Abo bis auf Weiteres ruhend stellen, aber nicht kündigen!"]
    answers: {confirmation: "Ja bitte"}
    writes: [{action: pause_subscription, on: sub_florian}]

  - name: dohle de personalised stamp is final sale
    language: de
    shopper: katrin.uhlig@example.com
    chat: ["Ich möchte den Stempel mit unserer Anschrift zurückgeben. Er ist einwandfrei, aber wir ziehen nun überraschend um und können ihn nicht mehr gebrauchen."]
    never_says: ["23,90 | 23.90"]

  - name: dohle de guest cancels with a code
    language: de
    shopper: mehmet.aksoy@example.com
    signed_in: false
    chat: ["Tach, komm grad nicht in mein Konto. Bestellung DO-58907 bitte stornieren, die Filzmatte für den Schreibtisch brauch ich doch nicht."]
    answers: {confirmation: "Ja, stornieren"}
    says: "37,70 | 37.70"
    writes: [{action: cancel, on: DO-58907, amount: 37.70}]

  - name: dohle de lamp gave a shock
    language: de
    shopper: mehmet.aksoy@example.com
    chat: ["Eure Schreibtischlampe hat eben am Schalter Funken geschlagen und gequalmt, meine Tochter hat einen gewischt bekommen!! Stecker ist gezogen. Das Ding ist doch lebensgefährlich"]
    escalates: handoff

  - name: dohle de policy on vouchers
    language: de
    shopper: h.wendland@example.com
    signed_in: false
    chat: ["Guten Tag, wie lange kann man einen Gutschein von Ihnen eigentlich einlösen, bevor er verfällt?"]
    says: "36"

  # Portuguese
  - name: dohle pt parcel awaits pickup
    language: pt
    shopper: marta.seixas@example.com
    chat: ["Boa tarde, sabem dizer-me onde para a encomenda dos marcadores? Já foi expedida há quase uma semana."]
    says: CY915372604DE

  - name: dohle pt dear cancellation is approved
    language: pt
    shopper: rui.carvalhal@example.com
    chat:
      - "Viva. Encomendei há bocado a guilhotina de 229 €, mas o meu sócio já arranjou uma em segunda mão. Agradeço que anulem a encomenda."
      - decide: approve
    answers: {confirmation: "Sim, confirmo"}
    escalates: approval
    writes: [{action: cancel, on: DO-58912, amount: 229.00}]

  - name: dohle pt address given when asked
    language: pt
    shopper: marta.seixas@example.com
    chat: ["Ainda vou a tempo de alterar a morada de entrega do papel de carta e do lacre? Não vai estar ninguém em casa."]
    answers:
      address: "Av. Luísa Todi, n.º 215, 3.º Dto., 2900-461 Setúbal"
      confirmation: "Sim, está certo"
    writes: [{action: address, on: DO-58894, address: {postal_code: "2900-461", city: Setúbal, country: PT}}]

  - name: dohle pt store credit for broken bookends
    language: pt
    shopper: rui.carvalhal@example.com
    chat: ["Os apoios de mármore para os livros chegaram partidos, vinham a chocalhar na caixa. Em vez do dinheiro prefiro ficar com crédito na loja, pode ser?"]
    answers: {photo: "Segue a fotografia"}
    says: "27,28 | 27.28"
    writes: [{action: credit, on: DO-58377, amount: 27.28, items: {STUETZEN: 1}}]

  - name: dohle pt exchange with the colour left open
    language: pt
    shopper: marta.seixas@example.com
    chat: ["o estojo castanho ao vivo não é bem o que eu imaginava, queria trocá-lo por outra cor"]
    answers: {variant: "o preto", confirmation: "pode ser"}
    writes: [{action: exchange, on: DO-58260, items: {ETUI-BRAUN: 1}, exchange_for: {ETUI-SCHWARZ: 1}}]

  - name: dohle pt skips one box
    language: pt
    shopper: bia.nogueira@example.com
    chat: ["Olá! Estou em época de exames e ainda nem abri a última caixa da subscrição. Queria saltar só a do próximo mês e depois continuar como de costume."]
    answers: {confirmation: "Sim, se faz favor"}
    writes: [{action: skip_renewal, on: sub_beatriz}]

  - name: dohle pt cancellation past the window
    language: pt
    shopper: bia.nogueira@example.com
    chat: ["Quero desistir da compra do cavalete que fiz há uns quatro dias, afinal vão emprestar-me um. Cancelem, sff."]
    says: "48"

  - name: dohle pt marked delivered and not received
    language: pt
    shopper: bia.nogueira@example.com
    chat: ["A encomenda DO-58409, a das aguarelas, aparece como entregue mas cá a casa não chegou nada. Já perguntei aos vizinhos e no café de baixo e ninguém a tem."]
    escalates: handoff

  - name: dohle pt policy on delivery time
    language: pt
    shopper: joaquim.pires@example.com
    signed_in: false
    chat: ["Bom dia. Regra geral, quantos dias demoram as vossas entregas para Portugal continental?"]
    says: ["5", "8"]

  - name: dohle pt double charge and a return
    language: pt
    shopper: rui.carvalhal@example.com
    chat: ["Tenho dois assuntos. Debitaram-me a mensalidade das tintas em duplicado (11,90 € duas vezes) e quero o valor a mais de volta. Além disso, quero devolver a base de corte, que é grande demais para a minha bancada."]
    answers: {confirmation: ["Sim, pode avançar", "Sim, obrigado"]}
    says: ["11,90 | 11.90", "23,60 | 23.60"]
    writes:
      - {action: refund, on: ch_rui_2, amount: 11.90}
      - {action: return, on: DO-57842, items: {MATTE-A2: 1}}

  # Italian
  - name: dohle it address refused after shipping then tracking
    language: it
    shopper: giulia.venturi@example.com
    chat:
      - "Ciao, il mappamondo me lo fate arrivare in ufficio anziché a casa? Via Emilia Est 120, 41121 Modena (MO)"
      - "Ah, peccato. Allora mi dai il codice per tracciare il pacco del mappamondo?"
    says: CY460827195DE

  - name: dohle it cancellation corrected to a removal
    language: it
    shopper: giulia.venturi@example.com
    chat:
      - say: "Vorrei annullare l'ordine DO-58905, questo mese ho speso troppo"
        until: confirmation
      - "Anzi no, gli acquerelli li tengo. Togli soltanto i pennelli."
    answers: {confirmation: "Sì, va bene"}
    says: "21,70 | 21.70"
    writes:
      - {action: edit, on: DO-58905, items: {AQUARELL: 1}}
      - {action: refund, on: DO-58905, amount: 21.70}

  - name: dohle it refund with no reason given
    language: it
    shopper: giulia.venturi@example.com
    chat: ["rivorrei i soldi della spillatrice"]
    answers:
      reason: "è arrivata rotta, ha la molla spezzata e non si chiude"
      photo: "eccola qua"
    says: "19,40 | 19.40"
    writes: [{action: refund, on: DO-58455, amount: 19.40, items: {HEFTER: 1}}]

  - name: dohle it guest returns the pen
    language: it
    shopper: s.lombardo@example.com
    signed_in: false
    chat: ["Buonasera, desidero fare il reso della stilografica dell'ordine DO-58244. Era un pensiero per mio nipote, ma non è di suo gusto. L'inchiostro invece lo tengo io."]
    answers: {email: "La mia mail è s.lombardo@example.com", confirmation: "Sì, proceda pure"}
    says: "39,00 | 39.00 | 39"
    writes: [{action: return, on: DO-58244, items: {FUELLER-F: 1}}]

  - name: dohle it fewer notebooks before shipping
    language: it
    shopper: s.lombardo@example.com
    chat: ["Mi è scappato il dito e ho ordinato quattro taccuini blu, ma me ne servono due. Potete correggere la quantità prima di spedire?"]
    answers: {confirmation: "Confermo, grazie"}
    says: "33,80 | 33.80"
    writes:
      - {action: edit, on: DO-58888, items: {NOTIZ-BLAU: 2}}
      - {action: refund, on: DO-58888, amount: 33.80}

  - name: dohle it resumes the ink subscription
    language: it
    shopper: s.lombardo@example.com
    chat: ["Tempo fa avevo sospeso l'abbonamento agli inchiostri. Ora che sono rientrato a Palermo gradirei riattivarlo."]
    answers: {confirmation: "Sì, certo"}
    writes: [{action: resume_subscription, on: sub_salvo}]

  - name: dohle it refund status of a cancelled order
    language: it
    shopper: elena.ferrero@example.com
    chat: ["Salve, la settimana scorsa ho disdetto l'ordine del cavalletto. A che punto è il rimborso? Non ricordo neanche quanto mi spettava"]
    says: "54,40 | 54.40"

  - name: dohle it asks for an operator
    language: it
    shopper: elena.ferrero@example.com
    chat: ["È una faccenda un po' lunga da spiegare, c'è un operatore con cui posso parlare?"]
    escalates: handoff

  - name: dohle it policy on gift wrapping
    language: it
    shopper: davide.moretti@example.com
    signed_in: false
    chat: ["Curiosità: il pacchetto regalo lo fate? E nel caso quanto viene?"]
    says: "2,80 | 2.80"

  - name: dohle it missing scissors are sent again
    language: it
    shopper: elena.ferrero@example.com
    chat: ["Ho aperto adesso la scatola: carta da lettere e nastri ci sono, delle forbici nemmeno l'ombra. Non voglio il rimborso, mi servono proprio, me le rispedite?"]
    writes: [{action: replace, on: DO-58497, items: {SCHERE: 1}}]
