use crate::attacks::{self, Lanes};
use crate::types::{Bitboard, Color, Piece, Role, Square};

/// Any arrangement of pieces.
///
/// ```
/// use quintessence_chess::{Board, Color, Piece, Role, Square};
///
/// let d4 = Square::from_name("d4").unwrap();
/// let mut board = Board::default();
/// board.set(d4, Some(Piece { color: Color::White, role: Role::Queen }));
/// assert_eq!(board.pieces(Color::White, Role::Queen), d4.bit());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// Pieces by how they move: pawns, knights, diagonal sliders, straight sliders and kings.
    /// A queen is both kinds of slider.
    kinds: [Bitboard; 5],
    pub(crate) colors: [Bitboard; 2],
}

/// For each role, all ones under the first four kinds that it belongs to.
static KINDS_OF_ROLE: [[Lanes; 2]; 6] = {
    let [neither, first, second, both] =
        [Lanes::pair(0, 0), Lanes::pair(!0, 0), Lanes::pair(0, !0), Lanes::pair(!0, !0)];
    [[first, neither], [second, neither], [neither, first], [neither, second], [neither, both], [neither; 2]]
};

/// A diagram without its pieces and its coordinates. Each line but the last has 29 bytes and a line end.
const BLANK_DIAGRAM: &str = concat!(
    "   +------------------------+\n",
    " ? | .  .  .  .  .  .  .  . |\n",
    " ? | .  .  .  .  .  .  .  . |\n",
    " ? | .  .  .  .  .  .  .  . |\n",
    " ? | .  .  .  .  .  .  .  . |\n",
    " ? | .  .  .  .  .  .  .  . |\n",
    " ? | .  .  .  .  .  .  .  . |\n",
    " ? | .  .  .  .  .  .  .  . |\n",
    " ? | .  .  .  .  .  .  .  . |\n",
    "   +------------------------+\n",
    "     ?  ?  ?  ?  ?  ?  ?  ?",
);

impl Board {
    /// Each occupied square is in exactly one set of each array.
    pub(crate) const fn from_sets(roles: [u64; 6], colors: [Bitboard; 2]) -> Board {
        let [pawns, knights, bishops, rooks, queens, kings] = roles;
        let (diagonal, straight) = (Bitboard(bishops | queens), Bitboard(rooks | queens));
        Board { kinds: [Bitboard(pawns), Bitboard(knights), diagonal, straight, Bitboard(kings)], colors }
    }

    /// A copy made set by set. V8 runs a plain copy of this size as a call into C++, at ten times the cost.
    pub(crate) const fn duplicate(&self) -> Board {
        let Board { kinds: [pawns, knights, diagonal, straight, kings], colors: [white, black] } = *self;
        Board { kinds: [pawns, knights, diagonal, straight, kings], colors: [white, black] }
    }

    /// The squares with a piece of `color`.
    pub const fn side(&self, color: Color) -> Bitboard {
        self.colors[color as usize]
    }

    /// The squares with a `role` of either side.
    #[inline(always)]
    pub const fn role(&self, role: Role) -> Bitboard {
        let [pawns, knights, diagonal, straight, kings] = self.kinds;
        match role {
            Role::Pawn => pawns,
            Role::Knight => knights,
            Role::Bishop => Bitboard(diagonal.0 & !straight.0),
            Role::Rook => Bitboard(straight.0 & !diagonal.0),
            Role::Queen => Bitboard(diagonal.0 & straight.0),
            Role::King => kings,
        }
    }

