import * as z from 'zod'

/** A picture that the GM has ready to show. */
export const picture = z.object({
  id: z.string(),
  /** For the GM alone, since a file's name may tell a secret. */
  name: z.string(),
  caption: z.string(),
  order: z.number(),
  /** The id of the blob that holds it, as a data URL. */
  image: z.string(),
})

export type Picture = z.output<typeof picture>
