// Showing a picture is a journal entry, so withholding, striking, undo and a freeze treat it as they do any other.
import type { World } from '../game/game'
import type { Entry } from '../journal/entry'
import { coreFact, seeEntry } from '../journal/reading'
import type { Viewer } from '../secrecy/project'
import type { Picture } from './picture'

export type ShownPicture = Pick<Picture, 'image' | 'caption'>

/** The picture that an entry shows to this viewer, if any. */
export function pictureIn(world: World, viewer: Viewer, entry: Entry): ShownPicture | undefined {
  const fact = coreFact(entry)
  if (fact?.type !== 'picture' || entry.struck || !seeEntry(world, viewer, entry)?.fact) return undefined
  return { image: fact.image, caption: fact.caption }
}

/** The picture on the display, and the entry that shows it. Where that is withheld, the one that it covered is back. */
export function pictureUp(world: World): { entry: number; picture: ShownPicture } | undefined {
  for (let id = world.campaign.stage.picture; id !== null;) {
    const entry = world.history.entry(id)
    const picture = entry && pictureIn(world, 'table', entry)
    if (picture) return { entry: id, picture }
    const fact = coreFact(entry)
    id = fact?.type === 'picture' ? fact.covers : null
  }
  return undefined
}

/** The latest pictures in a viewer's log, newest first and each once. */
export function picturesShown(world: World, viewer: Viewer, most: number): ShownPicture[] {
  const found = new Map<string, ShownPicture>()
  for (const entry of world.history.search({ kind: 'picture' })) {
    const picture = pictureIn(world, viewer, entry)
    if (picture && !found.has(picture.image) && found.set(picture.image, picture).size === most) break
  }
  return [...found.values()]
}
