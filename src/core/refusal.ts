/** Fields that, added to the refused command, let it through: the GM's one-key "allow it". */
export interface Remedy {
  label: string
  fields: Record<string, unknown>
}

export interface Refused {
  ok: false
  error: { code: string; message: string; remedy?: Remedy }
}

/** Thrown wherever a request stops making sense. It leaves the host as data, through `refused`. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly remedy?: Remedy,
  ) {
    super(message)
  }
}

export function refuse(code: string, message: string, remedy?: Remedy): never {
  throw new Refusal(code, message, remedy)
}

export function refused({ code, message, remedy }: Refusal): Refused {
  return { ok: false, error: { code, message, ...(remedy && { remedy }) } }
}

/** What `work` gives, or undefined if it refuses. */
export function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work()
  } catch (thrown) {
    if (thrown instanceof Refusal) return undefined
    throw thrown
  }
}

/** The message with which `check` refuses, or null if it passes. */
export function refusalOf(check: () => unknown): string | null {
  try {
    check()
    return null
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown.message
    throw thrown
  }
}
