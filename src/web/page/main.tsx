import { render } from 'preact'
import { Shell } from './shell.tsx'

render(<Shell />, document.body.appendChild(document.createElement('div')))
