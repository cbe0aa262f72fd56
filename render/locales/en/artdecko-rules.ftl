### The pages of /rules for Art Decko, in Discord's Markdown. 🏠 marks what is not the publisher's.
###
### A page has at most 1,800 characters. Its keywords serve the topic search, and are never shown.
### Each of their lines is a phrase copied from the page, a colon, and what people might type to
### find it. Choose those words afresh for each language.

artdecko-rules-legend =
    { $edition ->
        [house] -# 🏠 marks Turnpost’s own numbers and rulings, which may differ from the box.
       *[other] -# 🏠 marks Turnpost’s own rulings, and numbers from this game’s custom edition.
    }
artdecko-rules-step = { $rating }+ → **{ $value }**
artdecko-rules-ratio = { $rating }+ → **{ $value }:1**
artdecko-rules-seat = Seat { $seat }: { $gold }
artdecko-rules-hall = { $hall }: price **{ $price }**, points { $spaces }
artdecko-rules-starting-ability = { "**" }{ $card }** ({ $copies } per player): { $text }.
artdecko-rules-bank-ability = { "**" }{ $card }** ({ $copies } in the bank): { $text }.
artdecko-rules-none = This edition has none.

artdecko-rules-turn-title = How a turn goes
artdecko-rules-turn-keywords =
    You collect art: goal, aim, objective, overview, basics
    deck starts: setup, beginning, starting cards
    two actions: actions, choices, options
    Haggle: haggle, bargain, swap, exchange, trade, redraw
    cannot pass: pass, skip
    end your turn: hand size, hand limit, refill, shuffle, reshuffle, draw, discard
    2 to 4 players: players, player count, people
artdecko-rules-turn =
    You collect art, and your collection is also your purse. Buying a style makes it fashionable, and fashionable paintings pay more now and score more at the end.

    Your deck starts with five random paintings and some gold, and you hold five of these cards. { $seats ->
        [alike] Everyone’s gold is { $gold }.
       *[differ] 🏠 The gold goes by seat:
            { $gold }
    }

    Take **two actions**, alike or different:
    - **Acquire** a painting from a gallery, or gold from the bank.
    - **Exhibit** a painting from your hand in the museum, for points.
    - **Haggle**: discard one card and draw two.

    You cannot pass, though an empty hand ends your actions.

    Then **end your turn**: discard whatever you like, and refill your hand to five. If you hold more, you keep them. Whenever you must draw from an empty deck, your discards are shuffled to make a new one.

    -# By Ta-Te Wu, for 2 to 4 players.
    { artdecko-rules-legend }

artdecko-rules-picture-title = Reading the table
artdecko-rules-picture-keywords =
    Everywhere: icon, symbol, legend, picture, star, sparkle
    The bar shows: progress
artdecko-rules-picture =
    Everywhere, a **coin** is money and a **star** is points. A **sparkle** marks what is new. From the top:
    - **The bar** shows how near each way of ending is.
    - **Halls.** The coin is the price of an exhibit, and the bright space is what the next one scores. The small tickets are the open invitations, and under them is the hall’s bonus tile, ticked if it would score now. A ribbon bears its owner’s number.
    - **Galleries and bank.** The coin is the price. The arrow says how far a purchase raises the rating. **Sold** marks a gap, with its buyer’s number.
    - **Market.** Each style’s rating and how far it has just moved. Then what one of its paintings pays and scores, each with how far the rating has to go to the next step. Gold comes last: 6:1 means that 6 gold make a point.
    - **Players.** Points if the game ended now, with **+** if paintings not yet shown may add to them. Then gold, and cards in all. Below are their paintings by style, with **?** for starting paintings that nobody has seen yet.

    { "**Boards**" } has a close-up of each part.

artdecko-rules-market-title = Money and the market
artdecko-rules-market-keywords =
    pay with any card: money, cash, currency, payment, value, worth
    each have a rating: rating, track, fashion, popularity, genre
    gold makes a point: gold, ratio, rate, convert
    no change: change, overpay, leftover
