"""Matches between bots, ours and anybody else's. The page loads only what its workshop's referee needs."""
