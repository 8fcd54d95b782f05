//! Reads the lines and polylines of an ASCII DXF file's model space.

mod entity;
mod records;

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Affine, Point, Vec2};

use super::error::ReadError;
use super::limits::{MAX_CORNERS, check_coordinates};
use super::svg::{self, Stroke};
use crate::digits::{Digits, Float};
use crate::drawing::Drawing;
use crate::phrases::all_ignored;
use entity::{Entity, entities};
use records::Record;

const MAX_DEPTH: usize = 100;
/// With every block written out.
const MAX_ENTITIES: usize = 200_000;

/// Names are in lower case, since DXF ignores it.
struct File<'a> {
    entities: Vec<Entity<'a>>,
    blocks: BTreeMap<String, (&'a Record, Vec<Entity<'a>>)>,
    hidden_layers: BTreeSet<String>,
}

/// An entity where it is seen.
struct Placed<'a> {
    entity: Entity<'a>,
    layer: &'a str,
    transform: Affine,
}

/// What is seen so far, and what is left out.
#[derive(Default)]
struct Model<'a> {
    placed: Vec<Placed<'a>>,
    hidden: usize,
    visited: usize,
}

pub(super) fn read(text: &str, part: Option<&str>) -> Result<Drawing, ReadError> {
    let records = records::parse(text)?;
    let (file, mut model) = (File::new(&records), Model::default());
    file.place(&file.entities, "0", Affine::FLIP_Y, 0, &mut model)?;
    let (annotations, mut placed): (Vec<Placed>, Vec<Placed>) =
        model.placed.into_iter().partition(|placed| placed.entity.is_annotation());
    let layers = BTreeSet::from_iter(placed.iter().map(|placed| placed.layer));
    let is_on = |layer: &str, name: &str| layer.to_lowercase() == name.to_lowercase();
    let has_layer = |name: &str| layers.iter().any(|layer| is_on(layer, name));

    let mut ignored = vec![(model.hidden, "hidden object")];
    let hatches = annotations.iter().filter(|placed| placed.entity.head.kind == "HATCH").count();
    ignored.extend([(hatches, "hatched area"), (annotations.len() - hatches, "annotation")]);
    let mut engraved = Vec::new();
    match part {
        Some(name) if has_layer(name) => placed.retain(|placed| is_on(placed.layer, name)),
        Some(name) if name.parse::<usize>().is_err() => {
            let known = layers.into_iter().map(str::to_owned).collect();
            return Err(ReadError::NoSuchPart { name: name.to_owned(), known });
        }
        // As in the files that we write for a cutter.
        _ if has_layer("cut") => engraved.extend(
            placed.extract_if(.., |placed| is_on(placed.layer, "engrave") || is_on(placed.layer, "score")),
        ),
        _ => {}
    }
    ignored.push((engraved.len(), "engraved line"));
    let mut drawing = svg::of_strokes(strokes(&placed)?, part.filter(|name| !has_layer(name)))?;
    drawing.left_out = all_ignored(&ignored);
    drawing.notes.extend(drawing.left_out.clone());
    let start = |placed: &Placed| Some(strokes(std::slice::from_ref(placed)).ok()?.first()?.line[0]);
    drawing.labels = engraved.iter().filter_map(start).collect();
    drawing.is_mirrored = true;
    drawing.shapes.iter_mut().for_each(|shape| shape.is_mirrored = true);
    Ok(drawing)
}

fn strokes(placed: &[Placed]) -> Result<Vec<Stroke>, ReadError> {
    let (mut strokes, mut corners) = (Vec::new(), 0);
    for Placed { entity, layer, transform } in placed {
        let (own, plane) = entity.line()?;
        corners += own.len();
        if corners > MAX_CORNERS {
            return Err(ReadError::TooManyCorners);
        }
        let mut line = Vec::from_iter(
            own.iter().map(|&[x, y]| *transform * plane * Point::new(x, y)).map(|at| [at.x, at.y]),
        );
        check_coordinates(line.iter().flatten().copied())?;
        line.dedup();
        let digits =
            Digits::of(own.into_iter().flatten(), Float::DOUBLE, transform.determinant().abs().sqrt());
        strokes.extend((line.len() > 1).then(|| Stroke { line, name: (*layer).to_owned(), digits }));
    }
    Ok(strokes)
}

