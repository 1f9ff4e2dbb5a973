"""Finding the cards on a page that is laid out already, such as a downloaded sheet."""
