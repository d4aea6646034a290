"""What the page shows of each activity."""
