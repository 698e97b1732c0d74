import assert from 'node:assert/strict'
import { test } from 'node:test'
import { collect, contents, flatten } from '../package/support.js'
import { VARIANT_BUILDS } from '../package/variant-builds.js'
import { dataFile, pythonVariants } from './support.js'

const bytes = dataFile('variants.pgn')

for (const [backend, { parsePgn, readPgn }] of VARIANT_BUILDS) {
  test(`variants.pgn gives its known figures and survives a round trip in ${backend}`, async () => {
    const games = parsePgn(bytes)
    assert.deepEqual(
      games.flatMap((game) => game.errors),
      [],
    )
    assert.deepEqual([games.length, games.reduce((sum, game) => sum + game.mainline().length, 0)], [32, 3919])
    assert.deepEqual((await collect(readPgn(new Blob([bytes])))).map(contents), games.map(contents))

    const written = games.map((game) => game.toPgn()).join('')
    assert.deepEqual(
      parsePgn(written).map((game) => flatten(game.root)),
      games.map((game) => flatten(game.root)),
    )
    assert.deepEqual(
      pythonVariants('read', written),
      games.map((game) => ({ errors: [], fen: game.end().fen() })),
    )
  })
}
