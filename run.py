"""Install cltc into .venv, then start it (`python3 run.py`) or test it (`python3 run.py test`).

Other arguments go to the `cltc` command, or after `test` to pytest.
"""

import os
import shutil
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")


def python(*arguments: str) -> int:
    return subprocess.call([PROGRAMS / "python", "-m", *arguments], cwd=ROOT)


def install(target: str) -> None:
    """Install once, and again when the dependencies change, so later starts need no network."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    installed = ENVIRONMENT / f"installed{target}"
    if installed.exists() and installed.read_bytes() == wanted:
        return
    venv.create(ENVIRONMENT, with_pip=True)
    if python("pip", "install", "--editable", f".{target}"):
        sys.exit("The installation failed; pip's messages above say why.")
    installed.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("cltc needs Python 3.11 or later.")
    if arguments[:1] != ["test"]:
        install("")
        return subprocess.call([PROGRAMS / "cltc", *arguments])
    install("[test]")
    if not shutil.which("chromium"):
        python("playwright", "install", "chromium")
    return python("pytest", *arguments[1:])


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        sys.exit(main(sys.argv[1:]))
