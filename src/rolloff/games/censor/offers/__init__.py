"""What a seat may do now. Every enabled offer can be posted as it stands."""

from collections.abc import Iterator

from rolloff.engine.action import Offer
from rolloff.games.censor.offers import battle, crafts, people, story
from rolloff.games.censor.views.whole import View


def offers(view: View) -> Iterator[Offer]:
    for subject in (battle, story, people, crafts):
        yield from subject.offers(view)
