### German. This translation is model-written, and no native speaker has checked it.
###
### It says "du", quotes with „…“, and names commands by their German names. What has happened is
### in the simple past, what is not yet confirmed in the present, and a suggested move in the
### infinitive. The English files say what each placeholder holds.
###
### Any game
###   game (one play of it): Partie    table: Tisch              seat: Platz
###   turn, move: Zug                  step of one: Schritt      round: Runde
###   host: Spielleitung               moderator: Moderation     post: Beitrag
###   deadline: Frist                  record: Protokoll         log: Verlauf
###   rated: gewertet                  rating: Wertungszahl      hint: Tipp
###   review: Analyse                  replay: Rückblick         watch: übertragen
###
### The truck games
###   truck: Transportwagen, Wagen     tile: Plättchen           pile: Stapel
###   enclosure: Gehege                barn: Stall               stall: Verkaufsstand, Stand
###   baby: Nachwuchs, Zebrababy       species: Tierart, Art     space: Feld
###   basin: Becken                    depot: Depot              expansion: Ausbautafel
###   coworker: Mitarbeiter            job: Aufgabe              keeper: Tierpfleger
###   cashier: Kassierer               trainer: Trainer          manager: Manager
###   move: Umsetzen                   swap: Tauschen            buy: Kaufen
###   discard: Abgeben                 expand: Ausbauen          draw: Ziehen
###
### Art Decko
###   haggle: Feilschen                acquire: Erwerben         exhibit: Ausstellen, Exponat
###   rating: Marktwert                painting: Gemälde         Art Nouveau: Jugendstil
###   what a card pays: Kaufkraft      3-gold: 3er-Gold          ability: Fähigkeit
###   hall: Saal                       invitation: Einladung     ribbon: Schleife
###   deck: Deck                       discard pile: Ablage      bonus tile: Bonusplättchen

language = Deutsch

series-comma = ,{ " " }
series-last = { $first } und { $last }
sentence-gap = { " " }

seat-label = Platz { $seat }
coins =
    { $count ->
        [one] 1 Münze
       *[other] { $count } Münzen
    }
# Sentences take this in the nominative or accusative only.
points =
    { $count ->
        [one] { $shown } Punkt
        [-1] { $shown } Punkt
       *[other] { $shown } Punkte
    }
score-total = Gesamt
