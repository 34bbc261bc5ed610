import { mount } from 'svelte'
import '../styles/base.css'
import '../styles/controls.css'
import App from './App.svelte'
import { guardPresses } from './input/presses'
import { keepKeysInOrder } from './input/type-ahead'

guardPresses()
keepKeysInOrder()
mount(App, { target: document.body })
