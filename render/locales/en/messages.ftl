### What the bot says around any game, in Discord's Markdown. Values arrive escaped.

choice-with-effect = { $label }: { $effect }
choice-range = { $first } … { $last }
standing = { $name }: { $points }
standing-at-least = { $name }: at least { $points }

## The lobby

lobby-line = { $title } · { $names }
lobby-rematch = { $title } · A rematch for { $who }
lobby-invitation = { $title } · { $name } invites { $who }.
lobby-host-aside = { $name } hosts without playing.
lobby-shuffled = This order was drawn by lot.
button-seats = Seats
button-shuffle = Shuffle
button-only-host = Host without playing
button-remove-player = Remove { $name }
lobby-new-terms = { $title } · { $who }: the terms have changed since you joined. { $pace }, { $rated ->
        [1] rated
       *[0] unrated
    }. Do you agree?
lobby-yet-to-agree = { $name } (has yet to agree to the changes)
lobby-ready = { $who }, your table is ready to start.
lobby-declined = { $who }, a guest has declined, so your table needs another player.
lobby-full = The table is full, so any player can start it. Seats move in the order above.
lobby-imported = What if…? This table carries on from move { $moves } of a record, with the host in seat { $seat }.
lobby-closed = { $title } · This lobby was called off, or left idle for a week. `/game new` opens another.
lobby-host = { $name } (host)
lobby-computer = { $name } ({ $level })
lobby-hint =
    For { $spread ->
        [1] exactly { $most }
       *[other] { $least } to { $most }
    } players, in the order above. { $missing ->
        [0] The host starts the game.
       *[other] Join, or add a computer to play alone.
    }
lobby-levels-hint = Press a computer’s button to make it easy, normal or hard.
lobby-language-hint = This table posts in { $language }. Private replies follow your own Discord language.
lobby-choose-game = Choose the game
lobby-choose-pace = Choose the pace
lobby-pace = { $pace } · { $length }
lobby-wrong-channel = This server keeps its games in { $channels }.
lobby-in-rematch = The rematch is open, and you are in it: { $link }
pace-live = Live: 10 minutes a turn
pace-waking = 8 waking hours a turn
pace-daily = A day a turn
pace-none = No clock
pace-length = The game takes about { $time }
pace-length-with-orders = The game takes about { $time }, or { $ordered } with orders
pace-length-open = The game takes as long as you like
pace-length-rated = A rated game still has a deadline: 10 days a turn
table-label = Table { $number }, { $game }: { $names }
option-state =
    { $option }: { $on ->
        [1] on
       *[0] off
    }
level-easy = easy
level-normal = normal
level-hard = hard
computer-name-1 = Gizmo
computer-name-2 = Sprocket
computer-name-3 = Widget
computer-name-4 = Dynamo

button-join = Join
button-agree = { $room ->
        [1] Join or agree
       *[0] I agree
    }
button-leave = Leave
button-computers = Add computer
button-remove-computer = Remove computer
button-level = { $name }: { $level } (change)
button-language = { $language } (change)
button-start = Start
button-start-thread = Start in a thread
button-new-thread = Open it in a thread
button-rematch = Rematch

busy =
    { $status ->
        [lobby] A lobby for { $game } is already open here.
       *[playing] A game of { $game } is already being played here.
    }
busy-thread = A channel holds one game at a time, but yours can have a thread of its own.
busy-no-thread = A channel holds one game at a time. Use another channel, or `/game end` to end this one.
thread-name = { $game } · { $names }
thread-opened = Your lobby is open in { $thread }.
lobby-opened = Your lobby is open.
post-moved = The game goes on in { $channel }.

## Posts

post-first-hint = New to the game? `/tutorial` teaches it in five minutes, and Rules shows it in one picture.
post-line = { $who }, your turn in { $game }: { $news }
post-news-first = you begin
post-news-reminder = a friendly reminder
post-news-overdue = the deadline has passed
post-news-taken-back = you can choose again
post-news-resumed = the game goes on
post-news-shut-out = the game is waiting
post-news-stalled = the table is still waiting
post-news-fell-back = back to the usual pace
post-playing-now = Playing now, without pings. After 10 quiet minutes the usual pace returns.
post-stand-in = The computer takes over this turn { $when }.
post-last-chance = { $name } missed the last deadline. Without a move by { $when }, the seat is opened.
post-stalled = { $who }: unless this game goes on, it will be put away { $when }.
post-shut-out = { $who }: { $name } cannot play in this channel, so the clock waits. Let them back in, or use `/game move` in a channel that everyone can see.
time-off-left = Time off left: { $days } d { $hours } h
pause-is-time-off = In a rated game a pause is time off, so this one ends by { $when }.
post-deadline = Deadline: { $when }
post-away = { $name } is away until { $when }.
post-overdue =
    { $name } has missed { $missed ->
        [one] the deadline
       *[other] { $missed } deadlines
    }, and can still move.
