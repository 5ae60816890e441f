"""The games' odds questions, answered with icepool alone: an oracle and a speed peer.

Each function follows the games' rules guides, and shares nothing with the project's code.
A skill is a `Die`, and a skill at 0 is `ZERO`. Investigating Censor's armor is in quarters.
"""
