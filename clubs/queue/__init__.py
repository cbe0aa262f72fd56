"""Matching people who want a game, and starting it once they have confirmed."""
