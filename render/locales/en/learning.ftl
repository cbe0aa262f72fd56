### /rules and /help

rules-title = { $game }: { $page }
rules-choose = Go to a page
button-rules-of = { $game } rules
help =
    { "**Turnpost**" } plays board games by post: take your turn now, or tomorrow.

    { "**1.**" } `/game new` opens a lobby. Friends press **Join**; **Add computer** fills a seat.
    { "**2.**" } The host presses **Start**. You are pinged when it is your turn.
    { "**3.**" } Play with the buttons under the latest post. Longer turns open a panel that only you can see, and end on a preview.

    { "**Looking**" } · `/board`, `/hand`, `/score`, `/log`, `/replay`, `/rules`. Anyone in the channel may watch.
    { "**Your turn**" } · `/move` does by typing all that the buttons do. `/undo` takes back a slip.
    { "**Advice**" } · `/hint` suggests a move, `/odds` counts your chances, and `/review` looks back on a finished game.
    { "**Yours**" } · `/games` lists your tables, `/stats` and `/leaderboard` your results, `/notes` keeps private notes, and `/settings` holds your time zone, quiet hours and holidays.
    { "**The table**" } · `/game pause`, `resume`, `resign`, `replace`, `move`, `end`, `export` and `import`. `/watch` shows it in another channel too, and `/admin` is for the server’s settings.
