// Seeded random games of each variant, compared with chessops at every ply. POSITIONS=100000 gives a long run.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { makeUci, parseUci } from 'chessops'
import { makeFen, parseFen } from 'chessops/fen'
import { makeSan } from 'chessops/san'
import { defaultPosition, setupPosition } from 'chessops/variant'
import { moveDrop, moveFrom, movePromotion, moveTo } from 'quintessence-chess/variants'
import { cases, pick, seeded } from './support.js'
import { VARIANTS, VARIANT_BUILDS } from './variant-builds.js'

const POSITIONS = Number(process.env.POSITIONS ?? 3000)
const PROMOTIONS = ['knight', 'bishop', 'rook', 'queen']

/** chessops writes castling as king onto rook, as move codes do. */
function rawUci(move) {
  const drop = moveDrop(move)
  return drop
    ? `${drop.toUpperCase()}@${moveTo(move)}`
    : moveFrom(move) + moveTo(move) + (movePromotion(move) ?? '')
}

function theirMoves(peer) {
  const isEdge = (square) => square < 8 || square >= 56
  const promotions = peer.rules === 'antichess' ? [...PROMOTIONS, 'king'] : PROMOTIONS
  const steps = [...peer.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) =>
      (peer.board.pawn.has(from) && isEdge(to) ? promotions : [undefined]).map((promotion) => ({
        from,
        to,
        promotion,
      })),
    ),
  )
  const held = ['pawn', ...PROMOTIONS].filter((role) => peer.pockets?.[peer.turn][role] > 0)
  const drops = held.flatMap((role) =>
    [...peer.dropDests()].filter((to) => role !== 'pawn' || !isEdge(to)).map((to) => ({ role, to })),
  )
  return [...steps, ...drops]
}

/** chessops orders a pocket from the pawn up, and python-chess, whose FEN we write, from the queen down. */
function theirFen(peer, options) {
  const reversed = (letters = '') => [...letters].reverse().join('')
  return makeFen(peer.toSetup(), options).replace(
    /\[([A-Z]*)([a-z]*)\]/,
    (_, white, black) => `[${reversed(white)}${reversed(black)}]`,
  )
}

function theirOutcome(peer, repetitions) {
  const winner = peer.outcome()?.winner?.[0] ?? null
  if (peer.isVariantEnd() || peer.variantOutcome()) return { winner, reason: 'variant-end' }
  if (peer.isCheckmate()) return { winner, reason: 'checkmate' }
  if (peer.isStalemate()) return { winner, reason: 'stalemate' }
  if (peer.isInsufficientMaterial()) return { winner, reason: 'insufficient-material' }
  if (repetitions >= 5) return { winner, reason: 'fivefold-repetition' }
  return peer.halfmoves >= 150 && !peer.pockets ? { winner, reason: 'seventy-five-moves' } : undefined
}

for (const variant of VARIANTS) {
  const rules = variant.replace('three-', '3').replaceAll('-', '')
  const fens = cases('variant-perft')
    .filter((known) => known.variant === variant)
    .map(({ fen }) => fen)
    // chessops cuts a higher clock to 150 as it writes it.
    .filter((fen) => fen.split(' ').at(-2) < 150)

  test(`${POSITIONS} positions of ${variant} agree with chessops on moves, SAN, FEN and endings`, () => {
    const random = seeded(30)
    const reasons = new Set()
    for (let positions = 0, game = 0; positions < POSITIONS; game++) {
      const { Position } = VARIANT_BUILDS[(game >> 1) % 2][1]
      const start = game % 2 ? pick(fens, random) : undefined
      const position = new Position(start, { variant })
      const peer = start ? setupPosition(rules, parseFen(start).unwrap()).unwrap() : defaultPosition(rules)
      const [seen, trail] = [new Map(), []]
      for (let outcome; !outcome && trail.length < 300; positions++) {
        const [fen, epd] = [theirFen(peer), theirFen(peer, { epd: true })]
        seen.set(epd, (seen.get(epd) ?? 0) + 1)
        outcome = theirOutcome(peer, seen.get(epd))
        reasons.add(outcome?.reason)
        // Where a mate brings the variant's ending too, chessops names that ending and Lichess the mate.
        if (outcome?.reason === 'variant-end' && position.isCheckmate()) {
          assert.ok(new Position(fen.replace(/ \d\+\d/, '')).isCheckmate(), fen)
          outcome.reason = 'checkmate'
        }
        assert.deepEqual(
          [position.fen(), position.isCheck(), position.repetitions(), position.outcome()],
          [fen, peer.isCheck(), seen.get(epd), outcome],
        )
        const moves = position.legalMoves()
        assert.deepEqual(
          moves.map((move) => `${rawUci(move)} ${position.san(move)}`).sort(),
          theirMoves(peer)
            .map((move) => `${makeUci(move)} ${makeSan(peer, move).replace(/^@/, 'P@')}`)
            .sort(),
          fen,
        )
        if (outcome) continue
        const move = pick(moves, random)
        const san = makeSan(peer, parseUci(rawUci(move)))
        peer.play(parseUci(rawUci(move)))
        assert.equal(position.make(san), move)
        trail.push(fen)
      }
      const copy = position.clone()
      for (const fen of trail.reverse()) assert.equal((copy.unmake(), copy.fen()), fen)
    }
    assert.ok(reasons.has(variant === 'crazyhouse' ? 'checkmate' : 'variant-end'))
  })
}
