//! The signs that books print for numeric annotation glyphs.

/// The sign for a glyph, if it has one. Where White and Black each have a number, they may share a sign.
///
/// ```
/// use quintessence_chess::pgn::nag_symbol;
///
/// assert_eq!([1, 16, 255].map(nag_symbol), [Some("!"), Some("±"), None]);
/// ```
pub const fn nag_symbol(nag: u8) -> Option<&'static str> {
    Some(match nag {
        1 => "!",
        2 => "?",
        3 => "!!",
        4 => "??",
        5 => "!?",
        6 => "?!",
        7 | 8 => "□",
        10..=12 => "=",
        13 => "∞",
        14 => "⩲",
        15 => "⩱",
        16 => "±",
        17 => "∓",
        18 => "+−",
        19 => "−+",
        20 => "+−−",
        21 => "−−+",
        22 | 23 => "⨀",
        26 | 27 => "○",
        32 | 33 => "⟳",
        36 | 37 => "↑",
        40 | 41 => "→",
        44 | 45 => "=/∞",
        132 | 133 => "⇆",
        138 | 139 => "⨁",
        140 => "∆",
        141 => "∇",
        142 => "⌓",
        143 => "≤",
        145 => "RR",
        146 => "N",
        239 => "⇔",
        240 => "⇗",
        242 => "⟫",
        243 => "⟪",
        245 => "⊥",
        _ => return None,
    })
}
