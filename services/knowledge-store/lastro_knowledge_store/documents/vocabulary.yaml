# How manuals and WhatsApp word things. Expressions are matched on folded text.
manuals:
  # A heading made only of these says nothing of what is under it.
  generic: >-
    a o as os e de do da dos das ao aos para sobre no na informacao informacoes orientacao orientacoes
    geral gerais util uteis importante importantes pratica praticas outro outros outra outras diversos
    comodidades facilidades estrutura infraestrutura instalacoes servicos beneficios apoio conforto
    rotina rotinas regra regras norma normas assuntos duvidas perguntas frequentes faq manual guia
    hospital unidade agencia medico medicos plantonista plantonistas plantao plantoes corpo clinico
    pagina capitulo secao parte anexo dia introducao apresentacao disposicoes finais
  numbering: '(?:capitulo|secao|parte|anexo|artigo|art\.?|pagina) (?:\d+|[ivx]+)[oº°]?\b[ .:–—-]*|(?:p|pergunta) ?\d*: *'
  # Around a heading's subject: "Regras de uso do estacionamento para médicos".
  before_subject: '(?:(?:regras?|normas?|politicas?|informacoes|orientacoes|uso|utilizacao|funcionamento) (?:d[eoa]s?|sobre|para) |sobre |[oa]s? |uma? )+'
  after_subject: '(?: (?:para|d[eoa]s?|aos?|n[oa]) (?:[oa]s? )?(?:medicos?|plantonistas?|corpo clinico|equipe medica|hospital|unidade)| necessari[oa]s?| exigid[oa]s?)+$'
  # Under such a heading, an answer is not a doctor's.
  others: '\b(?:visitantes?|pacientes?|acompanhantes?|enfermagem|enfermeir[oa]s|residentes?|estagiari[oa]s|estudantes|alunos|funcionarios|colaboradores|fornecedores|terceiros|diretoria|unidade \w+|bloco \w+|predio \w+)\b'
  contents: 'sumario|indice|conteudo'
  # What comes between a sentence's subject and the rest.
  verb: ' (?:nao )?(?:é|sao|sera|serao|esta|estao|tem|fica|ficam|funcionam?|custam?|ocorrem?|acontecem?|devem?|podem?|precisam?|abrem?|fecham?|comecam?|terminam?|possui|possuem|oferecem?|atendem?|serve|duram?|sai|saem|cai|caem|exigem?|contam?|dispoem?|chama-se|localiza-se|encontra-se)\b'
  not_finite: '(?:r|ndo|[aeiou]d[oa]s?|os?|as)$'
  # "O hospital oferece wifi em todos os andares" is about what it offers.
  offers: '(?:(?:o hospital|a unidade|a agencia|a instituicao) )?(?:nao )?(?:tem|temos|ha|existem?|possui|oferece|oferecemos|fornece|disponibiliza|dispoe de|conta com|utiliza|usa) (?:uma? |[oa] )?(?P<thing>.+?)(?=[,.;:(]| (?:n[oa]s?|em|com|que|das?|ate|24|disponive\w+|gratuit\w+) |$)'
  # A paragraph that opens so qualifies the one before it.
  continues: '(?:exceto|excecao|excecoes|salvo|porem|mas|contudo|entretanto|no entanto|alem disso|tambem|ainda|caso contrario|ne[s]?[st]e caso|nesses casos|para isso|por isso|apos|depois|fora d\w+|obs|observacao|observacoes|nota|atencao|importante|aviso|lembre\w*|el[ea]s?|isso|isto|es[st][ea]s?|r|resposta)\b'

chats:
  # In place of a message. Whatever it answered, the export does not have the answer.
  missing: '<[^<>]*(?:midia|media|video|voz)[^<>]*>|<(?:anexado|attached): .*>|.*\((?:arquivo anexado|file attached)\)|(?:.* )?(?:imagem|audio|video|documento|figurinha|gif|cartao do contato|image|document|sticker|contact card) (?:ocultad[oa]|omitid[oa]|omitted)|(?:(?:esta|essa) )?mensagem (?:foi )?apagada\.?|voce apagou (?:esta|essa) mensagem\.?|(?:this message was deleted|you deleted this message)\.?|null'
  # What the team asks a doctor, and a doctor does not ask the team.
  asks_a_doctor: '\b(?:(?:pode|podem|poderia|consegue|conseguiria|quer|topa|aceita) (?:cobrir|pegar|assumir|fazer (?:o|um|esse) plantao)|(?:tem|teria) (?:disponibilidade|interesse)|(?:esta|estaria|alguem) disponivel|(?:qual|em que|em qual|de qual) (?:hospital|unidade))\b|^(?:oi |ola |bom dia |boa tarde |boa noite )?(?:dra?|doutora?)\b'
  edited: '\s*<(?:Mensagem editada|Esta mensagem foi editada|This message was edited)\.?>$'
  # Doctors read this as the source. The file's name may be a doctor's.
  source: "conversa com a equipe em {day:%d/%m/%Y}"

file:
  unknown: Este arquivo não é um PDF, um Word (.docx), um texto nem uma conversa exportada do WhatsApp. Salve-o como PDF ou .docx.
  old_office: Este arquivo tem senha, ou é de um formato antigo (.doc). Salve-o como .docx ou PDF, sem senha.
  sheet: Este arquivo é uma planilha. Importe-o em Planilhas.
  locked: Este PDF tem senha. Salve uma cópia sem senha e envie-a.
  damaged: Não consegui abrir o documento, que parece corrompido ou incompleto. Salve-o de novo.
  scan: Este documento é uma imagem digitalizada, sem texto que eu possa ler. Envie o original, ou passe-o por um programa de OCR.
  empty: Não encontrei texto neste documento. Se ele é uma imagem digitalizada, envie o original, ou passe-o por um programa de OCR.
  too_long: O documento passa do limite de 500 páginas, 1.500.000 caracteres ou 1.000 trechos. Divida-o em partes.
  too_heavy: A leitura deste documento passou do limite de memória ou de tempo. Salve-o de novo, ou divida-o em partes.
  no_chat: Este .zip não traz uma conversa do WhatsApp, ou traz mais de uma. Envie uma de cada vez.
  long_chat: A conversa passa do limite de 20 MB de texto ou de 50.000 mensagens. Divida o arquivo .txt em partes.
  bad_dates: "Não entendi as datas da conversa, como “{stamp}”. Envie o arquivo como o WhatsApp o exportou."
  no_hospital: O hospital deste documento foi removido.

warnings:
  scanned: "Estas páginas são imagens, e não foram lidas: {pages}."
  unanswered: "Perguntas que ficaram de fora, por serem pessoais ou não terem uma resposta clara e duradoura: {count}."
  least_asked: "Perguntas que ficaram de fora, por passarem do limite de 1.000 e serem as menos feitas: {count}."
