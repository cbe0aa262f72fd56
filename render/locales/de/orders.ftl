### Orders. Discord's Markdown; values arrive escaped.

button-orders = Aufträge
button-catch-up = Was war los?
by-orders = (per Auftrag)
lobby-orders = { $on ->
        [1] Aufträge ausschalten
       *[0] Aufträge einschalten
    }
lobby-orders-hint = Mit Aufträgen lässt sich ein Zug vorab festlegen, und niemand wartet darauf
lobby-stand-in = { $on ->
    [1] Nach Fristablauf entscheiden die anderen
    *[0] Nach Fristablauf zieht der Computer
    }
lobby-stand-in-hint = Der Computer macht einen versäumten Zug; beim zweiten in Folge wird der Platz frei.
orders-title = Deine Aufträge in { $game }
orders-since = Seit deinem letzten eigenen Zug:
orders-none = Du hast keine Aufträge. Plane deinen nächsten Zug, und er wird gespielt, sobald du dran bist.
orders-none-yet = Du hast keine Aufträge. Während du auf einen Zug wartest, kannst du ihn hier planen.
orders-are-private = Nur du siehst deine Aufträge. Ruft dich einer oder stößt er auf Unvorhergesehenes, spielst du den Zug selbst und wirst wie sonst benachrichtigt.
orders-called = Deine Aufträge überlassen das dir. { $why }
orders-usual = Der übliche Dauerauftrag, noch nicht erteilt
orders-standing = Dein Dauerauftrag
orders-gist = { $takes ->
        [1] Er zieht und lädt für dich und nimmt einen Wagen, sobald einer gut genug ist.
       *[0] Er zieht und lädt für dich und ruft dich, sobald ein Wagen gut genug ist.
    }
orders-rule-title = Dein Dauerauftrag: was er tut
orders-by-computer = Der Computer spielt deine Routinezüge
orders-computer-rule = Er zieht und lädt wie der normale Computer und ruft dich, wenn er einen Wagen nehmen oder Geld ausgeben würde.
orders-wanted = Erwünscht, je +1: { $kinds }
orders-avoided = Unerwünscht, je −1: { $kinds }
orders-nothing = nichts
orders-lasts = { $round ->
        [1] Er gilt für diese Runde.
       *[0] Er gilt, bis du ihn widerrufst.
    }
orders-calls-last-round = Die letzte Runde überlässt er dir.
orders-calls-coins = Solange du { $coins } Münzen oder mehr hast, ruft er dich einmal pro Runde und immer, wenn sich ihre Zahl ändert.
orders-marks-hint = Was du nicht selbst markierst, folgt deiner Auslage: Erwünscht ist, was zu seiner Art passt, unerwünscht, was neu in Stall oder Depot käme.
orders-choose-wanted = Was du willst
orders-choose-avoided = Was du nicht willst
orders-planning = Du planst deinen nächsten Zug. Gespielt wird erst, wenn du dran bist.
orders-plan = Geplant:
orders-plan-last = { $move }.
orders-plan-holds-marked = Das wird gespielt, wenn deine Auslage und deine Münzen unverändert sind und ein Wagen, den du dabei nimmst, nur Erwünschtes dazubekommen hat.
orders-plan-holds-priced = Das wird gespielt, wenn jeder Schritt noch möglich ist, zum selben Preis und für dieselben Punkte.
order-takes = Wagen für mich nehmen
order-for-round = Nur diese Runde
order-calls-last-round = Zur letzten Runde rufen
order-calls-coins = Bei Münzen rufen
order-calls-poor = Bei schlechtem Wagen rufen
button-order-give = Spiel das Übliche für mich
button-order-change = Regel ansehen oder ändern
button-order-plan = Nächsten Zug planen
button-order-computer = Computer zieht für mich
button-order-cancel = Aufträge widerrufen
button-order-enough = Gut genug: +{ $enough } (ändern)
button-order-refit = Passendes markieren
truck-order-take = 1. Ein erwünschtes Tier zählt +2, wenn sein Partner wartet. Kommt ein Wagen auf +{ $enough }, und 1 mehr für jedes Plättchen unter drei, oder lässt sich nichts mehr ziehen, { $takes ->
        [1] nimmt er den besten (bei Gleichstand den vollsten) und verteilt wie vorgeschlagen.
       *[0] ruft er dich.
    }
