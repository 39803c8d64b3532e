"""What tasks share: hashed features, neural layers, CRF tagging and model files."""
