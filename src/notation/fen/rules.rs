/// Which castling rules a FEN is read under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Rules {
    /// Chess960 if the FEN shows it. `KQkq` letters that hold in Chess960 alone are an error.
    #[default]
    Detect,
    /// As [`Rules::Detect`], but such letters are read as standard chess, and so dropped.
    PreferStandard,
    /// Standard chess.
    Standard,
    /// Chess960.
    Chess960,
}
