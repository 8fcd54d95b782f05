//! The commands of the three games.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::measure::Bitmap;
use crate::sandbox::{Run, Sandbox};

const ZENO: &str = "6:7,9:1,10:2,19:2,20:2,23:1 8:2,11:2,12:2,13:1,14:2,15:2,18:2,21:2 w";
const FIXTURES: [(&str, &str); 3] = [
    ("triodion", include_str!("../fixtures/v1/triodion.txt")),
    ("tavla", include_str!("../fixtures/v1/tavla.txt")),
    ("zatrikon", include_str!("../fixtures/v1/zatrikon.txt")),
];

impl Sandbox {
    /// Runs a command whose arguments have no spaces.
    fn game(&self, command: &str, input: &str) -> Run {
        self.run_with_input(&Vec::from_iter(command.split(' ')), input)
    }

    fn game_at(&self, command: &str, position: &str) -> Run {
        self.run(&Vec::from_iter(command.split(' ').chain(["--position", position])))
    }
}

#[test]
fn version_1_records_open_however_they_were_saved() {
    let sandbox = Sandbox::new();
    for ((game, record), plies) in FIXTURES.into_iter().zip([35, 93, 63]) {
        let windows = format!("\u{feff}{}", record.replace('\n', "\r\n\r\n").replace('-', "–"));
        let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [record.as_bytes(), windows.as_bytes(), &utf16, record.to_uppercase().as_bytes()] {
            let report = sandbox
                .write("game.txt", bytes)
                .game(&format!("{game} replay game.txt --json"), "")
                .exits(0)
                .json();
            assert_eq!((&report["plies"], &report["result"]), (&json!(plies), &json!("1-0")), "{game}");
        }
    }
}

#[test]
fn moves_and_perft_answer_in_json() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.game("triôdion perft 2 --json", "").exits(0).json(), json!({"nodes": 552}));
    assert_eq!(sandbox.game("zatrikon perft 2 --divide --json", "").json()["divide"]["b1c3"], 20);
    assert_eq!(
        sandbox.game_at("tavla moves --dice 256 --json", ZENO).json()["moves"],
        json!(["10/16 19/24 20/22"])
    );
    let shut_out =
        sandbox.game_at("tavla moves --dice 456 --exact-off --json", "22:2,23:2,24:2,off:9 7:15 w");
    assert_eq!(shut_out.exits(0).json()["moves"], json!([]));
    sandbox.game("tavla moves", "").exits(2).says("--dice 256");
    sandbox.game("tavla perft 2", "").exits(2).says("without dice");
}

#[test]
fn malformed_input_exits_2_and_an_illegal_move_1() {
    let sandbox = Sandbox::new();
    sandbox.game_at("zatrikon moves", "16/15/16/K7k7 w - 0 1").exits(2).says("ring b");
    sandbox.game("tavla moves --dice 257", "").exits(2).says("three digits from 1 to 6");
    sandbox.game("triodion moves --rules roman", "").exits(2).says("byzantine, merels, standard");
    sandbox.game_at("zatrikon diagram --move Rb5", "4R11/16/4R11/K7k7 w - 0 1").exits(1).says("Rab5 or Rcb5");
    let replay = |record| sandbox.write("game.txt", record).game("triodion replay game.txt", "");
    replay("1. d2 d6\n2. d2 d1")
        .exits(1)
        .says("game.txt: line 2, column 4: White's move 2")
        .says("2. d2 d1\n     ^");
    replay("1. d2 d4").exits(2).says("line 1, column 7");
}

#[test]
fn flags_fill_in_a_records_tags_but_may_not_contradict_them() {
    let sandbox = Sandbox::new();
    sandbox.write("bare.txt", "a1 b2 d1 d2 g1xd2").write("tagged.txt", "[Rules \"merels\"] a1");
    sandbox.game("triodion replay bare.txt", "").exits(1).says("nothing is captured while");
    sandbox.game("triodion replay bare.txt --rules standard", "").exits(0).says("unfinished");
    sandbox.game("triodion replay tagged.txt --rules standard", "").exits(2).says("its rules are merels");
    sandbox.game("triodion replay tagged.txt --ply 2", "").exits(2).says("from 0 to 1");
}

#[test]
fn analyse_reports_mates_chances_and_a_time_limit() {
    let sandbox = Sandbox::new();
    sandbox
        .game_at("zatrikon analyse --lines 1", "4k11/11R4/4K11/16 w - 0 1")
        .exits(0)
        .says("mates in 1  Ra12#");
    let rollouts = |threads| {
        sandbox.game_at(
            &format!("tavla analyse --dice 134 --lines 2 --rollouts 20 --json --threads {threads}"),
            ZENO,
        )
    };
    let report = rollouts(1).exits(0).json();
    let [low, chance, high] = ["/lines/0/interval/0", "/lines/0/chance", "/lines/0/interval/1"]
        .map(|path| report.pointer(path).unwrap().as_f64());
    assert!(low <= chance && chance <= high && low < high, "{report}");
    assert_eq!(rollouts(3).json(), report);
    assert_eq!(
        sandbox.game("triodion analyse --depth 40 --time-limit 0.05 --json", "").exits(3).json()["complete"],
        false
    );
}

