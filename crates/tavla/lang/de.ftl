## Tavla

tavla-title = Tavla
tavla-in = rein
tavla-off = raus
tavla-bar = Bar
tavla-rules-byzantine = Byzantinische Regeln
tavla-rules-tabula = Tabula-Regeln
tavla-rules-exact-off = mit genauem Auswürfeln
tavla-history =
    Tavla ist die römische Tabula, wie man sie in Konstantinopel spielte, und ein Vorfahr des Backgammon. Im
    sechsten Jahrhundert hielt der Dichter Agathias fest, wie Kaiser Zenon in starker Stellung 2, 5 und 6 würfelte
    und mit acht einzelnen Steinen dastand. Dieses Gedicht ist die Hauptquelle für Brett und Züge.
tavla-example-enter = Mit 2, 5 und 6 kommen drei Steine ins Spiel
tavla-example-hit = Ein einzelner Stein wird geschlagen und kommt auf die Bar
tavla-example-off = Stehen alle auf den letzten sechs Feldern, wird ausgewürfelt

## The rules. In English they must stay plain text, with each heading on one line.

tavla-aim-heading = Das Ziel
tavla-aim =
    Zwei Spieler haben je fünfzehn Steine und zusammen drei Würfel. Das Brett ist anfangs leer. Beide setzen auf den
    Feldern 1 bis 6 ein und ziehen in derselben Richtung bis 24. Wer zuerst alle fünfzehn auswürfelt, gewinnt. Weiß
    beginnt.
tavla-turn-heading = Ein Zug
tavla-turn =
    Wirf die drei Würfel. Jeder bewegt einen Stein um seine Augenzahl, in beliebiger Reihenfolge; ein Stein darf
    mehrere nutzen, wenn er nach jedem aufsetzen kann. Ein Pasch bringt nichts zusätzlich. Du musst so viele Würfel
    wie möglich nutzen; geht keiner, setzt du aus.
tavla-entering-heading = Einsetzen
tavla-entering = Ein Würfel setzt einen wartenden Stein auf das Feld mit seiner Zahl.
tavla-move-while-waiting =
    Du darfst schon ziehen, während andere Steine warten, doch keiner darf über Feld 12 hinaus, bevor alle fünfzehn
    im Spiel sind.
tavla-enter-all-first =
    Bis alle fünfzehn im Spiel sind, darfst du nur einsetzen. Ist der letzte drin, darf der Rest des Wurfs jeden
    Stein bewegen.
tavla-closed-heading = Besetzte Felder
tavla-closed =
    Auf einem Feld dürfen beliebig viele eigene Steine stehen. Zwei oder mehr sperren es: Der Gegner darf dort nicht
    aufsetzen.
tavla-hits-heading = Schlagen
tavla-hits =
    Setzt du auf einem einzelnen gegnerischen Stein auf, auch zwischen zwei Schritten, kommt er auf die Bar. Er muss
    neu eingesetzt werden, bevor sein Besitzer etwas anderes tut.
tavla-bearing-off-heading = Auswürfeln
tavla-bearing-off =
    Solange alle deine übrigen Steine auf den Feldern 19 bis 24 stehen, darf ein Würfel einen vom Brett nehmen: die
    1 von Feld 24, die 2 von 23 und so weiter bis zur 6 von 19. Du darfst stattdessen auch vorrücken.
tavla-exact-number = Nur die genaue Zahl gilt.
tavla-larger-number = Ist die Zahl größer, als dein hinterster Stein braucht, nimmt sie diesen heraus.
