"""Whole messages, for any game: text, one picture, and rows of controls."""
