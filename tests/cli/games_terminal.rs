//! The games as a person meets them, in a terminal of 80 by 24.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::OpenOptionsExt;
use std::process::{Child, Command};

use nix::fcntl::OFlag;
use nix::poll::{PollFd, PollFlags, poll};
use nix::pty::{PtyMaster, grantpt, posix_openpt, ptsname_r, unlockpt};
use nix::sys::termios::{LocalFlags, tcgetattr};

use crate::sandbox::{Sandbox, words};

const CLEAR: &str = "\x1b[H\x1b[J";

struct Terminal {
    keyboard: PtyMaster,
    device: File,
    child: Child,
    printed: Vec<u8>,
}

impl Terminal {
    /// The terminal has no size of its own, so the program takes it for 80 by 24.
    fn start(sandbox: &Sandbox, term: &str, command: &str) -> Self {
        let keyboard = posix_openpt(OFlag::O_RDWR | OFlag::O_NOCTTY | OFlag::O_CLOEXEC).unwrap();
        grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
        let mut options = File::options();
        options.read(true).write(true).custom_flags(OFlag::O_NOCTTY.bits());
        let device = options.open(ptsname_r(&keyboard).unwrap()).unwrap();
        let [input, output, errors] = [(); 3].map(|()| device.try_clone().unwrap());
        let mut program = sandbox.command(&words(command));
        program.env("TERM", term).env_remove("NO_COLOR").stdin(input).stdout(output).stderr(errors);
        Self { keyboard, device, child: program.spawn().unwrap(), printed: Vec::new() }
    }

    /// Waits for `words`, and gives the last screen, which must fit.
    #[track_caller]
    fn shows(&mut self, words: &str) -> String {
        let start = self.printed.len();
        while !String::from_utf8_lossy(&self.printed[start..]).contains(words) {
            let ready = poll(&mut [PollFd::new(self.keyboard.as_fd(), PollFlags::POLLIN)], 60_000u16);
            assert_eq!(ready, Ok(1), "no {words:?} in {}", String::from_utf8_lossy(&self.printed));
            let mut bytes = [0; 4096];
            let length = self.keyboard.read(&mut bytes).unwrap();
            self.printed.extend(&bytes[..length]);
        }
        let printed = String::from_utf8_lossy(&self.printed);
        let Some((_, last)) = printed.rsplit_once(CLEAR) else { return printed.into_owned() };
        let after_code =
            |text: &str| text.split_once(|c: char| c.is_ascii_alphabetic()).unwrap_or_default().1.to_owned();
        let screen = String::from_iter(format!("m{last}").split('\x1b').map(after_code))
            .replace(['\r', '\u{fe0e}'], "");
        assert!(
            screen.lines().count() <= 24 && screen.lines().all(|line| line.chars().count() < 80),
            "{screen}"
        );
        screen
    }

    #[track_caller]
    fn answers(&mut self, keys: &str, words: &str) -> String {
        self.keyboard.write_all(format!("{keys}\r").as_bytes()).unwrap();
        self.shows(words)
    }

