//! The names in a `Variant` tag that mean rules we have.

use crate::notation::fen::Rules;
use crate::text::is_one_of;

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

/// The rules that a `Variant` tag names, if we have them.
pub(crate) fn rules_of_variant(value: &[u8]) -> Option<Rules> {
    let mut name = value.to_vec();
    name.retain(|byte| !byte.is_ascii() || byte.is_ascii_alphanumeric());
    let name = match name.split_last_chunk::<5>() {
        Some((stem, suffix)) if is_one_of(suffix, "chess") => stem,
        _ => &name,
    };
    if name.is_empty() || is_one_of(name, STANDARD) {
        Some(Rules::PreferStandard)
    } else {
        is_one_of(name, CHESS960).then_some(Rules::Chess960)
    }
}
