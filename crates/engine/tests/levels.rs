mod support;

use cozy_chess::{Board, Color, GameStatus};
use std::collections::HashSet;
use support::{answers, best_moves, last_field, play_out};

fn choices(level: u8, position: &str, times: usize) -> HashSet<String> {
    let searches = "go movetime 1000\n".repeat(times);
    let answers = answers(&format!(
        "setoption name Level value {level}\nposition {position}\n{searches}"
    ));
    best_moves(&answers)
        .into_iter()
        .map(str::to_owned)
        .collect()
}

/// How many of `games` from the usual array White mates in.
fn wins(levels: [u8; 2], games: u64) -> usize {
    let fen = Board::default().to_string();
    let ends = (0..games).map(|seed| play_out(&fen, levels, 1, seed));
    ends.filter(|end| end.status() == GameStatus::Won && end.side_to_move() == Color::Black)
        .count()
}

#[test]
fn from_level_3_a_mate_in_one_and_a_recapture_are_never_missed() {
    for level in 3..=9 {
        let mate = choices(level, "fen 6k1/5ppp/8/8/7r/5N2/6PP/R6K w - - 0 1", 8);
        assert_eq!(mate, ["a1a8".into()].into(), "level {level}");
        let recapture = choices(
            level,
            "startpos moves e2e4 e7e5 d1h5 d8g5 g1f3 b8c6 h5h3 g5g4 a2a3 g4h3",
            8,
        );
        assert_eq!(recapture, ["g2h3".into()].into(), "level {level}");
    }
}

#[test]
fn level_3_mates_with_a_queen_or_a_rook() {
    for men in ["Q3K3", "R3K3"] {
        let end = play_out(
            &format!("8/8/8/3k4/8/8/8/{men} w - - 0 1"),
            [3, 10],
            5000,
            0,
        );
        assert_eq!(end.status(), GameStatus::Won, "{men}: {end}");
    }
}

#[test]
fn level_1_beats_random_moves_and_loses_to_level_4() {
    assert!(wins([1, 0], 10) >= 7);
    assert_eq!(wins([4, 1], 4), 4);
}

#[test]
fn the_levels_vary_their_openings_and_full_strength_has_no_book() {
    let first_moves = choices(9, "startpos", 60);
    assert!(first_moves.len() >= 4 && first_moves.contains("e2e4") && first_moves.contains("d2d4"));
    let repeated = answers(&"ucinewgame\ngo depth 4\n".repeat(6));
    assert_eq!(
        best_moves(&repeated)
            .into_iter()
            .collect::<HashSet<_>>()
            .len(),
        1
    );
}

#[test]
fn every_level_reports_the_true_score_and_the_move_that_it_plays() {
    for level in 1..=9 {
        let position = "position fen 4k3/pppp4/8/8/8/8/PPPP4/Q3K3 b - - 0 1";
        let answers = answers(&format!(
            "setoption name Level value {level}\n{position}\ngo movetime 500"
        ));
        assert!(last_field(&answers, "cp", 1)[0].parse::<i32>().unwrap() < -300);
        assert_eq!(last_field(&answers, "pv", 1), best_moves(&answers));
    }
}
