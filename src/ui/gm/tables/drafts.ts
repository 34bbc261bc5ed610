import { shown } from '../host.svelte'

/** What was left unfinished in a dialog, for each campaign and subject, so that closing it loses no typing. */
export class Drafts<Value> {
  readonly #all = new Map<string, { left: Value | undefined }>()

  of(subject = ''): { left: Value | undefined } {
    const key = JSON.stringify([shown.app.file, subject])
    const draft = this.#all.get(key) ?? { left: undefined }
    this.#all.set(key, draft)
    return draft
  }
}
