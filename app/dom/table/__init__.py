"""The cards on the page, and the pointer and keys that move them."""
