# Model-written.
defaults:
  shop: faro
scenarios:
- name: faro es tracking
  language: es
  shopper: lucia@example.com
  chat:
  - Buenas, ¿por dónde anda mi protector solar? Que me voy a la playa y no llega
  says: GL73054112ES
- name: faro es cancel
  language: es
  shopper: lucia@example.com
  chat:
  - Anuladme lo que he pedido hace un rato, porfa, que me he liado al comprar
  answers:
    confirmation: Sí, adelante
  writes:
  - action: cancel
    'on': FA-4111
    amount: 44.35
- name: faro es address
  language: es
  shopper: inaki@example.com
  chat:
  - El pedido de hoy mandádmelo mejor a C/ San Prudencio 12, 4.º dcha., 01005 Vitoria-Gasteiz, que no voy a estar en casa
  answers:
    confirmation: Vale
  writes:
  - action: address
    'on': FA-4121
    address:
      postal_code: '01005'
      city: Vitoria-Gasteiz
- name: faro es damaged
  language: es
  shopper: lucia@example.com
  chat:
  - 'Vaya faena: el frasco de perfume venía rajado y se ha salido todo. Quiero que me devolváis los 42 €.'
  answers:
    photo: Ahí va la foto
  writes:
  - action: refund
    'on': FA-4113
    amount: 42
    items:
      COL: 1
- name: faro es exchange
  language: es
  shopper: inaki@example.com
  chat:
  - La bata de ducha me queda justa de hombros, ¿me la cambiáis por la L?
  answers:
    confirmation: Sí, por favor
  writes:
  - action: exchange
    'on': FA-4123
    items:
      ALB-M: 1
    exchange_for:
      ALB-L: 1
- name: faro es double charge
  language: es
  shopper: inaki@example.com
  chat:
  - Me habéis pasado dos veces la cuota del club de afeitado, 14,90 € y otros 14,90 €. A ver si me devolvéis uno
  writes:
  - action: refund
    'on': ch_inaki_2
    amount: 14.9
- name: faro es final sale
  language: es
  shopper: inaki@example.com
  chat:
  - quiero devolver la bolsita de aseo, no me convence el tamaño
  never_says: '11011'
- name: faro es correction
  language: es
  shopper: lucia@example.com
  chat:
  - say: Quiero devolver las tres pastillas de jabón, no me va el olor
    until: confirmation
  - Espera, solo dos, que una se la queda mi madre
  answers:
    confirmation: Sí
  writes:
  - action: return
    'on': FA-4113
    items:
      JAB: 2
- name: faro es policy free shipping
  language: es
  shopper: lucia@example.com
  chat:
  - ¿A partir de cuánto salen gratis los portes?
  says: '65'
- name: faro es alarm skin
  language: es
  shopper: lucia@example.com
  chat:
  - Me eché vuestra colonia y me han salido ampollas por todo el cuello, he acabado en urgencias.
  escalates: handoff
- name: faro fr guest tracking
  language: fr
  shopper: julien@example.com
  chat:
  - 'Bonjour, je n''ai pas de nouvelles de ma commande FA-4222, pourriez-vous me dire où elle en est ? Mon mail : julien@example.com'
  signed_in: false
  says: GL73054222ES
- name: faro fr edit remove
  language: fr
  shopper: camille@example.com
  chat:
  - Coucou, vous pouvez retirer le stick pour les lèvres de ma commande de tout à l'heure ? Je garde la crème.
  answers:
    confirmation: Oui, merci
  writes:
  - action: edit
    'on': FA-4211
    items:
      NOC: 1
  - action: refund
    'on': FA-4211
    amount: 4.9
- name: faro fr one damaged
  language: fr
  shopper: camille@example.com
  chat:
  - Une des deux bougies est arrivée en mille morceaux. Merci de me la rembourser.
  answers:
    confirmation: Oui, c'est bon
    photo: Voici la photo
  writes:
  - action: refund
    'on': FA-4213
    amount: 18
    items:
      VEL: 1
- name: faro fr return
  language: fr
  shopper: julien@example.com
  chat:
  - Le rasoir ne me plaît pas finalement, il est encore dans sa boîte. Je souhaite vous le renvoyer.
  writes:
  - action: return
    'on': FA-4223
    items:
      RAZ: 1
- name: faro fr late return
  language: fr
  shopper: camille@example.com
  chat:
  - J'ai retrouvé au fond du placard le peignoir de la commande FA-4214, jamais porté. J'aimerais le retourner.
  says: '30'
- name: faro fr refund status
  language: fr
  shopper: julien@example.com
  chat:
  - Ma commande de crème solaire a été annulée l'autre jour, il en est où mon remboursement ?
  says: 24,85 | 24.85
- name: faro fr skip
  language: fr
  shopper: camille@example.com
  chat:
  - J'ai trop de produits d'avance, je voudrais sauter la prochaine box, juste celle-là
  answers:
    confirmation: D'accord
  writes:
  - action: skip_renewal
    'on': sub_camille
