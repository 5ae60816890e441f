"""Everything that a seat can do, one file to a subject."""
