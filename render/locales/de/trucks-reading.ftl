### A truck game's table in words, for a screen reader.

## The trucks and the piles

truck-read-trucks = Die Transportwagen in Runde { $round }
truck-read-drawn = Aufzuladen ist { $tile }.
truck-read-unplaced =
    { $count ->
        [one] Noch zu legen ist { $tiles }.
       *[other] Noch zu legen sind { $tiles }.
    }
truck-read-unhired =
    { $count ->
        [one] Ein Mitarbeiter wartet auf eine Aufgabe.
       *[other] { $count } Mitarbeiter warten auf eine Aufgabe.
    }
truck-read-taken =
    { $you ->
        [1] Du hast Wagen { $number } genommen.
       *[0] { $name } hat Wagen { $number } genommen.
    }
truck-read-empty =
    Wagen { $number } ist leer und hat Platz für { $room } Plättchen{ $kept ->
        [zoo] , aber nur vom Zoo-Stapel
        [aqua] , aber nur vom Aqua-Stapel
       *[none] { "" }
    }.
truck-read-truck =
    { $room ->
        [0] Wagen { $number } ist voll beladen mit { FORM($tiles, "dative") }.
       *[other]
            Wagen { $number } ist beladen mit { FORM($tiles, "dative") } und hat noch Platz für { $room } Plättchen{ $sort ->
                [zoo] { " " }vom Zoo-Stapel
                [aqua] { " " }vom Aqua-Stapel
               *[only] { "" }
            }.
    }
truck-read-pile-name =
    { $sort ->
        [zoo] Der Zoo-Stapel
        [aqua] Der Aqua-Stapel
       *[only] Der Stapel
    }
truck-read-pile =
    { $count ->
        [0] { $pile } besteht nur noch aus der Reserve: Das nächste Plättchen läutet seine letzte Runde ein.
       *[other] { $pile } hat vor der Reserve noch { $count } Plättchen.
    }
truck-read-reserve = { $pile } ist in seiner letzten Runde und hat noch { $count } Plättchen in der Reserve.
truck-read-pile-closed = { $pile } ist aus dem Spiel.

## The players

truck-read-you = Deine Lage
truck-read-standing =
    { $you ->
        [1]
            Du hast { $points } und { $coins }{ $out ->
                [1] { " " }und bist aus dieser Runde ausgestiegen
               *[0] { "" }
            }.
       *[0]
            { $name } hat { $points } und { $coins }{ $out ->
                [1] { " " }und ist aus dieser Runde ausgestiegen
               *[0] { "" }
            }.
    }
truck-read-for =
    { $you ->
        [1] Bei dir
       *[0] Bei { $name }
    }
truck-read-room-helps = { truck-read-for } ist Platz für { $kinds }.
truck-read-room-starts = { truck-read-for } könnten { $kinds } neu einziehen.
truck-read-room-harmless = { truck-read-for } kämen { $kinds } ohne weiteren Abzug ins Lager.
truck-read-room-hurts = { truck-read-for } würden { $kinds } Punkte kosten.

## Animals that live together. $herd is in the nominative.

truck-read-herd = { $herd }, darunter { $marked }
truck-read-mark-m =
    { $count ->
        [one] ein Männchen
       *[other] { $count } Männchen
    }
truck-read-mark-f =
    { $count ->
        [one] ein Weibchen
       *[other] { $count } Weibchen
    }
truck-read-mark-fish =
    { $count ->
        [one] ein Tier mit Fisch
       *[other] { $count } Tiere mit Fisch
    }

## A zoo

truck-read-zoo =
    { $you ->
        [1] Dein Zoo
       *[0] Der Zoo von { $name }
    }
truck-read-enclosure =
    { $room ->
        [0] Gehege { $number } ist voll: { $herd }.
        [one] Gehege { $number }: { $herd }. Ein Feld ist noch frei.
       *[other] Gehege { $number }: { $herd }. { $room } Felder sind noch frei.
    }
truck-read-enclosure-empty = Gehege { $number } ist leer und hat { $room } Felder.
truck-read-stalls =
    { $count ->
        [one] Daneben steht { $tiles }.
       *[other] Daneben stehen { $tiles }.
    }
truck-read-barn =
    { $count ->
        [0] Der Stall ist leer.
        [one] Im Stall ist { $tiles }.
       *[other] Im Stall sind { $tiles }.
    }

## A park

truck-read-park =
    { $you ->
        [1] Dein Park
       *[0] Der Park von { $name }
    }
