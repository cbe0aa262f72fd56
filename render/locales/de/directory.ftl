command-tables = Lobbys, freie Plätze und laufende Partien dieses Servers ansehen
    .name = tische
command-admin-directory = In diesem Kanal eine Liste der offenen Tische führen, die sich selbst aktualisiert
    .name = verzeichnis
command-admin-results = Das Ergebnis jeder beendeten Partie in diesem Kanal posten
    .name = ergebnisse
command-admin-turn-off = Die Liste der Tische oder das Posten der Ergebnisse abschalten
    .name = abschalten
admin-off-directory = Die Liste der Tische
admin-off-results = Die Ergebnisse
admin-no-channel = nirgends
admin-kept =
    Die Liste der Tische steht in: { $directory }
    Ergebnisse erscheinen in: { $results }
admin-cannot-post = ⚠️ Turnpost kann in { $channel } erst posten, wenn du ihm dort { $names } erlaubst.
games-find = `/tische` zeigt, wo du mitspielen oder zuschauen kannst, und `/suche` findet Mitspielende für dich.
tables-title =
    { $lobbies ->
        [0] Keine Lobby
        [one] 1 Lobby
       *[other] { $lobbies } Lobbys
    } und { $games ->
        [0] keine laufende Partie
        [one] 1 laufende Partie
       *[other] { $games } laufende Partien
    }
tables-none = Gerade ist kein Tisch offen.
tables-hint = `/spiel neu` öffnet deinen eigenen Tisch.
tables-kept = -# Diese Liste aktualisiert sich selbst. **{ button-all-tables }** zeigt jeden, den du sehen darfst.
tables-not-kept = Die Liste der Tische wird hier nicht mehr geführt. `/tische` zeigt sie.
tables-lobby =
    { $free ->
        [0] Voll, beginnt gleich
        [one] 1 Platz frei
       *[other] { $free } Plätze frei
    }
tables-league = Eine Liga: Anmeldung bis { $when }
tables-stands-in = Der Computer spielt verspätete Züge
tables-open-seat = Ein Platz ist frei
tables-paused = Pausiert
tables-progress =
    { $percent ->
        [0] Runde { $round }, gerade begonnen
       *[other] Runde { $round }, etwa { $percent } % gespielt
    }
tables-leads = Vorn: { $name } ({ $points })
tables-level = Gleichstand an der Spitze ({ $points })
tables-joined = Du bist in der Lobby von { $game } in { $channel }. Zu deinem ersten Zug bekommst du einen Ping.
tables-took-over = Der Platz gehört dir. Diese Partie { $game } läuft in { $channel } weiter.
button-all-tables = Alle Tische
button-join-table = Bei #{ $number } mitspielen
button-take-over = Bei #{ $number } einspringen
button-watch = Bei #{ $number } zuschauen
forum-tag-open = Offen
forum-tag-finished = Beendet
admin-forum = Partien, die außerhalb der Spielkanäle eröffnet werden, werden jetzt zu Beiträgen in { $channel }.
admin-forum-tags = Damit sie markiert werden, füge den Tags des Forums { $tags } hinzu, ohne sie auf die Moderation zu beschränken.
refusal-forum-lacks = Turnpost kann in #{ $forum } erst einen Beitrag öffnen, wenn ein Admin ihm dort { $names } erlaubt.
refusal-forum-needs-tag = Jeder Beitrag in #{ $forum } braucht einen Tag. Bitte einen Admin, dort einen namens „{ $tag }“ anzulegen.
