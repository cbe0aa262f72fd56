### When the bot itself cannot do what was asked, and how it is doing.

notice-fault = Bei uns ist etwas schiefgegangen. Deiner Partie ist nichts passiert: `/tisch` zeigt den aktuellen Stand.
notice-reference = Kennung { $reference }, für die Person, die diesen Bot betreibt.
notice-unwritable-full = Das wurde nicht gespeichert, weil die Festplatte des Bots voll ist. Deine Partie ist unverändert. Versuch es bitte später noch einmal.
notice-unwritable-locked = Das wurde nicht gespeichert, weil ein anderes Programm den Speicher des Bots belegt. Deine Partie ist unverändert. Versuch es bitte gleich noch einmal.
notice-unwritable-failing = Das wurde nicht gespeichert, weil der Bot nicht auf seine Festplatte schreiben kann. Deine Partie ist unverändert. Versuch es bitte später noch einmal.
notice-damaged = Die gespeicherten Daten dieser Partie sind beschädigt, darum kann sie nicht weitergehen. Wer diesen Bot betreibt, kann sie vielleicht reparieren. Wer mitspielt oder moderiert, kann sie auch beenden, damit der Kanal frei wird.
button-set-aside = Partie beenden
notice-set-aside = Die beschädigte Partie ist beendet. `/spiel neu` startet die nächste.
notice-stopping = Turnpost startet gerade neu. Nichts geht verloren: Versuch es bitte in einer Minute noch einmal.
notice-not-invited = Dieser Server hat Turnposts Befehle, aber nicht den Bot selbst, deshalb lässt sich hier keine Partie senden. Wer die Berechtigung „Server verwalten“ hat, kann ihn hinzufügen: <{ $link }>
notice-too-often = Das macht einige Arbeit und geht darum nur { $most }-mal pro Minute. Versuch es bitte gleich noch einmal.
refusal-table-damaged = Die gespeicherten Daten von Tisch { $table } sind beschädigt.
refusal-server-at-most = Dieser Server hat { $limit } offene Tische, mehr erlaubt Turnpost nicht. Erst muss eine Partie enden.
refusal-person-at-most = Du sitzt an { $limit } offenen Tischen, mehr erlaubt Turnpost nicht. /partien listet sie auf.

command-status = Wie es dem Bot geht; nur für die Person, der er gehört
    .name = status
refusal-owner-only = Das sieht nur die Person, der dieser Bot gehört.
status-since = { "**" }Turnpost{ "**" } wurde gestartet: { $when }.
status-shards = Server: { $servers } · Verbundene Shards: { $up } von { $all } · Langsamster Heartbeat: { $delay } ms
status-tables =
    Laufende Partien: { $games } · Lobbys: { $lobbies } · Gespeicherte Tische: { $stored }
    Wartende Beiträge: { $due } · Tische, die nicht senden können: { $parked }
    Datenbank: { $megabytes } MB
