### Orders. Discord's Markdown; values arrive escaped.

button-orders = Orders
button-catch-up = Catch up
by-orders = (by orders)
lobby-orders = { $on ->
        [1] Turn orders off
       *[0] Turn orders on
    }
lobby-orders-hint = With orders, players can decide a turn before it comes, and nobody waits for it
lobby-stand-in = { $on ->
    [1] Let the others decide at a deadline
    *[0] Let the computer play at a deadline
    }
lobby-stand-in-hint = The computer plays a missed turn, and a second miss in a row opens the seat.
orders-title = Your orders in { $game }
orders-since = Since you last played:
orders-none = You have no orders. Plan your next turn, and it is played the moment it comes.
orders-none-yet = You have no orders. While you wait for a turn, you can plan it here.
orders-are-private = Only you can see your orders. When one calls you, or meets anything unforeseen, the turn is yours and you are pinged as usual.
orders-called = Your orders left this to you. { $why }
orders-usual = The usual standing order, not yet given
orders-standing = Your standing order
orders-gist = { $takes ->
        [1] It draws and loads for you, and takes a truck once one is good enough.
       *[0] It draws and loads for you, and calls you once a truck is good enough.
    }
orders-rule-title = Your standing order: what it does
orders-by-computer = The computer plays your routine turns
orders-computer-rule = It draws and loads as the normal computer would, and calls you when it would take a truck or spend.
orders-wanted = Wanted, +1 each: { $kinds }
orders-avoided = Avoided, −1 each: { $kinds }
orders-nothing = nothing
orders-lasts = { $round ->
        [1] It lasts for this round.
       *[0] It lasts until you cancel it.
    }
orders-calls-last-round = It leaves the last round to you.
orders-calls-coins = While you hold { $coins } coins or more, it calls you once a round, and whenever their number changes.
orders-marks-hint = Marks that you leave alone follow your boards: what can join its kind is wanted, and what would be new in the barn or depot is avoided.
orders-choose-wanted = What you want
orders-choose-avoided = What you avoid
orders-planning = You are planning your next turn. Nothing is played until it comes.
orders-plan = Planned:
orders-plan-last = { $move }.
orders-plan-holds-marked = It is played if your boards and coins are unchanged, and any truck that it takes has gained only tiles that you want.
orders-plan-holds-priced = It is played if each step is still possible, at the same price and for the same points.
order-takes = Take the truck for me
order-for-round = This round only
order-calls-last-round = Call for the last round
order-calls-coins = Call for coins
order-calls-poor = Call for a poor truck
button-order-give = Play the usual for me
button-order-change = See or change the rule
button-order-plan = Plan my next turn
button-order-computer = Computer draws for me
button-order-cancel = Cancel my orders
button-order-enough = Good enough: +{ $enough } (change)
button-order-refit = Mark what fits
truck-order-take = 1. A wanted animal counts +2 if its mate is waiting. When a truck adds up to +{ $enough }, and 1 more for each tile short of three, or nothing can be drawn, { $takes ->
        [1] it takes the best one (of equals the fullest), with the suggested placement.
       *[0] it calls you.
    }
truck-order-draw = 2. Otherwise { $pile ->
        [aqua] it draws, from the aqua pile if possible
        [larger] it draws from the larger pile
       *[only] it draws
    }. A wanted tile goes on the truck that is then worth least to the keenest rival still in the round, by what fits their boards (of equals your best, then the emptiest). Any other goes on your worst (of equals the fullest). Other ties go to the first.
truck-order-poor = { $late ->
        [1] Once somebody has taken a truck, it
       *[0] It
    } calls you instead of drawing while a full truck is worth 0 or less to you, since you could be left with it.
truck-order-worth = truck { $truck } { $worth }
truck-order-lure = { $own } (rivals { $worth })
truck-order-worths = Now: { $trucks }.
refusal-orders-are-off = Orders are turned off at this table.
refusal-no-standing-orders = This game has no standing orders. You can plan your next turn.
refusal-computer-orders-need-hints = The computer plays for you only at a table that allows hints.
refusal-your-turn-now = It is your turn now, so there is nothing to plan: play it.
refusal-no-turn-left = You have no turn left in this game.
refusal-plan-moved-on = That button is from an earlier step. Here is where your plan stands.
refusal-order-last-round = The last round has begun.
refusal-order-coins = You have { $coins } coins to spend.
refusal-order-truck-ready = It is time to take a truck, and by your marks truck { $truck } is the best.
refusal-order-poor-truck = Truck { $truck } is full and adds nothing by your marks. If you draw, you may be left with it.
refusal-order-truck-gone = Truck { $truck } has been taken.
refusal-order-truck-changed = Truck { $truck } has gained a tile that you had not marked as wanted.
refusal-order-boards-changed = Your boards or your coins have changed since you made the plan.
refusal-order-not-possible = What you planned is no longer possible.
refusal-order-terms-changed = A step would now have another price, score otherwise, or change when the game ends.
refusal-order-plan-played = Your plan is played as far as it could see, and the rest of the turn is yours.
refusal-order-round-over = The round that you gave the order for is over.
refusal-order-more-than-routine = The computer would now take a truck or spend.
refusal-order-seat-changed = A seat has changed hands, which cancels all orders.
refusal-order-undone = A move was taken back, which cancels all orders.
refusal-order-failed = Something went wrong in following them, so they are cancelled.
button-call = Play now
button-here = I’m here
call = ⚡ { $who }: { $name } has time for { $game } now. Do you?
call-here = Also here: { $names }
call-hint = Once all are here, turns follow at once, without pings. The call ends { $when }.
call-made = ⚡ The others are being called. The game goes on as usual until all are here.
call-answered = ⚡ Everyone came to play now.
call-over = -# ⚡ A call to play now ended before everyone was here.
refusal-nobody-to-call = Play now is for a running game by post between people.
refusal-called-lately = The table was called a short while ago. Try again in { $minutes } min.
refusal-call-is-over = That call is over. Any player can make another under Orders.
refusal-call-answered = You are already counted as here.
