### The pages of /regeln for Art Decko. A page has at most 1,800 characters.

artdecko-rules-legend =
    { $edition ->
        [house] -# 🏠 markiert Turnposts eigene Zahlen und Regeln, die vom Original abweichen können.
       *[other] -# 🏠 markiert Turnposts eigene Regeln und Zahlen aus der angepassten Edition dieser Partie.
    }
artdecko-rules-step = ab { $rating } → **{ $value }**
artdecko-rules-ratio = ab { $rating } → **{ $value }:1**
artdecko-rules-seat = Platz { $seat }: { $gold }
artdecko-rules-hall = { $hall }: Preis **{ $price }**, Punkte { $spaces }
artdecko-rules-starting-ability = { "**" }{ $card }** ({ $copies } pro Person): { $text }.
artdecko-rules-bank-ability = { "**" }{ $card }** ({ $copies } in der Bank): { $text }.
artdecko-rules-none = In dieser Edition gibt es keine.

artdecko-rules-turn-title = Ablauf eines Zuges
artdecko-rules-turn-keywords =
    Du sammelst Kunst: Ziel, Spielziel, Überblick, Grundlagen
    Deck beginnt: Aufbau, Vorbereitung, Anfang, Start, Startkarten
    zwei Aktionen: Möglichkeiten
    Feilschen: handeln, tauschen, wechseln
    Passen gibt es nicht: aussetzen
    beendest du deinen Zug: Handlimit, Handkartenlimit, Handkarten, nachziehen, auffüllen, mischen, ablegen, abwerfen
    2 bis 4 Personen: Spieler, Spielerzahl, Personen
artdecko-rules-turn =
    Du sammelst Kunst, und deine Sammlung ist zugleich dein Geldbeutel. Wer einen Stil kauft, bringt ihn in Mode, und gefragte Gemälde haben jetzt mehr Kaufkraft und bringen am Ende mehr Punkte.

    Dein Deck beginnt mit fünf zufälligen Gemälden und etwas Gold. Fünf dieser Karten hast du auf der Hand. { $seats ->
        [alike] Alle bekommen { $gold }.
       *[differ] 🏠 Das Gold hängt vom Platz ab:
            { $gold }
    }

    Mach **zwei Aktionen**, gleiche oder verschiedene:
    - **Erwerben**: Kauf ein Gemälde in einer Galerie oder Gold bei der Bank.
    - **Ausstellen**: Häng ein Gemälde von deiner Hand ins Museum und kassiere Punkte.
    - **Feilschen**: Leg eine Karte ab und zieh zwei.

    Passen gibt es nicht, aber mit leerer Hand enden deine Aktionen.

    Dann **beendest du deinen Zug**: Leg ab, was du willst, und zieh auf fünf Karten nach. Hast du mehr, behältst du sie. Musst du von einem leeren Deck ziehen, wird deine Ablage zu einem neuen gemischt.

    -# Von Ta-Te Wu, für 2 bis 4 Personen.
    { artdecko-rules-legend }

artdecko-rules-picture-title = So liest du den Tisch
artdecko-rules-picture-keywords =
    Überall: Symbol, Zeichen, Legende, Bild, Stern, Funkeln
    Die Leiste zeigt: Fortschritt
artdecko-rules-picture =
    Überall steht eine **Münze** für Geld und ein **Stern** für Punkte. Ein **Funkeln** zeigt, was neu ist. Von oben nach unten:
    - **Die Leiste** zeigt, wie nah jedes mögliche Spielende ist.
    - **Säle.** Die Münze ist der Preis fürs Ausstellen, das helle Feld zeigt die Punkte des nächsten Exponats. Die Kärtchen sind die offenen Einladungen, darunter liegt das Bonusplättchen des Saals, mit Haken, wenn es jetzt zählen würde. Die Nummer auf einer Schleife sagt, wem sie gehört.
    - **Galerien und Bank.** Die Münze ist der Preis. Der Pfeil sagt, wie stark ein Kauf den Marktwert erhöht. **Verkauft** steht mit der Nummer dessen, der gekauft hat, in der Lücke.
    - **Markt.** Der Marktwert jedes Stils und seine jüngste Änderung. Daneben Kaufkraft und Punkte eines Gemäldes und wie viel Marktwert jeweils bis zur nächsten Stufe fehlt. Zuletzt kommt Gold: 6:1 heißt, dass 6 Gold einen Punkt ergeben.
    - **Sammlungen.** Die Punkte, wenn jetzt Schluss wäre, mit **+**, wenn noch nicht gezeigte Gemälde mehr bringen können. Daneben das Gold und die Zahl aller Karten. Darunter die Gemälde nach Stil, mit **?** für Startgemälde, die noch niemand gesehen hat.

    Unter **{ button-board }** siehst du jeden Teil aus der Nähe.

