"""`explain` as the package exports it, with a result that a notebook can draw.

The method is attached here because `analysis` may not import `render`.
"""

from cltc.analysis.document.explanation import Explanation, explain
from cltc.render.notebook import glossed_document

__all__ = ["Explanation", "explain"]

Explanation._repr_html_ = glossed_document  # type: ignore[attr-defined]
