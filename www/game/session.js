// Text that outlasts a reload, if the browser allows it and has room.

/** @param {string} key */
export function recall(key) {
  try {
    return sessionStorage.getItem(key)
  } catch {
    return null
  }
}

/** @type {(key: string, text: string) => void} */
export const remember = (key, text) => {
  try {
    sessionStorage.removeItem(key)
    sessionStorage.setItem(key, text)
  } catch {
    // Nothing is better than something stale.
  }
}