#[test]
fn every_game_is_drawn_in_the_terminal_and_in_every_format() {
    let sandbox = Sandbox::new();
    for (game, record) in FIXTURES {
        sandbox
            .write("game.txt", record)
            .game(&format!("{game} replay game.txt --ply 22"), "")
            .exits(0)
            .says("After 11...")
            .says("(");
        sandbox
            .game(&format!("{game} replay game.txt --ply 22 --size 80mm --title <&> -o a.svg"), "")
            .exits(0);
        assert!(
            sandbox.text("a.svg").contains(r#"width="80mm""#) && sandbox.text("a.svg").contains("&lt;&amp;")
        );
        sandbox.game(&format!("{game} diagram --size 2in --dpi 100 -o a.png"), "").exits(0);
        assert_eq!(Bitmap::new(&sandbox.read("a.png")).width, 200);
    }
    sandbox
        .write("game.txt", FIXTURES[0].1)
        .game("triodion replay game.txt --sheet -o sheet.svg", "")
        .exits(0);
    assert!(sandbox.text("sheet-4.svg").contains("18. e4-e3xc4"));
    sandbox.game("triodion replay game.txt --paper Letter -o a.pdf", "").exits(2).says("--sheet");
}

#[test]
fn a_board_comes_with_its_pieces_and_one_page_of_its_own_rules() {
    for (game, words) in [
        ("triodion --rules standard", "fly"),
        ("tavla --exact-off", "exact"),
        ("zatrikon --rules shatranj", "elephant"),
    ] {
        for paper in ["A4", "Letter", "A5-landscape"] {
            let sandbox = Sandbox::new();
            let run =
                sandbox.game(&format!("{} --paper {paper} -o b.svg", game.replacen(' ', " board ", 1)), "");
            let last = run.exits(0).stderr.trim().strip_prefix("Wrote b-1.svg to ").unwrap().to_owned();
            assert!(last == "b-3.svg" || paper == "A5-landscape", "{game} on {paper}: {last}");
            let rules = sandbox.text(&last);
            assert!(rules.contains(words) && rules.contains("How to play"), "{game}");
        }
    }
    let sandbox = Sandbox::new();
    sandbox.game("zatrikon board --size 36cm -o large.svg", "").exits(0);
    assert!(sandbox.text("large-1.svg").contains("Part 1 of"));
    // Four sheets on its side, where it would need six upright.
    sandbox.game("tavla board --size 40cm -o kit.pdf", "").exits(0).says("6 pages");
    assert!(sandbox.read("kit.pdf").starts_with(b"%PDF"));
}

#[test]
fn play_asks_again_takes_back_and_resumes_in_the_same_file() {
    let sandbox = Sandbox::new();
    let run = sandbox.game("triodion play --black person", "d4\nd2\nD2\nmoves\nd6\nundo\n\na1\n").exits(0);
    run.says("'d4' is not one of")
        .says("d2 is taken")
        .says("Legal: a7")
        .says("triodion play \"triodion-1.txt\"");
    assert!(sandbox.text("triodion-1.txt").ends_with("1. d2  a1\n*\n"));

    sandbox.game("triodion play -o triodion-1.txt", "g7\n").exits(2).says("this file exists");
    sandbox.game("triodion play triodion-1.txt", "g7\nresign\n").exits(0).says("White wins by resignation");
    assert!(sandbox.text("triodion-1.txt").ends_with("2. g7\n1-0\n"));
}

#[test]
fn a_typed_record_is_resumed_into_a_new_file() {
    let sandbox = Sandbox::new();
    sandbox
        .write("mine.txt", "b4!? Nc11")
        .game("zatrikon play mine.txt --level 1", "Nc3\nsave copy.txt\nquit\n")
        .exits(0);
    assert_eq!(sandbox.text("mine.txt"), "b4!? Nc11");
    assert_eq!(sandbox.game("zatrikon replay copy.txt --json", "").json()["plies"], 4);
}

#[test]
fn a_hint_finds_the_mate_and_the_finished_record_is_shown() {
    let args = ["zatrikon", "play", "--position", "4k11/11R4/4K11/16 w - 0 1"];
    Sandbox::new().run_with_input(&args, "hint\nRa12\n").exits(0).says("Try: Ra12#").says("1. Ra12#\n1-0");
}

#[test]
fn tavla_enters_forced_plays_and_takes_real_dice() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .game("tavla play --real-dice -o game.txt --json", "2 5 6\n77\n111\nundo\n256\n")
        .exits(0)
        .says("(forced)");
    let moves =
        Vec::from_iter(run.json_lines().iter().filter_map(|line| line["move"].as_str().map(str::to_owned)));
    assert_eq!(moves, ["in/2 in/5 in/6", "in/1 in/1 in/1", "in/2* in/5* in/6*"]);
    assert_eq!(sandbox.game("tavla replay game.txt --json", "").json()["seed"], Value::Null);
}

