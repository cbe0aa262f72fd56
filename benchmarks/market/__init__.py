"""What balance.py measures and tune_edition.py searches: Art Decko as computers play it."""
