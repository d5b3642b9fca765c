# Folded. Each changes which rows are wanted, so a plan must cite it.
never_filler: [
  nao, sem, nem, nunca, nenhum, nenhuma, exceto, salvo, tirando, excluindo, menos, ou,
  maior, maiores, menor, menores, acima, abaixo, entre, antes, depois, desde, apos,
  hoje, ontem, amanha, ultimo, ultima, ultimos, ultimas, quantos, quantas,
]
