import { createContext } from 'svelte'
import type { DraftKey } from '../../../../host/contract'
import type { Problem } from '../../../../systems/homebrew/problems'

/** What the host last found wrong with the game in the form, for each field to show its own. */
export const [problemsInForm, provideProblems] = createContext<() => Problem[]>()

export const isWithin = (path: string, part: string): boolean => path === part || path.startsWith(`${part}.`)

/** Turns the live desk to a working, by its id. */
export const [showOnDesk, provideShowing] = createContext<(working: string) => void>()

/** A preset has an id, but the campaign does not hold it. */
export const gameDraftKey = (id: string | null, isKept: boolean): DraftKey =>
  isKept ? ['game', 'documents', id] : [`game ${id ?? ''}`]
