# electron-builder's settings. Paths are from the top of the checkout.
appId: app.cresset
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources/icons
files:
  - out/**
  - '!out/main/cli.js'
  - resources/icons/icon.png
  # All else is bundled, or serves only the command line.
  - '!node_modules/!(better-sqlite3){,/**}'
  - '!node_modules/better-sqlite3/{deps,src}/**'
# better-sqlite3 ships N-API binaries, which Electron loads as they are.
npmRebuild: false
publish: null

fileAssociations:
  - ext: cresset
    name: Cresset campaign
    description: Cresset campaign
    mimeType: application/x-cresset
    rank: Owner

# https://www.electronjs.org/docs/latest/tutorial/fuses
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true

# The deb installs the AppArmor profile that Ubuntu asks of Electron's sandbox.
linux:
  target: [deb, tar.gz]
  category: Game;RolePlaying
  maintainer: The Cresset contributors
  syncDesktopName: true
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.role-playing-games
win:
  target: nsis
nsis:
  # The file association needs this.
  perMachine: true
  oneClick: false
