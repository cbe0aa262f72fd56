### The truck games' tutorials.

## Said in several lessons

lesson-truck-draw = Zieh ein Plättchen und schau, wer da kommt.
lesson-truck-draw-missed = Heb dir deine Münzen für später auf und drück **{ truck-draw }**.
lesson-truck-load = Lade es auf einen beliebigen Wagen.
lesson-truck-load-missed = Ein gezogenes Plättchen muss auf einen Wagen.
lesson-truck-loaded = Das war schon ein ganzer Zug! Ein Wagen gehört dir nicht, nur weil du ihn belädst: Alle dürfen ihn nehmen. Zu zweit fassen die Wagen 3, 2 und 1 Plättchen, sonst jeder 3.
lesson-truck-taken = Jetzt setzt du aus, bis alle einen Wagen haben. Dann beginnt eine neue **Runde** mit leeren Wagen. Wer den letzten genommen hat, fängt an.
lesson-truck-waited = Der Wagen, den du brauchst, steht schon bereit. Wenn du ziehst, kann { $rival } ihn nehmen oder verderben.
lesson-truck-spoil = Zieh ein Plättchen und hoffe auf eins, das { $rival } nicht gebrauchen kann.
lesson-truck-spoil-missed = So bekäme { $rival } einen perfekten Wagen. Drück **{ truck-draw }**, um etwas dazuzuladen.
lesson-truck-win = Nimm den Wagen, mit dem du die { $to_beat } Punkte von { $rival } übertriffst.
lesson-truck-win-missed = So gewinnst du nicht. Die Vorschau zeigt bei jedem Wagen deine Punkte, also vergleiche sie mit **{ button-back }**.
lesson-truck-win-drew = Du brauchst keine Plättchen mehr: Der Wagen zum Sieg steht schon bereit.

## Zooloretto

lesson-zooloretto-draw = Ziehen und aufladen
    .text = Du leitest einen Zoo und punktest, indem du **seine Gehege mit Tieren füllst**. Sie kommen auf Transportwagen, die sich alle teilen. In deinem Zug tust du nur eins: ein Plättchen ziehen, einen Wagen nehmen oder Münzen ausgeben.
    .draw = { lesson-truck-draw }
    .draw-missed = { lesson-truck-draw-missed }
    .load = { lesson-truck-load }
    .load-missed = { lesson-truck-load-missed }
    .done = { lesson-truck-loaded }

lesson-zooloretto-take = Einen Wagen nehmen
    .text = Gefällt dir ein Wagen, dann **nimm ihn**, ob voll oder nicht. Pro Runde bekommst du einen. Seine Tiere ziehen in deine Gehege, **in jedes nur eine Art**, und ein Münzplättchen wird zur Münze.
    .take = Nimm den Wagen mit zwei Zebras und einer Münze und bestätige.
    .take-missed = Die Zebras und die Münze auf Wagen 1 sind die bessere Ladung, und { $rival } nähme sie gern.
    .drew = { lesson-truck-waited }
    .barn = Tiere im Stall kosten Punkte, und du hast für beide Zebras Platz in einem Gehege.
    .done = { lesson-truck-taken }

lesson-zooloretto-babies = Nachwuchs
    .text = Manche Tiere sind als Männchen ♂ oder Weibchen ♀ markiert. Teilt sich ein Paar ein Gehege, gibt es sofort **Nachwuchs**: ein Tier gratis. Eins deiner Zebras ist ein Männchen.
    .take = Hol deinem Zebramännchen eine Partnerin.
    .take-missed = Dein Zebra ist noch Single. Das Zebraweibchen steht auf Wagen 2.
    .drew = { lesson-truck-waited }
    .apart = Nachwuchs gibt es nur im selben Gehege, also leg das Weibchen in Gehege 3.
    .done = Ein Plättchen, zwei Zebras! Jedes Paar bekommt nur ein Baby, und das zählt wie jedes andere Tier.

