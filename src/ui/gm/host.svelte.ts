// The GM page's one way to the host: `send` changes the campaign, `liveQuery` and `livePreview` read it.
import { SvelteMap } from 'svelte/reactivity'
import type { Refused } from '../../core/refusal'
import { LIMITS } from '../../core/words'
import type {
  Answer,
  AppView,
  CampaignView,
  Done,
  GmEvents,
  GmMessage,
  GmMethods,
  MenuAction,
  Screen,
} from '../../host/contract'
import type { AnyCommand, AnyQuery, CommandResult, QueryResult } from '../../host/games/rulebook'
import { changed, keepSame } from '../changed'
import { link } from '../link'
import { confirm } from './dialogs/confirm'
import { announce, notify } from './dialogs/notices.svelte'
import { withLabels } from './input/labels'
import { noteCommit } from './input/presses'
import { dropWaitingKeys, isCommitting, reading } from './input/type-ahead'

class HostState {
  screen = $state.raw<Screen | null>(null)
  connected = $state(true)
  /** Goes up with each change from the host, which makes live queries run again. */
  version = $state(0)
  onMenu: (action: MenuAction) => void = () => {}

  /** Never null, since the components that read it are drawn only once the host has answered. */
  readonly app = $derived(this.screen?.app as AppView)

