import type { Generators, Play } from '../moves'
import { pictureData } from '../pictures'

/** Notes are the GM's alone, so a secret command may do anything to them. Secret pictures are never shown. */
const pictureId = ({ secret, pick }: Play) => (secret ? 'doom' : pick.of(['map', 'letter']))
const noteId = ({ secret }: Play) => (secret ? 'dooms' : 'evening')

/** What the commands need in order to go through from the first turn. */
export const NOTES_AND_PICTURES = [
  ...['evening', 'dooms'].map((id) => ({ type: 'notes.set', id, name: 'Nemesis', text: '- [ ] Nemesis' })),
  ...['map', 'letter', 'doom'].map((id, nth) => ({ type: 'picture.add', id, name: 'Nemesis', data: pictureData(nth) })),
]

const generators: Generators = {
  'notes.set': (play) => ({ id: noteId(play), name: 'Nemesis', text: `- [ ] Nemesis ${play.pick.int(1, 3)}` }),
  'notes.tick': (play) => ({ note: noteId(play), at: 3, done: play.pick.oneIn(2) }),
  'notes.remove': (play) => ({ note: noteId(play) }),

  'picture.add': (play) => ({ id: pictureId(play), name: 'Nemesis.png', data: pictureData(play.pick.int(1, 3)) }),
  'picture.caption': (play) => ({ picture: pictureId(play), caption: play.secret ? 'Nemesis' : 'The ford' }),
  'picture.remove': (play) => ({ picture: pictureId(play) }),
  'picture.show': ({ secret, view, pick }) =>
    !secret && {
      picture: pick.oneIn(4) ? null : (pick.of(view.pictures.filter(({ id }) => id !== 'doom'))?.id ?? null),
    },
}

export default generators
