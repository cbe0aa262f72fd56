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
refusal-alone-in-direct-messages = In Direktnachrichten spielst du nur gegen Computer. Für eine Partie mit anderen nimm /spiel neu auf einem Server.
lobby-direct =
    { $missing ->
        [0] Hier spielst du nur gegen Computer, in der Reihenfolge oben.
       *[other] Hier spielst du nur gegen Computer. Nimm noch { $missing } dazu, um zu starten.
    }
lobby-pace-solo = Allein gegen Computer ohne Uhr · Wenn jemand dazukommt: { $pace }
busy-direct = In deinen Direktnachrichten läuft immer nur eine Partie. `/spiel beenden` beendet diese.
