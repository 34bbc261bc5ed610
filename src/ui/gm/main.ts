import { mount } from 'svelte'
import App from './App.svelte'
import { guardPresses } from './input/presses'
import { keepKeysInOrder } from './input/type-ahead'
import '../styles/base.css'
import '../styles/controls.css'

guardPresses()
keepKeysInOrder()
mount(App, { target: document.body })
