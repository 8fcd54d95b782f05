//! The lesson on shapes: filling outlines, congruent pairs and mirror lines.

use std::f64::consts::FRAC_PI_2;

use nalgebra::{Point2, Vector2};
use stomakhion_diagram::{Path, Rect, Scene, Stroke, Text};
use stomakhion_exact::{Motion, Polygon, Shape};
use stomakhion_solver::sorting::Order;

use super::outlines::{self, Outline, signature};
use super::worksheet::{Block, Worksheet};
use super::{congruent_sets, names, style_to_draw_on, twins};
use crate::kit::Kit;
use crate::paint::Purpose;
use crate::ring::{Ring, centring, fitting_scale, sort_key, turning};
use crate::{Error, Figure, spread};

/// For each page, the numbers of pieces in its outlines: the first list whose outlines all fit is taken.
const PLANS: [&[&[usize]]; 2] =
    [&[&[2, 2, 3, 3], &[2, 3], &[3], &[2]], &[&[4, 4, 5, 5], &[4, 5], &[5], &[4], &[3]]];
const CAPTION: f64 = 10.0;
const GAP: f64 = 4.0;
const MIRROR_SHAPES: usize = 4;

pub(super) fn worksheet<'a>(kit: &'a Kit<'a>, size: f64) -> Result<Worksheet<'a>, Error> {
    let (mut sheet, words, all) =
        (Worksheet::new(kit, "shapes-title"), kit.words(), outlines::all(kit.puzzle));
    let mut taken: Vec<&Outline> = Vec::new();
    for (plans, task) in PLANS.into_iter().zip(["shapes-fill", "shapes-fill-more"]) {
        let room = sheet.true_size_room();
        let Some(chosen) = plans.iter().find_map(|plan| choose(kit, &all, &taken, plan, room, size)) else {
            break;
        };
        sheet.true_size_page(&words.text(task), |scene, room, is_key| {
            for (cell, (outline, figure)) in cells(room, chosen.len()).zip(&chosen) {
                draw_outline(kit, scene, cell, (outline, figure), size, is_key);
            }
        });
        taken.extend(chosen.iter().map(|(outline, _)| *outline));
    }
    if taken.is_empty() {
        return Err(Error::NoLesson("no two pieces fit together on this paper; choose a smaller size"));
    }

    let mirrored = mirror_shapes(kit, &all);
    sheet.page(&[
        Block::Task(words.text("shapes-pairs")),
        Block::picture(80.0, |scene, room, _| draw_scattered(kit, scene, room)),
        Block::Answer(1, twins(kit)),
        Block::Task(words.text("shapes-mirrors")),
        Block::picture(45.0, |scene, room, is_key| {
            for (cell, polygon) in room.cells(mirrored.len(), 1, GAP).zip(&mirrored) {
                draw_mirror_task(kit, scene, cell, polygon, is_key);
            }
        }),
    ]);
    Ok(sheet)
}

fn cells(room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let columns = count.div_ceil(2);
    room.cells(columns, count / columns, GAP)
}

fn above_caption(cell: Rect) -> Rect {
    cell.split_top(cell.height() - CAPTION).0
}

/// An outline for each number of pieces in `plan`, laid to fit its cell. They are simple, and differ from one
/// another in shape and, as far as they can, in their pieces and corners.
fn choose<'a>(
    kit: &Kit<'_>,
    all: &'a [Outline],
    taken: &[&'a Outline],
    plan: &[usize],
    room: Rect,
    size: f64,
) -> Option<Vec<(&'a Outline, Figure)>> {
    let room = above_caption(cells(room, plan.len()).next()?);
    let laid = |outline: &'a Outline| {
        let figure = outline.figure(kit.puzzle);
        let flat = spread::laying_flat(&figure.outline[0]);
        let ways = [0.0, FRAC_PI_2].map(|turn| figure.moved(&(turning(turn) * flat)));
        let fitting = ways.into_iter().find(|way| fitting_scale(way.bounds(), room) >= size / way.side());
        fitting.map(|figure| (outline, figure))
    };
    let mut chosen: Vec<(&Outline, Figure)> = Vec::new();
    for &count in plan {
        let before = || taken.iter().copied().chain(chosen.iter().map(|(outline, _)| *outline));
        let cost = |outline: &Outline| {
            let has = |other: &Outline, piece: usize| other.pieces.iter().any(|(index, _)| *index == piece);
            let shared =
                |other: &Outline| outline.pieces.iter().filter(|(index, _)| has(other, *index)).count();
            let alike =
                before().filter(|other| other.polygon.corners().len() == outline.polygon.corners().len());
            outline.awkwardness
                + 0.3 * before().map(shared).sum::<usize>() as f64
                + 0.5 * alike.count() as f64
        };
        let is_new = |outline: &&Outline| {
            before().all(|other| signature(&other.polygon) != signature(&outline.polygon))
        };
        let mut candidates =
            Vec::from_iter(all.iter().filter(|outline| outline.pieces.len() == count).filter(is_new));
        candidates.order_by_key(|outline| sort_key(cost(outline)));
        let best = candidates.into_iter().find_map(laid)?;
        chosen.push(best);
    }
    Some(chosen)
}

fn draw_outline(
    kit: &Kit<'_>,
    scene: &mut Scene,
    cell: Rect,
    (outline, figure): (&Outline, &Figure),
    size: f64,
    is_key: bool,
) {
    let (room, theme) = (above_caption(cell), kit.style.theme);
    let placing = centring(figure.bounds(), size / figure.side(), room.centre());
    let shown = if is_key { figure.clone() } else { figure.clone().revealing(&[]) };
    shown.paint(scene, &placing, style_to_draw_on(kit), Purpose::Mat);
    let below = room.centre()[1] + figure.bounds().height() * placing.scaling() / 2.0 + 2.0;
    let pieces = names(kit.puzzle, outline.pieces.iter().map(|(index, _)| *index), " + ");
    let caption = Text::new(pieces, 5.0).bold().centred().colour(theme.ink());
    scene.text_within(Rect::new(cell.left(), below, cell.width(), CAPTION - 2.0), &caption);
}

