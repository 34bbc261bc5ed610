// The seat and the display run on iOS 16 and Chromium 87. These are the built-ins that they use and those lack.
import 'core-js/es/array/at'
import 'core-js/es/object/has-own'

globalThis.reportError ??= console.error

/** Chromium has had the first since 87, and iOS the second since 16. If false, leave the HTML's own message up. */
export const isNewEnough = CSS.supports('inset', '0') && CSS.supports('overscroll-behavior', 'none')