post-others-decide = { $who }: you can wait longer, or have the computer play this turn.
post-others-may-open = { $who }: you can wait longer, have the computer play this turn, or open the seat to somebody else.
post-paused = ⏸️ This game of { $game } is paused. Any player can go on with `/game resume`.
post-shelved = 📦 This game of { $game } was put away after 30 quiet days. Nothing is lost: any player can go on with `/game resume`.
post-more-in-log = Earlier turns are in /log.
post-won =
    { $count ->
        [one] { $names } wins { $game } with { $points }!
       *[other] { $names } share the win in { $game } with { $points }!
    }
post-won-tie-break =
    { $count ->
        [one] { $names } wins { $game } with { $points }, on the tie-break!
       *[other] { $names } share the win in { $game } with { $points }, on the tie-break!
    }
post-ended = This game of { $game } was ended early, with no winner.
post-thanks = Thanks for playing, { $who }!

button-hand = Hand
button-outlook = What fits?
button-board = Boards
button-score = Scores
button-rules = Rules
button-log = Log
button-replay = Replay
button-export = Record
button-film = Animated replay
button-resume = Resume
button-continue = Continue your turn
button-wait = Wait longer
button-stand-in = Computer plays this turn
button-open-seat = Open the seat
button-claim = Take over from { $name }
button-previous = Previous
button-next = Next

## The panel

panel-preview = Preview: nothing happens until you confirm.
panel-score = Your score: { $old } → { $new }
panel-then = When you confirm: { $move }
panel-forced = Then, as you have no other choice: { $move }
panel-outdated = That button is from an earlier moment. Here is where your turn stands.
button-confirm = Confirm
button-confirm-flagged = { button-confirm } · { $flag }
button-place-by-hand = Place by hand
button-back = Back
button-start-over = Start over

move-confirm = play it as previewed
move-forced = also plays “{ $move }”
move-back = take back the last step
move-played = Your turn is played.

## Looking

board-overview = The table
board-whole = The whole table, to zoom in
board-choose = Look at…
board-your-turn = **Your turn** in { $game }.
board-their-turn = { $game }: it is { $name }’s turn.
board-over = This game of { $game } is over.
hand-title = Your hand
scores-now = If the game ended now
scores-ended = Scores when the game was ended early
scores-final = Final scores
scores-partial = “At least” counts what is certain. Cards that have not been shown may add to it.
score-sum = { $subtotal }: { $terms }
score-term = { $figures } ({ $label })
log-title = { $game }, turn by turn
log-empty = Nobody has moved yet.
button-earlier = Earlier
button-later = Later

## Why nothing happened

notice-outdated = That button is from an earlier moment, so nothing changed.
notice-waiting = It is { $name }’s turn. You will be pinged when it is yours.
notice-watching = You are watching this game, and it is { $name }’s turn. `/game new` starts one of your own.
notice-lobby = This game has not begun yet: the host presses Start in the lobby.
notice-playing = This game has already begun.
notice-finished = This game is over. `/game new` starts another.
notice-ended = This game was called off. `/game new` starts another.
notice-link = Latest post: { $link }
notice-unknown-button = This button no longer does anything. `/board` shows the game as it stands.
notice-parked =
    The game is safe, but its post could not be sent: { $cause }. { $way ->
        [blocked] Turnpost will try again by itself, and `/board` does so at once; or `/game move` in another channel carries it on there.
        [channel-gone] `/game move` in another channel carries it on there.
       *[other] Once that is mended, `/board` sends it; or `/game move` in another channel carries it on there.
    }
cause-channel-gone = its channel is gone
cause-thread-locked = its thread is locked
cause-no-permission = Turnpost lacks a permission there (to view, send, embed and attach), or must be mentioned to join a private thread
cause-posts-deleted = something there keeps deleting it
cause-blocked = Discord or the server’s AutoMod turned it away
button-show-table = Show the table

permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files
permission-read_message_history = Read Message History
notice-done = Done.
