### Why Art Decko refuses a move.

refusal-art-unknown-card = Eine Karte namens „{ $word }“ gibt es nicht. Karten schreibst du wie pop, gold2 oder gold3-patron.
refusal-art-unknown-word = „{ $word }“ passt dort nicht. Möglich sind: { $known }.

refusal-art-not-in-hand =
    { $count ->
        [0] Du hast keine Karte „{ $card }“ auf der Hand.
       *[other] Du hast „{ $card }“ nur { $count }-mal auf der Hand.
    }
refusal-art-actions-left =
    { $count ->
        [one] Du hast noch eine Aktion. Passen gibt es nicht, aber feilschen kannst du immer.
       *[other] Du hast noch { $count } Aktionen. Passen gibt es nicht, aber feilschen kannst du immer.
    }
refusal-art-no-action-left = Du hast keine Aktion mehr. Du kannst noch eine Fähigkeit nutzen oder deinen Zug beenden.
refusal-art-too-dear = Das kostet { $price }, und die Karten, mit denen du bezahlen könntest, ergeben { $money }.

## Acquiring and exhibiting

refusal-art-not-in-bank = Die Bank hat „{ $card }“ nicht im Angebot.
refusal-art-not-in-gallery = { $gallery } hat „{ $card }“ nicht im Angebot.
refusal-art-one-per-gallery = Du hast in diesem Zug schon in { $gallery } gekauft, und an diesem Tisch gilt: ein Kauf pro Galerie.
refusal-art-no-ribbon = Du kannst nicht ausstellen: Alle deine Schleifen hängen im Museum.
refusal-art-hall-full = { $hall } ist voll.
refusal-art-no-invitation = { $hall } hat keine offene Einladung „{ $invitation }“.
refusal-art-name-invitation = { $hall } hat keine Einladung für { $style }. Sag also, welche dein Gefallen nimmt: Häng „as“ und ihren Stil an.
refusal-art-no-favour = Die Einladung darfst du nur wählen, wenn du vorher einen Gefallen genutzt hast.

## Paying

refusal-art-pay-first = Bezahle zuerst den Preis von { $price } oder geh zurück.
refusal-art-nothing-due = Es gibt nichts zu bezahlen. Wähle zuerst, was du erwerben oder ausstellen willst.
refusal-art-too-little = Diese Karten ergeben { $paid }, der Preis ist aber { $price }.
refusal-art-card-to-spare = Der Preis von { $price } ist auch ohne „{ $card }“ gedeckt, also behalte die Karte.
refusal-art-pays-for-itself = Das Gemälde, das du ausstellst ({ $style }), kann nicht für sich selbst bezahlen.

## Abilities

refusal-art-no-ability = „{ $card }“ hat keine Fähigkeit.
refusal-art-takes-no-target = „{ $card }“ ändert keinen Marktwert, also schreib nichts dahinter.
refusal-art-needs-target = „{ $card }“ ändert einen Marktwert: Schreib dahinter, welchen, etwa pop.
refusal-art-styles-only = „{ $card }“ wirkt nur auf einen Stil, nicht auf Gold.

## Faults in an edition file

refusal-art-edition-too-large = Die Edition ist zu groß: Sie darf höchstens { $kibibytes } KiB haben.
refusal-art-edition-not-toml = Die Edition lässt sich nicht als TOML lesen: { $problem }.
refusal-art-edition-missing-key = In der Edition fehlt „{ $key }“.
refusal-art-edition-unknown-key = Die Edition hat den unbekannten Schlüssel „{ $key }“. An der Stelle gibt es: { $known }.
refusal-art-edition-type =
    { $expected ->
        [table] In der Edition muss „{ $key }“ eine Tabelle mit Schlüsseln sein.
        [list] In der Edition muss „{ $key }“ eine Liste ganzer Zahlen sein.
       *[number] In der Edition muss „{ $key }“ eine ganze Zahl sein.
    }
refusal-art-edition-range = In der Edition erlaubt „{ $key }“ nur Zahlen von { $least } bis { $most }.
refusal-art-edition-steps = In der Edition muss „{ $key }“ bei 0 beginnen und mit jeder Stufe steigen.
refusal-art-edition-count =
    In der Edition braucht „{ $key }“ { $leeway ->
        [0] genau { $least }
       *[other] { $least } bis { $most }
    } { $key ->
        [museum] Punktefelder insgesamt
        [invitations] Einladungen insgesamt
        [abilities] 3er-Gold-Karten insgesamt
        [bonuses] Plättchen
       *[other] Zahlen
    }, hat aber { $count }.
