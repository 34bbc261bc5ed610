import type { ToFormat3 } from '../format-2'

interface OldRelease {
  hung?: string | null
  from?: object | null
  source: { id?: string | null; name: string; speed: string }
}

interface OldFact extends OldRelease {
  type: string
  counter?: OldRelease | null
  release?: OldRelease
}

/** Format 1 did not say where a released spell had hung. A strike puts it last on the rack of the power that fed it. */
function placed(release: OldRelease | null | undefined): void {
  if (!release?.hung || release.from) return
  const { id = null, name, speed } = release.source
  release.from = {
    rack: speed === 'power' ? { id, name } : { id: null, name: 'An item' },
    source: { id, name },
    age: 0,
    index: 999,
  }
}

export const toFormat3: ToFormat3<unknown, OldFact> = {
  base: 'diceless',
  entry({ fact }) {
    for (const release of fact.type === 'cast' ? [fact, fact.counter] : [fact.release]) placed(release)
    return []
  },
}
