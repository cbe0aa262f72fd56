### Keeping a table going, and watching it. Discord's Markdown; values arrive escaped.

## Ending and undoing

end-close = Close this lobby? { $table }
end-end =
    End this game for everyone, with no winner? It cannot be taken back.
    -# { $table }
end-ask =
    Ask the other players to end this game? It ends, with no winner, if all agree.
    -# { $table }
end-done = The table is closed.
button-end-close = Close the lobby
button-end-end = End the game
button-end-ask = Ask them
button-cancel = Cancel

vote-end = { $who }: { $name } would like to end this game of { $game } with no winner. Do you agree?
vote-undo = { $who }: { $name } would like to take back their last turn in { $game }, and any played since. What was drawn stays drawn. Do you agree?
vote-agreed = -# Agreed so far: { $names }
vote-end-carried = Everyone agreed to end the game.
vote-undo-carried = Everyone agreed, so the turn is taken back.
vote-lost = { $name } said no, so the game goes on as it is.
vote-end-closed = The vote on ending the game is closed.
vote-undo-closed = The game has moved on, so the request to take back a turn has lapsed.
vote-asked-again = This question has been asked again further down.
button-vote-end-yes = End the game
button-vote-end-no = Keep playing
button-vote-undo-yes = Allow it
button-vote-undo-no = Refuse

## Seats

resign-sure =
    { $people ->
        [one] Resign from { $game }? You are the last person at the table, so the game ends.
       *[other] Resign from { $game }? The computer keeps your seat until someone takes it over.
    }
button-resign = Resign
offer = { $who }, would you like to take over from { $name } in this game of { $game }?
offer-declined = The seat stays with { $old }.
button-offer-yes = Take the seat
button-offer-no = No, thanks
seat-resigned = { $old } has resigned. { $new } keeps the seat until someone takes it over.
seat-opened = { $who }, your seat is open. { $new } keeps it until you or somebody else takes it over, with the button on the latest post.
seat-taken-over = { $new } has taken over from { $old }.
seat-stood-in = The computer played this turn for { $old }.

## Halting and going on

paused-by = { $name } paused the game. No clock runs until someone presses Resume.
resumed-by = { $name } resumed the game.
resumed = The game goes on in { $channel }.
reminder-dm-why = You asked for direct messages. /settings turns them off.

## A person's own

games-none = You have no tables. `/game new` starts one.
games-title =
    { $count ->
        [one] You have 1 table, and it is { $waiting ->
            [0] not waiting
           *[other] waiting
        } for you
       *[other] You have { $count } tables, and { $waiting ->
            [0] none is
            [one] 1 is
           *[other] { $waiting } are
        } waiting for you
    }
games-link = Go there
games-asked = The table is waiting for your answer to a question
games-entry = { $game } with { $others } (table { $number })
games-nobody = nobody yet
games-lobby = In the lobby
games-your-turn = Your turn
games-their-turn = { $name }’s turn
games-until = { $turn }, until { $when }
games-overdue = { $turn }, past the deadline
games-paused = Paused
games-shelved = Put away. `/game resume` brings it back.
games-parked = ⚠️ Parked: { $cause }. `/game move` in another channel carries it on there.

notes-title = Your notes on { $game }
notes-none = Nothing yet. Only you can read what you write here.
notes-label = Only you can read these
button-edit = Edit

settings =
    { "**Your settings**" }, on every server
    🌍 Time zone: { $zone }
    🌙 Quiet hours: { $quiet }
    🏖️ Away through: { $away }
    ✉️ Reminders: { $dm ->
        [1] by direct message
       *[0] in the game’s channel
    }
settings-unset = not set
settings-no-zone = not set, so your hours are taken as UTC
settings-off = off
settings-hint = To change one, type /settings again and pick its option. In quiet hours pings are silent and reminders wait. While you are away, your clock does not run.

## A server's own

admin =
    { "**Games on this server**" }
    Game channels: { $channels }
    Every game gets a thread: { $thread ->
        [1] yes
       *[0] no
    }
    Open tables at once: { $highest ->
        [1] { $limit }, the most that Turnpost allows
       *[0] at most { $limit }
    }
    Earlier turn posts keep their pictures: { $pictures ->
        [1] yes
       *[0] no
    }
admin-any-channel = any
admin-lacks = ⚠️ No game can start in { $channel } until you grant Turnpost { $names } there.
admin-hint = To change one, type /admin again and pick its option. Games that are already running stay where they are.

## Watching

mirror-line = { $game }: it is { $name }’s turn.
mirror-source = Played in { $channel }. `/watch` stops showing it here.
watch-ask = { $who }: { $name } would like to show this game in { $channel } too. Everyone there would see its posts. Do you allow it?
watch-begun = This game is now also shown in { $channel }. `/watch` stops that.
watch-ended = A game of { $game } was shown here, and no longer is.
watch-which = This channel shows several games. Which do you mean?
watch-refused = This game is not shown in { $channel }.
watch-none = No game is being shown to or from this channel. To show a game elsewhere too, type `/watch` where it is played, and pick the option `channel`.
watch-entry = { $number }. { $table } → { $channel }
button-watch-yes = Allow it
button-watch-no = Refuse
button-unwatch = Stop { $number }

replay-title =
    { $turn ->
        [0] { $game }: the start
       *[other] { $game }: after turn { $turn } of { $last }
    }
replay-hand = What { $name } saw in /hand then:
replay-dealt = { $name }’s opening hand: { $cards }
replay-move = To play on from here, give /game import this game’s record and move { $move }.
button-replay-first = Beginning
button-replay-back = −10
button-replay-on = +10
button-replay-last = Latest
film = { $game } from start to finish. Save it to share it.
film-alt = An animation of the table through a whole game of { $game }. /log tells the same in words.
film-wait = Drawing the whole game. This takes a few seconds…
exported = The record of this game of { $game }. `/game import` carries it on from any move.
undone = Your last step is taken back.
