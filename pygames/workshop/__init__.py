"""The page's workshop for bots. `runner` runs in the sandbox, beside a user's code; the rest runs in the page."""
