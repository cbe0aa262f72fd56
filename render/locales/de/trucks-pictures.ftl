### What the truck games' pictures say. Room is tight.

picture-round = Runde
picture-last-round = Letzte Runde
picture-last-round-of =
    { $sort ->
        [zoo] Letzte Zoo-Runde
       *[aqua] Letzte Aqua-Runde
    }
picture-game-over = Spielende
picture-reserve = +{ $count } Reserve
picture-in-reserve = in Reserve
picture-closed = beendet
picture-kept =
    { $sort ->
        [zoo] Nur für Zoo
       *[aqua] Nur für Aqua
    }
picture-kept-short = Reserviert
picture-barn = Stall
picture-depot = Depot
picture-basins = Becken
picture-waiting = Noch abzuladen
picture-coworker = Mitarbeiter
picture-preview = Vorschau: noch nicht gespielt
picture-board-of =
    { $sort ->
        [zoo] { $name }: Zoo
       *[aqua] { $name }: Park
    }

## Alt text

alt-over = { $game }: Die Partie ist zu Ende.
alt-round = { $game }, Runde { $round }, { $name } ist dran.
alt-last-round = { $game }, letzte Runde, { $name } ist dran.
alt-drawn = Aufzuladen ist { $tile }.
alt-truck =
    { $room ->
        [0] Wagen { $number }, voll: { $tiles }.
       *[other] Wagen { $number }, { $room } frei: { $tiles }.
    }
alt-truck-taken = Wagen { $number }: von { $name } genommen.
alt-truck-empty =
    { $kept ->
        [zoo] Wagen { $number }, { $room } frei: leer, reserviert für Zoo-Plättchen.
        [aqua] Wagen { $number }, { $room } frei: leer, reserviert für Aqua-Plättchen.
       *[none] Wagen { $number }, { $room } frei: leer.
    }
alt-standing = { $name } hat { $points } und { $coins }.
alt-pile =
    { $sort ->
        [zoo] Zoo-Plättchen vor der Reserve: { $count }.
       *[aqua] Aqua-Plättchen vor der Reserve: { $count }.
    }
alt-pile-reserve =
    { $sort ->
        [zoo] Zoo-Plättchen in der angebrochenen Reserve: { $count }.
       *[aqua] Aqua-Plättchen in der angebrochenen Reserve: { $count }.
    }
alt-placing = Zu legen ist { $tile }.
alt-offer = Markiert: { $places }.
alt-spaces =
    { $count ->
        [one] Feld { $labels }
       *[other] Felder { $labels }
    }
alt-sites = Ein Plan des Parks für jede Stelle, an die die Ausbautafel passt: { $labels }.
alt-enclosure = Gehege { $number }, { $count } von { $spaces }: { $tiles }.
alt-enclosure-empty = Gehege { $number }: leer, { $spaces } Felder.
alt-stalls = Neben Gehege { $number }: { $tiles }.
alt-barn =
    { $count ->
        [0] Der Stall ist leer.
       *[other] Stall: { $tiles }.
    }
alt-park = Park: { $count } von { $limit } Becken, freie Felder: { $free }.
alt-basin = Becken: { $tiles }.
alt-coworkers = Mitarbeiter: { $posts }.
alt-depot =
    { $count ->
        [0] Das Depot ist leer.
       *[other] Depot, von oben: { $tiles }.
    }
