"""Cut an XML dictionary into its entries.

The document type is never read, so no entity can expand or fetch anything, a damaged entry costs
only itself, and the whole tree is never in memory.
"""

import re
from collections.abc import Iterator

from cltc.readers.dictionary.sizes import check_entry_count
from cltc.readers.files import wrong_kind

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_ENTRY_START = re.compile(r"<entry(?=[\s>])")


def xml_entries(text: str, root: str, name: str) -> Iterator[tuple[int, str]]:
    """Each entry's line and markup."""
    check_entry_count(text.count("<entry"), name)
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    header, *pieces = _ENTRY_START.split(text)
    if pieces and f"</{root}" not in pieces[-1]:
        raise wrong_kind(name, "cut short", "Download it again.")
    line = header.count("\n") + 1
    for piece in pieces:
        yield line, "<entry" + piece.partition("</entry>")[0] + "</entry>"
        line += piece.count("\n")
