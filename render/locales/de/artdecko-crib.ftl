### Art Decko's rules in one picture. The shorter, the better they read.

artdecko-crib-goal = Kauf Kunst, bring sie in Mode und ins Museum. Die meisten Punkte gewinnen.

artdecko-crib-turn = Dein Zug: { $actions } Aktionen
artdecko-crib-turn-note = Dann beliebig ablegen, auf { $hand } nachziehen. Fähigkeiten sind gratis, verbrauchen aber die Karte.
artdecko-crib-acquire = Erwerben
artdecko-crib-acquire-note = Gemälde oder Gold mit Karten bezahlen. Der Marktwert steigt.
artdecko-crib-exhibit = Ausstellen
artdecko-crib-exhibit-note = Saal bezahlen, passendes Gemälde aufhängen, sofort punkten.
artdecko-crib-haggle = Feilschen
artdecko-crib-haggle-note = 1 Karte ablegen und { $draws } ziehen.

artdecko-crib-market = Markt
artdecko-crib-market-note = Jeder Stil und Gold haben einen Marktwert. Er bestimmt, was die Karten wert sind.
artdecko-crib-pays = Gemälde: Kaufkraft
artdecko-crib-scores = Gemälde: Punkte
artdecko-crib-ratio = Gold pro Punkt

artdecko-crib-prices = Preise
artdecko-crib-galleries = Galerien: { $cheapest } bis { $dearest }
artdecko-crib-galleries-note = Nach Ausverkauf teurer
artdecko-crib-bank = Bank: { $three } oder { $five }
artdecko-crib-bank-note = Für 3er- oder 5er-Gold

artdecko-crib-score = Wertung
artdecko-crib-exhibits = Exponate
artdecko-crib-exhibits-note = Die Punkte ihrer Felder in den Sälen
artdecko-crib-paintings = Gemälde
artdecko-crib-paintings-note = Jedes, das du noch hast, nach Marktwert
artdecko-crib-gold = Gold
artdecko-crib-gold-note = Deine Summe, zum Kurs in Punkte umgerechnet
artdecko-crib-bonuses = Boni
artdecko-crib-bonuses-note =
    { $all_bonuses ->
        [1] Die aller fünf Säle
       *[0] Die der vollen Säle, sonst der vollsten
    }

artdecko-crib-end = Spielende
artdecko-crib-end-museum = { $museum } Exponate im Museum
artdecko-crib-end-deck = oder letztes Gemälde ausgelegt
artdecko-crib-end-rating = oder Marktwert { $top }
artdecko-crib-end-note =
    Auch nach { $idle ->
        [one] 1 Runde
       *[other] { $idle } Runden
    } Flaute. Die Runde wird beendet. Bei Gleichstand zählen Exponate.

artdecko-crib-edition = Marktstufen, Galeriepreise und Säle folgen der Edition dieser Partie und können vom Original abweichen.

## Its alt text

artdecko-crib-alt = Art Decko auf einen Blick. Du hast { $actions } Aktionen pro Zug: ein Gemälde oder Gold erwerben, ein Gemälde im Museum ausstellen oder feilschen, also 1 Karte gegen { $draws } tauschen. Dann ziehst du auf { $hand } Karten nach. Jede Karte ist Geld, und mit dem Marktwert seines Stils steigen Kaufkraft und Punkte eines Gemäldes. Die Galerien verlangen { $cheapest } bis { $dearest }, die Bank { $three } oder { $five }.
artdecko-crib-alt-end = Die letzte Runde kommt bei { $museum } Exponaten, mit dem letzten ausgelegten Gemälde oder bei einem Marktwert von { $top }. Punkte gibt es für Exponate, Gemälde, Gold und Bonusplättchen.
