# Texts for requests about orders and payments. Each kind of write adds its own `what_` and `done_` texts.
status_unfulfilled: not shipped yet
status_shipped: on its way
status_sent: shipped
status_delivered: delivered
status_cancelled: cancelled
order_option: "- {{ order }}: {{ items }}, ordered {{ day }} ({{ status }})"
ask_order:
  friendly: Which order is this about?
  formal: Which order does this concern?
  concise: Which order?
more_orders: If it's none of these, tell me its number, an item in it or when you ordered.
ask_order_holding: I don't see that in your recent orders. Is it this one? If it's an older order, tell me its number.
order_not_found: I can't find an order with that number on your account. Could you check the number?
no_orders: I can't find any orders under your email.
ask_items: Which items from order {{ order }} do you mean? It has {{ items }}.
more_items: If it isn't listed, tell me its name.
ask_these_items: "Just to be sure: do you mean {{ items }}?"
ask_product: "Which would you like: {{ options }}?"
ask_request: I'm not sure what you'd like me to do. Is it one of these?
ask_count: How many of the {{ item }}? You have {{ most }}.
ask_total: How many of the {{ item }} would you like in all? The order has {{ most }}.
ask_edit: What would you like to change in order {{ order }}? It has {{ items }}.
ask_variant: Which {{ item }} would you like? I can offer {{ options }}.
variant_out_of_stock: "Sorry, the {{ item }}{{ ' in ' ~ variant if variant }} is out of stock."
variant_unknown: Sorry, the {{ item }} doesn't come in that option.
no_other_variant: There is no other {{ item }} in stock to swap it for.
cannot_add: Sorry, I can't find that among our products.
ask_reason:
  friendly: Sorry about that! What's wrong with order {{ order }}?
  formal: I am sorry to hear that. What is the problem with order {{ order }}?
  concise: What's wrong with order {{ order }}?
reason_damaged: It's damaged
reason_wrong_item: It's the wrong item
reason_missing: An item is missing
reason_spoiled: It's spoiled or expired
reason_unwanted: I changed my mind
ask_photo:
  friendly: Sorry about that! Please attach a photo showing the problem with the {{ items }}.
  formal: I am sorry to hear that. Please attach a photograph showing the problem with the {{ items }}.
  concise: Please attach a photo of the {{ items }}.
pdf_is_no_photo: That file is a PDF, which can't stand in for a photo. Please attach a picture of the problem, such as a JPEG, PNG or HEIC.
no_photo: Without a photo, a person needs to look at the claim for the {{ items }} from order {{ order }}.
ask_address: >-
  {% if parts %}I also need the {{ parts }} for the new address.
  {%- else %}What's the full new address for order {{ order }}?{% endif %}
address_street: street and number
address_city: city
address_region: state or province
address_postal_code: postal code
address_parts: |-
  {% if name %}- Name: {{ name }}
  {% endif %}- Street: {{ line1 }}{% if line2 %}, {{ line2 }}{% endif %}
  - City: {{ city }}{% if region %}
  - Region: {{ region }}{% endif %}{% if postal_code %}
  - Postal code: {{ postal_code }}{% endif %}
  - Country: {{ country }}

propose:
  friendly: "I can {{ what }}{{ '\n' if multiline else '. ' }}{{ terms ~ ' ' if terms }}{{ 'That costs more than you paid, and our team would arrange the difference with you. ' if dearer }}{{ 'Our team will need to approve it first. ' if review }}Shall I go ahead?"
  formal: "I can {{ what }}{{ '\n' if multiline else '. ' }}{{ terms ~ ' ' if terms }}{{ 'This costs more than you paid, and our team would arrange the difference. ' if dearer }}{{ 'This requires the approval of our team. ' if review }}Would you like me to proceed?"
  concise: "I can {{ what }}{{ '\n' if multiline else '. ' }}{{ terms ~ ' ' if terms }}{{ 'It costs more. ' if dearer }}{{ 'Needs approval from our team. ' if review }}Confirm?"
return_condition: "The items must be {{ condition.rstrip('.') }}."
under_exception: "This comes under our policy on: {{ names }}."
declined:
  friendly: No problem, I've left everything as it is.
  formal: Very well. Nothing has been changed.
  concise: Okay, nothing changed.
set_aside: I've set the earlier request aside, with nothing changed.
nothing_to_confirm:
  friendly: There's nothing waiting for you to confirm. Is there anything else I can help with?
  formal: Nothing is awaiting your confirmation. May I help with anything else?
  concise: Nothing to confirm. Anything else?
