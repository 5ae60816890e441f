"""Where every command begins, and where a refusal becomes an exit code."""

import sys

from rolloff.cli.printing import printable
from rolloff.errors import Refused
lazy from rolloff.cli.asking import reply
lazy from rolloff.cli.main import app


def main() -> None:
    try:
        if sys.argv[1:2] == ["odds"]:  # Importing Typer takes longer than most answers.
            print(reply(sys.argv[2:]))
        else:
            app(prog_name="rolloff")
    except (Refused, OSError) as refusal:
        print(f"rolloff: {printable(str(refusal))}", file=sys.stderr)
        sys.exit(2)
