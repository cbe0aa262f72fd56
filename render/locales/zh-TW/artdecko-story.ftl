artdecko-a-card =
    { $card ->
        [nouveau] 1幅新藝術畫作
        [pop] 1幅普普藝術畫作
        [renaissance] 1幅文藝復興畫作
        [surreal] 1幅超現實畫作
        [impression] 1幅印象派畫作
       *[gold] 1張{ $name }
    }

## Actions

artdecko-doer =
    { $again ->
        [0] { $name }
       *[1] 接著
    }
artdecko-told-haggled = { artdecko-doer }議價{ $count }次。
artdecko-told-acquiring = { $name }正要向{ $place }收購{ $card }。
artdecko-told-acquired =
    { $price ->
        [0] { artdecko-doer }向{ $place }免費收購了{ $card }。
       *[other] { artdecko-doer }以{ $price }元向{ $place }收購了{ $card }，用{ $money }支付。
    }
artdecko-told-exhibiting = { $name }正要在{ $place }展出{ $card }。
artdecko-told-exhibited =
    { artdecko-doer }{ $invitation ->
        [own] {""}
        [wild] 憑萬用邀請函
       *[other] 憑{ $other }的邀請函
    }在{ $place }展出{ $card }，得到{ $points }分{ $price ->
        [0] ，不必付錢。
       *[other] ，用{ $money }支付{ $price }元。
    }
artdecko-told-dropped =
    { $again ->
        [0] { $name }
       *[1] 最後
    }棄了{ $count }張牌。
artdecko-told-nothing = { $name }沒有牌可出。

## Told only to the player whose cards they are

artdecko-told-own-haggle = { artdecko-doer }議價，棄掉了{ $cards }。
artdecko-told-own-drop = { artdecko-doer }棄掉了{ $cards }。
artdecko-told-drew =
    { $again ->
        [0] { $name }抽到{ $cards }。
       *[1] 抽到{ $cards }。
    }

## Abilities

artdecko-told-used-gold1-rumour = { artdecko-doer }對{ $market }使用了「傳聞」。
artdecko-told-used-gold2-tip = { artdecko-doer }使用「情報」抽牌。
artdecko-told-used-gold3-patron = { artdecko-doer }使用「贊助人」，下一筆費用少{ $amount }元。
artdecko-told-used-gold3-errand = { artdecko-doer }使用「跑腿」，多了{ $amount }個行動。
artdecko-told-used-gold3-research = { artdecko-doer }使用「考察」抽牌。
artdecko-told-used-gold3-review = { artdecko-doer }對{ $market }使用了「好評」。
artdecko-told-used-gold3-critic = { artdecko-doer }對{ $market }使用了「負評」。
artdecko-told-used-gold3-favour = { artdecko-doer }使用「人情」，可以任選邀請函。

## What followed

artdecko-told-rose =
    { $count ->
        [0] { $market }行情漲到{ $rating }。
       *[other] { $market }行情漲到{ $rating }，變成{ $steps }。
    }
artdecko-told-fell =
    { $count ->
        [0] { $market }行情跌到{ $rating }。
       *[other] { $market }行情跌到{ $rating }，變成{ $steps }。
    }
artdecko-step-pays = 每幅{ $value }元
artdecko-step-scores = 每幅{ $value }分
artdecko-step-ratio = 每{ $value }元換1分
artdecko-told-bank = 銀行翻出{ $card }。
artdecko-told-price = { $place }賣光了，漲價到{ $price }元。
artdecko-told-restocked = 畫廊補貨了。
artdecko-told-end = { $cause }，進入最後一輪。

## The same, said to a player who has not yet confirmed

artdecko-plan-haggled = 你議價{ $count }次。
artdecko-plan-acquiring = 你正要向{ $place }收購{ $card }。
artdecko-plan-acquired =
    { $price ->
        [0] 你向{ $place }免費收購{ $card }。
       *[other] 你以{ $price }元向{ $place }收購{ $card }，用{ $money }支付。
    }
