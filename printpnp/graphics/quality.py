"""The JPEG quality of a PDF's pictures, unless the print setting `quality` gives another."""

JPEG_QUALITY = 95  # lower ones overshoot the profile's ink limit
