"""What can be on the table in place of the player's game, one module each.

A module holds an `Activity` and its `Commands`, and is found by lying here. Its words are in the
module of the same name in app/view/activities, and its bar is in index.html.
"""
