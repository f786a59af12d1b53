# Model-written. The reader is addressed as Sie.
status_unfulfilled: noch nicht versandt
status_shipped: unterwegs
status_sent: versandt
status_delivered: zugestellt
status_cancelled: storniert
order_option: "- {{ order }}: {{ items }}, bestellt am {{ day }} ({{ status }})"
ask_order: Um welche Bestellung geht es?
more_orders: Wenn es keine davon ist, nennen Sie mir bitte die Nummer, einen Artikel daraus oder das Bestelldatum.
ask_order_holding: Das sehe ich in Ihren letzten Bestellungen nicht. Ist es diese? Wenn es eine ältere ist, nennen Sie mir bitte die Nummer.
order_not_found: Ich finde in Ihrem Konto keine Bestellung mit dieser Nummer. Können Sie die Nummer prüfen?
no_orders: Ich finde keine Bestellungen zu Ihrer E-Mail-Adresse.
ask_items: Welche Artikel aus Bestellung {{ order }} meinen Sie? Sie enthält {{ items }}.
more_items: Wenn der Artikel nicht dabei ist, nennen Sie mir bitte seinen Namen.
ask_these_items: "Nur zur Sicherheit: Meinen Sie {{ items }}?"
ask_product: "Was möchten Sie: {{ options }}?"
ask_request: Ich bin nicht sicher, was ich für Sie tun soll. Ist es eines davon?
ask_count: Wie viel Stück von {{ item }}? Sie haben {{ most }}.
ask_total: Wie viel Stück von {{ item }} möchten Sie insgesamt? Die Bestellung enthält {{ most }}.
ask_edit: Was möchten Sie an Bestellung {{ order }} ändern? Sie enthält {{ items }}.
ask_variant: Welche Ausführung von {{ item }} möchten Sie? Ich kann {{ options }} anbieten.
variant_out_of_stock: "{{ item }}{% if variant %} in {{ variant }}{% endif %} ist leider nicht vorrätig."
variant_unknown: "{{ item }} gibt es in dieser Ausführung leider nicht."
no_other_variant: Für einen Tausch ist keine andere Ausführung von {{ item }} vorrätig.
cannot_add: Das finde ich unter unseren Produkten leider nicht.
ask_reason: Das tut mir leid. Was stimmt mit Bestellung {{ order }} nicht?
reason_damaged: Der Artikel ist beschädigt
reason_wrong_item: Es ist der falsche Artikel
reason_missing: Ein Artikel fehlt
reason_spoiled: Er ist verdorben oder abgelaufen
reason_unwanted: Ich habe es mir anders überlegt
ask_photo: Das tut mir leid. Bitte hängen Sie ein Foto an, das das Problem mit {{ items }} zeigt.
pdf_is_no_photo: Diese Datei ist ein PDF und ersetzt kein Foto. Bitte hängen Sie ein Bild des Problems an, etwa als JPEG, PNG oder HEIC.
no_photo: Ohne Foto muss ein Mitarbeiter die Reklamation zu {{ items }} aus Bestellung {{ order }} prüfen.
ask_address: "{% if parts %}Für die neue Adresse brauche ich noch {{ parts }}.{% else %}Wie lautet die vollständige neue Adresse für Bestellung {{ order }}?{% endif %}"
address_street: Straße und Hausnummer
address_city: den Ort
address_region: das Land (und gegebenenfalls den Bundesstaat)
address_postal_code: die Postleitzahl
address_parts: |-
  {% if name %}- Name: {{ name }}
  {% endif %}- Straße: {{ line1 }}{% if line2 %}, {{ line2 }}{% endif %}
  - Ort: {{ city }}{% if region %}
  - Region: {{ region }}{% endif %}{% if postal_code %}
  - Postleitzahl: {{ postal_code }}{% endif %}
  - Land: {{ country }}
propose: |-
  Ich kann {{ what }}{% if multiline %}
  {% else %}. {% endif %}{% if terms %}{{ terms }} {% endif %}{% if dearer %}Das kostet mehr, als Sie bezahlt haben, und unser Team würde die Differenz mit Ihnen klären. {% endif %}{% if review %}Unser Team muss es zuerst genehmigen. {% endif %}Soll ich das tun?
