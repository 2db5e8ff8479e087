"""The tabs of the How it works page."""
