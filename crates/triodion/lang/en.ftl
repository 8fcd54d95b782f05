## Triôdion

triodion-title = Triôdion
triodion-in-hand = { $count } in hand
triodion-lost = { $count } lost
triodion-rules-byzantine = Byzantine rules
triodion-rules-merels = Roman rules (merels)
triodion-rules-standard = Standard modern rules
triodion-rules-shared-pieces = with shared pieces
triodion-history =
    Three squares, one inside another, are found scratched into steps and pavements all over the old Roman and
    Byzantine world: a few pebbles were all that two players needed. In Greek the game was called triôdion. It
    spread through medieval Europe, and is still played as nine men's morris.
triodion-example-enter = Place a piece on an empty point
triodion-example-slide = Slide along a line
triodion-example-capture = Make a three and take a piece
triodion-example-open = Open a three, to make it again
triodion-example-fly = With three pieces left, fly

## The rules. In English they must stay plain text, with each heading on one line.

triodion-aim-heading = The aim
triodion-aim =
    Two players have nine pieces each. Make threes, which are three of your pieces along one marked line, to capture
    your opponent's pieces. White begins, and nobody may pass.
triodion-entering-heading = Entering
triodion-entering = Take turns to place a piece on any empty point, until all are on the board.
triodion-entering-captures = A three that you make now wins a piece at once.
triodion-entering-safe =
    Nothing is captured yet: a three that you make now, even with your last piece, wins nothing.
triodion-moving-heading = Moving
triodion-moving = Then take turns to slide a piece along a line to the next point, which must be empty.
triodion-flying = A player who is down to three pieces may fly instead: move a piece to any empty point.
triodion-no-flying = Pieces never jump.
triodion-capturing-heading = Capturing
triodion-capturing =
    When your move completes a three, you must take one opposing piece off the board for good: just one, even if you
    complete two threes together.
triodion-take-any = You may take any piece, even one that stands in a three.
triodion-take-loose-first = You may take a piece that stands in a three only if there is no other.
triodion-take-loose-only = A piece that stands in a three is safe; if they all do, you take nothing.
triodion-again-heading = Making threes again
triodion-sharing = A new three counts even if one of its pieces also stands in another.
triodion-no-sharing =
    A new three wins nothing if one of its two older pieces still stands in another three. Break the old one first.
triodion-ban =
    When you slide a piece out of a three, you may not complete that line again on your next turn, with any piece.
triodion-no-ban = You may open a three and close it again on your next turn.
triodion-end-heading = The end
triodion-end =
    You lose when you have only two pieces left, or cannot move. The game is drawn when the same position arises a
    third time, or after fifty moves each with nothing placed or captured.
