"""What the coach in solver/coach does at the table: hints, losses, going back and labels."""
