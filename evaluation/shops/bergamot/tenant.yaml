# Model-written.
brand:
  name: Bergamot Maison
  support_email: bonjour@bergamot.example
  tone: friendly
  locale: fr-FR
  timezone: Europe/Paris
currency: EUR

tools:
  mode: mock

policy:
  cancel_window_hours: 24
  return_window_days: 30
  claim_window_days: 14
  return_fee: 3.90
  return_instructions: Envoyez le colis à Bergamot Retours, 18 rue des Tanneurs, 44100 Nantes, France, avec votre numéro de commande.
  final_sale_tags: [hygiene]
  photo_required_for: [damaged, wrong_item]
  store_credit_bonus_percent: 10
  auto_cancel_limit: 200
  auto_refund_limit: 60
  auto_refund_per_customer_30d: 120
  auto_refund_per_day: 1500
  max_refund: 600
