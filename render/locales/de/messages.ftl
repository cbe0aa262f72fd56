### What the bot says around any game.

choice-with-effect = { $label }: { $effect }
choice-range = { $first } … { $last }
standing = { $name }: { $points }
standing-at-least = { $name }: mindestens { $points }

## The lobby

lobby-line = { $title } · { $names }
lobby-rematch = { $title } · Revanche für { $who }
lobby-invitation = { $title } · { $name } lädt { $who } ein.
lobby-host-aside = { $name } richtet aus und spielt nicht mit.
lobby-shuffled = Diese Reihenfolge wurde ausgelost.
button-seats = Plätze
button-shuffle = Auslosen
button-only-host = Nur ausrichten
button-remove-player = { $name } entfernen
lobby-new-terms = { $title } · { $who }: Die Bedingungen haben sich seit dem Beitritt geändert. { $pace }, { $rated ->
        [1] gewertet
       *[0] ungewertet
    }. Einverstanden?
lobby-yet-to-agree = { $name } (hat den Änderungen noch nicht zugestimmt)
lobby-ready = { $who }, dein Tisch kann starten.
lobby-declined = { $who }, jemand hat abgesagt. An deinem Tisch fehlt noch jemand.
lobby-full = Der Tisch ist voll, also dürfen alle am Tisch starten. Gespielt wird in der Reihenfolge oben.
lobby-imported = Was wäre, wenn …? Dieser Tisch spielt ein Protokoll ab Schritt { $moves } weiter, mit der Spielleitung auf Platz { $seat }.
lobby-closed = { $title } · Diese Lobby wurde geschlossen oder lag eine Woche still. `/spiel neu` öffnet eine neue.
lobby-host = { $name } (Spielleitung)
lobby-computer = { $name } ({ $level })
lobby-hint =
    Für { $spread ->
        [1] genau { $most }
       *[other] { $least } bis { $most }
    } Personen, in der Reihenfolge oben. { $missing ->
        [0] Die Spielleitung startet die Partie.
       *[other] Spiel mit oder hol einen Computer dazu, um allein zu spielen.
    }
lobby-levels-hint = Der Button eines Computers stellt ihn auf leicht, normal oder schwer.
lobby-language-hint = Die Beiträge dieses Tisches sind auf { $language }. Private Antworten folgen deiner Discord-Sprache.
lobby-choose-game = Spiel wählen
lobby-choose-pace = Tempo wählen
lobby-pace = { $pace } · { $length }
lobby-wrong-channel = Auf diesem Server wird in { $channels } gespielt.
lobby-in-rematch = Die Revanche ist eröffnet, und du bist dabei: { $link }
pace-live = Live: 10 Minuten pro Zug
pace-waking = 8 wache Stunden pro Zug
pace-daily = Ein Tag pro Zug
pace-none = Ohne Uhr
pace-length = Die Partie dauert etwa { $time }
pace-length-with-orders = Die Partie dauert etwa { $time }, mit Aufträgen { $ordered }
pace-length-open = Die Partie dauert, so lange ihr wollt
pace-length-rated = Eine gewertete Partie hat trotzdem eine Frist: 10 Tage pro Zug
table-label = Tisch { $number }, { $game }: { $names }
option-state =
    { $option }: { $on ->
        [1] an
       *[0] aus
    }
level-easy = leicht
level-normal = normal
level-hard = schwer
computer-name-1 = Tüftel
computer-name-2 = Ritzel
computer-name-3 = Schraubi
computer-name-4 = Dynamo

button-join = Mitspielen
button-agree = { $room ->
        [1] Mitspielen oder zustimmen
       *[0] Einverstanden
    }
button-leave = Verlassen
button-computers = Computer dazu
button-remove-computer = Computer entfernen
button-level = { $name }: { $level } (ändern)
button-language = { $language } (ändern)
button-start = Starten
button-start-thread = Im Thread starten
button-new-thread = Im Thread öffnen
button-rematch = Revanche

busy =
    { $status ->
        [lobby] Hier ist schon eine Lobby für { $game } offen.
       *[playing] Hier läuft schon eine Partie { $game }.
    }
