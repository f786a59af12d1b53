# Model-written.
brand:
  name: Dohle Papier & Atelier
  support_email: service@dohle.example
  tone: friendly
  locale: de-DE
  timezone: Europe/Berlin
currency: EUR

tools:
  mode: mock

policy:
  cancel_window_hours: 48
  return_window_days: 30
  claim_window_days: 14
  return_fee: 3.90
  return_instructions: Bitte senden Sie die Ware mit Ihrer Bestellnummer an Dohle Retouren, Papiermühlenweg 8, 07743 Jena, Deutschland.
  final_sale_tags: [personalisiert]
  photo_required_for: [damaged, wrong_item]
  store_credit_bonus_percent: 10
  auto_cancel_limit: 200
  auto_refund_limit: 60
  auto_refund_per_customer_30d: 120
  auto_refund_per_day: 800
  max_refund: 900
