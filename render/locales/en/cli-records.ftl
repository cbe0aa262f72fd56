### The commands `turnpost replay` and `turnpost simulate`.

cli-file-problem = { $file }: { $reason }
cli-move-problem = { $file }: move { $number }, “{ $move }”: { $reason }
cli-cannot-read = { $file }: The file cannot be read: { $reason }.
cli-cannot-write = { $file }: Nothing can be written there: { $reason }.
cli-standard-output = standard output

## replay

replay-heading =
    { $file }: { $game }, { $players } players, after { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
replay-to-move = Turn { $turn }: { $name } is to move.
replay-won =
    { $count ->
        [one] The game is over, and { $names } won.
       *[other] The game is over, and { $names } share the win.
    }
replay-score = { $name }: { $points } ({ $parts })
replay-score-part = { $part } { $points }
replay-beyond-the-end = --at { $ply } is outside this record, whose positions are 0 to { $last }.
replay-no-such-seat = --seat { $seat } is not in this game, whose seats are 1 to { $last }.
replay-needs-picture = --seat and --whole choose a picture, so they need --picture OUT.png.
replay-seat-or-whole = --seat and --whole are different pictures. Give one of them.
replay-one-picture = --picture draws one record, and { $count } were given.
replay-picture-over-record = { $file }: That is a record’s name. Give --picture a name such as OUT.png.
replay-picture-not-png = { $file }: Pictures are PNG files. Give --picture a name that ends in .png.

## simulate

simulate-unknown-level = There is no computer player called “{ $level }”. The levels are: { $known }.
simulate-no-games = --games must be at least 1, not { $count }.
simulate-bad-seed = The seed cannot be read as text.
simulate-heading =
    { $game }: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $moves } moves, { $seconds } s of processor time
simulate-line = { $number }. { $level }: won { $wins } ({ $percent }%), mean score { $score }
