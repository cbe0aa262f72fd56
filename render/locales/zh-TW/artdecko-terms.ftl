game-artdecko = Art Decko
game-artdecko-blurb = 收購畫作、拿畫付帳，再把最好的掛進美術館。
option-one_per_gallery = 每間畫廊限購一次
option-one_per_gallery-hint = 每間畫廊限購一次：同一回合不能向同一間畫廊收購兩次。
option-all_bonuses = 獎勵全部計分
option-all_bonuses-hint = 獎勵全部計分：五片獎勵板塊都計分，不限於最滿的展廳。

score-exhibits = 展品
score-paintings = 畫作
score-gold = 金幣
score-bonuses = 獎勵板塊

artdecko-style-nouveau = 新藝術
artdecko-style-pop = 普普藝術
artdecko-style-renaissance = 文藝復興
artdecko-style-surreal = 超現實
artdecko-style-impression = 印象派
artdecko-style-gold = 金幣
artdecko-style-wild = 萬用

artdecko-gold = { $value }元金幣
artdecko-gold-with-ability = { $value }元「{ $ability }」
artdecko-cards = { $count }張{ $name }
artdecko-no-cards = 0張牌

artdecko-place-gallery = { $number }號畫廊
artdecko-place-hall = { $number }號展廳
artdecko-place-halls = { $numbers }號展廳
artdecko-place-bank = 銀行

## Abilities

artdecko-ability-rumour = 傳聞
artdecko-ability-rumour-text = 一個畫派行情上漲{ $amount }
artdecko-ability-rumour-brief = 畫派+{ $amount }
artdecko-ability-tip = 情報
artdecko-ability-tip-text = 抽{ $amount }張牌
artdecko-ability-tip-brief = 抽{ $amount }張
artdecko-ability-patron = 贊助人
artdecko-ability-patron-text = 這回合的下一筆費用少{ $amount }元
artdecko-ability-patron-brief = 折{ $amount }元
artdecko-ability-errand = 跑腿
artdecko-ability-errand-text = 這回合多{ $amount }個行動
artdecko-ability-errand-brief = 行動+{ $amount }
artdecko-ability-research = 考察
artdecko-ability-research-text = { artdecko-ability-tip-text }
artdecko-ability-research-brief = { artdecko-ability-tip-brief }
artdecko-ability-review = 好評
artdecko-ability-review-text = 一個畫派或金幣行情上漲{ $amount }
artdecko-ability-review-brief = 行情+{ $amount }
artdecko-ability-critic = 負評
artdecko-ability-critic-text = 一個畫派行情下跌{ $amount }
artdecko-ability-critic-brief = 畫派−{ $amount }
artdecko-ability-favour = 人情
artdecko-ability-favour-text = 這回合的下一次展出可以任選邀請函
artdecko-ability-favour-brief = 任選邀請函

## Bonus tiles

artdecko-bonus = { $name }：{ $points }分
artdecko-bonus-most-nouveau = 新藝術畫作最多
artdecko-bonus-most-pop = 普普藝術畫作最多
artdecko-bonus-most-renaissance = 文藝復興畫作最多
artdecko-bonus-most-surreal = 超現實畫作最多
artdecko-bonus-most-impression = 印象派畫作最多
artdecko-bonus-most-gold = 金幣總額最高
artdecko-bonus-most-paintings = 畫作最多
artdecko-bonus-fewest-cards = 牌數最少
artdecko-bonus-most-bank-cards = 3元和5元金幣最多
artdecko-bonus-most-exhibits = 展品最多
artdecko-bonus-fewest-exhibits = 展品最少
artdecko-bonus-most-halls = 參展的展廳最多
artdecko-bonus-most-here = 本廳展品最多
artdecko-bonus-style-sets = 每集滿五個畫派
artdecko-bonus-styles-exhibited = 每個展出過的畫派
artdecko-bonus-largest-style = 主力畫派每幅畫
