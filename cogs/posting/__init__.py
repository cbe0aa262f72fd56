"""Getting messages and their pictures into channels."""
