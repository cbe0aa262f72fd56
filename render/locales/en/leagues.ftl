### /league

command-league = Follow or run a league
command-league-create = Open the sign-up for a league in this channel (organisers)
command-league-create-name = What the league is called
command-league-create-game = What is played
command-league-create-table-size = How many play at a table; by default 4
command-league-create-pace = How long a turn may take; by default a day
command-league-create-rounds = How many games each entrant plays; by default one for each seat
command-league-create-sign-up-hours = For how many hours people can sign up; by default 72
command-league-create-round-days = After how many days the computer finishes a round’s games; by default never
command-league-create-final = Let the best play a final table
command-league-create-most-entrants = Start as soon as this many have signed up; by default 200
command-league-show = See a league’s standings and your games, or sign up
command-league-show-league = Which league; by default the one in this channel
command-league-start = Close the sign-up and begin now (organisers)
command-league-start-league = Which league; by default the one in this channel
command-league-withdraw = Take yourself out of a league or, as an organiser, someone else
command-league-withdraw-person = Who is to leave
command-league-withdraw-league = Which league; by default the one in this channel
command-league-correct = Change a game’s result, for all to see (organisers)
command-league-correct-game = Which game
command-league-correct-places = Each seat’s place, in the order shown, such as 2 1 2 x; x has left the game
command-league-correct-reason = Why; everyone will read this
command-league-correct-league = Which league; by default the one in this channel
command-league-move = Bring a league’s messages and new threads to this channel (organisers)
command-league-move-league = Which league to bring here
command-league-cancel = Call a league off (organisers)
command-league-cancel-league = Which league; by default the one in this channel
command-league-export = Get the standings as a CSV file (organisers)
command-league-export-league = Which league; by default the one in this channel
command-admin-organiser-role = A role that may run leagues without Manage Events; @everyone takes it back

## Signing up

admin-role = Leagues are run by: whoever may manage events, and { $role }
admin-no-role = Leagues are run by: whoever may manage events
league-stage-sign-up = Sign-up open
league-stage-finished = Final standings
league-stage-cancelled = Cancelled
league-terms =
    { $rounds ->
        [one] One game each, at tables of { $size } · { $pace }
       *[other] { $rounds } games each, at tables of { $size } · { $pace }
    }
league-at-once = All your games run at once.
league-at-once-if-few = With up to { $most } entrants, all your games run at once. With more, they run one after another.
league-in-rounds = You play one game a round, against those with about as many points.
league-days =
    { $days ->
        [one] After one day, the computer finishes a game.
       *[other] After { $days } days, the computer finishes a game.
    }
league-with-final = The best { $size } play a final.
league-closes = It begins { $when }, if at least { $least } have signed up.
league-entrants = Signed up: { $count } of at most { $most }
league-more = and { $count } more
league-consent = The games are rated. If you miss a deadline, the computer plays that turn; miss two in a row, and you lose your seat.
league-signed-up = You have signed up for { $league }. You will be added to a thread for each of your games.
league-you-left = You have left { $league }.
league-starting = The sign-up is closed, and the tables are being drawn.
button-league-join = Sign up
button-league-leave = Leave the league

## Standings

league-round = Round { $round } of { $rounds }
league-decided = { $done } of { $count } games decided
league-final = Final
league-game = Game { $number }
league-points = { $shown } points
league-record =
    { $wins ->
        [one] opponents { $opponents } · 1 win
       *[other] opponents { $opponents } · { $wins } wins
    }
league-withdrawn = withdrawn
league-left = left
league-final-place = place { $place } in the final
league-last-day = Last day: { $when }. Then the computer finishes the games that are still running.
league-rule = First place gets { $win } points, last place 0, and the others even steps between. A tie shares them; leaving a game gets 0. Equal points are ordered by the mean of the opponents’ points, then wins, then head-to-head.
league-rule-bye = A bye gets { $win }.
league-rule-final = The final decides the order of its players; a tie in it goes to whoever stood higher before.
picture-league-final = The final decided the first { $count } places
league-onlooker = You have not entered this league. Any games that are running are listed here, to watch.
league-bye = You have a bye in round { $round }.
league-no-thread = no thread yet
league-was-corrected = corrected
league-size =
    { $games ->
        [one] { $game } · { $entrants } entrants · 1 game
       *[other] { $game } · { $entrants } entrants · { $games } games
    }
button-league-standings = Standings
button-league-mine = My games
button-league-higher = Higher places
button-league-lower = Lower places
picture-league = The league
picture-league-key = A dot for each game: full once it is decided
picture-league-won =
    { $count ->
        [one] wins { $league }
       *[other] win { $league }
    }
