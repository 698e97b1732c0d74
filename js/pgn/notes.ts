// What annotates a move. A program may put anything into these lists, so they are checked when they are used.
import * as check from '../core/arguments.js'
import type { ListView } from './list-view.js'
import { NONE, copyOf } from './lists.js'

export interface NoteLists {
  readonly comments: readonly string[]
  readonly commentsBefore: readonly string[]
  readonly nags: readonly number[]
}

export const NOTE_LISTS = ['comments', 'commentsBefore', 'nags'] as const
export type ListName = (typeof NOTE_LISTS)[number]

/** The arrays that a node has given out. It is a class, not a literal, for the reason given at `arrayWith`. */
export class Views {
  comments: ListView | undefined = undefined
  commentsBefore: ListView | undefined = undefined
  nags: ListView | undefined = undefined
  children: ListView | undefined = undefined
}

export class Notes implements NoteLists {
  commentsBefore: readonly string[] = NONE
  nags: readonly number[] = NONE
  /** But for those given through a proxy. */
  views: Views | undefined = undefined

  constructor(public comments: readonly string[] = NONE) {}
}

/** All nodes share this until they have a note. */
export const NO_NOTES: Notes = /* @__PURE__ */ Object.freeze(/* @__PURE__ */ new Notes())

export function checkedComments(comments: readonly string[], name = 'comments'): readonly string[] {
  if (comments !== NONE) for (const comment of check.list(comments, name)) check.text(comment, 'A comment')
  return comments
}

export function checkedNotes<Lists extends NoteLists>(notes: Lists): Lists {
  const { comments, commentsBefore, nags } = notes
  checkedComments(comments)
  checkedComments(commentsBefore, 'commentsBefore')
  if (nags !== NONE) for (const nag of check.list(nags, 'nags')) check.integer(nag, 'A NAG', 0, 255)
  return notes
}

export function hasNotes({ comments, commentsBefore, nags }: NoteLists): boolean {
  return comments.length + commentsBefore.length + nags.length > 0
}

/** For a new node: copies of these lists, once they are checked. */
export function copyNotes(lists: NoteLists): Notes {
  if (!hasNotes(checkedNotes(lists))) return NO_NOTES
  const notes = new Notes(copyOf(lists.comments))
  notes.commentsBefore = copyOf(lists.commentsBefore)
  notes.nags = copyOf(lists.nags)
  return notes
}
