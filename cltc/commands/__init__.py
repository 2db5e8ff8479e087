"""One module a command, each with `run(options)`. cltc/cli.py declares the options."""
