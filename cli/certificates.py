"""Whom the bot trusts to vouch for Discord."""

import ssl

import certifi


def tls_context() -> ssl.SSLContext:
    """The system's authorities, and Mozilla's too: python.org's Python on macOS finds none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
