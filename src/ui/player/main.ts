import { isNewEnough } from '../old-browsers'
import { mount } from 'svelte'
import '../styles/base.css'
import App from './App.svelte'

if (isNewEnough) mount(App, { target: document.body })
