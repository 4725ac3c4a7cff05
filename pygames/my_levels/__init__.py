"""The Monad Quest levels that a player has made or received: how they are stored, shared and checked."""
