import { redrawn } from '../input/redraw'
import { chooseNotes } from '../selection.svelte'
import { keepEach, type Arrival, type Outcome } from './keep-each'

const LONGEST_SIDE = 2_560

function arrivalOf(file: File): Arrival {
  return {
    name: file.name || 'Pasted picture',
    isFile: file.name !== '',
    async read(name, id) {
      const drawn = await redrawn(file, (width, height) => {
        // A drawing has no size of its own.
        const scale = Math.min(file.type === 'image/svg+xml' ? Infinity : 1, LONGEST_SIDE / Math.max(width, height))
        return { x: 0, y: 0, width, height, scale }
      })
      return 'fault' in drawn ? drawn.fault : { type: 'picture.add', id, name, data: drawn.data }
    },
  }
}

export function keepPictures(files: File[]): Promise<Outcome[]> {
  return keepEach('pictures', files.map(arrivalOf), chooseNotes)
}
