"""Named entities: three learners, and tri-training on unlabelled text."""