    /// The squares with a `role` of `color`. Their number is that side's material.
    #[inline(always)]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.role(role)
    }

    /// The squares with any piece.
    pub fn occupied(&self) -> Bitboard {
        self.colors[0] | self.colors[1]
    }

    /// Where the king of `color` stands.
    pub fn king(&self, color: Color) -> Option<Square> {
        self.pieces(color, Role::King).first()
    }

    /// Bishops and queens of both sides.
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.kinds[2]
    }

    /// Rooks and queens of both sides.
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.kinds[3]
    }

    /// For each bit of a role's index, the squares whose piece has that bit set.
    pub(crate) const fn role_planes(&self) -> [u64; 3] {
        let [_, knights, diagonal, straight, kings] = self.kinds;
        let queens = diagonal.0 & straight.0;
        [knights.0 | (straight.0 ^ queens) | kings.0, diagonal.0 ^ straight.0, queens | kings.0]
    }

    /// The role on an occupied square. It does not branch, as the answer is hard to predict.
    #[inline(always)]
    pub(crate) const fn role_on(&self, square: Square) -> Role {
        let ([ones, twos, fours], bit) = (self.role_planes(), square.index());
        let index = (ones >> bit & 1) + 2 * (twos >> bit & 1) + 4 * (fours >> bit & 1);
        match Role::from_index(index as u32) {
            Some(role) => role,
            None => Role::King,
        }
    }

    /// The other pieces of the role on `square`, of either side. Unlike [`Board::role`], it does not branch.
    #[inline(always)]
    pub(crate) fn twins_of(&self, square: Square) -> Bitboard {
        let [ones, twos, fours] = self.role_planes();
        let agreeing =
            |plane: u64| Bitboard(plane) ^ Bitboard::ALL.only_if(!Bitboard(plane).contains(square));
        agreeing(ones) & agreeing(twos) & agreeing(fours) & self.occupied() & !square.bit()
    }

    /// The role of a slider that moves as a `lesser`, which is a bishop or a rook.
    pub(crate) fn slider_on(&self, square: Square, lesser: Role) -> Role {
        if self.role(Role::Queen).contains(square) { Role::Queen } else { lesser }
    }

    /// The colour on an occupied square.
    pub(crate) const fn color_on(&self, square: Square) -> Color {
        Color::white_if(!self.side(Color::Black).contains(square))
    }

    /// The piece on `square`.
    pub fn get(&self, square: Square) -> Option<Piece> {
        let piece = Piece { color: self.color_on(square), role: self.role_on(square) };
        self.occupied().contains(square).then_some(piece)
    }

    /// Puts a piece on `square`, or clears it.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        for piece in [self.get(square), piece].into_iter().flatten() {
            self.toggle(piece.color, piece.role, square.bit());
        }
    }

    /// Lifts that piece from those of `squares` where it stands, and puts it on the others, which are empty.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, color: Color, role: Role, squares: Bitboard) {
        // Queens have no set of their own: the first line takes them as straight sliders.
        self.kinds[role as usize - usize::from(role >= Role::Queen)] ^= squares;
        self.kinds[2] ^= squares.only_if(role == Role::Queen);
        self.colors[color as usize] ^= squares;
    }

    /// Lifts the piece of `us` from `from`, and puts a `role` in place of whatever stands on `to`.
    /// No set is picked by a variable index, so a board can stay in registers.
    #[inline(always)]
    pub(crate) fn move_piece(&mut self, us: Color, role: Role, from: Bitboard, to: Bitboard) {
        let (touched, landing) = (Lanes::splat((from | to).0), Lanes::splat(to.0));
        let moved = |first: Bitboard, second: Bitboard, gaining: Lanes| {
            Lanes::pair(first.0, second.0).and_not(touched).or(gaining.and(landing)).split()
        };
        let Board { kinds: [pawns, knights, diagonal, straight, kings], colors: [white, black] } = self;
        let [leapers, sliders] = KINDS_OF_ROLE[role as usize];
        [pawns.0, knights.0] = moved(*pawns, *knights, leapers);
        [diagonal.0, straight.0] = moved(*diagonal, *straight, sliders);
        *kings = *kings & !(from | to) | to.only_if(role == Role::King);
        let both = from | to;
        (*white, *black) = us.pick((*white ^ both, *black & !to), (*white & !to, *black ^ both));
    }

    /// The pieces of `by` that attack `square`, pinned or not.
    #[inline(never)]
    pub fn attackers(&self, square: Square, by: Color) -> Bitboard {
        self.attackers_among(square, by, self.side(by), self.occupied())
    }

    /// Those of `pieces`, all of `by`, that would attack `square` if only `occupied` blocked them.
    #[inline(always)]
    pub(crate) fn attackers_among(
        &self,
        square: Square,
        by: Color,
        pieces: Bitboard,
        occupied: Bitboard,
    ) -> Bitboard {
        let mut found = self.leapers_attacking(square, by);
        if (attacks::bishop_lines(square) & self.diagonal_sliders() & pieces).any() {
            found |= attacks::bishop(square, occupied) & self.diagonal_sliders();
        }
        if (attacks::rook_lines(square) & self.straight_sliders() & pieces).any() {
            found |= attacks::rook(square, occupied) & self.straight_sliders();
        }
        found & pieces
    }

    /// The pawns, knights and kings that would attack `square` if they all belonged to `by`.
    #[inline(always)]
    pub(crate) fn leapers_attacking(&self, square: Square, by: Color) -> Bitboard {
        attacks::pawn_attackers(by, square) & self.role(Role::Pawn)
            | attacks::knight(square) & self.role(Role::Knight)
            | attacks::king(square) & self.role(Role::King)
    }

    /// The knights, bishops, rooks and queens that would attack `square` on an empty board.
    pub(crate) fn pieces_aimed_at(&self, square: Square) -> Bitboard {
        attacks::knight(square) & self.role(Role::Knight)
            | attacks::bishop_lines(square) & self.diagonal_sliders()
            | attacks::rook_lines(square) & self.straight_sliders()
    }

    /// A text diagram with coordinates, seen from the side of `bottom`.
    pub fn diagram(&self, bottom: Color) -> String {
        let line = |rank: u8| 30 * usize::from(8 - bottom.relative_rank(rank));
        let column = |file: u8| 5 + 3 * usize::from(bottom.pick(file, 7 - file));
        let mut diagram = Vec::from(BLANK_DIAGRAM);
        for index in 0..8 {
            diagram[line(index) + 1] = b'1' + index;
            diagram[30 * 10 + column(index)] = b'a' + index;
        }
        for square in self.occupied() {
            diagram[line(square.rank()) + column(square.file())] =
                self.get(square).map_or(b'.', Piece::letter);
        }
        String::from_utf8(diagram).unwrap_or_default()
    }
}
