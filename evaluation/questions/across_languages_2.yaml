# Model-written.
pimpant:
  answered:
    # English
    "hi, do you ship to the UK?": ["ni le Royaume-Uni"]
    "What age do your clothes go up to?": ["naissance au 12 ans"]
    "Hello, I'd like to send a present straight to my niece. Will her parents be able to see what I paid when they open the parcel?": ["Aucun prix ne figure"]
    "can i send back stuff i got in the sale": ["articles soldés se retournent"]
    "do the musical toys come with batteries": ["ne sont pas fournies"]
    # Spanish
    "hola cuanto cuesta el envio a españa": ["9,80 €"]
    "¿Se puede pagar con PayPal?": ["PayPal ou Apple Pay"]
    "Buenas tardes, mi bebé tiene la piel muy delicada y quisiera saber de qué tejido son los pijamas. Muchas gracias.": ["coton biologique"]
    "puedo meter la ropa en la secadora?": ["sèche-linge est déconseillé"]
    "¿Hace falta registrarse para comprar?": ["en tant qu'invité"]
    # Italian
    "in quanti giorni arriva un pacco in Italia?": ["5 à 7 jours ouvrés"]
    "c'è uno sconto per chi compra la prima volta?": ["10 % sur la première"]
    "Buongiorno, vorrei far ricamare il nome di mio nipote su una tutina. Se poi non gli andasse bene, potrei restituirla?": ["ni reprises ni échangées", "biens nettement personnalisés"]
    "quanto dura la garanzia sui giochi di legno": ["garantis cinq ans"]
    "se una cosa è esaurita come faccio a sapere quando torna": ["Prévenez-moi"]
    # Portuguese
    "Olá, quantos dias tenho para devolver uma compra?": ["45 jours", "quarante-cinq jours"]
    "da pra acompanhar a entrega pela internet?": ["lien de suivi"]
    "Boa tarde, gostaria de saber onde são feitos os vossos brinquedos de madeira. Obrigada.": ["dans le Jura"]
    "que numeros tem as pantufas de couro": ["du 17 au 26"]
    # German
    "Wann wird das Geld von meiner Karte abgebucht?": ["débitée dès la validation"]
    "kann man zu klein gewordene sachen wieder an euch verkaufen": ["Seconde Ronde"]
    "Guten Tag, kann ich ein Spielzeug auch dann zurückgeben, wenn mein Kind die Schachtel schon aufgemacht hat?": ["dans leur boîte d'origine"]
    "bei wieviel grad wasche ich die klamotten": ["30 °C"]
    "Habt ihr auch Gutscheine zum Verschenken?": ["de 15 à 200 €"]
  unanswered:
    # English
    - "Can I set up a baby registry so my family can pick gifts from it?"
    # Spanish
    - "¿Qué medidas tiene el tipi una vez montado?"
    # Italian
    - "che tipo di pile ci vogliono per i giochi musicali, stilo o ministilo?"
    # Portuguese
    - "Qual é a transportadora que faz as entregas em Portugal?"
    - "os chinelinhos de couro tem sola antiderrapante?"
    # German
    - "Bis wann muss ich spätestens bestellen, damit es zu Weihnachten in Deutschland ankommt?"
uferlicht:
  answered:
    # English
    "what ways can i pay": ["PayPal, Kreditkarte"]
    "Are your hanging lights dimmable?": ["Phasenabschnittdimmer"]
    "Hi there, I'm trying to match the wood to my floor. Could you post me a sample before I buy anything?": ["Holz- und Stoffmuster"]
    "need a lamp by tomorrow in berlin, is that doable": ["nächster Werktag", "16,90 €"]
    # Spanish
    "¿Cuánto tardan en llegar los pedidos a España?": ["6–8 Werktage"]
    "la luz de los led es calida o fria?": ["2700 Kelvin"]
    "Buenos días, tengo los techos muy altos y quería saber cuánto mide el cable de las lámparas colgantes. Gracias.": ["180 cm"]
    "se puede pagar contra reembolso": ["Nachnahme bieten wir nicht"]
    "Si no me convence el color, ¿me la cambian por otra?": ["direkten Umtausch"]
    # Italian
    "spedite in svizzera?": ["In die Schweiz"]
    "Quanto si paga per fare un reso dall'Italia?": ["pauschal 11 €"]
    "Salve, se un giorno si rompesse il vetro della lampada, potrei comprare solo quello?": ["Ersatzgläser und Schirme"]
    "come si puliscono i mobili in legno": ["nebelfeucht"]
    "i buoni regalo hanno una scadenza?": ["drei Jahre gültig"]
    # Portuguese
    "quanto ficam os portes para Portugal?": ["17,50 €"]
    "Posso usar lâmpadas inteligentes nos vossos candeeiros?": ["Philips Hue"]
    "Boa tarde, estou a remodelar um pequeno hotel e precisaria de cerca de vinte candeeiros. Têm condições especiais para quantidades assim?": ["individuelles Projektangebot"]
    "se eu comprar e mudar de ideia da pra cancelar antes de enviarem?": ["Stornierung ist bis zur Übergabe"]
    "Onde é que os móveis são fabricados?": ["Tischlerei in Mecklenburg"]
    # French
    "c'est combien la livraison en france": ["12,90 €"]
    "Bonjour, de combien de temps dispose-t-on pour renvoyer une lampe qui ne plaît pas ?": ["60 Tage"]
    "vous avez une lampe sans fil qu'on peut mettre sur la terrasse ?": ["Akkuleuchte Boje"]
    "Est-ce que je recevrai une facture avec la TVA ?": ["ausgewiesener Mehrwertsteuer"]
    "on gagne quoi en s'inscrivant a la newsletter": ["Rabatt von 15 €"]
  unanswered:
    # English
    - "how long does the Boje take to fully charge?"
    - "Can you gift wrap a table lamp?"
    # Spanish
    - "¿Cuántos kilos aguantan los taburetes?"
    # Italian
    - "qual è il wattaggio massimo per le lampade con attacco E27?"
    # Portuguese
    - "Os parafusos e as buchas para fixar as prateleiras na parede vêm incluídos?"
    # French
    - "Bonjour, le câble en tissu des suspensions existe en quelles couleurs ?"
