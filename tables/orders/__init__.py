"""Turns that people decide beforehand: giving orders, and their end."""
