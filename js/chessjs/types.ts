/** How `Chess` reads a FEN. */
export interface ChessOptions {
  /** Takes any board, such as one without kings. */
  skipValidation?: boolean | undefined
  /**
   * Whether Chess960's castling rules apply. Given to the constructor, it holds for every later FEN too.
   * Left out, they apply only where a file letter or a Chess960 start has a right that standard chess would drop.
   */
  chess960?: boolean | undefined
}

/** A comment, and the position that it follows. */
export interface PositionComment {
  fen: string
  comment: string
}
