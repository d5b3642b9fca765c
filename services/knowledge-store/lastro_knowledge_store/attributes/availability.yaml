# Expressions over the start of a folded value. {thing} is the attribute's name.
# What may come before a yes or a no.
opening: '(?:(?:infelizmente|felizmente|aqui|la|agora|hoje|atualmente|ainda|ja|no momento|por enquanto|(?:o|n?[oe]s?[st]e|no) hospital|a unidade),? )*'
plainly_absent: '(?:nao(?:[,.!]|$)|(?:(?:nao (?:tem|temos|ha|possui|existe|oferece|fornece|dispoe de)|sem)(?: mais)?(?: {thing}\b(?! (?:gratuit|gratis|cobert|inclus|propri|para|pra|a noite|n[oa]s? ))|[,.!]|$))|(?:tem nao|inexistente|nenhuma?|indisponivel)(?:[,.!]|$)|(?:[oa] )?{thing},? (?:(?:esta|foi) )?(?:indisponivel|inexistente|desativad[oa]|nao (?:tem|ha|existe)(?: mais)?(?:[,.!]|$)))'
plainly_present: '(?:sim\b|(?:tem|temos|ha|possui|existe|oferece)(?: sim\b| {thing}\b(?! nao\b)|[,.!]|$)|(?:(?:[oa] )?{thing},? )?(?:e )?(?:gratuit|gratis|pag[oa]\b|inclus|disponivel|(?:custa )?r\$))'
