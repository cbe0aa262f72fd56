### Art Decko's rules in one picture. A name has one line, and its note two or three short ones.
### Both shrink to fit, so the shorter they are, the better they read.

artdecko-crib-goal = Buy art, make it fashionable, and hang it in the museum. The most points win.

artdecko-crib-turn = Your turn: { $actions } actions
artdecko-crib-turn-note = Then discard what you like and draw up to { $hand }. A gold card’s ability is free, but uses up the card.
artdecko-crib-acquire = Acquire
artdecko-crib-acquire-note = Pay with any cards for a painting or gold. Its rating rises.
artdecko-crib-exhibit = Exhibit
artdecko-crib-exhibit-note = Pay a hall, hang a painting that it invites, and score at once.
artdecko-crib-haggle = Haggle
artdecko-crib-haggle-note = Discard 1 card and draw { $draws }.

artdecko-crib-market = Market
artdecko-crib-market-note = Each style has a rating, and so has gold. It decides what your cards are worth.
artdecko-crib-pays = A painting pays
artdecko-crib-scores = A painting scores
artdecko-crib-ratio = Gold for a point

artdecko-crib-prices = Prices
artdecko-crib-galleries = Galleries: { $cheapest } to { $dearest }
artdecko-crib-galleries-note = Dearer after selling out
artdecko-crib-bank = Bank: { $three } or { $five }
artdecko-crib-bank-note = For a 3-gold or a 5-gold

artdecko-crib-score = Score
artdecko-crib-exhibits = Exhibits
artdecko-crib-exhibits-note = The points of their spaces in the halls
artdecko-crib-paintings = Paintings
artdecko-crib-paintings-note = Each one you still own, by its rating
artdecko-crib-gold = Gold
artdecko-crib-gold-note = Your total, turned into points by its rating
artdecko-crib-bonuses = Bonus tiles
artdecko-crib-bonuses-note =
    { $all_bonuses ->
        [1] Those of all five halls
       *[0] Of the full halls, or else of the fullest
    }

artdecko-crib-end = The end
artdecko-crib-end-museum = { $museum } exhibits in the museum
artdecko-crib-end-deck = or the last painting dealt
artdecko-crib-end-rating = or a rating of { $top }
artdecko-crib-end-note =
    Also after { $idle ->
        [one] 1 idle round
       *[other] { $idle } idle rounds
    }. The round is played out. Exhibits break a tie.

artdecko-crib-edition = Market steps, gallery prices and halls are those of this game’s edition, and may differ from the box.

## Its alt text. Together at most 1,024 characters.

artdecko-crib-alt = Art Decko at a glance. Take { $actions } actions a turn: acquire a painting or gold, exhibit a painting in the museum, or haggle 1 card for { $draws }. Then refill your hand to { $hand }. Every card is money, and a painting pays and scores more as its style’s rating rises. Galleries ask { $cheapest } to { $dearest }, and the bank { $three } or { $five }.
artdecko-crib-alt-end = The last round comes with { $museum } exhibits, the last painting dealt, or a rating of { $top }. You score exhibits, paintings, gold and bonus tiles.
