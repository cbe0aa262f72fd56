### The truck games' own words.

game-zooloretto = Zooloretto
game-zooloretto-blurb = Load trucks, pick the right one, and fill your zoo’s enclosures.
game-aquaretto = Aquaretto
game-aquaretto-blurb = Load trucks, grow basins and hire coworkers for your water park.
game-combined = Zooloretto + Aquaretto
game-combined-blurb = A zoo and a water park each, with two piles and one purse.
option-manager_covers_stalls = Manager covers stalls
option-manager_covers_stalls-hint = Manager covers stalls: with a manager, a kind of stall in the barn costs 1 point, not 2.

score-enclosures = Enclosures
score-stalls = Stalls
score-barn = Barn
score-animals = Park animals
score-cashiers = Cashiers
score-keepers = Keepers
score-trainers = Trainers
score-depot = Depot

kind-flamingo =
    { $count ->
        [one] flamingo
       *[other] flamingos
    }
kind-camel =
    { $count ->
        [one] camel
       *[other] camels
    }
kind-leopard =
    { $count ->
        [one] leopard
       *[other] leopards
    }
kind-elephant =
    { $count ->
        [one] elephant
       *[other] elephants
    }
kind-panda =
    { $count ->
        [one] panda
       *[other] pandas
    }
kind-chimpanzee =
    { $count ->
        [one] chimpanzee
       *[other] chimpanzees
    }
kind-zebra =
    { $count ->
        [one] zebra
       *[other] zebras
    }
kind-kangaroo =
    { $count ->
        [one] kangaroo
       *[other] kangaroos
    }
kind-dolphin =
    { $count ->
        [one] dolphin
       *[other] dolphins
    }
kind-orca =
    { $count ->
        [one] orca
       *[other] orcas
    }
kind-sealion =
    { $count ->
        [one] sea lion
       *[other] sea lions
    }
kind-polarbear =
    { $count ->
        [one] polar bear
       *[other] polar bears
    }
kind-penguin =
    { $count ->
        [one] penguin
       *[other] penguins
    }
kind-turtle =
    { $count ->
        [one] turtle
       *[other] turtles
    }
kind-crocodile =
    { $count ->
        [one] crocodile
       *[other] crocodiles
    }
kind-hippo =
    { $count ->
        [one] hippo
       *[other] hippos
    }
kind-stall-a =
    { $count ->
        [one] ice cream stall
       *[other] ice cream stalls
    }
kind-stall-b =
    { $count ->
        [one] popcorn stall
       *[other] popcorn stalls
    }
kind-stall-c =
    { $count ->
        [one] pretzel stall
       *[other] pretzel stalls
    }
kind-stall-d =
    { $count ->
        [one] balloon stall
       *[other] balloon stalls
    }
kind-coin =
    { $count ->
        [one] coin
       *[other] coins
    }

mark-m = male { $kind }
mark-f = female { $kind }
mark-young = baby { $kind }
mark-fish = fish-marked { $kind }
mark-bolt = bolt-marked { $kind }

# $lead is the notation's word for how $name begins: a mark, or else a kind.
tiles =
    { $count ->
        [one]
            { $lead ->
                [elephant] an
                [orca] an
                [stall-a] an
               *[other] a
            } { $name }
       *[other] { $count } { $name }
    }

place-barn = the barn
place-depot = the depot
place-zoo = enclosure { $number }
place-aqua = the park

job-cashier = cashier
job-keeper = keeper
job-manager = manager
job-trainer = trainer

sort-zoo = zoo
sort-aqua = aqua
