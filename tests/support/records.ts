import { type Correction, idFor } from '../../src/core/corrections/correction.ts'

/** A quotable correction. Give `project` to file it under a real folder's key. */
export function aCorrection(fields: Partial<Correction> & { quote: string }): Correction {
  const { at = Date.UTC(2026, 2, 4, 12), project = `cwd:${'0'.repeat(64)}` } = fields
  return {
    id: idFor({ project, at, quote: fields.quote }),
    at,
    project,
    about: '',
    src: 'live',
    origin: 'interactive-user',
    durable: true,
    standing: false,
    pinned: false,
    global: false,
    commands: [],
    paths: [],
    ...fields,
  }
}