artdecko-rules-market =
    You can pay with any card, and it comes back to you through your discard pile. Gold pays what it says. What a painting pays depends on its style’s **rating**.

    The five styles and gold each have a rating, from 0 at the start up to 70.

    🏠 What a painting **pays**, by rating:
    { $pays }

    🏠 What a painting **scores** at the end:
    { $scores }

    🏠 How much **gold makes a point** at the end, which need not get better with every step:
    { $ratios }

    You pay first, and the rating moves afterwards. You get no change, and cannot save any for your next action.
    🏠 Every card in a payment must be needed. Turnpost proposes one, and you may pick other cards.
    { artdecko-rules-legend }

artdecko-rules-acquire-title = Acquiring
artdecko-rules-acquire-keywords =
    Pay the price: acquire, buy, purchase, cost, price
    one price: gallery, shop
    sold out: restock, refill, empty gallery, token
    The bank: bank, buy gold
artdecko-rules-acquire =
    Pay the price and put the card on your discard pile. Its rating rises.

    { "**Galleries.**" } Each of the four has one price for all its paintings.
    - 🏠 Paintings in a gallery: { $sizes ->
        [alike] { $two }.
       *[differ] { $two } with two players, { $three } with three and { $four } with four.
    }
    - 🏠 Galleries 1 to 4 raise the style by { $gallery_rises }.
    - { $one_per_gallery ->
        [1] At this table you may buy only **once per gallery** in a turn.
       *[0] At this table you may buy twice from one gallery in a turn.
    }
    - If a turn ends with a gallery sold out, all four are restocked, and the one that sold out moves up to the next higher price token still in reserve.
    - 🏠 The first prices are drawn from { $early }, with the lowest at Gallery 1. The reserve is the rest of those, plus { $late }.

    { "**The bank**" } sells 3-golds for **5** and 5-golds for **8**. It shows two of its twelve 3-golds, each with an ability, and replaces one as soon as it is bought. It has ten 5-golds.
    - 🏠 Gold’s rating rises by { $gold3_rise } for a 3-gold and by { $gold5_rise } for a 5-gold.
    { artdecko-rules-legend }

artdecko-rules-exhibit-title = Exhibiting
artdecko-rules-exhibit-keywords =
    Choose a painting: exhibit, exhibition, museum, hang, display, invitation, invite, ticket
    The halls: hall, room, price, cost
    wild invitation: wild, joker, rainbow
    ribbons: ribbon, marker
artdecko-rules-exhibit =
    Choose a painting in your hand and a hall with an open **invitation** for its style, or a wild one. Pay the hall’s price with your other cards, and score the best point space still free there. The painting stays in the museum: it no longer pays, and does not count among your paintings at the end.

    🏠 The halls:
    { $halls }

    - 🏠 { $exhibit_rise ->
        [0] An exhibit leaves its style’s rating as it is.
       *[other] An exhibit raises its style’s rating by { $exhibit_rise }.
    }
    - 🏠 You take a wild invitation only if the hall has none for your style.
    - 🏠 Each exhibit takes one of your 9 ribbons. Without one you cannot exhibit.
    - 🏠 A hall gets as many invitations as it has spaces, drawn from: { $bag }.
    { artdecko-rules-legend }

artdecko-rules-abilities-title = Abilities
artdecko-rules-abilities-keywords =
    have an ability: ability, power, effect, special, trash, remove
    costs no action: free, timing
artdecko-rules-abilities =
    Some gold cards have an ability. You can pay with such a card as often as it comes round, or use its ability once: the card is then **gone for good**.

    🏠 Using one costs no action. Do it whenever you like in your turn, even after your last action, but not in the middle of paying.

    🏠 The abilities:
    { $abilities }

    🏠 Patrons add up, and what the next price does not use is lost. An Errand’s action is not optional. Your next exhibit spends a Favour even if it did not need one.
    { artdecko-rules-legend }

artdecko-rules-end-title = The end and the score
artdecko-rules-end-keywords =
    last round: final, finish, game over, trigger, length
    Then add up: scoring, points, total
    highest score: tie, tied, tiebreak, tiebreaker, equal, winner, victory
