artdecko-crib-goal = 收購畫作、炒熱行情，再掛進美術館。分數最高的人獲勝。

artdecko-crib-turn = 你的回合：{ $actions }個行動
artdecko-crib-turn-note = 之後任意棄牌，補到{ $hand }張。金幣牌的能力不占行動，但用完就移除。
artdecko-crib-acquire = 收購
artdecko-crib-acquire-note = 出牌買畫作或金幣，拉高行情。
artdecko-crib-exhibit = 展出
artdecko-crib-exhibit-note = 付費掛上受邀的畫，立刻得分。
artdecko-crib-haggle = 議價
artdecko-crib-haggle-note = 棄1張牌，抽{ $draws }張。

artdecko-crib-market = 市場
artdecko-crib-market-note = 畫派和金幣的行情，決定牌值多少。
artdecko-crib-pays = 每幅值幾元
artdecko-crib-scores = 每幅得幾分
artdecko-crib-ratio = 幾元換1分

artdecko-crib-prices = 價格
artdecko-crib-galleries = 畫廊：{ $cheapest }至{ $dearest }元
artdecko-crib-galleries-note = 賣光後會漲價
artdecko-crib-bank = 銀行：{ $three }或{ $five }元
artdecko-crib-bank-note = 買3元或5元金幣

artdecko-crib-score = 計分
artdecko-crib-exhibits = 展品
artdecko-crib-exhibits-note = 展廳位置上的分數
artdecko-crib-paintings = 畫作
artdecko-crib-paintings-note = 持有的畫依行情計分
artdecko-crib-gold = 金幣
artdecko-crib-gold-note = 面額加總，依行情換成分數
artdecko-crib-bonuses = 獎勵板塊
artdecko-crib-bonuses-note =
    { $all_bonuses ->
        [1] 五間展廳的都算
       *[0] 算掛滿（或最滿）的展廳
    }

artdecko-crib-end = 遊戲結束
artdecko-crib-end-museum = 美術館掛滿{ $museum }幅
artdecko-crib-end-deck = 或畫作發完
artdecko-crib-end-rating = 或行情達到{ $top }
artdecko-crib-end-note = 連續{ $idle }輪沒有交易也會結束。玩完這一輪，同分比展品數。

artdecko-crib-edition = 行情級距、畫廊價格和展廳以這一局的版本為準，可能和實體遊戲不同。

## Its alt text

artdecko-crib-alt = 一圖看懂《Art Decko》。每回合執行{ $actions }個行動：收購畫作或金幣、在美術館展出畫作，或議價，用1張牌換{ $draws }張。之後把手牌補到{ $hand }張。每張牌都是錢，畫派的行情越高，畫作越值錢，分數也越高。畫廊開價{ $cheapest }至{ $dearest }元，銀行開價{ $three }或{ $five }元。
artdecko-crib-alt-end = 展品達到{ $museum }幅、畫作發完，或行情達到{ $top }時，進入最後一輪。展品、畫作、金幣和獎勵板塊都能得分。
