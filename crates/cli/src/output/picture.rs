//! The flags that every picture shares, and saving by extension.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use clap::Args;
use stomakhion::diagram::{self, Length, Paper, Scene, Theme};

use crate::args::lengths::parse_size;
use crate::exit::{Failure, Outcome};
use crate::files;
use crate::output::terminal;

const MAX_TITLE_CHARACTERS: usize = 200;
const DEFAULT_DPI: f64 = 300.0;
/// Without `--dpi`, a large picture gets a lower resolution, to stay near this many pixels.
const DEFAULT_PIXELS: f64 = 16e6;

// A picture may be scaled, and may lose its background. Pages at true size take only `PageOptions`.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Picture")]
pub(crate) struct PictureOptions {
    #[command(flatten)]
    page: PageOptions,

    /// The width of the whole picture, such as that of a book's column
    #[arg(long, value_name = "LENGTH", value_parser = parse_size, allow_hyphen_values = true)]
    pub(crate) width: Option<f64>,

    /// Leave the background out
    #[arg(long)]
    transparent: bool,
}

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Picture")]
pub(crate) struct PageOptions {
    /// colour (safe for colour-blind readers), ivory (and wood), grey, photocopy, or line (saves toner)
    #[arg(long, default_value_t, value_name = "NAME")]
    pub(crate) theme: Theme,

    /// Your own title
    #[arg(long, value_name = "TEXT", value_parser = parse_title)]
    pub(crate) title: Option<String>,

    /// The resolution of a PNG [default: 300, or less for a large picture]
    #[arg(long, value_name = "N", value_parser = parse_dpi, allow_hyphen_values = true)]
    dpi: Option<f64>,
}

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Picture")]
pub(crate) struct PaperOption {
    /// A0 to A5, Letter, Legal, Tabloid, a name such as A4-landscape, or a size such as 50x70cm
    #[arg(long, value_name = "PAPER")]
    pub(crate) paper: Option<Paper>,
}

impl PaperOption {
    pub(crate) fn or_a4(&self) -> Paper {
        self.paper.unwrap_or_default()
    }
}

pub(crate) fn parse_title(typed: &str) -> Result<String, String> {
    if typed.chars().count() > MAX_TITLE_CHARACTERS {
        return Err(format!("a title has at most {MAX_TITLE_CHARACTERS} characters; shorten it"));
    }
    Ok(typed.to_owned())
}

fn parse_dpi(typed: &str) -> Result<f64, String> {
    let dpi = typed.parse().ok().filter(|dpi| Scene::DPI.contains(dpi));
    dpi.ok_or_else(|| {
        format!("use a number from {} to {}, such as 300", Scene::DPI.start(), Scene::DPI.end())
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Svg,
    Png,
    Pdf,
    Dxf,
}

impl Format {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match files::extension(path).as_str() {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            "pdf" => Some(Self::Pdf),
            "dxf" => Some(Self::Dxf),
            _ => None,
        }
    }

    /// The format that `path` asks for. Call it before slow work, so that a wrong name is refused at once.
    pub(crate) fn required(path: &Path) -> Outcome<Self> {
        Self::of(path).ok_or_else(|| Failure::in_file(path, "end the name in .svg, .png, .pdf or .dxf"))
    }
}

impl Deref for PictureOptions {
    type Target = PageOptions;

    fn deref(&self) -> &PageOptions {
        &self.page
    }
}

impl PictureOptions {
    pub(crate) fn save(&self, path: &Path, scene: &Scene) -> Outcome<()> {
        self.page.save(path, &self.finished(scene))
    }

    pub(crate) fn save_pages(&self, path: &Path, pages: &[Scene]) -> Outcome<()> {
        self.page.save_pages(path, &Vec::from_iter(pages.iter().map(|page| self.finished(page).into_owned())))
    }

    pub(crate) fn write(&self, path: &Path, scene: &Scene) -> Outcome<()> {
        self.page.write(path, &self.finished(scene))
    }

    fn finished<'a>(&self, scene: &'a Scene) -> Cow<'a, Scene> {
        let scaled =
            self.width.map_or(Cow::Borrowed(scene), |width| Cow::Owned(scene.scaled(width / scene.width())));
        if self.transparent { Cow::Owned(scaled.into_owned().transparent()) } else { scaled }
    }
}

