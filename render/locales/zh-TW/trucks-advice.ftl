## A move that is not yet made

truck-do-draw =
    { $pile ->
        [zoo] 抽動物園資源板
        [aqua] 抽海生館資源板
       *[only] 抽資源板
    }
truck-do-load = 把{ $tile }裝上{ $truck }號卡車
truck-do-take = 開走載著{ $tiles }的{ $truck }號卡車
truck-do-put = 把{ $tile }放進{ $place }
truck-do-move = 把{ $tile }移到{ $place }
truck-do-buy = 向{ $seller }買下{ $tile }，放進{ $place }
truck-do-hire = 讓新員工當{ $job }
truck-do-retrain = 把{ $old }改派為{ $new }
truck-do-shift = 把{ $old }調到別的位置
truck-do-swap = 交換{ $herds }
truck-do-discard = 棄置{ $tile }
truck-do-expand = 擴建動物園
truck-do-build =
    進行{ $spaces ->
        [3] 小型
       *[other] 大型
    }擴建

## For and against it

truck-why-stay = { $who }可以留在這一輪，等卡車裝得更滿。
truck-why-alone = 其他人這一輪都已經休息，沒有人能跟{ $who }搶卡車。
truck-why-unseen =
    { $bad ->
        [0] 還沒出現的資源板都不會讓{ $who }扣分。
       *[other] 還沒出現的{ $count }片資源板中，{ $good }片適合{ $who }，{ $bad }片會扣分。
    }
truck-why-reserve = 這會動用預留資源板，這一輪就是那一堆的最後一輪。
truck-why-may-lose = 風險：{ $rival }可能搶先開走{ $truck }號卡車。
truck-why-gathers = 這樣{ $tiles }就在同一輛車上，{ $who }全都用得到。
truck-why-spares = 這片資源板會讓{ $who }扣分，裝在這裡，就不會拖累{ $truck }號卡車。
truck-why-spoils = { $rival }想要{ $tiles }，卻得連沒地方放的{ $bad }一起收下。
truck-why-splits = { $rival }想要這片資源板，也想要{ $truck }號卡車上的東西，這下只能二選一。
truck-why-tempts = 風險：{ $rival }也用得到{ $tiles }。
truck-why-joins = 和{ $tiles }裝在一起，不影響其他卡車。
truck-why-spreads = 單獨裝一輛車，不影響其他卡車。
truck-why-brings = 可以得到{ $gains }。
truck-why-loses = 暫時會少{ $points }。
truck-why-fills = 可以住滿{ $place }。
truck-why-shown = { $tiles }可以放進園區。
truck-why-stored = { $tiles }會放進{ $place }。
truck-why-denies = { $rivals }用得到{ $tiles }，這下就拿不到了。
truck-why-leaves-early = 卡車還沒裝滿，但再等下去可能被人搗亂或開走。
truck-why-room = 這樣就有地方養{ $kinds }。
truck-why-price = 花{ $coins }，{ $who }不必抽資源板就能留在這一輪。
truck-why-quiet = 暫時不會得分，但後勢最好。

## Odds

truck-odds-tile =
    { $pile ->
        [zoo] 下一片動物園資源板
        [aqua] 下一片海生館資源板
       *[only] 下一片資源板
    }
truck-odds-title = { truck-odds-tile }對你來說
truck-odds-title-for = { truck-odds-tile }對{ $name }來說
truck-odds-helps = 有幫助
truck-odds-starts =
    { $sort ->
        [zoo] 能養新物種
       *[aqua] 能開新的展示池
    }
truck-odds-harmless = 不會扣分
truck-odds-hurts = 會扣分
truck-odds-baby = 能生動物幼兒（已算在「有幫助」裡）
truck-odds-key =
    { $sort ->
        [zoo] 「有幫助」是指錢幣板塊、有位置擺的攤販，或能和同類住在一起的動物，不論生不生動物幼兒。「會扣分」是指穀倉會因此多一個種類。
       *[aqua] 「有幫助」是指錢幣板塊，或能住進同類展示池的動物，不論生不生動物幼兒。「會扣分」是指飼養池會因此多一種動物。
    }
truck-odds-unseen = 還有{ $count }片沒出現：{ $tiles }。
truck-odds-kind = { $kind }{ $count }片
truck-odds-kind-fertile =
    { $kind }{ $count }片（{ $males ->
        [0] { $females }♀
       *[other] { $males }♂{ $females ->
            [0] {""}
           *[other] {" "}{ $females }♀
        }
    }）
truck-odds-reserve =
    { $count ->
        [0] 再抽就會動用{ $reserve }片預留資源板，這一堆進入最後一輪。
       *[other] 還能抽{ $count }片，之後就會動用{ $reserve }片預留資源板。
    }

## What each truck would do for each player

truck-outlook = 每輛卡車對每個人的結果
truck-outlook-drawn = { $tile }裝上每輛卡車的結果
truck-outlook-empty = 還沒有卡車載了東西。
truck-outlook-note = 假設還在這一輪的人現在開走卡車，並用扣分最少的方式擺放。
truck-outlook-truck = { $truck }號卡車：{ $tiles }
truck-outlook-loaded = { $truck }號卡車裝上之後：{ $tiles }
truck-outlook-line = { $names }：{ $facts }。
truck-outlook-fits = 全都放得下
truck-outlook-rest-fits = 其餘放得下
truck-outlook-stored = { $tiles }進{ $place }
truck-outlook-free = 不會多扣分
truck-outlook-fills = 住滿{ $count }個展示區
truck-outlook-coworkers = { $count }名員工
