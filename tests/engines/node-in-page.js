// Stands in for node:test and node:fs, so that a test file of the package can run in a page.
import { Buffer } from 'buffer'

export { Buffer }
export const process = { env: {} }

/** The page's bundle defines FILES: Base64 by URL. */
export function readFileSync(url, encoding) {
  const bytes = Buffer.from(globalThis.FILES[url], 'base64')
  return encoding ? bytes.toString(encoding) : bytes
}

const tests = []
const suites = []

export function describe(name, body) {
  suites.push(name)
  body()
  suites.pop()
}

export function test(name, body) {
  tests.push({ name: [...suites, name].join(': '), body })
}

/** Runs the tests that have been declared. */
export async function runTests() {
  const failures = []
  for (const { name, body } of tests) {
    try {
      await body()
    } catch (error) {
      failures.push(`${name}: ${error}`)
    }
  }
  return { count: tests.length, failures }
}
