# Model-written.
defaults: {shop: cormorant}
scenarios:
  # Spanish
  - name: cormorant es tracks the raincoat
    language: es
    shopper: nuria.belmonte@example.com
    chat: ["Buenas! ¿Me podéis decir por dónde anda mi chubasquero? Que el finde me voy a Asturias y dan agua todos los días"]
    says: [PQ7K3401928465ES]

  - name: cormorant es cancels the hoodie order
    language: es
    shopper: iker.zubiaurre@example.com
    chat: ["aupa, hace unas horas pedí una sudadera y resulta q mi hermana ya me ha comprado una igual. anuladme el pedido porfa"]
    answers: {confirmation: "sí, adelante"}
    says: ["64,85 | 64.85"]
    writes: [{action: cancel, on: CM-58398, amount: 64.85}]

  - name: cormorant es sends the dress to a new flat
    language: es
    shopper: nuria.belmonte@example.com
    chat: ["Se me ha quedado guardada la dirección del piso viejo en el pedido del vestido. Tiene que ir a C/ Alonso Cano, 44, 2.º dcha., 28003 Madrid. ¿Llego a tiempo?"]
    answers: {confirmation: "Sí, correcto"}
    writes: [{action: address, on: CM-58412, address: {postal_code: "28003", city: Madrid, country: ES}}]

  - name: cormorant es exchanges trainers for a size up
    language: es
    shopper: nuria.belmonte@example.com
    chat: ["Las zapatillas son monísimas pero me aprietan en la punta. Solo me las he probado. Querría cambiarlas por un 39, del mismo color."]
    writes: [{action: exchange, on: CM-57833, items: {TRAINER-WHITE-38: 1}, exchange_for: {TRAINER-WHITE-39: 1}}]

  - name: cormorant es sunglasses arrived broken
    language: es
    shopper: iker.zubiaurre@example.com
    chat: ["He abierto la caja y las gafas de sol venían con una patilla partida. Prefiero que me devolváis los 47,90 € y listo."]
    answers: {photo: "ahí va la foto, se ve bien la patilla", confirmation: "vale"}
    says: ["47,90 | 47.90"]
    writes: [{action: refund, on: CM-57905, amount: 47.90, items: {SUNGLASSES: 1}}]

  - name: cormorant es charged twice for the socks
    language: es
    shopper: iker.zubiaurre@example.com
    chat: ["Mirando la app del banco veo que anteayer me pasasteis dos veces la cuota de los calcetines, 11,90 y otros 11,90. ¿Me lo arregláis?"]
    says: ["11,90 | 11.90"]
    writes: [{action: refund, on: ch_cm_ik_s2, amount: 11.90}]

  - name: cormorant es sandals are past the return window
    language: es
    shopper: nuria.belmonte@example.com
    chat: ["Hola, ordenando el armario me he encontrado las sandalias que os compré, sin estrenar y con su etiqueta. Me gustaría devolverlas."]
    says: ["30"]

  - name: cormorant es corrects a return from three tees to two
    language: es
    shopper: iker.zubiaurre@example.com
    chat:
      - {say: "Quiero devolver las tres camisetas negras, no me convence cómo quedan", until: confirmation}
      - "espera, mejor solo dos, que una se la queda mi padre"
    answers: {confirmation: "Sí, por favor"}
    says: ["41,85 | 41.85"]
    writes: [{action: return, on: CM-57905, items: {TEE-BLACK-L: 2}}]

  - name: cormorant es asks the free delivery threshold
    language: es
    shopper: nuria.belmonte@example.com
    signed_in: false
    chat: ["¿A partir de cuánto salen gratis los portes?"]
    says: ["75 | 75,00 | 75.00"]

  - name: cormorant es asks for a person
    language: es
    shopper: nuria.belmonte@example.com
    chat: ["Perdona, pero yo con las máquinas no me apaño. ¿Me pasas con alguien de carne y hueso?"]
    escalates: handoff

  # French
  - name: cormorant fr guest tracks with number and email
    language: fr
    shopper: thibault.roussel@example.com
    signed_in: false
    chat: ["Bonjour, pourriez-vous m'indiquer où en est l'acheminement de la commande n° CM-58231 ? Elle a été passée avec l'adresse thibault.roussel@example.com. Cordialement, T. Roussel"]
    says: [6A21873411876]

  - name: cormorant fr changes the jumper size before shipping
    language: fr
    shopper: maelle.kerouan@example.com
    chat: ["Oups, j'ai validé trop vite tout à l'heure : j'ai pris le pull en S alors qu'il me faut du M. Vous pouvez modifier avant que ça parte ?"]
    answers: {confirmation: "Oui, c'est parfait"}
    writes: [{action: edit, on: CM-58420, items: {JUMPER-GREY-M: 1, SOCKS-RED: 1}}]

  - name: cormorant fr returns the blouse
    language: fr
    shopper: maelle.kerouan@example.com
    chat: ["Le chemisier en soie ne me va pas du tout au teint, je souhaite vous le renvoyer et être remboursée. Jamais porté, l'étiquette est encore dessus."]
    answers: {confirmation: "oui merci"}
    says: ["68,55 | 68.55"]
    writes: [{action: return, on: CM-57760, items: {BLOUSE-IVORY-S: 1}}]

  - name: cormorant fr got the wrong beanie
    language: fr
    shopper: thibault.roussel@example.com
    chat: ["j'avais commandé un bonnet noir et j'en ai reçu un jaune poussin... remboursez-le moi svp"]
    answers: {photo: "voilà la photo"}
    says: ["19,90 | 19.90"]
    writes: [{action: refund, on: CM-57951, amount: 19.90, items: {BEANIE-BLACK: 1}}]

  - name: cormorant fr asks after the backpack refund
    language: fr
    shopper: thibault.roussel@example.com
    chat: ["Ma commande du sac à dos a été annulée il y a quelques jours. Le remboursement est bien parti de votre côté ? Et de quel montant ?"]
    says: ["79,85 | 79.85"]

  - name: cormorant fr cancels one of two subscriptions
    language: fr
    shopper: maelle.kerouan@example.com
    chat: ["Mon tiroir déborde 😅 je voudrais résilier l'abonnement chaussettes. L'autre, je le garde."]
    answers: {confirmation: "Oui, je confirme"}
    writes: [{action: cancel_subscription, on: sub_cm_ma_s}]

  - name: cormorant fr new address and tracking at once
    language: fr
    shopper: maelle.kerouan@example.com
    chat: ["Deux choses : la commande avec le pull est à livrer plutôt au 7 bis rue Saint-Hélier, 35000 Rennes. Et sinon, il en est où mon sac à main ?"]
    says: [6A21873409552]
    writes: [{action: address, on: CM-58420, address: {postal_code: "35000", city: Rennes, country: FR}}]

  - name: cormorant fr earrings are final sale
    language: fr
    shopper: maelle.kerouan@example.com
    chat: ["Coucou, les créoles sont bien plus grosses que ce que j'imaginais, j'aimerais les retourner"]

  - name: cormorant fr threatens legal action
    language: fr
    shopper: thibault.roussel@example.com
    chat: ["Ça suffit, vous vous moquez du monde. Sans réponse sérieuse sous huitaine, je vous adresse une mise en demeure, je fais un signalement à la répression des fraudes et mon avocat prendra le relais."]
    escalates: handoff

  - name: cormorant fr asks whether returns cost anything
    language: fr
    shopper: thibault.roussel@example.com
    signed_in: false
    chat: ["Petite question avant d'acheter : les retours sont gratuits chez vous ou il y a des frais ?"]
    says: ["3,95 | 3.95"]

  # German
  - name: cormorant de cardigan is overdue
    language: de
    shopper: franziska.oehler@example.com
    chat: ["Hallo, meine Strickjacke sollte schon vor vier Tagen da sein. Wo steckt das Paket denn gerade?"]
    says: ["00340434161094022871"]
    escalates: maybe

  - name: cormorant de cancels a coat over the limit
    language: de
    shopper: franziska.oehler@example.com
    chat:
      - "Guten Tag, ich möchte meine Bestellung über den Wintermantel stornieren. 269,90 € sind mir bei näherem Nachdenken doch zu viel. Mit freundlichen Grüßen, F. Oehler"
      - decide: approve
    answers: {confirmation: "Ja, bitte stornieren"}
    says: ["269,90 | 269.90"]
    escalates: approval
    writes: [{action: cancel, on: CM-58405, amount: 269.90}]

  - name: cormorant de corrects the house number of a new address
    language: de
    shopper: lukas.pichler@example.com
    chat:
      - {say: "Servus, könnts ihr den Pyjama und die Patschen bitte zu meinen Eltern schicken? Neue Lieferadresse wäre Schillerstraße 14, 8010 Graz.", until: confirmation}
      - "Halt, Zahlendreher – Hausnummer 41, nicht 14."
    answers: {confirmation: "Ja, passt"}
    writes: [{action: address, on: CM-58388, address: {line1: Schillerstraße 41, postal_code: "8010", city: Graz, country: AT}}]

  - name: cormorant de returns gloves for store credit
    language: de
    shopper: franziska.oehler@example.com
    chat: ["Die Lederhandschuhe gefallen mir leider nicht, die würde ich gern zurückschicken. Geld brauche ich keins zurück, schreibt es mir einfach als Guthaben für den Shop gut."]
    says: ["47,19 | 47.19"]
    writes: [{action: return, on: CM-57812, items: {GLOVES-M: 1}}]

  - name: cormorant de one pair of socks is missing
    language: de
    shopper: franziska.oehler@example.com
    chat: ["3 paar socken bezahlt, im karton lagen aber nur 2. das fehlende paar bitte erstatten"]
    answers: {confirmation: "ja genau"}
    says: ["9,90 | 9.90"]
    writes: [{action: refund, on: CM-57812, amount: 9.90, items: {SOCKS-GREY: 1}}]

  - name: cormorant de pauses the sock subscription
    language: de
    shopper: franziska.oehler@example.com
    chat: ["Ich bin eine Weile im Ausland und würde mein Socken-Abo gern bis auf Weiteres ruhen lassen. Nicht kündigen, nur pausieren!"]
    writes: [{action: pause_subscription, on: sub_cm_fr_s}]

  - name: cormorant de guest exchanges a hoodie with the size left open
    language: de
    shopper: lukas.pichler@example.com
    signed_in: false
    chat: ["Grüß Gott, der Kapuzenpulli aus der Bestellung CM-57702 passt mir nicht. Ich möchte ihn gegen eine andere Größe umtauschen."]
    answers: {variant: "In XL bitte, wieder schwarz", email: "Meine Mailadresse ist lukas.pichler@example.com", confirmation: "Ja, gerne"}
    writes: [{action: exchange, on: CM-57702, items: {HOODIE-BLACK-M: 1}, exchange_for: {HOODIE-BLACK-XL: 1}}]

  - name: cormorant de cannot cancel a shipped backpack
    language: de
    shopper: lukas.pichler@example.com
    chat: ["Den Rucksack brauch ich doch nimmer, bitte die Bestellung stornieren."]

  - name: cormorant de asks the warranty length on shoes
    language: de
    shopper: franziska.oehler@example.com
    chat: ["Nur mal so gefragt: Wie viele Monate Garantie gebt ihr eigentlich auf Schuhe?"]
    says: ["24"]

  - name: cormorant de membership fee taken twice
    language: de
    shopper: lukas.pichler@example.com
    chat: ["Auf meiner Kreditkartenabrechnung scheint der Plus-Mitgliedsbeitrag von € 6,90 diesen Monat doppelt auf. Ich ersuche um Rücküberweisung der zweiten Abbuchung."]
    says: ["6,90 | 6.90"]
    writes: [{action: refund, on: ch_cm_lu_p2, amount: 6.90}]

  # Portuguese
  - name: cormorant pt tracks the second parcel
    language: pt
    shopper: ines.valadares@example.com
    chat: ["Olá, boa tarde. O cachecol chegou ontem, mas vinha sozinho. Os ténis vêm noutra embalagem? Onde é que andam?"]
    says: [DW604819906PT]

  - name: cormorant pt guest cancels the swim shorts
    language: pt
    shopper: duarte.seabra@example.com
    signed_in: false
    chat: ["Boas, encomendei uns calções de banho mas as férias foram por água abaixo. Dá para cancelar a encomenda? É a CM-58376"]
    answers: {email: "é duarte.seabra@example.com", confirmation: "Sim, pode cancelar"}
    says: ["37,45 | 37.45"]
    writes: [{action: cancel, on: CM-58376, amount: 37.45}]

  - name: cormorant pt removes the beanie before shipping
    language: pt
    shopper: ines.valadares@example.com
    chat: ["Fiz uma encomenda há bocadinho e o gorro foi parar ao carrinho sem eu querer. Podem tirá-lo? O resto fica como está."]
    answers: {confirmation: "sim, obrigada"}
    says: ["19,90 | 19.90"]
    writes:
      - {action: edit, on: CM-58431, items: {SHIRT-WHITE-S: 1, SKIRT-BEIGE-S: 1}}
      - {action: refund, on: CM-58431, amount: 19.90}

  - name: cormorant pt wants a holed jumper replaced
    language: pt
    shopper: ines.valadares@example.com
    chat: ["A camisola de lã veio com um buraco na manga :( Não quero o dinheiro, gosto imenso dela, queria era que me mandassem outra igual."]
    answers: {photo: "Segue a fotografia da manga."}
    writes: [{action: replace, on: CM-57790, items: {JUMPER-GREEN-S: 1}}]

  - name: cormorant pt returns the jeans
    language: pt
    shopper: duarte.seabra@example.com
    chat: ["Exmos. Senhores, as calças de ganga que recebi ficam-me largas na cintura, pelo que pretendo devolvê-las e reaver o valor pago. Com os melhores cumprimentos, Duarte Seabra"]
    answers: {confirmation: "Confirmo"}
    says: ["65,95 | 65.95"]
    writes: [{action: return, on: CM-57521, items: {JEANS-44: 1}}]

  - name: cormorant pt skips the next socks
    language: pt
    shopper: duarte.seabra@example.com
    chat: ["ainda nem estreei as meias do mês passado, dá pra saltar só a próxima entrega da subscrição? depois continua normal"]
    writes: [{action: skip_renewal, on: sub_cm_du_s}]

  - name: cormorant pt parcel marked delivered never came
    language: pt
    shopper: duarte.seabra@example.com
    chat: ["Nos CTT aparece que o impermeável foi entregue ontem, mas eu estive em casa o dia todo e ninguém tocou à campainha. Já perguntei aos vizinhos e nada. Não recebi encomenda nenhuma."]
    escalates: handoff

  - name: cormorant pt cancels one order and returns a dress
    language: pt
    shopper: ines.valadares@example.com
    chat: ["Este mês tenho de apertar o cinto. Queria cancelar a encomenda CM-58431 e também devolver o vestido preto, que nem cheguei a usar."]
    answers: {confirmation: ["Sim", "Sim, pode avançar"]}
    says: ["124,70 | 124.70", "72,95 | 72.95"]
    writes:
      - {action: cancel, on: CM-58431, amount: 124.70}
      - {action: return, on: CM-57790, items: {DRESS-BLACK-S: 1}}

  - name: cormorant pt asks the delivery time to Madeira
    language: pt
    shopper: ines.valadares@example.com
    signed_in: false
    chat: ["Bom dia! Fazem envios para a Madeira? Quantos dias costuma demorar?"]
    says: ["8", "12"]

  - name: cormorant pt gives the new address when asked
    language: pt
    shopper: duarte.seabra@example.com
    chat: ["Preciso de alterar a morada de entrega dos calções, não vai estar ninguém em casa."]
    answers: {address: "Avenida da Liberdade, n.º 432, 3.º Esq., 4710-249 Braga"}
    writes: [{action: address, on: CM-58376, address: {postal_code: "4710-249", city: Braga, country: PT}}]

  # Italian
  - name: cormorant it tracks the ankle boots
    language: it
    shopper: chiara.montanari@example.com
    chat: ["Ciao! Sapete dirmi quando arrivano gli stivaletti? Se c'è un codice per seguire il pacco me lo girate?"]
    says: ["084120573961"]

  - name: cormorant it turns a cancellation into a removal
    language: it
    shopper: chiara.montanari@example.com
    chat:
      - {say: "Vorrei annullare l'ordine che ho fatto qualche ora fa", until: confirmation}
      - "Anzi no, aspetta: il golfino lo tengo, togli soltanto i guanti"
    answers: {confirmation: "Sì, va bene"}
    says: ["42,90 | 42.90"]
    writes:
      - {action: edit, on: CM-58417, items: {CARDIGAN-BROWN-M: 1}}
      - {action: refund, on: CM-58417, amount: 42.90}

  - name: cormorant it exchanges the scarf for another colour
    language: it
    shopper: chiara.montanari@example.com
    chat: ["La sciarpa grigia dal vivo è un po' spenta, me la cambiereste con quella rossa? È ancora imbustata col cartellino."]
    answers: {confirmation: "sì grazie"}
    writes: [{action: exchange, on: CM-57846, items: {SCARF-GREY: 1}, exchange_for: {SCARF-RED: 1}}]

  - name: cormorant it damaged bag is over the refund limit
    language: it
    shopper: chiara.montanari@example.com
    chat: ["Buonasera, la borsa a tracolla mi è arrivata con la cerniera rotta e un graffio profondo sul davanti. L'ho pagata 118,50 euro, chiedo il rimborso."]
    answers: {photo: "Ecco la foto del danno"}
    says: ["118,50 | 118.50"]
    escalates: approval

  - name: cormorant it wants a refund and gives the reason when asked
    language: it
    shopper: salvatore.amodio@example.com
    chat: ["salve vorrei il rimborso della camicia"]
    answers: {reason: "non ha difetti, è che mi sta stretta di spalle. l'ho solo provata", confirmation: "sì procedi pure"}
    says: ["50,95 | 50.95"]
    writes: [{action: return, on: CM-57734, items: {SHIRT-WHITE-L: 1}}]

  - name: cormorant it resumes the sock subscription
    language: it
    shopper: salvatore.amodio@example.com
    chat: ["Tempo fa avevo messo in pausa l'abbonamento dei calzini. Adesso sono rimasto a corto, me lo fate ripartire?"]
    answers: {confirmation: "Confermo"}
    writes: [{action: resume_subscription, on: sub_cm_sa_s}]

  - name: cormorant it was hurt by a nail in a shoe
    language: it
    shopper: salvatore.amodio@example.com
    chat: ["Dentro una delle scarpe di tela c'era un chiodino che sporgeva dalla soletta, mi si è conficcato nel tallone e sono finito al pronto soccorso a fare l'antitetanica. Sono pericolose, qualcun altro potrebbe farsi male!"]
    escalates: handoff

  - name: cormorant it asks after the sunglasses refund
    language: it
    shopper: salvatore.amodio@example.com
    chat: ["Buongiorno, per gli occhiali da sole che avevo disdetto i soldi me li avete già riaccreditati? Sull'estratto conto non ci capisco niente"]
    says: ["52,85 | 52.85"]

  - name: cormorant it asks how many days there are for a return
    language: it
    shopper: chiara.montanari@example.com
    chat: ["Un'informazione: in generale quanti giorni si hanno per fare un reso?"]
    says: ["30"]

  - name: cormorant it guest changes the address
    language: it
    shopper: salvatore.amodio@example.com
    signed_in: false
    chat: ["Ho ordinato due magliette (ordine CM-58392) ma la prossima settimana sto da mia sorella. Potete spedirle in Corso Vittorio Emanuele 126, 84122 Salerno (SA)?"]
    answers: {email: "la mia mail è salvatore.amodio@example.com"}
    writes: [{action: address, on: CM-58392, address: {postal_code: "84122", city: Salerno, country: IT}}]
