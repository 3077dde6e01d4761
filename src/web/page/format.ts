import { calendarDate } from '../../core/time.ts'

export const figure = (value: number): string => value.toLocaleString('en')

export const amount = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? '' : 's'}`

export const dateOf = (at: number): string => (at > 0 ? calendarDate(at) : 'undated')
