### Slash commands: their descriptions, and their options'. At most 100 characters each.

command-game = Start or end a game in this channel
command-game-new = Open a lobby for a new game
command-game-new-game = Which game to play; you can change it in the lobby
command-game-end = Call off this channel’s game or lobby
command-board = See the table, or a close-up of one player
command-board-player = Whose board to look at
command-hand = See your cards, in private
command-score = See everyone’s points and where they come from
command-log = Read what has happened, turn by turn
command-rules = Read a game’s rules in a few short pages
command-rules-game = Which game; by default the one in this channel
command-help = How to play on Turnpost
command-move = Take your turn by typing, in place of the buttons
command-move-move = Pick one of your legal moves, or type one
