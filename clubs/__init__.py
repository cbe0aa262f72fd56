"""What spans tables: the directory, the queue, leagues, ratings, history, and a person's data.

The data that it hands out is in the modules named `plain`.
"""

from clubs.services import ClubServices
from db import Reader
