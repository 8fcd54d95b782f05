## Captions of diagrams

game-white = White
game-black = Black
game-start = The start
game-after = After { $turn }
game-to-move = { $side } to move
game-to-play = { $side } to play
game-pass = Pass
game-players = { $white } against { $black }
game-won = { $side } wins { $reason }
game-drawn = Drawn { $reason }

## The reasons for a result

game-too-few-pieces = by leaving the opponent two pieces
game-blocked = by leaving the opponent no move
game-borne-off = by bearing off all fifteen
game-checkmate = by checkmate
game-stalemate = by stalemate
game-bare-king = against a bare king
game-bare-kings = with both kings bare
game-dead-material = with too few men left to mate
game-repetition = by the third repetition
game-no-progress = after 100 plies without progress
game-resignation = by resignation
game-agreement = by agreement

## A board to print

game-board = The board, { $width } mm wide
game-pieces = The pieces. Paste them on card and cut them out.
game-dice = If you have no dice, fold and glue these.
game-how-to-play = How to play: { $rules }
game-our-reading = Where the historical accounts leave a point open, these rules are our own reading.
