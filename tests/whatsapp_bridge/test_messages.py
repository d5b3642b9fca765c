"""Reading what a phone sends, and composing what it is sent."""

import random
from datetime import UTC, datetime
from uuid import uuid4

import pytest

from lastro_contracts.conversations import ChatMessage, Choice
from lastro_whatsapp_bridge.inbound.payloads import contents_of
from lastro_whatsapp_bridge.outbound.composing import invitation, payloads_of
from tests.support.fake_whatsapp_api import TEMPLATE, check, options, shown


def reply(text, labels=(), **fields):
    choices = [Choice(kind="hospital", label=it, text=str(n)) for n, it in enumerate(labels, 1)]
    stamp = {"id": uuid4(), "conversation_id": "c", "seq": 2, "created_at": datetime.now(UTC)}
    return ChatMessage(**stamp, author="assistant", text=text, choices=choices, **fields)


def read(kind, content):
    return [(it.kind, it.text) for it in contents_of({"type": kind, kind: content})]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Parar", "stop"),
        ("SAIR.", "stop"),
        ("por favor, pare de me mandar mensagens", "stop"),
        ("não quero mais receber", "stop"),
        ("me tira da lista", "stop"),
        ("pode parar?", "text"),
        ("pode sair", "text"),
        ("quero sair", "text"),
        ("onde posso parar o carro", "text"),
        ("cancelar", "text"),
        ("não quero mais", "text"),
    ],
)
def test_only_a_whole_request_to_stop_is_one(text, kind):
    assert read("text", {"body": text}) == [(kind, text)]


@pytest.mark.parametrize(
    ("kind", "content", "expected"),
    [
        ("location", {"latitude": -19.9, "longitude": -43.9}, "[localização] -19.9, -43.9"),
        ("contacts", [{"name": {"formatted_name": "Rui"}, "phones": None}], "[contato] Rui"),
        ("document", {"id": "1", "filename": "a.pdf", "caption": "veja"}, "[documento] a.pdf veja"),
        ("edit", {"message": {"type": "text", "text": {"body": "tem café?"}}}, "tem café?"),
        ("interactive", None, "[mensagem que o WhatsApp não repassou]"),
        ("hologram", {"id": "1"}, "[mensagem que o WhatsApp não repassou]"),
        ("text", {"body": "\u200b "}, "[mensagem que o WhatsApp não repassou]"),
    ],
)
def test_whatever_is_sent_leaves_words_for_the_gestor(kind, content, expected):
    assert [text for _, text in read(kind, content)] == [expected]


def test_a_text_too_long_for_one_turn_loses_no_word():
    words = [f"palavra{n}" for n in range(400)]

    turns = [text for _, text in read("text", {"body": " ".join(words)})]

    assert len(turns) > 1 and " ".join(turns).split() == words


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("A senha é *Sol*24", "A senha é ```*Sol*24```"),
        ("A rede é _visita_", "A rede é ```_visita_```"),
        ("A senha é sol_de_maio, no 2*3", "A senha é sol_de_maio, no 2*3"),
    ],
)
def test_marks_in_a_fact_are_kept_from_becoming_formatting(text, sent):
    assert [shown(it) for it in payloads_of(reply(text))] == [sent]
    assert [shown(it) for it in payloads_of(reply(text, sender="gestora"))] == [text]


def test_any_reply_keeps_within_the_limits_and_loses_no_letter_or_choice():
    chance = random.Random(13)

    def words(most):
        pieces = ("a", "ção", "😀", " ", "\n", "\n\n", "\t", "x" * chance.choice((3, 900)))
        return "z" + "".join(chance.choices(pieces, k=chance.randrange(most)))

    for _ in range(300):
        text = words(chance.choice((5, 200)))
        labels = [words(chance.choice((1, 9))) for _ in range(chance.choice((0, 2, 3, 4, 10)))]

        payloads = payloads_of(reply(text, labels))

        for payload in (*payloads, invitation(TEMPLATE, payloads[0])):
            check(payload | {"messaging_product": "whatsapp"})
        assert "".join("".join(map(shown, payloads)).split()).startswith("".join(text.split()))
        assert len(options(payloads[-1])) == len(labels)
