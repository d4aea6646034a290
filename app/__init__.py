"""The game in the page. Private: nothing here is a stable interface.

Input becomes a command, the command gives a new state and events, and those are saved and shown.
docs/architecture.md has the picture.
"""
