"""What outlasts any one table: people, servers and ratings."""
