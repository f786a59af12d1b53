# Model-written. The reader is addressed as usted.
status_unfulfilled: aún sin enviar
status_shipped: en camino
status_sent: enviado
status_delivered: entregado
status_cancelled: cancelado
order_option: "- {{ order }}: {{ items }}, pedido el {{ day }} ({{ status }})"
ask_order: ¿De qué pedido se trata?
more_orders: Si no es ninguno de estos, dígame su número, un artículo que contenga o cuándo lo hizo.
ask_order_holding: No lo veo en sus pedidos recientes. ¿Es este? Si es un pedido más antiguo, dígame su número.
order_not_found: No encuentro ningún pedido con ese número en su cuenta. ¿Puede comprobar el número?
no_orders: No encuentro ningún pedido con su correo.
ask_items: ¿A qué artículos del pedido {{ order }} se refiere? Contiene {{ items }}.
more_items: Si no aparece en la lista, dígame su nombre.
ask_these_items: "Solo para asegurarme: ¿se refiere a {{ items }}?"
ask_product: "¿Qué prefiere: {{ options }}?"
ask_request: No sé bien qué quiere que haga. ¿Es alguna de estas opciones?
ask_count: ¿Cuántas unidades de {{ item }}? Tiene {{ most }}.
ask_total: ¿Cuántas unidades de {{ item }} quiere en total? El pedido tiene {{ most }}.
ask_edit: ¿Qué quiere cambiar del pedido {{ order }}? Contiene {{ items }}.
ask_variant: ¿Qué opción de {{ item }} prefiere? Puedo ofrecerle {{ options }}.
variant_out_of_stock: Lo siento, no nos quedan existencias de {{ item }}{% if variant %} en {{ variant }}{% endif %}.
variant_unknown: Lo siento, {{ item }} no existe en esa opción.
no_other_variant: No queda otra opción de {{ item }} en stock para hacer el cambio.
cannot_add: Lo siento, no lo encuentro entre nuestros productos.
ask_reason: Lo siento. ¿Qué problema hay con el pedido {{ order }}?
reason_damaged: Está dañado
reason_wrong_item: No es el artículo que pedí
reason_missing: Falta un artículo
reason_spoiled: Está en mal estado o caducado
reason_unwanted: He cambiado de opinión
ask_photo: Lo siento. Adjunte una foto en la que se vea el problema con {{ items }}.
pdf_is_no_photo: Ese archivo es un PDF y no sirve como foto. Adjunte una imagen del problema, por ejemplo en JPEG, PNG o HEIC.
no_photo: Sin foto, una persona tiene que revisar la reclamación de {{ items }} del pedido {{ order }}.
ask_address: "{% if parts %}Para la nueva dirección necesito también {{ parts }}.{% else %}¿Cuál es la nueva dirección completa para el pedido {{ order }}?{% endif %}"
address_street: la calle y el número
address_city: la ciudad
address_region: el país (y el estado, si lo hay)
address_postal_code: el código postal
address_parts: |-
  {% if name %}- Nombre: {{ name }}
  {% endif %}- Calle: {{ line1 }}{% if line2 %}, {{ line2 }}{% endif %}
  - Ciudad: {{ city }}{% if region %}
  - Provincia o estado: {{ region }}{% endif %}{% if postal_code %}
  - Código postal: {{ postal_code }}{% endif %}
  - País: {{ country }}
propose: |-
  Puedo {{ what }}{% if multiline %}
  {% else %}. {% endif %}{% if terms %}{{ terms }} {% endif %}{% if dearer %}Cuesta más de lo que pagó, y nuestro equipo acordaría con usted la diferencia. {% endif %}{% if review %}Nuestro equipo tendrá que aprobarlo antes. {% endif %}¿Lo confirma?
