//! The options that chess programs expect of any engine.

mod support;

use rukh_engine::Position;
use support::{answers, best_moves, interrupted, last_field};

const MIDDLEGAME: &str = "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9";

/// `options` are names and values, as in `Level=3,Ponder=true`.
fn with(options: &str, commands: &str) -> Vec<String> {
    let set = |option: &str| format!("setoption name {}\n", option.replace('=', " value "));
    answers(&(options.split_terminator(',').map(set).collect::<String>() + commands))
}

/// Thirty moves chosen in one position. The seed is fixed, so equal strengths choose alike.
fn choices(options: &str) -> Vec<String> {
    let searches = "go nodes 500\n".repeat(30);
    let answers = with(options, &format!("position fen {MIDDLEGAME}\n{searches}"));
    best_moves(&answers)
        .into_iter()
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_rating_or_a_skill_plays_as_its_level_does() {
    let (first, third, full) = (choices("Level=1"), choices("Level=3"), choices(""));
    assert!(first != third && third != full);
    assert_eq!(choices("Skill Level=0"), first);
    assert_eq!(choices("Skill Level=20"), full);
    assert_eq!(choices("UCI_Elo=1250"), full);
    assert_eq!(
        choices("UCI_Elo=1250,UCI_LimitStrength=true,Skill Level=0"),
        third
    );
    assert_eq!(choices("UCI_Elo=100,UCI_LimitStrength=true"), first);
    assert_eq!(
        choices("UCI_Elo=2650,UCI_LimitStrength=true,Level=3"),
        third
    );
    assert_eq!(choices("Level=3,Threads=4"), third);
}

#[test]
fn a_rating_or_a_thread_count_out_of_range_gets_the_nearest() {
    assert_eq!(
        with("UCI_Elo=3190,threads=1024,Threads=0", ""),
        [
            "info string UCI_Elo cannot be 3190; using 2650",
            "info string Threads cannot be 1024; using 256",
            "info string Threads takes a number from 1 to 256, not \"0\"",
        ]
    );
}

#[test]
fn a_reply_to_ponder_on_is_offered_when_asked_for() {
    for options in ["Ponder=true", "Ponder=true,Level=1"] {
        for go in ["go depth 1", "go depth 6"] {
            let answers = with(options, go);
            let (mv, reply) = best_moves(&answers)[0].split_once(" ponder ").unwrap();
            let mut position = Position::default();
            position
                .play(mv)
                .and_then(|()| position.play(reply))
                .unwrap();
        }
    }
    assert_eq!(best_moves(&answers("go depth 6"))[0].len(), 4);
    assert!(
        best_moves(&interrupted("go ponder depth 3", &[(9, "ponderhit")]))[0].contains(" ponder ")
    );
    let mate = with(
        "Ponder=true",
        "position startpos moves f2f3 e7e5 g2g4\ngo depth 3",
    );
    assert_eq!(best_moves(&mate), ["d8h4"]);
}

#[test]
fn chances_are_shown_when_asked_for_and_follow_the_score() {
    let wdl = |fen: &str| -> Vec<u32> {
        let answers = with(
            "UCI_ShowWDL=true",
            &format!("position fen {fen}\ngo depth 6"),
        );
        last_field(&answers, "wdl", 3)
            .iter()
            .map(|word| word.parse().unwrap())
            .collect()
    };
    assert_eq!(wdl("6k1/5ppp/8/8/8/8/8/R3K3 w - -"), [1000, 0, 0]);
    assert_eq!(wdl("6k1/8/5K2/8/8/8/8/7R b - -"), [0, 0, 1000]);
    assert_eq!(wdl("8/8/4k3/8/8/2NN4/8/4K3 w - -"), [0, 1000, 0]);
    let even = wdl(MIDDLEGAME);
    assert!(even.iter().sum::<u32>() == 1000 && even.iter().all(|&chance| chance > 20));
    assert!(wdl("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - -")[2] > 900);
    assert!(!answers("go depth 2").concat().contains("wdl"));
}

#[test]
fn threads_find_the_same_mate_share_a_node_limit_and_stop() {
    let smothered = "position fen r6k/6pp/7N/8/8/1Q6/6PP/6K1 w - -\ngo depth 8";
    assert_eq!(
        last_field(&with("Threads=4", smothered), "score", 2),
        ["mate", "2"]
    );

    let answers = with("Threads=4,MultiPV=2", "go nodes 200000");
    let nodes: u64 = last_field(&answers, "nodes", 1)[0].parse().unwrap();
    assert!(nodes < 205_000, "{nodes}");

    let stopped = interrupted(
        "setoption name Threads value 3\ngo infinite",
        &[(20, "stop")],
    );
    assert_eq!(best_moves(&stopped).len(), 1);
}

#[test]
fn helper_threads_do_search_and_one_thread_repeats_exactly_after_them() {
    let search = "ucinewgame\ngo depth 12\n";
    let nodes = |answers: &[String]| last_field(answers, "nodes", 1)[0].to_owned();
    let alone = nodes(&answers(search));
    assert_ne!(nodes(&with("Threads=4", search)), alone);
    let after = format!("{search}setoption name Threads value 1\n{search}");
    assert_eq!(nodes(&with("Threads=4", &after)), alone);
}

#[test]
fn only_a_tuning_build_offers_the_margins() {
    let is_offered = answers("uci")
        .concat()
        .contains("option name PROBCUT_MARGIN type spin");
    assert_eq!(is_offered, cfg!(feature = "tune"));
    let is_obeyed = with("TIME_MAX_PERCENT=400", "").is_empty();
    assert_eq!(is_obeyed, cfg!(feature = "tune"));
}

#[test]
fn a_shallow_search_of_every_move_ends_though_the_checks_never_do() {
    for fen in [
        "3rk2r/6p1/2pqp2p/1p4Q1/b7/2B5/Pn2BPPP/5RK1 w k - 0 22",
        "5r1k/2Q3p1/p2p3p/P3p3/2B5/5r1N/1PP4P/R2K2R1 w - - 0 29",
    ] {
        let search = format!("position fen {fen}\ngo depth 6 nodes 300000");
        let answers = with("MultiPV=256", &search);
        let nodes: u32 = last_field(&answers, "nodes", 1)[0].parse().unwrap();
        assert!(nodes < 300_000, "{fen}");
    }
}
