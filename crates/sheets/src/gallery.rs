//! Many captioned figures on one sheet.

use stomakhion_diagram::{Paper, Path, Rect, Scene, Stroke, Text};

use crate::paint::{self, Purpose};
use crate::ring::{centring, fitting_scale};
use crate::{Error, Figure, Style};

pub(crate) const MAX_FIGURES: usize = 10_000;
pub(crate) const MAX_PIECES: usize = 200_000;

// Lengths are in cells: a figure's frame has an area of one square cell.
const GAP: f64 = 0.18;
const SECTION_HEADING: f64 = 0.42;
/// The shape of a sheet that is tied to no paper.
const PREFERRED_ASPECT: f64 = 1.45;

/// A sheet of captioned figures under a title, in rows, and optionally in sections.
#[derive(Clone, Debug)]
pub struct Gallery {
    title: String,
    subtitle: String,
    has_common_scale: bool,
    sections: Vec<Section>,
}

#[derive(Clone, Debug, Default)]
struct Section {
    heading: String,
    cells: Vec<(Figure, String)>,
}

impl Gallery {
    /// An empty gallery. Either line of its heading may be empty.
    pub fn new(title: &str, subtitle: &str) -> Self {
        Self {
            title: title.to_owned(),
            subtitle: subtitle.to_owned(),
            has_common_scale: true,
            sections: Vec::new(),
        }
    }

    /// The gallery with each figure as large as its cell allows, instead of all at one scale.
    #[must_use]
    pub fn scaled_individually(self) -> Self {
        Self { has_common_scale: false, ..self }
    }

    /// Starts a new row under a heading.
    pub fn section(&mut self, heading: &str) {
        self.sections.push(Section { heading: heading.to_owned(), cells: Vec::new() });
    }

    /// Adds a figure. Lines of its caption after the first are set in smaller type.
    pub fn push(&mut self, figure: Figure, caption: &str) {
        let cell = (figure, caption.to_owned());
        match self.sections.last_mut() {
            Some(section) => section.cells.push(cell),
            None => self.sections.push(Section { cells: vec![cell], ..Section::default() }),
        }
    }

    /// The gallery on one sheet: of this paper, or else as large as it needs.
    ///
    /// # Errors
    ///
    /// [`Error::SheetTooFull`] past 10,000 figures or 200,000 pieces.
    pub fn sheet(&self, paper: Option<Paper>, style: Style) -> Result<Scene, Error> {
        let count = self.figures().count();
        if count > MAX_FIGURES || self.figures().map(|figure| figure.pieces.len()).sum::<usize>() > MAX_PIECES
        {
            return Err(Error::SheetTooFull(count));
        }
        let cell = Cell::for_gallery(self, style);
        let widest = self.sections.iter().map(|section| section.cells.len()).max().unwrap_or(0).max(1);
        let plans = (1..=widest).map(|columns| Plan::new(self, &cell, columns));
        let least = |cost: &dyn Fn(&Plan) -> f64| {
            plans.clone().min_by(|a, b| cost(a).total_cmp(&cost(b))).expect("there is at least one column")
        };

        let (plan, width, height) = if let Some(paper) = paper {
            let sheet = Rect::new(0.0, 0.0, paper.width(), paper.height());
            (least(&|plan| -fitting_scale(plan.extent, self.parts(sheet).1)), paper.width(), paper.height())
        } else {
            let plan = least(&|plan| plan.awkwardness(count));
            let millimetres = (200.0 / (count.max(1) as f64).cbrt()).clamp(24.0, 70.0);
            let (width, height) =
                self.sheet_around(plan.extent.width() * millimetres, plan.extent.height() * millimetres);
            (plan, width.round(), height.round())
        };
        let mut scene = Scene::new(width, height).on(style.theme.paper()).titled(&self.title);
        let (heading, body) = self.parts(scene.area());
        self.draw_heading(&mut scene, heading, style);
        self.draw_body(&mut scene, body, &cell, &plan, style);
        Ok(scene)
    }

    fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.sections.iter().flat_map(|section| &section.cells).map(|(figure, _)| figure)
    }

    /// The margin and the height of the heading, on a sheet of this size.
    fn furniture(&self, width: f64, height: f64) -> (f64, f64) {
        let measure = (width * height).sqrt();
        let lines = [(&self.title, 0.058), (&self.subtitle, 0.026)];
        (
            0.045 * measure,
            lines.iter().filter(|(text, _)| !text.is_empty()).map(|(_, share)| share * measure).sum(),
        )
    }

    fn parts(&self, sheet: Rect) -> (Rect, Rect) {
        let (margin, heading) = self.furniture(sheet.width(), sheet.height());
        sheet
            .inset(margin.min(sheet.width().min(sheet.height()) / 8.0))
            .split_top(heading.min(sheet.height() / 3.0))
    }

    /// The sheet whose body has this size. Its furniture grows with it, so the answer is a fixed point.
    fn sheet_around(&self, body_width: f64, body_height: f64) -> (f64, f64) {
        (0..8).fold((body_width, body_height), |(width, height), _| {
            let (margin, heading) = self.furniture(width, height);
            (body_width + 2.0 * margin, body_height + 2.0 * margin + heading)
        })
    }

    fn draw_heading(&self, scene: &mut Scene, band: Rect, style: Style) {
        let share = match (self.title.is_empty(), self.subtitle.is_empty()) {
            (true, _) => 0.0,
            (false, true) => 1.0,
            (false, false) => 0.69,
        };
        let (title, subtitle) = band.split_top(share * band.height());
        let (x, theme) = (band.centre()[0], style.theme);
        let heading = paint::title(&self.title, 0.6 * title.height(), band.width()).colour(theme.ink());
        scene.text([x, title.top() + 0.5 * title.height()], heading);
        let small =
            Text::new(&self.subtitle, 0.5 * subtitle.height()).italic().centred().colour(theme.muted());
        scene.text([x, subtitle.top() + 0.1 * subtitle.height()], small.within(band.width()));
    }

    fn draw_body(&self, scene: &mut Scene, body: Rect, cell: &Cell, plan: &Plan, style: Style) {
        let unit = fitting_scale(plan.extent, body);
        // Spare room widens the gaps, up to a point; the rest is left round the edge.
        let slack = |room: f64, used: f64, count: usize| {
            ((room - used * unit) / (count.max(2) - 1) as f64).min(0.25 * unit)
        };
        let extra_across = slack(body.width(), plan.extent.width(), plan.columns);
        let extra_down = slack(body.height(), plan.extent.height(), plan.rows);
        let across = (cell.frame.width() + GAP) * unit + extra_across;
        let down = cell.pitch_down() * unit + extra_down;
        let row_width = |cells: usize| across * (cells.max(1) - 1) as f64 + cell.frame.width() * unit;
        let height = plan.extent.height() * unit + extra_down * (plan.rows.max(1) - 1) as f64;

        let (middle, mut top) = (body.centre()[0], body.top() + (body.height() - height) / 2.0);
        for section in &self.sections {
            let full_width = row_width(plan.columns);
            if !section.heading.is_empty() {
                let band = Rect::new(middle - full_width / 2.0, top, full_width, SECTION_HEADING * unit);
                section.draw_heading(scene, band, style);
                top = band.bottom();
            }
            for row in section.cells.chunks(plan.columns) {
                let left =
                    middle - if section.heading.is_empty() { row_width(row.len()) } else { full_width } / 2.0;
                for (column, (figure, caption)) in row.iter().enumerate() {
                    cell.draw(scene, [left + across * column as f64, top], unit, figure, caption, style);
                }
                top += down;
            }
        }
    }
}

impl Section {
    fn draw_heading(&self, scene: &mut Scene, band: Rect, style: Style) {
        let (y, size) = (band.top() + 0.68 * band.height(), 0.36 * band.height());
        let text = Text::new(&self.heading, size).serif().colour(style.theme.ink()).within(band.width());
        scene.text([band.left(), y - 0.4 * size], text);
        scene.stroke(
            Path::line([band.left(), y], [band.right(), y]),
            Stroke::new(style.theme.accent(), size / 24.0),
        );
    }
}

