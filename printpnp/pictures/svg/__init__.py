"""SVG art: read into our own shapes where that is exact, and otherwise drawn by resvg."""
