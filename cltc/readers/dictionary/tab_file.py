"""Tab files, as PyGlossary and Anki write them: `word|form|form<TAB>article in HTML`."""

import re

from cltc.readers.dictionary.articles import TAG, add_article, are_articles
from cltc.readers.dictionary.collector import Collector
from cltc.readers.dictionary.word_list import is_header
from cltc.readers.records import Dictionary

_SETTING = re.compile(r"#(?:#\w+\t|[\w ]+:| )")


def is_tab_file(text: str) -> bool:
    """A table with a header, or with little markup, is left to the reader of word pairs."""
    rows = [line.split("\t") for line in text[:100_000].split("\n") if not _SETTING.match(line)]
    rows = [cells for cells in rows if len(cells) > 1]
    says_html = "#html:true" in text[:1000]  # Anki's export.
    return (
        bool(rows)
        and (says_html or are_articles([cells[1] for cells in rows]))
        and not is_header(rows[0])
    )


def read_tab_file(text: str, name: str) -> Dictionary:
    collector = Collector(name)
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or _SETTING.match(line):
            continue
        head, article, *_ = [*line.split("\t"), ""]
        word, *forms = (
            each.strip() for each in TAG.sub("", head.replace("<br>", "|")).strip('"').split("|")
        )
        if word:
            add_article(collector, number, word, article.replace("\\n", "\n"))
            collector.add_forms(word, forms)
        else:
            collector.skip(number, "no word")
    return collector.dictionary(name)
