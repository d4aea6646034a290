"""All that a player can do and keep, with no browser. Nothing here is a stable interface.

Input becomes a command, and the command gives a new state and events, which the session saves and
hands to the page. docs/architecture.md has the picture.
"""
