"""The paper's generative story, played with seeded dice."""

from typing import NamedTuple

import numpy as np

from cltc.analysis.caching import per_model
from cltc.analysis.lesson.worked import PAPER
from cltc.model.arrays import Floats, Ints
from cltc.model.model import Model
from cltc.model.paper.translation_table import PAIR_PRIOR

WORDS = 6


class DrawnWord(NamedTuple):
    english: str
    in_topic: float  # p(e|z)
    source: str
    translated: float  # p(f|e)


class Story(NamedTuple):
    label: str
    label_probability: float  # p(c)
    topic: int
    topic_probability: float  # p(z|c)
    words: list[DrawnWord]

    @property
    def log10(self) -> float:
        """Of the joint probability of everything drawn."""
        each = [p for word in self.words for p in (word.in_topic, word.translated)]
        return float(np.log10([self.label_probability, self.topic_probability, *each]).sum())


def tell(model: Model, seed: int) -> Story:
    """Only longer English words that the dictionary translates on their own are drawn."""
    random, topics = np.random.default_rng(seed), model.topics

    def draw(weights: Floats) -> int:
        return int(random.choice(len(weights), p=weights / weights.sum()))

    label = draw(topics.class_shares.astype(float))
    topic = draw(topics.topic_given_class[label].astype(float))
    pairs, english = _one_word_pairs(model)
    translator = model.translators[PAPER]
    theta = translator.factors["table"][pairs]
    phi = np.exp(model.log_phi[english, topic], dtype=float)
    # Theta sums to one for each English word, so this draws e by phi, and then f by theta.
    drawn = [draw(phi * theta) for _ in range(WORDS if len(pairs) else 0)]
    return Story(
        model.record.topic_classes[label],
        float(topics.class_shares[label]),
        topic,
        float(topics.topic_given_class[label, topic]),
        [
            DrawnWord(
                model.english_words[english[n]],
                float(phi[n]),
                model.headword(model.pairs.source[pairs[n]]),
                float(theta[n]),
            )
            for n in drawn
        ],
    )


@per_model
def _one_word_pairs(model: Model) -> tuple[Ints, Ints]:
    """The dictionary's pairs whose translation is one word of the topics, and that word."""
    pairs = model.pairs
    english = pairs.words.indices[pairs.words.indptr[pairs.translation]]
    single = (pairs.lengths[pairs.translation] == 1) & (english < model.vocabulary.content)
    # Shorter ones are mostly stray letters and grammar, which would make a poor story.
    single &= np.isin(english, [n for n, e in enumerate(model.vocabulary.spellings) if len(e) > 3])
    chosen = np.flatnonzero(single & (pairs.source < pairs.headwords) & ~pairs.only_names)
    # "to win" and "you win" are two translations with one content word. Keep the more used.
    column = pairs.translation[chosen]
    use = np.bincount(column, model.learned["pair_counts"][chosen] + PAIR_PRIOR)[column]
    main = np.zeros(model.vocabulary.content, int)
    by_use = np.argsort(use, kind="stable")
    main[english[chosen][by_use]] = column[by_use]
    chosen = chosen[column == main[english[chosen]]]
    return chosen, english[chosen]
