"""A bot to start from, for any of the games. Try it: pygames arena monotron examples/first_bot.py:choose random"""


def choose(game):
    def play_on(after):
        """Makes a few random moves, and sees who wins. The sooner the end, the more it counts."""
        for ahead in range(1, 6):
            if after.over:
                return (1 if game.to_move in after.winners else -1) / ahead
            after = after.play(after.random_move())
        return 0

    moves = dict.fromkeys(game.random_move() for _ in range(20))  # each of them once
    return max(moves, key=lambda move: sum(play_on(game.play(move)) for _ in range(4)))