proposal_stale: That request is no longer open, so I've done nothing with it.
action_approved: Our team has approved your request.
action_note: "Our team added: {{ note }}"
unasked_done: Our team has looked into this.
unasked_pending: "Our team has arranged to {{ what }}. It is still being processed, and I'll confirm here once it's complete."
unasked_checking: "Our team is arranging to {{ what }}. I can't confirm it yet, and will tell you here."
unasked_failed: "Sorry, our team tried to {{ what }}, but it did not go through."
unasked_under_way: Our team is working on order {{ order }}.
unasked_in_brief: >-
  Our team has {{ {"refunded": "issued a refund for", "credited": "issued store credit for", "replaced": "ordered a replacement for", "cancelled": "cancelled"}.get(result, result) }} order {{ order }}.
action_waiting: "Your request is with our team for approval, and nothing changes until they decide. You asked me to {{ what }}{{ '.' if '\n' not in what }}"
action_pending: "This has been accepted and is still being processed, so I'll confirm here once it's complete. You asked me to {{ what }}{{ '.' if '\n' not in what }}"
action_checking: "I can't confirm yet that this went through. I'm checking and will tell you here, so there's no need to ask again. You asked me to {{ what }}{{ '.' if '\n' not in what }}"
action_failed: "Sorry, this did not go through. You asked me to {{ what }}{{ '.' if '\n' not in what }}"
action_refund_failed: But the refund of {{ amount }} did not go through, sorry.
bonus_unpaid: But the {{ bonus }} bonus did not go through, so a person needs to add it.
balance_moved: This has changed the order's total, so a person needs to settle the difference with you.
action_rejected: "Sorry, our team declined your request to {{ what }}{{ '\n' if '\n' in what else '. ' }}{{ 'They said: ' ~ note if note }}"
action_lapsed: "Your request to {{ what }}{{ '\n' if '\n' in what else ' ' }}has lapsed, and I haven't carried it out."
action_withdrawn: "I've withdrawn your request, so nothing will change. You had asked me to {{ what }}{{ '.' if '\n' not in what }}"
too_late_to_undo: "I can't undo that myself, as you had already confirmed it. You asked me to {{ what }}{{ '.' if '\n' not in what }}"
return_instructions_missing: Please keep the items until our team tells you how to send them back.

condition_in_doubt: "Returns must be {{ condition.rstrip('.') }}, so a person needs to decide about the {{ items }}."
may_be_an_exception: Our policy may make an exception for order {{ order }}, so a person needs to decide.
no_order_of_their_own: As the order isn't yours, there's no need to verify it. A person will help you with this.
ask_discount_code: Which code did you mean to use?
code_by_staff: I can't add a code to order {{ order }} myself, so a person needs to look at it.
as_written: "{{ text }}"
ask_details: What is the reason? A sentence or two is enough.
ask_any_photo: Please attach a photo.
answer_did_not_fit: Sorry, that isn't in the form I expected.
photos_attached: "{{ count }} attached to the conversation"

denied_not_found: I can't find that on your account.
denied_changed: The order changed after I described this to you.
denied_no_change: Order {{ order }} is already that way, so there's nothing to change.
denied_already_asked: That request is already in progress, and the outcome will show here.
denied_other_request_open: Another request on order {{ order }} is still in progress, and it has to be settled first.
denied_already_cancelled: Order {{ order }} is already cancelled.
denied_already_shipped: >-
  Order {{ order }} has already shipped, so it's too late to cancel or change it.
  You can return it{{ " within %s of delivery" % return_window if return_window and not return_until else " once it arrives" }}.
denied_already_delivered: >-
  Order {{ order }} was already delivered, so it's too late to cancel or change it.
  You can ask for a return instead{{ ", within %s of delivery" % return_window if return_window and not return_until }}.
denied_cancel_window_passed: >-
  Sorry, {{ "the " ~ items if only_some else "orders" }} can only be cancelled or changed {{ "within " ~ cancel_window if cancel_window else "for a limited time" }}, and order {{ order }} was placed on {{ placed }}.
  You can return it{{ " within %s of delivery" % return_window if return_window and not return_until else " once it arrives" }}.
denied_return_window_passed: >-
  Sorry, order {{ order }} {{ "was delivered on %s, which is" % delivered if delivered else "is" }} outside our window{{ " of " ~ return_window if return_window }} for returns, exchanges and claims{{ " on the " ~ items if only_some }}.
  {{- " The extension to %s has ended too." % return_until if return_until }}
