# Model-written.
brand: {name: Tannberg, locale: de-DE}
currency: EUR
