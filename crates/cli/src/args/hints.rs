//! The flag that reveals only some pieces of a solution.

use clap::Args;
use stomakhion::sheets::Hints;

#[derive(Args)]
pub(crate) struct HintsOption {
    /// Show only this many pieces, and leave one space to fill; `unique` shows the fewest that leave one solution
    #[arg(long, value_name = "N|unique", value_parser = parse_hints)]
    pub(crate) hints: Option<Hints>,
}

fn parse_hints(typed: &str) -> Result<Hints, &'static str> {
    if typed.eq_ignore_ascii_case("unique") {
        return Ok(Hints::Unique);
    }
    typed.parse().map(Hints::Count).map_err(|_| "give a number of pieces, or `unique`")
}
