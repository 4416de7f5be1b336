use super::{
    exchange::{Arrival, Deed, Dispute, Exchange, Turn},
    letter::{Letter, Unreadable, Word},
};
use rukh_game::{Color, Ending, Position};

fn letter(moves: &str, sender: Color, word: Word) -> Letter {
    let mut position = Position::standard();
    let moves = moves.split_whitespace().map(|text| {
        let play = position.parse_move(text).unwrap();
        position.play(play).unwrap();
        play
    });
    Letter {
        id: [1, 2, 3, 4, 5, 6],
        names: ["An".into(), "Bình".into()],
        start: Position::standard(),
        moves: moves.collect(),
        sender,
        word,
    }
}

/// A game of so many plies, or fewer if it ends, with moves that the seed picks.
fn wander(start: Position, plies: usize, mut seed: u64) -> Letter {
    let mut position = start.clone();
    let moves = (0..plies).map_while(|_| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let legal = position.legal_moves();
        let play = legal[((seed >> 33) as usize).checked_rem(legal.len())?];
        position.play(play).ok().map(|()| play)
    });
    Letter {
        moves: moves.collect(),
        start,
        ..letter("", Color::Black, Word::OffersDraw)
    }
}

/// White's device, after White has sent these moves.
fn white_after(moves: &str, word: Word) -> Exchange {
    Exchange {
        letter: letter(moves, Color::White, word),
        side: Color::White,
        is_sent: true,
    }
}

fn news(arrival: Arrival) -> Exchange {
    match arrival {
        Arrival::News(next) => *next,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_first_format_stays_readable() {
    let sent = letter("e4 c5 Nf3", Color::White, Word::OffersDraw);
    assert_eq!(sent.encode(), "1ABQv8yjgAQIDBAUGAkFuBULDrG5oAA0EDQE");
    assert_eq!(
        Letter::decode("1ABQv8yjgAQIDBAUGAkFuBULDrG5oAA0EDQE)."),
        Ok(sent)
    );
}

#[test]
fn any_game_comes_back_from_its_link() {
    let endgame = Position::from_fen("4k3/PPP5/8/8/8/8/ppp5/4K3 b - - 3 61").unwrap();
    for seed in 0..60 {
        for start in [
            Position::standard(),
            Position::chess960(seed * 37),
            endgame.clone(),
        ] {
            let sent = wander(start, 150 + seed as usize, seed.into());
            let link = sent.encode();
            assert!(link.ends_with(|c: char| c.is_ascii_alphanumeric()));
            assert_eq!(Letter::decode(&link), Ok(sent));
        }
    }
}

#[test]
fn forty_moves_and_the_longest_names_take_at_most_250_characters() {
    let mut sent = wander(Position::standard(), 80, 1);
    assert_eq!(sent.moves.len(), 80);
    sent.names = ["x".repeat(500), "ễ".repeat(500)];
    let fragment = super::address_of(&sent);
    assert!(fragment.len() <= 250, "{}", fragment.len());
}

#[test]
fn a_link_cut_anywhere_says_so_and_no_changed_character_passes() {
    let link = wander(Position::standard(), 30, 2).encode();
    for at in 0..link.len() {
        assert_eq!(Letter::decode(&link[..at]), Err(Unreadable::Truncated));
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        assert!(Letter::decode(&format!("{}{other}{}", &link[..at], &link[at + 1..])).is_err());
    }
    assert_eq!(
        Letter::decode(&format!("{}%E2%80%A6", &link[..40])),
        Err(Unreadable::Truncated)
    );
    assert_eq!(
        Letter::decode(&link.replacen('1', "2", 1)),
        Err(Unreadable::Newer)
    );
    assert_eq!(Letter::decode("ễ"), Err(Unreadable::Damaged));
}

#[test]
fn a_reply_continues_the_game_and_an_earlier_link_does_not_roll_it_back() {
    let white = white_after("e4 e5 Nf3", Word::Nothing);
    assert_eq!(white.turn(), Turn::Theirs);
    assert_eq!(white.meet(&white.letter), Arrival::Known);
    assert_eq!(
        white.meet(&letter("e4 e5", Color::Black, Word::OffersDraw)),
        Arrival::Old
    );
    let next = news(white.meet(&letter("e4 e5 Nf3 Nc6", Color::Black, Word::Nothing)));
    assert_eq!((next.turn(), next.letter.moves.len()), (Turn::Yours, 4));
}

#[test]
fn what_the_player_did_not_do_is_disputed() {
    let white = white_after("e4 e5 Nf3", Word::Nothing);
    for (moves, sender, word, dispute) in [
        (
            "e4 c5 Nf3 d6",
            Color::Black,
            Word::Nothing,
            Dispute::Changed(1),
        ),
        (
            "e4 e5 Nf3 d6 Ke2 h6",
            Color::Black,
            Word::Nothing,
            Dispute::MovedForYou(4),
        ),
        (
            "e4 e5 Nf3",
            Color::Black,
            Word::AcceptsDraw,
            Dispute::OtherEnding,
        ),
        (
            "e4 e5 Nf3",
            Color::White,
            Word::Resigns,
            Dispute::OtherEnding,
        ),
    ] {
        assert_eq!(
            white.meet(&letter(moves, sender, word)),
            Arrival::Disputed(dispute)
        );
    }
    let resigned = white_after("e4", Word::Resigns);
    let reply = letter("e4 e5", Color::Black, Word::Nothing);
    assert_eq!(
        resigned.meet(&reply),
        Arrival::Disputed(Dispute::OtherEnding)
    );
}

#[test]
fn an_offer_is_accepted_or_lapses_with_the_next_move() {
    let white = white_after("e4", Word::OffersDraw);
    let black = Exchange::answering(white.letter.clone());
    let accepted = black.after(Deed::AcceptDraw).unwrap();
    assert_eq!(accepted.turn(), Turn::Unsent);
    let drawn = news(white.meet(&accepted.letter));
    assert_eq!(drawn.letter.game().ending(), Some(Ending::Agreement));
    assert_eq!(
        (drawn.turn(), drawn.meet(&white.letter)),
        (Turn::Over, Arrival::Old)
    );

    let declined = news(white.meet(&letter("e4 e5", Color::Black, Word::Nothing)));
    assert_eq!(declined.after(Deed::AcceptDraw), None);
}

#[test]
fn a_resignation_that_crosses_a_move_still_ends_the_game() {
    let white = white_after("e4 e5 Nf3", Word::Nothing);
    let ended = news(white.meet(&letter("e4 e5", Color::Black, Word::Resigns)));
    let loser = Color::Black;
    assert_eq!(
        ended.letter.game().ending(),
        Some(Ending::Resignation { loser })
    );
    assert_eq!(ended.letter.moves.len(), 3);
    assert_eq!(
        ended.meet(&letter("e4 e5", Color::Black, Word::Resigns)),
        Arrival::Old
    );
}
