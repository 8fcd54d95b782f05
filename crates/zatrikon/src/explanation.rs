//! The rules in words, for the rule sheet.

use crate::Rules;

pub(crate) fn explain(rules: Rules) -> Vec<(&'static str, String)> {
    let (diagonal_men, ending) = match rules {
        Rules::SHATRANJ => (
            "The counsellor, drawn as a queen, steps one square diagonally. The elephant, drawn as a bishop, leaps exactly \
             two squares diagonally, over anything.",
            "You win by checkmate, by leaving your opponent no move, or by taking every man but the king, unless that king \
             can take your own last man at once, which draws.",
        ),
        _ => (
            "The bishop slides diagonally, and the queen moves as a rook or a bishop.",
            "Checkmate wins. The game is drawn by stalemate, or when too few men are left to mate.",
        ),
    };
    let pawns = match rules {
        Rules::SHATRANJ => {
            "Pawns are never promoted. Two of your own that meet head-on are both removed at once."
        }
        Rules::CIRCULAR => {
            "From its starting square it may step two; there is no en passant. Six sectors on, it must become \
            a queen, rook, bishop or knight."
        }
        _ => {
            "From its starting sector it may step two, and may then be taken en passant. Pawns are never promoted: they go \
            on round, and those that meet head-on just block each other."
        }
    };
    let progress = if rules == Rules::CIRCULAR { "no man taken and no pawn moved" } else { "no man taken" };
    vec![
        ("The board", "This is chess on four rings of sixteen squares. Set out the men as shown. White begins, and nobody may \
            leave their own king attacked.".into()),
        ("The pieces", format!("The king steps one square, and the knight leaps as in chess. The rook slides across the rings or \
            either way round its own, but may not end where it began. {diagonal_men} Nothing crosses the centre, and there is no castling.")),
        ("The pawns", format!("A pawn steps one square round its ring, away from its own pieces' starting squares, and captures \
            one square diagonally forward. It keeps its direction for life, so keep its arrow facing that way. {pawns}")),
        ("The end", format!("{ending} A game is also drawn when the same position arises a third time, or after fifty moves each \
            with {progress}.")),
    ]
}
