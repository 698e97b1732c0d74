// PGN tags as chess.js keeps them: one object, in the order of writing, with null for those not set.
import { SEVEN_TAG_ROSTER } from './constants.js'

export type Tags = Record<string, string | null>

const OPTIONAL_TAGS =
  'WhiteTitle BlackTitle WhiteElo BlackElo WhiteUSCF BlackUSCF WhiteNA BlackNA WhiteType BlackType EventDate EventSponsor Section Stage Board Opening Variation SubVariation ECO NIC Time UTCTime UTCDate TimeControl SetUp FEN Termination Annotator Mode PlyCount'

let defaults: Tags | undefined

export function defaultTags(): Tags {
  defaults ??= Object.fromEntries([
    ...Object.entries(SEVEN_TAG_ROSTER),
    ...OPTIONAL_TAGS.split(' ').map((name) => [name, null]),
  ]) as Tags
  return { ...defaults }
}

export function hasTag(tags: Tags, name: string): boolean {
  return Object.prototype.hasOwnProperty.call(tags, name)
}

/** Without a value, the tag takes its default. */
export function setTag(tags: Tags, name: string, value?: string | null): void {
  // Assigning to a name that is only inherited, such as `__proto__`, would not make it a tag.
  if (name in tags && !hasTag(tags, name)) {
    Object.defineProperty(tags, name, { writable: true, enumerable: true, configurable: true })
  }
  tags[name] = value ?? (hasTag(SEVEN_TAG_ROSTER, name) ? SEVEN_TAG_ROSTER[name] : null)
}

export function tagsThatAreSet(tags: Tags): Record<string, string> {
  const set = {}
  for (const name of Object.keys(tags)) if (tags[name] !== null) setTag(set, name, tags[name])
  return set
}
