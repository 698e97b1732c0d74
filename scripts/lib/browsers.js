// Starts the browsers that tests and benchmarks run in.
import { pathOf } from './programs.js'

/** Flags that keep Chromium off the network. Its sandbox refuses to start as root, so only root drops it. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
]

export const findChromium = () => pathOf('chromium')
export const findFirefox = () => pathOf('firefox')

/** How long a test waits for a page. It is only ever spent on a failure or on a very busy machine. */
export const PATIENCE_MS = 120_000

/**
 * Starts a headless Chromium. `options.args` are added to `CHROMIUM_FLAGS`.
 * @param {import('playwright-core').LaunchOptions} [options]
 * @returns {Promise<import('playwright-core').Browser>}
 */
export async function launchChromium({ args = [], ...options } = {}) {
  // Imported late, so that a script can look for the browsers before node_modules exists.
  const { chromium } = await import('playwright-core')
  return chromium.launch({
    executablePath: findChromium(),
    // Playwright turns the sandbox off unless asked; CHROMIUM_FLAGS decides that here.
    chromiumSandbox: true,
    args: [...CHROMIUM_FLAGS, ...args],
    ...options,
  })
}

/**
 * Starts a headless Firefox. Playwright drives only its own build of it, and Puppeteer the installed one.
 * @returns {Promise<import('puppeteer-core').Browser>}
 */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core')
  return launch({ browser: 'firefox', executablePath: findFirefox(), timeout: PATIENCE_MS })
}
