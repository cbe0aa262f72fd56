### The truck games' own words. A sentence asks for a form of them with FORM (render/phrase.py).

game-zooloretto = Zooloretto
game-zooloretto-blurb = Belade Transportwagen, nimm den richtigen und fülle die Gehege deines Zoos.
game-aquaretto = Aquaretto
game-aquaretto-blurb = Belade Transportwagen, vergrößere Becken und stell Mitarbeiter für deinen Wasserpark ein.
game-combined = Zooloretto + Aquaretto
game-combined-blurb = Zoo und Wasserpark zugleich, mit zwei Stapeln und einer Kasse.
option-manager_covers_stalls = Manager auch für Stände
option-manager_covers_stalls-hint = Manager auch für Stände: Mit Manager kostet jede Sorte Verkaufsstand im Stall 1 Punkt statt 2.

score-enclosures = Gehege
score-stalls = Stände
score-barn = Stall
score-animals = Parktiere
score-cashiers = Kassierer
score-keepers = Tierpfleger
score-trainers = Trainer
score-depot = Depot

## Tiles. The forms: plain (the nominative), accusative, dative, compound (as in "Eisbärenbecken"),
## and gender, which gives m, f or n for the choice of an article.

kind-flamingo =
    { $form ->
        [gender] m
        [compound] Flamingo
       *[plain] { $count ->
            [one] Flamingo
           *[other] Flamingos
        }
    }
kind-camel =
    { $form ->
        [gender] n
        [compound] Kamel
        [dative] { $count ->
            [one] Kamel
           *[other] Kamelen
        }
       *[plain] { $count ->
            [one] Kamel
           *[other] Kamele
        }
    }
kind-leopard =
    { $form ->
        [gender] m
        [compound] Leoparden
        [accusative] Leoparden
        [dative] Leoparden
       *[plain] { $count ->
            [one] Leopard
           *[other] Leoparden
        }
    }
kind-elephant =
    { $form ->
        [gender] m
        [compound] Elefanten
        [accusative] Elefanten
        [dative] Elefanten
       *[plain] { $count ->
            [one] Elefant
           *[other] Elefanten
        }
    }
kind-panda =
    { $form ->
        [gender] m
        [compound] Panda
       *[plain] { $count ->
            [one] Panda
           *[other] Pandas
        }
    }
kind-chimpanzee =
    { $form ->
        [gender] m
        [compound] Schimpansen
        [accusative] Schimpansen
        [dative] Schimpansen
       *[plain] { $count ->
            [one] Schimpanse
           *[other] Schimpansen
        }
    }
kind-zebra =
    { $form ->
        [gender] n
        [compound] Zebra
       *[plain] { $count ->
            [one] Zebra
           *[other] Zebras
        }
    }
kind-kangaroo =
    { $form ->
        [gender] n
        [compound] Känguru
       *[plain] { $count ->
            [one] Känguru
           *[other] Kängurus
        }
    }
kind-dolphin =
    { $form ->
        [gender] m
        [compound] Delfin
        [dative] { $count ->
            [one] Delfin
           *[other] Delfinen
        }
       *[plain] { $count ->
            [one] Delfin
           *[other] Delfine
        }
    }
kind-orca =
    { $form ->
        [gender] m
        [compound] Orca
       *[plain] { $count ->
            [one] Orca
           *[other] Orcas
        }
    }
kind-sealion =
    { $form ->
        [gender] m
        [compound] Seelöwen
        [accusative] Seelöwen
        [dative] Seelöwen
       *[plain] { $count ->
            [one] Seelöwe
           *[other] Seelöwen
        }
    }
kind-polarbear =
    { $form ->
        [gender] m
        [compound] Eisbären
        [accusative] Eisbären
        [dative] Eisbären
       *[plain] { $count ->
            [one] Eisbär
           *[other] Eisbären
        }
    }
kind-penguin =
    { $form ->
        [gender] m
        [compound] Pinguin
        [dative] { $count ->
            [one] Pinguin
           *[other] Pinguinen
        }
       *[plain] { $count ->
            [one] Pinguin
           *[other] Pinguine
        }
    }
kind-turtle =
    { $form ->
        [gender] f
        [compound] Schildkröten
       *[plain] { $count ->
            [one] Schildkröte
           *[other] Schildkröten
        }
    }
