"""What can be seen of a table, now and in its past."""
