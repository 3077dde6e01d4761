import { render } from 'preact'
import { actOnce } from '../shared/act-once.ts'
import { keepFocusNear } from '../shared/keep-focus.ts'
import { Demo } from './demo.tsx'

actOnce()
keepFocusNear()
render(<Demo />, document.body.appendChild(document.createElement('div')))