kind-crocodile =
    { $form ->
        [gender] n
        [compound] Krokodil
        [dative] { $count ->
            [one] Krokodil
           *[other] Krokodilen
        }
       *[plain] { $count ->
            [one] Krokodil
           *[other] Krokodile
        }
    }
kind-hippo =
    { $form ->
        [gender] n
        [compound] Nilpferd
        [dative] { $count ->
            [one] Nilpferd
           *[other] Nilpferden
        }
       *[plain] { $count ->
            [one] Nilpferd
           *[other] Nilpferde
        }
    }
kind-stall-a =
    { $form ->
        [gender] m
        [dative] { $count ->
            [one] Eisstand
           *[other] Eisständen
        }
       *[plain] { $count ->
            [one] Eisstand
           *[other] Eisstände
        }
    }
kind-stall-b =
    { $form ->
        [gender] m
        [dative] { $count ->
            [one] Popcornstand
           *[other] Popcornständen
        }
       *[plain] { $count ->
            [one] Popcornstand
           *[other] Popcornstände
        }
    }
kind-stall-c =
    { $form ->
        [gender] m
        [dative] { $count ->
            [one] Brezelstand
           *[other] Brezelständen
        }
       *[plain] { $count ->
            [one] Brezelstand
           *[other] Brezelstände
        }
    }
kind-stall-d =
    { $form ->
        [gender] m
        [dative] { $count ->
            [one] Ballonstand
           *[other] Ballonständen
        }
       *[plain] { $count ->
            [one] Ballonstand
           *[other] Ballonstände
        }
    }
kind-coin =
    { $form ->
        [gender] f
       *[plain] { $count ->
            [one] Münze
           *[other] Münzen
        }
    }

mark-m =
    { $form ->
        [gender] n
       *[plain] { FORM($kind, "compound") }männchen
    }
mark-f =
    { $form ->
        [gender] n
       *[plain] { FORM($kind, "compound") }weibchen
    }
mark-young =
    { $form ->
        [gender] n
       *[plain] { FORM($kind, "compound") }{ $count ->
            [one] baby
           *[other] babys
        }
    }
mark-fish =
    { $form ->
        [gender] { FORM($kind, "gender") }
       *[plain] { FORM($kind, $form) } mit Fisch
    }
mark-bolt =
    { $form ->
        [gender] { FORM($kind, "gender") }
       *[plain] { FORM($kind, $form) } mit Blitz
    }

tiles =
    { $count ->
        [one] { FORM($name, "gender") ->
            [m] { $form ->
                [accusative] einen
                [dative] einem
               *[plain] ein
            }
            [f] { $form ->
                [dative] einer
               *[plain] eine
            }
           *[n] { $form ->
                [dative] einem
               *[plain] ein
            }
        }
       *[other] { $count }
    } { FORM($name, $form) }

## For other messages, whose $tile has no article.

the-tile =
    { FORM($tile, "gender") ->
        [m] der
        [f] die
       *[n] das
    } { $tile }
the-tile-accusative =
    { FORM($tile, "gender") ->
        [m] den
        [f] die
       *[n] das
    } { FORM($tile, "accusative") }
no-tile =
    { FORM($tile, "gender") ->
        [f] keine
       *[other] kein
    } { $tile }

## Places. The forms: plain, and with a preposition: to, from and in.

place-barn =
    { $form ->
        [to] in den Stall
        [from] aus dem Stall
        [in] im Stall
        [for] für den Stall
       *[plain] Stall
    }
place-depot =
    { $form ->
        [to] ins Depot
        [from] aus dem Depot
        [in] im Depot
        [for] fürs Depot
       *[plain] Depot
    }
place-zoo =
    { $form ->
        [to] in Gehege { $number }
        [from] aus Gehege { $number }
        [in] in Gehege { $number }
        [for] für Gehege { $number }
       *[plain] Gehege { $number }
    }
place-aqua =
    { $form ->
        [to] in den Park
        [from] aus dem Park
        [in] im Park
        [for] für den Park
       *[plain] Park
    }

## Sentences rely on all four being masculine, and the same in every case of the singular.

job-cashier = Kassierer
job-keeper = Tierpfleger
job-manager = Manager
job-trainer = Trainer

sort-zoo = Zoo
sort-aqua = Aqua