lesson-zooloretto-full = Volle Gehege
    .text = Ein Gehege punktet nur gut, wenn es **voll ist oder nur ein Tier fehlt**. Das deiner Zebras hat { $spaces } Felder: Voll bringt es { $full } Punkte, mit einem freien Feld { $one_short }. So wie jetzt bringt es nichts.
    .take = Fülle dein Zebragehege.
    .take-missed = So fehlen noch zwei Zebras, und das Gehege bringt nichts. Wagen 2 hat genau das Richtige.
    .drew = { lesson-truck-waited }
    .apart = Beide neuen Zebras müssen zu den anderen in Gehege 3, damit es voll wird.
    .done = Das Schild an jedem Gehege zeigt seine Punkte, voll und mit einem freien Feld. Die kleineren bringen weniger Punkte, dafür aber Münzen, wenn du sie füllst.

lesson-zooloretto-stalls = Verkaufsstände
    .text = Jede Sorte **Verkaufsstand** in deinem Zoo bringt { $stall_points } Punkte. Neben einem Gehege, das zum Punkten zu leer ist, macht ein Stand außerdem jedes Tier 1 Punkt wert. Turnpost schlägt vor, wohin die Plättchen kommen; mit **{ button-place-by-hand }** entscheidest du.
    .take = Nimm Wagen 1 und leg alles selbst zu Gehege 2.
    .take-missed = Die Pandas und der Stand für Gehege 2 stehen auf Wagen 1.
    .drew = { lesson-truck-waited }
    .elsewhere = Nicht alles ist bei Gehege 2 gelandet. Drück in der Vorschau **{ button-place-by-hand }** und wähle es für jedes Plättchen.
    .done = Punkte für den Stand und einer für jeden Panda daneben. Ein zweiter Stand derselben Sorte zählt nicht noch einmal, kann aber einem anderen Gehege helfen.

lesson-zooloretto-spoil = Einen Wagen verderben
    .text = Was auf deinem Wagen liegt, musst du behalten. Was nicht passt, kommt in deinen **Stall**, wo jede Tierart und jede Sorte Stand { $penalty } Punkte kostet. { $rival } hat kein leeres Gehege mehr und will die Elefanten auf Wagen 1 …
    .draw = { lesson-truck-spoil }
    .draw-missed = { lesson-truck-spoil-missed }
    .load = { $rival } hat keinen Platz für ein Zebra. Lade es dorthin, wo es wehtut.
    .load-missed = So bekäme { $rival } die Elefanten immer noch ohne das Zebra. Sie stehen auf Wagen 1.
    .done = Jetzt gibt es die Elefanten nur mit Minuspunkten. Das ist der Kniff: Belade einen Wagen so, dass er nur dir passt, und nimm ihn rechtzeitig.

lesson-zooloretto-money = Münzen ausgeben
    .text = Statt zu ziehen oder zu nehmen, darfst du Münzen für eine Aktion ausgeben. Für { $buy } kannst du ein Plättchen aus einem fremden Stall **kaufen**: Wer verkauft, bekommt davon { $share } und kann nicht ablehnen. Im Stall von { $rival } steht ein Pandaweibchen.
    .buy = Kauf den Panda für dein Pandagehege.
    .buy-missed = Deine Pandas warten noch. Drück **{ truck-buy }** und hol das Weibchen von { $rival }.
    .done = Eine Partnerin, Nachwuchs und ein volles Gehege! Du kannst auch ein Plättchen aus dem Stall **umsetzen** ({ $move }), zwei Herden **tauschen** ({ $swap }), etwas aus dem Stall **abgeben** ({ $discard }) oder **den Zoo ausbauen** ({ $expand }).

lesson-zooloretto-end = Die letzte Runde
    .text = Die letzten { $reserve } Plättchen sind die **Reserve**: Sobald eins davon gezogen wird, läuft die letzte Runde. Viele Runden sind vergangen, und jetzt ist es so weit. { $rival } hat schon einen Wagen und liegt knapp vorn.
    .win = { lesson-truck-win }
    .win-missed = { lesson-truck-win-missed }
    .done = Gewonnen! Es zählen deine **Gehege** und **Verkaufsstände**, und dein **Stall** wird abgezogen. Münzen entscheiden nur bei Gleichstand, also gib sie ruhig aus.

