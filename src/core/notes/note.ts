import * as z from 'zod'

/** One file of the GM's notes. Its Markdown stays in the campaign file until it is read. */
export const note = z.object({
  id: z.string(),
  name: z.string(),
  order: z.number(),
  /** The id of the blob that holds its text. */
  body: z.string(),
  /** Tasks ticked or cleared since, by the offset of their mark. A tick so stores no new copy of the text. */
  ticks: z.record(z.string(), z.boolean()),
})

export type Note = z.output<typeof note>
