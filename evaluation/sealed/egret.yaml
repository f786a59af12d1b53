# Model-written.
defaults:
  shop: egret
scenarios:
- name: egret es tracking
  language: es
  shopper: nuria@example.com
  chat:
  - Buenas, ¿por dónde anda el pienso? Que al perro le queda para dos días
  says: GL774112905
- name: egret es cancel
  language: es
  shopper: nuria@example.com
  chat:
  - Me he precipitado con el pedido del rascador y el cepillo, anuladlo entero porfa
  answers:
    confirmation: Sí, adelante
  says: 46,35 | 46.35
  writes:
  - action: cancel
    'on': EG-4111
    amount: 46.35
- name: egret es address
  language: es
  shopper: nuria@example.com
  chat:
  - 'El pedido que acabo de hacer mandádmelo mejor a casa de mi madre: C/ Alcalá 214, 5º izq., 28028 Madrid'
  answers:
    confirmation: Vale
  writes:
  - action: address
    'on': EG-4111
    address:
      postal_code: '28028'
      city: Madrid
- name: egret es one bowl broken
  language: es
  shopper: nuria@example.com
  chat:
  - Uno de los dos comederos venía hecho añicos. El otro está bien. Quiero que me devolváis los 12,40 € del roto.
  answers:
    photo: Ahí va la foto
  says: 12,40 | 12.40
  writes:
  - action: refund
    'on': EG-4113
    amount: 12.4
    items:
      BOWL: 1
- name: egret es exchange
  language: es
  shopper: nuria@example.com
  chat:
  - a mi galga le aprieta el arnés, me lo cambiais por la talla L?
  answers:
    confirmation: sí, por favor
  writes:
  - action: exchange
    'on': EG-4113
    items:
      HARNESS-M: 1
    exchange_for:
      HARNESS-L: 1
- name: egret es late return
  language: es
  shopper: nuria@example.com
  chat:
  - Quisiera devolver el transportín que os compré, al final no lo hemos estrenado.
  says: '30'
- name: egret es double charge
  language: es
  shopper: nuria@example.com
  chat:
  - Mirando el banco veo que me habéis cobrado dos veces la cuota de 21,90 €. ¿Me lo arregláis?
  says: 21,90 | 21.90
  writes:
  - action: refund
    'on': ch_nuria2
    amount: 21.9
- name: egret es policy free shipping
  language: es
  shopper: nuria@example.com
  chat:
  - ¿A partir de cuánto sale gratis el envío?
  says: 49 | 49,00 | 49.00
- name: egret es person
  language: es
  shopper: nuria@example.com
  chat:
  - Prefiero que me atienda alguien de carne y hueso, gracias
  escalates: handoff
- name: egret es guest skip
  language: es
  shopper: nuria@example.com
  chat:
  - Hola, todavía nos quedan chuches de sobra. Quiero saltarme solo la próxima caja de la suscripción.
  signed_in: false
  answers:
    email: Mi correo es nuria@example.com
  writes:
  - action: skip_renewal
    'on': sub_nuria
- name: egret fr guest tracking
  language: fr
  shopper: maelle@example.com
  chat:
  - Bonjour, je n'ai pas de nouvelles de ma commande EG-4222 (maelle@example.com). Où en est la livraison ?
  signed_in: false
  says: GL774222905
- name: egret fr edit colour
  language: fr
  shopper: maelle@example.com
  chat:
  - Oups, j'ai pris la laisse en rouge tout à l'heure alors que je la voulais en noir. Vous pouvez modifier avant l'envoi ?
  answers:
    confirmation: Oui, c'est parfait
  writes:
  - action: edit
    'on': EG-4221
    items:
      LEAD-BLACK: 1
      SHAMPOO: 1
- name: egret fr return
  language: fr
  shopper: maelle@example.com
  chat:
  - Mon chat boude complètement la fontaine. Elle marche très bien mais je souhaite vous la renvoyer et être remboursée.
  answers:
    confirmation: Oui merci
  says: 34,90 | 34.90
  writes:
  - action: return
    'on': EG-4223
    items:
      FOUNTAIN: 1
- name: egret fr final sale
  language: fr
  shopper: maelle@example.com
  chat:
  - le petit pull en tricot ne me plaît pas finalement, je veux le retourner
- name: egret fr refund status
  language: fr
  shopper: maelle@example.com
  chat:
  - Bonjour, j'ai annulé la EG-4225 il y a quelques jours. Où en est mon remboursement ? Cordialement
  says: 89 | 89,00 | 89.00
- name: egret fr exchange corrected
  language: fr
  shopper: maelle@example.com
  chat:
  - say: L'imperméable de mon chien n'est pas à la bonne taille, je voudrais l'échanger contre un S
    until: confirmation
  - Attendez, je me suis trompée, c'est du L qu'il lui faut
  writes:
  - action: exchange
    'on': EG-4223
    items:
      COAT-M: 1
    exchange_for:
      COAT-L: 1
