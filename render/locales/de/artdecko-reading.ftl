### Art Decko's table in words, for a screen reader. $cards are in the nominative or accusative.

# With the hyphen or space that joins it to "Gemälde".
artdecko-read-adjective =
    { $card ->
        [surreal] surrealistische{ artdecko-read-adjective-ending }{ " " }
        [impression] impressionistische{ artdecko-read-adjective-ending }{ " " }
       *[other] { $name }-
    }
artdecko-read-adjective-ending =
    { $count ->
        [one] s
       *[other] { "" }
    }
artdecko-read-some-paintings =
    { $count ->
        [one] ein
       *[other] { $count }
    } { artdecko-read-adjective }Gemälde
artdecko-read-of-style =
    { $count ->
        [one] einmal { $name }
        [2] zweimal { $name }
       *[other] { $count }-mal { $name }
    }
artdecko-read-some-gold =
    { $count ->
        [one] ein { $name }
        [2] zweimal { $name }
       *[other] { $count }-mal { $name }
    }
artdecko-read-ability = Fähigkeit „{ $name }“: { $text }.

## The turn, and how near the end is

artdecko-read-round = Runde { $round }
artdecko-read-turn = Dieser Zug
artdecko-read-actions =
    { $you ->
        [1] Du hast
       *[0] { $name } hat
    } { $count ->
        [0] keine Aktion mehr
        [one] noch eine Aktion
       *[other] noch { $count } Aktionen
    }.
artdecko-read-no-cards =
    { $you ->
        [1] Du hast
       *[0] { $name } hat
    } keine Karte mehr auf der Hand, also folgt keine Aktion mehr.
artdecko-read-due = Für { $card } { FORM($place, "at") } ist ein Preis von { $price } fällig.
artdecko-read-due-exhibit = Um { $card } in { $place } auszustellen, ist ein Preis von { $price } fällig.
artdecko-read-discount = Ein Mäzen senkt den nächsten Preis um { $amount }.
artdecko-read-favour = Dank eines Gefallens darf das nächste Exponat jede offene Einladung nehmen.
artdecko-read-visited = In { $galleries } ist in diesem Zug kein Kauf mehr möglich.
artdecko-read-ending-museum =
    Im Museum { $reached ->
        [0] hängt noch kein Gemälde
        [one] hängt ein Gemälde
       *[other] hängen { $reached } Gemälde
    }, und bei { $goal } beginnt die letzte Runde.
artdecko-read-ending-paintings =
    { $left ->
        [one] Der Gemäldestapel hat noch eine Karte.
       *[other] Der Gemäldestapel hat noch { $left } Karten.
    }
artdecko-read-ending-rating = Der höchste Marktwert ist { $reached }, und bei { $goal } beginnt die letzte Runde.
artdecko-read-ending-idle =
    Seit { $reached ->
        [one] einer Runde
       *[other] { $reached } Runden
    } wurde nichts erworben oder ausgestellt, und nach { $goal } solchen Runden endet die Partie.

## The market

artdecko-read-market = Der Markt
artdecko-read-style =
    { $style } hat Marktwert { $rating }: Ein Gemälde hat Kaufkraft { $pays } und bringt { $scores ->
        [one] einen Punkt
       *[other] { $scores } Punkte
    }.{ $pay_step ->
        [0]
            { $score_step ->
                [0] { "" }
               *[other] { " " }Mehr Punkte gibt es ab Marktwert { $score_step }.
            }
       *[other]
            { $score_step ->
                [0] { " " }Mehr Kaufkraft gibt es ab Marktwert { $pay_step }.
               *[other] { " " }Mehr Kaufkraft gibt es ab Marktwert { $pay_step }, mehr Punkte ab { $score_step }.
            }
    }
artdecko-read-gold =
    Gold hat Marktwert { $rating }, und für { $ratio } Gold gibt es einen Punkt.{ $step ->
        [0] { "" }
       *[other] { " " }Ab Marktwert { $step } braucht es dafür { $then } Gold.
    }

## The galleries and the bank

artdecko-read-galleries = Die Galerien und die Bank
artdecko-read-offers = Im Angebot
artdecko-read-gallery = { $gallery } verlangt { $price } pro Gemälde und hat { $cards }.
artdecko-read-gallery-empty = { $gallery } ist leer. Ihr Preis war { $price }.
artdecko-read-threes = Die Bank verlangt { $price } für ein 3er-Gold und zeigt { $cards }.
artdecko-read-fives =
    { $count ->
        [0] Die Bank hat kein 5er-Gold mehr.
       *[other] Die Bank verlangt { $price } für ein 5er-Gold und hat noch { $count } davon.
    }