## Aquaretto

lesson-aquaretto-draw = Ziehen und aufladen
    .text = Du leitest einen Wasserpark, in dem **jedes Tier einen Punkt bringt**. Die Tiere kommen auf Transportwagen, die sich alle teilen. In deinem Zug tust du nur eins: ein Plättchen ziehen, einen Wagen nehmen oder Münzen ausgeben.
    .draw = { lesson-truck-draw }
    .draw-missed = { lesson-truck-draw-missed }
    .load = { lesson-truck-load }
    .load-missed = { lesson-truck-load-missed }
    .done = { lesson-truck-loaded }

lesson-aquaretto-take = Einen Wagen nehmen
    .text = Gefällt dir ein Wagen, dann **nimm ihn**, ob voll oder nicht. Pro Runde bekommst du einen. Jede Tierart lebt Seite an Seite in **einem Becken**, das nie mit einer Kante an ein anderes grenzen darf.
    .take = Nimm den Wagen mit zwei Delfinen und einer Münze und bestätige.
    .take-missed = Die Delfine und die Münze auf Wagen 1 sind die bessere Ladung, und { $rival } nähme sie gern.
    .drew = { lesson-truck-waited }
    .depot = Tiere im Depot kosten Punkte, und du hast für beide Delfine Platz im Park.
    .done = { lesson-truck-taken }

lesson-aquaretto-babies = Nachwuchs und Münzen
    .text = Ein Männchen ♂ und ein Weibchen ♀ im selben Becken bekommen sofort **Nachwuchs**. Und ein wachsendes Becken bringt für je { $coin_every } Tiere **eine Münze**. Einer deiner beiden Delfine ist ein Männchen.
    .take = Hol deinem Delfinmännchen eine Partnerin.
    .take-missed = Dein Delfin ist noch Single. Das Delfinweibchen liegt auf Wagen 2.
    .drew = { lesson-truck-waited }
    .depot = Im Depot gibt es keinen Nachwuchs. Leg das Weibchen zu den anderen ins Becken.
    .done = Ein Plättchen hat zwei Delfine und eine Münze gebracht! Jedes Paar bekommt nur ein Baby, und das zählt wie jedes andere Tier.

lesson-aquaretto-coworkers = Mitarbeiter
    .text = Ein Becken bringt bei { $coworker_at } Tieren einen **Mitarbeiter** und bei { $next_coworker_at } noch einen. Ein **Trainer** steht im Park und bringt 1 Punkt für jeden Delfin, Orca und Seelöwen ringsum, der keinen Blitz ⚡ hat. Turnpost schlägt eine Aufgabe vor; mit **{ button-place-by-hand }** entscheidest du.
    .take = Nimm den Delfin und stell selbst einen Trainer neben deine Delfine.
    .take-missed = Zum Mitarbeiter fehlt nur noch ein Delfin, und der liegt auf Wagen 3.
    .drew = { lesson-truck-waited }
    .depot = Der Delfin muss ins Becken, damit du einen Mitarbeiter bekommst.
    .job = Auch eine gute Aufgabe, aber probier mal den Trainer: Drück in der Vorschau **{ button-place-by-hand }**, leg den Delfin und wähle dann ein Feld für den Trainer.
    .far = Neben diesem Feld schwimmt kein Delfin. Bei jeder Auswahl steht, wie viele Punkte sie bringt.
    .done = Es gibt noch mehr Aufgaben. Ein **Kassierer** bringt 1 Punkt für jede deiner Münzen, ein **Tierpfleger** 1 für jedes Tier mit Fisch 🐟, und ein **Manager** halbiert deine Minuspunkte.

