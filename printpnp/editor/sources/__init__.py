"""Changing a user's files so that only the characters of what is changed differ."""
