"""One module a command, with `add_options(command)` and `run(options)`, listed in main.py.

Each imports the numerical libraries inside `run`, so that help and usage errors are instant.
"""
