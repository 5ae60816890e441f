"""Rolloff: a game table for opposed-roll tabletop RPGs."""
