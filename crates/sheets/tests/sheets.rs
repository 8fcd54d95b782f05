//! Choices, hints, kits and cut files, on puzzles small enough to work out by eye.

use stomakhion_diagram::Paper;
use stomakhion_exact::{Point, Polygon};
use stomakhion_sheets::hints::{self, Hints};
use stomakhion_sheets::{Challenge, Choice, Chosen, CutFile, Error, Figure, Gallery, Kit, Style, selection};
use stomakhion_solver::{Numbering, Piece, Puzzle, SearchError, Solver, Target, Watch};

fn polygon(corners: &[(i64, i64)]) -> Polygon {
    Polygon::new(corners.iter().map(|&(x, y)| Point::new(x, y))).unwrap()
}

fn rectangle(width: i64, height: i64) -> Polygon {
    polygon(&[(0, 0), (width, 0), (width, height), (0, height)])
}

fn dominoes() -> Puzzle {
    Puzzle::new("dominoes", ["A", "B", "C", "D"].map(|name| Piece::new(name, rectangle(2, 1)))).unwrap()
}

fn tray(width: i64, height: i64) -> Target {
    Target::new(format!("{width}x{height}"), (&rectangle(width, height)).into())
}

/// Four dominoes tile a 4 by 2 box in five ways, of which two are mirror images.
fn pick(choice: Choice) -> Result<Chosen, Error> {
    choice.pick(&Solver::new(&dominoes(), &tray(4, 2)).answer(choice.numbering())?)
}

#[test]
fn a_choice_is_solution_one_unless_another_is_named() {
    assert_eq!(pick(Choice::new()).unwrap().rank, Some((1, 4)));
    let third = pick(Choice::new().number(3)).unwrap();
    assert_eq!((third.rank, third.hints), (Some((3, 4)), None));
    let given = pick(Choice::new().arrangement(third.arrangement.clone()).hints(Hints::Unique)).unwrap();
    assert_eq!((given.rank, given.arrangement), (Some((3, 4)), third.arrangement));
    for number in [0, 5] {
        assert_eq!(
            pick(Choice::new().number(number)).unwrap_err(),
            Error::NoSuchSolution { number, count: 4 }
        );
    }
}

#[test]
fn an_arrangement_that_is_no_solution_has_no_number() {
    let row = Solver::new(&dominoes(), &tray(8, 1)).any().unwrap().unwrap();
    let answer = Solver::new(&dominoes(), &tray(4, 2)).answer(Numbering::Always).unwrap();
    assert_eq!(Choice::new().arrangement(row).pick(&answer).unwrap().rank, None);
}

#[test]
fn a_choice_that_another_run_might_make_differently_is_refused() {
    let (puzzle, target, stopped) = (dominoes(), tray(4, 2), Watch::new());
    stopped.stop();
    // With every piece given, the first solution takes no search, so only the numbering is stopped.
    let whole = pick(Choice::new()).unwrap().arrangement;
    let first = |was_stopped| match was_stopped {
        true => {
            Solver::new(&puzzle, &target).given(&whole).watch(&stopped).answer(Numbering::IfPrompt).unwrap()
        }
        false => Solver::new(&puzzle, &target).answer(Numbering::Never).unwrap(),
    };
    assert_eq!(Choice::new().pick(&first(false)).unwrap().rank, None);
    assert_eq!(Choice::new().pick(&first(true)).unwrap_err(), Error::Search(SearchError::Stopped));
    assert_eq!(Choice::new().number(2).pick(&first(false)).unwrap_err(), Error::Unnumbered);
    let impossible = Solver::new(&dominoes(), &tray(3, 3)).answer(Numbering::IfPrompt).unwrap();
    assert!(matches!(Choice::new().pick(&impossible), Err(Error::NoSolution(_))));
}

