import { OpenCampaign } from '../../src/host/campaign/open-campaign'
import { DOMAINS, PATHS } from '../../src/systems/secret-fire/words'
import { Pick } from '../support/moves'

const WORDS = 'ash river mask widow temple lamp ford silver thorn oath smoke salt bell jar road dream'.split(' ')

export function sorcerers(many: number) {
  return Array.from({ length: many }, (_, nth) => ({
    type: 'sorcerer.add',
    id: `s${nth}`,
    name: `Sorcerer ${nth + 1}`,
    system: 'secret-fire',
    // Most of a big cast are NPCs, and some of those are secret.
    role: nth < 5 ? 'player' : 'npc',
    hidden: nth % 3 === 2 && nth >= 5,
    sheet: { path: PATHS[nth % 5], rank: 4, mind: 2 },
  }))
}

export function characters(many: number) {
  return Array.from({ length: many }, (_, nth) => ({
    ...{ type: 'character.add', id: `c${nth}`, name: `Guard ${nth + 1}` },
    ...{ hidden: nth % 6 === 5, health: 500 },
  }))
}

/** An evening's mix of casts, notes, rolls and time, each of which writes one entry or more. */
export function nextInPlay(pick: Pick): object {
  const words = (many: number) => Array.from({ length: many }, () => pick.of(WORDS)).join(' ')
  const kind = pick.int(1, 20)
  if (kind <= 3) return { type: 'journal.note', text: words(14), visibility: pick.of(['public', 'gm']) }
  if (kind <= 5) return { type: 'journal.roll', formula: '2d6+1', visibility: 'public' }
  if (kind <= 8) return { type: 'clock.advance', minutes: pick.int(600, 4_000) }
  if (kind === 9) return { type: 'scene.end', next: words(2) }
  return {
    type: 'secret-fire.cast',
    sorcerer: `s${pick.int(0, 5)}`,
    title: words(2),
    domain: pick.of(DOMAINS.filter((domain) => domain !== 'bind')),
    magnitude: pick.of(['cantrip', 'first', 'first']),
    dice: [pick.int(2, 6), pick.int(2, 6)],
    costs: [pick.int(11, 16), pick.int(21, 26)],
    overdraw: true,
  }
}

function playSix(file: string, play: (campaign: OpenCampaign) => void) {
  const campaign = OpenCampaign.create(file, { name: 'Years', commands: sorcerers(6) })
  // One transaction, since only the result matters here.
  campaign.file.transact(() => play(campaign))
  campaign.file.close()
}

/** A cast whose Cost is left unnamed, and so stays in the tray, and then a day to recover. */
export const CAST_AND_WAIT = [
  { type: 'secret-fire.cast', sorcerer: 's0', domain: 'harm', magnitude: 'first', dice: [4, 3] },
  { type: 'clock.advance', minutes: 24 * 60 },
]

/** All in one game session. */
export function fillTray(file: string, casts: number) {
  playSix(file, (campaign) => {
    for (let nth = 0; nth < casts; nth++) for (const command of CAST_AND_WAIT) campaign.act(command)
  })
}

/** Plays six sorcerers until the journal has so many entries, 250 to a game session. */
export function playForYears(file: string, entries: number) {
  const pick = new Pick(7)
  playSix(file, (campaign) => {
    for (let last = 0; last < entries; last = campaign.file.journal.lastId()) {
      const sessionOver = last / 250 > campaign.world.campaign.clock.session
      campaign.act(sessionOver ? { type: 'session.start' } : nextInPlay(pick))
    }
  })
}
