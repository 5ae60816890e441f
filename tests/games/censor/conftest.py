import shutil

import pytest


@pytest.fixture
def blank(originals, tmp_path):
    return shutil.copy(originals / "censor-blank", tmp_path / "blank.rolloff")
