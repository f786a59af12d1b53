# Model-written.
brand: {name: Faro, support_email: hola@faro.example, tone: friendly, locale: es-ES, timezone: Europe/Madrid}
currency: EUR
tools: {mode: mock}
policy:
  cancel_window_hours: 24
  return_window_days: 30
  return_instructions: "Faro Devoluciones, Calle Brasil 18, 11011 Cádiz, España."
  final_sale_tags: [outlet]
  photo_required_for: [damaged, wrong_item]
  auto_cancel_limit: 150
  auto_refund_limit: 50
  auto_refund_per_customer_30d: 100
  auto_refund_per_day: 800
  max_refund: 600
