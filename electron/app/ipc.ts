/** Sent when a newly loaded page begins to listen. */
export const JOIN = 'cresset:join'
/** The contract's JSON text, in both directions. */
export const MESSAGE = 'cresset:message'
