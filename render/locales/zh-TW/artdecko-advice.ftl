## A move that is not yet made

artdecko-do-acquire = 向{ $place }收購{ $card }
artdecko-do-exhibit = 在{ $place }展出{ $card }
artdecko-do-pay =
    { $count ->
        [0] 不必付錢
       *[other] 用{ $cards }支付
    }
artdecko-do-end =
    { $count ->
        [0] 不棄牌，結束回合
       *[other] 棄掉{ $cards }，結束回合
    }
artdecko-do-haggle = 議價，棄掉{ $card }
artdecko-do-use = 使用「{ $ability }」
artdecko-do-use-on = 對{ $market }使用「{ $ability }」

## For and against it

artdecko-why-gold = 每次抽到都值{ $pays }元，結束時也能換分。
artdecko-why-ability = 也可以用掉它來發動能力：{ $text }。
artdecko-why-painting = 這幅畫值{ $pays }元、得{ $scores }分，行情上漲後還會更多。
artdecko-why-invited = { $halls }有這個畫派的邀請函。
artdecko-why-bonus = 有助於爭取獎勵板塊「{ $bonus }」。
artdecko-why-exhibit = 穩拿{ $points }分，但這幅畫不能再用來付錢。
artdecko-why-next-exhibit = 下一個在那裡展出的人得{ $points }分。
artdecko-why-fills-hall = 占走展廳的最後一個位置，別人就進不來了。
artdecko-why-helps-own = { $who }還持有{ $count }幅同派畫作，會跟著受惠。
artdecko-why-hurts-own = { $who }也有{ $count }幅同派畫作，會跟著吃虧。
artdecko-why-helps-rival = 缺點：{ $rival }至少有{ $count }幅，也會受惠。
artdecko-why-hurts-rival = { $rival }至少有{ $count }幅，會因此吃虧。
artdecko-why-free = 不用花錢。
artdecko-why-payment =
    { $waste ->
        [0] 用{ $cards }剛好付清{ $price }元。
       *[other] 用{ $cards }支付{ $price }元，多付{ $waste }元。
    }
artdecko-why-keeps =
    { $count ->
        [0] 手上不留牌。
       *[other] 手上留下{ $cards }，值{ $worth }元。
    }
artdecko-why-nothing-affordable = 目前的手牌什麼都買不起。
artdecko-why-haggle = 用一張值{ $old }元的牌，換來大約值{ $new }元的新牌。
artdecko-why-action-left = 之後還有行動可以花這些錢。
artdecko-why-for-next-turn = 這是最後一個行動，新牌可以留到下一回合。
artdecko-why-draws = 不占行動，抽到的牌大約值{ $pays }元。
artdecko-why-effect = { $text }。
artdecko-why-used-up = 這張牌會移出遊戲，以後就少了這{ $pays }元。
artdecko-why-next-hand = 這樣下一手牌大約值{ $pays }元。
artdecko-why-last-turn = 之後沒有回合了，留什麼牌都一樣。
artdecko-why-last-round =
    { $final ->
        [1] 這會結束遊戲。
       *[0] 這會讓遊戲進入最後一輪。
    }

## Odds

artdecko-odds-exactly = { $least }元整
artdecko-odds-either = { $least }或{ $most }元
artdecko-odds-range = { $least }至{ $most }元，平均約{ $usual }元
artdecko-odds-title-now = 你的手牌
artdecko-odds-now =
    { $count ->
        [0] 你沒有手牌。
       *[other] 你的{ $count }張牌值{ $worth }元。
    }
artdecko-odds-haggle = 議價抽到的牌會值{ $pay }。
artdecko-odds-title-next = 你的下一手牌
artdecko-odds-no-next = 這是最後一輪，不會再有下一手牌。
artdecko-odds-kept = 如果手牌全部留著，會值{ $pay }。
artdecko-odds-fresh = 如果手牌全部花掉或棄掉，會值{ $pay }。
artdecko-odds-price = 至少值{ $price }元
artdecko-odds-hall = 能在{ $hall }展出，得{ $points }分
artdecko-odds-terms = 依你的牌庫、棄牌堆和目前的行情與價格計算，不含之後的收購、議價或能力。
