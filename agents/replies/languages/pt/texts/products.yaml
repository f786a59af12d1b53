# Model-written. The reader is addressed as você, as in Brazil.
product_price: O preço de {{ title }} é {{ price }}.
product_price_sold_out: O preço de {{ title }} é {{ price }}, mas estamos sem estoque.
product_in_stock: Temos {{ title }} em estoque, por {{ price }}.
product_partly_in_stock: Só algumas versões de {{ title }} estão em estoque, por {{ price }}.
product_partly_sold_out: Estamos sem estoque em {{ choices }}.
product_sold_out: Desculpe, estamos sem estoque de {{ title }}.
product_in_stock_instead: Temos {{ choices }}.
product_no_restock_date: A página do produto não informa data de reposição.
product_options: Estas são as opções de {{ title }}. {{ options }}
product_no_such_option: Não temos {{ title }} nessa opção. {{ options }}
product_one_version: "Só há uma versão de {{ title }}, sem opções: {{ price }}, {{ stock }}."
product_feature: "A página de {{ title }} diz: {{ quote }}"
product_not_stated: A página de {{ title }} não informa isso.
product_not_found: Desculpe, não encontrei isso entre os nossos produtos.
product_final_sale: "{{ titles }}: venda final, sem devolução nem troca, exceto em caso de defeito."
product_tagged_final_sale: "{{ titles }}: consta como venda final, então a nossa equipe decidiria sobre uma devolução."
product_returnable: "{{ titles }}: não é venda final, então vale o nosso prazo de devolução de {{ return_window }} após a entrega."
product_matches: "Veja o que encontrei:"
product_partial_matches: "Nenhum produto menciona tudo o que você pediu. Estes são os mais próximos:"
product_outside_budget: "Não encontrei nada assim nessa faixa de preço. Os preços mais próximos:"
product_comparison: "Comparação, conforme a página de cada produto:"
product_cheapest: "O menor preço é {{ price }}: {{ titles }}."
product_dearest: "O maior preço é {{ price }}: {{ titles }}."
product_range: "O nosso catálogo inclui {{ groups }}. Por exemplo:"
product_which: "A qual você se refere? Temos vários, entre eles:"
product_more: Há mais opções; avise se quiser refinar a busca.
product_entry: "{{ title }}: {{ price }}, {{ stock }}."
product_variant: "{{ title }} em {{ options }}"
product_price_range: "{{ low }} – {{ high }}"
product_option: "{{ name }}: {{ choices }}."
product_value_sold_out: "{{ value }} (esgotado)"
product_word_in_stock: em estoque
product_word_sold_out: esgotado