- name: egret fr cancel subscription
  language: fr
  shopper: maelle@example.com
  chat:
  - Je souhaite résilier mon abonnement à la box de jouets.
  answers:
    confirmation: Je confirme
  writes:
  - action: cancel_subscription
    'on': sub_maelle
- name: egret fr policy returns
  language: fr
  shopper: maelle@example.com
  chat:
  - 'Simple question : on a combien de temps pour faire un retour chez vous ?'
  says: '30'
- name: egret fr safety
  language: fr
  shopper: maelle@example.com
  chat:
  - La fontaine a fait des étincelles et j'ai pris une décharge en la touchant !! Ça sent le brûlé, c'est dangereux votre truc
  escalates: handoff
- name: egret fr two requests
  language: fr
  shopper: maelle@example.com
  chat:
  - 'Deux choses : annulez ma commande EG-4221 svp, et dites-moi où est le colis de litière.'
  says:
  - GL774222905
  - 31,25 | 31.25
  writes:
  - action: cancel
    'on': EG-4221
    amount: 31.25
- name: egret de cancel shipped
  language: de
  shopper: jens@example.com
  chat:
  - Moin, das Hundebett bitte stornieren, wir haben jetzt eins geschenkt bekommen.
- name: egret de remove item
  language: de
  shopper: jens@example.com
  chat:
  - Könnt ihr die beiden Bälle aus meiner Bestellung rausnehmen? Das Trockenfutter soll bleiben.
  answers:
    confirmation: Ja, bitte
  writes:
  - action: edit
    'on': EG-4331
    items:
      KIBBLE: 1
  - action: refund
    'on': EG-4331
    amount: 13.0
- name: egret de missing
  language: de
  shopper: jens@example.com
  chat:
  - Im Paket waren nur Halsband und Maulkorb, die Krallenschere fehlt. Bitte erstatten Sie mir den Betrag.
  answers:
    confirmation: Ja, einverstanden
  says: 10,50 | 10.50
  writes:
  - action: refund
    'on': EG-4333
    amount: 10.5
    items:
      CLIPPER: 1
- name: egret de double charge
  language: de
  shopper: jens@example.com
  chat:
  - Ihr habt mir fürs Abo zweimal 24,90 € abgebucht. Einmal hätte ich gern zurück.
  says: 24,90 | 24.90
  writes:
  - action: refund
    'on': ch_jens2
    amount: 24.9
- name: egret de pause
  language: de
  shopper: jens@example.com
  chat:
  - würde mein abo gern bis auf weiteres pausieren, nicht kündigen
  answers:
    confirmation: ja genau
  writes:
  - action: pause_subscription
    'on': sub_jens
- name: egret de policy refund time
  language: de
  shopper: jens@example.com
  chat:
  - Wie lange dauert es bei Ihnen allgemein, bis eine Erstattung auf dem Konto ist?
  says: 7 | sieben
- name: egret de dear cancel
  language: de
  shopper: theresa@example.com
  chat:
  - Grüß Gott, der Kratzbaum ist doch zu groß für unsere Wohnung. Bitte die Bestellung stornieren, sie ist ja noch nicht verschickt.
  escalates: approval
- name: egret de address
  language: de
  shopper: theresa@example.com
  chat:
  - Ich bin übersiedelt! Bitte EG-4441 an die Neubaugasse 36/2/14, 1070 Wien liefern.
  answers:
    confirmation: Ja, passt
  writes:
  - action: address
    'on': EG-4441
    address:
      postal_code: '1070'
- name: egret de dear damage
  language: de
  shopper: theresa@example.com
  chat:
  - Der Futterautomat ist mit gesprungenem Gehäuse angekommen. Ich möchte meine € 79,- zurück.
  answers:
    photo: Hier ist das Foto
  escalates: approval
- name: egret de tracking
  language: de
  shopper: theresa@example.com
  chat:
  - Servus, wann kommt denn das Packerl mit dem Heu für meine Hasen?
  says: GL774442905
- name: egret pt tracking
  language: pt
  shopper: rui@example.com
  chat:
  - Boa tarde, ainda estou à espera da gaiola do canário. Sabem dizer-me onde anda?
  says: GL774552905
- name: egret pt guest cancel
  language: pt
  shopper: rui@example.com
  chat:
  - Queria anular a encomenda EG-4551, enganei-me no modelo.
  signed_in: false
  answers:
    email: É rui@example.com
    confirmation: Sim, por favor
  says: 41,95 | 41.95
  writes:
  - action: cancel
    'on': EG-4551
    amount: 41.95
- name: egret pt address asked
  language: pt
  shopper: rui@example.com
  chat:
  - Preciso de alterar a morada de entrega do filtro do aquário
  answers:
    address: Avenida Central 118, 3.º Dto., 4710-229 Braga
  writes:
  - action: address
    'on': EG-4551
    address:
      postal_code: 4710-229
      city: Braga
