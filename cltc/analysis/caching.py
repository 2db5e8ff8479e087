"""Results that depend on a model alone, kept for as long as the model is."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from cltc.model.model import Model

T = TypeVar("T")


def per_model(compute: Callable[[Model], T]) -> Callable[[Model], T]:
    """Callers share the result, so none may change it. It must not refer to the model."""
    results: WeakKeyDictionary[Model, T] = WeakKeyDictionary()

    @wraps(compute)
    def cached(model: Model) -> T:
        if model not in results:
            results[model] = compute(model)
        return results[model]

    return cached
