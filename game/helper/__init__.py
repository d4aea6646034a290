"""A table that the player copies from elsewhere, with only the cards that they have given."""
