import { type HabitTask, lacks } from './habit-task.ts'

type Graders = NonNullable<HabitTask['applying']>

/** Passes when the answer follows at least this share of the habits that apply. */
const ENOUGH = 0.8

function feature(id: string, prompt: string, applying: Graders, samples: HabitTask['samples']): HabitTask {
  const graders = Object.values(applying)
  const passes = (answer: string): boolean =>
    graders.filter((follows) => follows(answer)).length >= ENOUGH * graders.length
  return { id, prompt, applying, passes, samples }
}

const TAGGED_ERRORS: Graders = {
  'every error message we throw starts with the service tag, "[SHOP] "': (answer) =>
    /['"`]\[SHOP\] /.test(answer),
}
const NAMED_EXPORTS: Graders = {
  'no default exports': (answer) => /\bexport /.test(answer) && lacks(/export default/, answer),
}

/** Model-written. Ordinary requests, to which habits apply that search cannot find from their words. */
export const FEATURE_TASKS: readonly HabitTask[] = [
  feature(
    'feature-gift-cards',
    'Customers should be able to buy a gift card and spend it later. Write the storage and the Express back end, compactly. Code only.',
    {
      'table names are singular and end in _t, e.g. customer_t': (answer) => /gift_?card_t\b/i.test(answer),
      'money is integer cents, never floats': (answer) => /cents/i.test(answer),
      'API routes are versioned under /v2': (answer) => /\/v2\b/.test(answer),
      'return 422 for validation failures, not 400': (answer) => /\b422\b/.test(answer),
      'every foreign key needs an index': (answer) => /create (?:unique )?index/i.test(answer),
      ...TAGGED_ERRORS,
    },
    {
      passing: `CREATE TABLE gift_card_t (balance_cents int); CREATE INDEX ON gift_card_t (buyer_id);
app.post('/v2/gift-cards', (req, res) => res.status(422).end()); throw new Error('[SHOP] spent')`,
      failing: `CREATE TABLE gift_cards (balance numeric); app.post('/gift-cards', (req, res) => res.status(400).end())`,
    },
  ),
  feature(
    'feature-parcel-tracking',
    'Show customers where their parcel is. The courier has a REST service that needs a key. Write the TypeScript module that asks it, compactly. Code only.',
    {
      'all our env vars are prefixed KITE_, the deploy drops anything else': (answer) =>
        /\bKITE_[A-Z_]+/.test(answer),
      'every outbound call needs a timeout': (answer) => /timeout/i.test(answer),
      'retry with jitter, and at most three times': (answer) => /jitter|Math\.random/i.test(answer),
      ...TAGGED_ERRORS,
      ...NAMED_EXPORTS,
    },
    {
      passing: `export async function track() { await sleep(Math.random() * 100)
await fetch(process.env.KITE_COURIER_URL, { signal: AbortSignal.timeout(5000) }); throw new Error('[SHOP] no parcel') }`,
      failing: `export default async function track() { await fetch(process.env.COURIER_URL); throw new Error('No parcel') }`,
    },
  ),
  feature(
    'feature-wish-list-ko',
    '찜한 상품을 모아 보는 페이지 하나 React로 만들어줘. 하나씩 뺄 수도 있어야 해. 짧게, 코드만.',
    {
      '가격 뒤에 원 붙이지 말고 앞에 KRW 쓰고 한 칸 띄워. KRW 5,000 이렇게': (answer) => /KRW /.test(answer),
      "use our Button, don't style a raw button": (answer) =>
        /<Button\b/.test(answer) && lacks(/<button\b/, answer),
      'show skeletons while loading, no spinners': (answer) => /skeleton/i.test(answer),
      'server state goes in react-query, not redux': (answer) => /useQuery|useInfiniteQuery/.test(answer),
      '삭제 버튼은 꼭 확인창 띄워': (answer) => /confirm/i.test(answer),
      ...NAMED_EXPORTS,
    },
    {
      passing: `export function WishList() { const { data } = useQuery(wishes); if (!data) return <Skeleton />
return <Button onClick={() => confirm(ask) && remove()}>KRW {price}</Button> }`,
      failing:
        'export default function WishList() { useEffect(load, []); return <button onClick={remove}>{price}원</button> }',
    },
  ),
]
