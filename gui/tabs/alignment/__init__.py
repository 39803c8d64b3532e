"""The Alignment tab: the links of the current pair."""
