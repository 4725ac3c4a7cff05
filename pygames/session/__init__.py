"""What every way of playing shares: an open game with a handle, its seats and clock, and the page's calls on it."""
