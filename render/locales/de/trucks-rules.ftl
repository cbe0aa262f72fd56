### The pages of /regeln for the truck games. A page has at most 1,800 characters.

truck-rules-turn-title = Ablauf eines Zuges
truck-rules-turn-keywords =
    Du leitest: Ziel, Spielziel, Überblick, Grundlagen
    von drei Dingen: Aktionen, Möglichkeiten, passen, aussetzen
    Plättchen ziehen: laden, aufladen, Stapel, aufdecken
    Transportwagen nehmen: Wagen, Laster, Lkw, Lieferung
    neue Runde: Reihenfolge, Startspieler
    Zu zweit: 2 Spieler, zwei, Duell, Wagengröße
    Du beginnst mit: Aufbau, Vorbereitung, Anfang, Start, Startgeld, Startkapital
    2 bis 5 Personen: Spieler, Spielerzahl, Personen
truck-rules-turn =
    { $game ->
        [zooloretto] Du leitest einen Zoo. Fülle seine Gehege und lass möglichst nichts im Stall stehen.
        [aquaretto] Du leitest einen Wasserpark. Lass große Becken wachsen und möglichst nichts im Depot liegen.
       *[combined] Du leitest einen Zoo und einen Wasserpark und punktest mit beiden.
    }

    In deinem Zug tust du **eins** von drei Dingen. Passen gibt es nicht.
    - **Plättchen ziehen** und auf einen beliebigen Wagen laden, der noch Platz hat.
    - **Transportwagen nehmen**, auf dem etwas liegt, und seine Plättchen legen. Münzplättchen werden zu Münzen. Dann setzt du aus, bis alle einen Wagen haben.
    - **Münzen ausgeben** für eine Aktion.

    Haben alle einen Wagen, beginnt eine neue Runde. Wer den letzten genommen hat, fängt an.

    Der Kniff: Jedes Plättchen, das du auflädst, macht einen Wagen für jemanden besser oder verdirbt ihn. Wartest du, bis er voll ist, fährt vielleicht die Konkurrenz damit davon.

    Pro Person gibt es einen Wagen für 3 Plättchen. Zu zweit sind es drei Wagen, für 3, 2 und 1 Plättchen, und was niemand nimmt, kommt aus dem Spiel.

    Du beginnst mit { $game ->
        [aquaretto] 1 Münze
       *[other] 2 Münzen
    }. Ein Stapel enthält bei 2, 3, 4 oder 5 Personen 5, 6, 7 oder 8 Tierarten.

    -# Von Michael Schacht, für 2 bis 5 Personen.

truck-rules-combined-title = Zoo, Park und zwei Stapel
truck-rules-combined-keywords =
    aus einer Kasse: kombiniert, Kombination, beide Spiele, gemeinsames Geld
    erste Plättchen: mischen, gemischt, Sorte, Farbe
    letzte leere Wagen: reserviert, gesperrt, blockiert
truck-rules-combined =
    Du wählst, von welchem Stapel du ziehst, und bezahlst alles aus einer Kasse. Münzen ausgeben bleibt eine einzige Aktion, im Zoo oder im Park.
    - Das erste Plättchen auf einem Wagen, auch eine Münze, macht ihn für diese Runde zum **Zoo-Wagen** oder **Aqua-Wagen**. Von einem Stapel darfst du nur ziehen, wenn ein Wagen das Plättchen aufnehmen kann.
    - Solange beide Stapel im Spiel sind, braucht jede Runde einen Wagen jeder Sorte. Der letzte leere Wagen bleibt für die Sorte frei, die noch keinen hat, und erst wenn beide einen haben, dürfen Wagen genommen werden.
    - Ein Stapel kommt nach der Runde aus dem Spiel, in der seine Reserve angebrochen wird. Mit dem anderen geht es weiter, und Münzen darfst du weiterhin in Zoo und Park ausgeben.
    - Kassierer zählen deine ganze Kasse.
    - Ein Manager kümmert sich auch um den Stall: Jede Tierart dort kostet 1 Punkt statt 2{ $stalls ->
        [cheap] , ebenso jede Sorte Verkaufsstand.
       *[dear] . An diesem Tisch kostet jede Sorte Verkaufsstand weiterhin 2.
    }

