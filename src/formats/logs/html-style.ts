/** System fonts only: the file fetches nothing. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #fbf7ef; --ink: #271f18; --faint: #6b5d4e; --rule: #e0d5c2; --fire: #a8480c; --secret: #6a44a3;
  --sans: system-ui, "Segoe UI", Roboto, sans-serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #17130f; --ink: #efe6d6; --faint: #ab9d89; --rule: #3a3128; --fire: #ff9a47; --secret: #c4a5f2; }
}
* { box-sizing: border-box; margin: 0; }
html { background: var(--paper); color: var(--ink); }
body {
  max-width: 48rem; margin: auto; padding: 3.5rem 1.5rem 5rem; overflow-wrap: anywhere;
  font: 1.1rem/1.5 Alegreya, "Iowan Old Style", "Palatino Linotype", Palatino, Charter, Georgia, serif;
}
header, .span, .chapter { text-align: center; }
h1 { font-size: 2.4rem; line-height: 1.15; }
h1::after { content: ""; display: block; width: 4rem; margin: 1.1rem auto .9rem; border-top: 2px solid var(--fire); }
h2, h3, .span, .when { break-after: avoid; }
.campaign, .closing, .warning { font: 600 .78rem/1.5 var(--sans); letter-spacing: .13em; text-transform: uppercase; }
.campaign { color: var(--fire); margin-bottom: .6rem; }
.warning { color: var(--secret); border: 1px dashed; border-radius: .4rem; padding: .5rem; margin-bottom: 2rem; }
.chapter { font-size: 1.7rem; line-height: 1.2; margin: 2.5rem 0 .3rem; }
section + section .chapter { margin-top: 4rem; }
.span { color: var(--faint); font-style: italic; margin-bottom: 1.5rem; }
.scene, .closing { margin: 2.2rem 0 .9rem; padding-bottom: .3rem; border-bottom: 1px solid var(--rule); }
.scene { font-size: 1.35rem; }
.closing { color: var(--fire); }
.moment { margin-top: 1rem; }
section:has(.when) .moment { padding-left: 8rem; }
.moment::after { content: ""; display: block; clear: both; }
.when {
  float: left; width: 7rem; margin: .3rem 0 0 -8rem; color: var(--faint);
  font: .78rem/1.4 var(--sans); font-variant-numeric: tabular-nums;
}
.entry, dl div, figure { break-inside: avoid; }
.entry + .entry { margin-top: .75rem; }
.note { break-inside: auto; }
.note p { font-style: italic; }
.secret { border-left: 2px solid var(--secret); margin-left: calc(-.7rem - 2px); padding-left: .7rem; }
img { display: block; max-width: 100%; max-height: 32rem; margin: .5rem 0; border-radius: .3rem; }
small { display: block; color: var(--faint); font: .8rem/1.5 var(--sans); }
.flags { color: var(--faint); font: 600 .65rem var(--sans); letter-spacing: .08em; text-transform: uppercase; }
.secret .flags { color: var(--secret); }
dl div { display: grid; grid-template-columns: 7rem 1fr; gap: 1rem; padding: .2rem 0; }
dt { font-weight: bold; }
.pools { display: grid; grid-template-columns: repeat(auto-fill, minmax(12.5rem, 1fr)); gap: 1.2rem 1.5rem; }
figcaption { display: flex; justify-content: space-between; align-items: baseline; gap: .5rem; }
figcaption span { color: var(--faint); font: .78rem var(--sans); }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--faint); font: 9px var(--sans); text-anchor: end; }
.guide { stroke: var(--rule); }
.fill { fill: var(--fire); opacity: .15; }
.level { fill: none; stroke: var(--fire); stroke-width: 1.75; stroke-linejoin: round; }
@media screen and (max-width: 34rem) {
  section:has(.when) .moment { padding-left: 0; }
  .when { float: none; width: auto; margin: 0 0 .2rem; }
}
@media print {
  html { background: none; font-size: 10pt; }
  body { max-width: none; padding: 0; }
}
@page {
  margin: 20mm 20mm 22mm; color: #6b5d4e; font: 8pt system-ui, sans-serif;
  @bottom-center { content: counter(page); }
}
@page :first { @top-center { content: none; } }
`
