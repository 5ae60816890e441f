"""Dice notation, sources of faces, and exact distributions."""
