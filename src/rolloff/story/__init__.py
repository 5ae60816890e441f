"""Adventures as data: their schema, conditions, effects, loading and lint. Knows no game."""
