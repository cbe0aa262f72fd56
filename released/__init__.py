"""Names that a release has promised, and that Turnpost itself no longer uses.

Each does what it did, by way of today's services. `tables`, `tables.plain` and `cogs` hand them
out under their old names, and import them only when asked.
"""
