## Zatrikon

zatrikon-title = Zatrikon
zatrikon-check = check
zatrikon-mate = mate
zatrikon-rules-modern = Modern moves
zatrikon-rules-shatranj = Medieval moves (shatranj)
zatrikon-rules-circular = Rules of circular chess
zatrikon-history =
    Chess reached Constantinople from the East, and its Greek name comes from the Persian one. In the twelfth
    century Anna Komnene wrote that her father, the emperor Alexios, played it with his kinsmen. The round board is
    known from medieval Arabic writers, who called it the chess of the Rum: Byzantine chess.
zatrikon-example-king = King
zatrikon-example-queen = Queen
zatrikon-example-counsellor = Counsellor
zatrikon-example-rook = Rook
zatrikon-example-bishop = Bishop
zatrikon-example-elephant = Elephant
zatrikon-example-knight = Knight
zatrikon-example-pawn = Pawn: captures at ×

## The rules. In English they must stay plain text, with each heading on one line.

zatrikon-board-heading = The board
zatrikon-board =
    This is chess on four rings of sixteen squares. Set out the men as shown. White begins, and nobody may leave
    their own king attacked.
zatrikon-pieces-heading = The pieces
zatrikon-pieces =
    The king steps one square, and the knight leaps as in chess. The rook slides across the rings or either way
    round its own, but may not end where it began.
zatrikon-counsellor-and-elephant =
    The counsellor, drawn as a queen, steps one square diagonally. The elephant, drawn as a bishop, leaps exactly
    two squares diagonally, over anything.
zatrikon-bishop-and-queen = The bishop slides diagonally, and the queen moves as a rook or a bishop.
zatrikon-centre = Nothing crosses the centre, and there is no castling.
zatrikon-pawns-heading = The pawns
zatrikon-pawns =
    A pawn steps one square round its ring, away from its own pieces' starting squares, and captures one square
    diagonally forward. It keeps its direction for life, so keep its arrow facing that way.
zatrikon-pawns-shatranj = Pawns are never promoted. Two of your own that meet head-on are both removed at once.
zatrikon-pawns-circular =
    From its starting square it may step two; there is no en passant. Six sectors on, it must become a queen, rook,
    bishop or knight.
zatrikon-pawns-modern =
    From its starting sector it may step two, and may then be taken en passant. Pawns are never promoted: they go on
    round, and those that meet head-on just block each other.
zatrikon-end-heading = The end
zatrikon-end = Checkmate wins. The game is drawn by stalemate, or when too few men are left to mate.
zatrikon-end-shatranj =
    You win by checkmate, by leaving your opponent no move, or by taking every man but the king, unless that king
    can take your own last man at once, which draws.
zatrikon-draws =
    A game is also drawn when the same position arises a third time, or after fifty moves each with no man taken.
zatrikon-draws-circular =
    A game is also drawn when the same position arises a third time, or after fifty moves each with no man taken and
    no pawn moved.
