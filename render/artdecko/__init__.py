"""Art Decko in words, menus and pictures."""
