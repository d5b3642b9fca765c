"""In a list such as "🚗 subsolo, ☕ copa", each picture names an attribute."""

import re
from collections.abc import Sequence

from lastro_extractor.local.cues import language
from lastro_extractor.local.subjects import Subject, mentions
from lastro_portuguese.text import fold

_NAMES: dict[str, str] = {
    picture: name
    for name, pictures in language("spelling")["pictures"].items()
    for picture in pictures
}
_PICTURE = "|".join(map(re.escape, _NAMES))
_ITEM = re.compile(rf"(?P<picture>{_PICTURE})\ufe0f?[ :-]*(?P<said>(?:(?!{_PICTURE}).)+)")


def with_pictures_named(answer: str, known: Sequence[Subject]) -> str:
    """A picture that ends a line is only decoration, so the first has to open one."""
    items = list(_ITEM.finditer(answer))
    if len(items) < 2 or answer[: items[0].start()].rpartition("\n")[2].strip(" -•*"):
        return answer
    return _ITEM.sub(lambda item: _named(item, known), answer)


def _named(item: re.Match[str], known: Sequence[Subject]) -> str:
    said = item["said"]
    return f"\n{said}" if mentions(fold(said), known) else f"\n{_NAMES[item['picture']]}: {said}"
