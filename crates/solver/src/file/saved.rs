//! Arrangements as files.

use serde_json::json;

use super::node::Node;
use super::rings::{MAX_ROOTS, Rings};
use super::{FORMAT, FileError, Read, from_json, puzzle, quoted, target};
use crate::arrangement::exact_ring;
use crate::{Arrangement, PlacedPiece, Puzzle, Target};

/// An arrangement as it is stored, with all that is needed to verify it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Saved {
    /// The pieces in their places.
    pub arrangement: Arrangement,
    /// The solution number that it was saved under.
    pub number: Option<usize>,
    /// Whether pieces may be turned over.
    pub flips: bool,
    /// The pieces that it should use. A bare line of `solve --json` has none.
    pub puzzle: Option<Puzzle>,
    /// The shape that it should fill. A bare line of `solve --json` has none.
    pub target: Option<Target>,
}

impl Saved {
    /// An unnumbered arrangement, with what it claims to solve.
    pub fn new(arrangement: Arrangement, puzzle: &Puzzle, target: &Target, flips: bool) -> Self {
        Self { arrangement, number: None, flips, puzzle: Some(puzzle.clone()), target: Some(target.clone()) }
    }

    /// Reads a saved arrangement. Each piece's `exact` corners count; its `points` are for other programs.
    ///
    /// # Errors
    ///
    /// If the text is not such a file.
    pub fn from_json(text: &str) -> Result<Self, FileError> {
        let root = from_json::parse(text)?;
        let file =
            root.table("an arrangement", &["format", "number", "flips", "pieces", "puzzle", "target"])?;
        let pieces =
            file.need("pieces", "the list that `solve -o FILE.json` saves")?.list("a list of pieces")?;
        let mut rings = Rings::new(3 * MAX_ROOTS);
        let pieces: Vec<PlacedPiece> =
            pieces.iter().map(|node| placed_piece(node, &mut rings)).collect::<Read<_>>()?;
        Ok(Self {
            arrangement: Arrangement::new(pieces),
            number: file.get("number").map(|number| number.whole("number")).transpose()?,
            flips: file.get("flips").map_or(Ok(true), |flips| flips.flag("flips"))?,
            puzzle: file.get("puzzle").map(puzzle::read).transpose()?,
            target: file.get("target").map(target::read).transpose()?,
        })
    }

    /// The arrangement as a file that [`from_json`](Self::from_json) reads back, a piece to a line.
    pub fn to_json(&self) -> String {
        let pieces =
            self.arrangement.pieces().iter().map(|piece| serde_json::to_string(piece).unwrap_or_default());
        let mut fields = vec![
            format!("\"format\": {FORMAT}"),
            format!("\"number\": {}", json!(self.number)),
            format!("\"flips\": {}", self.flips),
            format!("\"pieces\": {}", lines(pieces)),
        ];
        fields.extend(self.puzzle.as_ref().map(|puzzle| {
            let pieces = puzzle.pieces().iter().map(|piece| {
                json!({ "name": piece.name(), "outline": exact_ring(piece.outline().corners()) }).to_string()
            });
            let labels = labels([("name", Some(puzzle.name())), ("description", puzzle.description())]);
            format!("\"puzzle\": {{{labels}\"piece\": {}}}", lines(pieces))
        }));
        fields.extend(self.target.as_ref().map(|target| {
            let regions = target.shape().parts().iter().map(|part| {
                let holes: Vec<_> = part.holes().map(exact_ring).collect();
                json!({ "outline": exact_ring(part.outline()), "holes": holes }).to_string()
            });
            let title = Some(target.title()).filter(|&title| title != target.name());
            let labels =
                labels([("name", Some(target.name())), ("title", title), ("puzzle", target.puzzle())]);
            format!("\"target\": {{{labels}\"region\": {}}}", lines(regions))
        }));
        format!("{{\n  {}\n}}\n", fields.join(",\n  "))
    }
}

fn labels<const N: usize>(labels: [(&str, Option<&str>); N]) -> String {
    labels.into_iter().filter_map(|(key, text)| Some(format!("\"{key}\": {}, ", quoted(text?)))).collect()
}

fn lines(items: impl Iterator<Item = String>) -> String {
    format!("[\n    {}\n  ]", items.collect::<Vec<_>>().join(",\n    "))
}

fn placed_piece(node: &Node, rings: &mut Rings) -> Read<PlacedPiece> {
    let entry = node.table("a placed piece", &["name", "flipped", "exact", "points"])?;
    let name = entry.need("name", "\"name\": \"A\"")?.label()?;
    let outline =
        entry.need("exact", "its corners as exact numbers, since rounded `points` prove nothing")?;
    let flipped =
        entry.need("flipped", "\"flipped\": false, or true if it is turned over")?.flag("flipped")?;
    Ok(PlacedPiece::new(name, rings.polygon(outline, &format!("piece {name}"))?, flipped))
}
