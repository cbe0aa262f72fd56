artdecko-play = 進行我的回合
artdecko-pick-other-cards = 改用別的牌

## Choosing an action

artdecko-prompt-action = 還有{ $count }個行動，手牌值{ $worth }元。
artdecko-in-hand = 手牌：{ $cards }。
artdecko-discount = 贊助人：下一筆費用少{ $amount }元，清單上已經扣掉。
artdecko-favour = 人情：下一次展出可以用任何還空著的邀請函。
artdecko-last-turn = 這是你這一局的最後一個回合。

artdecko-list-acquire = 🛍️ 收購一張牌
artdecko-list-exhibit = 🖼️ 展出畫作
artdecko-list-haggle = 🔄 議價：1張換2張
artdecko-list-use = ✨ 使用能力

artdecko-offer-painting = { $card } · { $price }元 · { $place }
artdecko-offer-gold = { $card } · 售價{ $price }元 · 銀行
artdecko-offer-exhibit = { $card } · { $price }元 · { $place } · 得{ $points }分
artdecko-offer-haggle = 棄掉{ $card }
artdecko-offer-use = { $card }：{ $market }{ $amount }

artdecko-prompt-invitation = 你的「人情」要用哪張邀請函？
artdecko-invitation = 用{ $invitation }邀請函

## Prices and effects

artdecko-phrase-gap = { " · " }
artdecko-effect-price = 要價{ $price }元
artdecko-effect-points = 得{ $count }分
artdecko-effect-rated =
    { $market ->
        [gold] 金幣行情
       *[other] 行情
    }
artdecko-effect-rating = { artdecko-effect-rated }{ $before } → { $after }
artdecko-effect-rating-stays = { artdecko-effect-rated }維持{ $before }
artdecko-effect-pays = 價值{ $before } → { $after }元
artdecko-effect-scores = 得分{ $before } → { $after }
artdecko-effect-ratio = 換分{ $before }:1 → { $after }:1
artdecko-effect-ability = 能力：{ $ability }
artdecko-effect-owned = 你有{ $count }幅
artdecko-effect-last-painting = 最後一幅
artdecko-effect-wild = 萬用邀請函
artdecko-effect-fills-hall = 掛滿展廳
artdecko-effect-last-round =
    { $final ->
        [1] 結束遊戲
       *[0] 進入最後一輪
    }
artdecko-effect-no-action = 已經沒有行動能用上它
artdecko-effect-last-card = 這是最後一張手牌，之後不能再行動
artdecko-effect-used-up = 用完即移除
artdecko-effect-haggle = 議價，棄掉{ $card }
artdecko-effect-draw-now =
    { $count ->
        [0] 沒有牌可抽
       *[other] 立刻抽{ $count }張，不能反悔
    }
artdecko-effect-end =
    { $dropped ->
        [0] 不棄牌
       *[other] 棄{ $dropped }張
    }{ $count ->
        [0] { "" }
       *[other] 、抽{ $count }張
    }，結束回合
artdecko-effect-end-empty =
    { $count ->
        [0] 結束回合
       *[other] 抽{ $count }張，結束回合
    }
artdecko-effect-pay =
    { $count ->
        [0] 不必付錢
       *[other] 用{ $cards }支付{ $price }元
    }
artdecko-effect-waste = 多付{ $waste }元

## Picking cards

artdecko-as-money = { $card }（值{ $pays }元）
artdecko-pick-copies = 已選{ $picked }張，共{ $held }張
artdecko-prompt-copies = { $card }：要選幾張？
artdecko-kept = 你會留下{ $cards }。

## Paying by hand

artdecko-list-pay = 🪙 挑選付錢的牌
artdecko-prompt-pay = 請挑出值{ $price }元的牌，多付不找零。
artdecko-prompt-short = 還差{ $missing }元：這些牌值{ $worth }元，價格是{ $price }元。
artdecko-prompt-covered = 這些牌夠付{ $price }元。
artdecko-prompt-trimmed = 只要{ $price }元，可以省下{ $spare }。
artdecko-waste =
    { $waste ->
        [0] 剛好付清。
       *[other] 多付{ $waste }元，不找零。
    }
artdecko-pay =
    { $count ->
        [0] 不必付錢
       *[other] 用{ $cards }支付
    }
artdecko-pay-picked = 支付

## Ending the turn

artdecko-prompt-end = 行動用完了。可以直接結束回合，或先棄掉不要的牌。
artdecko-prompt-last-end = 行動用完了。這是你的最後一個回合，不必棄牌，直接結束即可。
artdecko-prompt-no-cards = 手牌用完了，不能再行動。請結束回合。
artdecko-list-drop = 🗑️ 挑選要棄的牌
artdecko-prompt-drop = 要棄掉{ $cards }嗎？
artdecko-end-keep =
    { $held ->
        [0] 結束回合
       *[other] 結束回合：留{ $held }張
    }{ $draws ->
        [0] {""}
       *[other] ，抽{ $draws }張
    }
artdecko-end-drop-all = 結束回合：全棄，抽{ $draws }張
artdecko-end-drop =
    { $draws ->
        [0] 結束回合：棄{ $dropped }張
       *[other] 結束回合：棄{ $dropped }張，抽{ $draws }張
    }

## Why something is not on offer

artdecko-note-all-too-dear = 你目前什麼都買不起。
artdecko-note-too-dear = { $price }元以上的牌你買不起。
artdecko-note-visited = 每間畫廊限購一次，你這回合已經去過{ $galleries }。
artdecko-note-no-ribbon = 你的緞帶都在美術館裡了，不能再展出。
artdecko-note-no-painting = 你手上沒有畫作可以展出。
artdecko-note-no-invitation = 沒有展廳有適合你畫作的邀請函。
artdecko-note-nearest-hall = 目前付不起展出費：在{ $hall }展出{ $style }要{ $price }元，你的其他牌只值{ $worth }元。
artdecko-note-uninvited = { $halls }沒有適合你畫作的邀請函。
artdecko-note-own-exhibit = { $halls }你還付不起：要展出的畫不能用來付自己的費用。

## The hand

artdecko-hand-gold =
    { $count ->
        [1] { $cards }：值{ $pays }元
       *[other] { $cards }：每張值{ $pays }元
    }
artdecko-hand-painting = { artdecko-hand-gold }，得{ $scores }分
artdecko-hand-ability = { artdecko-hand-gold }，或用掉它（{ $ability }）
artdecko-hand-worth =
    { $count ->
        [0] 沒有手牌。
       *[other] 手牌共值{ $worth }元。
    }
artdecko-hand-deck =
    { $count ->
        [0] 牌庫是空的。
        [1] 牌庫（1張）：{ $cards }。
       *[other] 牌庫（{ $count }張，順序不明）：{ $cards }。
    }
artdecko-hand-discard =
    { $count ->
        [0] 棄牌堆是空的。
       *[other] 棄牌堆（{ $count }張）：{ $cards }。
    }
artdecko-hand-part = { $part }{ $points }
artdecko-hand-total =
    { $partial ->
        [0] 目前總分：{ $total }（{ $parts }）。
       *[1] 目前總分：{ $total }（{ $parts }）。獎勵板塊可能再加分，要看還沒亮相的畫作。
    }
artdecko-hand-final = 最終分數：{ $total }（{ $parts }）。
artdecko-hand-summary = { $hand }。牌庫：{ $deck }。
artdecko-sum-unseen = 還沒亮相
artdecko-sum-gold = { $gold }元按{ $ratio }:1
artdecko-sum-most-here = { $hall }號展廳最多
