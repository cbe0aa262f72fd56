### Art Decko's table in words, for a screen reader: whole sentences, and no signs.
### $you is 1 where the sentence is about the reader. $cards come with their articles.

# $card is the notation's word for $name.
artdecko-read-adjective =
    { $card ->
        [surreal] Surrealist
        [impression] Impressionist
       *[other] { $name }
    }
artdecko-read-some-paintings =
    { $count ->
        [one]
            { $card ->
                [nouveau] an
                [impression] an
               *[other] a
            } { artdecko-read-adjective } painting
       *[other] { $count } { artdecko-read-adjective } paintings
    }
# Where the sentence has already said that these are paintings.
artdecko-read-of-style = { $count } { artdecko-read-adjective }
# In figures, "2 1-gold" would be heard as one number.
artdecko-read-some-gold =
    { $count ->
        [one] a { $name }
       *[other] { $count } cards of { $name }
    }
artdecko-read-ability = { $name } has this ability: { $text }.

## The turn, and how near the end is

artdecko-read-round = Round { $round }
artdecko-read-turn = This turn
artdecko-read-actions =
    { $you ->
        [1] You have
       *[0] { $name } has
    } { $count ->
        [0] no actions
        [one] 1 action
       *[other] { $count } actions
    } left.
artdecko-read-no-cards =
    { $you ->
        [1] You have
       *[0] { $name } has
    } no cards in hand, so no action can follow.
artdecko-read-due = A price of { $price } is due for { $card } from { $place }.
artdecko-read-due-exhibit = A price of { $price } is due for hanging { $card } in { $place }.
artdecko-read-discount = A Patron takes { $amount } off the next price.
artdecko-read-favour = A Favour lets the next exhibit take any open invitation.
artdecko-read-visited = Nothing more can be bought from { $galleries } this turn.
artdecko-read-ending-museum = The museum holds { $reached } of the { $goal } paintings that end the game.
artdecko-read-ending-paintings =
    { $left ->
        [one] The painting deck has 1 card left.
       *[other] The painting deck has { $left } cards left.
    }
artdecko-read-ending-rating = The top rating is { $reached }, and { $goal } ends the game.
artdecko-read-ending-idle = Of the { $goal } idle rounds that end the game, { $reached } went by.

## The market. A step is the rating at which a value next rises, or 0 if it is at its top.

artdecko-read-market = The market
artdecko-read-style =
    { $style } is rated { $rating }, pays { $pays } and scores { $scores }.{ $pay_step ->
        [0]
            { $score_step ->
                [0] { "" }
               *[other] { " " }It scores more at { $score_step }.
            }
       *[other]
            { $score_step ->
                [0] { " " }It pays more at { $pay_step }.
               *[other] { " " }It pays more at { $pay_step } and scores more at { $score_step }.
            }
    }
artdecko-read-gold =
    Gold is rated { $rating }, and it takes { $ratio } gold to score a point.{ $step ->
        [0] { "" }
       *[other] { " " }From a rating of { $step } it takes { $then }.
    }

## The galleries and the bank

artdecko-read-galleries = The galleries and the bank
artdecko-read-offers = On offer
artdecko-read-gallery = { $gallery } charges { $price } a painting, and has { $cards }.
artdecko-read-gallery-empty = { $gallery } is empty. Its price was { $price }.
artdecko-read-threes = The bank charges { $price } for a 3-gold, and shows { $cards }.
artdecko-read-fives =
    { $count ->
        [0] The bank has no 5-gold left.
       *[other] The bank charges { $price } for a 5-gold, and has { $count } left.
    }
artdecko-read-face-down =
    { $count ->
        [0] No 3-gold is left face down.
        [one] One more 3-gold lies face down.
       *[other] { $count } more cards of 3-gold lie face down.
    }
artdecko-read-prices = The gallery prices still to come are { $prices }.

## The museum

artdecko-read-museum = The museum
artdecko-read-hall = { $hall } charges { $price }, scores { $points }, and invites { $invitations }.
artdecko-read-hall-full = { $hall } is full.
artdecko-read-wild = any style
artdecko-read-invitations =
    { $count ->
        [one] { $style }
        [2] { $style } twice
       *[other] { $style } { $count } times
    }
artdecko-read-later =
    { $count ->
        [0] That is its last space.
        [one] Its one later space scores { $points }.
       *[other] Its later spaces score { $points }.
    }
artdecko-read-hung =
    { $you ->
        [1] You have hung { $cards } here.
       *[0] { $name } has hung { $cards } here.
    }
artdecko-read-tile =
    Its bonus, “{ $name }”, gives { $points } { $ranked ->
        [1] by rank
       *[0] for each
    }{ $counts ->
        [1] , and would be scored if the game ended now
       *[0] { "" }
    }.

## The reader's cards

artdecko-read-worth =
    { $count ->
        [0] You hold no cards.
        [one] Your one card pays { $worth }.
       *[other] Your { $count } cards pay { $worth } in all.
    }
artdecko-read-held = You hold { $cards }.
artdecko-read-painting =
    { $count ->
        [one] You hold { $cards }, which pays { $pays } and scores { $scores }.
       *[other] You hold { $cards }, and each pays { $pays } and scores { $scores }.
    }
artdecko-read-piles = Your deck and discard pile
artdecko-read-deck =
    { $count ->
        [0] Your deck is empty.
        [one] Your deck holds only { $cards }.
       *[other] Your deck holds { $count } cards, in an unknown order: { $cards }.
    }
artdecko-read-discard =
    { $count ->
        [0] Your discard pile is empty.
       *[other] Your discard pile holds { $cards }.
    }

## A player's collection

artdecko-read-collection =
    { $you ->
        [1] Your collection
       *[0] { $name }’s collection
    }
artdecko-read-points =
    { $you ->
        [1] You have
       *[0] { $name } has
    } { $partial ->
        [1] at least { $points }
       *[0] { $points }
    }, { $exhibits ->
        [0] none
       *[other] { $exhibits }
    } of them from exhibits.
artdecko-read-ribbons =
    { $count ->
        [0] No ribbon is left.
        [one] One ribbon is left.
       *[other] { $count } ribbons are left.
    }
artdecko-read-paintings =
    { $count ->
        [0]
            { $unknown ->
                [0] The collection has no paintings.
                [one] Its one painting has not been shown yet.
               *[other] None of its { $unknown } paintings has been shown yet.
            }
       *[other]
            The paintings are { $cards }{ $unknown ->
                [0] { "" }
               *[other] , besides { $unknown } not yet shown
            }.
    }
artdecko-read-purse = The gold comes to { $gold }, with { $cards }.
artdecko-read-sizes = The hand holds { $hand }, the deck { $deck } and the discard pile { $discard }.

artdecko-read-rises = An exhibit raises its style’s rating by { $exhibit }. Buying a 3-gold raises gold’s rating by { $three }, and a 5-gold by { $five }.
artdecko-read-gallery-rises = A purchase raises the style’s rating by { $rises }, in the galleries’ order.
