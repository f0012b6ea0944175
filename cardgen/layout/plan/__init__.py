"""Where the look `prototype` puts each field: worked out once for each type, and then filled in for each card."""
