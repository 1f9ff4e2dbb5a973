"""The Layout view: where each element lies and is written, and the edits to it."""
