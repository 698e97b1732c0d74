//! The `TimeControl` tag (section 9.6 of the standard).

use crate::error::{Error, ErrorKind};
use crate::text::{MAX_TEXT_BYTES, excerpt, is_one_of, parse_number, take_while};
use std::time::Duration;

/// One period of a time control.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Period {
    /// The moves to be made in it. Without them it lasts to the end of the game.
    pub moves: Option<u32>,
    /// The time that each side gets for it.
    pub time: Duration,
    /// What is added for each move.
    pub increment: Option<Duration>,
    /// Whether the time that one side uses goes to the other.
    pub is_sandclock: bool,
}

/// The periods of a `TimeControl` tag, or `None` if it is empty or says that there is no control (`-`) or no
/// known one (`?`). Beyond the standard, it reads Chess.com's `10+0.1` and Lichess's `2 days per move`.
///
/// ```
/// use quintessence_chess::pgn::parse_time_control;
///
/// let periods = parse_time_control("40/5400+30:1800")?.unwrap();
/// assert_eq!((periods[0].moves, periods[0].time.as_secs()), (Some(40), 5400));
/// assert_eq!((periods[1].moves, periods[1].increment), (None, None));
/// # Ok::<(), quintessence_chess::Error>(())
/// ```
pub fn parse_time_control(text: &str) -> Result<Option<Vec<Period>>, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::text_too_long().prefixed("Unreadable time control"));
    }
    let text = text.as_bytes().trim_ascii();
    if text.is_empty() || is_one_of(text, "- ?") {
        return Ok(None);
    }
    let mut periods = Vec::new();
    for field in text.split(|&byte| byte == b':') {
        periods.push(period(field).ok_or_else(|| {
            let forms = "a period is in seconds, like 300, 180+2, 40/5400 or *60";
            Error::new(
                ErrorKind::InvalidArgument,
                format!("Unreadable time control '{}': {forms}", excerpt(text)),
            )
        })?);
    }
    Ok(Some(periods))
}

fn period(mut text: &[u8]) -> Option<Period> {
    let rest = &mut text;
    let mut period = Period { is_sandclock: take_sign(rest, b'*'), ..Period::default() };
    if !period.is_sandclock && rest.contains(&b'/') {
        period.moves = Some(take_number(rest).filter(|&moves| moves > 0 && take_sign(rest, b'/'))?);
    }
    period.time = take_seconds(rest)?;
    match rest.trim_ascii() {
        _ if period.is_sandclock => {}
        b"day per move" | b"days per move" if period.moves.is_none() => {
            return Some(Period { moves: Some(1), time: period.time * 86_400, ..period });
        }
        _ if take_sign(rest, b'+') => period.increment = Some(take_seconds(rest)?),
        _ => {}
    }
    rest.trim_ascii().is_empty().then_some(period)
}

fn take_sign(text: &mut &[u8], sign: u8) -> bool {
    text.trim_ascii_start().strip_prefix(&[sign]).map(|rest| *text = rest).is_some()
}

fn take_number(text: &mut &[u8]) -> Option<u32> {
    *text = text.trim_ascii_start();
    parse_number(take_while(text, |byte| byte.is_ascii_digit())).filter(|&number| number < u32::MAX)
}

/// Whole seconds, and up to three decimals.
fn take_seconds(text: &mut &[u8]) -> Option<Duration> {
    let mut milliseconds = u64::from(take_number(text)?) * 1000;
    if take_sign(text, b'.') {
        let decimals = take_while(text, |byte| byte.is_ascii_digit());
        let scale = [100, 10, 1].get(decimals.len().wrapping_sub(1))?;
        milliseconds += u64::from(parse_number(decimals)?) * scale;
    }
    Some(Duration::from_millis(milliseconds))
}
