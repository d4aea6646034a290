"""The page: `view` says what goes on it, and `dom` puts it there. Nothing here is stable."""
