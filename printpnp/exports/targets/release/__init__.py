"""A release: one self-contained PDF for each edition, to publish."""
