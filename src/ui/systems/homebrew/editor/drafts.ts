import type { GameDocument } from '../../../../systems/homebrew/document'
import { storedDrafts } from '../../../gm/input/stored-drafts'

export const { draftOf, keepDraft } = storedDrafts<GameDocument>('game')
