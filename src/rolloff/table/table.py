"""One open campaign. Every change goes through `saving`, and is on disk before anyone sees it."""

import secrets
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from rolloff.engine.action import Action, Offer
from rolloff.engine.audience import EVERYONE, GM, Audience
from rolloff.engine.game import Game
from rolloff.engine.log import Entry
from rolloff.engine.solo import Solo, solo_in
from rolloff.errors import FileTrouble, Illegal, NotYours, Unknown
from rolloff.store import file
from rolloff.store.backups import Backups
from rolloff.story import endings
from rolloff.story.bundle import Bundle
from rolloff.story.entities import Adventure
from rolloff.table.door import Door
from rolloff.table.interjections import INTERJECTIONS, Interjection
from rolloff.table.log import Viewer
from rolloff.table.play import Outcome, Play
from rolloff.table.seats import Seat, new_token
from rolloff.table.views import TableView, table_offers, table_view


@dataclass(frozen=True)
class NoGM:
    """Who hosts a campaign that the table referees, and whether they may undo."""

    name: str = "Player"
    undo: bool = True


def new_campaign(
    path: Path,
    game: Game[Any],
    adventure: Bundle,
    seed: int | None = None,
    solo: NoGM | None = None,
) -> None:
    meta = {"game": game.id, "campaign": secrets.token_hex(6), "secret": new_token()}
    if seed is not None:
        meta |= {"seed": str(seed), "secret": f"seed {seed}"}
    with file.create(path, meta) as db:
        play = Play(db, game, meta)
        play.seats.save(Seat(id=GM, name="GM", token=None if solo else new_token()))
        step, script = play.rehearse(GM, "set up", game.read(adventure))
        if solo:
            endings.must_be_written(step.world)
            step.world.put(Solo(host=play.seats.add(solo.name).id, undo=solo.undo))
        play.commit(step, script, "set up")
        db.execute("INSERT INTO meta VALUES ('title', ?)", (play.world.one(Adventure).title,))


class Table:
    def __init__(self, path: Path, games: Mapping[str, Game[Any]]) -> None:
        self.file = file.CampaignFile(path)
        try:
            if self.file.meta["game"] not in games:
                raise FileTrouble(f"{path} is for a game that this Rolloff lacks. Update Rolloff.")
            self.game = games[self.file.meta["game"]]
            self.play = self._read()
        except BaseException:
            self.file.close()
            raise
        self.door = Door()
        self.backups = Backups(self.file)
        self.actions: dict[str, type[Action | Interjection]] = {
            **self.play.actions,
            **{interjection.verb: interjection for interjection in INTERJECTIONS},
        }
        self.on_change: Callable[[], None] = lambda: None
        self._views: dict[str, tuple[object, object]] = {}

    @property
    def key(self) -> str:
        """The token of the seat that hosts."""
        return self.play.seats.get(self.play.host).token or ""

    def close(self) -> None:
        self.file.close()

    @contextmanager
    def saving(self) -> Iterator[None]:
        """One transaction. If it fails, memory is put back as the file has it."""
        if self.file.db.in_transaction:
            yield
            return
        writes = self.file.db.total_changes
        try:
            with self.file.transaction():
                yield
        except BaseException:
            if self.file.db.total_changes != writes:
                self.play = self._read()
            raise
        self.on_change()

    def act(self, seat: str, verb: str, args: object) -> Outcome:
        if verb not in self.actions:
            raise Unknown("There is no such action. /docs lists them all.")
        kind, solo = self.actions[verb], solo_in(self.play.world)
        if seat != GM and not (kind.for_players or (solo and kind.for_solo)):
            raise NotYours(f"Only the {'referee' if solo else 'GM'} can do that.")
        if seat != GM and (reason := self.game.turns_away(self._game_view(seat), verb)):
            raise NotYours(reason)
        action = kind.read(args)
        with self.saving():
            if isinstance(action, Interjection):
                return action.perform(self.play, seat)
            return self.play.take(seat, action)

    def undo(self, expected: int | None = None) -> Outcome:
        with self.saving():
            return self.play.rewind(False, expected)

    def redo(self, expected: int | None = None) -> Outcome:
        with self.saving():
            return self.play.rewind(True, expected)

    def say(self, seat: str, text: str, to: str | None = None) -> Outcome:
        """Table chat, or a whisper. Neither is ever undone."""
        seats = self.play.seats
        audience, entry = EVERYONE, Entry(text=text, style="chat", speaker=seats.get(seat).name)
        if to:
            speaker = f"{entry.speaker} to {seats.get(to).name}"
            audience, entry = (
                Audience.of(seat, to),
                Entry(text=text, style="whisper", speaker=speaker),
            )
        with self.saving():
            return Outcome([self.play.log.write(None, audience, entry)])

    def admit(self, knock_id: str, seat: str | None = None) -> Seat:
        """Let someone in, to a new seat or to one that they lost."""
        knock = self.door.get(knock_id)
        with self.saving():
            admitted = self.rekey(seat or self.play.seats.add(knock.name).id, knock.token)
            self.door.clear(knock)
        return admitted

    def rekey(self, seat: str, token: str | None) -> Seat:
        if seat == self.play.host != GM:
            raise Illegal("The host’s seat cannot be given away or revoked.")
        return self.play.seats.rekey(seat, token)

    def restore(self, backup: str) -> None:
        with self.saving():
            self.backups.restore(backup)
            self.play = self._read()
            told = Entry(text="The GM takes the story back to a backup.", style="ruling")
            self.play.log.write(None, EVERYONE, told)

    def view(self, viewer: Viewer) -> TableView:
        return table_view(self.play, self.door, viewer, self._game_view(viewer.seat))

    def offers(self, viewer: Viewer) -> list[Offer]:
        view = self.view(viewer)
        return [*table_offers(view), *self.game.offers(view.game)]

    def _game_view(self, seat: str) -> object:
        world = self.play.world
        if seat not in self._views or self._views[seat][0] is not world:
            self._views[seat] = world, self.game.view(world, seat)
        return self._views[seat][1]

    def _read(self) -> Play:
        try:
            return Play(self.file.db, self.game, self.file.meta)
        except (sqlite3.Error, ValidationError) as error:
            raise file.unreadable(self.file.path, error) from None
