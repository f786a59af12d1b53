# Model-written. The reader is addressed as vous.
product_price: Le prix de {{ title }} est de {{ price }}.
product_price_sold_out: Le prix de {{ title }} est de {{ price }}, mais nous n'en avons plus en stock.
product_in_stock: Nous avons {{ title }} en stock, à {{ price }}.
product_partly_in_stock: Seules certaines versions de {{ title }} sont en stock, à {{ price }}.
product_partly_sold_out: Nous n'en avons plus en {{ choices }}.
product_sold_out: Désolé, {{ title }} est en rupture de stock.
product_in_stock_instead: Il nous reste {{ choices }}.
product_no_restock_date: La fiche n'indique pas de date de réassort.
product_options: Voici les options pour {{ title }}. {{ options }}
product_no_such_option: Nous ne proposons pas {{ title }} dans cette option. {{ options }}
product_one_version: "Il n'existe qu'une version de {{ title }}, sans options : {{ price }}, {{ stock }}."
product_feature: "La fiche de {{ title }} indique : {{ quote }}"
product_not_stated: La fiche de {{ title }} ne le précise pas.
product_not_found: Désolé, je ne l'ai pas trouvé parmi nos produits.
product_final_sale: "{{ titles }} : vente définitive, donc ni retour ni échange, sauf en cas de défaut."
product_tagged_final_sale: "{{ titles }} : en vente définitive, c'est donc notre équipe qui déciderait d'un retour."
product_returnable: "{{ titles }} : pas de vente définitive, notre délai de retour de {{ return_window }} après la livraison s'applique donc."
product_matches: "Voici ce que j'ai trouvé :"
product_partial_matches: "Aucune fiche ne mentionne tout ce que vous demandez. Voici ce qui s'en approche le plus :"
product_outside_budget: "Je n'ai rien trouvé de tel dans cette gamme de prix. Les prix les plus proches :"
product_comparison: "Comparaison, d'après la fiche de chaque produit :"
product_cheapest: Le prix le plus bas est de {{ price }}, pour {{ titles }}.
product_dearest: Le prix le plus élevé est de {{ price }}, pour {{ titles }}.
product_range: "Notre gamme comprend {{ groups }}. Par exemple :"
product_which: "Duquel s'agit-il ? Nous en avons plusieurs, dont :"
product_more: Il y en a d'autres ; dites-moi si vous souhaitez affiner la recherche.
product_entry: "{{ title }}: {{ price }}, {{ stock }}."
product_variant: "{{ title }} en {{ options }}"
product_price_range: "{{ low }} – {{ high }}"
product_option: "{{ name }} : {{ choices }}."
product_value_sold_out: "{{ value }} (épuisé)"
product_word_in_stock: en stock
product_word_sold_out: épuisé
