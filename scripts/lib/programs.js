// The browsers and other programs that tests need: where each may be, and which package has it.
import { delimiter, join } from 'node:path'
import { CACHE, which } from './run.js'

/** Holds a script for each program that is unpacked in the cache. */
export const CACHE_BIN = join(CACHE, 'bin')

/**
 * @typedef {object} Program
 * @property {string} name
 * @property {string[]} commands What it may be called, or where it may be.
 * @property {string} [setting] The environment variable that names another.
 * @property {string[]} [check] Arguments with which it succeeds if it works.
 * @property {string} [unpacked] Its file in Debian's package, if that runs from any folder.
 * @property {{ apt: string, snap?: string, brew?: string, winget?: string }} packages
 */

// A driver fits one version of Chromium, so they come together.
const CHROMIUM_PACKAGES = 'chromium chromium-common chromium-driver'

/** @satisfies {Record<string, Program>} */
export const PROGRAMS = {
  chromium: {
    name: 'Chromium',
    commands: [
      ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
    setting: 'CHROMIUM_BIN',
    check: ['--version'],
    unpacked: 'usr/lib/chromium/chromium',
    packages: { apt: CHROMIUM_PACKAGES, snap: 'chromium', brew: 'google-chrome', winget: 'Google.Chrome' },
  },
  chromedriver: {
    name: 'ChromeDriver',
    commands: ['chromedriver', 'chromium.chromedriver'],
    setting: 'CHROMEDRIVER_BIN',
    check: ['--version'],
    unpacked: 'usr/bin/chromedriver',
    packages: {
      apt: CHROMIUM_PACKAGES,
      snap: 'chromium',
      brew: 'chromedriver',
      winget: 'Chromium.ChromeDriver',
    },
  },
  firefox: {
    name: 'Firefox',
    commands: [
      ...['firefox-esr', 'firefox'],
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
    setting: 'FIREFOX_BIN',
    check: ['--version'],
    unpacked: 'usr/lib/firefox-esr/firefox-esr',
    packages: { apt: 'firefox-esr', snap: 'firefox', brew: 'firefox', winget: 'Mozilla.Firefox' },
  },
  // These two start their helpers from fixed paths under /usr, so they run only when installed.
  webkit: { name: 'WebKit', commands: ['WebKitWebDriver'], packages: { apt: 'webkit2gtk-driver' } },
  xvfb: { name: 'Xvfb', commands: ['Xvfb'], packages: { apt: 'xvfb' } },
  cc: { name: 'a C compiler', commands: ['cc'], packages: { apt: 'build-essential' } },
  python: {
    name: 'Python with venv',
    commands: ['python3'],
    check: ['-c', 'import ensurepip'],
    packages: { apt: 'python3-venv', brew: 'python' },
  },
  pgnExtract: {
    name: 'pgn-extract',
    commands: ['pgn-extract'],
    unpacked: 'usr/games/pgn-extract',
    packages: { apt: 'pgn-extract', brew: 'pgn-extract' },
  },
}

/** @typedef {keyof typeof PROGRAMS} ProgramId */

/** PATH with the cache, and with the folder where Debian keeps chess programs. */
export function programsPath() {
  return [CACHE_BIN, process.env.PATH, '/usr/games'].join(delimiter)
}

/**
 * The path of a program, if it is there.
 * @param {Program} program
 */
export function locate({ name, commands, setting }) {
  const chosen = setting && process.env[setting]
  const path = (chosen ? [chosen] : commands).map((command) => which(command, programsPath())).find(Boolean)
  if (chosen && !path)
    throw new Error(`${setting} is set to "${chosen}", which is no program. Point it at ${name}.`)
  return path
}

/** @param {ProgramId} id */
export function pathOf(id) {
  const path = locate(PROGRAMS[id])
  if (path) return path
  throw new Error(`${PROGRAMS[id].name} was not found. \`npm test\` gets it, or says how to.`)
}
