"""What a player has achieved over all their games."""
