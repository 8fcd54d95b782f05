## The piece sets

puzzle-stomakhion = Στομάχιον
puzzle-stomakhion-11 = Στομάχιον με 11 κομμάτια
puzzle-stomakhion-wide = Πλατύ Στομάχιον
puzzle-tangram = Τάνγκραμ
puzzle-chie-no-ita = Τσίε νο ίτα
puzzle-pentominoes = Πεντόμινα

## The groups of targets

group-shapes = Σχήματα
group-animals = Ζώα
group-birds = Πουλιά
group-people = Άνθρωποι
group-things = Πράγματα
group-symbols = Σύμβολα
group-letters = Γράμματα

## The targets. Their English titles are in their own files.

figure-square = Τετράγωνο
figure-home = Ξανά μαζί
figure-right-triangle = Ορθογώνιο τρίγωνο
figure-isosceles-triangle = Ισοσκελές τρίγωνο
figure-rectangle-6x24 = Ορθογώνιο
figure-parallelogram = Παραλληλόγραμμο
figure-rhombus = Ρόμβος
figure-two-halves = Δύο μισά
figure-bow-tie = Παπιγιόν
figure-wide-rectangle = Διπλό τετράγωνο
figure-small-square = Τετράγωνο
figure-small-rectangle = Ορθογώνιο
figure-box-3x20 = Κουτί 3 × 20
figure-box-6x10 = Κουτί 6 × 10
figure-box-8x8-holed = Κουτί 8 × 8 με τρύπα
figure-bat = Νυχτερίδα
figure-boar = Αγριόχοιρος
figure-camel = Καμήλα
figure-cat = Γάτα
figure-crow = Κουρούνα
figure-dog = Σκύλος που γαβγίζει
figure-duck = Πάπια
figure-eagle = Αετός
figure-elephant = Ελέφαντας
figure-fir-tree = Έλατο
figure-fish = Ψάρι
figure-giraffe = Καμηλοπάρδαλη
figure-gladiator = Μονομάχος
figure-goose = Χήνα που πετά
figure-heron = Ερωδιός
figure-horse = Άλογο
figure-hunter = Κυνηγός
figure-kangaroo = Καγκουρό
figure-ostrich = Στρουθοκάμηλος
figure-rabbit = Κουνέλι
figure-rooster = Κόκορας
figure-shark = Καρχαρίας
figure-ship = Πλοίο
figure-snail = Σαλιγκάρι
figure-swallow = Χελιδόνι
figure-swan = Κύκνος
figure-tankard = Κύπελλο
figure-tortoise = Χελώνα
figure-tower = Πύργος
figure-whale = Φάλαινα
