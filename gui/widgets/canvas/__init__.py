"""The canvas that draws words, arcs, links and spans for every tab.

`band` lays out one tree, `diagram` a pair, and `entities` words with spans, each as a `picture`.
`painting` draws its shapes, and `view` and `runs` take input.
"""
