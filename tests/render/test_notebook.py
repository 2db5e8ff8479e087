"""An explanation draws its glossed document in a notebook."""

from html.parser import HTMLParser

import cltc
from tests.odd_models import MARKUP, marked_up


class Texts(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, text):
        self.texts.append(text)


def test_each_word_has_its_gloss_and_users_text_stays_text():
    text = "警察が拘束<script>😀"
    explanation = cltc.explain(marked_up(), text, pins={"拘束": MARKUP})
    page = Texts(explanation._repr_html_())

    assert page.texts[page.texts.index("警察") + 1] == "police"
    assert page.texts[page.texts.index("拘束") + 1] == MARKUP
    assert page.texts[0].startswith(explanation.label) and "script" not in page.tags


def test_a_document_with_no_class_says_why():
    assert "no words" in cltc.explain(marked_up(), "")._repr_html_()
