"""Each verb and condition in which an adventure is written."""

import pytest

from rolloff.errors import Illegal
from rolloff.games.censor.entities.effects import Effect
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.game import GAME
from rolloff.games.censor.plot import outline
from tests.support.bench import PLAYER, Bench

A, B = {"say": "[A]"}, {"say": "[B]"}
ELSEWHERE = {"when": {"place": "road"}}


@pytest.fixture
def play():
    guard = {"id": "guard", "name": "Guard", "stock": True, "tags": ["watch"]}
    play = Bench(
        places=[{"id": "den", "name": "Den", "text": "It is dark."}],
        flags=[{"id": "lit", "label": "Lit"}],
        counters=[{"id": "guards", "label": "Guards", "start": "3"}],
        people=[guard | {"counted_in": ["guards"]}],
        items=[
            {"id": "key", "name": "Key", "holder": "den", "secret": True},
            {"id": "coin-bag", "name": "Purse", "sort": "purse", "stock": True, "quantity": 2},
        ],
        causes=[{"id": "aid", "label": "Aid", "by": "1", "once": True}],
        scenes=[
            {
                "id": "raid",
                "title": "Raid",
                "place": "den",
                "opening": [A],
                "until": {"flag": "lit"},
            },
            {"id": "loop", "title": "Loop"},
        ],
    )
    play.follower("kit", acuity="d12", tags=["locals"])
    play.follower("lu", tags=["locals"])
    return play


def heard(play):
    return "".join(letter for letter in "AB" if f"[{letter}]" in play.told)


def test_say_is_for_all_and_confide_for_the_gm(play):
    play.happen({"say": "{who} fall."}, {"confide": "Pushed."}, chosen=["kit", "lu"])
    assert play.told.endswith("Kit and Lu fall.") and play.confided.endswith("Pushed.")


@pytest.mark.parametrize(("verb", "said"), [("do", "AB"), ("first", "A")])
def test_do_does_all_that_hold_and_first_only_the_first(play, verb, said):
    assert heard(play.happen({verb: [{"say": "[C]"} | ELSEWHERE, A, B]})) == said
    assert "[C]" not in play.told


@pytest.mark.parametrize(("face", "said"), [(1, "A"), (2, "B")])
def test_a_chance_happens_on_a_1(play, face, said):
    play.happen(
        {"chance": {"one_in": 4, "of": "Rain", "then": [A], "otherwise": [B]}}, faces=[face]
    )
    assert (play.rolled, heard(play), "Rain" in play.told) == ([4], said, False)


@pytest.mark.parametrize(("who", "next_best"), [("best", "Ash"), ("locals", "Lu")])
def test_a_check_is_made_by_the_best_who_is_able(play, who, next_best):
    check = {"check": {"skill": "acuity", "who": who, "win": [{"say": "{who}!"}]}}
    assert play.happen(check, faces=(2, 1)).told.endswith("Kit!")
    assert play.afflict("kit", "Asleep").happen(check, faces=(2, 1)).told.endswith(f"{next_best}!")


@pytest.mark.parametrize(("who", "said"), [("best", "B"), ("kit", "")])
def test_with_nobody_able_the_partys_check_is_lost_and_a_named_one_not_made(play, who, said):
    check = {"skill": "prophecy", "who": who, "win": [A], "lose": [B]}
    assert heard(play.happen({"check": check})) == said


def test_a_flag_remembers_how_long_it_has_been_set(play):
    play.happen({"set": "lit"}).wait(3).happen({"set": "lit"})
    assert play.holds(flag="lit", days=1) and not play.holds(flag="lit", days=2)
    assert not play.happen({"clear": "lit"}).holds(flag="lit")


def test_a_counter_never_falls_below_0(play):
    play.happen({"adjust": {"counter": "guards", "by": "-d4"}}, faces=[4])
    assert play.holds(counter="guards", at_least=0, at_most=0)


def test_the_trackers_move_and_a_cause_keeps_its_limit(play):
    play.happen({"cause": "aid"}, {"cause": "aid"}, {"resolve": {"by": -2, "cause": "Rain"}})
    gauges = {"sentiment": 7, "resolve": 2, "followers": 2, "day": 1, "watch": 0, "censors-lost": 0}
    assert all(play.holds(counter=id, at_least=n, at_most=n) for id, n in gauges.items())


