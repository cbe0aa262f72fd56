"""Discord: slash commands, components and posting, for no game in particular."""

from cogs.install import install
from cogs.permissions import INVITE_PERMISSIONS
from cogs.poster import Poster
from cogs.views import Studio

__all__ = ["INVITE_PERMISSIONS", "Poster", "Studio", "install"]
