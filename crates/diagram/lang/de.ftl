## The language itself

language-tag = de
number-thousands = { "." }
number-decimal = ,

## Every page at true size

ruler-advice = Mit 100 % drucken, nicht „an Seite anpassen“.
ruler-check = Dieses Lineal muss 10 cm lang sein.
tile-advice =
    Blatt { $part } von { $parts }: Reihe { $row } von { $rows }, Spalte { $column } von { $columns }.
    An den Strichlinien abschneiden und die Kreuze zur Deckung bringen.
