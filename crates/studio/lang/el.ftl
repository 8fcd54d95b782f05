## The studio. This translation is model-written.

page-language = Γλώσσα
page-language-name = Ελληνικά
page-studio = Σχεδίασε, τύπωσε ή παίξε ένα βυζαντινό παιχνίδι
page-studio-kiosk = Σχεδίασε ή παίξε ένα βυζαντινό παιχνίδι
page-stop = Διακοπή

## Designing

page-design = Σχεδίασε φιγούρα
page-design-own = Το σχέδιό σου
page-design-new = Νέο σχέδιο
page-design-open = Άνοιγμα εικόνας
page-design-remove = Σβήσε γωνία
page-design-choose-corner = Διάλεξε πρώτα μια γωνία.
page-mirror = Καθρέφτης
page-design-invitation = Σχεδίασε ένα περίγραμμα
page-design-how = Πάτησε μία μία τις γωνίες, και στο τέλος ξανά την πρώτη. Τα απλά σχήματα με χοντρά άκρα βγαίνουν καλύτερα.
page-design-how-mirrored = Σχεδίασε το μισό. Ξεκίνα από τη γραμμή του καθρέφτη και τελείωσε πάνω της.
page-design-close = Κλείσε το περίγραμμα
page-design-or-file = Ή ρίξε εδώ ένα σχέδιο, ή τη φωτογραφία ενός σκούρου σχήματος σε λευκό χαρτί.
page-design-drag = Σύρε μια γωνία για να αλλάξεις το περίγραμμα. Οι μικρές τελείες δίνουν νέες γωνίες.
page-design-fixed = Το περίγραμμα έχει πάρα πολλές γωνίες για να τις σύρεις. Διάλεξε μια φιγούρα και συνέχισε από εκείνη.
page-design-stopped = Σταμάτησες την αναζήτηση πριν τελειώσει.
page-design-keys = Το περίγραμμα. Τα βέλη μετακινούν, το Enter προσθέτει γωνία ή πάει στην επόμενη, και το Delete σβήνει μία.
page-design-at = { $number } δεξιά, { $total } κάτω.
page-verdict-waiting = Δοκιμάζονται τα κομμάτια…
page-verdict-solved = Τα κομμάτια το σχηματίζουν
page-verdict-solved-why = Διάλεξε τη φιγούρα για να την παίξεις ή να την κρατήσεις.
page-verdict-close = Πολύ κοντά
page-verdict-close-why = Τα κομμάτια σχηματίζουν μια φιγούρα σχεδόν ίδια με το περίγραμμά σου. Διάλεξέ την για να την παίξεις ή να την κρατήσεις.
page-verdict-not-found = Δεν βρέθηκε ακριβής λύση
page-verdict-not-found-why = Λίγα περιγράμματα έχουν. Κάθε φιγούρα παρακάτω μοιάζει με τη δική σου, και τα κομμάτια τη σχηματίζουν ακριβώς.
page-verdict-impossible = Τα κομμάτια δεν μπορούν να το σχηματίσουν
page-verdict-impossible-why = Αυτό έχει αποδειχθεί. Κάθε φιγούρα παρακάτω του μοιάζει, και τα κομμάτια τη σχηματίζουν ακριβώς.
page-verdict-undecided = Χωρίς απάντηση
page-verdict-undecided-why = Η αναζήτηση σταμάτησε πριν βρει απάντηση.
page-verdict-doubt = Το περίγραμμα είναι πολύ αδρό για να είναι σίγουρο ότι εννοείς αυτή τη φιγούρα. Μια άλλη μπορεί να έχει άλλες λύσεις.
page-verdict-several = Το αρχείο έχει { $number } χωριστές φιγούρες, που διαβάστηκαν σαν μία. Κράτησε μόνο τη μία.
page-verdict-figures = Φιγούρες για να διαλέξεις: { $number }.
page-offer = Αυτή η φιγούρα
page-offer-own = Η φιγούρα σου
page-offer-overlap = Επικάλυψη { $number }%
page-offer-solutions = Λύσεις: { $number }
page-offer-at-least = Λύσεις: { $number } ή περισσότερες
page-offer-play = Παίξε την
page-offer-shelve = Βάλε την στο ράφι
page-offer-edit = Σύρε τις γωνίες της
page-offer-save = Αποθήκευση ως TOML

## Printing

