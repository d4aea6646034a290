"""A player who never peeks. docs/fair-play.md explains how it chooses, and how it has learnt."""
