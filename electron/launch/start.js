// `npm start`: set up the checkout, then be `cresset`.
import './set-up.js'

// npm runs a script in the package's folder, and under a shell that passes no signal on.
process.chdir(process.env.INIT_CWD ?? '.')
process.env.CRESSET_PARENT = String(process.ppid)
await import('./cresset.js')
