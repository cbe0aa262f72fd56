"""Art Decko's pictures."""
