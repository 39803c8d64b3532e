"""Dialogs. Each opens without blocking, and hands its result to a callback."""
