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
refusal-record-not-json = The file is not a record: it is not JSON at line { $line }, column { $column } ({ $problem }).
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
refusal-no-table-in-direct = There is no game in these direct messages. /games has your tables on servers, and /game new starts one against computers here.
refusal-only-shown-here = This channel only shows a game that is played in another. /board, /score, /log and /replay work here; for anything else, go to the game’s own channel.
refusal-not-begun = This game has not begun yet: the host presses Start in the lobby.
refusal-channel-busy = That channel already has another game. To carry yours on, use /game move in a free channel or thread.
refusal-missing-permissions =
    Turnpost cannot run a game here without { $count ->
        [one] this permission
       *[other] these permissions
    }: { $names }. A moderator can grant that in the channel’s settings.
refusal-no-threads-here = A thread cannot be opened here.
refusal-thread-refused =
    { $why ->
        [automod] The server’s AutoMod turned away the thread’s name. A moderator can allow it.
        [full] This server has as many active threads as Discord allows. A moderator can close some.
        [permission] Turnpost may not open a thread here. A moderator can allow it in the channel’s settings.
       *[other] Discord would not open a thread (error { $error }). Please try again later.
    } Meanwhile you can play in a channel or thread that is already there.
refusal-not-in-private-thread = Turnpost is not a member of this private thread, so it cannot post here. Mention it in a message, which adds it, and try again.
refusal-already-seated = You already have a seat at this table.
refusal-not-seated = You have no seat at this table. /game new starts a game of your own.
refusal-table-full = All { $most } seats are taken.
refusal-too-few-players = This game needs at least { $least } players. Add a computer, or wait for someone to join.
refusal-too-many-for-game = That game takes at most { $most } players, and { $count } are seated.
refusal-host-only = Only the host, { $host }, can do that.
refusal-needs-a-person = At least one person has to play.
refusal-invited-yet-to-join = { $name } is invited and has yet to press Join. To start without them, remove them under Seats.
refusal-lobby-changed = The lobby has changed since, so nothing was done. Have another look at it.
refusal-rematch-for-players = Only those who played can ask for a rematch. /game new starts a game of your own.
refusal-may-not-close = Only the host or a moderator can close this lobby.
refusal-may-not-end = Only the players or a moderator can end this game. You can ask one of them to.
refusal-players-decide = Only the players decide this. You can ask them in the channel.
refusal-question-settled = That question has been settled, or the game has moved on.
refusal-already-agreed = You have already said yes. It is up to the others now.
refusal-nothing-to-take-back = There is nothing to take back.
refusal-nothing-to-confirm = There is nothing to confirm yet.
refusal-turn-complete = Your turn is complete: confirm it, or go back.
refusal-would-drop-work = That cannot follow what you have chosen so far, so nothing changed. To drop those choices, press or type “{ button-start-over }”.
refusal-no-hands = Nobody holds cards in { $game }. /board shows everything.
refusal-spectators-have-no-hand = You are watching this game, so you have no hand. /board shows all that is public, and once the game is over /replay shows the hands.
refusal-spectators-have-no-odds = The odds in this game are about a player’s own cards, and you are watching. /board shows all that is public.
refusal-not-a-player = { $name } has no seat at this table.
refusal-terms-not-agreed = { $others ->
        [0] { $name } has
       *[other] { $name } and { $others } more have
    } yet to agree to the new game, pace or rating. The lobby asks them, and tells the host when all have.
refusal-player-gone = { $name } has left the server or cannot see this channel, and is taken off the table. Press Start again to begin without them.
refusal-cannot-follow = { $name } cannot see this channel, so the game cannot move here. Choose one that all its players can see.
refusal-mover-shut-out = { $name } cannot play in this channel, and loses nothing by that. Let them back in, or use /game move in a channel that everyone can see.
refusal-no-time-off-left = You have used all 30 days of time off that a rated game allows. Another player can still pause it.
refusal-may-have-seen-a-hand = Someone who saw another seat’s cards here has had their data deleted, and cannot be told from a newcomer. So this seat can only go back to one of its own players.
refusal-which-player = “{ $text }” fits more than one player: { $choices }. Pick one from the list, or write the seat, such as { $example }.
refusal-thread-on-its-way = Your thread is already being opened.
refusal-server-full = This server’s limit on open tables is { $limit }, and is reached. One must finish first, or an admin can raise it with /admin.
refusal-which-table = Choose one of the tables offered as you type.

