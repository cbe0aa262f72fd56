### What the truck games' pictures say. Room is tight: long text is drawn smaller.

picture-round = Round
picture-last-round = Last round
picture-last-round-of =
    { $sort ->
        [zoo] Last zoo round
       *[aqua] Last aqua round
    }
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
alt-drawn = Waiting to be loaded: { $tile }.
alt-truck =
    { $room ->
        [0] Truck { $number }, full: { $tiles }.
       *[other] Truck { $number }, with room for { $room }: { $tiles }.
    }
alt-truck-taken = Truck { $number }: taken by { $name }.
alt-truck-empty =
    { $kept ->
        [zoo] Truck { $number }, with room for { $room }: empty, kept for zoo tiles.
        [aqua] Truck { $number }, with room for { $room }: empty, kept for aqua tiles.
       *[none] Truck { $number }, with room for { $room }: empty.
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
alt-placing = To place: { $tile }.
alt-offer = Marked: { $places }.
alt-spaces =
    { $count ->
        [one] space { $labels }
       *[other] spaces { $labels }
    }
alt-sites = A plan of the park for each place that the expansion could take: { $labels }.
alt-enclosure = Enclosure { $number }, { $count } of { $spaces }: { $tiles }.
alt-enclosure-empty = Enclosure { $number }: empty, with room for { $spaces }.
alt-stalls = Beside enclosure { $number }: { $tiles }.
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
