import { showsImage } from '../../core/display/player-view'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { beginExport, type Export } from '../campaign/export'
import type { Seat } from '../seats/seat'
import { connectSeat } from '../seats/seat-calls'
import type { Seats } from '../seats/seats'
import type { Door } from './server'
import { LOG_POLICY, siteFor, streamed } from './site'

const doors = new WeakMap<Seat, Door>()

function checkPlaying({ campaign: { display } }: World): void {
  if (display.curtain || display.frozen) refuse('curtain', 'The GM has paused the story.')
}

function doorOf(seats: Seats, seat: Seat): Door {
  const shows = (image: string): boolean => {
    const scene = seats.screenOf(seat)?.scene
    if (!scene) return false
    return (
      [scene.own.portrait, ...scene.pictures.map((one) => one.image)].includes(image) || showsImage(scene.table, image)
    )
  }
  let log: Export | undefined
  const site = siteFor(seats.host, 'seat', shows).get('/log', () => {
    seat.writing.spend()
    seats.read(seat, checkPlaying)
    // One at a time, so that downloads that stall cannot fill the disk with copies.
    log?.[Symbol.dispose]()
    log = seats.host.read(({ file }) => beginExport(file, { format: 'html', seat: seat.character }, checkPlaying))
    const headers = {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': LOG_POLICY,
      'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(log.fileName).replaceAll("'", '%27')}`,
    }
    return streamed(log.parts, headers, log)
  })
  return { role: 'seat', token: seat.token, site, join: (channel, close) => connectSeat(seats, seat, channel, close) }
}

/** Some doors, and beside them one for each seat that is given at the time of asking. */
export function withSeats(fixed: Door[], seats: Seats): Iterable<Door> {
  return {
    *[Symbol.iterator]() {
      yield* fixed
      for (const seat of seats.given) {
        const door = doors.get(seat) ?? doorOf(seats, seat)
        doors.set(seat, door)
        yield door
      }
    },
  }
}