def test_reveal_shows_a_person_place_fetish_or_item(play):
    things = [
        play.person("osk", met=False),
        "den",
        play.fetish("hex"),
        play.item("cup", secret=True),
    ]
    assert not any(play.holds(seen=id) for id in things)
    play.happen(*({"reveal": id} for id in things))
    assert all(play.holds(seen=id) for id in things)


def test_unmask_gives_the_true_name_and_makes_a_secret_enemy_an_open_one(play):
    play.person("osk", true_name="The Eel", traits=["secret_enemy"])
    play.happen({"unmask": "osk"})
    assert (play["osk"].name, play["osk"].enemy) == ("The Eel", True)


def test_a_fetish_somewhere_else_is_learned_of_and_not_found(play):
    play.happen({"reveal": play.fetish("hex", place="road", where="in the ditch")})
    assert play.told.endswith("The party learns of a Proscription (Hex) in the ditch (Road).")


def test_a_scene_that_cannot_wait_is_shown_above_the_others():
    chores, fire = ({"id": id, "title": id, "pressing": id == "fire"} for id in ("chores", "fire"))
    play = Bench(scenes=[chores, fire]).happen({"begin": "chores"}, {"begin": "fire"})
    assert [scene.id for scene in GAME.view(play.world, PLAYER).scenes] == ["fire", "chores"]


def test_a_stranger_is_met_before_being_unmasked(play):
    play.person("osk", true_name="The Eel", met=False)
    assert "The party meets Osk. Osk is unmasked" in play.happen({"unmask": "osk"}).told


def test_those_who_die_of_one_cause_are_told_of_together_with_censors_first(play):
    for id in ("kit", "osk"):
        play.afflict(play.person(id, censor=id == "osk"), "Dying")
    assert ": Osk and Kit." in play.wait(1).told.partition("Killed by")[2]


def test_a_place_is_itself_what_it_is_within_and_its_tags(play):
    play.happen({"travel": "temple"})
    named = ["temple", "town", "shrine", "road", "underground"]
    assert [id for id in named if play.holds(place=id)] == named[:3]
    play.happen({"describe": {"place": "temple", "text": "Ashes.", "loses": "shrine"}})
    assert (play["temple"].text, play.holds(place="shrine")) == ("Ashes.", False)


def test_a_scene_takes_the_party_to_its_place_opens_once_and_ends_by_itself(play):
    play.happen({"begin": "raid"}, {"begin": "raid"})
    assert (play.holds(place="den"), play.told.count("[A]"), play["raid"].state) == (
        True,
        1,
        "open",
    )
    assert play.happen({"set": "lit"})["raid"].state == "over"


def test_effects_that_set_each_other_off_for_ever_are_refused(play):
    play.fetish("second-skin", then=[{"spring": {"fetish": "trap"}}])
    with pytest.raises(Illegal, match="without end"):
        play.happen({"spring": {"fetish": "trap"}})


def test_give_moves_an_item_copies_a_pattern_or_makes_a_dose_and_take_removes_one(play):
    gifts = [{"item": "key"}, {"item": "coin-bag"}, {"item": "coin-bag"}]
    play.happen(*({"give": gift} for gift in [*gifts, {"dose": "ardor", "to": "followers"}]))
    assert [play.has(id) for id in ("key", "purse", "ardor")] == [1, 4, 2]
    play.happen({"take": "purse"}, {"take": "key"}, {"take": "key"})
    assert play.holds(has="purse", at_least=3, at_most=3) and not play.holds(has="key")


def test_a_fetish_is_active_until_sprung_or_disarmed(play):
    play.fetish("jinx")
    play.fetish("hex", id="other")
    assert play.holds(active="trap", at="town") and not play.holds(active="trap", at="road")
    assert not play.holds(active="hex")  # It is not the party's.
    springs = [{"spring": {"fetish": id, "who": "lu"}} for id in ("trap", "other")]
    play.happen({"disarm": "other"}, *springs)
    assert (play.under("lu"), play.holds(active="trap")) == ({"Jinx"}, False)


