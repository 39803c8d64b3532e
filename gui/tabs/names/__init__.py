"""The Names tab."""