lesson-aquaretto-spoil = Einen Wagen verderben
    .text = Ein Park hat anfangs nur Platz für **{ $basins } Becken**. Was nicht passt, stapelt sich in deinem **Depot**, wo jede Tierart { $penalty } Punkte kostet. { $rival } hat kein Becken mehr übrig und will die Orcas auf Wagen 1 …
    .draw = { lesson-truck-spoil }
    .draw-missed = { lesson-truck-spoil-missed }
    .load = { $rival } hat keinen Platz für einen Pinguin. Lade ihn dorthin, wo es wehtut.
    .load-missed = So bekäme { $rival } die Orcas immer noch ohne den Pinguin. Sie liegen auf Wagen 1.
    .done = Jetzt gibt es die Orcas nur mit Minuspunkten. Das ist der Kniff: Belade einen Wagen so, dass er nur dir passt, und nimm ihn rechtzeitig.

lesson-aquaretto-build = Den Park ausbauen
    .text = { $rival } hat sich revanchiert, und nun sitzt ein Pinguin in deinem Depot fest. Statt zu ziehen oder zu nehmen, darfst du für eine Aktion **Münzen ausgeben**. Eine kleine Ausbautafel ({ $small }) schafft Platz, eine große ({ $large }) erlaubt außerdem **ein weiteres Becken**.
    .build = Leg die Ausbautafel, die ein weiteres Becken erlaubt, auf J neben die Schildkröten.
    .build-missed = Dein Park hat immer noch kein Becken für den Pinguin. Drück **{ truck-build }** und wähle die große Tafel.
    .elsewhere = Das ginge auch, aber die nächste Lektion geht mit J weiter, rechts von den Schildkröten.
    .small = Eine kleine Ausbautafel schafft Platz, aber nur eine große erlaubt ein weiteres Becken.
    .done = Platz für Pinguine! Pro Partie darfst du zwei Ausbautafeln jeder Größe anlegen.

lesson-aquaretto-move = Das Depot leeren
    .text = Für { $move } kannst du das oberste Tier deines Depots in den Park **umsetzen**. Warte nicht zu lange: Andere dürfen es dir abkaufen, und du kannst nicht ablehnen.
    .move = Setz den Pinguin in deinen Park um.
    .move-missed = Der Pinguin ist noch nicht im Park. Drück **{ truck-move }** und wähle ein Feld für ihn.
    .done = Ein Punkt mehr und die Minuspunkte weg. Du kannst auch das oberste Tier eines fremden Depots **kaufen** ({ $buy }), dein eigenes oberstes **abgeben** ({ $discard }) oder einem Mitarbeiter **eine andere Aufgabe** geben ({ $move }).

lesson-aquaretto-end = Die letzte Runde
    .text = { lesson-zooloretto-end.text }
    .win = { lesson-truck-win }
    .win-missed = { lesson-truck-win-missed }
    .drew = { lesson-truck-win-drew }
    .done = Gewonnen! Es zählen deine **Tiere** und die Punkte deiner **Mitarbeiter**, und dein **Depot** wird abgezogen. Bei Gleichstand entscheiden die Münzen.

## The combined game

lesson-combined-piles = Zwei Stapel
    .text = Du leitest einen Zoo **und** einen Wasserpark, jeden nach seinen eigenen Regeln. Ist dir eins der Spiele neu, lerne es zuerst mit den Buttons unten. Es gibt **zwei Stapel**, und du wählst, von welchem du ziehst.
    .draw = Zieh ein Plättchen für den Wasserpark.
    .draw-missed = Die Tiere für deinen Park kommen vom anderen Stapel: Drück **{ truck-draw-aqua }**.
    .load = Lade es auf einen leeren Wagen.
    .load-missed = { lesson-truck-load-missed }
    .done = Das erste Plättchen macht einen Wagen für diese Runde zum **Zoo-Wagen** oder **Aqua-Wagen**. Gemischt wird nie.

