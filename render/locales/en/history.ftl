command-history = Find a finished game, to replay it, review it or play again
command-history-person = Whose games; by default your own
command-history-rival = Only the games that this person also played
command-history-game = Only this game
history-title =
    { $count ->
        [one] 1 finished game
       *[other] { $count } finished games
    } { $people ->
        [0] on this server
        [1] of { $name }
       *[other] between { $name } and { $rival }
    }
history-page = page { $page } of { $pages }
history-none = No finished game fits.
history-private = A game is listed once it is played to its end. Those of a private channel show only to their players.
history-choose = Choose a game from the list
history-any-game = Any game
button-history = Finished games
button-history-all = Everyone’s
button-history-own = Mine
button-history-newer = Newer
button-history-older = Older
outcome-ratings = 🏅 Ratings: { $list }
outcome-rating = { $name } { $rating } ({ $change })
outcome-scores = ⚔️ Head to head: { $list }
outcome-score =
    { $name } { $ahead }–{ $behind } { $rival }{ $level ->
        [0] { "" }
       *[other] { " " }({ $level } level)
    }
thread-played-in = Played in { $channel }.
