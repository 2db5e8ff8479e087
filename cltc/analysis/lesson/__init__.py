"""The paper worked through with live numbers, for the How it works page."""
