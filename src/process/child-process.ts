/** Loaded on first use, since it would cost every hook a tenth of a Node start. */
export function childProcess(): typeof import('node:child_process') {
  return require('node:child_process')
}
