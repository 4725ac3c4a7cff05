"""Games over days, with no host. Each device keeps a replica, and merges into it what the other players have signed."""
