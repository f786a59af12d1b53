# Model-written. The reader is addressed as Lei.
status_unfulfilled: non ancora spedito
status_shipped: in viaggio
status_sent: spedito
status_delivered: consegnato
status_cancelled: annullato
order_option: "- {{ order }}: {{ items }}, ordinato il giorno {{ day }} ({{ status }})"
ask_order: Di quale ordine si tratta?
more_orders: Se non è nessuno di questi, mi dica il numero, un articolo che contiene o quando lo ha fatto.
ask_order_holding: Non lo vedo nei suoi ordini recenti. È questo? Se è un ordine più vecchio, mi dica il numero.
order_not_found: Non trovo nessun ordine con quel numero nel suo account. Può controllare il numero?
no_orders: Non trovo ordini associati alla sua e-mail.
ask_items: Quali articoli dell'ordine {{ order }} intende? Contiene {{ items }}.
more_items: Se non è nell'elenco, mi dica il nome.
ask_these_items: "Solo per sicurezza: intende {{ items }}?"
ask_product: "Quale preferisce: {{ options }}?"
ask_request: Non sono sicuro di cosa desidera. È una di queste opzioni?
ask_count: Quanti pezzi di {{ item }}? Ne ha {{ most }}.
ask_total: Quanti pezzi di {{ item }} desidera in tutto? L'ordine ne contiene {{ most }}.
ask_edit: Cosa desidera modificare nell'ordine {{ order }}? Contiene {{ items }}.
ask_variant: Quale variante di {{ item }} preferisce? Posso offrirle {{ options }}.
variant_out_of_stock: Mi dispiace, {{ item }}{% if variant %} in {{ variant }}{% endif %} non è disponibile.
variant_unknown: Mi dispiace, {{ item }} non esiste in quella variante.
no_other_variant: Non è disponibile un'altra variante di {{ item }} per il cambio.
cannot_add: Mi dispiace, non lo trovo tra i nostri prodotti.
ask_reason: Mi dispiace. Qual è il problema con l'ordine {{ order }}?
reason_damaged: È danneggiato
reason_wrong_item: È l'articolo sbagliato
reason_missing: Manca un articolo
reason_spoiled: È avariato o scaduto
reason_unwanted: Ho cambiato idea
ask_photo: Mi dispiace. Alleghi una foto che mostri il problema con {{ items }}.
pdf_is_no_photo: Quel file è un PDF e non sostituisce una foto. Alleghi un'immagine del problema, per esempio in JPEG, PNG o HEIC.
no_photo: Senza foto, un operatore deve esaminare il reclamo per {{ items }} dell'ordine {{ order }}.
ask_address: "{% if parts %}Per il nuovo indirizzo mi indichi anche {{ parts }}.{% else %}Qual è il nuovo indirizzo completo per l'ordine {{ order }}?{% endif %}"
address_street: la via e il numero civico
address_city: la città
address_region: il paese (e lo stato, se previsto)
address_postal_code: il codice postale
address_parts: |-
  {% if name %}- Nome: {{ name }}
  {% endif %}- Via: {{ line1 }}{% if line2 %}, {{ line2 }}{% endif %}
  - Città: {{ city }}{% if region %}
  - Provincia o stato: {{ region }}{% endif %}{% if postal_code %}
  - Codice postale: {{ postal_code }}{% endif %}
  - Paese: {{ country }}
propose: |-
  Posso {{ what }}{% if multiline %}
  {% else %}. {% endif %}{% if terms %}{{ terms }} {% endif %}{% if dearer %}Costa più di quanto ha pagato, e il nostro team concorderebbe con lei la differenza. {% endif %}{% if review %}Il nostro team dovrà prima approvarlo. {% endif %}Conferma?
