//! Trades games with the npm package. Each line of input is the JSON of its `Position`, and is answered with the
//! same game after one more move, or with why it is refused.
//!
//! `cargo run --example exchange --features serde`

use quintessence_chess::Game;
use std::error::Error;
use std::io;

fn reply(message: &str) -> Result<String, Box<dyn Error>> {
    let mut game: Game = serde_json::from_str(message)?;
    if let Some(&mv) = game.position().legal_moves().first() {
        game.play(mv)?;
    }
    Ok(serde_json::to_string(&game)?)
}

fn main() -> io::Result<()> {
    for line in io::stdin().lines() {
        let refusal = |error: Box<dyn Error>| serde_json::json!({ "refused": error.to_string() }).to_string();
        println!("{}", reply(&line?).unwrap_or_else(refusal));
    }
    Ok(())
}
