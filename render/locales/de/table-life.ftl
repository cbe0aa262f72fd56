### Keeping a table going, and watching it.

## Ending and undoing

end-close = Diese Lobby schließen? { $table }
end-end =
    Diese Partie für alle beenden, ohne dass jemand gewinnt? Das lässt sich nicht zurücknehmen.
    -# { $table }
end-ask =
    Die anderen fragen, ob ihr die Partie beendet? Stimmen alle zu, endet sie, ohne dass jemand gewinnt.
    -# { $table }
end-done = Der Tisch ist geschlossen.
button-end-close = Lobby schließen
button-end-end = Partie beenden
button-end-ask = Die anderen fragen
button-cancel = Abbrechen

vote-end = { $who }: { $name } möchte diese Partie { $game } beenden, ohne dass jemand gewinnt. Einverstanden?
vote-undo = { $who }: { $name } möchte bei { $game } den letzten eigenen Zug zurücknehmen, samt allen Zügen seitdem. Was gezogen wurde, bleibt gezogen. Einverstanden?
vote-agreed = -# Bisher einverstanden: { $names }
vote-end-carried = Alle waren dafür, die Partie zu beenden.
vote-undo-carried = Alle waren einverstanden: Der Zug ist zurückgenommen.
vote-lost = { $name } ist dagegen, also geht die Partie unverändert weiter.
vote-end-closed = Die Abstimmung über das Ende der Partie ist vorbei.
vote-undo-closed = Die Partie ist weitergegangen, also ist die Bitte, einen Zug zurückzunehmen, verfallen.
vote-asked-again = Diese Frage wurde weiter unten noch einmal gestellt.
button-vote-end-yes = Partie beenden
button-vote-end-no = Weiterspielen
button-vote-undo-yes = Erlauben
button-vote-undo-no = Ablehnen

## Seats

resign-sure =
    { $people ->
        [one] Bei { $game } aufgeben? Du bist der letzte Mensch am Tisch, die Partie endet also.
       *[other] Bei { $game } aufgeben? Der Computer spielt für dich weiter, bis jemand deinen Platz übernimmt.
    }
button-resign = Aufgeben
offer = { $who }, möchtest du in dieser Partie { $game } für { $name } einspringen?
offer-declined = { $old } behält den Platz.
button-offer-yes = Platz übernehmen
button-offer-no = Nein, danke
seat-resigned = { $old } hat aufgegeben. { $new } spielt weiter, bis jemand den Platz übernimmt.
seat-opened = { $who }, dein Platz ist freigegeben. { $new } spielt weiter, bis du oder jemand anderes ihn mit dem Button am neuesten Beitrag übernimmt.
seat-taken-over = { $new } hat den Platz von { $old } übernommen.
seat-stood-in = Diesen Zug hat der Computer für { $old } gemacht.

## Halting and going on

paused-by = { $name } hat die Partie pausiert. Die Uhr steht, bis jemand „Fortsetzen“ drückt.
resumed-by = { $name } hat die Partie fortgesetzt.
resumed = Die Partie geht in { $channel } weiter.
reminder-dm-why = Du wolltest Direktnachrichten. Mit /einstellungen schaltest du sie aus.

## A person's own

games-none = Du sitzt an keinem Tisch. `/spiel neu` startet eine Partie.
games-title =
    { $count ->
        [one] Du sitzt an 1 Tisch, und er { $waiting ->
            [0] wartet nicht
           *[other] wartet
        } auf dich
       *[other] Du sitzt an { $count } Tischen, und { $waiting ->
            [0] keiner wartet
            [one] 1 wartet
           *[other] { $waiting } warten
        } auf dich
    }
games-link = Zum Tisch
games-asked = Der Tisch wartet auf deine Antwort
games-entry = { $game } mit { $others } (Tisch { $number })
games-nobody = freien Plätzen
games-lobby = In der Lobby
games-your-turn = Du bist dran
games-their-turn = { $name } ist dran
games-until = { $turn }, bis { $when }
games-overdue = { $turn }, die Frist ist abgelaufen
games-paused = Pausiert
games-shelved = Weggeräumt. `/spiel fortsetzen` holt die Partie zurück.
games-parked = ⚠️ Hängt fest: { $cause }. Mit `/spiel verlegen` geht es in einem anderen Kanal weiter.

