import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import icons from 'unplugin-icons/vite'

// Each icon is bare markup, which Svelte clones. Lucide's own components took two fifths of the time to draw a table.
const lucide = icons({
  compiler: {
    extension: 'svelte',
    compiler: (svg) => svg.replace('<svg', '<svg class="lucide-icon" aria-hidden="true"'),
  },
})

// `TimeEcho` asks the host as the GM, and would bring the GM's link with it.
const isCommon = (id: string): boolean => !/ui[\\/](gm|player|seat|systems)\b|controls\.css|tinykeys|TimeEcho/.test(id)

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
    plugins: [svelte({ configFile: false }), lucide],
    build: {
      minify: true,
      // The content security policy allows no inlined fonts.
      assetsInlineLimit: 0,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: { gm: 'src/ui/gm.html', player: 'src/ui/player.html', seat: 'src/ui/seat.html' },
        // Each request costs more than a few kilobytes do, so the GM’s page starts with two: its own, and the common one.
        output: {
          codeSplitting: {
            groups: [
              { name: 'common', test: isCommon, tags: ['$initial'], minShareCount: 2 },
              { name: 'gm', test: /ui[\\/]gm[\\/]/, tags: ['$initial'] },
            ],
          },
        },
      },
    },
  },
})
