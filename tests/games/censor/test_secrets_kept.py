"""Two tables that differ only in a secret must look the same to the player."""

import pytest

from tests.support.bench import Bench


def twins(secret, play):
    """Play once with the secret true, and once with it false."""
    seen = []
    for is_so in (True, False):
        bench = Bench()
        secret(bench, is_so)
        play(bench)
        seen.append(bench.as_the_player_knows_it)
    return seen


def hidden_trap(bench, is_so):
    if is_so:
        bench.fetish("malediction")


def spy(bench, is_so):
    bench.follower("kit", heart={"disloyal": is_so, "agent_of": "the Guild"})


def test_a_search_that_misses_a_trap_reads_as_if_there_were_none():
    one, other = twins(hidden_trap, lambda play: play.act("search_for_fetishes", 1, ..., who="ash"))
    assert one == other


@pytest.mark.parametrize("verb", ["disarm_fetish", "spring_fetish", "move_fetish"])
def test_guessing_at_a_trap_tells_nothing(verb):
    refusals, who = [], {"who": "ash"} if verb == "disarm_fetish" else {}
    twins(hidden_trap, lambda play: refusals.append(play.refused(verb, fetish="trap", **who)))
    assert refusals[0] == refusals[1]


@pytest.mark.parametrize("faces", [(3, 3), (2, 3)])
def test_an_interrogation_that_is_not_won_does_not_tell_a_spy_from_an_innocent(faces):
    def play(bench):
        bench.dose("interrogation")
        bench.act("interrogate", *faces, who="ash", subject="kit")

    one, other = twins(spy, play)
    assert one == other


def test_hearing_out_a_spy_and_sleeping_beside_them_tell_nothing():
    one, other = twins(
        spy, lambda play: play.act("hear_out", 4, 1, who="ash", subject="kit").wait(6)
    )
    assert one == other


def test_a_dose_is_not_refused_for_what_an_outsider_is_secretly_under():
    def frenzied(bench, is_so):
        bench.person("osk", conditions=[{"name": "Battle Psychosis"}] * is_so)

    one, other = twins(frenzied, lambda play: play.give("battle-psychosis", "osk"))
    assert one == other


@pytest.mark.parametrize(
    ("verb", "args", "faces"),
    [
        ("brew", {"effect": "healing"}, (4, 1)),
        ("brew", {"effect": "healing"}, (1, 1, 2, 4, 1)),
        ("brew", {"effect": "healing"}, (1, 1, 10, 1, 4)),
        ("make_fetish", {"design": "hex"}, (4, 1, 4, 1)),
        ("make_fetish", {"design": "banshee"}, (1, 2, 1, 4)),
    ],
)
def test_what_an_acquaintance_makes_or_botches_is_the_gms_secret(verb, args, faces):
    def works(bench, is_so):
        bench.person("osk")
        if is_so:
            bench.gm(verb, *faces, who="osk", **args).pauses.clear()

    one, other = twins(works, lambda play: None)
    assert one == other


def test_the_party_is_not_called_to_an_outsiders_botched_malediction():
    play = Bench()
    play.person("osk")
    play.gm("make_fetish", 4, 1, 1, 2, who="osk", design="malediction")
    assert play.told.endswith("Town. Osk is found dead.") and play["osk"].met


def test_a_reed_that_snaps_in_an_outsiders_pocket_is_not_heard():
    def carries(bench, is_so):
        bench.person("osk")
        if is_so:
            bench.fetish("stunning-reed", holder="osk", made=1)

    one, other = twins(carries, lambda play: play.wait(3, *[1] * len(play.fetishes)))
    assert one == other


@pytest.mark.parametrize(("holds", "faces"), [("healing", (1, 2)), ("explosive", (4, 1, 1, 8, 1))])
def test_doses_among_strangers_are_not_heard_of(holds, faces):
    def strangers(bench, is_so):
        bench.person("osk", met=False, conditions=[{"name": "Dying"}])
        bench.person("pim", met=False)
        if is_so:
            dose = bench.dose(holds, holder="pim")
            bench.gm("use_dose", *faces, item=dose, who="pim", on=["osk"]).pauses.clear()

    one, other = twins(strangers, lambda play: None)
    assert one == other


def test_what_an_adventure_does_to_a_stranger_is_not_heard_of():
    def plots(bench, is_so):
        bench.person("osk", met=False)
        effects = [
            {"give": {"dose": "coin", "to": "osk"}},
            {"afflict": {"who": "osk", "condition": "Asleep"}},
            {"attack": {"who": "osk", "by": "Knives", "die": "d8"}},
            {"kill": {"who": "osk", "by": "knives"}},
        ]
        bench.happen(*effects * is_so, faces=[...])

    one, other = twins(plots, lambda play: None)
    assert one == other


def test_a_stranger_is_not_named_by_being_searched():
    play = Bench()
    play.person("osk", met=False, life="dead")
    assert "not met" in play.refused("search", gm=True, subject="osk")
    assert play.refused("search", subject="osk") == play.refused("search", subject="nobody")
