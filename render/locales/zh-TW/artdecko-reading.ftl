artdecko-read-adjective = { $name }
artdecko-read-some-paintings = { $count }幅{ artdecko-read-adjective }畫作
artdecko-read-of-style = { $count }幅{ artdecko-read-adjective }
artdecko-read-some-gold = { $count }張{ $name }
artdecko-read-ability = { $name }的能力：{ $text }。

## The turn, and how near the end is

artdecko-read-round = 第{ $round }輪
artdecko-read-turn = 這個回合
artdecko-read-actions =
    { $you ->
        [1] 你
       *[0] { $name }
    }{ $count ->
        [0] 的行動用完了
       *[other] 還有{ $count }個行動
    }。
artdecko-read-no-cards =
    { $you ->
        [1] 你
       *[0] { $name }
    }的手牌用完了，不能再行動。
artdecko-read-due = 向{ $place }收購{ $card }，要付{ $price }元。
artdecko-read-due-exhibit = 在{ $place }展出{ $card }，要付{ $price }元。
artdecko-read-discount = 「贊助人」讓下一筆費用少{ $amount }元。
artdecko-read-favour = 「人情」讓下一次展出可以用任何還空著的邀請函。
artdecko-read-visited = 這回合不能再向{ $galleries }收購。
artdecko-read-ending-museum = 美術館有{ $reached }幅畫，滿{ $goal }幅遊戲就結束。
artdecko-read-ending-paintings = 畫作牌堆還剩{ $left }張。
artdecko-read-ending-rating = 最高行情是{ $reached }，達到{ $goal }遊戲就結束。
artdecko-read-ending-idle = 已經{ $reached }輪沒有交易，滿{ $goal }輪遊戲就結束。

## The market

artdecko-read-market = 市場
artdecko-read-style =
    { $style }行情{ $rating }，值{ $pays }元，得{ $scores }分。{ $pay_step ->
        [0]
            { $score_step ->
                [0] { "" }
               *[other] 行情到{ $score_step }時分數提高。
            }
       *[other]
            { $score_step ->
                [0] 行情到{ $pay_step }時增值。
               *[other] 行情到{ $pay_step }時增值，到{ $score_step }時分數提高。
            }
    }
artdecko-read-gold =
    金幣行情{ $rating }，每{ $ratio }元換1分。{ $step ->
        [0] { "" }
       *[other] 行情到{ $step }時變成每{ $then }元換1分。
    }

## The galleries and the bank

artdecko-read-galleries = 畫廊與銀行
artdecko-read-offers = 販售中
artdecko-read-gallery = { $gallery }每幅{ $price }元，有{ $cards }。
artdecko-read-gallery-empty = { $gallery }賣光了，原本每幅{ $price }元。
artdecko-read-threes = 銀行的3元金幣每張{ $price }元，翻開的有{ $cards }。
artdecko-read-fives =
    { $count ->
        [0] 銀行的5元金幣賣光了。
       *[other] 銀行的5元金幣每張{ $price }元，還剩{ $count }張。
    }
artdecko-read-face-down =
    { $count ->
        [0] 沒有未翻開的3元金幣了。
       *[other] 另有{ $count }張3元金幣還沒翻開。
    }
artdecko-read-prices = 畫廊之後的價格有{ $prices }。

## The museum

artdecko-read-museum = 美術館
artdecko-read-hall = { $hall }收費{ $price }元，可得{ $points }分，邀請{ $invitations }。
artdecko-read-hall-full = { $hall }已滿。
artdecko-read-wild = 任何畫派
artdecko-read-invitations = { $count }幅{ $style }
artdecko-read-later =
    { $count ->
        [0] 這是最後一個位置。
        [1] 之後還有一個位置，可得{ $points }分。
       *[other] 之後的位置依序可得{ $points }分。
    }
artdecko-read-hung =
    { $you ->
        [1] 你在這裡展出了{ $cards }。
       *[0] { $name }在這裡展出了{ $cards }。
    }
artdecko-read-tile =
    獎勵是「{ $name }」，{ $ranked ->
        [1] 依名次得
       *[0] 各得
    }{ $points }分{ $counts ->
        [1] ，照目前的局面會計分
       *[0] { "" }
    }。

## The reader's cards

artdecko-read-worth =
    { $count ->
        [0] 你沒有手牌。
       *[other] 你有{ $count }張牌，共值{ $worth }元。
    }
artdecko-read-held = 你有{ $cards }。
artdecko-read-painting =
    { $count ->
        [1] 你有{ $cards }，值{ $pays }元，得{ $scores }分。
       *[other] 你有{ $cards }，每幅值{ $pays }元，得{ $scores }分。
    }
artdecko-read-piles = 你的牌庫和棄牌堆
artdecko-read-deck =
    { $count ->
        [0] 你的牌庫是空的。
        [1] 你的牌庫只剩{ $cards }。
       *[other] 你的牌庫有{ $count }張牌，順序不明：{ $cards }。
    }
artdecko-read-discard =
    { $count ->
        [0] 你的棄牌堆是空的。
       *[other] 你的棄牌堆有{ $cards }。
    }

## A player's collection

artdecko-read-collection =
    { $you ->
        [1] 你的收藏
       *[0] { $name }的收藏
    }
artdecko-read-points =
    { $you ->
        [1] 你
       *[0] { $name }
    }{ $partial ->
        [1] 至少有
       *[0] 有
    }{ $points }，其中{ $exhibits }分來自展品。
artdecko-read-ribbons =
    { $count ->
        [0] 緞帶用完了。
       *[other] 緞帶還剩{ $count }條。
    }
artdecko-read-paintings =
    { $count ->
        [0]
            { $unknown ->
                [0] 收藏裡沒有畫作。
               *[other] 有{ $unknown }幅畫作，但還沒亮相。
            }
       *[other]
            畫作有{ $cards }{ $unknown ->
                [0] { "" }
               *[other] ，另有{ $unknown }幅還沒亮相
            }。
    }
artdecko-read-purse = 金幣共{ $gold }元：{ $cards }。
artdecko-read-sizes = 手牌{ $hand }張，牌庫{ $deck }張，棄牌堆{ $discard }張。

artdecko-read-rises = 展出會讓該畫派的行情上漲{ $exhibit }。收購3元金幣，金幣行情上漲{ $three }；收購5元金幣則上漲{ $five }。
artdecko-read-gallery-rises = 在各畫廊收購，行情依序上漲{ $rises }。
