import { parse } from 'node:path'
import { readTables } from '../../formats/tables'
import { readSource } from './source'

export async function printTables(source: string): Promise<void> {
  console.log(JSON.stringify(readTables(await readSource(source), parse(source).name), null, 2))
}
