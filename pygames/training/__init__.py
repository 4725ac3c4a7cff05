"""What is stored of a player's puzzles: each attempt, the daily four with their streak, and their own puzzles."""
