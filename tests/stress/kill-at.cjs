// Preloaded into a process of ours, which it ends with SIGKILL at its Nth change to the disk.
// A timer would mostly hit Node's start-up, and would not hit the same point twice.
const fs = require('node:fs')

let remaining = Number(process.env.KILL_AT)
// A worker that this process starts is left alone.
delete process.env.NODE_OPTIONS

for (const name of [
  'mkdirSync',
  'writeFileSync',
  'fsyncSync',
  'closeSync',
  'renameSync',
  'unlinkSync',
  'rmSync',
]) {
  const original = fs[name]
  fs[name] = (...args) => {
    if (remaining-- > 0) return original(...args)
    if (name === 'writeFileSync') original(args[0], args[1].slice(0, args[1].length / 2))
    process.kill(process.pid, 'SIGKILL')
  }
}
