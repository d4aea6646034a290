"""What only developers run. It needs a clone, and is left out of the wheel."""
