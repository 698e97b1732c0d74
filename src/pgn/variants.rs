//! The names in a `Variant` tag that mean rules we have.

use crate::error::{Error, ErrorKind};
use crate::notation::fen::Rules;
use crate::text::{excerpt, is_one_of};
use crate::types::{VARIANTS, Variant};

// Names are compared without case, spaces, punctuation and a closing "chess".
// The chess servers' wild/2 to wild/4, wild/5 (pawns on their seventh rank), wild/8 and wild/8a, and the games
// with a handicap or a theme, differ in their start alone. Wild/0 and wild/1 castle in a way of their own.
const STANDARD: &str = "standard std normal classic classical orthodox regular fide none fromposition position \
    setup thematic odds handicap shuffle nocastle nocastling wild2 wild3 wild4 wild5 wild8 wild8a \
    ortho traditional international western default customposition \
    ultrabullet bullet blitz rapid lightning daily correspondence untimed";
const CHESS960: &str = "chess960 960 fischerandom fischerrandom fischer frc dfrc doublefischerrandom \
    fischerandom960 fischerrandom960 freestyle chess9lx wildfr doublechess960 \
    chess960fischerrandom fischerrandomchess960 schach960 fischerschach";
// Giveaway and Suicide differ from Antichess in castling or in stalemate.
const OTHERS: [(Variant, &str); 7] = [
    (Variant::Crazyhouse, "crazyhouse house zh"),
    (Variant::Atomic, "atomic atom"),
    (Variant::Antichess, "anti"),
    (Variant::ThreeCheck, "threecheck 3check"),
    (Variant::KingOfTheHill, "kingofthehill koth"),
    (Variant::Horde, "horde"),
    (Variant::RacingKings, "racingkings racing race"),
];

/// The variant and the castling rules that a `Variant` tag names, whether or not this build has that variant.
pub(crate) fn named_by_tag(value: &[u8]) -> Option<(Variant, Rules)> {
    let mut name = value.to_vec();
    name.retain(|byte| !byte.is_ascii() || byte.is_ascii_alphanumeric());
    let name = without_chess(&name);
    if name.is_empty() || is_one_of(name, STANDARD) {
        return Some((Variant::Standard, Rules::PreferStandard));
    } else if is_one_of(name, CHESS960) {
        return Some((Variant::Standard, Rules::Chess960));
    }
    let (name, rules) = match name.strip_suffix(b"960") {
        Some(stem) => (without_chess(stem), Rules::Chess960),
        None => (name, Rules::PreferStandard),
    };
    OTHERS.iter().find(|row| is_one_of(name, row.1)).map(|row| (row.0, rules))
}

fn without_chess(name: &[u8]) -> &[u8] {
    match name.split_last_chunk::<5>() {
        Some((stem, suffix)) if is_one_of(suffix, "chess") => stem,
        _ => name,
    }
}

/// The same, or why this build cannot play it.
#[inline(always)]
pub(crate) fn rules_of_tag(value: &[u8]) -> Result<(Variant, Rules), Error> {
    match named_by_tag(value) {
        Some((variant, rules)) if VARIANTS => Ok((variant, rules)),
        Some((Variant::Standard, rules)) => Ok((Variant::Standard, rules)),
        named => {
            let (here, advice) = if named.is_some() { (" here: ", Variant::ADVICE) } else { ("", "") };
            let message = format!("The variant '{}' is not supported{here}{advice}", excerpt(value));
            Err(Error::new(ErrorKind::UnsupportedVariant, message))
        }
    }
}
