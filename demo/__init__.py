"""A chat page on loopback, in front of the real bot and a simulated Discord. It knows no game."""
