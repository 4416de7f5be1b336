use crate::{puzzle, shipped};
use rukh_coach::{Attempt, Outcome, Tactic, pack_puzzles, unpack_puzzles};
use std::collections::BTreeSet;

const FORK: &str = "a,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h6 Nc7+ Kd7 Nxa8";

fn begin(row: &str) -> Attempt {
    let mut attempt = Attempt::new(puzzle(row));
    assert!(!attempt.awaits_solver());
    attempt.advance();
    attempt
}

fn play(attempt: &mut Attempt, typed: &str) -> bool {
    attempt.try_move(attempt.position().parse_move(typed).unwrap())
}

#[test]
fn every_shipped_puzzle_is_distinct_and_can_be_solved_by_legal_moves() {
    let puzzles = shipped();
    let ids: BTreeSet<_> = puzzles.iter().map(|puzzle| &puzzle.id).collect();
    assert_eq!((puzzles.len(), ids.len()), (6605, 6605));
    for puzzle in puzzles {
        let mut attempt = Attempt::new(puzzle.clone());
        for pair in puzzle.moves().chunks(2) {
            assert!(attempt.position().is_legal(pair[0]), "{}", puzzle.id);
            attempt.advance();
            assert!(attempt.try_move(pair[1]), "{}", puzzle.id);
        }
        assert_eq!(attempt.outcome(), Some(Outcome::Solved), "{}", puzzle.id);
    }
}

#[test]
fn a_pack_keeps_castling_en_passant_and_promotion_and_refuses_a_cut() {
    let puzzles = [puzzle(
        "a,r3k2r/1P6/8/8/3pP3/8/8/R3K2R b Kq e3 0 30,dxe3 O-O Kd7 bxa8=Q,900,,,,fork queenEndgame",
    )];
    let bytes = pack_puzzles(&puzzles).unwrap();
    assert_eq!(unpack_puzzles(&bytes).unwrap(), puzzles);
    assert_eq!(unpack_puzzles(&bytes[..bytes.len() - 1]), None);
}

#[test]
fn any_mate_is_a_solution() {
    let mut attempt = begin("a,6k1/p4ppp/8/8/8/8/8/1R2R1K1 b - - 0 1,a6 Re8#");
    assert!(play(&mut attempt, "Rb8"));
    assert_eq!(
        (attempt.is_over(), attempt.outcome()),
        (true, Some(Outcome::Solved))
    );
}

#[test]
fn a_wrong_move_is_a_miss_but_the_puzzle_goes_on() {
    let mut attempt = begin(FORK);
    assert!(!play(&mut attempt, "Nf6+"));
    assert!(play(&mut attempt, "Nc7+"));
    attempt.advance();
    assert!(play(&mut attempt, "Nxa8"));
    assert_eq!(
        (attempt.is_over(), attempt.outcome()),
        (true, Some(Outcome::Missed))
    );
}

#[test]
fn a_hint_is_about_the_next_move_and_counts_as_help() {
    let mut attempt = begin(FORK);
    let hint = attempt.hint().unwrap();
    assert!(matches!(hint.reason.tactic, Some((0, Tactic::Fork { .. }))));
    play(&mut attempt, "Nc7+");
    attempt.advance();
    assert_eq!(attempt.hint().unwrap().reason.notation(1), "3.Nxa8");
    assert_eq!(attempt.outcome(), Some(Outcome::Helped));
}
