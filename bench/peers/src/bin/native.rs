//! `native ROUNDS DEPTH FEN` times perft natively, and prints a line for each run: the library, its
//! count and the seconds.

use std::hint::black_box;
use std::time::Instant;

use peers::perft;
use quintessence_chess::Position;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [rounds, depth, fen] = args.as_slice() else {
        panic!("usage: native ROUNDS DEPTH FEN");
    };
    let rounds: u32 = rounds.parse().expect("a number of rounds");
    let depth: u32 = depth.parse().expect("a depth");

    let ours = || {
        Position::from_fen(black_box(fen))
            .expect("a valid FEN")
            .perft(depth)
            .expect("a depth within the limit")
    };
    let cozy = || perft::cozy_bulk(&perft::cozy_board(black_box(fen)), depth);
    let shakmaty = || perft::shakmaty_bulk::<shakmaty::Chess>(black_box(fen), depth);
    let libraries: [(&str, &dyn Fn() -> u64); 3] =
        [("ours", &ours), ("cozy-chess", &cozy), ("shakmaty", &shakmaty)];

    // Round 0 fills the caches.
    for round in 0..=rounds {
        for (name, count) in libraries {
            let start = Instant::now();
            let nodes = black_box(count());
            let seconds = start.elapsed().as_secs_f64();
            if round > 0 {
                println!("{name} {nodes} {seconds}");
            }
        }
    }
}
