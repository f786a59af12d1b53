# Model-written.
brand: {name: Pimpant, locale: fr-FR}
currency: EUR