artdecko-rules-end =
    The **last round** has come as soon as:
    - 12 paintings hang in the museum, or
    - the last painting is dealt to a gallery, or
    - a rating reaches 70, or
    - 🏠 nobody has acquired or exhibited for { $idle_rounds ->
        [one] a whole round.
       *[other] { $idle_rounds } rounds in a row.
    }

    Play goes on to the last seat, so everyone has had the same number of turns. Then add up, counting your hand, deck and discards alike:
    1. the points of your **exhibits**;
    2. your **paintings**, each by its style’s rating;
    3. your **gold**, totalled and turned into points at gold’s ratio, rounding down;
    4. the **bonus tiles**.

    The highest score wins. A tie goes to whoever has more exhibits. 🏠 If that is level too, they share the win.
    { artdecko-rules-legend }

artdecko-rules-bonuses-title = Bonus tiles
artdecko-rules-bonuses-keywords =
    random tile: bonus, award, objective
    Ranked tiles: majority, ranking
    Counted tiles: set collection
artdecko-rules-bonuses =
    Each hall has one random tile. { $all_bonuses ->
        [1] At this table **all five** score at the end.
       *[0] At the end only the tiles of **full halls** score. With no hall full, those of the halls with the most paintings do, unless the museum is empty.
    }

    { "**Ranked tiles**" } pay by place. Tied players all get their place’s points, and use up the places after it. 🏠 Everyone takes part, but you need at least one to have “most”.
    { $ranked }

    { "**Counted tiles**" } pay everyone.
    { $counted }

    🏠 All these points, and every tile but “Fewest exhibits”, come from the edition.
    { artdecko-rules-legend }

artdecko-rules-house-title = Secrets and the edition
artdecko-rules-house-keywords =
    Only you know: secret, hidden, private
    Everyone knows: public, visible
    published course: edition, box, official, custom
artdecko-rules-house =
    🏠 **Only you know** your hand, your starting paintings, and which cards you discard when you haggle or end a turn. **Hand** shows all your cards (but not the order of your deck) and your running total. Points count only what is certain, whichever paintings are still hidden from you.

    🏠 **Everyone knows** what you acquire, pay with, use and exhibit, and how many cards you have where. The artwork on a painting means nothing: only its style counts.

    { "**Why the 🏠?**" } Turnpost follows the published course of play, but does not have the numbers printed on the boards or the texts of the cards. { $edition ->
        [house] This game uses Turnpost’s **house edition** in their place. Whoever runs the bot can enter the numbers from their own box.
       *[other] This game uses a **custom edition**, whose numbers differ from Turnpost’s house edition.
    } A game keeps the edition it began with.

artdecko-rules-notation-title = Typing moves
artdecko-rules-notation-keywords =
    rather type: notation, command, keyboard, syntax
artdecko-rules-notation =
    The buttons do everything. If you would rather type, `/move` suggests each legal move as you go.
    - `acquire g2 pop`, `acquire bank gold3-patron`, `acquire bank gold5`
    - `exhibit h3 pop`, or after a Favour `exhibit h3 pop as surreal`
    - then `confirm` for the proposed payment, or your own: `pay gold1 gold2 pop`
    - `haggle gold1`
    - `use gold2-tip`, `use gold3-review pop`
    - `end` to keep your hand, `end gold1 pop` to discard those two

    The styles are `nouveau`, `pop`, `renaissance`, `surreal` and `impression`. Galleries are `g1` to `g4`, and halls `h1` to `h5`. A price of 0 takes a bare `pay`.

artdecko-rules-rulings-title = House rulings
artdecko-rules-rulings-keywords =
    published rules: variant, differences, faq
artdecko-rules-rulings =
    Where the published rules are silent, Turnpost rules like this:
    - An empty hand ends your actions, even if something costs 0.
    - A payment may hold no card that it could do without.
    - You take a wild invitation only if none is open for your style, and cannot exhibit without a ribbon.
    - Using an ability takes no action, and is allowed even to no effect.
    - After a Favour, the standard notation always names the invitation, even the painting’s own: `exhibit h3 pop as pop`.
    - If you have used two Favours, one exhibit spends both.
    - An empty museum scores no bonus tile.
    - Everyone competes for a ranked tile, but “most” needs at least one.
    - A game in which nobody acquires or exhibits comes to an end.
    - Players level on both points and exhibits share the win.
