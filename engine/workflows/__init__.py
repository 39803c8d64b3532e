"""What a button or a command does, from the store to a task and back.

Importing a workflow loads no numpy or numba, so that the window and `--help` start at once: the
aligner and the parser are imported inside the functions that need them.
"""
