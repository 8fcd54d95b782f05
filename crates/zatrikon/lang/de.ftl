## Zatrikon

zatrikon-title = Zatrikon
zatrikon-check = Schach
zatrikon-mate = matt
zatrikon-rules-modern = Heutige Züge
zatrikon-rules-shatranj = Mittelalterliche Züge (Schatrandsch)
zatrikon-rules-circular = Regeln des Rundschachs
zatrikon-history =
    Das Schach kam aus dem Osten nach Konstantinopel, und sein griechischer Name, Zatrikion, stammt vom persischen
    ab. Im zwölften Jahrhundert schrieb Anna Komnene, ihr Vater, Kaiser Alexios, habe es mit seinen Verwandten
    gespielt. Das runde Brett kennen wir von arabischen Autoren des Mittelalters, die es das Schach der Rum nannten:
    byzantinisches Schach.
zatrikon-example-king = König
zatrikon-example-queen = Dame
zatrikon-example-counsellor = Wesir
zatrikon-example-rook = Turm
zatrikon-example-bishop = Läufer
zatrikon-example-elephant = Elefant
zatrikon-example-knight = Springer
zatrikon-example-pawn = Bauer: schlägt bei ×

## The rules. In English they must stay plain text, with each heading on one line.

zatrikon-board-heading = Das Brett
zatrikon-board =
    Das Brett hat vier Ringe zu sechzehn Feldern. Weiß beginnt, und abwechselnd wird je eine Figur gezogen. Eine
    Figur schlägt eine gegnerische, indem sie auf deren Feld zieht. Ein König, der geschlagen werden könnte, steht
    im Schach, und kein Zug darf den eigenen König im Schach lassen.
zatrikon-pieces-heading = Die Figuren
zatrikon-pieces =
    Der König zieht ein Feld weit in jede Richtung. Der Springer springt zwei Felder geradeaus und eines zur Seite,
    über alles hinweg. Der Turm zieht über leere Felder, quer über die Ringe oder in beiden Richtungen um den
    eigenen, darf aber nicht auf seinem Ausgangsfeld enden.
zatrikon-counsellor-and-elephant =
    Der Wesir, als Dame gezeichnet, zieht ein Feld schräg. Der Elefant, als Läufer gezeichnet, springt genau zwei
    Felder schräg, über alles hinweg.
zatrikon-bishop-and-queen = Der Läufer zieht schräg, die Dame wie Turm oder Läufer.
zatrikon-centre = Nichts überquert die Mitte, und nie ziehen zwei Figuren zugleich; es gibt also keine Rochade.
zatrikon-pawns-heading = Die Bauern
zatrikon-pawns =
    Ein Bauer zieht ein Feld weit auf seinem Ring, weg von den Ausgangsfeldern der eigenen Figuren, und schlägt ein
    Feld schräg nach vorn. Seine Richtung behält er für immer; sein Pfeil muss also stets dorthin zeigen.
zatrikon-pawns-shatranj =
    Ein Bauer wird nie zu einer anderen Figur. Treffen zwei eigene frontal aufeinander, werden beide sofort
    entfernt.
zatrikon-pawns-circular =
    Vom Ausgangsfeld darf er zwei Felder ziehen und kann dabei nicht im Vorbeigehen geschlagen werden. Sechs
    Sektoren weiter muss er zu Dame, Turm, Läufer oder Springer werden.
zatrikon-pawns-modern =
    Von seinem Ausgangssektor darf er zwei Felder ziehen. Nur im nächsten Zug darf ein gegnerischer Bauer ihn
    schlagen, als wäre er eines gezogen (en passant). Ein Bauer wird nie zu einer anderen Figur, und treffen zwei
    frontal aufeinander, blockieren sie sich nur.
zatrikon-end-heading = Das Ende
zatrikon-end =
    Du gewinnst durch Schachmatt: Der andere König steht im Schach, und kein Zug rettet ihn. Unentschieden ist es,
    wenn jemand nicht ziehen kann, aber nicht im Schach steht (Patt), oder wenn zum Mattsetzen zu wenige Figuren
    bleiben.
zatrikon-end-shatranj =
    Du gewinnst, wenn dem Gegner kein Zug bleibt, ob er im Schach steht oder nicht. Du gewinnst auch, wenn du alle
    seine Figuren außer dem König schlägst; kann dieser sofort deine letzte Figur schlagen, ist es unentschieden.
zatrikon-draws =
    Unentschieden ist es auch, wenn dieselbe Stellung zum dritten Mal entsteht, oder nach je fünfzig Zügen ohne
    Schlagen.
zatrikon-draws-circular =
    Unentschieden ist es auch, wenn dieselbe Stellung zum dritten Mal entsteht, oder nach je fünfzig Zügen ohne
    Schlagen und ohne Bauernzug.
