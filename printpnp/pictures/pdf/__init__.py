"""PDF art: its pages, what they draw, and their colours."""
