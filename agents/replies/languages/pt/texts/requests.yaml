# Model-written. The reader is addressed as você, as in Brazil.
status_unfulfilled: ainda não enviado
status_shipped: a caminho
status_sent: enviado
status_delivered: entregue
status_cancelled: cancelado
order_option: "- {{ order }}: {{ items }}, feito em {{ day }} ({{ status }})"
ask_order: De qual pedido se trata?
more_orders: Se não for nenhum destes, informe o número, um item dele ou quando foi feito.
ask_order_holding: Não vejo isso nos seus pedidos recentes. É este? Se for um pedido mais antigo, informe o número.
order_not_found: Não encontro nenhum pedido com esse número na sua conta. Pode conferir o número?
no_orders: Não encontro nenhum pedido com o seu e-mail.
ask_items: A quais itens do pedido {{ order }} você se refere? Ele contém {{ items }}.
more_items: Se não estiver na lista, informe o nome.
ask_these_items: "Só para confirmar: você se refere a {{ items }}?"
ask_product: "Qual você prefere: {{ options }}?"
ask_request: Não sei bem o que você quer que eu faça. É uma destas opções?
ask_count: Quantas unidades de {{ item }}? Você tem {{ most }}.
ask_total: Quantas unidades de {{ item }} você quer no total? O pedido tem {{ most }}.
ask_edit: O que você quer alterar no pedido {{ order }}? Ele contém {{ items }}.
ask_variant: Qual opção de {{ item }} você prefere? Posso oferecer {{ options }}.
variant_out_of_stock: Desculpe, estamos sem estoque de {{ item }}{% if variant %} em {{ variant }}{% endif %}.
variant_unknown: Desculpe, {{ item }} não existe nessa opção.
no_other_variant: Não há outra opção de {{ item }} em estoque para a troca.
cannot_add: Desculpe, não encontro isso entre os nossos produtos.
ask_reason: Sinto muito. Qual é o problema com o pedido {{ order }}?
reason_damaged: Está danificado
reason_wrong_item: Veio o item errado
reason_missing: Falta um item
reason_spoiled: Está estragado ou vencido
reason_unwanted: Mudei de ideia
ask_photo: Sinto muito. Anexe uma foto que mostre o problema com {{ items }}.
pdf_is_no_photo: Esse arquivo é um PDF e não substitui uma foto. Anexe uma imagem do problema, por exemplo em JPEG, PNG ou HEIC.
no_photo: Sem foto, um atendente precisa analisar a reclamação de {{ items }} do pedido {{ order }}.
ask_address: "{% if parts %}Para o novo endereço, informe também {{ parts }}.{% else %}Qual é o novo endereço completo para o pedido {{ order }}?{% endif %}"
address_street: a rua e o número
address_city: a cidade
address_region: o país (e o estado, se houver)
address_postal_code: o código postal
address_parts: |-
  {% if name %}- Nome: {{ name }}
  {% endif %}- Rua: {{ line1 }}{% if line2 %}, {{ line2 }}{% endif %}
  - Cidade: {{ city }}{% if region %}
  - Estado ou região: {{ region }}{% endif %}{% if postal_code %}
  - Código postal: {{ postal_code }}{% endif %}
  - País: {{ country }}
propose: |-
  Posso {{ what }}{% if multiline %}
  {% else %}. {% endif %}{% if terms %}{{ terms }} {% endif %}{% if dearer %}Isso custa mais do que você pagou, e a nossa equipe combinaria a diferença com você. {% endif %}{% if review %}A nossa equipe precisará aprovar antes. {% endif %}Você confirma?
