# Model-written. The reader is addressed as usted.
product_price: El precio de {{ title }} es {{ price }}.
product_price_sold_out: El precio de {{ title }} es {{ price }}, pero no nos quedan existencias.
product_in_stock: Tenemos {{ title }} en stock, a {{ price }}.
product_partly_in_stock: Solo algunas versiones de {{ title }} están en stock, a {{ price }}.
product_partly_sold_out: No nos quedan existencias en {{ choices }}.
product_sold_out: Lo siento, no nos quedan existencias de {{ title }}.
product_in_stock_instead: Sí tenemos {{ choices }}.
product_no_restock_date: La ficha no indica fecha de reposición.
product_options: Estas son las opciones de {{ title }}. {{ options }}
product_no_such_option: No tenemos {{ title }} en esa opción. {{ options }}
product_one_version: "Solo hay una versión de {{ title }}, sin opciones: {{ price }}, {{ stock }}."
product_feature: "La ficha de {{ title }} dice: {{ quote }}"
product_not_stated: La ficha de {{ title }} no lo indica.
product_not_found: Lo siento, no lo he encontrado entre nuestros productos.
product_final_sale: "{{ titles }}: venta final, sin devoluciones ni cambios salvo que haya un defecto."
product_tagged_final_sale: "{{ titles }}: figura como venta final, así que nuestro equipo decidiría sobre una devolución."
product_returnable: "{{ titles }}: no es venta final, así que se aplica nuestro plazo de devolución de {{ return_window }} desde la entrega."
product_matches: "Esto es lo que he encontrado:"
product_partial_matches: "Ninguna ficha menciona todo lo que pide. Esto es lo más parecido:"
product_outside_budget: "No he encontrado nada así en ese rango de precios. Lo más cercano en precio:"
product_comparison: "Comparación, según la ficha de cada producto:"
product_cheapest: "El precio más bajo es {{ price }}: {{ titles }}."
product_dearest: "El precio más alto es {{ price }}: {{ titles }}."
product_range: "Nuestro catálogo incluye {{ groups }}. Por ejemplo:"
product_which: "¿A cuál se refiere? Tenemos varios, entre ellos:"
product_more: Hay más; dígame si quiere afinar la búsqueda.
product_entry: "{{ title }}: {{ price }}, {{ stock }}."
product_variant: "{{ title }} en {{ options }}"
product_price_range: "{{ low }} – {{ high }}"
product_option: "{{ name }}: {{ choices }}."
product_value_sold_out: "{{ value }} (agotado)"
product_word_in_stock: en stock
product_word_sold_out: agotado
