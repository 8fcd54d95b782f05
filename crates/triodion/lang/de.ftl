## Triôdion

triodion-title = Triôdion
triodion-in-hand = { $count } im Vorrat
triodion-lost = { $count } verloren
triodion-rules-byzantine = Byzantinische Regeln
triodion-rules-merels = Römische Regeln
triodion-rules-standard = Heutige Mühle-Regeln
triodion-rules-shared-pieces = mit gemeinsamen Steinen
triodion-history =
    Drei ineinanderliegende Quadrate finden sich überall in der römischen und byzantinischen Welt in Stufen und
    Pflaster geritzt: Zwei Spielern genügten ein paar Kiesel. Auf Griechisch hieß das Spiel Triôdion. Es verbreitete
    sich im mittelalterlichen Europa und wird als Mühle bis heute gespielt.
triodion-example-enter = Einen Stein setzen
triodion-example-slide = Entlang einer Linie ziehen
triodion-example-capture = Mühle schließen, Stein nehmen
triodion-example-open = Mühle öffnen, um sie neu zu schließen
triodion-example-fly = Mit drei Steinen springen

## The rules. In English they must stay plain text, with each heading on one line.

triodion-aim-heading = Das Ziel
triodion-aim =
    Zwei Spieler haben je neun Steine. Wer eine Mühle bildet, also drei eigene Steine auf einer Linie, schlägt
    gegnerische Steine. Weiß beginnt, und niemand darf aussetzen.
triodion-entering-heading = Setzen
triodion-entering = Setzt abwechselnd einen Stein auf einen freien Punkt, bis alle auf dem Brett sind.
triodion-entering-captures = Eine Mühle, die dabei entsteht, schlägt sofort einen Stein.
triodion-entering-safe =
    Noch wird nicht geschlagen: Eine Mühle, die jetzt entsteht, bringt nichts ein, auch nicht mit dem letzten Stein.
triodion-moving-heading = Ziehen
triodion-moving =
    Zieht dann abwechselnd einen Stein entlang einer Linie auf den nächsten Punkt, der frei sein muss.
triodion-flying = Wer nur noch drei Steine hat, darf auf jeden freien Punkt springen.
triodion-no-flying = Gesprungen wird nie.
triodion-capturing-heading = Schlagen
triodion-capturing =
    Schließt dein Zug eine Mühle, musst du einen gegnerischen Stein endgültig vom Brett nehmen: nur einen, auch wenn
    du zwei Mühlen zugleich schließt.
triodion-take-any = Du darfst jeden Stein nehmen, auch aus einer Mühle.
triodion-take-loose-first = Aus einer Mühle darfst du nur nehmen, wenn es keinen anderen Stein gibt.
triodion-take-loose-only = Ein Stein in einer Mühle ist sicher; stehen alle in Mühlen, nimmst du keinen.
triodion-again-heading = Neue Mühlen
triodion-sharing = Eine neue Mühle zählt auch, wenn einer ihrer Steine zugleich in einer anderen steht.
triodion-no-sharing =
    Eine neue Mühle bringt nichts ein, wenn einer ihrer beiden älteren Steine noch in einer anderen steht. Öffne
    erst die alte.
triodion-ban =
    Ziehst du einen Stein aus einer Mühle, darfst du diese Linie im nächsten Zug mit keinem Stein wieder schließen.
triodion-no-ban = Du darfst eine Mühle öffnen und im nächsten Zug wieder schließen.
triodion-end-heading = Das Ende
triodion-end =
    Du verlierst, wenn du nur noch zwei Steine hast oder nicht ziehen kannst. Unentschieden ist es, wenn dieselbe
    Stellung zum dritten Mal entsteht, oder nach je fünfzig Zügen ohne Setzen und Schlagen.
