"""What tasks share: hashed linear models, CRF tagging and model files."""
