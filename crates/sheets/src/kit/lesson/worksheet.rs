//! Pages of numbered tasks. Each is set twice: blank for the pupil, and filled in as the key.

use stomakhion_diagram::{Path, Rect, Scene, Stroke, Text};

use crate::kit::Kit;

/// A page is set at this width, and scaled to the paper.
const WIDTH: f64 = 186.0;
const SIZE: f64 = 3.7;
const INDENT: f64 = 8.0;
const GAP: f64 = 4.0;
/// The room for a line of handwriting.
const LINE: f64 = 9.0;
const TABLE_HEAD: f64 = 7.5;
const GUTTER: f64 = 8.0;
/// The room for the task on a page at true size.
const TRUE_SIZE_TASK: f64 = 14.0;

/// Draws in a rectangle, with the answers if it is told to.
type Draw<'a> = Box<dyn Fn(&mut Scene, Rect, bool) + 'a>;

pub(super) enum Block<'a> {
    Task(String),
    /// The least number of lines to write on, and what the key has there.
    Answer(usize, String),
    Table(Table),
    /// The least height. Pictures share what the rest leaves of the page.
    Picture(f64, Draw<'a>),
}

impl<'a> Block<'a> {
    pub(super) fn picture(least_height: f64, draw: impl Fn(&mut Scene, Rect, bool) + 'a) -> Self {
        Self::Picture(least_height, Box::new(draw))
    }
}

/// The first column and the first row are given, as an example. The pupil fills in the rest.
pub(super) struct Table {
    /// Each with its share of the width.
    pub(super) headings: Vec<(String, f64)>,
    pub(super) rows: Vec<Vec<String>>,
    /// How many parts it is broken into, side by side.
    pub(super) parts: usize,
}

pub(super) struct Worksheet<'a> {
    kit: &'a Kit<'a>,
    title: String,
    tasks: usize,
    /// The pupil's pages, and the key's.
    pages: [Vec<Scene>; 2],
}

impl<'a> Worksheet<'a> {
    pub(super) fn new(kit: &'a Kit<'a>, title_id: &str) -> Self {
        Self { kit, title: kit.words().text(title_id), tasks: 0, pages: Default::default() }
    }

    pub(super) fn finish(self) -> [Vec<Scene>; 2] {
        self.pages
    }

