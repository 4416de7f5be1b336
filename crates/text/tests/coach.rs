//! The coach's sentences, on positions made for this test.

use rukh_coach::{Analysis, Hint, Idea, Mistake, Reason};
use rukh_game::{Color, Eval, Mark, Position};
use rukh_text::{
    Describe,
    coach::{Branch, Span, consequence, explain, refutation},
};

fn analysis(start: &Position, eval: Eval, text: &str) -> Analysis {
    let mut position = start.clone();
    let play = |word| {
        let mv = position.parse_move(word).unwrap();
        position.play(mv).unwrap();
        mv
    };
    Analysis {
        eval,
        line: text.split_whitespace().map(play).collect(),
    }
}

fn judge(fen: &str, best: &str, played: &str) -> Mistake {
    judge_by(500, fen, best, played)
}

/// The verdict on the first move of `played`, which costs so many centipawns in a level game.
fn judge_by(fall: i32, fen: &str, best: &str, played: &str) -> Mistake {
    let position = Position::from_fen(fen).unwrap();
    let lost = if position.turn() == Color::White {
        -1
    } else {
        1
    };
    let eval = |line: &str, sign: i32, size: i32| match line.ends_with('#') {
        true => Eval::Mate(sign * (line.split(' ').count() as i32 + 1) / 2),
        false => Eval::Centipawns(sign * size),
    };
    let before = analysis(&position, eval(best, -lost, 0), best);
    let mut after = analysis(&position, eval(played, lost, fall), played);
    let mv = after.line.remove(0);
    Mistake::find(None, &position, mv, &before, &after).unwrap()
}

