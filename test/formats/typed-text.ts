import fc from 'fast-check'

const SYNTAX = [
  ...'\\`*_~[]()<>{}|!#$%&@^=+-:;.,\'"/1a',
  ...String.raw`** __ ~~ ~~~~ || !! == '' ''' --- -# 1. 2) [[ ]] {{ }} {| |} -{ %% <!-- --> &amp; &#35; [^1] [x](y) ![x](y)`.split(
    ' ',
  ),
  ...String.raw`<b> </title> <script> <nowiki> <img/src=x> __TOC__ #REDIRECT #tag @everyone <@123456789012345678> :fire:`.split(
    ' ',
  ),
  ...String.raw`https://example.org www.example.org me@example.org mailto:me discord.gg/x =SUM(A1) Asha é 🔥`.split(
    ' ',
  ),
  ...['```', 'ISBN 0123456789', 'RFC 1', ' ', ' ', ' ', '    ', '\t', '\n', '\n', '\n\n', '\r\n', '\u00a0', '\u2028'],
]

/** What someone might type, thick with everything that is syntax somewhere. */
export const typedText = fc.oneof(
  { weight: 5, arbitrary: fc.string({ unit: fc.constantFrom(...SYNTAX) }) },
  { weight: 1, arbitrary: fc.string({ unit: 'grapheme' }) },
)
