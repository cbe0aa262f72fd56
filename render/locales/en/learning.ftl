### /rules and /help

command-rules-topic = What to look up, such as babies, prices or a tie

rules-title = { $game }: { $page }
rules-crib = At a glance
rules-crib-hint = The pages below tell the rest. To look something up, give /rules a topic.
rules-choose = Go to a page
rules-choose-game = Another game
rules-not-found = I found nothing about “{ $topic }” in the rules. Try another word, or pick a page below.
# One line of the topic search's list. $line is the part of the page that matched.
rules-suggestion = { $page }: { $line }
rules-suggestion-in = { $game } · { $page }: { $line }
# Words that the topic search passes over, so that a whole question can be typed. Never shown.
rules-search-ignores =
    a about an and are at be can do does for from get happen happens how i if in is it many me much
    my of on or rule rules the there to what when where which who why with work works you your

button-rules-of = { $game } rules
button-rules-tutorial = Learn by playing

help =
    { "**Turnpost**" } plays board games by post: take your turn now, or tomorrow.

    { "**New here?**" } `/tutorial` teaches you a game in about five minutes, in private. `/rules` shows a game in one picture, and looks up any topic.

    { "**To play**" }
    1. `/game new` opens a lobby. Friends press **Join**, or **Add computer** gives you a rival. `/tables` and `/queue` find you company.
    2. The host presses **Start**. You are pinged when it is your turn.
    3. Press the buttons under the latest post. Only legal moves are offered.

    { "**Too slow?**" } **{ button-orders }** on the post decides your turn before it comes, or calls everyone to play now.
    { "**Stuck?**" } `/hint` suggests a move, `/board` finds the table again, and `/games` has all your waiting turns, also in direct messages. Check before you confirm: `/undo` works only until the next draw, and a computer draws at once.
    { "**Without pictures.**" } For a text view of everything, turn on `words_only` in `/settings`. `/move` lets you type your turns.
    { "**Watching.**" } **Follow** under a post tells you how a game goes, and `/history` finds finished ones.
    { "**Leagues.**" } `/league show` has the standings and the sign-up. Organisers begin one with `/league create`.
    { "**Need a break?**" } `/settings` has quiet hours and holidays, and `/game` can pause a game or give up your seat.
    { "**Your data.**" } `/privacy` shows what is kept about you, and lets you delete it.

    Type `/` to see all the commands.
