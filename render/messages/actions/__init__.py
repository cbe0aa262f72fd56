"""What a control asks for. Nothing about it is held in memory: `inputs.ids` makes it an id.

Posted buttons hold these for years. So a tag never changes, nor does the order of the fields, and
a new field comes last and has a default.
"""

from render.messages.actions.base import *
from render.messages.actions.clubs import *
from render.messages.actions.looking import *
from render.messages.actions.seats import *
from render.messages.actions.turns import *
