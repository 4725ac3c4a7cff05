"""What a player does with puzzles in the page: solving them, the daily four with their streak, and their own."""
