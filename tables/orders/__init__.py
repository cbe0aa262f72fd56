"""Turns that people decide beforehand: giving orders, playing them, and their end."""
