"""Deadlines, reminders and the hours that people keep."""
