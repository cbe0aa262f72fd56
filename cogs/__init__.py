"""Discord: slash commands, components and posting, for no game in particular."""

from cogs.channels import INVITE_PERMISSIONS
from cogs.translator import command_list

__all__ = ["INVITE_PERMISSIONS", "command_list"]
