"""Where the saved campaigns are, and what is noted beside each when it is saved."""

from pathlib import Path

from rolloff.table.log import Viewer

FOLDER = Path(__file__).parent
STORED = sorted(FOLDER.glob("format-*/*.xz"))


def as_told(table):
    """What each seat had read, noted and been asked."""

    def of(seat):
        view, log = table.view(Viewer(seat)), table.play.log.read(Viewer(seat), 10_000)
        return {
            "lines": len(log),
            "latest": [line.text for line in log[-3:]],
            "notes": view.notes,
            "asked": [question.prompt for question in view.questions if question.mine],
        }

    return {name: of(seat) for seat, name in table.play.seats.names.items()}
