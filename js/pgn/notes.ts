// What annotates a move. Programs edit these lists directly, so they are checked when they are used.
import * as check from '../core/arguments.js'

export interface Notes {
  readonly comments: readonly string[]
  readonly commentsBefore: readonly string[]
  readonly nags: readonly number[]
}

export function checkedComments(comments: readonly string[], name = 'comments'): readonly string[] {
  for (const comment of check.list(comments, name)) check.text(comment, 'A comment')
  return comments
}

export function checkedNotes(notes: Notes): Notes {
  checkedComments(notes.comments)
  checkedComments(notes.commentsBefore, 'commentsBefore')
  for (const nag of check.list(notes.nags, 'nags')) check.integer(nag, 'A NAG', 0, 255)
  return notes
}