busy-thread = In einem Kanal läuft immer nur eine Partie, aber deine kann einen eigenen Thread bekommen.
busy-no-thread = In einem Kanal läuft immer nur eine Partie. Nimm einen anderen Kanal oder brich diese mit `/spiel beenden` ab.
thread-name = { $game } · { $names }
thread-opened = Deine Lobby ist in { $thread } geöffnet.
lobby-opened = Deine Lobby ist geöffnet.
post-moved = Die Partie geht in { $channel } weiter.

## Posts

post-first-hint = Zum ersten Mal dabei? `/lernen` zeigt dir das Spiel in fünf Minuten, „Regeln“ auf einem Bild.
post-line = { $who }, du bist dran bei { $game }: { $news }
post-news-first = Du fängst an
post-news-reminder = eine kleine Erinnerung
post-news-overdue = Die Frist ist abgelaufen
post-news-taken-back = Du kannst neu wählen
post-news-resumed = Es geht weiter
post-news-shut-out = die Partie wartet
post-news-stalled = Der Tisch wartet schon lange
post-news-fell-back = zurück zum üblichen Tempo
post-playing-now = Ihr spielt jetzt ohne Pings. Nach 10 stillen Minuten gilt wieder das übliche Tempo.
post-stand-in = Der Computer übernimmt diesen Zug { $when }.
post-last-chance = { $name } hat die letzte Frist versäumt. Ohne Zug bis { $when } wird der Platz frei.
post-stalled = { $who }: Geht die Partie nicht weiter, wird sie { $when } weggeräumt.
post-shut-out = { $who }: { $name } kann in diesem Kanal nicht spielen, also wartet die Uhr. Lasst die Person wieder herein, oder nutzt `/spiel verlegen` in einem Kanal, den alle sehen.
time-off-left = Restliche Auszeit: { $days } T. { $hours } Std.
pause-is-time-off = In einer gewerteten Partie zählt eine Pause als Auszeit. Diese endet also spätestens { $when }.
post-deadline = Frist: { $when }
post-away = { $name } ist bis { $when } abwesend.
post-overdue =
    { $name } hat { $missed ->
        [one] die Frist
       *[other] { $missed } Fristen
    } verpasst, kann aber noch ziehen.
post-others-decide = { $who }: Du kannst länger warten oder den Computer diesen Zug machen lassen.
post-others-may-open = { $who }: Du kannst länger warten, den Computer diesen Zug machen lassen oder den Platz freigeben.
post-paused = ⏸️ Diese Partie { $game } ist pausiert. Wer mitspielt, kann sie mit `/spiel fortsetzen` wieder aufnehmen.
post-shelved = 📦 Diese Partie { $game } wurde nach 30 stillen Tagen weggeräumt. Nichts ist verloren: Wer mitspielt, holt sie mit `/spiel fortsetzen` zurück.
post-more-in-log = Frühere Züge stehen in /verlauf.
post-won =
    { $count ->
        [one] { $names } holt { $points } und gewinnt { $game }!
       *[other] { $names } holen je { $points } und gewinnen { $game } gemeinsam!
    }
post-won-tie-break =
    { $count ->
        [one] { $names } holt { $points } und gewinnt { $game } im Tiebreak!
       *[other] { $names } holen je { $points } und gewinnen { $game } gemeinsam im Tiebreak!
    }
post-ended = Diese Partie { $game } wurde vorzeitig beendet. Niemand hat gewonnen.
post-thanks = Danke fürs Mitspielen, { $who }!

button-hand = Hand
button-outlook = Was passt?
button-board = Auslagen
button-score = Punkte
button-rules = Regeln
button-log = Verlauf
button-replay = Rückblick
button-export = Protokoll
button-film = Zeitraffer
button-resume = Fortsetzen
button-continue = Zug fortsetzen
button-wait = Länger warten
button-stand-in = Computer macht diesen Zug
button-open-seat = Platz freigeben
button-claim = Für { $name } einspringen
button-previous = Zurück
button-next = Weiter

