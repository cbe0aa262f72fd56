"""A view becomes pictures, words and menus."""
