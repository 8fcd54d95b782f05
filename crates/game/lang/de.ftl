## Captions of diagrams

game-white = Weiß
game-black = Schwarz
game-start = Die Ausgangsstellung
game-after = Nach { $turn }
game-to-move = { $side } am Zug
game-to-play = { $side } am Zug
game-pass = Aussetzen
game-players = { $white } gegen { $black }
game-won = { $side } gewinnt { $reason }
game-drawn = Unentschieden { $reason }

## The reasons for a result

game-too-few-pieces = gegen die letzten zwei Steine
game-blocked = durch Einschließen
game-borne-off = durch Auswürfeln aller fünfzehn Steine
game-checkmate = durch Schachmatt
game-stalemate = durch Patt
game-bare-king = gegen den blanken König
game-bare-kings = mit zwei blanken Königen
game-dead-material = mangels Mattmaterial
game-repetition = durch dreifache Wiederholung
game-no-progress = nach 100 Halbzügen ohne Fortschritt
game-resignation = durch Aufgabe
game-agreement = durch Einigung

## A board to print

game-board = Das Spielbrett, { $width } mm breit
game-pieces = Die Spielsteine. Auf Karton kleben und ausschneiden.
game-dice = Wer keine Würfel hat, faltet und klebt diese hier.
game-how-to-play = So wird gespielt: { $rules }
game-our-reading = Wo die Überlieferung etwas offenlässt, sind diese Regeln unsere eigene Deutung.
