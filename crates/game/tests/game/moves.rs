use crate::position;
use rukh_game::{CastlingFault, Color, MoveError, Piece, Position, Square};

const OPEN: &str = "r3k2r/1P6/2n5/1P1pP3/4B3/5N2/8/RN2K2R w KQkq d6 0 20";

#[test]
fn moves_are_read_as_people_type_them() {
    let position = position(OPEN);
    for (san, spellings) in [
        ("O-O", "O-O oo 0-0 00 o-o OO e1g1 e1h1 Kg1 O–O"),
        (
            "Nfd2",
            "Nfd2 nfd2 NFD2 N3d2 Nf3-d2 f3d2 F3D2 ♘fd2 20.Nfd2!?",
        ),
        ("exd6", "exd6 ed6 ed e5d6 exd6e.p. e:d6 EXD6"),
        ("bxa8=Q+", "bxa8=Q bxa8Q b7a8q ba8=q bxa8(Q)+"),
        ("bxc6", "bxc6 bc6 b5c6 B5c6"),
        ("Bxd5", "Bxd5 bxd5 bd5 Bd5 BXD5"),
        ("b6", "b6 B6 Pb6"),
    ] {
        for typed in spellings.split(' ') {
            assert_eq!(
                position.parse_move(typed).map(|mv| position.san(mv)),
                Ok(san.into()),
                "{typed}"
            );
        }
    }
}

#[test]
fn a_refused_move_gets_its_real_cause() {
    use MoveError as E;
    for (fen, typed, cause) in [
        (OPEN, "hello", E::NotAMove),
        (OPEN, "", E::NotAMove),
        (OPEN, "Nf9", E::NotAMove),
        (
            OPEN,
            "Nf5",
            E::Unreachable(Color::White, Piece::Knight, Square::F5),
        ),
        (
            OPEN,
            "Bb6",
            E::Unreachable(Color::White, Piece::Bishop, Square::B6),
        ),
        (OPEN, "Qd1", E::NoSuchPiece(Color::White, Piece::Queen)),
        (OPEN, "c6d4", E::NothingToMove(Color::White, Square::C6)),
        (OPEN, "Ne5", E::OwnPieceThere(Square::E5)),
        (
            OPEN,
            "Nd2",
            E::Ambiguous(vec!["Nbd2".into(), "Nfd2".into()]),
        ),
        (OPEN, "b8", E::PromotionMissing),
        (OPEN, "b8=K", E::PromotionImpossible),
        (OPEN, "e6=Q", E::PromotionImpossible),
        (OPEN, "ooo", E::Castling(CastlingFault::Blocked(Square::B1))),
        (
            "4k3/8/8/8/8/8/8/4K2R w -",
            "e1g1",
            E::Castling(CastlingFault::RightLost),
        ),
        (
            "4kr2/8/8/8/8/8/8/4K2R w K",
            "O-O",
            E::Castling(CastlingFault::Attacked(Square::F1)),
        ),
        (
            "3kr3/8/8/8/8/8/8/4K2R w K",
            "O-O",
            E::Castling(CastlingFault::InCheck),
        ),
        ("3kr3/8/8/8/8/8/8/4K2R w K", "Rh2", E::StillInCheck),
        ("3kr3/8/8/8/8/8/8/4K2R w K", "Ke2", E::IntoCheck(Square::E2)),
        ("3kr3/8/8/8/8/8/4N3/4K3 w", "Nc3", E::ExposesKing),
        ("R5k1/8/6K1/8/8/8/8/8 b", "Kh8", E::AfterCheckmate),
    ] {
        assert_eq!(position(fen).parse_move(typed), Err(cause), "{typed}");
    }
}

#[test]
fn uci_spells_castling_by_the_variant() {
    let (standard, shuffled) = (position(OPEN), Position::from_fen_chess960(OPEN).unwrap());
    let mv = standard.parse_uci("e1g1").unwrap();
    assert_eq!([standard.uci(mv), shuffled.uci(mv)], ["e1g1", "e1h1"]);
    let castling = standard.castling(mv).unwrap();
    assert_eq!(
        (castling.king_to, castling.rook_to),
        (Square::G1, Square::F1)
    );
    assert_eq!(standard.captured(mv), None);
    assert_eq!(standard.parse_uci("Nfd2"), Err(MoveError::NotAMove));
}

#[test]
fn in_chess960_a_kings_single_step_is_not_castling() {
    let position = position("4k3/8/8/8/8/8/8/5K1R w H - 0 1");
    let [step, castles] =
        ["f1g1", "f1h1"].map(|uci| position.san(position.parse_uci(uci).unwrap()));
    assert_eq!([step, castles], ["Kg1", "O-O"]);
}

#[test]
fn en_passant_takes_the_pawn_beside() {
    let position = position(OPEN);
    assert_eq!(
        position.captured(position.parse_move("exd6").unwrap()),
        Some((Piece::Pawn, Square::D5))
    );
}

#[test]
fn san_names_no_more_of_the_origin_than_it_must() {
    let position = position("1k6/8/8/8/4Q2Q/8/8/K6Q w");
    let sans = ["e4e1", "h1e1", "h4e1"].map(|uci| position.san(position.parse_uci(uci).unwrap()));
    assert_eq!(sans, ["Qee1", "Q1e1", "Qh4e1"]);
}
