### Hints, odds and reviews.

command-hint = Privately get a suggestion for your next move, and the reasons for it
command-odds = See what is still unseen, and your chances with it
command-review = See how the finished game went, and the turns that mattered most

refusal-hints-off = This game is played without hints, as its lobby chose. /odds is open to everyone.
refusal-hints-off-rated = A rated game is played without hints. /odds is open to everyone.
refusal-no-advice = The computer could not work that out just now. Please try again in a moment.
refusal-no-review-yet = The review comes when the game is over. Until then, /replay shows how it has gone so far.
refusal-no-review = This game was called off, so it has no review. /replay shows how far it came.

## A hint

button-hint-play = Play it
button-hint-try = Preview it
button-hint-keep = Keep mine
hint-for-good = The button plays this move at once.
hint-previewed = The picture shows this move made. The button lets you try it, and you can still go back.
hint-confirm = The computer finds nothing better than the turn in your preview.
hint-yours =
    Your choice is { $margin ->
        [close] nearly as good
        [clear] clearly weaker
       *[wide] far weaker
    }: { $move }.
hint-yours-otherwise =
    You chose the same move in another way, which is { $margin ->
        [close] nearly as good
        [clear] clearly weaker
       *[wide] far weaker
    }.
hint-replaces = It takes the place of your own choice.
hint-from-here = It takes what you have chosen so far as given.
hint-forced = It is the only move.
hint-alone = The computer sees no other move worth weighing.
hint-next-level = Just as good: { $move }.
hint-next-close = Nearly as good: { $move }.
hint-next-clear = Next best, but clearly weaker: { $move }.
hint-next-wide = Next best, but far weaker: { $move }.

# The mover as the object of a sentence, where a review has their name.
advice-you = you

## Odds

odds-line = { "**" }{ $percent }%{ "**" } { $label }

## A review

button-review = Review
button-review-chart = Chart
button-review-turn = { $letter }: turn { $turn }
review-working = Going through the game, move by move. This takes a few seconds…
review-title = { $game }: the review
review-lead = { $name } took the lead for good in turn { $turn } of { $last }.
review-found =
    { $count ->
        [0] The computer found no move that it would clearly have played otherwise.
        [one] The turn that mattered most:
       *[other] The turns that mattered most:
    }
review-entry = { $letter } · In turn { $turn }, { $name } gave up about { $points }.
review-how = Only people’s moves are judged, each by what its player could know then. The computer can be wrong. Its points are rough estimates.
review-turn = { $letter } · Turn { $turn }, as { $name } saw it
review-made = Played: { $move }
review-prefers = The computer prefers: { $move }
review-elsewhere = The computer prefers the same move, but placed as in the picture.
review-cost = By its reckoning, that leaves { $name } about { $points } better off against the others.
review-whole-turn = The whole turn: { $story }

picture-preferred = What the computer prefers
picture-chart = { $game }, turn by turn
picture-chart-turn = Turn
alt-chart = A chart of the scores over { $turns } turns, here by quarters of the game.
alt-chart-line = { $name }: { $scores }.
alt-chart-flag = { $letter } marks turn { $turn }, played by { $name }.
