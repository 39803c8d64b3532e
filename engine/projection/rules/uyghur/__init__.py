"""Rules of Uyghur grammar. Labels follow the conventions of the Uyghur UD treebank."""
