### Turns taken in /games, notices of them, and direct messages

inbox-turn = Your turn in { $game } with { $others } (table { $number })
inbox-earlier = Earlier turns are left out.
inbox-waiting =
    { $count ->
        [0] 📭 No turn is waiting for you now.
        [one] 📬 1 turn is waiting for you.
       *[other] 📬 { $count } turns are waiting for you.
    }
button-inbox-turn = Play { $game } ({ $number })
button-inbox-skip = Skip for now
button-inbox-all = All my games
refusal-table-belongs-elsewhere = A table stays on the server where it was opened, or in its direct messages. You can take its turns from here with /games.
refusal-left-its-server = You are no longer on that table’s server, so you cannot play there. Join it again to carry on, if your seat is still yours.
refusal-shut-out-there = You cannot see that table’s channel, or are timed out there, so you cannot play there for now. Ask a moderator, or use /game move in a channel that all its players can see.
refusal-alone-in-direct-messages = In direct messages you play against computers alone. For a game with people, use /game new on a server.
lobby-direct =
    { $missing ->
        [0] Here you play against computers alone, in the order above.
       *[other] Here you play against computers alone. Add { $missing } to start.
    }
lobby-pace-solo = No clock against computers alone · If someone joins: { $pace }
busy-direct = Your direct messages hold one game at a time. `/game end` ends this one.
inbox-more = … and { $count } more.
command-settings-turn-notices = How you hear that it is your turn: a ping, a direct message, or a digest
command-settings-digest-at = Get one digest of your turns at these times, in place of pings, such as 8:00, 18:30; or off
turn-notices-ping = A ping in the game’s channel
turn-notices-dm = A direct message for each turn
turn-notices-digest = A digest at my own hours
settings-turn-notices =
    🔔 Turn notices: { $way ->
        [dm] by direct message
        [digest] a digest at { $times }, and at once if a deadline cannot wait for it
       *[ping] a ping
    }
settings-dm-refused = ⚠️ Discord did not let a direct message through, so you get pings. Allow direct messages in the server’s privacy settings, then choose again.
refusal-unreadable-times = “{ $text }” cannot be read as times of day. Write them as in 8:00, 18:30.
refusal-too-many-times = A digest can come at most { $most } times a day. For more, choose a direct message for each turn.
