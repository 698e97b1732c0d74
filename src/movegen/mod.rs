//! The one generator of legal moves. It hands sets of targets to a [`Sink`].

mod castling;
mod groups;
mod legality;
mod list;
mod sink;
mod threats;

pub(crate) use castling::Castling;
pub(crate) use groups::Groups;
pub use list::{MAX_MOVES, MoveList};
pub(crate) use sink::{Count, Sink};
pub(crate) use threats::{Threats, attacked_within};

use crate::attacks::{self, Occupancy};
use crate::position::Position;
use crate::types::{Bitboard, Color, Move, Role, Square};
use list::Wanted;

/// The pieces that may move. Pawns are listed by direction, as a pin can leave them one.
struct Movers {
    pieces: Bitboard,
    pushing: Bitboard,
    capturing_west: Bitboard,
    capturing_east: Bitboard,
}

impl Movers {
    fn unpinned(position: &Position, pieces: Bitboard) -> Movers {
        let pawns = pieces & position.board.role(Role::Pawn);
        Movers { pieces, pushing: pawns, capturing_west: pawns, capturing_east: pawns }
    }
}

impl Position {
    /// All legal moves.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.legal_moves_into(&mut moves);
        moves
    }

    /// Replaces the contents of `moves` by all legal moves.
    pub fn legal_moves_into(&self, moves: &mut MoveList) {
        moves.fill(self, Wanted::All);
    }

    /// Replaces the contents of `moves` by the legal captures and promotions.
    pub fn captures_into(&self, moves: &mut MoveList) {
        moves.fill(self, Wanted::CapturesAndPromotions);
    }

    /// The number of legal moves, found without listing them.
    #[inline(never)]
    pub fn count_legal_moves(&self) -> u32 {
        if !self.is_standard() {
            let mut count = Count(0);
            self.variant_moves(&mut count);
            return count.0;
        }
        let mut groups = Groups::new();
        groups.fill(self);
        groups.count()
    }

    /// The same number in standard chess, from code inlined for `us`, the side to move.
    #[inline(always)]
    pub(crate) fn count_as(&self, us: Color) -> u32 {
        let mut count = Count(0);
        self.generate(us, &mut count);
        count.0
    }

    /// The moves that standard chess would have here, compiled once for all variants.
    #[inline(never)]
    pub(crate) fn standard_moves(&self, sink: &mut impl Sink) {
        self.generate(self.turn, sink);
    }

    /// The moves to `targets` of all pieces but kings, with no regard to checks, and without en passant.
    #[inline(always)]
    pub(crate) fn unpinned_moves(&self, targets: Bitboard, sink: &mut impl Sink) {
        let movers = Movers::unpinned(self, self.board.side(self.turn));
        self.piece_moves(movers.pieces, Occupancy::new(self.board.occupied()), targets, sink);
        self.pawn_moves(self.turn, &movers, targets, sink);
    }

    /// `us` is the side to move. Where it is a constant, the code is specialised for that colour.
    #[inline(always)]
    fn generate(&self, us: Color, sink: &mut impl Sink) {
        let ours = self.board.side(us);
        let occupancy = Occupancy::new(self.board.occupied());
        let mut movers = Movers::unpinned(self, ours);
        let mut targets = !ours;

        if let Some(king) = self.board.king(us) {
            let threats = Threats::to(&self.board, us, king);
            let pinned = threats.pin_lines() & ours;
            self.king_moves(us, king, occupancy, &threats, sink);
            if threats.checkers.any() {
                if threats.checkers.several() {
                    return;
                }
                // Evasions. A pinned piece can neither take the checker nor block it.
                movers = Movers::unpinned(self, ours & !pinned);
                targets = threats.evasion_targets(king);
            } else if pinned.any() {
                movers = self.pinned_moves(us, king, occupancy, &threats, sink);
            }
        }
        self.piece_moves(movers.pieces, occupancy, targets, sink);
        let guarded = self.pawn_moves(us, &movers, targets, sink);
        if let Some(to) = (guarded & self.passed).first() {
            // On a copy, so that the board itself can stay in registers.
            for from in self.board.duplicate().en_passant_capturers(us, to) {
                sink.special(Move::en_passant(from, to));
            }
        }
    }

    /// The moves of the knights and sliders among `movers`.
    #[inline(always)]
    fn piece_moves(&self, movers: Bitboard, occupancy: Occupancy, targets: Bitboard, sink: &mut impl Sink) {
        for from in movers & self.board.role(Role::Knight) {
            sink.piece(Role::Knight, from, attacks::knight(from) & targets);
        }
        sink.sliders(&self.board, movers, occupancy, targets);
    }

    /// The king's steps and castling.
    #[inline(always)]
    fn king_moves(
        &self,
        us: Color,
        king: Square,
        occupancy: Occupancy,
        threats: &Threats,
        sink: &mut impl Sink,
    ) {
        let steps = attacks::king(king) & !self.board.side(us);
        let mut rooks = (self.castling & us.back_rank()).only_if(threats.checkers.is_empty());
        if rooks.any() {
            // Only a rook that the king can see may castle.
            rooks &= occupancy.along_rank(king);
        }
        let zone = if rooks.any() { steps | (us.back_rank() & castling::KING_FILES) } else { steps };
        if zone.is_empty() {
            return;
        }
        let attacked = threats::attacked_within(&self.board, !us, king, zone, occupancy);
        sink.piece(Role::King, king, steps & !attacked);
        if rooks.any() {
            let below = Bitboard(king.bit().0 - 1);
            let mut castle = |rook: Bitboard, kingside: bool| {
                let Some(square) = rook.first() else { return };
                let castling = Castling::new(us, king.bit(), rook, kingside);
                if (castling.way & occupancy.squares).is_empty() && castling.is_safe(attacked, threats) {
                    sink.special(Move::castling(king, square));
                }
            };
            castle(rooks & below, false);
            castle(rooks & !below, true);
        }
    }

    /// Moves the pinned sliders along their pins, and returns who else may move.
    #[inline(always)]
    fn pinned_moves(
        &self,
        us: Color,
        king: Square,
        occupancy: Occupancy,
        threats: &Threats,
        sink: &mut impl Sink,
    ) -> Movers {
        let ours = self.board.side(us);
        let (diagonal, straight) = (threats.diagonal_lines, threats.straight_lines);
        for from in ours & diagonal & self.board.diagonal_sliders() {
            sink.piece(self.board.slider_on(from, Role::Bishop), from, occupancy.diagonal(from) & diagonal);
        }
        for from in ours & straight & self.board.straight_sliders() {
            sink.piece(self.board.slider_on(from, Role::Rook), from, occupancy.straight(from) & straight);
        }
        let pawns = ours & self.board.role(Role::Pawn);
        let mut movers = Movers::unpinned(self, ours & !threats.pin_lines());
        movers.pushing |= pawns & Bitboard::file(king.file());
        movers.capturing_west |= pawns & diagonal & diagonal.shift(1 - us.forward());
        movers.capturing_east |= pawns & diagonal & diagonal.shift(-1 - us.forward());
        movers
    }

    /// All their moves but en passant. Returns the squares that they could capture on.
    #[inline(always)]
    fn pawn_moves(&self, us: Color, movers: &Movers, targets: Bitboard, sink: &mut impl Sink) -> Bitboard {
        let forward = us.forward();
        let (empty, victims) = (!self.board.occupied(), self.board.side(!us) & targets);
        let steps = movers.pushing.shift(forward) & empty;
        let double_steps = (steps & Bitboard::rank(us.relative_rank(2))).shift(forward) & empty;
        let west = attacks::pawns_west(us, movers.capturing_west);
        let east = attacks::pawns_east(us, movers.capturing_east);
        let (mut pushes, mut west_captures, mut east_captures) =
            (steps & targets, west & victims, east & victims);

        let last_rank = (!us).back_rank();
        if ((pushes | west_captures | east_captures) & last_rank).any() {
            sink.promotions(pushes & last_rank, forward);
            sink.promotions(west_captures & last_rank, forward - 1);
            sink.promotions(east_captures & last_rank, forward + 1);
            (pushes, west_captures, east_captures) =
                (pushes & !last_rank, west_captures & !last_rank, east_captures & !last_rank);
        }
        sink.pawns(Role::Pawn, pushes, forward);
        sink.pawns(Role::Pawn, double_steps & targets, 2 * forward);
        sink.pawns(Role::Pawn, west_captures, forward - 1);
        sink.pawns(Role::Pawn, east_captures, forward + 1);
        west | east
    }
}
