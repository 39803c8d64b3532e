"""What tasks share: arrays, hashed features, neural layers, CRFs, intervals and model files."""
