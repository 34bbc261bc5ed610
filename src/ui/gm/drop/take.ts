// The one place that takes whatever is dropped, pasted or chosen on the GM's screen.
import type { SourceKind } from '../../../formats/kind-of'
import type { Given } from '../../../host/contract'
import { notify } from '../dialogs/notices.svelte'
import { request } from '../host.svelte'
import { givenOf, HEADED, type Source } from '../input/files'
import { refusal, tell, type Outcome } from './keep-each'
import { EXTENSION, keepNotes } from './notes'
import { keepPictures } from './pictures'
import { previewAs } from './previews'

/** Longer Markdown is taken for an adventure unread, so that it opens at once. */
const MOST_GUESSED = 100_000

interface Guess {
  source: Source
  given: Given
  kind: SourceKind
}

const isPicture = (source: Source): source is File => typeof source !== 'string' && source.type.startsWith('image/')
const nameOf = (source: Source): string => (typeof source === 'string' ? 'That text' : source.name)

async function guessAt(source: Source): Promise<Guess | Outcome> {
  const given = await givenOf(source)
  if (typeof given === 'string') return refusal(given)
  const answer = await request('kindOf', given)
  return answer.ok
    ? { source, given, kind: answer.value }
    : refusal(`${nameOf(source)} is left out. ${answer.error.message}`)
}

/** Pages link to each other, so if one is plainly notes they all are. Gives none in that case. */
async function guessPages(pages: Source[]): Promise<(Guess | Outcome)[]> {
  const guesses: (Guess | Outcome)[] = []
  for (const page of pages) {
    const guess = (typeof page === 'string' ? page.length : page.size) <= MOST_GUESSED && (await guessAt(page))
    if (!guess || ('kind' in guess && guess.kind === 'notes')) return []
    guesses.push(guess)
  }
  return guesses
}

/** Pictures and pages of notes are their own preview, and are kept at once. All else waits for the GM's word. */
export async function take(sources: Source[]): Promise<void> {
  const isSeveral = sources.length > 1
  if (sources.length > 2) notify(`Reading ${sources.length} files…`)
  const isPage = (source: Source): boolean =>
    typeof source === 'string'
      ? HEADED.test(source)
      : EXTENSION.test(source.name) && (isSeveral || !/\.txt$/i.test(source.name))
  const pages = sources.filter(isPage)
  const results = await guessPages(pages)
  const notes = results.length > 0 ? [] : pages
  for (const source of sources) if (!isPicture(source) && !isPage(source)) results.push(await guessAt(source))

  const guesses = results.filter((result) => 'kind' in result)
  const first = guesses.find(({ kind }) => kind !== 'notes' || !isSeveral)
  const shown = guesses.filter((one) => one === first || (one.kind === first?.kind && /^(foes|spells)$/.test(one.kind)))
  const left = guesses.filter((one) => !shown.includes(one)).map(({ source }) => nameOf(source))
  tell([
    ...results.filter((result) => 'text' in result),
    ...left.map((name) => refusal(`${name} is left out. Drop it by itself to see how it reads.`)),
    ...(await keepPictures(sources.filter(isPicture))),
    ...(notes.length > 0 ? await keepNotes(notes) : []),
  ])
  if (first)
    previewAs(
      first.kind,
      shown.map(({ given }) => given),
    )
}
