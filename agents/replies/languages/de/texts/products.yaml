# Model-written. The reader is addressed as Sie.
product_price: Der Preis für {{ title }} beträgt {{ price }}.
product_price_sold_out: Der Preis für {{ title }} beträgt {{ price }}, der Artikel ist aber ausverkauft.
product_in_stock: Wir haben {{ title }} auf Lager, für {{ price }}.
product_partly_in_stock: Von {{ title }} sind nur einige Varianten auf Lager, für {{ price }}.
product_partly_sold_out: Ausverkauft in {{ choices }}.
product_sold_out: "{{ title }} ist leider ausverkauft."
product_in_stock_instead: "Vorrätig: {{ choices }}."
product_no_restock_date: Die Produktseite nennt keinen Termin für neue Ware.
product_options: Das sind die Ausführungen von {{ title }}. {{ options }}
product_no_such_option: "{{ title }} führen wir nicht in dieser Ausführung. {{ options }}"
product_one_version: "{{ title }} gibt es nur in einer Ausführung: {{ price }}, {{ stock }}."
product_feature: "Auf der Produktseite von {{ title }} steht: {{ quote }}"
product_not_stated: Die Produktseite von {{ title }} sagt dazu nichts.
product_not_found: Das habe ich unter unseren Produkten leider nicht gefunden.
product_final_sale: "{{ titles }}: von Rückgabe und Umtausch ausgeschlossen, außer bei einem Mangel."
product_tagged_final_sale: "{{ titles }}: als vom Umtausch ausgeschlossen gekennzeichnet, über eine Rückgabe würde also unser Team entscheiden."
product_returnable: "{{ titles }}: nicht vom Umtausch ausgeschlossen, die Rückgabe ist also bis {{ return_window }} nach der Zustellung möglich."
product_matches: "Das habe ich gefunden:"
product_partial_matches: "Keine Produktseite nennt alles, was Sie suchen. Am nächsten kommen:"
product_outside_budget: "In dieser Preisspanne habe ich nichts Passendes gefunden. Preislich am nächsten:"
product_comparison: "Im Vergleich, laut der jeweiligen Produktseite:"
product_cheapest: Der niedrigste Preis ist {{ price }}, für {{ titles }}.
product_dearest: Der höchste Preis ist {{ price }}, für {{ titles }}.
product_range: "Unser Sortiment umfasst {{ groups }}. Zum Beispiel:"
product_which: "Welchen Artikel meinen Sie? Wir haben mehrere, darunter:"
product_more: Es gibt noch mehr. Sagen Sie mir, wenn Sie die Suche eingrenzen möchten.
product_entry: "{{ title }}: {{ price }}, {{ stock }}."
product_variant: "{{ title }} in {{ options }}"
product_price_range: "{{ low }} – {{ high }}"
product_option: "{{ name }}: {{ choices }}."
product_value_sold_out: "{{ value }} (ausverkauft)"
product_word_in_stock: auf Lager
product_word_sold_out: ausverkauft
