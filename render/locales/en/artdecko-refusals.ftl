### Why Art Decko refuses a move. Cards and places arrive as their names.

refusal-art-unknown-card = There is no card called “{ $word }”. Cards are written like pop, gold2 or gold3-patron.
refusal-art-unknown-word = “{ $word }” does not fit there. Use one of: { $known }.

refusal-art-not-in-hand =
    { $count ->
        [0] You have no { $card } in your hand.
       *[other] You have only { $count } { $card } in your hand.
    }
refusal-art-actions-left =
    { $count ->
        [one] You still have an action to take. There is no passing, but you can always haggle.
       *[other] You still have { $count } actions to take. There is no passing, but you can always haggle.
    }
refusal-art-no-action-left = You have no action left. You can still use an ability, or end your turn.
refusal-art-too-dear = That costs { $price }, and the cards you could pay with come to { $money }.

## Acquiring and exhibiting

refusal-art-not-in-bank = The bank has no { $card } on offer.
refusal-art-not-in-gallery = { $gallery } has no { $card } on offer.
refusal-art-one-per-gallery = You have already bought from { $gallery } this turn, and this table allows one purchase per gallery.
refusal-art-no-ribbon = You cannot exhibit: all your ribbons are in the museum.
refusal-art-hall-full = { $hall } is full.
refusal-art-no-invitation = { $hall } has no open { $invitation } invitation.
refusal-art-name-invitation = { $hall } has no invitation for { $style }, so say which one your Favour takes: add “as” and its style.
refusal-art-no-favour = You can choose the invitation only after using a Favour.

## Paying

refusal-art-pay-first = First pay the price of { $price }, or go back.
refusal-art-nothing-due = There is nothing to pay for. First choose what to acquire or exhibit.
refusal-art-too-little = Those cards pay { $paid }, and the price is { $price }.
refusal-art-card-to-spare = The price of { $price } is covered without { $card }, so keep that card.
refusal-art-pays-for-itself = The { $style } painting that you exhibit cannot help pay for itself.

## Abilities

refusal-art-no-ability = { $card } has no ability.
refusal-art-takes-no-target = { $card } moves no rating, so name nothing after it.
refusal-art-needs-target = { $card } moves a rating: name which one after it, such as pop.
refusal-art-styles-only = { $card } works on a style of painting, not on gold.

## Faults in an edition file. $key is the path to the fault, such as museum.h2.price.

refusal-art-edition-too-large = The edition is too large: it may have at most { $kibibytes } KiB.
refusal-art-edition-not-toml = The edition cannot be read as TOML: { $problem }.
refusal-art-edition-missing-key = The edition lacks “{ $key }”.
refusal-art-edition-unknown-key = The edition has an unknown key, “{ $key }”. The keys there are: { $known }.
refusal-art-edition-type =
    { $expected ->
        [table] In the edition, “{ $key }” must be a table of keys.
        [list] In the edition, “{ $key }” must be a list of whole numbers.
       *[number] In the edition, “{ $key }” must be a whole number.
    }
refusal-art-edition-range = In the edition, “{ $key }” takes only numbers from { $least } to { $most }.
refusal-art-edition-steps = In the edition, “{ $key }” must begin at 0 and rise with every step.
refusal-art-edition-count =
    In the edition, “{ $key }” needs { $leeway ->
        [0] exactly { $least }
       *[other] { $least } to { $most }
    } { $key ->
        [museum] point spaces in all
        [invitations] invitations in all
        [abilities] copies of 3-gold cards in all
        [bonuses] tiles
       *[other] numbers
    }, and has { $count }.
