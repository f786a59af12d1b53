# Model-written. ../en/words.yaml explains the keys.
firm: >
  sim, claro, com certeza, confirmo, confirmado, pode, pode sim, pode fazer, pode seguir, isso, isso mesmo, correto,
  exato, concordo, avance, claro que sim, sim senhor, aham, uhum, confirmar, confirma, eu confirmo, pode confirmar,
  pode prosseguir, pode continuar, pode avançar, pode fazer isso, podem avançar, prossiga, continue, faça isso, faz
  isso, vai em frente, força, quero, quero sim, eu quero, aceito, de acordo, é isso, é isso mesmo, isso aí,
  exatamente, está correto, tenho certeza, tenho a certeza, fechado, manda ver
soft: >
  tá, tá bom, está bem, tudo bem, certo, perfeito, ótimo, beleza, pode ser, está bom, tá certo, está certo, está
  ótimo, tá ótimo, tudo certo, combinado, blz, por mim tudo bem, muito bem
no: >
  não, agora não, ainda não, melhor não, deixa, deixa pra lá, esquece, não precisa, claro que não, de jeito nenhum, de
  maneira nenhuma, não quero, não quero mais, já não quero, não confirmo, não faça isso, não faça nada, não é preciso,
  não é necessário, prefiro que não, deixa assim, deixe assim, deixa como está, deixe como está, deixa estar, deixe
  estar, deixa quieto, esqueça, vou ficar com ele, vou ficar com ela, mudei de ideia
padding: >
  por favor, pf, obrigado, obrigada, muito obrigado, muito obrigada, então, olá, oi, pfv, por gentileza, se faz favor,
  obg, valeu, obrigado pela ajuda, obrigada pela ajuda, entendi, e, agora
wavering: >
  espera, desculpa, na verdade, acho que, espere, peraí, um momento, pensando bem, pensando melhor, afinal, desculpe
undoing: esquece, esqueça, deixa pra lá, não faça isso, vou ficar com ele, vou ficar com ela, mudei de ideia
restating_cancel_order: >
  cancela, cancele, cancelar, cancela o pedido, cancele o pedido, cancelar o pedido, cancelar a encomenda, o
  cancelamento
restating_refund_items: o reembolso, com o reembolso, reembolsar, estornar, o estorno, faça o reembolso
restating_refund_charge: o reembolso, com o reembolso, reembolsar, estornar, o estorno, faça o reembolso
restating_return_items: a devolução, com a devolução, abrir a devolução, devolver
restating_exchange_items: a troca, com a troca, trocar, faça a troca
restating_replace_items: a reposição, enviar, mandar
restating_credit_items: o crédito
restating_return_for_credit: o crédito
restating_adjust_price: a diferença, o reembolso, reembolsar
restating_skip_renewal: pular, saltar
restating_edit_order: alterar, mudar, trocar, altere
restating_change_address: alterar, mudar, altere, esse endereço, para esse endereço, essa morada
restating_cancel_subscription: cancela, cancele, cancelar, cancelar a assinatura, cancelar a subscrição
restating_pause_subscription: pausar, pause
restating_resume_subscription: retomar, reativar
greetings: olá, bom dia, boa tarde, boa noite, prezado, prezada, prezados, oi, prezadas, caros, exmos senhores
sign_offs: >
  atenciosamente, cumprimentos, abraços, obrigado, obrigada, cordialmente, melhores cumprimentos, com os melhores
  cumprimentos, abraço, grato, grata, att, desde já, enviado do meu iphone, enviado do meu ipad
leading_on: endereço, morada, seguinte
first_person: meu, minha, quero, tenho
numbers:
  1: um, uma, outro, outra, primeiro, primeira
  2: dois, duas, ambos, ambas, segundo, segunda
  3: três, terceiro, terceira
  4: quatro
  5: cinco
  6: seis
  7: sete
  8: oito
  9: nove
  10: dez
last: último, última
and: e
half: metade
percent: por cento
some: alguns, algumas, vários, várias, poucos, poucas, muitos, muitas, maioria
order: pedido, encomenda
days_ago:
  0 0: hoje, hora, horas, minutos
  1 1: ontem
  2 2: anteontem
  13 3: semana passada
  60 14: mês passado
periods:
  1: dia, dias
  7: semana, semanas
  30: mês, meses
end: fim, final
sizes:
  s: pequeno, pequena, p
  m: médio, média
  l: grande, g
  xs: pp
  xl: gg, extra grande
colours:
  light: claro, clara, claros, claras
  dark: escuro, escura, escuros, escuras
  black: preto, preta, pretos, pretas
  white: branco, branca, brancos, brancas
  grey: cinza, cinzento, cinzenta
  red: vermelho, vermelha, vermelhos, vermelhas
  blue: azul, azuis
  navy: azul marinho, marinho
  green: verde, verdes
  yellow: amarelo, amarela
  orange: laranja
  pink: rosa, cor de rosa
  purple: roxo, roxa, lilás
  brown: marrom, castanho, castanha
  beige: bege
  gold: dourado, dourada
  silver: prateado, prateada
  cream: cor creme
filler: >
  o, a, os, as, um, uma, de, do, da, em, meu, minha, tamanho, cor, número, dos, das, na, meus, minhas, esse, essa,
  este, esta, com, para, par, produto, artigo
countries:
  US: eua
  GB: inglaterra
  NL: holanda
kind_comes: first
