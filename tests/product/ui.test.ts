import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { startUi } from '../support/page-server.ts'
import { createProduct } from '../support/product.ts'

async function served() {
  const product = createProduct()
  const ui = await startUi(product)
  const token = ui.url.searchParams.get('token')
  // Not `fetch`, which lets no caller set Host.
  const send = (path, { headers = {}, body = undefined } = {}) =>
    new Promise((resolve, reject) => {
      request(new URL(path, ui.url), { method: body ? 'POST' : 'GET', headers }, async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, text: await text(response) }),
      )
        .on('error', reject)
        .end(body)
    })
  const ask = (name, input, headers = {}) =>
    send(`/api/${name}`, { headers: { 'x-otw-token': token, ...headers }, body: JSON.stringify({ input }) })
  return { product, ui, token, send, ask }
}

test('the page is on loopback, under a policy that lets nothing in from outside', async () => {
  const { ui, send } = await served()
  expect(ui.url.hostname).toBe('127.0.0.1')
  const { status, headers } = await send(ui.url.href)
  expect(status).toBe(200)
  expect(headers['cache-control']).toBe('no-store')
  expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*frame-ancestors 'none'$/)
  expect(headers['content-security-policy']).not.toMatch(/unsafe|http|\*/)
})

test("nothing is read or changed without this run's token, host and origin", async () => {
  const { product, ui, token, send, ask } = await served()
  const otherRun = (await startUi(product)).url.searchParams.get('token')
  const add = async (headers) => (await ask('add', { quote: 'planted' }, headers)).status

  expect((await send('/')).status).toBe(401)
  expect((await send(`/api/overview?token=${token}`, { body: '{}' })).status).toBe(401)
  expect(await add({ 'x-otw-token': otherRun })).toBe(401)
  expect(await add({ host: `rebound.test:${ui.url.port}` })).toBe(403)
  expect((await send(ui.url.href, { headers: { host: 'rebound.test' } })).status).toBe(403)
  for (const origin of ['https://site.test', 'null', 'http://127.0.0.1:1'])
    expect(await add({ origin })).toBe(403)
  expect(await product.json('list')).toEqual([])

  expect(await add({ origin: ui.url.origin })).toBe(200)
  expect(await product.json('list')).toMatchObject([{ quote: 'planted' }])
})

test('bad input gets a sentence, and the server goes on', async () => {
  const { token, send, ask } = await served()
  expect(await ask('edit', { id: 7 })).toMatchObject({ status: 400, text: expect.stringMatching(/^id: /) })
  expect((await ask('forget', { id: 'nothing' })).text).toContain('no correction has the id')
  expect((await ask('constructor', {})).status).toBe(404)
  expect((await send('/api/overview', { headers: { 'x-otw-token': token }, body: '{' })).status).toBe(400)
  expect((await ask('recall', {}, { 'content-length': 2_000_000, connection: 'close' })).status).toBe(413)
  expect((await ask('overview', {})).status).toBe(200)
})

test('a change of settings holds from the next request', async () => {
  const { product, ask } = await served()
  const tryPush = async () => (await ask('tryCommand', { command: 'git push -f', dialect: 'posix' })).text
  expect(await tryPush()).toContain('git-push')
  product.write('config.json', { guard: { preset: 'off' } })
  expect(await tryPush()).not.toContain('git-push')
})

test('a port that is taken or impossible is named', async () => {
  const { product, ui } = await served()
  expect(await product.otw('ui', '--port', ui.url.port)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`port ${ui.url.port} is in use`),
  })
  expect((await product.otw('ui', '--port', '70000')).code).toBe(2)
})

test.skipIf(process.platform === 'win32')('Ctrl-C ends it, with a connection still open', async () => {
  const { ui, ask } = await served()
  await ask('overview', {}, { connection: 'keep-alive' })
  ui.child.kill('SIGINT')
  expect((await ui.finished).code).toBe(0)
})

test('other commands do not load the server', () => {
  const { packageRoot } = createProduct()
  expect(readFileSync(join(packageRoot, 'plugin', 'dist', 'cli.cjs'), 'utf8')).not.toContain(
    'node_modules/hono',
  )
})
