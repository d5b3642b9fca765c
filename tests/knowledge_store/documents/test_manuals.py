import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from benchmarks.pdfs import line_at, pdf_drawing
from lastro_knowledge_store.imports.findings import FileRefused
from tests.knowledge_store.documents.files import (
    MANUAL,
    PICTURE,
    SAMPLES,
    as_docx,
    extracted,
)
from tests.knowledge_store.imports.spreadsheets import xlsx, zipped


def passages(file):
    return [(it.question, it.value, it.page) for it in extracted(file).candidates]


def test_a_manual_reads_the_same_as_text_docx_and_pdf():
    expected = passages(MANUAL)
    assert ("UTI › Horário de entrada", "O plantão começa às 6h30.", 6) in expected
    assert passages(MANUAL.replace("\n", "\r\n").encode("cp1252")) == expected
    assert passages(as_docx(MANUAL)) == expected
    assert passages((SAMPLES / "manual.pdf").read_bytes()) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ESTACIONAMENTO\nCusta R$ 10.\nWIFI\nRede Médicos.", ["ESTACIONAMENTO", "WIFI"]),
        ("1. Vestiário\nFica no térreo.\n2. Capela\nAbre às 6h.", ["Vestiário", "Capela"]),
        ("Conforto médico\n\nFica no terceiro andar.", ["Conforto médico"]),
        ("O estacionamento é gratuito.\n\nAos domingos, custa R$ 10.", ["Estacionamento"]),
        (
            "O estacionamento é pago.\n\nO valor é R$ 10.\n\nO wifi é aberto.",
            ["Estacionamento", "Wifi"],
        ),
        ("O estacionamento de motos é pago.", ["Estacionamento de motos"]),
        ("# Visitantes\n## Estacionamento\nCusta R$ 30.", ["Visitantes › Estacionamento"]),
        ("# Estacionamento\n## Valores\nR$ 30.", ["Estacionamento › Valores"]),
        ("# Estacionamento\n## Horário de entrada\n6h.", ["Estacionamento › Horário de entrada"]),
        ("\x1b[32m# Vestiário\x1b[0m\nFica no térreo.", ["Vestiário"]),
        ("# Capela\nO wifi não funciona lá.", ["Capela"]),
        ("Sumário\nWifi ........ 2\n\nWifi\nRede Médicos.", ["Wifi"]),
        ("P: Tem wifi?\nR: Sim.\nP: Tem café?\nR: Não.", ["Tem wifi?", "Tem café?"]),
        (
            "# Wifi\nÉ aberto.\n# Café\nNa copa.\n# Wifi\nCai à noite.",
            ["Wifi", "Café", "Wifi › Cai à noite"],
        ),
    ],
)
def test_what_each_passage_is_about(text, expected):
    assert [question for question, _, _ in passages(text)] == expected


def test_a_long_section_is_cut_between_sentences_and_loses_no_word():
    text = " ".join(f"A vaga {number} fica no subsolo." for number in range(200))
    values = [value for _, value, _ in passages(f"# Estacionamento\n{text}")]
    assert (" ".join(values), max(map(len, values)) <= 2_000) == (text, True)


def test_a_docx_reads_with_its_changes_accepted_and_its_tables():
    def adjust(document):
        paragraph = document.add_paragraph("O estacionamento ")
        for change in (
            '<w:ins {} w:id="1"><w:r><w:t xml:space="preserve">não </w:t></w:r></w:ins>',
            '<w:del {} w:id="2"><w:r><w:delText>sempre </w:delText></w:r></w:del>',
        ):
            paragraph._p.append(parse_xml(change.format(nsdecls("w"))))
        paragraph.add_run("é pago.")
        paragraph.add_run(" Margem de 30%.").font.hidden = True
        paragraph.add_run(" Custa R$ 5.").font.strike = True
        label, value = document.add_table(1, 2).rows[0].cells
        label.text, value.text = "Wifi", "Rede Médicos"

    values = [value for _, value, _ in passages(as_docx("", adjust))]
    assert values == ["O estacionamento não é pago.", "Wifi: Rede Médicos"]


def test_a_pdf_loses_its_running_heads_and_names_the_pages_that_are_scans():
    def page(number, *lines):
        body = b"".join(line_at(700 - 14 * at, line) for at, line in enumerate(lines))
        return line_at(810, "Manual interno") + body + line_at(30, f"Página {number} de 3")

    first = page(
        1, "O vestiário fica ao lado do estacio-", "namento, e fecha na segunda-", "feira."
    )
    found = extracted(pdf_drawing(first, PICTURE, page(3, "O wifi é aberto.")))
    assert [(it.value, it.page) for it in found.candidates] == [
        ("O vestiário fica ao lado do estacionamento, e fecha na segunda-feira.", 1),
        ("O wifi é aberto.", 3),
    ]
    assert found.warnings == ["Estas páginas são imagens, e não foram lidas: 2."]


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: pdf_drawing(PICTURE + line_at(20, "Digitalizado com um app")), "digitalizada"),
        (lambda: b"\x89PNG\r\n\x1a\n", "digitalizada"),
        (lambda: b" \n", "Não encontrei texto"),
        (lambda: b"%PDF-1.4\nnada", "corrompido"),
        (lambda: as_docx("Texto.")[:-200], "corrompido"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), ".docx"),
        (lambda: rb"{\rtf1 Texto}", "Salve-o como PDF"),
        (lambda: xlsx(["Hospital"]), "planilha"),
        (lambda: pdf_drawing(*[b""] * 501), "500 páginas"),
        (lambda: "".join(f"# Item {n}\nTexto.\n" for n in range(1_001)), "1.000 trechos"),
        (lambda: zipped({"word/document.xml": bytes(20_000_000)}), "Descompactado"),
        (lambda: zipped({"_chat.txt": bytes(20_000_000)}), "Descompactado"),
        (lambda: zipped({"leia.txt": "Nada"}), "não traz uma conversa"),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_cause(make, complaint):
    with pytest.raises(FileRefused, match=complaint):
        extracted(make())