#[rustfmt::skip]
const ALLOWED: &[[&str; 4]] = &[
    ["r3k3/7p/8/3N4/8/8/P7/4K3 b", "Kd7", "h6 Nc7+ Kd7 Nxa8 h5",
     "This allows 2.Nc7+. The knight forks your king and your rook on a8. The threat was there before this move. It costs you a rook."],
    ["4k3/8/4b3/2n5/8/8/8/4RK2 b", "Kf7", "Nd7 Rxe6+ Kf7",
     "Your knight was guarding your bishop on e6, and now 2.Rxe6+ takes it. It costs you a bishop."],
    ["4k3/7p/3p4/4n3/8/8/5P2/4RK2 b", "Kd7", "h6 f4 Kd7 fxe5 dxe5 Rxe5 h5",
     "This allows 2.f4. Your knight on e5 is pinned to your king. It costs you a knight."],
    ["3q2k1/p4ppp/5n2/6B1/4P3/8/8/4K3 b", "Qe8", "a6 e5 a5 exf6 gxf6 Bh4",
     "This allows 2.e5. Your knight on f6 is pinned to your queen on d8. It costs you a knight for a pawn."],
    ["6k1/p4p2/6n1/8/8/1B1Q4/8/6K1 b", "Kg7", "a6 Qxg6+ Kf8 Qf5 a5",
     "This allows 2.Qxg6+. Your pawn on f7 is pinned to your king, so it cannot take on g6. It costs you a knight."],
    ["8/5p2/8/3k3q/8/8/8/1R2K3 b", "Qg6", "f6 Rb5+ Kd6 Rxh5 Ke6",
     "This allows 2.Rb5+. The rook skewers your king and your queen on h5. It costs you a queen."],
    ["4kb1r/p3qp1p/6p1/8/8/P7/5PPP/2B3K1 b k", "f6", "a6 Bd2 Bg7 h3 O-O Bb4 Qe6 Bxf8 Kxf8 g3",
     "This allows 2.Bd2 Bg7 3.h3. Then comes 3...O-O 4.Bb4. The bishop skewers your queen on e7 and your rook. It costs you the exchange."],
    ["3q2k1/p4ppp/8/8/8/3B4/8/3R2K1 b", "Qc7", "a6 Bxh7+ Kxh7 Rxd8 a5",
     "This allows 2.Bxh7+. That uncovers an attack by the rook on d1 on your queen on d8. It costs you a queen and a pawn for a bishop."],
    ["4k3/p7/8/7q/4N3/8/8/4R1K1 b", "Kf8", "a6 Nf6+ Kf7 Nxh5 a5",
     "This allows 2.Nf6+. It is double check. It costs you a queen."],
    ["4r1k1/p4pp1/2q4p/8/2Q5/1P6/5PPP/4R1K1 b", "Qd7", "Qxc4 Rxe8+ Kh7 bxc4 a5",
     "This allows 2.Rxe8+. It is an in-between move: taking your queen on c4 can wait. It costs you a rook."],
    ["6k1/p4ppp/5n2/3b2B1/8/8/8/3R2K1 b", "Be6", "a6 Bxf6 gxf6 Rxd5 a5",
     "This allows 2.Bxf6. That removes your knight on f6, which guards d5. It costs you a minor piece."],
    ["3r2k1/p4ppp/8/3q4/8/3Q4/5PPP/4R1K1 b", "Qd7", "a6 Re8+ Rxe8 Qxd5 a5",
     "This allows 2.Re8+. That draws your rook on d8 away from guarding d5. It costs you a queen for a rook."],
    ["6k1/p2q1ppp/2n5/5b2/B7/8/8/5RK1 b", "Be6", "a6 Bxc6 Qxc6 Rxf5 a5",
     "This allows 2.Bxc6. Your queen on d7 is overloaded: it cannot both take back and guard f5. It costs you a minor piece."],
    ["4k3/7p/8/8/8/1P6/b1P5/2K5 b", "Kd7", "h6 Kb2 Bxb3 cxb3 h5",
     "This allows 2.Kb2. Your bishop on a2 has no safe square. It costs you a bishop for a pawn."],
    ["3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b", "h6", "Rd2 Re8#",
     "This allows 2.Re8#. It is a back-rank mate."],
    ["4r2k/p5pp/7N/8/2Q5/8/8/6K1 b", "gxh6", "a6 Qg8+ Rxg8 Nf7#",
     "This allows 2.Qg8+ Rxg8 3.Nf7#. It is mate in 2. It is a smothered mate."],
    ["8/P7/8/8/8/7k/r7/4K3 b", "Ra3", "Rb2 a8=Q Kg3",
     "This allows 2.a8=Q. The pawn promotes. It costs you material worth 8 pawns."],
    ["6k1/p4ppp/4r3/8/8/1B6/8/6K1 b", "Re7", "a6 Bxe6 fxe6 Kf2",
     "Your rook on e6 was already under attack, and now 2.Bxe6 takes it. It costs you the exchange."],
    ["6k1/p4ppp/2n5/4p3/8/5N2/8/6K1 b", "f6", "Nb4 Nxe5 a5",
     "Your knight was guarding your pawn on e5, and now 2.Nxe5 takes it. It costs you a pawn."],
    ["3r2k1/p2n1ppp/8/8/8/8/5PPP/3R2K1 b", "Kf8", "Ne5 Rxd8#",
     "This allows 2.Rxd8#. It is a back-rank mate."],
    ["6k1/p3bppp/4n3/8/8/8/5PPP/4R1K1 b", "Kf8", "Nf4 Rxe7 a5",
     "This opens a line to your bishop on e7, and 2.Rxe7 takes it. It costs you a bishop."],
    ["6k1/p4ppp/2n5/8/3P4/4P3/8/6K1 b", "Kf8", "Nxd4 exd4 a5",
     "This takes a pawn, but 2.exd4 takes your knight on d4 in return. It costs you a knight for a pawn."],
    ["r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq", "g6", "Nf6 Qxf7#",
     "This allows 2.Qxf7#. That is checkmate. The threat was there before this move."],
    // The queens come off before the bishop falls.
    ["2b1k3/p7/5qN1/7Q/8/7P/6PK/8 b", "Qf7", "Bf5 Nh4+ Qf7 Qxf7+ Kxf7 Nxf5 a6 h4 a5",
     "This allows 2.Nh4+. That uncovers a check by the queen on h5. It costs you a bishop."],
    ["r4rk1/1pq2p2/p1pp2pp/6N1/4P2Q/1P6/P5PP/6K1 b", "h5", "a5 Qxh6 f6 Nf3 a4",
     "This allows 2.Qxh6. That threatens mate on h7. It costs you a pawn."],
    // A fork that wins nothing is not named, nor is a trade a loss.
    ["r3k3/7p/8/3N4/8/8/P7/4K3 b", "Kd7", "h6 Nc7+ Kd7 Nd5 h5",
     "White has a winning position after 2.Nc7+ Kd7 3.Nd5."],
    ["4k3/8/4b3/8/8/1B6/P7/5K2 b", "Kf7", "Bxb3 axb3 Kd7 Ke2",
     "White has a winning position after 2.axb3 Kd7 3.Ke2."],
    // The line stops before the recapture.
    ["6k1/p4ppp/4n3/8/8/1B6/8/6K1 b", "Nc5", "a6 Bxe6",
     "White has a winning position after 2.Bxe6."],
    // The pawn is lost in both lines.
    ["6k1/5ppp/8/p7/8/8/5PPP/R5K1 b", "h6 Rxa5 Kh7", "g6 Rxa5 Kg7",
     "White has a winning position after 2.Rxa5 Kg7."],
];

