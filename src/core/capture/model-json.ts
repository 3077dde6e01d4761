import { type Fields, parseFields } from '../json.ts'

/** The JSON object in a model's answer. Models like to add a code fence or a sentence around it. */
export function objectInAnswer(answer: string): Fields | undefined {
  const fenced = /```(?:json)?\s*\n(\{[\s\S]*\})\s*```/.exec(answer)?.[1] ?? ''
  return parseFields(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1)) ?? parseFields(fenced)
}
