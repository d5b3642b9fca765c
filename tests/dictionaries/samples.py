"""Tiny files in each publisher's format. Their content is invented."""

import gzip
import io
import json
import lzma
import tarfile
import zipfile


def entry(orth, *lines, n=None, grammar="f.", usage=""):
    number = f' n="{n}"' if n else ""
    return (
        f'<entry id="{orth.lower()}:{n}"{number}><form><orth>{orth}</orth></form>\n'
        f"<sense><gramGrp>{grammar}</gramGrp>{usage}<def>\n" + "\n".join(lines) + "\n</def></sense>"
        "<etym>(Lat.)</etym></entry>\n"
    )


DICTIONARY = "".join(
    [
        '<?xml version="1.0"?>\n<dic>\n<head>P</head>\n',
        entry("Pipa", "Brinquedo que vôa.", n=2, usage='<usg type="geo">Bras</usg>'),
        entry("Pipa", "Vasilha de madeira: _uma pipa cheia_.", "(Cp. _pipo_)", n=1),
        entry("Farmacopeia", "(V. pharmacopéa)"),
        entry("Pharmacopéa", "Livro de receitas.", usage='<usg type="dom">Med.</usg>'),
        entry("Coaxar", "Dar a voz da ran.", grammar="v. i."),
        entry("Tonel", "O mesmo que _pipa_.", grammar="m."),
        entry("Libéllula", "Insecto de asas finas."),
        entry("Libelula", "Inseto de asas finas."),
        "</dic>\n",
    ]
)

ARTIFACTS = """noun.artifact

w: Barril
w: barril[1]
w: barrica ant @en_crate
d: recipiente bojudo
    feito de aduelas
hypo: noun.Tops:recipiente
hyper: @en_keg
sa: @en:noun.artifact:barrel

w: @en_keg
d: @en_a small cask
hypo: barril[1]

w: aduela_(tábua)
d: @en_a thin slat of wood
hp: barril[1]
"""
TOPS = "noun.Tops\n\nw: recipiente\nd: objeto que guarda coisas\nhyper: noun.artifact:Barril\n"
NOUNS = "barris\tbarril+N+M+PL\nbarrilzinho\tbarril+N+DIM+M+SG\npipas\tpipa+N+F+PL\n"
VERBS = "coaxam\tcoaxar+V+PRS+3+PL\ncoaxais\tcoaxar+V+PRS+2+PL\ncoaxou\tcoaxar+V+PRF+3+SG\n"

WIKTIONARY = "".join(
    json.dumps(line, ensure_ascii=False) + "\n"
    for line in [
        {"title": "Drone", "redirect": "drone", "pos": "hard-redirect"},
        {"word": "drone", "lang_code": "en", "pos": "noun", "senses": [{"glosses": ["zangão"]}]},
        {
            "word": "drone",
            "lang_code": "pt",
            "pos": "noun",
            "senses": [{"glosses": ["aeronave sem piloto"]}, {"glosses": ["nota contínua"]}, {}],
            "synonyms": [{"word": "vant", "sense_index": 1}, {"word": "bordão", "sense_index": 2}],
        },
        {
            "word": "dronezões",
            "lang_code": "pt",
            "pos": "noun",
            "senses": [{"glosses": ["forma de drone"], "form_of": [{"word": "drone"}]}],
        },
    ]
)


def tarred(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def folder_of_everything(folder):
    files = {
        "old/xmls.tar.xz": lzma.compress(tarred({"xmls/P.xml": DICTIONARY})),
        "old/LICENSE.txt": b"A licence.",
        "old/spellings.tsv": b"modern\told\n",
        "net/src/noun.artifact": ARTIFACTS.encode(),
        "net/src/noun.Tops": TOPS.encode(),
        "forms/nouns.dict.xz": lzma.compress(NOUNS.encode()),
        "forms/verbs.dict": VERBS.encode(),
        "wiki.jsonl.gz": gzip.compress(WIKTIONARY.encode()),
        "Glossário.csv": "Termo;Definição\r\nTonel;sala dos médicos\r\n".encode("cp1252"),
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


PUBLISHED = {
    "dicionario-aberto.zip": zipped({"xmls/P.xml": DICTIONARY, "__MACOSX/._P.xml": "\0"}),
    "openwordnet-pt.tar.gz": gzip.compress(
        tarred({"own/src/noun.artifact": ARTIFACTS, "own/src/noun.Tops": TOPS})
    ),
    "morphobr.tar.gz": gzip.compress(
        tarred({"m/nouns/a.dict": NOUNS, "m/verbs/a.dict": VERBS, "m/tools/bad.csv": "x"})
    ),
    "wikcionario.jsonl.gz": gzip.compress(WIKTIONARY.encode()),
}
