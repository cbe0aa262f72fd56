command-history = Eine beendete Partie wiederfinden, für Rückblick, Analyse oder Revanche
    .name = archiv
command-history-person = Wessen Partien; ohne Angabe deine eigenen
    .name = von
command-history-rival = Nur Partien, in denen auch diese Person mitgespielt hat
    .name = gegen
command-history-game = Nur dieses Spiel
    .name = spiel
history-title =
    { $count ->
        [one] 1 beendete Partie
       *[other] { $count } beendete Partien
    } { $people ->
        [0] auf diesem Server
        [1] von { $name }
       *[other] zwischen { $name } und { $rival }
    }
history-page = Seite { $page } von { $pages }
history-none = Dazu passt keine beendete Partie.
history-private = Hier steht jede Partie, die zu Ende gespielt wurde. Die aus einem privaten Kanal sieht nur, wer mitgespielt hat.
history-choose = Wähle eine Partie aus der Liste
history-any-game = Jedes Spiel
button-history = Beendete Partien
button-history-all = Von allen
button-history-own = Meine
button-history-newer = Neuere
button-history-older = Ältere
outcome-ratings = 🏅 Wertungszahlen: { $list }
outcome-rating = { $name } { $rating } ({ $change })
outcome-scores = ⚔️ Direkter Vergleich: { $list }
outcome-score =
    { $name } { $ahead }:{ $behind } { $rival }{ $level ->
        [0] { "" }
       *[other] { " " }({ $level } unentschieden)
    }
thread-played-in = Gespielt wurde in { $channel }.
