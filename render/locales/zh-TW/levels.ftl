level-easy = 簡單
level-hard = 困難