artdecko-read-face-down =
    { $count ->
        [0] Verdeckt liegt kein 3er-Gold mehr.
        [one] Ein weiteres 3er-Gold liegt verdeckt.
       *[other] { $count } weitere Karten mit 3er-Gold liegen verdeckt.
    }
artdecko-read-prices = Als Galeriepreise kommen noch: { $prices }.

## The museum

artdecko-read-museum = Das Museum
artdecko-read-hall =
    { $hall } kostet { $price }, bringt { $points ->
        [one] einen Punkt
       *[other] { $points } Punkte
    } und sucht { $invitations }.
artdecko-read-hall-full = { $hall } ist voll.
artdecko-read-wild = ein beliebiges Gemälde
artdecko-read-invitations =
    { $count ->
        [one] einmal { $style }
        [2] zweimal { $style }
       *[other] { $count }-mal { $style }
    }
artdecko-read-later =
    { $count ->
        [0] Das ist das letzte freie Feld.
        [one] Das Feld danach bringt { $points }.
       *[other] Die Felder danach bringen { $points }.
    }
artdecko-read-hung =
    { $you ->
        [1] Du hast hier { $cards } ausgestellt.
       *[0] { $name } hat hier { $cards } ausgestellt.
    }
artdecko-read-tile =
    Der Bonus des Saals, „{ $name }“, bringt { $ranked ->
        [1] je nach Rang { $points } Punkte
       *[0] an Punkten jeweils { $points }
    }{ $counts ->
        [1] { " " }und würde derzeit gewertet
       *[0] { "" }
    }.

## The reader's cards

artdecko-read-worth =
    { $count ->
        [0] Du hast keine Handkarten.
        [one] Deine einzige Karte hat Kaufkraft { $worth }.
       *[other] Deine { $count } Karten haben zusammen Kaufkraft { $worth }.
    }
artdecko-read-held = Du hast { $cards }.
artdecko-read-painting =
    Du hast { $cards }: { $count ->
        [one] Es
       *[other] Jedes
    } hat Kaufkraft { $pays } und bringt { $scores ->
        [one] einen Punkt
       *[other] { $scores } Punkte
    }.
artdecko-read-piles = Dein Deck und deine Ablage
artdecko-read-deck =
    { $count ->
        [0] Dein Deck ist leer.
        [one] Dein Deck enthält nur { $cards }.
       *[other] Dein Deck enthält { $count } Karten in unbekannter Reihenfolge: { $cards }.
    }
artdecko-read-discard =
    { $count ->
        [0] Deine Ablage ist leer.
       *[other] Deine Ablage enthält { $cards }.
    }

## A player's collection

artdecko-read-collection =
    { $you ->
        [1] Deine Sammlung
       *[0] Die Sammlung von { $name }
    }
artdecko-read-points =
    { $you ->
        [1] Du hast
       *[0] { $name } hat
    } { $partial ->
        [1] mindestens { $points }
       *[0] { $points }
    }, davon { $exhibits ->
        [0] keinen
        [one] einen
       *[other] { $exhibits }
    } aus Exponaten.
artdecko-read-ribbons =
    { $count ->
        [0] Keine Schleife ist mehr übrig.
        [one] Eine Schleife ist noch übrig.
       *[other] { $count } Schleifen sind noch übrig.
    }
artdecko-read-paintings =
    { $count ->
        [0]
            { $unknown ->
                [0] Die Sammlung hat keine Gemälde.
                [one] Das einzige Gemälde wurde noch nicht gezeigt.
               *[other] Von den { $unknown } Gemälden wurde noch keins gezeigt.
            }
       *[other]
            Gemälde: { $cards }{ $unknown ->
                [0] { "" }
                [one] , dazu ein noch nicht gezeigtes
               *[other] , dazu { $unknown } noch nicht gezeigte
            }.
    }
artdecko-read-purse = Das Gold ergibt zusammen { $gold }: { $cards }.
artdecko-read-sizes = Karten auf der Hand: { $hand }, im Deck: { $deck }, in der Ablage: { $discard }.

artdecko-read-rises = Ein Exponat erhöht den Marktwert seines Stils um { $exhibit }. Der Kauf eines 3er-Golds erhöht den Marktwert des Goldes um { $three }, der eines 5er-Golds um { $five }.
artdecko-read-gallery-rises = Ein Kauf erhöht den Marktwert des Stils um { $rises }, in der Reihenfolge der Galerien.
