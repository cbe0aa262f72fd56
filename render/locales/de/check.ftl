### /check: trying what a game needs, and the remedy for each failure.

command-check = Testen, ob Partien in diesem Kanal funktionieren; für die Moderation
    .name = prüfen
command-check-direct-message = Dir auch eine Direktnachricht senden, wie bei einer Erinnerung
    .name = direktnachricht
refusal-moderators-only = Dafür brauchst du die Berechtigung „Nachrichten verwalten“, „Kanäle verwalten“ oder „Server verwalten“.
check-sample = Das ist ein Test von Turnpost. Er verschwindet gleich wieder.
check-sample-edited = Dieser Test wurde bearbeitet. Er verschwindet gleich wieder.
check-thread-name = Turnpost-Test
check-verdict =
    { $count ->
        [0] Alles, was Turnpost versucht hat, funktioniert hier.
        [one] Ein Schritt ist fehlgeschlagen.
       *[other] { $count } Schritte sind fehlgeschlagen.
    }
check-step-settings = Die Einstellungen des Servers
check-step-permissions = Berechtigungen
check-step-drawing = Einen Tisch zeichnen
check-step-message = Eine Nachricht senden
check-step-picture = Ein Bild senden
check-step-edit = Einen Beitrag bearbeiten
check-step-buttons = Buttons und eine Liste senden
check-step-thread = Einen Thread öffnen
check-step-dm = Eine Direktnachricht senden
check-step-tidying = Aufräumen
check-failed = ❌ { $step }: { $remedy }
check-same = Dieselbe Ursache wie oben.
check-skipped =
    ➖ { $step }: { $which ->
        [dm] nur mit der Option `direktnachricht`.
        [thread] nicht versucht, weil das in dieser Art von Kanal nicht geht.
       *[other] nicht versucht, weil ein früherer Schritt fehlgeschlagen ist.
    }
check-allow-channel = Mit `/verwaltung` lässt sich auch dieser Kanal erlauben.
check-thread-left = Der Test-Thread { $thread } bleibt, denn löschen kann ihn nur, wer Threads verwalten darf.
check-copy = Kopiere diesen Block für einen Fehlerbericht. Er nennt weder Person noch Kanal noch Server.
check-click = Ein Schritt fehlt noch: Drück den Button. Ändert sich nichts, kommen Klicks nicht bei Turnpost an; vielleicht nennt sein Log den Grund.
check-press = Zum Testen drücken
check-clicked = ✅ Ein Klick kommt bei Turnpost an
refusal-check-forbidden = Discord verbietet das. Prüfe Turnposts Berechtigungen in den Kanaleinstellungen, und ob es im Timeout ist.
refusal-check-automod = AutoMod hat das abgewiesen. Nimm Turnposts Rolle in den Servereinstellungen von der Regel aus.
refusal-check-threads-full = Der Server hat so viele aktive Threads, wie Discord erlaubt. Schließe einige.
refusal-check-thread-locked = Dieser Thread ist gesperrt. Entsperre ihn oder spielt in einem anderen.
refusal-check-passing = Discord weist den Bot vorerst ab. Versuch es in einer Stunde noch einmal.
refusal-check-dms-closed = Du nimmst von diesem Server keine Direktnachrichten an. Erlaube sie in seinen Privatsphäre-Einstellungen, sonst kommen Erinnerungen im Kanal.
refusal-check-deleted = Etwas hat die Nachricht sofort gelöscht, vielleicht ein anderer Bot. Nimm Turnpost dort aus.
refusal-check-not-drawn = Partien erscheinen nur als Text. Wer den Bot betreibt, findet die Ursache mit „turnpost doctor“.
refusal-check-unreachable = Discord hat nicht rechtzeitig geantwortet oder ist gestört. Versuch es in ein paar Minuten noch einmal.
refusal-check-unexpected = Discord hat das aus einem Grund abgelehnt, den Turnpost nicht kennt. Bitte melde das mit dem Block unten.
