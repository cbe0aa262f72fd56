### Turns taken in /games, notices of them, and direct messages

inbox-turn = Du bist dran bei { $game } mit { $others } (Tisch { $number })
inbox-earlier = Frühere Züge sind ausgelassen.
inbox-waiting =
    { $count ->
        [0] 📭 Gerade wartet kein Zug auf dich.
        [one] 📬 1 Zug wartet auf dich.
       *[other] 📬 { $count } Züge warten auf dich.
    }
button-inbox-turn = { $game } spielen ({ $number })
button-inbox-skip = Erst mal überspringen
button-inbox-all = Alle meine Partien
refusal-table-belongs-elsewhere = Ein Tisch bleibt auf dem Server oder in den Direktnachrichten, wo er eröffnet wurde. Deine Züge kannst du mit /partien auch von hier aus machen.