lesson-combined-sorts = Ein Wagen jeder Sorte
    .text = Jede Runde braucht **einen Wagen jeder Sorte**, und vorher darf niemand einen nehmen. Wagen 1 und 2 haben Zoo-Plättchen geladen, darum bleibt der letzte leere Wagen für den anderen Stapel frei.
    .draw = Sorg dafür, dass Wagen genommen werden dürfen.
    .draw-missed = Es gibt immer noch keinen Aqua-Wagen, also darf niemand einen Wagen nehmen. Drück **{ truck-draw-aqua }**.
    .done = Das Plättchen passte nur auf einen Wagen, darum wurde es gleich für dich aufgeladen. Jetzt dürfen die Wagen genommen werden, und { $rival } hat die erste Wahl.

lesson-combined-choose = Ein Wagen für Zoo oder Park
    .text = Du nimmst weiterhin nur **einen Wagen pro Runde**, versorgst also entweder den Zoo oder den Park. Nimm, was dir am meisten bringt, egal welche Sorte. In deinem Park schwimmt ein Delfinmännchen, und dein Zoo ist leer.
    .take = Nimm den Wagen, der dir Nachwuchs bringt.
    .take-missed = Da gibt es keinen Nachwuchs. Das Delfinweibchen auf Wagen 3 brächte welchen und dazu eine Münze.
    .drew = { lesson-truck-waited }
    .depot = { lesson-aquaretto-babies.depot }
    .done = Dein Zoo geht in dieser Runde leer aus, und das macht nichts: Die Punkte von Zoo und Park werden zusammengezählt.

lesson-combined-purse = Eine Kasse
    .text = Zoo und Park teilen sich **eine Kasse**, und es bleibt bei einer Aktion pro Zug. Deine Delfine haben eine Münze verdient, aber gebraucht wird sie im Zoo: Im Stall wartet ein Panda.
    .expand = Bau deinen Zoo um ein Gehege aus.
    .expand-missed = Der Panda hat immer noch kein Gehege. Drück **{ truck-expand }**.
    .done = Der Park hat den Zoo mitbezahlt. Umgekehrt geht es auch: Deine Kassierer punkten für jede Münze, egal wo du sie verdient hast.

lesson-combined-manager = Der Manager
    .text = In diesem Spiel kümmert sich ein **Manager** um Depot und Stall. Alles, was dich dort { $penalty } Punkte kostet, kostet dann nur noch { $managed_penalty }. Ein paar Runden später hat sich in beiden etwas angesammelt.
    .manager = Mach deinen Mitarbeiter zum Manager.
    .manager-missed = Du hast noch keinen Manager. Drück **{ truck-worker }** und wähle diese Aufgabe.
    .done = Mit Zoo und Park bleibt fast immer etwas übrig, darum lohnt sich ein Manager oft. Eine neue Aufgabe kostet { $move }.

lesson-combined-reserve = Ein Stapel geht zur Neige
    .text = Jeder Stapel hat seine eigene **Reserve** von { $reserve } Plättchen. Ist sie angebrochen, kommt er am Ende der Runde aus dem Spiel. Vom Aqua-Stapel ist nur noch die Reserve übrig, du kannst also bestimmen, wann es so weit ist.
    .draw = Brich die Reserve des Aqua-Stapels an.
    .draw-missed = Die Aqua-Reserve ist noch unberührt. Drück **{ truck-draw-aqua }**.
    .load = { lesson-truck-load }
    .load-missed = { lesson-truck-load-missed }
    .done = Ab der nächsten Runde gibt es nur noch Zoo-Plättchen, und kein Wagen bleibt mehr für die andere Sorte frei. Münzen darfst du weiterhin in Zoo und Park ausgeben.

lesson-combined-end = Die letzte Runde
    .text = Die Partie endet, wenn **beide Stapel** aus dem Spiel sind. Jetzt ist auch die Zoo-Reserve angebrochen, dies ist also die letzte Runde. { $rival } hat schon einen Wagen und liegt knapp vorn.
    .win = { lesson-truck-win }
    .win-missed = { lesson-truck-win-missed }
    .drew = { lesson-truck-win-drew }
    .done = Gewonnen! Dein **Zoo** und dein **Park** zählen zusammen. Bei Gleichstand entscheiden die Münzen.
