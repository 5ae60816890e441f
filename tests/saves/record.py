"""Saves small campaigns in today's format: python -m tests.saves.record

One that is already there is never replaced, since it stands for what a GM has on their disk.
"""

import json
import lzma
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from rolloff.games import catalog
from rolloff.store.file import FORMAT
from rolloff.table.table import new_campaign
from tests.saves.stored import FOLDER, as_told
from tests.solo.tables import ANSEL, BRANNOCH, KORRO, WREN, SoloSession
from tests.support import evening, sedgeby
from tests.support.files import bring_in, picture, universal, zipped
from tests.support.offers import take_an_offer
from tests.support.table import Session


def censor_mid_battle(session):
    """With a step that is undone, and can still be redone."""
    evening.play_an_evening(session)
    session.gm.act("play_phase")
    session.gm.act("note", text="Taken back")
    session.gm.do("/api/undo")


def censor_mid_question(session):
    """One of two real dice is typed in. Before that: a reload, a map, and an overruling."""
    gm, (ana, bo) = session.gm, evening.play_an_evening(session, spoilers=False)
    files = catalog.adventure("lacquermere")[1].files
    edited = {name: data.replace(b"The Garden", b"The Old Garden") for name, data in files.items()}
    bring_in(gm, zipped(edited), "lacquermere.zip")
    bring_in(gm, universal((8, 6), [(2, 0, 2, 4)], image=picture((80, 60))), "Cellar.dd2vtt")
    [*_, roll] = gm.act("roll", dice="d6")["entries"]
    gm.act("overrule", line=roll["id"], value=str(int(roll["result"]["value"]) % 6 + 1))
    ana.do("/api/chat", text="Do not tell the GM.", to=bo.id)
    ana.do("/api/me", real_dice=True, notes="The snails know.")
    gm.do("/api/me", real_dice=True)
    asked = ana.act("check", who=ANSEL, skill="flute", against="d8")["question"]
    ana.act("answer", question=asked["id"], faces=[7])


def smoke_mid_fight(session):
    """Brannoch has a blow to take."""
    sedgeby.reach_the_foundry(session)
    sedgeby.fight_at_the_toll(session)


def smoke_mid_question(session):
    """Talks are open, and the GM has yet to say how well Wren spoke."""
    _, bo = sedgeby.reach_the_foundry(session)
    session.gm.act("begin_talks", subject="hesper")
    bo.act("sway", who=WREN, skill="charm", words="Nobody alive knows bronze as you do.")


def with_no_gm(*characters):
    def play(session):
        session.ana.join(*characters)
        chance = Random(1)
        for _ in range(25):
            take_an_offer(session.table, chance)

    return play


SAVES = {
    "censor-mid-battle": ("lacquermere", censor_mid_battle),
    "censor-mid-question": ("lacquermere", censor_mid_question),
    "censor-solo": ("lacquermere", with_no_gm(ANSEL, KORRO)),
    "smoke-mid-fight": ("smoke-starter", smoke_mid_fight),
    "smoke-mid-question": ("smoke-starter", smoke_mid_question),
    "smoke-solo": ("smoke-starter", with_no_gm(BRANNOCH, WREN)),
}


def begin(path, adventure, solo):
    if solo:
        return SoloSession.begin(path, adventure)
    new_campaign(path, *catalog.adventure(adventure), seed=1)
    return Session(path)


if __name__ == "__main__":
    for name, (adventure, play) in SAVES.items():
        save = FOLDER / f"format-{FORMAT}" / f"{name}.xz"
        if save.exists():
            continue
        with TemporaryDirectory() as folder:
            with begin(Path(folder) / "save", adventure, name.endswith("solo")) as session:
                play(session)
                told = as_told(session.table)
            save.parent.mkdir(exist_ok=True)
            save.write_bytes(lzma.compress(session.path.read_bytes()))
        save.with_suffix(".json").write_text(
            json.dumps(told, indent=1, ensure_ascii=False), "utf-8"
        )
        print(save.name)
