"""A party fit for a battle."""

from tests.support.evening import table_for


def raise_a_host(session):
    """Twenty-eight: three Censors, four hunters, six miners and fifteen lumberjacks."""
    gm, ana = session.gm, session.seat("Ana", "censor-korro")
    for censor in ("censor-teshi", "censor-umber"):
        gm.act("take_censor", censor=censor)
    sites = {"hunters-camp": [1, 1, 2], "mine": [2, 2, 2], "lodge": [5, 5, 5]}
    for row, (site, faces) in enumerate(sites.items(), 1):
        gm.act("draw", faces, table=table_for(gm, "concentrations"), row=row)
        ana.act("draft_recruits", site=site, censor="censor-korro")
    for follower in gm.followers:
        gm.act("save_person", id=follower["id"], disloyal=False)
    return ana


def to_the_sanctum_stair(gm):
    """The first two stages are behind them, by the GM's corrections."""
    for flag in ("assault-begun", "promenades-won", "doors-breached", "gathering-won"):
        gm.act("set_story", id=flag, value=1)
    gm.act("begin_scene", scene="the-stair")
