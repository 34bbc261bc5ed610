import type { World } from '../game/game'
import { frozenWorld } from './frozen'
import { liveView, type OpenView } from './live-view'

export type PlayerView = OpenView | { curtain: true; campaign: string }

export function playerView(world: World): PlayerView {
  const { display, settings } = world.campaign
  if (display.curtain) return { curtain: true, campaign: settings.name }
  return liveView(display.frozen ? frozenWorld(world, display.frozen) : world)
}

/** Players may fetch an image only while their display shows it. */
export function showsImage(view: PlayerView, id: string): boolean {
  if (view.curtain) return false
  const everyone = [...view.sorcerers, ...view.party, ...view.npcs]
  return view.picture?.image === id || everyone.some(({ portrait }) => portrait === id)
}
