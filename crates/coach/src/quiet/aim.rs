//! What a move can achieve, short of winning material.

use super::terms::{
    CENTRE, besiegers, can_castle, cover, height, is_behind_passer, is_doubled, is_ending,
    is_isolated, is_king_central, is_outpost, is_pawn_ending, mobility, of_kind, passers, pawns,
    pieces, remoteness, undeveloped,
};
use crate::{Idea, sight::Man};
use rukh_game::{Color, File, Piece, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    TakesOpposition,
    /// The king comes back within the square of this pawn.
    EntersSquare(Man),
    /// The pawn on this file runs, and the king is outside its square.
    OutrunsKing(File),
    PushesPasser(File),
    MakesPasser(File),
    /// It goes in front of this passed pawn, or takes the square there under fire.
    StopsPasser(Man),
    RookBehindPasser,
    /// The other king loses a pawn of its shelter.
    OpensKing,
    /// A check that the king must answer by moving, before it has castled.
    StopsCastling,
    /// This piece joins another in bearing on the king.
    JoinsAttack(Piece),
    Castles,
    Pins {
        pinned: Man,
        behind: Man,
    },
    /// One more man bears on a piece that was pinned already.
    PilesOn {
        pinned: Man,
        behind: Man,
    },
    /// The last pieces are gone after so many plies.
    ReachesPawnEnding(usize),
    /// A trade of queens in which the king takes back, before it has castled.
    DisplacesKing,
    /// An even trade, by the side that has more.
    Simplifies(Piece),
    /// A trade of queens, by the side whose king has more pieces bearing on it.
    EndsAttack,
    /// A knight goes for a bishop, and leaves its own side alone with two.
    WinsBishopPair,
    /// The same in two moves, the first of which attacks this bishop.
    HuntsBishop(Man),
    Doubles(File),
    Isolates(File),
    ReachesSeventh,
    ReachesOutpost(Square),
    KingAdvances,
    /// It attacks this piece, which then moves.
    GainsTime(Man),
    /// It guards the square to which this piece would go in answer to the move played.
    KeepsOut(Man, Square),
    TakesCentre,
    /// A pawn attacks this one in the centre.
    StrikesCentre(Man),
    Develops(Piece),
    TakesOpenFile(File),
    /// This piece gets at least twice the squares that it had.
    Activates(Piece),
}

impl Aim {
    pub(crate) fn idea(self) -> Idea {
        match self {
            Self::TakesOpposition => Idea::Opposition,
            Self::EntersSquare(_) | Self::OutrunsKing(_) => Idea::PawnSquare,
            Self::PushesPasser(_) | Self::MakesPasser(_) | Self::StopsPasser(_) => Idea::PassedPawn,
            Self::RookBehindPasser => Idea::RookBehindPawn,
            Self::OpensKing => Idea::KingShelter,
            Self::StopsCastling | Self::DisplacesKing | Self::Castles => Idea::KingInCentre,
            Self::JoinsAttack(_) => Idea::KingAttack,
            Self::Pins { .. } | Self::PilesOn { .. } => Idea::Pin,
            Self::Simplifies(_)
            | Self::EndsAttack
            | Self::WinsBishopPair
            | Self::HuntsBishop(_)
            | Self::ReachesPawnEnding(_) => Idea::GoodExchange,
            Self::KeepsOut(..) => Idea::Threat,
            Self::Doubles(_) | Self::Isolates(_) => Idea::PawnWeakness,
            Self::KingAdvances => Idea::ActiveKing,
            Self::GainsTime(_) => Idea::Tempo,
            Self::TakesCentre | Self::StrikesCentre(_) => Idea::Centre,
            Self::Develops(_) => Idea::Development,
            Self::ReachesSeventh
            | Self::ReachesOutpost(_)
            | Self::TakesOpenFile(_)
            | Self::Activates(_) => Idea::Activity,
        }
    }

    /// How much of it a side has in a position. `None` for what happens rather than lasts.
    pub(super) fn measure(self, position: &Position, side: Color) -> Option<i32> {
        let count = |piece, holds: &dyn Fn(Square) -> bool| {
            of_kind(position, side, piece)
                .into_iter()
                .filter(|&at| holds(at))
                .count() as i32
        };
        let furthest = |side, file: File| {
            let on_file = passers(position, side) & file.bitboard();
            let queen = of_kind(position, side, Piece::Queen).len() as i32;
            on_file
                .into_iter()
                .map(|pawn| height(pawn, side))
                .sum::<i32>()
                + 7 * queen * i32::from(is_ending(position))
        };
        let count_of = |side, piece| of_kind(position, side, piece).len() as i32;
        let in_centre = |side| (pawns(position, side) & CENTRE).len() as i32;
        Some(match self {
            Self::PushesPasser(file) | Self::MakesPasser(file) | Self::OutrunsKing(file) => {
                furthest(side, file)
            }
            Self::StopsPasser(pawn) | Self::EntersSquare(pawn) => {
                -furthest(!side, pawn.square.file())
            }
            Self::RookBehindPasser => count(Piece::Rook, &|at| is_behind_passer(position, at)),
            Self::OpensKing => -cover(position, !side),
            Self::ReachesPawnEnding(_) => i32::from(is_pawn_ending(position)),
            Self::StopsCastling | Self::DisplacesKing => {
                i32::from(!can_castle(position, !side) && cover(position, !side) < 5)
            }
            Self::JoinsAttack(_) => besiegers(position, side),
            Self::Castles => i32::from(!is_king_central(position, side)),
            Self::Simplifies(_) => -(pieces(position, !side).len() as i32),
            Self::EndsAttack => -count_of(!side, Piece::Queen),
            Self::WinsBishopPair | Self::HuntsBishop(_) => {
                i32::from(count_of(side, Piece::Bishop) > 1 && count_of(!side, Piece::Bishop) < 2)
            }
            Self::Doubles(file) => i32::from(is_doubled(position, !side, file)),
            Self::Isolates(file) => i32::from(is_isolated(position, !side, file)),
            Self::ReachesSeventh => count(Piece::Rook, &|at| height(at, side) == 6),
            Self::ReachesOutpost(_) => count(Piece::Knight, &|at| is_outpost(position, side, at)),
            Self::KingAdvances => -remoteness(position, side),
            Self::TakesCentre | Self::StrikesCentre(_) => in_centre(side) - in_centre(!side),
            Self::Develops(_) => -(undeveloped(position, side).len() as i32),
            Self::TakesOpenFile(file) => count(Piece::Rook, &|at| at.file() == file),
            // In steps that are worth a remark.
            Self::Activates(_) => mobility(position, side) / 3,
            Self::TakesOpposition
            | Self::Pins { .. }
            | Self::PilesOn { .. }
            | Self::GainsTime(_)
            | Self::KeepsOut(..) => return None,
        })
    }
}