artdecko-rules-market-title = Geld und Markt
artdecko-rules-market-keywords =
    mit jeder Karte: Geld, Währung, Zahlung, zahlen, Wert
    je einen Marktwert: Marktbewertung, Bewertung, Leiste, Mode, Beliebtheit, Genre, Kunststil
    Gold einen Punkt: Kurs, Verhältnis, umrechnen
    kein Wechselgeld: Rückgeld, überzahlen, Rest
artdecko-rules-market =
    Bezahlen kannst du mit jeder Karte, und über deine Ablage kommt sie zu dir zurück. Gold hat so viel Kaufkraft, wie darauf steht. Die eines Gemäldes hängt vom **Marktwert** seines Stils ab.

    Die fünf Stile und Gold haben je einen Marktwert, von 0 am Anfang bis höchstens 70.

    🏠 Die **Kaufkraft** eines Gemäldes, nach Marktwert:
    { $pays }

    🏠 Seine **Punkte** am Ende:
    { $scores }

    🏠 Wie viel **Gold einen Punkt** ergibt (nicht jede Stufe muss besser sein):
    { $ratios }

    Erst zahlst du, dann ändert sich der Marktwert. Es gibt kein Wechselgeld, und du kannst nichts für die nächste Aktion aufheben.
    🏠 Jede Karte einer Zahlung muss nötig sein. Turnpost schlägt eine vor, und du darfst andere Karten wählen.
    { artdecko-rules-legend }

artdecko-rules-acquire-title = Erwerben
artdecko-rules-acquire-keywords =
    Zahle den Preis: kaufen, Kauf, Kosten, kostet, Preise
    einen Preis für alle: Galerie, Laden
    ausverkauft: auffüllen, nachfüllen, leere Galerie, Marker
    Die Bank: Gold kaufen
artdecko-rules-acquire =
    Zahle den Preis und leg die Karte auf deine Ablage. Ihr Marktwert steigt.

    { "**Galerien.**" } Jede der vier hat einen Preis für alle ihre Gemälde.
    - 🏠 Gemälde pro Galerie: { $sizes ->
        [alike] { $two }.
       *[differ] { $two } zu zweit, { $three } zu dritt und { $four } zu viert.
    }
    - 🏠 Die Galerien 1 bis 4 heben den Marktwert des Stils um { $gallery_rises }.
    - { $one_per_gallery ->
        [1] An diesem Tisch darfst du in einem Zug nur **einmal pro Galerie** kaufen.
       *[0] An diesem Tisch darfst du in einem Zug zweimal in derselben Galerie kaufen.
    }
    - Ist am Ende eines Zuges eine Galerie ausverkauft, werden alle vier aufgefüllt, und die ausverkaufte bekommt das nächsthöhere Preisschild aus dem Vorrat.
    - 🏠 Die ersten Preise werden aus { $early } gezogen, der niedrigste kommt zu Galerie 1. Der Rest bildet den Vorrat, dazu kommt: { $late }.

    { "**Die Bank**" } verkauft 3er-Gold für **5** und 5er-Gold für **8**. Sie hat zehn 5er-Karten und zwölf 3er-Karten. Jede 3er-Karte hat eine Fähigkeit; zwei liegen offen, und eine gekaufte wird sofort ersetzt.
    - 🏠 Der Marktwert von Gold steigt mit einer 3er-Karte um { $gold3_rise } und mit einer 5er-Karte um { $gold5_rise }.
    { artdecko-rules-legend }

artdecko-rules-exhibit-title = Ausstellen
artdecko-rules-exhibit-keywords =
    Wähle ein Gemälde: Ausstellung, Exponat, Museum, aufhängen, Einladung, Ticket
    Die Säle: Saal, Halle, Raum, Preis, Kosten
    Joker-Einladung nimmst du: beliebig, Regenbogen
    Schleifen: Band, Bänder, Marker
