"""Turns a winning plan into a short line of moves, and mends a line after a move off it."""
