// Everything the GM can ask for by name. The palette, the keys, the native menu and the buttons all come here.
import type { Component } from 'svelte'
import type { MenuAction } from '../../host/contract'
import { openEditor, openEvent, openImport } from './calendar/open'
import Skip from './calendar/Skip.svelte'
import { skipTo } from './calendar/skipping'
import { notify } from './dialogs/notices.svelte'
import { openReference } from './dialogs/open'
import { open, openLater, overlays } from './dialogs/overlays.svelte'
import Prompt from './dialogs/Prompt.svelte'
import { chooseFiles } from './drop/choose-files'
import { openWound } from './fight/open'
import type { Action, Actions } from './games.svelte'
import { attempt, host, send } from './host.svelte'
import { isTyping } from './input/focus'
import { recap } from './journal/recap.svelte'
import { editNote } from './notes/reading.svelte'
import { addCharacter, addSorcerer, openCharacter } from './people/open'
import { chooseNotes, selection, turnDeskOver } from './selection.svelte'

/** In a field with text in it, Ctrl+Z belongs to the text. */
async function step(direction: 'undo' | 'redo'): Promise<void> {
  const field = document.activeElement as HTMLInputElement
  if (isTyping() && (field.value || overlays.at('center'))) return void document.execCommand(direction)
  const label = host.screen?.campaign?.[direction]
  if (await send({ type: direction })) notify(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${label}`)
}

function showRecap(): void {
  overlays.at('side')?.close()
  recap.show()
}

async function saveCopy(): Promise<void> {
  const answer = await attempt('saveCopy', null)
  if (answer.ok && answer.value) notify(`A copy is saved as ${answer.value}.`)
}

/** For a dialog that runs actions in turn. It is handed them, since importing them would make a circle. */
function openWithActions(loading: Promise<{ default: Component<{ actions: Actions; close: () => void }> }>): void {
  openLater(loading, { actions: ACTIONS })
}

export function openFight(system?: string, first?: string): void {
  openLater(import('./fight/FightSetup.svelte'), { actions: ACTIONS, system, first })
}

export const ACTIONS = {
  next: {
    label: 'Next turn, or the next round if there is no turn order',
    key: 'N',
    run: () => send({ type: host.campaign.fight?.order.length ? 'fight.next' : 'round.next' }),
  },
  'next-round': { label: 'Next round', run: () => send({ type: 'round.next' }) },
  fight: {
    label: 'The fight: begin, join, add foes, end',
    keywords: 'start new combat, battle, roll initiative, monsters, enemy, enemies',
    key: '=',
    run: () => openFight(),
  },
  wound: {
    label: 'Wound, heal or add a condition',
    keywords: 'deal damage, hit points, hp, health, status',
    key: '-',
    run: () => openWound([]),
  },
  prep: {
    label: 'Prep: encounters and foes',
    keywords: 'prepare, plan, new, add, monsters, bestiary',
    run: () => openLater(import('./prep/Prep.svelte'), {}),
  },
  notes: { label: 'Back to the notes and pictures', keywords: 'read, open, prep', run: chooseNotes },
  'add-files': {
    label: 'Add notes, pictures, foes or spells from files',
    keywords: 'import, open, load, markdown, obsidian, adventure, map, image, handout',
    run: chooseFiles,
  },
  'new-note': { label: 'Write a page of notes', keywords: 'new, add, markdown, prep', run: () => editNote(null) },
  'take-down': {
    label: 'Take the picture down',
    keywords: 'hide, clear, image, map, display',
    run: () => send({ type: 'picture.show', picture: null }),
  },
  'add-clock': {
    label: 'Add a progress clock',
    keywords: 'new, segments, countdown',
    run: () => openLater(import('./fight/Clock.svelte'), { id: null }),
  },
  skip: {
    label: 'Skip time',
    keywords: 'advance, pass, wait, long rest, sleep, next day, hours',
    key: 'T',
    run: () => open(Skip, {}),
  },
  'party-rests': {
    label: 'The party sleeps: a night’s rest for health and counters',
    keywords: 'long rest, camp, heal, recover',
    run: () => send({ type: 'clock.rest' }),
  },
  'to-noon': { label: 'Skip to the next noon or midnight', run: () => skipTo(host.campaign.clock.nextTurn) },
  calendar: {
    label: 'Calendar: the month, its moons and events',
    keywords: 'show, open, date, today',
    key: '.',
    run: () => openLater(import('./calendar/Month.svelte'), {}),
  },
  'add-event': { label: 'Add an event to the calendar', keywords: 'new holiday, festival', run: () => openEvent(null) },
  'edit-calendar': {
    label: 'Edit the calendar: months, weeks, eras, seasons and moons',
    keywords: 'change, edit months',
    run: openEditor,
  },
  'import-calendar': { label: 'Import a calendar, or choose a preset', run: () => openImport() },
  'name-scene': {
    label: 'Name the scene',
    keywords: 'start, begin, new, rename',
    run: () =>
      open(Prompt, {
        title: 'Name the scene',
        label: 'Scene',
        submit: 'Name it',
        initial: host.campaign.clock.scene,
        hint: 'The players see this.',
        use: (name: string) => send({ type: 'scene.name', name }),
      }),
  },
  'end-scene': { label: 'End the scene', run: () => send({ type: 'scene.end' }) },
  jot: {
    label: 'Add a note, or roll dice',
    keywords: 'new, write, take notes',
    key: 'J',
    run: () => document.querySelector<HTMLElement>('#jot')?.focus(),
  },
  owed: {
    label: 'Go to what is owed',
    key: 'G',
    run: () => document.querySelector<HTMLElement>('#owed li button')?.focus(),
  },
  'add-sorcerer': {
    label: 'Add a sorcerer',
    keywords: 'new, create, player character, pc, wizard, mage, caster',
    key: 'A',
    run: () => addSorcerer(),
  },
  people: {
    label: 'Characters: everyone in the story',
    keywords: 'list, npcs, party',
    run: () => openLater(import('./people/People.svelte'), {}),
  },
  'add-character': {
    label: 'Add a character with no sheet',
    keywords: 'new, create, npc, warrior, fighter, no magic',
    run: addCharacter,
  },
  sheet: {
    label: 'Open the chosen character’s sheet',
    keywords: 'edit character, level up',
    key: 'S',
    run: () => (selection.character ? openCharacter(selection.character.id) : addSorcerer()),
  },
  'stat-block': {
    label: 'Turn to the stat block, or back to the cast desk',
    keywords: 'attack, roll, check, hero points, counters',
    key: ',',
    run: turnDeskOver,
  },
  'add-timer': {
    label: 'Add a timer or reminder',
    keywords: 'new, set, duration',
    run: () => openLater(import('./timers/Timer.svelte'), { timer: null }),
  },
  curtain: {
    label: 'Drop or lift the curtain',
    keywords: 'hide, blank, screen, display',
    key: 'C',
    run: () => send({ type: 'display.set', curtain: !host.campaign.display.curtain }),
  },
  freeze: {
    label: 'Freeze or thaw the player display',
    run: () => send({ type: 'display.set', frozen: !host.campaign.display.frozen }),
  },
  players: {
    label: 'Player display: preview, monitor and sharing',
    keywords: 'show, open, share, players, second screen, tv, projector',
    key: 'P',
    run: () => openWithActions(import('./dialogs/Players.svelte')),
  },
  seats: {
    label: 'Seats: players’ phones, and sheets to print',
    keywords: 'invite, connect, qr code',
    run: (): void => openLater(import('./dialogs/Players.svelte'), { actions: ACTIONS, toSeats: true }),
  },
  whisper: {
    label: 'Whisper to a player',
    keywords: 'send, secret, private message',
    run: () => openLater(import('./seats/Whisper.svelte'), { to: null }),
  },
  'new-session': {
    label: 'End the session and start the next, or name it',
    keywords: 'new, begin, finish, game, rename, summary, next time',
    run: () => openLater(import('./journal/Session.svelte'), {}),
  },
  journal: {
    label: 'Search the journal',
    keywords: 'find, history, log, notes',
    key: '/',
    run: () => openLater(import('./journal/Journal.svelte'), {}),
  },
  recap: { label: 'Recap: where things were left', run: showRecap },
  export: { label: 'Export a log', run: () => openLater(import('./export/Export.svelte'), {}) },
  tables: { label: 'Random tables: roll, edit, import', run: () => openLater(import('./tables/Tables.svelte'), {}) },
  reference: {
    label: 'Rules reference',
    keywords: 'look up',
    run: () => openReference(selection.system ?? null, null),
  },
  settings: {
    label: 'Settings: house rules, calendar, moon, theme',
    keywords: 'options, preferences, dark mode, light mode, set, change, date, time, rename campaign',
    run: () => openWithActions(import('./settings/Settings.svelte')),
  },
  undo: { label: 'Undo', key: 'Ctrl Z', run: () => step('undo') },
  redo: { label: 'Redo', key: 'Ctrl Shift Z', run: () => step('redo') },
  'save-copy': { label: 'Save a copy', keywords: 'back up, backup, campaign, game', run: saveCopy },
  backups: { label: 'Restore a backup', run: () => openLater(import('./dialogs/Backups.svelte'), {}) },
  'new-campaign': {
    label: 'Close this campaign, for a new or another one',
    keywords: 'open, load, switch, game, quit, exit',
    run: () => attempt('closeCampaign'),
  },
  keys: {
    label: 'List the keys',
    keywords: 'help, keyboard shortcuts, hotkeys',
    key: '?',
    run: () => openWithActions(import('./dialogs/Keys.svelte')),
  },
  palette: {
    label: 'Find an action, a character, your notes or a rule',
    key: 'Ctrl K',
    run: () => openWithActions(import('./dialogs/Palette.svelte')),
  },
} satisfies Record<MenuAction, Action> & Record<string, Action>
