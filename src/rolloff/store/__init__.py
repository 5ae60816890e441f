"""The campaign file. It stores results as text, and knows no rule."""
