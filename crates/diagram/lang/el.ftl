## The language itself

language-tag = el
number-thousands = { "." }
number-decimal = ,

## Every page at true size

ruler-advice = Εκτύπωση στο 100%, χωρίς «προσαρμογή στη σελίδα».
ruler-check = Ο χάρακας πρέπει να έχει μήκος 10 cm.
tile-advice =
    Μέρος { $part } από { $parts }: σειρά { $row } από { $rows }, στήλη { $column } από { $columns }.
    Κόψτε στις διακεκομμένες γραμμές και ταιριάξτε τους σταυρούς.
