### Words that every game and every message may use.

# This language's own name for itself.
language = English

series-comma = ,{ " " }
series-last = { $first } and { $last }
sentence-gap = { " " }

seat-label = Player { $seat }
coins =
    { $count ->
        [one] 1 coin
       *[other] { $count } coins
    }
points =
    { $count ->
        [one] { $shown } point
        [-1] { $shown } point
       *[other] { $shown } points
    }
score-total = Total