truck-read-run = { $first } bis { $last }
truck-read-basin = Ein Becken: { $herd }.
truck-read-covers = Es liegt auf { $spaces }.
truck-read-extent =
    { $count ->
        [0] Es liegt auf { $spaces } und kann nicht weiter wachsen.
       *[other] Es liegt auf { $spaces } und kann auf { $growth } wachsen.
    }
truck-read-bolts =
    { $count ->
        [one] Das Tier auf { $spaces } hat einen Blitz.
       *[other] Die Tiere auf { $spaces } haben einen Blitz.
    }
truck-read-next-coin = Das nächste Tier bringt eine Münze.
truck-read-next-coworker = Das nächste Tier bringt einen Mitarbeiter.
truck-read-new-basin =
    { $count ->
        [one] Ein weiteres Becken ist erlaubt und kann auf { $spaces } beginnen.
       *[other] { $count } weitere Becken sind erlaubt und können auf { $spaces } beginnen.
    }
truck-read-no-new-basin =
    { $count ->
        [0]
            { $large ->
                [0] Weitere Becken sind nicht erlaubt.
               *[other] Für ein weiteres Becken braucht es erst eine große Ausbautafel.
            }
       *[other] Ein weiteres Becken ist erlaubt, aber kein freies Feld hat genug Abstand zu den anderen.
    }
truck-read-free =
    { $count ->
        [0] Kein Feld ist frei.
        [one] Frei ist nur Feld { $spaces }.
       *[other] Frei sind die Felder { $spaces }.
    }
truck-read-coworkers =
    { $count ->
        [one] Hier arbeitet { $staff }.
       *[other] Hier arbeiten { $staff }.
    }
truck-read-cashier =
    { $count ->
        [one] ein Kassierer
       *[other] { $count } Kassierer
    }
truck-read-keeper =
    { $count ->
        [one] ein Tierpfleger
       *[other] { $count } Tierpfleger
    }
truck-read-manager = ein Manager
truck-read-trainer =
    ein Trainer auf { $space } mit { $points ->
        [one] einem Punkt
       *[other] { $points } Punkten
    }
truck-read-expansions =
    { $small ->
        [0]
            { $large ->
                [0] Alle Ausbautafeln sind angelegt.
                [one] Eine große Ausbautafel ist noch übrig.
               *[other] { $large } große Ausbautafeln sind noch übrig.
            }
       *[other]
            { $large ->
                [0]
                    { $small ->
                        [one] Eine kleine Ausbautafel ist noch übrig.
                       *[other] { $small } kleine Ausbautafeln sind noch übrig.
                    }
               *[other] Von den Ausbautafeln sind noch { $small } kleine und { $large } große übrig.
            }
    }
truck-read-depot =
    { $count ->
        [0] Das Depot ist leer.
        [one] Im Depot liegt { $tiles }.
       *[other] Im Depot liegen von oben nach unten { $tiles }.
    }
truck-read-letter = { $letter } steht für { $spaces }.
truck-read-new =
    { $you ->
        [1] Neu in deinem Park: { $things }.
       *[0] Neu im Park von { $name }: { $things }.
    }
truck-read-new-trainer = ein Trainer
truck-read-new-expansion = eine Ausbautafel
truck-read-new-on = { $what } auf { $spaces }

## What is printed on every board

truck-read-species = In dieser Partie gibt es { $kinds }.
truck-read-plan =
    Gehege { $number } hat Platz für { $spaces } Tiere und { $stalls ->
        [one] einen Verkaufsstand
       *[other] { $stalls } Verkaufsstände
    }. Voll bringt es { $full } Punkte, mit einem freien Feld { $short }.{ $coins ->
        [0] { "" }
        [one] { " " }Wer es füllt, bekommt eine Münze.
       *[other] { " " }Wer es füllt, bekommt { $coins } Münzen.
    }
truck-read-compass = Ein Feld im Park heißt nach dem Buchstaben seiner Spalte, von links nach rechts, und der Nummer seiner Reihe, von oben nach unten. Die Mitte ist k11. Der Eingang belegt i12, i13 und j13.

## What a typed move means

# It stands where a place has its form "to".
truck-means-space = auf { $space }, markiert mit { $letter }
truck-means-trainer = Trainer auf { $space }, markiert mit { $letter }
truck-means-shape =
    { $corner ->
        [top-left] kleine Ausbautafel, Ecke oben links
        [top-right] kleine Ausbautafel, Ecke oben rechts
        [bottom-left] kleine Ausbautafel, Ecke unten links
        [bottom-right] kleine Ausbautafel, Ecke unten rechts
       *[square] große Ausbautafel
    }, Stelle { $letter }
