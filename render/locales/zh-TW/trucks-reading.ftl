## The trucks and the piles

truck-read-trucks = 第{ $round }輪的卡車
truck-read-drawn = 等待裝車的是{ $tile }。
truck-read-unplaced = 還有{ $tiles }等待擺放。
truck-read-unhired = 有{ $count }名員工等待分派職務。
truck-read-taken =
    { $you ->
        [1] 你開走了{ $number }號卡車。
       *[0] { $name }開走了{ $number }號卡車。
    }
truck-read-empty =
    { $number }號卡車是空的，能載{ $room }片{ $kept ->
        [zoo] ，留給動物園資源板
        [aqua] ，留給海生館資源板
       *[none] { "" }
    }。
truck-read-truck =
    { $room ->
        [0] { $number }號卡車已滿，載著{ $tiles }。
       *[other]
            { $number }號卡車載著{ $tiles }，還能載{ $room }片{ $sort ->
                [zoo] 動物園資源板
                [aqua] 海生館資源板
               *[only] { "" }
            }。
    }
truck-read-pile-name =
    { $sort ->
        [zoo] 動物園資源板堆
        [aqua] 海生館資源板堆
       *[only] 資源板堆
    }
truck-read-pile =
    { $count ->
        [0] { $pile }只剩預留資源板，再抽就是它的最後一輪。
       *[other] { $pile }還有{ $count }片，之後就是預留資源板。
    }
truck-read-reserve = { $pile }進入最後一輪，預留資源板還剩{ $count }片。
truck-read-pile-closed = { $pile }已經收起。

## The players

truck-read-you = 你的現況
truck-read-standing =
    { $you ->
        [1] 你
       *[0] { $name }
    }有{ $points }和{ $coins }{ $out ->
        [1] ，這一輪已經休息
       *[0] { "" }
    }。
truck-read-for =
    { $you ->
        [1] 你
       *[0] { $name }
    }
truck-read-room-helps = { truck-read-for }還放得下{ $kinds }。
truck-read-room-starts = { truck-read-for }可以讓{ $kinds }住進新的地方。
truck-read-room-harmless = { truck-read-for }放不下{ $kinds }，但不會再扣分。
truck-read-room-hurts = { truck-read-for }放不下{ $kinds }，會扣分。

## Animals that live together

truck-read-herd = { $herd }，其中有{ $marked }
truck-read-mark-m = { $count }隻公的
truck-read-mark-f = { $count }隻母的
truck-read-mark-fish = { $count }隻帶魚標記的

## A zoo

truck-read-zoo =
    { $you ->
        [1] 你的動物園
       *[0] { $name }的動物園
    }
truck-read-enclosure =
    { $room ->
        [0] { $number }號展示區已滿，住著{ $herd }。
       *[other] { $number }號展示區住著{ $herd }，還能住{ $room }隻。
    }
truck-read-enclosure-empty = { $number }號展示區是空的，能住{ $room }隻。
truck-read-stalls = 旁邊有{ $tiles }。
truck-read-barn =
    { $count ->
        [0] 穀倉是空的。
       *[other] 穀倉裡有{ $tiles }。
    }

## A park

truck-read-park =
    { $you ->
        [1] 你的海生館
       *[0] { $name }的海生館
    }
truck-read-run = { $first }到{ $last }
truck-read-basin = 一座展示池住著{ $herd }。
truck-read-covers = 位置在{ $spaces }。
truck-read-extent =
    { $count ->
        [0] 位置在{ $spaces }，已經無法擴大。
       *[other] 位置在{ $spaces }，可以往{ $growth }擴大。
    }
truck-read-bolts = { $spaces }的動物有閃電標記。
truck-read-next-coin = 再一隻就能賺一枚銀幣。
truck-read-next-coworker = 再一隻就會來一名員工。
truck-read-new-basin = 還能開{ $count }座展示池，可以從{ $spaces }開始。
truck-read-no-new-basin =
    { $count ->
        [0]
            { $large ->
                [0] 不能再開展示池了。
               *[other] 要先進行大型擴建，才能再開展示池。
            }
       *[other] 還有展示池的名額，但空格都緊鄰其他展示池。
    }
truck-read-free =
    { $count ->
        [0] 沒有空格。
        [1] 唯一的空格是{ $spaces }。
       *[other] 空格有{ $spaces }。
    }
truck-read-coworkers = 員工有{ $staff }。
truck-read-cashier = { $count }名售票員
truck-read-keeper = { $count }名餵食員
truck-read-manager = 1名管理員
truck-read-trainer = 1名站在{ $space }、可得{ $points }分的訓練員
truck-read-expansions =
    { $small ->
        [0]
            { $large ->
                [0] 擴建次數都用完了。
               *[other] 還能進行{ $large }次大型擴建。
            }
       *[other]
            { $large ->
                [0] 還能進行{ $small }次小型擴建。
               *[other] 還能進行{ $small }次小型擴建和{ $large }次大型擴建。
            }
    }
truck-read-depot =
    { $count ->
        [0] 飼養池是空的。
        [1] 飼養池有{ $tiles }。
       *[other] 飼養池由上而下是{ $tiles }。
    }
truck-read-letter = { $letter }是{ $spaces }。
truck-read-new =
    { $you ->
        [1] 你的海生館新增了{ $things }。
       *[0] { $name }的海生館新增了{ $things }。
    }
truck-read-new-trainer = 訓練員
truck-read-new-expansion = 擴建區
truck-read-new-on = { $spaces }的{ $what }

## What is printed on every board

truck-read-species = 這一局有{ $kinds }。
truck-read-plan =
    { $number }號展示區能容納{ $spaces }隻動物和{ $stalls }個攤販。住滿得{ $full }分，差一隻得{ $short }分{ $coins ->
        [0] { "" }
       *[other] ，住滿時可領{ $coins }枚銀幣
    }。
truck-read-compass = 海生館的格子用字母加數字表示，字母由左到右，數字由上到下。正中央是k11，入口占了i12、i13和j13。

## What a typed move means

truck-means-space = { $space }（標示{ $letter }）
truck-means-trainer = { $space }的訓練員（標示{ $letter }）
truck-means-shape =
    { $corner ->
        [top-left] 小型擴建，轉角在左上
        [top-right] 小型擴建，轉角在右上
        [bottom-left] 小型擴建，轉角在左下
        [bottom-right] 小型擴建，轉角在右下
       *[square] 大型擴建
    }，位置{ $letter }
