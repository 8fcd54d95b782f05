## A booklet's cover

kit-contents = { $pieces } zum Ausschneiden und { $figures } zum Legen
kit-piece-count =
    { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    }
kit-figure-count =
    { $count ->
        [one] { $count } Figur
       *[other] { $count } Figuren
    }
kit-the-puzzle = Das Legespiel
kit-getting-ready = Vorbereitung
kit-how-to-play = So wird gespielt
kit-check-ruler = Drucke mit 100 % und prüfe das Lineal.
kit-make-pieces = Klebe oder drucke die Seite mit den Teilen auf Karton und schneide sie aus.
kit-rules =
    Lege die Teile so auf eine Figur, dass sie sie genau bedecken: alle Teile, ohne Lücke und ohne Überlappung.
kit-rules-some =
    Lege Teile so auf eine Figur, dass sie sie genau bedecken, ohne Lücke und Überlappung. Es dürfen Teile übrig
    bleiben.
kit-rules-gaps = Lege alle Teile ohne Überlappung auf die Felder einer Figur. Einige Felder bleiben frei.
kit-flips = Du darfst Teile wenden.
kit-no-flips = Kein Teil darf gewendet werden.
kit-advice = Beginne mit den spitzesten Ecken, in die nur wenige Teile passen.
kit-answers-at-back = Die Lösungen stehen hinten.

## The pieces

kit-pieces = Die Teile
kit-cut = Klebe diese Seite auf Karton und schneide am Rand und an jeder Linie entlang.
kit-cut-two-sided =
    Drucke beidseitig auf Karton, über die lange Kante gewendet, und schneide an den Linien der Vorderseite.
kit-set-numbers = Die Zahl auf einem Teil zeigt, zu welchem Satz es gehört.
kit-set-size = Satz zu { $size } mm

## Figures and answers

kit-easy = Leicht
kit-medium = Mittel
kit-hard = Schwer
kit-fiendish = Teuflisch
kit-cover-with-all = Bedecke die Figur mit allen Teilen.
kit-fit-all = Lege alle Teile in die Figur. Einige Felder bleiben frei.
kit-cover-with-some = Bedecke die Figur mit einigen der Teile.
kit-solutions =
    { $count ->
        [one] Es gibt nur eine Lösung.
       *[other] Es gibt { $count } verschiedene Lösungen.
    }
kit-placed =
    { $count ->
        [one] Eines liegt schon an seinem Platz.
       *[other] { $count } liegen schon an ihrem Platz.
    }
kit-circled = Ein Teil mit eingekreistem Namen ist gewendet.
kit-answers = Lösungen
kit-answers-note = Eine Lösung für jede Figur, nicht in wahrer Größe.

## Cards

card-answer = Lösung
card-reduced = Verkleinert: neben der Karte legen
card-circled = Eingekreist: gewendet
card-two-sided = Beidseitig drucken, über die lange Kante gewendet.
card-cut = Von Marke zu Marke schneiden.
card-rules =
    Wähle eine Karte und lege ihre Figur auf dem Tisch, ohne Lücke und ohne Überlappung. Deine wird größer als das
    Bild.
card-all-pieces = Verwende alle Teile.
card-dots = Die Punkte zeigen, wie schwer es ist, von ●○○○ bis ●●●●.
card-back = Die Lösung steht auf der Rückseite.

## Tables

areas-note = Die Teile auf ihrem Gitter. Zusammen bedecken sie { $area } Einheitsquadrate: Das ist das Ganze.
table-piece = Teil
table-area = Fläche
table-fraction = Anteil am Ganzen
table-sides = Seiten, kürzeste zuerst
table-angles = Winkel, kleinster zuerst
table-sum = Summe

## Every lesson

lesson-name = Name
lesson-date = Datum
lesson-key = Lösungen für die Lehrkraft
lesson-no-twins = Keine zwei Teile sind gleich
lesson-for-example = Zum Beispiel { $answer }

## The lesson on shapes

shapes-title = Formen
shapes-fill =
    Bedecke jede Form mit den Teilen, die darunter stehen. Die Buchstaben bleiben oben. Zeichne dann die Linien ein,
    an denen sich die Teile berühren.
shapes-fill-more = Hier brauchst du mehr Teile. Beginne mit dem größten und suche eine Ecke, in die es passt.
shapes-pairs =
    Welche Teile haben dieselbe Form und dieselbe Größe? Lege sie zur Probe aufeinander. Du darfst sie wenden.
    Schreibe die Paare auf.
shapes-mirrors =
    Eine Spiegelachse teilt eine Form in zwei Hälften, die beim Falten genau aufeinanderpassen. Zeichne alle
    Spiegelachsen ein und schreibe auf, wie viele jede Form hat. Vielleicht hat sie keine!

## The lesson on areas

areas-title = Flächen
areas-find =
    Das kleine Quadrat zwischen vier Punkten hat den Flächeninhalt 1. Bestimme den Flächeninhalt jedes Teils und
    trage ihn in die Tabelle auf der nächsten Seite ein. Es hilft, ein Rechteck um das Teil zu zeichnen und
    abzuziehen, was übersteht.
