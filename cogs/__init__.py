"""Discord: slash commands, components and posting, for no game in particular."""

from importlib import import_module
from typing import TYPE_CHECKING

from cogs.permissions import INVITE_PERMISSIONS
from cogs.translator import command_list

__all__ = ["INVITE_PERMISSIONS", "Studio", "command_list", "install"]

if TYPE_CHECKING:
    from released.installing import Studio, install
else:

    def __getattr__(name: str) -> object:
        """Released names stand on the packages above, so they are fetched only when asked for."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("released.installing"), name)
