//! The rules in words, for the rule sheet.

use crate::Rules;

pub(crate) fn explain(rules: Rules) -> Vec<(&'static str, String)> {
    let entering = match rules.moves_while_waiting {
        true => {
            "You may move pieces on while others wait, but none may pass point 12 until all fifteen have entered."
        }
        false => {
            "Until all fifteen have entered, your dice can only enter pieces. Once the last is in, the rest of that throw may move any piece."
        }
    };
    let large_numbers = match rules.exact_off {
        true => "Only the exact number will do.",
        false => "A number larger than your rearmost piece needs bears that piece off.",
    };
    vec![
        ("The aim", "Two players have fifteen pieces each and share three dice. The board starts empty. Both enter on points 1 to 6 \
            and travel the same way, to 24. The first to bear off all fifteen wins. White throws first.".into()),
        ("A turn", "Throw the three dice. Each moves one piece forward by its number, in any order, and one piece may use several \
            if it can land after each. Doubles and triples earn nothing extra. You must use as many dice as you can; if you can \
            use none, your turn passes.".into()),
        ("Entering", format!("A die enters a waiting piece on the point of that number. {entering}")),
        ("Closed points", "Any number of your pieces may share a point. Two or more close it: your opponent cannot land there.".into()),
        ("Hits", "When you land on a lone opposing piece, even between two steps, it goes to the bar. Its owner must enter it \
            again before doing anything else.".into()),
        ("Bearing off", format!("While all your remaining pieces are on points 19 to 24, a die may take one off the board: a 1 from \
            point 24, a 2 from 23, and so on to a 6 from 19. You may move a piece forward instead. {large_numbers}")),
    ]
}
