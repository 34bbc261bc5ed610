import { Refusal } from '../../core/refusal'

/** Any fault but a refusal is ours. */
export function asRefusal(fault: unknown): Refusal {
  return fault instanceof Refusal
    ? fault
    : new Refusal('fault', `Cresset could not do that, and changed nothing (${String(fault).split('\n')[0]}).`)
}
