import { monthsAfter, yearsAfter } from '../calendar/dates'
import { DAY, dayOf, HOUR, LONGEST_SKIP } from './minutes'
import { inDigits, type TimeContext } from './phrase'

const UNITS = {
  year: /^(y|yrs?|years?)$/,
  month: /^(mos?|months?)$/,
  moon: /^moons?$/,
  fortnight: /^fortnights?$/,
  tenday: /^tendays?$/,
  week: /^(w|wks?|weeks?)$/,
  day: /^(d|days?|nights?)$/,
  hour: /^(h|hrs?|hours?)$/,
  minute: /^(m|mins?|minutes?)$/,
}
type Unit = keyof typeof UNITS
const LARGEST_FIRST = Object.keys(UNITS) as Unit[]

/** An amount of one unit. A string amount is a dice phrase. */
export interface Duration<Amount = number | string> {
  amount: Amount
  unit: Unit
}

// "1d6h" and "1d30m" are a day and some more. With a space or a longer unit, they are dice.
const DIE = String.raw`\d*d(?:\d+(?!\d|[hm](?![a-z]))|%)(?:[kd][hl]?\d+)?`
const DICE = String.raw`${DIE}(?: ?[-+x×*] ?(?:${DIE}|\d+))*`
const NUMBER = String.raw`(?:\d+ )?\d+/[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d*[.,]\d+|\d+`
const PART = new RegExp(String.raw`(?:(${DICE})|(${NUMBER})) ?((?!and )[a-z]+)? ?(?:and |\+ ?)?`, 'gy')

function amountOf(number: string): number {
  const [, whole = 0, above, below] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(number) ?? []
  if (below) return Number(whole) + Number(above) / Number(below)
  return Number(/^[1-9]\d{0,2}(,\d{3})+$/.test(number) ? number.replaceAll(',', '') : number.replace(',', '.'))
}

function inFigures(phrase: string): string {
  return inDigits(phrase)
    .replace(/\b(?:a )?couple(?: of)?\b/g, '2')
    .replace(/(\d) and a half\b/g, '$1 1/2')
    .replace(/\b([a-z]+) and a half$/, '$1 1/2 $1')
    .replace(/\b(?:a )?half(?: (?:of )?an?)? /g, '1/2 ')
    .replace(/\b(?:a |([13]) )?quarters?(?: (?:of )?an?)? /g, (_, many = '1') => `${many}/4 `)
    .replace(/(\d\/\d) (?:of )?an? /g, '$1 ')
    .replace(/\ban? (?=\d*d\d)/g, '')
    .replace(/\ban?\b/g, '1')
}

/** "90", "1h30", "two weeks and a day", "2d6 days". `bare` lets a number alone be minutes. */
export function durationsIn(said: string, bare: boolean): Duration[] | null {
  const phrase = inFigures(said)
  const parts = [...phrase.matchAll(PART)]
  if (parts.length === 0 || parts.map(([whole]) => whole).join('') !== phrase || /(\+|\band)$/.test(phrase)) return null
  // "14.75" is a mistyped hour, and no number of minutes.
  const alone = bare && parts.length === 1 && !/^\d+[.,]\d\d$|^an?$|half|quarter|couple/.test(said)
  const durations: Duration[] = []
  for (const [, dice, number = '', word] of parts) {
    // A bare number is minutes only alone or after hours: "3 days 4" could be anything.
    const minutes = alone || durations.at(-1)?.unit === 'hour' ? 'minute' : undefined
    const unit = word ? LARGEST_FIRST.find((name) => UNITS[name].test(word)) : minutes
    if (!unit) return null
    durations.push({ amount: dice ?? amountOf(number), unit })
  }
  return durations
}

/** The minute at which these durations, counted from now, are over. Months and years are the calendar's own. */
export function endOf({ clock, calendar, moons }: TimeContext, durations: Duration<number>[]): number {
  const moon = moons[0].cycle * DAY
  const week = (calendar.weekdays.length || 7) * DAY
  const sizes = {
    year: 365 * DAY,
    month: moon,
    moon,
    fortnight: 14 * DAY,
    tenday: 10 * DAY,
    week,
    day: DAY,
    hour: HOUR,
    minute: 1,
  }
  const last = dayOf(clock.minute + LONGEST_SKIP)
  let minute = clock.minute
  for (const unit of LARGEST_FIRST) {
    const amount = durations.reduce((sum, one) => sum + (one.unit === unit ? one.amount : 0), 0)
    // No unit that is counted on the calendar is shorter than a day.
    if (amount > 0 && calendar.months.length > 0 && (unit === 'year' || unit === 'month')) {
      const day = dayOf(minute)
      if (day + amount > last) return Infinity
      const after = (whole: number): number =>
        unit === 'year' ? yearsAfter(calendar, day, whole) : monthsAfter(calendar, day, whole, last)
      const [short, long] = [after(Math.floor(amount)), after(Math.ceil(amount))]
      if (long === Infinity) return Infinity
      minute += (short - day + (amount % 1) * (long - short)) * DAY
    } else minute += amount * sizes[unit]
  }
  return Math.round(minute)
}