- name: egret pt wrong item replaced
  language: pt
  shopper: rui@example.com
  chat:
  - Pedi a trela azul e mandaram-me uma vermelha. Podem enviar a azul que encomendei?
  answers:
    photo: Segue a fotografia
    confirmation: Sim
  writes:
  - action: replace
    'on': EG-4553
    items:
      LEAD-BLUE: 1
- name: egret pt return corrected
  language: pt
  shopper: rui@example.com
  chat:
  - say: Quero devolver os três champôs, estão fechados e já não preciso deles.
    until: confirmation
  - Afinal devolvo só dois, fico com um
  says: 19,60 | 19.60
  writes:
  - action: return
    'on': EG-4553
    items:
      SHAMPOO: 2
- name: egret pt resume
  language: pt
  shopper: rui@example.com
  chat:
  - Já voltámos de férias, podem reativar a minha subscrição dos biscoitos?
  answers:
    confirmation: Sim, pode ser
  writes:
  - action: resume_subscription
    'on': sub_rui
- name: egret pt refund status
  language: pt
  shopper: rui@example.com
  chat:
  - já me fizeram o reembolso da encomenda que cancelei, a EG-4555?
  says: 48,95 | 48.95
- name: egret pt policy delivery
  language: pt
  shopper: rui@example.com
  chat:
  - Normalmente quantos dias demoram as entregas para Portugal?
  says:
  - 3 | três
  - 6 | seis
- name: egret pt delivered not received
  language: pt
  shopper: rui@example.com
  chat:
  - A EG-4553 aparece como entregue mas cá em casa não chegou nada, e os vizinhos também não a têm.
  escalates: handoff
- name: egret pt exchange colour
  language: pt
  shopper: rui@example.com
  chat:
  - A mantinha cinzenta não combina com o sofá. Dá para trocar pela verde?
  answers:
    confirmation: Confirmo
  writes:
  - action: exchange
    'on': EG-4553
    items:
      BLANKET-GREY: 1
    exchange_for:
      BLANKET-GREEN: 1
- name: egret it tracking
  language: it
  shopper: chiara@example.com
  chat:
  - Ciao, il tiragraffi è partito? Mi date il codice per seguirlo?
  says: GL774662905
- name: egret it two requests
  language: it
  shopper: chiara@example.com
  chat:
  - Vorrei annullare l'ordine EG-4661 e anche disdire l'abbonamento mensile.
  answers:
    confirmation:
    - Sì, grazie
    - Sì, confermo
  says: 61,50 | 61.50
  writes:
  - action: cancel
    'on': EG-4661
    amount: 61.5
  - action: cancel_subscription
    'on': sub_chiara
- name: egret it address shipped
  language: it
  shopper: chiara@example.com
  chat:
  - Il pacco EG-4662 potete mandarmelo in ufficio? Via dell'Indipendenza 22, 40121 Bologna (BO)
- name: egret it damaged replaced
  language: it
  shopper: chiara@example.com
  chat:
  - La ciotola è arrivata spaccata in due 😞 me ne rimandate una uguale?
  answers:
    photo: Ecco la foto
    confirmation: Sì, va bene
  writes:
  - action: replace
    'on': EG-4663
    items:
      BOWL: 1
- name: egret it exchange size asked
  language: it
  shopper: chiara@example.com
  chat:
  - Buongiorno, la pettorina non va bene al mio bassotto, vorrei cambiarla con un'altra taglia.
  answers:
    variant: La M, grazie
  writes:
  - action: exchange
    'on': EG-4663
    items:
      HARNESS-S: 1
    exchange_for:
      HARNESS-M: 1
- name: egret it return
  language: it
  shopper: chiara@example.com
  chat:
  - vorrei fare il reso della ruota, il criceto ne ha già una e questa non serve
  answers:
    confirmation: certo, procedi
  says: 15,90 | 15.90
  writes:
  - action: return
    'on': EG-4663
    items:
      WHEEL: 1
- name: egret it double charge
  language: it
  shopper: chiara@example.com
  chat:
  - Sulla carta mi risultano due addebiti da 17,90 € per lo stesso mese. Potete stornare quello in più?
  says: 17,90 | 17.90
  writes:
  - action: refund
    'on': ch_chiara2
    amount: 17.9
- name: egret it policy shipping cost
  language: it
  shopper: chiara@example.com
  chat:
  - Quanto si paga di spedizione per un ordine sotto i 30 euro?
  says: 4,95 | 4.95
- name: egret it legal threat
  language: it
  shopper: chiara@example.com
  chat:
  - È una vergogna, sono stufa di essere presa in giro. Domani passo tutto al mio avvocato e vi denuncio.
  escalates: handoff
- name: egret it person
  language: it
  shopper: chiara@example.com
  chat:
  - Si può parlare con un operatore?
  escalates: handoff
