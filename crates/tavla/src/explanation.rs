//! Which messages of `lang/` explain a set of rules.

use stomakhion_game::support::Section;

use crate::Rules;

pub(crate) fn sections(rules: Rules) -> Vec<Section> {
    let waiting =
        if rules.moves_while_waiting { "tavla-move-while-waiting" } else { "tavla-enter-all-first" };
    let large_numbers = if rules.exact_off { "tavla-exact-number" } else { "tavla-larger-number" };
    vec![
        ("tavla-aim-heading", vec!["tavla-aim"]),
        ("tavla-turn-heading", vec!["tavla-turn"]),
        ("tavla-entering-heading", vec!["tavla-entering", waiting]),
        ("tavla-closed-heading", vec!["tavla-closed"]),
        ("tavla-hits-heading", vec!["tavla-hits"]),
        ("tavla-bearing-off-heading", vec!["tavla-bearing-off", large_numbers]),
    ]
}
