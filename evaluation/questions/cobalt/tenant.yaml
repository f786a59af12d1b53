# Model-written.
brand: {name: Cobalt, locale: en-US}
currency: USD
