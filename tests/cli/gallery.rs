//! `output/` is what `output/rebuild.sh` produces.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use crate::measure::Bitmap;
use crate::sandbox::{Sandbox, words};

fn names(folder: &Path) -> BTreeSet<OsString> {
    let names = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
    // The studio needs a WebAssembly target, and has tests of its own.
    names
        .filter(|name| {
            name != "rebuild.sh" && name != "studio.html" && !name.to_string_lossy().starts_with('.')
        })
        .collect()
}

/// Processors round a blend differently, so a bitmap may be off by a shade.
fn look_alike(ours: &[u8], theirs: &[u8]) -> bool {
    let (ours, theirs) = (Bitmap::new(ours), Bitmap::new(theirs));
    let shades = ours.pixels.as_flattened().iter().zip(theirs.pixels.as_flattened());
    (ours.width, ours.pixels.len()) == (theirs.width, theirs.pixels.len())
        && shades.into_iter().all(|(a, b)| a.abs_diff(*b) <= 2)
}

#[test]
fn the_gallery_is_up_to_date() {
    let gallery = Path::new(env!("CARGO_MANIFEST_DIR")).join("output");
    let sandbox = Sandbox::new();
    for line in fs::read_to_string(gallery.join("rebuild.sh")).unwrap().lines() {
        if let Some(args) = line.strip_prefix("stomakhion ") {
            let run = sandbox.run(&words(args)).exits(0);
            assert!(!run.stderr.contains("warning"), "{run:#?}");
        }
    }
    let rebuilt = sandbox.path("output");
    assert_eq!(names(&gallery), names(&rebuilt), "run output/rebuild.sh");
    for name in names(&gallery) {
        let [kept, new] = [&gallery, &rebuilt].map(|folder| fs::read(folder.join(&name)).unwrap());
        let is_current = kept == new || (kept.starts_with(b"\x89PNG") && look_alike(&kept, &new));
        assert!(is_current, "{} is out of date: run output/rebuild.sh", name.display());
    }
}
