artdecko-board-market = 市場
artdecko-board-galleries = 畫廊與銀行
artdecko-board-museum = 美術館

## The round and the endings

artdecko-picture-round = 第{ $round }輪
artdecko-picture-ending-museum = 美術館 { $reached }/{ $goal }
artdecko-picture-ending-paintings = 畫作剩{ $left }幅
artdecko-picture-ending-rating = 最高行情 { $reached }/{ $goal }
artdecko-picture-ending-idle = 無交易輪數 { $reached }/{ $goal }
artdecko-picture-last-round = 最後一輪：{ $why }
artdecko-picture-game-over = 遊戲結束：{ $why }
artdecko-picture-why-museum = 美術館已掛滿{ $goal }幅畫
artdecko-picture-why-paintings = 畫作已經發完
artdecko-picture-why-rating = 行情已達{ $goal }
artdecko-picture-why-idle = 交易停擺

## The market, the galleries and the bank

artdecko-picture-market = 市場
artdecko-picture-rating = 行情
artdecko-picture-pays = 價值
artdecko-picture-scores = 得分
artdecko-picture-ratio = { $gold }:1
artdecko-picture-to-go =
    { $count ->
        [0] 已到頂
       *[other] 還差{ $count }
    }
artdecko-picture-to-fall =
    { $count ->
        [0] 已回跌
       *[other] 再{ $count }就跌
    }
artdecko-picture-reserve = 之後的價格
artdecko-picture-bank = 銀行
artdecko-picture-sold-out = 已售完
artdecko-picture-sold = 已售
artdecko-picture-left = 剩{ $count }張
artdecko-picture-face-down = { $count }張未翻開
artdecko-picture-no-ability = 沒有能力

## The museum

artdecko-picture-museum = 美術館：已展出 { $hung }/{ $goal }
artdecko-picture-invitations = 邀請函
artdecko-picture-full = 已滿
artdecko-picture-tile-most = 最多
artdecko-picture-tile-most-gold = 金幣最多
artdecko-picture-tile-most-paintings = 畫作最多
artdecko-picture-tile-fewest-cards = 牌數最少
artdecko-picture-tile-most-bank-cards = 3、5元最多
artdecko-picture-tile-most-exhibits = 展品最多
artdecko-picture-tile-fewest-exhibits = 展品最少
artdecko-picture-tile-most-halls = 展廳最多
artdecko-picture-tile-most-here = 本廳最多
artdecko-picture-tile-style-sets = 五派成套
artdecko-picture-tile-styles-exhibited = 展出畫派
artdecko-picture-tile-largest-style = 主力畫派

## A player's cards

artdecko-picture-collection = { $count }幅畫作
artdecko-picture-purse = 金幣{ $gold }元
artdecko-picture-none = 無
artdecko-picture-hand-size = 手牌：{ $count }
artdecko-picture-deck-size = 牌庫：{ $count }
artdecko-picture-discard-size = 棄牌：{ $count }
artdecko-picture-ribbons-size = 緞帶：{ $count }
artdecko-picture-hand = 你的手牌值{ $worth }元
artdecko-picture-their-hand = 這手牌值{ $worth }元
artdecko-picture-so-far = 目前

## A turn

artdecko-picture-actions =
    { $count ->
        [0] 行動用完了
       *[other] 還有{ $count }個行動
    }
artdecko-picture-no-cards = 手牌用完了
artdecko-picture-turn-over = 回合結束
artdecko-picture-last-turn = 最後回合
artdecko-picture-discount = 折{ $amount }元
artdecko-picture-favour = 任選邀請函
artdecko-picture-acquire = 向{ $place }收購{ $card }
artdecko-picture-exhibit = 在{ $place }展出{ $card }
artdecko-picture-to-discards = 會放進你的棄牌堆
artdecko-picture-price = 價格
artdecko-picture-rating-rises = { $style }行情從{ $before }漲到{ $after }
artdecko-picture-rating-stays = { $style }行情維持{ $after }
artdecko-picture-pays-rises = 每幅從{ $before }元漲到{ $after }元
artdecko-picture-pays-stays = 每幅仍值{ $after }元
artdecko-picture-scores-rises = 每幅從{ $before }分提高到{ $after }分
artdecko-picture-scores-stays = 每幅仍得{ $after }分
artdecko-picture-ratio-rises = 換分從{ $before }:1變成{ $after }:1
artdecko-picture-ratio-stays = 換分仍是{ $after }:1
artdecko-picture-to-hang = 要展出
artdecko-picture-paying = 價格{ $price }元，支付{ $worth }元
artdecko-picture-dropping = 棄掉{ $count }張牌

## Alt texts

artdecko-alt-sentence = { $text }。
artdecko-alt-figure = { $name }：{ $figure }
artdecko-alt-round = 第{ $round }輪，輪到{ $name }。
artdecko-alt-last-round = 最後一輪，輪到{ $name }。
artdecko-alt-over = 遊戲結束。
artdecko-alt-points =
    { $partial ->
        [1] 分數至少有：{ $points }。
       *[0] 分數：{ $points }。
    }
artdecko-alt-gallery = { $gallery }，{ $price }元：{ $cards }。
artdecko-alt-bank = 銀行：{ $offers }。
artdecko-alt-offer = { $card }售價{ $price }元
artdecko-alt-pays = 畫作價值：{ $styles }。
artdecko-alt-hall = { $hall }，{ $price }元，得{ $points }分，邀請函有{ $invitations }。
artdecko-alt-tile = { $tile }。
artdecko-alt-tile-scored = { $tile }（目前會計分）。
artdecko-alt-exhibits = { $name }展出了{ $cards }。
artdecko-alt-hand = 你的手牌值{ $worth }元：{ $cards }。
artdecko-alt-their-hand = 這位玩家的手牌值{ $worth }元：{ $cards }。
artdecko-alt-chosen = 已選：{ $cards }。
artdecko-alt-due = { $deal }，要價{ $price }元。
