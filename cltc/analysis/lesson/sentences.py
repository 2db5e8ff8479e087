"""Short sentences to teach with, in which one word means two things."""

from typing import NamedTuple

from cltc.analysis.caching import per_model
from cltc.analysis.inspection.topic_translations import topic_dependent
from cltc.analysis.inspection.topics import source_words, topic_names
from cltc.analysis.lesson.worked import PAPER, work
from cltc.model.model import Model

_COMPANIONS = 4


class Sentence(NamedTuple):
    text: str
    english: str
    word: str  # The headword to follow; empty if no word stands out.


# Model-written.
WRITTEN = {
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
    "es": [
        Sentence(
            "El partido ganó las elecciones y formará gobierno.",
            "The party won the election and will form a government.",
            "partido",
        ),
        Sentence(
            "El equipo ganó el partido con un gol del capitán.",
            "The team won the game with a goal by the captain.",
            "partido",
        ),
    ],
    "fr": [
        Sentence(
            "Le public du concert admire la voix du chanteur.",
            "The concert audience admires the singer's voice.",
            "voix",
        ),
        Sentence(
            "Le candidat gagne l'élection avec une majorité des voix.",
            "The candidate wins the election with a majority of the votes.",
            "voix",
        ),
    ],
}


@per_model
def sentences(model: Model) -> list[Sentence]:
    """The written ones if they suit the model, or else strings of its topics' telling words."""
    written = WRITTEN.get(model.language, [])
    return written if _tells_apart(model, written) else _from_topics(model)


def _tells_apart(model: Model, written: list[Sentence]) -> bool:
    meanings = set()
    for text, _, word in written:
        worked = work(model, text)
        if word in worked.headwords:
            meanings.add(worked.under().gloss(worked.headwords.index(word)))
    return len(meanings) > 1


def _from_topics(model: Model) -> list[Sentence]:
    contrasts = topic_dependent(model, PAPER)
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
