# The computer's levels, beside level-random and level-normal.

level-easy = easy
level-hard = hard
