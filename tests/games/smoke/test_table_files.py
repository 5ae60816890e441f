import csv
import io
from importlib import resources

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rolloff.errors import Invalid
from rolloff.games.smoke import setup
from rolloff.games.smoke.tables import files, rows
from rolloff.games.smoke.tables.book import ROW_OF
from rolloff.story.bundle import Bundle
from tests.games.smoke.ground import BRANNOCH

RANKS = "name,prestige,bonus,coppers\nBoy,0,1,1"
ARMOR = resources.files("rolloff.games.smoke.data").joinpath("armor.csv").read_text("utf-8")
HEADER, _, BODY = ARMOR.partition("\n")


def saved(separator=",", **how):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **how).writerows(csv.reader(io.StringIO(ARMOR)))
    return text.getvalue()


def markdown():
    header, *body = (f"| {' | '.join(cells)} |" for cells in csv.reader(io.StringIO(ARMOR)))
    return "\n".join([header, "|:---|---:|" + "---|" * 8, *body])


FORMS = {
    "semicolons": saved(";"),
    "tabs": saved("\t"),
    "all quoted, with a byte-order mark": "\ufeff" + saved(quoting=csv.QUOTE_ALL),
    "old line ends": ARMOR.replace("\n", "\r"),
    "a title": f"Our armor, revised;;\n\n{saved(';')}",
    "empty rows": ARMOR.replace("\n", "\n,,,,\n\n"),
    "capitals": f"{HEADER.upper()}\n{BODY.replace('d4', '1D4').replace('worn', 'Worn')}",
    "a repeated header": ARMOR.replace("Mail", f"{HEADER}\nMail"),
    "decimal zeros": ARMOR.replace(",35,", ",35.00,"),
    "a period after a word": ARMOR.replace("outer", "outer.").replace("worn", "Worn."),
    "full-width letters": ARMOR.replace("cut", "\uff43\uff55\uff54"),
    "words for nothing": ARMOR.replace("blunt,,", "blunt,None,").replace("fire,,", "fire,-,"),
    "a column of notes": f"{HEADER},Notes\n" + BODY.replace("\n", ",ask Jo\n"),
    "markdown": markdown(),
    "a code fence": f"```csv\n{ARMOR}```\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_reads_like_the_clean_one(form):
    read = files.read("armor", FORMS[form])
    assert read == files.stand_ins().armor
    assert (read["plate"].die, read["plate"].price, read["plate"].immune) == (10, 950, ("cut",))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ARMOR.replace("950", "1.200"), "line 8: Price: write a whole number in plain digits"),
        (ARMOR.replace("d10", "2d6"), "line 8: Die: write d4, d6, d8, d10 or d12, not '2d6'"),
        (ARMOR.replace("Plate", "MAIL"), "line 8: MAIL is listed twice"),
        (ARMOR.replace("price", "prize"), "no column called 'prize'"),
        (ARMOR.replace("immune", "resistant"), "'resistant' is given twice"),
        (ARMOR.replace('"', ""), "line 2 has '1' under no column"),
        (ARMOR.replace('head",cut', "head,cut"), "a cell on line 7 runs on over several rows"),
        ('name,die,about\nCap,d4,"Thin\nHat,d4\n', "a cell on line 2 runs on over several rows"),
        (ARMOR + "Total,d4,,,,,1820\n", "line 9 is a total"),
        ("name,price\nCap,3\n", "the column 'die' is missing"),
        (BODY, "no line names the columns"),
        (HEADER, "a header but no rows"),
    ],
    ids=lambda each: each[-30:],
)
def test_a_file_that_is_broken_or_ambiguous_names_the_cause(text, cause):
    with pytest.raises(Invalid) as refusal:
        files.read("armor", text)
    assert cause in str(refusal.value)


def test_a_quoted_cell_may_have_line_breaks_and_commas():
    read = files.read("armor", 'name,die,about\nCap,d4,"Felt.\nWarm, at least"\nHat,d4,\n')
    assert [row.about for row in read.values()] == ["Felt. Warm, at least", ""]


@pytest.mark.parametrize("table", ROW_OF)
def test_every_stand_in_reads_back_as_it_was_written(table):
    ours = files.stand_ins().rows(table)
    assert list(files.read(table, files.write(table, ours)).items()) == list(ours.items())


