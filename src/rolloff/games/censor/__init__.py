"""Investigating Censor."""