denied_final_sale: Sorry, final-sale items can't be returned or exchanged, and that includes the {{ items }}.
denied_not_shipped: That part of order {{ order }} hasn't shipped yet, so there's nothing to return or claim for. You can ask to cancel instead.
denied_on_its_way: That item from order {{ order }} is in a parcel that is still on its way.
fewer_left: Only {{ most }} of the {{ item }} can still be claimed or sent back.
denied_more_than_bought: That's more than order {{ order }} holds.
denied_already_claimed: There is already a refund, return, replacement or open request for that from order {{ order }}, so I can't start another.
denied_nothing_left: There's nothing left to refund on that payment.
refund_possible: You can ask for a refund instead.
denied_out_of_stock: Sorry, {{ "the " ~ items if items else "that item" }} is out of stock.
denied_empties_order: That would leave order {{ order }} empty, which means cancelling it.
denied_photo_needed: That claim needs a photo.
denied_over_max_refund: That amount is more than I can handle here, so a person needs to take it.
denied_paid_elsewhere: That payment can't be refunded from here, so a person needs to arrange it.
denied_not_paid: The payment for order {{ order }} isn't complete on our side, so a person needs to handle this.
denied_not_a_parcel: That part of order {{ order }} isn't something we ship, so a person needs to handle this.
denied_subscription_locked: I can't make that change to this subscription myself, so a person needs to make it.
denied_charges_unseen: I can't see all of your payments from here, so a person needs to check for a double charge.
denied_disputed: That payment is under dispute with your bank, so I can't refund it here.
denied_no_duplicate: I checked your payments and don't see a duplicate charge. If your bank shows two, one may be a temporary hold.
denied_duplicate_refunded: That duplicate charge has already been refunded, or a refund for it is in progress.
denied_subscription_unchanged: Your {{ plan }} subscription has changed since, so there's nothing to do.

track_unfulfilled: >-
  Order {{ order }} was placed on {{ day }} and hasn't shipped yet.
  {{- " The warehouse is preparing it." if accepted }} There will be tracking once it ships.
track_cancelled: "Order {{ order }} was cancelled{{ ', and %s was refunded to the way you paid' % refunded if refunded }}."
track_shipped: Order {{ order }} has shipped. I don't have tracking details for it.
track_no_number: I don't have a tracking number for it.
track_no_date: I have no expected date of arrival.
track_delivered: Order {{ order }} was delivered.
track_no_parcel: Order {{ order }} has nothing that comes in a parcel.
track_whole: Order {{ order }} {{ parcel }}
track_split: Order {{ order }} comes in more than one parcel.
track_part: "- Parcel {{ place }}{{ ' with ' ~ items if items }} {{ parcel }}"
track_rest: "- Not shipped yet: {{ items or 'the rest of the order' }}."
parcel_travelling: >-
  has shipped{{ " with " ~ carrier if carrier }}{{ " and should arrive by " ~ when if when else " and is on its way" }}.
  {{- " Tracking number: %s." % number if number }}{{ " " ~ url if url }}
parcel_late: >-
  is running late, sorry. It was due by {{ when }} and is still on its way{{ " with " ~ carrier if carrier }}.
  {{- " Tracking number: %s." % number if number }}{{ " " ~ url if url }}
parcel_stalled: >-
  shipped{{ " on " ~ when if when }}{{ " with " ~ carrier if carrier }}, but I have no record of its delivery.
  {{- " Tracking number: %s." % number if number }}{{ " " ~ url if url }}
parcel_attempted: >-
  could not be handed over when {{ carrier or "the carrier" }} tried to deliver it. Please ask them about another attempt.
  {{- " Tracking number: %s." % number if number }}{{ " " ~ url if url }}
parcel_ready_for_pickup: >-
  is ready for you to pick up.
  {{- " Tracking number: %s." % number if number }}{{ " " ~ url if url }}
parcel_not_delivered: >-
  could not be delivered, according to {{ carrier or "the carrier" }}, sorry.
  {{- " Tracking number: %s." % number if number }}{{ " " ~ url if url }}
parcel_failed: >-
  ran into a problem with {{ carrier or "the carrier" }}, and its delivery failed, sorry.
  {{- " Tracking number: %s." % number if number }}{{ " " ~ url if url }}
