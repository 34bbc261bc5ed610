import { mount } from 'svelte'
import '../styles/base.css'
import '../styles/controls.css'
import App from './App.svelte'
import './seat.css'

mount(App, { target: document.body })
