//! Solids for a 3D printer.

use kurbo::Affine;
use stl_io::{Normal, Triangle, Vertex};
use stomakhion_overlay::BooleanOps;

use super::mesh::{self, Facet};
use super::{Bed, Cutout, GAP, Layout, area, packing};
use crate::Error;

const THICKNESS: f64 = 5.0;
/// Under the pieces in a tray.
const FLOOR: f64 = 2.0;
/// Marks are sunk by three usual layers, or by a third of a part that is too thin for that.
const MARK_DEPTH: f64 = 0.6;
/// Marks stop this far short of a wall.
const RIM: f64 = 0.2;
/// Hollows that meet at a point would put four faces on one edge. Grown by this much, they run together.
const JOIN: f64 = 0.001;

/// How parts are made into solids, and laid on the bed of a 3D printer.
///
/// Each part is one closed solid that touches no other. What a laser would fill is sunk into its top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Printer3d {
    bed: Option<Bed>,
    thickness: f64,
    clearance: f64,
}

/// One plate as large as the parts need, with pieces 5 mm thick and of their true size.
impl Default for Printer3d {
    fn default() -> Self {
        Self { bed: None, thickness: THICKNESS, clearance: 0.0 }
    }
}

impl Printer3d {
    /// Packs the parts on as many plates of this size as they take.
    #[must_use]
    pub fn bed(self, bed: Bed) -> Self {
        Self { bed: Some(bed), ..self }
    }

    /// Makes the pieces this many millimetres thick, and a tray's opening as deep.
    #[must_use]
    pub fn thickness(self, thickness: f64) -> Self {
        Self { thickness, ..self }
    }

    /// Moves every side of each piece in by half of `clearance`, so that neighbours in a figure are that many
    /// millimetres apart. A tray is not changed.
    #[must_use]
    pub fn clearance(self, clearance: f64) -> Self {
        Self { clearance, ..self }
    }

    /// The plates, which hold each part once. Without a bed there is just one.
    ///
    /// # Errors
    ///
    /// If a part fits the bed neither way round, or is too narrow for the clearance.
    #[doc(hidden)]
    pub fn plates(&self, parts: &[Cutout]) -> Result<Vec<Plate>, Error> {
        let Layout { sheets, size } = match self.bed {
            Some(bed) => Layout::on_bed(parts, bed)?,
            None => Layout::unbounded(parts, |sizes| packing::in_square(sizes, GAP)),
        };
        // A page has `y` downward, and a printer has it upward.
        let upward = Affine::FLIP_Y.then_translate((0.0, size[1]).into());
        let plate = |parts: &Vec<Cutout>| {
            let mut facets = Vec::new();
            for part in parts {
                facets.extend(self.solid(&part.changed(|path| path.transformed(upward)))?);
            }
            Ok(Plate { facets, size })
        };
        sheets.iter().map(plate).collect()
    }

    fn solid(&self, part: &Cutout) -> Result<Vec<Facet>, Error> {
        let (inset, floor) = if part.pocket.is_empty() { (self.clearance / 2.0, 0.0) } else { (0.0, FLOOR) };
        let outline = area::grown(&area::enclosed(&part.cuts), -inset);
        if outline.0.len() != 1 {
            return Err(Error::TooNarrow(part.name.clone()));
        }
        let pocket = area::grown(&area::enclosed(&part.pocket), JOIN);
        let face = area::grown(&outline.difference(&pocket), -RIM);
        let marks = area::grown(&area::merged(&part.fills).intersection(&face), JOIN);
        let (top, depth) = (floor + self.thickness, MARK_DEPTH.min(self.thickness / 3.0));
        mesh::surface(&[(outline, top), (pocket, floor), (marks, top - depth)])
            .map_err(|error| Error::Encoding(error.to_string()))
    }
}

/// The solids that a 3D printer makes in one job.
#[derive(Clone, Debug)]
pub struct Plate {
    facets: Vec<Facet>,
    size: [f64; 2],
}

impl Plate {
    /// The width and depth in millimetres of the bed that it takes.
    pub fn size(&self) -> [f64; 2] {
        self.size
    }

    /// The solids as binary STL, in millimetres, standing on the plane `z = 0`.
    pub fn to_stl(&self) -> Vec<u8> {
        let triangle = |facet: &Facet| Triangle { normal: normal(facet), vertices: facet.map(Vertex::new) };
        let mut bytes = Vec::new();
        stl_io::write_stl(&mut bytes, self.facets.iter().map(triangle))
            .expect("writing to memory cannot fail");
        bytes
    }
}

fn normal([a, b, c]: &Facet) -> Normal {
    let [u, v] = [b, c].map(|end| [0, 1, 2].map(|axis| f64::from(end[axis]) - f64::from(a[axis])));
    let cross = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| u[i] * v[j] - u[j] * v[i]);
    let length = cross.iter().map(|part| part * part).sum::<f64>().sqrt();
    Normal::new(cross.map(|part| (part / length) as f32))
}
