"""Loading, changing and saving a table, and checking what is stored."""
