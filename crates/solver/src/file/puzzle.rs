//! Piece sets as files.

use super::node::Node;
use super::rings::{self, MAX_ROOTS, Rings};
use super::{FORMAT, FileError, Read, from_toml, quoted};
use crate::{Piece, Puzzle, PuzzleError};

impl Puzzle {
    /// Reads a piece set: a `name`, and a `[[piece]]` with a `name`, an `outline` and perhaps a `count` for each piece.
    ///
    /// # Errors
    ///
    /// If the text is not such a file.
    pub fn from_toml(text: &str) -> Result<Self, FileError> {
        read(&from_toml::parse(text)?)
    }

    /// The piece set as a file that [`from_toml`](Self::from_toml) reads back.
    pub fn to_toml(&self) -> String {
        let mut text = format!("format = {FORMAT}\nname = {}\n", quoted(self.name()));
        text.extend(self.description().map(|description| format!("description = {}\n", quoted(description))));
        text.extend(self.pieces().iter().map(|piece| {
            format!(
                "\n[[piece]]\nname = {}\noutline = {}\n",
                quoted(piece.name()),
                rings::to_toml(piece.outline().corners())
            )
        }));
        text
    }
}

pub(super) fn read(root: &Node) -> Read<Puzzle> {
    if root.has("region") && !root.has("piece") {
        return Err(
            root.error("this is a target, not a piece set; a piece set has a [[piece]] for each piece")
        );
    }
    let file = root.table("a piece set", &["format", "name", "description", "piece"])?;
    let mut rings = Rings::new(MAX_ROOTS);
    let mut pieces: Vec<Piece> = Vec::new();
    for node in file.each("piece")? {
        let entry = node.table("a piece", &["name", "outline", "count"])?;
        let name = entry.need("name", "name = \"A\"")?.label()?;
        let outline = entry.need("outline", "outline = [[0, 0], [4, 0], [2, 2]]")?;
        let outline = rings.polygon(outline, &format!("piece {name}"))?;
        let count = entry.get("count").map(|count| count.whole("count")).transpose()?;
        if count.unwrap_or(1) > Puzzle::MAX_PIECES - pieces.len() {
            return Err(node.error(PuzzleError::TooManyPieces));
        }
        for copy in 1..=count.unwrap_or(1) {
            let name = if count.is_some() { format!("{name}{copy}") } else { name.to_owned() };
            if pieces.iter().any(|piece| piece.name() == name) {
                return Err(node.error(PuzzleError::RepeatedName(name)));
            }
            pieces.push(Piece::new(name, outline.clone()));
        }
    }
    let puzzle =
        Puzzle::new(file.label("name")?.unwrap_or_default(), pieces).map_err(|error| root.error(error))?;
    Ok(file.label("description")?.into_iter().fold(puzzle, Puzzle::with_description))
}
