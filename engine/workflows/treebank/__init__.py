"""The treebank: aligning, projecting, parsing and correcting dependency trees."""
