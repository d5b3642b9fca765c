from datetime import UTC, datetime
from uuid import uuid4

import pytest

from lastro_contracts.knowledge import Fact, Origin
from lastro_dialogue_engine.hospital.understanding.coverage import covers, fact_for
from lastro_dialogue_engine.hospital.understanding.offers import offers


def fact(attribute, value, available=True, questions=()):
    return Fact(
        hospital_id=uuid4(),
        hospital_name="Hospital Exemplo",
        attribute=attribute,
        value=value,
        available=available,
        source=Origin.GESTOR,
        author=None,
        confidence=0.9,
        version=1,
        updated_at=datetime.now(UTC),
        questions=list(questions),
    )


@pytest.mark.parametrize(
    ("question", "value", "covered"),
    [
        ("vou de carro, tem onde parar?", "Estacionamento gratuito", True),
        ("vou de moto, tem estacionamento?", "Estacionamento gratuito", True),
        ("o estacionamento é pago?", "Tem estacionamento", False),
        ("o estacionamento é pago?", "Estacionamento gratuito", True),
        ("quanto custa o estacionamento?", "Estacionamento gratuito", True),
        ("quanto custa o estacionamento?", "O estacionamento é pago", False),
        ("quanto custa o estacionamento?", "O estacionamento não é gratuito", False),
        ("quanto custa o estacionamento?", "Pago, R$ 20,00 a diária", True),
        ("tem vaga coberta?", "Tem estacionamento", False),
        ("tem almoço no domingo?", "Almoço por R$ 18", False),
        ("precisa de ticket pro almoço?", "Almoço gratuito", False),
        ("tem onde guardar marmita?", "Almoço gratuito", False),
        ("posso deixar o carro lá por 3 dias?", "Estacionamento gratuito", False),
        ("o almoço tem sobremesa?", "Almoço por R$ 18", False),
        ("quem eu rendo?", "Plantão anterior: Dr. Paulo", True),
        ("quem eu rendo sexta que vem?", "Plantão anterior: Dr. Paulo", False),
        ("quem eu rendo na sexta?", "Na sexta, o plantão anterior é do Dr. Paulo", True),
        ("tem vaga coberta?", "Estacionamento coberto", True),
        ("quanto custa o almoço?", "Tem refeitório no 2º andar", False),
        ("quanto custa o almoço?", "Refeitório no térreo, R$ 18", True),
        ("quanto custa o jantar?", "Almoço por R$ 18. Tem jantar", False),
        ("que horas é o jantar?", "Almoço das 11h às 14h", False),
        ("que horas é o jantar?", "Almoço das 11h às 14h, e também tem jantar", False),
        ("que horas é o jantar?", "Almoço às 12h e jantar às 19:30", True),
        ("que horas é o almoço?", "Refeitório aberto das 11h às 14h", True),
        ("onde fica o refeitório?", "Tem refeitório no 2º andar", True),
        ("onde fica o refeitório?", "Refeição inclusa", False),
        ("tem janta?", "Refeição inclusa", True),
        ("tem janta?", "Tem almoço", False),
        ("tem opção vegetariana no refeitório?", "Tem refeitório", False),
        ("tem opção vegetariana no refeitório?", "Refeitório com pratos vegetarianos", True),
        ("tem chuveiro?", "Tem armário", False),
        ("dá pra tomar banho?", "Vestiário com chuveiro", True),
        ("onde guardo a mochila?", "Vestiário com armários", True),
        ("qual a senha do wifi?", "Tem wifi", False),
        ("qual a senha do wifi?", "Tem wifi com senha", False),
        ("qual a senha do wifi?", "Wifi com senha para os médicos", False),
        ("qual a senha do wifi?", "Rede Medicos, senha plantao24", True),
        ("qual a senha do wifi?", "A senha fica na recepção", True),
        ("tem tomada na sala de descanso?", "Sala de descanso com duas camas", False),
        ("tem cama?", "Sala de descanso com dois beliches", True),
        ("o consultório tem ar?", "Tem ar-condicionado", True),
        ("tem ar na emergência?", "Ar-condicionado nos consultórios", False),
        ("que horas eu entro?", "Entrada às 7h", True),
        ("que horas começa o noturno?", "Entrada às 7h", False),
        ("que horas começa o noturno?", "Entrada às 7h e às 19h", True),
        ("quem eu vou render?", "Dra. Ana", True),
        ("tem o telefone de quem eu vou render?", "Dra. Ana", False),
    ],
)
def test_a_fact_covers_only_what_it_states(ask, question, value, covered):
    asked = ask(question)
    assert covers(asked, fact(asked.attribute, value)) is covered


