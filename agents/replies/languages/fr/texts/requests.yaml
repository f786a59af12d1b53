# Model-written. The reader is addressed as vous.
status_unfulfilled: pas encore expédiée
status_shipped: en cours de livraison
status_sent: expédiée
status_delivered: livrée
status_cancelled: annulée
order_option: "- {{ order }} : {{ items }}, passée le {{ day }} ({{ status }})"
ask_order: De quelle commande s'agit-il ?
more_orders: Si ce n'est aucune de celles-ci, donnez-moi son numéro, un de ses articles ou sa date.
ask_order_holding: Je ne le vois pas dans vos commandes récentes. Est-ce celle-ci ? Si elle est plus ancienne, donnez-moi son numéro.
order_not_found: Je ne trouve aucune commande portant ce numéro sur votre compte. Pouvez-vous le vérifier ?
no_orders: Je ne trouve aucune commande associée à votre adresse e-mail.
ask_items: De quels articles de la commande {{ order }} s'agit-il ? Elle contient {{ items }}.
more_items: Si l'article n'est pas dans la liste, donnez-moi son nom.
ask_these_items: "Pour être sûr : s'agit-il bien de {{ items }} ?"
ask_product: "Que souhaitez-vous : {{ options }} ?"
ask_request: Je ne suis pas sûr de ce que vous souhaitez. Est-ce l'une de ces options ?
ask_count: Combien d'exemplaires de {{ item }} ? Vous en avez {{ most }}.
ask_total: Combien d'exemplaires de {{ item }} voulez-vous en tout ? La commande en compte {{ most }}.
ask_edit: Que souhaitez-vous modifier dans la commande {{ order }} ? Elle contient {{ items }}.
ask_variant: Quelle version de {{ item }} souhaitez-vous ? Je peux vous proposer {{ options }}.
variant_out_of_stock: Désolé, {{ item }}{% if variant %} en {{ variant }}{% endif %} est en rupture de stock.
variant_unknown: Désolé, {{ item }} n'existe pas dans cette option.
no_other_variant: Aucune autre version de {{ item }} n'est en stock pour un échange.
cannot_add: Désolé, je ne le trouve pas parmi nos produits.
ask_reason: J'en suis désolé. Quel est le problème avec la commande {{ order }} ?
reason_damaged: L'article est abîmé
reason_wrong_item: Ce n'est pas le bon article
reason_missing: Il manque un article
reason_spoiled: Il est avarié ou périmé
reason_unwanted: J'ai changé d'avis
ask_photo: J'en suis désolé. Merci de joindre une photo montrant le problème avec {{ items }}.
pdf_is_no_photo: Ce fichier est un PDF, qui ne remplace pas une photo. Merci de joindre une image du problème, par exemple en JPEG, PNG ou HEIC.
no_photo: Sans photo, un conseiller doit examiner la réclamation pour {{ items }} de la commande {{ order }}.
ask_address: "{% if parts %}Pour la nouvelle adresse, il me faut aussi {{ parts }}.{% else %}Quelle est la nouvelle adresse complète pour la commande {{ order }} ?{% endif %}"
address_street: la rue et le numéro
address_city: la ville
address_region: le pays (et l'État ou la province, le cas échéant)
address_postal_code: le code postal
address_parts: |-
  {% if name %}- Nom : {{ name }}
  {% endif %}- Rue : {{ line1 }}{% if line2 %}, {{ line2 }}{% endif %}
  - Ville : {{ city }}{% if region %}
  - Région : {{ region }}{% endif %}{% if postal_code %}
  - Code postal : {{ postal_code }}{% endif %}
  - Pays : {{ country }}
propose: |-
  Je peux {{ what }}{% if multiline %}
  {% else %}. {% endif %}{% if terms %}{{ terms }} {% endif %}{% if dearer %}Cela coûte plus que ce que vous avez payé, et notre équipe réglerait la différence avec vous. {% endif %}{% if review %}Notre équipe devra d'abord l'approuver. {% endif %}Confirmez-vous ?
return_condition: "État exigé des articles : {{ condition.rstrip('.') }}."
under_exception: "Cela relève de nos conditions concernant : {{ names }}."
declined: Très bien, je n'ai rien modifié.
set_aside: J'ai mis de côté la demande précédente, sans rien modifier.
nothing_to_confirm: Rien n'attend votre confirmation. Puis-je vous aider pour autre chose ?
proposal_stale: Cette demande n'est plus ouverte, je n'ai donc rien fait.
action_approved: Notre équipe a approuvé votre demande.
action_note: "Notre équipe ajoute : {{ note }}"
unasked_done: Notre équipe a examiné votre dossier.
unasked_pending: Notre équipe a fait le nécessaire pour {{ what }}. Le traitement est en cours, et je vous le confirmerai ici une fois terminé.
unasked_checking: Notre équipe fait le nécessaire pour {{ what }}. Je ne peux pas encore le confirmer, et je vous tiendrai au courant ici.
unasked_failed: Désolé, notre équipe a voulu {{ what }}, mais cela n'a pas abouti.
unasked_under_way: Notre équipe s'occupe de la commande {{ order }}.
unasked_in_brief: "Notre équipe a {{ {\"refunded\": \"émis un remboursement pour\", \"credited\": \"émis un avoir pour\", \"replaced\": \"demandé un remplacement pour\", \"cancelled\": \"annulé\"}[result] }} la commande {{ order }}."
action_waiting: "Votre demande attend l'approbation de notre équipe, et rien ne change avant sa décision. Votre demande : {{ what }}{{ '.' if '\\n' not in what }}"
action_pending: "C'est accepté et en cours de traitement ; je vous le confirmerai ici une fois terminé. Votre demande : {{ what }}{{ '.' if '\\n' not in what }}"
action_checking: "Je ne peux pas encore confirmer que cela a abouti. Je vérifie et vous le dirai ici, inutile donc de redemander. Votre demande : {{ what }}{{ '.' if '\\n' not in what }}"
action_failed: "Désolé, cela n'a pas abouti. Votre demande : {{ what }}{{ '.' if '\\n' not in what }}"
action_refund_failed: Mais le remboursement de {{ amount }} n'a pas abouti, j'en suis désolé.
bonus_unpaid: Mais le bonus de {{ bonus }} n'a pas pu être versé, un conseiller doit donc l'ajouter.
balance_moved: Le total de la commande a changé, un conseiller doit donc régler la différence avec vous.
action_rejected: "Désolé, notre équipe a refusé votre demande : {{ what }}{{ '\\n' if '\\n' in what else '. ' }}{% if note %}Sa réponse : {{ note }}{% endif %}"
action_lapsed: Votre demande a expiré et je ne l'ai pas exécutée. Elle consistait à {{ what }}{{ '.' if '\n' not in what }}
action_withdrawn: J'ai retiré votre demande, rien ne changera donc. Elle consistait à {{ what }}{{ '.' if '\n' not in what }}
too_late_to_undo: "Je ne peux pas revenir dessus moi-même, car vous l'aviez déjà confirmé. Votre demande : {{ what }}{{ '.' if '\\n' not in what }}"
return_instructions_missing: Conservez les articles jusqu'à ce que notre équipe vous indique comment les renvoyer.
condition_in_doubt: "Les retours exigent cet état : {{ condition.rstrip('.') }}. Un conseiller doit donc décider pour {{ items }}."
may_be_an_exception: Nos conditions prévoient peut-être une exception pour la commande {{ order }}, un conseiller doit donc décider.
no_order_of_their_own: Comme la commande n'est pas la vôtre, inutile de la vérifier. Un conseiller va vous aider.
ask_discount_code: Quel code vouliez-vous utiliser ?
code_by_staff: Je ne peux pas ajouter moi-même un code à la commande {{ order }}, un conseiller doit donc s'en charger.
as_written: "{{ text }}"
ask_details: Quel est le motif ? Une ou deux phrases suffisent.
ask_any_photo: Merci de joindre une photo.
answer_did_not_fit: Désolé, ce n'est pas le format attendu.
photos_attached: "{{ count }} {{ count | plural(one=\"jointe\", other=\"jointes\") }} à la conversation"
denied_not_found: Je ne le trouve pas sur votre compte.
denied_changed: La commande a changé depuis ma proposition.
denied_no_change: La commande {{ order }} est déjà ainsi, il n'y a donc rien à modifier.
denied_already_asked: Cette demande est déjà en cours, et le résultat s'affichera ici.
denied_other_request_open: Une autre demande est en cours sur la commande {{ order }}, et elle doit être réglée d'abord.
denied_already_cancelled: La commande {{ order }} est déjà annulée.
denied_already_shipped: La commande {{ order }} a déjà été expédiée, il est donc trop tard pour l'annuler ou la modifier. Vous pourrez la retourner {% if return_window and not return_until %}dans un délai de {{ return_window }} après la livraison{% else %}à sa réception{% endif %}.
denied_already_delivered: La commande {{ order }} a déjà été livrée, il est donc trop tard pour l'annuler ou la modifier. Vous pouvez demander un retour{% if return_window and not return_until %} dans un délai de {{ return_window }} après la livraison{% endif %}.
denied_cancel_window_passed: Désolé, il n'est possible d'annuler ou de modifier {% if only_some %}{{ items }}{% else %}une commande{% endif %} que {% if cancel_window %}dans un délai de {{ cancel_window }}{% else %}pendant un temps limité{% endif %}, et la commande {{ order }} a été passée le {{ placed }}. Vous pourrez la retourner {% if return_window and not return_until %}dans un délai de {{ return_window }} après la livraison{% else %}à sa réception{% endif %}.
denied_return_window_passed: Désolé, la commande {{ order }}{% if delivered %} a été livrée le {{ delivered }} et{% endif %} a dépassé notre délai{% if return_window %} de {{ return_window }}{% endif %} pour les retours, échanges et réclamations{% if only_some %} concernant {{ items }}{% endif %}.{% if return_until %} La prolongation jusqu'au {{ return_until }} a également pris fin.{% endif %}
denied_final_sale: Désolé, les articles en vente définitive ne sont ni repris ni échangés, et cela vaut pour {{ items }}.
denied_not_shipped: Cette partie de la commande {{ order }} n'a pas encore été expédiée, il n'y a donc rien à retourner ni à réclamer. Vous pouvez demander une annulation.
denied_on_its_way: Cet article de la commande {{ order }} se trouve dans un colis encore en route.
fewer_left: Il ne reste que {{ most }} {{ most | plural(one="exemplaire", other="exemplaires") }} de {{ item }} à réclamer ou à retourner.
denied_more_than_bought: C'est plus que ce que contient la commande {{ order }}.
denied_already_claimed: Il existe déjà un remboursement, un retour, un remplacement ou une demande en cours pour cela sur la commande {{ order }}. Je ne peux donc pas en ouvrir d'autre.
denied_nothing_left: Il ne reste rien à rembourser sur ce paiement.
refund_possible: Vous pouvez demander un remboursement à la place.
denied_out_of_stock: Désolé, nous n'avons plus {% if items %}{{ items }}{% else %}cet article{% endif %} en stock.
denied_empties_order: La commande {{ order }} serait alors vide, ce qui revient à l'annuler.
denied_photo_needed: Cette réclamation nécessite une photo.
denied_over_max_refund: Ce montant dépasse ce que je peux traiter ici, un conseiller doit donc s'en charger.
denied_paid_elsewhere: Ce paiement ne peut pas être remboursé d'ici, un conseiller doit donc s'en charger.
denied_not_paid: Le paiement de la commande {{ order }} n'est pas finalisé de notre côté, un conseiller doit donc s'en charger.
denied_not_a_parcel: Cette partie de la commande {{ order }} ne fait pas l'objet d'un envoi, un conseiller doit donc s'en charger.
denied_subscription_locked: Je ne peux pas modifier ainsi cet abonnement moi-même, un conseiller doit donc le faire.
denied_charges_unseen: Je ne vois pas tous vos paiements d'ici, un conseiller doit donc vérifier s'il y a un double débit.
denied_disputed: Ce paiement est contesté auprès de votre banque, je ne peux donc pas le rembourser ici.
denied_no_duplicate: J'ai vérifié vos paiements et je ne vois pas de double débit. Si votre banque en affiche deux, l'un est peut-être une autorisation temporaire.
denied_duplicate_refunded: Ce double débit a déjà été remboursé, ou son remboursement est en cours.
denied_subscription_unchanged: Votre abonnement {{ plan }} a changé entre-temps, il n'y a donc rien à faire.
track_unfulfilled: La commande {{ order }} a été passée le {{ day }} et n'a pas encore été expédiée.{% if accepted %} L'entrepôt la prépare.{% endif %} Un suivi sera disponible dès l'expédition.
track_cancelled: La commande {{ order }} a été annulée{% if refunded %}, et la somme de {{ refunded }} a été remboursée sur votre moyen de paiement{% endif %}.
track_shipped: La commande {{ order }} a été expédiée. Je n'ai pas d'informations de suivi.
track_no_number: Je n'ai pas de numéro de suivi.
track_no_date: Je n'ai pas de date d'arrivée prévue.
track_delivered: La commande {{ order }} a été livrée.
track_no_parcel: La commande {{ order }} ne contient rien qui s'envoie par colis.
track_whole: Le colis de la commande {{ order }} {{ parcel }}
track_split: La commande {{ order }} arrive en plusieurs colis.
track_part: "- Le colis {{ place }}{% if items %} contenant {{ items }}{% endif %} {{ parcel }}"
track_rest: "- Pas encore expédié : {% if items %}{{ items }}{% else %}le reste de la commande{% endif %}."
parcel_travelling: "a été expédié{% if carrier %} par {{ carrier }}{% endif %} et {% if when %}devrait arriver d'ici le {{ when }}{% else %}est en route{% endif %}.{% if number %} Numéro de suivi : {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_late: "est en retard, j'en suis désolé. Il était attendu le {{ when }} et il est toujours en route{% if carrier %} avec {{ carrier }}{% endif %}.{% if number %} Numéro de suivi : {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_stalled: "a été expédié{% if when %} le {{ when }}{% endif %}{% if carrier %} par {{ carrier }}{% endif %}, mais je n'ai aucune trace de sa livraison.{% if number %} Numéro de suivi : {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_attempted: "n'a pas pu être remis lors du passage {% if carrier %}de {{ carrier }}{% else %}du transporteur{% endif %}. Contactez-le pour une nouvelle tentative.{% if number %} Numéro de suivi : {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_ready_for_pickup: "est prêt à être retiré.{% if number %} Numéro de suivi : {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_not_delivered: "n'a pas pu être livré, selon {% if carrier %}{{ carrier }}{% else %}le transporteur{% endif %}. J'en suis désolé.{% if number %} Numéro de suivi : {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_failed: "a rencontré un problème chez {% if carrier %}{{ carrier }}{% else %}le transporteur{% endif %}, et sa livraison a échoué. J'en suis désolé.{% if number %} Numéro de suivi : {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_delivered: "a été livré{% if when %} le {{ when }}{% endif %}{% if carrier %}, selon {{ carrier }}{% endif %}.{% if number %} Numéro de suivi : {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
order_contents: Elle contient {{ items }}.
order_total: Vous avez payé {{ amount }}.
order_total_authorised: Le total est de {{ amount }} ; il est autorisé, mais n'a pas été débité en entier.
order_total_pending: Le total est de {{ amount }}, et ce paiement n'est pas finalisé.
order_total_dropped: Rien n'a été débité.
order_address: |-
  Son adresse de livraison est :
  {{ address }}
missing_delivery: Je suis désolé que vous ne l'ayez pas reçu. Un conseiller doit se pencher sur la question.
refund_done: La somme de {{ amount }} a été remboursée le {{ day }}{% if order %} pour la commande {{ order }}{% endif %}{% if subject %} pour {{ subject }}{% endif %}, sur votre moyen de paiement.
refund_credited: Un avoir de {{ amount }} a été ajouté à votre compte le {{ day }}{% if order %} pour la commande {{ order }}{% endif %}.
replacement_sent: Un remplacement pour {{ items }} de la commande {{ order }} a été demandé le {{ day }}{% if number %}, sous le numéro {{ number }}{% endif %}.
refund_pending: Un remboursement de {{ amount }}{% if order %} pour la commande {{ order }}{% endif %}{% if subject %} pour {{ subject }}{% endif %} a été lancé le {{ day }} et est toujours en cours.
refund_failed: Un remboursement de {{ amount }}{% if order %} pour la commande {{ order }}{% endif %}{% if subject %} pour {{ subject }}{% endif %}, le {{ day }}, n'a pas abouti.
refund_none: Je ne vois ni remboursement ni retour {% if order %}sur la commande {{ order }} ({{ status }}).{% else %}sur vos commandes et paiements récents. Pour une commande plus ancienne, donnez-moi son numéro.{% endif %}
return_open: Votre retour de {{ items }} de la commande {{ order }} est ouvert. Notre équipe vous versera ce qui vous est dû à sa réception.
exchange_open: Votre échange de {{ items }} de la commande {{ order }} est ouvert.
charge: "{{ amount }}{% if subject %} pour {{ subject }}{% endif %} le {{ day }}"
ask_charge: "Quel débit est en double : {{ options }} ?"
payment_failed: Votre paiement de {{ charge }} a échoué, car {{ cause }}. Rien n'a été prélevé. {% if paid_since %}Un paiement ultérieur de la même facture a abouti.{% else %}Merci de mettre à jour votre carte ou de payer autrement.{% endif %}
payment_none_failed: Je ne vois aucun échec parmi vos paiements récents. Si l'un a été refusé lors de l'achat, vérifiez les données de la carte ou essayez un autre moyen de paiement.
payment_disputed: Le débit de {{ charge }} est contesté auprès de votre banque, un conseiller doit donc s'en charger.
payments_recent: "{% if charges %}Vos derniers débits : {{ charges }}.{% else %}Je ne vois aucun débit sur votre compte.{% endif %} Un conseiller doit examiner cela."
failure_expired_card: la carte a expiré
failure_insufficient_funds: le solde de la carte était insuffisant
failure_incorrect_cvc: le cryptogramme était erroné
failure_incorrect_number: le numéro de carte était erroné
failure_authentication_required: votre banque attendait votre validation
failure_processing_error: une erreur est survenue lors du traitement de la carte
failure_other: la carte a été refusée
no_subscription: Je ne trouve aucun abonnement associé à votre adresse e-mail.
ask_subscription: "Quel abonnement : {{ options }} ?"
ask_subscription_change: Que souhaitez-vous faire ?
subscription_option: "{{ plan }} ({% if amount %}{{ amount }}{% else %}prix inconnu{% endif %}{% if day %}, renouvelé le {{ day }}{% endif %})"
subscription_active: Votre abonnement {{ plan }} est actif.{% if skipped %} L'échéance du {{ skipped }} est sautée.{% endif %}{% if day %} Le prochain débit{% if amount %}, de {{ amount }},{% endif %} aura lieu le {{ day }}.{% endif %}
subscription_paused: Votre abonnement {{ plan }} est suspendu{% if until %} jusqu'au {{ until }}{% endif %}, il n'est donc pas facturé.
ask_until: Jusqu'à quelle date souhaitez-vous le suspendre ?
button_no_end: Jusqu'à nouvel ordre
offer_pause: Préférez-vous suspendre votre abonnement {{ plan }} ? Sinon, répondez non et je passerai à la résiliation.
offer_skip: Préférez-vous sauter la prochaine échéance de {{ plan }} ? Sinon, répondez non et je passerai à la résiliation.
subscription_ending: Votre abonnement {{ plan }} prendra fin{% if day %} le {{ day }}{% endif %} et ne sera pas renouvelé.
subscription_cancelled: Votre abonnement {{ plan }} a pris fin.
subscription_nothing_to_do: Je n'ai rien à modifier.
subscription_by_staff: Je peux résilier, suspendre ou reprendre un abonnement, ou sauter une échéance ; les autres changements demandent un conseiller.
subscription_portal: "Vous pouvez résilier, suspendre ou modifier votre abonnement, et voir son prochain débit, ici : {{ link }}"
recall_intro: Voici ce que j'ai de nos échanges précédents.
recall_action: "- {{ outcome }}"
recall_none: Je ne vois aucune conversation précédente avec vous.
recall_asked: "- Le {{ day }}, vous avez écrit : “{{ asked }}”{% if answer %} La réponse était : “{{ answer }}”{% endif %}"
