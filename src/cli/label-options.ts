import { type Command, Option } from 'commander'
import { splitList } from '../app/settings.ts'
import { type Correction, KINDS } from '../core/corrections/correction.ts'

export type LabelOptions = Partial<
  Pick<Correction, 'about' | 'cues' | 'commands' | 'paths' | 'kind' | 'global'>
> & {
  pin?: boolean
}

/** The options that `add` and `edit` share. */
export function withLabelOptions(command: Command): Command {
  return command
    .option('--pin', 'give it at the start of every session')
    .option('--global', 'use it in every project')
    .option('--about <request>', 'a request that it applies to')
    .option('--cues <list>', 'words that a request would use when it applies, with commas between', splitList)
    .option('--commands <list>', 'commands before which to show it, such as "git commit"', splitList)
    .option('--paths <list>', 'globs of files before whose editing to show it', splitList)
    .addOption(new Option('--kind <kind>', 'what kind of correction it is').choices(KINDS))
}
