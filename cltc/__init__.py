"""Classify foreign-language text with English labels and a dictionary. See docs/api.md."""

import lazy_loader

# The names in __init__.pyi are imported on first use, so that `import cltc` is instant.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
