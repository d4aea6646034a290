"""The log of every game played, and the records that follow from it."""
