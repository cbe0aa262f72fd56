"""What spans tables: ratings, finished games, and all that is stored about one person.

The data that it hands out is in `clubs.plain`.
"""

from clubs.services import ClubServices
from db import Reader
