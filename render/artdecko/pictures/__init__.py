"""Art Decko's pictures: framed paintings in an Art Deco salon."""

from render.artdecko.pictures.sheets import boards, hand, overview, paying, preview, whole

__all__ = ["boards", "hand", "overview", "paying", "preview", "whole"]
