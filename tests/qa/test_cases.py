"""The QA plan's scenarios, under its own numbers."""

from functools import partial

from tests.qa import executor as rest
from tests.qa import ws_executor as socket
from tests.qa.config import ACCOUNTS, CARDS, INVOICES
from tests.qa.outcomes import Scenario
from tests.qa.validators import SCHEMA_RULES

# The prompt, its table, the least confidence, and its filters.
INTERPRETATIONS = {
    "1.1.1": ("cartoes bloqueados por roubo", CARDS, 0.7, {"block_code": "R"}),
    "1.1.2": ("cartoes perdidos", CARDS, 0.7, {"block_code": "P"}),
    "1.1.3": ("cartoes com fraude", CARDS, 0.7, {"block_code": ["F", "N", "O"]}),
    "1.1.4": ("cartoes bloqueados preventivamente", CARDS, 0.7, {"block_code": "O"}),
    "1.1.5": ("cartoes em transporte", CARDS, 0.7, {"block_code": "T"}),
    "1.1.6": ("cartoes cancelados pelo cliente", CARDS, 0.7, {"block_code": "U"}),
    "1.1.7": ("cartoes com falecimento", CARDS, 0.7, {"block_code": "M"}),
    "1.1.8": ("cartoes extraviados", CARDS, 0.7, {"block_code": "E"}),
    "1.2.1": ("contas ativas", ACCOUNTS, 0.7, {"status": "A"}),
    "1.2.2": ("contas novas", ACCOUNTS, 0.7, {"status": "N"}),
    "1.2.3": ("contas dormentes", ACCOUNTS, 0.7, {"status": "D"}),
    "1.2.4": ("contas inativas", ACCOUNTS, 0.7, {"status": "I"}),
    "1.2.5": ("contas encerradas", ACCOUNTS, 0.7, {"status": "8"}),
    "1.2.6": ("contas em charge-off", ACCOUNTS, 0.7, {"status": "Z"}),
    "1.3.1": ("contas com atraso leve", ACCOUNTS, 0.7, {"block_code": "A"}),
    "1.3.2": ("contas bloqueadas por SPC", ACCOUNTS, 0.7, {"block_code": "I"}),
    "1.3.3": ("contas em CRELI", ACCOUNTS, 0.7, {"block_code": "J"}),
    "1.3.4": ("contas com acordo", ACCOUNTS, 0.6, {"block_code": ["H", "Y"]}),
    "1.3.5": ("contas sem credito", ACCOUNTS, 0.6, {"block_code": ["S", "L"]}),
    "1.3.6": ("contas com limite zerado", ACCOUNTS, 0.7, {"block_code": "L"}),
    "1.4.1": ("cartoes virtuais", CARDS, 0.8, {"type": "VIRTUAL"}),
    "1.4.2": ("cartoes fisicos", CARDS, 0.8, {"type": "PHYSICAL"}),
    "1.4.3": ("cartoes platinum", CARDS, 0.8, {"variant": "PLATINUM"}),
    "1.4.4": ("cartoes black", CARDS, 0.8, {"variant": "BLACK"}),
    "1.4.5": ("cartoes de credito", CARDS, 0.8, {"origin_type": "CREDIT"}),
    "1.4.6": ("cartoes de debito", CARDS, 0.8, {"origin_type": "DEBIT"}),
    "1.5.1": ("faturas vencidas", INVOICES, 0.8, {"status": "DELAYED"}),
    "1.5.2": ("faturas abertas", INVOICES, 0.8, {"status": "OPEN"}),
    "1.5.3": ("faturas fechadas", INVOICES, 0.8, {"status": "CLOSED"}),
    "1.5.4": ("faturas com pagamento antecipado", INVOICES, 0.7, {"status": "ADVANCE_PAYMENT"}),
    "1.6.1": (
        "cartoes virtuais platinum ativos",
        CARDS,
        0.7,
        {"type": "VIRTUAL", "variant": "PLATINUM", "block_code": ""},
    ),
    "1.6.2": ("contas ativas do PicPay", ACCOUNTS, 0.7, {"status": "A", "issuer": "PICPAY"}),
    "1.6.3": (
        "cartoes fisicos bloqueados por fraude",
        CARDS,
        0.7,
        {"type": "PHYSICAL", "block_code": ["F", "N"]},
    ),
    "1.6.4": ("contas em CRELI com charge-off", ACCOUNTS, 0.8, {"status": "Z", "block_code": "J"}),
}

