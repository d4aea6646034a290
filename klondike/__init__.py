"""What runs on a computer rather than in the page. Only the commands are a stable interface."""
