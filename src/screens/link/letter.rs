//! What one player sends the other: the whole game, as the text after `#/link/`.
//!
//! The format is fixed for ever; `docs/correspondence.md` lays it out.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use rukh_game::{Color, Ending, Game, Move, NodeId, Position};

const VERSION: char = '1';
/// The body's length and its checksum: six bytes, which are eight whole characters.
const HEADER_CHARACTERS: usize = 8;
/// Two names of this many bytes leave room for 40 moves in 250 characters.
const NAME_BYTES: usize = 36;

const SENT_BY_BLACK: u8 = 1 << 2;
const CHESS960: u8 = 1 << 3;

pub(super) type GameId = [u8; 6];

/// What the sender says, beside any move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Word {
    Nothing,
    OffersDraw,
    AcceptsDraw,
    Resigns,
}

const WORDS: [Word; 4] = [
    Word::Nothing,
    Word::OffersDraw,
    Word::AcceptsDraw,
    Word::Resigns,
];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Letter {
    pub(super) id: GameId,
    /// White's, then Black's; either may be empty.
    pub(super) names: [String; 2],
    pub(super) start: Position,
    pub(super) moves: Vec<Move>,
    pub(super) sender: Color,
    pub(super) word: Word,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Unreadable {
    Truncated,
    Damaged,
    /// Written by a later release.
    Newer,
}

impl Letter {
    pub(super) fn encode(&self) -> String {
        let mut body = self.id.to_vec();
        let is_usual = self.start == Position::standard();
        let fen = if is_usual {
            String::new()
        } else {
            self.start.fen()
        };
        for text in [
            &short_name(&self.names[0]),
            &short_name(&self.names[1]),
            &fen,
        ] {
            body.push(text.len() as u8);
            body.extend(text.bytes());
        }
        let mut position = self.start.clone();
        for &play in &self.moves {
            let place = sorted_moves(&position)
                .iter()
                .position(|&legal| legal == play);
            body.extend(place.map(|place| place as u8));
            position = position.after(play).unwrap_or(position);
        }
        // Last, and small, so that the link never ends in a dash, which messengers leave out.
        let flag = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
        body.push(
            self.word as u8
                | flag(self.sender == Color::Black, SENT_BY_BLACK)
                | flag(self.start.is_chess960(), CHESS960),
        );
        seal(&body)
    }

    /// Whatever follows the letter, such as the full stop of a sentence, is passed over.
    pub(super) fn decode(text: &str) -> Result<Self, Unreadable> {
        Self::from_body(&unseal(text)?).ok_or(Unreadable::Damaged)
    }

    fn from_body(body: &[u8]) -> Option<Self> {
        let (&flags, body) = body.split_last()?;
        let (&id, mut rest) = body.split_first_chunk()?;
        let mut text = || {
            let (&length, after) = rest.split_first()?;
            let (text, after) = after.split_at_checked(length.into())?;
            rest = after;
            str::from_utf8(text).ok()
        };
        let names = [short_name(text()?), short_name(text()?)];
        let start = match text()? {
            "" => Position::standard(),
            fen if flags & CHESS960 != 0 => Position::from_fen_chess960(fen).ok()?,
            fen => Position::from_fen(fen).ok()?,
        };
        let mut position = start.clone();
        let moves = rest.iter().map(|&place| {
            let play = *sorted_moves(&position).get(usize::from(place))?;
            position.play(play).ok().map(|()| play)
        });
        Some(Self {
            id,
            names,
            moves: moves.collect::<Option<_>>()?,
            start,
            sender: Color::ALL[usize::from(flags & SENT_BY_BLACK != 0)],
            word: WORDS[usize::from(flags) % WORDS.len()],
        })
    }

    /// Whose move the one at this index is, or would be.
    pub(super) fn mover_of(&self, index: usize) -> Color {
        Color::ALL[(self.start.turn() as usize + index) % 2]
    }

    pub(super) fn turn(&self) -> Color {
        self.mover_of(self.moves.len())
    }

    /// Makes these moves the main line of a game with the same start, whose notes are kept.
    pub(super) fn write_into(&self, game: &mut Game) {
        let end = (self.moves.iter()).fold(NodeId::ROOT, |node, &play| {
            game.play(node, play).unwrap_or(node)
        });
        game.make_mainline(end);
        game.truncate(end);
        game.reopen();
        // Repetition and fifty moves draw at once, so that both devices agree with no claim sent.
        let ending = game.status(end).or(match self.word {
            Word::AcceptsDraw => Some(Ending::Agreement),
            Word::Resigns => Some(Ending::Resignation { loser: self.sender }),
            Word::Nothing | Word::OffersDraw => None,
        });
        if let Some(ending) = ending {
            game.finish(ending);
        }
        for (tag, name) in ["White", "Black"].into_iter().zip(&self.names) {
            if !name.is_empty() {
                game.set_tag(tag, name);
            }
        }
    }

    pub(super) fn game(&self) -> Game {
        let mut game = Game::new(self.start.clone());
        self.write_into(&mut game);
        game
    }
}

/// As much of a name as a link carries.
pub(super) fn short_name(name: &str) -> String {
    let mut name: String = name.trim().chars().filter(|c| !c.is_control()).collect();
    name.truncate(name.floor_char_boundary(NAME_BYTES));
    name.trim().to_owned()
}

/// In an order of our own, since the move generator's may change.
fn sorted_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.sort_unstable_by_key(|play| (play.from, play.to, play.promotion));
    moves
}

fn seal(body: &[u8]) -> String {
    let length = (body.len() as u16).to_be_bytes();
    let bytes = [&length[..], &checksum(body), body].concat();
    format!("{VERSION}{}", BASE64.encode(bytes))
}

fn unseal(text: &str) -> Result<Vec<u8>, Unreadable> {
    let sealed = match text.chars().next() {
        Some(VERSION) => &text[1..],
        Some('2'..='9') => return Err(Unreadable::Newer),
        Some(_) => return Err(Unreadable::Damaged),
        None => return Err(Unreadable::Truncated),
    };
    // A link that a messenger shortens ends in an ellipsis, which may have been escaped.
    let is_foreign = |c: char| !(c.is_ascii_alphanumeric() || c == '-' || c == '_');
    let sealed = sealed.split(is_foreign).next().unwrap_or_default();
    let decode = |from: usize, length: usize| {
        let part = sealed.get(from..from + length);
        let decoded = BASE64.decode(part.ok_or(Unreadable::Truncated)?);
        decoded.map_err(|_| Unreadable::Damaged)
    };
    let header = decode(0, HEADER_CHARACTERS)?;
    let length = usize::from(u16::from_be_bytes([header[0], header[1]]));
    let body = decode(HEADER_CHARACTERS, (length * 4).div_ceil(3))?;
    match header[2..] == checksum(&body) {
        true => Ok(body),
        false => Err(Unreadable::Damaged),
    }
}

/// FNV-1a. It finds accidents; it is no signature.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let step = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, step).to_be_bytes()
}