#[test]
fn a_seed_gives_the_same_game_and_a_changed_throw_is_found() {
    let sandbox = Sandbox::new();
    for name in ["a", "b"] {
        sandbox
            .game(&format!("tavla play --white 2 --black 1 --seed 7 -o {name}.txt"), "")
            .exits(0)
            .says("wins");
    }
    assert_eq!(sandbox.text("a.txt"), sandbox.text("b.txt"));
    sandbox.write("a.txt", sandbox.text("a.txt").replace("1. 146: in/1 in/4 in/6", "1. 666: in/6(3)"));
    sandbox.game("tavla replay a.txt", "").exits(1).says("the seed gives the throw 146");
}

#[cfg(unix)]
#[test]
fn every_move_is_saved_however_the_game_is_ended() {
    for (signal, status) in [("INT", Some(130)), ("KILL", None)] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(&["triodion", "play", "--level", "1"]).spawn().unwrap();
        let (mut input, mut output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        input.write_all(b"d2\n").unwrap();
        assert!(output.any(|line| line.unwrap().starts_with("Black: 1...")));
        let kill = format!("kill -{signal} {}", child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().code(), status);
        assert_eq!(sandbox.game("triodion replay triodion-1.txt --json", "").json()["plies"], 2);
    }
}

#[test]
fn moves_that_another_game_saved_meanwhile_are_kept() {
    let sandbox = Sandbox::new();
    sandbox.game("triodion play --black person -o two.txt", "a1\n").exits(0);
    let mut first = sandbox.command(&["triodion", "play", "two.txt"]).spawn().unwrap();
    let mut output = BufReader::new(first.stdout.take().unwrap()).lines();
    output.next().unwrap().unwrap();
    sandbox.game("triodion play two.txt", "d2\ng7\n").exits(0);
    first.stdin.take().unwrap().write_all(b"f6\n").unwrap();
    assert!(output.count() > 0 && first.wait().unwrap().success());
    assert!(sandbox.text("two.txt").contains("g7") && sandbox.text("triodion-1.txt").contains("f6"));
}

#[test]
fn a_file_that_nobody_asked_for_goes_once_the_record_is_elsewhere() {
    for (typed, files) in [("d2\nresign\n", 0), ("d2\nsave mine.txt\na1\n", 1), ("d2\nsave\nresign\n", 1)] {
        let sandbox = Sandbox::new();
        sandbox.game("triodion play --black person", typed).exits(0);
        assert_eq!(sandbox.texts_in(".").len(), files, "{typed}");
    }
}

#[test]
fn a_record_is_not_written_under_the_name_of_a_page_or_picture() {
    let sandbox = Sandbox::new();
    sandbox.game("zatrikon play -o z.html", "").exits(2).says("plain text").says("studio");
    sandbox.game("zatrikon play", "save z.PDF\n").exits(0).says("plain text");
    assert!(sandbox.texts_in(".").is_empty());
    sandbox.write("old.html", "1. b4 Nc11 *").game("zatrikon play old.html -o old.html", "Nc3\n").exits(0);
    assert!(sandbox.text("old.html").contains("2. Nc3"));
}

#[test]
fn a_record_in_latin_1_keeps_its_names() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", b"[White \"Ren\xe9e M\xfcller\"]\n1. a3 {tr\xe8s bien} a6 *");
    sandbox.game("zatrikon play game.txt -o copy.txt", "").exits(0);
    let copy = sandbox.text("copy.txt");
    assert!(copy.contains("Renée Müller") && copy.contains("a3 {très bien}"), "{copy}");
}

#[test]
fn rules_explains_the_rules_that_are_chosen() {
    let sandbox = Sandbox::new();
    sandbox.game("triodion rules", "").exits(0).says("Pieces never jump");
    sandbox.game("tavla rules --exact-off", "").exits(0).says("exact number");
    sandbox.game("zatrikon play --rules shatranj", "rules\n").exits(0).says("counsellor");
}

#[test]
fn from_black_turns_the_board_in_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox
        .game("triodion diagram --move a1 --from black", "")
        .exits(0)
        .says("─(W)   White")
        .says("g    f    e");
    let board = sandbox.game("tavla diagram --from black", "").exits(0).stdout;
    assert!(board.starts_with("  12  11  10") && board.contains("\n  13  14  15"), "{board}");
}