## Seats and clocks

refusal-no-such-seat = There is no such seat: this table has { $count }.
refusal-seat-has-computer = A computer already has that seat. Name a person to offer it to.
refusal-seat-not-yours = { $name } is still on this server, so only they or a moderator can give their seat away.
refusal-seat-taken = That seat has been taken.
refusal-has-a-seat = { $name } already has a seat at this table.
refusal-has-seen-a-hand = { $name } has seen another seat’s cards at this table, and can only return to that seat.
refusal-not-for-bots = A bot cannot take a seat.
refusal-not-on-server = { $name } is not on this server.
refusal-command-changed = This command has just changed. Restart Discord, and try again.
refusal-cannot-see-channel = { $name } cannot see this channel.
refusal-offer-gone = That offer is no longer open.
refusal-offer-not-yours = That offer is for somebody else.
refusal-not-overdue = Nobody is past their deadline now.
refusal-others-decide = The other players decide this.
refusal-not-late-enough = A seat can be opened only after a second missed deadline.
refusal-already-running = This game is already running.
refusal-already-here = That table is already in this channel.
refusal-host-moves = Only a table’s host or a moderator can move it, unless it is parked or put away, or a player cannot see its channel.
refusal-undo-across-reveal = That cannot be taken back: a tile or card has been drawn or revealed since.
refusal-undo-across-shown-cards = That cannot be taken back: another player has shown cards from their hand since.
refusal-undo-already-asked = The table is already being asked about somebody else’s undo.
refusal-log-does-not-replay = This game’s earlier moves cannot be played again by this version of Turnpost. The game itself is safe.

## Watching, records and settings

refusal-watch-same-channel = That is the channel the game is in. Choose another.
refusal-watch-needs-right = That needs the Manage Channel permission in the channel that shows the game.
refusal-watch-cannot-post = Turnpost cannot post pictures in that channel.
refusal-already-watched = That channel already shows this game.
refusal-too-many-mirrors = A game can be shown in at most { $most } other channels.
refusal-host-decides = Only the game’s host decides this.
refusal-no-record-yet = A game’s record gives away what is still hidden, so there is none until it is over.
refusal-no-film-yet = The animated replay comes when the game is over.
refusal-record-move = Move { $number } of the record, “{ $move }”, cannot be played:
refusal-record-is-finished = The game is over after { $count } moves. Set “move” to an earlier one: /replay shows the number for each turn.
refusal-record-too-short = The record has only { $count } moves.
refusal-record-not-fetched = The file could not be fetched from Discord. Please try again.
refusal-notes-too-long = Notes can be at most { $most } characters long. Nothing was changed.
refusal-unknown-zone = “{ $text }” is not a time zone. Type your country, and pick from the list.
refusal-ambiguous-zone = “{ $text }” has more than one time. Pick from the list, or write the zone that shares yours, such as { $zones }.
refusal-unreadable-hours = “{ $text }” cannot be read as quiet hours. Write them like 22:00-08:00 or 10pm-8am, or write off.
refusal-ambiguous-hours = “{ $text }” could be by day or by night. Write { $one } or { $other }.
refusal-hours-too-long = Quiet hours can be at most { $most } hours long, and not empty. For the evening, write 23-7 or 11pm-7am.
refusal-unreadable-day = “{ $text }” cannot be read as a date. Pick one from the list, write it like 2027-03-14, or write off.
refusal-ambiguous-day = “{ $text }” cannot be read as one date. Write { $one } or { $other }, with the month in the middle.
refusal-away-past = That day has already passed.
refusal-away-too-long = You can be away for at most { $most } days from today.
refusal-admins-only = That needs the Manage Server permission.
refusal-too-many-channels = A server can name at most { $most } game channels.
refusal-threads-only = This server gives every game a thread. Open one, and use /game move in it.
refusal-ask-at-the-table = The other players must agree, so use /game end in the game’s own channel.
refusal-film-busy = An animated replay is already being drawn. Please try again in a minute.
refusal-replace-whom = Type /game replace again and pick an option: “person” offers your seat to someone, and “player” opens the seat of someone who has left. /game resign hands your seat to the computer.
refusal-leave-the-lobby = This game has not begun yet: press Leave in the lobby.
