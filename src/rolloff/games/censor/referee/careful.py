"""A sensible player: one who follows the casebook, keeps a retinue, and heeds warnings.

It knows the game and no adventure. Each has a temper of its own, so that they differ.
"""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from rolloff.engine.action import Offer
from rolloff.games.censor.offers import battle, crafts, people, solo, story
from rolloff.games.censor.offers.objections import objection
from rolloff.games.censor.offers.rolls import sent
from rolloff.games.censor.tinctures import Tincture
from rolloff.games.censor.views import errands
from rolloff.games.censor.views.dealings import dealings_with, declaiming
from rolloff.games.censor.views.story import ChoiceView
from rolloff.games.censor.views.whole import View
from rolloff.story.chapter import Chapter
from rolloff.story.temper import Temper

LARGEST_RETINUE = 45
AN_ESCORT = 9
LOW_RESOLVE = 1
LOW_SENTIMENT = 5


class Careful(Temper):
    def __init__(self, whim: Random) -> None:
        super().__init__(whim)
        self._curiosity, self._nerve = whim.random() ** 2, whim.random()
        self._wary = whim.random() < 0.1
        homesick = whim.random() < 0.15
        self._enough = whim.choice([3, 5, 6, 9]) if homesick else 100  # Cachet, to go home.

    def __call__(self, view: View) -> Offer | None:
        if (chapter := view.chapter) is None:
            return None
        thoughts: list[Callable[[View, Chapter], Iterable[Offer]]] = [
            *(self._fight, self._gather, self._tend, self._butt_in, self._choose, self._chat),
            *(self._look_about, self._muster, self._pry, self._travel),
            *(self._ask_around, self._pass_the_time),
        ]
        ideas = (offer for thought in thoughts for offer in thought(view, chapter))
        return next((o for o in ideas if o.enabled and not objection(view, o.action, o.args)), None)

    def _gather(self, view: View, chapter: Chapter) -> Iterator[Offer]:
        if not (chapter.begun and view.my_censors):
            yield from self._shuffled(people.riders(view), "take_censor")
            yield from self._shuffled(solo.turnings(view), "set_out")

    def _fight(self, view: View, _: Chapter) -> Iterator[Offer]:
        if view.battle is None:
            return
        if view.battle.phase == "over":
            ours = {figure.id for figure in view.battle.figures if figure.side == 0}
            leaders = {figure.id for figure in view.battle.figures if "leader" in figure.signs}
            after = [o for o in battle.offers(view) if o.args.get("patient", min(ours)) in ours]
            yield from sorted(after, key=lambda o: o.args.get("patient") not in leaders)
            return
        orders = {
            (o.action, o.args.get("span") or o.args.get("stance")): o for o in solo.commands(view)
        }
        if view.battle.outlook == "hopeless":
            yield from (
                orders[key] for key in [("parley", None), ("retreat", None)] if key in orders
            )
        if self._once("prisoners", view.clock.now, chance=self._curiosity / 4):
            yield from (o for o in orders.values() if o.args.get("captures"))
        if len(view.party) > AN_ESCORT and ("set_stance", "hold") in orders:
            yield orders["set_stance", "hold"]
        yield orders["automate", "rest"]

    def _tend(self, view: View, _: Chapter) -> Iterator[Offer]:
        if view.citadel.earned >= self._enough:
            yield from (each for each in story.offers(view) if each.ends)
        yield from crafts.cures(view) if view.doses else ()
        if view.resolve.value <= LOW_RESOLVE and self._once("hearten", view.clock.day):
            yield from reversed(list(solo.heartenings(view)))

    def _choose(self, view: View, chapter: Chapter) -> Iterator[Offer]:
        led = any(lead.place == view.here for lead in chapter.leads[:2])
        options = [
            (self._appeal(view, choice), scene.id, choice)
            for scene in view.scenes
            for choice in scene.choices
            if not choice.reason and (scene.id == chapter.scene or not chapter.pressing)
        ]
        for appeal, scene, choice in sorted(
            options, key=lambda each: (each[1] != chapter.scene, -each[0])
        ):
            again = view.clock.now if led and (choice.challenge or choice.repeatable) else None
            if choice.expects:  # A battle is tried again only with another party.
                again = len(view.party) // 4
            keen = 1 if led or not choice.watches else self._curiosity / 2
            again = again or (view.clock.day // 7 if led and choice.watches else None)
            if chapter.pressing or (
                appeal > 0 and self._once(scene, choice.id, again, chance=keen)
            ):
                offers = story.attempts(view, scene, choice)
                yield from reversed(list(offers)) if choice.picks else offers

    def _appeal(self, view: View, choice: ChoiceView) -> float:
        """A roll comes before standing by, and a danger is faced only with a fair chance."""
        whim = self._whim.random()
        if choice.expects:
            looks = solo.how_it_looks(view, choice.expects)
            fair = looks == "favorable" or (looks == "even" and self._nerve > 0.3)
            return 2.5 + whim if fair else -1
        if story.warning_for(choice):
            fair = (choice.challenge is not None or choice.watches > 0) and self._nerve > 0.2
            return 3 * whim if self._nerve > 0.85 else whim if fair else -1
        return (2 if choice.challenge else 1) + whim

    def _look_about(self, view: View, chapter: Chapter) -> Iterator[Offer]:
        for opening in (each for each in chapter.also if each.new):
            yield from (o for o in solo.turnings(view) if o.args.get("scene") == opening.scene)
        if self._wary and self._once("ward", view.here, chance=0.2):
            yield sent(errands.making(view, "second-skin"))

    def _butt_in(self, view: View, chapter: Chapter) -> Iterator[Offer]:
        """The most curious talk before they act."""
        if self._curiosity > 0.7 and not chapter.talking:
            yield from self._chat(view, chapter)

    def _chat(self, view: View, chapter: Chapter) -> Iterator[Offer]:
        for opening in chapter.talk if not chapter.pressing else ():
            if opening.new and self._once(opening.scene, chance=self._curiosity / 2):
                yield from (o for o in solo.turnings(view) if o.args.get("scene") == opening.scene)

    def _muster(self, view: View, chapter: Chapter) -> Iterator[Offer]:
        room = len(view.party) < LARGEST_RETINUE
        for person in (p for p in view.people if room and p.here and not p.cannot_enlist):
            if self._once("writ", person.id, chance=0.3 + self._nerve / 3):
                yield from (o for o in people.followers(view) if o.args["people"] == [person.id])
        if room and any(not site.cost for site in view.recruiting.sites):
            yield from self._shuffled(people.recruits(view), "draft_recruits")
        if view.citadel.cachet > 1 and self._once("letter", view.clock.day):
            letters = self._shuffled(crafts.cachet(view), "write_letter")
            yield from (o for o in letters if self._once(o.args["reward"], view.clock.day // 4))
        if any(censor.investments for censor in view.my_censors):
            yield from self._shuffled(crafts.cachet(view), "invest")

    def _pry(self, view: View, _: Chapter) -> Iterator[Offer]:
        for person in (p for p in view.people if p.life == "alive" and not p.censor):
            near = person.here or person.seat
            if person.is_captive and self._once("question", person.id):
                asked = [o for o in people.approaches(view) if o.args.get("subject") == person.id]
                yield from self._shuffled(asked, "interrogate", "search")
            elif near and person.role and self._once("hear", person.id, chance=self._curiosity / 4):
                asked = [sent(each, person.name) for each in dealings_with(view, person)]
                yield from self._shuffled(asked, "hear_out", "lull")
        for boon in view.boons:
            yield from (
                o for o in self._shuffled(crafts.visions(view)) if boon.id in o.args.values()
            )
        if self._once("prophesy", view.clock.day, chance=self._nerve / 3):
            seers = {each.id for each in view.my_hands if not each.censor or self._nerve > 0.85}
            sought = self._whim.choice(["vision", "vision", "subject"])
            offers = self._shuffled(crafts.visions(view))
            yield from (o for o in offers if o.args["who"] in seers and sought in o.args)

    def _travel(self, view: View, chapter: Chapter) -> Iterator[Offer]:
        """To see what is new, and then to follow the most urgent leads."""
        strange = [place.id for place in view.places if not place.visited]
        self._whim.shuffle(strange)
        moment = (view.clock.day, view.clock.until_dawn == 1)  # By day, and again by night.
        self._once("go", view.here, moment)
        for goal in [*strange, *chapter.stirring]:
            if goal in chapter.ways and self._once("visit", goal, chance=0.3 + self._curiosity):
                yield from (o for o in solo.ways(view) if o.args["place"] == goal)
        for lead in chapter.leads[:2]:
            if lead.place is None:
                yield from self._shuffled(people.recruits(view), "find_recruits")
            elif lead.place in chapter.ways and self._once("go", lead.place, moment):
                yield from (o for o in solo.ways(view) if o.args["place"] == lead.place)

    def _ask_around(self, view: View, chapter: Chapter) -> Iterator[Offer]:
        """With a lead that points here and nothing else to try, anyone would talk."""
        led = any(lead.place == view.here for lead in chapter.leads[:2])
        for opening in chapter.talk if led and not chapter.pressing else ():
            if opening.new and self._once("ask", opening.scene, view.clock.day):
                yield from (o for o in solo.turnings(view) if o.args.get("scene") == opening.scene)

    def _pass_the_time(self, view: View, chapter: Chapter) -> Iterator[Offer]:
        if not chapter.leads:
            yield from (each for each in story.offers(view) if each.ends)
        if view.sentiment.value <= LOW_SENTIMENT:
            yield sent(declaiming(view, "poem"))
        if self._once("errand", view.clock.now, chance=self._curiosity / 2):
            errand = self._whim.choice(
                [errands.gathering(view), errands.brewing(view, Tincture.HEALING)]
            )
            yield from self._shuffled(
                [sent(errand), *people.recruits(view)], "gather", "brew", "seek_allies"
            )
        if len(view.party) < LARGEST_RETINUE and view.clock.until_dawn > 1:
            yield from self._shuffled(people.recruits(view), "find_recruits")
        yield from solo.waits(view)
