picture-winner = { $name }獲勝！
picture-winner-on-tie = { $name }靠同分判定獲勝！
picture-winners = 並列冠軍！
picture-final-score = { $game } 最終分數
picture-place = 第{ $place }名

## Alt text

alt-winner = 《{ $game }》結束，{ $name }獲勝。
alt-winners = 《{ $game }》結束，{ $names }並列冠軍。
alt-place = 第{ $place }名：{ $name }，{ $points }。
alt-breakdown = { $name }：{ $parts }。
alt-part = { $part }{ $points }
