### Results and ratings.

command-stats = Sehen, wie jemand auf diesem Server abgeschnitten hat
    .name = statistik
command-stats-person = Wessen Partien; ohne Angabe deine eigenen
    .name = von
command-leaderboard = Die Rangliste dieses Servers für ein Spiel
    .name = rangliste
command-leaderboard-game = Welches Spiel; ohne Angabe das in diesem Kanal
    .name = spiel

lobby-rated = Gewertet
lobby-hints = Tipps
lobby-is-rated = 🏅 Gewertet: Die Partie zählt für die `/rangliste`, läuft ohne Tipps und Computer, und die Spielleitung kann sie nicht allein beenden.
lobby-now-unrated = Mit einem Computer wird die Partie nicht gewertet, also ist „Gewertet“ jetzt aus. Entferne den Computer, um es wieder einzuschalten.
resign-rated = 🏅 Diese Partie wird gewertet. Wer aufgibt, landet auf dem letzten Rang.
refusal-rated-needs-people = Eine Partie wird nur gewertet, wenn vom ersten Zug an auf jedem Platz ein Mensch sitzt.

stats-none = { $name } hat auf diesem Server noch keine Partie zu Ende gespielt.
stats-counted = Eine Partie zählt für alle, die sie begonnen haben, sobald sie zu Ende gespielt ist. Importierte Partien zählen nicht.
stats-title = { $name } auf diesem Server
stats-games =
    { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    }, { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
stats-best = Bestwert { $points }
stats-rating =
    Wertungszahl { $rating }, Rang { $rank }, nach { $games ->
        [one] 1 gewerteten Partie
       *[other] { $games } gewerteten Partien
    }

ladder-title = { $game }: die Rangliste dieses Servers
ladder-row = { $rank } { $name } · { $rating }
ladder-empty = Noch wurde keine gewertete Partie zu Ende gespielt.
ladder-hint = Um in die Rangliste zu kommen, schalte in einer Lobby ohne Computer „Gewertet“ ein. Alle beginnen bei 1.000.
refusal-rated-needs-joining = Einer gewerteten Partie müssen alle zustimmen: { $name } hat noch nicht „Mitspielen“ gedrückt.
lobby-invited = { $name } (noch nicht zugesagt)
command-stats-rival = Nur den direkten Vergleich mit dieser Person zeigen
    .name = gegen
stats-rivals = ⚔️ Direkter Vergleich, wer wie oft vorn lag:
stats-never-met = ⚔️ Die beiden haben keine Partie zusammen beendet, die du sehen könntest.
refusal-no-stats = Diese Person hat auf diesem Server keine Ergebnisse.
picture-rating = Wertungszahl in { $game }
picture-rating-games = Partie
picture-rating-best = Bestwert: { $rating }
alt-rating-chart =
    Ein Diagramm der Wertungszahl von { $name } in { $game } über { $games ->
        [one] 1 gewertete Partie
       *[other] { $games } gewertete Partien
    }. Sie begann bei { $first } und lag höchstens bei { $best }. Zuletzt: { $latest }.
ladder-own = Du stehst mit { $rating } auf Rang { $rank } von { $count }.
ladder-posted = Gepostet von { $name }.
button-own-place = Mein Rang
button-post = Hier posten
refusal-may-not-post = Du darfst in diesem Kanal keine Nachrichten senden und kannst hier deshalb nichts posten.
