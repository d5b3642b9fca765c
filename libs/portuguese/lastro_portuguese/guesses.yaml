# How people mark a definition as a guess. Patterns match folded words, with chat spelling written out.
guess:
  - '(?:acho|achei|creio|acredito|imagino|suponho|presumo|suspeito|desconfio|diria)(?: eu)?(?: que|$)|^(?:eu )?(?:acho|creio|acredito|imagino|suponho|chuto|penso que|aposto)|chutando|chutaria|(?:meu|so um|e um) (?:chute|palpite)'
  - 'talvez|provavelmente|possivelmente|aparentemente|^quem sabe|^sera|^(?:e )?capaz (?:de ser|que)|^(?:me )?parece|me parece|ao que (?:tudo indica|parece)|pelo (?:visto|jeito)|^(?:e )?(?:possivel|provavel) que'
  - '^(?:\w+ )?(?:deve|devia|deveria|pode|poderia|devem) (?:ser|significar|estar|querer dizer|ter a ver)|se (?:eu )?nao (?:me engano|me falha|estou enganad[oa])|se bem me lembro|salvo engano|(?:ate onde|pelo que|que) eu (?:sei|saiba|lembr[oe]|entendi)|(?:ate onde|pelo que) (?:me )?(?:sei|lembro|entendi)'
  - '(?:nao tenho|sem|quase) certeza|nao (?:garanto|sei se|estou cert[oa])|posso estar|^dizem|me (?:disseram|falaram)|(?<!nunca )ouvi (?:dizer|falar)|(?:algo|coisa) (?:assim|do tipo)$|ou algo$|^(?:e )?(?:algo|alguma coisa) (?:a ver|relacionad[oa]|de|com)'
