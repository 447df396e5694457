"""From boxes, text and SVG to pixels."""
