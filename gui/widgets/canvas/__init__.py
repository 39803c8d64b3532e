"""The canvas that draws words, arcs and links for every tab.

`band` lays out one sentence, `diagram` a pair, `painting` draws the shapes, and `view` takes input.
"""
