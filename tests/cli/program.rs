//! What holds for every command.

use std::io::{BufRead, BufReader};

use crate::sandbox::Sandbox;

const TARGET: &str = "name = 'Ῥόμβος'\n[[region]]\noutline = [[0, 0], [12, 0], [12, 12], [0, 12]]\n";

fn assert_leads_with_examples(sandbox: &Sandbox, command: &[&str], summary: &str) {
    let help = sandbox.run(&[command, &["--help"]].concat()).exits(0).stdout;
    assert!(help.starts_with("Examples:\n  stomakhion "), "{command:?}");
    assert!(help.contains(summary), "{command:?} does not say {summary:?}");
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let entries = listed.filter_map(|line| line[2..].split_once(' '));
    for (name, summary) in entries.filter(|(name, _)| !["", "help"].contains(name)) {
        assert_leads_with_examples(sandbox, &[command, &[name]].concat(), summary.trim());
    }
}

#[test]
fn every_help_leads_with_examples_and_has_its_summary() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&[]).stderr.starts_with("Examples:"));
    assert_leads_with_examples(&sandbox, &[], "dissection puzzles");
}

#[test]
fn names_are_understood_or_get_a_suggestion() {
    let sandbox = Sandbox::new();
    sandbox.run(&["count", "elefant"]).exits(2).says("did you mean `elephant`?");
    sandbox.run(&["count", "-p", "tangran"]).exits(2).says("did you mean `tangram`?");
    sandbox.run(&["cuont"]).exits(2).says("'count'");
    sandbox.run(&["count", "-p", "Ostomachion"]).exits(0).says("536");
    sandbox.run(&["count", "stomachion"]).exits(0).says("536");
}

#[test]
fn completions_and_man_pages_know_the_commands() {
    let sandbox = Sandbox::new();
    sandbox.run(&["completions", "bash"]).exits(0).says("--no-flip").says("zatrikon");
    sandbox.run(&["man"]).exits(0).says(".TH stomakhion 1").says(".SH EXAMPLES");
    sandbox.run(&["man", "-o", "man1"]).exits(0);
    assert!(sandbox.text("man1/stomakhion-tavla-play.1").contains("seed"));
}

#[test]
fn a_file_means_the_same_in_any_encoding_and_under_any_name() {
    let sandbox = Sandbox::new();
    let windows = format!("\u{feff}{}", TARGET.replace('\n', "\r\n"));
    let files: [(&str, Vec<u8>); 3] = [
        ("my désigns/ONE.TOML", windows.clone().into_bytes()),
        ("little.toml", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("big.toml", windows.encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ];
    for (name, bytes) in files {
        sandbox.write(name, bytes).run(&["count", name]).exits(0).says("Ῥόμβος").says("536");
    }
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        sandbox.write("unmarked.toml", Vec::from_iter(TARGET.encode_utf16().flat_map(unit)));
        sandbox.run(&["count", "unmarked.toml"]).exits(2).says("UTF-16 without a byte-order mark");
    }
}

#[test]
fn a_bad_file_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.toml", TARGET.replace("outline", "outlin"));
    let run = sandbox
        .run(&["count", "bad.toml", "--json"])
        .exits(2)
        .says("bad.toml: line 3")
        .says("did you mean `outline`?");
    assert_eq!(run.stdout, "");
    sandbox.run(&["count", "absent.toml"]).exits(2).says("absent.toml: no such file");
    sandbox
        .write("huge.toml", vec![b' '; 33 << 20])
        .run(&["count", "huge.toml"])
        .exits(2)
        .says("limit of 32 MB");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(&["solve", "--all", "--json"]).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &[][..]));
}

/// A limit on the size of files fails a write half way, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.write("out/all.svg", "precious");
    let output = std::process::Command::new("sh")
        .args([
            "-c",
            "trap '' XFSZ; ulimit -f 8; exec \"$0\" solve bow-tie --all -o out/all.svg",
            env!("CARGO_BIN_EXE_stomakhion"),
        ])
        .current_dir(sandbox.path(""))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert_eq!(sandbox.text("out/all.svg"), "precious");
    assert_eq!(std::fs::read_dir(sandbox.path("out")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_count_so_far() {
    let sandbox = Sandbox::new();
    sandbox.write("set.toml", "[[piece]]\nname = 'T'\noutline = [[0, 0], [2, 0], [0, 1]]\ncount = 100");
    // A signal that comes before the search has begun ends the program with nothing to report, so wait longer.
    let reported = (0..7).any(|doublings| {
        let child = sandbox.command(&["count", "square", "-p", "set.toml"]).spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(200 << doublings));
        std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        output.status.code() == Some(130) && String::from_utf8_lossy(&output.stdout).contains("INCOMPLETE")
    });
    assert!(reported);
}

#[cfg(unix)]
#[test]
fn ctrl_c_during_numbering_gives_the_solution_and_says_so() {
    let sandbox = Sandbox::new();
    // The signal must come after the first solution and before the numbering gives up, so try ever longer waits.
    let reported = (0..16).any(|step| {
        let child = sandbox.command(&["solve", "box-6x10"]).spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(30).mul_f64(1.5f64.powi(step)));
        std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        output.status.code() == Some(130)
            && String::from_utf8_lossy(&output.stdout).ends_with("the first solution found\n")
            && String::from_utf8_lossy(&output.stderr).contains("stopped before it could number")
    });
    assert!(reported);
}

#[test]
fn the_search_for_a_drawn_target_obeys_the_search_flags() {
    let sandbox = Sandbox::new();
    sandbox.write("traced.svg", include_str!("../../docs/examples/traced.svg"));
    sandbox.run(&["count", "traced.svg", "--threads", "1"]).exits(0).says("corrected");
    assert!(
        !sandbox.run(&["count", "traced.svg", "--time-limit", "0"]).exits(3).stderr.contains("corrected")
    );
}
