import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'

export default defineConfig({
  main: {
    // The second input gives the command line an entry that is free of Electron.
    build: { rolldownOptions: { input: { cli: 'electron/cli.ts' } } },
  },
  renderer: {
    root: 'src/ui',
    plugins: [svelte({ configFile: false })],
    build: {
      minify: true,
      // The content security policy allows no inlined fonts.
      assetsInlineLimit: 0,
      rolldownOptions: { input: { gm: 'src/ui/gm.html', player: 'src/ui/player.html' } },
    },
  },
})
