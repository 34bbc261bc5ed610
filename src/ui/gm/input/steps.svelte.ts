const MOST = 100

/** What a draft was before each change, as JSON, so that a change can be taken back before it is kept. */
export class Steps {
  #past = $state.raw<string[]>([])
  #undone: string[] = []
  #now: string
  /** The box that was last typed in. All that is typed there in one go is one step. */
  #box: Element | null = null

  constructor(json: string) {
    this.#now = json
  }

  get any(): boolean {
    return this.#past.length > 0
  }

  note(json: string, box: Element | null): void {
    if (json === this.#now) return
    if (!box || box !== this.#box) this.#past = [...this.#past.slice(1 - MOST), this.#now]
    ;[this.#now, this.#box, this.#undone] = [json, box, []]
  }

  undo(): string | undefined {
    const json = this.#past.at(-1)
    if (json === undefined) return undefined
    this.#past = this.#past.slice(0, -1)
    this.#undone.push(this.#now)
    return this.#reach(json)
  }

  redo(): string | undefined {
    const json = this.#undone.pop()
    if (json === undefined) return undefined
    this.#past = [...this.#past, this.#now]
    return this.#reach(json)
  }

  #reach(json: string): string {
    this.#box = null
    return (this.#now = json)
  }
}
