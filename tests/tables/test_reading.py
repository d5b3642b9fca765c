import pytest

from lastro_tables.errors import TableError
from lastro_tables.reading import read_table

TEXT = 'termo;definição\nplantão;"turno; à noite, ""extra"""\nAção;órgão\n'
CELLS = [["plantão", 'turno; à noite, "extra"'], ["Ação", "órgão"]]


def read(data):
    data = data.encode() if isinstance(data, str) else data
    return read_table(data, lambda cells: "termo" in cells)


def cells(data):
    return [row.cells for row in read(data).rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_way_that_excel_saves_gives_the_same_cells(encoding, ending):
    assert cells(TEXT.replace("\n", ending).encode(encoding)) == CELLS


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
def test_the_header_tells_the_separator(separator):
    assert cells(f'termo{separator}x\na{separator}"b,c;d"') == [["a", "b,c;d"]]


def test_titles_blank_rows_and_repeated_headers_are_passed_over_and_lines_still_count():
    table = read('sep=;\nGlossário\ntermo;x;\n;;\na;"b\nc"\ntermo;x\nd\ne;f;g\n')
    assert [(row.line, row.cells, row.overflows) for row in table.rows] == [
        (5, ["a", "b\nc"], False),
        (8, ["d", ""], False),
        (9, ["e", "f", "g"], True),
    ]


def test_a_file_without_the_header_is_no_table():
    assert read("a;b\n") is read("") is None


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b'termo;x\na;"b\nc;d\n', "linha 2: há aspas"),
        (b'termo;x\na;"b\nc;"d"\ne;f\n', "linha 2: há aspas"),
        (bytes(range(256)), "não é um texto"),
    ],
)
def test_what_would_be_misread_is_refused(data, complaint):
    with pytest.raises(TableError, match=complaint):
        read(data)