/// Each with the name of its reason.
#[rustfmt::skip]
const QUIET: &[[&str; 5]] = &[
    ["8/8/4k3/8/8/4K3/4P3/8 w", "Ke4 Kd6 Kf5 Ke7 Ke5 Kf7", "Kd3 Kd5 e3 Ke5 e4 Ke6", "opposition",
     "This allows 1...Kd5. That takes the opposition. Better was 1.Ke4."],
    ["8/8/8/1k6/6P1/8/8/K7 b", "Kc5 g5 Kd6 g6 Ke7 g7 Kf7", "Kb4 g5 Kc5 g6 Kd6 g7", "pawn-square",
     "This leaves your king outside the square of the pawn on g4. Better was 1...Kc5."],
    ["r3k2r/ppq1bppp/2p5/8/4Q3/8/PPP2PPP/R1B2RK1 w kq", "Re1 Rd8 h3 h6 a3 a6", "h3 O-O a3 Rfe8 Qf3 a6", "pin",
     "Better was 1.Re1. That adds to the pressure on the bishop on e7, which is pinned to the king."],
    ["r1bqk2r/ppp2ppp/2n5/4p3/8/3P1N2/PPP2PPP/R1BQ1RK1 w kq", "Re1 O-O h3 h6 a3 a6", "h3 O-O a3 h6 b3 a6", "pin",
     "Better was 1.Re1. The pawn on e5 is pinned to the king."],
    // Either line wins a pawn, so there is no count to give.
    ["6k1/1p3p1p/6p1/p7/7p/8/2Q2PPP/6K1 w", "Qe4 b6 Qxh4 Kg7 h3 h6", "Qd2 Kg7 h3 h6 Qxa5 Kg8", "double-attack",
     "You missed 1.Qe4. That leaves both the pawn on h4 and the pawn on b7 under attack."],
    ["r1bqk2r/ppp2ppp/2n2n2/3p4/3P4/8/PP1NBPPP/R1BQK1NR w KQkq", "a3 a6 h3 h6 b3 b6", "h3 Nb4 b3 a6 g3 h6", "threat",
     "Better was 1.a3. That keeps the knight on c6 out of b4."],
    ["r1bqk2r/ppp1bppp/2np1n2/4p3/2B1P3/2NP1N2/PPP2PPP/R1BQK2R w KQkq", "h3 h6 a3 a6 b3 b6", "O-O Na5 Bb3 Nxb3 axb3 h6 h3", "bad-exchange",
     "This allows 1...Na5. The knight goes after your bishop on c4, to break up the pair of bishops. Better was 1.h3."],
    ["r1bqk2r/ppp2ppp/2n2n2/4p3/4P3/2N2N2/PPP2PPP/R1BQK2R w KQkq", "Bd2 h6 h3 a6 a3 b6", "h3 Qxd1+ Kxd1 h6 a3 a6", "king-in-centre",
     "This allows 1...Qxd1+ 2.Kxd1. Then your king can no longer castle. Better was 1.Bd2."],
    ["8/8/8/6p1/5qk1/3K4/2Q5/8 w", "Ke2 Kh3 Qc3+ Kg2 Qc6+ Kh2", "Qc8+ Qf5+ Qxf5+ Kxf5 Ke3 Kg4", "bad-exchange",
     "This allows 1...Qf5+ 2.Qxf5+ Kxf5. That leaves a pawn ending, which does not suit you. Better was 1.Ke2."],
    ["r2q1rk1/pp2b1pp/3p1p2/3Np3/4P3/8/PPP2PPP/R2Q1RK1 w", "c3 a6 a3 h6 h3 b6", "Nxe7+ Qxe7 c3 a6 a3 h6", "bad-exchange",
     "This trades an active knight for a piece that had far fewer squares. Better was 1.c3."],
    // Neither move is better for a reason with a name.
    ["6k1/5ppp/8/8/8/2n5/5PPP/4B1K1 b", "Nd5 Kf1 Kf8 Ke2 Ke7 Kd3", "Ne4 Kf1 h6 Ke2 Nd6 Kd3", "",
     "White gets the upper hand after 2.Kf1 h6 3.Ke2. Better was 1...Nd5."],
    ["6k1/5ppp/8/3n4/8/8/5PPP/4B1K1 b", "Kf8 g3 Ke7 h3 Kd6 Kg2", "h6 g3 h5 h3 g6 Kg2", "active-king",
     "Better was 1...Kf8. That makes your king more active."],
    ["1r4k1/5ppp/8/P7/8/7P/5PP1/3R2K1 w", "Ra1 Ra8 a6 Kf8 a7 Ke7", "Rd5 Rb1+ Kh2 g6 a6 Ra1", "rook-behind-pawn",
     "Better was 1.Ra1. That puts the rook behind the passed pawn."],
    ["r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2NP1N1P/PPP2PP1/R1BQ1RK1 w", "a3 a6 b4 Ba7 Rb1 h6", "g4 h5 g5 Nh7 Kg2 Qd7 Nd5 Qxh3+", "king-shelter",
     "This loosens the pawns that shelter your king. Better was 1.a3."],
    ["r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQK2R w KQ", "O-O a6 a3 h6 h3 Re8", "a3 a6 h3 h6 b3 Re8", "king-in-centre",
     "Better was 1.O-O. That gets your king out of the centre."],
    ["rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq", "Nc3 Nc6 Bc4 Bc5 d3 d6", "h3 Nc6 a3 Bc5 d3 d6", "development",
     "Better was 1.Nc3. That develops a knight."],
    ["rnbqkbnr/pppppp1p/6p1/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq", "d4 Bg7 Nf3 d6 Nc3 Nf6", "d3 Bg7 Nf3 d6 Nc3 Nf6", "centre",
     "Better was 1.d4. That puts a pawn in the centre."],
    ["r1bqk2r/pppp1ppp/2n2n2/4p3/1b2P3/2N2N2/PPPP1PPP/R1BQKB1R w KQkq", "Bc4 O-O O-O d6 d3 h6", "d3 Bxc3+ bxc3 d6 Be2 O-O", "pawn-weakness",
     "This allows 1...Bxc3+ 2.bxc3. That leaves you with doubled pawns on the c-file. Better was 1.Bc4."],
    ["4r1k1/6pp/3p4/4P3/3P4/8/5PPP/4R1K1 b", "Re6 f4 Kf7 Kf2 Ke7 Ke3", "d5 f4 Kf8 Kf2 Ke7 Ke3", "passed-pawn",
     "This makes the pawn on e5 a passed pawn. Better was 1...Re6."],
    ["r4rk1/pp3ppp/2n1pn2/3p4/3P4/2N1PN2/PP3PPP/R4RK1 w", "Rac1 Rac8 Rc2 Rc7 Rfc1 Rfc8", "Nb1 Rac8 h3 Rc7 a3 Rfc8", "activity",
     "Your knight on b1 is passive, with far fewer squares than before. Better was 1.Rac1."],
    ["3r2k1/pp3ppp/2n5/8/8/8/PP3PPP/3R2K1 w", "Re1 g6 f3 Kg7 Kf2 Kf6", "Rxd8+ Nxd8 f3 g6 Kf2 Kg7", "bad-exchange",
     "This trades the rook off, which suits the side with more material. Better was 1.Re1."],
    ["r4rk1/pp3ppp/3p1b2/2pP4/2P2R2/1N6/PPb2PPP/R1B3K1 w", "h3 a6 Nd2 b5 b3 h6", "Na5 Rfe8 Be3 h6 Rf3 b6", "back-rank",
     "This allows 1...Rfe8. The back rank is weak: that threatens mate on e1. Better was 1.h3."],
    // The other line castles too, so that is not the difference.
    ["r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQK2R w KQ", "O-O a6 a3 h6 h3 Re8", "a3 a6 O-O h6 h3 Re8", "",
     "Black gets the upper hand after 1...a6 2.O-O h6. Better was 1.O-O."],
];

