"""Four counts, and everything computed from them. Nothing here writes HTML."""
