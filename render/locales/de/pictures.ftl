### What the pictures of every game say.

picture-winner = { $name } gewinnt!
picture-winner-on-tie = { $name } gewinnt im Tiebreak!
picture-winners = Geteilter Sieg!
picture-final-score = { $game }: Endstand
picture-place = { $place }.

## Alt text

alt-winner = { $game } ist zu Ende, und { $name } gewinnt.
alt-winners = { $game } ist zu Ende, und { $names } teilen sich den Sieg.
alt-place = Rang { $place }: { $name }, { $points }.
alt-breakdown = { $name }: { $parts }.
alt-part = { $part } { $points }