truck-order-draw = 2. Sonst { $pile ->
        [aqua] zieht er, möglichst vom Aqua-Stapel
        [larger] zieht er vom größeren Stapel
       *[only] zieht er
    }. Erwünschtes kommt auf den Wagen, dessen höchster Wert für die anderen in der Runde dann am kleinsten ist, nach ihrer Auslage (bei Gleichstand auf deinen besten, dann den leersten). Alles andere kommt auf deinen schlechtesten (bei Gleichstand den vollsten). Sonst gilt der erste.
truck-order-poor = { $late ->
        [1] Sobald jemand einen Wagen genommen hat, ruft er
       *[0] Er ruft
    } dich, statt zu ziehen, solange ein voller Wagen für dich 0 oder weniger wert ist, denn der könnte dir bleiben.
truck-order-worth = Wagen { $truck } { $worth }
truck-order-lure = { $own } (andere { $worth })
truck-order-worths = Zurzeit: { $trucks }.
refusal-orders-are-off = An diesem Tisch sind Aufträge ausgeschaltet.
refusal-no-standing-orders = In diesem Spiel gibt es keine Daueraufträge. Du kannst deinen nächsten Zug planen.
refusal-computer-orders-need-hints = Der Computer spielt nur an Tischen für dich, die Tipps erlauben.
refusal-your-turn-now = Du bist gerade dran, es gibt also nichts zu planen.
refusal-no-turn-left = Du hast in dieser Partie keinen Zug mehr.
refusal-plan-moved-on = Dieser Button gehört zu einem früheren Schritt. So steht dein Plan jetzt.
refusal-order-last-round = Die letzte Runde hat begonnen.
refusal-order-coins = Du hast { $coins } Münzen zum Ausgeben.
refusal-order-truck-ready = Es ist Zeit, einen Wagen zu nehmen, und nach deinen Markierungen ist Wagen { $truck } der beste.
refusal-order-poor-truck = Wagen { $truck } ist voll und bringt nach deinen Markierungen nichts. Wenn du ziehst, bleibt er vielleicht dir.
refusal-order-truck-gone = Wagen { $truck } ist schon weg.
refusal-order-truck-changed = Auf Wagen { $truck } kam ein Plättchen, das du nicht als erwünscht markiert hattest.
refusal-order-boards-changed = Deine Auslage oder deine Münzen haben sich seit dem Plan geändert.
refusal-order-not-possible = Was du geplant hast, geht nicht mehr.
refusal-order-terms-changed = Ein Schritt hätte jetzt einen anderen Preis, andere Punkte oder eine andere Wirkung aufs Spielende.
refusal-order-plan-played = Dein Plan ist gespielt, so weit er reichte. Der Rest des Zuges gehört dir.
refusal-order-round-over = Die Runde, für die der Auftrag galt, ist vorbei.
refusal-order-more-than-routine = Der Computer würde jetzt einen Wagen nehmen oder Geld ausgeben.
refusal-order-seat-changed = Ein Platz wurde neu besetzt, und das hebt alle Aufträge auf.
refusal-order-undone = Ein Zug wurde zurückgenommen, und das hebt alle Aufträge auf.
refusal-order-failed = Beim Ausführen ging etwas schief, deshalb sind sie aufgehoben.
button-call = Jetzt spielen
button-here = Bin da
call = ⚡ { $who }: { $name } hat jetzt Zeit für { $game }. Wer noch?
call-here = Auch da: { $names }
call-hint = Sind alle da, geht es Zug um Zug und ohne Pings. Der Aufruf endet { $when }.
call-made = ⚡ Die anderen werden gerufen. Bis alle da sind, läuft die Partie wie gewohnt.
call-answered = ⚡ Alle sind zum Spielen gekommen.
call-over = -# ⚡ Ein Aufruf zum Spielen endete, bevor alle da waren.
refusal-nobody-to-call = „Jetzt spielen“ gibt es in laufenden Partien zwischen Menschen, die nicht schon live sind.
refusal-called-lately = Der Tisch wurde gerade erst gerufen. Versuch es in { $minutes } Min. wieder.
refusal-call-is-over = Dieser Aufruf ist vorbei. Unter „Aufträge“ lässt sich ein neuer starten.
refusal-call-answered = Du zählst schon als anwesend.
