#!/usr/bin/env node
// better-sqlite3 ships its binaries and says `gypfile: false`. A lock file does not record that, so npm 10 runs node-gyp
// anyway, which fails without Python. This takes node-gyp's place, since no package here needs compiling.
