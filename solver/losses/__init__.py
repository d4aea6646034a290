"""Proves losses, by searching games that are easier than the real one."""
