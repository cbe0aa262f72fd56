"""Getting the outbox's messages into Discord."""
