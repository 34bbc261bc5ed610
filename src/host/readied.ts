// The likely next commands, worked out ahead with the screens that would follow, so that a key press has only to save.
import type { Command } from '../core/game/game'
import { refuse, Refusal } from '../core/refusal'
import type { CampaignFile } from './file/campaign-file'
import { isFileFault } from './file/faults'
import type { Rehearsal } from './file/rehearsal'

const keyOf = (file: CampaignFile, input: unknown): string => `${file.version} ${JSON.stringify(input)}`

/**
 * Holds the latest of each type of command. It is good once, for that very command on that version of the file.
 * Nobody learns how it came out until then, and a refusal is kept like any outcome, so its dice are as fair as any.
 */
export class Readied<Outcome> {
  readonly #byType = new Map<string, { key: string; rehearsal: Rehearsal<Outcome | Refusal> }>()

  add(file: CampaignFile, { type }: Command, input: unknown, work: () => Outcome): void {
    const key = keyOf(file, input)
    if (file.touched() || this.#byType.get(type)?.key === key) return
    try {
      const rehearsal = file.rehearse(() => {
        if (file.commits.latest() !== file.version) refuse('changed', 'Another Cresset has changed this campaign.')
        try {
          return work()
        } catch (fault) {
          if (fault instanceof Refusal && !isFileFault(fault)) return fault
          throw fault
        }
      })
      // A refusal that came after the writes is a screen's, and must not fail the command.
      if (rehearsal.result instanceof Refusal && rehearsal.writes.length > 0) return
      this.#byType.set(type, { key, rehearsal })
    } catch (fault) {
      // The command itself will meet what is wrong with the file, and tell of it.
      if (!(fault instanceof Refusal)) throw fault
    }
  }

  /** Within a transaction, writes what the command was found to write. Undefined if it is not ready. */
  perform(file: CampaignFile, { type }: Command, input: unknown): Outcome | undefined {
    const ready = this.#byType.get(type)
    if (!ready || ready.key !== keyOf(file, input)) return undefined
    this.#byType.delete(type)
    const outcome = file.perform(ready.rehearsal)
    if (outcome instanceof Refusal) throw outcome
    return outcome
  }
}
