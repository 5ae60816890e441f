"""A battle inside a campaign: who is in it, what each seat knows of it, and what it leaves."""
