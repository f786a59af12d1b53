# Model-written. ../en/words.yaml explains the keys.
firm: >
  sí, claro, claro que sí, por supuesto, confirmo, confirmado, adelante, hazlo, hágalo, de acuerdo, correcto, exacto,
  dale, procede, proceda, así es, acepto, desde luego, sí señor, eso es, eso mismo, es correcto, todo correcto,
  lo confirmo, confirmar, de acuerdo con eso, estoy de acuerdo, sigue, siga, sigue adelante, siga adelante, continúa,
  continúe, háganlo, hacedlo, procedan, puedes hacerlo, puede hacerlo, puede proceder, puedes proceder, quiero, lo
  quiero, estoy seguro, estoy segura, ándale, órale
soft: >
  vale, bien, está bien, muy bien, perfecto, genial, bueno, me parece bien, venga, de diez, estupendo, listo, va,
  sale, me vale, me sirve, así está bien, está perfecto, me parece perfecto, todo bien
no: >
  no, mejor no, ahora no, todavía no, déjalo, déjelo, olvídalo, no hace falta, para nada, claro que no, por supuesto
  que no, de ninguna manera, ya no, aún no, no quiero, no lo quiero, no lo hagas, no lo haga, no hagas nada, no haga
  nada, no confirmo, no es necesario, no importa, mejor déjalo, déjalo así, déjelo así, déjalo como está, olvídelo, me
  lo quedo, me la quedo, me los quedo, lo dejo así, he cambiado de opinión, cambié de opinión, cambié de idea
padding: >
  por favor, porfa, gracias, muchas gracias, pues, entonces, hola, porfavor, por fa, mil gracias, muchísimas gracias,
  muy amable, gracias por la ayuda, gracias por su ayuda, gracias por tu ayuda, entendido, ah, y, ahora
wavering: espera, perdón, creo que, en realidad, espere, un momento, pensándolo bien, al final, supongo
undoing: >
  olvídalo, olvídelo, no lo hagas, no lo haga, me lo quedo, me la quedo, he cambiado de opinión, cambié de opinión,
  cambié de idea
restating_cancel_order: >
  cancela, cancélalo, cancélelo, cancelar, cancelarlo, cancela el pedido, cancele el pedido, anúlalo, anúlelo, anula
  el pedido
restating_refund_items: el reembolso, con el reembolso, haz el reembolso, haga el reembolso, reembólsalo, reembólselo
restating_refund_charge: >
  el reembolso, con el reembolso, haz el reembolso, haga el reembolso, reembólsalo, reembólselo
restating_return_items: la devolución, con la devolución, abre la devolución, devolverlo, devolverla
restating_exchange_items: el cambio, con el cambio, haz el cambio, cámbialo, cámbielo, cámbiala
restating_replace_items: el reemplazo, envíalo, envíelo, mándalo
restating_credit_items: el saldo, el crédito
restating_return_for_credit: el saldo, el crédito
restating_adjust_price: la diferencia, el reembolso
restating_skip_renewal: sáltala, sáltela
restating_edit_order: cámbialo, cámbielo, haz el cambio, haga el cambio
restating_change_address: cámbiala, cámbiela, envíalo allí, envíelo allí, esa dirección
restating_cancel_subscription: cancela, cancélala, cancélela, cancelar, cancela la suscripción, dame de baja
restating_pause_subscription: páusala, páusela, pausar
restating_resume_subscription: reanúdala, reanúdela, reactívala, reactívela
greetings: >
  hola, buenos días, buenas tardes, buenas, estimado, estimada, estimados, buenas noches, buen día, estimadas,
  señores, equipo
sign_offs: >
  saludos, un saludo, saludos cordiales, atentamente, gracias, muchas gracias, cordialmente, un cordial saludo, un
  abrazo, gracias de antemano, quedo atento, quedo atenta, enviado desde mi iphone, enviado desde mi ipad
leading_on: dirección, siguiente
first_person: yo, quiero, tengo, necesito
numbers:
  1: un, uno, una, otro, otra, primer, primero, primera
  2: dos, ambos, ambas, segundo, segunda
  3: tres, tercero, tercera
  4: cuatro
  5: cinco
  6: seis
  7: siete
  8: ocho
  9: nueve
  10: diez
last: último, última
and: y
half: mitad
percent: por ciento
some: algunos, algunas, varios, varias, pocos, pocas, muchos, muchas, mayoría
order: pedido
days_ago:
  0 0: hoy, esta mañana, hora, horas, minutos
  1 1: ayer, anoche
  2 2: anteayer
  13 3: semana pasada
  60 14: mes pasado
periods:
  1: día, días
  7: semana, semanas
  30: mes, meses
end: fin, final, finales
sizes:
  s: pequeño, pequeña, chico, chica
  m: mediano, mediana
  l: grande
  xs: extra pequeña, extra chica
  xl: extra grande, extragrande
colours:
  light: claro, clara, claros, claras
  dark: oscuro, oscura, oscuros, oscuras
  black: negro, negra, negros, negras
  white: blanco, blanca, blancos, blancas
  grey: gris, grises
  red: rojo, roja, rojos, rojas
  blue: azul, azules
  navy: azul marino, marino
  green: verde, verdes
  yellow: amarillo, amarilla
  orange: naranja
  pink: rosa, rosado, rosada
  purple: morado, morada, violeta, lila
  brown: marrón, marrones
  beige: beis
  gold: dorado, dorada
  silver: plateado, plateada
  cream: color crema
filler: >
  el, la, los, las, un, una, de, del, en, mi, mis, talla, color, número, este, esta, ese, esa, estos, estas, unos,
  unas, con, para, tamaño, par, artículo, producto
countries:
  US: eeuu, ee uu, eua
  GB: inglaterra
  NL: holanda
kind_comes: first
