### The table in words, for a screen reader.

command-board-page = Diese Seite des Tisches als Text lesen, ohne Bild
    .name = seite
command-settings-words-only = In privaten Antworten Text statt Bilder bekommen, etwa für einen Screenreader
    .name = nur_text
settings-words-only =
    💬 Private Antworten: { $on ->
        [1] nur Text, keine Bilder
       *[0] mit Bildern
    }

reading-button = Als Text lesen
reading-pictures = Bilder zeigen
reading-next = Nächste Seite
reading-previous = Vorige Seite
reading-choose = Abschnitt wählen
reading-everything = Der ganze Tisch
reading-page = Das war Seite { $page } von { $pages }.
reading-legend = Wofür die Buchstaben stehen
reading-picture = Anstelle des Bildes

reading-turn =
    { $you ->
        [1] Du bist dran.
       *[0] { $name } ist dran.
    }
reading-deadline = Die Frist läuft bis { $when }.
reading-halted = Die Partie ruht. Wer mitspielt, kann sie mit /spiel fortsetzen wieder aufnehmen.
reading-drafting = Du hast deinen Zug begonnen. Schritte, die du noch nicht bestätigt hast, fehlen hier.
reading-ended = Die Partie wurde vorzeitig beendet. Niemand hat gewonnen.
reading-won =
    { $count ->
        [one] Die Partie ist zu Ende, und { $names } hat gewonnen.
       *[other] Die Partie ist zu Ende, und { $names } teilen sich den Sieg.
    }
reading-computers =
    { $count ->
        [one] { $names } ist ein Computer.
       *[other] { $names } sind Computer.
    }
reading-news = Was gerade passiert ist
reading-players = Wer mitspielt, in Zugreihenfolge
reading-reference = Gut zu wissen
reading-either = { $first } oder { $last }

## Typed moves

move-by-hand = den Vorschlag verwerfen und selbst wählen

## What is said in place of signs

reading-sign-change = von { $old } auf { $new }
reading-sign-copies = { " " }mal { $count }
reading-sign-times = { " mal " }
reading-sign-ratio = { $gold } Gold pro Punkt
reading-sign-male = { $count } männlich
reading-sign-female = { $count } weiblich
