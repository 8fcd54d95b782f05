//! The ring as a picture, White at the bottom.

use std::f64::consts::{FRAC_PI_2, TAU};

use stomakhion_diagram::{Colour, Path, Point, Scene, Stroke, Text, Theme};
use stomakhion_game::diagram::Drawable;
use stomakhion_game::support::paint;
use stomakhion_game::{Annotations, Position as _, Side};

use crate::square::{RING_D, Squares, sector};
use crate::{Direction, Piece, Position, Role, Rules, Square};

const RING: f64 = 10.0;
/// So large a hole keeps the inner ring's squares as wide as they are deep.
const HOLE: f64 = 23.0;
const RIM: f64 = HOLE + 4.0 * RING;
const CENTRE: Point = [RIM + 8.0; 2];
const SECTOR: f64 = TAU / 16.0;
const LAST_MOVE: Colour = Colour::hex(0xf6d549);

/// The angle of a place this many sectors anticlockwise from the bottom.
fn angle(sectors: f64) -> f64 {
    FRAC_PI_2 - sectors * SECTOR
}

/// The point this many rings in from the rim and sectors round from the bottom.
fn polar([rings, sectors]: [f64; 2]) -> Point {
    let (radius, (sine, cosine)) = (RIM - rings * RING, angle(sectors).sin_cos());
    [CENTRE[0] + radius * cosine, CENTRE[1] + radius * sine]
}

fn middle(square: Square) -> [f64; 2] {
    [square.ring(), square.sector()].map(|index| f64::from(index) + 0.5)
}

fn cell(square: Square) -> Path {
    let outer = RIM - f64::from(square.ring()) * RING;
    Path::sector(CENTRE, outer - RING, outer, angle(square.sector().into()), -SECTOR)
}

/// Lines stand in for a tint, which a copier would lose.
fn hatching(square: Square) -> Path {
    let radius = |line: u8| RIM - RING * (f64::from(square.ring()) + f64::from(line) / 8.0);
    (1..8).map(|line| Path::arc(CENTRE, radius(line), angle(square.sector().into()), -SECTOR)).collect()
}

/// The board, with the numbers of its sectors.
fn squares(theme: Theme) -> Scene {
    let mut scene = Scene::new(2.0 * CENTRE[0], 2.0 * CENTRE[1]).on(theme.paper());
    let edges: Path = [HOLE, RIM].map(|radius| Path::circle(CENTRE, radius)).into_iter().collect();
    let dark = Square::all().filter(|square| square.is_dark());
    if theme.is_monochrome() {
        scene.stroke(dark.map(hatching).collect(), Stroke::new(theme.ink(), 0.16).sharp());
    } else {
        Square::all()
            .filter(|square| !square.is_dark())
            .for_each(|square| scene.fill(cell(square), theme.light()));
        dark.for_each(|square| scene.fill(cell(square), theme.shade()));
    }
    let rings = (1..4).map(|ring| Path::circle(CENTRE, HOLE + f64::from(ring) * RING));
    let spokes = (0..16).map(|sector| Path::line(polar([0.0, sector.into()]), polar([4.0, sector.into()])));
    scene.stroke(rings.chain(spokes).collect(), Stroke::new(theme.ink(), 0.22));
    scene.stroke(edges, Stroke::new(theme.ink(), 0.6));
    for sector in 0..16 {
        paint::label(&mut scene, polar([-0.4, f64::from(sector) + 0.5]), sector + 1, 4.0, theme);
    }
    scene
}

/// Letters the rings on the lines midway between the armies. The innermost has no room for both a letter and a man.
fn name_rings(scene: &mut Scene, occupied: Squares, theme: Theme) {
    for line in [4, 12] {
        let is_crowded = occupied & RING_D & (sector(line) | sector(line + 1)) != 0;
        for (ring, letter) in (0..if is_crowded { 3 } else { 4 }).zip('a'..) {
            let at = polar([f64::from(ring) + 0.5, line.into()]);
            scene.shape(Path::circle(at, 2.0), theme.paper(), Stroke::new(theme.ink(), 0.15));
            scene.text(at, Text::new(letter.to_string(), 3.2).colour(theme.ink()).centred().middle());
        }
    }
}

/// A man on a white ground of its own shape, so that it reads the same on any square.
fn figure(scene: &mut Scene, [x, y]: Point, size: f64, man: Piece, theme: Theme) {
    let glyphs = [['♙', '♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♟', '♞', '♝', '♜', '♛', '♚']];
    let outline = Text::new(glyphs[man.side][man.role.index()].to_string(), size).outline([0.0; 2]);
    let [dx, dy] = outline.bounds().centre();
    let outline = outline.moved([x - dx, y - dy]);
    for run in outline.runs() {
        scene.shape(
            run,
            Colour::WHITE,
            Stroke::new(Colour::WHITE, if theme.is_monochrome() { 0.11 } else { 0.05 } * size),
        );
    }
    match man.side {
        // The font's hairlines would not survive a copier.
        Side::White => scene.shape(outline, theme.ink(), Stroke::new(theme.ink(), 0.012 * size)),
        Side::Black => scene.fill(outline, theme.ink()),
    }
}

