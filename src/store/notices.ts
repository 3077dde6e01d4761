import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { asText, type Fields } from '../core/json.ts'
import { shortId } from '../core/text/short-id.ts'
import { dataFile } from './data-files.ts'
import { listFolder, readFields, removeFile, takeFile } from './files.ts'
import { createOnce, replaceFile } from './write-file.ts'

/** A notice that names a proposal. */
export type Offer = { code: string; text: string }

/** Version 0.4 cannot apply most offers. It skips a notice whose name has this prefix. */
const OFFER = 'offer-'

export const noticesFolder = (dataDir: string): string => dataFile(dataDir, 'notices')

/** The worker has no terminal, so it leaves a line about correction `id` for the project's next hook. */
export function leaveNotice(dataDir: string, project: string, id: string, text: string): void {
  replaceFile(join(noticesFolder(dataDir), `${prefix(project)}${id}.json`), JSON.stringify({ project, text }))
}

/** The same for an offer that correction `id` has led to. */
export function leaveOffer(dataDir: string, project: string, id: string, offer: Offer): void {
  withdrawOffer(dataDir, offer.code)
  const name = `${OFFER}${prefix(project)}${offer.code}-${id}.json`
  replaceFile(join(noticesFolder(dataDir), name), JSON.stringify({ project, ...offer }))
}

/** For a proposal that no longer waits, and may not have been shown yet. */
export function withdrawOffer(dataDir: string, code: string): void {
  const folder = noticesFolder(dataDir)
  for (const name of listFolder(folder))
    if (name.startsWith(OFFER) && name.includes(`-${code}-`)) removeFile(join(folder, name))
}

/** Each goes to one caller only. One offer at a time leaves no doubt which is the latest. */
export function takeNotices(
  dataDir: string,
  project: string,
  most: number,
): { texts: string[]; offer?: Offer } {
  const folder = noticesFolder(dataDir)
  const names = existsSync(folder) ? listFolder(folder).filter((name) => name.endsWith('.json')) : []
  const take = (start: string, count: number): Fields[] =>
    names
      .filter((name) => name.startsWith(start))
      .slice(0, count)
      .flatMap((name) => {
        const fields = readFields(join(folder, name))
        return takeFile(join(folder, name)) && fields ? [fields] : []
      })
  const texts = take(prefix(project), most).flatMap(({ text }) => asText(text) ?? [])
  const [{ code, text } = {}] = take(OFFER + prefix(project), 1)
  return { texts, offer: typeof code === 'string' && typeof text === 'string' ? { code, text } : undefined }
}

const latestFile = (dataDir: string, project: string): string =>
  join(noticesFolder(dataDir), `${prefix(project)}latest.offer`)

/** Needs no lock, so a hook can call it. */
export function saveLatestOffer(dataDir: string, project: string, code: string): void {
  replaceFile(latestFile(dataDir, project), JSON.stringify({ project, code }))
}

export const readLatestOffer = (dataDir: string, project: string): string | undefined =>
  asText(readFields(latestFile(dataDir, project))?.code)

/** True the first time that it is asked about `subject`, in any session, and again after a month. */
export function isFirstNotice(dataDir: string, subject: string): boolean {
  const marker = join(noticesFolder(dataDir), `${shortId(subject)}.once`)
  return !existsSync(marker) && createOnce(marker)
}

const prefix = (project: string): string => `${project.slice(-16)}-`
