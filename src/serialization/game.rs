//! A game's two stored forms. Text formats get the JSON of the npm package's `Position`. Binary ones, which may
//! not describe themselves, get a setup and move codes. Text is read in either form.

use crate::error::{Error, ErrorKind};
use crate::game::Game;
use crate::notation::Rules;
use crate::position::Position;
use crate::types::{Move, VARIANTS, Variant};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::marker::PhantomData;

/// A variant has a version of its own, so that no reader can skip its name and play standard chess.
fn version_of(variant: Variant) -> u32 {
    if variant == Variant::Standard { 1 } else { 2 }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct Coded {
    start: Position,
    moves: Vec<Move>,
}

/// Its options mirror those of [`Either`], as some formats spell them out.
#[derive(Serialize)]
#[serde(rename = "Game")]
struct Exchanged {
    version: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
    start: String,
    chess960: Option<bool>,
    moves: Vec<String>,
}

/// [`Coded`] or [`Exchanged`]. An untagged enum would hide why a game is refused.
#[derive(Deserialize)]
#[serde(rename = "Game")]
struct Either {
    start: TextOr<Position>,
    moves: Vec<TextOr<Move>>,
    #[serde(default)]
    version: Option<u32>,
    #[serde(default)]
    variant: Option<String>,
    #[serde(default)]
    chess960: Option<bool>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = *self.start();
        if !serializer.is_human_readable() {
            return Coded { start, moves: self.moves().collect() }.serialize(serializer);
        }
        let variant = start.state().variant;
        let exchanged = Exchanged {
            version: Some(version_of(variant)),
            variant: (!start.is_standard()).then(|| variant.to_string()),
            start: start.to_string(),
            chess960: Some(start.is_chess960()),
            moves: self.moves().map(|mv| start.uci(mv).to_string()).collect(),
        };
        exchanged.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let game = if deserializer.is_human_readable() {
            Either::deserialize(deserializer)?.into_game()
        } else {
            let Coded { start, moves } = Coded::deserialize(deserializer)?;
            Game::from_moves(start, moves)
        };
        game.map_err(de::Error::custom)
    }
}

impl Either {
    fn into_game(self) -> Result<Game, Error> {
        let mut game = Game::from(match &self.start {
            TextOr::Text(fen) => self.position_of(fen)?,
            TextOr::Value(position) => *position,
        });
        for (index, stored) in self.moves.iter().enumerate() {
            let found = match stored {
                TextOr::Text(uci) => game.position().parse_move_or_null(uci),
                TextOr::Value(mv) => Ok(*mv),
            };
            found
                .and_then(|mv| if mv == Move::NULL { game.play_null() } else { game.play(mv) })
                .map_err(|error| error.prefixed(format_args!("moves[{index}]")))?;
        }
        Ok(game)
    }

    fn position_of(&self, fen: &str) -> Result<Position, Error> {
        let variant = self.variant.as_deref().map_or(Ok(Variant::Standard), str::parse)?;
        if variant != Variant::Standard && !VARIANTS {
            let message = format!("The game is of {variant}: {}", Variant::ADVICE);
            return Err(Error::new(ErrorKind::UnsupportedVariant, message));
        }
        let version = version_of(variant);
        let Some(chess960) = self.chess960.filter(|_| self.version == Some(version)) else {
            let message = format!("A game that starts with a FEN must have version {version}, and chess960");
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        };
        Position::read_fen(variant, fen, if chess960 { Rules::Chess960 } else { Rules::Standard }, false)
    }
}

/// A string, or a value that is stored as anything else.
enum TextOr<T> {
    Text(String),
    Value(T),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for TextOr<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<TextOr<T>, D::Error> {
        deserializer.deserialize_any(TextOrVisitor(PhantomData))
    }
}

struct TextOrVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for TextOrVisitor<T> {
    type Value = TextOr<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a FEN or a setup as the start, and UCI or a code as a move")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<TextOr<T>, E> {
        Ok(TextOr::Text(text.into()))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<TextOr<T>, E> {
        T::deserialize(number.into_deserializer()).map(TextOr::Value)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<TextOr<T>, E> {
        T::deserialize(number.into_deserializer()).map(TextOr::Value)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<TextOr<T>, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(TextOr::Value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<TextOr<T>, A::Error> {
        T::deserialize(SeqAccessDeserializer::new(seq)).map(TextOr::Value)
    }
}
