## The language itself

language-tag = en
number-thousands = ,
number-decimal = { "." }

## Every page at true size

ruler-advice = Print at 100% (actual size), not “fit to page”.
ruler-check = This ruler should measure 10 cm.
tile-advice =
    Part { $part } of { $parts }: row { $row } of { $rows }, column { $column } of { $columns }.
    Trim on the dashed lines and match the crosses.
