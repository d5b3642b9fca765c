# What tells a doctor's question from a question about a concept when the two have one form.
# Expressions see folded words, and may use the terms of concept/forms.yaml.

# It is about one place in particular.
place: 'la|aqui|dai(?= \w)|voces|(?:o|no|do|ao|pro|n?es[st]e|des[st]e) (?:hospital|ps|pronto socorro|upa|servico|local|lugar)|(?:n?a|da|n?es[st]a|des[st]a) (?:unidade|upa|instituicao)(?! de)|plantonistas|(?:pr[oa]s?|dos) medicos?|corpo clinico'
# Signs of a place that can also be asked about as terms.
also_terms: [corpo clinico]
# It is about the person who asks.
own: meus?|minhas?|comigo|noss[oa]s?
own_life: (?:meus?|minhas?) (?!testes?|cenarios?|casos?|massas?|suites?|consultas?|automac)\w+
doing: 'eu|hoje|amanha|ontem|de (?:segunda|terca|quarta|quinta|sexta|sabado|domingo)|(?:como|porque|por que) (?:e que |que )?(?:nao |ainda nao |me )*(?:faco|faz pra|chego|chega|acho|peco|consigo|posso|devo|vou|fui|estou|tenho|recebo|recebi|entro|pego|mando|envio|acesso|uso|troco|cancelo|emito|falo|sei|vejo|busco|encontro|ficou|vai ser|anda|prescrevo|solicito|registro|bato|\w{3,}ei|\w{2,}[^a ]o(?= <article> ))'
# Parts of the job, which with "o" or "a" are those of the doctor's own hospital.
workplace: '(?:[nd]?[oa]s?) (?:plant(?:ao|oes)|escalas?|turnos?|diurno|noturno|pagamentos?|repasses?|contrat\w+|cadastro|credenciamento|triagem|fluxo|demanda|movimento(?= de|$)|pacientes|quartos|ambiente$|atraso|atendimentos?|uti|cti|emergencia|enfermaria|ambulatorio|centro cirurgico|equipe|enfermagem|coordenac\w+|coordenador\w*|gestor\w*|retaguarda|regulacao|transferencias?|internac\w+|prontuario|prescricao|sistema(?! \w{4})|ponto|check ?in|cracha|acesso|portaria|recepcao|estrutura|laboratorio|farmacia|exames|tomografia|raio x|sobreaviso|trocas?|valor(?:es)?|nota|vagas?|esquema|rotina|regiao|bairro|horarios?|folgas?|intervalo|pausa|divisao|revezamento|passagem|alta|visitas?)'
# Amenities that people also ask about in general, when no hospital is in the conversation.
also_general: internet|cafe|ar|comida|alimentacao|camas?|sono|dormir|dormem?|rede|calor|temperatura|ventilador|carros?|cafeina|chuveiro|descanso|conexao|refrigeracao|restaurantes?|banho|repouso|armarios?
# Unless they are asked about like this, which wants to know how it is there.
describing: como (?:e|sao) [oa]s?|funciona [oa] (?:comida|alimentacao|descanso|repouso|banho)
# After "o que é" comes no name, but the rest of a sentence.
predicates: 'que (?:e|sao|era|seria) (?:pra|que(?! e | sao |$)|de graca|por conta|mais|tao|preciso|necessari[oa]s?|obrigatori[oa]s?|permitid[oa]s?|proibid[oa]s?|servid[oa]s?|oferecid[oa]s?|fornecid[oa]s?|exigid[oa]s?|cobrad[oa]s?|incluid[oa]s?|inclus[oa]s?|pag[oa]s?|usad[oa]s?|feit[oa]s?|atendid[oa]s?|disponibilizad[oa]s?|liberad[oa]s?|esperad[oa]s?|recomendad[oa]s?|pedid[oa]s?|gratuit[oa]s?|gratis|melhor|possivel|(?:bom|importante|ideal|legal) \w+r)'
# The noun "conta", where the forms would see the verb.
account: ^contas? <of>
# A question that leans on what came before, and names nothing of its own.
elliptical: '^(?:e )?(?:e|sao|onde|quando|quem|quant[oa]s?|qua(?:l|is)|serve|servem|existem?|faz mal)(?: (?!voce)\w+){0,3}$'
# A wish about replies that is clear even out of the blue.
about_replies: respostas?|respond[ae]r?|^seja
restarting: \w*comec\w+|reinici\w+
# The glossary's areas whose terms, with a hospital in context, are that hospital's business.
workplace_areas: [plantão médico]
# A question out of curiosity, rather than a request for something.
wondering: ^(?:e )?(?:onde|quando|quem|quant[oa]s?|qual|de onde|[oa]s?)
# "O que é o almoço?" asks for the menu.
definite: que e [oa]|^(?:e )?[oa] (?!que)\w+
# A card as a way to pay, rather than as data: "aceita cartão de crédito?".
paying: (?:aceitam?|pagar (?:com|no|em)) (?:o )?(?:cartao|cartoes|credito|debito)
# To a doctor, "eles" is the hospital, and "pra isso" is whatever they have just said.
doctors_pronoun: d?eles|pra isso
# A question about words, whatever the words are.
about_words: sinonimos?|antonimos?|contrario|oposto
# Asked of the assistant, which has none to report.
feelings: ^(?:e )?voce (?:esta (?:feliz|triste|cansad[oa]|brav[oa])|(?:se )?sente|gosta|ama|tem (?:sentimentos|medo))
# Words of the job that someone in the middle of querying uses for a column.
also_data: \bvalor(?:es)?\b
# Words for an amenity, or a part of one, that are as often about something else.
also_other_things: [ar, quarto, cancela, copa, render, cama, fome, conexão, descansar, dormir, cápsula, toalha, abafado, me arrumar]
# The doctor's dealings with the agency.
affairs: pagamentos?|pix|repasse|nota fiscal|nf|honorarios?|remuneracao|reembols\w+|adiantamento|contrato|documentos?|documentacao|diploma|certidao|curriculo|desmarc\w+|remarc\w+
