// Generated from src/wasm by scripts/build-pkg.js.
export const TEXT_CAPACITY = 4100
export const MAX_MOVES = 708
export const REASONS = ["checkmate","stalemate","insufficient-material","fivefold-repetition","seventy-five-moves","threefold-repetition","fifty-moves"] as const
