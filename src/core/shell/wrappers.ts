export type Wrapper = {
  /** Its options that take a value. */
  valued?: string
  /** How many operands come before the command, such as a duration or a container. */
  skip?: number
  /** Options that name the folder in which the command runs. */
  folder?: string
  /** Options whose value is a shell script. */
  script?: string
  /** Options with which it runs nothing. */
  idle?: string
  /** It joins the command's words and hands them to a shell. */
  joins?: true
}

const npx: Wrapper = { valued: '-p --package -c --call -w --workspace --registry', script: '-c --call' }
const tmux: Wrapper = { valued: '-s -n -t -c -x -y', folder: '-c', joins: true }
const dotenv: Wrapper = { valued: '-e -v -f' }
const container: Wrapper = {
  skip: 1,
  valued: `-e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish --name --network
    --entrypoint --platform --index -l --label -m --memory --cpus --add-host --link`,
}

/** Programs, or a program and its subcommand, that run the command in their arguments. */
export const WRAPPERS: ReadonlyMap<string, Wrapper> = new Map(
  Object.entries<Wrapper>({
    sudo: { valued: '-u -g -h -p -C -D -R -T -U --user --group --chdir', folder: '-D --chdir', idle: '-l' },
    doas: { valued: '-u -C' },
    env: {
      valued: '-u --unset -C --chdir -S --split-string',
      folder: '-C --chdir',
      script: '-S --split-string',
    },
    'cross-env': {},
    dotenv,
    'dotenv-cli': dotenv,
    'env-cmd': dotenv,
    command: { idle: '-v -V' },
    builtin: {},
    exec: { valued: '-a' },
    time: { valued: '-f -o' },
    nohup: {},
    setsid: {},
    noglob: {},
    busybox: {},
    shx: {},
    corepack: {},
    caffeinate: { valued: '-t -w' },
    nice: { valued: '-n' },
    ionice: { valued: '-c -n' },
    stdbuf: { valued: '-i -o -e' },
    timeout: { valued: '-s -k --signal --kill-after', skip: 1 },
    gtimeout: { valued: '-s -k --signal --kill-after', skip: 1 },
    flock: { valued: '-w -E', skip: 1 },
    watch: { valued: '-n --interval', joins: true },
    ssh: { valued: '-p -i -l -o -F -J -L -R -D -b -c -E -S', skip: 1, joins: true },
    'tmux new': tmux,
    'tmux new-session': tmux,
    'tmux new-window': tmux,
    'tmux send-keys': tmux,
    wsl: {
      valued: '-d --distribution -u --user --cd --shell-type',
      folder: '--cd',
      idle: '--unregister --export --import --install -l --list -t --terminate',
    },
    'heroku run': { valued: '-a --app -r --remote -e --env', joins: true },
    screen: { valued: '-S' },
    npx,
    pnpx: npx,
    bunx: npx,
    uvx: { valued: '--from --with -p --python' },
    'npm exec': npx,
    'npm x': npx,
    'pnpm exec': {},
    'pnpm dlx': npx,
    'yarn exec': {},
    'yarn dlx': npx,
    'bun x': npx,
    'bundle exec': {},
    'uv run': { valued: '--with -p --python --project --directory --package --extra --group --env-file' },
    'poetry run': {},
    'pipenv run': {},
    'pdm run': {},
    'pipx run': {},
    'hatch run': {},
    'pixi run': {},
    'railway run': {},
    'conda run': { valued: '-n -p --name' },
    'direnv exec': { skip: 1 },
    'dotenv run': {},
    'dotenvx run': { valued: '-f -e' },
    'docker exec': container,
    'docker container exec': container,
    'docker run': container,
    'docker compose exec': container,
    'docker compose run': container,
  }),
)

/** Wrappers whose command follows `--`. */
export const AFTER_DASHES = [
  'kubectl exec',
  'oc exec',
  'mise exec',
  'mise x',
  'op run',
  'doppler run',
  'infisical run',
  'aws-vault exec',
]

const PACKAGE_OPTIONS = '--filter -F -C --dir --prefix --cwd -w --workspace'
const COMPOSE_OPTIONS =
  '-f --file -p --project-name --profile --env-file --project-directory --context -H --host'

/** Options with a value that may stand between a program and its subcommand. */
export const LEADING_OPTIONS: ReadonlyMap<string, string> = new Map([
  ['git', '-C -c --git-dir --work-tree --namespace --config-env'],
  ['npm', PACKAGE_OPTIONS],
  ['pnpm', '--filter -F -C --dir'],
  ['yarn', '--cwd'],
  ['bun', '--filter -F --cwd'],
  ['uv', '--project --directory'],
  ['docker', COMPOSE_OPTIONS],
  ['kubectl', '-n --namespace --context --kubeconfig'],
  ['helm', '-n --namespace --kube-context --kubeconfig'],
  ['aws', '--profile --region --endpoint-url --output'],
  ['prisma', '--schema --config'],
  ['gh', '-R --repo'],
  ['gcloud', '--project --account --configuration'],
  ['cdk', '--profile -a --app -c --context'],
  ['pulumi', '-C --cwd -s --stack'],
  ['supabase', '--workdir'],
  ['alembic', '-c --config -n --name -x'],
  ['make', '-C -f'],
])
