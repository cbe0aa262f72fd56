### The table in words, for a screen reader: whole sentences, and no sign that carries meaning.
### $you is 1 where the sentence is about the reader.

command-board-page = Read this page of the table in words, with no picture
command-settings-words-only = Get words in place of pictures in private replies, as for a screen reader
settings-words-only =
    💬 Private replies: { $on ->
        [1] in words only, with no pictures
       *[0] with pictures
    }

reading-button = Read in words
reading-pictures = Show pictures
reading-next = Next page
reading-previous = Previous page
reading-choose = Choose what to read
reading-everything = The whole table
reading-page = This was page { $page } of { $pages }.
reading-legend = The lettered choices
reading-picture = In place of the picture

reading-turn =
    { $you ->
        [1] It is your turn.
       *[0] It is { $name }’s turn.
    }
reading-deadline = The deadline is { $when }.
reading-halted = The game is on hold. Any player can go on with /game resume.
reading-drafting = You have begun your turn. The steps that you have not confirmed are left out here.
reading-ended = The game was ended early, with no winner.
reading-won =
    { $count ->
        [one] The game is over, and { $names } has won.
       *[other] The game is over, and { $names } share the win.
    }
reading-computers =
    { $count ->
        [one] { $names } is a computer player.
       *[other] { $names } are computer players.
    }
reading-news = What just happened
reading-players = The players, in order of play
reading-reference = Good to know
reading-either = { $first } or { $last }

## Typed moves

move-by-hand = set the proposal aside and choose for yourself

## What is said in place of the signs in "3 → 7", "Pop Art ×2" and "4:1". Mind the space.

reading-sign-change = from { $old } to { $new }
reading-sign-copies = { " " }times { $count }
reading-sign-times = { " times " }
reading-sign-ratio = { $gold } gold a point
reading-sign-male = { $count } male
reading-sign-female = { $count } female
