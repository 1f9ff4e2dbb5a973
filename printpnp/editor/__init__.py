"""The visual editor: its server, its edits to a game's files, and what its page is told."""
