import { mount } from 'svelte'
import App from './App.svelte'
import { guardPresses } from './input/presses'
import { keepKeysInOrder } from './input/type-ahead'
import '../styles/base.css'
import '../styles/controls.css'
// The games' desks load later, and would ask for each of these parts by itself.
import '../widgets/NumberField.svelte'
import '../widgets/SelectField.svelte'
import '../widgets/TimeEcho.svelte'
import '../widgets/Toggle.svelte'
import './desk/DeskFrame.svelte'
import './desk/RollBox.svelte'
import './desk/Secrecy.svelte'
import './desk/SumLine.svelte'

guardPresses()
keepKeysInOrder()
mount(App, { target: document.body })
