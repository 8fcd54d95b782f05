## The playing page. This translation is model-written.

play-archimedes =
    Archimedes von Syrakus, der größte Mathematiker der Antike, schrieb vor über 2200 Jahren über diese Teile.
    Eine Abschrift seines Buches wurde abgeschabt und zu einem Gebetbuch gemacht; nur ein Bruchstück ist noch
    lesbar. Vielleicht zählte er, auf wie viele Arten sich das Quadrat legen lässt. Die Römer schnitten die Teile aus Elfenbein
    und legten Elefanten, Gänse und Gladiatoren.
play-any-set =
    Jede Figur hier besteht aus allen Teilen, ohne Lücken und ohne Überlappung. Solche Legespiele sind sehr alt:
    Archimedes von Syrakus schrieb vor über 2200 Jahren über eines.

page-no-script = Dieses Legespiel braucht JavaScript und einen Browser von 2023 oder später.
page-no-script-ipad = Ein iPad öffnet eine angehängte Datei ohne ihre Skripte. Dort braucht die Seite eine Webadresse und iPadOS 16.4 oder neuer.
page-invitation = Wähle eine Form und fülle sie mit den Teilen.
page-start = Spielen
page-all = Alle
page-groups = Arten von Figuren
page-easy = Leicht
page-medium = Mittel
page-hard = Schwer
page-fiendish = Teuflisch
page-solved-figures = { $number } von { $total } gelöst
page-solved = Gelöst
page-of = { $number } von { $total }
page-own = Deine eigene Figur
page-own-invitation = Eigene Figur legen
page-kiosk-warning = Bist du noch da? Berühre den Bildschirm, sonst beginnt in { $number } Sekunden alles von vorn.

## Levels

page-level = Stufe
page-level-label = Zu Beginn gelegte Teile:
page-level-none = Keine
page-level-some = Einige
page-level-most = Die meisten

## The shelf

page-shelf = Dein Regal
page-shelf-kept = Die Figur bleibt in deinem Regal.
page-rename = Umbenennen
page-delete = Löschen
page-delete-warning = Das lässt sich nicht rückgängig machen.
page-delete-cancel = Behalten
page-open-link = Link öffnen
page-open-link-label = Füge hier den Link zu einer Herausforderung ein
page-open-file = SVG-Datei öffnen
page-open = Öffnen

## The table

page-gallery = Alle Figuren
page-table = Der Tisch und die Teile
page-tools = Werkzeuge
page-undo = Rückgängig
page-redo = Wiederholen
page-restart = Neu beginnen
page-turn-left = Nach links
page-turn-right = Nach rechts
page-turn = Zum Drehen ziehen
page-flip = Wenden
page-close = Schließen
page-done = Fertig
page-laid = Gelegte Teile: { $number } von { $total }
page-coach-drag = Ziehe ein Teil auf die Form.
page-coach-given = Fülle den freien Platz.
page-coach-free = Ziehe die Teile auf den Tisch. Sie haften aneinander.
page-coach-turn = Ziehe am runden Griff, um das Teil zu drehen.
page-coach-tap = Tippe jetzt dorthin, wo es liegen soll.
page-coach-laid = Ziehe das Teil oder seinen Griff.
page-move = Versetzen
page-coach-choose = Wähle zuerst ein Teil.
page-coach-keys = Die Pfeile bewegen es, R dreht es, Enter legt es ab.
page-restarted = Die Teile liegen wieder in der Ablage.

## A piece, as a screen reader gives it

page-piece = Teil { $name }, { $number } Ecken.
page-piece-tray = Es liegt in der Ablage.
page-piece-aside = Es liegt neben der Form.
page-piece-overhangs = Es ragt über den Rand.
page-piece-overlaps = Es liegt auf einem anderen Teil.
page-piece-loose = Es ist nicht eingerastet.
page-piece-firm = Es ist eingerastet.
page-piece-given = Es ist festgesteckt.
page-piece-held = { $number } Prozent von links, { $total } Prozent von oben.
page-piece-turned = Auf { $number } Grad gedreht.
page-piece-would-fit = Hier würde es einrasten.

## Help

