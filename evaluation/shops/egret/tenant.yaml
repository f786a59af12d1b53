# Model-written.
brand: {name: Egret Pet Supplies, support_email: help@egretpets.example, tone: friendly, locale: en-IE, timezone: Europe/Paris}
currency: EUR
tools: {mode: mock}
policy:
  cancel_window_hours: 48
  return_window_days: 30
  return_instructions: Post the goods to Egret Returns, Unit 12, Northwest Business Park, Dublin 15, Ireland, with your order number.
  final_sale_tags: [clearance]
  photo_required_for: [damaged, wrong_item]
  auto_cancel_limit: 200
  auto_refund_limit: 60
  auto_refund_per_customer_30d: 150
  auto_refund_per_day: 1000
  max_refund: 800
