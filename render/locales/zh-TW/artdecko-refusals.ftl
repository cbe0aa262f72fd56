refusal-art-unknown-card = 沒有叫「{ $word }」的牌。牌名的寫法像是 pop、gold2 或 gold3-patron。
refusal-art-unknown-word = 那裡不能填「{ $word }」。請用以下其中之一：{ $known }。

refusal-art-not-in-hand =
    { $count ->
        [0] 你手上沒有{ $card }。
       *[other] 你手上只有{ $count }張{ $card }。
    }
refusal-art-actions-left = 你還有{ $count }個行動。行動不能跳過，但你隨時可以議價。
refusal-art-no-action-left = 你的行動用完了，不過還能使用能力或結束回合。
refusal-art-too-dear = 這要{ $price }元，而你能用來支付的牌只值{ $money }元。

## Acquiring and exhibiting

refusal-art-not-in-bank = 銀行目前沒有賣{ $card }。
refusal-art-not-in-gallery = { $gallery }目前沒有賣{ $card }。
refusal-art-one-per-gallery = 你這回合已經向{ $gallery }收購過了，這一桌每間畫廊限購一次。
refusal-art-no-ribbon = 你的緞帶都在美術館裡了，不能再展出。
refusal-art-hall-full = { $hall }已經掛滿了。
refusal-art-no-invitation = { $hall }沒有空著的{ $invitation }邀請函。
refusal-art-name-invitation = { $hall }沒有{ $style }的邀請函，請指明「人情」要用哪一張：在後面加上「as」和畫派。
refusal-art-no-favour = 使用「人情」之後才能挑選邀請函。

## Paying

refusal-art-pay-first = 請先支付{ $price }元，或是返回。
refusal-art-nothing-due = 目前沒有要付的錢。請先選擇要收購或展出什麼。
refusal-art-too-little = 這些牌只值{ $paid }元，價格是{ $price }元。
refusal-art-card-to-spare = 不用{ $card }也夠付{ $price }元，請把它留著。
refusal-art-pays-for-itself = 要展出的{ $style }畫作不能用來付自己的費用。

## Abilities

refusal-art-no-ability = { $card }沒有能力。
refusal-art-takes-no-target = { $card }不影響行情，後面不必指定對象。
refusal-art-needs-target = { $card }會影響行情，請在後面指定對象，例如 pop。
refusal-art-styles-only = { $card }只能用在畫派，不能用在金幣。

## Faults in an edition file

refusal-art-edition-too-large = 版本檔太大了，最多只能有{ $kibibytes } KiB。
refusal-art-edition-not-toml = 版本檔無法當成 TOML 讀取：{ $problem }。
refusal-art-edition-missing-key = 版本檔缺少「{ $key }」。
refusal-art-edition-unknown-key = 版本檔有不明的欄位「{ $key }」。那裡可用的欄位有：{ $known }。
refusal-art-edition-type =
    { $expected ->
        [table] 版本檔的「{ $key }」必須是含有欄位的表格。
        [list] 版本檔的「{ $key }」必須是整數清單。
       *[number] 版本檔的「{ $key }」必須是整數。
    }
refusal-art-edition-range = 版本檔的「{ $key }」只能填{ $least }到{ $most }的數字。
refusal-art-edition-steps = 版本檔的「{ $key }」必須從0開始，逐級遞增。
refusal-art-edition-count =
    版本檔的「{ $key }」需要{ $leeway ->
        [0] 剛好{ $least }
       *[other] { $least }至{ $most }
    }{ $key ->
        [museum] 個得分位置
        [invitations] 張邀請函
        [abilities] 張3元金幣
        [bonuses] 片板塊
       *[other] 個數字
    }，目前的數量是{ $count }。
