"""Hints, reviews and lessons, from a position and moves. The work is done in jobs."""