  readonly #parts = new SvelteMap<string, unknown>()
  /** For components drawn only while a campaign is open. Each field is a dependency of its own. */
  readonly campaign = new Proxy({} as CampaignView, { get: (_, key: string) => this.#parts.get(key) })

  take(screen: Screen | null): void {
    this.screen = screen
    for (const [key, part] of Object.entries(screen?.campaign ?? {})) this.#parts.set(key, part)
  }

  /** By id. */
  readonly characters = $derived(new Map(this.campaign.characters?.map((one) => [one.id, one])))
}
export const host = new HostState()
// The first screen comes with the page, so that drawing it waits for no connection.
host.take(JSON.parse(document.querySelector('#screen')?.textContent || 'null') as Screen | null)

/** A command's change comes with its answer, in one task: once the GM sees a result, the keys work. */
function hear(text: string): GmMessage {
  const message = JSON.parse(text) as GmMessage
  if (message.change) {
    host.take(changed(host.screen, message.change))
    host.version++
  }
  return message
}

let online = Promise.withResolvers<undefined>()
let wasOnline = false

function connection(connected: boolean): void {
  if (connected) online.resolve(undefined)
  else if (wasOnline) online = Promise.withResolvers()
  host.connected = wasOnline = connected
}

const events: GmEvents = { show() {}, menu: (action) => host.onMenu(action) }
const { call } = link<GmMethods>(events, connection, hear)

type Reply<Name extends keyof GmMethods> = Awaited<ReturnType<GmMethods[Name]>>
const refusal = (code: string, message: string): Refused => ({ ok: false, error: { code, message } })

export async function request<Name extends keyof GmMethods>(
  name: Name,
  ...args: Parameters<GmMethods[Name]>
): Promise<Reply<Name>> {
  if (JSON.stringify(args).length > LIMITS.messageBytes - 1_000)
    return refusal('limit', `That is too much to send: the most is ${LIMITS.messageBytes / 1e6} MB.`) as Reply<Name>
  await online.promise
  const calling = (call[name] as (...sent: unknown[]) => Promise<unknown>)(...args)
  const answer = (await reading(
    calling.catch(() => refusal('offline', 'The connection to Cresset dropped. Try again.')),
  )) as Answer<unknown>
  if (!answer.ok) answer.error.message = withLabels(answer.error.message)
  return answer as Reply<Name>
}

/** Calls the host, and tells the GM if it refuses. */
export async function attempt<Name extends keyof GmMethods>(
  name: Name,
  ...args: Parameters<GmMethods[Name]>
): Promise<Reply<Name>> {
  noteCommit()
  const answer: Answer<unknown> = await request(name, ...args)
  if (!answer.ok) notify(answer.error.message, 'refusal')
  return answer as Reply<Name>
}

/** Commits a command, and tells the GM nothing. */
export async function act(command: AnyCommand, careful: boolean): Promise<Answer<Done>> {
  const key = crypto.randomUUID()
  let answer = await request('act', command, key, careful)
  // The host runs each key once, so it is safe to resend a command that may have arrived.
  while (!answer.ok && answer.error.code === 'offline') answer = await request('act', command, key, careful)
  return answer
}

export type DoneBy<Type> = Done<CommandResult<Type>>

/** Commits a command, and gives null if it was refused. The GM is told of refusals, warnings and what ran out. */
export async function send<Command extends AnyCommand>(
  command: Command,
  careful = true,
): Promise<DoneBy<Command['type']> | null> {
  if (!host.connected) {
    notify('Cresset is not answering, so nothing was changed.', 'refusal')
    return null
  }
  noteCommit()
  const answer = await act(command, careful)
  if (answer.ok) {
    announce(answer.value, host.app.file)
    return answer.value as DoneBy<Command['type']>
  }
  return handleRefusal(answer, (allow, guard) => send({ ...command, ...allow }, careful && guard))
}

/** Shows a refusal. If it has a remedy and the GM takes it, calls `again` with the remedy's fields. */
export async function handleRefusal<Value>(
  { error: { code, message, remedy } }: Refused,
  again: (allow: object, careful: boolean) => Promise<Value | null>,
): Promise<Value | null> {
  dropWaitingKeys()
  // Where going on would reveal a secret, Enter must not be the way to go on.
  if (remedy) return (await confirm(message, remedy.label, code !== 'hidden')) ? again(remedy.fields, true) : null
  if (code === 'names-secret') return (await confirm(message, 'Show it anyway', false)) ? again({}, false) : null
  notify(message, 'refusal')
  return null
}

export interface Live<Value> {
  /** The latest answer. It stays while the next is on its way, so that nothing flickers. */
  readonly value: Value | undefined
  /** Why the latest was refused, or empty. */
  readonly error: string
}

/** Keeps an answer fresh: asks again whenever the campaign changes, or anything that `ask` reads. */
export function live<Value>(ask: () => Promise<Answer<Value>> | null): Live<Value> {
  let value = $state.raw<Value>()
  let error = $state('')
  $effect(() => {
    // A commit ends by clearing its draft, so what was asked before then would be asked in vain.
    if (isCommitting()) return
    void host.version
    let current = true
    const asking = ask()
    if (!asking) [value, error] = [undefined, '']
    void asking?.then((answer) => {
      if (!current) return
      error = answer.ok ? '' : answer.error.message
      if (answer.ok) value = keepSame(value, answer.value)
    })
    return () => (current = false)
  })
  return {
    get value() {
      return value
    },
    get error() {
      return error
    },
  }
}

export function ask<Query extends AnyQuery>(query: Query): Promise<Answer<QueryResult<Query['type']>>> {
  return request('ask', query) as Promise<Answer<QueryResult<Query['type']>>>
}

export function preview<Command extends AnyCommand>(command: Command): Promise<Answer<DoneBy<Command['type']>>> {
  return request('preview', command) as Promise<Answer<DoneBy<Command['type']>>>
}

export function liveQuery<Query extends AnyQuery>(query: () => Query | null): Live<QueryResult<Query['type']>> {
  return live(() => {
    const wanted = query()
    return wanted && ask(wanted)
  })
}

export function livePreview<Command extends AnyCommand>(command: () => Command | null): Live<DoneBy<Command['type']>> {
  return live(() => {
    const wanted = command()
    return wanted && preview(wanted)
  })
}

/** The fields of one command or query, as a page fills them in. */
export type Fields<Type extends (AnyCommand | AnyQuery)['type']> = Omit<
  Extract<AnyCommand | AnyQuery, { type: Type }>,
  'type'
>
export type Answered<Type extends AnyQuery['type']> = QueryResult<Type>
