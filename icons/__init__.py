"""The app's own SVG icons."""
