# Folded words for dates.
months: [janeiro, fevereiro, marco, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
days: {hoje: 0, ontem: -1, anteontem: -2, antes de ontem: -2, amanha: 1, depois de amanha: 2}
units: {
  dia: day, dias: day, semana: week, semanas: week, mes: month, meses: month,
  trimestre: quarter, trimestres: quarter, semestre: half, semestres: half, ano: year, anos: year,
}
# Which calendar period, counted from the present one: "mês passado", "próxima semana".
before_unit: {
  este: 0, esta: 0, esse: 0, essa: 0, neste: 0, nesta: 0, nesse: 0, nessa: 0, deste: 0, desta: 0,
  desse: 0, dessa: 0, proximo: 1, proxima: 1, ultimo: -1, ultima: -1,
}
after_unit: {
  passado: -1, passada: -1, anterior: -1, retrasado: -2, retrasada: -2, que vem: 1, seguinte: 1,
  atual: 0, corrente: 0,
}
ordinals: {primeiro: 1, 1o: 1, segundo: 2, 2o: 2, terceiro: 3, 3o: 3, quarto: 4, 4o: 4}
# Each is followed by a number and a unit.
spans: {
  ultimos: since, ultimas: since, ha ate: since, ha no maximo: since,
  ha menos de: after, faz menos de: after,
  ha mais de: before, faz mais de: before,
  ha pelo menos: by, ha no minimo: by,
  ha: ago, faz: ago,
  proximos: until, proximas: until, dentro de: until, em ate: until,
  daqui a: ahead, daqui: ahead,
}
