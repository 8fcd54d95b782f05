## The piece sets

puzzle-stomakhion = Stomachion
puzzle-stomakhion-11 = Stomachion mit 11 Teilen
puzzle-stomakhion-wide = Breites Stomachion
puzzle-tangram = Tangram
puzzle-chie-no-ita = Chie no ita
puzzle-pentominoes = Pentominos

## The groups of targets

group-shapes = Formen
group-animals = Tiere
group-birds = Vögel
group-people = Menschen
group-things = Dinge
group-symbols = Zeichen
group-letters = Buchstaben

## The targets. Their English titles are in their own files.

figure-square = Quadrat
figure-home = Wieder beisammen
figure-right-triangle = Rechtwinkliges Dreieck
figure-isosceles-triangle = Gleichschenkliges Dreieck
figure-rectangle-6x24 = Rechteck
figure-parallelogram = Parallelogramm
figure-rhombus = Raute
figure-two-halves = Zwei Hälften
figure-bow-tie = Fliege
figure-wide-rectangle = Doppelquadrat
figure-small-square = Quadrat
figure-small-rectangle = Rechteck
figure-box-3x20 = Kasten 3 × 20
figure-box-6x10 = Kasten 6 × 10
figure-box-8x8-holed = Kasten 8 × 8 mit Loch
figure-bat = Fledermaus
figure-boar = Wildschwein
figure-camel = Kamel
figure-cat = Katze
figure-crow = Krähe
figure-dog = Bellender Hund
figure-duck = Ente
figure-eagle = Adler
figure-elephant = Elefant
figure-fir-tree = Tanne
figure-fish = Fisch
figure-giraffe = Giraffe
figure-gladiator = Gladiator
figure-goose = Fliegende Gans
figure-heron = Reiher
figure-horse = Pferd
figure-hunter = Jäger
figure-kangaroo = Känguru
figure-ostrich = Strauß
figure-rabbit = Kaninchen
figure-rooster = Hahn
figure-shark = Hai
figure-ship = Schiff
figure-snail = Schnecke
figure-swallow = Schwalbe
figure-swan = Schwan
figure-tankard = Humpen
figure-tortoise = Schildkröte
figure-tower = Turm
figure-whale = Wal
