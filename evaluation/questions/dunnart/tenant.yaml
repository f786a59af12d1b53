# Model-written.
brand: {name: Dunnart, locale: en-AU}
currency: AUD
