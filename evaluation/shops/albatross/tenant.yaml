# Model-written.
brand:
  name: Albatross Puppet Works
  support_email: hello@albatrosspuppets.example
  tone: friendly
  locale: en-IE
  timezone: Europe/Dublin
currency: EUR

tools:
  mode: mock

policy:
  cancel_window_hours: 48
  return_window_days: 30
  claim_window_days: 14
  return_fee: 4.50
  return_instructions: Post the parcel to Albatross Returns, 6 Ropewalk Lane, Galway H91 X4E2, Ireland, with your order number inside.
  final_sale_tags: [personalised]
  photo_required_for: [damaged, wrong_item]
  store_credit_bonus_percent: 10
  price_adjustment_days: 14
  auto_cancel_limit: 250
  auto_refund_limit: 70
  auto_refund_per_customer_30d: 140
  auto_refund_per_day: 900
  max_refund: 1200
