import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import icons from 'unplugin-icons/vite'
import type { Plugin } from 'vite'

// Each icon is bare markup, which Svelte clones. Lucide's own components took two fifths of the time to draw a table.
const lucide = icons({
  compiler: {
    extension: 'svelte',
    compiler: (svg) => svg.replace('<svg', '<svg class="lucide-icon" aria-hidden="true"'),
  },
})

// Svelte scopes a selector's later parts with `:where()`, and Chromium 87 drops any rule that has it.
const plainScopes: Plugin = {
  name: 'plain-scopes',
  transform: {
    filter: { id: /ui[\\/](player|seat|widgets)[\\/].*type=style/ },
    handler: (css) => css.replace(/:where\((\.svelte-\w+)\)/g, '$1'),
  },
}

type Modules = { getModuleInfo(id: string): { importers: string[] } | null }

/**
 * Each request costs more than a few kilobytes do. So the GM's page starts with two scripts, its own and the one that it
 * has in common with the players' pages, and a game's screen is one more. What is null is left to the bundler.
 */
function scriptOf(id: string, modules: Modules): string | null {
  const needing = new Set([id])
  for (const one of needing) for (const importer of modules.getModuleInfo(one)?.importers ?? []) needing.add(importer)
  const isFor = (entry: RegExp): boolean => [...needing].some((one) => entry.test(one))
  const forGm = isFor(/ui\/gm\/main\.ts$/) || isFor(/ui\/systems\/[\w-]+\/index\.ts$/)
  if (/core-js|old-browsers/.test(id)) return 'old-browsers'
  if (!forGm) return null
  // Svelte's `clone.js` is for `$state.snapshot`, which the players' pages do without: old browsers cannot run it.
  if (isFor(/ui\/(player|seat)\/main\.ts$/) && !id.endsWith('/clone.js')) return 'common'
  return /src\/(?:ui\/)?systems\/([\w-]+)\//.exec(id)?.[1] ?? 'gm'
}

export default defineConfig({
  main: {
    // The second input gives the command line an entry that is free of Electron.
    build: { rolldownOptions: { input: { desktop: 'electron/desktop.ts', cli: 'electron/cli.ts' } } },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file that requires nothing but Electron.
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: { preload: 'electron/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'src/ui',
    plugins: [svelte({ configFile: false }), lucide, plainScopes],
    build: {
      minify: true,
      // Players' pages run on Chromium 87 and iOS 16, which test/pages/old-browsers.spec.ts checks in the output.
      // Naming 87 here would cost the GM's screen too: private fields would be WeakMaps, and `:is()` weigh more.
      target: 'es2022',
      cssTarget: ['chrome88', 'ios16'],
      // The content security policy allows no inlined fonts.
      assetsInlineLimit: 0,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: { gm: 'src/ui/gm.html', player: 'src/ui/player.html', seat: 'src/ui/seat.html' },
        output: { codeSplitting: { groups: [{ name: scriptOf, includeDependenciesRecursively: false }] } },
      },
    },
  },
})
