//! A game in play: a position with the moves that led to it.

mod history;
mod pgn;

pub use history::Game;
