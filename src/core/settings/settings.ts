import type { UserRule } from '../guard/user-rule.ts'

export type Tier = 'small' | 'mid' | 'large'

export type Settings = {
  capture: boolean
  recall: boolean
  routing: boolean
  recallWide: boolean
  recallAtAction: boolean
  quoteLength: number
  briefingLength: number
  scope: 'directory' | 'repository'
  captureHeadless: boolean
  ignore: string[]
  notify: 'saved' | 'all' | 'off'
  /** Each other key is a host's name, with the model that judges for it. */
  judge: { mode: 'model' | 'offline'; dailyLimit: number; [host: string]: string | number | undefined }
  models: Record<string, Partial<Record<Tier, string>> | undefined>
  guard: {
    preset: 'standard' | 'strict' | 'off'
    enable: string[]
    disable: string[]
    protect: string[]
    rules: UserRule[]
  }
  review: { mode: 'evidence' | 'always' | 'off'; reader: 'model' | 'rules'; checks: string[] }
  /** `keywords`, when given, replace the built-in signs of frustration. */
  feedback: { enabled: boolean; keywords?: string[] }
}

export function defaultSettings(): Settings {
  return {
    capture: true,
    recall: true,
    routing: true,
    recallWide: true,
    recallAtAction: true,
    quoteLength: 200,
    briefingLength: 9000,
    scope: 'repository',
    captureHeadless: false,
    ignore: [],
    notify: 'saved',
    judge: { mode: 'model', dailyLimit: 200 },
    models: {},
    guard: { preset: 'standard', enable: [], disable: [], protect: [], rules: [] },
    review: { mode: 'evidence', reader: 'model', checks: [] },
    feedback: { enabled: true },
  }
}

/** An invalid file may have been an attempt to switch something off, so only the guards stay. */
export function settingsWhileInvalid(guard = defaultSettings().guard): Settings {
  return {
    ...defaultSettings(),
    guard,
    capture: false,
    recall: false,
    routing: false,
    recallWide: false,
    recallAtAction: false,
    review: { mode: 'off', reader: 'rules', checks: [] },
    feedback: { enabled: false },
  }
}
