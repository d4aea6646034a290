"""What can be on the table in place of the player's game.

Each has a module here, with its `Activity` and its `Commands`, and a module in app/view/activities
that says what the page shows of it.
"""
