// A list as a program gets it: an array that reads the game's version, and tells the game when it is changed.
import { areEqual, refilled } from './lists.js'

/** The node that has the list, as the program reached it: perhaps through a framework's proxy. */
export interface ListKeeper {
  /** Reads the version. */
  _tree(): unknown
  /** Runs `edit` on one of its lists, as one change. */
  _editList(list: readonly unknown[], edit: () => void): void
}

type Method = (this: unknown[], ...values: unknown[]) => unknown

/** Each of these is many writes, and must be one change. */
const EDITS = /* @__PURE__ */ new Set<string | symbol>([
  ...['push', 'pop', 'shift', 'unshift', 'splice'],
  ...['sort', 'reverse', 'fill', 'copyWithin'],
])

export class ListView implements ProxyHandler<unknown[]> {
  readonly array: unknown[]

  constructor(
    private readonly keeper: ListKeeper,
    readonly list: readonly unknown[],
  ) {
    this.array = new Proxy(list as unknown[], this)
  }

  get(list: unknown[], key: string | symbol, array: unknown): unknown {
    this.keeper._tree()
    const value: unknown = list[key as keyof unknown[]]
    if (typeof value !== 'function' || !EDITS.has(key)) return value
    return (...values: unknown[]) => this.call(list, value as Method, values, array)
  }

  set(list: unknown[], key: string | symbol, value: unknown): boolean {
    const fields = list as unknown as Record<string | symbol, unknown>
    if (!(key in list && Object.is(fields[key], value)))
      this.keeper._editList(list, () => (fields[key] = value))
    return true
  }

  deleteProperty(list: unknown[], key: string | symbol): boolean {
    if (key in list) this.keeper._editList(list, () => Reflect.deleteProperty(list, key))
    return true
  }

  /** The method is tried on a copy, so that one that throws or changes nothing is no change. */
  private call(list: unknown[], method: Method, values: unknown[], array: unknown): unknown {
    let result: unknown
    if (method === list.push ? values.length > 0 : method === list.pop && list.length > 0) {
      // With a copy each time, to fill or to empty a list would take quadratic time.
      this.keeper._editList(list, () => (result = method.apply(list, values)))
      return result
    }
    const edited = list.slice()
    result = method.apply(edited, values)
    if (!areEqual(edited, list)) {
      if (Object.isFrozen(list)) throw new TypeError('The list is frozen')
      this.keeper._editList(list, () => refilled(list, edited))
    }
    return result === edited ? array : result
  }
}