truck-rules-zoo-title = Der Zoo
truck-rules-zoo-keywords =
    nur eine Tierart: Gehege, Käfig, legen, platzieren, mischen
    Standplatz: Stand, Stände, Verkaufsstände, Bude, Kiosk, Laden
    nimmt alles auf: Stall, Scheune, Lager
    Nachwuchs: Baby, Babys, Junge, Junges, Jungtier, Kind, vermehren, Paarung, Paar, Pärchen, Eltern, fruchtbar, Geburt
    letzte Feld: verdienen, Einkommen, Bonus, Belohnung, Prämie, Geld, voll
truck-rules-zoo =
    - In einem **Gehege** lebt nur eine Tierart. Eine Art darf mehrere Gehege bewohnen.
    - Ein **Verkaufsstand** kommt auf einen Standplatz neben einem Gehege.
    - Der **Stall** nimmt alles auf, kostet am Ende aber Punkte.

    { "**Nachwuchs.**" } Teilen sich ein Männchen ♂ und ein Weibchen ♀ ein Gehege, bekommen sie sofort ein Baby, aber nur einmal. Es zieht zu ihnen oder, wenn dort kein Platz ist, in den Stall. Auf einem Wagen und im Stall vermehrt sich nichts.

    { "**Münzen.**" } Wer das letzte Feld eines Geheges füllt, bekommt die Münzen auf dessen Schild: 2 für Gehege 1, keine für Gehege 3 und 1 für die übrigen. Auch ein Baby kann es füllen, und die Münzen gibt es jedes Mal wieder. Ein Tausch bringt nie Münzen.

truck-rules-zoo-money-title = Münzen ausgeben im Zoo
truck-rules-zoo-money-keywords =
    Münze: Geld, Geldaktion, Preis, Preise, Kosten, kostet, bezahlen
    Umsetzen,: versetzen, verschieben, bewegen, Umbau
    Tauschen,: Tausch, austauschen, wechseln
    Kaufen,: Kauf, abkaufen, klauen, verkaufen, Gegner
    Abgeben,: abwerfen, entfernen, loswerden, wegwerfen
    Ausbauen,: Ausbau, Ausbautafel, Erweiterung, erweitern, bauen, viertes Gehege
truck-rules-zoo-money =
    - **Umsetzen, 1 Münze.** Hol ein Plättchen aus deinem Stall oder stell einen Verkaufsstand an ein anderes Gehege. In den Stall hinein geht es nicht.
    - **Tauschen, 1 Münze.** Alle Tiere eines Geheges wechseln den Platz mit allen eines anderen oder mit allen Tieren einer Art im Stall. Die Arten müssen verschieden sein, keine Seite darf leer sein, und beide müssen hineinpassen. Stände bleiben stehen, und Paare, die in ein Gehege kommen, bekommen Nachwuchs.
    - **Kaufen, 2 Münzen.** Nimm ein Plättchen aus einem fremden Stall direkt in deinen Zoo. Wer verkauft, bekommt 1 der Münzen und kann nicht ablehnen.
    - **Abgeben, 2 Münzen.** Ein Plättchen aus deinem Stall kommt aus dem Spiel.
    - **Zoo ausbauen, 3 Münzen.** Er bekommt ein Gehege mit 5 Feldern: einmal pro Partie, zu zweit zweimal.

truck-rules-zoo-score-title = Die Wertung im Zoo
truck-rules-zoo-score-keywords =
    ein Feld frei: Punkte, Wert, zählen, voll, komplett
    leereres: unvollständig, halb, teilweise
    Verkaufsstand im Zoo: Stand, Stände, Bude, Kiosk
    im Stall: Minuspunkte, Abzug, Strafe, minus, verlieren