areas-whole = Alle Teile zusammen sind das Ganze. Wie groß ist sein Flächeninhalt?
areas-fractions = Welcher Bruchteil des Ganzen ist jedes Teil? Kürze so weit wie möglich.
areas-denominator = Was ist der kleinste gemeinsame Nenner all dieser Brüche?
areas-half = Finde Teile, die zusammen genau die Hälfte des Ganzen ausmachen.
areas-dots =
    Geh zurück zur ersten Seite. Zähle bei jedem Teil die Punkte im Inneren (i) und die Punkte genau auf dem Rand
    (b), die Ecken eingeschlossen.
areas-rule =
    Vergleiche die letzten beiden Spalten. Schreibe eine Regel auf, die aus i und b den Flächeninhalt liefert.
areas-rule-key = Flächeninhalt = i + b/2 − 1
areas-test =
    Das Ganze hat { $inside } Punkte im Inneren und { $edge } auf dem Rand. Liefert deine Regel seinen
    Flächeninhalt?
areas-pick =
    Georg Pick bewies diese Regel 1899 für jedes Vieleck ohne Löcher, dessen Ecken auf Punkten liegen. Zeichne ein
    eigenes und prüfe daran den Satz von Pick.

## The lesson on counting

counting-title = Messen und Zählen
counting-sides =
    Bestimme mit dem Satz des Pythagoras die exakte Länge jeder Seite. Vereinfache jede Wurzel wie in √20 = 2√5.
counting-roots =
    Eine Seite lässt sich nur durch Seiten genau abdecken, die Vielfache derselben Wurzel sind. Welche Wurzeln
    kommen vor?
counting-angles =
    Bestimme die Winkel dieser Teile auf ein Zehntelgrad. Lies die Steigung einer Seite an den Punkten ab:
    Sie ist der Tangens ihres Winkels zur Waagerechten.
counting-angle-sum = Wie groß ist die Winkelsumme eines Teils mit n Ecken, und warum?
counting-angle-sum-key = (n − 2) × 180°, denn Diagonalen zerlegen es in n − 2 Dreiecke.
counting-corners =
    Ein Programm, das Lösungen sucht, füllt eine Ecke der freien Fläche nach der anderen. Woran erkennt es an den
    Winkeln, dass sich eine Ecke nicht füllen lässt?
counting-corners-key =
    Eine Ecke unter 180° muss genau eine Summe von Winkeln der übrigen Teile sein, einer von jedem benutzten Teil.
counting-mirror-group =
    Die Teile { $pieces } bilden eine achsensymmetrische Form. Wende sie gemeinsam und zeichne ein, wie sie dann
    liegen.
counting-turn-group =
    Die Teile { $pieces } bilden eine drehsymmetrische Form. Drehe sie gemeinsam und zeichne ein, wie sie dann
    liegen.
counting-is-it-new = Ist das eine neue Lösung oder nur die alte, gedreht oder gespiegelt?
counting-new-key = Sie ist neu: Keine Drehung oder Spiegelung der ganzen Figur ergibt sie.
counting-copy-key = Es ist die alte: Drehen oder Spiegeln der ganzen Figur ergibt sie auch.
counting-why = Warum ergibt eine solche Bewegung einer symmetrischen Gruppe immer eine Lösung?
counting-why-key = Die Gruppe bedeckt danach genau dieselbe Fläche, also bleiben die anderen Teile liegen.
counting-symmetries =
    Hier ist eine Lösung in jeder Lage, in der der Umriss auf sich selbst passt. Wie viele Lagen gibt es? Wie viele
    sind Drehungen, wie viele Spiegelungen?
counting-symmetries-key =
    Insgesamt: { $all }. Drehungen, die um 0° mitgezählt: { $turns }. Spiegelungen: { $mirrorings }.
counting-swaps =
    Welche Teile sind kongruent? Auf wie viele Arten lassen sie sich vertauschen, ohne dass sich eine Linie ändert,
    die jetzige Lage mitgezählt?
counting-swaps-key = { $twins }. Möglichkeiten: { $swaps }.
counting-each =
    Angenommen, der Umriss liegt fest und jedes Teil trägt seinen Namen. Wie viele verschiedene Bilder kann eine
    Lösung ergeben?
counting-divide =
    Ein Computer zählt alle solchen Bilder und findet { $labelled }. Was sagt dir das über die Zahl der wirklich
    verschiedenen Lösungen? Was musst du annehmen?
counting-divide-key =
    { $labelled } = { $each } × { $distinct }, die Zahl ist also { $distinct }. Das setzt voraus, dass keine Lösung
    selbst symmetrisch ist, und so ist es.
counting-divide-symmetric-key =
    { $labelled } : { $each } ist zu wenig: Eine selbst symmetrische Lösung ergibt weniger Bilder, und solche gibt
    es hier. Die Zahl ist { $distinct }.
