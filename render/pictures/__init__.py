"""The pictures that all games share."""