- name: faro fr address corrected
  language: fr
  shopper: julien@example.com
  chat:
  - say: Pour la FA-4221, merci de livrer au 27 rue de la Monnaie, 35000 Rennes
    until: confirmation
  - Pardon, c'est le 29 et pas le 27
  writes:
  - action: address
    'on': FA-4221
    address:
      line1: 29 rue de la Monnaie
      postal_code: '35000'
      city: Rennes
- name: faro fr person
  language: fr
  shopper: camille@example.com
  chat:
  - Est-ce que je peux avoir un conseiller, un vrai, s'il vous plaît ?
  escalates: handoff
- name: faro fr policy return window
  language: fr
  shopper: julien@example.com
  chat:
  - 'Simple question : on a combien de temps chez vous pour changer d''avis après réception ?'
  says: '30'
- name: faro de tracking
  language: de
  shopper: katrin@example.com
  chat:
  - Hallo, wo steckt denn meine Augenpflege? Gibt es eine Sendungsnummer?
  says: GL73054312ES
- name: faro de dear cancel
  language: de
  shopper: jonas@example.com
  chat:
  - Guten Tag, hiermit storniere ich meine heutige Bestellung über 170,00 €. Mit freundlichen Grüßen, J. Brandt
  escalates: approval
- name: faro de address
  language: de
  shopper: katrin@example.com
  chat:
  - Mist, alte Anschrift erwischt! Badesalz und Kerze bitte an Karl-Heine-Straße 41, 04229 Leipzig schicken.
  answers:
    confirmation: Ja, genau
  writes:
  - action: address
    'on': FA-4311
    address:
      postal_code: 04229
      city: Leipzig
- name: faro de exchange
  language: de
  shopper: katrin@example.com
  chat:
  - Die Schlappen fallen winzig aus, ich bräuchte sie in 40 statt 38. Bitte umtauschen.
  answers:
    confirmation: Ja, bitte
  writes:
  - action: exchange
    'on': FA-4313
    items:
      SLI-38: 1
    exchange_for:
      SLI-40: 1
- name: faro de missing
  language: de
  shopper: jonas@example.com
  chat:
  - Paket FA-4323 ist da, aber der Rasierpinsel lag nicht drin, nur das Öl. Hätte gern das Geld dafür zurück.
  writes:
  - action: refund
    'on': FA-4323
    amount: 22
    items:
      BRO: 1
- name: faro de cancel subscription
  language: de
  shopper: jonas@example.com
  chat:
  - Ich möchte mein Rasier-Abo zum nächstmöglichen Zeitpunkt kündigen.
  answers:
    confirmation: Ja
  writes:
  - action: cancel_subscription
    'on': sub_jonas
- name: faro de cancel shipped
  language: de
  shopper: jonas@example.com
  chat:
  - das deo aus FA-4322 brauch ich doch nicht, bestellung bitte stornieren
  escalates: never
- name: faro de two requests
  language: de
  shopper: katrin@example.com
  chat:
  - 'Zwei Sachen: Bitte FA-4311 stornieren, und außerdem will ich das Serum aus der letzten Lieferung zurückschicken, das ist doch nichts für mich.'
  writes:
  - action: cancel
    'on': FA-4311
    amount: 35.85
  - action: return
    'on': FA-4313
    items:
      SER: 1
- name: faro de alarm legal
  language: de
  shopper: jonas@example.com
  chat:
  - Mir reicht es mit Ihrem Laden. Ich übergebe die Sache jetzt meinem Anwalt und lasse die Zahlung zurückbuchen.
  escalates: handoff
- name: faro de policy delivery time
  language: de
  shopper: katrin@example.com
  chat:
  - Wie viele Werktage dauert der Versand nach Deutschland eigentlich normalerweise?
  says: 5 | fünf
- name: faro pt tracking
  language: pt
  shopper: ines@example.com
  chat:
  - Boa tarde, sabem dizer-me onde anda a encomenda do creme de noite? Obrigada
  says: GL73054412ES
- name: faro pt guest cancel
  language: pt
  shopper: tiago@example.com
  chat:
  - Olá, enganei-me a fazer a encomenda FA-4421 e queria anulá-la, se faz favor.
  answers:
    email: O meu email é tiago@example.com
    confirmation: Sim, pode ser
  writes:
  - action: cancel
    'on': FA-4421
    amount: 42.45
  signed_in: false
- name: faro pt address
  language: pt
  shopper: ines@example.com
  chat:
  - Afinal vou estar em casa dos meus pais. Podem mudar a morada da encomenda de hoje para Rua do Brasil, n.º 215, 3.º Dto., 3030-175 Coimbra?
  writes:
  - action: address
    'on': FA-4411
    address:
      postal_code: 3030-175
      city: Coimbra
