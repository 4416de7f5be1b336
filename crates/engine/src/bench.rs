//! A fixed search whose node count is the engine's signature: any change in how it searches or
//! evaluates changes the count, and no change of machine does.

use crate::{
    position::Position,
    search::{Engine, Limits, Unwatched},
};

const DEPTH: u32 = 13;
/// Openings, middlegames and endings, with castling, promotion and Chess960 among them.
const POSITIONS: [&str; 12] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
    "rn1qkb1r/1p3ppp/p2pbn2/4p3/4P3/1NN1BP2/PPP3PP/R2QKB1R b KQkq - 0 8",
    "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2N1BP2/PP2B1PP/R2QNRK1 b - - 1 11",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k3/1p1bq2p/pBpp1rp1/4p1N1/2n1PP2/2P3P1/P1P2Q1P/1K1R3R w - - 0 24",
    "4q1kb/p4p2/1prnpnpp/8/P7/5NP1/1Q1NPP1P/B4RK1 w - - 0 27",
    "nnrqkrbb/pppp3p/6p1/4pp2/2P4P/3P4/PP1QPPP1/NNR1KRBB w FCfc - 0 4",
    "1r4k1/p4pp1/5n1p/n7/2p5/P3P3/1P2NPPP/1RB3K1 w - - 0 25",
    "2b4r/5k2/p1R3p1/5p1p/4pP1P/1P6/P4PP1/6K1 w - - 0 33",
    "8/5pk1/6p1/R6p/7P/r5P1/p4PK1/8 b - - 3 44",
    "8/2k5/3p4/p2P1p2/P2P1P2/8/1K6/8 w - - 0 50",
];

/// Searches each position afresh, and returns the total of nodes.
pub(crate) fn run() -> u64 {
    let mut engine = Engine::default();
    let limits = Limits {
        depth: Some(DEPTH),
        ..Limits::default()
    };
    let search = |fen| {
        let position = Position::from_fen(fen).expect("the positions are legal");
        engine.new_game();
        engine.search(&position, &limits, 1, &mut Unwatched).nodes
    };
    POSITIONS.map(search).iter().sum()
}
