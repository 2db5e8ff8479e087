"""One module a command, each with `run(options)`. cltc/cli/main.py declares the options."""