return_condition: "Estado exigido dos itens: {{ condition.rstrip('.') }}."
under_exception: "Aplica-se a nossa política sobre: {{ names }}."
declined: Tudo bem, deixei tudo como estava.
set_aside: Deixei de lado a solicitação anterior, sem alterar nada.
nothing_to_confirm: Não há nada aguardando a sua confirmação. Posso ajudar com mais alguma coisa?
proposal_stale: Essa solicitação não está mais aberta, então não fiz nada.
action_approved: A nossa equipe aprovou a sua solicitação.
action_note: "A nossa equipe acrescentou: {{ note }}"
unasked_done: A nossa equipe analisou o caso.
unasked_pending: A nossa equipe decidiu {{ what }}. Isso ainda está em processamento, e confirmarei aqui quando terminar.
unasked_checking: A nossa equipe está cuidando de {{ what }}. Ainda não posso confirmar, e avisarei aqui.
unasked_failed: Desculpe, a nossa equipe tentou {{ what }}, mas não deu certo.
unasked_under_way: A nossa equipe está cuidando do pedido {{ order }}.
unasked_in_brief: "A nossa equipe {{ {\"refunded\": \"emitiu um reembolso para\", \"credited\": \"emitiu crédito na loja para\", \"replaced\": \"solicitou uma reposição para\", \"cancelled\": \"cancelou\"}[result] }} o pedido {{ order }}."
action_waiting: A sua solicitação aguarda a aprovação da nossa equipe, e nada muda até a decisão. Você pediu para {{ what }}{{ '.' if '\n' not in what }}
action_pending: A solicitação foi aceita e ainda está em processamento; confirmarei aqui quando terminar. Você pediu para {{ what }}{{ '.' if '\n' not in what }}
action_checking: Ainda não posso confirmar que deu certo. Estou verificando e avisarei aqui, então não precisa pedir de novo. Você pediu para {{ what }}{{ '.' if '\n' not in what }}
action_failed: Desculpe, não deu certo. Você pediu para {{ what }}{{ '.' if '\n' not in what }}
action_refund_failed: Mas o reembolso de {{ amount }} não foi concluído, desculpe.
bonus_unpaid: Mas o bônus de {{ bonus }} não foi concluído, então um atendente precisa adicioná-lo.
balance_moved: Isso mudou o total do pedido, então um atendente precisa acertar a diferença com você.
action_rejected: "Desculpe, a nossa equipe recusou a sua solicitação de {{ what }}{{ '\\n' if '\\n' in what else '. ' }}{% if note %}A resposta foi: {{ note }}{% endif %}"
action_lapsed: A sua solicitação expirou e não a executei. Você tinha pedido para {{ what }}{{ '.' if '\n' not in what }}
action_withdrawn: Retirei a sua solicitação, então nada vai mudar. Você tinha pedido para {{ what }}{{ '.' if '\n' not in what }}
too_late_to_undo: Eu não posso desfazer isso, pois você já tinha confirmado. Você pediu para {{ what }}{{ '.' if '\n' not in what }}
return_instructions_missing: Guarde os itens até a nossa equipe informar como devolvê-los.
condition_in_doubt: "As devoluções exigem este estado: {{ condition.rstrip('.') }}. Por isso, um atendente precisa decidir sobre {{ items }}."
may_be_an_exception: A nossa política pode prever uma exceção para o pedido {{ order }}, então um atendente precisa decidir.
no_order_of_their_own: Como o pedido não é seu, não é preciso verificá-lo. Um atendente vai ajudar com isso.
ask_discount_code: Qual cupom você queria usar?
code_by_staff: Eu não posso aplicar um cupom ao pedido {{ order }}, então um atendente precisa analisar.
as_written: "{{ text }}"
ask_details: Qual é o motivo? Uma ou duas frases bastam.
ask_any_photo: Anexe uma foto, por favor.
answer_did_not_fit: Desculpe, não está no formato que eu esperava.
photos_attached: "{{ count }} {{ count | plural(one=\"anexada\", other=\"anexadas\") }} à conversa"
denied_not_found: Não encontro isso na sua conta.
denied_changed: O pedido mudou depois da minha proposta.
denied_no_change: O pedido {{ order }} já está assim, então não há nada a alterar.
denied_already_asked: Essa solicitação já está em andamento, e o resultado aparecerá aqui.
denied_other_request_open: Há outra solicitação em andamento para o pedido {{ order }}, e ela precisa ser resolvida primeiro.
denied_already_cancelled: O pedido {{ order }} já está cancelado.
denied_already_shipped: O pedido {{ order }} já foi enviado, então é tarde para cancelar ou alterar. Você pode devolvê-lo {% if return_window and not return_until %}em até {{ return_window }} após a entrega{% else %}quando chegar{% endif %}.
denied_already_delivered: O pedido {{ order }} já foi entregue, então é tarde para cancelar ou alterar. Você pode pedir uma devolução{% if return_window and not return_until %} em até {{ return_window }} após a entrega{% endif %}.
denied_cancel_window_passed: Desculpe, só é possível cancelar ou alterar {% if only_some %}{{ items }}{% else %}um pedido{% endif %} {% if cancel_window %}em até {{ cancel_window }}{% else %}por tempo limitado{% endif %}, e o pedido {{ order }} foi feito em {{ placed }}. Você pode devolvê-lo {% if return_window and not return_until %}em até {{ return_window }} após a entrega{% else %}quando chegar{% endif %}.
denied_return_window_passed: Desculpe, o pedido {{ order }}{% if delivered %} foi entregue em {{ delivered }} e{% endif %} está fora do nosso prazo{% if return_window %} de {{ return_window }}{% endif %} para devoluções, trocas e reclamações{% if only_some %} de {{ items }}{% endif %}.{% if return_until %} A prorrogação até {{ return_until }} também terminou.{% endif %}
denied_final_sale: Desculpe, itens de venda final não podem ser devolvidos nem trocados, e isso inclui {{ items }}.
denied_not_shipped: Essa parte do pedido {{ order }} ainda não foi enviada, então não há o que devolver ou reclamar. Você pode pedir o cancelamento.
denied_on_its_way: Esse item do pedido {{ order }} está em um pacote que ainda está a caminho.
fewer_left: Só {{ most | plural(one="resta", other="restam") }} {{ most }} {{ most | plural(one="unidade", other="unidades") }} de {{ item }} para reclamar ou devolver.
denied_more_than_bought: Isso é mais do que o pedido {{ order }} contém.
denied_already_claimed: Já existe um reembolso, uma devolução, uma reposição ou uma solicitação aberta para isso no pedido {{ order }}, então não posso iniciar outra.
denied_nothing_left: Não resta nada a reembolsar desse pagamento.
refund_possible: Você pode pedir um reembolso em vez disso.
denied_out_of_stock: Desculpe, estamos sem estoque {% if items %}de {{ items }}{% else %}desse item{% endif %}.
denied_empties_order: O pedido {{ order }} ficaria vazio, o que equivale a cancelá-lo.
denied_photo_needed: Essa reclamação precisa de uma foto.
denied_over_max_refund: Esse valor é maior do que posso tratar aqui, então um atendente precisa assumir.
denied_paid_elsewhere: Esse pagamento não pode ser reembolsado por aqui, então um atendente precisa cuidar disso.
denied_not_paid: O pagamento do pedido {{ order }} não consta como concluído, então um atendente precisa cuidar disso.
denied_not_a_parcel: Essa parte do pedido {{ order }} não é algo que enviamos, então um atendente precisa cuidar disso.
denied_subscription_locked: Eu não posso fazer essa alteração nesta assinatura, então um atendente precisa fazê-la.
denied_charges_unseen: Não vejo todos os seus pagamentos por aqui, então um atendente precisa verificar se houve cobrança em dobro.
denied_disputed: Esse pagamento está em contestação no seu banco, então não posso reembolsá-lo aqui.
denied_no_duplicate: Verifiquei os seus pagamentos e não vejo cobrança duplicada. Se o seu banco mostra duas, uma pode ser uma reserva temporária.
denied_duplicate_refunded: Essa cobrança duplicada já foi reembolsada, ou o reembolso está em andamento.
denied_subscription_unchanged: A sua assinatura {{ plan }} mudou desde então, então não há nada a fazer.
track_unfulfilled: O pedido {{ order }} foi feito em {{ day }} e ainda não foi enviado.{% if accepted %} Ele está em separação.{% endif %} Haverá rastreamento assim que for enviado.
track_cancelled: O pedido {{ order }} foi cancelado{% if refunded %}, e o valor de {{ refunded }} foi reembolsado na sua forma de pagamento{% endif %}.
track_shipped: O pedido {{ order }} foi enviado. Não tenho dados de rastreamento.
track_no_number: Não tenho o código de rastreamento.
track_no_date: Não tenho uma data prevista de chegada.
track_delivered: O pedido {{ order }} foi entregue.
track_no_parcel: O pedido {{ order }} não tem nada que seja enviado em pacote.
track_whole: O pedido {{ order }} {{ parcel }}
track_split: O pedido {{ order }} chega em mais de um pacote.
track_part: "- O pacote {{ place }}{% if items %} com {{ items }}{% endif %} {{ parcel }}"
track_rest: "- Ainda não enviado: {% if items %}{{ items }}{% else %}o restante do pedido{% endif %}."
parcel_travelling: "foi enviado{% if carrier %} por {{ carrier }}{% endif %} e {% if when %}deve chegar até {{ when }}{% else %}está a caminho{% endif %}.{% if number %} Código de rastreamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_late: "está atrasado, desculpe. A previsão era {{ when }} e ele ainda está a caminho{% if carrier %} com {{ carrier }}{% endif %}.{% if number %} Código de rastreamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_stalled: "foi enviado{% if when %} em {{ when }}{% endif %}{% if carrier %} por {{ carrier }}{% endif %}, mas não tenho registro da entrega.{% if number %} Código de rastreamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_attempted: "não pôde ser entregue na tentativa {% if carrier %}de {{ carrier }}{% else %}da transportadora{% endif %}. Peça a ela uma nova tentativa.{% if number %} Código de rastreamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_ready_for_pickup: "está pronto para retirada.{% if number %} Código de rastreamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_not_delivered: "não pôde ser entregue, segundo {% if carrier %}{{ carrier }}{% else %}a transportadora{% endif %}. Sinto muito.{% if number %} Código de rastreamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_failed: "teve um problema com {% if carrier %}{{ carrier }}{% else %}a transportadora{% endif %}, e a entrega falhou. Sinto muito.{% if number %} Código de rastreamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
parcel_delivered: "foi entregue{% if when %} em {{ when }}{% endif %}{% if carrier %}, segundo {{ carrier }}{% endif %}.{% if number %} Código de rastreamento: {{ number }}.{% endif %}{% if url %} {{ url }}{% endif %}"
order_contents: Ele contém {{ items }}.
order_total: Você pagou {{ amount }}.
order_total_authorised: O total é {{ amount }}; ele está autorizado, mas não foi cobrado por completo.
order_total_pending: O total é {{ amount }}, e o pagamento não foi concluído.
order_total_dropped: Nada foi cobrado.
order_address: |-
  O endereço de entrega é:
  {{ address }}
