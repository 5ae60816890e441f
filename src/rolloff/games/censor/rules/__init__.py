"""The rules, as functions of dice and entities."""