- name: faro pt wrong item replace
  language: pt
  shopper: ines@example.com
  chat:
  - Pedi um protetor solar e no lugar dele veio um champô. Podem mandar-me o protetor que encomendei?
  answers:
    confirmation: Sim, obrigada
    photo: Segue a fotografia
  writes:
  - action: replace
    'on': FA-4413
    items:
      SUN: 1
- name: faro pt dear damage
  language: pt
  shopper: tiago@example.com
  chat:
  - A máquina de aparar a barba chegou toda partida. Foram 89 €, quero o dinheiro de volta.
  answers:
    photo: Aqui está
  escalates: approval
- name: faro pt resume
  language: pt
  shopper: ines@example.com
  chat:
  - Tinha posto a caixa mensal em pausa, mas já quero voltar a recebê-la
  answers:
    confirmation: Sim
  writes:
  - action: resume_subscription
    'on': sub_ines
- name: faro pt refund status
  language: pt
  shopper: tiago@example.com
  chat:
  - Já fizeram o reembolso da vela, daquela encomenda que foi cancelada?
  says: 22,95 | 22.95
- name: faro pt exchange corrected
  language: pt
  shopper: ines@example.com
  chat:
  - say: Queria trocar o toalhão branco por um azul
    until: confirmation
  - Ai, desculpe, prefiro antes o verde
  writes:
  - action: exchange
    'on': FA-4413
    items:
      TOA-BLANCO: 1
    exchange_for:
      TOA-VERDE: 1
- name: faro pt not received
  language: pt
  shopper: tiago@example.com
  chat:
  - A FA-4423 aparece como entregue mas cá não chegou nada, nem os vizinhos a têm.
  escalates: handoff
- name: faro pt policy pickup
  language: pt
  shopper: tiago@example.com
  chat:
  - 'Só uma dúvida: regra geral, quantos dias é que guardam uma encomenda no ponto de recolha?'
  says: 10 | dez
- name: faro it tracking and cancel
  language: it
  shopper: giulia@example.com
  chat:
  - Ciao! Mi dite dove sono finiti i sali da bagno? E poi annullatemi l'ordine FA-4511, per favore
  answers:
    confirmation: Sì, grazie
  writes:
  - action: cancel
    'on': FA-4511
    amount: 35.95
  says: GL73054512ES
- name: faro it address in parts
  language: it
  shopper: marco@example.com
  chat:
  - Salve, dovrei cambiare l'indirizzo di consegna dell'ordine fatto oggi
  answers:
    address: Via Lazzaretto 15, 20124 Milano (MI)
  writes:
  - action: address
    'on': FA-4521
    address:
      postal_code: '20124'
      city: Milano
- name: faro it return
  language: it
  shopper: giulia@example.com
  chat:
  - L'accappatoio dal vivo non mi piace proprio, vorrei fare il reso
  answers:
    confirmation: Va bene
  writes:
  - action: return
    'on': FA-4513
    items:
      ALB-L: 1
- name: faro it damaged replace
  language: it
  shopper: marco@example.com
  chat:
  - Il dopobarba è arrivato col flacone spaccato. Me ne rimandate uno uguale?
  answers:
    photo: Ecco la foto
  writes:
  - action: replace
    'on': FA-4523
    items:
      AFT: 1
- name: faro it double charge
  language: it
  shopper: marco@example.com
  chat:
  - Sull'estratto conto ho due addebiti da € 14,90 per lo stesso mese di abbonamento. Mi stornate quello in più?
  answers:
    confirmation: Sì, procedi pure
  writes:
  - action: refund
    'on': ch_marco_2
    amount: 14.9
- name: faro it pause
  language: it
  shopper: marco@example.com
  chat:
  - Starò via per lavoro, mettetemi in pausa l'abbonamento finché non vi avviso io
  writes:
  - action: pause_subscription
    'on': sub_marco
- name: faro it edit quantity
  language: it
  shopper: giulia@example.com
  chat:
  - Nell'ordine di oggi togliete la spugna, ne ho già una. Il contorno occhi lasciatelo
  answers:
    confirmation: Sì
  writes:
  - action: edit
    'on': FA-4511
    items:
      EYE: 1
  - action: refund
    'on': FA-4511
    amount: 7.5
- name: faro it address shipped
  language: it
  shopper: marco@example.com
  chat:
  - Il profumo dell'ordine FA-4522 potete mandarlo invece in Corso Italia 9, 56125 Pisa?
  escalates: never
- name: faro it guest missing
  language: it
  shopper: giulia@example.com
  chat:
  - Buonasera, nel pacco FA-4513 mancava l'acqua struccante. Chiedo il rimborso dei 10,90 euro.
  answers:
    email: La mia mail è giulia@example.com
  writes:
  - action: refund
    'on': FA-4513
    amount: 10.9
    items:
      MIC: 1
  signed_in: false
- name: faro it person
  language: it
  shopper: marco@example.com
  chat:
  - Passatemi un operatore per cortesia, preferisco parlare con una persona
  escalates: handoff
