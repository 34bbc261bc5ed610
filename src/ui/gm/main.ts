import { mount } from 'svelte'
import '../styles/base.css'
import '../styles/controls.css'
import App from './App.svelte'
import { guardPresses } from './input/presses'
import { keepKeysInOrder } from './input/type-ahead'
// The games' desks load later, and would ask for each of these parts by itself.
import '../widgets/NumberField.svelte'
import '../widgets/SelectField.svelte'
import '../widgets/TimeEcho.svelte'
import '../widgets/Toggle.svelte'
import './DeskFrame.svelte'
import './RollBox.svelte'
import './Secrecy.svelte'
import './SumLine.svelte'

guardPresses()
keepKeysInOrder()
mount(App, { target: document.body })
