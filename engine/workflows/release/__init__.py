"""A treebank as Universal Dependencies asks for it: three parts, a README and a licence."""
