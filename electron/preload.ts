import { contextBridge, ipcRenderer } from 'electron'
import type { Channel } from '../src/host/contract'
import { JOIN, MESSAGE } from './app/ipc'

const channel: Channel = {
  post: (message) => ipcRenderer.send(MESSAGE, message),
  on(listener) {
    // The event stays behind: it would hand the page all of ipcRenderer.
    ipcRenderer.on(MESSAGE, (_event, message: string) => listener(message))
    ipcRenderer.send(JOIN)
  },
}

contextBridge.exposeInMainWorld('cresset', channel)