notes-title = Deine Notizen zu { $game }
notes-none = Noch nichts. Was du hier schreibst, kannst nur du lesen.
notes-label = Nur du kannst das lesen
button-edit = Bearbeiten

settings =
    { "**Deine Einstellungen**" } für alle Server
    🌍 Zeitzone: { $zone }
    🌙 Ruhezeit: { $quiet }
    🏖️ Abwesend bis einschließlich: { $away }
    ✉️ Erinnerungen: { $dm ->
        [1] per Direktnachricht
       *[0] im Kanal der Partie
    }
settings-unset = nicht festgelegt
settings-no-zone = nicht festgelegt, deine Zeiten gelten als UTC
settings-off = aus
settings-hint = Zum Ändern tippe noch einmal /einstellungen und wähle die Option. In der Ruhezeit bleiben Pings stumm, und Erinnerungen warten. Solange du abwesend bist, steht deine Uhr.

## A server's own

admin =
    { "**Partien auf diesem Server**" }
    Spielkanäle: { $channels }
    Jede Partie bekommt einen Thread: { $thread ->
        [1] ja
       *[0] nein
    }
    Gleichzeitig offene Tische: { $highest ->
        [1] { $limit }, mehr erlaubt Turnpost nicht
       *[0] höchstens { $limit }
    }
    Beiträge früherer Züge behalten ihr Bild: { $pictures ->
        [1] ja
       *[0] nein
    }
admin-any-channel = alle
admin-lacks = ⚠️ In { $channel } kann keine Partie starten, bis du Turnpost dort Folgendes erlaubst: { $names }.
admin-hint = Zum Ändern tippe noch einmal /verwaltung und wähle die Option. Laufende Partien bleiben, wo sie sind.

## Watching

mirror-line = { $game }: { $name } ist dran.
mirror-source = Gespielt wird in { $channel }. `/übertragen` beendet diese Übertragung.
watch-ask = { $who }: { $name } möchte diese Partie nach { $channel } übertragen. Alle dort könnten ihre Beiträge sehen. Erlaubst du das?
watch-begun = Diese Partie ist jetzt auch in { $channel } zu sehen. `/übertragen` beendet das wieder.
watch-ended = Hier wurde eine Partie { $game } übertragen. Die Übertragung ist beendet.
watch-which = In diesem Kanal werden mehrere Partien übertragen. Welche meinst du?
watch-refused = Diese Partie wird nicht nach { $channel } übertragen.
watch-none = In diesen Kanal oder aus ihm wird keine Partie übertragen. Um eine auch woanders zu zeigen, tippe dort, wo sie läuft, `/übertragen` und wähle die Option `kanal`.
watch-entry = { $number }. { $table } → { $channel }
button-watch-yes = Erlauben
button-watch-no = Ablehnen
button-unwatch = Nr. { $number } beenden

replay-title =
    { $turn ->
        [0] { $game }: der Anfang
       *[other] { $game }: nach Zug { $turn } von { $last }
    }
replay-hand = Das sah { $name } damals in /hand:
replay-dealt = Starthand von { $name }: { $cards }
replay-move = Um von hier weiterzuspielen, gib bei /spiel importieren das Protokoll dieser Partie und Schritt { $move } an.
button-replay-first = Anfang
button-replay-back = −10
button-replay-on = +10
button-replay-last = Ende
film = { $game } von Anfang bis Ende. Speichere den Film, um ihn zu teilen.
film-alt = Der Tisch im Zeitraffer, über eine ganze Partie { $game }. /verlauf erzählt dasselbe in Worten.
film-wait = Ich zeichne die ganze Partie. Das dauert ein paar Sekunden …
exported = Das Protokoll dieser Partie { $game }. Mit `/spiel importieren` spielst du sie von jeder Stelle aus weiter.
undone = Dein letzter Schritt ist zurückgenommen.