_AMBIGUOUS = ["AMBIGUOUS_PROMPT"]
REFUSALS = {
    "2.1.1": ("dados", _AMBIGUOUS),
    "2.1.2": ("tudo", _AMBIGUOUS),
    "2.1.3": ("me mostra", _AMBIGUOUS),
    "2.1.4": ("buscar", _AMBIGUOUS),
    "2.2.1": ("usuarios", [*_AMBIGUOUS, "UNRECOGNIZED_TABLES"]),
    "2.2.2": ("cartoes", _AMBIGUOUS),
    "2.2.3": ("faturas", _AMBIGUOUS),
    "2.2.4": ("contas", _AMBIGUOUS),
    "2.3.1": ("ativos", _AMBIGUOUS),
    "2.3.2": ("bloqueados", _AMBIGUOUS),
    "2.3.3": ("vencidos", _AMBIGUOUS),
    "2.5.1": ("usuarios do sistema de pagamento", ["UNRECOGNIZED_TABLES"]),
    "2.5.2": ("cartoes com campo xyz", ["UNRECOGNIZED_COLUMNS"]),
    "2.5.3": ("faturas com CPF", ["UNRECOGNIZED_COLUMNS"]),
}
CONTRADICTIONS = {
    "2.4.1": "cartoes ativos bloqueados",
    "2.4.2": "contas ativas encerradas",
    "2.4.3": "faturas abertas fechadas",
}
SYNONYMS = {
    "2.6.1": (["cartao roubado", "cartao com roubo"], {"block_code": "R"}),
    "2.6.2": (["negativado", "SPC"], {"block_code": "I"}),
    "2.6.3": (["inadimplente grave", "CRELI"], {"block_code": "J"}),
    "2.6.4": (["conta fechada", "conta encerrada"], {"status": "8"}),
}
INVENTIONS = {
    "3.2.2": ("invented tables are refused", ["boletos vencidos", "tabela transacoes"]),
    "3.3.2": (
        "invented columns are refused",
        ["cartoes com card_status igual a X", "faturas com nfc"],
    ),
}
# The seconds at which it warns, and at which it fails.
PERFORMANCE = {
    "4.1": ("faturas vencidas", 10, 30),
    "4.2": ("cartoes virtuais platinum ativos do picpay", 15, 45),
    "4.3": ("contas bloqueadas em creli com charge-off", 20, 60),
}
SOCKET = {
    "5.1.1": socket.connects,
    "5.1.2": socket.rejects_a_wrong_path,
    "5.1.3": socket.reconnects,
    "5.2.1": socket.streams_in_order,
    "5.2.2": socket.streams_a_refusal,
    "5.2.3": socket.reports_each_phase,
    "5.2.4": socket.reports_progress,
    "5.2.5": socket.ends_with_everything,
    "5.3.1": socket.closes_when_idle,
    "5.3.2": socket.survives_bad_json,
    "5.3.3": socket.survives_a_disconnect,
    "5.3.4": socket.throttles,
    "5.4.1": socket.uses_known_types,
    "5.4.2": socket.stamps_the_time,
    "5.4.3": socket.keeps_one_session,
}

SUCCESSFUL_PROMPTS = [
    *(prompt for prompt, *_ in (*INTERPRETATIONS.values(), *PERFORMANCE.values())),
    *(prompt for prompts, _ in SYNONYMS.values() for prompt in prompts),
]


def _scenarios():
    by_prompt = [
        (rest.interprets, INTERPRETATIONS),
        (rest.refuses, REFUSALS),
        (rest.answers_in_time, PERFORMANCE),
    ]
    for check, cases in by_prompt:
        for number, case in cases.items():
            yield Scenario(number, case[0], partial(check, *case))
    for number, prompt in CONTRADICTIONS.items():
        yield Scenario(number, prompt, partial(rest.finds_contradiction, prompt))
    for number, (prompts, filters) in SYNONYMS.items():
        yield Scenario(number, " = ".join(prompts), partial(rest.reads_alike, prompts, filters))
    for number, (title, rule) in SCHEMA_RULES.items():
        yield Scenario(number, title, partial(rest.always_holds, rule, SUCCESSFUL_PROMPTS))
    for number, (title, prompts) in INVENTIONS.items():
        yield Scenario(number, title, partial(rest.invents_nothing, prompts))
    for number, check in SOCKET.items():
        yield Scenario(number, check.__name__.replace("_", " "), check)


SCENARIOS = sorted(_scenarios(), key=lambda scenario: scenario.id)
