import pytest

from lastro_hospital.secrets import redact_secrets


@pytest.mark.parametrize(
    ("value", "secret"),
    [
        ("Tem wifi, senha: girassol", "girassol"),
        ("Rede Clinico, a senha é ipe 2024, pega no térreo", "ipe"),
        ("Rede MED / plantao#9", "plantao#9"),
        ("Wifi Visitantes (senha Abc.123)", "Abc.123"),
        ("Senha do wifi: recepcao", "recepcao"),
        ("A senha é hospital", "hospital"),
        ("Tem wifi, senha hospital, rede aberta no térreo", "hospital"),
        ("Password=Tr0ca!", "Tr0ca"),
        ("Sala de descanso no 3º andar, código da porta 4471", "4471"),
        ("A porta abre com 9902#", "9902"),
        ("Rede CORPO, senha 'sol e lua'", "lua"),
        ("bemvindo2026 é a senha", "bemvindo2026"),
        ("girassol é a senha do wifi", "girassol"),
        ("Senha wifi\nvale@77", "vale@77"),
        ("SENHA MEDICO123", "MEDICO123"),
    ],
)
def test_a_secret_is_hidden_however_it_is_worded(value, secret):
    assert secret not in redact_secrets(value)


def test_a_bare_answer_to_a_question_about_a_password_is_hidden():
    assert "girassol" not in redact_secrets("girassol", question="qual a senha?")


@pytest.mark.parametrize(
    "value",
    [
        "Tem wifi sem senha, rede Visitantes",
        "Wifi: pedir a senha na recepção",
        "Estacionamento a R$ 20 no subsolo 2",
        "Entrada às 6h45 pela porta 3",
    ],
)
def test_a_value_with_no_secret_is_left_alone(value):
    assert redact_secrets(value) == value


@pytest.mark.parametrize(
    ("text", "question", "secret"),
    [
        ("Prontuário: login medico, med2026, no desktop", "", "med2026"),
        ("Prontuário: login medico, girassol", "", "girassol"),
        ("Wifi: rede Visitas, usa ipe@2026", "como conecto no wifi?", "ipe@2026"),
    ],
)
def test_what_signs_someone_in_is_hidden_though_nothing_calls_it_a_password(text, question, secret):
    assert secret not in redact_secrets(text, question=question)
