import { lazyNames, type SimpleCommand, UNKNOWN } from '../../shell/command.ts'
import type { Objection } from '../policy.ts'
import type { Target } from '../targets.ts'
import { hostedDataLoss } from './hosted-data.ts'
import { isListed, isRehearsal, type ToolTable, toolLine } from './tool-line.ts'

const DESTROYERS: { reason: string; instead: string; tools: ToolTable }[] = [
  {
    reason: 'It would destroy live infrastructure.',
    instead: 'Show the user what would go, as with `terraform plan -destroy`, and let them run it.',
    tools: {
      'terraform tofu terragrunt': () =>
        /^(?:run-all |run --all )?(?:destroy|apply.* --?destroy)(?: |$|=true)/,
      pulumi: () => /^(?:destroy|down|stack rm)\b/,
      'cdk aws-cdk cdktf vagrant fly flyctl heroku': () => /^(?:\w+[ :])?destroy\b/,
      'serverless sls sst sam eksctl kind minikube': () => /^(?:remove|delete)\b/,
      gh: () => /^repo delete\b/,
      aws: () =>
        /^(?:s3 (?:rb|rm.* --recursive)|ec2 terminate-instances|\S+ delete-(?:stack|db-\w+|table|cluster|volume|bucket|file-system))(?: |$)/,
      'gcloud az doctl': () =>
        /^(?:[\w-]+ ){0,2}(?:projects|instances|clusters?|databases?|disks?|buckets|group|vm|aks|server|db|droplet|volume|storage account) delete\b/,
      'gcloud gsutil': () => /^(?:storage )?rm .*(?:-r|--recursive)\b/,
    },
  },
  {
    reason: 'It would drop live resources from the state, which then no longer manages them.',
    instead: 'Put a "removed" or "moved" block in the configuration, and show the user `terraform plan`.',
    tools: {
      'terraform tofu terragrunt': () => /^(?:state (?:rm|push.* -force)|workspace delete.* -force)\b/,
      pulumi: () => /^state delete\b/,
    },
  },
  {
    reason: 'It would delete cluster resources that run a service or hold data.',
    instead:
      'Use `kubectl rollout restart <resource>`, or preview with `kubectl delete <resource> --dry-run=client`.',
    tools: {
      'kubectl oc': () =>
        /^delete (?:(?:\S+ )*(?:--all|-[fk]|--filename|--kustomize)(?:[ =]|$)|(?!(?:pods?|po|jobs?) )(?:\S+ )*(?:\w+,)*(?:all|ns|namespaces?|pvc?|persistentvolume\w*|statefulsets?|sts|crds?|deploy(?:ments?)?|daemonsets?|ds|replicasets?|rs|cronjobs?|cj)(?:[ /,.]|$))/,
      helm: () => /^(?:uninstall|delete)\b/,
    },
  },
  {
    reason: 'It would delete volumes, with the data in them.',
    instead: 'Leave the volumes: `docker compose down`, or `docker system prune` without --volumes.',
    tools: {
      docker: () =>
        /^(?:volume (?:rm|remove|prune)\b|system (?:reset|prune.* --volumes)\b|compose (?:down|rm).* (?:-[a-z]*v[a-z]*|--volumes)(?: |$))/,
    },
  },
]

const FORMATTERS = lazyNames(
  'mkfs mke2fs mkswap newfs wipefs blkdiscard fdisk sfdisk cfdisk gdisk sgdisk parted pvcreate',
)
const LISTS = lazyNames('-l --list -p --print print -n --no-act --dump')
const REPARTITIONS = lazyNames('mklabel mkpart rm resizepart')
/** For a line in lower case, as PowerShell and diskutil take either. */
const ERASERS: ToolTable = {
  diskutil: () => /^(?:apfs )?(?:erase|zero|secureerase|partition|reformat|delete)/,
  cryptsetup: () => /\b(?:luksformat|erase)\b/,
  'format-volume clear-disk remove-partition': () => /^/,
  format: () => /^[a-z]:/,
}
const DISK =
  /^\/dev\/(?!(?:null|zero|full|u?random|std\w+|tty.*|console|ptmx|kmsg)$|(?:fd|pts|shm|tcp|udp)\/)/

const deviceObjection: Objection = {
  rule: 'device',
  reason: 'It would overwrite a disk.',
  instead: 'Write to an image file, as in `dd if=<source> of=disk.img`, and leave the device to the user.',
}

export function infraLoss({ words }: SimpleCommand): Objection | undefined {
  if (isRehearsal(words)) return undefined
  const line = toolLine(words)
  const dropsDistribution = words[0] === 'wsl' && words[1] === '--unregister'
  if (dropsDistribution || formatsDisk(words) || isListed(line.toLowerCase(), ERASERS)) return deviceObjection
  const found = DESTROYERS.find(({ tools }) => isListed(line, tools))
  return found ? { rule: 'infra', reason: found.reason, instead: found.instead } : hostedDataLoss(words)
}

function formatsDisk([program = '', ...args]: string[]): boolean {
  if (!FORMATTERS.has(program.split(/[._]/)[0] ?? '')) return false
  const onlyLists = args.some((word) => LISTS.has(word)) && !args.some((word) => REPARTITIONS.has(word))
  if (onlyLists && !program.startsWith('mk')) return false
  const onlyReads = program === 'wipefs' && !args.some((word) => word.startsWith('-'))
  return !onlyReads && args.some((word) => DISK.test(word) || word === UNKNOWN)
}

export function deviceWrite({ path }: Target): Objection | undefined {
  return path.startsWith('/dev/') && DISK.test(path) ? deviceObjection : undefined
}