@pytest.mark.parametrize(
    ("question", "value", "covered"),
    [
        ("quanto custa a vaga coberta?", "Não tem estacionamento", True),
        ("tem manobrista?", "Não tem estacionamento, o pessoal para na rua", True),
        ("tem chuveiro?", "Não tem vestiário nem armário", True),
        ("tem chuveiro?", "Não tem chuveiro", True),
        ("tem armário?", "Não tem chuveiro", False),
        ("tem vestiário?", "Não tem chuveiro", False),
        ("tem almoço?", "Não tem almoço", True),
        ("tem almoço?", "Não tem jantar", False),
        ("tem estacionamento?", "Não tem estacionamento coberto", False),
    ],
)
def test_a_denial_covers_everything_unless_it_is_of_a_narrower_thing(ask, question, value, covered):
    asked = ask(question)
    assert covers(asked, fact(asked.attribute, value, available=False)) is covered


def test_a_detail_that_a_gestor_answered_in_other_words_is_not_asked_again(ask):
    known = fact("refeicao", "Sempre tem salada", questions=["tem comida vegetariana?"])
    assert covers(ask("o refeitório tem opção vegetariana?"), known)
    assert not covers(ask("tem comida sem glúten?"), known)


def test_an_answer_that_left_out_the_price_does_not_cover_it_next_time(ask):
    known = fact("refeicao", "Tem refeitório no térreo", questions=["quanto custa o almoço?"])
    assert not covers(ask("quanto custa o almoço?"), known)


def test_a_free_question_finds_the_same_thing_and_never_a_similar_one(ask):
    uti = fact(ask("tem UTI?").topic, "Tem UTI", questions=["tem UTI?"])
    assert fact_for(ask("o hospital possui CTI"), [uti]) is uti
    assert fact_for(ask("tem UTI neonatal?"), [uti]) is None
    assert fact_for(ask("quando cai o pagamento?"), [uti]) is None


def test_a_free_fact_stored_under_an_older_topic_is_found_by_its_question(ask):
    known = fact("outro:antigo", "Tem tomógrafo", questions=["Oi, tem tomografia?"])
    assert fact_for(ask("faz TC?"), [known]) is known
    assert covers(ask("faz TC?"), known)


@pytest.mark.parametrize(
    ("question", "value", "listed"),
    [
        ("quais hospitais têm estacionamento gratuito?", "Estacionamento a R$ 25", False),
        ("quais hospitais têm estacionamento gratuito?", "Tem vaga, não é pago", True),
        ("quais hospitais cobram estacionamento?", "Estacionamento gratuito", False),
        ("quais hospitais têm estacionamento coberto?", "Estacionamento descoberto", False),
        ("quais hospitais têm chuveiro?", "Tem vestiário, mas não tem chuveiro", False),
        ("quais hospitais têm chuveiro?", "Tem chuveiro, mas não tem armário", True),
        ("quais hospitais têm vestiário?", "Tem vestiário sem chuveiro", True),
    ],
)
def test_a_list_holds_only_the_hospitals_that_have_what_was_asked(ask, question, value, listed):
    asked = ask(question)

    assert offers(asked, fact(asked.attribute, value)) is listed


@pytest.mark.parametrize(
    ("question", "value", "covered"),
    [
        ("tem microondas?", "Não tem refeição", False),
        ("tem microondas?", "Não tem refeição, mas tem micro-ondas na copa", True),
        ("tem restaurante perto?", "Não tem refeição", False),
        ("dá pra parar na rua?", "Não tem estacionamento", False),
        ("tem estacionamento ou paro na rua?", "Não tem estacionamento", True),
        ("pega 4g lá?", "Não tem wifi", False),
        ("tem wifi ou uso o 4g?", "Não tem wifi", True),
    ],
)
def test_lacking_a_thing_does_not_answer_for_its_alternatives(ask, question, value, covered):
    asked = ask(question)

    assert covers(asked, fact(asked.attribute, value, available=False)) is covered


def test_whom_to_turn_to_over_ones_own_trouble_is_never_learned(ask):
    assert ask("meu carro foi riscado no estacionamento, com quem falo?").personal
