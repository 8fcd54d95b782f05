//! A scene at true size, on as many pages as it needs.

use crate::{Error, MAX_PAGES, Page, Paper, Path, Point, Rect, Scene, Stroke, Theme};

/// The strip that neighbouring pages both print.
const OVERLAP: f64 = 12.0;

/// Lays `scene` on paper without scaling it. Every page has the heading and a ruler.
///
/// The paper is turned on its side if that takes fewer pages. A scene too large for one page is tiled row by
/// row; neighbours share a strip 12 mm wide, with alignment marks to lay over one another.
///
/// # Errors
///
/// [`Error::TooManyPages`] if it would take more than [`MAX_PAGES`].
pub fn true_size_pages(
    scene: &Scene,
    paper: Paper,
    theme: Theme,
    title: &str,
    subtitle: &str,
) -> Result<Vec<Scene>, Error> {
    let [upright, sideways] = [paper, paper.turned()].map(|paper| Tiling::new(scene, paper, theme));
    let tiling = if sideways.pages() < upright.pages() { sideways } else { upright };
    let (pages, [columns, rows]) = (tiling.pages(), tiling.counts);
    if pages > MAX_PAGES {
        return Err(Error::TooManyPages(pages));
    }
    let page = |index: usize| {
        let (column, row) = (index % columns, index / columns);
        let subtitle = if pages == 1 {
            subtitle.to_owned()
        } else {
            format!(
                "Part {} of {pages}: row {} of {rows}, column {} of {columns}. Trim on the dashed lines and match the crosses.",
                index + 1,
                row + 1,
                column + 1,
            )
        };
        let mut page = Page::new(tiling.paper, theme).heading(title, &subtitle).ruler().into_scene();
        tiling.draw(&mut page, scene, [column, row], theme);
        page
    };
    Ok((0..pages).map(page).collect())
}

struct Tiling {
    paper: Paper,
    window: Rect,
    /// Columns and rows.
    counts: [usize; 2],
}

impl Tiling {
    fn new(scene: &Scene, paper: Paper, theme: Theme) -> Self {
        let window = Page::new(paper, theme).heading("", "").ruler().body();
        // A scene made to measure must not spill over through rounding.
        let count =
            |whole: f64, part: f64| (((whole - OVERLAP) / (part - OVERLAP) - 1e-9).ceil() as usize).max(1);
        Self {
            paper,
            window,
            counts: [count(scene.width(), window.width()), count(scene.height(), window.height())],
        }
    }

    fn pages(&self) -> usize {
        self.counts[0].saturating_mul(self.counts[1])
    }

    fn draw(&self, page: &mut Scene, scene: &Scene, [column, row]: [usize; 2], theme: Theme) {
        let (window, [columns, rows]) = (self.window, self.counts);
        let start = |centre: f64, whole: f64, part: f64, index: usize, count: usize| {
            centre - whole / 2.0 + (part - OVERLAP) * ((count - 1) as f64 / 2.0 - index as f64)
        };
        let [x, y] = window.centre();
        let origin = [
            start(x, scene.width(), window.width(), column, columns),
            start(y, scene.height(), window.height(), row, rows),
        ];
        if self.pages() == 1 {
            return page.place(scene, origin, 1.0);
        }
        page.clipped(Path::rect(window), |page| page.place(scene, origin, 1.0));

        let [top_left, top_right, bottom_right, bottom_left] = window.inset(OVERLAP / 2.0).corners();
        let seams = [
            (row > 0, top_left, top_right),
            (column + 1 < columns, top_right, bottom_right),
            (row + 1 < rows, bottom_left, bottom_right),
            (column > 0, top_left, bottom_left),
        ];
        for (_, from, to) in seams.into_iter().filter(|&(has_neighbour, ..)| has_neighbour) {
            page.stroke(Path::line(from, to), Stroke::new(theme.muted(), 0.2).dashed(2.0, 1.5));
            for share in [0.1, 0.5, 0.9] {
                alignment_mark(page, [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis])), theme);
            }
        }
    }
}

fn alignment_mark(page: &mut Scene, [x, y]: Point, theme: Theme) {
    let pen = Stroke::new(theme.ink(), 0.2);
    page.shape(Path::circle([x, y], 2.5), theme.paper(), pen);
    let cross = [Path::line([x - 4.0, y], [x + 4.0, y]), Path::line([x, y - 4.0], [x, y + 4.0])];
    page.stroke(cross.into_iter().collect(), pen);
}