artdecko-rules-exhibit =
    Wähle ein Gemälde auf deiner Hand und einen Saal mit einer offenen **Einladung** für seinen Stil oder einem Joker. Bezahle den Preis des Saals mit deinen anderen Karten und nimm dir die Punkte des besten freien Feldes dort. Das Gemälde bleibt im Museum: Du kannst nicht mehr damit bezahlen, und am Ende zählt es nicht zu deinen Gemälden.

    🏠 Die Säle:
    { $halls }

    - 🏠 { $exhibit_rise ->
        [0] Ein Exponat ändert den Marktwert seines Stils nicht.
       *[other] Ein Exponat hebt den Marktwert seines Stils um { $exhibit_rise }.
    }
    - 🏠 Eine Joker-Einladung nimmst du nur, wenn der Saal keine für deinen Stil hat.
    - 🏠 Jedes Exponat bekommt eine deiner 9 Schleifen. Ohne Schleife kannst du nicht ausstellen.
    - 🏠 Ein Saal bekommt so viele Einladungen, wie er Felder hat, gezogen aus: { $bag }.
    { artdecko-rules-legend }

artdecko-rules-abilities-title = Fähigkeiten
artdecko-rules-abilities-keywords =
    haben eine Fähigkeit: Effekt, Sonderaktion, Funktion, entsorgen, entfernen
    kostet keine Aktion: gratis, kostenlos, Zeitpunkt
artdecko-rules-abilities =
    Manche Goldkarten haben eine Fähigkeit. Mit so einer Karte kannst du immer wieder bezahlen, oder du nutzt einmal ihre Fähigkeit: Dann ist die Karte **für immer weg**.

    🏠 Das kostet keine Aktion. Es geht jederzeit in deinem Zug, auch nach der letzten Aktion, nur nicht mitten im Bezahlen.

    🏠 Die Fähigkeiten:
    { $abilities }

    🏠 Mehrere Mäzene addieren sich, und was der nächste Preis nicht braucht, verfällt. Die Aktion eines Botengangs ist Pflicht. Dein nächstes Exponat verbraucht einen Gefallen auch dann, wenn es ihn nicht nötig hatte.
    { artdecko-rules-legend }

artdecko-rules-end-title = Spielende und Wertung
artdecko-rules-end-keywords =
    letzte Runde: Ende, Schluss, vorbei, auslösen, Dauer
    wird gezählt: Punkte, Summe, Abrechnung
    meisten Punkte: Gleichstand, unentschieden, Tiebreak, Patt, Sieger, Sieg, gewinnen
artdecko-rules-end =
    Die **letzte Runde** läuft, sobald
    - 12 Gemälde im Museum hängen oder
    - das letzte Gemälde in eine Galerie kommt oder
    - ein Marktwert 70 erreicht oder
    - 🏠 { $idle_rounds ->
        [one] eine ganze Runde lang
       *[other] { $idle_rounds } Runden in Folge
    } niemand etwas erworben oder ausgestellt hat.

    Gespielt wird bis zum letzten Platz, damit alle gleich oft dran waren. Dann wird gezählt, Hand, Deck und Ablage zusammen:
    1. die Punkte deiner **Exponate**;
    2. deine **Gemälde**, jedes nach dem Marktwert seines Stils;
    3. dein **Gold**, addiert, zum Kurs in Punkte umgerechnet und abgerundet;
    4. die **Bonusplättchen**.

    Wer die meisten Punkte hat, gewinnt. Bei Gleichstand entscheidet die Zahl der Exponate. 🏠 Ist auch die gleich, wird der Sieg geteilt.
    { artdecko-rules-legend }

artdecko-rules-bonuses-title = Bonusplättchen
artdecko-rules-bonuses-keywords =
    zufälliges Plättchen: Bonus, Boni, Prämie, Auftrag
    Rangboni: Mehrheit, Rangfolge
    Zählboni: Set, Sets, sammeln
artdecko-rules-bonuses =
    Jeder Saal hat ein zufälliges Plättchen. { $all_bonuses ->
        [1] An diesem Tisch zählen am Ende **alle fünf**.
       *[0] Am Ende zählen nur die Plättchen **voller Säle**. Ist keiner voll, zählen die der Säle mit den meisten Gemälden, außer das Museum ist leer.
    }

    { "**Rangboni**" } gehen nach Rang. Bei Gleichstand bekommen alle Beteiligten die Punkte ihres Rangs, und die Ränge danach entfallen entsprechend. 🏠 Alle machen mit, aber für „die meisten“ brauchst du mindestens eins.
    { $ranked }

    { "**Zählboni**" } gibt es für alle.
    { $counted }

    🏠 Alle diese Punkte und jedes Plättchen außer „Die wenigsten Exponate“ stammen aus der Edition.
    { artdecko-rules-legend }

