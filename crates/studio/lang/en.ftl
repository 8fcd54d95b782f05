## The studio. Its variables are filled in by the browser, so they cannot choose a plural.

page-language = Language
page-language-name = English
page-studio = Design, print, or play a Byzantine game
page-studio-kiosk = Design, or play a Byzantine game
page-stop = Stop

## Designing

page-design = Design a figure
page-design-own = Your design
page-design-new = New design
page-design-open = Open a picture
page-design-remove = Remove corner
page-design-choose-corner = First choose a corner.
page-mirror = Mirror
page-design-invitation = Draw an outline
page-design-how = Click or tap each corner in turn, and then the first one again. Bold shapes with thick limbs work best.
page-design-how-mirrored = Draw one half. Start on the mirror line, and end on it.
page-design-close = Close the outline
page-design-or-file = Or drop in a drawing, or a photograph of a dark shape on plain paper.
page-design-drag = Drag a corner to change the outline. The small dots make new corners.
page-design-fixed = This outline has too many corners to drag. Choose a figure, and go on from that.
page-design-stopped = You stopped the search before its end.
page-design-keys = The outline. Arrows move, Enter adds a corner or goes on to the next, and Delete removes one.
page-design-at = { $number } across, { $total } down.
page-verdict-waiting = Trying the pieces…
page-verdict-solved = The pieces make it
page-verdict-solved-why = Choose the figure to play it or to keep it.
page-verdict-close = Very close
page-verdict-close-why = The pieces make a figure that is almost your outline. Choose it to play it or to keep it.
page-verdict-not-found = No exact fit was found
page-verdict-not-found-why = Few outlines have one. Any figure below is like yours, and the pieces make it exactly.
page-verdict-impossible = The pieces cannot make it
page-verdict-impossible-why = That is proved. Any figure below is like it, and the pieces make it exactly.
page-verdict-undecided = Undecided
page-verdict-undecided-why = The search ended before it had an answer.
page-verdict-doubt = The outline is too rough to be sure that this is the figure you meant. Another may have other solutions.
page-verdict-several = The file holds { $number } separate figures, which were read as one. Crop it to one of them.
page-verdict-figures = Figures to choose from: { $number }.
page-offer = This figure
page-offer-own = Your figure
page-offer-overlap = { $number }% overlap
page-offer-solutions = Solutions: { $number }
page-offer-at-least = Solutions: { $number } or more
page-offer-play = Play it
page-offer-shelve = Put it on the shelf
page-offer-edit = Drag its corners
page-offer-save = Save as TOML

## Printing

page-print = Print or cut
page-print-product = What to make
page-print-kit = Puzzle kit
page-print-kit-about = The pieces to cut out, each figure at true size, and the answers.
page-print-shapes = Lesson: shapes
page-print-shapes-about = From age 8: outlines to fill, congruent pieces and mirror lines, with a key.
page-print-areas = Lesson: areas
page-print-areas-about = From age 12: areas and fractions on dots, leading to Pick's theorem, with a key.
page-print-counting = Lesson: counting
page-print-counting-about = From age 16: roots, angles, symmetry, and counting one figure's solutions, with a key.
page-print-laser = Laser file
page-print-laser-about = The pieces, and a tray in the shape of one figure. At the usual size, they fit the pages for the same paper.
page-print-hints = Pieces shown as hints
page-print-size = Side of the square
page-print-usual = Usual
page-print-millimetres = { $number } mm
page-print-paper = Paper
page-print-language = Language
page-print-format = Format
page-print-figures = Figures
page-print-figure = Figure
page-print-dozen = The usual dozen
page-print-clear = Clear
page-print-waiting = Laying out the pages…
page-print-download = Download
page-print-pages = Pages: { $number }. Print at 100%.
page-print-layers = Each colour is a layer, to be given its own setting.
page-print-missing = The font lacks these letters, so they print as boxes: { $name }

## The board games

page-rules = Rules
page-game-board = The board
page-game-moves = The moves so far
page-game-new = New game
page-game-save = Save the game
page-game-open = Open a game
page-game-kept = The unfinished game is kept on your shelf.
page-game-opponent = Play against
page-game-friend = A friend
page-game-friends = Two players
page-game-level = Level { $number }
page-game-levels = The numbers are the computer's levels. A child can beat level 1.
page-game-side = Your pieces
page-game-white = White, who begins
page-game-black = Black
page-game-begin = Begin
page-game-thinking = The computer is thinking…
page-game-throw = Throw the dice
page-game-thrown = The dice show { $name }.
page-game-no-move = None of them can be used.
page-game-promote = Choose what the pawn becomes.
page-game-hint = Try { $name }, as shown on the board.
page-game-play-hint = Play it
page-game-retry = Try again
page-game-advice-lift = Choose one of the ringed pieces.
page-game-advice-go = Choose where the piece goes.
page-game-advice-put = Choose a point for your next piece.
page-game-advice-take = You have made a three. Take one of the ringed pieces.
page-game-lift = Your piece on { $name }
page-game-put = Go to { $name }
page-game-take = Take the piece on { $name }

## Faults. The cause, in `name`, is in English.

page-engine-refused = That did not work: { $name }.
page-engine-crashed = The work ran out of memory or met a fault, and was stopped. Nothing is lost. If a picture is large, try a smaller copy. ({ $name })
page-engine-missing = This part of the page could not start. It needs the whole file, and a browser from 2023 or later. ({ $name })
page-file-too-large = The file is larger than the limit of { $number } MB. Try a smaller copy.
page-file-refused = The browser could not read that file.
