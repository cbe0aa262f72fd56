"""Discord: slash commands, components and posting, for no game in particular."""

from cogs.install import install
from cogs.posting.places import INVITE_PERMISSIONS
from cogs.posting.studio import Studio
from cogs.translator import command_list

__all__ = ["INVITE_PERMISSIONS", "Studio", "command_list", "install"]
