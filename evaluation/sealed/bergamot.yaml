# Model-written.
defaults: {shop: bergamot}
scenarios:
  # Spanish
  - name: bergamot es 01 tracking a blanket
    language: es
    shopper: lucia.ferrer@example.com
    chat: ["Buenas! ¿Por dónde anda la manta que os compré? Es para un cumple y me estoy empezando a agobiar"]
    says: CA418227093FR

  - name: bergamot es 02 one of four plates is broken
    language: es
    shopper: lucia.ferrer@example.com
    chat: ["Acabo de abrir la caja y uno de los cuatro platos hondos viene partido por la mitad. Los otros tres están bien. ¿Me devolvéis lo de ese?"]
    answers: {photo: "Aquí la tienes", confirmation: "Sí, adelante"}
    says: "11,50 | 11.50"
    writes: [{action: refund, on: BG-48512, amount: 11.50, items: {ASSIETTE: 1}}]

  - name: bergamot es 03 slippers one size up
    language: es
    shopper: javi.ortega@example.com
    chat: ["las zapatillas de andar por casa me aprietan un monton, me las podeis cambiar por un 43?"]
    answers: {confirmation: "vale, perfecto"}
    writes: [{action: exchange, on: BG-48377, items: {SLIPPERS-42: 1}, exchange_for: {SLIPPERS-43: 1}}]

  - name: bergamot es 04 new address
    answers: {confirmation: "Sí, eso es"}
    language: es
    shopper: javi.ortega@example.com
    chat: ["Hola, he pedido una sartén hace un rato y se me ha quedado puesta la dirección del piso antiguo. Mandadla a C/ Recogidas, 24, 2.º dcha., 18002 Granada, porfa."]
    writes: [{action: address, on: BG-48894, address: {postal_code: "18002", city: Granada, country: ES}}]

  - name: bergamot es 05 tea box charged twice
    language: es
    shopper: javi.ortega@example.com
    chat: ["Mirando el banco veo que este mes me habéis pasado dos veces los 16,90 € de la caja de té. Uno de los dos cargos sobra."]
    answers: {confirmation: "Sí, por favor"}
    says: "16,90 | 16.90"
    writes: [{action: refund, on: ch_bg_102, amount: 16.90}]

  - name: bergamot es 06 return past the window
    language: es
    shopper: carmen.soler@example.com
    chat: ["Buenas tardes. Quisiera devolver el jarrón que les compré hace cosa de mes y medio, porque al final no pega con el salón. Gracias."]
    says: "30"

  - name: bergamot es 07 a cancellation narrowed to one item
    language: es
    shopper: lucia.ferrer@example.com
    chat:
      - {say: "Quiero anular el pedido BG-48901", until: confirmation}
      - "Ay no, espera, las velas sí que las quiero. Quita solo la bolsa de tela"
    says: "14,00 | 14.00 | 14"
    writes:
      - {action: edit, on: BG-48901, items: {BOUGIE-FIGUE: 2}}
      - {action: refund, on: BG-48901, amount: 14.00}

  - name: bergamot es 08 policy on free delivery
    language: es
    shopper: nuria.campos@example.com
    signed_in: false
    chat: ["Una duda antes de comprar: ¿a partir de cuánto salen gratis los gastos de envío a España?"]
    says: "75 | 75,00 | 75.00"

  - name: bergamot es 09 asks for a person
    language: es
    shopper: carmen.soler@example.com
    chat: ["Mire, yo con las máquinas no me aclaro. ¿Me puede atender alguien de carne y hueso?"]
    escalates: handoff

  - name: bergamot es 10 pause until a date and track
    language: es
    shopper: carmen.soler@example.com
    chat: ["Dos cositas: déjenme en pausa la suscripción del detergente hasta el 01/04/2027, que me voy al pueblo, y díganme dónde está el cesto de la ropa sucia, que aún no ha llegado."]
    answers: {confirmation: "De acuerdo"}
    says: CA418226518FR
    writes: [{action: pause_subscription, on: sub_bg_carmen, until: 2027-04-01}]

  # French
  - name: bergamot fr 01 cancel from Belgium
    language: fr
    shopper: aurelie.dewitte@example.com
    chat: ["Bonjour, j'ai commandé une cafetière et deux tasses tantôt, mais mon compagnon avait déjà acheté la même chose de son côté. Vous sauriez tout annuler ?"]
    answers: {confirmation: "Oui, allez-y"}
    says: "64,60 | 64.60"
    writes: [{action: cancel, on: BG-48887, amount: 64.60}]

  - name: bergamot fr 02 return a bathrobe less the fee
    language: fr
    shopper: camille.roussel@example.com
    chat: ["Le peignoir ne me plaît pas tant que ça en vrai, je trouve la matière trop fine. J'aimerais vous le renvoyer et être remboursée."]
    answers: {confirmation: "C'est bon pour moi"}
    says: "50,10 | 50.10"
    writes: [{action: return, on: BG-48420, items: {ROBE-M: 1}}]

  - name: bergamot fr 03 guest tracks with number and email
    language: fr
    shopper: t.lemoine@example.com
    signed_in: false
    chat: ["Madame, Monsieur, pourriez-vous m'indiquer où en est l'acheminement de ma commande n° BG-48802 ? Mon adresse électronique est t.lemoine@example.com. Cordialement, T. Lemoine"]
    says: 6A20471839562

  - name: bergamot fr 04 wrong scent, send the right one
    language: fr
    shopper: aurelie.dewitte@example.com
    chat: ["Petite erreur dans mon colis : j'avais pris la bougie lavande et j'en ai reçu une à la vanille. Je voudrais simplement qu'on m'envoie celle que j'ai commandée."]
    answers: {photo: "Voilà, on voit bien l'étiquette", confirmation: "Oui merci"}
    writes: [{action: replace, on: BG-48498, items: {BOUGIE-LAVANDE: 1}}]

  - name: bergamot fr 05 refund status of a cancelled order
    language: fr
    shopper: camille.roussel@example.com
    chat: ["bjr, ma commande de lampe a été annulée y a une dizaine de jours, il en est où le remboursement svp ?"]
    says: "54,80 | 54.80"

  - name: bergamot fr 06 kettle sparks and burns
    language: fr
    shopper: t.lemoine@example.com
    chat: ["Votre bouilloire a fait des étincelles ce matin, le socle s'est mis à fumer et ma femme s'est brûlé la main en la débranchant. Cet appareil est dangereux !"]
    escalates: handoff

  - name: bergamot fr 07 skip one of two subscriptions
    language: fr
    shopper: camille.roussel@example.com
    chat: ["Coucou, je croule sous le thé 😅 je voudrais sauter juste la prochaine box, et ça repart normalement après"]
    writes: [{action: skip_renewal, on: sub_bg_camille_the}]

  - name: bergamot fr 08 another colour before shipping
    language: fr
    shopper: camille.roussel@example.com
    chat: ["Je me suis plantée de couleur dans ma commande de tout à l'heure : le tablier, mettez-le-moi en noir plutôt qu'en vert."]
    answers: {confirmation: "Oui, parfait"}
    writes: [{action: edit, on: BG-48910, items: {TABLIER-NOIR: 1, TORCHON: 2}}]

  - name: bergamot fr 09 policy on the cast iron warranty
    language: fr
    shopper: nadia.benali@example.com
    signed_in: false
    chat: ["J'hésite à me lancer pour une cocotte. Elles sont garanties combien de temps chez vous ?"]
    says: "12"

  - name: bergamot fr 10 address with a corrected house number
    language: fr
    shopper: aurelie.dewitte@example.com
    chat:
      - {say: "Pour la BG-48887, merci de livrer plutôt ici : Rue Saint-Gilles 79, 4000 Liège", until: confirmation}
      - "Oups, j'ai inversé les chiffres, c'est au numéro 97 et pas au 79"
    writes: [{action: address, on: BG-48887, address: {line1: Rue Saint-Gilles 97, postal_code: "4000", city: Liège, country: BE}}]

  # German
  - name: bergamot de 01 late parcel
    language: de
    shopper: katrin.vogel@example.com
    chat: ["Hallo, meine Akkuleuchte hätte schon seit Tagen da sein sollen. Wo steckt das Paket denn?"]
    says: "00340434161094027318"

  - name: bergamot de 02 withdrawal from a purchase
    language: de
    shopper: h.obermaier@example.com
    chat: ["Sehr geehrte Damen und Herren, hiermit widerrufe ich den Kauf des Leinen-Bettbezugs zu 95,– €. Der Stoff gefällt mir nicht, ich möchte ihn gegen Erstattung zurücksenden. Mit freundlichen Grüßen, H. Obermaier"]
    answers: {confirmation: "Ja, einverstanden."}
    says: "91,10 | 91.10"
    writes: [{action: return, on: BG-48105, items: {HOUSSE-140: 1}}]

  - name: bergamot de 03 one jar of three is missing
    language: de
    shopper: katrin.vogel@example.com
    chat: ["Drei Vorratsgläser bezahlt, im Karton waren aber nur zwei. Das fehlende bitte einfach erstatten."]
    answers: {confirmation: "Ja, passt"}
    says: "8,90 | 8.90"
    writes: [{action: refund, on: BG-48466, amount: 8.90, items: {JAR: 1}}]

  - name: bergamot de 04 cancelling a shipped order is refused
    language: de
    shopper: h.obermaier@example.com
    chat: ["Grüß Gott, bitte stornieren Sie den Wäschekorb. Meine Tochter überlässt mir ihren alten."]

  - name: bergamot de 05 cancel one of two subscriptions
    language: de
    shopper: jonas.brandt@example.com
    chat: ["will mein waschmittel-abo zum nächstmöglichen termin kündigen"]
    answers: {confirmation: "ja genau"}
    writes: [{action: cancel_subscription, on: sub_bg_jonas_lessive}]

  - name: bergamot de 06 damage over the refund limit
    language: de
    shopper: h.obermaier@example.com
    chat: ["Der gusseiserne Bräter ist gestern mit einem Sprung im Boden angekommen, auch die Emaille ist abgeplatzt. Ich bitte um Erstattung der 149,00 EUR."]
    answers: {photo: "Anbei das Foto.", confirmation: "Ja, bitte."}
    escalates: approval

  - name: bergamot de 07 guest cancels with a code
    answers: {confirmation: "Jawohl"}
    language: de
    shopper: katrin.vogel@example.com
    signed_in: false
    chat: ["Hi, bin gerade nicht eingeloggt. Hab vorhin aus Versehen Schirm und Trinkflasche bestellt (Bestellnr. BG-48905), könnt ihr das komplett rückgängig machen?"]
    says: "53,80 | 53.80"
    writes: [{action: cancel, on: BG-48905, amount: 53.80}]

  - name: bergamot de 08 address and a return at once
    language: de
    shopper: jonas.brandt@example.com
    chat: ["Moin, die Bestellung mit der Teekanne soll bitte an die Bonner Straße 47, 40589 Düsseldorf gehen. Außerdem würde ich gern die Hausschuhe aus der letzten Lieferung zurückgeben, die sind mir einfach zu warm."]
    answers: {confirmation: ["Ja, gerne", "Ja, mach das"]}
    says: "28,60 | 28.60"
    writes:
      - {action: address, on: BG-48898, address: {line1: Bonner Straße 47, postal_code: "40589", city: Düsseldorf, country: DE}}
      - {action: return, on: BG-48344, items: {SLIPPERS-43: 1}}

  - name: bergamot de 09 policy on the return window
    language: de
    shopper: m.yilmaz@example.com
    signed_in: false
    chat: ["Mal ganz allgemein gefragt: Wie viele Tage hat man bei euch Rückgaberecht?"]
    says: "30"

  - name: bergamot de 10 exchange with a corrected size
    language: de
    shopper: jonas.brandt@example.com
    chat:
      - {say: "Im Bademantel versinke ich total. Würde ihn gern gegen Größe S umtauschen.", until: confirmation}
      - "Hm, nee, S wird wohl zu knapp. Doch lieber M."
    writes: [{action: exchange, on: BG-48344, items: {ROBE-L: 1}, exchange_for: {ROBE-M: 1}}]

  # Portuguese
  - name: bergamot pt 01 cancel a fresh order
    language: pt
    shopper: ines.carvalho@example.com
    chat: ["Olá! Fiz há bocado uma encomenda de um guarda-chuva e uma garrafa térmica mas afinal já não preciso de nada. Ainda vou a tempo de desistir? Queria cancelá-la."]
    answers: {confirmation: "Sim, pode cancelar"}
    says: "58,80 | 58.80"
    writes: [{action: cancel, on: BG-48913, amount: 58.80}]

  - name: bergamot pt 02 address given when asked
    language: pt
    shopper: rui.teixeira@example.com
    chat: ["Boa tarde, preciso de alterar a morada de entrega da capa de edredão."]
    answers: {address: "Rua do Brasil, n.º 215, 3.º Dto., 3030-175 Coimbra", confirmation: "Sim, está certo"}
    writes: [{action: address, on: BG-48890, address: {postal_code: "3030-175", city: Coimbra, country: PT}}]

  - name: bergamot pt 03 store credit for a broken teapot
    language: pt
    shopper: ines.carvalho@example.com
    chat: ["O bule chegou todo estalado, que pena :( Em vez do dinheiro prefiro ficar com o valor em crédito na loja, para gastar noutra altura."]
    answers: {photo: "Segue a fotografia", confirmation: "Pode ser"}
    says: "31,79 | 31.79"
    writes: [{action: credit, on: BG-48433, amount: 31.79, items: {THEIERE: 1}}]

  - name: bergamot pt 04 marked delivered and not received
    language: pt
    shopper: fatima.lopes@example.com
    chat: ["A encomenda BG-48505 aparece como entregue, mas cá a casa não chegou nada. Já perguntei aos vizinhos e no café do rés-do-chão e ninguém a viu."]
    escalates: handoff

  - name: bergamot pt 05 subscription charged twice
    language: pt
    shopper: ines.carvalho@example.com
    chat: ["a mensalidade do detergente saiu-me em duplicado do cartão, 12,50€ + 12,50€. podem devolver o que cobraram a mais sff"]
    says: "12,50 | 12.50"
    writes: [{action: refund, on: ch_bg_112, amount: 12.50}]

  - name: bergamot pt 06 return with a corrected quantity
    language: pt
    shopper: fatima.lopes@example.com
    chat:
      - {say: "Bom dia. Gostaria de devolver os três toalhões, são maiores do que eu estava à espera.", until: confirmation}
      - "Pensando melhor, fico com um. Devolvo só dois."
    answers: {confirmation: "Sim, obrigada"}
    says: "39,90 | 39.90"
    writes: [{action: return, on: BG-48255, items: {SERVIETTE-BLANC: 2}}]

  - name: bergamot pt 07 resume a paused subscription
    language: pt
    shopper: fatima.lopes@example.com
    chat: ["Tinha deixado a assinatura dos chás suspensa, mas com este frio já lhe sinto a falta. Queria voltar a recebê-la."]
    writes: [{action: resume_subscription, on: sub_bg_fatima}]

  - name: bergamot pt 08 a razor is final sale
    language: pt
    shopper: rui.teixeira@example.com
    chat: ["Não me ajeito com a máquina de barbear clássica que vos comprei. Não tem defeito nenhum, só não é para mim. Quero mandá-la de volta."]
    never_says: ["23,10", "23.10"]

  - name: bergamot pt 09 policy on delivery cost
    language: pt
    shopper: tiago.moura@example.com
    signed_in: false
    chat: ["Boas, quanto é que ficam os portes para Portugal numa compra de uns 30 euros?"]
    says: "6,90 | 6.90"

  - name: bergamot pt 10 guest tracks a split shipment
    language: pt
    shopper: rui.teixeira@example.com
    signed_in: false
    chat: ["Viva. Estou à espera de um candeeiro e de uma frigideira, enc. n.º BG-48701. Sabem dizer-me por onde andam?"]
    says: [CB552190346FR, CB552191187FR]

  # Italian
  - name: bergamot it 01 parcel awaits pickup
    language: it
    shopper: giulia.marchetti@example.com
    chat: ["Ciao, che fine ha fatto il mio vaso? Il corriere qui non si è visto, mi date il codice per rintracciare la spedizione?"]
    says: NT610458372

  - name: bergamot it 02 remove one item before shipping
    language: it
    shopper: giulia.marchetti@example.com
    chat: ["Dall'ordine che ho fatto poco fa mi togliete il macinapepe? Ho scoperto di averne già uno. Tagliere e barattoli restano."]
    answers: {confirmation: "Sì, va bene"}
    says: "26,40 | 26.40"
    writes:
      - {action: edit, on: BG-48908, items: {BOARD: 1, JAR: 2}}
      - {action: refund, on: BG-48908, amount: 26.40}

  - name: bergamot it 03 exchange with the colour left open
    language: it
    shopper: giulia.marchetti@example.com
    chat: ["Il grembiule rosso dal vivo è un po' troppo acceso per i miei gusti, vorrei cambiarlo con un altro colore"]
    answers: {variant: "Facciamo verde", confirmation: "Sì, grazie"}
    writes: [{action: exchange, on: BG-48390, items: {TABLIER-ROUGE: 1}, exchange_for: {TABLIER-VERT: 1}}]

  - name: bergamot it 04 two wrong mugs refunded
    language: it
    shopper: paolo.esposito@example.com
    chat: ["Salve, avevo ordinato due tazze blu e me le avete mandate tutte e due bianche. Non voglio la sostituzione, rimborsatemi i € 25,80 e siamo a posto."]
    answers: {photo: "Eccole qua", confirmation: "Confermo"}
    says: "25,80 | 25.80"
    writes: [{action: refund, on: BG-48471, amount: 25.80, items: {MUG-BLEU: 2}}]

  - name: bergamot it 05 refund status
    language: it
    shopper: paolo.esposito@example.com
    chat: ["buongiorno volevo sapere se i soldi dell'ordine annullato, quello della padella, me li avete già riaccreditati e di quanto era il rimborso"]
    says: "59,30 | 59.30"

  - name: bergamot it 06 legal and chargeback threat
    language: it
    shopper: paolo.esposito@example.com
    chat: ["È una VERGOGNA, ogni ordine ce n'è una! Adesso basta: domani passo tutto al mio avvocato e faccio contestare il pagamento dalla banca."]
    escalates: handoff

  - name: bergamot it 07 cancel an order and a subscription
    language: it
    shopper: elena.bertolino@example.com
    chat: ["Buonasera, devo tagliare un po' di spese: annullate per cortesia l'ordine degli asciugamani e disdite anche l'abbonamento al tè."]
    answers: {confirmation: ["Sì, procedi pure", "Sì, confermo"]}
    says: "50,70 | 50.70"
    writes:
      - {action: cancel, on: BG-48896, amount: 50.70}
      - {action: cancel_subscription, on: sub_bg_elena}

  - name: bergamot it 08 asks for a person
    language: it
    shopper: giulia.marchetti@example.com
    chat: ["Buondì", "È una faccenda un po' lunga da spiegare, mi passi un operatore per favore?"]
    escalates: handoff

  - name: bergamot it 09 policy on the return fee
    language: it
    shopper: sara.deluca@example.com
    signed_in: false
    chat: ["Non ho ancora comprato niente, solo una curiosità: da voi il reso è gratuito o trattenete qualcosa dal rimborso?"]
    says: "3,90 | 3.90"

  - name: bergamot it 10 guest returns a blanket
    answers: {confirmation: "Sì, certo"}
    language: it
    shopper: elena.bertolino@example.com
    signed_in: false
    chat: ["Vorrei fare il reso della coperta di lana gialla, ordine n. BG-48320: sul mio divano non sta per niente bene. La candela invece la tengo."]
    says: "85,10 | 85.10"
    writes: [{action: return, on: BG-48320, items: {THROW-JAUNE: 1}}]