artdecko-rules-house-title = Geheimnisse und Edition
artdecko-rules-house-keywords =
    Nur du kennst: geheim, verdeckt, privat
    Alle wissen: öffentlich, offen, sichtbar
    veröffentlichten Spielablauf: Edition, Ausgabe, Schachtel, Original, offiziell
artdecko-rules-house =
    🏠 **Nur du kennst** deine Hand, deine Startgemälde und die Karten, die du beim Feilschen oder am Zugende ablegst. **{ button-hand }** zeigt alle deine Karten (aber nicht die Reihenfolge im Deck) und deine bisherigen Punkte. Gezählt wird nur, was sicher ist, egal welche Gemälde du noch nicht kennst.

    🏠 **Alle wissen**, was du erwirbst, zahlst, nutzt und ausstellst und wie viele Karten du wo hast. Das Motiv eines Gemäldes bedeutet nichts: Es zählt nur sein Stil.

    { "**Warum das 🏠?**" } Turnpost folgt dem veröffentlichten Spielablauf, kennt aber weder die Zahlen auf den Spielplänen noch die Texte der Karten. { $edition ->
        [house] Diese Partie nutzt stattdessen Turnposts **Hausedition**. Wer den Bot betreibt, kann die Zahlen aus der eigenen Schachtel eintragen.
       *[other] Diese Partie nutzt eine **angepasste Edition**, deren Zahlen von Turnposts Hausedition abweichen.
    } Eine Partie behält die Edition, mit der sie begonnen hat.

artdecko-rules-notation-title = Züge eintippen
artdecko-rules-notation-keywords =
    lieber tippst: Notation, Befehl, Tastatur, Syntax, schreiben
artdecko-rules-notation =
    Die Buttons können alles. Wenn du lieber tippst, schlägt dir `/zug` dabei jeden erlaubten Zug vor. Die Kürzel sind englisch.
    - Erwerben: `acquire g2 pop`, `acquire bank gold3-patron`, `acquire bank gold5`
    - Ausstellen: `exhibit h3 pop`, nach einem Gefallen `exhibit h3 pop as surreal`
    - dann `confirm` für die vorgeschlagene Zahlung oder deine eigene: `pay gold1 gold2 pop`
    - Feilschen: `haggle gold1`
    - Fähigkeiten: `use gold2-tip`, `use gold3-review pop`
    - `end`, um deine Hand zu behalten, `end gold1 pop`, um diese beiden abzulegen

    Die Stile heißen `nouveau` (Jugendstil), `pop`, `renaissance`, `surreal` und `impression`. Die Galerien sind `g1` bis `g4`, die Säle `h1` bis `h5`. Beim Preis 0 genügt `pay`.

artdecko-rules-rulings-title = Hausregeln
artdecko-rules-rulings-keywords =
    veröffentlichten Regeln: Variante, Unterschiede, Anleitung, FAQ
artdecko-rules-rulings =
    Wo die veröffentlichten Regeln schweigen, hält es Turnpost so:
    - Mit leerer Hand enden deine Aktionen, selbst wenn etwas 0 kostet.
    - Eine Zahlung darf keine Karte enthalten, ohne die es auch ginge.
    - Eine Joker-Einladung nimmst du nur, wenn für deinen Stil keine offen ist, und ohne Schleife kannst du nicht ausstellen.
    - Eine Fähigkeit zu nutzen kostet keine Aktion und ist auch ohne Wirkung erlaubt.
    - Nach einem Gefallen nennt die Notation immer die Einladung, auch die des Gemäldes selbst: `exhibit h3 pop as pop`.
    - Hast du zwei Gefallen genutzt, verbraucht ein Exponat beide.
    - Bei leerem Museum zählt kein Bonusplättchen.
    - Um einen Rangbonus spielen alle mit, aber für „die meisten“ braucht es mindestens eins.
    - Eine Partie, in der niemand mehr erwirbt oder ausstellt, geht zu Ende.
    - Wer bei Punkten und Exponaten gleichauf liegt, teilt sich den Sieg.
