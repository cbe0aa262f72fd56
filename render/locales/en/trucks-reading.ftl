### A truck game's table in words, for a screen reader: whole sentences, and no signs.
### $you is 1 where the sentence is about the reader. $tiles come with their articles.

## The trucks and the piles. $sort is "only" in a game with one pile.

truck-read-trucks = The trucks in round { $round }
truck-read-drawn = The tile waiting to be loaded is { $tile }.
truck-read-unplaced =
    { $count ->
        [one] Still to be placed is { $tiles }.
       *[other] Still to be placed are { $tiles }.
    }
truck-read-unhired =
    { $count ->
        [one] A coworker is waiting for a job.
       *[other] { $count } coworkers are waiting for jobs.
    }
truck-read-taken =
    { $you ->
        [1] You have taken truck { $number }.
       *[0] Truck { $number } was taken by { $name }.
    }
truck-read-empty =
    Truck { $number } is empty, with room for { $room }{ $kept ->
        [zoo] , and is kept for zoo tiles
        [aqua] , and is kept for aqua tiles
       *[none] { "" }
    }.
truck-read-truck =
    { $room ->
        [0] Truck { $number } is full, with { $tiles }.
       *[other]
            Truck { $number } carries { $tiles }, with room for { $room } more{ $sort ->
                [zoo] { " " }from the zoo pile
                [aqua] { " " }from the aqua pile
               *[only] { "" }
            }.
    }
truck-read-pile-name =
    { $sort ->
        [zoo] The zoo pile
        [aqua] The aqua pile
       *[only] The pile
    }
truck-read-pile =
    { $count ->
        [0] { $pile } is down to its reserve, so the next draw makes this its last round.
        [one] { $pile } has 1 tile left before the reserve.
       *[other] { $pile } has { $count } tiles left before the reserve.
    }
truck-read-reserve = { $pile } is in its last round, with { $count } left in the reserve.
truck-read-pile-closed = { $pile } is out of the game.

## The players

truck-read-you = Where you stand
truck-read-standing =
    { $you ->
        [1]
            You have { $points } and { $coins }{ $out ->
                [1] , and are out of this round
               *[0] { "" }
            }.
       *[0]
            { $name } has { $points } and { $coins }{ $out ->
                [1] , and is out of this round
               *[0] { "" }
            }.
    }
truck-read-for =
    { $you ->
        [1] For you
       *[0] For { $name }
    }
truck-read-room-helps = { truck-read-for }, there is room for { $kinds }.
truck-read-room-starts = { truck-read-for }, { $kinds } could move into a new home.
truck-read-room-harmless = { truck-read-for }, { $kinds } would be stored at no further cost.
truck-read-room-hurts = { truck-read-for }, { $kinds } would cost points.

## Animals that live together

truck-read-herd = { $herd }, including { $marked }
truck-read-mark-m =
    { $count ->
        [one] a male
       *[other] { $count } males
    }
truck-read-mark-f =
    { $count ->
        [one] a female
       *[other] { $count } females
    }
truck-read-mark-fish = { $count } with a fish mark

## A zoo

truck-read-zoo =
    { $you ->
        [1] Your zoo
       *[0] { $name }’s zoo
    }
truck-read-enclosure =
    { $room ->
        [0] Enclosure { $number } is full, with { $herd }.
       *[other] Enclosure { $number } holds { $herd }, with room for { $room } more.
    }
truck-read-enclosure-empty = Enclosure { $number } is empty, with room for { $room }.
truck-read-stalls =
    { $count ->
        [one] Beside it is { $tiles }.
       *[other] Beside it are { $tiles }.
    }
truck-read-barn =
    { $count ->
        [0] The barn is empty.
       *[other] The barn holds { $tiles }.
    }

## A park. $spaces are names such as "k9", or runs along a row such as "j9 to l9".

truck-read-park =
    { $you ->
        [1] Your park
       *[0] { $name }’s park
    }
truck-read-run = { $first } to { $last }
truck-read-basin = A basin holds { $herd }.
truck-read-covers = It covers { $spaces }.
truck-read-extent =
    { $count ->
        [0] It covers { $spaces }, and has no room to grow.
       *[other] It covers { $spaces }, and can grow onto { $growth }.
    }
truck-read-bolts =
    { $count ->
        [one] The one on { $spaces } has a bolt.
       *[other] Those on { $spaces } have bolts.
    }
truck-read-next-coin = One more animal earns a coin.
truck-read-next-coworker = One more animal brings a coworker.
truck-read-new-basin =
    { $count ->
        [one] One more basin is allowed, and can start on { $spaces }.
       *[other] { $count } more basins are allowed, and can start on { $spaces }.
    }
truck-read-no-new-basin =
    { $count ->
        [0]
            { $large ->
                [0] No more basins are allowed.
               *[other] Another basin needs a large expansion first.
            }
       *[other] Another basin is allowed, but no free space is clear of the others.
    }
truck-read-free =
    { $count ->
        [0] No space is free.
        [one] The only free space is { $spaces }.
       *[other] The free spaces are { $spaces }.
    }
truck-read-coworkers =
    { $count ->
        [one] The only coworker is { $staff }.
       *[other] The coworkers are { $staff }.
    }
truck-read-cashier =
    { $count ->
        [one] a cashier
       *[other] { $count } cashiers
    }
truck-read-keeper =
    { $count ->
        [one] a keeper
       *[other] { $count } keepers
    }
truck-read-manager = a manager
truck-read-trainer = a trainer on { $space } who scores { $points }
truck-read-expansions =
    { $small ->
        [0]
            { $large ->
                [0] Every expansion has been built.
                [one] One large expansion is left to build.
               *[other] { $large } large expansions are left to build.
            }
       *[other]
            { $large ->
                [0]
                    { $small ->
                        [one] One small expansion is left to build.
                       *[other] { $small } small expansions are left to build.
                    }
               *[other] Of the expansions, { $small } small and { $large } large are left to build.
            }
    }
truck-read-depot =
    { $count ->
        [0] The depot is empty.
        [one] The depot holds { $tiles }.
       *[other] From the top down, the depot holds { $tiles }.
    }
truck-read-letter = { $letter } is { $spaces }.
truck-read-new =
    { $you ->
        [1] New in your park: { $things }.
       *[0] New in { $name }’s park: { $things }.
    }
truck-read-new-trainer = a trainer
truck-read-new-expansion = an expansion
truck-read-new-on = { $what } on { $spaces }

## What is printed on every board

truck-read-species = This game has { $kinds }.
truck-read-plan =
    Enclosure { $number } takes { $spaces } animals and { $stalls ->
        [one] 1 stall
       *[other] { $stalls } stalls
    }. It scores { $full } when full and { $short } when one short{ $coins ->
        [0] { "" }
        [one] , and filling it pays 1 coin
       *[other] , and filling it pays { $coins } coins
    }.
truck-read-compass = A space in a park is named by its column’s letter, from left to right, and its row’s number, from top to bottom. The middle is k11. The entrance takes up i12, i13 and j13.

## What a typed move means

truck-means-space = { $space }, marked { $letter }
truck-means-trainer = trainer on { $space }, marked { $letter }
truck-means-shape =
    { $corner ->
        [top-left] small expansion, corner top left
        [top-right] small expansion, corner top right
        [bottom-left] small expansion, corner bottom left
        [bottom-right] small expansion, corner bottom right
       *[square] large expansion
    }, site { $letter }
