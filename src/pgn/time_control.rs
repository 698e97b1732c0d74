//! The `TimeControl` tag (section 9.6 of the standard).

use crate::error::{Error, ErrorKind};
use crate::text::{MAX_TEXT_BYTES, excerpt, parse_number};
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
    if matches!(text, b"" | b"-" | b"?") {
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

fn period(text: &[u8]) -> Option<Period> {
    let mut period = Period::default();
    if let Some(time) = text.strip_prefix(b"*") {
        (period.time, period.is_sandclock) = (seconds(time)?, true);
    } else if let Some(days) = text.strip_suffix(b"day per move").or(text.strip_suffix(b"days per move")) {
        (period.moves, period.time) = (Some(1), Duration::from_secs(u64::from(whole(days)?) * 86_400));
    } else {
        let mut time = text;
        if let Some((moves, rest)) = split_at(time, b'/') {
            (period.moves, time) = (Some(whole(moves).filter(|&moves| moves > 0)?), rest);
        }
        if let Some((rest, increment)) = split_at(time, b'+') {
            (time, period.increment) = (rest, Some(seconds(increment)?));
        }
        period.time = seconds(time)?;
    }
    Some(period)
}

#[inline(never)]
fn split_at(text: &[u8], sign: u8) -> Option<(&[u8], &[u8])> {
    let index = text.iter().position(|&byte| byte == sign)?;
    Some((&text[..index], &text[index + 1..]))
}

#[inline(never)]
fn whole(text: &[u8]) -> Option<u32> {
    parse_number(text.trim_ascii()).filter(|&number| number < u32::MAX)
}

/// Whole seconds, and up to three decimals.
#[inline(never)]
fn seconds(text: &[u8]) -> Option<Duration> {
    let (seconds, decimals) = split_at(text.trim_ascii(), b'.').unwrap_or((text, b"0"));
    let scale = [100, 10, 1].get(decimals.len().wrapping_sub(1))?;
    Some(Duration::from_millis(
        u64::from(whole(seconds)?) * 1000 + u64::from(parse_number(decimals)? * scale),
    ))
}