parcel_delivered: >-
  was delivered{{ " on " ~ when if when }}{{ ", according to " ~ carrier if carrier }}.
  {{- " Tracking number: %s." % number if number }}{{ " " ~ url if url }}
order_contents: It has {{ items }}.
order_total: You paid {{ amount }} for it.
order_total_authorised: It comes to {{ amount }}, which is authorised but has not been charged in full.
order_total_pending: It comes to {{ amount }}, and that payment is not complete.
order_total_dropped: Nothing was charged for it.
order_address: "Its delivery address is:\n{{ address }}"
missing_delivery: I'm sorry it hasn't reached you. A person needs to look into this.

refund_done: "{{ amount }} was refunded on {{ day }}{{ ' for order ' ~ order if order }}{{ ' for ' ~ subject if subject }}, to the way you paid."
refund_credited: "{{ amount }} of store credit was added to your account on {{ day }}{{ ' for order ' ~ order if order }}."
replacement_sent: "A replacement for {{ items }} from order {{ order }} was ordered on {{ day }}{{ ', as order ' ~ number if number }}."
refund_pending: "A refund of {{ amount }}{{ ' for order ' ~ order if order }}{{ ' for ' ~ subject if subject }} was started on {{ day }} and is still being processed."
refund_failed: "A refund of {{ amount }}{{ ' for order ' ~ order if order }}{{ ' for ' ~ subject if subject }} on {{ day }} did not go through."
refund_none: "I don't see a refund or return {{ 'on order %s (%s)' % (order, status) if order else 'on your recent orders and payments' }}.{{ ' For an older order, tell me its number.' if not order }}"
return_open: Your return of {{ items }} from order {{ order }} is open. Our team releases what you are owed once it arrives.
exchange_open: Your exchange of {{ items }} from order {{ order }} is open.

charge: "{{ amount }}{{ ' for ' ~ subject if subject }} on {{ day }}"
ask_charge: "Which charge is the duplicate: {{ options }}?"
payment_failed: >-
  Your payment of {{ charge }} failed because {{ cause }}. No money was taken for it.
  {{ "A later payment for the same invoice went through." if paid_since else "Please update your card or pay another way." }}
payment_none_failed: I don't see a failed payment among your recent ones. If one was turned down at checkout, check the card details or try another way to pay.
payment_disputed: The charge of {{ charge }} is under dispute with your bank, so a person needs to handle it.
payments_recent: "{{ 'Your latest charges are %s.' % charges if charges else 'I see no charges on your account.' }} A person needs to look into this."
failure_expired_card: the card has expired
failure_insufficient_funds: the card had insufficient funds
failure_incorrect_cvc: the security code was wrong
failure_incorrect_number: the card number was wrong
failure_authentication_required: your bank needed you to approve it
failure_processing_error: of an error while processing the card
failure_other: the card was declined

no_subscription: I can't find a subscription under your email.
ask_subscription: "Which subscription: {{ options }}?"
ask_subscription_change: What would you like to do?
subscription_option: "{{ plan }} ({{ amount or 'price unknown' }}{{ ', renews ' ~ day if day }})"
subscription_active: "Your {{ plan }} subscription is active.{{ ' It skips its %s renewal.' % skipped if skipped }}{{ ' The next charge is %son %s.' % ('%s ' % amount if amount else '', day) if day }}"
subscription_paused: Your {{ plan }} subscription is paused{{ ' until ' ~ until if until }}, so it isn't being charged.
ask_until: Until which date would you like it paused?
button_no_end: Until I resume it
offer_pause: Would you like to pause your {{ plan }} subscription instead? If not, say no and I'll go on to cancel it.
offer_skip: Would you like to skip the next {{ plan }} renewal instead? If not, say no and I'll go on to cancel it.
subscription_ending: "Your {{ plan }} subscription is set to end{{ ' on ' ~ day if day }} and won't renew."
subscription_cancelled: Your {{ plan }} subscription has ended.
subscription_nothing_to_do: There's nothing for me to change.
subscription_by_staff: I can cancel, pause or resume a subscription or skip a renewal, and other changes need a person.
subscription_portal: "You can cancel, pause or change your subscription, and see its next charge, here: {{ link }}"

recall_intro: Here is what I have from before.
recall_action: "- {{ outcome }}"
recall_none: I don't see an earlier conversation with you.
recall_asked: "- On {{ day }} you wrote: “{{ asked }}”{{ ' The answer was: “%s”' % answer if answer }}"
