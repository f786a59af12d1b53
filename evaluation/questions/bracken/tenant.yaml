# Model-written.
brand: {name: Bracken, locale: en-GB}
currency: GBP
