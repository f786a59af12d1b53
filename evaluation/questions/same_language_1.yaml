# Model-written.
lavandou:
  answered:
    "Bonjour, il faut commander pour combien pour ne pas payer la livraison ?": ["dès 55 €"]
    "c combien l'envoi en point relais": ["3,90 €"]
    "En général on reçoit en combien de temps à la maison ? je suis à Nantes": ["2 à 3 jours ouvrés"]
    "vous livrez en belgique ?": ["9,20 €", "4 à 6 jours ouvrés", "Belgique, Luxembourg, Allemagne"]
    "Bonjour, je travaille toute la journée et il n'y a personne chez moi. Comment ça se passe si le livreur vient quand je ne suis pas là ? Merci d'avance.": ["avis de passage"]
    "comment on fait pour savoir ou en est un colis": ["lien de suivi"]
    "J'ai combien de temps pour renvoyer un produit si finalement je n'en veux pas ?": ["30 jours après réception", "trente jours"]
    "si j'essaye une creme et qu'elle me plait pas je peux la rendre ?": ["ouverts ou entamés", "produits descellés"]
    "les retours sont gratuits ?": ["4,50 €", "par vos soins"]
    "Au bout de combien de temps récupère-t-on son argent après un renvoi ?": ["sous 10 jours"]
    "Vous faites quoi si un flacon se brise pendant le transport ?": ["photo sous 72 heures"]
    "paypal ca marche chez vous?": ["PayPal ou Apple Pay"]
    "Est-il possible d'étaler le paiement sur plusieurs mois ?": ["trois fois sans frais"]
    "ya une reduc pour les nouveaux clients ?": ["10 % sur la première"]
    "je peux mettre 2 codes promo en meme temps": ["pas cumulables"]
    "Bonjour, j'aimerais faire envoyer un coffret directement chez ma belle-mère pour son anniversaire. Est-ce qu'elle verra combien je l'ai payé ?": ["Aucun prix ne figure"]
    "Je suis enceinte de 4 mois, qu'est-ce que je peux utiliser chez vous ?": ["gamme Pure Olive"]
    "vos produits sont bio ?": ["Cosmos Organic"]
    "Quel savon pour un nourrisson svp": ["pain lavant Pitchoun"]
    "une fois le pot ouvert la creme est bonne combien de tps": ["six mois après ouverture"]
    "Bonsoir, nous nous marions en juin et cherchons un petit souvenir avec nos prénoms pour les invités. Est-ce quelque chose que vous faites ?": ["mini-savons personnalisés"]
    "obligé de s'inscrire pour acheter ?": ["en tant qu'invité"]
    "Vous avez un numéro de tel ?": ["04 65 71 28 40"]
    "Est-ce qu'on peut annuler juste après avoir payé si on s'est trompé ?": ["dans les deux heures"]
  unanswered:
    - "Chronopost livre aussi le samedi ?"
    - "vos cartes cadeaux marchent aussi dans la boutique de Forcalquier ?"
    - "Les points de fidélité expirent au bout de combien de temps ?"
    - "Bonjour, nous passons dans la région cet été, est-il possible de visiter l'atelier pour voir la fabrication des savons ?"
    - "le lait d'anesse vient de quel elevage ?"
    - "Peut-on racheter des recharges pour réutiliser les flacons vides ?"
tannberg:
  answered:
    "Ab wieviel ist der Versand umsonst?": ["Ab 79 €"]
    "wie lang braucht ein paket normalerweise bis hamburg": ["2–3 Werktage"]
    "Hallo, ich fahre übermorgen zelten und bräuchte dringend noch einen Schlafsack. Gibt es bei Ihnen eine schnellere Lieferung gegen Aufpreis?": ["13,90 €", "nächster Werktag", "Deutschland, Express"]
    "schickt ihr auch in die schweiz": ["außerhalb der EU"]
    "Geht Packstation?": ["Ihre Postnummer"]
    "Guten Tag, ich interessiere mich für eine Gartenbank, kann aber nicht schwer heben. Wird die bis auf die Terrasse getragen?": ["frei Bordsteinkante"]
    "baut ihr das gewächshaus auch auf?": ["Einen Aufbauservice"]
    "Kann ich online bestellen und die Sachen selber holen?": ["in Kempten abholen"]
    "wie lange kann ich sachen zurückschicken": ["60 Tage ab Erhalt", "binnen vierzehn Tagen"]
    "Muss ich das Porto fürs Zurücksenden selbst zahlen?": ["für Sie kostenlos", "9,50 €"]
    "hab den karton immer gleich im altpapier, kann man auch ohne was zurückgeben?": ["Originalkarton ist keine Voraussetzung"]
    "Wenn eine Jacke zu klein ist, kann ich die gegen eine größere tauschen?": ["direkter Umtausch"]
    "wann kriegt man nach ner retoure sein geld wieder": ["innerhalb von acht Tagen"]
    "Kann ich erst bezahlen, wenn die Ware da ist, also auf Rechnung?": ["Kauf auf Rechnung", "21 Tage nach Versand"]
    "kann man bei euch auch monatlich abstottern": ["Ratenzahlung über Klarna"]
    "Wo trag ich den Aktionscode ein?": ["Code einlösen"]
    "Ich möchte meinem Vater einen Gutschein schenken, er lässt so etwas aber gern ewig liegen. Wann verfällt der denn?": ["drei Jahre gültig"]
    "wieviel garantie hab ich auf eure zelte": ["fünf Jahre Garantie"]
    "Wanderstiefel lieber in meiner normalen Größe nehmen oder nicht?": ["halbe Nummer größer"]
    "Reisverschluss am rucksack kaputt, macht ihr sowas wieder ganz?": ["Werkstatt repariert"]
    "Sehr geehrte Damen und Herren, wir haben leider keinen Keller. Müssen Ihre Holztische bei Frost und Schnee hereingeholt werden?": ["atmungsaktiven Haube"]
    "bin 16, darf ich bei euch ein taschenmesser kaufen": ["volljährige Personen"]
    "Habt ihr samstags auf?": ["9:30 bis 18:30 Uhr"]
    "kann man bei euch irgendwo anrufen": ["089 99998 420"]
  unanswered:
    - "Wie hoch ist die Kaution, wenn ich ein Zelt ausleihe?"
    - "nimmt die spedition die palette und die verpackung wieder mit?"
    - "Welcher Zinssatz fällt bei der Ratenzahlung an?"
    - "gibts rabatt für alpenvereinsmitglieder"
    - "Guten Tag, wie viele Wochen muss ich ungefähr für eine Reparatur in Ihrer Werkstatt einplanen?"
    - "Kann man am Laden in Kempten kostenlos parken?"
