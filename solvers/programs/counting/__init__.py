"""What a call costs at each size, counted without recording it."""