return_condition: "Stato richiesto degli articoli: {{ condition.rstrip('.') }}."
under_exception: "Si applicano le nostre condizioni su: {{ names }}."
declined: Va bene, ho lasciato tutto com'era.
set_aside: Ho messo da parte la richiesta precedente, senza modificare nulla.
nothing_to_confirm: Non c'è nulla da confermare. Posso aiutarla in altro?
proposal_stale: Quella richiesta non è più aperta, quindi non ho fatto nulla.
action_approved: Il nostro team ha approvato la sua richiesta.
action_note: "Il nostro team aggiunge: {{ note }}"
unasked_done: Il nostro team ha esaminato il caso.
unasked_pending: Il nostro team ha deciso di {{ what }}. L'operazione è ancora in corso e gliela confermerò qui appena conclusa.
unasked_checking: Il nostro team sta provvedendo a {{ what }}. Non posso ancora confermarlo e la avviserò qui.
unasked_failed: Mi dispiace, il nostro team ha provato a {{ what }}, ma l'operazione non è riuscita.
unasked_under_way: Il nostro team sta lavorando all'ordine {{ order }}.
unasked_in_brief: "Il nostro team ha {{ {\"refunded\": \"emesso un rimborso per\", \"credited\": \"emesso un credito per\", \"replaced\": \"disposto una sostituzione per\", \"cancelled\": \"annullato\"}[result] }} l'ordine {{ order }}."
action_waiting: La sua richiesta attende l'approvazione del nostro team, e fino alla decisione non cambia nulla. Mi ha chiesto di {{ what }}{{ '.' if '\n' not in what }}
action_pending: La richiesta è stata accettata ed è ancora in corso; gliela confermerò qui appena conclusa. Mi ha chiesto di {{ what }}{{ '.' if '\n' not in what }}
action_checking: Non posso ancora confermare che sia andata a buon fine. Sto verificando e la avviserò qui, quindi non serve richiederlo. Mi ha chiesto di {{ what }}{{ '.' if '\n' not in what }}
action_failed: Mi dispiace, l'operazione non è riuscita. Mi ha chiesto di {{ what }}{{ '.' if '\n' not in what }}
action_refund_failed: Purtroppo però il rimborso di {{ amount }} non è andato a buon fine.
bonus_unpaid: Il bonus di {{ bonus }} però non è andato a buon fine, quindi deve aggiungerlo un operatore.
balance_moved: Il totale dell'ordine è cambiato, quindi un operatore deve regolare con lei la differenza.
action_rejected: "Mi dispiace, il nostro team ha respinto la sua richiesta di {{ what }}{{ '\\n' if '\\n' in what else '. ' }}{% if note %}La risposta: {{ note }}{% endif %}"
action_lapsed: La sua richiesta è scaduta e non l'ho eseguita. Mi aveva chiesto di {{ what }}{{ '.' if '\n' not in what }}
action_withdrawn: Ho ritirato la sua richiesta, quindi non cambierà nulla. Mi aveva chiesto di {{ what }}{{ '.' if '\n' not in what }}
too_late_to_undo: Non posso tornare indietro da solo, perché aveva già confermato. Mi ha chiesto di {{ what }}{{ '.' if '\n' not in what }}
return_instructions_missing: Conservi gli articoli finché il nostro team non le dirà come rispedirli.
condition_in_doubt: "Per i resi è richiesto questo stato: {{ condition.rstrip('.') }}. Su {{ items }} deve quindi decidere un operatore."
may_be_an_exception: Le nostre condizioni potrebbero prevedere un'eccezione per l'ordine {{ order }}, quindi deve decidere un operatore.
no_order_of_their_own: Poiché l'ordine non è suo, non serve verificarlo. La aiuterà un operatore.
ask_discount_code: Quale codice voleva usare?
code_by_staff: Non posso aggiungere da solo un codice all'ordine {{ order }}, quindi deve occuparsene un operatore.
as_written: "{{ text }}"
ask_details: Qual è il motivo? Bastano una o due frasi.
ask_any_photo: Alleghi una foto, per favore.
answer_did_not_fit: Mi scusi, non è nel formato che mi aspettavo.
photos_attached: "{{ count }} {{ count | plural(one=\"allegata\", other=\"allegate\") }} alla conversazione"
denied_not_found: Non lo trovo nel suo account.
denied_changed: L'ordine è cambiato dopo la mia proposta.
denied_no_change: L'ordine {{ order }} è già così, quindi non c'è nulla da modificare.
denied_already_asked: Quella richiesta è già in corso, e l'esito comparirà qui.
denied_other_request_open: C'è un'altra richiesta in corso per l'ordine {{ order }}, che va conclusa prima.
denied_already_cancelled: L'ordine {{ order }} è già annullato.
denied_already_shipped: L'ordine {{ order }} è già stato spedito, quindi è tardi per annullarlo o modificarlo. Può restituirlo {% if return_window and not return_until %}entro {{ return_window }} dalla consegna{% else %}quando arriva{% endif %}.
denied_already_delivered: L'ordine {{ order }} è già stato consegnato, quindi è tardi per annullarlo o modificarlo. Può chiedere un reso{% if return_window and not return_until %} entro {{ return_window }} dalla consegna{% endif %}.
denied_cancel_window_passed: Mi dispiace, si può annullare o modificare {% if only_some %}{{ items }}{% else %}un ordine{% endif %} solo {% if cancel_window %}entro {{ cancel_window }}{% else %}per un tempo limitato{% endif %}, e l'ordine {{ order }} è del giorno {{ placed }}. Può restituirlo {% if return_window and not return_until %}entro {{ return_window }} dalla consegna{% else %}quando arriva{% endif %}.
denied_return_window_passed: Mi dispiace, l'ordine {{ order }}{% if delivered %} è stato consegnato il giorno {{ delivered }} e{% endif %} ha superato il nostro termine{% if return_window %} di {{ return_window }}{% endif %} per resi, cambi e reclami{% if only_some %} su {{ items }}{% endif %}.{% if return_until %} Anche la proroga fino al giorno {{ return_until }} è terminata.{% endif %}
denied_final_sale: Mi dispiace, gli articoli in vendita definitiva non si possono restituire né cambiare, e questo vale per {{ items }}.
denied_not_shipped: Quella parte dell'ordine {{ order }} non è ancora stata spedita, quindi non c'è nulla da restituire o reclamare. Può chiedere l'annullamento.
denied_on_its_way: Quell'articolo dell'ordine {{ order }} è in un pacco ancora in viaggio.
fewer_left: "{{ most | plural(one=\"Resta\", other=\"Restano\") }} solo {{ most }} {{ most | plural(one=\"pezzo\", other=\"pezzi\") }} di {{ item }} da reclamare o restituire."
denied_more_than_bought: È più di quanto contiene l'ordine {{ order }}.
denied_already_claimed: Per questo, nell'ordine {{ order }}, c'è già un rimborso, un reso, una sostituzione o una richiesta aperta, quindi non posso avviarne un'altra.
denied_nothing_left: Di quel pagamento non resta nulla da rimborsare.
refund_possible: In alternativa può chiedere un rimborso.
denied_out_of_stock: Mi dispiace, abbiamo esaurito {% if items %}{{ items }}{% else %}quell'articolo{% endif %}.
denied_empties_order: L'ordine {{ order }} resterebbe vuoto, il che equivale ad annullarlo.
denied_photo_needed: Per quel reclamo serve una foto.
denied_over_max_refund: L'importo supera quanto posso gestire qui, quindi deve occuparsene un operatore.
denied_paid_elsewhere: Quel pagamento non si può rimborsare da qui, quindi deve occuparsene un operatore.
denied_not_paid: Il pagamento dell'ordine {{ order }} non ci risulta completato, quindi deve occuparsene un operatore.
denied_not_a_parcel: Quella parte dell'ordine {{ order }} non prevede una spedizione, quindi deve occuparsene un operatore.
denied_subscription_locked: Non posso fare da solo questa modifica all'abbonamento, quindi deve farla un operatore.
denied_charges_unseen: Da qui non vedo tutti i suoi pagamenti, quindi un operatore deve verificare se c'è un doppio addebito.
denied_disputed: Quel pagamento è contestato presso la sua banca, quindi non posso rimborsarlo qui.
denied_no_duplicate: Ho controllato i suoi pagamenti e non vedo doppi addebiti. Se la sua banca ne mostra due, uno potrebbe essere una preautorizzazione temporanea.
denied_duplicate_refunded: Quel doppio addebito è già stato rimborsato, oppure il rimborso è in corso.
denied_subscription_unchanged: Il suo abbonamento {{ plan }} nel frattempo è cambiato, quindi non c'è nulla da fare.
track_unfulfilled: L'ordine {{ order }} è del giorno {{ day }} e non è ancora stato spedito.{% if accepted %} Il magazzino lo sta preparando.{% endif %} Il tracciamento sarà disponibile dopo la spedizione.
track_cancelled: L'ordine {{ order }} è stato annullato{% if refunded %}, e l'importo di {{ refunded }} è stato rimborsato sul suo metodo di pagamento{% endif %}.
track_shipped: L'ordine {{ order }} è stato spedito. Non ho dati di tracciamento.
track_no_number: Non ho un numero di tracciamento.
track_no_date: Non ho una data di arrivo prevista.
track_delivered: L'ordine {{ order }} è stato consegnato.
track_no_parcel: L'ordine {{ order }} non contiene nulla che arrivi in un pacco.
track_whole: L'ordine {{ order }} {{ parcel }}
track_split: L'ordine {{ order }} arriva in più pacchi.
track_part: "- Il pacco {{ place }}{% if items %} con {{ items }}{% endif %} {{ parcel }}"
track_rest: "- Non ancora spedito: {% if items %}{{ items }}{% else %}il resto dell'ordine{% endif %}."
parcel_travelling: "è stato spedito{% if carrier %} con {{ carrier }}{% endif %} {% if when %}e dovrebbe arrivare entro il giorno {{ when }}{% else %}ed è in viaggio{% endif %}.{% if number %} Numero di tracciamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_late: "è in ritardo, mi dispiace. Era atteso entro il giorno {{ when }} ed è ancora in viaggio{% if carrier %} con {{ carrier }}{% endif %}.{% if number %} Numero di tracciamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_stalled: "è stato spedito{% if when %} il giorno {{ when }}{% endif %}{% if carrier %} con {{ carrier }}{% endif %}, ma non mi risulta la consegna.{% if number %} Numero di tracciamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_attempted: "non è stato consegnato al passaggio {% if carrier %}di {{ carrier }}{% else %}del corriere{% endif %}. Lo contatti per un nuovo tentativo.{% if number %} Numero di tracciamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_ready_for_pickup: "è pronto per il ritiro.{% if number %} Numero di tracciamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_not_delivered: "non è stato consegnato, secondo {% if carrier %}{{ carrier }}{% else %}il corriere{% endif %}. Mi dispiace.{% if number %} Numero di tracciamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_failed: "ha avuto un problema con {% if carrier %}{{ carrier }}{% else %}il corriere{% endif %} e la consegna non è riuscita. Mi dispiace.{% if number %} Numero di tracciamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_delivered: "è stato consegnato{% if when %} il giorno {{ when }}{% endif %}{% if carrier %}, secondo {{ carrier }}{% endif %}.{% if number %} Numero di tracciamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
order_contents: Contiene {{ items }}.
order_total: Ha pagato {{ amount }}.
order_total_authorised: Il totale è {{ amount }}; è autorizzato, ma non è stato addebitato per intero.
order_total_pending: Il totale è {{ amount }}, e il pagamento non è completato.
order_total_dropped: Non è stato addebitato nulla.
order_address: |-
  L'indirizzo di consegna è:
  {{ address }}
