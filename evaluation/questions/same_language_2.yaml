# Model-written.
pimpant:
  answered:
    "bonjour, a partir de combien la livraison est gratuite ?": ["dès 69 €"]
    "C'est long pour recevoir un colis chez soi en colissimo ?": ["2 à 3 jours ouvrés"]
    "Bonjour, mes petits-enfants vivent à la Réunion et j'aimerais leur faire envoyer quelques habits. Pourriez-vous m'indiquer ce que coûte l'envoi ? Merci d'avance.": ["19,00 €"]
    "vous envoyez sur geneve en suisse?": ["ni la Suisse"]
    "le relais garde le paquet combien de temps": ["8 jours calendaires"]
    "Il se passe quoi si je suis au boulot quand le livreur passe ?": ["dans votre boîte aux lettres"]
    "jai combien de temps pour renvoyer un truc qui va pas": ["45 jours", "quarante-cinq jours"]
    "Les retours sont payants ?": ["2,90 €", "régler par vos soins"]
    "si le pantalon est trop petit je peux avoir la taille au dessus à la place ?": ["échange de taille est gratuit"]
    "En général on récupère ses sous au bout de combien de temps après un renvoi ?": ["sous 10 jours"]
    "je n'ai rien pour imprimer l'etiquette de retour, on fait comment dans ce cas": ["QR code"]
    "on peut payer en 3x ?": ["trois fois sans frais"]
    "Bonjour Madame, Monsieur, je n'aime pas donner ma carte sur internet. Est-il possible de vous envoyer un chèque ?": ["ni les chèques"]
    "vos cartes cadeau elles expirent quand": ["18 mois"]
    "Coucou, j'attends des jumelles, vous faites un geste pour les naissances multiples ?": ["15 % de remise"]
    "ou est ce qu'on rentre le code promo svp": ["Code avantage"]
    "ça taille grand ou petit chez vous ?": ["plutôt ajustées"]
    "Vos habits sont faits dans quel pays ?": ["confectionnés au Portugal"]
    "Mon fils de 9 mois mâchouille tout, la peinture des jouets n'est pas toxique ?": ["résistent à la salive"]
    "les doudou sont lavable ?": ["en cycle laine"]
    "C'est pour offrir, vous faites les paquets ?": ["pochette cadeau en tissu"]
    "combien pour faire broder le prenom du bébé": ["6 € par pièce"]
    "Si je me trompe en commandant, est-ce que je pourrai encore annuler ?": ["une heure après validation"]
    "un numero pour parler a quelqu'un ?": ["02 61 91 40 27"]
  unanswered:
    - "Quand commencent les prochaines soldes sur votre site ?"
    - "vous livrez au canada ?"
    - "Bonjour, est-ce que la broderie existe en plusieurs couleurs de fil ?"
    - "c quoi le poids max pour un enfant sur le porteur"
    - "Est-ce qu'on gagne une réduction en parrainant une amie ?"
    - "Les pyjamas d'hiver se ferment avec un zip ou des pressions ?"
uferlicht:
  answered:
    "ab wieviel euro ist versandkostenfrei": ["Ab 120 €"]
    "Hallo, wie lange dauert es normalerweise, bis eine Lampe bei mir in Köln ist?": ["2–4 Werktage"]
    "was kostet das porto nach österreich?": ["9,50 €"]
    "Guten Tag, ich wohne im vierten Stock ohne Aufzug und kann nicht schwer heben. Werden größere Möbel auch nach oben gebracht? Vielen Dank im Voraus.": ["29 € Aufpreis", "frei Bordsteinkante"]
    "geht auch packstaion?": ["für Tisch- und Wandleuchten"]
    "Was mache ich, falls das Glas kaputt bei mir ankommt?": ["Fotos von Ware und Karton", "kostenlosen Ersatz"]
    "wie lang kann ich was zurückschicken wenns mir nicht gefällt": ["60 Tage"]
    "Muss ich das Rückporto selber zahlen?": ["für Sie kostenfrei", "pauschal 11 €"]
    "Darf ich eine Deckenlampe zum Testen aufhängen und danach trotzdem noch retournieren?": ["probeweise montierte Leuchten"]
    "muss man die verpackung aufheben für ne retoure": ["Originalkarton ist keine Voraussetzung"]
    "Wie schnell hat man nach einer Rücksendung sein Geld wieder?": ["binnen acht Werktagen"]
    "kann ich bei euch auf rechnung bestellen": ["oder auf Rechnung", "Rechnungskauf über Klarna"]
    "Ist eine Finanzierung möglich? Auf einmal wäre es mir etwas zu viel.": ["sechs oder zwölf Monatsraten"]
    "wann wird von der visa abgebucht": ["erst beim Versand"]
    "Kann man zwei Rabattcodes kombinieren?": ["nur ein Aktionscode"]
    "sind die birnen dabei oder muss ich die extra kaufen": ["ohne Leuchtmittel"]
    "Ich suche was für übers Waschbecken, welche eurer Lampen darf ins Badezimmer?": ["Serie Gischt"]
    "wie lange hält der akku von der boje bis man wieder laden muss": ["bis zu 14 Stunden"]
    "Sehr geehrte Damen und Herren, ich bin handwerklich leider völlig unbegabt. Kommt auf Wunsch jemand von Ihnen vorbei und bringt die Leuchte an?": ["Montageservice bieten wir nicht"]
    "Muss ich den Nachttisch selbst zusammenbauen?": ["kommen fertig montiert"]
    "ist das echtholz oder nur furnier": ["massive Eiche und Esche"]
    "Wieviel Gewicht hält das Wandregal aus? Sollen Bücher drauf": ["18 kg"]
    "Habt ihr einen Laden, wo man sich die Sachen angucken kann?": ["Ausstellungsraum am Lübecker Hafen"]
    "wie lang hab ich garantie wenn die eingebaute led den geist aufgibt": ["Garantie von fünf Jahren"]
  unanswered:
    - "Wie viel Lumen haben eure LED-Pendelleuchten?"
    - "liefert ihr auch nach dänemark"
    - "Guten Tag, lassen sich die Pendelleuchten auch an einer Dachschräge befestigen?"
    - "wie hoch sind die zinsen bei ratenzahlung"
    - "Kann man am Ausstellungsraum irgendwo parken?"
    - "Was kostet ein Lampenschirm nach Maß ungefähr?"
