"""Mines the puzzles that ship, from the games of simulated everyday players."""
