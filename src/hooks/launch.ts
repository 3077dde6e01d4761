import { basename } from 'node:path'
import { foldersOf } from '../app/folders.ts'
import { bundleLoader } from '../app/load-bundle.ts'

// The file that a host runs. It is built once under each event's name, and loads that event's bundle.
bundleLoader(foldersOf(process.env).home, __dirname)(`./hook-${basename(__filename)}`)
