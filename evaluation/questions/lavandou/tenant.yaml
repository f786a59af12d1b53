# Model-written.
brand: {name: Lavandou, locale: fr-FR}
currency: EUR
