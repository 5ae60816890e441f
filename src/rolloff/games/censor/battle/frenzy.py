"""Battle Psychosis: two steps of Prowess, with d10 going to d12+2 and d12 to d20."""


def die(sides: int) -> int:
    if sides == 0:
        return 0
    return 20 if sides >= 12 else min(12, sides + 4)


def bonus(sides: int) -> int:
    return 2 if sides == 10 else 0
