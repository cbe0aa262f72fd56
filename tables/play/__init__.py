"""Making moves and taking them back."""
