//! What a player sees on one board: who attacks and guards what, and who has more.

use cozy_chess::get_between_rays;
use rukh_game::{BitBoard, Board, Color, Piece, Square, attacks};

/// A piece or pawn, and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    pub piece: Piece,
    pub square: Square,
}

impl Man {
    pub(crate) fn worth(self) -> i32 {
        worth(self.piece)
    }

    pub(crate) fn is_king(self) -> bool {
        self.piece == Piece::King
    }

    pub(crate) fn is_pawn(self) -> bool {
        self.piece == Piece::Pawn
    }

    pub(crate) fn slides(self) -> bool {
        matches!(self.piece, Piece::Bishop | Piece::Rook | Piece::Queen)
    }
}

/// The schoolbook values, with a king that is dearer than everything else together.
pub(crate) fn worth(piece: Piece) -> i32 {
    [1, 3, 3, 5, 9, 200][piece as usize]
}

/// Questions about a board. Attacks are counted whether or not the attacker is pinned.
pub(crate) trait Sight {
    fn board(&self) -> &Board;

    fn man(&self, square: Square) -> Option<Man> {
        let piece = self.board().piece_on(square)?;
        Some(Man { piece, square })
    }

    fn men(&self, squares: BitBoard) -> Vec<Man> {
        squares.iter().filter_map(|at| self.man(at)).collect()
    }

    fn owner(&self, man: Man) -> Color {
        self.board().color_on(man.square).unwrap_or(Color::White)
    }

    fn attacks(&self, man: Man) -> BitBoard {
        attacks(
            man.piece,
            self.owner(man),
            man.square,
            self.board().occupied(),
        )
    }

    /// The enemy men that this one attacks.
    fn targets(&self, man: Man) -> Vec<Man> {
        self.men(self.attacks(man) & self.board().colors(!self.owner(man)))
    }

    /// The men of one side that would attack a square if only `occupied` were in their way.
    fn bearing_on(&self, square: Square, side: Color, occupied: BitBoard) -> BitBoard {
        let of_kind = |piece| attacks(piece, !side, square, occupied) & self.board().pieces(piece);
        let all = Piece::ALL.into_iter().map(of_kind);
        all.fold(BitBoard::EMPTY, |sum, men| sum | men) & self.board().colors(side)
    }

    fn attackers(&self, square: Square, side: Color) -> BitBoard {
        self.bearing_on(square, side, self.board().occupied())
    }

    /// The attackers, and the men straight behind them.
    fn backed_attackers(&self, square: Square, side: Color) -> BitBoard {
        self.bearing_on(
            square,
            side,
            self.board().occupied() - self.attackers(square, side),
        )
    }

    fn threats(&self, man: Man) -> Vec<Man> {
        self.men(self.attackers(man.square, !self.owner(man)))
    }

    /// The men that could take back, those behind the attacker among them.
    fn guards(&self, man: Man) -> BitBoard {
        let side = self.owner(man);
        let in_the_way = self.board().occupied() - self.attackers(man.square, !side);
        self.bearing_on(man.square, side, in_the_way)
    }

    fn is_loose(&self, man: Man) -> bool {
        self.guards(man).is_empty()
    }

    /// Whether taking `target` with `by` gains material at first sight.
    fn is_prey(&self, target: Man, by: Man) -> bool {
        target.worth() > by.worth() || self.is_loose(target)
    }

    fn stands_badly(&self, man: Man) -> bool {
        self.threats(man).iter().any(|&by| self.is_prey(man, by))
    }

    /// The man that a line piece would attack if `front` stepped aside.
    fn behind(&self, by: Man, front: Man) -> Option<Man> {
        let others = self.board().occupied() - front.square.bitboard();
        let beyond = attacks(by.piece, self.owner(by), by.square, others) & others;
        let is_behind = |&far: &Square| get_between_rays(by.square, far).has(front.square);
        self.man(beyond.iter().find(is_behind)?)
    }

    /// One side's lead in material, in pawns.
    fn lead(&self, side: Color) -> i32 {
        let count = |side, piece| self.board().colored_pieces(side, piece).len() as i32;
        let of_kind = |piece| worth(piece) * (count(side, piece) - count(!side, piece));
        Piece::ALL.into_iter().map(of_kind).sum()
    }
}

impl Sight for rukh_game::Position {
    fn board(&self) -> &Board {
        self.board()
    }
}
