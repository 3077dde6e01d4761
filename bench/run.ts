import { readdirSync } from 'node:fs'

const SUFFIX = '.bench.ts'

const available = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))

const [chosen, ...args] = process.argv.slice(2)
if (chosen !== undefined && !available.includes(chosen)) {
  console.error(`There is no benchmark "${chosen}". Choose from: ${available.join(', ')}`)
  process.exit(2)
}

for (const name of chosen ? [chosen] : available) {
  console.log(`\n## ${name}\n`)
  const benchmark: { run(args: string[]): Promise<void> } = await import(`./${name}${SUFFIX}`)
  await benchmark.run(args)
}