return_condition: "Estado exigido de los artículos: {{ condition.rstrip('.') }}."
under_exception: "Se aplican nuestras condiciones sobre: {{ names }}."
declined: De acuerdo, lo he dejado todo como estaba.
set_aside: He dejado a un lado la solicitud anterior, sin cambiar nada.
nothing_to_confirm: No hay nada pendiente de confirmar. ¿Puedo ayudarle con algo más?
proposal_stale: Esa solicitud ya no está abierta, así que no he hecho nada.
action_approved: Nuestro equipo ha aprobado su solicitud.
action_note: "Nuestro equipo añade: {{ note }}"
unasked_done: Nuestro equipo ha revisado el caso.
unasked_pending: Nuestro equipo ha decidido {{ what }}. Aún se está tramitando, y se lo confirmaré aquí cuando termine.
unasked_checking: Nuestro equipo se está encargando de {{ what }}. Aún no puedo confirmarlo, y le avisaré aquí.
unasked_failed: Lo siento, nuestro equipo intentó {{ what }}, pero no se pudo completar.
unasked_under_way: Nuestro equipo está trabajando en el pedido {{ order }}.
unasked_in_brief: "Nuestro equipo ha {{ {\"refunded\": \"emitido un reembolso para\", \"credited\": \"emitido saldo de tienda para\", \"replaced\": \"encargado un reemplazo para\", \"cancelled\": \"cancelado\"}[result] }} el pedido {{ order }}."
action_waiting: Su solicitud está pendiente de la aprobación de nuestro equipo, y no cambiará nada hasta que decida. Me pidió {{ what }}{{ '.' if '\n' not in what }}
action_pending: Se ha aceptado y aún se está tramitando; se lo confirmaré aquí cuando termine. Me pidió {{ what }}{{ '.' if '\n' not in what }}
action_checking: Aún no puedo confirmar que se haya realizado. Lo estoy comprobando y le avisaré aquí, así que no hace falta que lo pida otra vez. Me pidió {{ what }}{{ '.' if '\n' not in what }}
action_failed: Lo siento, no se ha podido completar. Me pidió {{ what }}{{ '.' if '\n' not in what }}
action_refund_failed: Pero el reembolso de {{ amount }} no se ha podido completar, lo siento.
bonus_unpaid: Pero la bonificación de {{ bonus }} no se ha podido abonar, así que tiene que añadirla una persona.
balance_moved: Esto ha cambiado el total del pedido, así que una persona tiene que ajustar la diferencia con usted.
action_rejected: "Lo siento, nuestro equipo ha rechazado su solicitud de {{ what }}{{ '\\n' if '\\n' in what else '. ' }}{% if note %}Su respuesta: {{ note }}{% endif %}"
action_lapsed: Su solicitud ha caducado y no la he llevado a cabo. Me había pedido {{ what }}{{ '.' if '\n' not in what }}
action_withdrawn: He retirado su solicitud, así que no cambiará nada. Me había pedido {{ what }}{{ '.' if '\n' not in what }}
too_late_to_undo: Yo no puedo deshacerlo, porque ya lo había confirmado. Me pidió {{ what }}{{ '.' if '\n' not in what }}
return_instructions_missing: Conserve los artículos hasta que nuestro equipo le indique cómo devolverlos.
condition_in_doubt: "Las devoluciones exigen este estado: {{ condition.rstrip('.') }}. Por eso una persona tiene que decidir sobre {{ items }}."
may_be_an_exception: Puede que nuestras condiciones prevean una excepción para el pedido {{ order }}, así que tiene que decidirlo una persona.
no_order_of_their_own: Como el pedido no es suyo, no hace falta verificarlo. Una persona le ayudará con esto.
ask_discount_code: ¿Qué código quería usar?
code_by_staff: Yo no puedo añadir un código al pedido {{ order }}, así que tiene que revisarlo una persona.
as_written: "{{ text }}"
ask_details: ¿Cuál es el motivo? Basta con una o dos frases.
ask_any_photo: Adjunte una foto, por favor.
answer_did_not_fit: Perdone, no tiene el formato que esperaba.
photos_attached: "{{ count }} {{ count | plural(one=\"adjunta\", other=\"adjuntas\") }} en la conversación"
denied_not_found: No lo encuentro en su cuenta.
denied_changed: El pedido ha cambiado desde que se lo describí.
denied_no_change: El pedido {{ order }} ya está así, por lo que no hay nada que cambiar.
denied_already_asked: Esa solicitud ya está en curso, y el resultado aparecerá aquí.
denied_other_request_open: Hay otra solicitud en curso para el pedido {{ order }}, y hay que resolverla primero.
denied_already_cancelled: El pedido {{ order }} ya está cancelado.
denied_already_shipped: El pedido {{ order }} ya se ha enviado, así que es tarde para cancelarlo o modificarlo. Puede devolverlo {% if return_window and not return_until %}en un plazo de {{ return_window }} desde la entrega{% else %}cuando llegue{% endif %}.
denied_already_delivered: El pedido {{ order }} ya se entregó, así que es tarde para cancelarlo o modificarlo. Puede pedir una devolución{% if return_window and not return_until %} en un plazo de {{ return_window }} desde la entrega{% endif %}.
denied_cancel_window_passed: Lo siento, solo es posible cancelar o modificar {% if only_some %}{{ items }}{% else %}un pedido{% endif %} {% if cancel_window %}en un plazo de {{ cancel_window }}{% else %}durante un tiempo limitado{% endif %}, y el pedido {{ order }} se hizo el {{ placed }}. Puede devolverlo {% if return_window and not return_until %}en un plazo de {{ return_window }} desde la entrega{% else %}cuando llegue{% endif %}.
denied_return_window_passed: Lo siento, el pedido {{ order }}{% if delivered %} se entregó el {{ delivered }} y{% endif %} está fuera de nuestro plazo{% if return_window %} de {{ return_window }}{% endif %} para devoluciones, cambios y reclamaciones{% if only_some %} de {{ items }}{% endif %}.{% if return_until %} La ampliación hasta el {{ return_until }} también ha terminado.{% endif %}
denied_final_sale: Lo siento, los artículos de venta final no se pueden devolver ni cambiar, y eso incluye {{ items }}.
denied_not_shipped: Esa parte del pedido {{ order }} aún no se ha enviado, así que no hay nada que devolver ni reclamar. Puede pedir la cancelación.
denied_on_its_way: Ese artículo del pedido {{ order }} va en un paquete que aún está en camino.
fewer_left: Solo {{ most | plural(one="queda", other="quedan") }} {{ most }} {{ most | plural(one="unidad", other="unidades") }} de {{ item }} por reclamar o devolver.
denied_more_than_bought: Es más de lo que contiene el pedido {{ order }}.
denied_already_claimed: Ya hay un reembolso, una devolución, un reemplazo o una solicitud abierta para eso en el pedido {{ order }}, así que no puedo iniciar otra.
denied_nothing_left: No queda nada por reembolsar de ese pago.
refund_possible: Puede pedir un reembolso en su lugar.
denied_out_of_stock: Lo siento, no nos quedan existencias de {% if items %}{{ items }}{% else %}ese artículo{% endif %}.
denied_empties_order: El pedido {{ order }} quedaría vacío, lo que equivale a cancelarlo.
denied_photo_needed: Esa reclamación necesita una foto.
denied_over_max_refund: Ese importe supera lo que puedo gestionar aquí, así que tiene que encargarse una persona.
denied_paid_elsewhere: Ese pago no se puede reembolsar desde aquí, así que tiene que gestionarlo una persona.
denied_not_paid: El pago del pedido {{ order }} no nos consta como completado, así que tiene que encargarse una persona.
denied_not_a_parcel: Esa parte del pedido {{ order }} no es algo que enviemos, así que tiene que encargarse una persona.
denied_subscription_locked: Yo no puedo hacer ese cambio en esta suscripción, así que tiene que hacerlo una persona.
denied_charges_unseen: Desde aquí no veo todos sus pagos, así que una persona tiene que comprobar si hay un cobro doble.
denied_disputed: Ese pago está en disputa con su banco, así que no puedo reembolsarlo aquí.
denied_no_duplicate: He revisado sus pagos y no veo ningún cobro duplicado. Si su banco muestra dos, uno puede ser una retención temporal.
denied_duplicate_refunded: Ese cobro duplicado ya se ha reembolsado, o su reembolso está en curso.
denied_subscription_unchanged: Su suscripción {{ plan }} ha cambiado desde entonces, así que no hay nada que hacer.
track_unfulfilled: El pedido {{ order }} se hizo el {{ day }} y aún no se ha enviado.{% if accepted %} El almacén lo está preparando.{% endif %} Habrá seguimiento en cuanto se envíe.
track_cancelled: El pedido {{ order }} se canceló{% if refunded %}, y se reembolsó un importe de {{ refunded }} a su método de pago{% endif %}.
track_shipped: El pedido {{ order }} se ha enviado. No tengo datos de seguimiento.
track_no_number: No tengo su número de seguimiento.
track_no_date: No tengo una fecha prevista de llegada.
track_delivered: El pedido {{ order }} se entregó.
track_no_parcel: El pedido {{ order }} no contiene nada que se envíe en un paquete.
track_whole: El pedido {{ order }} {{ parcel }}
track_split: El pedido {{ order }} llega en más de un paquete.
track_part: "- El paquete {{ place }}{% if items %} con {{ items }}{% endif %} {{ parcel }}"
track_rest: "- Aún sin enviar: {% if items %}{{ items }}{% else %}el resto del pedido{% endif %}."
parcel_travelling: "se ha enviado{% if carrier %} con {{ carrier }}{% endif %} y {% if when %}debería llegar como tarde el {{ when }}{% else %}está en camino{% endif %}.{% if number %} Número de seguimiento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_late: "va con retraso, lo siento. Debía llegar el {{ when }} y sigue en camino{% if carrier %} con {{ carrier }}{% endif %}.{% if number %} Número de seguimiento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_stalled: "se envió{% if when %} el {{ when }}{% endif %}{% if carrier %} con {{ carrier }}{% endif %}, pero no me consta su entrega.{% if number %} Número de seguimiento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_attempted: "no se pudo entregar cuando {% if carrier %}{{ carrier }}{% else %}el transportista{% endif %} lo intentó. Pídale un nuevo intento de entrega.{% if number %} Número de seguimiento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_ready_for_pickup: "está listo para que lo recoja.{% if number %} Número de seguimiento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_not_delivered: "no se pudo entregar, según {% if carrier %}{{ carrier }}{% else %}el transportista{% endif %}. Lo siento.{% if number %} Número de seguimiento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_failed: "tuvo una incidencia con {% if carrier %}{{ carrier }}{% else %}el transportista{% endif %} y la entrega falló. Lo siento.{% if number %} Número de seguimiento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_delivered: "se entregó{% if when %} el {{ when }}{% endif %}{% if carrier %}, según {{ carrier }}{% endif %}.{% if number %} Número de seguimiento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
order_contents: Contiene {{ items }}.
order_total: Pagó {{ amount }}.
order_total_authorised: El total es {{ amount }}; está autorizado, pero no se ha cobrado por completo.
order_total_pending: El total es {{ amount }}, y el pago no se ha completado.
order_total_dropped: No se cobró nada.
order_address: |-
  La dirección de entrega es:
  {{ address }}
