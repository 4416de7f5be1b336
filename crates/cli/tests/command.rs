//! The commands, as a shell sees them.

mod support;

use serde_json::Value;
use std::io::{BufRead, BufReader};
use support::{rukh, start};

fn answer(args: &[&str]) -> Value {
    let (code, json, errors) = rukh(&[&["position"], args].concat(), "");
    assert_eq!((code, errors.as_str()), (0, ""), "{args:?}");
    serde_json::from_str(&json).unwrap()
}

fn cases(json: &str) -> Vec<Value> {
    serde_json::from_str(json).unwrap()
}

#[test]
fn each_rule_gives_its_status_and_number_of_moves() {
    for case in cases(include_str!("cases/rules.json")) {
        let mut args = Vec::from_iter((case["chess960"] == true).then_some("--chess960"));
        args.extend(case["fen"].as_str());
        args.extend(
            case["moves"]
                .as_array()
                .unwrap()
                .iter()
                .filter_map(Value::as_str),
        );
        let answer = answer(&args);
        assert_eq!(answer["status"], case["status"], "{case}");
        assert_eq!(answer["legal_moves"], case["legal_moves"], "{case}");
    }
}

#[test]
fn each_flag_fall_gives_its_result() {
    for case in cases(include_str!("cases/timeouts.json")) {
        let args = [
            "--flagged",
            case["flagged"].as_str().unwrap(),
            case["fen"].as_str().unwrap(),
        ];
        assert_eq!(answer(&args)["result"], case["result"], "{case}");
    }
}

#[test]
fn a_dead_position_is_drawn() {
    let answer = answer(&["8/2k5/8/p1p1p1p1/P1P1P1P1/8/3K4/8"]);
    assert_eq!(
        [&answer["status"], &answer["result"]],
        ["dead-position", "1/2-1/2"]
    );
}

#[test]
fn a_refused_position_or_move_exits_1_with_its_cause() {
    let refusal = |cause: &str| (1, String::new(), format!("{cause}\n"));
    assert_eq!(
        rukh(&["position", "-"], "8/8/8/8/8/8/8/KR6"),
        refusal("There is no black king.")
    );
    assert_eq!(
        rukh(&["position", "7k/8/8/8/8/8/8/KR6", "b1g1", "h8g8"], ""),
        refusal("Move 2, “h8g8”: The king would be in check on g8.")
    );
}

#[test]
fn wrong_usage_exits_2() {
    for args in [
        &["position"][..],
        &["pgn"],
        &["position", "--flagged", "red", "x"],
        &["nonsense"],
    ] {
        assert_eq!(rukh(args, "").0, 2, "{args:?}");
    }
}

#[test]
fn pgn_prints_the_good_games_and_places_the_bad() {
    let (code, pgn, errors) = rukh(
        &["pgn", "missing.pgn", "-"],
        "1. e4 e5\n2. Ke3 *\n[white \"A\"] 1.Sf3 1:0",
    );
    assert_eq!(code, 1);
    assert_eq!(
        pgn,
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A\"]\n[Black \"?\"]\n[Result \"1-0\"]\n\n1. Nf3 1-0\n\n"
    );
    let errors: Vec<_> = errors.lines().collect();
    assert!(errors[0].starts_with("missing.pgn: The file cannot be read"));
    assert_eq!(
        errors[1..],
        ["-:2:4: Game 1, at “Ke3”: No white king can move to e3."]
    );
}

#[test]
fn junk_gets_a_short_list_that_says_where_reading_stopped() {
    let (code, _, errors) = rukh(&["pgn", "-"], &"1. Ke3 *\n".repeat(20_000));
    let errors: Vec<_> = errors.lines().collect();
    assert_eq!((code, errors.len()), (1, 102));
    assert!(errors[100].starts_with("-:10001:4:") && errors[100].contains("stopped here"));
    assert_eq!(errors[101], "-: Further refusals, not listed: 9900.");
}

#[test]
fn a_file_past_the_limit_or_an_archive_gets_one_refusal() {
    let too_large = " ".repeat(rukh_pgn::MAX_PGN_BYTES + 1);
    for (input, cause) in [
        (&*too_large, "larger than 100 MB"),
        ("PK\x03\x04 1. e4", "compressed"),
    ] {
        let (code, pgn, errors) = rukh(&["pgn", "-"], input);
        assert_eq!((code, &*pgn, errors.lines().count()), (1, "", 1));
        assert!(errors.contains(cause), "{errors}");
    }
    let (code, _, errors) = rukh(&["motifs", "-"], "PK\x03\x04");
    assert!(code == 1 && errors.contains("workbook"), "{errors}");
}

#[test]
fn a_puzzles_title_stays_text_in_a_spreadsheet() {
    let table = "Title,FEN,Solution\n\"=1,2\",6k1/5ppp/8/8/8/8/8/R5K1 w,1. Ra8#";
    let (_, themes, _) = rukh(&["motifs", "-"], table);
    assert!(
        themes.starts_with("\"'=1,2\",") && themes.contains("backRankMate"),
        "{themes}"
    );
}

#[test]
fn motifs_names_each_puzzle_and_places_the_bad() {
    let table = "FEN,Moves,PuzzleId\n\
        r3k3/7p/8/3N4/8/8/P7/4K3 b,h7h6 d5c7 e8d7 c7a8,\"a,1\"\n\
        r3k3/7p/8/3N4/8/8/P7/4K3 b,h7h4 d5c7,b2\n";
    let refusal = "-:3: Move 1, “h7h4”: No black pawn can move to h4.\n";
    assert_eq!(
        rukh(&["motifs", "-"], table),
        (1, "\"a,1\",fork\n".to_owned(), refusal.to_owned())
    );
}

#[test]
fn review_prints_each_game_before_it_begins_the_next() {
    let long_game = "Nf3 Nf6 Nc3 Nc6 Ng1 Ng8 Nb1 Nb8 ".repeat(10);
    let input = format!("1. f3 e5 2. g4 Qh4# 0-1\n\n1. {long_game} *\n\n1. e5 *");
    let mut review = start(&["review", "-"], &input);
    let lines = BufReader::new(review.stdout.take().unwrap()).lines();
    let first: Vec<_> = (lines.map(Result::unwrap))
        .take_while(|line| !line.ends_with("0-1"))
        .collect();
    review.kill().unwrap();
    assert!(
        first.join(" ").contains("Blunder. This allows 2...Qh4#."),
        "{first:?}"
    );
    // The third game's refusal shows whether the output waited for the end.
    assert_eq!(review.wait_with_output().unwrap().stderr, b"");
}

#[test]
fn a_relative_is_judged_by_its_own_rules() {
    let fen = "3k5/9/9/9/9/9/9/9/1R7/4K4 w - - 0 1";
    for (mv, status) in [("b2d2", "checkmate"), ("b2b9", "stalemate")] {
        let verdict = answer(&["--variant", "xiangqi", fen, mv]);
        assert_eq!(
            (&verdict["status"], &verdict["result"]),
            (&status.into(), &"1-0".into())
        );
    }
    let (code, _, errors) = rukh(&["position", "--variant", "xiangqi", fen, "e1d1"], "");
    assert!(code == 1 && errors.contains("generals facing"), "{errors}");
    assert_eq!(rukh(&["position", "--variant", "go", fen], "").0, 2);
}
