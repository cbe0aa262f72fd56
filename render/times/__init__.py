"""Time zones, hours and days as people type them.

The names come from CLDR, through Babel, and from tzdata. What could mean two things is refused,
with both of them.
"""

from render.times.days import days_meant, read_day
from render.times.hours import read_hours, read_times
from render.times.typed import OFF
from render.times.zones import read_zone, zone_labels, zone_name

__all__ = [
    "OFF",
    "days_meant",
    "read_day",
    "read_hours",
    "read_times",
    "read_zone",
    "zone_labels",
    "zone_name",
]
