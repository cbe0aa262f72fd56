"""Words, menus and pictures for Zooloretto, Aquaretto and the combined game."""
