# What gives a clause its place in an answer. Words are folded. Model-written.

# They open a clause and say nothing of it.
links: e mas ou so que ah ai la aqui ja tambem nunca direto entao porem nao nem ainda agora sempre sim alias ops opa obs inclusive mesmo dai pois somente apenas porque
replies: '(?:esta|estao) (?:quebrad[oa]s?|em (?:manutencao|conserto|reforma)|com defeito|fora do ar)(?: no momento| por enquanto)?|\w+ou|esta|esta bom|quer dizer|acabou|\w+ (?:sim|nao|nunca|tambem|nao tem|tem)|(?:lugar|onde) (?:pra )?\w+ (?:sim|nao)'
# It opens a time, a place, a means or a condition.
frame: >-
  n[oa]s?|em|d[eoa]s?|pel[oa]s?|por|pr[oa]s?|com|sem|aos?|ate|desde|apos|depois|antes|durante|entre|acima|abaixo|dentro|fora|perto|atras|via|se|senao|caso|quando|quem|enquanto|salvo|exceto|menos|mediante|conforme|contanto|tudo|tod[oa]s?|qualquer|cada|mais|junto|a (?:partir|noite|tarde|cada)|as \d\S*|r(?=\$)|\d\S*|\w+[aei]ndo|passou disso
helper: '(?:(?:da|serve|é bom|bom) pra|pode|podem|consegue|vale|vai|deve|tem que|precisa)(?= (?!devagar|lugar)\w+[aei]r\b)'
purpose: 'pra \w+|assim|entao|mesmo|enquanto|nesse caso|com [oa]s?'
rule: 'so|somente|apenas|nao(?! esta)|em ate|a partir|a cada|em \d+ (?:minutos|horas|dias)|por conta|cada um'
# An illness beside one of these is theirs.
patients: 'pacientes?|gestantes?|partos?|bebes?|criancas?'
hours: '(?:so ate|das|a partir d[ae]s?) (?:as )?\d+h\w*|24h'
as_known: '^(?:e |mas |que )?(?:com|sem) [oa]s? \w+(?= \w)|pra (?:cobrir|esconder|tratar|cuidar d|pagar|resolver|aliviar|poupar) ?[oa]s? \w+'
everyones: '<department>|_|ok|aval|autorizacao|assinatura|carimbo|crm|cpf|nota|documentos?|documentacao|adicional|impostos?|termo|guia|escolta|familia|colega|supervisao|app|lista|comprovante'
a_use: '(?:da|serve|bom|boa|melhor|ideal) pr[ao]s?'
# These tie a clause to one person or occasion, unless the question has them.
one_case:
  - '(?:conta|nome|senha|chave|endereco|numero|cnpj|empresa) nov[oa]|quem é (?:novo|antigo)|[oa] (?:atual|mais (?:velh|nov)[oa])|^(?:o |a )?ultim[oa] (?:medic[oa]|plantonista|colega)'
  - 'proxima (?:tentativa|vez|prova)|toda vez|outra vez|ja$|(?:\d+|dois|duas|tres|os|as) ja (?!com|descont|inclu|liquid)\w+|ate sair [oa]|[oa] \w+ d[oa] que|parcelas? d[oa]'
  - 'constam?|vencid[oa]s?|inapt[oa]|positiv[oa]|reagente|alterad[oa]|censura|apontamento|(?:ficam?|esta|estao) (?:reservad|separad|perdoad|guardad)[oa]s?$|ocupad[oa] pel[oa]'
  - 'ja \w+(?:ou|eu|iu)|(?:extrato|recibo|repasse|escala|folha|valor) de (?:<month>)|[oa]s? \w+ (?:enviad|anexad|apresentad)[oa]s? (?:é|esta|nao|veio)|de outra pessoa|historico d\w+|pr[oa]s (?:dois|duas)$|\w+ por favor$'
  - '(?:bom|boa|otim[oa]|ideal|melhor) pr[oa]s? (?!quem)\w+|privacidade|discricao'
  # How somebody works, or how the rule is bent.
  - 'fora de controle|como se \w+sse|^quando (?:atende|responde|vem|funciona)$|passam? na frente|^(?:mas )?(?:funcionando|funcionam|de fato|ativos) (?:so )?\d+|nem (?:olha|ve|le|examina|aparece|confere|vem)m?|ir embora|tem (?:medic[oa]|colega|plantonista|gente) (?:com|sem)|(?:recebem?|ganham?) (?:bem )?(?:mais|menos)$|na verdade (?:nao|ninguem) (?:cobra|aplica|desconta|confere)m?|(?:classifica|interna|encaminha|libera|assina)m? (?:tudo|todo mundo)'
