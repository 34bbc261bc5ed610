import type { Database, Statement } from 'better-sqlite3'

export type Write = [source: string, values: unknown[]]

/** Prepares each statement once, and notes every write, so that a commit can be made again on the spare. */
export class Sql {
  writes: Write[] = []
  readonly #statements = new Map<string, Statement>()

  constructor(private readonly db: Database) {}

  statement(source: string): Statement {
    let statement = this.#statements.get(source)
    if (!statement) this.#statements.set(source, (statement = this.db.prepare(source)))
    return statement
  }

  /** The first column of the first row. */
  value(source: string, ...values: unknown[]): unknown {
    return this.statement(source).pluck().get(values)
  }

  write(source: string, ...values: unknown[]): void {
    this.statement(source).run(values)
    this.writes.push([source, values])
  }
}
