"""Teaches the fair player by self-play."""