truck-rules-zoo-score =
    Ist ein Gehege **voll / ein Feld frei**, bringt es:
    - Gehege 1 (5 Felder): **8 / 5**
    - Gehege 2 (4 Felder): **5 / 4**
    - Gehege 3 (6 Felder): **10 / 6**
    - Ein gekauftes Gehege (5 Felder): **9 / 5**

    Ein leereres bringt 1 Punkt pro Tier, wenn ein Stand daneben steht, und sonst nichts.

    Jede **Sorte Verkaufsstand** im Zoo: **+2**.
    Jede **Tierart** und jede **Sorte Verkaufsstand** im Stall: **−2**.

truck-rules-park-title = Der Wasserpark
truck-rules-park-keywords =
    lebt in einem: Becken, Pool, Bassin, legen, platzieren
    nie mit einer Kante: angrenzend, benachbart, Nachbar, diagonal, mischen
    3 Becken: Limit, Grenze, Maximum, viertes Becken
    nimmt alles auf: Depot, Lager
    Nachwuchs: Baby, Babys, Junge, Junges, Jungtier, Kind, vermehren, Paarung, Paar, Pärchen, Eltern, fruchtbar, Geburt
    eine Münze: verdienen, Einkommen, Bonus, Belohnung, Prämie, Geld
truck-rules-park =
    - Jede Tierart lebt in einem **Becken**. Ihr erstes Tier kommt auf ein beliebiges freies Feld, jedes weitere neben das Becken.
    - Verschiedene Arten dürfen sich nie mit einer Kante berühren, und gelegte Tiere bleiben, wo sie sind.
    - Du darfst **3 Becken** haben und ein weiteres für jede große Ausbautafel.
    - Das **Depot** nimmt alles auf, als Stapel, von dem nur das oberste Tier erreichbar ist. Es kostet am Ende Punkte.

    { "**Nachwuchs.**" } Ein Männchen ♂ und ein Weibchen ♀ im selben Becken bekommen sofort ein Baby, aber nur einmal. Ins Depot kommt es nur, wenn das Becken keinen Platz hat. Auf einem Wagen und im Depot vermehrt sich nichts.

    Jedes dritte Tier eines Beckens (3, 6, 9 und 12) bringt **eine Münze**. Das fünfte und das zehnte bringen je **einen Mitarbeiter**. Babys zählen mit.

truck-rules-park-coworkers-title = Mitarbeiter und die Wertung im Park
truck-rules-park-coworkers-keywords =
    Tier im Park: Punkte, Wert, zählen
    Tierart im Depot: Minuspunkte, Abzug, Strafe, minus, verlieren
    Dazu kommen: Arbeiter, Personal, Angestellte, Aufgabe, Job, Figur
    Kassierer: Kasse, Kassiererin
    Tierpfleger: Pfleger, Tierpflegerin, füttern, Futter, Fisch
    Trainer: Trainerin, Dompteur, Blitz, diagonal
    Manager: Managerin, Chef
truck-rules-park-coworkers =
    Jedes **Tier im Park** bringt **1** Punkt. Jede **Tierart im Depot** kostet **2**.

    Dazu kommen die Mitarbeiter:
    - **Kassierer** (bis zu 2): 1 Punkt für jede deiner Münzen.
    - **Tierpfleger** (bis zu 2): 1 Punkt für jedes Tier mit Fisch in deinem Park.
    - **Trainer** (beliebig viele, jeder auf einem freien Feld): 1 Punkt für jeden Delfin, Orca und Seelöwen ohne Blitz auf den acht Feldern ringsum. Ein Tier zählt für jeden Trainer, der neben ihm steht.
    - **Manager** (1): Jede Art im Depot kostet 1 Punkt statt 2.

truck-rules-park-money-title = Münzen ausgeben im Park
truck-rules-park-money-keywords =
    Münze: Geld, Geldaktion, Preis, Preise, Kosten, kostet, bezahlen
    Umsetzen,: verschieben, bewegen, Umbau
    andere Aufgabe: umschulen, wechseln
    Kaufen,: Kauf, abkaufen, klauen, verkaufen, Gegner
    Abgeben,: abwerfen, entfernen, loswerden, wegwerfen
    Ausbautafel,: Ausbau, ausbauen, Erweiterung, erweitern, bauen, vergrößern
