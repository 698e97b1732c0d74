// Seeded random games, compared with chessops at every ply. POSITIONS=1000000 gives a long run.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Chess, makeSquare, makeUci, parseUci } from 'chessops'
import { makeFen, parseFen } from 'chessops/fen'
import { makeSan } from 'chessops/san'
import { BUILDS, KIWIPETE, START, pick, seeded } from './support.js'
import { moveFrom, movePromotion, moveTo } from 'quintessence-chess'

const POSITIONS = Number(process.env.POSITIONS ?? 20_000)

/** chessops writes castling as king onto rook, as move codes do. */
const rawUci = (move) => moveFrom(move) + moveTo(move) + (movePromotion(move) ?? '')

function theirMoves(peer) {
  return [...peer.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => {
      const promotes = peer.board.pawn.has(from) && /[18]/.test(makeSquare(to))
      const pieces = promotes ? ['knight', 'bishop', 'rook', 'queen'] : [undefined]
      return pieces.map((promotion) => ({ from, to, promotion }))
    }),
  )
}

function theirReason(peer, repetitions) {
  if (peer.isCheckmate()) return 'checkmate'
  if (peer.isStalemate()) return 'stalemate'
  if (peer.isInsufficientMaterial()) return 'insufficient-material'
  if (repetitions >= 5) return 'fivefold-repetition'
  return peer.halfmoves >= 150 ? 'seventy-five-moves' : undefined
}

test(`${POSITIONS} positions agree with chessops on moves, SAN, FEN and results`, () => {
  const random = seeded(3)
  const reasons = new Set()
  for (let positions = 0, game = 0; positions < POSITIONS; game++) {
    const { Position } = BUILDS[(game >> 1) % 2][1]
    const number = () => Math.floor(random() * 960)
    const position =
      game % 2 ? Position.chess960(number(), number()) : new Position(pick([START, KIWIPETE], random))
    const peer = Chess.fromSetup(parseFen(position.fen()).unwrap()).unwrap()
    const seen = new Map()
    for (let reason; !reason; positions++) {
      const fen = makeFen(peer.toSetup())
      const epd = makeFen(peer.toSetup(), { epd: true })
      seen.set(epd, (seen.get(epd) ?? 0) + 1)
      reason = theirReason(peer, seen.get(epd))
      reasons.add(reason)
      const moves = position.legalMoves()
      assert.deepEqual(
        [
          position.fen({ castling: 'xfen' }),
          position.isCheck(),
          position.repetitions(),
          position.outcome({ deadPosition: false })?.reason,
        ],
        [fen, peer.isCheck(), seen.get(epd), reason],
      )
      assert.equal(
        moves
          .map((move) => `${rawUci(move)} ${position.san(move)}`)
          .sort()
          .join(),
        theirMoves(peer)
          .map((move) => `${makeUci(move)} ${makeSan(peer, move)}`)
          .sort()
          .join(),
        fen,
      )
      if (reason) continue
      const move = pick(moves, random)
      peer.play(parseUci(rawUci(move)))
      assert.equal(position.make(position.san(move)), move)
    }
  }
  assert.ok(['checkmate', 'stalemate', 'insufficient-material'].every((reason) => reasons.has(reason)))
})
