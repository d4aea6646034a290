"""Hints, losses, going back, labels and judging: what the solver's answers mean for a player."""
