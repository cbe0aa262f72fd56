### /tutorial, in Discord's Markdown. Each game's lessons are in its own catalogue.

command-tutorial = Learn a game by playing a few moves, in private, in about five minutes
command-tutorial-game = Which game; by default the one in this channel

tutorial-choose =
    { "**Which game would you like to learn?**" }
    It takes about five minutes. You make the moves, and nobody else sees them.
tutorial-unknown = There is no such lesson, but you can begin here.
tutorial-afresh = This lesson lost track of your steps, so here it is from the start.
tutorial-strayed = The next lesson goes on from a prepared table, where this turn went a little differently.

tutorial-heading = { $game } · { $number } of { $count }: { $title }
# $why is one or two whole sentences.
tutorial-try-again = { $why } Have another go!

tutorial-closing =
    🎉 **You are ready for { $game }!**

    { "**1.**" } `/game new` opens a lobby. Choose the game there.
    { "**2.**" } Friends press **{ button-join }**, or **{ button-computers }** gives you a rival at once.
    { "**3.**" } Press **{ button-start }**. You are pinged when it is your turn, and play from the buttons under the latest post.

    Take your time: a turn can wait for hours, and with **{ button-orders }** nobody has to wait for yours. `/hint` suggests a move where the table allows it, and **{ button-rules }** has the fine print.

## Orders

tutorial-orders = 📋 **Orders: your turn, decided before it comes**
    Most of a game by post is waiting. Press **{ button-orders }** under any post, and your turn is played the moment it comes, with no ping. Only you can see your orders.
tutorial-usual-order = The usual order plays turn after turn by this rule:
tutorial-give-order = What will it do here? Give the order and see.
tutorial-order-followed = That was your order at work. At a real table it goes on until it calls you, and **{ button-order-change }** sets what you want and avoid.
tutorial-plans = With **{ button-order-plan }** you make one turn in advance, on the panel that you know. It is played as far as its first draw. If something that it relies on has changed by then, you are pinged as usual and told why.

## Buttons

tutorial-try = Try it
tutorial-reread = Read again
tutorial-show-me = Show me
tutorial-again = Play it again
tutorial-learn-orders = Learn about orders
tutorial-other-games = Other games
tutorial-first = Learn { $game } first
