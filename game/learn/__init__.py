"""Puzzles, the course, and what the log says of how the player is learning."""