/// What all the cells of a gallery share.
struct Cell {
    frame: Rect,
    /// Cells to a unit of the figures, if they share a scale.
    scale: Option<f64>,
    caption_lines: usize,
}

impl Cell {
    const CAPTION_SIZE: f64 = 0.118;
    const CAPTION_LINE: f64 = 0.15;

    fn for_gallery(gallery: &Gallery, style: Style) -> Self {
        let extents = || gallery.figures().map(|figure| figure.extent(style));
        let largest =
            Rect::around(extents().map(|bounds| [bounds.width(), bounds.height()]).chain([[0.0, 0.0]]));
        let is_common = gallery.has_common_scale && largest.height() > 0.0;
        let aspect = if is_common {
            largest.width() / largest.height()
        } else {
            let logs: f64 = extents().map(|bounds| (bounds.width() / bounds.height()).ln()).sum();
            (logs / extents().count().max(1) as f64).exp()
        };
        let width = aspect.clamp(0.2, 8.0).sqrt();
        let frame = Rect::new(0.0, 0.0, width, width.recip());
        let captions = gallery.sections.iter().flat_map(|section| &section.cells);
        Self {
            frame,
            scale: is_common.then(|| fitting_scale(largest, frame)),
            caption_lines: captions.map(|(_, caption)| caption.lines().count()).max().unwrap_or(0),
        }
    }

    fn gap_below(&self) -> f64 {
        if self.caption_lines == 0 { GAP } else { 0.7 * GAP }
    }

    fn pitch_down(&self) -> f64 {
        self.frame.height() + Self::CAPTION_LINE * self.caption_lines as f64 + self.gap_below()
    }

    fn draw(
        &self,
        scene: &mut Scene,
        [left, top]: [f64; 2],
        unit: f64,
        figure: &Figure,
        caption: &str,
        style: Style,
    ) {
        let frame = Rect::new(left, top, self.frame.width() * unit, self.frame.height() * unit);
        let bounds = figure.extent(style);
        let scale = self.scale.map_or_else(|| fitting_scale(bounds, frame), |scale| scale * unit);
        // Every figure stands on its caption.
        let centre = [frame.centre()[0], frame.bottom() - scale * bounds.height() / 2.0];
        figure.paint(scene, &centring(bounds, scale, centre), style, Purpose::Thumbnail);

        for (index, line) in caption.lines().enumerate() {
            let (share, colour) =
                if index == 0 { (1.0, style.theme.ink()) } else { (0.8, style.theme.muted()) };
            let text = Text::new(line, share * Self::CAPTION_SIZE * unit).serif().centred().colour(colour);
            let baseline = frame.bottom() + Self::CAPTION_LINE * unit * (index + 1) as f64;
            scene.text([centre[0], baseline], text.within(frame.width() + 0.5 * GAP * unit));
        }
    }
}

/// The rows and the room that a number of columns leads to.
struct Plan {
    columns: usize,
    rows: usize,
    extent: Rect,
}

impl Plan {
    fn new(gallery: &Gallery, cell: &Cell, columns: usize) -> Self {
        let rows: usize = gallery.sections.iter().map(|section| section.cells.len().div_ceil(columns)).sum();
        let headings = gallery.sections.iter().filter(|section| !section.heading.is_empty()).count();
        let width = (cell.frame.width() + GAP) * columns as f64 - GAP;
        let height =
            cell.pitch_down() * rows.max(1) as f64 - cell.gap_below() + SECTION_HEADING * headings as f64;
        Self { columns, rows, extent: Rect::new(0.0, 0.0, width, height) }
    }

    /// How far the sheet is from the preferred shape, and from having no empty cells.
    fn awkwardness(&self, figures: usize) -> f64 {
        let cells = (self.columns * self.rows).max(1) as f64;
        let misshapen = (self.extent.width() / self.extent.height() / PREFERRED_ASPECT).ln();
        misshapen.powi(2) + 3.0 * (1.0 - figures as f64 / cells)
    }
}
