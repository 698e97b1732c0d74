//! A chess server's job: check each client's move, end the game, and write its PGN.
//! `cargo run --example server` plays two short games.

use quintessence_chess::{Color, Ending, EndingOptions, Error, Game, Position};
use std::time::Duration;

/// One board, with its clocks.
struct Table {
    game: Game,
    /// White's time and Black's.
    clocks: [Duration; 2],
    ending: Option<Ending>,
}

impl Table {
    fn new(start: Position, time: Duration) -> Table {
        Table { game: Game::from(start), clocks: [time; 2], ending: None }
    }

    /// Takes the time that has passed off the running clock. Call it from a timer, and before each message.
    fn tick(&mut self, passed: Duration) {
        let turn = self.game.position().turn();
        let clock = &mut self.clocks[turn as usize];
        *clock = clock.saturating_sub(passed);
        if clock.is_zero() {
            // This is a loss, unless the other side could never mate.
            self.judge(EndingOptions::default().out_of_time(Some(turn)));
        }
    }

    /// Plays what a client sent. Returns the SAN for both clients, or why the move is refused.
    fn play(&mut self, player: Color, text: &str) -> Result<String, String> {
        self.check_turn(player)?;
        let position = self.game.position();
        let mv = position.parse_move(text).map_err(|error| error.to_string())?;
        let san = position.san(mv).map_err(|error| error.to_string())?;
        self.game.play(mv).map_err(|error| error.to_string())?;
        self.judge(EndingOptions::default());
        Ok(san.to_string())
    }

    /// Ends the game if threefold repetition or the 50-move rule allows it.
    fn claim_draw(&mut self, player: Color) -> Result<(), String> {
        self.check_turn(player)?;
        self.ending = Some(self.game.claimable_draw().ok_or("There is no draw to claim")?.into());
        Ok(())
    }

    fn check_turn(&self, player: Color) -> Result<(), String> {
        match self.ending {
            Some(ending) => Err(format!("The game has ended by {}", ending.reason())),
            None if player != self.game.position().turn() => Err(format!("It is not {player}'s turn")),
            None => Ok(()),
        }
    }

    /// The first ending stands.
    fn judge(&mut self, options: EndingOptions) {
        self.ending = self.ending.or_else(|| self.game.ending(options.dead_position(true)));
    }

    fn pgn(&self) -> Result<String, Error> {
        let termination = match self.ending {
            None => "unterminated",
            Some(Ending::Timeout { .. } | Ending::TimeoutDraw) => "time forfeit",
            Some(_) => "normal",
        };
        self.game.to_pgn(&[("Result", self.ending.map_or("*", Ending::result)), ("Termination", termination)])
    }
}

const MINUTE: Duration = Duration::from_secs(60);

fn main() -> Result<(), Error> {
    use Color::{Black, White};

    let mut table = Table::new(Position::new(), MINUTE);
    let messages =
        [(White, "f3"), (White, "g4"), (Black, "e7e4"), (Black, "e7e5"), (White, "g4"), (Black, "Qh4")];
    for (player, text) in messages {
        table.tick(Duration::from_secs(2));
        match table.play(player, text) {
            Ok(san) => println!("{player} plays {san}"),
            Err(refusal) => println!("{player} is told: {refusal}"),
        }
    }
    println!("\n{}", table.pgn()?);

    // White's flag falls, but Black has only a king.
    let mut table = Table::new("4k3/8/8/8/8/8/8/R3K3 w".parse()?, MINUTE);
    if let Err(refusal) = table.claim_draw(White) {
        println!("white is told: {refusal}");
    }
    table.tick(MINUTE);
    print!("\n{}", table.pgn()?);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use Color::{Black, White};

    fn table_after(start: Position, moves: &str) -> Table {
        let mut table = Table::new(start, MINUTE);
        for text in moves.split_whitespace() {
            table.play(table.game.position().turn(), text).unwrap();
        }
        table
    }

    #[test]
    fn a_bad_message_is_refused_with_its_cause() {
        let mut table = table_after(Position::new(), "f3");
        assert_eq!(table.play(White, "e5").unwrap_err(), "It is not white's turn");
        assert!(table.play(Black, "e7e4").unwrap_err().contains("cannot move to e4"));
        assert!(table.claim_draw(Black).is_err());
        assert_eq!(table.play(Black, "e7e5").unwrap(), "e5");
    }

    #[test]
    fn mate_ends_the_game_before_any_flag() {
        let mut table = table_after(Position::new(), "f3 e5 g4 Qh4");
        table.tick(MINUTE);
        assert_eq!(table.play(White, "a3").unwrap_err(), "The game has ended by checkmate");
        assert!(table.pgn().unwrap().ends_with("[Termination \"normal\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"));
    }

    #[test]
    fn a_flag_fall_loses_unless_the_other_side_cannot_mate() {
        for (moves, result) in [("", "1/2-1/2"), ("Ra2", "1-0")] {
            let mut table = table_after("4k3/8/8/8/8/8/8/R3K3 w".parse().unwrap(), moves);
            table.tick(MINUTE);
            let pgn = table.pgn().unwrap();
            assert!(pgn.contains("time forfeit") && pgn.contains(&format!("[Result \"{result}\"]")), "{pgn}");
        }
    }

    #[test]
    fn a_claim_or_a_dead_position_draws() {
        let mut table = table_after(Position::new(), &"Nf3 Nf6 Ng1 Ng8 ".repeat(2));
        table.claim_draw(White).unwrap();
        assert_eq!(table.ending.unwrap().reason(), "threefold-repetition");

        let wall = table_after("3k4/8/8/1p2p2p/1P2P3/7P/8/3K4 w".parse().unwrap(), "h4");
        assert_eq!(wall.ending, Some(Ending::DeadPosition));
    }
}
