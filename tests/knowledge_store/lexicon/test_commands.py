import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lastro_contracts.envelope import Scope
from lastro_deploy.dictionary_notice import dictionary_notice
from lastro_gateway.keys import KeyFile
from tests.dictionaries import samples
from tests.support.stack import Stack
from tests.support.waiting import eventually

PUBLIC = {"dicionario-aberto", "openwordnet-pt", "morphobr-nouns", "morphobr-verbs", "wikcionario"}


def imported(lexicon):
    return lexicon.sources().keys() - {"team", "starter"}


@pytest.fixture
def mirror(tmp_path):
    for name, content in samples.PUBLISHED.items():
        (tmp_path / name).write_bytes(content)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_folder_is_imported_twice_with_no_duplicates(lexicon, tmp_path):
    folder, seen = samples.folder_of_everything(tmp_path), []
    for _ in range(2):
        run = lexicon.stack.cli("lexicon", "import", folder)
        assert run.returncode == 0, run.stderr
        seen.append((run.stdout, lexicon.concept("tonéis"), lexicon.concept("barris")))
    assert seen[0] == seen[1]
    assert imported(lexicon) == PUBLIC | {"csv-glossario"}
    assert [s["origin"]["year"] for s in lexicon.concept("tonel")["senses"]] == [None, 1913]
    assert lexicon.concept("coaxam")["term"] == "coaxar"
    assert lexicon.concept("dronezões")["term"] == "drone"
    assert lexicon.concept("libelula")["term"] == "libélula"
    assert lexicon.path("barrica", "recipiente")["terms"] == ["barrica", "recipiente"]
    assert lexicon.path("barrica", "barril")["relations"][0]["type"] == "synonym"


def test_one_bad_file_leaves_every_source_as_it_was(lexicon, tmp_path):
    lexicon.load("dicionario-aberto", senses=[{"key": "1", "terms": ["pipa"], "definition": "a"}])
    (samples.folder_of_everything(tmp_path) / "z.csv").write_text("termo;definição\nx;\n")
    run = lexicon.stack.cli("lexicon", "import", tmp_path)
    assert (run.returncode, "z.csv, line 2" in run.stderr) == (1, True)
    assert "Traceback" not in run.stderr
    assert (imported(lexicon), lexicon.definition("pipa")) == ({"dicionario-aberto"}, "a")


def test_up_asks_for_a_dictionary_until_one_is_downloaded(lexicon, mirror):
    stack = lexicon.stack
    eventually(lambda: "lastro lexicon download" in stack.logs())
    run = stack.cli("lexicon", "download", "--mirror", mirror)
    assert run.returncode == 0, run.stderr
    assert imported(lexicon) == PUBLIC
    assert dictionary_notice(stack.nats_url, stack.url) == ""


def test_a_publisher_that_fails_is_named_and_the_others_are_loaded(lexicon, mirror, tmp_path):
    (tmp_path / "morphobr.tar.gz").unlink()
    (tmp_path / "wikcionario.jsonl.gz").write_bytes(samples.PUBLISHED["wikcionario.jsonl.gz"][:-9])
    run = lexicon.stack.cli("lexicon", "download", "--mirror", mirror)
    assert run.returncode == 1
    assert "answered 404" in run.stderr
    assert "lastro lexicon download morphobr wikcionario" in run.stderr
    assert imported(lexicon) == {"dicionario-aberto", "openwordnet-pt"}


def test_an_import_needs_a_key_and_waits_out_the_rate_limit(tmp_path):
    keys = KeyFile(tmp_path / "keys.json")
    _, secret = keys.create("librarian", [Scope.GESTOR])
    glossary = tmp_path / "g.csv"
    glossary.write_text("termo;definição\ncoringa;turno extra\n")
    settings = {"LASTRO_KEYS_FILE": str(keys.path), "LASTRO_RATE_LIMIT": "1"}
    with Stack(tmp_path / "data", env=settings) as stack:
        assert "--key" in stack.cli("lexicon", "import", glossary).stderr
        run = stack.cli("lexicon", "import", glossary, "--key", secret)
        assert run.stdout == "csv-g: terms 1, definitions 1\n", run.stderr
