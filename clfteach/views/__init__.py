"""Pure functions from values to HTML, SVG and figures."""
