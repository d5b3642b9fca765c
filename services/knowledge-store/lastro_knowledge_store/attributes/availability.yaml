# Expressions over the start of a folded value. {thing} is the attribute's name.
plainly_absent: '^(?:nao(?:[,.!]|$)|(?:nao (?:tem|ha|possui|existe|oferece|fornece)|sem)(?: mais)?(?: {thing}\b(?! (?:gratuit|gratis|cobert|inclus|propri|para|pra|a noite|n[oa]s? ))|[,.!]|$)|{thing} (?:indisponivel|inexistente|desativad[oa]|nao tem$))'
plainly_present: '^(?:sim\b|(?:tem|ha|possui)(?: sim\b| {thing}\b|[,.!]|$)|(?:{thing},? )?(?:e )?(?:gratuit|gratis|pag[oa]\b|inclus|disponivel|r\$))'
