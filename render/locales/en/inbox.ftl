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
refusal-alone-in-direct-messages = In direct messages you play against computers alone. For a game with people, use /game new on a server.
lobby-direct =
    { $missing ->
        [0] Here you play against computers alone, in the order above.
       *[other] Here you play against computers alone. Add { $missing } to start.
    }
lobby-pace-solo = No clock against computers alone · If someone joins: { $pace }
busy-direct = Your direct messages hold one game at a time. `/game end` ends this one.
