"""A table from its lobby to its end, and who sits at it."""
