### What the truck games' pictures say. Room is tight.

picture-round = Runde
picture-last-round = Letzte Runde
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
alt-placing = Zu legen ist { $tile }.
alt-offer = Markiert: { $places }.
alt-spaces =
    { $count ->
        [one] Feld { $labels }
       *[other] Felder { $labels }
    }
alt-sites = Der Park mit einem Buchstaben auf jeder Stelle, an die die Ausbautafel passt: { $labels }.
alt-outlook = { $truck }. { $facts }
alt-park = Park: { $count } von { $limit } Becken, freie Felder: { $free }.
