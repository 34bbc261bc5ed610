import { Refusal } from '../../core/refusal'
import { readGame } from '../games/read-game-file'
import { readSource } from './source'

export async function printGame(source: string): Promise<void> {
  const { name, problems } = await readSource(source)
    .then(readGame)
    .catch((fault: unknown) => {
      if (fault instanceof Refusal) return { name: null, problems: [fault.message] }
      throw fault
    })
  console.log(JSON.stringify({ name, problems }, null, 2))
  if (problems.length > 0) process.exitCode = 1
}