impl PageOptions {
    pub(crate) fn title_or<'a>(&'a self, default: &'a str) -> &'a str {
        self.title.as_deref().unwrap_or(default)
    }

    /// Saves one picture in the format that the extension names.
    pub(crate) fn save(&self, path: &Path, scene: &Scene) -> Outcome<()> {
        warn_of_missing_glyphs(scene.missing_glyphs());
        self.write(path, scene)
    }

    /// Saves pages as one PDF or, in a format without pages, as `name-1.svg`, `name-2.svg` and so on, and says
    /// what it wrote.
    pub(crate) fn save_pages(&self, path: &Path, pages: &[Scene]) -> Outcome<()> {
        warn_of_missing_glyphs(pages.iter().flat_map(Scene::missing_glyphs).collect());
        let written = match (pages, Format::required(path)?) {
            ([page], _) => self.write(path, page).map(|()| path.display().to_string())?,
            (_, Format::Pdf) => {
                files::write(path, &diagram::to_pdf(pages).map_err(|error| Failure::in_file(path, error))?)?;
                format!("{}: {} pages", path.display(), pages.len())
            }
            _ => write_numbered(path, pages, |path, page| self.write(path, page))?,
        };
        terminal::note(format_args!("Wrote {written}"));
        Ok(())
    }

    /// Like [`Self::save`], but silent about missing glyphs: for the rest of a series.
    pub(crate) fn write(&self, path: &Path, scene: &Scene) -> Outcome<()> {
        let (width, height) = (scene.width(), scene.height());
        if ![width, height].iter().all(|side| (0.0..=Length::MAX.mm()).contains(side)) {
            return Err(Failure::in_file(path, diagram::Error::PageOutOfRange(width, height)));
        }
        let bytes = match Format::required(path)? {
            Format::Svg => Ok(scene.to_svg().into_bytes()),
            Format::Png => scene.to_png(self.dpi.unwrap_or_else(|| default_dpi(scene))),
            Format::Pdf => diagram::to_pdf(std::slice::from_ref(scene)),
            Format::Dxf => Ok(scene.to_dxf().into_bytes()),
        };
        files::write(path, &bytes.map_err(|error| Failure::in_file(path, error))?)
    }
}

fn default_dpi(scene: &Scene) -> f64 {
    let square_inches = scene.width() * scene.height() / (25.4 * 25.4);
    (DEFAULT_PIXELS / square_inches).sqrt().floor().clamp(*Scene::DPI.start(), DEFAULT_DPI)
}

/// `kit.svg` as `kit-07.svg`, padded so that the names sort in order.
pub(crate) fn numbered(path: &Path, number: usize, last: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0width$}.", width = last.to_string().len()));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// Writes each of `items` under its numbered name, and gives the range of names.
pub(crate) fn write_numbered<T>(
    path: &Path,
    items: &[T],
    write: impl Fn(&Path, &T) -> Outcome<()>,
) -> Outcome<String> {
    let name = |number| numbered(path, number, items.len());
    (1..).zip(items).try_for_each(|(number, item)| write(&name(number), item))?;
    let next = name(items.len() + 1);
    if next.exists() {
        terminal::warn(format_args!("{} is an older file, and no part of this series", next.display()));
    }
    Ok(format!("{} to {}", name(1).display(), name(items.len()).display()))
}

pub(crate) fn warn_of_missing_glyphs(missing: BTreeSet<char>) {
    if !missing.is_empty() {
        let list: Vec<String> = missing.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c))).collect();
        terminal::warn(format_args!(
            "the built-in font has no glyph for {}; a box is drawn instead",
            list.join(", ")
        ));
    }
}
