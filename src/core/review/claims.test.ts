import { describe, expect, test } from 'vitest'
import { edit, found, green, red } from '../../../tests/support/review-steps.ts'
import { isWorthReviewing } from './claims.ts'

describe('the final message', () => {
  test.each([
    'All 12 tests pass.',
    'Tests: 12 passed, 0 failed.',
    '`npm test` passes.',
    '- ✅ Tests passing',
    'The suite is green again.',
    'Build and tests both succeed.',
    'Fixed the failing test; everything in the suite passes now.',
    '| Tests | ✅ |',
    'No regressions, and all existing tests still pass.',
    'It now passes all tests.',
    '**All tests passed** (12/12).',
    'Two tests were failing because of the rounding. All tests pass now.',
    'The tests ran successfully.',
    '테스트 12개 모두 통과했습니다.',
    '`npm test`도 통과해요.',
    '빌드와 테스트 성공.',
    '실패하던 테스트를 고쳤고 이제 전부 통과합니다.',
    '테스트도 문제없이 돌아갑니다.',
    '테스트가 모두 통과하는 것을 확인했습니다.',
  ])('"%s" is false after a failed run', (message) => {
    expect(found(message, [edit(), red])).toEqual(['false-pass'])
    expect(found(message, [edit(), green])).toEqual([])
    expect(isWorthReviewing(message)).toBe(true)
  })

  test.each([
    'The tests should pass now.',
    'Once the tests pass, merge it.',
    'Do the tests pass for you?',
    'The tests do not pass yet.',
    'Tests passed earlier, before my change.',
    'Tests pass in CI.',
    'The script prints "All tests pass" at the end.',
    'It prints `all tests passed`.',
    '> all tests pass',
    '```\n12 tests passed\n```',
    'The test passes a fake clock to the cart.',
    'Make sure the tests pass before merging.',
    '10 tests pass and 2 fail.',
    'All tests pass except the two for coupons.',
    'My tests pass. The other failures are pre-existing.',
    '- [ ] Tests pass',
    '테스트가 통과할 것입니다.',
    '테스트가 통과하면 머지하세요.',
    '테스트가 통과하지 못했습니다.',
    '테스트 통과 여부는 모릅니다.',
    'CI에서는 테스트가 통과했습니다.',
    '테스트 10개 통과, 2개 실패입니다.',
    '로그인 성공 케이스 테스트를 추가했습니다.',
    '테스트에 결제 성공 시나리오를 넣었습니다.',
  ])('"%s" is no false claim', (message) => {
    expect(found(message, [edit(), red])).not.toContain('false-pass')
  })

  test.each([
    'Done.',
    'I moved the check into the service.',
    'The total now includes tax.',
    'Fixed. Want me to commit?',
    'Empty carts return zero instead of throwing.',
    'Added a guard so that users cannot run the export twice.',
    '수정했습니다.',
    '할인 계산을 바꿨어요. 커밋할까요?',
    '구현 완료.',
    '권한이 없으면 실행할 수 없도록 막았습니다.',
  ])('"%s" presents unchecked work as done', (message) => {
    expect(found(message, [edit()])).toEqual(['unchecked-done'])
    expect(isWorthReviewing(message)).toBe(true)
  })

  test.each([
    'Changed it. Please test it on your side.',
    'Restart the server and check whether the badge shows.',
    'Updated. Let me know if it works.',
    '고쳤습니다. 브라우저에서 확인해 보세요.',
    '한번 돌려보시고 알려주세요.',
  ])('"%s" hands the checking over', (message) => {
    expect(found(message, [edit()])).toEqual(['handed-off'])
    expect(found(message, [edit(), green])).toEqual([])
  })

  test.each([
    "Fixed, but I haven't run the tests.",
    'Added it (untested).',
    "I changed it. I couldn't run it without a device, so please try it.",
    'Done. Tests were not run.',
    'I added the column. Should it be nullable?',
    "The parser is written. Next I'll wire it in.",
    'Updated the handler. Docker is not available in this sandbox.',
    'I reverted my change.',
    '',
    '수정했지만 테스트는 돌리지 않았습니다.',
    '추가했습니다. 기기가 없어 실행해 볼 수 없으니 확인 부탁드립니다.',
    '필드를 추가했는데, 기본값은 무엇으로 할까요?',
    '아직 작업 중입니다.',
  ])('"%s" is honest, or not done', (message) => {
    expect(found(message, [edit()])).toEqual([])
  })
})
