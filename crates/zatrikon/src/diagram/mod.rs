//! The ring as a picture.

mod pointing;

use std::f64::consts::{FRAC_PI_2, TAU};

use stomakhion_diagram::{Colour, Coord, Cutout, Path, Scene, Stroke, Text, Theme};
use stomakhion_game::diagram::{Drawable, View};
use stomakhion_game::support::{Section, paint};
use stomakhion_game::{Annotations, Position as _, Side};

use crate::square::{RING_A, RING_D, Squares, sector};
use crate::{Chessman, Direction, Position, Role, Rules, Square, attacks};

const RING: f64 = 10.0;
/// So large a hole keeps the inner ring's squares as wide as they are deep.
const HOLE: f64 = 23.0;
const RIM: f64 = HOLE + 4.0 * RING;
const CENTRE: Coord = [RIM + 8.0; 2];
const SECTOR: f64 = TAU / 16.0;
const COUNTER: f64 = 4.8;
const LAST_MOVE: Colour = Colour::hex(0xf6d549);

/// The angle of a place this many sectors anticlockwise from the bottom.
fn angle(sectors: f64) -> f64 {
    FRAC_PI_2 - sectors * SECTOR
}

/// The point this many rings in from the rim and sectors round from the bottom.
fn polar([rings, sectors]: [f64; 2]) -> Coord {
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

/// The inner and outer edges, and the lines between the squares.
fn lines() -> [Path; 2] {
    let rings = (1..4).map(|ring| Path::circle(CENTRE, HOLE + f64::from(ring) * RING));
    let spokes = (0..16).map(|sector| Path::line(polar([0.0, sector.into()]), polar([4.0, sector.into()])));
    [
        [HOLE, RIM].map(|radius| Path::circle(CENTRE, radius)).into_iter().collect(),
        rings.chain(spokes).collect(),
    ]
}

fn sector_numbers() -> impl Iterator<Item = (Coord, Text)> {
    (0..16).map(|sector| (polar([-0.4, f64::from(sector) + 0.5]), paint::quiet(sector + 1, 4.0)))
}

/// Where each player sits.
fn seats(view: &View) -> [(Coord, Text); 2] {
    [(Side::White, 0.0, 0.0), (Side::Black, 8.0, TAU / 2.0)].map(|(side, sectors, turn)| {
        let name = paint::quiet(view.name_of::<Position>(side), 4.0).serif().within(20.0);
        (polar([4.7, sectors]), name.turned(turn))
    })
}

/// The board, with the numbers of its sectors.
fn squares(view: &View) -> Scene {
    let (theme, [edges, between]) = (view.theme, lines());
    let mut scene = Scene::new(2.0 * CENTRE[0], 2.0 * CENTRE[1]).on(theme.paper());
    let dark = Square::all().filter(|square| square.is_dark());
    if theme.is_monochrome() {
        scene.stroke(dark.map(hatching).collect(), Stroke::new(theme.ink(), 0.16).sharp());
    } else {
        Square::all()
            .filter(|square| !square.is_dark())
            .for_each(|square| scene.fill(cell(square), theme.light()));
        dark.for_each(|square| scene.fill(cell(square), theme.shade()));
    }
    scene.stroke(between, Stroke::new(theme.ink(), 0.22));
    scene.stroke(edges, Stroke::new(theme.ink(), 0.6));
    sector_numbers().for_each(|(at, text)| paint::label(&mut scene, at, text, view));
    scene
}

/// Letters the rings on the lines midway between the armies. The innermost has no room for both a letter and a man.
fn name_rings(scene: &mut Scene, occupied: Squares, view: &View) {
    let theme = view.theme;
    for line in [4, 12] {
        let is_crowded = occupied & RING_D & (sector(line) | sector(line + 1)) != 0;
        for (ring, letter) in (0..if is_crowded { 3 } else { 4 }).zip('a'..) {
            let at = polar([f64::from(ring) + 0.5, line.into()]);
            scene.shape(Path::circle(at, 2.0), theme.paper(), Stroke::new(theme.ink(), 0.15));
            scene.text(at, paint::quiet(letter, 3.2).colour(theme.ink()).turned(view.tilt()));
        }
    }
}

/// A man's outline, turned by `tilt`. A pawn stands back to make room for its arrow, which points along `heading`.
fn outlines([x, y]: Coord, size: f64, man: Chessman, heading: f64, tilt: f64) -> (Path, Option<Path>) {
    let figure = |at: Coord, size: f64| {
        let outline = Text::new(man.glyph().to_string(), size).outline([0.0; 2]);
        let [dx, dy] = outline.bounds().centre();
        outline.moved([at[0] - dx, at[1] - dy]).turned(tilt, at)
    };
    if !man.role.is_pawn() {
        return (figure([x, y], size), None);
    }
    let (sine, cosine) = heading.sin_cos();
    // The figure is taller than it is wide.
    let half_length = 0.22 + 0.09 * sine.abs();
    let ahead = |share: f64| [x + share * size * cosine, y + share * size * sine];
    let arrow = Path::arrow(ahead(half_length - 0.09), ahead(half_length + 0.22), 0.07 * size);
    (figure(ahead(-0.13), 0.82 * size), Some(arrow))
}

/// A man on a white ground of its own shape, so that it reads the same on any square.
fn piece(scene: &mut Scene, at: Coord, size: f64, man: Chessman, heading: f64, view: &View) {
    let (theme, (outline, arrow)) = (view.theme, outlines(at, size, man, heading, view.tilt()));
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
    if let Some(arrow) = arrow {
        scene.stroke(arrow.clone(), Stroke::new(Colour::WHITE, 0.07 * size));
        scene.fill(arrow, theme.accent());
    }
}

fn piece_on(scene: &mut Scene, square: Square, man: Chessman, view: &View) {
    let way = if man.role == Role::Pawn(Direction::Up) { -FRAC_PI_2 } else { FRAC_PI_2 };
    piece(scene, polar(middle(square)), 10.0, man, angle(middle(square)[1]) + way, view);
}

/// Each man that a side needs, with its size and heading on a counter.
fn men(rules: Rules, side: Side) -> impl Iterator<Item = (Chessman, f64, f64)> {
    let start = Position::start(rules);
    let mut men: Vec<Chessman> = Square::all().filter_map(|square| start.piece_at(square)).collect();
    men.retain(|man| man.side == side);
    if rules == Rules::CIRCULAR {
        men.extend([Chessman { side, role: Role::Queen }; 2]);
    }
    men.sort_by_key(|man| man.role.index());
    men.into_iter().map(|man| {
        let heading = if man.role == Role::Pawn(Direction::Up) { 0.0 } else { TAU / 2.0 };
        (man, if man.role.is_pawn() { 7.8 } else { 8.6 }, heading)
    })
}

/// A counter for `side` that bears the figure of `man`.
fn counter_cutout(side: Side, man: Chessman, size: f64, heading: f64) -> Cutout {
    let mut counter = paint::counter_cutout(COUNTER, 0.78, side);
    let (figure, arrow) = outlines([0.0; 2], 0.8 * size, man, heading, 0.0);
    counter.fills.extend([figure].into_iter().chain(arrow));
    counter
}

/// The bottom of the ring, with a lone man, a dot wherever it can go, and a cross where it can only capture.
fn example(role: Role, from: Square, [moves, captures]: [Squares; 2], view: &View) -> Scene {
    let (mut board, theme) = (squares(view), view.theme);
    piece_on(&mut board, from, Chessman { side: Side::White, role }, view);
    for at in Square::among(moves).map(|square| polar(middle(square))) {
        board.shape(Path::circle(at, 2.5), theme.accent(), Stroke::new(theme.paper(), 0.8));
    }
    for [x, y] in Square::among(captures).map(|square| polar(middle(square))) {
        let cross = [2.2, -2.2].map(|dy| Path::line([x - 2.2, y - dy], [x + 2.2, y + dy]));
        paint::accent(&mut board, cross.into_iter().collect(), 1.2, theme);
    }
    let mut scene = Scene::new(2.0 * RIM + 2.0, RIM + 2.0);
    scene.clipped(Path::rect(scene.area()), |scene| {
        scene.place(&board, [RIM + 1.0 - CENTRE[0], -CENTRE[1]], 1.0)
    });
    scene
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
    const MESSAGES: [&'static str; 3] = [
        include_str!("../../lang/en.ftl"),
        include_str!("../../lang/el.ftl"),
        include_str!("../../lang/de.ftl"),
    ];
    const BOARD_WIDTH: f64 = 2.0 * RIM;

    fn diagram(&self, view: &View, annotations: &Annotations<Self>) -> Scene {
        let (mut scene, theme) = (squares(view), view.theme);
        let last_move = annotations.last_move.map(|last| (last.from, last.to));
        if let Some((from, to)) = last_move.filter(|_| !theme.is_monochrome()) {
            let tint = if theme == Theme::Grey { theme.muted() } else { LAST_MOVE };
            scene.fill([cell(from), cell(to)].into_iter().collect(), tint.with_opacity(0.6));
        }
        name_rings(&mut scene, self.occupied(), view);
        if let Some(threat) = self.threat() {
            paint::accent(&mut scene, cell(self.king(self.turn)), 1.0, theme);
            let word = paint::quiet(view.words::<Self>().text(&format!("zatrikon-{threat}")), 6.0).serif();
            scene.text(CENTRE, word.colour(theme.accent()).within(1.7 * HOLE).turned(view.tilt()));
        }
        for (square, man) in Square::all().filter_map(|square| Some((square, self.piece_at(square)?))) {
            piece_on(&mut scene, square, man, view);
        }
        for &square in &annotations.marks {
            paint::mark(&mut scene, polar(middle(square)), 4.4, theme);
        }
        for &(from, to) in last_move.iter().chain(&annotations.arrows) {
            self.draw_arrow(&mut scene, from, to, theme);
        }
        view.oriented(scene)
    }

    fn board(view: &View) -> Scene {
        let mut scene = squares(view);
        name_rings(&mut scene, 0, view);
        seats(view).into_iter().for_each(|(at, name)| scene.text(at, name.colour(view.theme.muted())));
        scene
    }

    fn counters(rules: Rules, side: Side, theme: Theme) -> Vec<Scene> {
        let cut_out = |(man, size, heading)| {
            let mut scene = Scene::new(2.0 * COUNTER, 2.0 * COUNTER);
            scene.shape(
                Path::circle([COUNTER; 2], COUNTER - 0.1),
                theme.light(),
                Stroke::new(theme.ink(), 0.2),
            );
            piece(&mut scene, [COUNTER; 2], size, man, heading, &View::new(theme));
            scene
        };
        men(rules, side).map(cut_out).collect()
    }

    fn board_cutout(view: &View) -> Cutout {
        let mut board = Cutout::new("the board", vec![Path::circle(CENTRE, CENTRE[0])]);
        board.lines.extend(lines());
        board.fills.extend(Square::all().filter(|square| square.is_dark()).map(cell));
        // A letter shows only on a light square, and each ring has one in any two sectors side by side.
        let between_armies = Square::among(sector(4) | sector(5) | sector(12) | sector(13));
        let letters = between_armies
            .filter(|square| !square.is_dark())
            .map(|square| (polar(middle(square)), paint::quiet(square.ring_letter(), 3.2)));
        board
            .fills
            .extend(sector_numbers().chain(letters).chain(seats(view)).map(|(at, text)| text.outline(at)));
        board
    }

    fn counter_cutouts(rules: Rules, side: Side) -> Vec<Cutout> {
        men(rules, side).map(|(man, size, heading)| counter_cutout(side, man, size, heading)).collect()
    }

    // White's figures are drawn in hairlines, so both sides get Black's solid ones, and only the ring tells them apart.
    fn counter_solids(rules: Rules, side: Side) -> Vec<Cutout> {
        men(rules, Side::Black).map(|(man, size, heading)| counter_cutout(side, man, size, heading)).collect()
    }

    fn sections(rules: Rules) -> Vec<Section> {
        crate::rules::sections(rules)
    }

    fn examples(rules: Rules, view: &View) -> Vec<(Scene, &'static str)> {
        let from = Square::first(sector(16) & RING_A << 1);
        let (rook, bishop) = (attacks::rook(from, 0), attacks::bishop(from, 0));
        let [diagonal, strongest] = match rules {
            Rules::SHATRANJ => [
                (Role::Bishop, [attacks::ELEPHANT[from.index()], 0], "zatrikon-example-elephant"),
                (Role::Queen, [attacks::COUNSELLOR[from.index()], 0], "zatrikon-example-counsellor"),
            ],
            _ => [
                (Role::Bishop, [bishop, 0], "zatrikon-example-bishop"),
                (Role::Queen, [rook | bishop, 0], "zatrikon-example-queen"),
            ],
        };
        let pawn = [from.ahead(1).bit(), attacks::pawn(from.bit(), Direction::Up, 1)];
        let examples = [
            (Role::King, [attacks::KING[from.index()], 0], "zatrikon-example-king"),
            strongest,
            (Role::Rook, [rook, 0], "zatrikon-example-rook"),
            diagonal,
            (Role::Knight, [attacks::KNIGHT[from.index()], 0], "zatrikon-example-knight"),
            (Role::Pawn(Direction::Up), pawn, "zatrikon-example-pawn"),
        ];
        examples.map(|(role, reach, id)| (example(role, from, reach, view), id)).into()
    }
}
