import { type SimpleCommand, UNKNOWN } from '../../shell/command.ts'
import type { Objection } from '../policy.ts'
import type { Target } from '../targets.ts'
import { isRehearsal, toolLine } from './tool-line.ts'

const DESTROYERS = [
  {
    reason: 'It would destroy live infrastructure.',
    instead: 'Show the user what would go, as with `terraform plan -destroy`, and let them run it.',
    patterns: [
      /^(?:terraform|tofu|terragrunt) (?:run-all )?(?:destroy|apply.* --?destroy)(?: |$|=true)/,
      /^(?:pulumi (?:destroy|down|stack rm)|(?:cdk|cdktf|vagrant) destroy|(?:serverless|sls|sst) remove|sam delete)\b/,
      /^(?:(?:fly|flyctl) (?:\w+ )?destroy|heroku (?:apps:)?destroy|eksctl delete|gh repo delete)\b/,
      /^aws (?:s3 (?:rb|rm.* --recursive)|ec2 terminate-instances|\S+ delete-(?:stack|db-\w+|table|cluster|volume|bucket|file-system))(?: |$)/,
      /^(?:gcloud|az|doctl) (?:[\w-]+ ){0,2}(?:projects|instances|clusters?|databases?|disks?|buckets|group|vm|aks|server|db|droplet|volume) delete\b/,
      /^(?:gsutil|gcloud storage) rm .*(?:-r|--recursive)\b/,
    ],
  },
  {
    reason: 'It would delete cluster resources that hold data.',
    instead:
      'Use `kubectl rollout restart <resource>`, or preview with `kubectl delete <resource> --dry-run=client`.',
    patterns: [
      /^(?:kubectl|oc) delete (?:\S+ )*(?:(?:\w+,)*(?:ns|namespaces?|pvc?|persistentvolume\w*|statefulsets?|sts|crds?)(?:[ /,]|$)|--all\b)/,
      /^helm (?:uninstall|delete)\b/,
    ],
  },
  {
    reason: 'It would delete volumes, with the data in them.',
    instead: 'Leave the volumes: `docker compose down`, or `docker system prune` without --volumes.',
    patterns: [
      /^docker (?:volume (?:rm|remove|prune)\b|system prune.* --volumes\b|compose down.* (?:-[a-z]*v[a-z]*|--volumes)(?: |$))/,
    ],
  },
]

const FORMATS = /^(?:mkfs|mke2fs$|mkswap$|newfs|wipefs$|blkdiscard$|[sc]?fdisk$|s?gdisk$|parted$)/
const ONLY_LISTS = /^(?:-l|--list|-p|--print|print|-n|--no-act|--dump)$/
const DISK =
  /^\/dev\/(?!(?:null|zero|full|u?random|std\w+|tty.*|console|ptmx|kmsg)$|(?:fd|pts|shm|tcp|udp)\/)/

const deviceObjection: Objection = {
  rule: 'device',
  reason: 'It would overwrite a disk.',
  instead: 'Write to an image file, as in `dd if=<source> of=disk.img`, and leave the device to the user.',
}

export function infraLoss({ words }: SimpleCommand): Objection | undefined {
  if (isRehearsal(words)) return undefined
  const [program = '', ...args] = words
  const line = toolLine(words)
  const formats =
    FORMATS.test(program) &&
    args.some((word) => DISK.test(word) || word === UNKNOWN) &&
    !args.some((word) => ONLY_LISTS.test(word))
  const onlyReads = program === 'wipefs' && !args.some((word) => word.startsWith('-'))
  if (
    (formats && !onlyReads) ||
    /^(?:diskutil (?:erase|zero|secureErase|partition|reformat)|(?:format-volume|clear-disk)\b|format [a-z]:)/i.test(
      line,
    )
  ) {
    return deviceObjection
  }
  const found = DESTROYERS.find(({ patterns }) => patterns.some((pattern) => pattern.test(line)))
  return found && { rule: 'infra', reason: found.reason, instead: found.instead }
}

export function deviceWrite({ path }: Target): Objection | undefined {
  return DISK.test(path) ? deviceObjection : undefined
}
