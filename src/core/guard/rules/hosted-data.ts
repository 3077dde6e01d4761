import { lazyNames } from '../../shell/command.ts'
import { withoutLeadingOptions } from '../../shell/subcommand.ts'
import type { Objection } from '../policy.ts'
import { isListed, type ToolTable, wholeLine } from './tool-line.ts'

const VERBS = lazyNames('delete del destroy remove rm drop purge terminate teardown wipe')

/** Under any tool's name, these hold data. */
const STORES = lazyNames('database db bucket volume cluster dataset project')

/** These are also everyday words, so they count only for the command of a hosted service. */
const HOSTED_THINGS = lazyNames(`account addon app application backup collection d1 disk droplet
  environment filesystem index instance keyvault kv linode namespace organization org pg postgres queue redis repo repository
  server service share site snapshot stack storage store stream table topic vault vm vol webapp workspace`)
const HOSTED_TOOLS =
  lazyNames(`aws az gcloud bq doctl hcloud linode-cli scw oci ibmcloud vultr-cli heroku fly flyctl
  railway render vercel netlify ntl wrangler firebase amplify supabase neonctl neon pscale turso atlas upstash xata avn
  ccloud confluent databricks snow influx pinecone glab rpk`)
/** Here a branch is a database. */
const BRANCHING_DATABASES = lazyNames('supabase neonctl neon pscale xata')

/** Their words are data or the names of packages and files, or another rule knows them better. */
const LOCAL_TOOLS =
  lazyNames(`echo printf grep egrep rg ag man cat ls cd mkdir touch cp mv rm find sed awk test [ which type
  npm pnpm yarn bun deno pip pip3 pipx uv poetry conda cargo go gem bundle composer dotnet brew apt apt-get dnf yum apk
  snap nx ng rails make just node python python3 pytest jest vitest docker kubectl oc rake php artisan sail console sequelize
  sequelize-cli diesel sqlx wp`)

/** Deletes that do not name the kind of thing that they remove, or whose verb is an option. */
const OTHER_SHAPES: ToolTable = {
  'gsutil s3cmd mc': () => /^(?:rb |(?:rm|del) .*(?:-r|--recursive)\b)/,
  'bq railway': () => /^(?:rm|delete)\b/,
  // Given a project's name and no deployment's address, it removes the project.
  vercel: () => /^(?:rm|remove) (?:-\S+ )*[a-z\d][a-z\d-]*(?: |$)/,
  'kafka-topics kafka-topics.sh': () => /--delete\b/,
  az: () => /^storage \w+ delete-batch\b/,
  aws: () => /\bdelete-(?:log-group|user-pool|secret .*--force-delete\S*)(?: |$)/,
  turso: () => /^group destroy\b/,
}

const MAX_WORDS = 5

/** A destroying verb right beside a thing that holds data, as in `db delete`, `apps:destroy` or `delete-table`. */
export function hostedDataLoss(all: string[]): Objection | undefined {
  const [tool = '', ...args] = withoutLeadingOptions(all)
  if (LOCAL_TOOLS.has(tool)) return undefined
  const firstOption = args.findIndex((word) => word.startsWith('-'))
  const words = args
    .slice(0, firstOption < 0 ? MAX_WORDS : Math.min(firstOption, MAX_WORDS))
    .flatMap((word) => word.split(':'))
  const isHosted = HOSTED_TOOLS.has(tool)
  const holdsData = (word = '', before = ''): boolean => {
    if (word.endsWith('route-table')) return false
    // The last word of a compound says what it is: `flexible-server`, but `bucket-policy`.
    const thing = word
      .slice(word.lastIndexOf('-') + 1)
      .replace(/(?<=x|ch)es$|(?<!redi|postgre)s$/, '')
      .replace(/ies?$/, 'y')
    if (STORES.has(thing)) return true
    if (thing === 'branch') return BRANCHING_DATABASES.has(tool)
    if (thing === 'container') return isHosted && (before === 'storage' || before === 'sql')
    return isHosted && HOSTED_THINGS.has(thing)
  }
  const destroys = words.some((word, index) => {
    const [verb = '', ...object] = word.split('-')
    if (!VERBS.has(verb)) return false
    if (object.length > 0) return holdsData(object.join('-'))
    // After a thing that holds none, the next word is only a name: `secret delete db`.
    return index === 0 ? holdsData(words[1]) : holdsData(words[index - 1], words[index - 2])
  })
  if (!destroys && !isListed(wholeLine(all), OTHER_SHAPES)) return undefined
  return {
    rule: 'infra',
    reason: 'It would delete a hosted resource, with the data in it.',
    instead: 'Show the user what would go, and let them run it.',
  }
}