/// All the pieces at one scale, with twins turned different ways.
fn draw_scattered(kit: &Kit<'_>, scene: &mut Scene, room: Rect) {
    let (home, sets) = (Figure::pieces(kit.puzzle), congruent_sets(kit.puzzle));
    let turn = |(index, ring): (usize, &Ring)| {
        let place = sets.iter().find_map(|set| set.iter().position(|&twin| twin == index)).unwrap_or(0);
        turning(0.8 * FRAC_PI_2 * place as f64) * spread::laying_flat(ring)
    };
    let scattered = home.spread(|rings| {
        spread::turned_in_rows(
            rings,
            rings.iter().enumerate().map(turn).collect(),
            home.side() / 14.0,
            Some(room),
        )
    });
    scattered.paint_within(scene, room.inset(2.0), kit.labelled(), Purpose::Thumbnail);
}

fn mirrorings(polygon: &Polygon) -> Vec<Motion> {
    Shape::from(polygon).symmetries().into_iter().filter(Motion::is_mirroring).collect()
}

/// Outlines with different numbers of mirror lines, among them one with none.
fn mirror_shapes(kit: &Kit<'_>, all: &[Outline]) -> Vec<Polygon> {
    let mut simplest = Vec::from_iter(all);
    simplest.order_by_key(|outline| sort_key(outline.awkwardness));
    // A piece beside its own mirror image has a mirror line, even if no outline does.
    let doubled = kit.puzzle.pieces().iter().filter_map(|piece| {
        let side = piece.outline().sides().next()?;
        let image = piece.outline().moved(&Motion::laying(side, side, true)?);
        Polygon::try_from(&Shape::union([piece.outline(), &image]).ok()?).ok()
    });
    let whole = kit.puzzle.home().and_then(|home| Polygon::try_from(home.shape()).ok());
    let polygons = simplest.into_iter().map(|outline| outline.polygon.clone()).chain(whole).chain(doubled);
    let mut pool = Vec::from_iter(polygons.map(|polygon| (mirrorings(&polygon).len(), polygon)));
    let mut chosen: Vec<Polygon> = Vec::new();
    // The numbers of mirror lines that are wanted, the most wanted first.
    for lines in [1..2, 2..3, 0..1, 3..usize::MAX, 1..2, 0..1, 0..1] {
        let found = pool.iter().find(|(count, _)| lines.contains(count)).map(|(_, polygon)| polygon.clone());
        if let Some(polygon) = found.filter(|_| chosen.len() < MIRROR_SHAPES) {
            pool.retain(|(count, other)| {
                !(lines.contains(count) && other.corners().len() == polygon.corners().len())
            });
            chosen.push(polygon);
        }
    }
    chosen
}

/// A point on each mirror line of `polygon`, and the line's direction, when it is drawn as `ring`.
fn mirror_lines(polygon: &Polygon, ring: &Ring) -> Vec<(Point2<f64>, Vector2<f64>)> {
    let line = |mirror: Motion| {
        // The line halves, at right angles, the way from each corner to its image.
        let image = |corner| polygon.corners().iter().position(|other| *other == mirror.apply(corner));
        let pairs = ring
            .0
            .iter()
            .zip(polygon.corners())
            .filter_map(|(&at, corner)| Some([at, ring.0[image(corner)?]]));
        let [a, b] = pairs.max_by(|[a, b], [c, d]| (b - a).norm().total_cmp(&(d - c).norm()))?;
        Some((nalgebra::center(&a, &b), Vector2::new(a.y - b.y, b.x - a.x).normalize()))
    };
    mirrorings(polygon).into_iter().filter_map(line).collect()
}

fn draw_mirror_task(kit: &Kit<'_>, scene: &mut Scene, cell: Rect, polygon: &Polygon, is_key: bool) {
    let (style, theme, room) = (style_to_draw_on(kit), kit.style.theme, above_caption(cell).inset(3.0));
    let figure = Figure::new(None, [("", polygon)]).revealing(&[]);
    // A child finds an upright mirror line far more easily than a slanting one.
    let turn = match mirror_lines(polygon, &figure.outline[0])[..] {
        [(_, along)] | [(_, along), _] => turning(along.x.atan2(along.y)),
        _ => spread::laying_flat(&figure.outline[0]),
    };
    let figure = figure.moved(&turn);
    let placing = figure.placing_within(room, style);
    figure.paint(scene, &placing, style, Purpose::Mat);
    let (x, y) = (cell.centre()[0], cell.bottom() - 1.0);
    scene.stroke(Path::line([x - 7.0, y], [x + 7.0, y]), Stroke::new(theme.muted(), 0.15));
    if !is_key {
        return;
    }
    let ring = figure.outline[0].moved(&placing);
    let lines = mirror_lines(polygon, &ring);
    scene.text([x, y - 1.4], Text::new(lines.len().to_string(), 4.0).centred().colour(theme.accent()));
    for (middle, along) in lines {
        let reach = |sign: f64| -> Point2<f64> {
            let farthest = ring.0.iter().map(|at| sign * (at - middle).dot(&along)).fold(f64::MIN, f64::max);
            middle + along * sign * (farthest + 2.5)
        };
        let line = Path::line(reach(1.0).into(), reach(-1.0).into());
        scene.stroke(line, Stroke::new(theme.accent(), 0.4).dashed(1.6, 1.2));
    }
}
