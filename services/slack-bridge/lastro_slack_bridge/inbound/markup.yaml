# Stands for a mention whose name Slack does not give.
someone: alguém da equipe
some_channel: um canal da equipe

# May come before the name of the person being spoken to.
greetings: [oi, ola, opa, ei, e ai, fala, bom dia, boa tarde, boa noite, valeu, obrigado, obrigada]

# After one of these, a mention is someone spoken of rather than spoken to.
referring: [a, o, ao, com, de, da, do, e, eh, ou, para, pra, pro, pela, pelo, por, sao, foi, sera,
            dr, dra, procure, procurar, chame, chamar, avise, avisar]

# Marks mentions that only copy someone in.
copying: [cc, "c/c", fyi, psc]

# After one of these, the * and _ around a word may be part of it.
secrets: [senha, senhas, password, pin, código, codigo, login, usuário, usuario]
# Though not around these: "a senha *não* muda".
stressed: [nao, nunca, sempre, so, ja, ainda, tambem]

# Emoji that can carry an answer. The others are left out.
emoji:
  "+1": 👍
  thumbsup: 👍
  "-1": 👎
  thumbsdown: 👎
  ok_hand: 👌
  white_check_mark: ✅
  heavy_check_mark: ✔️
  x: ❌
  no_entry: ⛔
  no_entry_sign: 🚫
  warning: ⚠️
  question: "?"
  thinking_face: 🤔
  shrug: 🤷
  man-shrugging: 🤷
  woman-shrugging: 🤷
  eyes: 👀
  pray: 🙏
  joy: 😂
  slightly_smiling_face: 🙂
  zero: "0"
  one: "1"
  two: "2"
  three: "3"
  four: "4"
  five: "5"
  six: "6"
  seven: "7"
  eight: "8"
  nine: "9"
