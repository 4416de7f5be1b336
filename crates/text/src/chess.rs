//! Sides and pieces by name, and moves as they are spoken.

use crate::{Describe, t};
use rukh_game::{Check, Color, Piece, San, Wing};

/// "White", as the name of a player.
impl Describe for Color {
    fn describe(&self) -> String {
        match self {
            Self::White => t!("chess.white"),
            Self::Black => t!("chess.black"),
        }
    }
}

/// "knight".
impl Describe for Piece {
    fn describe(&self) -> String {
        match self {
            Self::Pawn => t!("chess.pawn"),
            Self::Knight => t!("chess.knight"),
            Self::Bishop => t!("chess.bishop"),
            Self::Rook => t!("chess.rook"),
            Self::Queen => t!("chess.queen"),
            Self::King => t!("chess.king"),
        }
    }
}

/// "white knight".
impl Describe for (Color, Piece) {
    fn describe(&self) -> String {
        let piece = self.1.describe();
        match self.0 {
            Color::White => t!("chess.white-piece", piece = piece),
            Color::Black => t!("chess.black-piece", piece = piece),
        }
    }
}

/// "knight takes e5, check".
impl Describe for San {
    fn describe(&self) -> String {
        let mut said = match self.castles {
            Some(Wing::King) => t!("spoken.castles-kingside"),
            Some(Wing::Queen) => t!("spoken.castles-queenside"),
            None => journey(self),
        };
        if self.en_passant {
            said = t!("spoken.en-passant", said = said);
        }
        if let Some(piece) = self.promotion {
            said = t!("spoken.promotes", said = said, piece = piece.describe());
        }
        match self.check {
            Some(Check::Check) => t!("spoken.check", said = said),
            Some(Check::Mate) => t!("spoken.checkmate", said = said),
            None => said,
        }
    }
}

fn journey(san: &San) -> String {
    let from: String = [san.from_file.map(char::from), san.from_rank.map(char::from)]
        .into_iter()
        .flatten()
        .collect();
    let piece = match from.is_empty() {
        true => san.piece.describe(),
        false => t!(
            "spoken.piece-from",
            piece = san.piece.describe(),
            from = from
        ),
    };
    match (san.captures, from.is_empty()) {
        (true, _) => t!("spoken.takes", piece = piece, to = san.to),
        (false, true) => t!("spoken.goes", piece = piece, to = san.to),
        (false, false) => t!("spoken.goes-from", piece = piece, to = san.to),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rukh_game::Position;

    #[test]
    fn moves_are_spoken_in_words() {
        let position = Position::from_fen("r3k3/1P6/8/3pP3/8/5N2/8/1N2K2R w K d6").unwrap();
        for (san, spoken) in [
            ("Ng5", "knight g5"),
            ("Nbd2", "knight b to d2"),
            ("exd6", "pawn e takes d6 en passant"),
            ("bxa8=Q", "pawn b takes a8, promotes to queen, check"),
            ("O-O", "castles kingside"),
        ] {
            let mv = position.parse_move(san).unwrap();
            assert_eq!(position.notate(mv).unwrap().describe(), spoken);
        }
    }
}
