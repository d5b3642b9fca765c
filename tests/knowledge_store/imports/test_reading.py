"""From bytes to a report, with no server."""

import unicodedata
from datetime import date, time
from uuid import uuid4

import pytest

from lastro_contracts.base import MAX_MESSAGE_BYTES
from lastro_contracts.imports import ImportOptions
from lastro_contracts.knowledge import Hospital
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES
from lastro_hospital.topics import SHIPPED
from lastro_knowledge_store.imports.columns import AttributeNames, Meanings
from lastro_knowledge_store.imports.entries import read_contents
from lastro_knowledge_store.imports.files import read_sheets
from lastro_knowledge_store.imports.filing import Filing
from lastro_knowledge_store.imports.findings import FileRefused, Findings
from lastro_knowledge_store.imports.matching import Matcher, hospital_test
from lastro_knowledge_store.imports.planning import Planner
from lastro_knowledge_store.imports.progress import Progress
from tests.knowledge_store.imports.spreadsheets import with_sheet_xml, xlsx, zipped

HEADER = ("hospital", "atributo", "valor")
LONG = (
    "hospital;atributo;valor\n"
    "Hospital São Brás;estacionamento;Gratuito, no subsolo\n"
    "Hospital São Brás;horario_entrada;07:00\n"
    "Hospital São Brás;refeicao;sim\n"
    "UPA Ipê;refeicao;não\n"
)
WIDE = (
    ("Hospital", "Estacionamento", "Hora de entrada", "Tem refeições?"),
    ("Hospital São Brás", "Gratuito, no subsolo", time(7), True),
    ("UPA Ipê", "N/I", "-", False),
)
FACTS = [
    ("Hospital São Brás", "estacionamento", "Gratuito, no subsolo", True),
    ("Hospital São Brás", "horario_entrada", "07:00", None),
    ("Hospital São Brás", "refeicao", "Tem refeição", True),
    ("UPA Ipê", "refeicao", "Não tem refeição", False),
]
ON_RECORD = {
    "Hospital Vale Sereno": ["HVS"],
    "Hospital Santa Inês - Unidade Norte": ["Inês"],
    "Hospital Santa Inês - Unidade Sul": ["Inês"],
}


def report_of(file, on_record=None, remembered=None, **options):
    file = file.encode() if isinstance(file, str) else file
    findings, progress = Findings(), Progress()
    names = AttributeNames({attribute.name: attribute for attribute in BUILTIN_ATTRIBUTES})
    meanings = Meanings(names, ImportOptions(**options), remembered or {})
    hospitals = [Hospital(id=uuid4(), name=n, aliases=a) for n, a in (on_record or {}).items()]
    sheets = read_sheets(file, progress)
    contents = read_contents(sheets, meanings, hospital_test(hospitals), findings, progress)
    matcher = Matcher(hospitals, findings)
    planner = Planner(
        matcher.match(contents.hospitals, progress), {}, Filing(SHIPPED, ()), findings
    )
    return planner.plan(contents, matcher.new, progress).report


def facts_of(file, on_record=None):
    report = report_of(file, on_record)
    assert not report.refusals
    return sorted((a.hospital, a.attribute, a.value, a.available) for a in report.additions)


def refusals_of(file, on_record=None):
    return [(refusal.row, refusal.cause) for refusal in report_of(file, on_record).refusals]


def long_rows():
    return [line.split(";") for line in LONG.splitlines()]


def merge_title_and_hospital(sheet):
    sheet.merge_cells("A1:C1")
    sheet.merge_cells("A3:A5")


def split_over_sheets(sheet):
    sheet.parent.create_sheet("Leia-me", 0).append(["Preencha uma linha por hospital"])
    other = sheet.parent.create_sheet("UPAs")
    other.append(["hospital", "refeicao"])
    other.append(["UPA Ipê", "N"])
    draft = sheet.parent.create_sheet("Rascunho")
    draft.sheet_state = "hidden"
    draft.append(["hospital", "refeicao"])
    draft.append(["UPA Ipê", "S"])