#[test]
fn a_mistake_is_told_by_what_its_answer_does() {
    for [fen, best, played, sentence] in ALLOWED {
        assert_eq!(consequence(&judge(fen, best, played)), *sentence);
    }
}

#[test]
fn a_quiet_reason_is_a_fact_that_separates_the_two_lines() {
    for [fen, best, played, name, sentence] in QUIET {
        let mistake = judge_by(120, fen, best, played);
        assert_eq!(explain(&mistake, mistake.side()).text, *sentence);
        let names: Vec<_> = mistake.ideas().into_iter().map(Idea::name).collect();
        assert_eq!(names.concat(), *name);
    }
}

#[test]
fn a_wrong_move_in_a_puzzle_gets_a_quiet_reason_only_where_that_decides() {
    let answer = |fen: &str, wrong: &str, line: &str, score: i32| {
        let position = Position::from_fen(fen).unwrap();
        let mv = position.parse_move(wrong).unwrap();
        let after = analysis(&position.after(mv).unwrap(), Eval::Centipawns(score), line);
        refutation(&Reason::against(&position, mv, &after).unwrap())
    };
    let pawns = |score| {
        answer(
            "8/4k3/8/8/8/4K3/4P3/8 w",
            "Kf4",
            "Kf6 Ke4 Ke6 Kd4 Kd6 e4",
            score,
        )
    };
    assert_eq!(pawns(0), "This allows 1...Kf6. That takes the opposition.");
    assert_eq!(pawns(700), "The answer is 1...Kf6.");
    let opening = answer(&Position::standard().fen(), "a3", "Nf6 h3 d5 d3 e5 c3", -30);
    assert_eq!(opening, "The answer is 1...Nf6.");
}

