import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { pageFor, serve, useChromium } from './pages.js'
import { NO_SIMD, PLAYED_LIGHT, assertRefused, attempt, importing, played, requiring } from './programs.js'
import { ENV, Folder, createProject } from './project.js'

/** Each entry, and a Worker, in the form that bundlers recognise. */
const APP = {
  'src/index.js': `${importing()}
    import * as chess from 'quintessence-chess/chess'
    import * as core from 'quintessence-chess/core'
    import * as scalar from 'quintessence-chess/scalar'
    import * as slim from 'quintessence-chess/slim'
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
    const message = new Promise((resolve) => (worker.onmessage = resolve))
    Promise.all([message, slim.init()]).then(([{ data }]) => {
      const light = [core, chess].map(playLight)
      globalThis.result = { main: play(api), light, scalar: play(scalar), slim: play(slim), worker: data }
    })`,
  'src/worker.js': `${importing()}postMessage(play(api))`,
  'src/server.js': `${importing()}${attempt('return play(api)')}.then(JSON.stringify).then(console.log)`,
  'src/required.cjs': `${requiring('/slim')}api.init().then(() => (globalThis.result = play(api)))`,
}

const visit = useChromium()

async function assertPlays(url) {
  const { result, fetched } = await visit(url)
  const simd = played('simd128')
  assert.deepEqual(result, {
    main: simd,
    light: [PLAYED_LIGHT, PLAYED_LIGHT],
    scalar: played('scalar'),
    slim: simd,
    worker: simd,
  })
  assert.equal(fetched.length, 1)
}

describe('Vite', () => {
  const project = createProject({
    tools: ['vite@8.4.5'],
    files: { ...APP, 'index.html': pageFor('/src/index.js') },
  })

  test('dev', async (t) => {
    const args = ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1']
    const server = spawn(process.execPath, args, {
      cwd: project.path,
      env: ENV,
      stdio: ['pipe', 'pipe', 'inherit'],
    })
    const closed = once(server, 'close')
    t.after(() => (server.kill(), closed))
    const url = await new Promise((resolve, reject) => {
      let output = ''
      server.stdout.on('data', (text) => {
        const [url] = /http:\S+:\d+\//.exec((output += text)) ?? []
        if (url) resolve(url)
      })
      closed.then(() => reject(new Error(`Vite stopped.\n${output}`)))
    })
    await assertPlays(url)
  })

  test('build', async (t) => {
    project.npx('vite', 'build')
    await assertPlays(await serve(t, join(project.path, 'dist')))
  })

  test('a server build', () => {
    project.npx('vite', 'build', '--ssr', 'src/server.js', '--outDir', 'server')
    assert.deepEqual(JSON.parse(project.node('server/server.js')), played('simd128'))
  })
})

describe('webpack', () => {
  const project = createProject({ tools: ['webpack@5.114.2', 'webpack-cli@7.3.3'], files: APP })
  const page = '<!doctype html><script src="main.js"></script>'
  // Its hints on size are warnings too.
  const webpack = (...args) => project.npx('webpack', '--fail-on-warnings', '--no-performance', ...args)

  test('for the browser', async (t) => {
    webpack('--mode=production')
    project.write({ 'dist/index.html': page })
    await assertPlays(await serve(t, join(project.path, 'dist')))
  })

  test('/slim through require', async (t) => {
    webpack('--mode=development', './src/required.cjs', '--output-path=required')
    project.write({ 'required/index.html': page })
    assert.deepEqual((await visit(await serve(t, join(project.path, 'required')))).result, played('simd128'))
  })

  test('for Node', () => {
    const output = ['--output-path=server', '--output-filename=main.cjs']
    webpack('--mode=development', '--target=node', './src/server.js', ...output)
    const alone = new Folder().write({ 'main.cjs': project.read('server/main.cjs') })
    assert.deepEqual(JSON.parse(alone.node('main.cjs')), played('simd128'))
  })
})

describe('esbuild', () => {
  const project = createProject({ tools: ['esbuild@0.28.2'], files: APP })
  const pkg = join(project.path, 'node_modules/quintessence-chess/pkg')
  const bundle = (...args) => project.npx('esbuild', '--bundle', ...args)

  test('for the browser, with the .wasm files of /slim copied beside the bundle', async (t) => {
    bundle('src/index.js', 'src/worker.js', '--format=esm', '--outdir=dist')
    for (const name of ['simd128.wasm', 'scalar.wasm'])
      cpSync(join(pkg, name), join(project.path, 'dist', name))
    project.write({ 'dist/index.html': pageFor('index.js') })
    await assertPlays(await serve(t, join(project.path, 'dist')))
  })

  test('/slim in a classic script asks for a URL, which the file loader gives', async (t) => {
    project.write({
      'classic.js': `${importing('/slim')}
        import url from 'quintessence-chess/simd128.wasm'
        Promise.resolve().then(async () => {
          const error = await ${attempt('await api.init()')}
          await api.init(url)
          globalThis.result = [error, play(api)]
        })`,
      'classic/index.html': '<!doctype html><script src="classic.js"></script>',
    })
    bundle('classic.js', '--loader:.wasm=file', '--outdir=classic')
    const [error, result] = (await visit(await serve(t, join(project.path, 'classic')))).result
    assertRefused(error, 'load-failed', /pass the URL/)
    assert.deepEqual(result, played('simd128'))
  })

  for (const [format, file] of Object.entries({ esm: 'main.mjs', cjs: 'main.cjs' })) {
    test(`one file for Node, as ${format}`, () => {
      const alone = new Folder().write({
        [file]: bundle('src/server.js', '--platform=node', `--format=${format}`),
      })
      assert.deepEqual(JSON.parse(alone.node(file)), played('simd128'))
      if (NO_SIMD) assertRefused(JSON.parse(alone.node(NO_SIMD, file)), 'simd-unsupported', /chess\/scalar/)
    })
  }

  const shaken = (source, ...args) => {
    project.write({ 'shaken.js': source })
    return bundle('shaken.js', '--format=esm', '--minify', ...args)
  }

  test('an entry in one file runs no more at import than a few constants', () => {
    for (const name of ['index', 'core', 'chess']) {
      // A copy, which the package's `sideEffects: false` does not vouch for.
      cpSync(join(pkg, `${name}.js`), join(project.path, 'copy.js'))
      // esbuild keeps constants that it cannot prove pure, such as `Object.freeze([])`.
      const kept = shaken("import './copy.js'")
      assert.match(kept, /^(var [^;]+;)*$/, name)
      assert.doesNotMatch(kept, /function|class|=>/, name)
      assert.ok(kept.length < 600, `${kept.length} characters of ${name}`)
    }
  })

  test('Position brings neither PGN nor the chess.js layer', () => {
    const marks = (names) => {
      const code = shaken(`export { ${names} } from 'quintessence-chess'`)
      return ['loadPgn', 'promoteToMainline'].filter((method) => code.includes(method))
    }
    assert.deepEqual(marks('Position'), [])
    assert.deepEqual(marks('Chess, parsePgn'), ['loadPgn', 'promoteToMainline'])
  })

  test('what needs no wasm brings none', () => {
    for (const platform of ['browser', 'node']) {
      const source = "export { ChessError, NULL_MOVE, moveFrom } from 'quintessence-chess'"
      const { length } = shaken(source, `--platform=${platform}`)
      assert.ok(length < 2000, `${length} characters for ${platform}`)
    }
  })
})
