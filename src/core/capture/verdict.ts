import type { Labels } from '../corrections/correction.ts'

export type Verdict = { correction: false } | ({ correction: true } & Labels)
