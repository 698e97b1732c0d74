//! The serde forms that cannot be derived, as a value has private parts or must be checked on its way in.
//! They are stored formats.

use crate::board::Board;
use crate::game::Game;
use crate::notation::{Epd, Language};
use crate::position::Position;
use crate::setup::Setup;
use crate::types::{Bitboard, Move, Square};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Stores a `$value` as a `$form`. The way back returns a `Result`.
macro_rules! stored_as {
    ($value:ty, $form:ty, $store:expr, $check:expr) => {
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let store: fn(&$value) -> $form = $store;
                store(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$value, D::Error> {
                let check: fn($form) -> Result<$value, _> = $check;
                check(<$form>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

stored_as!(Square, String, Square::to_string, |name| name.parse());
stored_as!(Board, String, Board::to_string, |placement| placement.parse());
stored_as!(Language, String, Language::to_string, |code| code.parse());
stored_as!(Epd, String, Epd::to_string, |line| line.parse());
stored_as!(Move, u16, |mv| mv.code(), |code| Move::from_code(code).ok_or("the number is no move code"));
// Not as a number, of which JSON readers may keep only 53 bits.
stored_as!(Bitboard, Vec<Square>, |set| set.into_iter().collect(), |squares| {
    Ok::<_, std::convert::Infallible>(squares.into_iter().collect())
});
// Not as a FEN, which does not always show Chess960.
stored_as!(Position, Setup, Position::setup, Position::from_setup);
stored_as!(
    Game,
    StoredGame,
    |game| StoredGame { start: *game.start(), moves: game.moves().collect() },
    |game| { Game::from_moves(game.start, game.moves) }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame {
    start: Position,
    moves: Vec<Move>,
}