/// A man in a square or on a counter. A pawn stands back to make room for an arrow along its `heading`.
fn piece(scene: &mut Scene, [x, y]: Point, size: f64, man: Piece, heading: f64, theme: Theme) {
    if !man.role.is_pawn() {
        return figure(scene, [x, y], size, man, theme);
    }
    let (sine, cosine) = heading.sin_cos();
    // The figure is taller than it is wide.
    let half_length = 0.22 + 0.09 * sine.abs();
    let ahead = |share: f64| [x + share * size * cosine, y + share * size * sine];
    figure(scene, ahead(-0.13), 0.82 * size, man, theme);
    let arrow = Path::arrow(ahead(half_length - 0.09), ahead(half_length + 0.22), 0.07 * size);
    scene.stroke(arrow.clone(), Stroke::new(Colour::WHITE, 0.07 * size));
    scene.fill(arrow, theme.accent());
}

impl Position {
    /// An arrow that follows the ring: the short way round, unless only the long way is open.
    fn draw_arrow(&self, scene: &mut Scene, from: Square, to: Square, theme: Theme) {
        let is_open =
            |way: i8| (1..way.abs()).all(|step| self.occupied() & from.ahead(step * way.signum()).bit() == 0);
        let short = from.sectors_to(to);
        let long = short - 16 * short.signum();
        let way = if from.ring() == to.ring() && !is_open(short) && is_open(long) { long } else { short };
        let (start, end) = (middle(from), [middle(to)[0], middle(from)[1] + f64::from(way)]);
        paint::arrow(scene, |share| polar(paint::between(start, end, share)), 2.6, 1.1, theme);
    }
}

impl Drawable for Position {
    fn diagram(&self, annotations: &Annotations<Self>, theme: Theme) -> Scene {
        let mut scene = squares(theme);
        let last_move = annotations.last_move.map(|last| (last.from, last.to));
        if let Some((from, to)) = last_move.filter(|_| !theme.is_monochrome()) {
            scene.fill([cell(from), cell(to)].into_iter().collect(), LAST_MOVE.with_opacity(0.6));
        }
        name_rings(&mut scene, self.occupied(), theme);
        if let Some(word) = self.threat() {
            paint::accent(&mut scene, cell(self.king(self.turn)), 1.0, theme);
            scene.text(CENTRE, Text::new(word, 6.0).serif().colour(theme.accent()).centred().middle());
        }
        for (square, man) in Square::all().filter_map(|square| Some((square, self.piece_at(square)?))) {
            let way = if man.role == Role::Pawn(Direction::Up) { -FRAC_PI_2 } else { FRAC_PI_2 };
            piece(&mut scene, polar(middle(square)), 10.0, man, angle(middle(square)[1]) + way, theme);
        }
        for &square in &annotations.marks {
            paint::mark(&mut scene, polar(middle(square)), 4.4, theme);
        }
        for &(from, to) in last_move.iter().chain(&annotations.arrows) {
            self.draw_arrow(&mut scene, from, to, theme);
        }
        scene
    }

    fn empty_board(_: Rules, theme: Theme) -> Scene {
        let mut scene = squares(theme);
        name_rings(&mut scene, 0, theme);
        for (side, sectors, turn) in [(Side::White, 0.0, 0.0), (Side::Black, 8.0, TAU / 2.0)] {
            let name = Text::new(side.to_string(), 4.0).serif().colour(theme.muted()).centred().middle();
            scene.text(polar([4.6, sectors]), name.turned(turn));
        }
        scene
    }

    fn counters(rules: Rules, side: Side, theme: Theme) -> Vec<Scene> {
        const RADIUS: f64 = 4.8;
        let start = Self::start(rules);
        let mut men: Vec<Piece> = Square::all().filter_map(|square| start.piece_at(square)).collect();
        men.retain(|man| man.side == side);
        if rules == Rules::CIRCULAR {
            men.extend([Piece { side, role: Role::Queen }; 2]);
        }
        men.sort_by_key(|man| man.role.index());
        let cut_out = |man: Piece| {
            let mut scene = Scene::new(2.0 * RADIUS, 2.0 * RADIUS);
            scene.shape(
                Path::circle([RADIUS; 2], RADIUS - 0.1),
                theme.light(),
                Stroke::new(theme.ink(), 0.2),
            );
            let heading = if man.role == Role::Pawn(Direction::Up) { 0.0 } else { TAU / 2.0 };
            piece(&mut scene, [RADIUS; 2], if man.role.is_pawn() { 7.8 } else { 8.6 }, man, heading, theme);
            scene
        };
        men.into_iter().map(cut_out).collect()
    }
}