alt-league = The standings of { $league }: { $progress }.
alt-league-won = A trophy over the podium of { $league }.

## News

league-begins =
    { $count ->
        [one] 🏁 { $league } begins. Its game gets a thread in { $channel }.
       *[other] 🏁 { $league } begins, with all { $count } games at once. Each gets a thread in { $channel }.
    }
league-round-begins =
    { $count ->
        [one] 🏁 Round { $round } of { $league } begins, at one table.
       *[other] 🏁 Round { $round } of { $league } begins, at { $count } tables.
    }
league-final-begins = 🏁 The final of { $league } begins: { $names }.
league-has-bye = { $name } has a bye.
league-time-up = ⌛ Time is up in { $league }. The computer finishes the games that are still running.
league-withdrew = { $name } is out of { $league }. Any game of theirs goes on, with the computer or whoever takes the seat.
league-timed-out = { $name } has missed two deadlines in a row, and so is out of { $league }.
league-was-withdrawn = { $organiser } has withdrawn { $name } from { $league }. Any game of theirs goes on, with the computer or whoever takes the seat.
league-an-organiser = An organiser
league-stalled = ⚠️ { $game } is held up. { $why }
league-stall-no-thread = No thread could be opened for it. Turnpost keeps trying: check its permissions here and the number of active threads, or use `/league move` in another channel.
league-stall-no-room = This server has as many open tables as it allows. The game begins once there is room; `/admin` sets the limit.
league-stall-parked = Turnpost cannot post in its thread. Unlock that, or have a player use `/game move` in another.
league-stall-paused = It is paused. Any of its players can resume it.
league-stall-shut-out = The player whose turn it is cannot see its thread.
league-cut-off = ⚠️ Turnpost can no longer post about { $league } in { $channel }, and may be unable to open its games. Give it back its permissions there, or use `/league move` in another channel of that server.
league-corrected = ✏️ { $organiser } has corrected a result in { $league }: { $game }.
league-before = Before: { $places }
league-after = Now: { $places }
league-cancelled = { $organiser } has cancelled { $league }. Games that have begun go on as ordinary ones.
league-too-few = { $league } is called off: it has too few entrants. A league begins with at least { $least }.
league-won =
    { $count ->
        [one] 🏆 { $names } wins { $league }!
       *[other] 🏆 { $names } share the title in { $league }!
    }

## Questions and refusals

league-sure-leave = Leave { $league } for good? You rank last in your unfinished games, which are rated, and at the foot of the standings.
league-sure-withdraw = Withdraw { $name } from { $league }? Once it has begun, this cannot be undone, and they rank last in their unfinished games.
league-sure-cancel = Cancel { $league }? It will have no winner. Games that have begun go on as ordinary ones.
league-announced = Done. It is announced in { $channel }.
league-exported = Here are the standings of { $league }.
button-league-withdraw = Withdraw them
button-league-cancel = Cancel the league
refusal-organisers-only = That is for organisers: whoever has Manage Events, or the role set in /admin.
refusal-no-league = There is no league here yet. An organiser can create one.
refusal-no-such-league = No such league is known here. Pick one of the suggestions.
refusal-which-league = Several leagues are going on. Pick one in the command’s option “league”.
refusal-league-needs-channel = A league opens a thread for each game, so it needs a text channel or a forum’s post, not another thread.
refusal-league-needs-words = A name or a reason needs at least one letter, digit or emoji.
refusal-league-table-size = That game is for { $least } to { $most } players a table.
refusal-league-at-most = This server has { $most } leagues going on, which is the most. Let one finish, or cancel it.
refusal-league-signed-up = You have signed up already.
refusal-league-closed = The sign-up for this league is closed.
refusal-league-over = This league is over.
refusal-league-not-entered = Only someone who is in the league can leave it.
refusal-league-too-few = A league needs at least { $least } entrants, and this one has { $count }.
refusal-league-no-result = The league has no decided game with that number. Pick one of the suggestions.
refusal-league-bad-places = Give { $count } places from 1 to { $count }, in the order of the seats and with spaces between them. Equal places tie, and x has left the game.
refusal-league-same-places = That is the result already.
refusal-league-own-game = That touches game { $number }, in which you play. Another organiser has to decide.
refusal-league-own-rival = You play in this league, so you cannot withdraw a rival. They can leave by themselves, or an organiser who does not play can decide.
refusal-league-already-here = The league is in this channel already.