missing_delivery: Mi dispiace che non le sia arrivato. Deve verificarlo un operatore.
refund_done: L'importo di {{ amount }}{% if order %} per l'ordine {{ order }}{% endif %}{% if subject %} per {{ subject }}{% endif %} è stato rimborsato il giorno {{ day }}, sul suo metodo di pagamento.
refund_credited: Un credito di {{ amount }} è stato aggiunto al suo account il giorno {{ day }}{% if order %} per l'ordine {{ order }}{% endif %}.
replacement_sent: La sostituzione di {{ items }} dell'ordine {{ order }} è stata disposta il giorno {{ day }}{% if number %}, con l'ordine {{ number }}{% endif %}.
refund_pending: Un rimborso di {{ amount }}{% if order %} per l'ordine {{ order }}{% endif %}{% if subject %} per {{ subject }}{% endif %} è stato avviato il giorno {{ day }} ed è ancora in corso.
refund_failed: Un rimborso di {{ amount }}{% if order %} per l'ordine {{ order }}{% endif %}{% if subject %} per {{ subject }}{% endif %}, del giorno {{ day }}, non è andato a buon fine.
refund_none: Non vedo rimborsi né resi {% if order %}per l'ordine {{ order }} ({{ status }}).{% else %}nei suoi ordini e pagamenti recenti. Per un ordine più vecchio, mi dica il numero.{% endif %}
return_open: Il suo reso di {{ items }} dell'ordine {{ order }} è aperto. Il nostro team le riconoscerà quanto dovuto al suo arrivo.
exchange_open: Il suo cambio di {{ items }} dell'ordine {{ order }} è aperto.
charge: "{{ amount }}{% if subject %} per {{ subject }}{% endif %} il giorno {{ day }}"
ask_charge: "Qual è l'addebito doppio: {{ options }}?"
payment_failed: Il suo pagamento di {{ charge }} non è riuscito perché {{ cause }}. Non è stato prelevato nulla. {% if paid_since %}Un pagamento successivo della stessa fattura è andato a buon fine.{% else %}Aggiorni la carta o paghi in un altro modo.{% endif %}
payment_none_failed: Non vedo pagamenti non riusciti tra quelli recenti. Se uno è stato rifiutato durante l'acquisto, controlli i dati della carta o provi un altro metodo.
payment_disputed: L'addebito di {{ charge }} è contestato presso la sua banca, quindi deve occuparsene un operatore.
payments_recent: "{% if charges %}I suoi ultimi addebiti: {{ charges }}.{% else %}Non vedo addebiti sul suo account.{% endif %} Deve verificarlo un operatore."
failure_expired_card: la carta è scaduta
failure_insufficient_funds: la carta non aveva fondi sufficienti
failure_incorrect_cvc: il codice di sicurezza era errato
failure_incorrect_number: il numero della carta era errato
failure_authentication_required: la sua banca richiedeva la sua autorizzazione
failure_processing_error: si è verificato un errore nell'elaborazione della carta
failure_other: la carta è stata rifiutata
no_subscription: Non trovo abbonamenti associati alla sua e-mail.
ask_subscription: "Quale abbonamento: {{ options }}?"
ask_subscription_change: Cosa desidera fare?
subscription_option: "{{ plan }} ({% if amount %}{{ amount }}{% else %}prezzo sconosciuto{% endif %}{% if day %}, si rinnova il giorno {{ day }}{% endif %})"
subscription_active: Il suo abbonamento {{ plan }} è attivo.{% if skipped %} Il rinnovo del giorno {{ skipped }} viene saltato.{% endif %}{% if day %} Il prossimo addebito{% if amount %}, di {{ amount }},{% endif %} sarà il giorno {{ day }}.{% endif %}
subscription_paused: Il suo abbonamento {{ plan }} è sospeso{% if until %} fino al giorno {{ until }}{% endif %}, quindi non viene addebitato.
ask_until: Fino a quale data desidera sospenderlo?
button_no_end: Fino a nuovo avviso
offer_pause: Preferisce sospendere il suo abbonamento {{ plan }}? Altrimenti risponda no e procederò con la disdetta.
offer_skip: Preferisce saltare il prossimo rinnovo di {{ plan }}? Altrimenti risponda no e procederò con la disdetta.
subscription_ending: Il suo abbonamento {{ plan }} terminerà{% if day %} il giorno {{ day }}{% endif %} e non si rinnoverà.
subscription_cancelled: Il suo abbonamento {{ plan }} è terminato.
subscription_nothing_to_do: Non c'è nulla da modificare.
subscription_by_staff: Posso disdire, sospendere o riattivare un abbonamento o saltare un rinnovo; per altre modifiche serve un operatore.
subscription_portal: "Qui può disdire, sospendere o modificare il suo abbonamento e vedere il prossimo addebito: {{ link }}"
recall_intro: Ecco cosa mi risulta dalle volte precedenti.
recall_action: "- {{ outcome }}"
recall_none: Non vedo conversazioni precedenti con lei.
recall_asked: "- Il giorno {{ day }} ha scritto: “{{ asked }}”{% if answer %} La risposta è stata: “{{ answer }}”{% endif %}"
