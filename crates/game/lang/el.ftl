## Captions of diagrams

game-white = Λευκά
game-black = Μαύρα
game-start = Η αρχική θέση
game-after = Μετά από { $turn }
game-to-move = Παίζουν τα { $side }
game-to-play = Παίζουν τα { $side }
game-pass = Πάσο
game-players = { $white } εναντίον { $black }
game-won = Τα { $side } νικούν { $reason }
game-drawn = Ισοπαλία { $reason }

## The reasons for a result

game-too-few-pieces = αφήνοντας τον αντίπαλο με δύο πούλια
game-blocked = αφήνοντας τον αντίπαλο χωρίς κίνηση
game-borne-off = μαζεύοντας και τα δεκαπέντε
game-checkmate = με ματ
game-stalemate = με πατ
game-bare-king = απέναντι σε γυμνό βασιλιά
game-bare-kings = με δύο γυμνούς βασιλιάδες
game-dead-material = επειδή τα κομμάτια δεν αρκούν για ματ
game-repetition = με την τρίτη επανάληψη
game-no-progress = μετά από 100 κινήσεις χωρίς πρόοδο
game-resignation = με εγκατάλειψη
game-agreement = με συμφωνία

## A board to print

game-board = Το ταμπλό, πλάτους { $width } mm
game-pieces = Τα πιόνια. Κολλήστε τα σε χαρτόνι και κόψτε τα.
game-dice = Αν δεν έχετε ζάρια, διπλώστε και κολλήστε αυτά εδώ.
game-how-to-play = Πώς παίζεται: { $rules }
game-our-reading = Όπου οι ιστορικές πηγές αφήνουν κάτι ανοιχτό, οι κανόνες αυτοί είναι δική μας ερμηνεία.
