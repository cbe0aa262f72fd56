### Results and ratings, in Discord's Markdown.

command-stats = See how someone has done on this server
command-stats-person = Whose games; by default your own
command-leaderboard = See this server’s ratings for a game
command-leaderboard-game = Which game; by default the one in this channel

lobby-rated = Rated
lobby-hints = Hints
lobby-is-rated = 🏅 Rated: it counts for `/leaderboard`, and the host cannot end it alone.
refusal-rated-needs-people = A game is rated only if every seat begins with a person, from the first move.

stats-none = { $name } has not finished a game on this server yet.
stats-title = { $name } on this server
stats-games =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
stats-best = best { $points }
stats-rating =
    Rating { $rating }, in place { $rank }, after { $games ->
        [one] 1 rated game
       *[other] { $games } rated games
    }

ladder-title = { $game }: this server’s leaderboard
ladder-row = { $rank } { $name } · { $rating }
ladder-empty = No rated game has been finished yet.
ladder-hint = Turn on Rated in a lobby of people to play for it. Everyone starts at 1,000.
