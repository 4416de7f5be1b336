//! `rukh review` with the real engine, on moves that were once explained wrongly.

mod support;

use serde_json::Value;

fn review(flags: &[&str], pgn: &str) -> String {
    support::rukh(&[&["review"], flags, &["-"]].concat(), pgn).1
}

fn marks(pgn: &str) -> Vec<Value> {
    let lines = review(&["--json"], pgn);
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn each_reported_move_gets_its_reason_or_no_mark() {
    let cases: Value = serde_json::from_str(include_str!("cases/coach.json")).unwrap();
    let cases = cases["cases"].as_array().unwrap();
    let game = |case: &Value| {
        format!(
            "[FEN {}]\n\n{} *\n\n",
            case["fen"],
            case["move"].as_str().unwrap()
        )
    };
    let marks = marks(&cases.iter().map(game).collect::<String>());
    let of = |number: usize| marks.iter().find(|mark| mark["game"] == number);

    assert!(of(1).is_none_or(|mark| mark["loss"].is_null()));
    assert!(of(2).is_none_or(|mark| mark["loss"].is_null() || mark["loss"] == 1));
    assert!(of(3).unwrap()["loss"].as_u64() < Some(3));
    assert_eq!(of(4), None);
    for (number, reason, words) in [
        (3, "in-between-move", "11.Qxc6+"),
        (5, "back-rank", "threatens mate on e1"),
        (6, "mate-threat", "threatens mate on h7"),
        (7, "discovered-attack", "14.Nh4+"),
        (8, "king-in-centre", "bishop on e4 is pinned"),
        (9, "king-shelter", "shelter your king"),
    ] {
        let mark = of(number).unwrap();
        assert!(
            mark["reasons"].as_array().unwrap().contains(&reason.into()),
            "{mark}"
        );
        assert!(mark["text"].as_str().unwrap().contains(words), "{mark}");
        assert_eq!(
            (&mark["ply"], &mark["fen"]),
            (&1.into(), &cases[number - 1]["fen"])
        );
    }
}

#[test]
fn a_line_of_json_has_both_lines_and_what_they_differ_by() {
    // A game that is refused still has its number.
    let marks = marks("1. e5 *\n\n[FEN \"r3k3/5ppp/8/3N4/8/8/5PPP/2B1K3 b - - 0 1\"]\n\n1... h6 *");
    let [mark] = &marks[..] else {
        panic!("{marks:?}")
    };
    assert_eq!(
        (&mark["game"], &mark["mark"]),
        (&2.into(), &"blunder".into())
    );
    assert_eq!(mark["line"].as_array().unwrap()[..2], ["h7h6", "d5c7"]);
    assert!(
        mark["better"][0] != "h7h6" && mark["reasons"][0] == "fork",
        "{mark}"
    );
    assert!(mark["loss"].as_u64() >= Some(4), "{mark}");
}

#[test]
fn an_opening_and_a_lost_ending_have_no_marks() {
    let games = [
        include_str!("cases/review-book-move-a.pgn"),
        include_str!("cases/review-mate-horizon-a.pgn"),
    ];
    assert_eq!(review(&["--json"], &games.join("\n\n")), "");
}

#[test]
fn a_repetition_counts_only_if_the_game_ended_by_it() {
    let marks = marks(include_str!("cases/review-draw-rule-reason-a.pgn"));
    let [mark] = &marks[..] else {
        panic!("{marks:?}")
    };
    assert!(
        mark["ply"] == 9 && mark["mark"] == "blunder" && mark["reasons"][0] == "repetition",
        "{mark}"
    );

    let played_on = review(&[], include_str!("cases/review-unclaimed-draw-a.pgn"));
    let (_, accuracy) = played_on.split_once("BlackAccuracy \"").unwrap();
    assert!(
        accuracy.split('"').next().unwrap().parse::<f64>().unwrap() >= 80.0,
        "{played_on}"
    );
}
