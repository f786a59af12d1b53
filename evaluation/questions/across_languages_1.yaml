# Model-written.
lavandou:
  answered:
    # English
    "Hi, do you ship to the UK?": ["ni le Royaume-Uni"]
    "is your stuff cruelty free": ["testés sur les animaux"]
    "Hello, my skin gets irritated by almost everything. Could you tell me which of your soaps would be the gentlest for me?": ["surgras au calendula"]
    "can u gift wrap?": ["2,80 €"]
    "What cards can I pay with?": ["CB, Visa, Mastercard"]
    # Spanish
    "cuanto cuesta el envio a españa": ["11,80 €"]
    "¿Los jabones llevan aceite de palma?": ["jamais d'huile de palme"]
    "Buenas tardes, si compro algo y luego me arrepiento, ¿cuántos días tengo para devolverlo?": ["30 jours après réception", "trente jours"]
    "mandais muestras gratis?": ["Deux échantillons"]
    "¿Hay que gastar un mínimo para poder pedir?": ["Aucun minimum d'achat"]
    # Italian
    "In quanti giorni arriva un pacco in Italia?": ["5 à 7 jours ouvrés"]
    "si puo pagare in contanti al corriere?": ["paiement à la livraison"]
    "Buongiorno, quest'estate sarò in vacanza in Francia e mi piacerebbe sentire i profumi dal vivo. Avete un negozio fisico?": ["14 rue des Cigales"]
    "i prodotti vanno bene per i vegani?": ["gamme est végane"]
    "Cosa succede se una boccetta arriva rotta?": ["photo sous 72 heures"]
    # Portuguese
    "Onde é que os vossos sabonetes são feitos?": ["fabriqués en Haute-Provence"]
    "como faço pra rastrear uma encomenda": ["lien de suivi"]
    "Olá, gostaria de oferecer um vale-presente a uma amiga. Durante quanto tempo é que ela o pode usar?": ["valables douze mois"]
    "quanto tempo demora o reembolso depois de devolver?": ["sous 10 jours"]
    "quem compra sempre acumula pontos ou algo assim?": ["programme de fidélité"]
    # German
    "Kommt bei Lieferung in die Schweiz noch Zoll dazu?": ["droits de douane"]
    "verschickt ihr plastikfrei": ["sans aucun plastique"]
    "Guten Tag, ich würde mir gern einen Vorrat anlegen. Wie lange sind die Seifen ungeöffnet haltbar?": ["se conserve deux ans"]
    "Kann man Sachen aus dem Sale auch zurückgeben?": ["articles soldés"]
  unanswered:
    # English
    - "Is there a student discount code?"
    # Spanish
    - "¿Cuánto cuesta cada jaboncito personalizado para una boda?"
    # Italian
    - "quanti grammi pesa una saponetta?"
    # Portuguese
    - "Qual é a transportadora que faz a entrega em Portugal?"
    # German
    - "Hat eure Gesichtscreme einen Lichtschutzfaktor?"
    - "wie oft kommt denn der newsletter"
tannberg:
  answered:
    # English
    "how much is postage to the netherlands": ["12,40 €"]
    "Do I have to sign up to buy something?": ["als Gast bestellen"]
    "Hi there, I don't own a printer. Is there still a way for me to send things back if they don't fit?": ["den QR-Code"]
    "whats the best way to wash a waterproof jacket": ["ohne Weichspüler"]
    # Spanish
    "¿Cuánto tardan los pedidos en llegar a España?": ["5–8 Werktage"]
    "que formas de pago teneis": ["PayPal, Visa, Mastercard"]
    "Hola, la tienda de campaña que me gusta está agotada. ¿Me podéis avisar cuando vuelva a haber?": ["wieder verfügbar"]
    "¿De qué madera son los muebles de jardín?": ["FSC-zertifizierte Lärche"]
    "se puede anular un pedido antes de que salga?": ["Eine Stornierung"]
    # Italian
    "Quanto costa fare un reso dall'Italia?": ["9,50 €"]
    "vendete pezzi di ricambio per gli attrezzi da giardino?": ["mindestens acht Jahre"]
    "Buonasera, a gennaio sarò dalle vostre parti per qualche giorno e vorrei sapere se è possibile noleggiare le ciaspole. Grazie!": ["11 € pro Tag"]
    "quando mi scalate i soldi dalla carta": ["erst beim Versand belastet"]
    "C'è uno sconto se mi iscrivo alla newsletter?": ["Willkommensrabatt von 7 €"]
    # Portuguese
    "Os preços já têm IVA?": ["gesetzliche Umsatzsteuer"]
    "qual a garantia das mochilas da marca de vcs": ["fünf Jahre Garantie"]
    "Boa tarde, se eu fizer uma caminhada com as botas e elas me magoarem, ainda as posso devolver?": ["draußen getragene Paare"]
    "o que acontece se nao tiver ninguem em casa na entrega do pacote": ["nächsten Postfiliale"]
    "Qual é o e-mail do apoio ao cliente?": ["an service@tannberg.example"]
    # French
    "Bonjour, est-ce que vous pouvez envoyer des cartouches de gaz pour réchaud en France ?": ["Speditionsware und Gaskartuschen"]
    "on a combien de jours pour renvoyer un article": ["60 Tage ab Erhalt", "binnen vierzehn Tagen"]
    "Comment ça se passe s'il manque des vis dans un meuble en kit ?": ["Fehlende Schrauben"]
    "jusqu'a quelle heure commander pour que ca parte aujourd'hui": ["bis 14 Uhr"]
    "Votre magasin se trouve où exactement ?": ["Sägewerkweg 6"]
  unanswered:
    # English
    - "Does the tent warranty carry over if I buy one second hand?"
    - "is there anyone on your phone line who speaks english"
    # Spanish
    - "¿Qué marca de aceite recomendáis para los muebles de madera?"
    # Italian
    - "quanto costa più o meno far riparare una cerniera?"
    # Portuguese
    - "Se não gastar o vale-presente todo, o saldo fica para a próxima compra?"
    # French
    - "Faut-il prévoir une dalle en béton pour installer vos serres ?"
