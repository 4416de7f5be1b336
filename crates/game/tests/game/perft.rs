use crate::public;
use rukh_game::{FenError, Position, SetupError};
use std::fs;

fn perft(position: &Position, depth: u32) -> u64 {
    let moves = position.legal_moves();
    match depth {
        1 => moves.len() as u64,
        _ => moves
            .iter()
            .map(|&mv| perft(&position.after(mv).unwrap(), depth - 1))
            .sum(),
    }
}

/// Checks each count up to `most` nodes, and returns the refusals.
fn check_suite(file: &str, chess960: bool, most: u64) -> Option<Vec<FenError>> {
    let suite = fs::read_to_string(public("perft")?.join(file)).unwrap();
    let mut refusals = Vec::new();
    for line in suite.lines() {
        let read = if chess960 {
            Position::from_fen_chess960
        } else {
            Position::from_fen
        };
        let Ok(position) = read(line).map_err(|error| refusals.push(error)) else {
            continue;
        };
        for count in line.split(";D").skip(1) {
            let (depth, nodes) = count.trim().split_once(' ').unwrap();
            let nodes: u64 = nodes.parse().unwrap();
            if nodes <= most {
                assert_eq!(perft(&position, depth.parse().unwrap()), nodes, "{line}");
            }
        }
    }
    Some(refusals)
}

#[test]
fn the_usual_array_has_the_known_counts() {
    assert_eq!(perft(&Position::standard(), 4), 197_281);
}

#[test]
fn the_public_suites_agree() {
    for (file, chess960, most) in [
        ("standard.epd", false, 300_000),
        ("tricky.epd", false, 2_000_000),
        ("tricky-960.epd", true, 2_000_000),
        ("chess960.epd", true, 50_000),
    ] {
        if let Some(refusals) = check_suite(file, chess960, most) {
            assert_eq!(refusals, [], "{file}");
        }
    }
}

#[test]
fn an_unreachable_position_is_counted_right_or_refused() {
    for refusal in check_suite("tricky-impossible.epd", true, u64::MAX)
        .into_iter()
        .flatten()
    {
        use SetupError::{ImpossibleEnPassant, TooManyPieces};
        assert!(
            matches!(
                refusal,
                FenError::Illegal(ImpossibleEnPassant(_) | TooManyPieces(_))
            ),
            "{refusal:?}"
        );
    }
}
