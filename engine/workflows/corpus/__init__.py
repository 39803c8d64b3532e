"""The corpus that every tab works on: reading it in, moving through it, and writing it out."""
