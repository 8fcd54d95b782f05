//! A die to cut out, fold and glue.

use stomakhion_diagram::{Colour, Coord, Path, Rect, Scene, Stroke, Theme};

use super::paint;

/// In millimetres, whatever the size of the board: a smaller die is too hard to fold.
const EDGE: f64 = 15.0;
const TAB: f64 = 0.3 * EDGE;

/// A cross of six faces, whose opposites add up to seven, with a tab on one side of each of the seven seams.
pub(super) fn net(theme: Theme) -> Scene {
    let faces = [(1, [1, 0]), (2, [1, 1]), (6, [1, 2]), (5, [1, 3]), (3, [0, 1]), (4, [2, 1])];
    let tabs = [
        [[1, 0], [2, 0]],
        [[0, 1], [1, 1]],
        [[2, 1], [3, 1]],
        [[0, 2], [0, 1]],
        [[3, 1], [3, 2]],
        [[1, 2], [0, 2]],
        [[3, 2], [2, 2]],
    ];
    let corner = |steps: [u8; 2]| steps.map(|count| TAB + EDGE * f64::from(count));
    let mut scene = Scene::new(3.0 * EDGE + 2.0 * TAB, 4.0 * EDGE + TAB);
    let pen = Stroke::new(theme.ink(), 0.2);
    for [from, to] in tabs {
        scene.shape(tab(corner(from), corner(to)), theme.light(), pen);
    }
    for (face, at) in faces {
        let [left, top] = corner(at);
        let square = Rect::new(left, top, EDGE, EDGE);
        scene.shape(Path::rect(square), Colour::WHITE, pen);
        paint::pips(&mut scene, square, face, theme);
    }
    scene
}

/// A tab on the left of the edge from one corner to the next.
fn tab(from: Coord, to: Coord) -> Path {
    let outward = [to[1] - from[1], from[0] - to[0]].map(|length| length * TAB / EDGE);
    let raised = |share| {
        let [x, y] = paint::between(from, to, share);
        [x + outward[0], y + outward[1]]
    };
    Path::polygon([from, raised(0.3), raised(0.7), to])
}