return_condition: "Erforderlicher Zustand der Artikel: {{ condition.rstrip('.') }}."
under_exception: "Dafür gilt diese Regelung: {{ names }}."
declined: In Ordnung, ich habe alles so gelassen.
set_aside: Ich habe das vorige Anliegen zurückgestellt und nichts geändert.
nothing_to_confirm: Es gibt nichts zu bestätigen. Kann ich sonst noch etwas für Sie tun?
proposal_stale: Diese Anfrage ist nicht mehr offen, daher habe ich nichts unternommen.
action_approved: Unser Team hat Ihre Anfrage genehmigt.
action_note: "Unser Team ergänzt: {{ note }}"
unasked_done: Unser Team hat sich das angesehen.
unasked_pending: "Unser Team hat Folgendes veranlasst: {{ what }}. Es wird noch bearbeitet, und ich bestätige es hier, sobald es erledigt ist."
unasked_checking: "Unser Team veranlasst gerade Folgendes: {{ what }}. Ich kann es noch nicht bestätigen und melde mich hier."
unasked_failed: Unser Team wollte {{ what }}, das hat aber leider nicht geklappt.
unasked_under_way: Unser Team bearbeitet Bestellung {{ order }}.
unasked_in_brief: "Unser Team hat für Bestellung {{ order }} {{ {\"refunded\": \"eine Erstattung\", \"credited\": \"ein Guthaben\", \"replaced\": \"eine Ersatzlieferung\", \"cancelled\": \"die Stornierung\"}[result] }} veranlasst."
action_waiting: Ihre Anfrage liegt unserem Team zur Genehmigung vor, bis zur Entscheidung ändert sich nichts. Ich sollte {{ what }}{{ '.' if '\n' not in what }}
action_pending: Das wurde angenommen und wird noch bearbeitet. Ich bestätige es hier, sobald es erledigt ist. Ich sollte {{ what }}{{ '.' if '\n' not in what }}
action_checking: Ich kann noch nicht bestätigen, dass das geklappt hat. Ich prüfe es und melde mich hier, Sie müssen also nicht erneut fragen. Ich sollte {{ what }}{{ '.' if '\n' not in what }}
action_failed: Das hat leider nicht geklappt. Ich sollte {{ what }}{{ '.' if '\n' not in what }}
action_refund_failed: Die Erstattung von {{ amount }} hat aber leider nicht geklappt.
bonus_unpaid: Der Bonus von {{ bonus }} ließ sich aber nicht buchen, daher muss ihn ein Mitarbeiter hinzufügen.
balance_moved: Dadurch hat sich die Bestellsumme geändert, daher muss ein Mitarbeiter die Differenz mit Ihnen klären.
action_rejected: "Unser Team hat Ihre Anfrage leider abgelehnt. Ich sollte {{ what }}{{ '\\n' if '\\n' in what else '. ' }}{% if note %}Die Begründung: {{ note }}{% endif %}"
action_lapsed: Ihre Anfrage ist verfallen, und ich habe sie nicht ausgeführt. Ich sollte {{ what }}{{ '.' if '\n' not in what }}
action_withdrawn: Ich habe Ihre Anfrage zurückgezogen, es ändert sich also nichts. Ich sollte {{ what }}{{ '.' if '\n' not in what }}
too_late_to_undo: Das kann ich selbst nicht rückgängig machen, da Sie es schon bestätigt hatten. Ich sollte {{ what }}{{ '.' if '\n' not in what }}
return_instructions_missing: Bitte behalten Sie die Artikel, bis unser Team Ihnen sagt, wie Sie sie zurückschicken.
condition_in_doubt: "Für Rückgaben gilt dieser Zustand: {{ condition.rstrip('.') }}. Über {{ items }} muss daher ein Mitarbeiter entscheiden."
may_be_an_exception: Für Bestellung {{ order }} gilt vielleicht eine Ausnahme, daher muss ein Mitarbeiter entscheiden.
no_order_of_their_own: Da es nicht Ihre Bestellung ist, ist keine Bestätigung nötig. Ein Mitarbeiter hilft Ihnen weiter.
ask_discount_code: Welchen Code wollten Sie verwenden?
code_by_staff: Ich kann Bestellung {{ order }} selbst keinen Code hinzufügen, das muss sich ein Mitarbeiter ansehen.
as_written: "{{ text }}"
ask_details: Was ist der Grund? Ein oder zwei Sätze genügen.
ask_any_photo: Bitte hängen Sie ein Foto an.
answer_did_not_fit: Das hat leider nicht die erwartete Form.
photos_attached: "{{ count }} im Gespräch angehängt"
denied_not_found: Das finde ich in Ihrem Konto nicht.
denied_changed: Die Bestellung hat sich geändert, seit ich Ihnen das beschrieben habe.
denied_no_change: Bestellung {{ order }} ist bereits so, es gibt also nichts zu ändern.
denied_already_asked: Diese Anfrage läuft bereits, das Ergebnis erscheint hier.
denied_other_request_open: Zu Bestellung {{ order }} läuft noch eine andere Anfrage, die zuerst erledigt werden muss.
denied_already_cancelled: Bestellung {{ order }} ist bereits storniert.
denied_already_shipped: Bestellung {{ order }} wurde bereits versandt, zum Stornieren oder Ändern ist es daher zu spät. Sie können sie {% if return_window and not return_until %}bis {{ return_window }} nach der Zustellung{% else %}nach Erhalt{% endif %} zurückgeben.
denied_already_delivered: Bestellung {{ order }} wurde bereits zugestellt, zum Stornieren oder Ändern ist es daher zu spät. Sie können stattdessen{% if return_window and not return_until %} bis {{ return_window }} nach der Zustellung{% endif %} eine Rückgabe anmelden.
denied_cancel_window_passed: Leider kann ich {% if only_some %}{{ items }}{% else %}Bestellungen{% endif %} nur {% if cancel_window %}{{ cancel_window }} lang{% else %}für begrenzte Zeit{% endif %} stornieren oder ändern, und Bestellung {{ order }} wurde am {{ placed }} aufgegeben. Sie können sie {% if return_window and not return_until %}bis {{ return_window }} nach der Zustellung{% else %}nach Erhalt{% endif %} zurückgeben.
denied_return_window_passed: Bestellung {{ order }}{% if delivered %} wurde am {{ delivered }} zugestellt und{% endif %} liegt leider außerhalb unserer Frist{% if return_window %} ({{ return_window }}){% endif %} für Rückgaben, Umtausch und Reklamationen{% if only_some %} bei {{ items }}{% endif %}.{% if return_until %} Auch die Verlängerung bis zum {{ return_until }} ist abgelaufen.{% endif %}
denied_final_sale: Manche Artikel sind leider von Rückgabe und Umtausch ausgeschlossen, und das gilt für {{ items }}.
denied_not_shipped: Dieser Teil von Bestellung {{ order }} wurde noch nicht versandt, es gibt also nichts zurückzugeben oder zu reklamieren. Sie können stattdessen stornieren.
denied_on_its_way: Dieser Artikel aus Bestellung {{ order }} ist in einem Paket, das noch unterwegs ist.
fewer_left: Von {{ item }} {{ most | plural(one="lässt", other="lassen") }} sich nur noch {{ most }} Stück reklamieren oder zurückgeben.
denied_more_than_bought: Das ist mehr, als Bestellung {{ order }} enthält.
denied_already_claimed: Dafür gibt es zu Bestellung {{ order }} schon eine Erstattung, Rückgabe, Ersatzlieferung oder offene Anfrage, daher kann ich keine weitere starten.
denied_nothing_left: Von dieser Zahlung ist nichts mehr zu erstatten.
refund_possible: Sie können stattdessen eine Erstattung verlangen.
denied_out_of_stock: Leider haben wir {% if items %}{{ items }}{% else %}diesen Artikel{% endif %} nicht vorrätig.
denied_empties_order: Dann wäre Bestellung {{ order }} leer, was einer Stornierung gleichkommt.
denied_photo_needed: Für diese Reklamation ist ein Foto nötig.
denied_over_max_refund: Dieser Betrag ist höher, als ich hier bearbeiten kann, daher muss ein Mitarbeiter übernehmen.
denied_paid_elsewhere: Diese Zahlung lässt sich von hier nicht erstatten, das muss ein Mitarbeiter veranlassen.
denied_not_paid: Die Zahlung für Bestellung {{ order }} ist bei uns nicht abgeschlossen, daher muss sich ein Mitarbeiter darum kümmern.
denied_not_a_parcel: Dieser Teil von Bestellung {{ order }} wird nicht verschickt, daher muss sich ein Mitarbeiter darum kümmern.
denied_subscription_locked: Diese Änderung am Abo kann ich selbst nicht vornehmen, das muss ein Mitarbeiter tun.
denied_charges_unseen: Ich sehe von hier nicht alle Ihre Zahlungen, daher muss ein Mitarbeiter auf eine doppelte Abbuchung prüfen.
denied_disputed: Diese Zahlung wird bei Ihrer Bank angefochten, daher kann ich sie hier nicht erstatten.
denied_no_duplicate: Ich habe Ihre Zahlungen geprüft und sehe keine doppelte Abbuchung. Wenn Ihre Bank zwei anzeigt, ist eine vielleicht nur vorgemerkt.
denied_duplicate_refunded: Diese doppelte Abbuchung wurde bereits erstattet, oder die Erstattung läuft.
denied_subscription_unchanged: Ihr Abo {{ plan }} hat sich inzwischen geändert, es ist also nichts zu tun.
track_unfulfilled: Bestellung {{ order }} wurde am {{ day }} aufgegeben und noch nicht versandt.{% if accepted %} Das Lager bereitet sie vor.{% endif %} Nach dem Versand gibt es eine Sendungsverfolgung.
track_cancelled: Bestellung {{ order }} wurde storniert{% if refunded %}, und {{ refunded }} wurden auf Ihr Zahlungsmittel erstattet{% endif %}.
track_shipped: Bestellung {{ order }} wurde versandt. Angaben zur Sendungsverfolgung habe ich nicht.
track_no_number: Eine Sendungsnummer habe ich dazu nicht.
track_no_date: Ein voraussichtlicher Liefertermin liegt mir nicht vor.
track_delivered: Bestellung {{ order }} wurde zugestellt.
track_no_parcel: Bestellung {{ order }} enthält nichts, was per Paket kommt.
track_whole: Bestellung {{ order }} {{ parcel }}
track_split: Bestellung {{ order }} kommt in mehreren Paketen.
track_part: "- Paket {{ place }}{% if items %} mit {{ items }}{% endif %} {{ parcel }}"
track_rest: "- Noch nicht versandt: {% if items %}{{ items }}{% else %}der Rest der Bestellung{% endif %}."
parcel_travelling: "wurde{% if carrier %} mit {{ carrier }}{% endif %} versandt und {% if when %}sollte bis zum {{ when }} ankommen{% else %}ist unterwegs{% endif %}.{% if number %} Sendungsnummer: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_late: "ist leider verspätet. Die Sendung sollte bis zum {{ when }} ankommen und ist noch{% if carrier %} mit {{ carrier }}{% endif %} unterwegs.{% if number %} Sendungsnummer: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_stalled: "wurde{% if when %} am {{ when }}{% endif %}{% if carrier %} mit {{ carrier }}{% endif %} versandt, eine Zustellung ist bei mir aber nicht vermerkt.{% if number %} Sendungsnummer: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_attempted: "konnte beim Zustellversuch {% if carrier %}von {{ carrier }}{% else %}des Paketdienstes{% endif %} nicht übergeben werden. Bitte fragen Sie dort nach einem neuen Versuch.{% if number %} Sendungsnummer: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_ready_for_pickup: "liegt zur Abholung bereit.{% if number %} Sendungsnummer: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_not_delivered: "konnte laut {% if carrier %}{{ carrier }}{% else %}Paketdienst{% endif %} leider nicht zugestellt werden.{% if number %} Sendungsnummer: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_failed: "hatte ein Problem {% if carrier %}bei {{ carrier }}{% else %}beim Paketdienst{% endif %}, und die Zustellung ist leider fehlgeschlagen.{% if number %} Sendungsnummer: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_delivered: "wurde{% if carrier %} laut {{ carrier }}{% endif %}{% if when %} am {{ when }}{% endif %} zugestellt.{% if number %} Sendungsnummer: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
order_contents: Sie enthält {{ items }}.
order_total: Sie haben dafür {{ amount }} bezahlt.
order_total_authorised: Die Summe beträgt {{ amount }}; sie ist autorisiert, aber nicht vollständig abgebucht.
order_total_pending: Die Summe beträgt {{ amount }}, und die Zahlung ist nicht abgeschlossen.
order_total_dropped: Dafür wurde nichts abgebucht.
order_address: |-
  Die Lieferadresse lautet:
  {{ address }}
