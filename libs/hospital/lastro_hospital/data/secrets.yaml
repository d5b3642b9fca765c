# Regular expressions over folded text.
mask: "[senha omitida]"

# A word that announces a secret.
cue: >-
  \b(?:senhas?|snh|password|passwd|pass|pwd|psw|pin|passcode|token|credencia(?:l|is)|segredo
  |palavra[- ](?:passe|chave)|combinacao|chave(?= (?:de acesso|de seguranca|d[ao] (?:rede|wi|internet))| ?[:=])
  |cod(?:igo)?s?(?! (?:azul|vermelho|amarelo|de (?:etica|conduta|vestimenta|barras)))
  |digit(?:e|a|ar)|teclar?)(?![a-z])

# Signing in is spoken of: what looks like a password is one, though nothing announces it.
signing_in: '\b(?:login|usuario|logar)\b|\bcomo (?:\w+ ){0,3}(?:acess|conect|log|destranc)\w+'

# Before a cue, these say that there is no secret.
denial: '\b(?:sem|nao (?:tem|ha|precisa(?: de)?|pede|usa|exige)|nem) $'

# Where the sentence that holds a secret ends.
end: '[;\n]|[.,](?=\s)|\.$| - '

# Words that may stand between a cue and its secret, or say where to get it, and are no secret.
harmless: >-
  a o as os um uma e eh era sera sao de do da dos das no na nos nas em com para pra pro pelo pela
  por ao que se sem nao so la ai aqui essa esse esta este isso seguinte mesma mesmo nova novo atual
  agora hoje continua mudou muda trocou troca trocada passou ser fica ficam ficou vem tem ha foi
  wifi wi fi wi-fi rede internet acesso seguranca porta portao portaria cancela fechadura cadeado
  armario vestiario sala descanso repouso conforto quarto copa entrada estacionamento garagem
  recepcao ti rh secretaria coordenacao enfermagem posto balcao mural parede quadro cracha
  pedir peca pede pega pegar pegue retirar retira solicitar solicite perguntar informada fornecida
  colada anotada escrita enviada individual pessoal todo toda dia semana mes voce seu sua dele dela
  deles hospital medicos plantao usar entrar abrir conectar qual quais como onde sabe

# With no cue before it: what is called the password afterwards, what follows a network or a user,
# and a number that opens a door.
unannounced:
  - '\b(?!(?:qual|essa|esta|nao|so)\b)(\S+) (?:e|eh) a senha(?: d[oa] [\w-]+)?(?=[.,;]|$)'
  - '\b(?:rede|wi-?fi|login|usuario|user)\b[^/|;,\n]{1,40}[/|] ?(?!senha|password)([^\s,;]*[^\s,;.])'
  - '\b(?:login|usuario):? (?!com\b|pel[oa]\b)[^\s,;]+, ([^\s,;]*[^\s,;.])(?=\.?$|;)'
  - '\b(?:porta|portao|fechadura|cadeado|cancela|teclado|tranca)\b[^;\n\d$]{0,25}?(?<!sala )(?<!ramal )([#*]?\d{4,}[#*]?)'

# A word that looks like a password, in an answer to a question that asks for one.
suspect: '(?<![^\s:])(?!\d{1,2}(?:h\d*|[oa])\b)(?=\S*[\d@#!*_])[^\s,;]{3,}[^\s,;.]'
