# A column's title, folded and without its small words. Among several, the earliest here wins.
titles:
  name: [nome completo, nome medico, nome medica, nome profissional, nome, nomes, medico, medica, medicos, profissional, plantonista, doutor, dr, name, doctor]
  phone: [whatsapp, whats, zap, wpp, numero whatsapp, telefone whatsapp, celular whatsapp, whatsapp celular, celular, cel, telefone celular, numero celular, telefone, tel, fone, telefone contato, numero telefone, contato, phone, mobile]
  hospitals: [hospitais, hospital, hospital is, hospitais onde trabalha, hospitais atuacao, nome hospital, unidades, unidade, local trabalho, locais trabalho, locais, local, onde trabalha, hospitals]
small_words: [de, do, da, a, o, e, ou, com, ddd, s, "1", "n", "no"]

no_header: "Não encontrei o cabeçalho. A planilha precisa das colunas Nome e Telefone, e pode ter Hospitais."
unreadable: "Não consegui ler a planilha: {cause}."
no_name: "Falta o nome, ou ele passa de 200 letras."
no_phone: "Falta o telefone."
bad_phone: "“{phone}” não é um telefone com DDD, como (11) 98765-4321."
overflows: "A linha tem mais colunas que o cabeçalho."
unknown_hospital: "“{name}” não é o nome nem o apelido de um único hospital cadastrado."
too_many_hospitals: "Há hospitais demais para um só médico."
shared_phone: "O telefone já apareceu na planilha, com o nome “{name}”."
