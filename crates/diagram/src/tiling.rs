//! A scene at true size, on as many pages as it needs.

use crate::{Coord, Error, MAX_PAGES, PageStyle, Path, Rect, Scene, Stroke, Theme};

/// The strip that neighbouring pages both print.
const OVERLAP: f64 = 12.0;

#[doc(hidden)]
impl PageStyle {
    /// Lays `scene` on paper without scaling it. Every page has the heading and a ruler.
    ///
    /// The paper is turned on its side if that takes fewer pages. A scene too large for one page is tiled row by
    /// row; neighbours share a strip 12 mm wide, with alignment marks to lay over one another.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyPages`] if it would take more than [`MAX_PAGES`].
    pub fn true_size_pages(&self, scene: &Scene, title: &str, subtitle: &str) -> Result<Vec<Scene>, Error> {
        let [upright, sideways] =
            [self.clone(), self.turned()].map(|style| Tiling::new(scene, style, title, subtitle));
        let tiling = if sideways.pages() < upright.pages() { sideways } else { upright };
        Ok(tiling.places(1)?.map(|place| tiling.page(scene, place)).collect())
    }

    /// As [`true_size_pages`](Self::true_size_pages), but upright, and with each page followed by its back. Printed
    /// on both sides and turned on the long edge, `back` lies behind `front`, which must be of its size.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyPages`] if it would take more than [`MAX_PAGES`].
    pub fn two_sided_pages(
        &self,
        [front, back]: [&Scene; 2],
        title: &str,
        subtitle: &str,
    ) -> Result<Vec<Scene>, Error> {
        let tiling = Tiling::new(front, self.upright(), title, subtitle);
        let sheet = |[column, row]: [usize; 2]| {
            [tiling.page(front, [column, row]), tiling.page(back, [tiling.counts[0] - 1 - column, row])]
        };
        Ok(tiling.places(2)?.flat_map(sheet).collect())
    }

    /// The room on a page that has this heading and a ruler.
    pub fn true_size_room(&self, title: &str, subtitle: &str) -> Rect {
        self.page().heading(title, subtitle).ruler().body()
    }

    fn tile_advice(&self, [column, row]: [usize; 2], [columns, rows]: [usize; 2]) -> String {
        let (part, parts) = (row * columns + column + 1, columns * rows);
        self.language.format(
            "tile-advice",
            &[
                ("part", &part),
                ("parts", &parts),
                ("row", &(row + 1)),
                ("rows", &rows),
                ("column", &(column + 1)),
                ("columns", &columns),
            ],
        )
    }
}

struct Tiling<'a> {
    style: PageStyle,
    title: &'a str,
    subtitle: &'a str,
    window: Rect,
    /// Columns and rows.
    counts: [usize; 2],
}

impl<'a> Tiling<'a> {
    fn new(scene: &Scene, style: PageStyle, title: &'a str, subtitle: &'a str) -> Self {
        // A scene made to measure must not spill over through rounding.
        let count =
            |whole: f64, part: f64| (((whole - OVERLAP) / (part - OVERLAP) - 1e-9).ceil() as usize).max(1);
        let counts =
            |window: Rect| [count(scene.width(), window.width()), count(scene.height(), window.height())];
        let mut window = style.true_size_room(title, subtitle);
        if counts(window) != [1, 1] {
            // Every tile leaves room for the longest advice.
            let most = MAX_PAGES.isqrt();
            let tiled = style.true_size_room(title, &style.tile_advice([most - 1; 2], [most; 2]));
            window = if tiled.height() < window.height() { tiled } else { window };
        }
        Self { style, title, subtitle, window, counts: counts(window) }
    }

    /// The column and row of each sheet, which has this many printed sides.
    fn places(&self, sides: usize) -> Result<impl Iterator<Item = [usize; 2]>, Error> {
        let (columns, pages) = (self.counts[0], self.pages().saturating_mul(sides));
        if pages > MAX_PAGES {
            return Err(Error::TooManyPages(pages));
        }
        Ok((0..self.pages()).map(move |index| [index % columns, index / columns]))
    }

    fn page(&self, scene: &Scene, place: [usize; 2]) -> Scene {
        let subtitle = if self.pages() == 1 {
            self.subtitle.to_owned()
        } else {
            self.style.tile_advice(place, self.counts)
        };
        let mut page = self.style.page().heading(self.title, &subtitle).ruler().into_scene();
        self.draw(&mut page, scene, place);
        page
    }

    fn pages(&self) -> usize {
        self.counts[0].saturating_mul(self.counts[1])
    }

    fn draw(&self, page: &mut Scene, scene: &Scene, [column, row]: [usize; 2]) {
        let (window, [columns, rows], theme) = (self.window, self.counts, self.style.theme);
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

fn alignment_mark(page: &mut Scene, [x, y]: Coord, theme: Theme) {
    let pen = Stroke::new(theme.ink(), 0.2);
    page.shape(Path::circle([x, y], 2.5), theme.paper(), pen);
    let cross = [Path::line([x - 4.0, y], [x + 4.0, y]), Path::line([x, y - 4.0], [x, y + 4.0])];
    page.stroke(cross.into_iter().collect(), pen);
}
