//! Vector PDF with embedded fonts.

mod content;
mod fonts;

use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};

use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Settings, Stream, TextStr, writers};

use crate::{Error, Length, MAX_PAGES, Scene};
use content::{Resources, opacity_name, points};

const COMPACT: Settings = Settings { pretty: false };

/// A PDF with a page for each scene, at the scene's own size. It takes the first title and language among them.
/// If a page has a ruler, viewers are asked to print it at actual size.
///
/// # Errors
///
/// If there are none or more than [`MAX_PAGES`], or a page is empty or longer than [`Length::MAX`].
pub fn to_pdf(pages: &[Scene]) -> Result<Vec<u8>, Error> {
    match pages.len() {
        0 => return Err(Error::PageOutOfRange(0.0, 0.0)),
        count if count > MAX_PAGES => return Err(Error::TooManyPages(count)),
        _ => {}
    }
    let mut document = Document { pdf: Pdf::with_settings(COMPACT), next_id: Ref::new(1) };
    let [catalogue, tree, shared] = document.ids();
    let mut resources = Resources::default();
    let page_ids = pages.iter().map(|scene| document.page(scene, tree, shared, &mut resources));
    let page_ids = page_ids.collect::<Result<Vec<Ref>, Error>>()?;
    document.pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    document.resources(shared, &resources)?;

    if let Some(title) = pages.iter().find_map(|page| page.title.as_deref()) {
        let [information] = document.ids();
        document.pdf.document_info(information).title(TextStr(title));
    }
    let mut catalogue = document.pdf.catalog(catalogue);
    catalogue
        .pages(tree)
        .lang(TextStr(pages.iter().find_map(|page| page.language.as_deref()).unwrap_or("en")));
    if pages.iter().any(|page| page.has_ruler) {
        catalogue.viewer_preferences().pair(Name(b"PrintScaling"), Name(b"None"));
    }
    catalogue.finish();
    Ok(document.pdf.finish())
}

struct Document {
    pdf: Pdf,
    next_id: Ref,
}

impl Document {
    fn ids<const N: usize>(&mut self) -> [Ref; N] {
        std::array::from_fn(|_| self.next_id.bump())
    }

    /// Adds a compressed stream. `describe` may add to its dictionary.
    fn stream(&mut self, bytes: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let ([id], packed) = (self.ids(), compress_to_vec_zlib(bytes, CompressionLevel::DefaultLevel as u8));
        describe(self.pdf.stream(id, &packed).filter(Filter::FlateDecode));
        id
    }

    /// Adds a page to `tree`, and what it uses to `resources`, which will be written as `shared`.
    fn page(
        &mut self,
        scene: &Scene,
        tree: Ref,
        shared: Ref,
        resources: &mut Resources,
    ) -> Result<Ref, Error> {
        let size = [scene.width(), scene.height()];
        if !size.iter().all(|&side| points(side) > 0.0 && side <= Length::MAX.mm()) {
            return Err(Error::PageOutOfRange(size[0], size[1]));
        }
        let ([id], contents) = (self.ids(), self.stream(&content::of(scene, resources), |_| {}));
        let mut page = self.pdf.page(id);
        page.parent(tree).contents(contents).media_box(Rect::new(0.0, 0.0, points(size[0]), points(size[1])));
        page.pair(Name(b"Resources"), shared);
        Ok(id)
    }

    fn resources(&mut self, id: Ref, Resources { fonts, opacities }: &Resources) -> Result<(), Error> {
        let font_ids = fonts.values().map(|font| font.embed(self)).collect::<Result<Vec<Ref>, Error>>()?;
        let mut resources: writers::Resources = self.pdf.indirect(id).start();
        resources.fonts().pairs(fonts.values().map(fonts::Subset::name).zip(font_ids));
        let mut states = resources.ext_g_states();
        for &thousandths in opacities {
            let (name, opacity) = (opacity_name(thousandths), f32::from(thousandths) / 1000.0);
            let mut state: writers::ExtGraphicsState = states.insert(Name(name.as_bytes())).start();
            state.non_stroking_alpha(opacity).stroking_alpha(opacity);
        }
        Ok(())
    }
}
