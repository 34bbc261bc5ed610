import { Refusal, refused } from '../../core/refusal'
import type { Answer } from '../contract'

/** Anything thrown that is not a refusal is a bug in Cresset. */
export function asRefusal(fault: unknown): Refusal {
  return fault instanceof Refusal
    ? fault
    : new Refusal('fault', `Cresset could not do that, and changed nothing (${String(fault).split('\n')[0]}).`)
}

/** Refusals leave as data, since errors lose their fields on the way. */
export async function answer<Value>(work: () => Value | Promise<Value>): Promise<Answer<Value>> {
  try {
    return { ok: true, value: await work() }
  } catch (fault) {
    if (!(fault instanceof Refusal)) console.error(fault)
    return refused(asRefusal(fault))
  }
}
