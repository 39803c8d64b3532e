"""What a linguist teaches a project: a lexicon, affixes and rules."""
