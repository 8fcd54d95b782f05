## The playing page. This translation is model-written.

play-archimedes =
    Ο Αρχιμήδης ο Συρακούσιος, ο μεγαλύτερος μαθηματικός της αρχαιότητας, έγραψε για αυτά τα κομμάτια πριν από
    2.200 χρόνια και πλέον. Ένα αντίγραφο του βιβλίου του ξύστηκε για να γίνει ευχολόγιο, και μόνο ένα απόσπασμα
    διαβάζεται ακόμη. Ίσως μετρούσε με πόσους τρόπους σχηματίζεται το τετράγωνο. Οι Ρωμαίοι έκοβαν τα κομμάτια από ελεφαντόδοντο
    και σχημάτιζαν ελέφαντες, χήνες και μονομάχους.
play-any-set =
    Κάθε φιγούρα εδώ γίνεται με όλα τα κομμάτια, χωρίς κενά και χωρίς επικαλύψεις. Τέτοια παιχνίδια είναι πολύ
    παλιά: ο Αρχιμήδης ο Συρακούσιος έγραψε για ένα πριν από 2.200 χρόνια και πλέον.

page-no-script = Το παιχνίδι χρειάζεται JavaScript και πρόγραμμα περιήγησης του 2023 ή νεότερο.
page-no-script-ipad = Το iPad ανοίγει ένα συνημμένο αρχείο χωρίς τον κώδικά του. Εκεί η σελίδα χρειάζεται διεύθυνση στο διαδίκτυο και iPadOS 16.4 ή νεότερο.
page-invitation = Διάλεξε ένα σχήμα και γέμισέ το με τα κομμάτια.
page-start = Παίξε
page-all = Όλες
page-groups = Είδη φιγούρας
page-easy = Εύκολες
page-medium = Μέτριες
page-hard = Δύσκολες
page-fiendish = Διαβολικές
page-solved-figures = Λυμένες: { $number } από { $total }
page-solved = Λύθηκε
page-of = { $number } από { $total }
page-own = Η δική σου φιγούρα
page-own-invitation = Φτιάξε τη δική σου
page-kiosk-warning = Είσαι ακόμη εδώ; Άγγιξε την οθόνη, αλλιώς όλα θα αρχίσουν από την αρχή σε { $number } δευτερόλεπτα.

## Levels

page-level = Επίπεδο
page-level-label = Έτοιμα κομμάτια στην αρχή:
page-level-none = Κανένα
page-level-some = Μερικά
page-level-most = Τα πιο πολλά

## The shelf

page-shelf = Το ράφι σου
page-shelf-kept = Η φιγούρα φυλάχτηκε στο ράφι σου.
page-rename = Μετονομασία
page-delete = Διαγραφή
page-delete-warning = Δεν θα μπορεί να επανέλθει.
page-delete-cancel = Κράτησέ τη
page-open-link = Άνοιγμα συνδέσμου
page-open-link-label = Επικόλλησε εδώ τον σύνδεσμο μιας πρόκλησης
page-open-file = Άνοιγμα αρχείου SVG
page-open = Άνοιγμα

## The table

page-gallery = Όλες οι φιγούρες
page-table = Το τραπέζι και τα κομμάτια
page-tools = Εργαλεία
page-undo = Αναίρεση
page-redo = Επανάληψη
page-restart = Από την αρχή
page-turn-left = Αριστερά
page-turn-right = Δεξιά
page-turn = Σύρε για στροφή
page-flip = Ανάποδα
page-close = Κλείσιμο
page-done = Έτοιμο
page-laid = Κομμάτια: { $number } από { $total }
page-coach-drag = Σύρε ένα κομμάτι πάνω στο σχήμα.
page-coach-given = Γέμισε τον χώρο που μένει.
page-coach-free = Σύρε τα κομμάτια στο τραπέζι. Κολλούν μεταξύ τους.
page-coach-turn = Σύρε τη στρογγυλή λαβή για να στρίψεις το κομμάτι.
page-coach-tap = Τώρα πάτησε εκεί που θέλεις να μπει.
page-coach-laid = Σύρε το κομμάτι ή τη λαβή του.
page-move = Μετακίνηση
page-coach-choose = Διάλεξε πρώτα ένα κομμάτι.
page-coach-keys = Τα βέλη το μετακινούν, το R το στρίβει και το Enter το αφήνει.
page-restarted = Τα κομμάτια γύρισαν στον δίσκο.

## A piece, as a screen reader gives it

page-piece = Κομμάτι { $name }, { $number } γωνίες.
page-piece-tray = Είναι στον δίσκο.
page-piece-aside = Είναι δίπλα στο σχήμα.
page-piece-overhangs = Βγαίνει έξω από το σχήμα.
page-piece-overlaps = Είναι πάνω σε άλλο κομμάτι.
page-piece-loose = Δεν έχει κουμπώσει.
page-piece-firm = Έχει κουμπώσει.
page-piece-given = Είναι καρφιτσωμένο στη θέση του.
page-piece-held = { $number } τοις εκατό από αριστερά, { $total } τοις εκατό από πάνω.
page-piece-turned = Στράφηκε στις { $number } μοίρες.
page-piece-would-fit = Εδώ θα κούμπωνε.

## Help

