# Model-written.
# A fictional American shop for dog and cat supplies, used only for evaluation.
brand:
  name: Yarrow Pet Supply
  support_email: help@yarrowpet.example
  tone: friendly
  locale: en-US
  timezone: America/Chicago
currency: USD

tools:
  mode: mock

policy:
  cancel_window_hours: 24
  return_window_days: 30
  claim_window_days: 14
  return_fee: 5
  return_condition: clean and unused
  return_instructions: Send it to Yarrow Returns, 410 Millrace Road, Madison, WI 53704, with your order number in the box.
  final_sale_tags: [clearance]
  photo_required_for: [damaged, wrong_item]
  store_credit_bonus_percent: 10
  price_adjustment_days: 14
  auto_cancel_limit: 200
  auto_refund_limit: 75
  auto_refund_per_customer_30d: 150
  auto_refund_per_day: 1000
  max_refund: 700
