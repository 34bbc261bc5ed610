import { LIMITS, megabytes } from '../../../core/words'
import { dataUrlOf } from './files'

/** The part of a picture to keep, and by how much to scale it. */
type Crop = (width: number, height: number) => { x: number; y: number; width: number; height: number; scale: number }

function encoded(canvas: HTMLCanvasElement, type: string): Promise<Blob | null> {
  return new Promise((done) => canvas.toBlob(done, type, 0.85))
}

/** Drawing a picture again makes any photo small, and leaves behind its metadata and any script. */
export async function redrawn(file: File, crop: Crop): Promise<{ data: string } | { fault: string }> {
  const name = file.name || 'What was pasted'
  if (file.size > LIMITS.pictureFileBytes)
    return { fault: `${name} is over ${megabytes(LIMITS.pictureFileBytes)}. Save a smaller copy.` }
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) })
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }))
    const { x, y, width, height, scale } = crop(image.naturalWidth, image.naturalHeight)
    const canvas = document.createElement('canvas')
    ;[canvas.width, canvas.height] = [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))]
    const context = Object.assign(canvas.getContext('2d') ?? {}, {
      imageSmoothingQuality: 'high',
    }) as CanvasRenderingContext2D
    context.drawImage(image, -x * scale, -y * scale, image.naturalWidth * scale, image.naturalHeight * scale)
    const webp = await encoded(canvas, 'image/webp')
    // Safari writes no WebP.
    const blob = webp?.type === 'image/webp' ? webp : await encoded(canvas, 'image/jpeg')
    const data = blob && (await dataUrlOf(blob))
    return data ? { data } : { fault: `${name} could not be read.` }
  } catch {
    return { fault: `${name} is not a picture that Cresset can read. Use a PNG, JPEG or WebP.` }
  } finally {
    URL.revokeObjectURL(image.src)
  }
}
