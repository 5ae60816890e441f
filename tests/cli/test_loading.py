"""A command starts quickly because it loads only what it uses."""

import os

import pytest

from tests.support.server import rolloff

SLOW = {"typer", "pydantic", "fastapi", "numpy", "numba", "PIL", "openpyxl", "segno"}


@pytest.mark.parametrize(
    ("command", "needed"),
    [
        ("odds check d8 d6", set()),
        ("odds melee 3xd8 4xd6", {"numpy"}),
        ("roll 3d6", {"typer", "pydantic"}),
        ("inspect smoke-blank", {"typer", "pydantic"}),
    ],
)
def test_a_command_loads_no_slow_library_that_it_can_do_without(command, needed):
    done = rolloff(*command.split(), env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}, check=True)
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.split("\n")}
    assert loaded & SLOW == needed
