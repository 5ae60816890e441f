"""One running campaign: its seats, its steps, undo, and what each seat sees."""
