"""The truck games' pictures."""

from render.trucks.pictures.close_up import boards, preview, step
from render.trucks.pictures.comparison import comparison
from render.trucks.pictures.table import overview, whole

__all__ = ["boards", "comparison", "overview", "preview", "step", "whole"]
