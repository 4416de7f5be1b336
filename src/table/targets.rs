//! The squares that the board may offer.

use crate::board::Target;
use rukh_game::{Color, Move, Piece, Position, Rank, Square, Wing};

pub(super) fn legal(position: &Position) -> Vec<Target> {
    let moves = position.legal_moves().into_iter();
    let mut targets: Vec<_> = moves
        .filter(|play| matches!(play.promotion, None | Some(Piece::Queen)))
        .map(|play| Target {
            square: play.to,
            play: Move {
                promotion: None,
                ..play
            },
            promotes: play.promotion.is_some(),
        })
        .collect();
    add_kings_castling_steps(&mut targets, position, position.turn());
    targets
}

/// Every move that could be legal once the other side has moved, whatever now stands in the way.
pub(super) fn premoves(position: &Position, side: Color) -> Vec<Target> {
    let mut targets = Vec::new();
    for from in position.board().colors(side) {
        let Some((_, piece)) = position.piece_at(from) else {
            continue;
        };
        targets.extend(
            Square::ALL
                .into_iter()
                .filter(|&to| reaches(side, piece, from, to))
                .map(|to| Target {
                    square: to,
                    play: Move {
                        from,
                        to,
                        promotion: None,
                    },
                    promotes: piece == Piece::Pawn && to.rank() == Rank::Eighth.relative_to(side),
                }),
        );
    }
    targets.extend(castlings(position, side).map(|(play, _)| Target {
        square: play.to,
        play,
        promotes: false,
    }));
    add_kings_castling_steps(&mut targets, position, side);
    targets
}

/// Castling is the king's move onto its rook. Where the king goes two squares or more, which no
/// plain move does, its landing square means the same.
fn add_kings_castling_steps(targets: &mut Vec<Target>, position: &Position, side: Color) {
    for (play, landing) in castlings(position, side) {
        let is_far = (play.from.file() as u8).abs_diff(landing.file() as u8) > 1;
        if is_far && targets.iter().any(|target| target.play == play) {
            targets.push(Target {
                square: landing,
                play,
                promotes: false,
            });
        }
    }
}

/// Each castling that a side still has the right to, with the square where its king lands.
fn castlings(position: &Position, side: Color) -> impl Iterator<Item = (Move, Square)> {
    let rights = [Wing::King, Wing::Queen].map(|wing| position.castling_right(side, wing));
    rights.into_iter().flatten().map(|castling| {
        (
            Move {
                from: castling.king_from,
                to: castling.rook_from,
                promotion: None,
            },
            castling.king_to,
        )
    })
}

fn reaches(side: Color, piece: Piece, from: Square, to: Square) -> bool {
    let files = (from.file() as i8 - to.file() as i8).abs();
    let forward = to.rank().relative_to(side) as i8 - from.rank().relative_to(side) as i8;
    let ranks = forward.abs();
    let (straight, diagonal) = (files * ranks == 0, files == ranks);
    let is_at_home = from.rank() == Rank::Second.relative_to(side);
    from != to
        && match piece {
            Piece::Pawn => {
                (forward == 1 && files <= 1) || (forward == 2 && files == 0 && is_at_home)
            }
            Piece::Knight => files * ranks == 2,
            Piece::Bishop => diagonal,
            Piece::Rook => straight,
            Piece::Queen => straight || diagonal,
            Piece::King => files.max(ranks) == 1,
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning(targets: &[Target], from: Square, square: Square) -> Option<String> {
        let target = targets
            .iter()
            .find(|t| t.play.from == from && t.square == square);
        target.map(|target| target.play.to_string())
    }

    #[test]
    fn a_chess960_kings_single_step_is_not_castling() {
        let targets =
            legal(&Position::from_fen_chess960("4k3/8/8/8/8/8/8/R4K1R w HA - 0 1").unwrap());
        assert_eq!(meaning(&targets, Square::F1, Square::G1).unwrap(), "f1g1");
        assert_eq!(meaning(&targets, Square::F1, Square::H1).unwrap(), "f1h1");
        assert_eq!(meaning(&targets, Square::F1, Square::C1).unwrap(), "f1a1");
    }

    #[test]
    fn every_move_that_becomes_legal_could_be_premoved() {
        let position =
            Position::from_fen("r3k2r/pP1p1ppp/8/2P1q3/1b4n1/2N2Q2/P3PPBP/R3K2R b KQkq - 0 1")
                .unwrap();
        let offered = premoves(&position, Color::White);
        for reply in position.legal_moves() {
            for target in legal(&position.after(reply).unwrap()) {
                assert!(offered.contains(&target), "{target:?} after {reply}");
            }
        }
    }
}
