"""What outlasts any one table: people and servers."""
