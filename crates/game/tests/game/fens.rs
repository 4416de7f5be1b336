use crate::{case, position};
use rukh_game::{Color, FenError, Position, Rank, Setup, SetupError, Square};
use serde_json::Value;

const ENDGAME: &str = "8/5pk1/6p1/8/3R4/6P1/r4PK1/8 b - - 2 40";

fn cause(error: &FenError) -> &'static str {
    match error {
        FenError::Empty => "empty",
        FenError::RankCount(_) => "not 8 ranks",
        FenError::RankLength { .. } => "rank is not 8 squares",
        FenError::UnknownPiece { .. } => "unknown piece letter",
        FenError::Turn(_) => "side to move is not w or b",
        FenError::Illegal(SetupError::TooManyKings(_)) => "too many kings",
        FenError::Illegal(SetupError::NoKing(Color::Black)) => "no black king",
        FenError::Illegal(SetupError::PawnOnBackRank(_)) => "pawn on back rank",
        FenError::Illegal(SetupError::TooManyPawns(Color::White)) => "too many white pawns",
        FenError::Illegal(SetupError::WaitingSideInCheck(_) | SetupError::KingsTouch) => {
            "side not to move is in check"
        }
        _ => "another cause",
    }
}

#[test]
fn each_pasted_fen_gives_its_normal_form_or_its_cause() {
    let cases: Vec<Value> = serde_json::from_slice(&case("fens.json")).unwrap();
    assert_eq!(cases.len(), 41);
    for case in cases {
        match Position::from_fen(case["input"].as_str().unwrap()) {
            Ok(position) => {
                assert_eq!(position.fen(), case["fen"], "{case}");
                assert_eq!(position.is_chess960(), case["chess960"] == true, "{case}");
            }
            Err(error) => assert_eq!(cause(&error), case["error"], "{case}"),
        }
    }
}

#[test]
fn a_fen_is_found_in_other_wrappings() {
    let escaped = ENDGAME.replace(' ', "%20").replace('/', "%2F");
    for pasted in [
        format!("FEN: {ENDGAME}"),
        format!("position fen {ENDGAME}"),
        format!("[FEN “{ENDGAME}”]"),
        format!("`{ENDGAME}`."),
        format!("[fen]{ENDGAME}[/fen]"),
        format!("\u{feff}{ENDGAME}\r\n"),
        format!("https://example.org/analysis?flip=1&fen={escaped}&tab=a"),
        format!("https://example.org/rukh/#/analyse?fen={escaped}"),
        format!("example.org/editor/{}", ENDGAME.replace(' ', "_")),
        ENDGAME.replace('/', "/ "),
        ENDGAME.replace('/', " /\n"),
        ENDGAME.replace("/8 ", "/8/ "),
        ENDGAME.replace(' ', "\t"),
        ENDGAME.replace(" b ", " black "),
        ENDGAME.replace("- - ", "- "),
        ENDGAME.replace("- - ", "-- "),
        ENDGAME.replace("2 40", "hmvc 2; fmvn 40;"),
        ENDGAME.replace('k', "♚").replace('K', "♔"),
    ] {
        assert_eq!(
            Position::from_fen(&pasted).map(|position| position.fen()),
            Ok(ENDGAME.into()),
            "{pasted}"
        );
    }
}

#[test]
fn a_refusal_names_its_place() {
    for (fen, error) in [
        (
            "7k/8/8/7/8/8/8/KR6 w",
            FenError::RankLength {
                rank: Rank::Fifth,
                squares: 7,
            },
        ),
        ("7k/8/8/8/8/8/8/KR6 w KX", FenError::Castling("KX".into())),
        (
            "7k/8/8/8/8/8/8/KR6 w - e9",
            FenError::EnPassant("e9".into()),
        ),
        (
            "7k/8/8/8/8/8/8/KR6 w - - -3 1",
            FenError::Counter("-3".into()),
        ),
        (
            "7k/8/8/8/8/8/8/KR6 w - - 0 1 moves b1b8",
            FenError::MovesFollow,
        ),
        ("hello", FenError::NoBoard),
        (
            "8/8/8/1k6/3Pp3/8/8/4KQ2 b - d3",
            FenError::Illegal(SetupError::ImpossibleEnPassant(Square::D3)),
        ),
    ] {
        assert_eq!(Position::from_fen(fen), Err(error));
    }
}

#[test]
fn counters_run_past_a_hundred_and_never_overflow() {
    let mut long = position("7k/8/8/8/8/8/8/KR6 b - - 4294967295 4294967295");
    long.play(long.parse_move("Kg7").unwrap()).unwrap();
    assert_eq!(
        (long.halfmove_clock(), long.fullmove()),
        (u32::MAX, u32::MAX)
    );
}

#[test]
fn every_chess960_array_is_known_by_its_fen() {
    for number in (0..960).filter(|&number| number != 518) {
        let array = Position::chess960(number);
        assert_eq!(position(&array.fen()), array);
    }
}

#[test]
fn an_illegal_setup_keeps_its_fen_for_the_editor() {
    let fen = "8/8/8/8/8/8/8/R3K2R b KQ - 0 1";
    let setup = Setup::from_fen(fen).unwrap();
    assert_eq!(setup.fen(), fen);
    assert_eq!(setup.validate(), Err(SetupError::NoKing(Color::Black)));
}