page-help = Βοήθεια
page-hint = Υπόδειξη
page-ask = Μπορεί ακόμη να ολοκληρωθεί;
page-answer = Δείξε τη λύση
page-can-finish = Ναι, μπορεί ακόμη να ολοκληρωθεί.
page-cannot-finish = Όχι, έτσι δεν μπορεί να ολοκληρωθεί.
page-not-while-hatched = Όχι ακόμη: μετακίνησε πρώτα ό,τι έχει κόκκινες ρίγες.
page-not-known = Δεν είναι γνωστό: η φιγούρα μπορεί να έχει λύσεις που η σελίδα δεν ξέρει.
page-lift = Αδιέξοδο. Σήκωσε ό,τι είναι σημειωμένο.
page-lift-unsure = Ίσως βγαίνει, αλλά για υπόδειξη σήκωσε ό,τι είναι σημειωμένο.
page-lift-them = Σήκωσε
page-marked = Σημειωμένα: { $names }.
page-hint-place = Το σημειωμένο κομμάτι μπαίνει στο περίγραμμα.
page-hint-flip = Γύρισε ανάποδα το σημειωμένο κομμάτι, και μπαίνει στο περίγραμμα.
page-hint-lay = Βάλε το
page-answer-shown = Να ένας τρόπος.
page-how = Πώς παίζεται
page-how-move = Σύρε ένα κομμάτι, ή πάτησέ το και μετά πάτησε τη θέση του. Όταν πλησιάσει, κουμπώνει.
page-how-turn = Στρίψε το από τη στρογγυλή λαβή, με δύο δάχτυλα ή με τη ροδέλα του ποντικιού.
page-how-flip = Κάποια κομμάτια ταιριάζουν μόνο αν τα γυρίσεις ανάποδα.
page-keys = Πληκτρολόγιο
page-key-tab = Επιλογή κομματιού
page-key-enter = Σήκωμα ή άφημα
page-key-arrows = Μετακίνηση· πιο γρήγορα με Shift
page-key-turn = Στροφή· αντίθετα με Shift
page-key-delete = Επιστροφή στον δίσκο

## Solutions

page-won = Το έλυσες!
page-solution = Λύση { $number } από { $total }
page-only-solution = Δεν υπάρχει άλλος τρόπος.
page-new-solution = Μια καινούργια για τη συλλογή σου.
page-old-solution = Αυτήν την έχεις ξαναβρεί.
page-next = Επόμενη φιγούρα
page-again = Παίξε ξανά
page-collection = Οι λύσεις σου
page-found = Βρέθηκαν: { $number } από { $total }
page-none-found = Καμία ακόμη. Κάθε διαφορετική λύση που βρίσκεις φυλάγεται εδώ.

## A figure of your own

page-picture = Εικόνα
page-picture-size = Μέγεθος της εικόνας
page-picture-move = Σύρε την εικόνα για να μετακινηθεί.
page-picture-remove = Αφαίρεση
page-picture-unreadable = Το αρχείο δεν είναι εικόνα που μπορεί να δείξει αυτό το πρόγραμμα περιήγησης.
page-save = Αποθήκευση ως SVG
page-saved = Αποθηκεύτηκε.
page-saved-unfinished = Αποθηκεύτηκε, αν και κάποια κομμάτια επικαλύπτονται ή είναι ακόμη στον δίσκο.
page-nothing-laid = Βάλε πρώτα μερικά κομμάτια στο τραπέζι.
page-free-complete = Μπήκαν όλα τα κομμάτια.
page-free-parts = Η φιγούρα είναι σε { $number } μέρη.
page-close-gap = Κλείσε το κενό
page-group = Όλα μαζί
page-group-on = Τα κομμάτια που ακουμπούν κινούνται τώρα μαζί.
page-group-blocked = Εκεί δεν χωράνε.
page-challenge = Προκάλεσε κάποιον
page-challenge-unfinished = Βάλε πρώτα όλα τα κομμάτια, κανένα πάνω σε άλλο.
page-challenge-advice = Ο σύνδεσμος δείχνει μόνο τη σιλουέτα. Αν η σελίδα δεν είναι σε ιστότοπο, στείλε και το αρχείο της: ο σύνδεσμος μπορεί να επικολληθεί στη σελίδα με τις φιγούρες.
page-challenge-name = Όνομα της φιγούρας σου
page-challenge-link = Σύνδεσμος
page-challenge-copy = Αντιγραφή συνδέσμου
page-challenge-copied = Αντιγράφηκε
page-challenge-not-copied = Το πρόγραμμα περιήγησης δεν τον αντιγράφει. Ο σύνδεσμος είναι επιλεγμένος, αντίγραψέ τον εσύ.
page-challenge-try = Δοκίμασέ το
page-challenge-title = Μια πρόκληση

## Faults

page-link-damaged = Ο σύνδεσμος είναι χαλασμένος ή κομμένος. Ζήτησέ τον ξανά.
page-link-other-set = Ο σύνδεσμος είναι για άλλο σύνολο κομματιών.
page-link-unknown = Η σελίδα δεν έχει αυτή τη φιγούρα.
page-file-unreadable = Το αρχείο δεν είναι φιγούρα που αποθηκεύτηκε με αυτά τα κομμάτια, ή έχει αλλάξει από τότε.
page-store-damaged = Μέρος της αποθηκευμένης προόδου δεν διαβάζεται, οπότε εκείνη η φιγούρα ξεκινά από την αρχή.
page-store-refused = Αυτό το πρόγραμμα περιήγησης δεν θα κρατήσει την πρόοδό σου όταν κλείσει η σελίδα.
page-store-full = Ο χώρος του προγράμματος περιήγησης γέμισε, οπότε ό,τι νέο φτιάχνεις δεν θα κρατηθεί. Διάγραψε κάτι από το ράφι σου.
