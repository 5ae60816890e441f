"""Play made of nothing but the offers that each seat is shown."""

from collections import defaultdict

from rolloff.table.log import Viewer

RARELY = ("withdraw", "roll", "check", "end_scene")


def pick_an_offer(table, chance):
    """Each verb is as likely as the next, and an open question comes before anything else."""
    seats = [seat for seat in table.play.seats.names if table.play.seats.get(seat).token]
    waiting = [q for seat in seats for q in table.view(Viewer(seat)).questions if q.mine]
    if waiting:
        seats = [id for id in seats if any(q.mine for q in table.view(Viewer(id)).questions)]
    seat = chance.choice(seats)
    by_verb = defaultdict(list)
    for offer in table.offers(Viewer(seat)):
        if offer.enabled and (not waiting or offer.action in ("answer", "withdraw")):
            by_verb[offer.action].append(offer)
    [verb] = chance.choices(list(by_verb), [0.2 if v in RARELY else 1 for v in by_verb])
    args = chance.choice(by_verb[verb]).args
    dice = next((q.dice for q in waiting if verb == "answer" and q.id == args["question"]), ())
    if dice and chance.random() < 0.8:
        args = args | {"faces": [chance.randint(1, sides) for sides in dice]}
    return seat, verb, args


def take_an_offer(table, chance):
    seat, verb, args = pick_an_offer(table, chance)
    table.act(seat, verb, args)
    return verb
