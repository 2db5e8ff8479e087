"""Short sentences to teach with, in which one word means two things."""

from typing import NamedTuple

from cltc.analysis.caching import per_model
from cltc.analysis.inspection.topic_translations import topic_dependent
from cltc.analysis.inspection.topics import source_words, topic_names
from cltc.model.model import Model

_COMPANIONS = 4


class Sentence(NamedTuple):
    text: str
    english: str
    word: str  # The headword to follow; empty if no word stands out.


# Model-written.
_WRITTEN = {
    "ja": [
        Sentence(
            "警察は強盗の容疑者を拘束し、現金を押収した。",
            "Police took a robbery suspect into custody and seized the cash.",
            "拘束",
        ),
        Sentence(
            "両国の政府は軍事活動を拘束する条約に署名した。",
            "The two governments signed a treaty that restricts military activity.",
            "拘束",
        ),
    ],
    "zh": [
        Sentence(
            "警方调查谋杀案，逮捕了嫌疑人。",
            "Police investigated a murder and arrested a suspect.",
            "调查",
        ),
        Sentence(
            "调查显示，选民支持反对党候选人。",
            "A poll shows that voters back the opposition candidate.",
            "调查",
        ),
    ],
}


@per_model
def sentences(model: Model, sample: bool) -> list[Sentence]:
    """Written ones for a sample model. Any other gets strings of its topics' telling words."""
    if sample and model.language in _WRITTEN:
        return _WRITTEN[model.language]
    contrasts = topic_dependent(model, "co")
    word = contrasts[0].headword if contrasts else ""
    topics = (
        [meaning.topic for meaning in contrasts[0].meanings]
        if contrasts
        else (-model.topics.shares).argsort()[:2].tolist()
    )
    made = []
    for topic in topics:
        words = [each.headword for each in source_words(model)[topic] if each.headword != word]
        text = " ".join([*words[:_COMPANIONS], word]).strip()
        made.append(Sentence(text, f"Words of topic {topic_names(model)[topic]}", word))
    return made
