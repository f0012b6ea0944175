"""Going from game to game: the open one, the recent ones, the computer's folders, and a game as a zip."""
