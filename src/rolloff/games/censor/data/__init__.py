"""The game's fixed lists."""
