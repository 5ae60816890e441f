"""The adventure running itself: its effects, the passing of time, and its end."""
