"""Any sheet: which way it runs, where its hospitals are, and what each column is taken for."""

from pathlib import Path

import pytest

from tests.knowledge_store.imports.spreadsheets import xlsx
from tests.knowledge_store.imports.test_reading import facts_of, report_of

SAMPLES = Path(__file__).with_name("samples")
"""Invented hospitals, in files that LibreOffice saved."""


def told(report, hospital):
    assert not report.refusals
    return {
        it.label: (it.value, it.available) for it in report.additions if it.hospital == hospital
    }


@pytest.mark.parametrize("form", ["xlsx", "xls", "ods"])
def test_a_wide_sheet_reads_the_same_in_each_format_that_libreoffice_saves(form):
    file = (SAMPLES / f"hospitais.{form}").read_bytes()
    report = report_of(file, include=["Lavanderia", "renovacao"])
    assert report.left_out == ["CNPJ", "Valor cobrado", "Margem", "Responsável", "Observações"]
    assert told(report, "Hospital Jequitibá") == {
        "cidade": ("Vale Alto", None),
        "endereço": ("Rua das Acácias, 120 (https://mapas.example/jequitiba)", None),
        "estacionamento": ("Gratuito, no subsolo", True),
        "refeição": ("Almoço e jantar no refeitório", None),
        "wifi": ("Tem wifi", True),
        "Senha do wifi": ("0042", True),
        "Chuveiro": ("Sim", True),
        "sala de descanso": ("Quarto no 2º andar", None),
        "horário de entrada": ("07:00", None),
        "Valor plantão diurno": ("R$ 1.200,00", None),
        "Valor plantão noturno": ("R$ 1.350,50", None),
        "dia do pagamento": ("Dia 15 do mês seguinte", None),
        "forma de contratação": ("PJ", None),
        "sistema de prontuário": ("Tasy", None),
        "tomografia": ("Tem tomografia", True),
        "Laboratório 24h": ("Sim", True),
        "Lavanderia": ("No térreo,\ndas 8h às 17h", None),
        "Renovação": ("06/02/2026", None),
    }
    other = told(report, "UPA Ipê Roxo")
    assert other["dia do pagamento"] == ("Dia 15 do mês seguinte", None)
    assert [other[it] for it in ("estacionamento", "refeição", "sala de descanso", "wifi")] == [
        ("Inexistente", False),
        ("não incluso", False),
        ("nenhum", False),
        ("Não tem wifi", False),
    ]
    assert [warning.sheet for warning in report.warnings] == ["Rascunho"]


@pytest.mark.parametrize(
    ("title", "choice"),
    [
        ("ALIMENTAÇÃO", "refeicao"),
        ("Valor do plantão (fim de semana)", "valor_plantao"),
        ("Horário do almoço", "refeicao"),
        ("Estacionamento (valor)", "estacionamento"),
        ("Raio X", "raio_x"),
        ("Município", "city"),
        ("Apelidos", "aliases"),
        *((title, "ignore") for title in ("Valor", "Valor hora", "Custo do plantão", "Contrato")),
        *((title, "ignore") for title in ("Valor plantão hospital", "Valor do plantão cobrado")),
        *(
            (title, "ignore")
            for title in ("Observações", "Responsável", "Vagas", "Nota", "Obs wifi")
        ),
    ],
)
def test_only_a_title_that_is_plainly_for_doctors_is_recognised(title, choice):
    report = report_of(f"Hospital;{title}\nUPA Ipê;R$ 20\n")
    assert report.columns[1].choice == choice
    assert (report.left_out == [title]) == (choice == "ignore")


def test_a_recognised_column_that_holds_the_agencys_business_is_left_out():
    report = report_of("Hospital;Valor do plantão\nUPA Ipê;R$ 1.200, nossa margem é 30%\n")
    assert (report.left_out, report.added) == (["Valor do plantão"], 0)


def test_a_choice_outranks_what_is_remembered_and_that_the_title():
    file = "Quem;Rango;Wi-Fi;Café\nIpê;Bandejão;sim;sim\n"
    remembered = {"rango": "refeicao", "wifi": "ignore", "cafe": "ignore"}
    report = report_of(file, remembered=remembered, column=["Quem=hospital"], include=["Café"])
    assert told(report, "Ipê") == {"refeição": ("Bandejão", None), "café": ("Tem café", True)}


SHAPES = {
    "any title": "Código;Onde;Wi-Fi;Café\n1;UPA Ipê;sim;não\n2;Hospital Jatobá;não;\n",
    "a kind beside": "T;Rede;Wi-Fi;Café\nUPA;UPA Ipê;sim;não\nHospital;Hospital Jatobá;não;\n",
    "two titles": "Nome;Unidade;Wi-Fi;Café\nAna;UPA Ipê;sim;não\nRui;Hospital Jatobá;não;\n",
    "across": "Item;UPA Ipê;Hospital Jatobá\nWi-Fi;sim;não\nMargem;1;2\nCafé;não;\n",
    "across, titled": xlsx(
        ["Comodidades"], [], [None, "UPA Ipê", "Hospital Jatobá"], ["wifi", "S", "N"], ["café", "N"]
    ),
    "a note in the margin": xlsx(
        ["Hospital", "wifi", "café"], ["UPA Ipê", "S", "N", "ligar"], ["Hospital Jatobá", "N"]
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_hospitals_are_found_wherever_they_are(shape):
    assert [(fact[0], fact[1], fact[3]) for fact in facts_of(SHAPES[shape])] == [
        ("Hospital Jatobá", "wifi", False),
        ("UPA Ipê", "cafe", False),
        ("UPA Ipê", "wifi", True),
    ]


@pytest.mark.parametrize(
    "above", ["", "Hospitais\n", "Nossos parceiros\n", "Lista de 2026\n\nNome\n"]
)
def test_a_plain_list_gives_hospitals(above):
    report = report_of(
        f"{above}UPA Ipê\nHospital Jatobá\nVale Sereno\nSanta Casa de Ubá\nFonte: RH\n"
    )
    assert sorted(report.new_hospitals) == [
        "Hospital Jatobá",
        "Santa Casa de Ubá",
        "UPA Ipê",
        "Vale Sereno",
    ]


def test_a_refusal_in_a_sheet_that_runs_across_names_the_files_row():
    [refusal] = report_of("Item;UPA Ipê;UPA Jatobá\nCafé;sim;sim\n\nWi-Fi;sim;#N/D\n").refusals
    assert refusal.row == 4
