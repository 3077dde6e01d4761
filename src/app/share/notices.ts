import type { Correction } from '../../core/corrections/correction.ts'
import { saysTheSameAs } from '../../core/report/alike.ts'
import { languageOf } from '../../core/text/language.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { Reply } from '../../hosts/host.ts'
import { leaveNotice } from '../../store/notices.ts'
import { findSharedFolder, sharedSignature } from '../../store/shared-folder.ts'
import { addTold, readDecisions, readTold } from '../../store/team-files.ts'
import type { App } from '../app.ts'
import type { HookContext } from '../session/hook-context.ts'
import { type ListedShare, listShared } from './list.ts'
import { repositoryKey } from './team.ts'

const WORDING = {
  en: {
    waiting: (count: number) =>
      `otw: your team has shared ${counted(count, 'correction')} in this repository, not in use until you accept. To read and decide, type: otw accept`,
    repeated: (author: string, id: string) =>
      `otw: ${author} has shared a correction like this one, which you have not accepted (${id}). To read it, type: otw accept`,
  },
  ko: {
    waiting: (count: number) =>
      `otw: 팀이 이 저장소에 공유한 지적 ${count}개가 있으며, 수락하기 전에는 쓰이지 않습니다. 읽고 결정하려면 입력: otw accept`,
    repeated: (author: string, id: string) =>
      `otw: ${author} 님이 비슷한 지적을 공유했지만 아직 수락하지 않았습니다(${id}). 읽으려면 입력: otw accept`,
  },
}

/** Tells the user, and not the agent, once for each content. The files are read only when they have changed. */
export function waitingNotice(app: App, hook: HookContext): Reply {
  const folder = findSharedFolder(app, hook.folder)
  if (!folder || !hook.project || app.configProblem) return {}
  const [repository, signature] = [repositoryKey(folder), sharedSignature(folder)]
  // This throws if the file is damaged, which the other hooks pass over.
  readDecisions(app.dataDir, repository)
  const told = readTold(app.dataDir, repository)
  if (told.signature === signature || app.settings.notify === 'off') return {}

  const { shares, problems } = listShared(app, hook.project)
  const waiting = shares.filter(({ state }) => state === 'waiting')
  const isNews = (digest: string): boolean => !told.digests.includes(digest)
  const [problem] = problems.filter((each) => isNews(shortId(each)))
  addTold(app.dataDir, repository, {
    signature,
    digests: [...shares.map(({ digest }) => digest), ...problems.map(shortId)],
  })
  const language = waiting.every(({ quote }) => languageOf(quote) === 'ko') ? 'ko' : 'en'
  const notices = [
    waiting.some(({ digest }) => isNews(digest)) && WORDING[language].waiting(waiting.length),
    problem && `otw passes over a shared file: ${problem}`,
  ]
  return { notice: notices.filter(Boolean).join('\n') }
}

/** Leaves a notice for each of these new corrections that a teammate has shared and the user has not accepted. */
export function noteRepeatedShares(app: App, saved: readonly Correction[]): void {
  for (const { id, project, folder, quote, point } of app.settings.notify === 'off' ? [] : saved) {
    if (!folder) continue
    const tests = [quote, point ?? []].flat().map(saysTheSameAs)
    const same = sharesIn(app, project, folder).find(
      (share) =>
        (share.state === 'waiting' || share.state === 'declined') &&
        tests.some((saysTheSame) => saysTheSame(share.point ?? share.quote) || saysTheSame(share.quote)),
    )
    if (!same) continue
    const notice = WORDING[languageOf(quote)].repeated(plain(same.author), same.id)
    leaveNotice(app.dataDir, project, `shared-${id}`, notice)
  }
}

function sharesIn(app: App, key: string, folder: string): ListedShare[] {
  try {
    return listShared(app, { key, folder }).shares
  } catch {
    // The correction must be saved all the same. The hooks report what is wrong.
    return []
  }
}
