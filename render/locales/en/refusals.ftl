### Refusals that any game can give.

refusal-game-over = The game is over.
refusal-unknown-game = There is no game called “{ $name }”. The games are: { $known }.
refusal-player-count = This game takes { $least } to { $most } players, not { $count }.
refusal-unknown-option = This game has no option called “{ $name }”.
refusal-no-editions = { $game } has no editions.
refusal-no-chance = The game cannot be dealt: a “seed” is missing.
refusal-unknown-move = “{ $text }” is not a move. A move begins with one of: { $verbs }.
refusal-move-form = “{ $text }” cannot be read as a move. An example of the form: { $example }

## Records

refusal-record-empty = The file is empty.
refusal-record-too-large = The file is too large: a record may have at most { $mebibytes } MiB.
refusal-record-too-long = The record has { $count } moves, and may have at most { $most }.
refusal-record-not-json = The file is not JSON: { $problem } at line { $line }, column { $column }.
refusal-record-not-text = The file is not a record: it cannot be read as JSON text.
refusal-record-repeats-key = The record gives “{ $key }” twice, with different values.
refusal-record-format = The record has format { $found }, and this Turnpost reads format { $known }.
refusal-record-not-object = The file is not a record: it should be one JSON object, with keys such as “game” and “moves”.
refusal-record-key =
    { $fault ->
        [missing] The record has no “{ $key }”. It should be
       *[wrong] The record’s “{ $key }” should be
    } { $key ->
        [format] the number 1
        [game] a game’s name, such as "zooloretto"
        [players] the number of players, such as 3
        [options] an object that gives true or false for each option
        [seed] a whole number or a string
        [setup] an object that gives a list of tiles for each pile
        [moves] a list of strings, such as ["draw zoo", "load 1"]
       *[edition] an object
    }.

## Tables. These are plain text, not Markdown.

refusal-no-such-table = That game is not known here.
refusal-no-table-here = There is no game in this channel. /game new starts one.
refusal-not-begun = This game has not begun yet: the host presses Start in the lobby.
refusal-never-begun = There is no game in this channel. /game new starts one.
refusal-stale = The game has moved on since, so nothing changed. /board shows where it stands.
refusal-channel-busy = This channel already has a game.
refusal-missing-permissions =
    Turnpost cannot run a game here without { $count ->
        [one] this permission
       *[other] these permissions
    }: { $names }. A moderator can grant that in the channel’s settings.
refusal-no-threads-here = A thread cannot be opened here.
refusal-already-seated = You already have a seat at this table.
refusal-not-seated = You have no seat at this table.
refusal-table-full = All { $most } seats are taken.
refusal-too-few-players = This game needs at least { $least } players. Add a computer, or wait for someone to join.
refusal-too-many-for-game = That game takes at most { $most } players, and { $count } are seated.
refusal-host-only = Only the host, { $host }, can do that.
refusal-lobby-changed = The lobby has changed since, so nothing was done. Have another look at it.
refusal-rematch-for-players = Only those who played can ask for a rematch. /game new starts a game of your own.
refusal-may-not-close = Only the host or a moderator can close this lobby.
refusal-may-not-end = Only the players or a moderator can end this game.
refusal-players-decide = Only the players decide this.
refusal-nobody-would-end = That question has been settled: the game goes on.
refusal-nothing-to-take-back = There is nothing to take back.
refusal-nothing-to-confirm = There is nothing to confirm yet.
refusal-turn-complete = Your turn is complete: confirm it, or go back.
refusal-no-hands = Nobody holds cards in { $game }. /board shows everything.
refusal-spectators-have-no-hand = You are watching this game, so you have no hand.
refusal-not-a-player = { $name } has no seat at this table.
refusal-thread-on-its-way = Your thread is already being opened.