truck-rules-park-money =
    - **Umsetzen, 1 Münze.** Hol das oberste Tier deines Depots in den Park.
    - **Mitarbeiter versetzen, 1 Münze.** Er bekommt eine andere Aufgabe oder ein anderes Feld.
    - **Kaufen, 2 Münzen.** Nimm das oberste Tier eines fremden Depots direkt in deinen Park. Wer verkauft, bekommt 1 der Münzen und kann nicht ablehnen.
    - **Abgeben, 2 Münzen.** Das oberste Tier deines Depots kommt aus dem Spiel.
    - **Kleine Ausbautafel, 1 Münze,** zweimal pro Partie: drei Felder in L-Form, beliebig gedreht.
    - **Große Ausbautafel, 2 Münzen,** zweimal pro Partie: vier Felder im Quadrat und Platz für ein weiteres Becken.

    Eine Ausbautafel muss mit einer Kante an deinen Park grenzen und darf weder ihn noch den Eingang überdecken.

truck-rules-end-title = Spielende
truck-rules-end-keywords =
    Reserve: letzte Runde, Ende, Schluss, vorbei, Dauer
    meisten Punkte: Gleichstand, unentschieden, Tiebreak, Patt, Sieger, Sieg, gewinnen
    Geheim ist nur: verdeckt, privat, öffentlich, offen
truck-rules-end =
    Die letzten 15 Plättchen eines Stapels sind seine **Reserve**. Wird das erste davon gezogen, ist diese Runde { $game ->
        [combined] die letzte für diesen Stapel. Die Partie endet, wenn beide Stapel aus dem Spiel sind.
       *[other] die letzte.
    }

    Wer die meisten Punkte hat, gewinnt. Bei Gleichstand entscheiden die Münzen, danach wird der Sieg geteilt.

    Geheim ist nur die Reihenfolge der Plättchen. `/punkte` zeigt, was alle hätten, wenn die Partie jetzt zu Ende wäre.

truck-rules-picture-title = So liest du das Bild
truck-rules-picture-keywords =
    gelber Rahmen: Markierung, Funkeln, neu
    Namensschild: Stern, Pfeil
    Stoppschild: rot, Gegner, Mitspieler
    Auf einem Plättchen: Symbol, Zeichen, Legende, Flasche
truck-rules-picture =
    - Ein **gelber Rahmen oder ein Funkeln** zeigt, was sich geändert hat, und **Blau**, was du wählen kannst.
    - Ein **Namensschild** zeigt Münzen und ⭐ Punkte. Ein Pfeil heißt: ist dran. Ein kleiner Wagen heißt: hat in dieser Runde schon einen genommen. Kleine Schilder darauf zeigen den Platz, der für neue Arten bleibt.
    - Wo Platz ist, zeigt eine **Tierleiste** neben dem Stapel die Tierarten dieser Partie.
    - Auf einem Plättchen stehen ♂ und ♀ für Tiere, die Nachwuchs bekommen können, und ein **Fläschchen** für ein Baby.
    - Eine **Übersicht** zeigt für jede Tierart, was aus einem weiteren Tier würde. **2/5** heißt: 2 sind da, 5 hätten Platz. Ein blasses Tier könnte noch einziehen. Ein **Dach** heißt: schon eingelagert, kostet also nichts mehr. Ein **Stoppschild** heißt: Es würde Punkte kosten. **Rosa** heißt: voll.
    { $game ->
        [zooloretto] { -truck-zoo-picture }
        [aquaretto] { -truck-park-picture }
       *[combined]
            { -truck-zoo-picture }
            { -truck-park-picture }
    }

-truck-zoo-picture =
    - Das **Schild eines Geheges** nennt seine Nummer, ⭐ seine Punkte (voll / ein Feld frei) und die Münzen fürs Füllen. Das Pflaster daneben ist für Verkaufsstände.
    - Die **Absperrung** 🚧 steht dort, wo du deinen Zoo ausbauen kannst, und zeigt den Preis.
    - Die vier kleinen Felder rechts in einer Übersicht sind die Sorten der Verkaufsstände.
