// PGN tags as chess.js keeps them: one object, in the order of writing, with null for those not set.
import { SEVEN_TAG_ROSTER } from './constants.js'

export type Tags = Record<string, string | null>

let defaults: Tags | undefined

export function defaultTags(): Tags {
  // Engines copy an object from a literal many times faster than one built from a list.
  defaults ??= {
    ...SEVEN_TAG_ROSTER,
    WhiteTitle: null,
    BlackTitle: null,
    WhiteElo: null,
    BlackElo: null,
    WhiteUSCF: null,
    BlackUSCF: null,
    WhiteNA: null,
    BlackNA: null,
    WhiteType: null,
    BlackType: null,
    EventDate: null,
    EventSponsor: null,
    Section: null,
    Stage: null,
    Board: null,
    Opening: null,
    Variation: null,
    SubVariation: null,
    ECO: null,
    NIC: null,
    Time: null,
    UTCTime: null,
    UTCDate: null,
    TimeControl: null,
    SetUp: null,
    FEN: null,
    Termination: null,
    Annotator: null,
    Mode: null,
    PlyCount: null,
  }
  return { ...defaults }
}

export function hasTag(tags: Tags, name: string): boolean {
  return Object.prototype.hasOwnProperty.call(tags, name)
}

function assign(tags: Tags, name: string, value: string | null): void {
  // Assigning to this name would set the prototype.
  if (name !== '__proto__') tags[name] = value
  else Object.defineProperty(tags, name, { value, writable: true, enumerable: true, configurable: true })
}

/** Without a value, the tag takes its default. */
export function setTag(tags: Tags, name: string, value?: string | null): void {
  assign(tags, name, value ?? (typeof SEVEN_TAG_ROSTER[name] === 'string' ? SEVEN_TAG_ROSTER[name] : null))
}

export function tagsThatAreSet(tags: Tags): Record<string, string> {
  const set = {}
  for (const name in tags) if (tags[name] !== null && hasTag(tags, name)) assign(set, name, tags[name])
  return set
}
