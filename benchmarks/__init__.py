"""Accuracy and speed on real data. docs/benchmarks.md has the commands and the results."""
