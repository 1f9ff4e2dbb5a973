"""`reprint`: sheets that replace what was spoiled. Printing what changed is in `changes`."""
