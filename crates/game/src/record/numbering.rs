//! Move numbers are optional, but where they are given they reveal a turn that was left out.

/// People number each turn, or each pair of turns. A record must keep to one or the other.
#[derive(Default)]
pub(super) struct MoveNumbers {
    /// The last number, and the plies played before it.
    last: Option<(u32, usize)>,
    stride: Option<usize>,
}

impl MoveNumbers {
    /// Notes a number such as `12.`, which stands after `plies` turns.
    pub(super) fn note(&mut self, number: u32, plies: usize) -> Result<(), String> {
        let last = self.last.take_if(|(last, _)| *last != number);
        self.last.get_or_insert((number, plies));
        let Some((last, since)) = last else { return Ok(()) };
        let (turns, moves) = (plies - since, number.saturating_sub(last) as usize);
        let stride = *self.stride.get_or_insert(if turns == moves { 1 } else { 2 });
        let counted = if turns == 1 { "1 turn".into() } else { format!("{turns} turns") };
        let fault = match moves {
            1.. if turns == moves.saturating_mul(stride) => return Ok(()),
            0 => format!("move {number} comes after move {last}"),
            1 => format!("move {last} has {counted}, not {stride}"),
            _ => format!("move {number} comes {counted} after move {last}"),
        };
        Err(format!("{fault}; a turn is missing or extra, or a number is wrong"))
    }
}
