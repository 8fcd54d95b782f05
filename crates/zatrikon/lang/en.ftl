## Zatrikon

zatrikon-title = Zatrikon
zatrikon-check = check
zatrikon-mate = mate
zatrikon-rules-modern = Modern moves
zatrikon-rules-shatranj = Medieval moves (shatranj)
zatrikon-rules-circular = Rules of circular chess
zatrikon-history =
    Chess reached Constantinople from the East, and its Greek name, zatrikion, comes from the Persian one. In the
    twelfth century Anna Komnene wrote that her father, the emperor Alexios, played it with his kinsmen. The round
    board is known from medieval Arabic writers, who called it the chess of the Rum: Byzantine chess.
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
    The board is four rings of sixteen squares. White begins, and the players take turns to move one man. A man
    captures by moving onto the square of an opposing one. A king that could be captured is in check, and no move
    may leave your own king in check.
zatrikon-pieces-heading = The pieces
zatrikon-pieces =
    The king steps one square in any direction. The knight leaps two squares one way and one to the side, over
    anything. The rook slides over empty squares, across the rings or either way round its own, but may not end
    where it began.
zatrikon-counsellor-and-elephant =
    The counsellor, drawn as a queen, steps one square diagonally. The elephant, drawn as a bishop, leaps exactly
    two squares diagonally, over anything.
zatrikon-bishop-and-queen = The bishop slides diagonally, and the queen moves as a rook or a bishop.
zatrikon-centre = Nothing crosses the centre, and two men never move at once, so there is no castling.
zatrikon-pawns-heading = The pawns
zatrikon-pawns =
    A pawn steps one square round its ring, away from its own pieces' starting squares, and captures one square
    diagonally forward. It keeps its direction for life, so keep its arrow facing that way.
zatrikon-pawns-shatranj =
    A pawn never becomes another man. Two of your own that meet head-on are both removed at once.
zatrikon-pawns-circular =
    From its starting square it may step two, and cannot be captured in passing. Six sectors on, it must become a
    queen, rook, bishop or knight.
zatrikon-pawns-modern =
    From its starting sector it may step two. On the next move only, an opposing pawn may capture it as if it had
    stepped one (en passant). A pawn never becomes another man, and two that meet head-on just block each other.
zatrikon-end-heading = The end
zatrikon-end =
    You win by checkmate: the other king is in check, and no move can save it. The game is drawn if a player has no
    move but is not in check (stalemate), or when too few men are left for checkmate.
zatrikon-end-shatranj =
    You win by leaving your opponent no move, whether in check or not. You also win by taking every man but the
    king, unless that king can take your own last man at once, which draws.
zatrikon-draws =
    A game is also drawn when the same position arises a third time, or after fifty moves each with no man taken.
zatrikon-draws-circular =
    A game is also drawn when the same position arises a third time, or after fifty moves each with no man taken and
    no pawn moved.