WITH_FORMULA = xlsx(*long_rows()[:-1], ("UPA Ipê", "refeicao", "=Z1"))
SAVED_AS = {
    "clean": LONG,
    "windows-1252": LONG.replace("\n", "\r\n").encode("cp1252"),
    "utf-16 with tabs": LONG.replace(";", "\t").encode("utf-16"),
    "bom and sep": f"sep=;\n{LONG}".encode("utf-8-sig"),
    "decomposed": unicodedata.normalize("NFD", LONG),
    "title and blanks": "Hospital, cidade e afins\n\n" + LONG.replace("\n", "\n;;\n"),
    "loud header": LONG.replace("hospital;atributo", " NOME DO HOSPITAL ;Atributos"),
    "wrapped title": LONG.replace("hospital;", '"Nome do\nhospital";'),
    "header again": LONG.replace("UPA", "HOSPITAL;ATRIBUTO;VALOR\nUPA"),
    "pasted colours": LONG.replace("sim", "\x1b[32msim\x1b[0m"),
    "seconds": LONG.replace("07:00", "7:00:00 AM"),
    "footer": f"{LONG}Total;;4\nFonte: escala de março\n",
    "repeated row": f"{LONG}upa ipe;Refeição;NÃO\n",
    "wide xlsx": xlsx(*WIDE),
    "offset xlsx": xlsx(["Comodidades"], [], *([None, *row] for row in WIDE)),
    "merged": xlsx(["Hospitais"], *long_rows(), adjust=merge_title_and_hospital),
    "several sheets": xlsx(*WIDE[:2], adjust=split_over_sheets),
    "cached formula": with_sheet_xml(WITH_FORMULA, b"</f><v>", b"</f><v>0"),
    "wrong dimension": with_sheet_xml(xlsx(*WIDE), b"A1:D3", b"A1:A1"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_every_way_of_saving_gives_the_same_facts(way):
    assert facts_of(SAVED_AS[way]) == FACTS


def test_what_is_left_out_is_reported():
    assert "nenhum fato" in report_of("hospital;wifi\n").warnings[0].message
    assert [w.sheet for w in report_of(SAVED_AS["several sheets"]).warnings] == [
        "Leia-me",
        "Rascunho",
    ]
    assert [warning.row for warning in report_of(SAVED_AS["footer"]).warnings] == [6, 7]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (date(2026, 2, 6), "mm-dd-yy", "06/02/2026"),
        (12345678901, "General", "12345678901"),
        (0.1 + 0.2, "General", "0,3"),
        (1250.5, '"R$" #,##0.00', "R$ 1.250,50"),
        (0.5, "0%", "50%"),
        (42, "0000", "0042"),
        (19 / 24, "h:mm", "19:00"),
    ],
)
def test_a_typed_cell_reads_as_it_does_on_the_screen(value, number_format, text):
    def formatted(sheet):
        sheet["C2"].number_format = number_format

    [fact] = facts_of(xlsx(HEADER, ("UPA Ipê", "wifi", value), adjust=formatted))
    assert fact[2] == text


@pytest.mark.parametrize(
    ("file", "refusals"),
    [
        ("hospital,atributo,valor\nUPA Ipê,wifi,sim, mas lento", [(2, "unknown_column")]),
        ("hospital;atributo;valor\nUPA Ipê;wifii;sim", [(2, "unknown_attribute")]),
        ("hospital;wifi\nUPA Ipê;sim\nHospital;cafe", [(3, "unknown_column")]),
        ("hospital;wifi;cafe\n;sim;sim", [(2, "invalid_hospital")]),
        ("hospital;wifi\nUPA Ipê;#N/D", [(2, "invalid_value")]),
        ("hospital;wifi\nUPA Ipê;" + "a" * 2001, [(2, "invalid_value")]),
        ("hospital;horario_entrada\nUPA Ipê;sim", [(2, "invalid_value")]),
        ("hospital;atributo;valor;disponivel\nUPA Ipê;wifi;Não tem;sim", [(2, "invalid_value")]),
        (WITH_FORMULA, [(5, "invalid_value")]),
        (f"{LONG}upa ipe;refeicao;sim", [(5, "conflicting_rows"), (6, "conflicting_rows")]),
    ],
    ids=lambda _: "",
)
def test_a_doubtful_row_is_refused_by_its_number_and_cause(file, refusals):
    assert refusals_of(file, ON_RECORD) == refusals