# A sentence that opens so is a note to oneself or to a colleague.
errand: '(?:nao )?(?!(?:levar|trazer|apresentar|procurar|usar|chegar|retirar|solicitar|enviar|informar|preencher|assinar|ligar|entrar|acessar|jantar|andar|estar)\b)\w+[aei]r'
places_it: '(?:ficam?|é|sao|saem|sai|voltam?|chegam?|abrem?|fecham?|funcionam?|rodam?)(?: \w+)? (?:n[oa]s?|em|das|ate|a partir|pel[oa]|por|pag[oa]|gratis)|(?:servid[oa]|ocorre) (?:as|das|em)'
copula: 'mantenha|sao|ser|seja|for|estiver|tiver|houver|<has>|ter|da|dar|vai|vao|vem|vir|vier|faz|fazem|fazer|faca|sai|saem|cai|pode|podem|deve|devem|poe|traz|traga|sobe|peca|quiser|der|ha|é|repoe|pegue|ligue|pergunte|fique|verifique'

# The verbs of a way to do something, or of how a thing works. Found in any form.
ways: >-
  abrir aceitar acessar acionar acompanhar agendar aguardar almocar anexar anotar aparecer apertar aplicar apresentar
  aprovar assinar assumir atender aumentar autorizar avaliar avisar baixar bastar bater buscar cadastrar cancelar carimbar
  chamar chegar clicar cobrar cobrir colher coletar colocar combinar comecar comunicar conectar conferir confirmar conseguir
  contar continuar costumar custar deixar demorar depender descer descontar devolver digitar discar dispensar dividir dobrar
  durar emitir emprestar encaminhar entrar entregar enviar escanear escolher esperar estabilizar estacionar exigir expirar
  falar fechar ficar fornecer funcionar ganhar gerar guardar imprimir incluir informar internar lancar levar liberar ligar
  chover criar logar lotar mandar marcar mostrar mudar notificar oscilar pagar parar passar pedir pegar permitir precisar preencher prescrever
  procurar receber registrar regular renovar reservar resolver retirar revezar seguir selecionar servir solicitar subir
  terminar tirar reembolsar trabalhar localizar revisar atualizar vincular somar orientar pousar rodar aguentar ocorrer buzinar recusar vedar proibir operar desbloquear instalar manter desligar zerar cair completar tocar transferir trazer trocar usar valer validar variar virar voltar

# What an answer on any matter may go on to speak of.
logistics: >-
  acesso entrada saida chave senha rede codigo valor preco diaria mensal mensalista mensalidade hora horario resto restante
  primeiro segundo cadastro cracha ticket tiquete voucher ficha selo adesivo cartao controle porta portao sala predio unidade
  uso desconto lista fila limite prazo sinal plantao plantonista medico noturno diurno noite dia tarde manha madrugada fim
  sabado domingo feriado semana masculino feminino consultorio copa gente voce tu pessoal hospital recepcao portaria ti rh
  telefone ramal numero contato referencia paciente caso sistema app aplicativo portal formulario modelo link aba pedido
  prioridade regra tolerancia minimo maximo media gratis gratuito obrigatorio opcional eles ele ela coordenacao equipe
  agendamento marcacao meta validade resultado laudo carro moto convenio particular sus avulso fixo farmacia hotelaria rouparia nutricao servico
  cadeado almoco janta jantar ceia lanche saldo credito passagem emergencia urgencia amarelo verde vermelho azul piso andar

# Too common to tie a clause to the question.
vague: hospital dia hora vez mes semana ano gente coisa lugar medico plantao unidade tempo novo esta falta casa

# A clause may go from one word of a sphere to another.
spheres:
  pay: >-
    paga pagam pagamento pago valor recebo receber repasse nota nf imposto iss inss liquido bruto taxa desconto desconta adicional
    bonus pj rpa clt simples nacional correcao cnpj mei empresa conta pix banco multa reajuste producao remuneracao antecipar antecipacao reembolso
  schedule: >-
    escala troca trocar fixo avulso vaga cancelar cancelo cancelamento falta faltar atraso substituto disponibilidade folga
    turno ferias cobertura furo ponto antecedencia
  papers: >-
    documento cadastro credenciamento crm rqe diploma certidao certificado comprovante declaracao copia titulo acls atls pals
    contrato assinatura
  systems: sistema prontuario login senha usuario acesso ti suporte computador impressora app aplicativo portal tela token
  travel: chego chegar onibus van barco lancha estrada carro uber taxi viagem rodoviaria aeroporto linha transporte km balsa
