"""The combat rules and automatic tactics, written once and run two ways.

Live play calls them as they are, on dataclasses and lists. The forecast compiles the same
functions, over NumPy records with the same field names. So, apart from `scenario` and `deploy`,
they keep to whole numbers, loops and the Field's own lists, and reach dice and narration only
through `hooks`.
"""
