//! Which messages of `lang/` explain a set of rules.

use stomakhion_game::support::Section;

use crate::Rules;

pub(crate) fn sections(rules: Rules) -> Vec<Section> {
    let (diagonal_men, ending) = match rules {
        Rules::SHATRANJ => ("zatrikon-counsellor-and-elephant", "zatrikon-end-shatranj"),
        _ => ("zatrikon-bishop-and-queen", "zatrikon-end"),
    };
    let (pawns, draws) = match rules {
        Rules::SHATRANJ => ("zatrikon-pawns-shatranj", "zatrikon-draws"),
        Rules::CIRCULAR => ("zatrikon-pawns-circular", "zatrikon-draws-circular"),
        _ => ("zatrikon-pawns-modern", "zatrikon-draws"),
    };
    vec![
        ("zatrikon-board-heading", vec!["zatrikon-board"]),
        ("zatrikon-pieces-heading", vec!["zatrikon-pieces", diagonal_men, "zatrikon-centre"]),
        ("zatrikon-pawns-heading", vec!["zatrikon-pawns", pawns]),
        ("zatrikon-end-heading", vec![ending, draws]),
    ]
}