## The panel

panel-preview = Vorschau: Es passiert erst etwas, wenn du bestätigst.
panel-score = Dein Ergebnis: { $old } → { $new }
panel-then = Wenn du bestätigst: { $move }
panel-forced = Danach bleibt dir nur eins: { $move }
panel-outdated = Dieser Button ist nicht mehr aktuell. So steht es gerade um deinen Zug.
button-confirm = Bestätigen
button-confirm-flagged = { button-confirm } · { $flag }
button-place-by-hand = Selbst legen
button-back = Zurück
button-start-over = Neu anfangen

move-confirm = wie in der Vorschau spielen
move-forced = spielt auch „{ $move }“
move-back = den letzten Schritt zurücknehmen
move-played = Dein Zug ist gespielt.

## Looking

board-overview = Der Tisch
board-whole = Der ganze Tisch, zum Heranzoomen
board-choose = Ansehen …
board-your-turn = **Du bist dran** bei { $game }.
board-their-turn = { $game }: { $name } ist dran.
board-over = Diese Partie { $game } ist zu Ende.
hand-title = Deine Hand
scores-now = Wenn die Partie jetzt zu Ende wäre
scores-ended = Stand beim vorzeitigen Ende
scores-final = Endstand
scores-partial = „Mindestens“ zählt, was schon sicher ist. Karten, die noch nicht gezeigt wurden, können mehr bringen.
score-sum = { $subtotal }: { $terms }
score-term = { $figures } ({ $label })
log-title = { $game }, Zug um Zug
log-empty = Noch hat niemand gezogen.
button-earlier = Früher
button-later = Später

## Why nothing happened

notice-outdated = Dieser Button ist nicht mehr aktuell, darum hat sich nichts geändert.
notice-waiting = { $name } ist dran. Du bekommst einen Ping, sobald du an der Reihe bist.
notice-watching = Du schaust bei dieser Partie zu, und { $name } ist dran. Mit `/spiel neu` startest du eine eigene.
notice-lobby = Diese Partie hat noch nicht begonnen: Die Spielleitung drückt dazu in der Lobby „Starten“.
notice-playing = Diese Partie hat schon begonnen.
notice-finished = Diese Partie ist zu Ende. `/spiel neu` startet die nächste.
notice-ended = Diese Partie wurde abgebrochen. `/spiel neu` startet die nächste.
notice-link = Neuester Beitrag: { $link }
notice-unknown-button = Dieser Button tut nichts mehr. `/tisch` zeigt den aktuellen Stand.
notice-parked =
    Der Partie ist nichts passiert, aber ihr Beitrag ließ sich nicht senden: { $cause }. { $way ->
        [blocked] Turnpost versucht es von selbst wieder, mit `/tisch` sofort. Oder sie geht mit `/spiel verlegen` in einem anderen Kanal weiter.
        [channel-gone] Mit `/spiel verlegen` geht sie in einem anderen Kanal weiter.
       *[other] Sobald das behoben ist, sendet `/tisch` ihn. Oder sie geht mit `/spiel verlegen` in einem anderen Kanal weiter.
    }
cause-channel-gone = Den Kanal gibt es nicht mehr
cause-thread-locked = Der Thread ist gesperrt
cause-no-permission = Turnpost fehlt dort eine Berechtigung (ansehen, senden, einbetten oder anhängen) oder, in einem privaten Thread, die Erwähnung, die den Bot hinzufügt
cause-posts-deleted = Irgendetwas löscht dort immer wieder den Beitrag
cause-blocked = Discord oder der AutoMod des Servers hat den Beitrag abgewiesen
button-show-table = Tisch zeigen

permission-view_channel = Kanal ansehen
permission-send_messages = Nachrichten senden
permission-send_messages_in_threads = Nachrichten in Threads senden
permission-create_public_threads = Öffentliche Threads erstellen
permission-embed_links = Links einbetten
permission-attach_files = Dateien anhängen
permission-read_message_history = Nachrichtenverlauf anzeigen
notice-done = Erledigt.