missing_delivery: Sinto muito que não tenha chegado. Um atendente precisa investigar.
refund_done: O valor de {{ amount }}{% if order %} do pedido {{ order }}{% endif %}{% if subject %} referente a {{ subject }}{% endif %} foi reembolsado em {{ day }}, na sua forma de pagamento.
refund_credited: Um crédito de {{ amount }} foi adicionado à sua conta em {{ day }}{% if order %} pelo pedido {{ order }}{% endif %}.
replacement_sent: Uma reposição de {{ items }} do pedido {{ order }} foi solicitada em {{ day }}{% if number %}, como pedido {{ number }}{% endif %}.
refund_pending: Um reembolso de {{ amount }}{% if order %} do pedido {{ order }}{% endif %}{% if subject %} referente a {{ subject }}{% endif %} foi iniciado em {{ day }} e ainda está em processamento.
refund_failed: Um reembolso de {{ amount }}{% if order %} do pedido {{ order }}{% endif %}{% if subject %} referente a {{ subject }}{% endif %}, em {{ day }}, não foi concluído.
refund_none: Não vejo reembolso nem devolução {% if order %}no pedido {{ order }} ({{ status }}).{% else %}nos seus pedidos e pagamentos recentes. Para um pedido mais antigo, informe o número.{% endif %}
return_open: A sua devolução de {{ items }} do pedido {{ order }} está aberta. A nossa equipe libera o valor devido quando ela chegar.
exchange_open: A sua troca de {{ items }} do pedido {{ order }} está aberta.
charge: "{{ amount }}{% if subject %} por {{ subject }}{% endif %} em {{ day }}"
ask_charge: "Qual cobrança é a duplicada: {{ options }}?"
payment_failed: O seu pagamento de {{ charge }} falhou porque {{ cause }}. Nada foi cobrado por ele. {% if paid_since %}Um pagamento posterior da mesma fatura foi concluído.{% else %}Atualize o seu cartão ou pague de outra forma.{% endif %}
payment_none_failed: Não vejo nenhuma falha nos seus pagamentos recentes. Se algum foi recusado na compra, confira os dados do cartão ou tente outra forma de pagamento.
payment_disputed: A cobrança de {{ charge }} está em contestação no seu banco, então um atendente precisa cuidar disso.
payments_recent: "{% if charges %}As suas últimas cobranças: {{ charges }}.{% else %}Não vejo cobranças na sua conta.{% endif %} Um atendente precisa analisar isso."
failure_expired_card: o cartão está vencido
failure_insufficient_funds: o cartão não tinha saldo suficiente
failure_incorrect_cvc: o código de segurança estava errado
failure_incorrect_number: o número do cartão estava errado
failure_authentication_required: o seu banco precisava da sua autorização
failure_processing_error: houve um erro ao processar o cartão
failure_other: o cartão foi recusado
no_subscription: Não encontro nenhuma assinatura com o seu e-mail.
ask_subscription: "Qual assinatura: {{ options }}?"
ask_subscription_change: O que você quer fazer?
subscription_option: "{{ plan }} ({% if amount %}{{ amount }}{% else %}preço desconhecido{% endif %}{% if day %}, renova em {{ day }}{% endif %})"
subscription_active: A sua assinatura {{ plan }} está ativa.{% if skipped %} A renovação de {{ skipped }} será pulada.{% endif %}{% if day %} A próxima cobrança{% if amount %}, de {{ amount }},{% endif %} será em {{ day }}.{% endif %}
subscription_paused: A sua assinatura {{ plan }} está pausada{% if until %} até {{ until }}{% endif %}, então não está sendo cobrada.
ask_until: Até que data você quer pausar?
button_no_end: Até eu retomar
offer_pause: Prefere pausar a sua assinatura {{ plan }}? Caso contrário, diga não e eu sigo com o cancelamento.
offer_skip: Prefere pular a próxima renovação de {{ plan }}? Caso contrário, diga não e eu sigo com o cancelamento.
subscription_ending: A sua assinatura {{ plan }} vai terminar{% if day %} em {{ day }}{% endif %} e não será renovada.
subscription_cancelled: A sua assinatura {{ plan }} terminou.
subscription_nothing_to_do: Não há nada a alterar.
subscription_by_staff: Posso cancelar, pausar ou retomar uma assinatura ou pular uma renovação; outras alterações precisam de um atendente.
subscription_portal: "Aqui você pode cancelar, pausar ou alterar a sua assinatura e ver a próxima cobrança: {{ link }}"
recall_intro: Isto é o que tenho de antes.
recall_action: "- {{ outcome }}"
recall_none: Não vejo nenhuma conversa anterior com você.
recall_asked: "- Em {{ day }} você escreveu: “{{ asked }}”{% if answer %} A resposta foi: “{{ answer }}”{% endif %}"
