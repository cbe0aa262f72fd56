### Art Decko's own words.

game-artdecko = Art Decko
game-artdecko-blurb = Buy paintings, pay with them, and hang the best in the museum.
option-one_per_gallery = One per gallery
option-one_per_gallery-hint = One per gallery: nobody buys twice from the same gallery in one turn.
option-all_bonuses = All bonuses
option-all_bonuses-hint = All bonuses: all five bonus tiles score, not only those of the fullest halls.

score-exhibits = Exhibits
score-paintings = Paintings
score-gold = Gold
score-bonuses = Bonus tiles

artdecko-style-nouveau = Art Nouveau
artdecko-style-pop = Pop Art
artdecko-style-renaissance = Renaissance
artdecko-style-surreal = Surrealism
artdecko-style-impression = Impressionism
artdecko-style-gold = gold
artdecko-style-wild = wild

artdecko-gold = { $value }-gold
artdecko-gold-with-ability = { $value }-gold { $ability }
artdecko-cards =
    { $count ->
        [one] { $name }
       *[other] { $name } ×{ $count }
    }
artdecko-no-cards = nothing

artdecko-place-gallery = Gallery { $number }
artdecko-place-hall = Hall { $number }
artdecko-place-halls = Halls { $numbers }
artdecko-place-bank = the bank

## Abilities. The brief form has to fit on a small card.

artdecko-ability-rumour = Rumour
artdecko-ability-rumour-text = Raise a style’s rating by { $amount }
artdecko-ability-rumour-brief = Style +{ $amount }
artdecko-ability-tip = Tip
artdecko-ability-tip-text =
    { $amount ->
        [one] Draw 1 card
       *[other] Draw { $amount } cards
    }
artdecko-ability-tip-brief = Draw { $amount }
artdecko-ability-patron = Patron
artdecko-ability-patron-text = Pay { $amount } less for your next price this turn
artdecko-ability-patron-brief = Price −{ $amount }
artdecko-ability-errand = Errand
artdecko-ability-errand-text =
    { $amount ->
        [one] Take 1 more action this turn
       *[other] Take { $amount } more actions this turn
    }
artdecko-ability-errand-brief =
    { $amount ->
        [one] +1 action
       *[other] +{ $amount } actions
    }
artdecko-ability-research = Research
artdecko-ability-research-text = { artdecko-ability-tip-text }
artdecko-ability-research-brief = { artdecko-ability-tip-brief }
artdecko-ability-review = Review
artdecko-ability-review-text = Raise a style’s or gold’s rating by { $amount }
artdecko-ability-review-brief = Rating +{ $amount }
artdecko-ability-critic = Critic
artdecko-ability-critic-text = Lower a style’s rating by { $amount }
artdecko-ability-critic-brief = Style −{ $amount }
artdecko-ability-favour = Favour
artdecko-ability-favour-text = Any invitation fits your next exhibit this turn
artdecko-ability-favour-brief = Any invite

## Bonus tiles. $points is one number, or one for each place, as in "6/3/1".

artdecko-bonus =
    { $count ->
        [one] { $name }: { $points } point
       *[other] { $name }: { $points } points
    }
artdecko-bonus-most-nouveau = Most Art Nouveau paintings
artdecko-bonus-most-pop = Most Pop Art paintings
artdecko-bonus-most-renaissance = Most Renaissance paintings
artdecko-bonus-most-surreal = Most Surrealist paintings
artdecko-bonus-most-impression = Most Impressionist paintings
artdecko-bonus-most-gold = Most gold by value
artdecko-bonus-most-paintings = Most paintings
artdecko-bonus-fewest-cards = Fewest cards
artdecko-bonus-most-bank-cards = Most 3-gold and 5-gold cards
artdecko-bonus-most-exhibits = Most exhibits
artdecko-bonus-fewest-exhibits = Fewest exhibits
artdecko-bonus-most-halls = Exhibits in most halls
artdecko-bonus-most-here = Most exhibits in this hall
artdecko-bonus-style-sets = Each set of all five styles
artdecko-bonus-styles-exhibited = Each style exhibited
artdecko-bonus-largest-style = Each painting of your largest style
