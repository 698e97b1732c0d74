/// Whether the build has the variants. Without them every branch on a variant folds away.
pub(crate) const VARIANTS: bool = cfg!(feature = "variants");

/// A set of rules: standard chess, or one of the seven variants that Lichess plays.
/// Chess960 is a way to castle, and goes with any that has castling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Variant {
    /// The FIDE Laws of Chess.
    #[default]
    Standard,
    /// What a side captures, it may drop back on the board as its own.
    Crazyhouse,
    /// A capture blows up the captor, and all but the pawns around it.
    Atomic,
    /// Captures are forced, kings are plain pieces, and the side with no move wins.
    Antichess,
    /// A third check wins.
    ThreeCheck,
    /// A king that reaches the centre wins.
    KingOfTheHill,
    /// White has 36 pawns and no king, and loses when all are taken.
    Horde,
    /// No move may give check, and the first king on the eighth rank wins.
    RacingKings,
}

/// Each variant with its name and its title, in the order of the enum.
const TABLE: [(Variant, &str, &str); 8] = [
    (Variant::Standard, "standard", "Standard"),
    (Variant::Crazyhouse, "crazyhouse", "Crazyhouse"),
    (Variant::Atomic, "atomic", "Atomic"),
    (Variant::Antichess, "antichess", "Antichess"),
    (Variant::ThreeCheck, "three-check", "Three-check"),
    (Variant::KingOfTheHill, "king-of-the-hill", "King of the Hill"),
    (Variant::Horde, "horde", "Horde"),
    (Variant::RacingKings, "racing-kings", "Racing Kings"),
];

impl Variant {
    /// What an error advises where standard chess meets a part of some variant.
    pub(crate) const ADVICE: &str = if VARIANTS {
        "choose that variant, by the option or the Variant tag"
    } else if cfg!(all(feature = "export-base", target_arch = "wasm32")) {
        "use 'quintessence-chess/variants'"
    } else {
        "turn on the feature `variants`"
    };

    /// Standard chess, and then the seven.
    pub fn all() -> impl Iterator<Item = Variant> + Clone {
        TABLE.iter().map(|row| row.0)
    }

    /// The name of each, in the order of [`Variant::all`].
    #[cfg(all(feature = "export-extras", target_arch = "wasm32"))]
    pub(crate) const NAMES: [&str; TABLE.len()] = {
        let (mut names, mut index) = ([""; TABLE.len()], 0);
        while index < TABLE.len() {
            names[index] = TABLE[index].1;
            index += 1;
        }
        names
    };

    /// The variant at `index` in [`Variant::all`]. Past the end, or without the variants, it is standard chess.
    #[cfg(all(feature = "export-extras", target_arch = "wasm32"))]
    #[inline(always)]
    pub(crate) fn from_index(index: u32) -> Variant {
        TABLE.get(index as usize).filter(|_| VARIANTS).map_or(Variant::Standard, |row| row.0)
    }

    /// The name that the npm package gives it, such as `"king-of-the-hill"`.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The value of PGN's `Variant` tag, such as `"King of the Hill"`.
    pub const fn title(self) -> &'static str {
        TABLE[self as usize].2
    }

    pub(crate) const fn has_castling(self) -> bool {
        !matches!(self, Variant::Antichess | Variant::RacingKings)
    }
}

impl std::fmt::Display for Variant {
    /// The [name](Variant::name).
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A `T` in a build with the variants, and nothing in any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct IfVariants<T>([T; VARIANTS as usize]);

impl<T: Copy> IfVariants<T> {
    #[inline(always)]
    pub const fn new(value: T) -> IfVariants<T> {
        IfVariants([value; VARIANTS as usize])
    }

    /// The value, or `standard` in a build that keeps none.
    #[inline(always)]
    pub const fn or<'a>(&'a self, standard: &'a T) -> &'a T {
        match self.0.first() {
            Some(value) => value,
            None => standard,
        }
    }

    #[inline(always)]
    pub fn get_mut(&mut self) -> &mut T {
        self.0.first_mut().expect("only a variant's rules change the value")
    }
}
