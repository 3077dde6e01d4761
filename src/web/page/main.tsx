import { render } from 'preact'
import { actOnce } from '../shared/act-once.ts'
import { keepFocusNear } from '../shared/keep-focus.ts'
import { Shell } from './shell.tsx'

actOnce()
keepFocusNear()
render(<Shell />, document.body.appendChild(document.createElement('div')))
