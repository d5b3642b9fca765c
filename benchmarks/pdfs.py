"""PDF files drawn by hand, for the tests and the trials of importing."""

import zlib

_FONT = b"<</Font<</F<</Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>"
_PAGE = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources%s/Contents %d 0 R>>"
_STREAM = b"<</Filter/FlateDecode/Length %d>>stream\n%s\nendstream"


def pdf_drawing(*pages: bytes) -> bytes:
    """Each page is a content stream."""
    kids = b" ".join(b"%d 0 R" % (3 + 2 * at) for at in range(len(pages)))
    tree = b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pages), kids)
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", tree]
    for content in map(zlib.compress, pages):
        objects += [_PAGE % (_FONT, len(objects) + 2), _STREAM % (len(content), content)]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % each for each in enumerate(objects, start=1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF"


def line_at(height: int, text: str, size: int = 11) -> bytes:
    return b"BT /F %d Tf 60 %d Td (%s) Tj ET\n" % (size, height, text.encode("cp1252"))
