command-hint = 私下取得下一步的建議和理由
    .name = 提示
command-odds = 看看還有什麼沒出現，以及你的機會有多大
    .name = 機率
command-review = 回顧剛結束的這一局，找出關鍵回合
    .name = 覆盤

refusal-hints-off = 這一局在大廳關閉了提示，不過 /機率 人人都能用。
refusal-hints-off-rated = 積分賽不提供提示，不過 /機率 人人都能用。
refusal-no-advice = 電腦一時算不出來，請稍後再試。
refusal-no-review-yet = 遊戲結束後才能覆盤。在那之前，可以用 /回放 看目前的經過。
refusal-no-review = 這一局中途取消了，無法覆盤。可以用 /回放 看看當時的進度。

## A hint

button-hint-play = 就這樣走
button-hint-try = 先預覽
button-hint-keep = 保留我的選擇
hint-for-good = 按下按鈕就會直接走這一步。
hint-previewed = 圖中是走完這一步的樣子。按下按鈕可以試走，之後仍可返回。
hint-confirm = 電腦找不到比你預覽的這個回合更好的走法。
hint-yours =
    你的選擇{ $margin ->
        [close] 差不多一樣好
        [clear] 明顯較差
       *[wide] 差很多
    }：{ $move }。
hint-yours-otherwise =
    你選了同一步，但做法不同，{ $margin ->
        [close] 差不多一樣好
        [clear] 明顯較差
       *[wide] 差很多
    }。
hint-replaces = 這會取代你自己的選擇。
hint-from-here = 你先前的選擇不在評估之列。
hint-forced = 只有這一步可走。
hint-alone = 電腦認為沒有其他值得考慮的走法。
hint-next-level = 一樣好的走法：{ $move }。
hint-next-close = 差不多好的走法：{ $move }。
hint-next-clear = 次佳但明顯較差的走法：{ $move }。
hint-next-wide = 次佳但差很多的走法：{ $move }。

advice-you = 你

## Odds

odds-line = { "**" }{ $percent }%{ "**" } { $label }

## A review

button-review = 覆盤
button-review-chart = 走勢圖
button-review-turn = { $letter }：第{ $turn }回合
review-working = 正在一步步檢視這一局，請稍候幾秒…
review-title = 《{ $game }》覆盤
review-lead = 全局共{ $last }回合，{ $name }從第{ $turn }回合起一路領先。
review-found =
    { $count ->
        [0] 電腦沒有找到明顯該換個走法的地方。
       *[other] 關鍵回合：
    }
review-entry = { $letter } · 第{ $turn }回合，{ $name }損失約{ $points }。
review-how = 只評真人玩家的走法，而且只根據當時能知道的資訊。電腦也可能看走眼。分數只是粗略的估計。
review-turn = { $letter } · { $name }眼中的第{ $turn }回合
review-made = 實際走法：{ $move }
review-prefers = 電腦的走法：{ $move }
review-elsewhere = 電腦也會走這一步，但會照圖中的方式擺放。
review-cost = 依電腦估算，這樣{ $name }能比對手多賺約{ $points }。
review-whole-turn = 整個回合：{ $story }

picture-preferred = 電腦的走法
picture-chart = { $game } 分數走勢
picture-chart-turn = 回合
alt-chart = { $turns }個回合的分數走勢圖，以下每四分之一局列出一次。
alt-chart-line = { $name }：{ $scores }。
alt-chart-flag = { $letter }是{ $name }走的第{ $turn }回合。
