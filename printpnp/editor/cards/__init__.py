"""A deck as a table, which is read from its files and so works while the game has an error."""
