"""Results that depend on a model, kept for as long as the model is."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from cltc.model.model import Model

P = ParamSpec("P")
T = TypeVar("T")


def per_model(compute: Callable[Concatenate[Model, P], T]) -> Callable[Concatenate[Model, P], T]:
    """Callers share the result, so none may change it. It must not refer to the model.

    Nothing is evicted, so further arguments must take few values, as a method's name does.
    """
    results: WeakKeyDictionary[Model, dict[object, T]] = WeakKeyDictionary()

    @wraps(compute)
    def cached(model: Model, /, *args: P.args, **kwargs: P.kwargs) -> T:
        known, key = results.setdefault(model, {}), (args, tuple(kwargs.items()))
        if key not in known:
            known[key] = compute(model, *args, **kwargs)
        return known[key]

    return cached
