# Replies about products. `title` is a product's name, with any options that the shopper chose.
product_price: "The price of {{ title }} is {{ price }}."
product_price_sold_out: "The price of {{ title }} is {{ price }}, but we are sold out."
product_in_stock: "We have {{ title }} in stock, at {{ price }}."
product_partly_in_stock: Only some versions of {{ title }} are in stock, at {{ price }}.
product_partly_sold_out: "We are sold out in {{ choices }}."
product_sold_out:
  friendly: "Sorry, we're sold out of {{ title }}."
  formal: "Unfortunately, we are sold out of {{ title }}."
  concise: "Sold out: {{ title }}."
product_in_stock_instead: "We do have {{ choices }}."
product_no_restock_date: "The listing gives no date for new stock."
product_options: "These are the options for {{ title }}. {{ options }}"
product_no_such_option: "We do not list {{ title }} in that option. {{ options }}"
product_one_version: "We list only one version of {{ title }}, with no options to choose: {{ price }}, {{ stock }}."
product_feature: "The listing for {{ title }} says: {{ quote }}"
product_not_stated:
  friendly: "The listing for {{ title }} doesn't say."
  formal: "The listing for {{ title }} does not say."
  concise: "The listing for {{ title }} doesn't say."
product_not_found:
  friendly: Sorry, I couldn't find that among our products.
  formal: I am sorry, I could not find that in our catalogue.
  concise: I couldn't find that product.
product_final_sale: "{{ titles }}: final sale, so no returns or exchanges unless there is a fault."
product_tagged_final_sale: "{{ titles }}: marked as final sale, so our team would decide on a return."
product_returnable: "{{ titles }}: not final sale, so our return window of {{ return_window }} from delivery applies."

# The line above a list of products.
product_matches:
  friendly: "Here's what I found:"
  formal: "Our catalogue has the following:"
  concise: "Found:"
product_partial_matches: "No listing mentions everything you asked for. These come closest:"
product_outside_budget: "I found nothing like that in that price range. The nearest in price:"
product_comparison: "Side by side, from each product's own listing:"
product_cheapest: "The lowest price is {{ price }}, for {{ titles }}."
product_dearest: "The highest price is {{ price }}, for {{ titles }}."
product_range: "Our range includes {{ groups }}. For example:"
product_which: "Which one do you mean? We have several, including:"
product_more:
  friendly: "There are more, so tell me if you'd like to narrow it down."
  formal: "There are others; please tell me if you would like to narrow the search."
  concise: "There are more."

# Pieces of the lines above.
product_entry: "{{ title }}: {{ price }}, {{ stock }}."
product_variant: "{{ title }} in {{ options }}"
product_price_range: "{{ low }} to {{ high }}"
product_option: "{{ name }}: {{ choices }}."
product_value_sold_out: "{{ value }} (sold out)"
product_word_in_stock: in stock
product_word_sold_out: sold out