names = st.text("abcXYZé’\"|-' ", min_size=1, max_size=8).map(lambda text: f"A{text}")
weapons = st.fixed_dictionaries(
    {"name": names, "skill": names, "damage": names},
    optional={
        "about": st.text('ab,;|"\t\n =', max_size=12),
        "price": st.integers(0, 1_000_000),
        "carried": st.lists(st.sampled_from(["hip", "back", "pack"]), max_size=3),
        "properties": st.lists(names, max_size=3),
        "reach": st.integers(0, 9),
    },
).map(rows.Weapon.model_validate)
recipes = st.fixed_dictionaries(
    {"name": names, "skill": names, "points": st.integers(1, 999)},
    optional={
        "materials": st.dictionaries(names, st.integers(1, 99), max_size=3),
        "taught_at": st.integers(-5, 5),
    },
).map(rows.Recipe.model_validate)


@given(st.lists(weapons, min_size=1, max_size=3), st.lists(recipes, min_size=1, max_size=3))
def test_any_rows_read_back_as_they_were_written(some_weapons, some_recipes):
    for table, listed in [("weapons", some_weapons), ("recipes", some_recipes)]:
        written = {row.key: row for row in listed}
        assert files.read(table, files.write(table, written)) == written


def test_claws_are_still_claws_after_being_written_out():
    claws = rows.Weapon(name="Claws", skill="brawling", damage="cut", carried=())
    assert files.read("weapons", files.write("weapons", {"claws": claws}))["claws"].natural


def test_an_adventures_folder_can_replace_a_table(tmp_path):
    (tmp_path / "adventure.yaml").write_text("game: smoke", "utf-8")
    (tmp_path / "tables").mkdir()
    file = tmp_path / "tables/Special Actions.CSV"
    file.write_text("Name;Bonus\r\nCheer;2\r\n", "utf-8-sig")
    assert setup.inspect(Bundle.at(tmp_path)).sections["own special actions"] == 1
    file.write_text("Name;Bonus\r\nCheer;2\r\n", "utf-16")
    assert setup.inspect(Bundle.at(tmp_path)).sections["own special actions"] == 1


def test_a_table_replaced_at_the_table_is_played_by_until_it_is_blanked(gm, ana, truth):
    gm.act("replace_tables", tables={"armor": ARMOR.replace(",20,", ",5,")})
    ana.act("buy", who=BRANNOCH, ware="hide jerkin")
    gm.act("replace_tables", tables={"armor": ""})
    ana.act("buy", who=BRANNOCH, ware="hide jerkin")
    assert truth.coppers(BRANNOCH) == 72 - 5 - 20


def test_tables_that_disagree_are_refused_with_the_cause(gm):
    for table, text, cause in [
        ("armour", ARMOR, "Did you mean 'armor'?"),
        ("armor", "name,die\nCap,d4", "Recipes: Quilted coat names 'quilted coat'"),
        ("traits", "name,faces,skill\nSly,1,Hiding", "each face of the d12"),
        ("dispositions", "name,favor\nCold,\nWarm,yes", "three or more"),
        ("stats", "name\nMight", "The rules need these stats"),
    ]:
        assert cause in gm.refused("replace_tables", tables={table: text})


@pytest.mark.parametrize(
    ("own", "blamed"),
    [
        # The armor has lost a row that a recipe needs. The ranks have no part in it.
        ({"ranks": RANKS, "armor": "name,die\nCap,d4"}, "tables/armor.csv"),
        # The row's name is that of another table.
        (
            {"ranks": RANKS, "harvests": "name,yields,skill\nRanks,Moss,Foraging"},
            "tables/harvests.csv, line 2",
        ),
    ],
)
def test_a_clash_is_laid_at_the_file_that_made_it(own, blamed):
    written = {f"tables/{name}.csv": text.encode() for name, text in own.items()}
    with pytest.raises(Invalid) as refusal:
        setup.inspect(Bundle.of("x", {"adventure.yaml": b"game: smoke", **written}))
    assert {line[: len(blamed)] for line in str(refusal.value).splitlines()} == {blamed}
