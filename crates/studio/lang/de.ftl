## The studio. This translation is model-written.

page-language = Sprache
page-language-name = Deutsch
page-studio = Entwerfen, drucken oder ein byzantinisches Spiel spielen
page-studio-kiosk = Entwerfen oder ein byzantinisches Spiel spielen
page-stop = Anhalten

## Designing

page-design = Figur entwerfen
page-design-own = Dein Entwurf
page-design-new = Neuer Entwurf
page-design-open = Bild öffnen
page-design-remove = Ecke löschen
page-design-choose-corner = Wähle zuerst eine Ecke.
page-mirror = Spiegel
page-design-invitation = Zeichne einen Umriss
page-design-how = Klicke oder tippe eine Ecke nach der anderen an, zuletzt wieder die erste. Kräftige Formen mit dicken Gliedern gelingen am besten.
page-design-how-mirrored = Zeichne eine Hälfte. Beginne auf der Spiegelachse und ende auf ihr.
page-design-close = Umriss schließen
page-design-or-file = Oder zieh eine Zeichnung hierher, oder das Foto einer dunklen Form auf schlichtem Papier.
page-design-drag = Zieh an einer Ecke, um den Umriss zu ändern. Aus den kleinen Punkten werden neue Ecken.
page-design-fixed = Dieser Umriss hat zu viele Ecken zum Ziehen. Wähle eine Figur und mach mit ihr weiter.
page-design-stopped = Du hast die Suche vor ihrem Ende angehalten.
page-design-keys = Der Umriss. Pfeiltasten bewegen, Enter setzt eine Ecke oder geht zur nächsten, Entf löscht eine.
page-design-at = { $number } nach rechts, { $total } nach unten.
page-verdict-waiting = Die Teile werden probiert …
page-verdict-solved = Die Teile ergeben ihn
page-verdict-solved-why = Wähle die Figur, um sie zu spielen oder zu behalten.
page-verdict-close = Ganz nah dran
page-verdict-close-why = Die Teile ergeben eine Figur, die fast dein Umriss ist. Wähle sie, um sie zu spielen oder zu behalten.
page-verdict-not-found = Keine genaue Lösung gefunden
page-verdict-not-found-why = Nur wenige Umrisse haben eine. Jede Figur unten ähnelt deiner, und die Teile ergeben sie genau.
page-verdict-impossible = Die Teile können ihn nicht ergeben
page-verdict-impossible-why = Das ist bewiesen. Jede Figur unten ähnelt ihm, und die Teile ergeben sie genau.
page-verdict-undecided = Unentschieden
page-verdict-undecided-why = Die Suche endete, bevor sie eine Antwort hatte.
page-verdict-doubt = Der Umriss ist zu grob, um sicher zu sein, dass diese Figur gemeint ist. Eine andere kann andere Lösungen haben.
page-verdict-several = Die Datei enthält { $number } getrennte Figuren, die als eine gelesen wurden. Schneide sie auf eine davon zu.
page-verdict-figures = Figuren zur Wahl: { $number }.
page-offer = Diese Figur
page-offer-own = Deine Figur
page-offer-overlap = { $number } % Deckung
page-offer-solutions = Lösungen: { $number }
page-offer-at-least = Lösungen: { $number } oder mehr
page-offer-play = Spielen
page-offer-shelve = Ins Regal stellen
page-offer-edit = Ecken ziehen
page-offer-save = Als TOML speichern

## Printing

page-print = Drucken oder schneiden
page-print-product = Was soll entstehen?
page-print-kit = Rätselheft
page-print-kit-about = Die Teile zum Ausschneiden, jede Figur in wahrer Größe und die Lösungen.
page-print-shapes = Unterricht: Formen
page-print-shapes-about = Ab 8 Jahren: Umrisse füllen, deckungsgleiche Teile und Spiegelachsen, mit Lösungen.
page-print-areas = Unterricht: Flächen
page-print-areas-about = Ab 12 Jahren: Flächen und Brüche im Punktgitter bis zum Satz von Pick, mit Lösungen.
page-print-counting = Unterricht: Zählen
page-print-counting-about = Ab 16 Jahren: Wurzeln, Winkel, Symmetrie und das Zählen der Lösungen einer Figur, mit Lösungen.
page-print-laser = Laserdatei
page-print-laser-about = Die Teile und ein Rahmen in der Form einer Figur. In der üblichen Größe passen sie zu den Seiten für dasselbe Papier.
page-print-hints = Als Hilfe gezeigte Teile
page-print-size = Seite des Quadrats
page-print-usual = Üblich
page-print-millimetres = { $number } mm
page-print-paper = Papier
page-print-language = Sprache
page-print-format = Format
page-print-figures = Figuren
page-print-figure = Figur
page-print-dozen = Das übliche Dutzend
page-print-clear = Keine
page-print-waiting = Die Seiten werden gesetzt …
page-print-download = Herunterladen
page-print-pages = Seiten: { $number }. Drucke mit 100 %.
page-print-layers = Jede Farbe ist eine Ebene mit eigener Einstellung.
page-print-missing = Der Schrift fehlen diese Zeichen; sie werden als Kästchen gedruckt: { $name }

## The board games

page-rules = Regeln
page-game-board = Das Brett
page-game-moves = Die bisherigen Züge
page-game-new = Neue Partie
page-game-save = Partie speichern
page-game-open = Partie öffnen
page-game-kept = Die angefangene Partie bleibt in deinem Regal.
page-game-opponent = Gegner
page-game-friend = Zu zweit
page-game-friends = Zu zweit
page-game-level = Stufe { $number }
page-game-levels = Die Zahlen sind die Stufen des Computers. Gegen Stufe 1 gewinnen auch Kinder.
page-game-side = Deine Steine
page-game-white = Weiß, beginnt
page-game-black = Schwarz
page-game-begin = Beginnen
page-game-thinking = Der Computer denkt nach …
page-game-throw = Würfeln
page-game-thrown = Die Würfel zeigen { $name }.
page-game-no-move = Keiner davon lässt sich ziehen.
page-game-promote = Wähle, was aus dem Bauern wird.
page-game-hint = Versuche { $name }, wie auf dem Brett gezeigt.
page-game-play-hint = So ziehen
page-game-retry = Noch einmal versuchen
page-game-advice-lift = Wähle einen der umkreisten Steine.
page-game-advice-go = Wähle, wohin er zieht.
page-game-advice-put = Wähle einen Punkt für deinen nächsten Stein.
page-game-advice-take = Du hast eine Mühle. Nimm einen der umkreisten Steine.
page-game-lift = Dein Stein auf { $name }
page-game-put = Nach { $name } ziehen
page-game-take = Den Stein auf { $name } schlagen

## Faults. The cause, in `name`, is in English.

page-engine-refused = Das ging nicht: { $name }.
page-engine-crashed = Die Arbeit wurde wegen Speichermangels oder eines Fehlers beendet. Nichts ist verloren. Ist ein Bild groß, versuche eine kleinere Kopie. ({ $name })
page-engine-missing = Dieser Teil der Seite konnte nicht starten. Er braucht die ganze Datei und einen Browser von 2023 oder später. ({ $name })
page-file-too-large = Die Datei ist größer als die Grenze von { $number } MB. Versuche eine kleinere Kopie.
page-file-refused = Der Browser konnte diese Datei nicht lesen.
