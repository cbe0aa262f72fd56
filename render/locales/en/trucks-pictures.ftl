### What the truck games' pictures say. Room is tight: long text is drawn smaller.

picture-round = Round
picture-last-round = Last round
picture-game-over = Game over
picture-reserve = +{ $count } reserve
picture-in-reserve = in reserve
picture-closed = closed
picture-kept =
    { $sort ->
        [zoo] Kept for zoo
       *[aqua] Kept for aqua
    }
picture-kept-short = Kept
picture-barn = Barn
picture-depot = Depot
picture-basins = Basins
picture-waiting = Still to unload
picture-coworker = Coworker
picture-preview = Preview: not played yet
picture-board-of =
    { $sort ->
        [zoo] { $name }: zoo
       *[aqua] { $name }: park
    }

## Alt text

alt-over = { $game }: the game is over.
alt-round = { $game }, round { $round }, { $name } to move.
alt-last-round = { $game }, last round, { $name } to move.
alt-placing = To place: { $tile }.
alt-offer = Marked: { $places }.
alt-spaces =
    { $count ->
        [one] space { $labels }
       *[other] spaces { $labels }
    }
alt-sites = The park, with a letter on each site that the expansion could take: { $labels }.
alt-outlook = { $truck }. { $facts }
alt-park = Park: { $count } of { $limit } basins, empty spaces: { $free }.