@pytest.mark.parametrize(
    "name", ["HOSPITAL VALE SERENO", "Hosp. Vale Sereno", "Vale Sereno", "hvs"]
)
def test_a_hospital_is_known_by_its_name_however_written_or_its_alias(name):
    assert facts_of(f"hospital;wifi\n{name};sim", ON_RECORD)[0][0] == "Hospital Vale Sereno"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Hospital Santa Inês", "ambiguous_hospital"),
        ("Inês", "ambiguous_hospital"),
        ("Hospital Vale Serneo", "similar_hospital"),
        ("Hospittal Vale Sereno", "similar_hospital"),
        ("Hospital ValeSereno", "similar_hospital"),
        ("Sereno", "similar_hospital"),
    ],
)
def test_a_doubtful_name_is_neither_guessed_nor_created(name, cause):
    report = report_of(f"hospital;wifi\n{name};sim", ON_RECORD)
    assert [refusal.cause for refusal in report.refusals] == [cause]
    assert set(report.refusals[0].suggestions) & set(ON_RECORD)
    assert (report.added, report.hospitals_created) == (0, 0)


@pytest.mark.parametrize("name", ["UPA Vale Sereno", "Hospital Santa Inês - Unidade Leste"])
def test_another_kind_or_unit_is_a_new_hospital(name):
    assert report_of(f"hospital;wifi\n{name};sim", ON_RECORD).new_hospitals == [name]


def test_new_names_that_look_alike_are_pointed_out():
    report = report_of("hospital;wifi\nPedra Lisa;sim\nUPA Pedra Lisa;sim\nUPA Pedar Lisa;sim")
    assert report.new_hospitals == ["UPA Pedra Lisa", "UPA Pedar Lisa"]
    assert [warning.row for warning in report.warnings] == [4]


def test_a_huge_report_keeps_its_totals_and_every_cause_and_fits_a_message():
    bad = (f"UPA {n};{'ç' * 190}{n};sim\nUPA {n};wifi;{'🙂' * 300}\n" for n in range(2_000))
    report = report_of(f"{LONG}{''.join(bad)};wifi;sim")
    assert report.refused_by_cause == {"unknown_attribute": 2_000, "invalid_hospital": 1}
    assert report.refusals[-1].cause == "invalid_hospital"
    assert report.added == 2_004
    assert len(report.model_dump_json().encode()) < MAX_MESSAGE_BYTES - 4096


LAUGHS = b'<!DOCTYPE w [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;">]><worksheet'
UNREADABLE = {
    "broken xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(512), "corrompida"),
    "docx": (zipped({"word/document.xml": "<a/>"}), "não é uma planilha"),
    "cut short": (xlsx(*WIDE)[:2_000], "corrompida"),
    "zip bomb": (zipped({"xl/workbook.xml": bytes(8 << 20)}), "grande demais"),
    "xml bomb": (with_sheet_xml(xlsx(*WIDE), b"<worksheet", LAUGHS), "DOCTYPE"),
    "far row": (with_sheet_xml(xlsx(*WIDE), b'<row r="3"', b'<row r="2000000000"'), "limite"),
    "endless csv": (b"hospital;wifi" + b"\n" * 2_000_000, "limite"),
    "open quote": ('hospital;wifi\nUPA Ipê;"sim\nUPA Jatobá;sim\n', "linha 2"),
    "no header": ("Ipê;12;sim\nJatobá;13;não\n", "cabeçalho"),
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_a_file_that_cannot_be_read_is_refused_with_the_reason(kind):
    file, reason = UNREADABLE[kind]
    with pytest.raises(FileRefused, match=reason):
        report_of(file)
