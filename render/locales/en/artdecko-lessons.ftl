### Art Decko's tutorial, in Discord's Markdown. The positions are in render/artdecko/tutorial.toml.
### A message is a lesson's title. `.text` teaches and `.done` follows the last task. Every other
### attribute is a task, which is shown in bold and so has no markup, or says why a try failed.
### $rival is the other player's name. $three and $five are the cards "3-gold" and "5-gold".

lesson-artdecko-acquire = Your art is your money
    .text = You collect paintings, and the most points win. Every card in your hand is also **money**: gold pays its number, and a painting pays 1 at first. A turn is **{ $actions } actions**, and the usual one is to acquire a card.
    .acquire = Acquire the Impressionist painting in Gallery 1.
    .acquire-missed = That is a fair move, but this time look for { artdecko-style-impression } at Gallery 1 in the list “{ artdecko-list-acquire }”.
    .done = The new painting and your payment both go to your discard pile. **Paying never loses a card**: it all comes back when your deck is shuffled. What rose is the style’s rating: more on that soon.

lesson-artdecko-gold = Gold
    .text = The bank sells stronger money: a { $three } for { $three_price } and a { $five } for { $five_price }. You get **no change**, so Turnpost proposes a payment that wastes little. **{ artdecko-pick-other-cards }** lets you choose your own.
    .gold = With your second action, acquire a { $three } from the bank.
    .gold-missed = That brought you no gold. The bank’s cards are last in the list “{ artdecko-list-acquire }”.
    .done = Gold buys the dear things later on. It also scores at the end: at first { $ratio } gold make a point, and the rate improves as players buy more. Only at the very top does it fall back.

lesson-artdecko-refill = Ending your turn
    .text = After your actions you may **discard** any cards, and then you draw until you hold { $hand }. Keep what you need next turn, and let weak cards go.
    .end = End your turn, with or without your last card.
    .end-missed = Your turn is still going on. Use one of the buttons that end it.
    .done = Only you see your hand. Once a gallery is sold out, all of them are restocked at the end of the turn, and the one that sold out gets dearer.

lesson-artdecko-haggle = Haggling
    .text = You would like a { $five }, but your hand falls short of its price of { $five_price }. **Haggling** takes one action: discard a card and draw { $draws }.
    .haggle = Haggle, and give up your 1-gold.
    .haggle-missed = Keep your other cards for paying: just choose the 1-gold in the list “{ artdecko-list-haggle }”.
    .buy = Now you can afford it: acquire a { $five }.
    .buy-missed = That was not the { $five }. It is last in the list “{ artdecko-list-acquire }”.
    .done = One action to grow your hand and one to spend it: that is how you reach the high prices. You cannot pass, so haggle when nothing else appeals.

lesson-artdecko-ability = Abilities
    .text = Some gold cards have an **ability**. Pay with such a card as often as it comes round, or use its ability once and lose the card for good. Using it takes no action.
    .use = Use your { artdecko-ability-tip } to draw { $tip } more cards.
    .use-missed = Your { artdecko-ability-tip } is still unused. Find it in the list “{ artdecko-list-use }”.
    .done = A bigger hand, and you still have both actions. Every { $three } in the bank has an ability too, and the list says what each does.

lesson-artdecko-market = The market
    .text = Here is the twist: every purchase raises its style’s **rating**, for all players. From a rating of { $pays_more } a painting pays more, and from { $scores_more } it also scores more at the end. So make fashionable what you already own!
    .raise = You collect { artdecko-style-impression }. Raise its rating by acquiring another.
    .raise-missed = You acquired no { artdecko-style-impression }, the style you own most of. Gallery 4 has one, and raises a rating furthest.
    .done = One purchase, and **each** of your Impressionist paintings pays and scores more. It goes on rising step by step, so watch which styles your rivals collect.

lesson-artdecko-exhibit = The museum
    .text = **Exhibiting** scores at once. Hang a painting from your hand in a hall that has an **invitation** for its style, and pay the hall’s price with your other cards. The first to come get the most points.
    .exhibit = Exhibit a painting.
    .exhibit-missed = Nothing of yours went to the museum. The list “{ artdecko-list-exhibit }” shows the halls you can afford.
    .done = Those points are safe, and the style’s rating rose too. But the painting stays there: it no longer pays, nor scores as part of your collection.

lesson-artdecko-end = The end
    .text = The last round comes when **{ $full_museum } paintings** hang in the museum, a rating reaches **{ $top_rating }**, or the supply of paintings runs out. Many turns have passed, and the museum is one short.
    .exhibit = Exhibit one more painting to bring on the end.
    .exhibit-missed = The museum is still one short, so { $rival } would get another turn. Choose from the list “{ artdecko-list-exhibit }”.
    .end = You are the last to play in this round. End your turn, and with it the game.
    .end-missed = Your turn is still going on. Use one of the buttons that end it.
    .done = You score your **exhibits**, the **paintings** you still own by their ratings, your **gold**, and the **bonus tiles** of the halls that are full. Each hall shows its tile from the start, so you can play for it.
