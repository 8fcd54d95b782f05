//! Drawing one figure into a scene.

use nalgebra::Similarity2;
use stomakhion_diagram::{Colour, Coord, Path, Rect, Scene, Stroke, Text, Theme};
use stomakhion_solver::sorting::Order;

use crate::figure::{Figure, Piece};
use crate::ring::InscribedCircle;
use crate::{Style, grid};

/// The height of a capital, in ems.
const CAP_HEIGHT: f64 = 0.73;

/// What a figure is drawn for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// One of many small pictures.
    Thumbnail,
    /// A picture that may be measured: its border lies wholly inside the outline, and keeps its tips sharp.
    Picture,
    /// A picture to lay pieces on: as [`Purpose::Picture`], but pale where it is bare.
    Mat,
}

impl Figure {
    pub(crate) fn paint(
        &self,
        scene: &mut Scene,
        placing: &Similarity2<f64>,
        style: Style,
        purpose: Purpose,
    ) {
        let theme = style.theme;
        let size = self.side() * placing.scaling();
        let line = line_width(size, theme);
        let outline: Path = self.outline.iter().map(|ring| ring.moved(placing).path()).collect();
        let paths: Vec<Path> = self.pieces.iter().map(|piece| piece.ring.moved(placing).path()).collect();

        let (bare, edge) = self.bare_colours(theme, purpose == Purpose::Mat || style.has_grid);
        if self.has_gaps {
            scene.fill(outline.clone(), bare);
            if theme == Theme::Photocopy && bare == theme.paper() {
                hatch(scene, &outline, size);
            }
        }
        let pen = |piece: &Piece| self.pen(piece, theme, line);
        // Dimmed pieces go first, so that the others' lines lie on top.
        let mut layers: Vec<(&Piece, Path)> = self.pieces.iter().zip(paths).collect();
        layers.order_by_key(|(piece, _)| !piece.is_dimmed);

        let is_plain = purpose == Purpose::Thumbnail && !style.has_grid;
        let grid = |scene: &mut Scene| grid::lines(scene, self.bounds(), placing, theme, line);
        let border = Stroke::new(edge, 3.2 * line);
        if style.has_grid {
            grid(scene);
        }
        if self.has_gaps && !is_plain {
            scene.clipped(outline.clone(), |scene| scene.stroke(outline.clone(), border));
        }
        // A piece carries its share of the grid and the border, so that nothing stays behind when it is dragged.
        for (piece, path) in layers {
            scene.group(&piece.name, |scene| {
                if is_plain {
                    scene.shape(path, piece.fill(theme), pen(piece));
                } else {
                    scene.fill(path.clone(), piece.fill(theme));
                    if style.has_grid {
                        scene.clipped(path.clone(), grid);
                    }
                    let near = self.sides_near(path.bounds(), 1.6 * line, placing);
                    scene.clipped(outline.clone(), |scene| {
                        scene.stroke(path.clone(), pen(piece));
                        scene.clipped(path, |scene| scene.stroke(near, border));
                    });
                }
                if style.has_labels {
                    piece.label(scene, placing, style, size);
                }
            });
        }
        if is_plain {
            scene.stroke(outline, Stroke::new(edge, 1.6 * line));
        }
    }

    /// The sides of the outline that may come within `reach` of `area`.
    fn sides_near(&self, area: Rect, reach: f64, placing: &Similarity2<f64>) -> Path {
        let mut near = Vec::new();
        for ring in self.outline.iter().map(|ring| ring.moved(placing)) {
            for [from, to] in ring.sides() {
                let side = Rect::around([from.into(), to.into()]);
                let across = (side.left() - area.right()).max(area.left() - side.right());
                let down = (side.top() - area.bottom()).max(area.top() - side.bottom());
                if across.max(down) <= reach {
                    near.push(Path::line(from.into(), to.into()));
                }
            }
        }
        near.into_iter().collect()
    }

