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
picture-site-legend = Each letter marks this space of the expansion.
picture-board-of =
    { $sort ->
        [zoo] { $name }: zoo
       *[aqua] { $name }: park
    }

## Alt text

alt-over = { $game }: the game is over.
alt-round = { $game }, round { $round }, { $name } to move.
alt-last-round = { $game }, last round, { $name } to move.
alt-drawn = Waiting to be loaded: { $tile }.
alt-truck = Truck { $number }: { $tiles }.
alt-truck-taken = Truck { $number }: taken by { $name }.
alt-truck-empty =
    { $kept ->
        [zoo] Truck { $number }: empty, kept for zoo tiles.
        [aqua] Truck { $number }: empty, kept for aqua tiles.
       *[none] Truck { $number }: empty.
    }
alt-standing = { $name } has { $points } and { $coins }.
alt-pile =
    { $sort ->
        [zoo] Zoo tiles before the reserve: { $count }.
       *[aqua] Aqua tiles before the reserve: { $count }.
    }
alt-pile-reserve =
    { $sort ->
        [zoo] Zoo tiles left in the opened reserve: { $count }.
       *[aqua] Aqua tiles left in the opened reserve: { $count }.
    }
alt-boards-of = What { $name } has:
alt-placing = To place: { $tile }.
alt-offer = Marked: { $places }.
alt-spaces =
    { $count ->
        [one] space { $labels }
       *[other] spaces { $labels }
    }
alt-sites = Places for the expansion are marked { $labels }.
alt-enclosure = Enclosure { $number }, { $count } of { $spaces }: { $tiles }.
alt-enclosure-empty = Enclosure { $number }: empty, with room for { $spaces }.
alt-barn =
    { $count ->
        [0] The barn is empty.
       *[other] Barn: { $tiles }.
    }
alt-park = Park: { $count } of { $limit } basins, empty spaces: { $free }.
alt-basin = Basin: { $tiles }.
alt-coworkers = Coworkers: { $posts }.
alt-depot =
    { $count ->
        [0] The depot is empty.
       *[other] Depot, from the top: { $tiles }.
    }
