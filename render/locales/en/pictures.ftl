### What the pictures of every game say.

picture-winner = { $name } wins!
picture-winner-on-tie = { $name } wins the tie-break!
picture-winners = A shared win!
picture-final-score = { $game }: final score
picture-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }

## Alt text

alt-winner = { $game } is over, and { $name } wins.
alt-winners = { $game } is over, and { $names } share the win.
alt-place = Place { $place }: { $name }, { $points }.
alt-breakdown = { $name }: { $parts }.
alt-part = { $part } { $points }
