import { keepBlob } from '../campaign/blobs'
import { characterIn, lookUp, nextOrder } from '../campaign/campaign'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction, World } from '../game/game'
import { record, revise } from '../journal/record'
import { refuse } from '../refusal'
import { LIMITS } from '../words'
import type { Picture } from './picture'
import { pictureUp } from './shown'

/** The first bytes of each type, in base 64. */
const SIGNATURES = /^data:image\/(png;base64,iVBORw0KGg|jpeg;base64,\/9j\/|webp;base64,UklGR)/

const data = field.image(LIMITS.pictureBytes).regex(SIGNATURES, 'is not the type of picture that it claims to be')
const caption = field.line.optional().describe('What players read beside it')

function keptPicture({ campaign }: World, id: string): Picture {
  return (
    lookUp(campaign.pictures, id) ?? refuse('not-found', `"picture" names "${id}", which is not among the pictures.`)
  )
}

const add = command(
  'picture.add',
  'Add a picture',
  { id: field.id.optional().describe('Of a picture already kept, to replace it'), name: field.name, data, caption },
  (tx, { id = tx.newId(), name, data, caption }) => {
    const { pictures } = tx.campaign
    const was = lookUp(pictures, id)
    if (!was && Object.keys(pictures).length >= LIMITS.pictures)
      refuse('limit', `A campaign keeps at most ${LIMITS.pictures} pictures. Remove some first.`)
    const image = keepBlob(tx, data, was?.image)
    pictures[id] = { id, name, caption: caption ?? was?.caption ?? '', order: was?.order ?? nextOrder(pictures), image }
    return { id }
  },
)

const setCaption = command(
  'picture.caption',
  'Caption a picture',
  { picture: field.id, caption: field.line },
  (tx, { picture, caption }) => {
    const { image } = Object.assign(keptPicture(tx, picture), { caption })
    const up = pictureUp(tx)
    if (up?.picture.image === image) Object.assign(revise(tx, up.entry).fact, { caption })
  },
)

const remove = command('picture.remove', 'Remove a picture', { picture: field.id }, (tx, { picture }) => {
  const { id, image } = keptPicture(tx, picture)
  if (pictureUp(tx)?.picture.image === image) tx.campaign.stage.picture = null
  delete tx.campaign.pictures[id]
})

type Showable = Pick<Picture, 'name' | 'image' | 'caption'>

/** It has no caption, since players may not know the name. */
function portraitOf({ campaign }: World, character: string): Showable {
  const { name, portrait } = characterIn(campaign, character)
  return { name, image: portrait ?? refuse('invalid', `${name} has no portrait. Give them one first.`), caption: '' }
}

function putUp(tx: Transaction, { name, image, caption }: Showable): void {
  const up = pictureUp(tx)
  if (up?.picture.image === image && up.picture.caption === caption) return
  const { stage } = tx.campaign
  const fact = { type: 'picture' as const, name, image, caption, covers: stage.picture }
  stage.picture = record(tx, { kind: 'picture', fact }).id
}

const show = command(
  'picture.show',
  'Show a picture, or take it down',
  {
    picture: field.id.nullable().optional().describe('Null takes down the one that is shown'),
    character: field.id.optional().describe('Whose portrait to show, in place of a picture'),
    caption,
  },
  (tx, { picture, character, caption }) => {
    if ((picture === undefined) === (character === undefined))
      refuse('invalid', 'Give either "picture" or "character". A "picture" of null takes the picture down.')
    const shown = character ? portraitOf(tx, character) : picture && keptPicture(tx, picture)
    if (shown) putUp(tx, { ...shown, caption: caption ?? shown.caption })
    else tx.campaign.stage.picture = null
  },
)

export const PICTURE_COMMANDS = [add, setCaption, remove, show]