def test_an_attack_can_come_several_times_and_stops_at_the_first_to_land(play):
    arrows = {"who": "kit", "by": "Arrows", "die": "d4", "against": "acuity", "times": "d4-1"}
    assert play.happen({"attack": arrows}, faces=[1]).under("kit") == set()
    play.happen({"attack": arrows}, faces=(4, 2, 2, 2, 1))
    assert (play.rolled, play.under("kit")) == ([4, 4, 12, 4, 12], {"Dying"})


def test_an_attack_can_pick_its_victims_and_leave_a_condition(play):
    mud = {"who": "party", "by": "Mud", "die": "d6", "count": "d4", "leaves": "Sick"}
    play.happen({"attack": mud}, faces=(2, 6, 1, 6, 1))
    assert sum(play.under(id) == {"Sick"} for id in ("ash", "kit", "lu")) == 2


def test_fell_strikes_followers_and_never_a_censor(play):
    play.happen({"fell": {"count": "3", "by": "rocks"}})
    assert [play[id].life for id in ("ash", "kit", "lu")] == ["alive", "dead", "dead"]
    assert not play.holds(alive="locals")


@pytest.mark.parametrize(
    ("who", "struck"),
    [
        ("party", "ash kit lu"),
        ("censors", "ash"),
        ("followers", "kit lu"),
        ("chosen", "kit"),
        ("others", "ash lu"),
        ("locals", "kit lu"),
        ("wary", "osk"),
        ("agents-of-the-guild", "osk"),
    ],
)
def test_whom_an_effect_names(play, who, struck):
    play.person("osk", traits=["wary"], heart={"turned_to": "the Guild"})
    play.happen({"kill": {"who": who, "by": "a rock"}}, chosen=["kit"])
    assert [p.id for p in play.world.all(Person) if p.life == "dead"] == struck.split()


def test_only_the_able_are_along(play):
    play.happen({"afflict": {"who": "kit", "condition": "Asleep"}})
    assert not play.holds(along="kit") and play.holds(along="locals", alive="kit")


def test_change_turns_someone_in_secret_and_back(play):
    before = play.told
    play.happen({"change": {"who": "kit", "serves": ["the Guild"], "gains": "wary"}})
    assert play.holds(along="agents-of-the-guild", alive="wary") and play.told == before
    play.happen({"change": {"who": "kit", "serves": [], "loses": "wary"}})
    assert not play.holds(any=[{"along": "agents-of-the-guild"}, {"alive": "wary"}])


@pytest.mark.parametrize(
    ("how", "life"), [("leaves", "alive"), ("enemy", "alive"), ("flees", "fled")]
)
def test_change_takes_someone_out_of_the_retinue(play, how, life):
    kit = play.happen({"change": {"who": "kit", how: True}})["kit"]
    assert (kit.in_party, kit.life, kit.enemy) == (False, life, how == "enemy")


def test_someone_met_as_a_captive_is_struck_off_their_roster_once(play):
    play.happen({"meet": {"stock": "guard", "captive": True}})
    assert play.holds(captive="watch") and play["guards"].value == 2
    play.happen({"kill": {"who": "watch", "by": "a rock"}})
    assert not play.holds(captive="watch") and play["guards"].value == 2


def test_join_can_second_someone_new_from_a_stat_block(play):
    assert play.happen({"join": "guard"}).holds(along="watch", counter="followers", at_least=3)


def test_a_switch_and_the_next_search(play):
    play.act("set_switch", switch="rule-ties", value="reroll").happen({"next_search": "d12"})
    assert play.holds(switch={"rule-ties": "reroll"}) and not play.holds(
        switch={"rule-ties": "match"}
    )
    assert play["recruiting"].search_die == "d12"


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ({"sentiment": {"by": -2, "cause": "Fire"}}, "Sentiment −2: Fire"),
        (
            {"check": {"skill": "flute", "who": "best", "lose": [{"set": "lit"}]}},
            "On a loss: Remember: Lit",
        ),
        ({"chance": {"one_in": 4, "of": "Rain", "then": [{"travel": "den"}]}}, "party to: Den"),
        ({"give": {"dose": "coin"}}, "Coin of the Junction"),
        ({"change": {"who": "kit", "flees": True}}, "Kit: flees"),
        ({"meet": {"stock": "guard", "captive": True}}, "captures: Guard"),
    ],
)
def test_the_gm_is_told_in_words_what_an_effect_will_do(play, effect, words):
    assert words in outline.in_words(play.world, Effect.model_validate(effect))
