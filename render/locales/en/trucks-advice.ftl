### Advice in the truck games. $pile is a sort, or "only" in a game with one pile.

## A move that is not yet made, with no full stop

truck-do-draw =
    { $pile ->
        [zoo] Draw a zoo tile
        [aqua] Draw an aqua tile
       *[only] Draw a tile
    }
truck-do-load = Load the { $tile } on truck { $truck }
truck-do-take = Take truck { $truck }, with { $tiles }
truck-do-put = Put the { $tile } in { $place }
truck-do-move = Move the { $tile } to { $place }
truck-do-buy = Buy the { $tile } from { $seller } for { $place }
truck-do-hire = Hire the coworker as a { $job }
truck-do-retrain = Turn a { $old } into a { $new }
truck-do-shift = Move a { $old } to another post
truck-do-swap = Swap { $herds }
truck-do-discard = Discard the { $tile }
truck-do-expand = Expand the zoo
truck-do-build =
    Build a { $spaces ->
        [3] small
       *[other] large
    } expansion

## For and against it. $who is the mover, and $tiles come with their articles.

truck-why-stay = It keeps { $who } in the round while the trucks fill.
truck-why-alone = Everyone else has left the round, so nobody can take a truck from { $who }.
truck-why-unseen =
    { $bad ->
        [0] No unseen tile would cost { $who } points.
       *[other] Of the { $count } unseen tiles, { $good } would suit { $who } and { $bad } would cost points.
    }
truck-why-reserve = It opens the reserve, so this is that pile’s last round.
truck-why-may-lose = The risk: { $rival } may take truck { $truck } first.
truck-why-gathers = It gathers { $tiles } on one truck, all of use to { $who }.
truck-why-spares = The tile would cost { $who } points, and this keeps it off truck { $truck }.
truck-why-spoils = { $rival } wants { $tiles }, but would have to take { $bad } too, and has no place for that.
truck-why-splits = { $rival } wants this tile and what is on truck { $truck }, and now cannot have both.
truck-why-tempts = The risk: { $rival } could use { $tiles } too.
truck-why-joins = It joins { $tiles }, and leaves the other trucks as they are.
truck-why-spreads = On a truck of its own, it makes no other truck better or worse.
truck-why-brings = It brings { $gains }.
truck-why-loses = For now it costs { $points }.
truck-why-fills = It fills { $place }.
truck-why-shown =
    { $count ->
        [one] { $tiles } goes on show.
       *[other] { $tiles } go on show.
    }
truck-why-stored =
    { $count ->
        [one] { $tiles } goes to { $place }.
       *[other] { $tiles } go to { $place }.
    }
truck-why-denies = { $rivals } could use { $tiles }, and would go without.
truck-why-leaves-early = The truck is not full, but waiting could see it spoiled or taken.
truck-why-room = It makes room for { $kinds }.
truck-why-price = It costs { $coins }, and keeps { $who } in the round without drawing.
truck-why-quiet = It scores nothing yet, but leaves the best prospects.

## Odds

truck-odds-tile =
    { $pile ->
        [zoo] The next zoo tile
        [aqua] The next aqua tile
       *[only] The next tile
    }
truck-odds-title = { truck-odds-tile }, for you
truck-odds-title-for = { truck-odds-tile }, for { $name }
# Beside a bar, a phone has room for about 15 characters.
truck-odds-helps = helps
truck-odds-starts =
    { $sort ->
        [zoo] starts a herd
       *[aqua] starts a basin
    }
truck-odds-harmless = costs nothing
truck-odds-hurts = hurts
truck-odds-baby = brings a baby (part of “helps”)
truck-odds-key =
    { $sort ->
        [zoo] A tile helps if it is a coin, a stall with a space, or an animal that can join its kind, with or without a baby. It hurts if it would be a new kind in the barn.
       *[aqua] A tile helps if it is a coin, or an animal that can join its basin, with or without a baby. It hurts if it would be a new kind in the depot.
    }
truck-odds-unseen = { $count } unseen: { $tiles }.
truck-odds-kind = { $count } { $kind }
truck-odds-kind-fertile =
    { $count } { $kind } ({ $males ->
        [0] { $females }♀
       *[other] { $males }♂{ $females ->
            [0] {""}
           *[other] {" "}{ $females }♀
        }
    })
truck-odds-reserve =
    { $count ->
        [0] The next tile opens the reserve of { $reserve }, and begins this pile’s last round.
        [one] One more can be drawn before the reserve of { $reserve } is opened.
       *[other] { $count } more can be drawn before the reserve of { $reserve } is opened.
    }

## What each truck would do for each player

truck-outlook = What each truck would do
truck-outlook-drawn = What each truck would do with the { $tile } on it
truck-outlook-empty = No truck has anything on it yet.
truck-outlook-note = For those still in the round, if they took it now and placed its tiles so as to lose least.
truck-outlook-truck = Truck { $truck }: { $tiles }
truck-outlook-loaded = Truck { $truck }, once loaded: { $tiles }
truck-outlook-line = { $names }: { $facts }.
truck-outlook-fits = all fits
truck-outlook-rest-fits = the rest fits
truck-outlook-stored = { $tiles } to { $place }
truck-outlook-free = at no further cost
truck-outlook-fills =
    { $count ->
        [one] fills an enclosure
       *[other] fills { $count } enclosures
    }
truck-outlook-coworkers =
    { $count ->
        [one] a coworker
       *[other] { $count } coworkers
    }
