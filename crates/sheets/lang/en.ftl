## A booklet's cover

kit-contents = { $pieces } to cut out, and { $figures } to make
kit-piece-count =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
kit-figure-count =
    { $count ->
        [one] { $count } figure
       *[other] { $count } figures
    }
kit-the-puzzle = The puzzle
kit-getting-ready = Getting ready
kit-how-to-play = How to play
kit-check-ruler = Print at 100% and check the ruler.
kit-make-pieces = Glue the page of pieces to card, or print it on card, and cut them out.
kit-rules = Lay the pieces on a figure so that they cover it exactly: use every piece, with no gap and no overlap.
kit-rules-some =
    Lay pieces on a figure so that they cover it exactly, with no gap and no overlap. Some may be left over.
kit-rules-gaps = Lay every piece on the cells of a figure, with no overlap. Some cells stay empty.
kit-flips = You may turn pieces over.
kit-no-flips = Keep every piece face up.
kit-advice = Start with the sharpest corners, where few pieces fit.
kit-answers-at-back = The answers are at the back.

## The pieces

kit-pieces = The pieces
kit-cut = Glue this page to card, then cut round the edge and along every line.
kit-cut-two-sided = Print on both sides of card, flipping on the long edge, and cut along the lines on the front.
kit-set-numbers = The number on a piece tells which set it belongs to.
kit-set-size = { $size } mm set

## Figures and answers

kit-easy = Easy
kit-medium = Medium
kit-hard = Hard
kit-fiendish = Fiendish
kit-cover-with-all = Cover the figure with all the pieces.
kit-fit-all = Fit all the pieces into the figure. Some cells stay empty.
kit-cover-with-some = Cover the figure with some of the pieces.
kit-solutions =
    { $count ->
        [one] There is just one solution.
       *[other] There are { $count } different solutions.
    }
kit-placed =
    { $count ->
        [one] One is placed for you.
       *[other] { $count } are placed for you.
    }
kit-circled = A piece with a circled name is turned over.
kit-answers = Answers
kit-answers-note = One way to make each figure, not at true size.

## Cards

card-answer = Answer
card-reduced = Reduced: build it beside the card
card-circled = Circled: turned over
card-two-sided = Print on both sides, flipping on the long edge.
card-cut = Cut from mark to mark.
card-rules =
    Choose a card, and build its figure on the table, with no gap and no overlap. Yours will be larger than the
    picture.
card-all-pieces = Use every piece.
card-dots = The dots tell how hard it is, from ●○○○ to ●●●●.
card-back = The answer is on the back.

## Tables

areas-note = The pieces on their grid. Together they cover { $area } unit squares: that is the whole.
table-piece = Piece
table-area = Area
table-fraction = Fraction of the whole
table-sides = Sides, shortest first
table-angles = Angles, smallest first
table-sum = Sum

## Every lesson

lesson-name = Name
lesson-date = Date
lesson-key = Key, for the teacher
lesson-no-twins = No two pieces are alike
lesson-for-example = For example { $answer }

## The lesson on shapes

shapes-title = Shapes
shapes-fill =
    Cover each shape with the pieces named under it. Keep the letters face up. Then draw the lines where the pieces
    meet.
shapes-fill-more = These need more pieces. Start with the largest, and find a corner that it fits.
shapes-pairs =
    Which pieces have the same shape and the same size? Lay one on the other to be sure. You may turn them over.
    Write down the pairs.
shapes-mirrors =
    A mirror line cuts a shape into halves that fold exactly onto each other. Draw every mirror line, and write how
    many each shape has. It may have none!

## The lesson on areas

areas-title = Areas
areas-find =
    The little square between four dots has area 1. Find the area of each piece, and enter it in the table on the
    next page. It helps to draw a rectangle round the piece, and take away what lies outside.
areas-whole = All the pieces together are the whole. What is its area?
areas-fractions = What fraction of the whole is each piece? Write it in its lowest terms.
areas-denominator = What is the smallest denominator with which all these fractions can be written?
areas-half = Find some pieces that together make exactly half of the whole.
areas-dots =
    Go back to the first page. For each piece, count the dots inside it (i) and the dots exactly on its boundary
    (b), corners included.
areas-rule = Compare the last two columns. Write a rule that gives the area from i and b.
areas-rule-key = Area = i + b/2 − 1
areas-test = The whole has { $inside } dots inside and { $edge } on its boundary. Does your rule give its area?
areas-pick =
    Georg Pick proved this rule in 1899, for every polygon that has its corners on dots and no holes. Draw one of
    your own, and test Pick's theorem on it.

## The lesson on counting

counting-title = Measuring and counting
counting-sides =
    Use Pythagoras' theorem to find the exact length of every side. Simplify each root, as in √20 = 2√5.
counting-roots =
    A side can be covered exactly only by sides that are multiples of the same root. Which roots occur?
counting-angles =
    Find the angles of these pieces to a tenth of a degree. Read a side's slope from the dots: it is the
    tangent of the side's angle to the horizontal.
counting-angle-sum = What is the sum of the angles of a piece with n corners, and why?
counting-angle-sum-key = (n − 2) × 180°, because diagonals cut it into n − 2 triangles.
counting-corners =
    A program that looks for solutions fills one corner of the empty space at a time. How do the angles tell it that
    a corner cannot be filled?
counting-corners-key =
    A corner of less than 180° must be exactly a sum of angles of the remaining pieces, one from each piece used.
counting-mirror-group =
    Pieces { $pieces } form a shape with a mirror line. Turn them over together, and draw how they then lie.
counting-turn-group =
    Pieces { $pieces } form a shape that fits its place again after a turn. Turn them together, and draw how they
    then lie.
counting-is-it-new = Is this a new solution, or only the old one turned or mirrored?
counting-new-key = It is new: no turn or mirroring of the whole figure gives it.
counting-copy-key = It is the old one: turning or mirroring the whole figure gives it too.
counting-why = Why does moving a symmetric group in this way always give a solution?
counting-why-key = The group covers exactly the same area afterwards, so the other pieces need not move.
counting-symmetries =
    Here is one solution, in each way that the outline can be laid on itself. How many ways are there? How many are
    turns, and how many are mirrorings?
counting-symmetries-key = In all: { $all }. Turns, counting that by 0°: { $turns }. Mirrorings: { $mirrorings }.
counting-swaps =
    Which pieces are congruent? In how many ways can they be exchanged without moving any line, counting the way
    that they lie now?
counting-swaps-key = { $twins }. Ways: { $swaps }.
counting-each =
    Suppose that the outline is held still, and every piece has its name on it. How many different pictures can one
    solution give?
counting-divide =
    A computer counts all such pictures, and finds { $labelled }. What does that tell you about the number of truly
    different solutions? What must you assume?
counting-divide-key =
    { $labelled } = { $each } × { $distinct }, so the number is { $distinct }. This assumes that no solution is
    itself symmetric, and none is.
counting-divide-symmetric-key =
    { $labelled } ÷ { $each } is too few: a solution that is itself symmetric gives fewer pictures, and here some
    are. The number is { $distinct }.
