"""Discord: slash commands, components and posting, for no game in particular."""

from cogs.install import install
from cogs.places import INVITE_PERMISSIONS
from cogs.translator import command_list
from cogs.views import Studio

__all__ = ["INVITE_PERMISSIONS", "Studio", "command_list", "install"]
