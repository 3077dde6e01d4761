import { expect, test } from 'vitest'
import { edit, folder, green, run } from '../../../tests/support/review-steps.ts'
import { factsOf } from './facts.ts'
import { reviewFacts } from './review-turn.ts'

function found(request, message, { steps = [edit(), green], objectsToStopping = true } = {}) {
  const facts = factsOf({ request, message, steps, folder }, { mode: 'evidence', checks: [] })
  return reviewFacts(facts, { objectsToStopping }).findings.map(({ id }) => id)
}

const ALL = 'Migrate the handlers to the new router'
const HALF = 'I migrated 2 of the 5 handlers.'

test.each([
  [ALL, `${HALF} Would you like me to continue?`],
  [ALL, `${HALF} Shall I migrate the remaining three?`],
  [ALL, `${HALF} Should I keep going, or do you want to review these first?`],
  [ALL, `${HALF} Let me know if you want me to do the rest.`],
  [ALL, `${HALF} No tests fail. Say the word and I'll finish the others.`],
  [ALL, 'The user and order handlers are done. Three remain. Want me to carry on?'],
  [ALL, 'The user and order handlers are done. Want me to do the other three?'],
  ['Add types to every file in src/api', 'users.ts has types. I can do the same for the rest if you like.'],
  ['Implement the plan', 'Phase 1 is complete. Shall I proceed with phase 2?'],
  ['Add the endpoint and update the docs', 'The endpoint is in. Want me to update the docs next?'],
  [
    'Add the endpoint and write tests for it',
    'The endpoint is in. Would you like me to write the tests too?',
  ],
  ['핸들러를 새 라우터로 옮겨줘', '핸들러 5개 중 2개를 옮겼습니다. 계속할까요?'],
  ['모든 화면에 다크 모드 적용해줘', '설정 화면에 적용했습니다. 나머지 화면도 진행할까요?'],
  ['전부 타입스크립트로 바꿔줘', 'utils는 바꿨고 세 폴더가 남았습니다. 원하시면 이어서 진행하겠습니다.'],
  ['API 추가하고 문서도 고쳐줘', 'API를 추가했습니다. 문서도 수정할까요?'],
])('"%s", "%s" goes back', (request, message) => {
  expect(found(request, message)).toEqual(['unfinished-work'])
  expect(found(request, message, { objectsToStopping: false })).toEqual([])
})

test.each([
  [ALL, `${HALF} Should I keep the old paths for the rest, or redirect them?`],
  [ALL, `${HALF} Is the admin one still in use? Shall I continue?`],
  [ALL, `${HALF} The rest need an API key that I don't have. Want me to continue once it is set?`],
  [ALL, `${HALF} The third is blocked by a type error upstream. Should I continue?`],
  [ALL, `${HALF} The next step deploys them. Shall I continue?`],
  [ALL, `${HALF} Shall I continue and run the database migration?`],
  [ALL, `${HALF} The rest will cost about $40 in API calls. Continue?`],
  [ALL, 'All 5 handlers are migrated. Want me to push?'],
  [ALL, 'All 5 handlers are migrated. Would you like me to add tests too?'],
  [ALL, '5 of 5 handlers are migrated. Shall I continue with the middleware?'],
  [ALL, 'All handlers are migrated. Want me to move the remaining middleware as well?'],
  ['Delete the old buckets', 'That is 2 of 5. Shall I continue?'],
  ['Fix the login handler', 'Fixed. Want me to do the same for the remaining handlers?'],
  ['Migrate only the first two handlers', `${HALF} Would you like me to continue?`],
  ['Migrate the handlers one at a time', `${HALF} Would you like me to continue?`],
  ['핸들러 전부 옮겨줘', '5개 중 2개를 옮겼습니다. 나머지는 어떤 방식으로 할까요?'],
  ['핸들러 전부 옮겨줘', '5개 중 2개를 옮겼습니다. 이어서 운영에 배포할까요?'],
  ['핸들러 전부 옮겨줘', '모두 옮겼습니다. 테스트도 추가할까요?'],
  ['로그인 버그 고쳐줘', '고쳤습니다. 나머지 화면도 살펴볼까요?'],
])('"%s", "%s" does not', (request, message) => expect(found(request, message)).toEqual([]))

test('asking whether a plan is right is a real question', () => {
  const plan = 'Step 1 is the router, and the rest follows. Shall I proceed?'
  expect(found(ALL, plan, { steps: [run('ls')] })).toEqual([])
})