#[test]
fn a_mistake_with_no_reason_says_how_the_game_now_stands() {
    let position = Position::standard();
    for (had, has, sentence) in [
        (600, 200, "The win that you had is in doubt after 1...h6."),
        (200, 0, "The advantage that you had is gone after 1...h6."),
        (50, -50, "Things get worse for you after 1...h6."),
    ] {
        let mv = position.parse_move("a3").unwrap();
        let before = analysis(&position, Eval::Centipawns(had), "h3");
        let after = analysis(&position.after(mv).unwrap(), Eval::Centipawns(has), "h6");
        let mistake = Mistake::find(None, &position, mv, &before, &after).unwrap();
        assert_eq!(consequence(&mistake), sentence);
    }
}

#[test]
fn a_small_reason_is_not_given_for_a_great_fall() {
    let [fen, best, played, ..] = QUIET.iter().find(|case| case[3] == "development").unwrap();
    assert_eq!(judge_by(600, fen, best, played).ideas(), []);
}

#[test]
fn a_pinned_queen_is_reason_enough_for_a_great_fall() {
    let fen = "r1b1k2r/ppp1qppp/8/8/8/3P1N2/PPP2PPP/R1BQ1RK1 w kq";
    let mistake = judge_by(600, fen, "Re1 Be6 h3 h6 a3 a6", "h3 O-O a3 h6 b3 a6");
    assert_eq!(
        explain(&mistake, Color::White).text,
        "Better was 1.Re1. The queen on e7 is pinned to the king."
    );
}

