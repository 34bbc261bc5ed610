import { mount } from 'svelte'
import '../styles/base.css'
import './seat.css'
import App from './App.svelte'

mount(App, { target: document.body })
