"""A document's class and topics at a glance."""

from markupsafe import Markup

from cltc.analysis.document.document_topics import ranked_topics
from cltc.analysis.document.explanation import Explanation
from cltc.analysis.top_n import top_and_rest
from cltc.analysis.wording import chance, counted, percent
from cltc.render.markup import meter, note, side_by_side, tag
from cltc.render.palette import NEUTRAL, class_colours, topic_colour

IGNORES_TOPICS = "This method ignores topics, so it finds none."


def verdict(explanation: Explanation, rows: int = 4, aside: str = "") -> Markup:
    """About `rows` rows high. The leading class takes two."""
    title = "Predicted class" if explanation.fits else "Nearest class"
    lender = explanation.model.record.borrowed_from
    about = f"Topics, borrowed from “{lender}”" if lender else "What it is about"
    return side_by_side(
        [note(title, aside), *_classes(explanation, rows - 1)],
        [note(about), tag("div", *_topics(explanation, rows), class_="topics")],
    )


def _classes(explanation: Explanation, rows: int) -> list[Markup]:
    colours = class_colours(explanation.model.classes)
    ranked = sorted(explanation.probabilities.items(), key=lambda each: -each[1])
    shown, rest = top_and_rest(ranked, rows)
    meters = [
        meter(name, p, percent(p), colours[name], lead=name == explanation.label)
        for name, p in shown
    ]
    return meters + _rest([p for _, p in rest], "other class", "other classes")


def _topics(explanation: Explanation, rows: int) -> list[Markup]:
    ranked = ranked_topics(explanation)
    if not ranked:
        return [tag("p", IGNORES_TOPICS)]
    if explanation.topic is not None:
        return [meter(ranked[0].name, 1, "forced", topic_colour(explanation.topic))]
    shown, rest = top_and_rest(ranked, rows)
    meters = [
        meter(name, p, chance(log10) if len(ranked) > 1 else "100%", topic_colour(topic))
        for topic, name, p, log10 in shown
    ]
    # A probability that underflows must still read as "<0.1%", not "0%".
    return meters + _rest([max(topic.probability, 1e-300) for topic in rest], "other topic")


def _rest(probabilities: list[float], *noun: str) -> list[Markup]:
    total = sum(probabilities)
    label = counted(len(probabilities), *noun)
    return [meter(label, total, percent(total), NEUTRAL)] if probabilities else []
