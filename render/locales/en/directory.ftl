command-tables = See this server’s lobbies, open seats and running games
command-admin-directory = Keep a list of the open tables in this channel, as one message that stays current
command-admin-results = Post the result of each finished game in this channel
command-admin-turn-off = Stop keeping the list of tables, or stop posting results
admin-off-directory = The list of tables
admin-off-results = The results
admin-no-channel = nowhere
admin-kept =
    The list of tables is kept in: { $directory }
    Results are posted in: { $results }
admin-cannot-post = ⚠️ Turnpost cannot post in { $channel } until you grant it { $names } there.
games-find = `/tables` shows where you can join or watch, and `/queue` finds you people to play with.
tables-title =
    { $lobbies ->
        [0] No lobby
        [one] 1 lobby
       *[other] { $lobbies } lobbies
    } and { $games ->
        [0] no game
        [one] 1 game
       *[other] { $games } games
    } under way
tables-none = No table is open just now.
tables-hint = `/game new` opens a table of your own.
tables-kept = -# This list keeps itself current. **{ button-all-tables }** has every one that you can see.
tables-not-kept = The list of tables is no longer kept here. `/tables` shows it.
tables-lobby =
    { $free ->
        [0] Full, and about to start
        [one] 1 seat free
       *[other] { $free } seats free
    }
tables-league = A league: sign up by { $when }
tables-stands-in = The computer plays late turns
tables-open-seat = A seat is open
tables-paused = Paused
tables-progress =
    { $percent ->
        [0] Round { $round }, just begun
       *[other] Round { $round }, about { $percent }% played
    }
tables-leads = { $name } leads with { $points }
tables-level = The lead is shared, at { $points }
tables-joined = You are in the lobby of { $game }, in { $channel }. You will be pinged for your first turn.
tables-took-over = The seat is yours. This game of { $game } goes on in { $channel }.
button-all-tables = All tables
button-join-table = Join #{ $number }
button-take-over = Take over at #{ $number }
button-watch = Watch #{ $number }
forum-tag-open = Open
forum-tag-finished = Finished
admin-forum = Games that are asked for outside the game channels now become posts in { $channel }.
admin-forum-tags = To have them tagged, add { $tags } to the forum’s tags, for anyone to apply.
refusal-forum-lacks = Turnpost cannot open a post in #{ $forum } until an admin grants it { $names } there.
refusal-forum-needs-tag = Every post in #{ $forum } needs a tag. Ask an admin to add one named “{ $tag }” there.
