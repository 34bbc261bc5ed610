import { createContext } from 'svelte'

/** Turns the live desk to a working, by its id. */
export const [showOnDesk, provideShowing] = createContext<(working: string) => void>()
