import { choice } from '../core/arguments.js'
import { ENGLISH } from '../core/languages.js'
import { LANGUAGES } from '../generated/constants.js'

/** @internal Checks the option, which is English when it is left out. */
export function languageIndex(language: unknown): number {
  return language === undefined ? ENGLISH : choice(language, 'language', LANGUAGES)
}
