### What the bot says around any game, in Discord's Markdown. Values arrive escaped.

choice-with-effect = { $label }: { $effect }
choice-range = { $first } … { $last }
standing = { $name }: { $points }

## The lobby

lobby-line = { $title } · { $blurb }
lobby-closed = { $title } · This lobby is closed. `/game new` opens another.
lobby-host = { $name } (host)
lobby-computer = { $name } ({ $level })
lobby-hint =
    For { $least } to { $most } players, in the order above. { $missing ->
        [0] The host starts the game.
       *[other] Join, or add a computer to play alone.
    }
lobby-choose-game = Choose the game
option-state =
    { $option }: { $on ->
        [1] on
       *[0] off
    }
level-random = random
level-normal = normal
computer-name-1 = Gizmo
computer-name-2 = Sprocket
computer-name-3 = Widget
computer-name-4 = Dynamo

button-join = Join
button-leave = Leave
button-computers = Add computer
button-remove-computer = Remove computer
button-level = { $name }: { $level }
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
lobby-moved = The game is being played in { $thread }.

## Posts

post-line = { $who }, your turn in { $game }: { $news }
post-first-line = { $who }, your turn in { $game }: you begin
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
post-standings = Final scores
post-ended = This game of { $game } was ended early, with no winner.
post-thanks = Thanks for playing, { $who }!

button-hand = Hand
button-board = Boards
button-score = Scores
button-rules = Rules
button-log = Log

## The panel

panel-preview = Preview: nothing happens until you confirm.
panel-score = Your score: { $old } → { $new }
panel-then = Then: { $move }
panel-outdated = That button is from an earlier moment. Here is where your turn stands.
button-confirm = Confirm
button-place-by-hand = Place by hand
button-back = Back

move-confirm = play it as previewed
move-back = take back the last step
move-played = Your turn is played.

## Looking

board-overview = The table
board-whole = Everything, large
board-choose = Look at…
board-your-turn = **Your turn** in { $game }.
board-their-turn = { $game }: it is { $name }’s turn.
board-over = This game of { $game } is over.
hand-title = Your hand
scores-now = If the game ended now
scores-final = Final scores
scores-partial = What is hidden from you is left out, so these totals are not the whole story.
log-title = { $game }, turn by turn
log-empty = Nobody has moved yet.
button-earlier = Earlier
button-later = Later

rules-title = { $game }: { $page }
rules-choose = Go to a page
button-rules-of = { $game } rules
help =
    { "**Turnpost**" } plays board games by post: take your turn now, or tomorrow.

    { "**1.**" } `/game new` opens a lobby. Friends press **Join**; **Add computer** fills a seat.
    { "**2.**" } The host presses **Start**. You are pinged when it is your turn.
    { "**3.**" } Play with the buttons under the latest post. Longer turns open a panel that only you can see, and end on a preview.

    `/board` shows the table, with your buttons, if the post is buried.
    `/score` and `/log` show the points and the story so far. `/hand` shows your cards.
    `/move` does all that the buttons do, by typing.
    `/game end` calls a game off.

    Anyone in the channel may watch.

## Ending

end-close = Close this lobby for { $game }?
end-end = End this game of { $game } for everyone, with no winner? It cannot be taken back.
end-ask = Ask the other players to end this game of { $game }? It ends, with no winner, if all agree.
button-end-close = Close the lobby
button-end-end = End the game
button-end-ask = Ask them
button-cancel = Cancel
vote-open = { $who }: { $names } would like to end this game of { $game } with no winner. Do you agree?
vote-carried = The game has ended.
vote-lost = Not everyone wants to end the game, so it goes on.
button-vote-yes = End the game
button-vote-no = Keep playing

## Why nothing happened

notice-outdated = That button is from an earlier moment, so nothing changed.
notice-waiting = It is { $name }’s turn. You will be pinged when it is yours.
notice-watching = You are watching this game, and it is { $name }’s turn. `/game new` starts one of your own.
notice-lobby = This game has not begun yet.
notice-playing = This game has already begun.
notice-finished = This game is over. `/game new` starts another.
notice-ended = This game was called off. `/game new` starts another.
notice-link = Latest post: { $link }
notice-unknown-button = This button no longer does anything. `/board` shows the game as it stands.
notice-fault = Something went wrong on our side. Your game is safe: `/board` shows where it stands.
button-show-table = Show the table

permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files
permission-read_message_history = Read Message History
