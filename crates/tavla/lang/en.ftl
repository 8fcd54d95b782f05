## Tavla

tavla-title = Tavla
tavla-in = in
tavla-off = off
tavla-bar = bar
tavla-rules-byzantine = Byzantine rules
tavla-rules-tabula = Rules of tabula
tavla-rules-exact-off = with exact bearing off
tavla-history =
    Tavla is the Roman tabula as Constantinople played it, and an ancestor of backgammon. In the sixth century the
    poet Agathias recorded how the emperor Zeno, in a strong position, threw 2, 5 and 6 and was left with eight lone
    pieces. That poem is the chief source for the board and the moves.
tavla-example-enter = A throw of 2, 5 and 6 enters three pieces
tavla-example-hit = A lone piece is hit, and goes to the bar
tavla-example-off = With all in the last six points, bear off

## The rules. In English they must stay plain text, with each heading on one line.

tavla-aim-heading = The aim
tavla-aim =
    Two players have fifteen pieces each and share three dice. The board starts empty. Both enter on points 1 to 6
    and travel the same way, to 24. The first to bear off all fifteen wins. White throws first.
tavla-turn-heading = A turn
tavla-turn =
    Throw the three dice. Each moves one piece forward by its number, in any order, and one piece may use several if
    it can land after each. Doubles and triples earn nothing extra. You must use as many dice as you can; if you can
    use none, your turn passes.
tavla-entering-heading = Entering
tavla-entering = A die enters a waiting piece on the point of that number.
tavla-move-while-waiting =
    You may move pieces on while others wait, but none may pass point 12 until all fifteen have entered.
tavla-enter-all-first =
    Until all fifteen have entered, your dice can only enter pieces. Once the last is in, the rest of that throw may
    move any piece.
tavla-closed-heading = Closed points
tavla-closed = Any number of your pieces may share a point. Two or more close it: your opponent cannot land there.
tavla-hits-heading = Hits
tavla-hits =
    When you land on a lone opposing piece, even between two steps, it goes to the bar. Its owner must enter it
    again before doing anything else.
tavla-bearing-off-heading = Bearing off
tavla-bearing-off =
    While all your remaining pieces are on points 19 to 24, a die may take one off the board: a 1 from point 24, a 2
    from 23, and so on to a 6 from 19. You may move a piece forward instead.
tavla-exact-number = Only the exact number will do.
tavla-larger-number = A number larger than your rearmost piece needs bears that piece off.
