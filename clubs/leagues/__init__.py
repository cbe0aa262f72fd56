"""Leagues, which run themselves from sign-up to winner."""
