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
refusal-left-its-server = Du bist nicht mehr auf dem Server dieses Tisches und kannst dort nicht spielen. Tritt ihm wieder bei, um weiterzuspielen, sofern dein Platz noch deiner ist.
refusal-shut-out-there = Du kannst den Kanal dieses Tisches nicht sehen oder hast dort ein Timeout und kannst deshalb gerade nicht spielen. Frag die Moderation, oder nutze /spiel verlegen in einem Kanal, den alle am Tisch sehen.
refusal-alone-in-direct-messages = In Direktnachrichten spielst du nur gegen Computer. Für eine Partie mit anderen nimm /spiel neu auf einem Server.
lobby-direct =
    { $missing ->
        [0] Hier spielst du nur gegen Computer, in der Reihenfolge oben.
       *[other] Hier spielst du nur gegen Computer. Nimm noch { $missing } dazu, um zu starten.
    }
lobby-pace-solo = Allein gegen Computer ohne Uhr · Wenn jemand dazukommt: { $pace }
busy-direct = In deinen Direktnachrichten läuft immer nur eine Partie. `/spiel beenden` beendet diese.
inbox-more = … und { $count } weitere.
command-settings-turn-notices = Wie du erfährst, dass du dran bist: Ping, Direktnachricht oder Übersicht
    .name = zugmeldung
command-settings-digest-at = Statt Pings zu diesen Zeiten eine Übersicht deiner Züge bekommen, etwa 8:00, 18:30, oder off
    .name = übersicht_um
turn-notices-ping = Ein Ping im Kanal der Partie
turn-notices-dm = Eine Direktnachricht für jeden Zug
turn-notices-digest = Eine Übersicht zu meinen Zeiten
settings-turn-notices =
    🔔 Zugmeldung: { $way ->
        [dm] per Direktnachricht
        [digest] eine Übersicht um { $times }, und sofort, wenn eine Frist nicht so lange warten kann
       *[ping] ein Ping
    }
settings-dm-refused = ⚠️ Discord hat eine Direktnachricht nicht zugestellt, deshalb bekommst du Pings. Erlaube Direktnachrichten in den Privatsphäre-Einstellungen des Servers und wähle dann noch einmal.
refusal-unreadable-times = „{ $text }“ lässt sich nicht als Uhrzeiten lesen. Schreib sie so: 8:00, 18:30.
refusal-too-many-times = Eine Übersicht kommt höchstens { $most }-mal am Tag. Für mehr wähle eine Direktnachricht für jeden Zug.