page-print = Τύπωσε ή κόψε
page-print-product = Τι θα φτιάξεις
page-print-kit = Τετράδιο με φιγούρες
page-print-kit-about = Τα κομμάτια για κόψιμο, κάθε φιγούρα σε πραγματικό μέγεθος, και οι λύσεις.
page-print-shapes = Μάθημα: σχήματα
page-print-shapes-about = Από 8 ετών: περιγράμματα για γέμισμα, ίσα κομμάτια και άξονες συμμετρίας, με απαντήσεις.
page-print-areas = Μάθημα: εμβαδά
page-print-areas-about = Από 12 ετών: εμβαδά και κλάσματα σε πλέγμα, ως το θεώρημα του Pick, με απαντήσεις.
page-print-counting = Μάθημα: απαρίθμηση
page-print-counting-about = Από 16 ετών: ρίζες, γωνίες, συμμετρία και απαρίθμηση των λύσεων μιας φιγούρας, με απαντήσεις.
page-print-laser = Αρχείο για λέιζερ
page-print-laser-about = Τα κομμάτια, και μια θήκη στο σχήμα μιας φιγούρας. Στο σύνηθες μέγεθος ταιριάζουν με τις σελίδες για το ίδιο χαρτί.
page-print-hints = Κομμάτια που φαίνονται ως βοήθεια
page-print-size = Πλευρά του τετραγώνου
page-print-usual = Συνήθης
page-print-millimetres = { $number } mm
page-print-paper = Χαρτί
page-print-language = Γλώσσα
page-print-format = Μορφή
page-print-figures = Φιγούρες
page-print-figure = Φιγούρα
page-print-dozen = Η συνήθης δωδεκάδα
page-print-clear = Καμία
page-print-waiting = Στήνονται οι σελίδες…
page-print-download = Λήψη
page-print-pages = Σελίδες: { $number }. Τύπωσε στο 100%.
page-print-layers = Κάθε χρώμα είναι ένα επίπεδο, με δική του ρύθμιση.
page-print-missing = Η γραμματοσειρά δεν έχει αυτά τα γράμματα, και θα τυπωθούν ως κουτάκια: { $name }

## The board games

page-rules = Κανόνες
page-game-board = Το ταμπλό
page-game-moves = Οι κινήσεις ως τώρα
page-game-new = Νέα παρτίδα
page-game-save = Αποθήκευση παρτίδας
page-game-open = Άνοιγμα παρτίδας
page-game-kept = Η μισοτελειωμένη παρτίδα μένει στο ράφι σου.
page-game-opponent = Αντίπαλος
page-game-friend = Ένας φίλος
page-game-friends = Δύο παίκτες
page-game-level = Επίπεδο { $number }
page-game-levels = Οι αριθμοί είναι τα επίπεδα του υπολογιστή. Το επίπεδο 1 το νικά κι ένα παιδί.
page-game-side = Τα πιόνια σου
page-game-white = Λευκά, που αρχίζουν
page-game-black = Μαύρα
page-game-begin = Έναρξη
page-game-thinking = Ο υπολογιστής σκέφτεται…
page-game-throw = Ρίξε τα ζάρια
page-game-thrown = Τα ζάρια έφεραν { $name }.
page-game-no-move = Κανένα δεν μπορεί να παιχτεί.
page-game-promote = Διάλεξε τι θα γίνει το πιόνι.
page-game-hint = Δοκίμασε { $name }, όπως φαίνεται στο ταμπλό.
page-game-play-hint = Παίξε το
page-game-retry = Δοκίμασε ξανά
page-game-advice-lift = Διάλεξε ένα από τα κυκλωμένα πιόνια.
page-game-advice-go = Διάλεξε πού θα πάει.
page-game-advice-put = Διάλεξε θέση για το επόμενο πιόνι σου.
page-game-advice-take = Έκανες τριάδα. Πάρε ένα από τα κυκλωμένα πιόνια.
page-game-lift = Το πιόνι σου στο { $name }
page-game-put = Πήγαινε στο { $name }
page-game-take = Πάρε το πιόνι στο { $name }

## Faults. The cause, in `name`, is in English.

page-engine-refused = Αυτό δεν έγινε: { $name }.
page-engine-crashed = Η εργασία σταμάτησε, από έλλειψη μνήμης ή από σφάλμα. Δεν χάθηκε τίποτα. Αν η εικόνα είναι μεγάλη, δοκίμασε μια μικρότερη. ({ $name })
page-engine-missing = Αυτό το μέρος της σελίδας δεν ξεκίνησε. Χρειάζεται ολόκληρο το αρχείο και πρόγραμμα περιήγησης του 2023 ή νεότερο. ({ $name })
page-file-too-large = Το αρχείο ξεπερνά το όριο των { $number } MB. Δοκίμασε ένα μικρότερο.
page-file-refused = Το πρόγραμμα περιήγησης δεν μπόρεσε να διαβάσει το αρχείο.
