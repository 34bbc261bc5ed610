import { createWriteStream, fstatSync } from 'node:fs'

// Node's own stream for a redirected file ignores a short write, so a disk that fills would go unnoticed.
const output: NodeJS.WritableStream = fstatSync(1).isFile()
  ? createWriteStream('', { fd: 1, autoClose: false })
  : process.stdout

output.on('error', ({ code }: NodeJS.ErrnoException) => {
  // A reader that stops early, such as `head`, is no fault of ours.
  if (code === 'EPIPE') process.exit()
  console.error(`The output could not be written (${code}). Check that its disk has room.`)
  process.exit(1)
})

/** Resolves once the text is written. If it cannot be, the process ends. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => output.write(text, (fault) => fault || resolve()))
}

export function printJson(value: unknown, indent = 2): Promise<void> {
  return print(`${JSON.stringify(value, null, indent)}\n`)
}
