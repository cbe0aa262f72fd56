### Refusals that any game can give.

refusal-game-over = The game is over.
refusal-unknown-game = There is no game called “{ $name }”. The games are: { $known }.
refusal-player-count = This game takes { $least } to { $most } players, not { $count }.
refusal-unknown-option = This game has no option called “{ $name }”.
refusal-no-editions = { $game } has no editions.
refusal-no-chance = The game cannot be dealt: a “seed” is missing.
refusal-unknown-move = “{ $text }” is not a move. A move begins with one of: { $verbs }.
refusal-move-form = “{ $text }” is not a whole move. Write it like this: { $example }

## Records

refusal-record-empty = The file is empty.
refusal-record-too-large = The file is too large: a record may have at most { $mebibytes } MiB.
refusal-record-too-long = The record has { $count } moves, and may have at most { $most }.
refusal-record-not-json = The file is not JSON: { $problem } at line { $line }, column { $column }.
refusal-record-not-text = The file is not a record: it cannot be read as JSON text.
refusal-record-repeats-key = The record gives “{ $key }” twice, with different values.
refusal-record-format = The record has format { $found }, and this Turnpost reads format { $known }.
refusal-record-field = The file is not a record: { $problem }.
