// Drives WebKitGTK, which has Safari's engine, through WebDriver. It has no headless mode, so it gets a virtual screen.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { PATIENCE_MS } from '../../scripts/lib/browsers.js'
import { pathOf } from '../../scripts/lib/programs.js'

/** Repeats an action until it does not throw. */
export async function eventually(action, patience = PATIENCE_MS) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(100)) {
    try {
      return await action()
    } catch {
      // Not yet.
    }
  }
  return action()
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) })
  const { value } = await response.json()
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`)
  return value
}

/** Returns a browser as browsers.js describes it, with `send` for any other command of WebDriver. */
export async function launchWebKit({ simd = true } = {}) {
  const home = mkdtempSync(join(tmpdir(), 'quintessence-webkit-'))
  const stops = []
  function start(program, args, options) {
    const child = spawn(pathOf(program), args, options)
    const exit = once(child, 'exit')
    stops.unshift(() => {
      child.kill()
      return exit
    })
    return child
  }
  async function close() {
    for (const stop of stops) await stop()
    await rm(home, { recursive: true, force: true, maxRetries: 10 })
  }

  try {
    const screen = start('xvfb', ['-displayfd', '1', '-screen', '0', '1400x1200x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    })
    const [display] = await once(createInterface(screen.stdout), 'line', {
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
    const port = await freePort()
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}`, JSC_useWasmSIMD: String(simd) }
    start('webkit', [`--port=${port}`], { env, stdio: 'ignore' })

    const driver = `http://127.0.0.1:${port}`
    await eventually(() => request('GET', `${driver}/status`))
    const timeouts = { script: PATIENCE_MS, implicit: PATIENCE_MS }
    const { sessionId } = await request('POST', `${driver}/session`, {
      capabilities: { alwaysMatch: { timeouts } },
    })
    const session = `${driver}/session/${sessionId}`
    // Ending the session closes the browser. If that has died, the driver and the screen must still end.
    stops.unshift(() => request('DELETE', session).catch(console.error))
    const send = (command, body = {}) => request('POST', `${session}/${command}`, body)
    await send('window/rect', { x: 0, y: 0, width: 1400, height: 1200 })
    return {
      open: (url) => send('url', { url }),
      evaluate: (expression) => send('execute/sync', { script: `return ${expression}`, args: [] }),
      send,
      close,
    }
  } catch (error) {
    await close()
    throw error
  }
}
