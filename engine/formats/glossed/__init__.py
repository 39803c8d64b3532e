"""Interlinear glossed text: FLEx, ELAN and Toolbox, read into one model and converted to UD."""
