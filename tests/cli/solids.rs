//! STL files, measured by a reader that shares no code with their writer.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use crate::measure::{assert_near, extent};
use crate::sandbox::{Sandbox, words};

type Corner = [f64; 3];
type Facet = [Corner; 3];

/// One connected surface.
struct Solid(Vec<Facet>);

impl Solid {
    /// Positive if the facets face outward.
    fn volume(&self) -> f64 {
        let cone = |&[a, b, c]: &Facet| dot(a, cross(b, c)) / 6.0;
        self.0.iter().map(cone).sum()
    }

    fn plan(&self) -> [f64; 2] {
        extent(&Vec::from_iter(self.0.iter().flatten().map(|&[x, y, _]| [x, y])))
    }

    fn heights(&self) -> Vec<f64> {
        let mut heights =
            Vec::from_iter(self.0.iter().flatten().map(|corner| (corner[2] * 1e4).round() / 1e4));
        heights.sort_by(f64::total_cmp);
        heights.dedup();
        heights
    }
}

fn dot(a: Corner, b: Corner) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn cross(a: Corner, b: Corner) -> Corner {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i])
}

fn facets(stl: &[u8]) -> Vec<Facet> {
    let count = u32::from_le_bytes(stl[80..84].try_into().unwrap()) as usize;
    assert_eq!(stl.len(), 84 + 50 * count);
    let facet = |bytes: &[u8]| {
        let number = |nth: usize| f64::from(f32::from_le_bytes(bytes[4 * nth..][..4].try_into().unwrap()));
        let [normal, a, b, c] = [0, 3, 6, 9].map(|first| [0, 1, 2].map(|axis| number(first + axis)));
        let [u, v] = [b, c].map(|end| [0, 1, 2].map(|axis| end[axis] - a[axis]));
        assert!(dot(normal, cross(u, v)) > 0.0, "a flat or reversed facet at {a:?}");
        [a, b, c]
    };
    stl[84..].chunks(50).map(facet).collect()
}

/// Fails unless every edge has exactly two facets, which run along it in opposite ways.
fn watertight_solids(stl: &[u8]) -> Vec<Solid> {
    let facets = facets(stl);
    let edges = |[a, b, c]: Facet| [[a, b], [b, c], [c, a]].map(|edge| edge.map(|end| end.map(f64::to_bits)));
    let mut owners = BTreeMap::new();
    for (index, &facet) in facets.iter().enumerate() {
        assert!(edges(facet).into_iter().all(|edge| owners.insert(edge, index).is_none()), "{facet:?}");
    }
    let (mut solids, mut left) = (Vec::new(), Vec::from_iter(facets.into_iter().map(Some)));
    for first in 0..left.len() {
        let (mut solid, mut waiting) = (Vec::new(), vec![first]);
        while let Some(index) = waiting.pop() {
            let Some(facet) = left[index].take() else { continue };
            waiting.extend(edges(facet).map(|[from, to]| *owners.get(&[to, from]).expect("an open edge")));
            solid.push(facet);
        }
        solids.extend((!solid.is_empty()).then_some(Solid(solid)));
    }
    assert!(solids.iter().all(|solid| solid.volume() > 0.0 && solid.heights()[0] == 0.0));
    solids
}

fn solids(command: &str) -> Vec<Solid> {
    let sandbox = Sandbox::new();
    sandbox.write("bar.toml", "[[piece]]\nname = 'A'\noutline = [[0, 0], [4, 0], [4, 1], [0, 1]]");
    sandbox.run(&words(&format!("{command} -o set.stl"))).exits(0);
    watertight_solids(&sandbox.read("set.stl"))
}

fn volume(solids: &[Solid]) -> f64 {
    solids.iter().map(Solid::volume).sum()
}

#[test]
fn the_pieces_are_closed_solids_of_their_true_volume() {
    for (set, count) in [("stomakhion", 14), ("pentominoes", 12), ("dudeney", 4), ("penrose", 10)] {
        let plain = solids(&format!("cut -p {set} --size 10cm --thickness 4mm --no-labels"));
        assert_eq!(plain.len(), count);
        assert_near([volume(&plain)], [100.0 * 100.0 * 4.0], 0.1);

        let named = solids(&format!("cut -p {set} --size 10cm --thickness 4mm"));
        assert!(
            named.len() == count && named.iter().all(|piece| piece.heights() == [0.0, 3.4, 4.0]),
            "{set}"
        );
        assert!((0.99..1.0).contains(&(volume(&named) / volume(&plain))), "{set}");
    }
    let mut shares = Vec::from_iter(solids("cut --no-labels").iter().map(|piece| piece.volume() / 500.0));
    shares.sort_by(f64::total_cmp);
    assert_near(
        shares.try_into().unwrap(),
        [3, 3, 6, 6, 6, 6, 9, 12, 12, 12, 12, 12, 21, 24].map(f64::from),
        1e-4,
    );
}