impl<'a> File<'a> {
    fn new(records: &'a [Record]) -> Self {
        let sections = |name: &'static str| {
            let named = records.split(|record| record.kind == "ENDSEC").filter_map(<[Record]>::split_first);
            named.filter(move |(head, _)| head.name.eq_ignore_ascii_case(name)).map(|(_, body)| body)
        };
        let blocks = sections("BLOCKS").flat_map(|body| body.split(|record| record.kind == "ENDBLK"));
        let blocks = blocks.filter_map(<[Record]>::split_first);
        // A layer is frozen by a flag, and turned off by a negative colour.
        let is_hidden =
            |record: &&Record| record.kind == "LAYER" && (record.has_flag(1) || record.number(62) < 0.0);
        let hidden = sections("TABLES").flatten().filter(is_hidden).map(|layer| layer.name.to_lowercase());
        Self {
            entities: sections("ENTITIES").flat_map(entities).collect(),
            blocks: blocks.map(|(head, body)| (head.name.to_lowercase(), (head, entities(body)))).collect(),
            hidden_layers: hidden.chain(["defpoints".to_owned()]).collect(),
        }
    }

    /// Adds the `entities` to `model`. Those on layer 0 take the `layer` of what inserts them.
    fn place(
        &self,
        entities: &[Entity<'a>],
        layer: &'a str,
        transform: Affine,
        depth: usize,
        model: &mut Model<'a>,
    ) -> Result<(), ReadError> {
        model.visited += entities.len().max(1);
        if model.visited > MAX_ENTITIES {
            return Err(ReadError::past_limit(MAX_ENTITIES, "entities, with every block written out"));
        }
        for &entity in entities {
            let head = entity.head;
            let layer = if head.layer == "0" { layer } else { &head.layer };
            // Code 60 hides an entity, and 67 puts it on a sheet for printing.
            if head.number(60) != 0.0
                || head.number(67) != 0.0
                || self.hidden_layers.contains(&layer.to_lowercase())
            {
                model.hidden += 1;
            } else if head.kind == "INSERT" {
                self.insert(entity, layer, transform, depth, model)?;
            } else {
                model.placed.push(Placed { entity, layer, transform });
            }
        }
        Ok(())
    }

    fn insert(
        &self,
        insert: Entity<'a>,
        layer: &'a str,
        transform: Affine,
        depth: usize,
        model: &mut Model<'a>,
    ) -> Result<(), ReadError> {
        let head = insert.head;
        let refused = |fault: &str| insert.refused(&format!("is of block {:?}, which {fault}", head.name));
        let (block, entities) = match self.blocks.get(&head.name.to_lowercase()) {
            None => return Err(refused("is not in the file")),
            Some((block, _)) if block.has_flag(4) => return Err(refused("lies in another file")),
            Some(_) if depth == MAX_DEPTH => return Err(refused("holds itself, or is nested over 100 deep")),
            Some(found) => found,
        };
        let shift = |record: &Record| Vec2::new(record.number(10), record.number(20));
        let turned = Affine::rotate(head.number(50).to_radians()).then_translate(shift(head));
        let scaled = Affine::translate(-shift(block))
            .then_scale_non_uniform(head.number_or(41, 1.0), head.number_or(42, 1.0));
        let (outer, [columns, rows]) =
            (transform * insert.plane()? * turned, [70, 71].map(|code| head.number(code).max(1.0) as u32));
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            let step = Vec2::new(f64::from(column) * head.number(44), f64::from(row) * head.number(45));
            self.place(entities, layer, outer * scaled.then_translate(step), depth + 1, model)?;
        }
        Ok(())
    }
}
