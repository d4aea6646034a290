"""The only modules that touch the browser. They hold no rules and no game state."""