#[test]
fn unique_hints_are_the_fewest_that_leave_one_tiling() {
    let solutions = Solver::new(&dominoes(), &tray(4, 2)).solutions().unwrap();
    let mut least = usize::MAX;
    for answer in solutions.iter() {
        let is_unique = |shown: &[usize]| {
            let agreeing = solutions.tilings().filter(|(_, tiling)| {
                let has = |outline| tiling.pieces().iter().any(|piece| piece.outline() == outline);
                shown.iter().all(|&piece| has(answer.pieces()[piece].outline()))
            });
            agreeing.count() == 1
        };
        let subsets = (0..16).map(|bits| Vec::from_iter((0..4).filter(|piece| bits >> piece & 1 == 1)));
        let needed = subsets.filter(|shown| is_unique(shown)).map(|shown| shown.len()).min().unwrap();
        let found = hints::fewest(&solutions, &answer).unwrap();
        assert!(is_unique(&found));
        assert_eq!(found.len(), needed);
        least = least.min(needed);
    }
    assert_eq!(pick(Choice::new().hints(Hints::Unique)).unwrap().hints.unwrap().len(), least);
}

#[test]
fn hints_in_a_row_leave_the_rest_in_one_part() {
    let row = Solver::new(&dominoes(), &tray(8, 1)).any().unwrap().unwrap();
    let corners = row.pieces()[hints::in_order(&row, &[])[0]].outline().corners();
    assert!(corners.iter().any(|corner| [0.0, 8.0].contains(&corner.x.to_f64())));
    let shown = |count| pick(Choice::new().hints(Hints::Count(count))).unwrap().hints.unwrap().len();
    assert_eq!([0, 3, 9].map(shown), [0, 3, 4]);
}

#[test]
fn a_booklet_has_a_cover_the_pieces_each_figure_and_the_answers() {
    let (puzzle, chosen) = (dominoes(), pick(Choice::new()).unwrap());
    let challenge = chosen.challenge().unwrap();
    let kit = Kit::new(&puzzle, "Dominoes", vec![challenge; 2]).paper(Paper::LETTER).size(60.0);
    assert_eq!([false, true].map(|answers| kit.booklet(answers).unwrap().len()), [4, 5]);
    assert_eq!([false, true].map(|answers| kit.cards(answers).len()), [1, 2]);
    let cover = |kit: &Kit| kit.booklet(false).unwrap().remove(0);
    assert_eq!(cover(&kit).width(), Paper::LETTER.width());
    assert_ne!(cover(&kit).to_svg(), cover(&kit.introduction("An old game.")).to_svg());
    let wrong = Challenge::new(&puzzle, &tray(8, 1), &chosen.arrangement);
    assert!(matches!(wrong, Err(Error::WrongAnswer(_))));
}

#[test]
fn a_selection_drops_congruent_shapes() {
    let chosen = selection(&dominoes(), Vec::new(), vec![tray(4, 2), tray(2, 4), tray(8, 1)]);
    let mut names = Vec::from_iter(chosen.iter().map(Target::name));
    names.sort_unstable();
    assert_eq!(names, ["4x2", "8x1"]);
}

#[test]
fn a_needle_is_too_thin_until_it_has_its_least_size() {
    let needle = Puzzle::new("needle", [Piece::new("N", polygon(&[(0, 0), (20, 0), (0, 1)]))]).unwrap();
    let tips = |size| CutFile::new(&needle.layout(), size).thin_tips();
    let worst = &tips(10.0)[0];
    assert!(worst.to_string().contains("piece N "));
    assert!(!tips(worst.least_size() - 1.0).is_empty());
    assert!(tips(worst.least_size()).is_empty());
}

#[test]
fn a_gallery_fits_its_paper_or_is_refused() {
    let (figure, mut gallery) = (Figure::silhouette(tray(4, 2).shape()), Gallery::new("Boxes", ""));
    gallery.push(figure.clone(), "1");
    let sheet = gallery.sheet(Some(Paper::A4), Style::default()).unwrap();
    assert_eq!(sheet.width() * sheet.height(), 210.0 * 297.0);
    (0..10_000).for_each(|_| gallery.push(figure.clone(), ""));
    assert_eq!(gallery.sheet(None, Style::default()).unwrap_err(), Error::SheetTooFull(10_001));
}
