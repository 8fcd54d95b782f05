//! No work is lost, and no text is obeyed.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::sandbox::{Sandbox, words};

const DOMINOES: &str = "[[piece]]\nname = 'A'\noutline = [[0, 0], [2, 0], [2, 1], [0, 1]]\ncount = 2\n";
const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0 H100 V100 H0 Z"/></svg>"#;
const BOX: &str = "[[region]]\noutline = [[0, 0], [4, 0], [4, 1], [0, 1]]\n";

#[test]
fn no_output_replaces_an_input_by_any_path_or_link() {
    let sandbox = Sandbox::new();
    sandbox.write("in.svg", SQUARE).write("p.toml", DOMINOES).write("out/1.svg", SQUARE);
    symlink("in.svg", sandbox.path("soft.svg")).unwrap();
    fs::hard_link(sandbox.path("in.svg"), sandbox.path("hard.svg")).unwrap();
    sandbox.run(&words("solve square -p p.toml -o saved.json")).exits(0);
    let saved = sandbox.text("saved.json");
    for line in [
        "solve in.svg -p p.toml -o in.svg",
        "solve in.svg -p p.toml -o soft.svg",
        "solve soft.svg -p p.toml -o hard.svg",
        "draw in.svg -p p.toml -o new/../in.svg",
        "cut in.svg -p p.toml -o ./in.svg",
        "check in.svg -p p.toml --save p.toml",
        "draw saved.json --hints 1 -o saved.json",
        "solve out/1.svg -p p.toml --all -o out/{}.svg",
    ] {
        sandbox.run(&words(line)).exits(2).says("would replace");
    }
    let kept = ["in.svg", "hard.svg", "out/1.svg", "p.toml", "saved.json"].map(|name| sandbox.text(name));
    assert_eq!(kept, [SQUARE, SQUARE, SQUARE, DOMINOES, &saved]);
}

#[test]
fn no_output_replaces_another_by_any_path_or_link() {
    let sandbox = Sandbox::new();
    sandbox.write("in.svg", SQUARE);
    symlink("kit.pdf", sandbox.path("link.pdf")).unwrap();
    symlink(".", sandbox.path("here")).unwrap();
    for line in [
        "print -p tangram -o kit.pdf --answers link.pdf",
        "print -p tangram -o kit.pdf --answers new/../kit.pdf",
        "check in.svg -p tangram -o out.svg --save here/out.svg",
        "fit in.svg -p tangram -o out.svg --save ./out.svg",
    ] {
        sandbox.run(&words(line)).exits(2).says("would replace another of its outputs");
    }
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 3);
}

#[test]
fn a_read_only_file_is_refused_and_a_dangling_link_is_followed() {
    let sandbox = Sandbox::new();
    sandbox.write("kept.svg", "mine");
    fs::set_permissions(sandbox.path("kept.svg"), Permissions::from_mode(0o444)).unwrap();
    sandbox.run(&words("solve -p tangram -o kept.svg")).exits(2).says("read-only");
    assert_eq!(sandbox.text("kept.svg"), "mine");

    symlink("far/real.svg", sandbox.path("link.svg")).unwrap();
    sandbox.run(&words("solve -p tangram -o link.svg")).exits(0);
    assert!(sandbox.path("link.svg").is_symlink() && sandbox.text("far/real.svg").contains("<svg"));

    symlink("loop.svg", sandbox.path("loop.svg")).unwrap();
    sandbox.run(&words("solve -p tangram -o loop.svg")).exits(2).says("circle");
}

#[test]
fn a_dash_is_standard_input_and_never_a_new_file() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run_with_input(&words("count square -p - --json"), DOMINOES).json()["tilings"], 2);
    for line in
        ["solve -p tangram --all -o -", "man -o -", "convex -p tangram --save -", "triodion play -o -"]
    {
        sandbox.run(&words(line)).exits(2);
    }
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}

#[test]
fn a_signal_during_a_long_write_leaves_no_draft() {
    for signal in ["-INT", "-TERM"] {
        let sandbox = Sandbox::new();
        let mut child =
            sandbox.command(&words("solve -p stomakhion-wide --tilings -o big.json")).spawn().unwrap();
        let files = || fs::read_dir(sandbox.path("")).unwrap().count();
        while files() == 0 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(2));
        }
        Command::new("sh").args(["-c", &format!("kill {signal} {}", child.id())]).status().unwrap();
        assert_eq!((child.wait().unwrap().code(), files()), (Some(130), 0), "{signal}");
    }
}

#[test]
fn under_nohup_a_closed_terminal_stops_nothing() {
    let sandbox = Sandbox::new();
    let mut command = Command::new("nohup");
    command
        .arg(env!("CARGO_BIN_EXE_stomakhion"))
        .args(words("solve --all --json"))
        .current_dir(sandbox.path(""));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    // The output is more than a pipe holds, so the program waits for the rest to be read.
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    Command::new("sh").args(["-c", &format!("kill -HUP {}", child.id())]).status().unwrap();
    assert_eq!((lines.count(), child.wait().unwrap().code()), (535, Some(0)));
}

/// A script's background job starts with SIGINT ignored.
#[test]
fn a_closed_terminal_stops_a_background_job() {
    let sandbox = Sandbox::new();
    let mut command = Command::new("sh");
    command
        .args(["-c", "trap '' INT; exec \"$0\" triodion play", env!("CARGO_BIN_EXE_stomakhion")])
        .current_dir(sandbox.path(""));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    // A test run under `nohup` hands its ignored SIGHUP on.
    let is_heard = !Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
    let signal = if is_heard { "HUP" } else { "TERM" };
    Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
    // A signal that is blocked stays pending for ever, and the program waits for a move until its input is closed.
    let has_ended = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        child.try_wait().unwrap().is_some()
    });
    assert_eq!((has_ended, child.wait().unwrap().code()), (true, Some(130)));
}

#[test]
fn escape_sequences_are_shown_and_not_sent() {
    let sandbox = Sandbox::new();
    sandbox
        .write("key.toml", "\"\\u001b[2J\\u009b\" = 1")
        .write("p.toml", DOMINOES)
        .write("a\x1b[2J.toml", BOX);
    for args in [
        &["count", "key.toml"][..],
        &["count", "a\x1b[2J.toml", "-p", "p.toml"],
        &["check", "a\x1b[2J.toml", "key.toml", "-p", "p.toml"],
        &["check", "key.toml", "--json"],
        &["count", "gone\x1b[2J.toml"],
        &["count", "--threads", "\x1b[2J"],
    ] {
        let run = sandbox.run(args).says("u001b");
        assert!(!(run.stdout + &run.stderr).contains(['\x1b', '\u{9b}']), "{args:?}");
    }
}

#[test]
fn the_default_target_is_not_called_home() {
    let sandbox = Sandbox::new();
    sandbox.write("p.toml", "[[piece]]\nname = 'A'\noutline = [[0, 0], [2, 0], [0, 1]]");
    for command in ["count", "solve", "graph"] {
        assert!(!sandbox.run(&[command, "-p", "p.toml"]).exits(0).stdout.contains("home"), "{command}");
    }
    sandbox.write("home.toml", "[[region]]\noutline = [[0, 0], [1, 0], [0, 2]]");
    assert!(sandbox.run(&["count", "home.toml", "-p", "p.toml"]).exits(0).stdout.starts_with("home, from"));
}
