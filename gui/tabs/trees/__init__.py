"""The Trees tab: the trees of the current pair."""
