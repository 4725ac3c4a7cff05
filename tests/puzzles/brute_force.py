"""Forced wins by trying every move through the public rules, with nothing that the provers use."""


def forced(game, seat, turns):
    """Whether the seat wins within so many turns, with the one that is under way. Short wins are tried first."""
    if game.over:
        return game.winners == (seat,)
    if game.to_move != seat:
        return all(forced(game.play(move), seat, turns) for move in game.legal_moves())
    return any(keeps_win(game, move, most) for most in range(1, turns + 1) for move in game.legal_moves())


def keeps_win(game, move, turns):
    after = game.play(move)
    return forced(after, game.to_move, turns - (after.to_move != game.to_move))


def gets_monad(game, known):
    """Whether the seat to move wins in this turn, knowing the deck. Many orders of exchanges give the same table."""
    if game.over:
        return True
    view = game.view(game.to_move)["board"]
    key = repr([view["seats"][game.to_move], view["columns"], view["bonus_used"], view["exchanged"]])
    if key not in known:
        following = (game.play(move) for move in game.legal_moves() if " " in move)
        known[key] = any(gets_monad(after, known) for after in following)
    return known[key]
