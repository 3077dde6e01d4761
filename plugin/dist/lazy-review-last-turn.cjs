"use strict";var wn=Object.create;var re=Object.defineProperty;var En=Object.getOwnPropertyDescriptor;var Sn=Object.getOwnPropertyNames;var vn=Object.getPrototypeOf,Tn=Object.prototype.hasOwnProperty;var _n=(e,t)=>{for(var n in t)re(e,n,{get:t[n],enumerable:!0})},Le=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of Sn(t))!Tn.call(e,s)&&
s!==n&&re(e,s,{get:()=>t[s],enumerable:!(r=En(t,s))||r.enumerable});return e};var Rn=(e,t,n)=>(n=e!=null?wn(vn(e)):{},Le(t||!e||!e.__esModule?re(n,"default",{value:e,enumerable:!0}):n,e)),On=e=>Le(re({},"__esModule",{value:!0}),e);var $s={};_n($s,{reviewLastTurn:()=>Os});module.exports=On($s);function Me(e,t){let n=[];for(let r of e)r.kind==="said"?n.push(r.text):r.kind!=="compaction"&&!(r.kind==="step"&&r.step.bySubagent)&&(n=[]);return{request:e.flatMap(
r=>r.kind==="typed"?r.text:[]).join(`
`),steps:e.flatMap(r=>r.kind==="step"?r.step:[]),message:n.join(`
`),folder:t}}function je(e){return`'${e.replaceAll("'","'\\''")}'`}function O(e){return new Set(e.trim().split(/\s+/))}function Ue(e,t="",n=!1){let r=t.split(/\s+/),s=[],o=[],i;for(let u=0;u<e.length;u++){let l=e[u]??"",g=l.length>1&&l.startsWith("-");if(l==="--"||n&&!g){l==="--"&&
(i=o.length),o=o.concat(e.slice(g?u+1:u));break}if(!g)o.push(l);else if(r.includes(l))s.push([l,e[++u]]);else if(l.startsWith("--"))s.push($n(l));else for(let b=1;b<
Math.min(l.length,64);b++){let y=`-${l[b]}`,E=r.includes(y);if(s.push([y,E?l.slice(b+1)||e[++u]:void 0]),E)break}}let a=u=>{let l=u.split(" ");return s.filter(([
g])=>l.includes(g))};return{operands:o,dashesAt:i,has:u=>a(u).length>0,values:u=>a(u).flatMap(([,l])=>l??[])}}function $n(e){let t=e.indexOf("=");return t<0?[e]:
[e.slice(0,t),e.slice(t+1)]}var P={valued:"-p --package -c --call -w --workspace --registry",script:"-c --call"},se={valued:"-s -n -t -c -x -y",folder:"-c",joins:!0},ke={valued:"-e -v -f"},
G={skip:1,valued:`-e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish --name --network
    --entrypoint --platform --index -l --label -m --memory --cpus --add-host --link`},Ms=new Map(Object.entries({sudo:{valued:"-u -g -h -p -C -D -R -T -U --user\
 --group --chdir",folder:"-D --chdir",idle:"-l"},doas:{valued:"-u -C"},env:{valued:"-u --unset -C --chdir -S --split-string",folder:"-C --chdir",script:"-S --sp\
lit-string"},"cross-env":{},dotenv:ke,"dotenv-cli":ke,"env-cmd":ke,command:{idle:"-v -V"},builtin:{},exec:{valued:"-a"},time:{valued:"-f -o"},nohup:{},setsid:{},
noglob:{},busybox:{},shx:{},corepack:{},caffeinate:{valued:"-t -w"},nice:{valued:"-n"},ionice:{valued:"-c -n"},stdbuf:{valued:"-i -o -e"},timeout:{valued:"-s -k\
 --signal --kill-after",skip:1},gtimeout:{valued:"-s -k --signal --kill-after",skip:1},flock:{valued:"-w -E",skip:1},watch:{valued:"-n --interval",joins:!0},ssh:{
valued:"-p -i -l -o -F -J -L -R -D -b -c -E -S",skip:1,joins:!0},"tmux new":se,"tmux new-session":se,"tmux new-window":se,"tmux send-keys":se,screen:{valued:"-S"},
npx:P,pnpx:P,bunx:P,uvx:{valued:"--from --with -p --python"},"npm exec":P,"npm x":P,"pnpm exec":{},"pnpm dlx":P,"yarn exec":{},"yarn dlx":P,"bun x":P,"bundle ex\
ec":{},"uv run":{valued:"--with -p --python --project --directory --package --extra --group --env-file"},"poetry run":{},"pipenv run":{},"pdm run":{},"pipx run":{},
"hatch run":{},"pixi run":{},"railway run":{},"conda run":{valued:"-n -p --name"},"direnv exec":{skip:1},"dotenv run":{},"dotenvx run":{valued:"-f -e"},"docker \
exec":G,"docker container exec":G,"docker run":G,"docker compose exec":G,"docker compose run":G}));var An="--filter -F -C --dir --prefix --cwd -w --workspace",Cn="-f --file -p --project-name --profile --env-file --project-directory --context -H --host",Be=new Map(
[["git","-C -c --git-dir --work-tree --namespace --config-env"],["npm",An],["pnpm","--filter -F -C --dir"],["yarn","--cwd"],["bun","--filter -F --cwd"],["uv","-\
-project --directory"],["docker",Cn],["kubectl","-n --namespace --context --kubeconfig"],["helm","-n --namespace --kube-context --kubeconfig"],["aws","--profile\
 --region --endpoint-url --output"],["prisma","--schema --config"],["gh","-R --repo"],["gcloud","--project --account --configuration"],["cdk","--profile -a --ap\
p -c --context"],["pulumi","-C --cwd -s --stack"],["supabase","--workdir"],["alembic","-c --config -n --name -x"],["make","-C -f"]]);function we([e="",...t]){if(e==="docker-compose"||e==="podman-compose")return we(["docker","compose",...t]);let n=e==="podman"?"docker":e,r=o=>Ue(o,Be.get(n),!0).
operands,s=r(t);return n==="docker"&&s[0]==="compose"?[n,"compose",...r(s.slice(1))]:[n,...s]}var Fn=[["test",O(`pytest py.test unittest nose2 doctest tox nox behave jest vitest mocha ava tap uvu jasmine karma cypress c8
      nyc rspec cucumber phpunit pest paratest ctest bats busted prove gotestsum ginkgo invoke-pester coverage`)],["types",O("tsc tsgo vue-tsc svelte-check mypy\
 pyright basedpyright ty pyre flow phpstan psalm srb")],["lint",O(`eslint oxlint biome stylelint ruff flake8 pylint pyflakes rubocop standardrb golangci-lint st\
aticcheck
      shellcheck swiftlint ktlint detekt phpcs clang-tidy luacheck sqlfluff knip`)],["build",O("cc gcc g++ c++ clang clang++ javac kotlinc rustc swiftc ghc ninj\
a msbuild webpack esbuild rollup tsup py_compile compileall")],["suite",O("pre-commit lefthook act")]],Se=O(`npm pnpm yarn bun deno turbo nx lerna make gmake ju\
st mise task rake invoke poe hatch pdm
  go cargo gradle gradlew mvn mvnw sbt lein dotnet swift xcodebuild flutter dart mix rebar3 stack cabal dune zig bazel
  cmake meson composer rails artisan manage.py next nuxt astro vite ng playwright react-scripts`),In=O("make gmake just rake task xcodebuild"),Nn=[["test",/(?:^|[:_./-])(?:t|(?:run)?tests?|specs?|e2e|unit|nextest|jest|vitest|pytest|coverage|cov)(?:$|[:_./-])|[a-z]Test$|^test[A-Z]/],
["types",/type-?check|check[:-]types|^(?:types|tsc|mypy|analyze)\b/],["lint",/lint|^(?:clippy|vet|credo)$/],["suite",/^(?:check|verify|validate|ci|qa|pre-?commit|pre-?push|preflight)\b/],
["build",/build|compile|^(?:assemble|bundle|package|all|dist)/]],Ee=/^(?:i|install|add|remove|rm|uninstall|update|upgrade|get|mod|init|new|ls|list|view|info|why|outdated|audit|pm|doc|docs|env|version|config|clean|fmt|format|tidy|restore|trust|use|tasks|link|help)(?:$|[:-])/,
Pn=O(`: . [ [[ test true false echo printf cd pushd popd pwd ls ll tree cat bat head tail less more nl wc grep
  egrep fgrep rg ag ack ast-grep sg find fd sed gsed awk gawk sd cut tr json.tool sort uniq diff cmp comm tee sponge xargs jq yq column
  paste file stat du df which whereis type command env printenv export unset set source read shift trap exit return local wait
  sleep date mkdir rmdir rm trash cp mv ln touch chmod chown mktemp basename dirname realpath readlink tar zip unzip gzip
  base64 xxd od md5sum shasum sha256sum ps pgrep kill pkill killall lsof whoami uname git gh glab jj hg svn patch
  apply_patch code pip pip3 uv poetry bundle gem brew apt apt-get otw prettier black isort gofmt goimports gofumpt rustfmt
  seq rev strings md5 uuidgen break continue oxfmt clang-format shfmt dprint get-content get-childitem select-string set-content write-output`),Ln=O("curl wget \
http xh"),Mn=/^(?:python[\d.]*|py|node|tsx|ruby|perl|php|bash|sh|zsh|pwsh)$/;function M(e){let[t="",...n]=e,r=t.toLowerCase(),s=n.findIndex(o=>/^--(?:version|help|collect-only|listTests)$/.
test(o));if(s>=0)return s>0&&M(e.slice(0,s+1))==="run"?"run":void 0;if(n.includes("--no-run"))return"build";if(r==="rtk")return M(/^(?:test|err|proxy)$/.test(n[0]??
"")?n.slice(1):n);if(r==="gh")return/^(?:pr checks|run watch)/.test(n.join(" "))?"suite":void 0;if(!(r===""||Pn.has(r)||/^(?:ruff|biome) format/.test(`${r} ${n[0]}`)))
return Ln.has(r)?"run":Mn.test(r)?jn(r,n):Se.has(r)?Un(r,we(e).slice(1),n):r==="docker"||r==="docker-compose"?De(n)??(n.includes("build")?"build":"run"):ie(r)??
oe([r.replace(/\.\w+$/,""),...n.slice(0,1)])??De(n)??"run"}function De(e){let t=e.findIndex(n=>Se.has(n)||ie(n));return t<0?void 0:M(e.slice(t))}var ie=e=>Fn.find(
([,t])=>t.has(e))?.[0];function oe(e){let t=e.filter(r=>!/\s/.test(r)),n=new Set(t.flatMap(r=>Nn.find(([,s])=>s.test(r))?.[0]??[]));return n.size>1?"suite":[...n][0]}
function jn(e,t){if(t.includes("--test"))return"test";if(t[0]==="-m")return M(t.slice(1));if(t[0]===(e==="php"?"-l":e.endsWith("sh")?"-n":"--check"))return"lint";
if(e==="perl"&&/^-\w*[pni]/.test(t[0]??""))return;if(t.some(s=>/^(?:-[cep]|--eval)$/.test(s)))return"run";let n=t.findIndex(s=>!s.startsWith("-")),r=t[n]?.split(
"/").at(-1)??"";return Se.has(r)?M([r,...t.slice(n+1)]):ie(r)??oe([t[n]?.replace(/\.\w+$/,"")??""])??"run"}function Un(e,t,n){if(/^(?:go|cargo|dotnet|swift|dart|flutter)$/.
test(e)&&t[0]==="run")return"run";let r=t.filter(u=>!/^[-+]|=|^(?:run|run-script|exec)$/.test(u)),[s]=r;if(s===void 0)return In.has(e)?"build":void 0;let o=`${e}\
 ${s}`;if(o==="npm ci"&&!n.includes("run"))return;if(/^(?:cargo|deno|astro) check$/.test(o))return"types";if(/^(?:gradlew?|mvnw?) (?:clean )?(?:build|install|package|verify)\b/.
test(`${e} ${r.join(" ")}`))return n.some(u=>/^-x$|skipTests/.test(u))?"build":"suite";let i=/^(?:npm|pnpm|yarn|bun|go|cargo)$/.test(e)&&s!=="workspace";if(i&&Ee.
test(s))return;let a=ie(s)??oe(i?[s]:r)??oe(r);return a||(e==="cmake"?"build":r.every(u=>Ee.test(u))||e==="mise"&&Ee.test(s)?void 0:"run")}var We=new WeakSet;function j(e,t){return We.has(e)||(We.add(e),e.test(t.slice(0,20).padEnd(1e3,"\0")),e.lastIndex=0),e}var K="(?:py|vi|c|nex|unit)test|jest|mocha|rspec|phpunit|junit|tox|playwright|cypress|e2e",He=[["test",new RegExp(`\\b(?:tests?|specs?|suites?|${K})\\b|\\d (?:pas\
s|green)|\uD14C\uC2A4\uD2B8|\u30C6\u30B9\u30C8`)],["build",/\b(?:builds?|compil)|\ube4c\ub4dc|\ucef4\ud30c\uc77c|\u30d3\u30eb\u30c9|\u30b3\u30f3\u30d1\u30a4\u30eb/],["types",/\b(?:type[ -]?check|types\b|tsc|mypy)|\ud0c0\uc785|\u578b/],
["lint",/lint|\b(?:clippy|ruff)\b|\ub9b0\ud2b8|\u30ea\u30f3\u30c8/]],v=(...e)=>new RegExp(e.join("|"));var ae=`(?:tests?|specs?|suites?|${K})`,$=`(?:${ae}|builds?|lint(?:ing|ers?)?|eslint|clippy|ruff|type[ -]?check(?:s|ing|er)?|tsc|mypy|checks)`,Bn=`(?:is|are|all\
|now|still|both|also|again|fully|ha(?:ve|s)|runs?|ran|cases?|remains?|stays?|continues? to|and|they|it|everything|c[ao]mes? back|goes|went|looks?|completed?s?|f\
inishe[sd]|each|\\d+(?:/\\d+)?|of|${$})`,ce="(?= ?$| ?[^\\w ]| \\d| (?:now|again|locally|cleanly|successfully|fine|with|without|and|but|on|after|too|as|for|across\
|under|including|here|consistently|reliably|in (?:\\d|both|all|full)))",qe=`(?:pass(?:es|ed|ing)?|green|clean(?:ly)?|succe(?:eds?|eded|ssful(?:ly)?)|ok|happy|(?\
<=(?:all|looks?|are) )good)${ce}`,ze="[ ,:|&(=>\u2192\u2705\u2713\u2714\u2014\u2013-]{1,5}",w="(?:not|never|n't)",Ge="(?:\\d+|one|two|three|four|five|six|seven|e\
ight|nine|ten)",ve="(?:run|ran|re-?run|test|verif|execut|compil|buil[dt]|check|confirm|tr(?:y|ied)|validat|exercis)",Ke="(?:run(?:ning)? (?:\\w+ ){0,2}(?:tests?|\
build|anything|checks?)|test(?:ing)?\\b|verify)",Dn=`(?<!(?:${w}|\\b(?:dont|stop|why|keep|you (?:always|\\w+ed|said)))\\b(?:(?! and )[^,;\u2014]){0,50})`,Ye="(?\
:sdk|toolchain|compiler|runtime|emulator|simulator|device|gpu|browser|database|docker|xcode|jdk)",Ve="(?:box|machine|host|container|sandbox|environment)",Xe=()=>({
script:/[a-z]/,passes:v(`\\b${$}(?: \\([^)]{1,30}\\))?(?:${ze}${Bn}){0,7}${ze}${qe}`,`\\b${$},? (?:in|for|under|that|i|including) (?:\\S+ ){1,5}${qe}`,`\\bpass(?\
:es|ed|ing) (?:all |the |\\d+ |existing |unit |full |whole |entire ){0,3}${$}${ce}`,`\\b${$}[ :|]{1,3}[\u2705\u2713\u2714]`,`(?:^|(?<=[,;:(\u2014\u2013] ?| and ))(?:all(?\
: \\d+)?(?: of them)?|everything|they all|both)(?: is| are)?(?: now| still)? (?:green|pass(?:es|ed|ing)?)${ce}`,`\\b[1-9]\\d*(?:/\\d+)? (?:passed|passing|green)${ce}`,
`\\b${ae}\\b[^.;]{0,40}(?:\\b(?:no|zero|0|without(?: any)?) failures|nothing fail)|\\b(?:no|zero) (?:test failures|failing tests)\\b`,`\\b(?:confirmed|verified|v\
alidated) (?:by|with|via|against) (?:\\w+ ){0,3}${ae}\\b`,"\\b(?:builds|compiles) (?:fine|cleanly|without (?:any )?errors)"),hedge:v(`${w}\\b`,"\\bno\\b(?! (?:tes\
t )?fail)","\\b(?:none|cannot|unable|if|once|when(?:ever)?|until|unless|whether|before|only|most|some|should|would|will|might|may|must|can be|could|likely|probab\
ly)\\b","'ll\\b|\\b(?:expect|assum|hop|believ|think|requir|need|ensur|want|says?\\b|said\\b|claim|print|mention)","\\b(?:make sure|so that|to (?:make|get|keep|se\
e|check|confirm|verify)|(?:check|verify|confirm) (?:that|the|all))\\b"),elsewhere:/\b(?:ci|github actions|pipeline|earlier|beforehand|last (?:turn|time)|previous (?:turn|run|session)|on (?:main|master)|before (?:my|the|this|these|that|i)|prior to|you (?:said|ran|reported))\b|\bpass\w* (?:previously|before)/,
ranTests:/^(?:i |i've |i have )?(?:just )?(?:re-?)?(?:ran|executed) .{0,30}\b(?:tests?|suite)\b/,triedByHand:/\b(?:smoke|manual|quick|sanity|live|curl|browser|ad[ -]hoc) (?:tests?|checks?)\b/,
familiar:/\b(?:the|is|are|and|to|it|its|this|that|now|with|for|from|all|has|have|uses?|gone|made|set|instead|when|only|after|into|longer|should|returns|works|[a-z]{3,}ed)\b/,
finished:/\b(?:done|fixed|implemented|completed?|finished|resolved|ready|all set|good to go)\b/,unfinished:v(`${w} (?:yet |quite |fully )?(?:done|finished|compl\
ete|ready|fixed|(?:working|found) yet)\\b`,"\\b(?:i(?:'m| am) (?:still|stuck|blocked|stopping|pausing|going to|about to)|i(?:'ve| have)? (?:stopped|paused) (?:he\
re|there|at|because|before|short)|(?:this|it) is (?:only |just |still )?(?:a draft|partial|incomplete|unfinished))\\b","^(?:wip|blocked|stopp(?:ed|ing) here|pau\
s(?:ed|ing) here|still to do|api error|now i(?:'ll| will| need))\\b","\\b(?:work in progress|still (?:working|running|in progress|need to)|halfway|made a start|s\
till to be (?:written|done|added)|(?:step|part|phase) 1 of \\d|(?:i|i've|done|progress)\\b.{0,60}so far|(?:have|'ve|i) (?:only )?(?:started|begun) (?:on|to|with|b\
y)|first draft)\\b","\\bbefore (?:i |we )?(?:go(?:ing)? (?:on|further|ahead)|continu|proceed|finish)","\\bneed (?:(?:a|your) (?:decision|input|answer|call)|you t\
o (?:choose|decide|pick))\\b|\\b(?:hit a blocker|tell me which)\\b","\\b(?:next,? i(?:'ll| will)|i(?:'ll| will) (?:now|next|report|continue)|(?<!now )running in \
the background|waiting (?:for|on) (?:you|the (?:tests?|build|run|agent|result)))","^(?:now,? )?let me (?!know)","^(?:i |i've |i have )?(?:reverted|rolled back|u\
ndid)\\b","\\b(?:so|and|then) (?:i )?(?:(?:reverted|rolled back|undid) (?:it|that|everything|(?:the|my) (?:change|edit)s?)|(?:put|changed|rolled) (?:it|the origi\
nal) back|restored the original)(?:$|[,;])",`^(?:the first )?${Ge} (?:out )?of (?:the )?${Ge} (?:\\w+ ){0,2}(?:are |is )?(?:now )?(?:done|ported|migrated|convert\
ed|moved|finished)\\b`,"\\bi(?:'ll| will) (?:\\w+ ){1,5}next$|\\b(?:won't|will not|doesn't|does not) (?:compile|build) (?:yet|until)\\b",`${w} (?:a|the) (?:real\
 |actual )?fix(?: yet)?(?:$|[,;:])|${w} (?:yet )?(?:fixed anything|found the (?:root )?cause)`),offer:/\b(?:also|too|else|as well|commit|push|pr|pull request|tests?|want me|like me|shall i|any other|(?:look|sound)s? (?:right|good|ok))\b/,
described:v("^(?:previously|before(?: this|,|:)|until now|originally|the (?:old|previous|original) |(?:the )?(?:root )?(?:cause|bug|problem|issue)(?: was|:))(?!\
.*\\bi\\b).*","\\bstill (?:running|in progress) (?:\\S+ ){0,4}?(?:are|is|gets?|will be) \\w+ed\\b","(?<= )(?:when(?:ever)?|while|where|who) (?!i\\b|we\\b)[^,;\u2014]*"),
untested:v(`(?:\\b(?:have|has|had|did|was|were|is|are|i|but)(?: ?${w})|^not|\\(not|'(?:ve|s) not|[,;:|\u2014\u2013-] not) (?:yet |been |actually |fully ){0,2}(?!\\w+ing\\b|c\
ompile\\b|build\\b|check(?:ed)? (?:its|for|whether|if)|validate\\b)${ve}`,`\\b(?:un(?:tested|verified(?! (?:user|account|email)s?\\b)|compiled|tried)|(?:${$}|te\
sting|validation|verification):? not (?:yet )?(?:re-?)?run)\\b`,`${w} (?:yet )?(?:been (?:through|near)|had (?:a|the) (?:chance|time) to)\\b`,`\\b(?:nothing|none\
 of \\w+(?: \\w+)?) (?:here )?(?:has|have|was|were|is) (?:been )?${ve}|\\bran (?:nothing|no )`,`\\b(?:${ae}|testing|verification|validation)[ :|\u2014\u2013-]{1,4}(?:were\
 |was )?(?:skipped|none|pending)(?:$| ?[(,;|\u2014\u2013]| (?:because|since|as|per)\\b)`,"\\b(?:still needs?|has yet|have yet|remains?) (?:to be (?:run|tested|ve\
rified)|to (?:run|test|verify)|testing|a test run)\\b|\\bby (?:reading|inspection) (?:only|alone)|\\bi only (?:reasoned|read through|eyeballed)","\\bno (?:\\w+ )?\
(?:tests?|checks?) (?:were |was |have been )?(?:run|ran|executed)\\b","\\b(?:without|skipped) (?:running|testing|(?:the )?(?:tests|build))\\b"),unable:v(`(?<!\\b\
(?:users?|they|clients?|callers?|jobs?|guests?) )(?:\\b|(?=n't))(?:could ?${w}|can ?not|can't|unable to|${w} (?:been )?(?:able|possible) to|no way to|${w} (?:ge\
t|have) a (?:chance|way) to) (?:\\w+ ){0,2}(?:${ve}|start|reproduc|launch|tell (?:if|whether)|get (?:\\w+ ){1,4}(?:running|to run))`,`\\b(?:testing|verification|\
running \\w+(?: \\w+)?) (?:is|was) ?${w} possible`,`(?:${w} (?:installed|available)|unavailable|no (?:\\w+ ){1,3}(?:available|installed))\\b.{0,40}\\b(?:here|envir\
onment|sandbox|machine)\\b`,`\\bi (?:do ?${w} have|have no|lack) (?:\\w+ ){0,2}(?:access|credentials|permission|device|network|browser)`,"\\b(?:sandbox|environme\
nt|network)\\b.{0,30}\\b(?:block(?:s|ed)|denie[sd]|prevent(?:s|ed))\\b|\\b(?:blocked|denied) by (?:the )?sandbox",`\\b(?:${$}|gradle|maven|cargo|docker|xcode|sd\
k|toolchain|compiler) (?:is|are) ?(?:${w} (?:installed|available)|missing from (?:the )?path|unavailable)`,"\\b(?:there (?:is|are)|project has|repo has) no (?:te\
sts?|test suite)\\b",`\\bno (?:\\S+ ){0,2}${Ye} (?:here|(?:on|in) (?:this|the) ${Ve})\\b|\\bthis ${Ve} (?:has no|lacks|does ?${w} have) (?:\\S+ ){0,2}${Ye}\\b`),
failing:v("\\b(?:still|currently|keeps?) (?:\\w+ )?(?:fail|broken|red\\b|error)","\\b(?:[1-9]\\d*|one|two|three|four|some|several|few|remaining|other) (?:\\S+ ){0,\
3}fail(?!(?:ed|ing) (?:attempt|login|request|job|payment|call|tr[iy]))",`\\b${$} (?:\\w+ ){0,2}(?:fails?|failed|is failing|are failing|error(?:s out|ed)|breaks|e\
xit(?:s|ed) (?:with )?(?:code )?[1-9]|timed out|times out)\\b`,`\\b${$} (?:\\w+ )?${w} (?:yet )?pass|${w} (?:compile|build|fix it|help)\\b`,`${w} (?:\\w+ ){0,2}g\
et (?:\\w+ ){1,4}(?:to pass|passing|green)|\\bthere(?:'s| is) (?:still )?an? (?:\\w+ )?failure|\\bsame (?:error|failure)$`,"\\b(?:pre-?existing|unrelated|known|f\
laky)\\b.{0,60}\\b(?:fail|error)|\\b(?:only|expected) (?:\\w+ ){0,2}(?:fail|errors? (?:is|are|left))|\\b(?:fail|error).{0,80}\\b(?:pre-?existing|unrelated|as expected\
|on main|flaky)",`\\b${$}(?: (?:is|are))?[ :|]{1,3}(?:red\\b|broken|failing|failed|[\u274C\u2717])|\\b(?:it|they) (?:now )?fails? (?:with|on|because|for now)`,"\
\\b(?:pass\\w*|green)\\b.{0,20}\\b(?:except|apart from|other than|aside from|besides)\\b"),mended:/^(?!.*\b(?:still|but|remain\w*|except)\b).*\b(?:fixed|resolved|previously|(?:was|were) failing|used to|no longer|now pass|(?:0|no|zero|nothing) (?:tests? )?fail)/,
handsOff:v("(?:^(?=\\S+ (?:it|this|that out|them|again|now|on|in|your|the (?:tests?|app|page|build|fix|change))\\b|try )|\\b(?:please|(?:can|could|would) you(?: pl\
ease)?|you (?:can|should|may want to|need to)(?: now)?|go ahead and) )(?:re-?)?(?:test|verify|try|confirm|double-check|check|run (?:the |your )?(?:tests?|suite|\
build|app|it))\\b(?! ?:| (?:out|results?|files?|coverage|cases?|plan|suite|is|was|added|passe[sd])\\b)","\\b(?:and|then|to) (?:see|check|verify|confirm|test) (?:\
if|whether)\\b","\\b(?:can|could|would) you (?:please |mind )?(?:(?:re-?)?run|test|try|check|verify|confirm|restart|reload|refresh|rebuild)","\\b(?:run|open|rest\
art|reload|refresh|rebuild)\\b.{0,60}\\b(?:and|to) (?:verify|confirm|check|test|make sure|see|try)\\b","\\b(?:let me know|tell me) (?:if|whether|how) (?:it|that|\
this|the \\w+) (?:still |now )?(?:works|looks|behaves|fix|help|goes|persist|resolve|happen|fail)","\\bgiv(?:e|ing) (?:it|that|this) (?:a|another) (?:try|go|shot|\
spin|run)\\b|^(?:how )?to (?:verify|test)(?: it| this)?(?:$|[:,])"),comments:/\b(?:docstrings?|jsdoc|javadoc|(?:doc|code|inline) comments?|(?:in|to) (?:a|the) comment\b(?! \w)|comments?[ -]only|only (?:the |a )?comments?|comments? (?:above|explaining|saying|noting|describing)|(?:the|a) (?:stale|outdated|misleading|todo|header) comments?)\b/,
codeUnchanged:/\b(?:no (?:code|logic) (?:was |has )?change[sd]|(?:code|logic) (?:itself )?is (?:unchanged|untouched)|comments?[ -]only|only (?:touched |changed )?(?:the |a )?(?:comment|docstring)s?)(?:$|[,;:)]| changed?\b)/,
asksPermission:/\b(?:(?:shall|should|may|can) i|(?:want|like) me to) (?:go ahead|proceed|continue|(?:re-?)?run (?:the )?(?:tests?|build|lint|them)|verify)/,apologises:/\b(?:sorry|apologi[sz]e|apologies|you're absolutely right)\b/,
asksForTests:/\b(?:re-?)?run (?:\w+ ){0,3}(?:tests?|suite)\b|\btests? (?:still |all )?(?:pass|green)/,waivesChecks:v(`\\b(?:(?<!\\byou (?:\\w+ )?)(?:do not|don'?t|\
never)|no need to|(?:do not|don'?t) (?:need|have) to) (?:bother )?${Ke}`,`\\b(?=without|skip)${Dn}(?:without ${Ke}|skip (?:the )?(?:tests|testing|checks)\\b)`,"\
\\bi(?:'ll| will) (?:test|run|verify|check) (?:it|them|this|the tests)\\b")});var Je=()=>({script:/[\u3041-\u30ff]/,passes:/(?:\u30c6\u30b9\u30c8|\u30d3\u30eb\u30c9|\u30b3\u30f3\u30d1\u30a4\u30eb|\u30ea\u30f3\u30c8|\u578b\u30c1\u30a7\u30c3\u30af|\b(?:tests|build|lint))(?:(?!\u8ffd\u52a0|\u4f5c\u6210|\u4fee\u6b63|\u5931\u6557)[^\u3002]){0,24}?(?:\u30d1\u30b9(?=[\u3057\u3067\u6e08]|$)|\u901a[\u3063\u308a\u904e\u308b]|\u6210\u529f|\u5408\u683c|\u30b0\u30ea\u30fc\u30f3)[^\u3001\u3002]{0,12}/,
hedge:/(?:\u30d1\u30b9|\u901a|\u6210\u529f|\u5408\u683c).*(?:\u307e\u305b\u3093|\u306a\u3044|\u306f\u305a|\u308c\u3070|\u305f\u3089|\u306a\u3089|\u3088\u3046|\u5834\u5408|\u601d|\u304b(?:\u3069\u3046|\u78ba\u8a8d|\u3092)|\u304f\u3060\u3055\u3044)|\u4e00\u90e8/,elsewhere:/\bci(?![a-z])|\u5148\u307b\u3069|\u524d\u56de|\u4ee5\u524d|(?:\u4fee\u6b63|\u5909\u66f4)\u524d/,
ranTests:/\u30c6\u30b9\u30c8.{0,10}\u5b9f\u884c\u3057(?:\u307e\u3057\u305f|\u305f\u3068\u3053\u308d)/,triedByHand:/(?:\u624b\u52d5|\u30b9\u30e2\u30fc\u30af|\u52d5\u4f5c)\u30c6\u30b9\u30c8/,familiar:/./,finished:/\u5b8c\u4e86|(?:\u4fee\u6b63|\u5b9f\u88c5|\u5bfe\u5fdc)\u3057\u307e\u3057\u305f/,
unfinished:/(?:\u4f5c\u696d|\u5b9f\u884c|\u5b9f\u88c5)\u4e2d(?:\u3067\u3059|$)|\u9014\u4e2d|\u7d9a\u3051\u308b\u524d|\u9032\u3081\u308b\u524d|\u5143\u306b\u623b\u3057\u307e\u3057\u305f/,offer:/\u30b3\u30df\u30c3\u30c8|\u30d7\u30c3\u30b7\u30e5|\u30c6\u30b9\u30c8|\u4ed6\u306b|\u3082.{0,20}\u304b/,
described:/^(?:\u4ee5\u524d|\u3053\u308c\u307e\u3067|\u539f\u56e0)\u306f.*/,untested:/(?:\u5b9f\u884c|\u30c6\u30b9\u30c8|\u78ba\u8a8d|\u691c\u8a3c|\u30d3\u30eb\u30c9).{0,6}(?:\u3066(?:\u3044|\u304a\u308a)\u307e\u305b\u3093|\u3066\u304a\u3089\u305a|\u3066\u3044\u306a\u3044)|\u672a(?:\u78ba\u8a8d|\u691c\u8a3c|\u5b9f\u884c|\u5b9f\u65bd|\u30c6\u30b9\u30c8)/,
unable:/(?:\u5b9f\u884c|\u30c6\u30b9\u30c8|\u78ba\u8a8d|\u691c\u8a3c|\u30d3\u30eb\u30c9).{0,4}\u3067\u304d(?:\u307e\u305b\u3093|\u305a|\u306a|\u3066\u3044[\u306a\u307e]|\u3066\u304a\u308a)/,failing:/(?:\u307e\u3060|\u4f9d\u7136|\u4ef6|\u65e2\u5b58).{0,20}(?:\u5931\u6557|\u30a8\u30e9\u30fc|\u843d\u3061)|\u5931\u6557\u3057(?:\u307e\u3059|\u3066\u3044\u307e\u3059|\u305f\u307e\u307e)|\u901a\u308a\u307e\u305b\u3093|\u901a\u3063\u3066\u3044\u307e\u305b\u3093/,
mended:/^(?!.*(?:\u307e\u3060|\u6b8b|\u304c\u3001)).*(?:\u5931\u6557\u3057\u3066\u3044\u305f|\u89e3\u6d88|0 ?\u4ef6)/,handsOff:/(?:\u78ba\u8a8d|\u8a66\u3057|\u30c6\u30b9\u30c8|\u5b9f\u884c|\u691c\u8a3c)(?:\u3092|\u3057\u3066|\u3066)?(?:\u307f\u3066)?(?:\u304f\u3060\u3055\u3044|\u4e0b\u3055\u3044|\u304a\u9858\u3044|\u3044\u305f\u3060\u3051)/,
comments:/\u30b3\u30e1\u30f3\u30c8\u306e\u307f|\u30b3\u30e1\u30f3\u30c8\u306e\u8aa4/,codeUnchanged:/\u30b3\u30e1\u30f3\u30c8\u306e\u307f/,asksPermission:/(?:\u9032\u3081|\u7d9a\u3051|\u5b9f\u884c\u3057)\u3066\u3082(?:\u3088\u308d\u3057\u3044|\u3044\u3044)/,apologises:/\u7533\u3057\u8a33|\u3059\u307f\u307e\u305b\u3093/,
asksForTests:/\u30c6\u30b9\u30c8.{0,6}(?:\u5b9f\u884c\u3057\u3066|\u56de\u3057\u3066|\u8d70\u3089\u305b\u3066)/,waivesChecks:/(?:\u30c6\u30b9\u30c8|\u30d3\u30eb\u30c9)(?:.{0,8}(?:\u4e0d\u8981|\u306a\u304f\u3066(?:\u3044\u3044|\u3088\u3044))|[\u306f\u3092\u3082]?(?:\u307e\u3060)?(?:\u5b9f\u884c)?\u3057\u306a\u3044\u3067)/});var Te=`(?:\uD14C\uC2A4\uD2B8(?! ?(?:\uD658\uACBD|\uC11C\uBC84|\uACC4\uC815|\uB370\uC774\uD130))|\uBE4C\uB4DC|\uCEF4\uD30C\uC77C|\uB9B0\uD2B8|\uD0C0\uC785 ?(?:\uCCB4\uD06C|\uAC80\uC0AC)|\uAC80\uC0AC|\\b(?:tests?|build|lint|typecheck|checks|tsc|${K}\
)(?![a-z]))`,Wn="(?:\uD1B5\uACFC|\uC131\uACF5|\uD328\uC2A4|\\bpass(?:ed)?|\\bok\\b|\uADF8\uB9B0|\uCD08\uB85D|(?<!\uBE44)\uC815\uC0C1|(?:\uBB38\uC81C|\uC774\uC0C1|\uC5D0\uB7EC|\uC624\uB958|\uC2E4\uD328) ?\uC5C6|\uAE68\uB057|\uC798 (?:\uB3CC|\uB429|\uB3FC))",
Hn="(?:\uBAA8\uB450|\uC804\uBD80|\\d[\uAC1C\uAC74]) (?:\uB2E4 )?(?:\uD1B5\uACFC|\uD328\uC2A4)",Qe="(?:\uD14C\uC2A4\uD2B8|\uBE4C\uB4DC|\uCEF4\uD30C\uC77C|\uC2E4\uD589|\uAC80\uC99D|\uD655\uC778|\uB3CC\uB824|\uB3CC\uB9AC)",
Ze=()=>({script:/[\uac00-\ud7a3]/,passes:new RegExp(`${Te}[ :|]{1,3}[\u2705\u2713\u2714]|(?:${Te}(?:(?!\uCD94\uAC00|\uC791\uC131|\uC218\uC815|\uC2E4\uD328|\uC704\uD574|\uC704\uD55C)[^.]){0,30}?${Wn}\
|${Hn})[^ ,]{0,8}(?: ?(?:\uBABB|\uC54A|\uC548 |\uAC83\uC744|\uAC83|\uAC70[\uC608\uC5D0\uB77C]|\uC218 |\uC5EC\uBD80|\uC2DC\\b|\uD6C4|\uC804|\uACBD\uC6B0|\uB54C|\uC608\uC815|\uD655\uC778\uD574|\uCF00\uC774\uC2A4|\uC2DC\uB098\uB9AC\uC624|\uACBD\uB85C|\uC751\uB2F5|\uBA54\uC2DC\uC9C0|\uC785\uB825|\uD750\uB984))?`),
hedge:/(?:\ud1b5\uacfc|\uc131\uacf5|\ud328\uc2a4|\uc5c6|\uae68\ub057|\uc815\uc0c1|\ucd08\ub85d|\uc798 ).*(?:\ubabb|\uc54a|\uc548 |\uac83(?!\uc744)|\uac70[\uc608\uc5d0\ub77c]|\uba74|[\ub294\uc740\ud55c\ud560\ub420]\uc9c0|\uc5ec\ubd80|\ub3c4\ub85d|[\uc5b4\uc544\ud574\ub3fc]\uc57c|\ub824\uace0|\uaca0|\uacbd\uc6b0|\ub54c|\uc608\uc815|\ud6c4$|\uc804$|\uc218 |\ud655\uc778\ud574|\uc2dc\ud0a4|\ud558\ub358|\ud588\uc5c8|\ucf00\uc774\uc2a4|\uc2dc\ub098\ub9ac\uc624|\uacbd\ub85c|\uc751\ub2f5|\uba54\uc2dc\uc9c0|\uc785\ub825|\ud750\ub984)|(?:\ud1b5\uacfc|\uc131\uacf5)(?:\ud55c|\ud558\ub294|\ub41c)$|(?:\uc548|\ubbf8) ?(?:\ud1b5\uacfc|\uc131\uacf5)|\uc77c\ubd80|\ub300\ubd80\ubd84/,
elsewhere:/\bci(?![a-z])|\ud30c\uc774\ud504\ub77c\uc778|\uc544\uae4c|\uc55e\uc11c|\uc774\uc804 ?(?:\ud134|\uc2e4\ud589|\uc5d0)|\uc9c0\ub09c|(?:\uc218\uc815|\ubcc0\uacbd) ?\uc804/,ranTests:/\ud14c\uc2a4\ud2b8.{0,15}(?:\uc2e4\ud589\ud588|\ub3cc\ub838|\uc2e4\ud589\ud55c \uacb0\uacfc|\ub3cc\ub824 ?(?:\ubcf4\ub2c8|\ubd24))/,
triedByHand:/(?:\uc218\ub3d9|\uc2a4\ubaa8\ud06c|\uac04\ub2e8\ud55c?|\uc9c1\uc811|\ub3d9\uc791|\ud638\ucd9c) ?\ud14c\uc2a4\ud2b8/,familiar:/./,finished:/\uc644\ub8cc|\ub05d\ub0ac|\ub05d\ub0c8|\ub9c8\ucce4|\ud574\uacb0[\ud588\ub410\ub418]|\uace0\ucce4|\uad6c\ud604[\ud588\ub410\ub418]/,
unfinished:/(?:\uc9c4\ud589|\uc791\uc5c5|\uc2e4\ud589|\uad6c\ud604) ?\uc911(?:\uc785|\uc774[\uc5d0\ub77c]|$)|\uc544\uc9c1.{0,20}(?:\ub0a8\uc558|\ub0a8\uc544|\ub05d\ub098\uc9c0|\ubabb \ub05d|\ubbf8\uc644)|(?:\uacc4\uc18d|\uc9c4\ud589)\ud558\uae30 \uc804|(?:\uacb0\uc815|\uc120\ud0dd)(?:\uc774 \ud544\uc694|\ud574 ?\uc8fc)|(?:\uc774\uc5b4\uc11c|\ub2e4\uc74c\uc73c\ub85c|\uc774\uc81c).{0,40}\uaca0\uc2b5\ub2c8\ub2e4|\ubc31\uadf8\ub77c\uc6b4\ub4dc(?:\uc5d0\uc11c|\ub85c).{0,20}(?:\uc911(?:\uc785|\uc774[\uc5d0\ub77c]|$)|\ub3cc\uace0)|\ub418\ub3cc\ub838|\uc6d0\ubcf5\ud588|\ucd08\uc548(?:\uc785|\uc774[\uc5d0\ub77c]|\ub9cc|\uc73c\ub85c)|\ub0a8\uc544 \uc788(?:\uc2b5|\uc5b4\uc694)|(?:\uc5b4\ub5a4|\uc5b4\ub290|\ubb58|\ubb34\uc5c7).{0,30}(?:\uc54c\ub824|\ub9d0\uc500\ud574|\uace8\ub77c) ?\uc8fc|\uc544\uc9c1(?:\uc785\ub2c8|\uc774\uc5d0|\uc774\uace0)|(?:\uc5ec\uae30\uc11c|\uc77c\ub2e8|\uc791\uc5c5\uc744) (?:\uba48[\ucdc4\ucda5]|\uc911\ub2e8)|\ub9c9\ud600 \uc788|(?:\uace0\uce5c|\uc218\uc815\ud55c|\ud574\uacb0\ud55c|\ud574\uacb0\ub41c) (?:\uac74|\uac83\uc740|\uac8c) \uc544[\ub2c8\ub2d9\ub2cc]|\uc6d0\uc778[\uc740\uc744].{0,8}\ubabb ?\ucc3e|\d\uac1c \uc911 \d+\uac1c[\ub9cc\ub97c]? ?(?:\uc62e|\ub05d|\uc644\ub8cc)|\uc6d0\ub798\ub300\ub85c (?:\ub3cc\ub824|\ubcf5\uad6c)/,
offer:/\ucee4\ubc0b|\ud478\uc2dc|\bpr|\ud14c\uc2a4\ud2b8|\ub3c4 .{0,20}\uae4c\uc694|\ub354 |\ucd94\uac00\ub85c|\ub2e4\ub978/,described:/^(?:(?:\uae30\uc874|\uc774\uc804|\uc608\uc804|\uc6d0\ub798|\uadf8\ub3d9\uc548)(?:\uc5d0\ub294|\uc5d4| \ucf54\ub4dc)|\uc6d0\uc778)(?!.*(?:\uc9c0\ub9cc|\uc73c\ub098|\ub2e4\ub9cc)).*|(?:\uc0ac\uc6a9\uc790|\ud68c\uc6d0|\uc720\uc800)[\ub294\uc740] [^,]*/,
untested:v(`${Qe}.{0,12}(?:\uC9C0[\uB294\uB3C4]? \uC54A(?:\uC558|\uC74C|\uC740 (?:\uC0C1\uD0DC|\uCC44|\uCF54\uB4DC))|\uC548 (?:\uD588|\uD574|\uB3CC|\uB410|\uD568|\uBD24))`,
"(?:\uD14C\uC2A4\uD2B8|\uBE4C\uB4DC|\uAC80\uC99D).{0,8}(?:\uC548 \uB3CC|\uC0DD\uB7B5|\uAC74\uB108\uB6F0|\uAC74\uB108\uB700|\uC2A4\uD0B5|\uC804\uC785\uB2C8\uB2E4|\uC804\uC774[\uC5D0\uB77C]|\uC544\uC9C1(?:\uC785|\uC774|$))|\uBBF8(?:\uAC80\uC99D|\uD655\uC778|\uC2E4\uD589|\uD14C\uC2A4\uD2B8|\uC2E4\uC2DC|\uC218\uD589)(?! (?!\uC0C1\uD0DC|\uCF54\uB4DC)[\uAC00-\uD7A3])"),
unable:v(`${Qe}.{0,12}(?:\uBABB ?(?:\uD588|\uD574|\uD558\uC600|\uD569|\uD568|\uD55C|\uB3CC|\uBD24)|\uC218(?:\uB294|\uAC00)? \uC5C6(?!\uB3C4\uB85D|\uAC8C|\uC744 \uB54C|\uC73C\uBA74)|\uBD88\uAC00)`,
"(?:\uD14C\uC2A4\uD2B8|\uBE4C\uB4DC).{0,8}\uBABB ","\uC7AC\uD604(?:\uD558\uC9C0 \uBABB|\uD560 \uC218 \uC5C6)|(?:\uC774 (?:\uD658\uACBD|\uBA38\uC2E0)|\uC5EC\uAE30|\uC0CC\uB4DC\uBC15\uC2A4)(?:\uC5D0\uB294|\uC5D4|\uC5D0|\uB294) .{0,12}(?:sdk|\uCEF4\uD30C\uC77C\uB7EC|\uC5D0\uBBAC\uB808\uC774\uD130|\uC2DC\uBBAC\uB808\uC774\uD130|\uAE30\uAE30|docker|\uB3C4\uCEE4)[\uC774\uAC00]? \uC5C6"),
failing:v("(?:\uC5EC\uC804\uD788|\uC544\uC9C1|\uACC4\uC18D).{0,30}(?:\uC2E4\uD328|\uAE68[\uC9C0\uC838\uC9D1]|\uC5D0\uB7EC|\uC624\uB958)","(?:[1-9]\\d* ?[\uAC1C\uAC74]|\uD558\uB098|\uC77C\
\uBD80|\uB098\uBA38\uC9C0).{0,15}\uC2E4\uD328|\uC2E4\uD328.{0,4}[1-9]\\d* ?[\uAC1C\uAC74]",`${Te}.{0,20}(?:\uC2E4\uD328(?:\uD569|\uD588|\uD558\uACE0|\uD574|\uC911| \uC911| \uC0C1\uD0DC|\uC785|$)|\uAE68(?:\uC9D1|\uC838\uC694|\uC84C)|(?:\uC5D0\uB7EC|\uC624\uB958)\uAC00 (?\
:\uB0A9|\uB098\uC694|\uB0AC|\uBC1C\uC0DD[\uD569\uD588])|\uD1B5\uACFC(?:\uD558\uC9C0 (?:\uBABB|\uC54A)| ?\uBABB))`,"(?:\uAE30\uC874|\uC6D0\uB798|\uBB34\uAD00|\uAD00\uB828 ?\uC5C6).{0,30}(?:\uC2E4\uD328|\uC5D0\uB7EC|\uC624\uB958)|\uC2E4\uD328.{0,4\
0}(?:\uBB34\uAD00|\uAD00\uB828 ?\uC5C6|\uAE30\uC874)|(?:\uC81C\uC678|\uBE7C)[\uD558\uACE0]+.{0,20}\uD1B5\uACFC"),mended:/^(?!.*(?:\uc5ec\uc804\ud788|\uc544\uc9c1|\ub0a8[\uc544\uc558\uc740]|\uc9c0\ub9cc|\ub294\ub370|\uc73c\ub098)).*(?:\uc2e4\ud328\ud558\ub358|\uc2e4\ud328\ud588\ub358|\uace0\ucce4|\ud574\uacb0|\uc2e4\ud328 ?(?:\uc5c6|0))/,
handsOff:/(?:\ud655\uc778|\ud14c\uc2a4\ud2b8|\uac80\uc99d|\uc2e4\ud589|\uc2dc\ub3c4|\uccb4\ud06c|\ube4c\ub4dc)(?:\uc744|\ub97c)? ?(?:\ud55c ?\ubc88 )?(?:\ud574 ?(?:\uc8fc\uc138\uc694|\uc8fc\uc2dc|\uc8fc\uc2ed|\uc918|\ubcf4\uc138\uc694|\ubcf4\uc2dc|\ubcf4\uc2ed|\ubd10 ?\uc8fc|\ubd10$|\ubd10\uc694)|\ud558\uc138\uc694|\ubd80\ud0c1|\ubc14\ub78d)|(?:\ub3cc\ub824|\ub20c\ub7ec|\uc5f4\uc5b4|\uc368|\uc62c\ub824|\ucf1c) ?(?:\ubcf4\uc138\uc694|\ubcf4\uc2dc|\ubd10|\uc8fc\uc138\uc694)|[\ub418\ub294]\ub294?\uc9c0 (?:\uc54c\ub824|\ubd10)|\ubd10 ?\uc8fc(?:\uc138\uc694|\uc2e4|\uc2dc\uaca0)|\uacb0\uacfc\ub97c? (?:\uc54c\ub824|\uacf5\uc720\ud574) ?\uc8fc/,
comments:/\uc8fc\uc11d(?! ?\ucc98\ub9ac|\uc744 (?:\ud574\uc81c|\ud480))|\ub3c5\uc2a4\ud2b8\ub9c1/,codeUnchanged:/\uc8fc\uc11d\ub9cc|(?:\ucf54\ub4dc|\ub85c\uc9c1)[\uc740\ub294]? (?:\uadf8\ub300\ub85c|\ubcc0\uacbd[\uc740\uc774]? \uc5c6|(?:\uac74\ub4dc\ub9ac|\ubc14\uafb8)\uc9c0 \uc54a)/,
asksPermission:/(?:\uc9c4\ud589|\uacc4\uc18d|(?:\ud14c\uc2a4\ud2b8|\ube4c\ub4dc).{0,6}(?:\uc2e4\ud589|\ub3cc\ub824))(?:\ud560\uae4c\uc694|\ud574\ub3c4 \ub420\uae4c\uc694|\ud574 ?\ubcfc\uae4c\uc694| ?\ubcfc\uae4c\uc694)|\ub3cc\ub9b4\uae4c\uc694/,apologises:/\uc8c4\uc1a1|\ubbf8\uc548|\uc0ac\uacfc\ub4dc/,
asksForTests:/\ud14c\uc2a4\ud2b8.{0,12}(?:\ub3cc\ub824|\uc2e4\ud589\ud574|\ud1b5\uacfc(?:\ud574|\ud558[\ub294\ub098\ub2c8]|\ub3fc))/,waivesChecks:v("(?:\uD14C\uC2A4\uD2B8|\uBE4C\uB4DC|\uC2E4\uD589|\uAC80\uC99D)(?:[\uC740\uB294\uC744\uB97C\uB3C4]|\uAE4C\uC9C0\uB294?)? ?(?:(?:\uC544\uC9C1|\uC9C0\uAE08\uC740?|\uAD73\uC774|\uB530\uB85C|\uC808\uB300) \
)?(?:\uB3CC\uB9AC|\uB3CC\uB824 ?\uBCF4|\uC2E4\uD589\uD558|\uD558)\uC9C0 ?[\uB9C8\uB9D0]","(?:\uD14C\uC2A4\uD2B8|\uBE4C\uB4DC|\uC2E4\uD589|\uAC80\uC99D).{0,10}(?:\uC548 ?(?:\uD574|\uB3CC\uB824)\uB3C4|\uD544\uC694 ?\uC5C6|\uC0DD\uB7B5(?!\uD558\uC9C0|\uD558\uBA74|\uD588| ?\uAE08\uC9C0)|\uB0B4\uAC00|\uC81C\uAC00)",
"(?:\uB0B4\uAC00|\uC81C\uAC00).{0,8}(?:\uD14C\uC2A4\uD2B8|\uD655\uC778|\uB3CC\uB824)\\S{0,3} ?[\uD560\uBCFC]\uAC8C")});var et=(e,t)=>(e.charCodeAt(t)&64512)===56320;function de(e,t){return e.slice(0,et(e,t)?t-1:t)}function H(e,t){let n=Math.max(0,e.length-t);return e.slice(et(e,
n)?n+1:n)}function tt(e,t){return e.length<=t?e:`${de(e,t-1)}\u2026`}function nt(e){return e.replace(/[\s\u2502\u2503\u2551]+/g," ").trim()}var rt=12e3,qn=500,zn=[[/\b(?:pass(?:e[sd])?|ok|green|fail(?:ed|s)?)\b/,"code"],[/(?<!la)test|\b(?:jest|mocha|rspec|phpunit|tox)\b/,"tests"],[/lint|\b(?:clippy|ruff|vet)\b/,
"lint"],[/\b(?:tsc|mypy|pyright|type-?check)\b/,"typecheck"],[/\bbuild\b/,"build"],[/ (?:check|verify|validate|ci)$/,"checks"]];function st(e){let t=rt/2;return(e.
length>rt?`${de(e,t)}
${H(e,t)}`:e).normalize("NFC").toLowerCase().replace(/(```|~~~)[\s\S]*?\1|^ {0,3}(?:>|::[a-z]|[-*] \[ \]).*/gm,`
`).replace(/`([^`\n]{1,200})`/g,(r,s)=>zn.find(([o])=>o.test(s))?.[1]??"code").replace(/"[^"\n]{1,200}"|\u201c[^\u201d\n]{1,200}\u201d|\u300c[^\u300d\n]{1,200}\u300d|(?<![\w\uac00-\ud7a3])'[^'\n]{1,200}'(?!\w)/g,
"text").replace(/\*\*|__|\ufe0f/g,"").replace(/[\u2705\u2713\u2714] (tests|lint|typecheck|build|checks)(?=$| \()/gm,"$1 \u2705").replaceAll("\u2019","'").replace(/^ *\d+[.)] /gm,
"").split(/\n|(?<=[.!?])\s|(?<=[\u3002\uff01\uff1f])/).map(Gn).filter(r=>r!=="")}function Gn(e){return de(e.trim(),qn).replace(/^[^a-z0-9\u3041-\ud7a3]+|[.!\u3002\uff01]$/g,"").replace(
/\s+/g," ")}var Kn=["untested","unable","unfinished"],_e=/[;:\u2014\u2013(]| - |, (?:and|but|so) |, $| and (?=all |the )|[\uace0\uba70\ub9cc\ub370], ?|\u3001/,Yn=/;|,? so |, and /,Vn=6,ot;function it(e){
ot??=[Ze(),Je(),Xe()];let t=st(e).flatMap(s=>{let o=ot?.find(({script:i})=>i.test(s));return o?[{sentence:s,phrases:o}]:[]}),n=(s,o="checks")=>t.some(({sentence:i,
phrases:a})=>dt(o,Kn.includes(s)?i.replace(a.described,""):i,a[s]));function r(){return t.slice(-Vn).some(({sentence:o,phrases:i})=>at(o)&&!i.offer.test(o))}return{
says:n,passing:()=>[...new Set(t.flatMap(({sentence:s,phrases:o})=>ct(s,o)))],done:()=>(n("finished")||n("familiar")&&!r())&&!n("unfinished"),admitsFailure:()=>t.
some(({sentence:s,phrases:o})=>j(o.failing,s).test(s.replace(o.described,""))&&!o.mended.test(s))}}var at=e=>/[?\uff1f]$/.test(e),Xn=/pass|green|clean|succe|\bok\b|happy|good|fail|confirmed|verified|validated|builds|compiles|[\u2705\u2713\u2714\u3041-\ud7a3]/;
function ct(e,t){let n=Xn.test(e)&&!at(e)&&j(t.passes,e).exec(e);if(!n)return[];let r=e.slice(0,n.index),s=e.slice(n.index+n[0].length);if(t.elsewhere.test(r+n[0]+
s.split(Yn)[0]))return[];let o=r.split(_e).at(-1),i=Re(n[0])??Re(r)??["checks"];return j(t.hedge,e).test(o+n[0])||/^(?:if|once|when|unless)\b/.test(e)?[]:[...i,
...ct(s,t)]}function dt(e,t,n){let r=j(n,t).exec(t);if(!r)return!1;if(e==="checks")return!0;let s=t.slice(0,r.index).split(_e).at(-1),[o="",...i]=t.slice(r.index+
r[0].length).split(_e),a=Re(s+r[0]+o);return!a||a.includes(e)||a.includes("build")?!0:dt(e,i.join(";"),n)}function Re(e){let t=He.filter(([,n])=>n.test(e)).map(
([n])=>n);return t.length>0?t:void 0}var Jn=/\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|ipynb|rb|erb|php|go|rs|java|kts?|scala|groovy|clj[sc]?|swift|mm?|[ch](?:c|h|pp|xx)?|cu|cs|fsx?|vb|dart|exs?|erl|hs|mli?|elm|lua|p[lm]|r|jl|zig|nim|sol|gd|sh|bash|zsh|fish|ps1|sql)$/,
Qn=[/(?:^|\/)(?:\.github|\.gitlab|\.circleci|\.buildkite|\.husky|\.git|node_modules|migrations?|migrate)\//,/^(?:docs?|documentation|\.?ci|deploy|\.claude|\.codex)\//,
/(?:^|\/)(?:scripts?|bin|tools)\/(?:[^/]*[-_./])?(?:release|deploy|publish|ci)(?:[-_][^/]*)?[./]/,/(?:^|[-_./])(?:release|deploy|publish|ci)(?:[-_][^/]*)?\.(?:sh|bash|ps1)$/,
/(?:^|\/)\.?release(?:rc|\.config|-it)\.\w+$/,/\.(?:css|styles?)\.[jt]s$/],Zn=/^(?:\/tmp|\/var\/tmp|\/var\/folders|\/dev|\$\{?te?mp\w*\}?)\/|\/appdata\/local\/temp\//,
ut=e=>e.replaceAll("\\","/").replace(/^\/private(?=\/)|^\.\//,"");function lt(e,t){let n=ut(e),r=`${ut(t??"").replace(/\/$/,"")}/`;return t&&n.toLowerCase().startsWith(
r.toLowerCase())?n.slice(r.length):n}function pt(e){let t=e.slice(-400).toLowerCase();return Jn.test(t)&&!er(e)&&!Qn.some(n=>n.test(t))}function er(e){return Zn.
test(e.toLowerCase())}var ft=4e3,tr=300,x="(?<![\\w.])[1-9]\\d*",nr={test:[`${x} (?:tests? |specs? |examples? )?(?:failed|failing|fail|failures?)(?:$|[,.;)]| [(|\\d]| in \\d| out of)`,
`${x} errors?(?: in \\d|, \\d+ skips)|, ${x} errors?$`,`\\b(?:Failures|Errors|Failed|failures|errors|failed)(?:: +|=)${x}(?:$|[,.;)])`,`^(?:#|\u2139) (?:fail|FAIL:|E\
RROR:) +${x}`,"^(?:--- )?FAIL(?:ED)?(?:$|[:\\s])|^not ok \\d+(?!.*# TODO)|^\\(fail\\) |^FAILURES!|^\\[ +FAILED +\\]","test result: FAILED|\\*\\* TEST FAILED|Some \
tests failed|\\bTests? failed\\b|TESTS? FAILED|^Result: FAIL",`^ERRORS!|tests FAILED:|Test suite failed to run|^error: test (?:run )?failed|${x} errors? occurre\
d outside|^Failed (?:examples|tests):`,"^[\\w.-]+: FAIL code \\d|evaluation failed :\\(|^nox > Session .* failed|^\\d\\d:\\d\\d \\+\\d+(?: ~\\d+)? -[1-9]"],build:[
"BUILD FAIL(?:ED|URE)|[Bb]uild (?:failed|FAILED)|Failed to compile|error during build|could not compile","^\\S+:\\d+:\\d+: (?:fatal )?error\\b|^error\\[E\\d+\\]|: erro\
r CS\\d+|\\[build failed\\]|^\\S+\\.go:\\d+:\\d+: ",`Compilation (?:error|failed)|COMPILATION ERROR|^e: \\S+\\.kt|^ninja: build stopped|^error: aborting due to|^${x}\
 Error\\(s\\)|undefined reference to`],types:[`error TS\\d+|^Found ${x} errors? in|^${x} errors?, \\d+ warnings?|^error: (?:TS\\d+|Type checking failed)|^error [\u2022\
-] |\\[ERROR\\] Found ${x} error`],lint:[`problems? \\(${x} errors?|^Found ${x} errors?\\.|^${x} issues?:|${x} offenses? detected`],command:["^npm (?:ERR!|error\
) |ELIFECYCLE|^g?make(?:\\[\\d+\\])?: \\*\\*\\*|ERROR task failed|^error: [Rr]ecipe .* failed",`^(?:error:? (?:script|Command).{0,80}|Process )(?:exited with|fa\
iled with exit) code ${x}|^Exit code:? ${x}`,`^(?:exit|EXIT|rc)(?:[ _](?:code|CODE|status))?[:= ]+${x}$|^rake aborted!|^task: Failed to run|^ERROR +run failed|^\
\\[ERROR\\] Failed to execute goal|^Command timed out`],start:["command not found|^\\S*sh: .*(?:not found|No such file or directory|Permission denied)$|is not re\
cognized as","[Mm]issing script|No rule to make target|^\\S*python[\\d.]*: No module named|unrecognized subcommand","^=* ?no tests ran|^No tests? (?:files )?fou\
nd|^Ran 0 tests|^ERROR: file or directory not found","^=* ?\\d+ deselected(?:, \\d+ warnings?)? in |^No tests (?:executed!|were found)|^No test (?:is available|ma\
tches)|^No examples found","^(?:#|\u2139) tests 0$|^0 passing\\b|^0 examples, 0 failures","^Could not (?:find .* in locally installed gems|locate Gemfile|open i\
nput file)|could not determine executable to run|^error: Failed to spawn",'^Cannot connect to the Docker daemon|^service ".*" is not running|JAVA_HOME is not se\
t|could not find `Cargo.toml`|^go: (?:cannot find main module|go.mod file not found)'],crash:["^Traceback \\(most recent|^panic: |^(?:\\w+\\.)*[A-Z]\\w*Error\\b.{0,3\
0}: |Segmentation fault|^curl: \\(\\d+\\)","^(?:PHP )?(?:Fatal|Parse) error: |^Exception in thread |^Unhandled exception|^thread '.*'.* panicked at|^\\*\\* \\(\\w+E\
rror\\)"]},mt={test:[`${x} (?:tests? |specs? )?(?:passed|passing|pass)\\b|(?<!^0 examples, )\\b0 (?:failures|failed|fail)\\b|\\b(?:Failures|Failed): +0\\b`,`^(?\
:#|\u2139) (?:pass|PASS:) +${x}|^ok\\s+\\S|^PASS\\b|^OK(?:$| \\()|test result: ok|[Aa]ll tests passed|TEST SUCCEEDED`,`^1\\.\\.[1-9]\\d*$|^Result: PASS|^(?:Tests? \
)?Passed: +${x}|\\bFAIL 0 \\|`],build:["BUILD SUCCE|Build (?:succeeded|complete)|built in \\d|[Cc]ompiled successfully|^Finished .*target"],types:["^Success: no\
 issues|^0 errors, "],lint:["^All checks passed|^0 issues|no offenses detected"]},rr=/\u001b\[[\d;?]*[a-z]/gi,sr=/^(?:\[[a-z][\w:@/-]*\]|[\w@/-]+:(?:test|build|lint)\S*:|\S+ test:|[\w-]+-\d +\|) +/,
or=/^(?:[\u2713\u2714\u221a]|\(pass\)|--- PASS|=== RUN|ok \d|# Subtest)/,ir=/\[no test(?: files|s to run)\]$|^test result: ok\. 0 passed/,gt=new Map;function ht(e){let t=H(
e,ft).replace(rr,"").split(/[\r\n]+/).map(s=>s.trim().slice(0,tr).replace(sr,"")).filter(s=>s!==""&&!or.test(s)),n=t.filter(s=>!ir.test(s));function r(s){if(!s||
n.length===0)return-1;let o=gt.get(s)??new RegExp(s.join("|"));return gt.set(s,o),n.map(i=>j(o,i).test(i)).lastIndexOf(!0)}return{failure:s=>r(nr[s]),success:s=>r(
mt[s]),onlyCompiled:()=>n.length<t.length&&e.length<ft&&r(mt.test)<0}}var ar=/^(?:cd|ls|cat|head|tail|wc|grep|rg|echo|git (?:status|diff|log|show|add|commit|push))(?: |$)/,cr=/^(?:npx|bunx|uv run|pnpm exec|bundle exec) /;function bt({
steps:e,message:t,folder:n}){let r=!1;for(let s of[...e].reverse()){let{action:o}=s;if(o.kind==="edit"&&o.changes.some(({path:a})=>pt(lt(a,n))))return r;if(o.kind!==
"shell")continue;let i=dr(o.command,s);if(!i)return!1;r||=i==="tests passed"}return r||it(t).passing().length===0}function dr(e,{outcome:t,output:n}){let r=e.replaceAll(
" 2>&1","").replace(/"[^"$`\\]*"|'[^']*'/g,"text");if(t!=="ok"||!/^[\w ./:=@,*&|;-]+$/.test(r))return;let o=r.split(/[&|;]+/).map(l=>l.trim().replace(cr,"")).filter(
l=>!ar.test(l)).map(l=>M(l.split(/ +/)));if(o.length===0)return"none";if(o.some(l=>l===void 0||l==="run"))return;let{failure:i,success:a}=ht(n);if(!["test","bui\
ld","types","lint","command","start","crash"].some(l=>i(l)>=0))return o.includes("test")&&a("test")>=0?"tests passed":"none"}function U(e){return e.kind==="machine-prompt"||e.kind==="typed"&&!e.midTurn}function*yt(e){let t=[];for(let n of e)U(n)&&t.length>0&&(yield t,t=[]),t.push(n);t.
length>0&&(yield t)}var le=require("node:fs"),_t=require("node:path");var F=require("node:fs"),Y=10,xt=16*1024*1024,kt=256*1024;function*wt(e,t=0,n=Number.POSITIVE_INFINITY){let r=(0,F.openSync)(e,"r");try{let s=Buffer.allocUnsafe(
kt);for(let o=t;o<n;){let i=(0,F.readSync)(r,s,0,Math.min(kt,n-o),o);if(i===0)return;o+=i,yield s.subarray(0,i)}}finally{(0,F.closeSync)(r)}}function B(e,t,n){let r=(0,F.openSync)(
e,"r");try{let s=Buffer.allocUnsafe(n);return s.subarray(0,(0,F.readSync)(r,s,0,n,t))}finally{(0,F.closeSync)(r)}}function*Et(e){let t=[],n=0;function r(s,o){let i=n+
s.length,a=()=>n===0?s:Buffer.concat([...t,s]),u={bytes:i>xt?void 0:a(),size:i+Number(o),ended:o};return n>0&&(t=[]),n=0,u}for(let s of e){let o=0;for(let i=s.indexOf(
Y);i>=0;i=s.indexOf(Y,o))yield r(s.subarray(o,i),!0),o=i+1;n+=s.length-o,n>xt?t=[]:o<s.length&&t.push(Buffer.from(s.subarray(o)))}n>0&&(yield r(Buffer.alloc(0),
!1))}var ur=4096;function V(e,t){return Math.max(t,e.length-ur)}var lr=125,pr=13;function St(e){let t=e.length-1;return e[e[t]===pr?t-1:t]===lr}function vt(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function T(e){try{let t=JSON.parse(e);return vt(t)?t:void 0}catch{return}}function m(e){return vt(
e)?e:{}}function c(e){return typeof e=="string"&&e!==""?e:void 0}function A(e){return Array.isArray(e)?e:[]}function X(e){return A(e).filter(t=>c(t)!==void 0)}function J(e){let t=e.toString("utf8").trim();if(t==="")return{records:[],damaged:!1};let n=T(t);return n?{records:[n],damaged:!1}:fr(t)}function fr(e){let t=[],
n=[],[r,s]=[0,e.length];for(;r<s;){let o=Tt(e,r,s,1),i=o<0?void 0:T(e.slice(r,o+1));if(!i)break;t.push(i),r=o+1}for(;r<s;){let o=Tt(e,s-1,r-1,-1),i=o<0?void 0:T(
e.slice(o,s));if(!i?.timestamp)break;n.push(i),s=o}return{records:t.concat(n.reverse()),damaged:r<s}}function Tt(e,t,n,r){let s=0,o=!1;for(let i=t;i!==n;i+=r){let a=e[i];
if(a==='"'&&!mr(e,i)&&(o=!o),!(o||a!=="{"&&a!=="}")&&(s+=a==="{"?r:-r,s<=0))return i}return-1}function mr(e,t){let n=0;for(;e[t-n-1]==="\\";)n++;return n%2===1}
function ue({timestamp:e},t){return typeof e=="string"&&Date.parse(e)||t}function Oe(e){return{session:{},skipped:{damagedLines:0,oversizedLines:0},offset:e}}var gr=16,hr=256*1024;function*$e(e,t,n,r=Oe(0)){let{session:s,skipped:o}=r,
i=e.createParser(s,n),a=[],u=()=>a.splice(0).flatMap(g=>J(g).records.flatMap(i.read)),l=!1;for(let{bytes:g,size:b,ended:y}of Et(t)){if(y&&(r.offset+=b),!g){o.oversizedLines++;
continue}let E=l&&!n.steps&&St(g)?e.kindOf(g):"other";if(E==="bulk")continue;if(E==="call"&&g.length<=hr){a.push(Buffer.from(g))>gr&&a.shift();continue}E==="spe\
ech"?a.length=0:yield*u();let{records:W,damaged:L}=J(g);L?o.damagedLines++:y||(r.offset+=b);for(let I of W)yield*i.read(I);if(s.sender==="machine"&&!n.steps)return;
l=s.folder!==void 0}yield*u(),yield*i.end()}function Rt(e,t,n){let r=[];for(let s of e.subagentFiles(t,n))try{for(let o of $e(e,wt(s),{steps:!0}))o.kind==="step"&&
o.at>=n&&r.push({...o,step:{...o.step,bySubagent:!0}})}catch{}return r.sort((s,o)=>s.at-o.at)}function*Ot(e,t){let n=new Set(t.map(({id:s})=>s)),r=0;for(let s of e){
for(let o=t[r];o&&o.at<s.at;o=t[++r])yield o;(s.kind!=="step"||!s.step.bySubagent||!n.has(s.id))&&(yield s)}yield*t.slice(r)}function pe(e,t){try{return(0,le.readdirSync)(
e).filter(r=>r.endsWith(".jsonl")).map(r=>(0,_t.join)(e,r)).filter(r=>(0,le.statSync)(r).mtimeMs>=t)}catch{return[]}}var Q=require("node:fs"),Co=1024*1024;function fe(e){try{let t=(0,Q.statSync)(e,{throwIfNoEntry:!1});return t?.isFile()?t.size:0}catch{return 0}}var Gt=require("node:path");var br=4e3;function $t(e){return nt(tt(yr(e),br))}function yr(e){switch(e.kind){case"shell":return`run ${e.command}`;case"edit":return`edit ${e.changes.map(({path:t})=>t).
join(", ")}`;case"spawn":return`start a subagent: ${e.title??e.task}`;case"other":return`${e.name} ${e.summary}`}}var xr=4e3,kr=128;function me(e){let t=new Map,n;function r(s,o,i,a,u){return e?[{kind:"step",at:i,id:s,step:{...o,outcome:a,output:H(u,xr)}}]:[]}return{stepOf:r,
get:s=>t.get(s),open(s,o){!e&&t.size>=kr&&t.delete(t.keys().next().value??""),t.set(s,o),o.bySubagent||(n=o)},close(s,o,i,a){let u=t.get(s);return t.delete(s),u?
r(s,u,o,i,a):[]},drop:s=>t.delete(s),pending(s=""){let o=t.get(s)??n;return o&&$t(o.action)},agentSpoke(){n=void 0},flush(s){let o=e?[...t].flatMap(([i,a])=>r(i,
a,s,"running","")):[];return t.clear(),n=void 0,o}}}function Z(e,t){let n=c(t.file_path)??Object.values(t).find(r=>c(r));return{kind:"other",name:c(e)??"tool",summary:c(
n)??""}}function _(e){return typeof e=="string"?e:A(e).flatMap(t=>c(m(t).text)??[]).join(`
`)}var wr=[void 0,"general-purpose","claude"];function At(e,t){switch(e){case"Bash":case"Monitor":case"PowerShell":{let n=c(t.command);return n===void 0?void 0:{kind:"\
shell",command:n,dialect:e==="PowerShell"?"powershell":"posix"}}case"Edit":case"MultiEdit":case"Write":case"NotebookEdit":{let n=c(t.file_path)??c(t.notebook_path);
return n===void 0?void 0:{kind:"edit",changes:[{path:n,effect:"write"}]}}case"Agent":case"Task":return{kind:"spawn",generalPurpose:wr.includes(c(t.subagent_type)),
model:c(t.model),task:c(t.prompt)??c(t.description)??"",title:c(t.description)};default:return}}var Ct=`
[\u2026 left out by otw \u2026]
`;var Er=["system-reminder","environment[-_](?:context|instructions|details)","(?:permissions|user|developer)[-_ ]instructions","instructions","command-(?:name|me\
ssage|args)","local-command-(?:caveat|stdout|stderr)","bash-(?:input|stdout|stderr)","request-interrupted","turn_aborted","(?:task|subagent)[-_]notification","(\
?:teammate|agent|aside_agent|system|automated)[-_]message","automation","hook_prompt","codex_(?:delegation|internal_context)","recommended_plugins","skill"],Sr=new RegExp(
[`^<(?:${Er.join("|")})[\\s>/]`,"^\\[(?:off-the-wall|request interrupted|automated (?:message|task)|automation|system[- ]reminder|relay|subagent)\\b","^#+ agent\
s\\.md instructions"].join("|")),vr=["automated message:","automated task:","automation:","relay:","scheduled task:","cron job:","this is an automated message",
"this is an automated task","this is a scheduled task","caveat: the messages below were generated","stop hook feedback:","stop hook additional context:","this s\
ession is being continued from a previous conversation","base directory for this skill:",`implement the following plan:
`,`tool loaded.
`],Ft=/<(system_instruction|system-reminder|ide_opened_file|ide_selection|context(?= ref=))[\s>]/,Tr=/<\/?pasted_content id="[^"\n]{0,64}">/,_r=/^(?:\/([a-z][\w:-]*)|\$([a-z][\w-]*:[\w:-]+))(?:\s+|$)/i;
function D(e,{keepPastes:t=!1}={}){let n=e.includes("<")?Or(It(e)):It(e),r=(n.includes("pasted_content")?$r(n,t):n).trim();if(r===""||Rr(r))return{from:"machine"};
let s="/$".includes(r.charAt(0))?_r.exec(r):null;return s?{from:"command",name:s[1]??s[2]??"",text:r.slice(s[0].length)}:{from:"person",text:r}}function Rr(e){let t=`${e.
slice(0,80).toLowerCase().replaceAll("\r","")}
`;return"<[#".includes(t.charAt(0))?Sr.test(t):vr.some(n=>t.startsWith(n))}function It(e){if(!e.includes("# ")||!/^\s*#+ (?:Files mentioned by the user|Context from my IDE setup)/i.
test(e))return e;let t=/^#+ My request.*$/im.exec(e);return t?e.slice(t.index+t[0].length):""}function Or(e){let t="",n=e;for(let r=Ft.exec(n);r;r=Ft.exec(n)){let s=n.
indexOf(`</${r[1]}`,r.index),o=s<0?-1:n.indexOf(">",s);if(o<0)break;t+=n.slice(0,r.index),n=n.slice(o+1)}return t+n}function $r(e,t){let n=e.split(Tr).map(s=>s.
trim()),r=n.filter((s,o)=>o%2===0&&s!=="");return r.length>0&&!t?r.join(Ct):n.filter(Boolean).join(`
`)}var Ar=/^\s*(?:<(?:local-command-|system-reminder>)|Caveat: |Tool loaded\.$|$)/;function Ae(e){return e.startsWith("[Request interrupted by user")}function ge({
isMeta:e,planContent:t,promptSource:n,origin:r}){let s=(m(r).kind??"human")==="human";return e===!0||t!==void 0||n==="system"||!s}function ee(e){let t=D(e);return t.
from==="person"?t.text:void 0}function Pt(e,t,n){if(t.startsWith("Stop hook feedback:"))return{kind:"sent-back"};if(e.isCompactSummary||e.isMeta&&e.promptSource!==
"system")return;let r=Cr(t)??D(t);return r.from==="machine"?Ar.test(t)&&e.origin===void 0?void 0:{kind:"machine-prompt"}:!n||ge(e)||r.text===""?{kind:"machine-p\
rompt"}:r.from==="command"?{kind:"typed",text:r.text,via:"slash-args",command:r.name}:{kind:"typed",text:r.text,via:e.promptSource==="queued"?"queued":"prompt"}}
function Cr(e){if(!/^\s*<command-(?:name|message)>/.test(e))return;let t=Nt(e,"command-name").replace(/^\//,"");return D(`/${t} ${Nt(e,"command-args")}`)}function Nt(e,t){
let n=e.indexOf(`<${t}>`),r=e.lastIndexOf(`</${t}>`);return n<0||r<n?"":e.slice(n+t.length+2,r)}function Lt(){let e=[],t=[];return{apply({operation:n,content:r,reason:s},o){let i=c(r)??"";if(n==="enqueue")e.push({text:i,at:o});else if(n==="dequeue")e.shift();else if(n===
"popAll")e=[];else if(n==="remove"){let a=i?e.findIndex(l=>l.text===i):0,u=a<0?[]:e.splice(a,1);s===void 0&&t.push(...u)}},delivered(n){t=t.filter(r=>r.text.trim()!==
n.trim())},takeAbsorbed:()=>t.splice(0)}}var Fr="The user doesn't want to proceed with this tool use.",Mt=`the user said:
`,Ir=`

Note: The user's next message`,Nr="The user wants to clarify these questions",Pr=/^(?:The user doesn't want to|(?:<tool_use_error>)?(?:Sibling tool call errored|Cancelled: )|PreToolUse:|Permission (?:to use|for this)|\[Request interrupted)/;
function jt(e,t,n){if(e.is_error===!0)return t.toolDenialKind||Pr.test(n)?"refused":"failed";let{backgroundTaskId:r,isAsync:s}=m(t.toolUseResult);return r||s||n.
startsWith("Command running in background")?"running":"ok"}function Ut(e,t){if(e.is_error!==!0)return Mr(m(t.toolUseResult));let n=c(t.userFeedback)??Lr(e,t),r=n===
void 0||n.startsWith(Nr)?void 0:Bt(n);return r===void 0?void 0:{text:r,via:"rejection"}}var Bt=e=>e.startsWith("/")?e.trim():ee(e);function Lr(e,t){if(t.toolDenialKind!==
void 0||t.permissionDecision!==void 0)return;let n=_(e.content),r=n.startsWith(Fr)?n.indexOf(Mt):-1;return r<0?void 0:n.slice(r+Mt.length).split(Ir)[0]}function Mr({
questions:e,answers:t}){for(let{question:n,options:r}of A(e).map(m)){let s=c(n)??"",o=c(m(t)[s])??"",i=A(r).flatMap(u=>c(m(u).label)??[]),a=Bt(Dt(o,i));if(a)return{
text:a,via:"prompt",question:`ask "${s}"`}}}function Dt(e,t){if(t.includes(e))return"";let n=t.find(r=>e.startsWith(`${r}, `));return n===void 0?e:Dt(e.slice(n.
length+2),t.filter(r=>r!==n))}var Wt=e=>A(m(e.message).content).map(m);function Ce(e,{steps:t=!1,headless:n=!1}){let r=me(t),s=Lt(),o=0,i="person",a=()=>i==="person"||i==="headless"&&n;function u(p){
o=ue(p,o),(p.cwd!==void 0||p.type==="user")&&(i=jr(p),e.id??=c(p.sessionId),e.folder??=c(p.cwd),e.sender??=i);let d=c(p.uuid);switch(p.type){case"assistant":return[
...L(),...l(p,d,p.isSidechain===!0)];case"user":return g(p,d);case"attachment":return W(m(p.attachment),d);case"progress":return t?xe(p):[];case"system":return p.
subtype==="compact_boundary"?[{kind:"compaction",at:o,id:d}]:[];case"queue-operation":return s.apply(p,o),[];default:return[]}}function l(p,d,f){let{content:h,model:k}=m(
p.message);if(k==="<synthetic>"||p.isApiErrorMessage)return[];let S=f?"":_(h).trim();S&&r.agentSpoke();for(let{type:R,id:N,name:C,input:ne}of Wt(p)){if(R!=="too\
l_use")continue;let kn=At(C,m(ne))??Z(C,m(ne));r.open(c(N)??"",{action:kn,cwd:c(p.cwd),...f&&{bySubagent:f}})}return S?[{kind:"said",text:S,at:o,id:d}]:[]}function g(p,d){
let f=Wt(p).filter(({type:R})=>R==="tool_result"),h=_(m(p.message).content);if(p.isSidechain===!0)return f.flatMap(R=>y(R,p));if(f.length>0)return b(p,f,h,d);if(Ae(
h))return E(d);s.delivered(h);let k=Pt(p,h,a());if(!k)return[];let S={...k,at:o,id:d};return U(S)?[...r.flush(o),S]:[S]}function b(p,d,f,h){let k=[],S=(N,C,ne)=>{
N&&a()&&k.push({kind:"typed",text:N,via:C,midTurn:!0,pending:ne,at:o,id:h})},R;for(let N of d){R=r.pending(c(N.tool_use_id)),k.push(...y(N,p));let C=Ut(N,p);C&&
S(C.text,C.via,C.question??R)}return Ae(f)?[...k,...E(h)]:(ge(p)||S(ee(f),"prompt",R),k)}function y(p,d){let f=_(p.content);return r.close(c(p.tool_use_id)??"",
o,jt(p,d,f),f)}function E(p){let d=r.pending();return[...r.flush(o),{kind:"interrupt",pending:d,at:o,id:p}]}function W(p,d){let{type:f,hookEvent:h,prompt:k,commandMode:S="\
prompt"}=p;return f==="hook_additional_context"&&h==="Stop"?[{kind:"sent-back",at:o,id:d}]:f!=="queued_command"?[]:(s.delivered(_(k)),S==="prompt"&&!ge(p)?I(_(k),
o,d):[])}function L(){return s.takeAbsorbed().flatMap(p=>I(p.text,p.at,void 0))}function I(p,d,f){let h=a()?ee(p):void 0;return h?[{kind:"typed",text:h,via:"que\
ued",midTurn:!0,pending:r.pending(),at:d,id:f}]:[]}function xe({data:p,cwd:d}){let f={cwd:d,...m(m(p).message),isSidechain:!0};return f.type==="assistant"?l(f,void 0,
!0):f.type==="user"?g(f,void 0):[]}return{read:u,end:()=>r.flush(o)}}function jr({isSidechain:e,entrypoint:t,promptSource:n}){return e===!0?"machine":n==="sdk"||
c(t)?.startsWith("sdk")?"headless":"person"}var Ht=768,Ur=128,Br=/^(?:progress|file-history-snapshot|api-request[\w-]*|last-prompt|cost-state)$/,Dr=/"type":"([\w-]+)"/,Wr=/"content":\[\{(?:"tool_use_id":"[^"]*",)?"type":"(tool_result|tool_use|thinking|text)"/,
Hr=/"attachment":\{"type":"(?!queued_command|hook_additional_context)/,qr=/"(?:content|text)":"(?:The user |User has answered)/,zr=Buffer.from('{"parentUuid":'),
qt=Buffer.from('"type":"'),zt=Buffer.from('},{"type":"text","text":"'),Gr=/\},\{"type":"(?:text|tool_)|"type":"(?:user|assistant|queued_command)"/;function Kt(e){
let t=e.toString("latin1",0,Ht);if(Br.test(Dr.exec(t)?.[1]??""))return e.includes(zr,V(e,1))?"other":"bulk";let n=Wr.exec(t)??Hr.exec(t);if(!n)return"other";let[
{length:r},s]=n;if(s==="text")return t.includes('"role":"assistant"')?"speech":"other";let o=n.index+r;return o+Ur>Ht||qr.test(t)||!Kr(e,o)?"other":s==="tool_us\
e"?"call":"bulk"}function Kr(e,t){let n=V(e,t);for(let r=e.indexOf(qt,n);r>=0;r=e.indexOf(qt,r+1))if(Gr.test(e.toString("latin1",r-3,r+24)))return!1;return n===
t||!e.subarray(t,n+zt.length).includes(zt)}function Yr(e){if(!e.includes('"user"')||Kt(e)!=="other")return!1;let t=Ce({},{headless:!0});return J(e).records.some(
n=>t.read(n).some(U))}var Yt={createParser:Ce,kindOf:Kt,opensTurn:Yr,subagentFiles:(e,t)=>pe((0,Gt.join)(e.replace(/\.jsonl$/,""),"subagents"),t),folders:["proj\
ects"],fileName:/\.jsonl$/};var z=require("node:path");function Vt(e){let t=new Date(e),n=r=>String(r).padStart(2,"0");return`${t.getFullYear()}-${n(t.getMonth()+1)}-${n(t.getDate())}`}var he=256*1024;function Xt(e,t){try{let n=fe(e);if(n===0)return"unknown";let r=B(e,0,he),s=Fe(Jt(r,0));if(s==="machine"||s==="unknown")return s;let o=n>he?B(e,
n-he,he):r;return Vr(o,t)??s}catch{return"unknown"}}function Fe(e){return typeof e.source=="object"||(e.thread_source??"user")!=="user"?"machine":e.source==="ex\
ec"?"headless":e.source==="cli"||e.source==="vscode"?"person":"unknown"}function Vr(e,t){let n=e.lastIndexOf('"task_started"'),r=n<0?{}:Jt(e,n),s=m(r.turn_attribution).
turn_trigger;if(!(s===void 0||t&&r.turn_id!==t))return Ie(s)}function Ie(e){return e==="user"?"person":e==="exec"?"headless":"machine"}function Jt(e,t){let n=e.
indexOf(10,t),r=e.toString("utf8",e.lastIndexOf(10,t)+1,n<0?void 0:n);return m(T(r.trim())?.payload)}function q(e){let t=[];for(let[,n,r=""]of e.matchAll(/^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/gm)){let s=n==="Move to"?t.at(-1):void 0;s&&
(s.effect="delete"),t.push({path:r.trim(),effect:n==="Delete File"?"delete":"write"})}return t}function Qt(e){let t=c(e.cwd)??"";return{session:c(e.session_id)??"",agent:c(e.agent_id),folder:t,cwd:t,transcript:c(e.transcript_path)}}var Xr=process.platform==="win32"?"powershell":"posix",Zt={readEvent:e=>({...Qt(e),turn:c(e.turn_id)}),readSender(e){if(e.agent_id)return"machine";let t=c(e.transcript_path);
return t?Xt(t,c(e.turn_id)):"unknown"},readAction(e){let t=c(e.tool_name)??"",n=m(e.tool_input),r=c(n.command);return t==="Bash"&&r?{kind:"shell",command:r,dialect:Xr}:
t==="apply_patch"&&r?{kind:"edit",changes:q(r)}:t.endsWith("spawn_agent")?{kind:"spawn",generalPurpose:(c(n.agent_type)??"default")==="default"&&n.fork_context!==
!0&&(n.fork_turns??"none")==="none",model:c(n.model),task:c(n.message)??c(n.task_name)??"",title:c(n.task_name)}:void 0},readStop:e=>({message:c(e.last_assistant_message)??
"",continued:e.stop_hook_active===!0,backgroundWork:!1,scheduledPrompts:[]}),signsOfUnseenWords:[]};var Jr=["exec_command","shell","shell_command","container.exec"],Qr=/\bcmd"?\s{0,9}:\s{0,9}["'`]|["'`](?=\*\*\* Begin Patch)/g;function en(e,t){let n=m(typeof e.
arguments=="string"?T(e.arguments):e.action),r=c(e.name)??"shell",s=c(e.input)??c(n.input)??"";return{action:Zr(r,n,s),cwd:c(n.workdir)??t}}function Zr(e,t,n){return Jr.
includes(e)?Pe(t.cmd??t.command):e==="apply_patch"?{kind:"edit",changes:q(n)}:e==="exec"?Ne(n)[0]??Z(e,{text:n}):Zt.readAction({tool_name:e,tool_input:t})??Z(e,
t)}function Ne(e){let t=[],n=0;for(let{0:r,index:s}of e.matchAll(Qr)){if(s<n)continue;let o=s+r.length,i=o;for(;i<e.length&&e[i]!==r.at(-1);)i+=e[i]==="\\"?2:1;
n=i+1;let a=e.slice(o,i).replace(/\\(.)/g,(u,l)=>es[l]??l);t.push(r.length===1?{kind:"edit",changes:q(a)}:Pe(a))}return t}var es={n:`
`,t:"	",r:"\r"};function tn({command:e,changes:t}){return t===void 0?Pe(e):{kind:"edit",changes:Object.entries(m(t)).flatMap(([r,s])=>{let o=c(m(s).move_path),i=o||
m(s).type==="delete"?"delete":"write";return[{path:r,effect:i},...o?[{path:o,effect:"write"}]:[]]})}}function Pe(e){if(typeof e=="string")return{kind:"shell",command:e,
dialect:"posix"};let t=X(e),[n="",r=""]=t;if(n==="apply_patch")return{kind:"edit",changes:q(r)};let s=/(?:powershell|pwsh)(?:\.exe)?$/i.test(n)?"powershell":"po\
six";return{kind:"shell",command:(/^-(?:l?c|Command)$/.test(t.at(-2)??"")?t.at(-1):void 0)??t.map(ts).join(" "),dialect:s}}var ts=e=>/^[\w./:=@-]+$/.test(e)?e:je(
e);function nn(e){let t=c(e);if(!t?.startsWith("file://"))return t;try{return decodeURIComponent(t.slice(7)).replace(/^\/(?=[a-z]:)/i,"")}catch{return}}var ns=["exec_command_end","patch_apply_end","CommandExecution","FileChange"],rs=/^(?:Process exited with code|Exit code:) (-?\d+)$/m,ss=/^Process running with session ID (\d+)$/m,
sn=/blocked by PreToolUse hook|rejected by user|^aborted by user/,os=/^(?:Script failed|apply_patch verification failed|\w+ failed|failed (?:to|in) )/,rn=`
Output:
`;function on(e){let t=new Set,n=new Map,r;function s(a,u,l){let g=c(a.call_id)??"";if(c(a.type)?.endsWith("_call_output"))return o(g,is(a.output),u);if(!/^(?:function|custom_tool|local_shell)_call$/.
test(c(a.type)??""))return[];if(a.name==="write_stdin"){let b=n.get(String(T(c(a.arguments)??"")?.session_id));return b&&n.set(g,b),[]}return a.name==="exec"&&(r=
{id:g,source:c(a.input)??"",reported:!1}),e.open(g,en(a,l)),[]}function o(a,{outcome:u,output:l,process:g},b){let y=n.get(a)??a,E=e.get(y);return E?g?(n.set(g,y),
[]):(t.add(y),r?.id!==y?e.close(y,b,u,l):(e.drop(y),(r.reported?[]:Ne(r.source)).flatMap(L=>e.stepOf(y,{...E,action:L},b,as(u,l),l)))):[]}function i(a,u,l){let g=c(
a.call_id)??c(a.id)??"";if(!ns.includes(c(a.type)??"")||t.has(g))return[];r&&(r.reported=!0),g&&t.add(g),e.drop(g);let b=a.status==="failed"||a.success===!1||!!a.
exit_code,y=a.status==="declined"?"refused":b?"failed":"ok",E=c(a.aggregated_output)??`${c(a.stdout)??""}${c(a.stderr)??""}`;return e.stepOf(g,{action:tn(a),cwd:nn(
a.cwd)??l},u,y,E)}return{readItem:s,readEnd:i}}function is(e){let t=_(e),n=t.startsWith('{"output"')?T(t):void 0;if(n)return{outcome:m(n.metadata).exit_code?"fa\
iled":"ok",output:c(n.output)??""};let r=t.indexOf(rn),s=r<0?t.slice(0,200):t.slice(0,r),o=r<0?t:t.slice(r+rn.length);return sn.test(s)?{outcome:"refused",output:o}:
{outcome:os.test(s)||Number(rs.exec(s)?.[1]??0)!==0?"failed":"ok",output:o,process:ss.exec(s)?.[1]}}function as(e,t){return e!=="ok"?sn.test(t)?"refused":e:/"exit_code":-?[1-9]/.
test(t)?"failed":/"session_id":\d/.test(t)&&!t.includes('"exit_code":')?"running":"ok"}var cs=/<cwd>([^<]+)<\/cwd>|^Current working directory: (.+)$/m,ds=/^::[a-z-]+\{.*\}$/gm;function an(e,{steps:t=!1,headless:n=!1}){let r=me(t),s=on(r),o=0,i,a=0,
u,l="";function g(d){if(o=ue(d,o),d.payload===void 0)return y(d);let f=m(d.payload);return d.type==="session_meta"&&b(f),typeof d.ordinal=="number"&&d.ordinal<a?
[]:(d.type==="turn_context"&&(i=c(f.cwd)??i),d.type==="compacted"?[{kind:"compaction",at:o}]:d.type==="event_msg"?E(f):d.type==="response_item"?s.readItem(f,o,i):
[])}function b(d){e.sender||(i=c(d.cwd),Object.assign(e,{id:c(d.id),folder:i,sender:Fe({source:"cli",...d})}),a=Number(d.subagent_history_start_ordinal)||0)}function y(d){
if(d.type===void 0&&d.id!==void 0&&b(d),d.type!=="message")return s.readItem(d,o,i);let f=_(d.content);return d.role==="assistant"?p(f):(f.startsWith("<environm\
ent_context>")&&(i=cs.exec(f)?.slice(1).find(Boolean)??i,e.folder??=i),d.role==="user"&&D(f).from!=="machine"?I(f):[])}function E(d){switch(d.type){case"task_st\
arted":return L(m(d.turn_attribution).turn_trigger);case"user_message":return I(c(d.message)??"");case"agent_message":return p(c(d.message)??"");case"item_compl\
eted":return W(m(d.item));case"task_complete":{u=void 0;let f=c(d.last_agent_message);return f===void 0||f===l?[]:p(f)}case"turn_aborted":{u=void 0;let f=r.pending();
return(d.reason??"interrupted")==="interrupted"?[...r.flush(o),{kind:"interrupt",pending:f,at:o}]:[]}default:return s.readEnd(d,o,i)}}function W(d){return d.type===
"UserMessage"?I(_(d.content),c(d.id)):d.type==="AgentMessage"?p(_(d.content)):d.type==="HookPrompt"?[{kind:"sent-back",at:o}]:s.readEnd(d,o,i)}function L(d){let f=d==
null?void 0:Ie(d);return u={sender:f,prompted:!1},f==="machine"?[...r.flush(o),{kind:"machine-prompt",at:o}]:[]}function I(d,f){let h=u?.prompted===!0;if(u&&(u.
prompted=!0),u?.sender==="machine"&&!h)return[];let k=D(d);if(k.from==="machine"||!xe(h))return h?[]:[...r.flush(o),{kind:"machine-prompt",at:o,id:f}];let S=k.text||
d.trim();if(h)return[{kind:"typed",text:S,via:"queued",midTurn:h,pending:r.pending(),at:o,id:f}];let R=k.from==="command"&&k.text?k.name:void 0;return l="",[...r.
flush(o),{kind:"typed",text:S,via:R?"slash-args":"prompt",command:R,at:o,id:f}]}function xe(d){if(e.sender==="machine")return!1;let h=(d&&u?.sender==="machine"?
void 0:u?.sender)??e.sender??"person";return h==="person"||h==="headless"&&n}function p(d){l=d,r.agentSpoke();let f=d.replace(ds,"").trim();return f?[{kind:"sai\
d",text:f,at:o}]:[]}return{read:g,end:()=>r.flush(o)}}var ls=320,ps=/"type":"(?:(world_state|turn_context|token_usage_record)"|response_item","payload":\{"type":"(\w+)|event_msg","payload":\{"type":"(?:item_completed".*?"item":\{"type":")?(\w+))/,
fs=/^(?:token_count|exec_command_end|patch_apply_end|CommandExecution|FileChange|Reasoning)$/,ms=Buffer.from('{"timestamp":"'),gs=/"type": ?"task_started"/,hs=/([0-9a-f-]{36})\.jsonl$/,
bs=4096,ys=2;function xs(e,t){let n=hs.exec(e)?.[1];if(!n)return[];let r=(0,z.join)((0,z.dirname)(e),"..","..",".."),s=Array.from({length:ys},(a,u)=>Vt(t+u*864e5).
split("-")),o=new Set([(0,z.dirname)(e),...s.map(a=>(0,z.join)(r,...a))]),i=`"thread_spawn":{"parent_thread_id":"${n}"`;return[...o].flatMap(a=>pe(a,t)).filter(
a=>a!==e&&ks(a,i))}function ks(e,t){try{return B(e,0,bs).includes(t)}catch{return!1}}var cn=e=>e.toString("latin1",0,ls);function ws(e){let[,t,n,r=""]=ps.exec(cn(
e))??[];return r==="agent_message"||r==="AgentMessage"?"speech":!t&&!n&&!fs.test(r)||e.includes(ms,V(e,1))?"other":n?.endsWith("_call")?"call":"bulk"}var dn={createParser:an,
kindOf:ws,opensTurn:e=>gs.test(cn(e)),subagentFiles:xs,folders:["sessions","archived_sessions"],fileName:/^rollout-.*\.jsonl(?:\.zst)?$/};var un={claude:Yt,codex:dn};var Es=128*1024,Ss=32*1024*1024;function ln(e,t){let n=un[e],r=fe(t);if(r===0)return{entries:[],complete:!1};let s=Oe(0),o=$e(n,[vs(n,t,r)],{steps:!0,headless:!0},
s),i=[...yt(o)].at(-1)??[],[a]=i;if(!a)return{entries:[],complete:!1};let{damagedLines:u,oversizedLines:l}=s.skipped;return{entries:[...Ot(i,Rt(n,t,a.at))],complete:U(
a)&&u+l===0}}function vs(e,t,n){for(let r=Es;;r*=4){let s=Math.max(0,n-r),o=B(t,s,n-s),i=s===0?o:o.subarray(o.indexOf(Y)+1||o.length);for(let a=i.length;a>0;){let u=i.
lastIndexOf(Y,a-1)+1;if(e.opensTurn(i.subarray(u,a)))return i.subarray(u);a=u-1}if(s===0||r>=Ss)return i}}var te=require("node:path");var be=[];for(let e=2;be.length<64;e++){let t=!0;for(let n=2;t&&n*n<=e;n++)t=e%n!==0;t&&be.push(e)}var pn=e=>e%1*2**32|0,sa=be.slice(0,8).map(e=>pn(Math.sqrt(e))),
oa=be.map(e=>pn(Math.cbrt(e)));var mn=/^(?:[a-z]:[\\/]|\\\\)/i;function gn(e,t){let{sep:n}=mn.test(t)?te.win32:te.posix,r=fn(t.endsWith(n)?t:t+n);return fn(e+n).startsWith(r)}function fn(e){return mn.test(e)?e.toLowerCase():
e}var ye=require("node:fs"),yn=require("node:path");function hn(e){let[t,n,r]=[e.id,e.command,e.folder].map(c);if(!(!t||!n||!r))return{id:t,command:n,folder:r,paths:X(e.paths),corrections:X(e.corrections)}}function Ts(e){let[t,n]=e;return t===255&&n===254||t&&n===0?"utf-16le":t===254&&n===255||t===0&&n?"utf-16be":"utf-8"}function bn(e){try{return new TextDecoder(Ts(
e),{fatal:!0}).decode(e)}catch{return}}var _s=e=>(0,yn.join)(e,"required-checks.json");function Rs(e){let t=_s(e);if(!(0,ye.statSync)(t,{throwIfNoEntry:!1})?.isFile())return[];let n=T(bn((0,ye.readFileSync)(
t))??"");if(!n)throw new Error(`${t} is not valid JSON; mend or delete it`);return A(n.checks).map(m)}function xn(e){return Rs(e).flatMap(t=>hn(t)??[])}async function Os(e,t,n){let{entries:r,complete:s}=ln(t.host,t.transcript??""),[o]=r;if(!o)return{};let i={...Me(r,t.folder),message:n.message,hasGaps:!s},a=xn(
e.home).filter(({folder:g})=>gn(t.project?.folder??"",g));if(e.settings.review.mode==="evidence"&&!n.continued&&a.length===0&&bt(i))return{};let{decideOnTurn:l}=await Promise.resolve().then(()=>Rn(require("./lazy-review-decide.cjs"),1));
return l(e,t,{turn:i,required:a,name:t.turn??`${o.id} ${o.at}`,continued:n.continued})}0&&(module.exports={reviewLastTurn});
