"""The canvas that draws words, arcs, links and spans for every tab.

`band` lays out one tree and `diagram` a pair, in one line; `lines` and `wrapped` do so in several.
`entities` lays out words with spans. Each gives a `picture`, whose shapes `painting` draws.
`view`, `pair_view` and `runs` take input.
"""
