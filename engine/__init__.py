"""Everything that treegraft computes and stores. No Qt."""
