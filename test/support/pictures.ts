import { crc32, deflateSync } from 'node:zlib'

function chunk(type: string, data: Buffer) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)])
  whole.writeUInt32BE(data.length)
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4)
  return whole
}

/** A real PNG in shades of gray, which differs for each seed. A `noisy` one does not compress. */
export function png(seed: number, width = 4, height = 3, { noisy = false, comment = '' } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0])
  header.writeUInt32BE(width)
  header.writeUInt32BE(height, 4)
  const rows = Buffer.alloc((width + 1) * height, seed)
  for (let at = 0; noisy && at < rows.length; at++) rows[at] = seed = (seed * 48271) % 2147483647
  for (let row = 0; row < height; row++) rows[row * (width + 1)] = 0
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('tEXt', Buffer.from(`Comment\0${comment}`)),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

export const pictureData = (...args: Parameters<typeof png>) =>
  `data:image/png;base64,${png(...args).toString('base64')}`
