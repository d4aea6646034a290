"""What the player does at the table: moves, taps, drops, keys and the clock."""
