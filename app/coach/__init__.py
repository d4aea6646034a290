"""Hints, dead ends, going back, review and Show me, and the solver's jobs behind them."""
