"""One module a file format: the only code that reads or writes users' files."""
