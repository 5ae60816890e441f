"""Names for people who had none until they were drafted."""

from collections.abc import Container
from random import Random

_GIVEN = """
    Adu Ansa Baru Belo Chiko Cura Dako Deshi Ebu Emmet Fenna Folo Gan Gisa Hadu Hesper Ilo Imri
    Jaro Jessa Kesh Kova Lio Lumi Maro Mesa Nabi Noll Oda Orun Pell Piri Quen Rasu Remi Sabo Sela
    Tam Tovi Udo Ulla Vasha Veru Wen Willa Yaro Yeva Zell Zuri Arko Brisa Corm Dova Essa Haru Ivo
    Juna Kelm Liss Mott Nessa Osk Runa Tiller
""".split()
_FAMILY = """
    Alder Ashcup Barley Bellrope Bracken Cinder Coldwell Cress Dewfall Eel Fallow Fernside Flint
    Gourd Greyling Hearth Heron Inkstone Kettle Larch Lowbridge Mallow Millet Moss Nettle Ninepools
    Osier Otter Pear Pinesap Quince Rainbarrel Reed Ridgetile Rush Saltmarsh Sedge Slate Sorrel
    Tallow Teal Thatch Underbough Vetch Weir Wicker Wren Yarrow Ford Gannet Hollow Juniper Kiln
    Loam Marl Nightjar Oxbow Plover Shale Tansy Upfield Withy Yew Tern
""".split()


def fresh_name(whim: Random, taken: Container[str]) -> str:
    """There are more pairs than a campaign can hold people, so this ends."""
    while (name := f"{whim.choice(_GIVEN)} {whim.choice(_FAMILY)}") in taken:
        pass
    return name
