"""Who sits where, and the one path by which a table changes."""
