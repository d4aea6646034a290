"""The sentences for what the state holds as codes."""
