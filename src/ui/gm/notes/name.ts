import { LIMITS } from '../../../core/words'

/** For a note that came with no name: its first heading, or else its first words. */
export function nameOf(text: string): string {
  const words = /^#{1,6} +(\S.*)/m.exec(text)?.[1] ?? /[\p{L}\p{N}].{0,40}/u.exec(text)?.[0] ?? ''
  return (
    words
      .replace(/%%.*|[*_`[\]]/g, '')
      .trim()
      .slice(0, LIMITS.name) || 'Notes'
  )
}
