# Model-written. The reader is addressed as Lei.
product_price: Il prezzo di {{ title }} è {{ price }}.
product_price_sold_out: Il prezzo di {{ title }} è {{ price }}, ma l'articolo è esaurito.
product_in_stock: Abbiamo {{ title }} in magazzino, a {{ price }}.
product_partly_in_stock: Solo alcune versioni di {{ title }} sono in magazzino, a {{ price }}.
product_partly_sold_out: Non è più disponibile in {{ choices }}.
product_sold_out: Mi dispiace, {{ title }} non è più disponibile.
product_in_stock_instead: Abbiamo però {{ choices }}.
product_no_restock_date: La scheda non indica una data di riassortimento.
product_options: Queste sono le varianti di {{ title }}. {{ options }}
product_no_such_option: Non abbiamo {{ title }} in quella variante. {{ options }}
product_one_version: "C'è una sola versione di {{ title }}, senza varianti: {{ price }}, {{ stock }}."
product_feature: "La scheda di {{ title }} dice: {{ quote }}"
product_not_stated: La scheda di {{ title }} non lo indica.
product_not_found: Mi dispiace, non l'ho trovato tra i nostri prodotti.
product_final_sale: "{{ titles }}: vendita definitiva, quindi niente resi né cambi, salvo difetti."
product_tagged_final_sale: "{{ titles }}: risulta in vendita definitiva, quindi su un reso deciderebbe il nostro team."
product_returnable: "{{ titles }}: non è in vendita definitiva, quindi vale il nostro termine di reso di {{ return_window }} dalla consegna."
product_matches: "Ecco cosa ho trovato:"
product_partial_matches: "Nessuna scheda riporta tutto ciò che chiede. Questi sono i più simili:"
product_outside_budget: "Non ho trovato nulla del genere in quella fascia di prezzo. I più vicini per prezzo:"
product_comparison: "A confronto, dalla scheda di ciascun prodotto:"
product_cheapest: Il prezzo più basso è {{ price }}, per {{ titles }}.
product_dearest: Il prezzo più alto è {{ price }}, per {{ titles }}.
product_range: "Il nostro catalogo comprende {{ groups }}. Per esempio:"
product_which: "Quale intende? Ne abbiamo diversi, tra cui:"
product_more: Ce ne sono altri; mi dica se vuole restringere la ricerca.
product_entry: "{{ title }}: {{ price }}, {{ stock }}."
product_variant: "{{ title }} in {{ options }}"
product_price_range: "{{ low }} – {{ high }}"
product_option: "{{ name }}: {{ choices }}."
product_value_sold_out: "{{ value }} (esaurito)"
product_word_in_stock: disponibile
product_word_sold_out: esaurito
