//! The serde forms that cannot be derived, as a value has private parts or must be checked on its way in.
//! They are stored formats.

mod game;

use crate::board::Board;
use crate::error::{Error, ErrorKind};
use crate::notation::{Epd, Language, Rules};
use crate::position::Position;
use crate::setup::Setup;
use crate::types::{Bitboard, Color, Move, Square, VARIANTS, Variant};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt::Display;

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
stored_as!(Epd, String, |epd| with_variant(epd.position().state().variant, epd), |text| {
    split_variant(&text).and_then(|(variant, line)| Epd::read(variant, line, Rules::Detect, false))
});
stored_as!(Move, u16, |mv| mv.code(), |code| Move::from_code(code).ok_or("the number is no move code"));
// Not as a number, of which JSON readers may keep only 53 bits.
stored_as!(Bitboard, Vec<Square>, |set| set.into_iter().collect(), |squares| {
    Ok::<_, std::convert::Infallible>(squares.into_iter().collect())
});
stored_as!(Setup, StoredSetup, StoredSetup::from_setup, StoredSetup::into_setup);
// Not as a FEN, which does not always show Chess960.
stored_as!(Position, Setup, Position::setup, Position::from_setup);

/// Puts the name of a variant and a colon before its FEN. A reader without the variants refuses that, where it
/// would skip a field of their own and read standard chess.
fn with_variant(variant: Variant, text: impl Display) -> String {
    if variant == Variant::Standard { text.to_string() } else { format!("{variant}:{text}") }
}

fn split_variant(text: &str) -> Result<(Variant, &str), Error> {
    match text.split_once(':').and_then(|(name, rest)| Some((name.parse().ok()?, rest))) {
        Some((variant, _)) if !VARIANTS => {
            let message = format!("The position is one of {variant}: {}", Variant::ADVICE);
            Err(Error::new(ErrorKind::UnsupportedVariant, message))
        }
        named => Ok(named.unwrap_or((Variant::Standard, text))),
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Setup")]
struct StoredSetup {
    /// The placement. In a variant it is a whole FEN, for the sake of the pockets and the checks.
    board: String,
    turn: Color,
    castling: Bitboard,
    en_passant: Option<Square>,
    halfmoves: u32,
    fullmoves: u32,
    chess960: bool,
}

impl StoredSetup {
    fn from_setup(setup: &Setup) -> StoredSetup {
        let Setup { turn, castling, en_passant, halfmoves, fullmoves, chess960, .. } = *setup;
        let board = match setup.state().variant {
            Variant::Standard => setup.board.to_string(),
            variant => {
                let mut bare = Setup { board: setup.board, ..Setup::default() };
                bare.set_state(*setup.state());
                with_variant(variant, bare)
            }
        };
        StoredSetup { board, turn, castling, en_passant, halfmoves, fullmoves, chess960 }
    }

    fn into_setup(self) -> Result<Setup, Error> {
        let mut setup = match split_variant(&self.board)? {
            (Variant::Standard, placement) => Setup { board: placement.parse()?, ..Setup::default() },
            (variant, fen) => Setup::read_fen(variant, fen)?,
        };
        (setup.turn, setup.castling, setup.en_passant) = (self.turn, self.castling, self.en_passant);
        (setup.halfmoves, setup.fullmoves, setup.chess960) = (self.halfmoves, self.fullmoves, self.chess960);
        Ok(setup)
    }
}
