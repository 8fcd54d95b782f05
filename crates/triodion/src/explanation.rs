//! The rules in words, for the rule sheet.

use crate::rules::{Protection, Rules};

pub(crate) fn explain(rules: Rules) -> Vec<(&'static str, String)> {
    let entering = match rules.captures_on_placing {
        true => "A three that you make now wins a piece at once.",
        false => {
            "Nothing is captured yet: a three that you make now, even with your last piece, wins nothing."
        }
    };
    let flying = match rules.flying {
        true => "A player who is down to three pieces may fly instead: move a piece to any empty point.",
        false => "Pieces never jump.",
    };
    let protection = match rules.protection {
        Protection::Never => "You may take any piece, even one that stands in a three.",
        Protection::WhileAnotherIsLoose => {
            "You may take a piece that stands in a three only if there is no other."
        }
        Protection::Always => "A piece that stands in a three is safe; if they all do, you take nothing.",
    };
    let sharing = match rules.shared_pieces {
        true => "A new three counts even if one of its pieces also stands in another.",
        false => {
            "A new three wins nothing if one of its two older pieces still stands in another three. Break the old one first."
        }
    };
    let ban = match rules.bans {
        true => {
            "When you slide a piece out of a three, you may not complete that line again on your next turn, with any piece."
        }
        false => "You may open a three and close it again on your next turn.",
    };
    vec![
        ("The aim", "Two players have nine pieces each. Make threes, which are three of your pieces along one marked line, \
            to capture your opponent's pieces. White begins, and nobody may pass.".into()),
        ("Entering", format!("Take turns to place a piece on any empty point, until all are on the board. {entering}")),
        ("Moving", format!("Then take turns to slide a piece along a line to the next point, which must be empty. {flying}")),
        ("Capturing", format!("When your move completes a three, you must take one opposing piece off the board for good: \
            just one, even if you complete two threes together. {protection}")),
        ("Making threes again", format!("{sharing} {ban}")),
        ("The end", "You lose when you have only two pieces left, or cannot move. The game is drawn when the same position \
            arises a third time, or after fifty moves each with nothing placed or captured.".into()),
    ]
}
