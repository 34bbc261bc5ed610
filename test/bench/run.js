// Vite loads the benchmark, so that it can share the tests' TypeScript.
import { runnerImport } from 'vite'

const { module } = await runnerImport(`${import.meta.dirname}/main.ts`)
await module.bench(process.argv.slice(2))
