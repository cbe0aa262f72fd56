### Results and ratings, in Discord's Markdown.

command-stats = See how someone has done on this server
command-stats-person = Whose games; by default your own
command-leaderboard = See this server’s ratings for a game
command-leaderboard-game = Which game; by default the one in this channel

lobby-rated = Rated
lobby-hints = Hints
lobby-is-rated = 🏅 Rated: it counts for `/leaderboard`, has no hints or computers, and the host cannot end it alone.
lobby-now-unrated = A game with a computer is not rated, so Rated is now off. To get it back, remove the computer and turn it on again.
resign-rated = 🏅 This game is rated, and whoever resigns ranks last.
refusal-rated-needs-people = A game is rated only if every seat begins with a person, from the first move.

stats-none = { $name } has not finished a game on this server yet.
stats-counted = A game counts for those who began it, once it is played to its end. Imported games do not count.
stats-title = { $name } on this server
stats-games =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
stats-best = best score { $points }
stats-rating =
    Rating { $rating }, No. { $rank } on the leaderboard, after { $games ->
        [one] 1 rated game
       *[other] { $games } rated games
    }

ladder-title = { $game }: this server’s leaderboard
ladder-row = { $rank } { $name } · { $rating }
ladder-empty = No rated game has been finished yet.
ladder-hint = To play for a place, turn on Rated in a lobby without computers. Everyone starts at 1,000.
refusal-rated-needs-joining = A rated game needs everyone’s yes: { $name } has yet to press Join.
lobby-invited = { $name } (yet to press Join)
command-stats-rival = Show the head-to-head against this person alone
stats-rivals = ⚔️ Head to head, by who finished ahead:
stats-never-met = ⚔️ These two have finished no game together that you could see.
refusal-no-stats = That person has no results on this server.
picture-rating = Rating in { $game }
picture-rating-games = Game
picture-rating-best = Best: { $rating }
alt-rating-chart =
    A chart of { $name }’s rating in { $game } over { $games ->
        [one] 1 rated game
       *[other] { $games } rated games
    }. It began at { $first }, and its highest was { $best }. After the latest: { $latest }.
ladder-own = You are No. { $rank } of { $count }, with { $rating }.
ladder-posted = Posted by { $name }.
button-own-place = My place
button-post = Post it here
refusal-may-not-post = You may not send messages in this channel, so you cannot post here.