    pub(super) fn page(&mut self, blocks: &[Block<'_>]) {
        let heights = Vec::from_iter(blocks.iter().map(|block| self.height(block)));
        let is_picture = |block: &Block<'_>| matches!(block, Block::Picture(..));
        let pictures: f64 =
            blocks.iter().zip(&heights).filter(|(block, _)| is_picture(block)).map(|(_, least)| least).sum();
        let least = heights.iter().sum::<f64>() + GAP * blocks.len() as f64;
        for is_key in [false, true] {
            let (mut page, body) = self.begin(is_key, false);
            let mut scene = Scene::new(WIDTH, least.max(body.height() * WIDTH / body.width()));
            let (spare, mut rest, mut number) = (scene.height() - least, scene.area(), self.tasks);
            for (block, &height) in blocks.iter().zip(&heights) {
                let height = if is_picture(block) { height * (1.0 + spare / pictures) } else { height };
                let area;
                (area, rest) = rest.split_top(GAP).1.split_top(height);
                match block {
                    Block::Task(text) => {
                        number += 1;
                        self.task(&mut scene, area, number, text);
                    }
                    Block::Answer(_, key) => self.answer(&mut scene, area, is_key.then_some(key.as_str())),
                    Block::Table(table) => self.table(&mut scene, area, table, is_key),
                    Block::Picture(_, draw) => draw(&mut scene, area, is_key),
                }
            }
            page.place_within(&scene, body);
            self.pages[usize::from(is_key)].push(page);
        }
        self.tasks += blocks.iter().filter(|block| matches!(block, Block::Task(_))).count();
    }

    /// The room that [`true_size_page`](Self::true_size_page) gives to draw in.
    pub(super) fn true_size_room(&self) -> Rect {
        self.begin(false, true).1.split_top(GAP + TRUE_SIZE_TASK).1
    }

    /// A page with a ruler and one task, which is never scaled.
    pub(super) fn true_size_page(&mut self, task: &str, draw: impl Fn(&mut Scene, Rect, bool)) {
        self.tasks += 1;
        for is_key in [false, true] {
            let (mut page, body) = self.begin(is_key, true);
            let (above, room) = body.split_top(GAP).1.split_top(TRUE_SIZE_TASK);
            self.task(&mut page, above, self.tasks, task);
            draw(&mut page, room, is_key);
            self.pages[usize::from(is_key)].push(page);
        }
    }

    /// A page with the heading and the name line, and its body.
    fn begin(&self, is_key: bool, has_ruler: bool) -> (Scene, Rect) {
        let (words, theme) = (self.kit.words(), self.kit.style.theme);
        let subtitle = if is_key { words.text("lesson-key") } else { String::new() };
        let page = self.kit.style.page().heading(&self.title, &subtitle);
        let page = if has_ruler { page.ruler() } else { page };
        let (body, mut scene) = (page.body(), page.into_scene());
        let (name, date) = body.split_left(0.66 * body.width());
        for (id, field, gap) in
            [("lesson-name", name, 6.0), ("lesson-date", date, 0.0)].into_iter().filter(|_| !is_key)
        {
            let (label, y) = (Text::new(words.text(id), 3.1).colour(theme.muted()), body.top() - 0.5);
            let line = Path::line([field.left() + label.width() + 2.0, y], [field.right() - gap, y]);
            scene.stroke(line, Stroke::new(theme.muted(), 0.15));
            scene.text([field.left(), y], label);
        }
        // Clear of the line in the bottom margin.
        (scene, if has_ruler { body } else { body.split_top(body.height() - GAP).0 })
    }

    fn prose(&self, text: &str) -> Text {
        Text::new(text, SIZE).serif().colour(self.kit.style.theme.ink())
    }

    fn written(&self, text: &str) -> Text {
        Text::new(text, SIZE).colour(self.kit.style.theme.accent())
    }

    fn height(&self, block: &Block<'_>) -> f64 {
        match block {
            Block::Task(text) => 1.0 + self.prose(text).height_within(WIDTH - INDENT, f64::INFINITY),
            Block::Answer(lines, key) => {
                LINE * self.written(key).wrapped(WIDTH - INDENT).len().max(*lines) as f64 - 2.0
            }
            Block::Table(table) => TABLE_HEAD + LINE * table.rows.len().div_ceil(table.parts) as f64,
            Block::Picture(least, _) => *least,
        }
    }

    fn task(&self, scene: &mut Scene, area: Rect, number: usize, text: &str) {
        let (area, text) = (area.split_top(1.0).1, self.prose(text));
        let (margin, rest) = area.split_left(INDENT);
        let number = Text::new(number.to_string(), SIZE).bold().colour(self.kit.style.theme.accent());
        scene.text_within(margin.split_top(SIZE).0, &number);
        scene.text_within(rest.split_top(text.height_within(rest.width(), rest.height())).0, &text);
    }

    fn answer(&self, scene: &mut Scene, area: Rect, key: Option<&str>) {
        let mut lines = self.written(key.unwrap_or_default()).wrapped(WIDTH - INDENT).into_iter();
        for line in 1..=(area.height() / LINE).ceil() as u32 {
            let y = area.top() + LINE * f64::from(line) - 3.0;
            scene
                .stroke(Path::line([INDENT, y], [WIDTH, y]), Stroke::new(self.kit.style.theme.muted(), 0.15));
            if let Some(words) = lines.next() {
                scene.text([INDENT, y - 1.4], words);
            }
        }
    }

    fn table(&self, scene: &mut Scene, area: Rect, table: &Table, is_key: bool) {
        let theme = self.kit.style.theme;
        let each = table.rows.len().div_ceil(table.parts).max(1);
        let cells = |line: Rect| {
            table.headings.iter().scan(line.left(), move |left, &(_, share)| {
                let cell = Rect::new(*left, line.top(), share * line.width(), line.height());
                *left = cell.right();
                Some(cell)
            })
        };
        let parts = area.split_left(INDENT).1.cells(table.parts, 1, GUTTER).zip(table.rows.chunks(each));
        for (part, (area, rows)) in parts.enumerate() {
            let (head, below) = area.split_top(TABLE_HEAD);
            for (cell, (heading, _)) in cells(head).zip(&table.headings) {
                scene.shape(Path::rect(cell), theme.light(), Stroke::new(theme.muted(), 0.15));
                scene.text_within(cell.inset(0.7), &Text::new(heading, 3.0).centred().colour(theme.ink()));
            }
            for (index, (line, row)) in below.cells(1, each, 0.0).zip(rows).enumerate() {
                for (column, (cell, entry)) in cells(line).zip(row).enumerate() {
                    scene.stroke(Path::rect(cell), Stroke::new(theme.muted(), 0.15));
                    let is_given = column == 0 || (part, index) == (0, 0);
                    let colour = if is_given { theme.ink() } else { theme.accent() };
                    if is_given || is_key {
                        scene.text_within(cell.inset(1.0), &self.written(entry).centred().colour(colour));
                    }
                }
            }
        }
    }
}
