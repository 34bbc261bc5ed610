class Chosen {
  // Raw, since every place in the order searches it.
  ids = $state.raw<string[]>([])
}

/** Whom the next wound, healing or condition is for. It lasts as long as its dialog. */
export const chosen = new Chosen()

export function toggle(id: string): void {
  chosen.ids = chosen.ids.includes(id) ? chosen.ids.filter((other) => other !== id) : [...chosen.ids, id]
}
