### Art Decko's tutorial.

lesson-artdecko-acquire = Deine Kunst ist dein Geld
    .text = Du sammelst Gemälde, und wer die meisten Punkte hat, gewinnt. Jede Handkarte ist zugleich **Geld**: Gold hat so viel Kaufkraft, wie darauf steht, ein Gemälde anfangs 1. Ein Zug hat **{ $actions } Aktionen**, und meistens erwirbst du damit eine Karte.
    .acquire = Erwirb das impressionistische Gemälde in Galerie 1.
    .acquire-missed = Kein schlechter Zug, aber such diesmal in der Liste „{ artdecko-list-acquire }“ nach { artdecko-style-impression } in Galerie 1.
    .done = Das neue Gemälde und deine Bezahlung kommen beide auf deine Ablage. **Beim Bezahlen verlierst du nie eine Karte**: Alles kommt wieder, wenn dein Deck neu gemischt wird. Gestiegen ist der Marktwert des Stils, dazu gleich mehr.

lesson-artdecko-gold = Gold
    .text = Die Bank verkauft stärkeres Geld: ein { $three } für { $three_price } und ein { $five } für { $five_price }. Es gibt **kein Wechselgeld**, darum schlägt Turnpost eine Zahlung vor, bei der wenig verfällt. Mit **{ artdecko-pick-other-cards }** entscheidest du selbst.
    .gold = Erwirb mit deiner zweiten Aktion ein { $three } bei der Bank.
    .gold-missed = Das hat dir kein Gold gebracht. Die Karten der Bank stehen am Ende der Liste „{ artdecko-list-acquire }“.
    .done = Mit Gold kaufst du später die teuren Dinge. Am Ende punktet es auch: Anfangs ergeben { $ratio } Gold einen Punkt, und je mehr gekauft wird, desto besser wird der Kurs. Erst ganz oben fällt er wieder.

lesson-artdecko-refill = Den Zug beenden
    .text = Nach deinen Aktionen darfst du beliebige Karten **ablegen** und ziehst dann auf { $hand } nach. Behalte, was du im nächsten Zug brauchst, und lass schwache Karten gehen.
    .end = Beende deinen Zug, mit deiner letzten Karte oder ohne sie.
    .end-missed = Dein Zug läuft noch. Nimm einen der Buttons, die ihn beenden.
    .done = Deine Hand siehst nur du. Ist eine Galerie ausverkauft, werden am Ende des Zuges alle aufgefüllt, und die ausverkaufte wird teurer.

lesson-artdecko-haggle = Feilschen
    .text = Du hättest gern ein { $five }, aber für den Preis von { $five_price } reicht deine Hand nicht. **Feilschen** kostet eine Aktion: Leg eine Karte ab und zieh { $draws }.
    .haggle = Feilsche und leg dafür dein 1er-Gold ab.
    .haggle-missed = Behalte deine anderen Karten zum Bezahlen: Wähle in der Liste „{ artdecko-list-haggle }“ einfach das 1er-Gold.
    .buy = Jetzt reicht es: Erwirb ein { $five }.
    .buy-missed = Das war nicht das { $five }. Es steht ganz unten in der Liste „{ artdecko-list-acquire }“.
    .done = Eine Aktion vergrößert die Hand, die andere gibt sie aus: So erreichst du die hohen Preise. Passen gibt es nicht, also feilsche, wenn dich sonst nichts reizt.

lesson-artdecko-ability = Fähigkeiten
    .text = Manche Goldkarten haben eine **Fähigkeit**. Mit so einer Karte kannst du immer wieder bezahlen, oder du nutzt einmal ihre Fähigkeit und verlierst sie für immer. Das kostet keine Aktion.
    .use = Nutze deinen { artdecko-ability-tip } und zieh { $tip } weitere Karten.
    .use-missed = Dein { artdecko-ability-tip } ist noch ungenutzt. Du findest ihn in der Liste „{ artdecko-list-use }“.
    .done = Mehr Karten auf der Hand, und du hast noch beide Aktionen. Auch jedes { $three } der Bank hat eine Fähigkeit, und die Liste verrät, welche.

lesson-artdecko-market = Der Markt
    .text = Jetzt kommt der Kniff: Jeder Kauf hebt den **Marktwert** seines Stils, und zwar für alle. Ab { $pays_more } hat ein Gemälde mehr Kaufkraft, und ab { $scores_more } bringt es am Ende auch mehr Punkte. Bring also in Mode, was du schon besitzt!
    .raise = Du sammelst { artdecko-style-impression }. Heb seinen Marktwert, indem du noch so ein Gemälde erwirbst.
    .raise-missed = Du hast keinen { artdecko-style-impression } erworben, den Stil, von dem du am meisten hast. Galerie 4 bietet ihn an und hebt den Marktwert am stärksten.
    .done = Ein Kauf, und **jedes** deiner impressionistischen Gemälde hat mehr Kaufkraft und bringt mehr Punkte. So geht es Stufe um Stufe weiter, also achte darauf, welche Stile die anderen sammeln.

lesson-artdecko-exhibit = Das Museum
    .text = **Ausstellen** bringt sofort Punkte. Häng ein Gemälde von deiner Hand in einen Saal, der eine **Einladung** für seinen Stil hat, und bezahle den Preis des Saals mit deinen anderen Karten. Wer zuerst kommt, bekommt die meisten Punkte.
    .exhibit = Stell ein Gemälde aus.
    .exhibit-missed = Von dir ist nichts ins Museum gekommen. Die Liste „{ artdecko-list-exhibit }“ zeigt die Säle, die du dir leisten kannst.
    .done = Diese Punkte sind dir sicher, und der Marktwert des Stils ist auch gestiegen. Aber das Gemälde bleibt dort: Du kannst nicht mehr damit bezahlen, und es zählt nicht mehr zu deiner Sammlung.

lesson-artdecko-end = Das Spielende
    .text = Die letzte Runde kommt, wenn **{ $full_museum } Gemälde** im Museum hängen, ein Marktwert **{ $top_rating }** erreicht oder der Vorrat an Gemälden ausgeht. Viele Züge sind vergangen, und dem Museum fehlt nur noch eins.
    .exhibit = Stell noch ein Gemälde aus und läute das Ende ein.
    .exhibit-missed = Dem Museum fehlt immer noch eins, { $rival } käme also noch einmal dran. Wähle aus der Liste „{ artdecko-list-exhibit }“.
    .end = Nach dir ist in dieser Runde niemand mehr dran. Beende deinen Zug und damit die Partie.
    .end-missed = Dein Zug läuft noch. Nimm einen der Buttons, die ihn beenden.
    .done = Es zählen deine **Exponate**, deine übrigen **Gemälde** nach ihrem Marktwert, dein **Gold** und die **Bonusplättchen** der vollen Säle. Jeder Saal zeigt sein Plättchen von Anfang an, du kannst also darauf hinspielen.