artdecko-plan-exhibiting = 你正要在{ $place }展出{ $card }。
artdecko-plan-exhibited =
    你{ $invitation ->
        [own] {""}
        [wild] 憑萬用邀請函
       *[other] 憑{ $other }的邀請函
    }在{ $place }展出{ $card }，可得{ $points }分{ $price ->
        [0] ，不必付錢。
       *[other] ，用{ $money }支付{ $price }元。
    }
artdecko-plan-dropped = 你棄掉{ $count }張牌。
artdecko-plan-own-haggle = 你議價，棄掉{ $cards }。
artdecko-plan-own-drop = 你棄掉{ $cards }。
artdecko-plan-drew = 你抽到{ $cards }。
artdecko-plan-used-gold1-rumour = 你對{ $market }使用「傳聞」。
artdecko-plan-used-gold2-tip = 你使用「情報」抽牌。
artdecko-plan-used-gold3-patron = 你使用「贊助人」，下一筆費用少{ $amount }元。
artdecko-plan-used-gold3-errand = 你使用「跑腿」，多{ $amount }個行動。
artdecko-plan-used-gold3-research = 你使用「考察」抽牌。
artdecko-plan-used-gold3-review = 你對{ $market }使用「好評」。
artdecko-plan-used-gold3-critic = 你對{ $market }使用「負評」。
artdecko-plan-used-gold3-favour = 你使用「人情」，可以任選邀請函。
artdecko-plan-rose =
    { $count ->
        [0] { $market }行情會漲到{ $rating }。
       *[other] { $market }行情會漲到{ $rating }，變成{ $steps }。
    }
artdecko-plan-fell =
    { $count ->
        [0] { $market }行情會跌到{ $rating }。
       *[other] { $market }行情會跌到{ $rating }，變成{ $steps }。
    }
artdecko-plan-bank = 銀行翻出{ $card }。
artdecko-plan-price = { $place }會賣光，漲價到{ $price }元。
artdecko-plan-restocked = 畫廊會補貨。
artdecko-plan-end = { $cause }，將進入最後一輪。

## Why the game ends

artdecko-cause-museum = 美術館掛滿{ $paintings }幅畫
artdecko-cause-paintings = 畫作已經發完
artdecko-cause-rating = 有行情達到{ $rating }
artdecko-cause-idle = 連續{ $rounds }輪沒有人收購或展出

## What the bonus tiles gave at the end

artdecko-award = { $name }得{ $points }分
artdecko-awarded =
    { $count ->
        [0] 沒有人拿到{ $hall }的「{ $bonus }」獎勵。
       *[other] { $hall }的「{ $bonus }」獎勵：{ $awards }。
    }
artdecko-awarded-none = 美術館是空的，獎勵板塊都不計分。

## A turn in a few words

artdecko-headline =
    { $count ->
        [0] { $name }沒有行動
       *[other] { $name }{ $deeds }
    }
artdecko-deeds = { $first }，並{ $last }
artdecko-deed-haggled = 議價{ $count }次
artdecko-deed-acquired = 收購{ $cards }
artdecko-deed-exhibited = 展出{ $count }幅畫，得到{ $points }分

## Notices

artdecko-notice-last-round = 最後一輪：{ $cause }。{ $name }的回合結束後，遊戲就結束。
artdecko-notice-last-turn = 全局最後一個回合：{ $cause }。
artdecko-notice-idle = 如果再沒有人收購或展出，遊戲就在這一輪結束。
artdecko-notice-paintings = 這將是最後一輪：畫廊補貨會把畫作發完。
artdecko-alarm =
    { $final ->
        [1] { $why }，這個回合之後遊戲就結束。
       *[0] { $why }，遊戲將進入最後一輪，這是你的最後一個回合。
    }
artdecko-coming-museum = 美術館會掛滿{ $paintings }幅畫
artdecko-coming-paintings = 畫廊補貨會把畫作發完
artdecko-coming-rating = 有行情會達到{ $rating }
artdecko-coming-idle = { artdecko-cause-idle }
