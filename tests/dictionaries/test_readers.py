import lzma

import pytest

from lastro_cli.lexicon.upload import chunks
from lastro_contracts.lexicon import Chunk, SenseRow
from lastro_dictionaries.discovery import sources_of
from lastro_dictionaries.errors import DictionaryError
from lastro_dictionaries.files import files_under
from lastro_dictionaries.old_spelling import modernised
from lastro_gateway.routing import MAX_BODY_BYTES
from tests.dictionaries import samples


@pytest.fixture
def read(tmp_path):
    def read(**files):
        """`a_xml="…"` is the file a.xml."""
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            (tmp_path / name.replace("_", ".")).write_bytes(data)
        [source], _ = sources_of(files_under(tmp_path, tmp_path))
        [chunk] = chunks(source.read(source.files))
        return Chunk.model_validate_json(chunk)

    return read


def definitions(chunk, term):
    senses = sorted((s for s in chunk.senses if term in s.terms), key=lambda s: s.rank)
    return [sense.definition for sense in senses]


def relations(chunk):
    return {(row.subject, row.type, row.object) for row in chunk.relations}


SPELLINGS = """
fôrça>força céllula>célula pharmácia>farmácia acção>ação óptimo>ótimo sciência>ciência
chímica>química máchina>máquina somno>sono assumpto>assunto comprehender>compreender
fenómeno>fenômeno idéa>ideia pae>pai côr>cor mulhér>mulher ràpidamente>rapidamente
bate-bôca>bate-boca téchnica>técnica monarchia>monarquia escripto>escrito jóia>joia avô avó pôr
pacto apto opção ficção chuva chave ninho carro massa água légua órfão céu herói amnésia bactéria
chinelo marcha cacho moínho>moinho raínha>rainha
"""


@pytest.mark.parametrize("pair", SPELLINGS.split())
def test_a_headword_of_1913_is_found_by_today_s_spelling(pair):
    old, _, new = pair.partition(">")
    assert modernised(old) == (new or old)


def test_homographs_follow_their_numbers_and_etymologies_are_not_meanings(read):
    assert definitions(read(P_xml=samples.DICTIONARY), "pipa") == [
        "Vasilha de madeira: uma pipa cheia.",
        "(Bras) Brinquedo que vôa.",
    ]


def test_two_spellings_of_a_word_become_one_that_remembers_how_it_was_printed(read):
    chunk = read(P_xml=samples.DICTIONARY)
    [sense] = [sense for sense in chunk.senses if "farmacopeia" in sense.terms]
    assert (sense.printed_as, sense.area) == ("pharmacopéa", "medicina")
    assert definitions(chunk, "libelula") == []
    assert relations(chunk) == {("tonel", "synonym", "pipa")}


def test_a_wordnet_keeps_its_directions_and_none_of_its_english(read):
    antonyms = "synset_a\tsynset_b\nnoun.artifact:Barril\tnoun.artifact:aduela_(tábua)\n"
    chunk = read(noun_artifact=samples.ARTIFACTS, noun_Tops=samples.TOPS, more_tsv=antonyms)
    assert definitions(chunk, "barrica") == ["recipiente bojudo feito de aduelas"]
    assert definitions(chunk, "aduela") == [None]
    assert relations(chunk) == {
        ("barril", "kind_of", "recipiente"),
        ("barril", "synonym", "barrica"),
        ("aduela", "part_of", "barril"),
        ("barril", "antonym", "aduela"),
    }
    assert [row.type for row in chunk.relations if row.inferred] == ["antonym"]
    assert "@en" not in chunk.model_dump_json()


def test_only_the_forms_that_no_plain_rule_finds_are_kept(read):
    [row] = read(nouns_dict=samples.NOUNS).inflections
    assert (row.lemma, row.stem, row.endings) == ("barril", "barris", "-")


def test_wiktionary_gives_portuguese_senses_their_own_synonyms_and_forms(read):
    chunk = read(wiki_jsonl=samples.WIKTIONARY)
    assert definitions(chunk, "drone") == ["aeronave sem piloto", "nota contínua"]
    assert [row.subject_key for row in chunk.relations] == [sense.key for sense in chunk.senses]
    assert [row.lemma for row in chunk.inflections] == ["drone"]


def test_a_glossary_is_read_by_its_headings_in_any_order(read):
    chunk = read(
        nosso_csv="Nosso glossário\n\nÁrea,Significado,Obs,PALAVRA,Sinônimos\n"
        'escala,"turno extra, à noite",x,Coringa,"reserva; folguista"\n'
        "escala,quem cobre folgas,,folguista,-\n"
        "escala,quem cobre folgas,,folguista,\n"
    )
    assert [(s.terms, s.definition, s.area) for s in chunk.senses] == [
        (["Coringa"], "turno extra, à noite", "escala"),
        (["folguista"], "quem cobre folgas", "escala"),
    ]
    assert [(row.object, row.object_key) for row in chunk.relations] == [
        ("reserva", None),
        ("folguista", chunk.senses[1].key),
    ]


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("A_xml", "<dic>\n<entry>\n</dic>", r"A.xml, line 3: .* XML"),
        ("noun_act", "noun.act\n\nw: ato\nsem campo\n", r"noun.act, line 4: expected a field"),
        ("n_dict", f"{samples.NOUNS}quebrada\n", r"n.dict, line 4: expected"),
        ("n_dict", f"{samples.NOUNS}pães\tpão+N".encode("cp1252"), r"line 4: it is not UTF-8"),
        ("w_jsonl", f'{samples.WIKTIONARY}{{"word": "x', r"w.jsonl, line 5: it is not a JSON"),
        ("w_jsonl", '{"word": "x", "senses": 3}', r"line 1: “senses”"),
        ("n_xz", lzma.compress(samples.NOUNS.encode())[:-20], r"n.xz: it is damaged"),
        ("g_csv", "termo,definição\na,b, c\n", r"g.csv, line 2: it has more cells"),
        ("g_csv", "termo,definição\na,b\nc,\n", r"line 3: “c” has no definition"),
        ("g_csv", "termo,definição\n,b\n", r"line 2: the term is missing"),
        ("g_csv", 'termo,definição\na,"b\nc,d\n', r"line 2: há aspas"),
        ("g_txt", "olá", "a header that names the columns"),
    ],
)
def test_a_bad_file_is_named_with_its_line(read, name, content, complaint):
    with pytest.raises(DictionaryError, match=complaint):
        read(**{name: content})


def test_chunks_fit_in_a_request_and_lose_no_row():
    rows = [SenseRow(key=str(n), terms=["a"], definition="𝄞" * 2_000) for n in range(100)]
    sent = list(chunks(rows))
    assert max(map(len, sent)) < MAX_BODY_BYTES
    assert [row for each in sent for row in Chunk.model_validate_json(each).senses] == rows