#[test]
fn a_mistake_names_the_better_move_and_draws_both() {
    let [fen, best, played, sentence] = ALLOWED[0];
    let mistake = judge(fen, best, played);
    let speech = explain(&mistake, Color::Black);
    assert_eq!(speech.text, format!("{sentence} Better was 1...Kd7."));
    let mut quoted = speech.spans();
    quoted.retain(|span| matches!(span, Span::Move(..)));
    let expected = [("2.Nc7+", Branch::Answer), ("1...Kd7", Branch::Instead)];
    assert_eq!(
        quoted,
        expected.map(|(written, branch)| Span::Move(written.into(), branch, 0))
    );
    assert_eq!(
        mistake.marks(),
        ["Ge8d7", "Rd5c7", "Yc7e8", "Yc7a8"].map(|code| Mark::parse(code).unwrap())
    );
    assert_eq!(
        explain(&mistake, Color::White).text,
        "This allows 2.Nc7+. The knight forks the king and the rook on a8. The threat was there before this move. It costs Black a rook. Better was 1...Kd7."
    );
}

#[test]
fn a_missed_chance_is_told_by_the_better_line_which_a_warning_keeps_back() {
    let fork = judge("r3k3/7p/8/3N4/8/8/P7/4K3 w", "Nc7+ Kd7 Nxa8 h5", "a3 Kd7");
    assert_eq!(
        explain(&fork, Color::White).text,
        "You missed 1.Nc7+. The knight forks the king and the rook on a8. It wins a rook."
    );
    assert_eq!(
        consequence(&fork),
        "There is a much stronger move. Look for a fork."
    );
    let mate = judge("6k1/5ppp/8/8/8/8/8/4R1K1 w", "Re8#", "Kf2 h6");
    assert_eq!(
        explain(&mate, Color::White).text,
        "You missed 1.Re8#. It is a back-rank mate."
    );
}

#[test]
fn a_win_thrown_away_by_a_rule_of_draws_names_the_rule() {
    for (fen, best, played, sentence) in [
        (
            "7K/8/8/8/8/6q1/8/k7 b",
            "Kb2",
            "Qg6",
            "This draws the game by stalemate.",
        ),
        (
            "7K/8/8/8/8/6q1/8/k7 b - - 99 90",
            "Kb2",
            "Kb1",
            "This draws the game by the fifty-move rule.",
        ),
        (
            "8/8/8/8/8/K7/p7/7k b",
            "a1=Q+",
            "a1=B",
            "This draws the game by insufficient material.",
        ),
        (
            "6k1/6p1/8/7Q/8/8/qr6/6K1 b",
            "Qa1+",
            "Qa3 Qe8+ Kh7 Qh5+ Kg8",
            "This allows 2.Qe8+ Kh7 3.Qh5+. That leads to a draw by perpetual check.",
        ),
    ] {
        let position = Position::from_fen(fen).unwrap();
        let before = analysis(&position, Eval::Mate(-9), best);
        let mut after = analysis(&position, Eval::Centipawns(0), played);
        let mv = after.line.remove(0);
        assert_eq!(
            consequence(&Mistake::find(None, &position, mv, &before, &after).unwrap()),
            sentence
        );
    }
}

#[test]
fn a_hint_gives_the_idea_then_the_piece_then_the_move() {
    let hints = |fen, line| {
        let position = Position::from_fen(fen).unwrap();
        let first = Hint::new(
            None,
            &position,
            &analysis(&position, Eval::Centipawns(400), line),
        )
        .unwrap();
        [1, 2, 3].map(|times| first.clone().asked(times).unwrap())
    };
    let fork = hints("r3k3/7p/8/3N4/8/8/P7/4K3 w", "Nc7+ Kd7 Nxa8 h5");
    assert_eq!(fork.each_ref().map(|hint| hint.marks().len()), [0, 1, 3]);
    assert_eq!(
        fork.map(|hint| hint.describe()),
        [
            "Look for a fork.",
            "Move the knight on d5.",
            "Play 1.Nc7+. The knight forks the king and the rook on a8. It wins a rook."
        ]
    );
    assert_eq!(
        hints(QUIET[0][0], QUIET[0][1]).map(|hint| hint.describe()),
        [
            "Put your king to work.",
            "Move the king.",
            "Play 1.Ke4. That takes the opposition."
        ]
    );
}

#[test]
fn every_idea_that_names_a_lesson_has_one() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/lessons");
    let files = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let course: String = files
        .filter_map(|path| std::fs::read_to_string(path).ok())
        .collect();
    for lesson in Idea::ALL.iter().filter_map(|idea| idea.lesson()) {
        assert!(course.contains(&format!("\nlesson {lesson}\n")), "{lesson}");
    }
}
