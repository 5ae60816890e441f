"""Each gift and nature, in a few words."""

from rolloff.games.censor.entities.people import Trait

TRAITS: dict[Trait, str] = {
    "crafts_with_poetry": "Makes fetishes with Poetry",
    "spirit_ward": "Spirits spare them 3 times in 4",
    "makes_silk": "Makes silk armor",
    "hears_lies": "Hears lies with Impersonation",
    "infuses": "Lacquers doses into fetishes",
    "lulls": "Plays people to sleep",
    "senses_hidden": "Senses what is hidden",
    "hums": "Hums out hidden spaces",
    "lawspeaker": "Is heeded as a lawspeaker",
    "needs_livestock": "Corrupt without livestock",
    "rides_anywhere": "Rides where no horse can",
    "shoots_on_foot": "Shoots only on foot",
    "petrifies": "Turns entities to stone",
    "stays_above_ground": "Will not go underground",
    "steadfast": "Ignores Resolve",
    "refuses_writs": "No Writ will move them",
    "secret_enemy": "An open enemy once unmasked",
    "wary": "Cannot be lulled",
    "safe_prophecy": "Prophecy cannot drive them mad",
    "entity": "Is an entity",
    "parasite": "Fights as a parasite",
    "erupts": "Boils the ground from its lair",
}
