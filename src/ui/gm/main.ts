import { mount } from 'svelte'
import '../styles/base.css'
import '../styles/controls.css'
import App from './App.svelte'
import { guardPresses } from './input/presses'
import { keepKeysInOrder } from './input/type-ahead'

// Fetched while the host is being reached, so that the first frame is not laid out twice.
for (const font of ['1em "Inter Variable"', '600 1em Alegreya']) void document.fonts.load(font)

guardPresses()
keepKeysInOrder()
mount(App, { target: document.body })
