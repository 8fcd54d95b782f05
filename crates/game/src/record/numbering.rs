//! Move numbers are optional, but where they are given they reveal a turn that was left out.

/// People number each turn, or each pair of turns. A record must keep to one or the other.
#[derive(Default)]
pub(super) struct Numbering {
    /// The last number, and the plies played before it.
    last: Option<(u32, usize)>,
    stride: Option<usize>,
}

impl Numbering {
    /// Notes a number such as `12.`, which stands after `plies` turns.
    pub(super) fn note(&mut self, number: u32, plies: usize) -> Result<(), String> {
        let last = self.last.take_if(|(last, _)| *last != number);
        self.last.get_or_insert((number, plies));
        let Some((last, since)) = last.filter(|(last, _)| last.checked_add(1) == Some(number)) else {
            return Ok(());
        };
        let turns = plies - since;
        let due = *self.stride.get_or_insert(if turns == 1 { 1 } else { 2 });
        if turns == due {
            return Ok(());
        }
        let counted = if turns == 1 { "1 turn".into() } else { format!("{turns} turns") };
        Err(format!("move {last} has {counted}, not {due}; a turn is missing or extra, or a number is wrong"))
    }
}
