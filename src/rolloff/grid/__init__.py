"""Squares, walls, paths and sight. Knows no game.

These functions run both as they are and compiled, so they keep to whole numbers, loops and the
lists of a Ground, and allocate nothing.
"""
