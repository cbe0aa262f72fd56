"""A message from `render`, drawn and made into what discord.py takes."""