missing_delivery: Es tut mir leid, dass die Sendung nicht bei Ihnen angekommen ist. Dem muss ein Mitarbeiter nachgehen.
refund_done: Am {{ day }} wurden {{ amount }}{% if order %} für Bestellung {{ order }}{% endif %}{% if subject %} für {{ subject }}{% endif %} auf Ihr Zahlungsmittel erstattet.
refund_credited: Am {{ day }} wurde Ihrem Konto ein Guthaben von {{ amount }}{% if order %} für Bestellung {{ order }}{% endif %} gutgeschrieben.
replacement_sent: Ersatz für {{ items }} aus Bestellung {{ order }} wurde am {{ day }}{% if number %} als Bestellung {{ number }}{% endif %} veranlasst.
refund_pending: Eine Erstattung von {{ amount }}{% if order %} für Bestellung {{ order }}{% endif %}{% if subject %} für {{ subject }}{% endif %} wurde am {{ day }} angestoßen und wird noch bearbeitet.
refund_failed: Eine Erstattung von {{ amount }}{% if order %} für Bestellung {{ order }}{% endif %}{% if subject %} für {{ subject }}{% endif %} vom {{ day }} ist fehlgeschlagen.
refund_none: Ich sehe keine Erstattung oder Rückgabe {% if order %}zu Bestellung {{ order }} ({{ status }}).{% else %}zu Ihren letzten Bestellungen und Zahlungen. Für eine ältere Bestellung nennen Sie mir bitte die Nummer.{% endif %}
return_open: Ihre Rückgabe von {{ items }} aus Bestellung {{ order }} ist angemeldet. Sobald sie eintrifft, gibt unser Team frei, was Ihnen zusteht.
exchange_open: Ihr Umtausch von {{ items }} aus Bestellung {{ order }} ist angemeldet.
charge: "{{ amount }}{% if subject %} für {{ subject }}{% endif %} am {{ day }}"
ask_charge: "Welche Abbuchung ist die doppelte: {{ options }}?"
payment_failed: Ihre Zahlung von {{ charge }} ist fehlgeschlagen, weil {{ cause }}. Dafür wurde nichts abgebucht. {% if paid_since %}Eine spätere Zahlung für dieselbe Rechnung war erfolgreich.{% else %}Bitte aktualisieren Sie Ihre Karte oder zahlen Sie auf anderem Weg.{% endif %}
payment_none_failed: Unter Ihren letzten Zahlungen sehe ich keine fehlgeschlagene. Wenn an der Kasse eine abgelehnt wurde, prüfen Sie die Kartendaten oder versuchen Sie eine andere Zahlungsart.
payment_disputed: Die Abbuchung von {{ charge }} wird bei Ihrer Bank angefochten, daher muss sich ein Mitarbeiter darum kümmern.
payments_recent: "{% if charges %}Ihre letzten Abbuchungen: {{ charges }}.{% else %}Ich sehe in Ihrem Konto keine Abbuchungen.{% endif %} Das muss sich ein Mitarbeiter ansehen."
failure_expired_card: die Karte abgelaufen ist
failure_insufficient_funds: die Karte nicht ausreichend gedeckt war
failure_incorrect_cvc: die Prüfnummer falsch war
failure_incorrect_number: die Kartennummer falsch war
failure_authentication_required: Ihre Bank Ihre Freigabe brauchte
failure_processing_error: bei der Verarbeitung der Karte ein Fehler auftrat
failure_other: die Karte abgelehnt wurde
no_subscription: Ich finde kein Abo zu Ihrer E-Mail-Adresse.
ask_subscription: "Welches Abo: {{ options }}?"
ask_subscription_change: Was möchten Sie tun?
subscription_option: "{{ plan }} ({% if amount %}{{ amount }}{% else %}Preis unbekannt{% endif %}{% if day %}, Verlängerung am {{ day }}{% endif %})"
subscription_active: Ihr Abo {{ plan }} ist aktiv.{% if skipped %} Die Verlängerung am {{ skipped }} wird ausgesetzt.{% endif %}{% if day %} Die nächste Abbuchung{% if amount %} über {{ amount }}{% endif %} erfolgt am {{ day }}.{% endif %}
subscription_paused: Ihr Abo {{ plan }} ist{% if until %} bis zum {{ until }}{% endif %} pausiert und wird daher nicht berechnet.
ask_until: Bis zu welchem Datum möchten Sie pausieren?
button_no_end: Bis auf Weiteres
offer_pause: Möchten Sie Ihr Abo {{ plan }} stattdessen pausieren? Falls nicht, sagen Sie Nein, dann mache ich mit der Kündigung weiter.
offer_skip: Möchten Sie stattdessen die nächste Verlängerung von {{ plan }} aussetzen? Falls nicht, sagen Sie Nein, dann mache ich mit der Kündigung weiter.
subscription_ending: Ihr Abo {{ plan }} läuft{% if day %} am {{ day }}{% endif %} aus und wird nicht verlängert.
subscription_cancelled: Ihr Abo {{ plan }} ist beendet.
subscription_nothing_to_do: Es gibt nichts zu ändern.
subscription_by_staff: Ich kann ein Abo kündigen, pausieren, fortsetzen oder eine Verlängerung aussetzen; andere Änderungen macht ein Mitarbeiter.
subscription_portal: "Hier können Sie Ihr Abo kündigen, pausieren oder ändern und die nächste Abbuchung sehen: {{ link }}"
recall_intro: Das habe ich von früher.
recall_action: "- {{ outcome }}"
recall_none: Ich sehe kein früheres Gespräch mit Ihnen.
recall_asked: "- Am {{ day }} schrieben Sie: „{{ asked }}“{% if answer %} Die Antwort war: „{{ answer }}“{% endif %}"
