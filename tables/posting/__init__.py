"""What a table has to say in its channel, and to whom."""
