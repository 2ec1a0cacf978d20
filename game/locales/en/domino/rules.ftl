## One line of the rules a line

domino-rules =
    # The tiles
    There are 28 tiles, each with two numbers from blank to six. Each number is on seven tiles.
    { $players ->
        [4] Everybody takes seven.
       *[other] Everybody takes seven, and the rest are left to draw.
    } { $partners ->
        [1] Two pairs play, and partners neither talk nor sign.
       *[0] Each plays alone.
    }
    # A deal
    In the first deal, whoever has the highest double opens with it. With no double, the tile with most pips opens.
    Each later deal is opened by the player after the last opener, with any tile.
    The chain has two ends. In your turn you add to one of them a tile that has its number. If you can play, you must.
    A double lies crosswise, and leaves the end as it was.
    { $players ->
        [4] If you cannot play, you pass.
       *[other] If you cannot play, you draw until you can. With nothing left to draw, you pass.
    }
    # The end
    Whoever plays their last tile wins the deal{ $partners ->
        [1] , with their partner
       *[0] { "" }
    }. If that tile fitted two different ends it is a capicúa, which earns only glory.
    Once every tile that would fit is down, the game is blocked: the { $partners ->
        [1] pair
       *[0] player
    } with fewest pips in hand wins. A tie scores for nobody.
    { $rivals_only ->
        [1] The winner scores the pips left in the rivals' hands.
       *[0] The winner scores the pips left in every hand, its own side's too.
    } { $players ->
        [4] { "" }
       *[other] Tiles that were never drawn do not count.
    }
    The first to reach { $target } wins the match.
