# Model-written. {order} is an order of one cork coaster. Each message is signed with a name, so that no two are the same.
60 words:
  tracking:
    - Good morning. I ordered a little something from you at the start of the week as a housewarming present for my brother, and we are driving up to see him on Saturday. I had the dispatch email but I cannot find it anywhere now. Could you tell me where order {order} has got to, and when it should reach me?
    - Hi there, sorry to bother you. I work shifts at the hospital, so I am hardly ever home during the day and need to ask a neighbour to listen out for the driver. Would you be able to check the tracking on {order} and let me know which day it is likely to turn up? That would be a huge help.
    - hey so i bought something on your site a few days back, first time shopping with you, a friend at work kept going on about how good your stuff is. anyway the order number is {order} and i was just wondering if it has shipped yet because i haven't seen anything in my inbox, might have gone to spam though
    - Hello, I am writing about order {order}, which I placed last Thursday evening. Our building has a new front desk and parcels have been sitting in the mail room for days before anybody tells us about them. Please could you send me the tracking number and the name of the carrier, so that I can keep an eye on it myself?
    - Afternoon! We have just finished redoing the living room and the last thing I am waiting on is the bit I ordered from you. No rush at all, I know that it is a busy time of year and the weather has been dreadful up here. I would just love to know where {order} is at the moment, if you can see.
    - Dear team, my daughter set up this account for me and I am not very good with computers, so please bear with me. She says the number that you need is {order}. I would like to know whether the parcel is on its way and roughly when I should expect it, as I go to my club on Wednesday mornings.
  refund:
    - Hello, my parcel came yesterday afternoon and I opened it as soon as I got in from work. The box was sealed and the packing slip was inside, but the coaster is missing. I went through all of the tissue paper twice to be sure. The order number is {order}. Could you please refund me for it when you get a moment?
    - Hi, I have ordered from you several times and have never had any trouble before, so I am sure that this is a one-off. Order {order} was delivered on time, but the cork coaster was not in the package. I have since found something else for the table, so I would just like my money back for it, if that is okay.
    - hi got my delivery today, order {order}, and the coaster is missing from it. my partner unpacked it and i thought he had put it away somewhere but he swears there was only paper in there and we have both looked through the recycling now. can i get a refund for that please, back on the card i paid with is fine
    - Good evening. I am sorry to say that there has been a small mix-up at your end. The envelope for order {order} reached me this morning, neatly done up with your lovely card in it, but without the coaster that I paid for. It was meant for a colleague who leaves tomorrow, so please refund it at your earliest convenience.
    - Hey folks, quick one from me on my lunch break. I picked up {order} from the front desk at my office and thought that it felt awfully light. Sure enough, when I opened it up the coaster was missing. These things happen and I know how busy you must be right now. Would you mind refunding me for the missing coaster?
    - To whom it may concern, I received order {order} yesterday. On checking the contents against the invoice, I found that the cork coaster had been left out, although I was charged for it in full. I have kept the packaging in case you should need it for your records. I would be grateful if you would refund the price of that item.
  question:
    - Hello! I am thinking of getting a few things for my mother, whose birthday is at the end of next month. She is quite particular about colours and I will not see her until the day itself, so I am a bit nervous about buying too early. How long do I have to return something if she does not like it?
    - Hi, I came across your shop in a magazine at the dentist and have been browsing all evening. We moved to Toronto last spring for my husband's job, and I keep falling for American brands only to be let down at the checkout. Before I get my hopes up and fill a basket, can you tell me whether you ship to Canada?
    - hey there, i haven't ordered anything yet, just planning ahead. we are going away to a cabin with some friends in a couple of weeks and i would love to have a few new bits to take along, but i always leave these things too late. how many days does standard shipping usually take once you have sent it out?
    - Good afternoon. I do most of my shopping online these days, as the nearest town is an hour away, and I have been caught out before by shops with fees hidden in the small print. I like to know where I stand before I buy anything. If I decide to send an item back, who pays for the return postage?
    - Hi team, a friend of mine has one of your throws and I have been admiring it for months. I am on a fairly tight budget as a student, so I am adding everything up before I treat myself, and I would rather not get a surprise on the last page. How much do you charge for standard shipping on an order?
    - Dear Alder and Loom, I am considering my first purchase with you and have a general question. My card statement closes in the middle of each month and I like to keep my accounts tidy, so timing matters to me more than to most. When a customer returns something, how long does the refund take after you receive the parcel?
other languages:
  tracking:
    - Hola, ¿dónde está mi pedido {order}? Todavía no me ha llegado.
    - Bonjour, pouvez-vous me dire où en est ma commande {order} ?
    - Guten Tag, wo ist meine Bestellung {order}? Ich warte noch darauf.
    - Buongiorno, vorrei sapere dove si trova il mio ordine {order}.
    - Olá, gostaria de saber onde está o meu pedido {order}.
  refund:
    - Hola, en mi pedido {order} falta el Cork Coaster. Quiero un reembolso.
    - Bonjour, il manque le Cork Coaster dans ma commande {order}. Je voudrais un remboursement.
    - Guten Tag, in meiner Bestellung {order} fehlt der Cork Coaster. Bitte erstatten Sie mir das Geld.
    - Buongiorno, nel mio ordine {order} manca il Cork Coaster. Vorrei un rimborso.
    - Olá, no meu pedido {order} está faltando o Cork Coaster. Quero um reembolso.
  question:
    - Hola, ¿cuántos días tengo para devolver un artículo?
    - Bonjour, combien de temps prend la livraison standard ?
    - Guten Tag, wie viel kostet der Versand einer Bestellung?
    - Buongiorno, chi paga le spese di spedizione per un reso?
    - Olá, vocês fazem entregas para o Canadá?
