## The playing page. Its variables are filled in by the browser, so they cannot choose a plural.

play-archimedes =
    Archimedes of Syracuse, the greatest mathematician of the ancient world, wrote about these pieces over
    2,200 years ago. A copy of his book was scraped clean to make a prayer book, and only a fragment can still be
    read. He may have been counting the ways to make the square. The Romans cut the pieces from ivory and laid out
    elephants, geese and gladiators.
play-any-set =
    Every figure here is made from all the pieces, with no gaps and no overlaps. Puzzles like this are very old:
    Archimedes of Syracuse wrote about one over 2,200 years ago.

page-no-script = This puzzle needs JavaScript, and a browser from 2023 or later.
page-no-script-ipad = An iPad opens an attached file without its scripts. There the page needs a web address, and iPadOS 16.4 or later.
page-invitation = Choose a shape, and fill it with the pieces.
page-start = Play
page-all = All
page-groups = Kinds of figure
page-easy = Easy
page-medium = Medium
page-hard = Hard
page-fiendish = Fiendish
page-solved-figures = { $number } of { $total } solved
page-solved = Solved
page-of = { $number } of { $total }
page-own = Your own figure
page-own-invitation = Make your own
page-kiosk-warning = Are you still there? Touch the screen, or everything starts afresh in { $number } seconds.

## Levels

page-level = Level
page-level-label = Pieces laid at the start:
page-level-none = None
page-level-some = Some
page-level-most = Most

## The shelf

page-shelf = Your shelf
page-shelf-kept = The figure is kept on your shelf.
page-rename = Rename
page-delete = Delete
page-delete-warning = It cannot be brought back.
page-delete-cancel = Keep it
page-open-link = Open a link
page-open-link-label = Paste the link to a challenge here
page-open-file = Open a saved SVG
page-open = Open

## The table

page-gallery = All figures
page-table = The table and the pieces
page-tools = Tools
page-undo = Undo
page-redo = Redo
page-restart = Restart
page-turn-left = Turn left
page-turn-right = Turn right
page-turn = Drag to turn
page-flip = Flip
page-close = Close
page-done = Done
page-laid = Pieces laid: { $number } of { $total }
page-coach-drag = Drag a piece onto the shape.
page-coach-given = Fill the space that is left.
page-coach-free = Drag the pieces onto the table. They cling to each other.
page-coach-turn = Drag the round handle to turn the piece.
page-coach-tap = Now tap where it should go.
page-coach-laid = Drag the piece, or its handle.
page-move = Move
page-coach-choose = First choose a piece.
page-coach-keys = Arrows move it, R turns it, and Enter puts it down.
page-restarted = The pieces are back in the tray.

## A piece, as a screen reader gives it

page-piece = Piece { $name }, { $number } corners.
page-piece-tray = It is in the tray.
page-piece-aside = It lies beside the shape.
page-piece-overhangs = It sticks out over the edge.
page-piece-overlaps = It lies on another piece.
page-piece-loose = It has not clicked into place.
page-piece-firm = It has clicked into place.
page-piece-given = It is pinned in place.
page-piece-held = { $number } percent across, { $total } percent down.
page-piece-turned = Turned to { $number } degrees.
page-piece-would-fit = It would click into place here.

## Help

page-help = Help
page-hint = Hint
page-ask = Can this still be finished?
page-answer = Show the answer
page-can-finish = Yes, it can still be finished.
page-cannot-finish = No, it cannot be finished from here.
page-not-while-hatched = Not yet: first move what is hatched in red.
page-not-known = That is not known: this figure may have solutions that the page does not hold.
page-lift = This leads nowhere. Lift what is marked.
page-lift-unsure = This may work, but to get a hint, lift what is marked.
page-lift-them = Lift
page-marked = Marked: { $names }.
page-hint-place = The marked piece can go in the outline.
page-hint-flip = Flip the marked piece, and it can go in the outline.
page-hint-lay = Lay it
page-answer-shown = Here is one way.
page-how = How to play
page-how-move = Drag a piece, or tap it and then tap where it should go. It clicks into place when it is close.
page-how-turn = Turn it by its round handle, with two fingers, or with the mouse wheel.
page-how-flip = Some pieces fit only when they are flipped over.
page-keys = Keyboard
page-key-tab = Choose a piece
page-key-enter = Pick it up, or put it down
page-key-arrows = Move it; faster with Shift
page-key-turn = Turn it; back with Shift
page-key-delete = Return it to the tray

## Solutions

page-won = Solved!
page-solution = Solution { $number } of { $total }
page-only-solution = There is no other way.
page-new-solution = A new one for your collection.
page-old-solution = You have found this one before.
page-next = Next figure
page-again = Play again
page-collection = Your solutions
page-found = Found: { $number } of { $total }
page-none-found = None yet. Each different solution that you find is kept here.

## A figure of your own

page-picture = Picture
page-picture-size = Size of the picture
page-picture-move = Drag the picture to move it.
page-picture-remove = Remove
page-picture-unreadable = That file is not a picture that this browser can show.
page-save = Save as SVG
page-saved = Saved.
page-saved-unfinished = Saved, though some pieces overlap or are still in the tray.
page-nothing-laid = First lay some pieces on the table.
page-free-complete = Every piece is laid.
page-free-parts = The figure is in { $number } parts.
page-close-gap = Close the gap
page-group = Move together
page-group-on = Pieces that touch now move together.
page-group-blocked = There is no room for them there.
page-challenge = Challenge someone
page-challenge-unfinished = First lay every piece, with none on top of another.
page-challenge-advice = This link shows only the silhouette. If the page is not on a website, send its file too: the link can be pasted into the gallery.
page-challenge-name = Name of your figure
page-challenge-link = Link
page-challenge-copy = Copy the link
page-challenge-copied = Copied
page-challenge-not-copied = This browser will not copy it. The link is selected, so copy it yourself.
page-challenge-try = Try it
page-challenge-title = A challenge

## Faults

page-link-damaged = This link is damaged or cut short. Ask for it again.
page-link-other-set = This link is for another set of pieces.
page-link-unknown = This page does not have that figure.
page-file-unreadable = That file is not a figure that was saved with these pieces, or it has been changed since.
page-store-damaged = Some saved progress could not be read, so that figure starts afresh.
page-store-refused = This browser will not keep your progress after the page is closed.
page-store-full = The browser's storage is full, so new work will not be kept. Delete something from your shelf.
