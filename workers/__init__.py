"""Processes for work that would hold the interpreter's lock, and so every click."""

from workers.pool import Workers, usable_cores
from workers.worker import NoAnswer, Pickled, give_way

__all__ = ["NoAnswer", "Pickled", "Workers", "give_way", "usable_cores"]