    /// The fill of what no piece covers, and the colour of the border.
    fn bare_colours(&self, theme: Theme, is_pale: bool) -> (Colour, Colour) {
        let solid =
            self.tone.filter(|_| theme == Theme::Colour).map_or(theme.solid(), |tone| theme.piece(tone));
        if !self.pieces.is_empty() || theme == Theme::Line || (is_pale && theme.is_monochrome()) {
            (pale(theme), theme.ink())
        } else if is_pale {
            (solid.mixed(theme.paper(), 0.68), solid)
        } else {
            (solid, solid)
        }
    }

    fn pen(&self, piece: &Piece, theme: Theme, line: f64) -> Stroke {
        // Without colour, only the weight of the line can pick a piece out.
        let stands_out = theme.is_monochrome() && self.pieces.iter().any(|other| other.is_dimmed);
        match (piece.is_dimmed, stands_out) {
            (true, true) => Stroke::new(theme.ink(), 0.6 * line),
            (true, false) => Stroke::new(theme.ink().mixed(theme.paper(), 0.6), line),
            (false, true) => Stroke::new(theme.ink(), 3.0 * line),
            (false, false) => Stroke::new(theme.ink(), line),
        }
    }
}

impl Piece {
    pub(crate) fn fill(&self, theme: Theme) -> Colour {
        let colour = self.tint.colour(theme);
        if self.is_dimmed { colour.mixed(theme.paper(), 0.85) } else { colour }
    }

    pub(crate) fn label(&self, scene: &mut Scene, placing: &Similarity2<f64>, style: Style, size: f64) {
        let (at, text) = label(&self.name, self.ring.moved(placing).inscribed_circle(), size);
        let fill = self.fill(style.theme);
        let ink = style.theme.ink_on(fill);
        let (radius, width) = circle_round(&text);
        let disc = || Path::circle(at, radius);
        if style.has_grid {
            // Keeps the grid's lines out of the letters.
            scene.fill(disc(), fill);
        }
        if style.marks_flips && self.is_flipped {
            scene.stroke(disc(), Stroke::new(ink, width));
        }
        scene.text(at, text.colour(ink));
    }
}

/// A name sized for a figure `size` millimetres across, or smaller if the piece has too little room.
pub(crate) fn label(name: &str, spot: InscribedCircle, size: f64) -> (Coord, Text) {
    let usual = 0.3 * size.powf(0.6).max(size / 8.0);
    let diagonal_in_ems = Text::new(name, 1.0).width().hypot(CAP_HEIGHT);
    (spot.centre.into(), Text::new(name, usual.min(1.6 * spot.radius / diagonal_in_ems)).centred().middle())
}

/// The radius of a circle round a name, and the width of its line.
pub(crate) fn circle_round(name: &Text) -> (f64, f64) {
    (0.6 * name.width().hypot(CAP_HEIGHT * name.size()), 0.07 * name.size())
}

/// Lines grow more slowly than the figure, to stay visible when it is small and fine when it is large. None is
/// under a quarter of a point, so that the half of a border that shows is not either.
fn line_width(size: f64, theme: Theme) -> f64 {
    let weight = if theme == Theme::Photocopy { 1.6 } else { 1.0 };
    weight * (0.03 * size.sqrt()).min(size / 130.0).max(0.09)
}

pub(crate) fn pale(theme: Theme) -> Colour {
    if theme.is_monochrome() { theme.paper() } else { theme.solid().mixed(theme.paper(), 0.8) }
}

fn hatch(scene: &mut Scene, outline: &Path, size: f64) {
    const MOST_LINES: f64 = 2000.0;
    let bounds: Rect = outline.bounds();
    let span = bounds.width() + bounds.height();
    let pitch = (0.3 * size.sqrt()).max(span / MOST_LINES);
    let line = |step: u32| {
        let x = bounds.left() + f64::from(step) * pitch;
        Path::line([x, bounds.top()], [x - bounds.height(), bounds.bottom()])
    };
    let lines = (1..=(span / pitch) as u32).map(line).collect();
    scene.clipped(outline.clone(), |scene| scene.stroke(lines, Stroke::new(Colour::BLACK, 0.15)));
}