missing_delivery: Siento que no le haya llegado. Una persona tiene que investigarlo.
refund_done: El {{ day }} se reembolsó un importe de {{ amount }}{% if order %} del pedido {{ order }}{% endif %}{% if subject %} por {{ subject }}{% endif %} a su método de pago.
refund_credited: El {{ day }} se añadió a su cuenta un saldo de {{ amount }}{% if order %} por el pedido {{ order }}{% endif %}.
replacement_sent: El {{ day }} se encargó un reemplazo de {{ items }} del pedido {{ order }}{% if number %}, con el número de pedido {{ number }}{% endif %}.
refund_pending: El {{ day }} se inició un reembolso de {{ amount }}{% if order %} del pedido {{ order }}{% endif %}{% if subject %} por {{ subject }}{% endif %}, que aún se está tramitando.
refund_failed: Un reembolso de {{ amount }}{% if order %} del pedido {{ order }}{% endif %}{% if subject %} por {{ subject }}{% endif %}, del {{ day }}, no se pudo completar.
refund_none: No veo ningún reembolso ni devolución {% if order %}en el pedido {{ order }} ({{ status }}).{% else %}en sus pedidos y pagos recientes. Si es un pedido más antiguo, dígame su número.{% endif %}
return_open: Su devolución de {{ items }} del pedido {{ order }} está abierta. Nuestro equipo le abonará lo que corresponda cuando llegue.
exchange_open: Su cambio de {{ items }} del pedido {{ order }} está abierto.
charge: "{{ amount }}{% if subject %} por {{ subject }}{% endif %} el {{ day }}"
ask_charge: "¿Qué cobro es el duplicado: {{ options }}?"
payment_failed: Su pago de {{ charge }} falló porque {{ cause }}. No se le cobró nada por él. {% if paid_since %}Un pago posterior de la misma factura sí se completó.{% else %}Actualice su tarjeta o pague de otra forma.{% endif %}
payment_none_failed: No veo ningún pago fallido entre los recientes. Si le rechazaron uno al comprar, revise los datos de la tarjeta o pruebe otra forma de pago.
payment_disputed: El cobro de {{ charge }} está en disputa con su banco, así que tiene que encargarse una persona.
payments_recent: "{% if charges %}Sus últimos cobros: {{ charges }}.{% else %}No veo ningún cobro en su cuenta.{% endif %} Una persona tiene que revisarlo."
failure_expired_card: la tarjeta ha caducado
failure_insufficient_funds: la tarjeta no tenía fondos suficientes
failure_incorrect_cvc: el código de seguridad era incorrecto
failure_incorrect_number: el número de tarjeta era incorrecto
failure_authentication_required: su banco necesitaba que usted lo autorizara
failure_processing_error: hubo un error al procesar la tarjeta
failure_other: la tarjeta fue rechazada
no_subscription: No encuentro ninguna suscripción con su correo.
ask_subscription: "¿Qué suscripción: {{ options }}?"
ask_subscription_change: ¿Qué desea hacer?
subscription_option: "{{ plan }} ({% if amount %}{{ amount }}{% else %}precio desconocido{% endif %}{% if day %}, se renueva el {{ day }}{% endif %})"
subscription_active: Su suscripción {{ plan }} está activa.{% if skipped %} Se salta la renovación del {{ skipped }}.{% endif %}{% if day %} El próximo cobro{% if amount %}, de {{ amount }},{% endif %} será el {{ day }}.{% endif %}
subscription_paused: Su suscripción {{ plan }} está en pausa{% if until %} hasta el {{ until }}{% endif %}, así que no se está cobrando.
ask_until: ¿Hasta qué fecha quiere pausarla?
button_no_end: Hasta que la reanude
offer_pause: ¿Prefiere pausar su suscripción {{ plan }}? Si no, diga que no y seguiré con la cancelación.
offer_skip: ¿Prefiere saltar la próxima renovación de {{ plan }}? Si no, diga que no y seguiré con la cancelación.
subscription_ending: Su suscripción {{ plan }} terminará{% if day %} el {{ day }}{% endif %} y no se renovará.
subscription_cancelled: Su suscripción {{ plan }} ha terminado.
subscription_nothing_to_do: No hay nada que cambiar.
subscription_by_staff: Puedo cancelar, pausar o reanudar una suscripción o saltar una renovación; para otros cambios hace falta una persona.
subscription_portal: "Aquí puede cancelar, pausar o cambiar su suscripción y ver el próximo cobro: {{ link }}"
recall_intro: Esto es lo que tengo de antes.
recall_action: "- {{ outcome }}"
recall_none: No veo ninguna conversación anterior con usted.
recall_asked: "- El {{ day }} escribió: “{{ asked }}”{% if answer %} La respuesta fue: “{{ answer }}”{% endif %}"
