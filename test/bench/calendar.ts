import { OpenCampaign } from '../../src/host/campaign/open-campaign'
import { App } from '../support/app'
import { sorcerers } from './campaigns'
import { median, repeat, report, timed } from './report'

const REPEATS = ['never', 'yearly', 'monthly', 'weekly', 'moon']

/** Each sorcerer owes Fire to one of three moons, and has a working that runs out on a day of its own. */
function crowd(many: number) {
  const moons = [29.5, 33, 125].map((cycle, nth) => ({ id: `moon${nth}`, name: `Moon ${nth + 1}`, cycle }))
  const events = Array.from({ length: 500 }, (_, nth) => ({
    ...{ type: 'event.add', title: `Feast ${nth}`, day: nth + 2 },
    ...{ repeats: REPEATS[nth % 5], moon: `moon${nth % 3}`, hidden: nth % 4 === 0 },
  }))
  const company = sorcerers(many).flatMap((one, nth) => [
    { ...one, sheet: { ...one.sheet, moon: `moon${nth % 3}`, spent: { cantrip: 1, first: 2, moon: 9 } } },
    { type: 'timer.add', title: `Ward ${nth}`, sorcerer: one.id, lasts: { kind: 'time', minutes: (nth + 1) * 20_011 } },
  ])
  return [{ type: 'calendar.import', preset: 'gregorian' }, { type: 'calendar.edit', moons }, ...events, ...company]
}

/** In the host, without the page. */
export async function benchCalendar() {
  const medians: number[] = []
  for (const many of [20, 100, 200]) {
    const app = new App()
    const campaign = OpenCampaign.create(app.file, { name: 'Crowd', commands: crowd(many) })
    const previews = (to: string) => repeat(20, () => timed(() => campaign.preview({ type: 'clock.skip', to })))
    const times = await previews('10 years')
    report(`Ten-year skip previewed: ${many} sorcerers, 500 events`, times, 'ms', many === 200 ? 100 : undefined)
    medians.push(median(times))
    if (many === 200) {
      report('The same, against 100 sorcerers', [medians[2] / medians[1]], '×', 2)
      report('A skip of 999 years previewed', await previews('999 years'), 'ms')
      report('The month view', await repeat(10, () => timed(() => campaign.ask({ type: 'month' }))), 'ms')
    }
    campaign.file.close()
    await app.dispose()
  }
}
