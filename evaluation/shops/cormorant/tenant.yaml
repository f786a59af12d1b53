# Model-written.
brand:
  name: Cormorant Clothing
  support_email: care@cormorant.example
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
  return_fee: 3.95
  return_condition: unworn, with their tags attached
  return_instructions: Send the goods to Cormorant Returns, Havenkade 62, 5928 RH Venlo, Netherlands, with your order number inside the parcel.
  final_sale_tags: [final-sale]
  photo_required_for: [damaged, wrong_item]
  store_credit_bonus_percent: 10
  auto_cancel_limit: 250
  auto_refund_limit: 80
  auto_refund_per_customer_30d: 160
  auto_refund_per_day: 1500
  max_refund: 1200