    fn edits_lines_itself(&self) -> bool {
        tcgetattr(&self.device).unwrap().local_flags.contains(LocalFlags::ICANON | LocalFlags::ECHO)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn plies_saved(sandbox: &Sandbox) -> serde_json::Value {
    sandbox.run(&words("triodion replay triodion-1.txt --json")).exits(0).json()["plies"].clone()
}

fn after_one_move(sandbox: &Sandbox) -> Terminal {
    let mut terminal = Terminal::start(sandbox, "xterm", "triodion play --black person");
    terminal.shows("White to move:");
    // The left arrow goes back, to put the letter before the number.
    terminal.answers("2\x1b[Dd", "Black to move:");
    terminal
}

#[test]
fn a_signal_or_ctrl_c_saves_the_game_and_restores_the_terminal() {
    for signal in [Some("TERM"), Some("HUP"), Some("INT"), None] {
        let sandbox = Sandbox::new();
        let mut terminal = after_one_move(&sandbox);
        assert!(!terminal.edits_lines_itself());
        match signal {
            Some(name) => {
                let kill = format!("kill -{name} {}", terminal.child.id());
                assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            }
            None => terminal.keyboard.write_all(b"\x03").unwrap(),
        }
        terminal.shows("Saved.");
        assert_eq!(terminal.child.wait().unwrap().code(), Some(130), "{signal:?}");
        assert!(terminal.edits_lines_itself(), "{signal:?}");
        assert_eq!(plies_saved(&sandbox), 1);
        assert_eq!(sandbox.texts_in(".").len(), 1);
    }
}

#[test]
fn a_terminal_that_hangs_up_saves_the_game() {
    let sandbox = Sandbox::new();
    let mut terminal = after_one_move(&sandbox);
    // Putting another in its place closes it.
    terminal.keyboard = posix_openpt(OFlag::O_RDWR | OFlag::O_NOCTTY | OFlag::O_CLOEXEC).unwrap();
    terminal.child.wait().unwrap();
    assert_eq!(plies_saved(&sandbox), 1);
}

#[test]
fn a_three_asks_which_piece_to_take() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "[Rules \"standard\"] a1 b2 d1 d2");
    let mut terminal = Terminal::start(&sandbox, "xterm", "triodion play game.txt --black person");
    terminal.shows("White to move:");
    let screen = terminal.answers("g1", "do you take?");
    assert!(
        screen.contains("a marked piece: b2, d2.") && screen.contains("[●]") && screen.contains("(●)"),
        "{screen}"
    );
    assert!(terminal.answers("undo", "White to move:").contains("Black: 2... d2"));
    terminal.answers("g1", "do you take?");
    assert!(terminal.answers("a1", "do you take?").contains("no piece that you may take on a1"));
    assert!(terminal.answers("d2", "Black to move:").contains("White: 3. g1xd2"));
    sandbox.run_with_input(&words("triodion play game.txt"), "g1\n").says("must take a piece");
}

#[test]
fn in_tavla_a_person_throws_and_sees_the_dice_from_the_first_turn() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "xterm", "tavla play --seed 7 --black person");
    assert!(terminal.shows("White, press Enter to throw:").contains("15 waiting"));
    let screen = terminal.answers("", "Press Enter to play it:");
    assert!(screen.contains("[1] [4] [6]") && screen.contains("The only play is in/1 in/4 in/6"), "{screen}");
    assert!(terminal.answers("", "Black, press Enter to throw:").contains("12 waiting"));
    assert!(!terminal.answers("undo", "White, press Enter to throw:").contains("12 waiting"));
}

#[test]
fn zatrikon_faces_the_person() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "xterm", "zatrikon play --white 1 --black person");
    let screen = terminal.shows("Black to move:");
    let place = |words| screen.find(words).unwrap();
    assert!(
        place("♚  White") < place("4    3    2    1   16") && place("7    8    9   10") < place("♚  Black")
    );
}

#[test]
fn long_answers_come_in_pages() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "xterm", "triodion play --black person");
    terminal.shows("White to move:");
    assert!(terminal.answers("rules", "go on:").contains("THE AIM"));
    assert!(terminal.answers("", "go on:").contains("TYPING A MOVE"));
    terminal.answers("", "White to move:");
    terminal.answers("rules", "go on:");
    assert!(terminal.answers("d2", "Black to move:").contains("White: 1. d2"));
}

#[test]
fn the_result_and_the_last_board_stay_on_the_screen() {
    let sandbox = Sandbox::new();
    let mut terminal =
        Terminal::start(&sandbox, "xterm", "zatrikon play --position \"4k11/11R4/4K11/16 w - 0 1\"");
    terminal.shows("White to move:");
    let screen = terminal.answers("Ra12", "The record is in zatrikon-1.txt");
    assert!(screen.contains("MATE!") && screen.contains("White wins by checkmate."), "{screen}");
    assert!(sandbox.text("zatrikon-1.txt").ends_with("1. Ra12#\n1-0\n"));

    let mut terminal = Terminal::start(&sandbox, "dumb", "tavla play --white 1 --black 1 --seed 7");
    let printed = terminal.shows("wins");
    assert!(printed.find("[Result").unwrap() < printed.find("pips to go").unwrap());
}

#[test]
fn a_dumb_terminal_gets_no_escape_sequence() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "dumb", "zatrikon play --black person");
    terminal.shows("White to move:");
    terminal.answers("save \x1b[31m.txt", "White to move:");
    let printed = terminal.answers("b4", "Black to move:");
    assert!(printed.contains("(♙)") && printed.contains("[31m.txt from now on") && !printed.contains('\x1b'));
}