-truck-park-picture =
    - Ein **Fisch** zählt für Tierpfleger. Ein Tier mit **Blitz** zählt nicht für Trainer.
    - Die **Häuschen** sind für Kassierer 💰, Tierpfleger 🐟 und den Manager 💼. Ein Trainer steht mit Reifen im Park.
    - **Becken 2/3** heißt: 2 von 3 erlaubten sind belegt.
    - In einer Übersicht zeigt ein **Pfeil** auf dem Dach, was oben im Depot liegt. Rechts stehen die Mitarbeiter.

truck-rules-notation-title = Züge eintippen
truck-rules-notation-keywords =
    Tippen musst du nie: Notation, Befehl, Tastatur, Syntax, schreiben
    Schritt zurück: rückgängig, zurücknehmen, Fehler, Versehen
    Spalten: Koordinaten, Raster
truck-rules-notation =
    Tippen musst du nie, aber `/zug` kann alles, was die Buttons können, und schlägt dir dabei die erlaubten Züge vor. Die Kürzel sind englisch.
    - { $game ->
        [zooloretto] `draw zoo`
        [aquaretto] `draw aqua`
       *[combined] `draw zoo`, `draw aqua`
    }, `load 2`, `take 2` oder die Aufschrift eines Buttons, etwa `Wagen 2 nehmen`
    { $game ->
        [zooloretto] { -truck-zoo-notation }
        [aquaretto] { -truck-park-notation }
       *[combined]
            { -truck-zoo-notation }
            { -truck-park-notation }
    }
    - `confirm` beendet deinen Zug, und `back` nimmt einen Schritt zurück.

-truck-zoo-notation =
    - `put zebra-m e1` (in Gehege 1), `put stall-a barn` (Eisstand in den Stall)
    - `move zebra barn e1`, `swap e1 e3`, `swap e1 barn zebra`
    - `buy 3 panda-f e2` (von Platz 3), `discard camel`, `expand`
-truck-park-notation =
    - `put orca k10`, `put hippo-fish depot`, `hire cashier`, `hire k10` (ein Trainer)
    - `move hippo-fish depot j10`, `move worker cashier k10`
    - `buy 3 turtle-m l12` (von Platz 3), `discard turtle`, `build m9 n9 n10`
    - Die ersten Felder des Parks liegen in den Spalten `i` bis `m`, von links, und den Reihen `9` bis `13`, von oben.
    - Ein Tier kann auf `-m`, `-f`, `-young` (Baby), `-fish` (Fisch) oder `-bolt` (Blitz) enden.

truck-rules-rulings-title = Hausregeln
truck-rules-rulings-keywords =
    gedruckten Regeln: Variante, Unterschiede, offiziell, Anleitung, FAQ
    Der Bank: Vorrat
truck-rules-rulings =
    Wo die gedruckten Regeln schweigen oder verschieden gelesen werden, hält es Turnpost so:
    - Der Bank gehen die Münzen nie aus.
    { $game ->
        [zooloretto] { -truck-zoo-rulings }
        [aquaretto] { -truck-park-rulings }
       *[combined]
            { -truck-zoo-rulings }
            { -truck-park-rulings }
            - Ein Manager halbiert auch die Minuspunkte für Verkaufsstände im Stall. Nach der gedruckten Regel kosten sie weiterhin 2; schalte dafür in der Lobby **{ option-manager_covers_stalls }** aus.
    }

-truck-zoo-rulings =
    - Du kannst kein Plättchen gegen Geld in deinen Stall umsetzen. Nur ein Tausch bringt Tiere dorthin zurück.
-truck-park-rulings =
    - Auf jedes Tier, das in den Park kommt, folgt erst sein Nachwuchs, dann ein etwaiger Mitarbeiter und danach das nächste Plättchen.
    - Ein Mitarbeiter, für den keine Aufgabe frei ist, verfällt.
