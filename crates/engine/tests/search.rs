mod support;

use cozy_chess::GameStatus;
use rukh_engine::{Engine, Position, Pv, Score};
use support::play_out;

/// Fewer than a phone searches in 100 ms.
const NODES: u64 = 30_000;

fn analyse(fen: &str, moves: &str, lines: usize) -> Vec<Pv> {
    let mut position = Position::from_fen(fen).unwrap();
    for mv in moves.split_whitespace() {
        position.play(mv).unwrap();
    }
    Engine::default().analyse(&position, NODES, lines)
}

fn score(fen: &str, moves: &str) -> Score {
    analyse(fen, moves, 1)[0].score()
}

fn is_drawn(score: Score) -> bool {
    matches!(score, Score::Centipawns(-5..=5))
}

#[test]
fn counts_the_moves_to_mate() {
    assert_eq!(
        score("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", ""),
        Score::Mate(1)
    );
    let smothered = "r6k/6pp/7N/8/8/1Q6/6PP/6K1 w - - 0 1";
    assert_eq!(score(smothered, ""), Score::Mate(2));
    assert_eq!(score(smothered, "b3g8"), Score::Mate(-1));
}

#[test]
fn a_quiet_mate_is_found_though_taking_the_queen_wins_too() {
    let queen_hangs = "6n1/8/2K5/8/4k3/6N1/3Pq3/2Q2R2 b - - 1 1";
    assert_eq!(score(queen_hangs, ""), Score::Mate(-2));
}

#[test]
fn promotes_to_a_knight_when_only_that_mates() {
    let best = &analyse("6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", "", 1)[0];
    assert_eq!(best.moves()[0].to_string(), "f7f8n");
}

#[test]
fn mate_outranks_the_fifty_move_rule_and_nothing_else_does() {
    assert_eq!(
        score("6k1/8/6K1/8/8/8/8/R7 w - - 99 80", ""),
        Score::Mate(1)
    );
    assert!(is_drawn(score("8/8/4k3/8/8/8/8/R3K3 w - - 95 80", "")));
}

#[test]
fn a_position_from_the_game_is_a_draw_only_the_third_time() {
    let fen = "6k1/8/8/8/8/8/q7/6KN b - - 0 1";
    let round = "g8h8 h1g3 h8g8 g3h1";
    assert!(!is_drawn(score(fen, "g8h8 h1g3 h8g8")));
    assert!(is_drawn(score(fen, &format!("{round} g8h8 h1g3 h8g8"))));
}

#[test]
fn knows_the_endings_that_cannot_be_won() {
    for fen in [
        "8/8/4k3/8/8/2NN4/8/4K3 w - - 0 1",
        "7k/8/8/7P/8/3B4/8/4K3 w - - 0 1",
        "8/8/4k3/8/7P/3B3P/8/4K3 b - - 0 1",
        "4k3/8/4b3/p7/8/8/8/1K6 b - - 0 1",
    ] {
        assert!(is_drawn(score(fen, "")), "{fen}");
    }
    let right_bishop = score("7k/8/8/7P/8/4B3/8/4K3 w - - 0 1", "");
    assert!(matches!(
        right_bishop,
        Score::Centipawns(200..) | Score::Mate(1..)
    ));
}

#[test]
fn mates_a_bare_king_within_fifty_moves() {
    for men in ["Q3K3", "R3K3", "2B1KB2", "1NB1K3", "4KBN1"] {
        let end = play_out(
            &format!("8/8/8/3k4/8/8/8/{men} w - - 0 1"),
            [10, 10],
            NODES,
            0,
        );
        assert_eq!(end.status(), GameStatus::Won, "{men}: {end}");
    }
}

#[test]
fn gives_the_exact_length_of_a_basic_mate_for_either_side() {
    let score =
        |fen| Engine::default().analyse(&Position::from_fen(fen).unwrap(), 200_000, 1)[0].score();
    assert_eq!(score("8/8/8/8/8/2k5/1R6/K7 w - - 0 1"), Score::Mate(16));
    assert_eq!(score("k7/1r6/2K5/8/8/8/8/8 b - - 0 1"), Score::Mate(16));
}

#[test]
fn several_lines_are_distinct_legal_and_in_order() {
    let fen = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
    let lines = analyse(fen, "", 4);
    assert_eq!(lines.len(), 4);
    for (index, line) in lines.iter().enumerate() {
        assert!(
            lines[..index]
                .iter()
                .all(|other| other.moves()[0] != line.moves()[0])
        );
        let mut position = Position::from_fen(fen).unwrap();
        line.moves()
            .iter()
            .for_each(|mv| position.play(&mv.to_string()).unwrap());
    }
    assert!(lines.is_sorted_by_key(|line| match line.score() {
        Score::Centipawns(centipawns) => -centipawns,
        Score::Mate(_) => panic!("there is no mate here"),
    }));
    assert_eq!(analyse("7k/8/8/8/8/8/8/K5R1 b - - 0 1", "", 4).len(), 1);
}

#[test]
fn a_new_game_forgets_everything() {
    let (mut engine, position) = (Engine::default(), Position::default());
    let first = engine.analyse(&position, 5000, 2);
    for _ in 0..31 {
        engine.analyse(&position, 500, 1);
    }
    engine.new_game();
    assert_eq!(engine.analyse(&position, 5000, 2), first);
}

#[test]
fn a_board_full_of_queens_does_not_stall_the_search() {
    assert_eq!(
        analyse(
            "kqqqqqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQQQQK w - - 0 1",
            "",
            1
        )
        .len(),
        1
    );
}

/// `tests/engine.spec.js` holds the wasm build to the same file.
#[test]
fn the_bench_searches_the_recorded_number_of_nodes() {
    let recorded = include_str!("../bench-nodes.txt").trim();
    let answers = support::answers("bench");
    assert_eq!(
        answers[0].split(' ').next(),
        Some(recorded),
        "if the search was meant to change, update the file"
    );
}

#[test]
fn a_line_runs_on_wherever_the_search_is_stopped() {
    let position = Position::from_fen(
        "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
    )
    .unwrap();
    let mut engine = Engine::default();
    for nodes in (5000..20_000).step_by(500) {
        engine.new_game();
        assert!(
            engine.analyse(&position, nodes, 1)[0].moves().len() >= 4,
            "{nodes} nodes"
        );
    }
}
