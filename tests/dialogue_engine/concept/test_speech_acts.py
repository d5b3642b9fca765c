import pytest

from lastro_dialogue_engine.concept.speech_acts import read


@pytest.mark.parametrize(
    ("text", "intent", "subject", "question_type"),
    [
        ("o que é energia?", "define", "energia", "definicao"),
        ("Oi! vc sabe oq são os pulmões, afinal?", "define", "pulmões", "definicao"),
        ("o que é, afinal, guarda-chuva?", "define", "guarda-chuva", "definicao"),
        ("o que significa a palavra “pá”?", "define", "pá", "definicao"),
        ("o que é cara?", "define", "cara", "definicao"),
        ("inércia, o que é?", "define", "inércia", "definicao"),
        ("rins o que são?", "define", "rins", "definicao"),
        ("sabe o que é?", "define", None, "definicao"),
        ("ouvi falar em entropia, o que seria?", "define", "entropia", "definicao"),
        ("em que consiste a osmose?", "define", "osmose", "definicao"),
        ("preciso do significado de rim", "define", "rim", "comando"),
        ("o vento como se forma?", "how", "vento", "explicacao"),
        ("febre por que acontece?", "why", "febre", "explicacao"),
        ("como surge um?", "how", None, "explicacao"),
        ("pra que serve uma dessas?", "how", None, "explicacao"),
        ("cm ele funciona?", "how", None, "explicacao"),
        ("e tirando isso?", "more", None, "continuacao"),
        ("tem como explicar melhor?", "more", None, "continuacao"),
        ("o que átomo quer dizer?", "define", "átomo", "definicao"),
        ("o que é isso mesmo?", "define", None, "definicao"),
        ("explique o que é juros", "define", "juros", "comando"),
        ("e como funciona?", "how", None, "explicacao"),
        ("como funciona na prática?", "how", None, "explicacao"),
        ("como se forma o granizo?", "how", "granizo", "explicacao"),
        ("e a lua, como surgiu?", "how", "lua", "explicacao"),
        ("interessante, e como funciona?", "how", None, "explicacao"),
        ("como elas produzem o mel?", "how", None, "explicacao"),
        ("pq o céu é azul?", "why", "céu", "explicacao"),
        ("por que energia é importante?", "why", "energia", "explicacao"),
        ("por que precisamos de água?", "why", "água", "explicacao"),
        ("o que causa a febre?", "why", "febre", "explicacao"),
        ("qual a relação entre a lua e as marés?", "relate", "lua", "relacao"),
        ("o que isso tem a ver com calor?", "relate", None, "relacao"),
        ("qual a relação da lua com ele?", "relate", None, "relacao"),
        ("por que chove tanto?", "why", "chuva", "explicacao"),
        ("por que existem tantas estrelas?", "why", "estrelas", "explicacao"),
        ("quais os efeitos da febre?", "why", "febre", "explicacao"),
        ("e ele serve pra q?", "how", None, "explicacao"),
        ("vírus é um ser vivo?", "relate", "vírus", "relacao"),
        ("explica de um jeito mais simples", "more", None, "comando"),
        ("e o trabalho?", "move", "trabalho", "continuacao"),
        ("e aí?", "more", None, "continuacao"),
        ("e depois?", "more", None, "continuacao"),
        ("me conte mais", "more", None, "comando"),
        ("toca pra frente", "more", None, "comando"),
        ("quero ouvir o restante", "more", None, "comando"),
        ("descreva com mais detalhes", "more", None, "comando"),
        ("me passa o significado de mar", "define", "mar", "comando"),
        ("fale mais sobre o mar", "tell", "mar", "comando"),
        ("sim, por favor", "agree", None, "comando"),
        ("não, quis dizer massa", "correct", "massa", "comando"),
        ("volta", "go_back", None, "comando"),
        ("tem outro sentido?", "other_sense", None, "definicao"),
        ("vamos começar de novo", "start_over", None, "comando"),
        ("me dá uma aula sobre célula", "teach", "célula", "comando"),
        ("tem alguma contradição nisso?", "debug", None, "continuacao"),
        ("o que é contradição?", "define", "contradição", "definicao"),
        ("o que você não sabe sobre luz?", "gaps", "luz", "continuacao"),
        ("é pago?", "unread", None, "continuacao"),
        ("faturas de R$ 750,50", "unread", None, "comando"),
        ("🙂", "unread", None, "comando"),
    ],
)
def test_the_form_gives_the_intent_the_concept_and_the_type(text, intent, subject, question_type):
    act = read(text)
    name = act.subject.names[-1] if act.subject else None
    assert (act.intent, name, act.question_type) == (intent, subject, question_type)


def test_a_subject_may_be_a_name_of_several_words():
    names = read("como o cartão de crédito funciona?").subject.names
    assert names.index("cartão de crédito") < names.index("cartão")


def test_a_name_is_never_cut_down_to_a_word_that_happens_to_be_known():
    assert read("o que é energia escura?").subject.names == ("energia escura",)


def test_brevity_is_read_only_from_a_stated_wish():
    assert read("prefiro respostas curtas").wants_brevity is True
    assert read("seja breve: o que é luz?").wants_brevity is True
    assert read("pode dar respostas completas").wants_brevity is False
    assert read("luz?").wants_brevity is None