#[test]
fn a_clearance_takes_half_from_each_side_of_a_piece() {
    let bar = solids("cut -p bar.toml --size 20mm --clearance 0.4mm --thickness 3mm --no-labels");
    assert_near([volume(&bar)], [39.6 * 9.6 * 3.0], 0.01);
}

#[test]
fn a_tray_has_a_floor_and_an_opening_as_deep_as_the_pieces() {
    let tray = |flags: &str| {
        let [tray] = solids(&format!("cut --tray-only --size 100 {flags}")).try_into().ok().unwrap();
        tray
    };
    let (thin, thick) = (tray("--thickness 3 --clearance 1"), tray("--thickness 8 --clearance 1"));
    assert_eq!((thin.heights(), thick.heights()), (vec![0.0, 2.0, 5.0], vec![0.0, 2.0, 10.0]));
    let frame = (thick.volume() - thin.volume()) / 5.0;
    let floor = (thin.volume() - 3.0 * frame) / 2.0;
    assert_near([floor - frame], [102.0 * 102.0], 1.0);
    // Its corners are round.
    assert!((0.98..1.0).contains(&(floor / (thin.plan()[0] * thin.plan()[1]))));

    // An opening has the pieces' area, whatever its shape. These have holes, or parts that meet at a point.
    for figure in ["elephant", "tankard", "bow-tie"] {
        let [thin, thick] =
            [3, 8].map(|depth| tray(&format!("--tray-for {figure} --clearance 0 --thickness {depth}")));
        let frame = (thick.volume() - thin.volume()) / 5.0;
        assert_near([(thin.volume() - 3.0 * frame) / 2.0 - frame], [100.0 * 100.0], 2.0);
        tray(&format!("--tray-for {figure} --notch --title Ελέφαντας"));
    }
}

#[test]
fn the_counters_of_each_game_are_closed_discs_of_two_kinds() {
    for (game, count) in [("triodion", 18), ("tavla", 30), ("zatrikon", 32)] {
        let counters = solids(&format!("{game} cut --thickness 4mm"));
        assert_eq!(counters.len(), count);
        let width = counters[0].plan()[0];
        let mut shares = Vec::from_iter(counters.iter().map(|disc| disc.volume() / (PI * width * width)));
        shares.sort_by(f64::total_cmp);
        // Marks take at most 0.6 mm of the 4, and Black's ring makes each of its counters the lighter.
        assert!(shares[0] > 0.85 && shares[count - 1] < 1.001, "{game}: {shares:?}");
        assert!(shares[count / 2] > shares[0] + 0.01, "{game}: {shares:?}");
        let narrower = solids(&format!("{game} cut --clearance 1mm"));
        assert_near(narrower[0].plan(), [width - 1.0; 2], 0.05);
    }
}

#[test]
fn plates_fit_the_bed_and_hold_each_piece_once() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&words("cut --size 15cm --tray --bed 200x200mm -o set.stl"))
        .exits(0)
        .says("plates of 200 × 200 mm");
    let plates =
        (1..).map(|number| format!("set-{number}.stl")).take_while(|name| sandbox.path(name).exists());
    let solids = Vec::from_iter(plates.flat_map(|name| watertight_solids(&sandbox.read(&name))));
    assert_eq!(solids.len(), 15);
    let mut corners = solids.iter().flat_map(|solid| solid.0.iter().flatten());
    assert!(corners.all(|corner| corner.iter().all(|value| (0.0..=200.0).contains(value))));
}

#[test]
fn a_flag_for_the_other_machine_is_refused() {
    for (command, cause) in [
        ("cut --kerf 0.2 -o set.stl", "--kerf is for a laser cutter"),
        ("cut --thickness 3 -o set.svg", "--thickness is for a 3D printer"),
        ("tavla cut --clearance 1 -o set.svg", "--clearance is for a 3D printer"),
        ("cut --size 20mm --clearance 5mm -o set.stl", "too narrow for this clearance"),
        ("cut -o set.obj", ".stl"),
    ] {
        Sandbox::new().run(&words(command)).exits(2).says(cause);
    }
}
