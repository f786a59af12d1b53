# Model-written.
brand: {name: Uferlicht, locale: de-DE}
currency: EUR