page-help = Hilfe
page-hint = Tipp
page-ask = Geht es so noch auf?
page-answer = Lösung zeigen
page-can-finish = Ja, es geht noch auf.
page-cannot-finish = Nein, so geht es nicht mehr auf.
page-not-while-hatched = Noch nicht: Verschiebe zuerst, was rot schraffiert ist.
page-not-known = Das ist nicht bekannt: Diese Figur kann Lösungen haben, die die Seite nicht kennt.
page-lift = Das ist eine Sackgasse. Nimm weg, was markiert ist.
page-lift-unsure = Das kann aufgehen. Für einen Tipp nimm aber weg, was markiert ist.
page-lift-them = Wegnehmen
page-marked = Markiert: { $names }.
page-hint-place = Das markierte Teil passt in den Umriss.
page-hint-flip = Wende das markierte Teil, dann passt es in den Umriss.
page-hint-lay = Hinlegen
page-answer-shown = So geht es.
page-how = So wird gespielt
page-how-move = Ziehe ein Teil, oder tippe es an und dann auf seinen Platz. Ist es nah genug, rastet es ein.
page-how-turn = Drehe es am runden Griff, mit zwei Fingern oder mit dem Mausrad.
page-how-flip = Manche Teile passen nur, wenn man sie wendet.
page-keys = Tastatur
page-key-tab = Ein Teil wählen
page-key-enter = Aufnehmen oder ablegen
page-key-arrows = Bewegen; schneller mit Shift
page-key-turn = Drehen; zurück mit Shift
page-key-delete = Zurück in die Ablage

## Solutions

page-won = Gelöst!
page-solution = Lösung { $number } von { $total }
page-only-solution = Es gibt keine andere Lösung.
page-new-solution = Eine neue für deine Sammlung.
page-old-solution = Diese hast du schon einmal gefunden.
page-next = Nächste Figur
page-again = Noch einmal
page-collection = Deine Lösungen
page-found = Gefunden: { $number } von { $total }
page-none-found = Noch keine. Jede neue Lösung, die du findest, wird hier gesammelt.

## A figure of your own

page-picture = Bild
page-picture-size = Größe des Bildes
page-picture-move = Ziehe das Bild, um es zu verschieben.
page-picture-remove = Entfernen
page-picture-unreadable = Diese Datei ist kein Bild, das der Browser zeigen kann.
page-save = Als SVG speichern
page-saved = Gespeichert.
page-saved-unfinished = Gespeichert, aber manche Teile überlappen oder liegen noch in der Ablage.
page-nothing-laid = Lege zuerst Teile auf den Tisch.
page-free-complete = Alle Teile liegen.
page-free-parts = Die Figur besteht aus { $number } Stücken.
page-close-gap = Lücke schließen
page-group = Zusammen
page-group-on = Teile, die sich berühren, bewegen sich jetzt zusammen.
page-group-blocked = Dort ist kein Platz für sie.
page-challenge = Jemanden herausfordern
page-challenge-unfinished = Lege zuerst alle Teile, keines auf ein anderes.
page-challenge-advice = Dieser Link zeigt nur den Umriss. Liegt die Seite auf keiner Website, schicke auch ihre Datei: Der Link lässt sich in die Galerie einfügen.
page-challenge-name = Name deiner Figur
page-challenge-link = Link
page-challenge-copy = Link kopieren
page-challenge-copied = Kopiert
page-challenge-not-copied = Dieser Browser kopiert ihn nicht. Der Link ist markiert; kopiere ihn selbst.
page-challenge-try = Ausprobieren
page-challenge-title = Eine Herausforderung

## Faults

page-link-damaged = Dieser Link ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken.
page-link-other-set = Dieser Link gehört zu einem anderen Satz von Teilen.
page-link-unknown = Diese Figur gibt es auf dieser Seite nicht.
page-file-unreadable = Diese Datei ist keine Figur, die mit diesen Teilen gespeichert wurde, oder sie wurde seitdem verändert.
page-store-damaged = Ein gespeicherter Spielstand war nicht lesbar; diese Figur beginnt von vorn.
page-store-refused = Dieser Browser behält deinen Spielstand nicht, wenn die Seite geschlossen wird.
page-store-full = Der Speicher des Browsers ist voll; Neues wird nicht behalten. Lösche etwas aus deinem Regal.
