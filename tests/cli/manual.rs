//! The commands in the README, `docs/` and `docs/design/` work as shown, and their links lead somewhere.
//!
//! Each page runs in an empty folder with copies of `puzzles/` and `docs/examples/`. A line that ends in `# exit N`
//! must exit so; one remarked `# slow` or `# ... seconds` has only its arguments checked. A `text` block that
//! follows must be among what the commands printed, but for lines of `...`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::{Sandbox, words};

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = ["docs", "docs/design"].into_iter().flat_map(|folder| files_in(&root.join(folder)));
    docs.chain(["README.md", "CHANGELOG.md", "CONTRIBUTING.md"].map(|name| root.join(name))).collect()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect()
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        return fs::copy(from, to).map(drop).unwrap();
    }
    fs::create_dir_all(to).unwrap();
    fs::read_dir(from)
        .unwrap()
        .map(Result::unwrap)
        .for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())));
}

/// What the commands of one block print, unless one is too slow to run.
fn run_block(sandbox: &Sandbox, block: &str) -> Option<String> {
    let mut printed = Some(String::new());
    for line in block.lines() {
        let (command, remark) = line.split_once(" # ").unwrap_or((line, ""));
        let Some(args) =
            ["stomakhion ", "cargo run --release -- "].iter().find_map(|start| command.strip_prefix(start))
        else {
            continue;
        };
        if remark == "slow" || remark.ends_with("seconds") {
            sandbox.run(&[words(args), vec!["--help"]].concat()).exits(0);
            printed = None;
        } else {
            let run = sandbox.run(&words(args));
            let code = remark.strip_prefix("exit ").map_or(0, |code| code.parse().unwrap());
            assert_eq!(run.code, Some(code), "{line}\n{run:#?}");
            printed = printed.map(|so_far| so_far + &run.stdout + &run.stderr);
        }
    }
    printed
}

fn run_page(page: &Path) {
    let (sandbox, text) = (Sandbox::new(), fs::read_to_string(page).unwrap());
    for folder in ["puzzles", "docs/examples"] {
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &sandbox.path(folder));
    }
    // Prose and blocks alternate.
    let parts: Vec<&str> = text.split("```").collect();
    for (index, block) in parts.iter().enumerate().skip(1).step_by(2) {
        let Some(printed) = block.strip_prefix("sh\n").and_then(|block| run_block(&sandbox, block)) else {
            continue;
        };
        let shown = parts
            .get(index + 2)
            .filter(|_| parts[index + 1].trim().is_empty())
            .and_then(|next| next.strip_prefix("text\n"));
        for line in shown.unwrap_or_default().lines().map(str::trim).filter(|line| *line != "...") {
            assert!(printed.contains(line), "{}: no {line:?} in\n{printed}", page.display());
        }
    }
}

#[test]
fn the_commands_shown_work_and_print_what_is_shown() {
    std::thread::scope(|scope| {
        for page in pages() {
            scope.spawn(move || run_page(&page));
        }
    });
}

/// The name by which a link reaches a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
}

#[test]
fn every_link_within_the_project_leads_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|after| after.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_section =
                |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == section);
            let is_found =
                section.is_empty() && file.exists() || fs::read_to_string(file).is_ok_and(has_section);
            assert!(is_found, "{}: {link}", page.display());
        }
    }
}

#[test]
fn some_page_shows_each_image() {
    let text: String = pages().iter().map(|page| fs::read_to_string(page).unwrap()).collect();
    for image in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images")) {
        let name = image.file_name().unwrap().to_str().unwrap();
        assert!(name == "rebuild.sh" || text.contains(&format!("images/{name})")), "no page shows {name}");
    }
}
