import { render } from 'preact'
import { Demo } from './demo.tsx'

render(<Demo />, document.body.appendChild(document.createElement('div')))
