//! The lesson on areas: fractions of the whole, and Pick's theorem.

use std::collections::BTreeMap;

use stomakhion_exact::{Number, Polygon};

use super::dots::{self, Dotted};
use super::names;
use super::worksheet::{Block, Table, Worksheet};
use crate::Error;
use crate::kit::Kit;
use crate::kit::areas::{common_denominator, pieces_on_grid, typeset};

pub(super) fn worksheet<'a>(kit: &'a Kit<'a>) -> Result<Worksheet<'a>, Error> {
    let (mut sheet, words, pieces) = (Worksheet::new(kit, "areas-title"), kit.words(), kit.puzzle.pieces());
    let (dotted, whole) = (Dotted::of_pieces(kit)?, kit.puzzle.area());
    let areas = Vec::from_iter(pieces.iter().map(|piece| piece.outline().area()));
    let shares = Vec::from_iter(areas.iter().filter_map(|area| area.checked_div(&whole)));
    // An area on dots is a whole number of halves, so a float holds it exactly.
    let decimal = |area: &Number| words.number(area.to_f64());
    let task = |id: &str| Block::Task(words.text(id));
    let heading = |id: &str, share: f64| (words.text(id), share);
    let rows = |cells: &dyn Fn(usize) -> Vec<String>| -> Vec<Vec<String>> {
        (0..pieces.len())
            .map(|index| [vec![pieces[index].name().to_owned()], cells(index)].concat())
            .collect()
    };

    let all = Vec::from_iter(dotted.iter().enumerate());
    sheet.page(&[
        task("areas-find"),
        Block::picture(150.0, |scene, room, is_key| dots::draw(kit, scene, room, &all, is_key)),
    ]);

    let mut blocks = vec![
        task("areas-whole"),
        Block::picture(55.0, |scene, room, _| pieces_on_grid(kit, scene, room)),
        Block::Answer(1, decimal(&whole)),
        task("areas-fractions"),
        Block::Table(Table {
            headings: vec![
                heading("table-piece", 0.23),
                heading("table-area", 0.3),
                heading("table-fraction", 0.47),
            ],
            rows: rows(&|index| vec![decimal(&areas[index]), typeset(&shares[index])]),
            parts: 2,
        }),
    ];
    if let Some(common) = common_denominator(&shares) {
        blocks.extend([task("areas-denominator"), Block::Answer(1, common.to_string())]);
    }
    if let Some(half) = half_of(&areas, &whole) {
        let sum = Vec::from_iter(half.iter().map(|&index| decimal(&areas[index]))).join(" + ");
        let sum =
            format!("{}: {sum} = {}", names(kit.puzzle, half, ", "), words.number(whole.to_f64() / 2.0));
        blocks.extend([
            task("areas-half"),
            Block::Answer(1, words.format("lesson-for-example", &[("answer", &sum)])),
        ]);
    }
    sheet.page(&blocks);

    let sum = |dotted: &Dotted| dotted.inside.len() as f64 + dotted.on_edge.len() as f64 / 2.0;
    let counted = |index: usize| {
        let dotted = &dotted[index];
        let counts = [dotted.inside.len(), dotted.on_edge.len()].map(|count| count.to_string());
        [counts, [words.number(sum(dotted)), decimal(&areas[index])]].concat()
    };
    let symbols =
        [("i", 0.16), ("b", 0.16), ("i + b/2", 0.23)].map(|(symbol, share)| (symbol.to_owned(), share));
    let headings =
        [heading("table-piece", 0.22)].into_iter().chain(symbols).chain([heading("table-area", 0.23)]);
    let mut blocks = vec![
        task("areas-dots"),
        Block::Table(Table { headings: headings.collect(), rows: rows(&counted), parts: 2 }),
        task("areas-rule"),
        Block::Answer(1, words.text("areas-rule-key")),
    ];
    if let Some(home) = kit.puzzle.home().and_then(|home| Dotted::new(&Polygon::try_from(home.shape()).ok()?))
    {
        let (inside, edge) = (home.inside.len(), home.on_edge.len());
        blocks.push(Block::Task(words.format("areas-test", &[("inside", &inside), ("edge", &edge)])));
        blocks
            .push(Block::Answer(1, format!("{inside} + {edge}/2 − 1 = {}", words.number(sum(&home) - 1.0))));
    }
    blocks.extend([
        task("areas-pick"),
        Block::picture(35.0, |scene, room, _| dots::draw_empty(scene, room, kit.style.theme)),
    ]);
    sheet.page(&blocks);
    Ok(sheet)
}

/// Some pieces that have half of the whole area, if any do.
fn half_of(areas: &[Number], whole: &Number) -> Option<Vec<usize>> {
    let mut sums = BTreeMap::from([(Number::from(0), Vec::new())]);
    for (index, area) in areas.iter().enumerate() {
        for (sum, pieces) in sums.clone() {
            sums.entry(&sum + area).or_insert_with(|| [pieces, vec![index]].concat());
        }
    }
    sums.remove(&(Number::ratio(1, 2) * whole))
}
