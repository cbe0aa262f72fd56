command-queue = Be matched with people who want the same game
command-queue-game = Wait for this game; by default any
command-queue-players = Wait for a table of this many; by default any
command-queue-pace = How long a turn may take; by default a day
command-queue-avoid = Never be matched with this person. They are not told
button-queue = Find me a game
button-queue-enter = Join the queue
button-queue-renew = Save and renew
button-queue-leave = Leave the queue
button-queue-unavoid = Stop avoiding them
button-match-yes = I’m in
button-match-no = Not now
queue-invitation = 🤝 Choose all that you would enjoy, then press **{ button-queue-enter }**.
queue-entry =
    🤝 You are in the queue until { $when }.
    { $games } · { $counts } players · { $pace }
queue-expired =
    ⌛ Your entry in the queue ran out on { $when }, without a game.
    { $games } · { $counts } players · { $pace }
queue-expired-again = To wait again, use `/queue` in { $channel }.
queue-others =
    { $count ->
        [0] Nobody else is waiting yet.
       *[other] { $count } more waiting, { $alike } for a game that suits you.
    }
queue-how = You are pinged to confirm before a game starts. It is rated. Close ratings and shared waking hours come first, and count for less as you wait.
queue-avoid-how = Never want to meet somebody? Name them in the option `avoid` of `/queue`.
queue-avoided = You avoid { $who }. To take that back, name them in the option `avoid` again.
queue-avoids = The queue will not match you with { $who }, on any server. They are not told.
queue-avoids-no-more = The queue may match you with { $who } again.
queue-left = You have left the queue.
queue-matched = You are asked to confirm it, here or in { $channel }.
queue-confirmed = You have confirmed. The others are asked in { $channel }.
queue-players = { $count } players
queue-choose-games = Which games?
queue-choose-counts = How many at the table?
match-terms = 🤝 A match: { $game } · { $pace } · { lobby-rated }
match-asking = It starts when all have confirmed. Whoever has not by { $when } leaves the queue.
match-starting = All have confirmed. Its thread is being opened in { $channel }.
match-started = The game has begun in { $channel }.
match-off = It did not come about. Whoever confirmed, or still had time to, keeps their place in the queue.
match-failed = It could not be started in { $channel }: the server has too many tables open, or no thread could be opened. An admin can look into it with `/check`; then `/queue` finds you another.
refusal-queue-no-such-table = None of those games is played by that many, at that pace.
refusal-queue-answer-first = A match is waiting for its answers. `/queue` shows it.
refusal-queue-full = This server’s queue is full, with { $most } people. Please try again later.
refusal-queue-avoid-yourself = You cannot avoid yourself.
refusal-queue-avoids-most = You avoid { $most } people already, which is the most.
refusal-match-is-settled = That match is no longer waiting for answers. `/queue` shows where you stand.
refusal-match-not-yours = That match is for other people. `/queue` finds one for you.
