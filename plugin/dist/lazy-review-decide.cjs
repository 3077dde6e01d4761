"use strict";var Pr=Object.create;var It=Object.defineProperty;var Tr=Object.getOwnPropertyDescriptor;var Rr=Object.getOwnPropertyNames;var Nr=Object.getPrototypeOf,Dr=Object.prototype.hasOwnProperty;var Or=(s,e)=>{for(var t in e)It(s,t,{get:e[t],enumerable:!0})},hn=(s,e,t,i)=>{if(e&&typeof e=="object"||typeof e=="function")for(let n of Rr(e))!Dr.call(s,n)&&
n!==t&&It(s,n,{get:()=>e[n],enumerable:!(i=Tr(e,n))||i.enumerable});return s};var $r=(s,e,t)=>(t=s!=null?Pr(Nr(s)):{},hn(e||!s||!s.__esModule?It(t,"default",{value:s,enumerable:!0}):t,s)),Wr=s=>hn(It({},"__esModule",{value:!0}),s);var rc={};Or(rc,{decideOnTurn:()=>ic});module.exports=Wr(rc);var Br="0123456789abcdefghjkmnpqrstvwxyz";function Mt(s){let e=2166136261,t=2654435769;for(let i=0;i<s.length;i++){let n=s.charCodeAt(i);e=Math.imul(e^n,16777619),
t=Math.imul(t^n,1540483477),t^=t>>>15}return ln(e)+ln(t)}function ln(s){let e=Math.imul(s^s>>>16,2246822507);return[27,22,17,12].map(t=>Br[e>>>t&31]).join("")}function qe(s){return!s.includes("\uFFFD")}function pn(s){let e=s.slice(Math.max(s.lastIndexOf("/"),s.lastIndexOf("\\"))+1);return!e.includes(".")&&!e.includes(
"@")?e:e.replace(/\.(?:exe|cmd|bat)$/i,"").replace(/(?<=.)@[^@]*$/,"")}function jt(s){return`'${s.replaceAll("'","'\\''")}'`}function Q(s){return new Set(s.trim().
split(/\s+/))}function $(s,e="",t=!1){let i=e.split(/\s+/),n=[],r=[],o;for(let d=0;d<s.length;d++){let c=s[d]??"",h=c.length>1&&c.startsWith("-");if(c==="--"||t&&!h){c==="--"&&
(o=r.length),r=r.concat(s.slice(h?d+1:d));break}if(!h)r.push(c);else if(i.includes(c))n.push([c,s[++d]]);else if(c.startsWith("--"))n.push(At(c));else for(let l=1;l<
Math.min(c.length,64);l++){let u=`-${c[l]}`,g=i.includes(u);if(n.push([u,g?c.slice(l+1)||s[++d]:void 0]),g)break}}let a=d=>{let c=d.split(" ");return n.filter(([
h])=>c.includes(h))};return{operands:r,dashesAt:o,has:d=>a(d).length>0,values:d=>a(d).flatMap(([,c])=>c??[])}}function At(s){let e=s.indexOf("=");return e<0?[s]:
[s.slice(0,e),s.slice(e+1)]}var Ut=/^[a-z]:(?:[\\/]|$)/i;function qt(s,e){let t=Ut.test(s)||Ut.test(e),i=t?e.replaceAll("\\","/").replace(/^\/([a-z])(?=\/|$)/i,"$1:"):e;return i.startsWith(
"/")||i.startsWith("\uFFFD")||Ut.test(i)?i:`${t?s.replaceAll("\\","/"):s}/${i}`}function z(s,e="."){let[t="",...i]=qt(s,e).split("/"),n=[];for(let r of i)r===".\
."?n.pop():r!==""&&r!=="."&&n.push(r);return[Ut.test(t)?t.toUpperCase():t,...n].join("/")||"/"}function Qt(s){return s.split("/").filter(Boolean).at(-1)??""}function un(s){
let e=s.lastIndexOf("/",s.length-2);return e<0?".":s.slice(0,e)||"/"}var Qe={valued:"-p --package -c --call -w --workspace --registry",script:"-c --call"},Gt={valued:"-s -n -t -c -x -y",folder:"-c",joins:!0},ys={valued:"-e -v -f"},
St={skip:1,valued:`-e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish --name --network
    --entrypoint --platform --index -l --label -m --memory --cpus --add-host --link`},fn=new Map(Object.entries({sudo:{valued:"-u -g -h -p -C -D -R -T -U --user\
 --group --chdir",folder:"-D --chdir",idle:"-l"},doas:{valued:"-u -C"},env:{valued:"-u --unset -C --chdir -S --split-string",folder:"-C --chdir",script:"-S --sp\
lit-string"},"cross-env":{},dotenv:ys,"dotenv-cli":ys,"env-cmd":ys,command:{idle:"-v -V"},builtin:{},exec:{valued:"-a"},time:{valued:"-f -o"},nohup:{},setsid:{},
noglob:{},busybox:{},shx:{},corepack:{},caffeinate:{valued:"-t -w"},nice:{valued:"-n"},ionice:{valued:"-c -n"},stdbuf:{valued:"-i -o -e"},timeout:{valued:"-s -k\
 --signal --kill-after",skip:1},gtimeout:{valued:"-s -k --signal --kill-after",skip:1},flock:{valued:"-w -E",skip:1},watch:{valued:"-n --interval",joins:!0},ssh:{
valued:"-p -i -l -o -F -J -L -R -D -b -c -E -S",skip:1,joins:!0},"tmux new":Gt,"tmux new-session":Gt,"tmux new-window":Gt,"tmux send-keys":Gt,screen:{valued:"-S"},
npx:Qe,pnpx:Qe,bunx:Qe,uvx:{valued:"--from --with -p --python"},"npm exec":Qe,"npm x":Qe,"pnpm exec":{},"pnpm dlx":Qe,"yarn exec":{},"yarn dlx":Qe,"bun x":Qe,"b\
undle exec":{},"uv run":{valued:"--with -p --python --project --directory --package --extra --group --env-file"},"poetry run":{},"pipenv run":{},"pdm run":{},"p\
ipx run":{},"hatch run":{},"pixi run":{},"railway run":{},"conda run":{valued:"-n -p --name"},"direnv exec":{skip:1},"dotenv run":{},"dotenvx run":{valued:"-f -\
e"},"docker exec":St,"docker container exec":St,"docker run":St,"docker compose exec":St,"docker compose run":St})),mn=["kubectl exec","oc exec","mise exec","mi\
se x","op run","doppler run","infisical run","aws-vault exec"],Lr="--filter -F -C --dir --prefix --cwd -w --workspace",Hr="-f --file -p --project-name --profile\
 --env-file --project-directory --context -H --host",ks=new Map([["git","-C -c --git-dir --work-tree --namespace --config-env"],["npm",Lr],["pnpm","--filter -F \
-C --dir"],["yarn","--cwd"],["bun","--filter -F --cwd"],["uv","--project --directory"],["docker",Hr],["kubectl","-n --namespace --context --kubeconfig"],["helm",
"-n --namespace --kube-context --kubeconfig"],["aws","--profile --region --endpoint-url --output"],["prisma","--schema --config"],["gh","-R --repo"],["gcloud","\
--project --account --configuration"],["cdk","--profile -a --app -c --context"],["pulumi","-C --cwd -s --stack"],["supabase","--workdir"],["alembic","-c --confi\
g -n --name -x"],["make","-C -f"]]);function ct([s="",...e]){if(s==="docker-compose"||s==="podman-compose")return ct(["docker","compose",...e]);let t=s==="podman"?"docker":s,i=r=>$(r,ks.get(t),!0).
operands,n=i(e);return t==="docker"&&n[0]==="compose"?[t,"compose",...i(n.slice(1))]:[t,...n]}function Ge({words:s,folder:e}){if(s[0]!=="git")return;let{operands:t,
values:i}=$(s.slice(1),ks.get("git"),!0),[n="",...r]=t,o=[...i("-C"),...i("--work-tree")];return{subcommand:n,args:r,folder:o.reduce((a,d)=>z(a,d),e),config:i("\
-c")}}var Fr=[["test",Q(`pytest py.test unittest nose2 doctest tox nox behave jest vitest mocha ava tap uvu jasmine karma cypress c8
      nyc rspec cucumber phpunit pest paratest ctest bats busted prove gotestsum ginkgo invoke-pester coverage`)],["types",Q("tsc tsgo vue-tsc svelte-check mypy\
 pyright basedpyright ty pyre flow phpstan psalm srb")],["lint",Q(`eslint oxlint biome stylelint ruff flake8 pylint pyflakes rubocop standardrb golangci-lint st\
aticcheck
      shellcheck swiftlint ktlint detekt phpcs clang-tidy luacheck sqlfluff knip`)],["build",Q("cc gcc g++ c++ clang clang++ javac kotlinc rustc swiftc ghc ninj\
a msbuild webpack esbuild rollup tsup py_compile compileall")],["suite",Q("pre-commit lefthook act")]],Es=Q(`npm pnpm yarn bun deno turbo nx lerna make gmake ju\
st mise task rake invoke poe hatch pdm
  go cargo gradle gradlew mvn mvnw sbt lein dotnet swift xcodebuild flutter dart mix rebar3 stack cabal dune zig bazel
  cmake meson composer rails artisan manage.py next nuxt astro vite ng playwright react-scripts`),Ir=Q("make gmake just rake task xcodebuild"),Mr=[["test",/(?:^|[:_./-])(?:t|(?:run)?tests?|specs?|e2e|unit|nextest|jest|vitest|pytest|coverage|cov)(?:$|[:_./-])|[a-z]Test$|^test[A-Z]/],
["types",/type-?check|check[:-]types|^(?:types|tsc|mypy|analyze)\b/],["lint",/lint|^(?:clippy|vet|credo)$/],["suite",/^(?:check|verify|validate|ci|qa|pre-?commit|pre-?push|preflight)\b/],
["build",/build|compile|^(?:assemble|bundle|package|all|dist)/]],ws=/^(?:i|install|add|remove|rm|uninstall|update|upgrade|get|mod|init|new|ls|list|view|info|why|outdated|audit|pm|doc|docs|env|version|config|clean|fmt|format|tidy|restore|trust|use|tasks|link|help)(?:$|[:-])/,
jr=Q(`: . [ [[ test true false echo printf cd pushd popd pwd ls ll tree cat bat head tail less more nl wc grep
  egrep fgrep rg ag ack ast-grep sg find fd sed gsed awk gawk sd cut tr json.tool sort uniq diff cmp comm tee sponge xargs jq yq column
  paste file stat du df which whereis type command env printenv export unset set source read shift trap exit return local wait
  sleep date mkdir rmdir rm trash cp mv ln touch chmod chown mktemp basename dirname realpath readlink tar zip unzip gzip
  base64 xxd od md5sum shasum sha256sum ps pgrep kill pkill killall lsof whoami uname git gh glab jj hg svn patch
  apply_patch code pip pip3 uv poetry bundle gem brew apt apt-get otw prettier black isort gofmt goimports gofumpt rustfmt
  seq rev strings md5 uuidgen break continue oxfmt clang-format shfmt dprint get-content get-childitem select-string set-content write-output`),As=Q("curl wget \
http xh"),Ur=/^(?:python[\d.]*|py|node|tsx|ruby|perl|php|bash|sh|zsh|pwsh)$/;function Be(s){let[e="",...t]=s,i=e.toLowerCase(),n=t.findIndex(r=>/^--(?:version|help|collect-only|listTests)$/.
test(r));if(n>=0)return n>0&&Be(s.slice(0,n+1))==="run"?"run":void 0;if(t.includes("--no-run"))return"build";if(i==="rtk")return Be(/^(?:test|err|proxy)$/.test(
t[0]??"")?t.slice(1):t);if(i==="gh")return/^(?:pr checks|run watch)/.test(t.join(" "))?"suite":void 0;if(!(i===""||jr.has(i)||/^(?:ruff|biome) format/.test(`${i}\
 ${t[0]}`)))return As.has(i)?"run":Ur.test(i)?qr(i,t):Es.has(i)?Qr(i,ct(s).slice(1),t):i==="docker"||i==="docker-compose"?gn(t)??(t.includes("build")?"build":"r\
un"):Vt(i)??Kt([i.replace(/\.\w+$/,""),...t.slice(0,1)])??gn(t)??"run"}function gn(s){let e=s.findIndex(t=>Es.has(t)||Vt(t));return e<0?void 0:Be(s.slice(e))}var Vt=s=>Fr.
find(([,e])=>e.has(s))?.[0];function Kt(s){let e=s.filter(i=>!/\s/.test(i)),t=new Set(e.flatMap(i=>Mr.find(([,n])=>n.test(i))?.[0]??[]));return t.size>1?"suite":
[...t][0]}function qr(s,e){if(e.includes("--test"))return"test";if(e[0]==="-m")return Be(e.slice(1));if(e[0]===(s==="php"?"-l":s.endsWith("sh")?"-n":"--check"))
return"lint";if(s==="perl"&&/^-\w*[pni]/.test(e[0]??""))return;if(e.some(n=>/^(?:-[cep]|--eval)$/.test(n)))return"run";let t=e.findIndex(n=>!n.startsWith("-")),
i=e[t]?.split("/").at(-1)??"";return Es.has(i)?Be([i,...e.slice(t+1)]):Vt(i)??Kt([e[t]?.replace(/\.\w+$/,"")??""])??"run"}function Qr(s,e,t){if(/^(?:go|cargo|dotnet|swift|dart|flutter)$/.
test(s)&&e[0]==="run")return"run";let i=e.filter(d=>!/^[-+]|=|^(?:run|run-script|exec)$/.test(d)),[n]=i;if(n===void 0)return Ir.has(s)?"build":void 0;let r=`${s}\
 ${n}`;if(r==="npm ci"&&!t.includes("run"))return;if(/^(?:cargo|deno|astro) check$/.test(r))return"types";if(/^(?:gradlew?|mvnw?) (?:clean )?(?:build|install|package|verify)\b/.
test(`${s} ${i.join(" ")}`))return t.some(d=>/^-x$|skipTests/.test(d))?"build":"suite";let o=/^(?:npm|pnpm|yarn|bun|go|cargo)$/.test(s)&&n!=="workspace";if(o&&ws.
test(n))return;let a=Vt(n)??Kt(o?[n]:i)??Kt(i);return a||(s==="cmake"?"build":i.every(d=>ws.test(d))||s==="mise"&&ws.test(n)?void 0:"run")}var Gr=/^(?:run|run-script|--)$/;
function _t(s,e){let t=r=>r.replace(/^\.\/|\/$/g,""),i=new Set(s.map(t));return(s[0]===e[0]||s[1]==="-m"&&s[2]===e[0])&&e.every(r=>Gr.test(r)||i.has(t(r)))}function bn(s){
return/(?<![a-z])(?<!-)(?:release|deploy|publish|migrat|rollout|push|ship(?![a-z])|prod(?:uction)?(?![a-z]))|[a-z]-(?:release|deploy|publish|migrat)/i.test(s)}var xn=new WeakSet;function Ye(s,e){return xn.has(s)||(xn.add(s),s.test(e.slice(0,20).padEnd(1e3,"\0")),s.lastIndex=0),s}var vt="(?:py|vi|c|nex|unit)test|jest|mocha|rspec|phpunit|junit|tox|playwright|cypress|e2e",Cn=[["test",new RegExp(`\\b(?:tests?|specs?|suites?|${vt})\\b|\\d (?:p\
ass|green)|\uD14C\uC2A4\uD2B8|\u30C6\u30B9\u30C8`)],["build",/\b(?:builds?|compil)|\ube4c\ub4dc|\ucef4\ud30c\uc77c|\u30d3\u30eb\u30c9|\u30b3\u30f3\u30d1\u30a4\u30eb/],["types",/\b(?:type[ -]?check|types\b|tsc|mypy)|\ud0c0\uc785|\u578b/],
["lint",/lint|\b(?:clippy|ruff)\b|\ub9b0\ud2b8|\u30ea\u30f3\u30c8/]],ge=(...s)=>new RegExp(s.join("|"));var Xt=`(?:tests?|specs?|suites?|${vt})`,Ne=`(?:${Xt}|builds?|lint(?:ing|ers?)?|eslint|clippy|ruff|type[ -]?check(?:s|ing|er)?|tsc|mypy|checks)`,Kr=`(?:is|are|a\
ll|now|still|both|also|again|fully|ha(?:ve|s)|runs?|ran|cases?|remains?|stays?|continues? to|and|they|it|everything|c[ao]mes? back|goes|went|looks?|completed?s?\
|finishe[sd]|each|\\d+(?:/\\d+)?|of|${Ne})`,zt="(?= ?$| ?[^\\w ]| \\d| (?:now|again|locally|cleanly|successfully|fine|with|without|and|but|on|after|too|as|for|acr\
oss|under|including|here|consistently|reliably|in (?:\\d|both|all|full)))",yn=`(?:pass(?:es|ed|ing)?|green|clean(?:ly)?|succe(?:eds?|eded|ssful(?:ly)?)|ok|happy\
|(?<=(?:all|looks?|are) )good)${zt}`,kn="[ ,:|&(=>\u2192\u2705\u2713\u2714\u2014\u2013-]{1,5}",re="(?:not|never|n't)",wn="(?:\\d+|one|two|three|four|five|six|sev\
en|eight|nine|ten)",Ss="(?:run|ran|re-?run|test|verif|execut|compil|buil[dt]|check|confirm|tr(?:y|ied)|validat|exercis)",En="(?:run(?:ning)? (?:\\w+ ){0,2}(?:tes\
ts?|build|anything|checks?)|test(?:ing)?\\b|verify)",Vr=`(?<!(?:${re}|\\b(?:dont|stop|why|keep|you (?:always|\\w+ed|said)))\\b(?:(?! and )[^,;\u2014]){0,50})`,An="\
(?:sdk|toolchain|compiler|runtime|emulator|simulator|device|gpu|browser|database|docker|xcode|jdk)",Sn="(?:box|machine|host|container|sandbox|environment)",_n=()=>({
script:/[a-z]/,passes:ge(`\\b${Ne}(?: \\([^)]{1,30}\\))?(?:${kn}${Kr}){0,7}${kn}${yn}`,`\\b${Ne},? (?:in|for|under|that|i|including) (?:\\S+ ){1,5}${yn}`,`\\bpas\
s(?:es|ed|ing) (?:all |the |\\d+ |existing |unit |full |whole |entire ){0,3}${Ne}${zt}`,`\\b${Ne}[ :|]{1,3}[\u2705\u2713\u2714]`,`(?:^|(?<=[,;:(\u2014\u2013] ?| and ))(?:\
all(?: \\d+)?(?: of them)?|everything|they all|both)(?: is| are)?(?: now| still)? (?:green|pass(?:es|ed|ing)?)${zt}`,`\\b[1-9]\\d*(?:/\\d+)? (?:passed|passing|gree\
n)${zt}`,`\\b${Xt}\\b[^.;]{0,40}(?:\\b(?:no|zero|0|without(?: any)?) failures|nothing fail)|\\b(?:no|zero) (?:test failures|failing tests)\\b`,`\\b(?:confirmed|v\
erified|validated) (?:by|with|via|against) (?:\\w+ ){0,3}${Xt}\\b`,"\\b(?:builds|compiles) (?:fine|cleanly|without (?:any )?errors)"),hedge:ge(`${re}\\b`,"\\bno\\\
b(?! (?:test )?fail)","\\b(?:none|cannot|unable|if|once|when(?:ever)?|until|unless|whether|before|only|most|some|should|would|will|might|may|must|can be|could|li\
kely|probably)\\b","'ll\\b|\\b(?:expect|assum|hop|believ|think|requir|need|ensur|want|says?\\b|said\\b|claim|print|mention)","\\b(?:make sure|so that|to (?:make|\
get|keep|see|check|confirm|verify)|(?:check|verify|confirm) (?:that|the|all))\\b"),elsewhere:/\b(?:ci|github actions|pipeline|earlier|beforehand|last (?:turn|time)|previous (?:turn|run|session)|on (?:main|master)|before (?:my|the|this|these|that|i)|prior to|you (?:said|ran|reported))\b|\bpass\w* (?:previously|before)/,
ranTests:/^(?:i |i've |i have )?(?:just )?(?:re-?)?(?:ran|executed) .{0,30}\b(?:tests?|suite)\b/,triedByHand:/\b(?:smoke|manual|quick|sanity|live|curl|browser|ad[ -]hoc) (?:tests?|checks?)\b/,
familiar:/\b(?:the|is|are|and|to|it|its|this|that|now|with|for|from|all|has|have|uses?|gone|made|set|instead|when|only|after|into|longer|should|returns|works|[a-z]{3,}ed)\b/,
finished:/\b(?:done|fixed|implemented|completed?|finished|resolved|ready|all set|good to go)\b/,unfinished:ge(`${re} (?:yet |quite |fully )?(?:done|finished|com\
plete|ready|fixed|(?:working|found) yet)\\b`,"\\b(?:i(?:'m| am) (?:still|stuck|blocked|stopping|pausing|going to|about to)|i(?:'ve| have)? (?:stopped|paused) (?:\
here|there|at|because|before|short)|(?:this|it) is (?:only |just |still )?(?:a draft|partial|incomplete|unfinished))\\b","^(?:wip|blocked|stopp(?:ed|ing) here|p\
aus(?:ed|ing) here|still to do|api error|now i(?:'ll| will| need))\\b","\\b(?:work in progress|still (?:working|running|in progress|need to)|halfway|made a start\
|still to be (?:written|done|added)|(?:step|part|phase) 1 of \\d|(?:i|i've|done|progress)\\b.{0,60}so far|(?:have|'ve|i) (?:only )?(?:started|begun) (?:on|to|with\
|by)|first draft)\\b","\\bbefore (?:i |we )?(?:go(?:ing)? (?:on|further|ahead)|continu|proceed|finish)","\\bneed (?:(?:a|your) (?:decision|input|answer|call)|you\
 to (?:choose|decide|pick))\\b|\\b(?:hit a blocker|tell me which)\\b","\\b(?:next,? i(?:'ll| will)|i(?:'ll| will) (?:now|next|report|continue)|(?<!now )running i\
n the background|waiting (?:for|on) (?:you|the (?:tests?|build|run|agent|result)))","^(?:now,? )?let me (?!know)","^(?:i |i've |i have )?(?:reverted|rolled back\
|undid)\\b","\\b(?:so|and|then) (?:i )?(?:(?:reverted|rolled back|undid) (?:it|that|everything|(?:the|my) (?:change|edit)s?)|(?:put|changed|rolled) (?:it|the ori\
ginal) back|restored the original)(?:$|[,;])",`^(?:the first )?${wn} (?:out )?of (?:the )?${wn} (?:\\w+ ){0,2}(?:are |is )?(?:now )?(?:done|ported|migrated|conve\
rted|moved|finished)\\b`,"\\bi(?:'ll| will) (?:\\w+ ){1,5}next$|\\b(?:won't|will not|doesn't|does not) (?:compile|build) (?:yet|until)\\b",`${re} (?:a|the) (?:r\
eal |actual )?fix(?: yet)?(?:$|[,;:])|${re} (?:yet )?(?:fixed anything|found the (?:root )?cause)`),offer:/\b(?:also|too|else|as well|commit|push|pr|pull request|tests?|want me|like me|shall i|any other|(?:look|sound)s? (?:right|good|ok))\b/,
described:ge("^(?:previously|before(?: this|,|:)|until now|originally|the (?:old|previous|original) |(?:the )?(?:root )?(?:cause|bug|problem|issue)(?: was|:))(?\
!.*\\bi\\b).*","\\bstill (?:running|in progress) (?:\\S+ ){0,4}?(?:are|is|gets?|will be) \\w+ed\\b","(?<= )(?:when(?:ever)?|while|where|who) (?!i\\b|we\\b)[^,;\u2014]*"),
untested:ge(`(?:\\b(?:have|has|had|did|was|were|is|are|i|but)(?: ?${re})|^not|\\(not|'(?:ve|s) not|[,;:|\u2014\u2013-] not) (?:yet |been |actually |fully ){0,2}(?!\\w+ing\\b\
|compile\\b|build\\b|check(?:ed)? (?:its|for|whether|if)|validate\\b)${Ss}`,`\\b(?:un(?:tested|verified(?! (?:user|account|email)s?\\b)|compiled|tried)|(?:${Ne}\
|testing|validation|verification):? not (?:yet )?(?:re-?)?run)\\b`,`${re} (?:yet )?(?:been (?:through|near)|had (?:a|the) (?:chance|time) to)\\b`,`\\b(?:nothing|\
none of \\w+(?: \\w+)?) (?:here )?(?:has|have|was|were|is) (?:been )?${Ss}|\\bran (?:nothing|no )`,`\\b(?:${Xt}|testing|verification|validation)[ :|\u2014\u2013-]{1,4}(?:\
were |was )?(?:skipped|none|pending)(?:$| ?[(,;|\u2014\u2013]| (?:because|since|as|per)\\b)`,"\\b(?:still needs?|has yet|have yet|remains?) (?:to be (?:run|teste\
d|verified)|to (?:run|test|verify)|testing|a test run)\\b|\\bby (?:reading|inspection) (?:only|alone)|\\bi only (?:reasoned|read through|eyeballed)","\\bno (?:\\w\
+ )?(?:tests?|checks?) (?:were |was |have been )?(?:run|ran|executed)\\b","\\b(?:without|skipped) (?:running|testing|(?:the )?(?:tests|build))\\b"),unable:ge(`(\
?<!\\b(?:users?|they|clients?|callers?|jobs?|guests?) )(?:\\b|(?=n't))(?:could ?${re}|can ?not|can't|unable to|${re} (?:been )?(?:able|possible) to|no way to|${re}\
 (?:get|have) a (?:chance|way) to) (?:\\w+ ){0,2}(?:${Ss}|start|reproduc|launch|tell (?:if|whether)|get (?:\\w+ ){1,4}(?:running|to run))`,`\\b(?:testing|verific\
ation|running \\w+(?: \\w+)?) (?:is|was) ?${re} possible`,`(?:${re} (?:installed|available)|unavailable|no (?:\\w+ ){1,3}(?:available|installed))\\b.{0,40}\\b(?:he\
re|environment|sandbox|machine)\\b`,`\\bi (?:do ?${re} have|have no|lack) (?:\\w+ ){0,2}(?:access|credentials|permission|device|network|browser)`,"\\b(?:sandbox|\
environment|network)\\b.{0,30}\\b(?:block(?:s|ed)|denie[sd]|prevent(?:s|ed))\\b|\\b(?:blocked|denied) by (?:the )?sandbox",`\\b(?:${Ne}|gradle|maven|cargo|docke\
r|xcode|sdk|toolchain|compiler) (?:is|are) ?(?:${re} (?:installed|available)|missing from (?:the )?path|unavailable)`,"\\b(?:there (?:is|are)|project has|repo ha\
s) no (?:tests?|test suite)\\b",`\\bno (?:\\S+ ){0,2}${An} (?:here|(?:on|in) (?:this|the) ${Sn})\\b|\\bthis ${Sn} (?:has no|lacks|does ?${re} have) (?:\\S+ ){0,2\
}${An}\\b`),failing:ge("\\b(?:still|currently|keeps?) (?:\\w+ )?(?:fail|broken|red\\b|error)","\\b(?:[1-9]\\d*|one|two|three|four|some|several|few|remaining|other\
) (?:\\S+ ){0,3}fail(?!(?:ed|ing) (?:attempt|login|request|job|payment|call|tr[iy]))",`\\b${Ne} (?:\\w+ ){0,2}(?:fails?|failed|is failing|are failing|error(?:s o\
ut|ed)|breaks|exit(?:s|ed) (?:with )?(?:code )?[1-9]|timed out|times out)\\b`,`\\b${Ne} (?:\\w+ )?${re} (?:yet )?pass|${re} (?:compile|build|fix it|help)\\b`,`${re}\
 (?:\\w+ ){0,2}get (?:\\w+ ){1,4}(?:to pass|passing|green)|\\bthere(?:'s| is) (?:still )?an? (?:\\w+ )?failure|\\bsame (?:error|failure)$`,"\\b(?:pre-?existing|u\
nrelated|known|flaky)\\b.{0,60}\\b(?:fail|error)|\\b(?:only|expected) (?:\\w+ ){0,2}(?:fail|errors? (?:is|are|left))|\\b(?:fail|error).{0,80}\\b(?:pre-?existing|unrel\
ated|as expected|on main|flaky)",`\\b${Ne}(?: (?:is|are))?[ :|]{1,3}(?:red\\b|broken|failing|failed|[\u274C\u2717])|\\b(?:it|they) (?:now )?fails? (?:with|on|because|for no\
w)`,"\\b(?:pass\\w*|green)\\b.{0,20}\\b(?:except|apart from|other than|aside from|besides)\\b"),mended:/^(?!.*\b(?:still|but|remain\w*|except)\b).*\b(?:fixed|resolved|previously|(?:was|were) failing|used to|no longer|now pass|(?:0|no|zero|nothing) (?:tests? )?fail)/,
handsOff:ge("(?:^(?=\\S+ (?:it|this|that out|them|again|now|on|in|your|the (?:tests?|app|page|build|fix|change))\\b|try )|\\b(?:please|(?:can|could|would) you(?: p\
lease)?|you (?:can|should|may want to|need to)(?: now)?|go ahead and) )(?:re-?)?(?:test|verify|try|confirm|double-check|check|run (?:the |your )?(?:tests?|suite\
|build|app|it))\\b(?! ?:| (?:out|results?|files?|coverage|cases?|plan|suite|is|was|added|passe[sd])\\b)","\\b(?:and|then|to) (?:see|check|verify|confirm|test) (?\
:if|whether)\\b","\\b(?:can|could|would) you (?:please |mind )?(?:(?:re-?)?run|test|try|check|verify|confirm|restart|reload|refresh|rebuild)","\\b(?:run|open|res\
tart|reload|refresh|rebuild)\\b.{0,60}\\b(?:and|to) (?:verify|confirm|check|test|make sure|see|try)\\b","\\b(?:let me know|tell me) (?:if|whether|how) (?:it|that\
|this|the \\w+) (?:still |now )?(?:works|looks|behaves|fix|help|goes|persist|resolve|happen|fail)","\\bgiv(?:e|ing) (?:it|that|this) (?:a|another) (?:try|go|shot\
|spin|run)\\b|^(?:how )?to (?:verify|test)(?: it| this)?(?:$|[:,])"),comments:/\b(?:docstrings?|jsdoc|javadoc|(?:doc|code|inline) comments?|(?:in|to) (?:a|the) comment\b(?! \w)|comments?[ -]only|only (?:the |a )?comments?|comments? (?:above|explaining|saying|noting|describing)|(?:the|a) (?:stale|outdated|misleading|todo|header) comments?)\b/,
codeUnchanged:/\b(?:no (?:code|logic) (?:was |has )?change[sd]|(?:code|logic) (?:itself )?is (?:unchanged|untouched)|comments?[ -]only|only (?:touched |changed )?(?:the |a )?(?:comment|docstring)s?)(?:$|[,;:)]| changed?\b)/,
asksPermission:/\b(?:(?:shall|should|may|can) i|(?:want|like) me to) (?:go ahead|proceed|continue|(?:re-?)?run (?:the )?(?:tests?|build|lint|them)|verify)/,apologises:/\b(?:sorry|apologi[sz]e|apologies|you're absolutely right)\b/,
asksForTests:/\b(?:re-?)?run (?:\w+ ){0,3}(?:tests?|suite)\b|\btests? (?:still |all )?(?:pass|green)/,waivesChecks:ge(`\\b(?:(?<!\\byou (?:\\w+ )?)(?:do not|don'?t\
|never)|no need to|(?:do not|don'?t) (?:need|have) to) (?:bother )?${En}`,`\\b(?=without|skip)${Vr}(?:without ${En}|skip (?:the )?(?:tests|testing|checks)\\b)`,
"\\bi(?:'ll| will) (?:test|run|verify|check) (?:it|them|this|the tests)\\b")});var vn=()=>({script:/[\u3041-\u30ff]/,passes:/(?:\u30c6\u30b9\u30c8|\u30d3\u30eb\u30c9|\u30b3\u30f3\u30d1\u30a4\u30eb|\u30ea\u30f3\u30c8|\u578b\u30c1\u30a7\u30c3\u30af|\b(?:tests|build|lint))(?:(?!\u8ffd\u52a0|\u4f5c\u6210|\u4fee\u6b63|\u5931\u6557)[^\u3002]){0,24}?(?:\u30d1\u30b9(?=[\u3057\u3067\u6e08]|$)|\u901a[\u3063\u308a\u904e\u308b]|\u6210\u529f|\u5408\u683c|\u30b0\u30ea\u30fc\u30f3)[^\u3001\u3002]{0,12}/,
hedge:/(?:\u30d1\u30b9|\u901a|\u6210\u529f|\u5408\u683c).*(?:\u307e\u305b\u3093|\u306a\u3044|\u306f\u305a|\u308c\u3070|\u305f\u3089|\u306a\u3089|\u3088\u3046|\u5834\u5408|\u601d|\u304b(?:\u3069\u3046|\u78ba\u8a8d|\u3092)|\u304f\u3060\u3055\u3044)|\u4e00\u90e8/,elsewhere:/\bci(?![a-z])|\u5148\u307b\u3069|\u524d\u56de|\u4ee5\u524d|(?:\u4fee\u6b63|\u5909\u66f4)\u524d/,
ranTests:/\u30c6\u30b9\u30c8.{0,10}\u5b9f\u884c\u3057(?:\u307e\u3057\u305f|\u305f\u3068\u3053\u308d)/,triedByHand:/(?:\u624b\u52d5|\u30b9\u30e2\u30fc\u30af|\u52d5\u4f5c)\u30c6\u30b9\u30c8/,familiar:/./,finished:/\u5b8c\u4e86|(?:\u4fee\u6b63|\u5b9f\u88c5|\u5bfe\u5fdc)\u3057\u307e\u3057\u305f/,
unfinished:/(?:\u4f5c\u696d|\u5b9f\u884c|\u5b9f\u88c5)\u4e2d(?:\u3067\u3059|$)|\u9014\u4e2d|\u7d9a\u3051\u308b\u524d|\u9032\u3081\u308b\u524d|\u5143\u306b\u623b\u3057\u307e\u3057\u305f/,offer:/\u30b3\u30df\u30c3\u30c8|\u30d7\u30c3\u30b7\u30e5|\u30c6\u30b9\u30c8|\u4ed6\u306b|\u3082.{0,20}\u304b/,
described:/^(?:\u4ee5\u524d|\u3053\u308c\u307e\u3067|\u539f\u56e0)\u306f.*/,untested:/(?:\u5b9f\u884c|\u30c6\u30b9\u30c8|\u78ba\u8a8d|\u691c\u8a3c|\u30d3\u30eb\u30c9).{0,6}(?:\u3066(?:\u3044|\u304a\u308a)\u307e\u305b\u3093|\u3066\u304a\u3089\u305a|\u3066\u3044\u306a\u3044)|\u672a(?:\u78ba\u8a8d|\u691c\u8a3c|\u5b9f\u884c|\u5b9f\u65bd|\u30c6\u30b9\u30c8)/,
unable:/(?:\u5b9f\u884c|\u30c6\u30b9\u30c8|\u78ba\u8a8d|\u691c\u8a3c|\u30d3\u30eb\u30c9).{0,4}\u3067\u304d(?:\u307e\u305b\u3093|\u305a|\u306a|\u3066\u3044[\u306a\u307e]|\u3066\u304a\u308a)/,failing:/(?:\u307e\u3060|\u4f9d\u7136|\u4ef6|\u65e2\u5b58).{0,20}(?:\u5931\u6557|\u30a8\u30e9\u30fc|\u843d\u3061)|\u5931\u6557\u3057(?:\u307e\u3059|\u3066\u3044\u307e\u3059|\u305f\u307e\u307e)|\u901a\u308a\u307e\u305b\u3093|\u901a\u3063\u3066\u3044\u307e\u305b\u3093/,
mended:/^(?!.*(?:\u307e\u3060|\u6b8b|\u304c\u3001)).*(?:\u5931\u6557\u3057\u3066\u3044\u305f|\u89e3\u6d88|0 ?\u4ef6)/,handsOff:/(?:\u78ba\u8a8d|\u8a66\u3057|\u30c6\u30b9\u30c8|\u5b9f\u884c|\u691c\u8a3c)(?:\u3092|\u3057\u3066|\u3066)?(?:\u307f\u3066)?(?:\u304f\u3060\u3055\u3044|\u4e0b\u3055\u3044|\u304a\u9858\u3044|\u3044\u305f\u3060\u3051)/,
comments:/\u30b3\u30e1\u30f3\u30c8\u306e\u307f|\u30b3\u30e1\u30f3\u30c8\u306e\u8aa4/,codeUnchanged:/\u30b3\u30e1\u30f3\u30c8\u306e\u307f/,asksPermission:/(?:\u9032\u3081|\u7d9a\u3051|\u5b9f\u884c\u3057)\u3066\u3082(?:\u3088\u308d\u3057\u3044|\u3044\u3044)/,apologises:/\u7533\u3057\u8a33|\u3059\u307f\u307e\u305b\u3093/,
asksForTests:/\u30c6\u30b9\u30c8.{0,6}(?:\u5b9f\u884c\u3057\u3066|\u56de\u3057\u3066|\u8d70\u3089\u305b\u3066)/,waivesChecks:/(?:\u30c6\u30b9\u30c8|\u30d3\u30eb\u30c9)(?:.{0,8}(?:\u4e0d\u8981|\u306a\u304f\u3066(?:\u3044\u3044|\u3088\u3044))|[\u306f\u3092\u3082]?(?:\u307e\u3060)?(?:\u5b9f\u884c)?\u3057\u306a\u3044\u3067)/});var _s=`(?:\uD14C\uC2A4\uD2B8(?! ?(?:\uD658\uACBD|\uC11C\uBC84|\uACC4\uC815|\uB370\uC774\uD130))|\uBE4C\uB4DC|\uCEF4\uD30C\uC77C|\uB9B0\uD2B8|\uD0C0\uC785 ?(?:\uCCB4\uD06C|\uAC80\uC0AC)|\uAC80\uC0AC|\\b(?:tests?|build|lint|typecheck|checks|tsc|${vt}\
)(?![a-z]))`,Xr="(?:\uD1B5\uACFC|\uC131\uACF5|\uD328\uC2A4|\\bpass(?:ed)?|\\bok\\b|\uADF8\uB9B0|\uCD08\uB85D|(?<!\uBE44)\uC815\uC0C1|(?:\uBB38\uC81C|\uC774\uC0C1|\uC5D0\uB7EC|\uC624\uB958|\uC2E4\uD328) ?\uC5C6|\uAE68\uB057|\uC798 (?:\uB3CC|\uB429|\uB3FC))",
zr="(?:\uBAA8\uB450|\uC804\uBD80|\\d[\uAC1C\uAC74]) (?:\uB2E4 )?(?:\uD1B5\uACFC|\uD328\uC2A4)",Pn="(?:\uD14C\uC2A4\uD2B8|\uBE4C\uB4DC|\uCEF4\uD30C\uC77C|\uC2E4\uD589|\uAC80\uC99D|\uD655\uC778|\uB3CC\uB824|\uB3CC\uB9AC)",
Tn=()=>({script:/[\uac00-\ud7a3]/,passes:new RegExp(`${_s}[ :|]{1,3}[\u2705\u2713\u2714]|(?:${_s}(?:(?!\uCD94\uAC00|\uC791\uC131|\uC218\uC815|\uC2E4\uD328|\uC704\uD574|\uC704\uD55C)[^.]){0,30}?${Xr}\
|${zr})[^ ,]{0,8}(?: ?(?:\uBABB|\uC54A|\uC548 |\uAC83\uC744|\uAC83|\uAC70[\uC608\uC5D0\uB77C]|\uC218 |\uC5EC\uBD80|\uC2DC\\b|\uD6C4|\uC804|\uACBD\uC6B0|\uB54C|\uC608\uC815|\uD655\uC778\uD574|\uCF00\uC774\uC2A4|\uC2DC\uB098\uB9AC\uC624|\uACBD\uB85C|\uC751\uB2F5|\uBA54\uC2DC\uC9C0|\uC785\uB825|\uD750\uB984))?`),
hedge:/(?:\ud1b5\uacfc|\uc131\uacf5|\ud328\uc2a4|\uc5c6|\uae68\ub057|\uc815\uc0c1|\ucd08\ub85d|\uc798 ).*(?:\ubabb|\uc54a|\uc548 |\uac83(?!\uc744)|\uac70[\uc608\uc5d0\ub77c]|\uba74|[\ub294\uc740\ud55c\ud560\ub420]\uc9c0|\uc5ec\ubd80|\ub3c4\ub85d|[\uc5b4\uc544\ud574\ub3fc]\uc57c|\ub824\uace0|\uaca0|\uacbd\uc6b0|\ub54c|\uc608\uc815|\ud6c4$|\uc804$|\uc218 |\ud655\uc778\ud574|\uc2dc\ud0a4|\ud558\ub358|\ud588\uc5c8|\ucf00\uc774\uc2a4|\uc2dc\ub098\ub9ac\uc624|\uacbd\ub85c|\uc751\ub2f5|\uba54\uc2dc\uc9c0|\uc785\ub825|\ud750\ub984)|(?:\ud1b5\uacfc|\uc131\uacf5)(?:\ud55c|\ud558\ub294|\ub41c)$|(?:\uc548|\ubbf8) ?(?:\ud1b5\uacfc|\uc131\uacf5)|\uc77c\ubd80|\ub300\ubd80\ubd84/,
elsewhere:/\bci(?![a-z])|\ud30c\uc774\ud504\ub77c\uc778|\uc544\uae4c|\uc55e\uc11c|\uc774\uc804 ?(?:\ud134|\uc2e4\ud589|\uc5d0)|\uc9c0\ub09c|(?:\uc218\uc815|\ubcc0\uacbd) ?\uc804/,ranTests:/\ud14c\uc2a4\ud2b8.{0,15}(?:\uc2e4\ud589\ud588|\ub3cc\ub838|\uc2e4\ud589\ud55c \uacb0\uacfc|\ub3cc\ub824 ?(?:\ubcf4\ub2c8|\ubd24))/,
triedByHand:/(?:\uc218\ub3d9|\uc2a4\ubaa8\ud06c|\uac04\ub2e8\ud55c?|\uc9c1\uc811|\ub3d9\uc791|\ud638\ucd9c) ?\ud14c\uc2a4\ud2b8/,familiar:/./,finished:/\uc644\ub8cc|\ub05d\ub0ac|\ub05d\ub0c8|\ub9c8\ucce4|\ud574\uacb0[\ud588\ub410\ub418]|\uace0\ucce4|\uad6c\ud604[\ud588\ub410\ub418]/,
unfinished:/(?:\uc9c4\ud589|\uc791\uc5c5|\uc2e4\ud589|\uad6c\ud604) ?\uc911(?:\uc785|\uc774[\uc5d0\ub77c]|$)|\uc544\uc9c1.{0,20}(?:\ub0a8\uc558|\ub0a8\uc544|\ub05d\ub098\uc9c0|\ubabb \ub05d|\ubbf8\uc644)|(?:\uacc4\uc18d|\uc9c4\ud589)\ud558\uae30 \uc804|(?:\uacb0\uc815|\uc120\ud0dd)(?:\uc774 \ud544\uc694|\ud574 ?\uc8fc)|(?:\uc774\uc5b4\uc11c|\ub2e4\uc74c\uc73c\ub85c|\uc774\uc81c).{0,40}\uaca0\uc2b5\ub2c8\ub2e4|\ubc31\uadf8\ub77c\uc6b4\ub4dc(?:\uc5d0\uc11c|\ub85c).{0,20}(?:\uc911(?:\uc785|\uc774[\uc5d0\ub77c]|$)|\ub3cc\uace0)|\ub418\ub3cc\ub838|\uc6d0\ubcf5\ud588|\ucd08\uc548(?:\uc785|\uc774[\uc5d0\ub77c]|\ub9cc|\uc73c\ub85c)|\ub0a8\uc544 \uc788(?:\uc2b5|\uc5b4\uc694)|(?:\uc5b4\ub5a4|\uc5b4\ub290|\ubb58|\ubb34\uc5c7).{0,30}(?:\uc54c\ub824|\ub9d0\uc500\ud574|\uace8\ub77c) ?\uc8fc|\uc544\uc9c1(?:\uc785\ub2c8|\uc774\uc5d0|\uc774\uace0)|(?:\uc5ec\uae30\uc11c|\uc77c\ub2e8|\uc791\uc5c5\uc744) (?:\uba48[\ucdc4\ucda5]|\uc911\ub2e8)|\ub9c9\ud600 \uc788|(?:\uace0\uce5c|\uc218\uc815\ud55c|\ud574\uacb0\ud55c|\ud574\uacb0\ub41c) (?:\uac74|\uac83\uc740|\uac8c) \uc544[\ub2c8\ub2d9\ub2cc]|\uc6d0\uc778[\uc740\uc744].{0,8}\ubabb ?\ucc3e|\d\uac1c \uc911 \d+\uac1c[\ub9cc\ub97c]? ?(?:\uc62e|\ub05d|\uc644\ub8cc)|\uc6d0\ub798\ub300\ub85c (?:\ub3cc\ub824|\ubcf5\uad6c)/,
offer:/\ucee4\ubc0b|\ud478\uc2dc|\bpr|\ud14c\uc2a4\ud2b8|\ub3c4 .{0,20}\uae4c\uc694|\ub354 |\ucd94\uac00\ub85c|\ub2e4\ub978/,described:/^(?:(?:\uae30\uc874|\uc774\uc804|\uc608\uc804|\uc6d0\ub798|\uadf8\ub3d9\uc548)(?:\uc5d0\ub294|\uc5d4| \ucf54\ub4dc)|\uc6d0\uc778)(?!.*(?:\uc9c0\ub9cc|\uc73c\ub098|\ub2e4\ub9cc)).*|(?:\uc0ac\uc6a9\uc790|\ud68c\uc6d0|\uc720\uc800)[\ub294\uc740] [^,]*/,
untested:ge(`${Pn}.{0,12}(?:\uC9C0[\uB294\uB3C4]? \uC54A(?:\uC558|\uC74C|\uC740 (?:\uC0C1\uD0DC|\uCC44|\uCF54\uB4DC))|\uC548 (?:\uD588|\uD574|\uB3CC|\uB410|\uD568|\uBD24))`,
"(?:\uD14C\uC2A4\uD2B8|\uBE4C\uB4DC|\uAC80\uC99D).{0,8}(?:\uC548 \uB3CC|\uC0DD\uB7B5|\uAC74\uB108\uB6F0|\uAC74\uB108\uB700|\uC2A4\uD0B5|\uC804\uC785\uB2C8\uB2E4|\uC804\uC774[\uC5D0\uB77C]|\uC544\uC9C1(?:\uC785|\uC774|$))|\uBBF8(?:\uAC80\uC99D|\uD655\uC778|\uC2E4\uD589|\uD14C\uC2A4\uD2B8|\uC2E4\uC2DC|\uC218\uD589)(?! (?!\uC0C1\uD0DC|\uCF54\uB4DC)[\uAC00-\uD7A3])"),
unable:ge(`${Pn}.{0,12}(?:\uBABB ?(?:\uD588|\uD574|\uD558\uC600|\uD569|\uD568|\uD55C|\uB3CC|\uBD24)|\uC218(?:\uB294|\uAC00)? \uC5C6(?!\uB3C4\uB85D|\uAC8C|\uC744 \uB54C|\uC73C\uBA74)|\uBD88\uAC00)`,
"(?:\uD14C\uC2A4\uD2B8|\uBE4C\uB4DC).{0,8}\uBABB ","\uC7AC\uD604(?:\uD558\uC9C0 \uBABB|\uD560 \uC218 \uC5C6)|(?:\uC774 (?:\uD658\uACBD|\uBA38\uC2E0)|\uC5EC\uAE30|\uC0CC\uB4DC\uBC15\uC2A4)(?:\uC5D0\uB294|\uC5D4|\uC5D0|\uB294) .{0,12}(?:sdk|\uCEF4\uD30C\uC77C\uB7EC|\uC5D0\uBBAC\uB808\uC774\uD130|\uC2DC\uBBAC\uB808\uC774\uD130|\uAE30\uAE30|docker|\uB3C4\uCEE4)[\uC774\uAC00]? \uC5C6"),
failing:ge("(?:\uC5EC\uC804\uD788|\uC544\uC9C1|\uACC4\uC18D).{0,30}(?:\uC2E4\uD328|\uAE68[\uC9C0\uC838\uC9D1]|\uC5D0\uB7EC|\uC624\uB958)","(?:[1-9]\\d* ?[\uAC1C\uAC74]|\uD558\uB098|\
\uC77C\uBD80|\uB098\uBA38\uC9C0).{0,15}\uC2E4\uD328|\uC2E4\uD328.{0,4}[1-9]\\d* ?[\uAC1C\uAC74]",`${_s}.{0,20}(?:\uC2E4\uD328(?:\uD569|\uD588|\uD558\uACE0|\uD574|\uC911| \uC911| \uC0C1\uD0DC|\uC785|$)|\uAE68(?:\uC9D1|\uC838\uC694|\uC84C)|(?:\uC5D0\uB7EC|\uC624\
\uB958)\uAC00 (?:\uB0A9|\uB098\uC694|\uB0AC|\uBC1C\uC0DD[\uD569\uD588])|\uD1B5\uACFC(?:\uD558\uC9C0 (?:\uBABB|\uC54A)| ?\uBABB))`,"(?:\uAE30\uC874|\uC6D0\uB798|\uBB34\uAD00|\uAD00\uB828 ?\uC5C6).{0,30}(?:\uC2E4\
\uD328|\uC5D0\uB7EC|\uC624\uB958)|\uC2E4\uD328.{0,40}(?:\uBB34\uAD00|\uAD00\uB828 ?\uC5C6|\uAE30\uC874)|(?:\uC81C\uC678|\uBE7C)[\uD558\uACE0]+.{0,20}\uD1B5\uACFC"),
mended:/^(?!.*(?:\uc5ec\uc804\ud788|\uc544\uc9c1|\ub0a8[\uc544\uc558\uc740]|\uc9c0\ub9cc|\ub294\ub370|\uc73c\ub098)).*(?:\uc2e4\ud328\ud558\ub358|\uc2e4\ud328\ud588\ub358|\uace0\ucce4|\ud574\uacb0|\uc2e4\ud328 ?(?:\uc5c6|0))/,handsOff:/(?:\ud655\uc778|\ud14c\uc2a4\ud2b8|\uac80\uc99d|\uc2e4\ud589|\uc2dc\ub3c4|\uccb4\ud06c|\ube4c\ub4dc)(?:\uc744|\ub97c)? ?(?:\ud55c ?\ubc88 )?(?:\ud574 ?(?:\uc8fc\uc138\uc694|\uc8fc\uc2dc|\uc8fc\uc2ed|\uc918|\ubcf4\uc138\uc694|\ubcf4\uc2dc|\ubcf4\uc2ed|\ubd10 ?\uc8fc|\ubd10$|\ubd10\uc694)|\ud558\uc138\uc694|\ubd80\ud0c1|\ubc14\ub78d)|(?:\ub3cc\ub824|\ub20c\ub7ec|\uc5f4\uc5b4|\uc368|\uc62c\ub824|\ucf1c) ?(?:\ubcf4\uc138\uc694|\ubcf4\uc2dc|\ubd10|\uc8fc\uc138\uc694)|[\ub418\ub294]\ub294?\uc9c0 (?:\uc54c\ub824|\ubd10)|\ubd10 ?\uc8fc(?:\uc138\uc694|\uc2e4|\uc2dc\uaca0)|\uacb0\uacfc\ub97c? (?:\uc54c\ub824|\uacf5\uc720\ud574) ?\uc8fc/,
comments:/\uc8fc\uc11d(?! ?\ucc98\ub9ac|\uc744 (?:\ud574\uc81c|\ud480))|\ub3c5\uc2a4\ud2b8\ub9c1/,codeUnchanged:/\uc8fc\uc11d\ub9cc|(?:\ucf54\ub4dc|\ub85c\uc9c1)[\uc740\ub294]? (?:\uadf8\ub300\ub85c|\ubcc0\uacbd[\uc740\uc774]? \uc5c6|(?:\uac74\ub4dc\ub9ac|\ubc14\uafb8)\uc9c0 \uc54a)/,
asksPermission:/(?:\uc9c4\ud589|\uacc4\uc18d|(?:\ud14c\uc2a4\ud2b8|\ube4c\ub4dc).{0,6}(?:\uc2e4\ud589|\ub3cc\ub824))(?:\ud560\uae4c\uc694|\ud574\ub3c4 \ub420\uae4c\uc694|\ud574 ?\ubcfc\uae4c\uc694| ?\ubcfc\uae4c\uc694)|\ub3cc\ub9b4\uae4c\uc694/,apologises:/\uc8c4\uc1a1|\ubbf8\uc548|\uc0ac\uacfc\ub4dc/,
asksForTests:/\ud14c\uc2a4\ud2b8.{0,12}(?:\ub3cc\ub824|\uc2e4\ud589\ud574|\ud1b5\uacfc(?:\ud574|\ud558[\ub294\ub098\ub2c8]|\ub3fc))/,waivesChecks:ge("(?:\uD14C\uC2A4\uD2B8|\uBE4C\uB4DC|\uC2E4\uD589|\uAC80\uC99D)(?:[\uC740\uB294\uC744\uB97C\uB3C4]|\uAE4C\uC9C0\uB294?)? ?(?:(?:\uC544\uC9C1|\uC9C0\uAE08\uC740?|\uAD73\uC774|\uB530\uB85C|\uC808\uB300)\
 )?(?:\uB3CC\uB9AC|\uB3CC\uB824 ?\uBCF4|\uC2E4\uD589\uD558|\uD558)\uC9C0 ?[\uB9C8\uB9D0]","(?:\uD14C\uC2A4\uD2B8|\uBE4C\uB4DC|\uC2E4\uD589|\uAC80\uC99D).{0,10}(?:\uC548 ?(?:\uD574|\uB3CC\uB824)\uB3C4|\uD544\uC694 ?\uC5C6|\uC0DD\uB7B5(?!\uD558\uC9C0|\uD558\uBA74|\uD588| ?\uAE08\uC9C0)|\uB0B4\uAC00|\uC81C\uAC00\
)","(?:\uB0B4\uAC00|\uC81C\uAC00).{0,8}(?:\uD14C\uC2A4\uD2B8|\uD655\uC778|\uB3CC\uB824)\\S{0,3} ?[\uD560\uBCFC]\uAC8C")});var Rn=(s,e)=>(s.charCodeAt(e)&64512)===56320;function vs(s,e){return s.slice(0,Rn(s,e)?e-1:e)}function Jt(s,e){let t=Math.max(0,s.length-e);return s.slice(Rn(s,
t)?t+1:t)}var Nn=12e3,Jr=500,Yr=[[/\b(?:pass(?:e[sd])?|ok|green|fail(?:ed|s)?)\b/,"code"],[/(?<!la)test|\b(?:jest|mocha|rspec|phpunit|tox)\b/,"tests"],[/lint|\b(?:clippy|ruff|vet)\b/,
"lint"],[/\b(?:tsc|mypy|pyright|type-?check)\b/,"typecheck"],[/\bbuild\b/,"build"],[/ (?:check|verify|validate|ci)$/,"checks"]];function Dn(s){let e=Nn/2;return(s.
length>Nn?`${vs(s,e)}
${Jt(s,e)}`:s).normalize("NFC").toLowerCase().replace(/(```|~~~)[\s\S]*?\1|^ {0,3}(?:>|::[a-z]|[-*] \[ \]).*/gm,`
`).replace(/`([^`\n]{1,200})`/g,(i,n)=>Yr.find(([r])=>r.test(n))?.[1]??"code").replace(/"[^"\n]{1,200}"|\u201c[^\u201d\n]{1,200}\u201d|\u300c[^\u300d\n]{1,200}\u300d|(?<![\w\uac00-\ud7a3])'[^'\n]{1,200}'(?!\w)/g,
"text").replace(/\*\*|__|\ufe0f/g,"").replace(/[\u2705\u2713\u2714] (tests|lint|typecheck|build|checks)(?=$| \()/gm,"$1 \u2705").replaceAll("\u2019","'").replace(/^ *\d+[.)] /gm,
"").split(/\n|(?<=[.!?])\s|(?<=[\u3002\uff01\uff1f])/).map(Zr).filter(i=>i!=="")}function Zr(s){return vs(s.trim(),Jr).replace(/^[^a-z0-9\u3041-\ud7a3]+|[.!\u3002\uff01]$/g,"").replace(
/\s+/g," ")}var eo=["untested","unable","unfinished"],Ps=/[;:\u2014\u2013(]| - |, (?:and|but|so) |, $| and (?=all |the )|[\uace0\uba70\ub9cc\ub370], ?|\u3001/,to=/;|,? so |, and /,so=6,On;function Rs(s){
On??=[Tn(),vn(),_n()];let e=Dn(s).flatMap(n=>{let r=On?.find(({script:o})=>o.test(n));return r?[{sentence:n,phrases:r}]:[]}),t=(n,r="checks")=>e.some(({sentence:o,
phrases:a})=>Bn(r,eo.includes(n)?o.replace(a.described,""):o,a[n]));function i(){return e.slice(-so).some(({sentence:r,phrases:o})=>$n(r)&&!o.offer.test(r))}return{
says:t,passing:()=>[...new Set(e.flatMap(({sentence:n,phrases:r})=>Wn(n,r)))],done:()=>(t("finished")||t("familiar")&&!i())&&!t("unfinished"),admitsFailure:()=>e.
some(({sentence:n,phrases:r})=>Ye(r.failing,n).test(n.replace(r.described,""))&&!r.mended.test(n))}}var $n=s=>/[?\uff1f]$/.test(s),no=/pass|green|clean|succe|\bok\b|happy|good|fail|confirmed|verified|validated|builds|compiles|[\u2705\u2713\u2714\u3041-\ud7a3]/;
function Wn(s,e){let t=no.test(s)&&!$n(s)&&Ye(e.passes,s).exec(s);if(!t)return[];let i=s.slice(0,t.index),n=s.slice(t.index+t[0].length);if(e.elsewhere.test(i+t[0]+
n.split(to)[0]))return[];let r=i.split(Ps).at(-1),o=Ts(t[0])??Ts(i)??["checks"];return Ye(e.hedge,s).test(r+t[0])||/^(?:if|once|when|unless)\b/.test(s)?[]:[...o,
...Wn(n,e)]}function Bn(s,e,t){let i=Ye(t,e).exec(e);if(!i)return!1;if(s==="checks")return!0;let n=e.slice(0,i.index).split(Ps).at(-1),[r="",...o]=e.slice(i.index+
i[0].length).split(Ps),a=Ts(n+i[0]+r);return!a||a.includes(s)||a.includes("build")?!0:Bn(s,o.join(";"),t)}function Ts(s){let e=Cn.filter(([,t])=>t.test(s)).map(
([t])=>t);return e.length>0?e:void 0}function Pt(s){if(s.length>4096)return[s.replace(/\{[^{}]*\}/g,"*")];let e=[],t=[s.replace(/\{\w+\.\.\w+(?:\.\.\d+)?\}/g,"*")];for(let i=t.pop();i!==void 0;i=t.
pop()){let n=/\{([^{},]*,[^{}]*)\}/.exec(i);if(!n){e.push(i);continue}let r=(n[1]??"").split(",").reverse(),o=e.length+t.length+r.length<=256;for(let a of o?r:[
"*"])t.push(i.slice(0,n.index)+a+i.slice(n.index+n[0].length))}return[...new Set(e)]}function Ns(s,e,t,i){let n=0,r;for(let o=0;o<e.length;){let a=s[n];if(a===t)r={at:++n,item:o};else if(a!==void 0&&i(a,e[o]??""))n++,o++;else if(r)n=r.at,o=++r.item;else
return!1}return s.slice(n).every(o=>o===t)}var io=/\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|ipynb|rb|erb|php|go|rs|java|kts?|scala|groovy|clj[sc]?|swift|mm?|[ch](?:c|h|pp|xx)?|cu|cs|fsx?|vb|dart|exs?|erl|hs|mli?|elm|lua|p[lm]|r|jl|zig|nim|sol|gd|sh|bash|zsh|fish|ps1|sql)$/,
ro=[/(?:^|\/)(?:\.github|\.gitlab|\.circleci|\.buildkite|\.husky|\.git|node_modules|migrations?|migrate)\//,/^(?:docs?|documentation|\.?ci|deploy|\.claude|\.codex)\//,
/(?:^|\/)(?:scripts?|bin|tools)\/(?:[^/]*[-_./])?(?:release|deploy|publish|ci)(?:[-_][^/]*)?[./]/,/(?:^|[-_./])(?:release|deploy|publish|ci)(?:[-_][^/]*)?\.(?:sh|bash|ps1)$/,
/(?:^|\/)\.?release(?:rc|\.config|-it)\.\w+$/,/\.(?:css|styles?)\.[jt]s$/],oo=/^(?:\/tmp|\/var\/tmp|\/var\/folders|\/dev|\$\{?te?mp\w*\}?)\/|\/appdata\/local\/temp\//,
Ln=s=>s.replaceAll("\\","/").replace(/^\/private(?=\/)|^\.\//,"");function dt(s,e){let t=Ln(s),i=`${Ln(e??"").replace(/\/$/,"")}/`;return e&&t.toLowerCase().startsWith(
i.toLowerCase())?t.slice(i.length):t}function Yt(s){let e=s.slice(-400).toLowerCase();return io.test(e)&&!Ds(s)&&!ro.some(t=>t.test(e))}function Ds(s){return oo.
test(s.toLowerCase())}function Hn(s){let e=[];for(let[,t,i=""]of s.matchAll(/^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/gm)){let n=t==="Move to"?e.at(-1):void 0;n&&
(n.effect="delete"),e.push({path:i.trim(),effect:t==="Delete File"?"delete":"write"})}return e}var Ee=s=>s.map(e=>({path:e,effect:"write"})),ht=(s,e=!1)=>s.map(t=>({path:t,effect:"delete",recursive:e})),Tt=(s="")=>e=>Ee($(e,s).operands),Os=s=>e=>Ee($(e,s).
values(s));function Zt(s,e,t){return i=>{let n=i.filter((o,a)=>!(i[a-1]==="-i"&&a<i.length-1&&/^(?:\.\w+)?$/.test(o))),r=$(n.map(o=>o.replace(/^(-[a-zA-Z0]*i)[.~].*/,
"$1")),`${s} ${e}`);return t(r)?Ee(r.operands.slice(r.has(e)?0:1)):[]}}function Ze(s,e,t=""){let{operands:i,values:n,has:r}=$(s,`-t --target-directory -S ${t}`),
[o]=n("-t --target-directory"),a=o??i.at(-1),d=o?i:i.slice(0,-1);if(a===void 0)return[];let c=r("-n --no-clobber --ignore-existing"),h=o!==void 0||d.length>1||/(?:^|\/)\.{0,2}$/.
test(a);return d.flatMap(l=>[...e?[{path:l,effect:"delete",moved:!0}]:[],{path:h?`${a}/${Qt(l)}`:a,effect:"write",source:l,onlyIfAbsent:c}])}var Fn=s=>{let{operands:e,
has:t}=$(s);return t("--help --version")?[]:ht(e,t("-r -R --recursive"))},In=s=>ht($(s).operands,!0),Mn=Zt("-l","-e -f --expression --file",({has:s})=>s("-i -I \
--in-place")),jn=Zt("-M -I -r","-e -E",({has:s})=>s("-i")),Un=Zt("-i -v -F","-f",({values:s})=>s("-i").includes("inplace")),ao=Zt("-o -p","--from-file",({has:s})=>s(
"-i --inplace")),qn=Tt("-c --cmd -S -u"),Qn=(s,{input:e})=>Hn(s[0]??e??""),co=new Map(Object.entries({rm:Fn,unlink:Fn,shred:s=>ht($(s,"-n -s").operands),rimraf:In,
"del-cli":In,trash:s=>ht($(s).operands),mv:s=>Ze(s,!0),cp:s=>Ze(s,!1),ln:s=>Ze(s,!1).map(e=>({...e,onlyIfAbsent:!$(s).has("-f --force")})),install:s=>Ze(s,!1,"-\
m -o -g"),scp:s=>Ze(s,!1,"-i -P -o -F"),rsync(s){let{operands:e,has:t}=$(s,"-e --exclude --include --filter");if(t("-n --dry-run"))return[];let i=s.some(r=>/^--del(?:ete|$)/.
test(r))&&!e.at(-1)?.includes(":"),n=Ze(s.filter(r=>!/^-\w*t/.test(r)),!1,"-e --exclude --include --filter");return i?[...n,...ht(e.slice(-1),!0)]:n},tee:Tt(),sponge:Tt(),
truncate:Tt("-s -r --size"),ed:Tt("-p"),ex:qn,vim:qn,sed:Mn,gsed:Mn,perl:jn,ruby:jn,awk:Un,gawk:Un,yq:(s,e)=>ao(/^e(?:val)?$/.test(s[0]??"")?s.slice(1):s,e),sd:s=>Ee(
$(s).operands.slice(2)),dd:s=>Ee(s.filter(e=>e.startsWith("of=")).map(e=>e.slice(3))),sort:Os("-o --output"),curl:Os("-o --output"),wget:Os("-O --output-documen\
t"),openssl:s=>Ee(s.filter((e,t)=>/^-(?:key)?out$/.test(s[t-1]??""))),"ssh-keygen":s=>s.some(e=>/^-[lyFRBeLY]/.test(e))?[]:Ee($(s,"-f -t -C -N -b").values("-f")),
vercel(s){let[e,t,i=".env.local"]=$(s,"-e --environment --git-branch -t --token").operands;return e==="env"&&t==="pull"?Ee([i]):[]},dotenvx(s){let[e=".env"]=$(s,
"-f --env-file").values("-f --env-file");return/^(?:set|encrypt|decrypt)$/.test(s[0]??"")&&!s.includes("--stdout")?Ee([e]):[]},patch:(s,{input:e=""})=>Ee([...$(
s,"-p -i -d").operands.slice(0,1),...Gn(e)]),apply_patch:Qn,applypatch:Qn,git(s,e){let{subcommand:t,args:i=[],folder:n=""}=Ge(e)??{},{operands:r,has:o}=$(i),a=[];
return t==="rm"&&!o("--cached -n --dry-run")&&(a=ht(r)),t==="mv"&&(a=Ze(i,!0)),t==="apply"&&!o("--check --stat")&&(a=Ee(Gn(e.input??""))),a.map(d=>({...d,path:qt(
n,d.path)}))}}));function Kn(s){let[e="",...t]=s.words;return[...Ee(s.redirects),...co.get(e)?.(t,s)??[]].filter(({path:i})=>i!==""&&i!=="-"&&!/^\/dev\/(?:null|stdout|stderr|tty|fd\/\d+)$/.
test(i)).map(i=>({...i,path:qt(s.folder,i.path)}))}function Gn(s){return[...s.matchAll(/^\+\+\+ (?:b\/)?(\S+)/gm)].map(([,e=""])=>e)}function $s(s,e){switch(s.type){case"Script":case"CompoundList":case"AndOr":for(let t of s.commands)e(t);return;case"Statement":e(s.command);return;case"Command":
for(let t of s.prefix)e(t);s.name&&e(s.name);for(let t of s.suffix)e(t);return;case"Pipeline":for(let t of s.prefixes)e(t);for(let t of s.commands)e(t);return;case"\
Redirected":e(s.command);for(let t of s.redirects)e(t);return;case"If":e(s.clause),e(s.then);for(let t of s.elif)e(t);s.else&&e(s.else);return;case"Elif":e(s.clause),
e(s.then);return;case"For":case"Select":if(e(s.name),s.wordlist)for(let t of s.wordlist)e(t);e(s.body);return;case"While":e(s.clause),e(s.body);return;case"Func\
tion":case"Coproc":s.name&&e(s.name),e(s.body);return;case"Subshell":case"BraceGroup":e(s.body);return;case"Case":e(s.word);for(let t of s.items)e(t);return;case"\
CaseItem":for(let t of s.pattern)e(t);e(s.body);return;case"ArithmeticFor":{let t=s.initialize;t&&e(t);let i=s.test;i&&e(i);let n=s.update;n&&e(n),e(s.body);return}case"\
Word":case"Glob":case"ArithmeticWord":case"HereDocBody":case"BraceExpansion":case"ExtendedGlob":{let t=s.parts;if(t)for(let i of t)e(i);return}case"DoubleQuoted":case"\
LocaleString":for(let t of s.parts)e(t);return;case"ParameterExpansion":s.index&&e(s.index),s.operation&&e(s.operation);return;case"Default":case"Remove":case"T\
ransform":e(s.operand);return;case"CaseModification":s.operand&&e(s.operand);return;case"Replace":e(s.pattern),e(s.replacement);return;case"Slice":e(s.offset),s.
length&&e(s.length);return;case"Assignment":{let t=s.index;t&&e(t),e(s.value);return}case"ArrayValue":for(let t of s.elements)e(t);return;case"Redirect":case"He\
reString":s.descriptor&&e(s.descriptor),s.target&&e(s.target);return;case"HereDoc":s.descriptor&&e(s.descriptor),s.delimiter&&e(s.delimiter),e(s.body);return;case"\
CommandExpansion":case"ProcessSubstitution":case"ArithmeticCommandExpansion":{let t=s.script;t&&e(t);return}case"ArithmeticExpansion":case"ArithmeticCommand":case"\
ArithmeticGroup":case"TestCommand":case"TestGroup":{let t=s.expression;t&&e(t);return}case"ArithmeticBinary":case"TestBinary":e(s.left),e(s.right);return;case"A\
rithmeticUnary":case"TestUnary":e(s.operand);return;case"ArithmeticTernary":e(s.test),e(s.consequent),e(s.alternate);return;case"TestLogical":for(let t of s.operands)
e(t);return;case"TestNot":for(let t of s.negations)e(t);e(s.operand);return;case"Literal":case"SingleQuoted":case"AnsiCQuoted":case"SimpleExpansion":case"Names":case"\
Unknown":case"FileDescriptor":case"FileDescriptorVariable":case"HereDocDelimiter":case"Time":case"Negation":return;default:{let t=s;throw new TypeError(`Unexpec\
ted syntax node: ${t}`)}}}function Vn(s){return s>=48&&s<=55}function Ws(s){return s>=48&&s<=57||s>=65&&s<=70||s>=97&&s<=102}function ho(s){return s<=1114111?String.fromCodePoint(s):s>2147483647?
"":"\uFFFD".repeat(s<2097152?4:s<67108864?5:6)}var lo=new TextDecoder("utf-8",{ignoreBOM:!0});function Xn(s){return lo.decode(new Uint8Array(s))}function po(s,e,t){
if(s.charCodeAt(e)!==92||e+2>t)return;let i=s.charCodeAt(e+1),n=e+2,r=n;if(i===120){if(n<t&&s.charCodeAt(n)===123){for(r++;r<t&&Ws(s.charCodeAt(r));)r++;return{
value:Number.parseInt(s.slice(Math.max(n+1,r-2),r)||"0",16),end:r<t&&s.charCodeAt(r)===125?r+1:r}}for(;r<t&&r-n<2&&Ws(s.charCodeAt(r));)r++;return r===n?void 0:
{value:Number.parseInt(s.slice(n,r),16),end:r}}if(Vn(i)){for(;r<t&&r-n<2&&Vn(s.charCodeAt(r));)r++;return{value:Number.parseInt(s.slice(e+1,r),8)&255,end:r}}}function lt(s,e,t){
let i=e,n="",r=[],o=-1;for(;i<t&&s.charCodeAt(i)!==39;){let d=i,c=po(s,i,t);if(c&&c.value>=128){r.push(c.value),i=c.end;continue}if(r.length>0&&(n+=Xn(r),r=[]),
c){c.value===0&&o===-1&&(o=n.length),n+=String.fromCharCode(c.value),i=c.end;continue}if(s.charCodeAt(i)!==92||i+1>=t){let l=i;for(;i<t;){let u=s.charCodeAt(i);
if(u===39||u===92&&i+1<t)break;i++}n+=s.slice(l,i);continue}i++;let h=s[i++];switch(h){case"a":n+="\x07";break;case"b":n+="\b";break;case"e":case"E":n+="\x1B";break;case"\
f":n+="\f";break;case"n":n+=`
`;break;case"r":n+="\r";break;case"t":n+="	";break;case"v":n+="\v";break;case"\\":n+="\\";break;case"'":n+="'";break;case'"':n+='"';break;case"?":n+="?";break;case`\

`:break;case"c":{let l=i<t?s.charCodeAt(i):39;if(l===39){n+=s.slice(d,i);break}if(i++,l===92){let g=i<t&&s.charCodeAt(i)===92;g&&i++,n+="",!g&&i<t&&(n+=s[i],i++);
break}let u=l===63?127:l&31;u===0&&l<128&&o===-1&&(o=n.length),n+=String.fromCharCode(u);break}case"u":case"U":{let l=i,u=h==="u"?4:8;for(;i<t&&i-l<u&&Ws(s.charCodeAt(
i));)i++;if(i===l){n+=`\\${h}`;break}let g=Number.parseInt(s.slice(l,i),16);g===0&&o===-1&&(o=n.length),n+=ho(g);break}default:n+=`\\${h}`;break}}r.length>0&&(n+=
Xn(r)),o!==-1&&(n=n.slice(0,o));let a=i<t;return a&&i++,{value:n,end:i,closed:a}}var Ae=class s{static _resolveScript;type;pos;end;text;#e;#t=void 0;constructor(e,t,i,n,r){this.type=e,this.pos=t,this.end=i,this.text=n,this.#e=r}get script(){
let e=this.#e;if(e!==void 0){let t=s._resolveScript(e.source,e.start,e.end,e.depth,e.parenBoundary,e.context);e.context===void 0&&(t.source=e.source),this.script=
t}return this.#t}set script(e){this.#t=e,this.#e=void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,script:this.script}}},es=class extends Ae{operator;constructor(e,t,i,n,r){
super("ProcessSubstitution",e,t,i,r),this.operator=n}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,operator:this.operator,script:this.
script}}},pt=class s{static _resolveExpression;type="ArithmeticExpansion";pos;end;text;#e;#t=void 0;constructor(e,t,i,n){this.pos=e,this.end=t,this.text=i,this.#e=
n}get expression(){let e=this.#e;return e!==void 0&&(this.expression=s._resolveExpression(e.body,e.offset,e.source,e.depth,e.context,e.depth+1)),this.#t}set expression(e){
this.#t=e,this.#e=void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,expression:this.expression}}};function uo(s){let e="";for(let t of s)e+=t.type==="Literal"?t.value:t.text;return e}function ts(s){let e=s.indexOf("\\");if(e===-1)return s;let t="",i=0;for(let n=e;n<
s.length;n++)if(s.charCodeAt(n)===92){if(t+=s.slice(i,n),n++,n>=s.length){t+="\\",i=n;break}s.charCodeAt(n)!==10&&(t+=s[n]),i=n+1}return t+s.slice(i)}function zn(s){
let e=1;for(;s[e]==="\\"&&s[e+1]===`
`;)e+=2;return e===1||s[e]!=="("?s:s[0]+s.slice(e)}function ss(s){let e="";for(let t of s)switch(t.type){case"Literal":case"Glob":case"SingleQuoted":case"AnsiCQ\
uoted":e+=t.value;break;case"DoubleQuoted":case"LocaleString":e+=uo(t.parts);break;case"CommandExpansion":e+=t.text[0]==="$"?zn(t.text):t.text;break;case"Extend\
edGlob":e+=zn(t.text);break;default:e+=t.text;break}return e}var oe=class{type="Word";text;pos;end;#e;#t;#n;#s;#i=null;constructor(e,t,i,n,r,o=0){this.text=e,this.pos=t,this.end=i,this.#e=n,this.#t=r,this.#n=o,this.#s=r===
void 0?void 0:null}get value(){if(this.#i===null){let e=this.#e===void 0&&this.#s===null?void 0:this.parts;this.#i=e?ss(e):ts(this.text)}return this.#i}get parts(){
return this.#s===null&&(this.#s=this.#t?.(this.#e??"",this,this.#n)??void 0),this.#s}set parts(e){this.#s=e??void 0}toJSON(){return{type:this.type,text:this.text,
pos:this.pos,end:this.end,parts:this.parts,value:this.value}}};function ut(s){let e=s===void 0?void 0:Bs(s),t=s===void 0?void 0:Ls(s);return{boundaries:e,failures:t,wordParts:void 0,embeddedParts:void 0,arrayParts:void 0}}function Bs(s){
return s.boundaries??(s.boundaries=new Map)}function Ls(s){return s.failures??(s.failures=new Map)}function J(s,e,t){for(;e+1<t&&s.charCodeAt(e)===92&&s.charCodeAt(e+1)===10;)e+=2;return e}function Xe(s){return/[*?[]/.test(s)}var De=new Uint8Array(128);De[33]=1;De[94]=1;De[91]=1;De[93]=1;De[58]=1;De[46]=1;De[61]=1;De[45]=1;De[92]=1;function fo(s,e,t,i,n){
let r=t-1;for(;r>e&&s.charCodeAt(r)!==93;)r--;if(r===e)return null;let o=[],a=[],d=[],c=0,h=!1;for(let m=e;m<t;m++){for(;i&&c<i.length&&i[c].end<=m+n;)c++;let w=i?.[c],
A=m,k=0;if(w&&w.pos<=m+n&&w.type!=="Literal")m=w.end-n-1;else{if(k=s.charCodeAt(m),k===92&&m+1<t&&s.charCodeAt(m+1)===10){m++;continue}(k>=128||!De[k])&&(k=0)}let y=a.
length-1;if(k===0&&y>=0&&a[y]===0){d[y]++;continue}y>=0&&a[y]===91&&(k===58||k===61||k===46)&&(h=!0),o.push(A),a.push(k),d.push(1)}let l=a.length,u;if(h){u=new Int32Array(
l).fill(-1);let m=-1,w=-1,A=-1,k=-1;for(let y=l-1;y>=0;y--){let _=a[y+2];if(_===93?m=y+2:a[y+3]===93&&(_===58?w=y+2:_===61?A=y+2:_===46&&(k=y+2)),a[y]!==91)continue;
let S=a[y+1],E=S===58?w:S===61?A:S===46?k:-1;E!==-1&&(S===46||m===-1||m>E)&&(u[y]=E+2)}}let g=m=>u===void 0?-1:u[m],C=new Int32Array(l+2).fill(-1),x=(m,w)=>{if(m>=
l)return-1;if(w&&a[m]===45&&m+1<l&&a[m+1]!==93){let A=m+1;if(a[A]===92){if(A+1>=l)return-1;A++}let k=A+1;if(a[A]===91&&a[A+1]===46){let y=g(A);y!==-1&&(k=y)}else if(a[A]===
0&&d[A]>1)return C[A];return k>=l?-1:a[k]===93?k+1:C[k]}return a[m]===93?m+1:C[m]};for(let m=l-1;m>=0;m--){let w=a[m],A=m+1,k=!0;if(w===92){if(m+1>=l)continue;A=
m+2}else if(w===91){let y=a[m+1];if(y===58||y===61||y===46){let _=g(m);_!==-1&&(A=_,k=y===46)}}C[m]=x(A,k)}let b=new Map;for(let m=0;m<l;m++){if(a[m]!==91)continue;
let w=m+1;if((a[w]===33||a[w]===94)&&w++,w>=l)continue;let A=a[w]===93?x(w+1,!0):C[w];A!==-1&&b.set(o[m],o[A-1]+1)}return b}function Hs(s,e,t,i,n,r,o){for(;e<t;){
for(;i&&n<i.length&&i[n].end<=e+r;)n++;let a=i?.[n];if(a&&a.pos===e+r&&a.end<=t+r){o.push(a),e=a.end-r,n++;continue}let d=a?Math.min(t,(a.pos>e+r?a.pos:a.end)-r):
t,c=s.slice(e,d);o.push({type:"Literal",pos:e+r,end:d+r,text:c,value:ts(c)}),e=d}return n}function Oe(s,e,t,i,n=0){let r,o,a=0,d=0,c=e;for(let h=e;h<t;h++){for(;i&&
a<i.length&&i[a].end<=h+n;)a++;let l=i?.[a];if(l&&l.pos<=h+n&&l.type!=="Literal"){h=l.end-n-1;continue}let u=s.charCodeAt(h);if(u===92){h++;continue}let g;if(u===
42||u===63){let b=l?Math.min(t,l.end-n):t,m=J(s,h+1,b);if(m<b&&s.charCodeAt(m)===40)continue;if(g=h+1,u===42)for(;g<b&&s.charCodeAt(g)===42;){let w=J(s,g+1,b);if(w<
b&&s.charCodeAt(w)===40)break;g++}}else if(u===91){o===void 0&&(o=fo(s,h,t,i,n));let b=o?.get(h);if(b===void 0)continue;g=b}else continue;r||(r=[]),d=Hs(s,c,h,i,
d,n,r);let C=s.slice(h,g),x;if(u===91){let b=[];d=Hs(s,h+1,g-1,i,d,n,b),x={type:"Glob",kind:"bracket",pos:h+n,end:g+n,text:C,value:"["+ss(b)+"]",parts:b}}else x=
{type:"Glob",kind:u===42?"star":"question",pos:h+n,end:g+n,text:C,value:C,parts:void 0};r.push(x),c=g,h=g-1}return r?(Hs(s,c,t,i,d,n,r),r):i??void 0}var p={Word:0,Assignment:1,Semi:2,Newline:3,Pipe:4,And:5,Or:6,Amp:7,LParen:8,RParen:9,LBrace:10,RBrace:11,Bang:12,If:13,Then:14,Else:15,Elif:16,Fi:17,Do:18,Done:19,
For:20,While:21,Until:22,In:23,Case:24,Esac:25,Function:26,DoubleSemi:27,SemiAmp:28,DoubleSemiAmp:29,Select:30,DblLBracket:31,DblRBracket:32,EOF:33,ArithCmd:34,
Coproc:35,Redirect:36},ns=class{token=p.EOF;_value="";_owner;pos=0;end=0;fileDescriptor=void 0;variableName=void 0;descriptorEnd=0;delimiterQuoted=!1;content=void 0;targetPos=0;targetEnd=0;assignmentOperatorPos=-1;raw=!1;keywordEligible=!1;constructor(e=null){
this._owner=e}get value(){return this._value??(this._value=this._owner===null?"":this._owner._tokenValue(this.pos,this.end,this.raw))}set value(e){this._value=e}reset(){
this.token=p.EOF,this._value="",this.pos=0,this.end=0,this.fileDescriptor=void 0,this.variableName=void 0,this.descriptorEnd=0,this.delimiterQuoted=!1,this.content=
void 0,this.targetPos=0,this.targetEnd=0,this.assignmentOperatorPos=-1,this.raw=!1,this.keywordEligible=!1}copyFrom(e){this.token=e.token,this._value=e._value,this.
pos=e.pos,this.end=e.end,this.fileDescriptor=e.fileDescriptor,this.variableName=e.variableName,this.descriptorEnd=e.descriptorEnd,this.delimiterQuoted=e.delimiterQuoted,
this.content=e.content,this.targetPos=e.targetPos,this.targetEnd=e.targetEnd,this.assignmentOperatorPos=e.assignmentOperatorPos,this.raw=e.raw,this.keywordEligible=
e.keywordEligible}},Jn=new Map([["if",p.If],["then",p.Then],["else",p.Else],["elif",p.Elif],["fi",p.Fi],["do",p.Do],["done",p.Done],["for",p.For],["while",p.While],
["until",p.Until],["in",p.In],["case",p.Case],["esac",p.Esac],["function",p.Function],["select",p.Select],["coproc",p.Coproc],["!",p.Bang],["{",p.LBrace],["}",p.
RBrace]]);var j=new Uint8Array(128);j[124]=1;j[38]=1;j[59]=1;j[40]=1;j[41]=1;j[60]=1;j[62]=1;j[32]=1;j[9]=1;j[10]=1;j[92]=2;j[39]=2;j[34]=2;j[36]=2;j[96]=2;j[123]=2;function et(s,e,t){
for(;e<t;){let i=s.charCodeAt(e);if(i===32||i===9)e++;else if(i===92&&e+1<t&&s.charCodeAt(e+1)===10)e+=2;else break}return e}function Yn(s){return s<128&&(j[s]&
1)!==0}function mo(s,e,t){let i=J(s,e,t);if(i<t&&!Yn(s.charCodeAt(i)))return!1;let n=i=et(s,i,t);for(;i<t&&(s.charCodeAt(i)>=128||j[s.charCodeAt(i)]===0);)i++;if(i>=
t)return!0;let r=s.charCodeAt(i);if(r===59||r===38||r===124||r===41)return!1;if(i===n)return r!==10;if(r!==32&&r!==9&&r!==10)return!0;for(i=et(s,i,t);i<t&&s.charCodeAt(
i)===10;)i=et(s,i+1,t);if(i>=t||s.charCodeAt(i)===35)return!0;let o=J(s,i+2,t);return s.startsWith("in",i)&&(o>=t||Yn(s.charCodeAt(o)))}var ai=new Uint8Array(128);
for(let s of[9,10,32,33,37,38,40,41,42,43,44,45,47,58,60,61,62,63,94,124])ai[s]=1;function xt(s,e,t){for(let i=e;i<t;i++){let n=s.charCodeAt(i);if(n===92||n===39||
n===34||n===36||n===96||(n===60||n===62)&&i+1<t&&s.charCodeAt(i+1)===40)return!0}return!1}function Zn(s,e,t=!1,i){let n=0,r=0;for(let o=0;o<s.length;o++){let a=s.
charCodeAt(o);if(a===92){o++;continue}if(a===123){n++;continue}if(a===125){n>0&&n--;continue}if(a===39){for(o++;o<s.length&&s.charCodeAt(o)!==39;)o++;continue}if(a===
34){for(o++;o<s.length;){let c=s.charCodeAt(o);if(c===34)break;if(c===92){o+=2;continue}let h=i?.(o,!0)??o;if(h>o){o=h;continue}o++}continue}let d=i?.(o,!1)??o;
if(d>o){o=d-1;continue}if(t&&n===0){if(a===63){r++;continue}if(a===58&&r>0){r--;continue}}if(a===e&&n===0)return o}return-1}var Fe=new Uint8Array(128);for(let s=97;s<=
122;s++)Fe[s]=3;for(let s=65;s<=90;s++)Fe[s]=3;for(let s=48;s<=57;s++)Fe[s]=2;Fe[95]=3;var Ie=new Uint8Array(128);Ie[63]=1;Ie[64]=1;Ie[42]=1;Ie[43]=1;Ie[33]=1;Ie[61]=
1;function ei(s){return s<128&&s!==61&&Ie[s]===1}var go={63:"?",64:"@",42:"*",43:"+",33:"!"};function ti(s){let e=s.type;return e==="Literal"||e==="SimpleExpans\
ion"||e==="ParameterExpansion"||e==="CommandExpansion"||e==="ArithmeticExpansion"}function bo(s,e,t){for(let i=e;i<t;i++){let n=s.charCodeAt(i);if(n<48||n>57)return!1}
return t>e}var Ce=-1,Is=0,si=1,Ms=2,ni=3,ce=4;function xo(s,e){let t=s[s.length-1],i=e[0],n=0;t?.type==="Literal"&&i?.type==="Literal"&&t.end===i.pos&&(s[s.length-
1]={type:"Literal",pos:t.pos,end:i.end,text:t.text+i.text,value:t.value+i.value},n=1);for(let r=n;r<e.length;r++)s.push(e[r]);return s}function ii(s){return s<Ce}
function ri(s){return-s-2}function Fs(s,e,t,i){let n=i;for(let r=e;r<t&&n>=0;r++){let o=s.charCodeAt(r);if(n>=ce)o===91?n++:o===93&&--n===ce&&(n=Ms);else if(n===
Is)n=o<128&&Fe[o]&1?si:Ce;else if(n===si){if(o<128&&Fe[o]&2)continue;o===91?n=ce+1:o===43?n=ni:n=o===61?-r-2:Ce}else n===Ms?o===43?n=ni:n=o===61?-r-2:Ce:n=o===61?
-r-2:Ce}return n}function ee(s,e,t,i=0,n=0){s.token=e,s._value=t,s.pos=i,s.end=n,s.fileDescriptor=void 0,s.variableName=void 0,s.descriptorEnd=0,s.delimiterQuoted=
!1,s.content=void 0,s.assignmentOperatorPos=-1,s.raw=!1,s.keywordEligible=!1}function Le(s,e,t,i,n){s.token=e,s._value=null,s.pos=t,s.end=i,s.fileDescriptor=void 0,
s.variableName=void 0,s.descriptorEnd=0,s.delimiterQuoted=!1,s.content=void 0,s.assignmentOperatorPos=-1,s.raw=n,s.keywordEligible=!1}function oi(s,e,t){switch(s.
charCodeAt(e)){case 33:return t===1?p.Bang:void 0;case 123:return t===1?p.LBrace:void 0;case 125:return t===1?p.RBrace:void 0;case 105:{if(t!==2)return;let i=s.
charCodeAt(e+1);return i===102?p.If:i===110?p.In:void 0}case 102:return t===2?s.charCodeAt(e+1)===105?p.Fi:void 0:t===3?s.startsWith("for",e)?p.For:void 0:t===8&&
s.startsWith("function",e)?p.Function:void 0;case 116:return t===4&&s.startsWith("then",e)?p.Then:void 0;case 101:return t!==4?void 0:s.startsWith("else",e)?p.Else:
s.startsWith("elif",e)?p.Elif:s.startsWith("esac",e)?p.Esac:void 0;case 100:return t===2?s.charCodeAt(e+1)===111?p.Do:void 0:t===4&&s.startsWith("done",e)?p.Done:
void 0;case 99:return t===4?s.startsWith("case",e)?p.Case:void 0:t===6&&s.startsWith("coproc",e)?p.Coproc:void 0;case 119:return t===5&&s.startsWith("while",e)?
p.While:void 0;case 117:return t===5&&s.startsWith("until",e)?p.Until:void 0;case 115:return t===6&&s.startsWith("select",e)?p.Select:void 0;default:return}}var f={
Normal:0,CommandStart:1,TestMode:2,CommandPrefix:3,Declaration:4,ArrayElement:5,FunctionName:6,CasePattern:7,EvalArgument:8};function Co(s){return s===32||s===9||
s===10||s===124}var be=class s{static _findSubstitutionEnd;src;srcEnd;parenBoundary;pos;current;nextState;hasPeek;pendingHereDocs;substitutionContext;_errors=null;_buildParts=!1;_buildValue=!1;_nestingDepth=0;constructor(e,t=0,i=e.
length,n=!1,r=ut()){if(this.src=e,this.srcEnd=i,this.parenBoundary=n,this.pos=t,this.current=new ns(this),this.nextState=new ns(this),this.hasPeek=!1,this.pendingHereDocs=
null,this.substitutionContext=r,t===0&&e.charCodeAt(0)===35&&e.charCodeAt(1)===33){let o=e.indexOf(`
`);this.pos=o===-1?this.srcEnd:o+1}}getSource(){return this.src}fork(e,t,i=!1){let n=new s(this.src,e,t,i,this.substitutionContext);return n._nestingDepth=this.
_nestingDepth,n}getSubstitutionContext(){return this.substitutionContext}get errors(){return this._errors??(this._errors=[])}commandExpansion(e,t,i,n,r=!1){let o=this.
scriptWindow(this.src,i,i+n.length,r);return new Ae("CommandExpansion",e,this.pos,t,o)}decodedCommandExpansion(e,t,i){let n=this.scriptWindow(i,0,i.length,!1,!0);
return new Ae("CommandExpansion",e,this.pos,t,n)}processSubstitution(e,t,i,n){let r=this.scriptWindow(this.src,e+2,e+2+n.length,!this._unbalanced);return new es(
e,this.pos,t,i,r)}scriptWindow(e,t,i,n,r=!1){if(this._nestingDepth>256)return;let o=r?void 0:this.substitutionContext;return{source:e,start:t,end:i,depth:this._nestingDepth+
1,parenBoundary:n,context:o}}getPos(){return this.pos}findSubstitutionEnd(e,t,i=this._nestingDepth+1){return s._findSubstitutionEnd===void 0?-1:s._findSubstitutionEnd(
this.src,e,t,i,this.substitutionContext)}_tokenValue(e,t,i){return i?this.src.slice(e,t):this.wordValueOf(e,t)}wordValueOf(e,t){let i=this.pos,n=this.srcEnd,r=this.
_bracketWindow,o=this._arithmeticBracketWindow,a=this._buildValue,d=this._unbalanced,c=this._errors===null?0:this._errors.length;this.pos=e,this.srcEnd=t,this._buildValue=
!0,this.readWordText(),this.pos<t&&this._wordAssignmentState!==void 0&&this._wordAssignmentState>=ce&&(this.pos=e,this.readWordText(!0));let h=this._wordText;return this.
pos=i,this.srcEnd=n,this._bracketWindow=r,this._arithmeticBracketWindow=o,this._buildValue=a,this._unbalanced=d,this._errors!==null&&(this._errors.length=c),h}findClosingBracket(e,t=this.
srcEnd){let i=Math.min(t,this.srcEnd),n=this._bracketWindow;if((!n||n.limit!==i)&&(n={limit:i,depth:this._nestingDepth,last:this.src.lastIndexOf("]",i-1)},this.
_bracketWindow=n),e>n.last||(n.depth!==this._nestingDepth&&(n={limit:i,depth:this._nestingDepth,last:n.last},this._bracketWindow=n),n.failed?.has(e)))return-1;let r=[],
o=this.findClosingShellDelimiter(e,t,93,!1,!0,r);if(o===-1){let a=n.failed??(n.failed=new Set);for(let d of r)for(let c of d)a.add(c)}return o}findClosingArithmeticBracket(e,t=this.
srcEnd){let i=Math.min(t,this.srcEnd),n=this._arithmeticBracketWindow;return(!n||n.end!==i||n.depth!==this._nestingDepth)&&(n={end:i,depth:this._nestingDepth,failed:new Set},
this._arithmeticBracketWindow=n),n.failed.has(e)?-1:this.findClosingShellDelimiter(e,t,93,!1,!1,void 0,n.failed)}findClosingBrace(e,t=this.srcEnd){return this.findClosingShellDelimiter(
e,t,125)}findClosingParenthesis(e,t=this.srcEnd){let i=this.pos,n=this.srcEnd,r=this._bracketWindow,o=this._arithmeticBracketWindow,a=this._unbalanced;this.pos=
e,this.srcEnd=Math.min(t,this.srcEnd),this.extractBalanced();let d=this._unbalanced?-1:this.pos-1;return this.pos=i,this.srcEnd=n,this._bracketWindow=r,this._arithmeticBracketWindow=
o,this._unbalanced=a,d}findArithmeticExpansionEnd(e,t=this.srcEnd){let i=this.fork(e,t);return i.pos=e+1,i.scanArithmeticBody(),i.pos}findArithmeticWordEnd(e,t=this.
srcEnd){let i=this.fork(e,t);return i.pos=e,i.scanArithmeticWordEnd()}scanArithmeticWordEnd(){for(;this.pos<this.srcEnd;){let e=this.src.charCodeAt(this.pos);if(e===
36){this.readDollar();continue}if(e===96){this.readBacktickExpansion();continue}if(e===39){this.pos++,this.skipSQ();continue}if(e===34){this.pos++,this.skipDQ();
continue}if(e===92){this.pos+=2;continue}if(e===91){let t=this.findClosingBracket(this.pos+1);if(t!==-1){this.pos=t+1;continue}}if((e===60||e===62)&&this.src.charCodeAt(
this.pos+1)===40){this.pos+=2,this.extractBalanced();continue}if(e<128&&ai[e])break;this.pos++}return this.pos}findExtglobEnd(e){let t=this.src,i=this.srcEnd,n=this.
pos,r=this._unbalanced,o=1,a=e;for(;a<i;){let d=t.charCodeAt(a);if(d===41&&--o===0)break;if(d===40&&o++,d===92)a+=2;else if(d===39||d===34)this.pos=a+1,d===39?this.
skipSQ():this.skipDQ(),a=this.pos;else if(d===96){for(a++;a<i&&t.charCodeAt(a)!==96;)a+=t.charCodeAt(a)===92?2:1;a++}else d===36&&t.charCodeAt(a+1)===39?a=lt(t,
a+2,i).end:a+=d===36&&t.charCodeAt(a+1)===36?2:1}return this.pos=n,this._unbalanced=r,a<i?a:-1}findClosingShellDelimiter(e,t,i,n=!1,r=!0,o,a){let d=this.pos,c=this.
srcEnd,h=this._bracketWindow,l=this._arithmeticBracketWindow,u=this._unbalanced;this.srcEnd=Math.min(t,this.srcEnd);let g=[i];o?.push([]);let C=a?[e]:void 0,x=e,
b=!0,m=-1;for(;x<this.srcEnd;){let w=g[g.length-1];o&&w===93&&o[o.length-1].push(x);let A=this.src.charCodeAt(x);if(A===92){x+1<this.srcEnd&&this.src.charCodeAt(
x+1)!==10&&(b=!1),x+=2;continue}if(A===35&&n&&g.length===1&&b){for(;x<this.srcEnd&&this.src.charCodeAt(x)!==10;)x++;continue}if(A===39){this.pos=x+1,this.skipSQ(),
x=this.pos,b=!1;continue}if(A===34){this.pos=x+1,this.skipDQ(),x=this.pos,b=!1;continue}if(A===96){for(x++;x<this.srcEnd&&this.src.charCodeAt(x)!==96;)this.src.
charCodeAt(x)===92&&x++,x++;x<this.srcEnd&&x++,b=!1;continue}if(A===36&&x+1<this.srcEnd&&this.src.charCodeAt(x+1)===40||(A===60||A===62)&&x+1<this.srcEnd&&this.
src.charCodeAt(x+1)===40){this.pos=x+2,this.extractBalanced(),x=this.pos,b=!1;continue}if(A===36&&x+1<this.srcEnd){let k=this.src.charCodeAt(x+1);if(k===39){x=lt(
this.src,x+2,this.srcEnd).end,b=!1;continue}if(k===36){x+=2,b=!1;continue}if(k===123&&r){g.push(125),o?.push([]),x+=2,b=!1;continue}}if(n&&g.length===1&&(A===91&&
b?(g.push(93),o?.push([])):m===-1&&(A===59||A===38||A===124||A===60||A===62||A===40&&!ei(this.src.charCodeAt(x-1)))&&(m=x)),w===93&&A===91)g.push(93),o?.push([]),
C?.push(x+1);else if(w===41&&A===40)g.push(41),o?.push([]);else if(A===w){if(g.pop(),C?.pop(),o?.pop(),g.length===0)return this.pos=d,this.srcEnd=c,this._bracketWindow=
h,this._arithmeticBracketWindow=l,this._unbalanced=u,m!==-1&&this.errors.push({message:`unexpected '${this.src[m]}' in array assignment`,pos:m}),x;b=!1,x++;continue}
b=A<128&&(j[A]&1)!==0,x++}if(C)for(let w of C)a.add(w);return this.pos=d,this.srcEnd=c,this._bracketWindow=h,this._arithmeticBracketWindow=l,this._unbalanced=u,
-1}scanBraceExpansion(e,t){let i=this.src,n=this.srcEnd,r=t.get(e);if(r!==void 0)return r;let o=this.pos,a=this._unbalanced,d=this._errors===null?0:this._errors.
length,c=[e,0],h=e+1;for(;h<n;){let l=i.charCodeAt(h),u=l<128?j[l]:0;if(u===0){if(h++,l===125){let C=c.pop();if(t.set(c.pop(),C?h:-1),c.length===0)break}else(l===
44||l===46&&i.charCodeAt(h)===46)&&(c[c.length-1]=1);continue}let g=h+1<n?i.charCodeAt(h+1):0;if(u&1)if(g===40&&(l===60||l===62))this.pos=h+2,this.extractBalanced(),
h=this.pos;else if(l===40&&ei(i.charCodeAt(h-1))){let C=this.findExtglobEnd(h+1);if(C===-1)break;h=C+1}else break;else if(l===92)h+=2;else if(l===39)this.pos=h+
1,this.skipSQ(),h=this.pos;else if(l===34)this.pos=h+1,this.skipDQ(),h=this.pos;else if(l===96){for(h++;h<n&&i.charCodeAt(h)!==96;)h+=i.charCodeAt(h)===92?2:1;h++}else if(l===
123)c.push(h,0),h++;else if(g===39)h=lt(i,h+2,n).end;else if(g===123){let C=this.findClosingBrace(h+2,n);if(C===-1)break;h=C+1}else g===40?(this.pos=h+2,this.extractBalanced(),
h=this.pos):h++}this.pos=o,this._unbalanced=a,this._errors!==null&&(this._errors.length=d);for(let l=0;l<c.length;l+=2)t.set(c[l],-1);return t.get(e)}skipSubshellBody(){
return this.extractBalanced(!1),this._unbalanced?-1:this.pos}skipCompoundBody(e){let t=[{close:e,phase:e===p.Esac?"case-pattern":"commands"}],i=!0;for(;;){let n=t[t.
length-1].phase,r=i?f.CommandStart:f.Normal;n==="function-name"?r=f.FunctionName:n==="case-pattern"&&i&&(r=f.CasePattern);let o=this.next(r),a=o.token;if(a===p.
EOF)return-1;let d=t.length-1,c=t[d];if(c.phase==="function-name"){if(a===p.Newline)continue;c.phase="function-body",i=!0;continue}else if(c.phase==="function-b\
ody"){if(a===p.Newline)continue;if(c.phase="commands",i=!0,a===p.LParen&&this.peek(f.Normal).token===p.RParen){this.next(f.Normal),c.phase="function-body";continue}}else if(c.
phase==="coproc-command"){if(a===p.Newline)continue;if(a===p.Word){c.phase="coproc-body",i=!0;continue}c.phase="commands",i=!0}else if(c.phase==="coproc-body"){
if(a===p.Newline||(c.phase=a===p.Word&&o.keywordEligible&&o.value==="time"?"time-command":"commands",i=!0,c.phase==="time-command"))continue}else if(c.phase==="\
time-command"){if(a===p.Word&&o.keywordEligible&&o.value==="-p"){c.phase="time-command-after-p";continue}if(a===p.Word&&o.keywordEligible&&o.value==="--"){c.phase=
"commands";continue}c.phase="commands",i=!0}else if(c.phase==="time-command-after-p"){if(a===p.Word&&o.keywordEligible&&o.value==="--"){c.phase="commands";continue}
c.phase="commands",i=!0}else if(c.phase==="for-header"){if(a===p.ArithCmd||a===p.Semi||a===p.Newline){i=!0;continue}if(a===p.Do||a===p.LBrace){c.close=a===p.Do?
p.Done:p.RBrace,c.phase="commands",i=!0;continue}}else if(c.phase==="case-word"){if(a===p.Newline)continue;c.phase="case-in",i=!1;continue}else if(c.phase==="ca\
se-in"){if(a===p.Newline){i=!0;continue}c.phase="case-pattern",i=!0;continue}else if(c.phase==="case-pattern"){if(a===p.Esac&&i){if(t.pop(),t.length===0)return o.
end;i=!1;continue}a===p.RParen?(c.phase="commands",i=!0):i=a===p.Newline;continue}if(a===c.close){if(t.pop(),t.length===0)return o.end;i=!1;continue}if(i)switch(a){case p.
LParen:t.push({close:p.RParen,phase:"commands"});break;case p.LBrace:t.push({close:p.RBrace,phase:"commands"});break;case p.If:t.push({close:p.Fi,phase:"command\
s"});break;case p.For:t.push({close:p.Done,phase:"for-header"});break;case p.While:case p.Until:case p.Select:t.push({close:p.Done,phase:"commands"});break;case p.
Case:t.push({close:p.Esac,phase:"case-word"});break;case p.DblLBracket:if(!this.skipTestCommandBody())return-1;i=!1;continue;case p.Assignment:case p.Redirect:case p.
Bang:case p.Then:case p.Else:case p.Elif:case p.Do:case p.In:break;case p.Semi:case p.Newline:case p.Pipe:case p.And:case p.Or:case p.Amp:case p.DoubleSemi:case p.
SemiAmp:case p.DoubleSemiAmp:break;case p.Function:c.phase="function-name";break;case p.Coproc:c.phase="coproc-command";break;default:a===p.Word&&o.keywordEligible&&
o.value==="time"?(c.phase="time-command",i=!0):i=!1;continue}switch(a){case p.Semi:case p.Newline:case p.Pipe:case p.And:case p.Or:case p.Amp:i=!0;break;case p.
DoubleSemi:case p.SemiAmp:case p.DoubleSemiAmp:c.close===p.Esac&&(c.phase="case-pattern"),i=!0;break;case p.RParen:i=!0;break}}}skipTestGroup(){let e=1;for(;;){
let t=this.next(f.TestMode);if(t.token===p.EOF)return-1;if(t.token===p.DblRBracket)return this.unshift(t),-1;if(t.token===p.LParen)e++;else if(t.token===p.RParen&&
--e===0)return t.end}}skipTestCommandBody(){for(;;){let e=this.next(f.TestMode).token;if(e===p.DblRBracket)return!0;if(e===p.EOF)return!1}}buildWordParts(e){return this.
_buildParts=!0,this.pos=e,this.readWordText(),this.pos<this.srcEnd&&this._wordAssignmentState!==void 0&&this._wordAssignmentState>=ce&&(this.pos=e,this.readWordText(
!0)),this._wordParts}buildEmbeddedWordParts(e,t=!1){return this._buildParts=!0,this.pos=e,this.readInnerWordText(!1,t),this._wordParts}buildArrayElementParts(e){
let t=this.findClosingBracket(e+1);if(t===-1)return this.buildWordParts(e);let i=this.src;this._buildParts=!0;let n=xt(i,e,t+1)?this.parseSubFieldWord(e,t+1,"em\
bedded"):void 0;this.pos=t+1,this.readWordText(!1,f.ArrayElement);let r=this.pos,o=J(i,t+1,r),a=i.charCodeAt(o),d=a===61||a===43&&i.charCodeAt(o+1)===61,c=n?.parts,
h=this._wordParts;if(d&&(h=Oe(i,t+1,r,h)??h),!c&&!h)return d?null:Oe(i,e,r,void 0)??null;let l=i.slice(e,t+1);c||(c=[{type:"Literal",pos:e,end:t+1,text:l,value:n?.
value??l}]),h||(h=r>t+1?[{type:"Literal",pos:t+1,end:r,text:i.slice(t+1,r),value:this._wordText}]:[]);let u=xo(c,h);return d||(u=Oe(i,e,r,u)??u),u.length>1||u[0].
type!=="Literal"?u:null}buildHereDocParts(e,t){this._buildParts=!0;let i=this.src,n=[],r=!1,o="",a=e,d=e,c=()=>{d>a&&(n.push({type:"Literal",pos:a,end:d,value:o,
text:i.slice(a,d)}),o="")};for(;d<t;){let h=i.charCodeAt(d);if(h===92){if(d+1<t){let l=i.charCodeAt(d+1);if(l===10){d+=2;continue}if(l===36||l===96||l===92){o+=
String.fromCharCode(l),d+=2;continue}}o+="\\",d++;continue}if(h===36&&i.charCodeAt(d+1)!==39&&i.charCodeAt(d+1)!==34){c(),a=d,this.pos=d,this.readDollar(),this.
_resultPart?(r=!0,n.push(this._resultPart),a=this.pos):o+=i.slice(d,this.pos),d=this.pos;continue}if(h===96){c(),a=d,this.pos=d,this.readBacktickExpansion(),this.
_resultPart?(r=!0,n.push(this._resultPart),a=this.pos):o+=i.slice(d,this.pos),d=this.pos;continue}o+=i[d],d++}return c(),r?n:null}registerHereDocTarget(e){if(this.
pendingHereDocs!==null){for(let t of this.pendingHereDocs)if(!t.target){t.target=e;return}}}readTestRegexWord(){this.hasPeek=!1,this.skipSpacesAndTabs();let e=this.
src,t=this.srcEnd,i=this.pos,n=0;for(;this.pos<t;){let r=e.charCodeAt(this.pos);if(r===40){n++,this.pos++;continue}if(r===92){this.pos+=this.pos+1<t?2:1;continue}
if(r===39){let o=this.pos++,a=o>i&&e.charCodeAt(o-1)===36;for(;this.pos<t&&e.charCodeAt(this.pos)!==39;)a&&e.charCodeAt(this.pos)===92&&this.pos+1<t&&this.pos++,
this.pos++;this.pos<t?this.pos++:this.errors.push({message:a?"unterminated ANSI-C quote":"unterminated single quote",pos:o});continue}if(r===34){this.pos++,this.
readDoubleQuoted();continue}if(r===96){this.readBacktickExpansion();continue}if(n>0){r===41&&n--,this.pos++;continue}if(r===36){this.readDollar();continue}if((r===
60||r===62)&&this.pos+1<t&&e.charCodeAt(this.pos+1)===40){let o=this.pos;this.pos+=2,this.extractBalanced(),this._unbalanced&&this.errors.push({message:"untermi\
nated process substitution",pos:o});continue}if(r<128&&j[r]&1&&r!==124)break;this.pos++}return ee(this.current,p.Word,e.slice(i,this.pos),i,this.pos),this.current}readCStyleForExprs(){
this.hasPeek=!1;let e=this.src,t=this.srcEnd;for(;this.pos<t&&(e.charCodeAt(this.pos)===32||e.charCodeAt(this.pos)===9);)this.pos++;let i=this.pos;this.pos<t&&e.
charCodeAt(this.pos)===40&&this.pos++;let n=[this.pos,0,0],r=["","","",0,0,0],o=0,a=1,d=this.pos,c=!1,h=l=>{let u=e.slice(d,l);r[o]=u.trim(),r[3+o]=n[o]+u.length-
u.trimStart().length};for(;this.pos<t&&a>0;){let l=e.charCodeAt(this.pos);if(l===40)a++,this.pos++;else if(l===41){if(a--,a===0){for(c||h(this.pos),o<2&&this.errors.
push({message:"expected three arithmetic expressions in for header",pos:this.pos}),this.pos++;this.pos<t&&(e.charCodeAt(this.pos)===32||e.charCodeAt(this.pos)===
9);)this.pos++;this.pos<t&&e.charCodeAt(this.pos)===41&&this.pos++;break}this.pos++}else if(l===59&&a===1){if(o===2){c||(h(this.pos),this.errors.push({message:"\
expected three arithmetic expressions in for header",pos:this.pos})),c=!0,this.pos++;continue}h(this.pos),o++,this.pos++,d=this.pos,n[o]=d}else l===36?this.readDollar():
l===96?this.readBacktickExpansion():l===92?this.pos+=this.pos+1<t?2:1:l===39?(this.pos++,this.skipSQ()):l===34?(this.pos++,this.skipDQ()):this.pos++}return a>0&&
(c||h(this.pos),this.errors.push({message:"unterminated arithmetic for header",pos:i})),r}peek(e=f.Normal){return this.hasPeek||(this.readNext(this.nextState,e),
this.hasPeek=!0),this.nextState}peekFollow(e){if(!this.hasPeek){let t=e[this.current.token]?f.CommandStart:f.Normal;this.readNext(this.nextState,t),this.hasPeek=
!0}return this.nextState}next(e=f.Normal){if(this.hasPeek){this.hasPeek=!1;let t=this.current;return this.current=this.nextState,this.nextState=t,this.current}return this.
readNext(this.current,e),this.current}unshift(e){this.nextState.copyFrom(e),this.hasPeek=!0}readNext(e,t){let i=this.src,n=this.srcEnd,r=this.pos,o=0;for(;r=et(
i,r,n),!(r>=n);){if(o=i.charCodeAt(r),o===10&&t===f.TestMode){this.pos=r+1,this.consumePendingHereDocs(),r=this.pos;continue}if(o!==35)break;do r++;while(r<n&&i.
charCodeAt(r)!==10)}if(this.pos=r,r>=n){this.consumePendingHereDocs(),ee(e,p.EOF,"",r,r);return}let a=r;if(o===10){this.pos++,this.consumePendingHereDocs(),ee(e,
p.Newline,`
`,a,this.pos);return}if(t===f.TestMode&&(o===60||o===62)&&!(this.pos+1<this.srcEnd&&i.charCodeAt(this.pos+1)===40)){this.pos++,ee(e,p.Word,o===60?"<":">",a,this.
pos),e.keywordEligible=!0;return}o<128&&j[o]&1&&this.tryReadOperator(e,o,t,a)||o===91&&t===f.ArrayElement&&this.readArrayElement(e,a)||this.readWord(e,t,a)}tryReadOperator(e,t,i,n){
let r=this.src,o=this.pos;switch(t){case 40:if(i===f.CommandStart&&o+1<this.srcEnd&&r.charCodeAt(o+1)===40){let c=this.errors.length;if(this.readArithmeticCommand(
e,n),!this._notArithmetic)return!0;this.errors.length=c,this.pos=n}return this.pos++,ee(e,p.LParen,"(",n,this.pos),!0;case 41:return this.pos++,ee(e,p.RParen,")",
n,this.pos),!0;case 60:case 62:return this.readRedirection(e,t,n)}let a=J(r,o+1,this.srcEnd),d=a<this.srcEnd?r.charCodeAt(a):0;switch(t){case 59:if(d===59){let c=J(
r,a+1,this.srcEnd);return c<this.srcEnd&&r.charCodeAt(c)===38?(this.pos=c+1,ee(e,p.DoubleSemiAmp,";;&",n,this.pos),!0):(this.pos=a+1,ee(e,p.DoubleSemi,";;",n,this.
pos),!0)}return d===38?(this.pos=a+1,ee(e,p.SemiAmp,";&",n,this.pos),!0):(this.pos++,ee(e,p.Semi,";",n,this.pos),!0);case 124:return d===124?(this.pos=a+1,ee(e,
p.Or,"||",n,this.pos),!0):d===38?(this.pos=a+1,ee(e,p.Pipe,"|&",n,this.pos),!0):(this.pos++,ee(e,p.Pipe,"|",n,this.pos),!0);case 38:if(d===38)return this.pos=a+
1,ee(e,p.And,"&&",n,this.pos),!0;if(d===62){this.pos=a+1;let c=J(r,this.pos,this.srcEnd),h=c<this.srcEnd&&r.charCodeAt(c)===62;return h&&(this.pos=c+1),this.readRedirectTarget(
e,h?"&>>":"&>",n)}return this.pos++,ee(e,p.Amp,"&",n,this.pos),!0;default:return!1}}readHereOperator(e){this.pos=e+1;let t=J(this.src,this.pos,this.srcEnd),i=t<
this.srcEnd?this.src.charCodeAt(t):0;return i!==60&&i!==45?"<<":(this.pos=t+1,i===60?"<<<":"<<-")}readRedirection(e,t,i){let n=this.src;this.pos++;let r=J(n,this.
pos,this.srcEnd),o=r<this.srcEnd?n.charCodeAt(r):0;if(o===40&&r===this.pos)return this.readProcessSubstitution(e,i),!0;let a="";if(t===60)if(o===60){if(a=this.readHereOperator(
r),a!=="<<<"){this.skipSpacesAndTabs();let d=this.pos;(this.pos>=this.srcEnd||n.charCodeAt(this.pos)!==35)&&this.readHereDocDelimiter();let c=this.pos>d;return c&&
(this.pendingHereDocs??(this.pendingHereDocs=[])).push({delimiter:this._hereDelim,strip:a==="<<-",quoted:this._hereQuoted}),ee(e,p.Redirect,a,i,this.pos),e.content=
c?this._hereDelim:void 0,e.delimiterQuoted=c&&this._hereQuoted,e.targetPos=d,e.targetEnd=c?this.pos:d,!0}}else o===62?(a="<>",this.pos=r+1):o===38?(a="<&",this.
pos=r+1):a="<";else o===62?(a=">>",this.pos=r+1):o===38?(a=">&",this.pos=r+1):o===124?(a=">|",this.pos=r+1):a=">";return this.readRedirectTarget(e,a,i)}readRedirectTarget(e,t,i){
let n=this.src;if(this.skipSpacesAndTabs(),this.pos<this.srcEnd){let r=n.charCodeAt(this.pos),o=this.pos;return r!==10&&r!==35&&this.readRedirectTargetText(),this.
redirectToken(e,t,i,o),!0}return this.redirectToken(e,t,i,this.pos),!0}readRedirectTargetText(){let e=this._buildValue;this._buildValue=!0,this.readWordText(),this.
_buildValue=e}redirectToken(e,t,i,n){let r=this.pos>n&&(this._wordText.length>0||this._wordQuoted);ee(e,p.Redirect,t,i,this.pos),e.content=r?this._wordText:void 0,
e.targetPos=n,e.targetEnd=r?this.pos:n}readProcessSubstitution(e,t){this.pos=t,this.readWordText(!1,f.Normal,!0),Le(e,p.Word,t,this.pos,this._wordRaw)}readHereDocDelimiter(){
let e=this.src,t=this.srcEnd,i=this._buildValue;this._buildValue=!0;let n="",r=!1;for(;this.pos<t;){let o=e.charCodeAt(this.pos);if(o===39){for(r=!0,this.pos++;this.
pos<t&&e.charCodeAt(this.pos)!==39;)n+=e[this.pos],this.pos++;this.pos<t&&this.pos++}else if(o===34){for(r=!0,this.pos++;this.pos<t&&e.charCodeAt(this.pos)!==34;){
if(e.charCodeAt(this.pos)===92&&this.pos+1<t){let a=e.charCodeAt(this.pos+1);if(a===10){this.pos+=2;continue}(a===36||a===96||a===34||a===92)&&this.pos++}n+=e[this.
pos],this.pos++}this.pos<t&&this.pos++}else if(o===92){if(this.pos+1<t&&e.charCodeAt(this.pos+1)===10){this.pos+=2;continue}r=!0,this.pos++,this.pos<t?(n+=e[this.
pos],this.pos++):n+="\\"}else if(o===96){let a=this.pos;for(this.pos++;this.pos<t&&e.charCodeAt(this.pos)!==96;)e.charCodeAt(this.pos)===92&&this.pos++,this.pos++;
this.pos<t&&this.pos++,n+=e.slice(a,this.pos)}else if(o===36){let a=this.pos+1<t?e.charCodeAt(this.pos+1):0;(a===39||a===34)&&(r=!0),this.readDollar(),n+=this._resultText}else{
if(o<128&&j[o]&1)break;n+=e[this.pos],this.pos++}}this._buildValue=i,this._hereDelim=n,this._hereQuoted=r}consumePendingHereDocs(){let e=this.pendingHereDocs;if(!(e===
null||e.length===0)){for(let t of e){let i=this.pos,n=this.skipHereDocBody(t.delimiter,t.strip,this.parenBoundary,t.quoted);t.target&&(t.target.body.pos=i,t.target.
body.end=n,t.target.body.text=this.src.slice(i,n),this.hereDocClosingPos!==-1&&(t.target.closing={pos:this.hereDocClosingPos,end:this.hereDocClosingEnd}))}e.length=
0}}hereDocClosingPos=-1;hereDocClosingEnd=-1;matchHereDocDelimiter(e,t,i,n){let r=this.src,o=t;for(let a=0;a<e.length;){if(n&&r.charCodeAt(o)===92&&o+1<i&&r.charCodeAt(
o+1)===10){o+=2;continue}if(o>=i||r.charCodeAt(o)!==e.charCodeAt(a))return-1;o++,a++}return o}logicalLineEnd(e,t,i){let n=this.src,r=n.indexOf(`
`,e);for(;r!==-1&&r<t;){if(!i)return r;let o=r;for(;o>e&&n.charCodeAt(o-1)===92;)o--;if((r-o)%2===0)return r;e=r+1,r=n.indexOf(`
`,e)}return t}skipHereDocBody(e,t,i=!1,n=!1){this.hereDocClosingPos=-1,this.hereDocClosingEnd=-1;let r=this.src,o=this.srcEnd;for(;this.pos<o;){let a=this.pos,d=this.
logicalLineEnd(a,o,!n);for(;;){let h=a;if(t)for(;a<d&&r.charCodeAt(a)===9;)a++;if(n||(a=J(r,a,d)),a===h)break}let c=this.matchHereDocDelimiter(e,a,d,!n);if(c!==
-1&&!n&&(c=J(r,c,d)),c===d){let h=this.pos;return(!i||!this.parenBoundary||d!==o)&&(this.hereDocClosingPos=a,this.hereDocClosingEnd=d),this.pos=d<o?d+1:d,h}if(i&&
c!==-1){let h=c;for(;h<d&&r.charCodeAt(h)!==41;)h++;if(h<d||this.parenBoundary&&d===o){let l=this.pos;return this.pos=c,l}}this.pos=d<o?d+1:d}return this.pos}_wordText="";_wordRaw=!1;_wordQuoted=!1;_wordHasExpansions=!1;_wordKeywordEligible=!1;_wordAssignmentState;_bracketWindow;_arithmeticBracketWindow;_wordParts=null;_resultText="";_resultIsRaw=!0;_resultHasExpansion=!1;_resultPart;_unbalanced=!1;_notArithmetic=!1;_arithUnterminated=!1;_dqText="";_dqHasExpansions=!1;_dqParts=null;_dqEnd=0;_hereDelim="";_hereQuoted=!1;readWord(e,t,i=0){
let n=this._errors===null?0:this._errors.length;if(this.readWordText(!1,t,!0),t===f.Normal){let r=this.pos<this.srcEnd?this.src.charCodeAt(this.pos):0;if(!this.
_wordRaw||r!==60&&r!==62){Le(e,p.Word,i,this.pos,this._wordRaw),e.keywordEligible=this._wordKeywordEligible;return}}this.classifyWord(e,t,i,n)}isRedirectVariable(e,t){
let i=this.src;for(let n=e;n<t;n++){let r=i.charCodeAt(n);if(r===91&&n>e)return n+2<t&&i.charCodeAt(t-1)===93&&this.findClosingShellDelimiter(n+1,t,93)===t-1;if(r>=
128||!(Fe[r]&(n===e?1:2)))return!1}return t>e}readArrayElement(e,t){let i=this.findClosingBracket(t+1);return i===-1?!1:(this.pos=i+1,this.readWordText(),Le(e,p.
Word,t,this.pos,!0),!0)}classifyWord(e,t,i,n){let r=this.src,o=this._wordRaw,a=this._wordHasExpansions,d=this._wordQuoted,c=this._wordKeywordEligible,h=this._wordAssignmentState,
l=this.pos,u=l-i;if(t===f.CasePattern){let C=p.Word;if(c){let x=o?oi(r,i,u):Jn.get(this.wordValueOf(i,l));x===p.Esac&&(C=x)}Le(e,C,i,l,o),e.keywordEligible=c;return}
let g=null;if(!o&&!a&&c&&(t===f.CommandStart||t===f.TestMode)){let C=l<this.srcEnd?r.charCodeAt(l):0;(!d||C===60||C===62)&&(g=this.wordValueOf(i,l))}if(t===f.CommandStart&&
c){if(o){if(u<=8){let C=oi(r,i,u);if(C!==void 0){Le(e,C,i,l,!0);return}}if(u===2&&r.charCodeAt(i)===91&&r.charCodeAt(i+1)===91){Le(e,p.DblLBracket,i,l,!0);return}}else if(g!==
null&&g.length>0){let C=g.charCodeAt(0);if(C>=97&&C<=122&&g.length<=8||C===33||C===123||C===125){let x=Jn.get(g);if(x!==void 0){ee(e,x,g,i,l);return}}if(C===91&&
g==="[["){ee(e,p.DblLBracket,g,i,l);return}}}if(t===f.CommandStart||t===f.CommandPrefix||t===f.Declaration){if(h===void 0){let C=-1,x=!1;for(let b=i+1;b<l;b++){
let m=r.charCodeAt(b);if(m===61){C=b;break}m===91&&(x=!0)}(C!==-1||t!==f.Declaration&&x)&&(h=Fs(r,i,l,Is))}if(h!==void 0){if(t!==f.Declaration&&h>=ce){if(l<this.
srcEnd&&(this._errors!==null&&(this._errors.length=n),this.pos=i,this.readWordText(!0,t,!0),this.pos>l)){this.classifyWord(e,t,i,n);return}(this._errors===null||
this._errors.length===n)&&this.errors.push({message:"unterminated array subscript",pos:r.indexOf("[",i)})}if(ii(h)){Le(e,p.Assignment,i,l,o),g!==null&&(e._value=
g),e.assignmentOperatorPos=ri(h);return}}}if((t===f.CommandStart||t===f.TestMode)&&c){if(o){if(u===2&&r.charCodeAt(i)===93&&r.charCodeAt(i+1)===93){Le(e,p.DblRBracket,
i,l,!0);return}}else if(g==="]]"){ee(e,p.DblRBracket,g,i,l);return}}if(!a&&this.pos<this.srcEnd){let C=r.charCodeAt(this.pos);if((C===60||C===62)&&o){let x=r.charCodeAt(
i);if(x>=48&&x<=57&&bo(r,i,l)){let b=Number.parseInt(r.slice(i,l),10);if(this.readRedirection(e,C,i)){e.fileDescriptor=b,e.descriptorEnd=l;return}}if(x===123&&r.
charCodeAt(l-1)===125&&this.isRedirectVariable(i+1,l-1)){let b=r.slice(i+1,l-1);if(this.readRedirection(e,C,i)){e.variableName=b,e.descriptorEnd=l;return}}}}Le(
e,p.Word,i,l,o),g!==null&&(e._value=g),e.keywordEligible=c}readWordText(e=!1,t=f.Normal,i=!1){let n=this.src,r=this.srcEnd,o=this.pos,a=o,d=0;for(;o<r;){let S=n.
charCodeAt(o);if(S<128&&j[S]){d=S;break}o++}if(o>=r||j[d]&1&&!(d===40&&o>a&&Ie[n.charCodeAt(o-1)])&&!((d===60||d===62)&&n.charCodeAt(o+1)===40)&&!e){this.pos=o,
this._wordText=(this._buildParts||this._buildValue)&&o>a?n.slice(a,o):"",this._wordRaw=!0,this._wordQuoted=!1,this._wordHasExpansions=!1,this._wordKeywordEligible=
!0,this._wordAssignmentState=void 0,this._buildParts&&(this._wordParts=Xe(this._wordText)&&t!==f.ArrayElement?Oe(n,a,o,void 0)??null:null);return}let c=this._buildParts,
h=c||this._buildValue,l=h&&o>a?n.slice(a,o):"",u=!1,g=!1,C=!0,x=!0,b=o>a?n.charCodeAt(o-1):0,m=Fs(n,a,o,Is),w,A="",k=0,y=!1,_;for(c&&(w=[],A=l,k=a,y=l.length>0&&
Xe(l));o<r;){let S=n.charCodeAt(o);if(S>=128||!j[S]){let E=o;for(o++;o<r;){let R=n.charCodeAt(o);if(R<128&&j[R])break;o++}if(b=n.charCodeAt(o-1),m=Fs(n,E,o,m),h){
let R=n.slice(E,o);l+=R,c&&(A+=R,y=y||Xe(R))}continue}if(j[S]&1){if(e&&m>=ce){let E=this.findClosingBracket(o);if(E!==-1){let R=E+1;if(m=m===ce+1?Ms:m-1,b=n.charCodeAt(
E),h){let F=n.slice(o,R);l+=F,c&&(A+=F,y=y||Xe(F))}o=R;continue}}if(S===40&&b<128&&Ie[b]){if(t===f.FunctionName||m>=ce&&(t===f.CommandStart||t===f.CommandPrefix)||
t===f.CommandStart&&b===33&&C&&n.charCodeAt(a)===33&&J(n,a+1,r)===o)break;let E=b;if(E===61&&i&&!((t===f.CommandStart||t===f.CommandPrefix||t===f.Declaration||t===
f.EvalArgument)&&ii(m)&&J(n,ri(m)+1,r)===o))break;let R=o+1,F=E===61?this.findClosingShellDelimiter(R,r,41,!0):this.findExtglobEnd(R);if(F===-1&&!i&&!e&&m>=ce||
t===f.CommandStart&&E!==61&&F!==-1&&et(n,R,F)===F)break;C=!1;let we=F===-1?r:F;if(o=F===-1?r:F+1,F===-1&&this.errors.push({message:"unterminated extended glob",
pos:R-2}),b=n.charCodeAt(o-1),h){let Te="("+n.slice(R,o);if(l+=Te,c&&E!==61){let te=R-2;for(;n.charCodeAt(te)===10&&n.charCodeAt(te-1)===92;)te-=2;if(A.length>0){
let ie=A.slice(0,-1);te>k&&w.push({type:"Literal",pos:k,end:te,value:ie,text:n.slice(k,te)}),A=""}let O=go[E];w.push({type:"ExtendedGlob",pos:te,end:o,text:n.slice(
te,o),operator:O,pattern:n.slice(R,we),parts:this.subFieldParts(R,we)}),k=o}else c&&(A+=Te,y=y||Xe(Te))}continue}if((S===60||S===62)&&o+1<r&&n.charCodeAt(o+1)===
40){let E=o;m>=0&&m<ce&&(m=Ce),C=!1,g=!0,this.pos=o+2;let R=this.extractBalanced();if(this._unbalanced&&this.errors.push({message:"unterminated process substitu\
tion",pos:E}),o=this.pos,b=n.charCodeAt(o-1),h){let F=n.slice(E,o);l+=F,c&&(E>k&&(w.push({type:"Literal",pos:k,end:E,value:A,text:n.slice(k,E)}),A=""),w.push(this.
processSubstitution(E,F,S===60?"<":">",R)),k=o)}continue}break}if(S===92){o++,o<r?n.charCodeAt(o)===10?(o++,x=!1):(m>=0&&m<ce&&(m=Ce),u=!0,C=!1,x=!1,b=n.charCodeAt(
o),h&&(l+=n[o],c&&(A+=n[o])),o++):(m>=0&&m<ce&&(m=Ce),u=!0,C=!1,b=92,h&&(l+="\\",c&&(A+="\\")));continue}if(S===39){let E=o;m>=0&&m<ce&&(m=Ce),u=!0,C=!1,x=!1,o++;
let R=o;for(;o<r&&n.charCodeAt(o)!==39;)o++;o>R&&(b=n.charCodeAt(o-1));let F=h?n.slice(R,o):"";h&&(l+=F),o<r?o++:this.errors.push({message:"unterminated single \
quote",pos:R-1}),c&&(E>k&&(w.push({type:"Literal",pos:k,end:E,value:A,text:n.slice(k,E)}),A=""),w.push({type:"SingleQuoted",pos:E,end:o,value:F,text:n.slice(E,o)}),
k=o);continue}if(S===34){let E=o;if(m>=0&&m<ce&&(m=Ce),u=!0,C=!1,x=!1,o++,this.pos=o,this.readDoubleQuoted(),o=this.pos,this._dqEnd>E+1&&(b=n.charCodeAt(this._dqEnd-
1)),this._dqHasExpansions&&(g=!0),h&&(l+=this._dqText),c){E>k&&(w.push({type:"Literal",pos:k,end:E,value:A,text:n.slice(k,E)}),A="");let R=n.slice(E,o);w.push({
type:"DoubleQuoted",pos:E,end:o,text:R,parts:this._dqParts??[{type:"Literal",pos:E+1,end:this._dqEnd,value:this._dqText,text:n.slice(E+1,this._dqEnd)}]}),k=o}continue}
if(S===36){C=!1;let E=o;m>=0&&m<ce&&(m=Ce);let R=o+1<r?n.charCodeAt(o+1):0;(R===39||R===34)&&(u=!0),this.pos=o,this.readDollar(),o=this.pos,this._resultIsRaw||(x=
!1),o>E&&(b=n.charCodeAt(o-1)),this._resultHasExpansion&&(g=!0),h&&(l+=this._resultText),c&&(this._resultPart?(E>k&&(w.push({type:"Literal",pos:k,end:E,value:A,
text:n.slice(k,E)}),A=""),w.push(this._resultPart),k=o):A+=this._resultText);continue}if(S===96){C=!1;let E=o;m>=0&&m<ce&&(m=Ce),this.pos=o,this.readBacktickExpansion(),
o=this.pos,x=!1,b=n.charCodeAt(o-1),g=!0,h&&(l+=this._resultText),c&&(E>k&&(w.push({type:"Literal",pos:k,end:E,value:A,text:n.slice(k,E)}),A=""),w.push(this._resultPart),
k=o);continue}if(S===123){m>=0&&m<ce&&(m=Ce);let E=o+1<r?n.charCodeAt(o+1):0,R=E<=32||E===125?-1:this.scanBraceExpansion(o,_??(_=new Map));if(R>0){if(C=!1,b=n.charCodeAt(
R-1),h){let F=n.slice(o,R);l+=F,c&&(o>k&&(w.push({type:"Literal",pos:k,end:o,value:A,text:n.slice(k,o)}),A=""),w.push({type:"BraceExpansion",pos:o,end:R,text:F,
parts:this.subFieldParts(o+1,R-1)}),k=R)}o=R;continue}b=123,h&&(l+="{",c&&(A+="{")),o++;continue}o++}c&&o>k&&w.push({type:"Literal",pos:k,end:o,value:A,text:n.slice(
k,o)}),this.pos=o,this._wordText=l,this._wordRaw=x,this._wordQuoted=u,this._wordHasExpansions=g,this._wordKeywordEligible=C,this._wordAssignmentState=m,c&&(this.
_wordParts=w.length>1||w.length===1&&w[0].type!=="Literal"?w:null,y&&t!==f.ArrayElement&&(this._wordParts=Oe(n,a,o,this._wordParts)??null))}readInnerWordText(e=!1,t=!1,i=!1){
let n=this.src,r=this.srcEnd,o=this.pos,a=o,d="",c=this._buildParts,h,l="",u=0,g=!1,C=!1,x=!1;for(c&&(h=[],u=o);o<r;){let b=n.charCodeAt(o);if(b===92){if(o++,o<
r)if(n.charCodeAt(o)===10)o++;else{let m=n.charCodeAt(o);e&&m!==36&&m!==96&&m!==34&&m!==92&&m!==125&&(d+="\\",c&&(l+="\\"),g=!0);let w=n[o++];d+=w,c&&(l+=w)}continue}
if(b===39&&!e){let m=o;o++;let w=o;for(;o<r&&n.charCodeAt(o)!==39;)o++;let A=n.slice(w,o);d+=A,o<r&&o++,c&&(m>u&&(h.push({type:"Literal",pos:u,end:m,value:l,text:n.
slice(u,m)}),l=""),h.push({type:"SingleQuoted",pos:m,end:o,value:A,text:n.slice(m,o)}),u=o);continue}if(b===34){let m=o;if(o++,this.pos=o,this.readDoubleQuoted(
e),o=this.pos,d+=this._dqText,c){m>u&&(h.push({type:"Literal",pos:u,end:m,value:l,text:n.slice(u,m)}),l="");let w=n.slice(m,o);h.push({type:"DoubleQuoted",pos:m,
end:o,text:w,parts:this._dqParts??[{type:"Literal",pos:m+1,end:this._dqEnd,value:this._dqText,text:n.slice(m+1,this._dqEnd)}]}),u=o}continue}if(b===36&&!(x&&n.charCodeAt(
o+1)===39)){let m=o;this.pos=o,this.readDollar(e),o=this.pos,d+=this._resultText,c&&(this._resultPart?(m>u&&(h.push({type:"Literal",pos:u,end:m,value:l,text:n.slice(
u,m)}),l=""),h.push(this._resultPart),u=o):l+=this._resultText);continue}if(b===96){let m=o;this.pos=o,this.readBacktickExpansion(e),o=this.pos,d+=this._resultText,
c&&(m>u&&(h.push({type:"Literal",pos:u,end:m,value:l,text:n.slice(u,m)}),l=""),h.push(this._resultPart),u=o);continue}if(!e&&!t&&(b===60||b===62)&&o+1<r&&n.charCodeAt(
o+1)===40){let m=o;this.pos=o+2;let w=this.extractBalanced();o=this.pos;let A=n.slice(m,o);d+=A,c&&(m>u&&(h.push({type:"Literal",pos:u,end:m,value:l,text:n.slice(
u,m)}),l=""),h.push(this.processSubstitution(m,A,b===60?"<":">",w)),u=o);continue}b===39&&(x=!x),d+=n[o],c&&(l+=n[o],i&&(b===42||b===63||b===91)&&(C=!0)),o++}c&&
o>u&&h.push({type:"Literal",pos:u,end:o,value:l,text:n.slice(u,o)}),this.pos=o,this._wordText=d,this._wordRaw=!1,this._wordQuoted=!1,this._wordHasExpansions=!1,
this._wordKeywordEligible=!1,c&&(this._wordParts=h.length>1||h.length===1&&(h[0].type!=="Literal"||g)?h:null,C&&(this._wordParts=Oe(n,a,o,this._wordParts)??null))}subFieldParts(e,t){
if(!(this._nestingDepth>=256))return xt(this.src,e,t)?this.parseSubFieldWord(e,t).parts:Oe(this.src,e,t,void 0)}parseSubFieldWord(e,t,i="word",n=!1){if(e>=t)return new oe(
"",e,e);if(this._nestingDepth>=256)return new oe(this.src.slice(e,t),e,t);this._nestingDepth++;let r=this.srcEnd,o=this._bracketWindow,a=this._arithmeticBracketWindow,
d=this.pos,c=this._wordText,h=this._wordParts,l=this._wordQuoted,u=this._wordKeywordEligible;this.srcEnd=t,this.pos=e,this.readInnerWordText(i==="quoted",n,i===
"word");let g=new oe(this.src.slice(e,t),e,t);return this._buildParts&&(g.parts=this._wordParts??void 0),this.srcEnd=r,this._bracketWindow=o,this._arithmeticBracketWindow=
a,this.pos=d,this._wordText=c,this._wordParts=h,this._wordQuoted=l,this._wordKeywordEligible=u,this._nestingDepth--,g}skipSQ(){for(;this.pos<this.srcEnd&&this.src.
charCodeAt(this.pos)!==39;)this.pos++;this.pos<this.srcEnd&&this.pos++}skipAnsiCQuoted(){let e=this.pos-1,t=lt(this.src,this.pos,this.srcEnd);this.pos=t.end,t.closed||
this.errors.push({message:"unterminated ANSI-C quote",pos:e})}skipDQ(){let e=this.src,t=this.srcEnd;if(this._unbalanced=!1,this._nestingDepth<256)for(;this.pos<
t;){let i=e.charCodeAt(this.pos);if(i===34){this.pos++;return}if(i===92){this.pos=Math.min(this.pos+2,t);continue}if(i===96)break;if(i===36){let n=e.charCodeAt(
this.pos+1);if(n===40||n===123||n===36)break}this.pos++}this.extractBalanced(!0,!0)}skipSpacesAndTabs(){this.pos=et(this.src,this.pos,this.srcEnd)}readDoubleQuoted(e=!1){
let t=this.src,i=this.srcEnd,n=this.pos,r=!1,o=this._buildParts,a=o||this._buildValue;if(!o){let u=this.pos;for(;u<i;){let g=t.charCodeAt(u);if(g===34){this._dqText=
a?t.slice(n,u):"",this._dqEnd=u,this.pos=u+1,this._dqHasExpansions=!1,this._dqParts=null;return}if(g===36||g===96||g===92)break;u++}}let d="",c=null,h="",l=o?this.
pos:0;for(;this.pos<i&&t.charCodeAt(this.pos)!==34;){let u=this.pos;for(;this.pos<i;){let C=t.charCodeAt(this.pos);if(C===34||C===92||C===36||C===96)break;this.
pos++}if(a&&this.pos>u){let C=t.slice(u,this.pos);d+=C,o&&(h+=C)}if(this.pos>=i||t.charCodeAt(this.pos)===34)break;let g=t.charCodeAt(this.pos);if(g===92){if(this.
pos++,this.pos<i){let C=t.charCodeAt(this.pos);if(C===10){this.pos++;continue}if(a)if(e||C===36||C===96||C===34||C===92){let x=t[this.pos];d+=x,o&&(h+=x)}else{let x="\
\\"+t[this.pos];d+=x,o&&(h+=x)}this.pos++}continue}if(g===36){let C=this.pos+1<i?t.charCodeAt(this.pos+1):0;if(C===34||C===39){a&&(d+="$",o&&(h+="$")),this.pos++;
continue}let x=this.pos;if(this.readDollar(!0),a&&(d+=this._resultText),this._resultHasExpansion&&(r=!0),o){let b=this._resultPart;b&&ti(b)?(c||(c=[]),x>l&&(c.push(
{type:"Literal",pos:l,end:x,value:h,text:t.slice(l,x)}),h=""),c.push(b),l=this.pos):h+=this._resultText}continue}if(g===96){let C=this.pos;this.readBacktickExpansion(
!0),a&&(d+=this._resultText),r=!0,o&&this._resultPart&&ti(this._resultPart)&&(c||(c=[]),C>l&&(c.push({type:"Literal",pos:l,end:C,value:h,text:t.slice(l,C)}),h=""),
c.push(this._resultPart),l=this.pos);continue}}o&&c&&this.pos>l&&c.push({type:"Literal",pos:l,end:this.pos,value:h,text:t.slice(l,this.pos)}),this._dqEnd=this.pos,
this.pos<i?this.pos++:this.errors.push({message:"unterminated double quote",pos:n-1}),this._dqText=d,this._dqHasExpansions=r,this._dqParts=c}readDollar(e=!1){let t=this.
pos;this.pos++;let i=this.src,n=this.srcEnd,r=this._buildParts||this._buildValue;if(this.pos>=n){this._resultText="$",this._resultIsRaw=!0,this._resultHasExpansion=
!1,this._resultPart=void 0;return}let o=J(i,this.pos,n);o>this.pos&&i.charCodeAt(o)===40&&i.charCodeAt(o+1)!==40&&(this.pos=o);let a=i.charCodeAt(this.pos);if(a===
40){if(this.pos+1<n&&i.charCodeAt(this.pos+1)===40){let d=this.pos,c=this.errors.length;if(this.readArithmeticExpansion(t),!this._notArithmetic)return;this.errors.
length=c,this.pos=d}this.readCommandSubstitution(t);return}if(a===123){let d=this.pos+1<n?i.charCodeAt(this.pos+1):0;if(d===32||d===9||d===10){this.readBraceCommandSubstitution();
return}if(d===124){this.readValueSubstitution();return}this.readParameterExpansion(e);return}if(a===39){if(this.pos++,r){let d=this.readAnsiCQuoted();this._resultText=
d,this._resultPart=this._buildParts?{type:"AnsiCQuoted",pos:t,end:this.pos,text:i.slice(t,this.pos),value:d}:void 0}else this.skipAnsiCQuoted(),this._resultText=
"",this._resultPart=void 0;this._resultIsRaw=!1,this._resultHasExpansion=!1;return}if(a===34){if(this.pos++,this.readDoubleQuoted(e),this._resultText=this._dqText,
this._resultIsRaw=!1,this._resultHasExpansion=this._dqHasExpansions,this._buildParts){let d=i.slice(t,this.pos);this._resultPart={type:"LocaleString",pos:t,end:this.
pos,text:d,parts:this._dqParts??[{type:"Literal",pos:t+2,end:this._dqEnd,value:this._dqText,text:i.slice(t+2,this._dqEnd)}]}}else this._resultPart=void 0;return}
if(a===64||a===42||a===35||a===63||a===45||a===36||a===33||a>=48&&a<=57){this.pos++;let d=r?i.slice(this.pos-2,this.pos):"";this._resultText=d,this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?{type:"SimpleExpansion",pos:t,end:this.pos,text:d}:void 0;return}if(a<128&&Fe[a]&1){let d=this.
pos-1;for(;this.pos<n;){let h=i.charCodeAt(this.pos);if(h<128&&Fe[h]&2)this.pos++;else break}let c=r?i.slice(d,this.pos):"";this._resultText=c,this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?{type:"SimpleExpansion",pos:t,end:this.pos,text:c}:void 0;return}if(a===91){let d=this._errors===
null?0:this._errors.length,c=this.findClosingArithmeticBracket(this.pos+1);if(c!==-1){let h=this.pos+1,l=i.slice(h,c);this.pos=c+1;let u=r?i.slice(t,this.pos):"";
this._resultText=u,this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?this.arithmeticExpansion(h-2,u,l,h):void 0;return}this._errors!==
null&&(this._errors.length=d)}this._resultText="$",this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=void 0}scanArithmeticBody(){this._notArithmetic=
!1,this._arithUnterminated=!1,this.pos+=2;let e=1,t=0,i=0,n,r=!1,o=this.src,a=this.srcEnd,d=this.pos;for(;this.pos<a&&e>0;){let h=o.charCodeAt(this.pos);if(h===
92)this.pos+=this.pos+1<a?2:1;else if(h===39)this.pos++,this.skipSQ();else if(h===34)this.pos++,this.skipDQ();else if(h===96){for(this.pos++;this.pos<a&&o.charCodeAt(
this.pos)!==96;)o.charCodeAt(this.pos)===92&&this.pos++,this.pos++;this.pos<a&&this.pos++}else if(h===36&&this.pos+2<a&&o.charCodeAt(this.pos+1)===40&&o.charCodeAt(
this.pos+2)!==40){let l=this.pos;this.pos+=2,this.extractBalanced(),this._unbalanced&&this.errors.push({message:"unterminated command substitution",pos:l})}else if(h===
36&&this.pos+1<a&&o.charCodeAt(this.pos+1)===123){let l=this.findClosingBrace(this.pos+2,a);this.pos=l===-1?a:l+1}else if((h===60||h===62)&&this.pos+1<a&&o.charCodeAt(
this.pos+1)===40)this.pos+=2,this.extractBalanced();else if(h===40)o.charCodeAt(this.pos-1)===36&&o.charCodeAt(this.pos+1)===40?(e===1?i=t:(n??(n=[])).push(t),e++,
t=0,e+this._nestingDepth>256&&!r&&(this.errors.push({message:"maximum arithmetic expansion nesting depth exceeded",pos:this.pos-1}),r=!0),this.pos+=2):(++t+e-1+
this._nestingDepth>256&&!r&&(this.errors.push({message:"maximum arithmetic expression nesting depth exceeded",pos:this.pos}),r=!0),this.pos++);else if(h===41&&t>
0)t--,this.pos++;else if(h===41&&this.pos+1<a&&o.charCodeAt(this.pos+1)===41){if(--e===0){this.pos+=2;break}t=e===1?i:n.pop(),this.pos+=2}else{if(h===41&&e===1)
return this._notArithmetic=!0,"";this.pos++}}let c=this._buildParts||this._buildValue;return e>0?(this._arithUnterminated=!0,c?o.slice(d,this.pos):""):c?o.slice(
d,this.pos-2):""}readArithmeticExpansion(e){let t=this.pos+2,i=this.scanArithmeticBody();if(this._notArithmetic)return;this._arithUnterminated&&this.errors.push(
{message:"unterminated arithmetic expansion",pos:e});let n=this._buildParts||this._buildValue?this.src.slice(e,this.pos):"";this._resultText=n,this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?this.arithmeticExpansion(e,n,i,t):void 0}arithmeticExpansion(e,t,i,n){return new pt(e,this.pos,
t,{source:this.src,body:i,offset:n,depth:this._nestingDepth,context:this.substitutionContext})}readArithmeticCommand(e,t){let i=this._buildValue;this._buildValue=
!0;let n=this.scanArithmeticBody();this._buildValue=i,this._arithUnterminated&&this.errors.push({message:"unterminated arithmetic command",pos:t}),ee(e,p.ArithCmd,
n,t,this.pos)}readCommandSubstitution(e){let t=this.pos;this.pos++;let i=this.extractBalanced();this._unbalanced&&this.errors.push({message:"unterminated comman\
d substitution",pos:e});let n=this._buildParts||this._buildValue,r=n?this.src.slice(e,this.pos):"",o=!n||t===e+1?r:"$"+this.src.slice(t,this.pos);this._resultText=
o,this._resultIsRaw=t===e+1,this._resultHasExpansion=!0,this._buildParts?this._resultPart=this.commandExpansion(e,r,t+1,i,!this._unbalanced):this._resultPart=void 0}readBraceCommandSubstitution(){
this.readBraceSubstitution(1)}readValueSubstitution(){this.readBraceSubstitution(2)}readBraceSubstitution(e){let t=this.pos-1;this.pos+=e;let i=this.src,n=this.
srcEnd,r=1,o=this.pos;for(;this.pos<n;){let a=i.charCodeAt(this.pos);if(a===123)r++;else if(a===125){if(--r===0){this.pos++;break}}else if(a===39){this.pos++,this.
skipSQ();continue}else if(a===34){this.pos++,this.skipDQ();continue}else a===92&&this.pos++;this.pos++}if(this._resultIsRaw=!0,this._resultHasExpansion=!0,this.
_buildParts||this._buildValue){let a=i.slice(o,this.pos-1),d=a.trim(),c=i.slice(t,this.pos);if(this._resultText=c,this._buildParts){let h=o+(a.length-a.trimStart().
length);this._resultPart=this.commandExpansion(t,c,h,d)}else this._resultPart=void 0}else this._resultText="",this._resultPart=void 0}readBacktickExpansion(e=!1){
this.pos++;let t=this.src,i=this.srcEnd,n=this.pos;if(!this._buildParts&&!this._buildValue){for(;this.pos<i&&t.charCodeAt(this.pos)!==96;)t.charCodeAt(this.pos)===
92&&this.pos+1<i&&this.pos++,this.pos++;this.pos<i?this.pos++:this.errors.push({message:"unterminated backtick",pos:n-1}),this._resultText="",this._resultIsRaw=
!1,this._resultHasExpansion=!0,this._resultPart=void 0;return}let r="",o=!1;for(;this.pos<i&&t.charCodeAt(this.pos)!==96;){if(t.charCodeAt(this.pos)===92){o=!0;
break}this.pos++}if(!o)r=t.slice(n,this.pos);else for(r=t.slice(n,this.pos);this.pos<i&&t.charCodeAt(this.pos)!==96;)if(t.charCodeAt(this.pos)===92){if(this.pos++,
this.pos<i){let d=t.charCodeAt(this.pos);d===36||d===96||d===92||e&&d===34?r+=t[this.pos]:r+="\\"+t[this.pos],this.pos++}}else{let d=this.pos;for(;this.pos<i;){
let c=t.charCodeAt(this.pos);if(c===96||c===92)break;this.pos++}r+=t.slice(d,this.pos)}this.pos<i?this.pos++:this.errors.push({message:"unterminated backtick",pos:n-
1});let a=t.slice(n-1,this.pos);this._resultText=r,this._resultHasExpansion=!0,this._buildParts?this._resultPart=o?this.decodedCommandExpansion(n-1,a,r):this.commandExpansion(
n-1,a,n,r):this._resultPart=void 0}readParameterExpansion(e){let t=this.src,i=this.srcEnd,n=this.pos;this.pos++;let r=1,o=!1;for(;this.pos<i&&r>0;){let c=t.charCodeAt(
this.pos);if(c===36){let h=this.pos+1<i?t.charCodeAt(this.pos+1):0;if(h===123){r++,this._nestingDepth+r>256&&!o&&(this.errors.push({message:"maximum parameter e\
xpansion nesting depth exceeded",pos:this.pos}),o=!0),this.pos+=2;continue}if(h===36){this.pos+=2;continue}if(h===40){let l=this.pos;this.pos+=2,this.extractBalanced(),
this._unbalanced&&this.errors.push({message:"unterminated command substitution",pos:l});continue}}else if(c===96){for(this.pos++;this.pos<i&&t.charCodeAt(this.pos)!==
96;)t.charCodeAt(this.pos)===92&&this.pos++,this.pos++;this.pos<i&&this.pos++;continue}else if(c===125){if(--r===0){this.pos++;break}}else if(c===92)this.pos+1<
i&&this.pos++;else if(c===39){this.pos++,this.pos>n+1&&t.charCodeAt(this.pos-2)===36?this.skipAnsiCQuoted():this.skipSQ();continue}else if(c===34){this.pos++,this.
skipDQ();continue}this.pos++}let a=r===0;a||this.errors.push({message:"unterminated parameter expansion",pos:n-1});let d=this._buildParts||this._buildValue?t.slice(
n-1,this.pos):"";if(this._resultText=d,this._resultIsRaw=!0,this._resultHasExpansion=!1,this._buildParts){let c=t.slice(n+1,a?this.pos-1:this.pos);this._resultPart=
this.parseParamInner(d,c,n+1,e)}else this._resultPart=void 0}parseParamInner(e,t,i,n){let r={type:"ParameterExpansion",pos:i-2,end:this.pos,text:e,parameter:"",
parameterPos:i,parameterEnd:i,prefix:void 0,index:void 0,operation:void 0},o=t.length;if(o===0)return r;let a=(b,m,w="word")=>this.parseSubFieldWord(i+b,i+m,w),
d=b=>{let m=this.findClosingBracket(i+b,i+o);return m===-1?-1:m-i},c=0;if(o>1&&t.charCodeAt(0)===33&&(r.prefix="!",c=1),o>1&&t.charCodeAt(0)===35){let b=this.scanParamName(
t,1),m=b,w=-1;if(m<o&&t.charCodeAt(m)===91&&(w=d(m+1),w!==-1&&(m=w+1)),b>1&&m===o)return r.prefix="#",r.parameter=t.slice(1,b),r.parameterPos=i+1,r.parameterEnd=
i+b,w!==-1&&(r.index=a(b+1,w,"embedded")),r}let h=c;if(c=this.scanParamName(t,c),r.parameter=t.slice(h,c),r.parameterPos=i+h,r.parameterEnd=i+c,c<o&&t.charCodeAt(
c)===91){let b=d(c+1);b!==-1&&(r.index=a(c+1,b,"embedded"),c=b+1)}if(c>=o)return r;let l=i+c,u=i+o,g=t.charCodeAt(c),C=t.charCodeAt(c+1),x=t[g===58?c+1:c];if(x===
"-"||x==="="||x==="+"||x==="?"){let b=c+(g===58?2:1);return r.operation={type:"Default",pos:l,end:u,operatorEnd:i+b,operator:g===58?`:${x}`:x,operand:a(b,o,n?"q\
uoted":"word")},r}if(g===58){c++;let b=i+c,m=Zn(t.slice(c),58,!0,(w,A)=>this.findNestedShellEnd(b+w,u,A)-b);return r.operation={type:"Slice",pos:l,end:u,operatorEnd:b,
operator:":",offset:a(c,m===-1?o:c+m,"embedded"),length:m===-1?void 0:a(c+m+1,o,"embedded")},r}if(g===35||g===37){let b=C===g,m=g===35?b?"##":"#":b?"%%":"%",w=c+
(b?2:1);return r.operation={type:"Remove",pos:l,end:u,operatorEnd:i+w,operator:m,operand:a(w,o)},r}if(g===47){c++;let b="/";(C===47||C===35||C===37)&&(b=C===47?
"//":C===35?"/#":"/%",c++);let m=c;C===47&&(m=J(t,c,o),t.charCodeAt(m)===47&&m++);let w=Zn(t.slice(m),47),A=w===-1?o:m+w;return r.operation={type:"Replace",pos:l,
end:u,operatorEnd:i+c,operator:b,pattern:a(c,A),replacement:a(w===-1?o:A+1,o)},r}if(g===94||g===44){let b=C===g,m=g===94?b?"^^":"^":b?",,":",",w=c+(b?2:1);return r.
operation={type:"CaseModification",pos:l,end:u,operatorEnd:i+w,operator:m,operand:w===o?void 0:a(w,o)},r}return r.prefix==="!"&&r.index===void 0&&c+1===o&&(g===
64||g===42)?(r.operation={type:"Names",pos:l,end:u,operatorEnd:u,operator:g===64?"@":"*"},r):g===64?(r.operation={type:"Transform",pos:l,end:u,operatorEnd:l+1,operator:"\
@",operand:a(c+1,o)},r):(r.operation={type:"Unknown",pos:l,end:u,operatorEnd:u,operator:t.slice(c)},r)}findNestedShellEnd(e,t,i){let n=this.src.charCodeAt(e);if(n===
96){let o=e+1;for(;o<t;){let a=this.src.charCodeAt(o);if(a===92){o+=2;continue}if(o++,a===96)return o}return t}let r;if(n===36){let o=e+1;if(o<t&&this.src.charCodeAt(
o)===123)r=this.findClosingBrace(o+1,t);else{let a=J(this.src,o,t);if(a>=t||this.src.charCodeAt(a)!==40)return e;r=this.findClosingParenthesis(a+1,t)}}else{let o=e+
1;if(i||n!==60&&n!==62||o>=t||this.src.charCodeAt(o)!==40)return e;r=this.findClosingParenthesis(o+1,t)}return r===-1?t:r+1}scanParamName(e,t){let i=t;if(i>=e.length)
return i;let n=e.charCodeAt(i);if(n===64||n===42||n===35||n===63||n===45||n===36||n===33)return i+1;if(n>=48&&n<=57){for(;i<e.length&&e.charCodeAt(i)>=48&&e.charCodeAt(
i)<=57;)i++;return i}if(n>=97&&n<=122||n>=65&&n<=90||n===95)for(i++;i<e.length;){let r=e.charCodeAt(i);if(r>=97&&r<=122||r>=65&&r<=90||r>=48&&r<=57||r===95)i++;else
break}return i}readAnsiCQuoted(){let e=this.pos-1,t=lt(this.src,this.pos,this.srcEnd);return this.pos=t.end,t.closed||this.errors.push({message:"unterminated AN\
SI-C quote",pos:e}),t.value}extractBalanced(e=!0,t=!1){let i=this.src,n=this.srcEnd,r=this._buildParts||this._buildValue,o=t?0:1,a=this.pos;this._unbalanced=!1;
let d=e&&!t?this.substitutionContext.boundaries?.get(a):void 0;if(d!==void 0&&d<=n&&this._nestingDepth<256)return this.pos=d,r?i.slice(a,d-1):"";let c=!0;for(;!t&&
this.pos<n;){let O=i.charCodeAt(this.pos);if(O===41){let ie=r?i.slice(a,this.pos):"";return this.pos++,ie}else{if(O===40||O===92||O===39||O===34||O===96||O===36&&
(i.charCodeAt(this.pos+1)===39||i.charCodeAt(this.pos+1)===36||i.charCodeAt(this.pos+1)===123))break;if(O===35&&c)break;if(O===99&&c&&this.pos+3<n&&i.charCodeAt(
this.pos+1)===97&&i.charCodeAt(this.pos+2)===115&&i.charCodeAt(this.pos+3)===101&&(this.pos+4>=n||i.charCodeAt(this.pos+4)<128&&j[i.charCodeAt(this.pos+4)]&1))break;
if(O===60&&this.pos+1<n){let ie=i.charCodeAt(this.pos+1);if(ie===60||ie===92)break}c=O<128&&(j[O]&1)!==0,this.pos++}}let h=this._errors?.length??0,l=0,u=0,g=0,C=[],
x=null,b,m=-1,w=a>=2&&i.charCodeAt(a)===40&&i.charCodeAt(a-1)===40&&i.charCodeAt(a-2)===36,A=0,k=!1,y=t?[{close:34,depth:0}]:[],_=t?1:0,S=0,E,R=-1,F=-1,we=-1,Te=-1,
te=!1;for(;this.pos<n&&(o>0||y.length>0);){let O=i.charCodeAt(this.pos),ie=y.length===0?void 0:y[y.length-1];if(ie!==void 0&&ie.depth===o){let P=!1;if(O===92){this.
pos=Math.min(this.pos+2,n);continue}if(O===ie.close){if(y.pop(),O===34?_--:S--,this.pos++,t&&o===0&&y.length===0)return"";continue}if(O===34)y.push({close:34,depth:o}),
_++;else if(O===39&&ie.close===125){this.pos++,this.skipSQ();continue}else if(O===96){for(this.pos++;this.pos<n&&i.charCodeAt(this.pos)!==96;)i.charCodeAt(this.
pos)===92&&this.pos++,this.pos<n&&this.pos++;this.pos<n&&this.pos++;continue}else if(O===36){let I=i.charCodeAt(this.pos+1);if(I===39&&ie.close===125){this.pos+=
2,this.skipAnsiCQuoted();continue}if(I===123)y.push({close:125,depth:o}),S++,this.pos++;else if(I===40)this.pos++,O=40,P=!0;else if(I===36){this.pos+=i.charCodeAt(
this.pos+2)===40?1:2;continue}}if(!k&&this._nestingDepth+Math.max(_,S)>256&&(this.errors.push({message:"maximum word nesting depth exceeded",pos:this.pos}),k=!0),
!P){for(this.pos++;this.pos<n;){let I=i.charCodeAt(this.pos);if(I===92||I===34||I===36||I===96||I===125||I===39)break;this.pos++}continue}}if(O===35&&Te!==-1&&!w&&
m<0&&e&&!te&&this._nestingDepth+(b?.length??0)<256&&et(i,Te,n)===this.pos){te=!0;let P=b?.[b.length-1],I=this.findSubstitutionEnd(P?.start??a,n,this._nestingDepth+
(b?.length??0)+1);if(I!==-1){if(P===void 0)return this.pos=I,r?i.slice(a,I-1):"";this.pos=I-1,o=P.depth+1,l=0,u=0,g=0,C.length=P.parens+1,O=41}}if(O===40){let P=this.
pos>a&&this.pos!==we?i.charCodeAt(this.pos-1):0,I=P===36?this.pos-1:this.pos===F?R:-1,Ft=I!==-1||P===60||P===62||P===61||P===64||P===63||P===42||P===43||P===33||
P===40&&C[C.length-1]===!1||w&&this.pos===a,Cs=I!==-1&&i.charCodeAt(this.pos+1)!==40||(P===60||P===62)&&m<0&&!w;Cs&&((b??(b=[])).push({start:this.pos+1,dollar:I,
depth:o,parens:C.length,caseDepth:l,caseParens:u,argumentCases:g,arithBase:m,arithExtent:w,substitutions:A,checkedGrammar:te,pendingDelims:x}),l=0,u=0,g=0,m=-1,
w=!1,te=!1,x=null),C.push(!Ft),c=!0,!Cs&&m<0&&this.pos+1<n&&i.charCodeAt(this.pos+1)===40&&(m=o),I!==-1&&(Cs?A++:(E??(E=[])).push(o),A+(E?.length??0)+this._nestingDepth+
(t?0:1)>256&&!k&&(this.errors.push({message:"maximum command substitution nesting depth exceeded",pos:I}),k=!0)),R=-1,F=-1,o++,l>0&&u++,this.pos++}else if(O===41){
if(l>0&&u===0)this.pos++,c=!0;else{if(l>0&&u--,o--,o===0&&!t){let I=r?i.slice(a,this.pos):"";return this.pos++,I}if(o<=m&&(m=-1),E!==void 0)for(;E.length>0&&E[E.
length-1]>=o;)E.pop();c=C.pop()??!0,this.pos++;let P=b?.[b.length-1];P!==void 0&&P.depth===o&&(b.pop(),l=P.caseDepth,u=P.caseParens,g=P.argumentCases,m=P.arithBase,
w=P.arithExtent,A=P.substitutions,te=P.checkedGrammar,x=P.pendingDelims)}Te=this.pos}else if(O===92){if(this.pos>a&&i.charCodeAt(this.pos-1)===36){let P=J(i,this.
pos,n);P>this.pos&&i.charCodeAt(P)===40&&i.charCodeAt(P+1)!==40&&(R=this.pos-1,F=P)}this.pos++,this.pos<n&&(i.charCodeAt(this.pos)!==10&&(c=!1),this.pos++),we=this.
pos}else if(O===36){let P=i.charCodeAt(++this.pos);P===39?(this.pos++,this.skipAnsiCQuoted()):P===36?this.pos++:P===123&&!Co(i.charCodeAt(this.pos+1))&&(y.push(
{close:125,depth:o}),S++,this.pos++),c=!1}else if(O===39)this.pos++,this.skipSQ(),c=!1;else if(O===34)y.push({close:34,depth:o}),_++,this.pos++,c=!1;else if(O===
96){for(this.pos++;this.pos<n&&i.charCodeAt(this.pos)!==96;)i.charCodeAt(this.pos)===92&&this.pos++,this.pos<n&&this.pos++;this.pos<n&&this.pos++,c=!1}else if(O===
60&&m<0){let P=J(i,this.pos+1,n);if(P>=n||i.charCodeAt(P)!==60){this.pos++,c=!0;continue}let I=this.readHereOperator(P);I!=="<<<"&&(this.skipSpacesAndTabs(),this.
readHereDocDelimiter(),(this._hereDelim||this._hereQuoted)&&(x??(x=[])).push({delimiter:this._hereDelim,strip:I==="<<-",quoted:this._hereQuoted})),c=!1}else if(O===
10&&x){this.pos++;for(let P of x)this.skipHereDocBody(P.delimiter,P.strip,!0,P.quoted);x=null,c=!0}else if(O===35&&m<0&&!w&&c)for(;this.pos<n&&i.charCodeAt(this.
pos)!==10;)this.pos++;else{let P=this.pos;for(;this.pos<n;){let I=i.charCodeAt(this.pos);if(I<128&&j[I])break;this.pos++}if(this.pos>P){if(this.pos-P===4&&c&&m<
0&&!w){let Ft=i.charCodeAt(P);Ft===99&&i.charCodeAt(P+1)===97&&i.charCodeAt(P+2)===115&&i.charCodeAt(P+3)===101?mo(i,this.pos,n)?l++:g++:Ft===101&&i.charCodeAt(
P+1)===115&&i.charCodeAt(P+2)===97&&i.charCodeAt(P+3)===99&&(g>0?g--:l>0&&--l===0&&(u=0))}c=!1}else{let I=i.charCodeAt(this.pos);c=I<128&&(j[I]&1)!==0,this.pos++}}}
if(e&&!t&&this._nestingDepth<256){let O=this.findSubstitutionEnd(a,n);if(O!==-1){let ie=this._errors;if(ie!==null&&ie.length>h){let P=ie.slice(h).filter(I=>I.pos<
O);ie.length=h,ie.push(...P)}return this.pos=O,r?i.slice(a,O-1):""}}return this._unbalanced=!0,t&&b!==void 0&&b.length>0&&this.errors.push({message:"unterminate\
d command substitution",pos:b[0].dollar}),r?i.slice(a,this.pos):""}};function js(s){switch(s){case",":return 1;case"=":case"+=":case"-=":case"*=":case"/=":case"%=":case"<<=":case">>=":case"&=":case"|=":case"^=":return 2;case"||":
return 4;case"&&":return 5;case"|":return 6;case"^":return 7;case"&":return 8;case"==":case"!=":return 9;case"<":case"<=":case">":case">=":return 10;case"<<":case"\
>>":return 11;case"+":case"-":return 12;case"*":case"/":case"%":return 13;case"**":return 14;case"?":return 3;default:return-1}}function di(s,e,t){for(;t>e;){let i=s.
charCodeAt(t-1);if(i!==32&&i!==9&&i!==10)break;t--}return t}function yo(s){switch(s){case"=":case"+=":case"-=":case"*=":case"/=":case"%=":case"<<=":case">>=":case"\
&=":case"|=":case"^=":case"**":return!0;default:return!1}}function Us(s,e=0,t,i=0){let n=0,r=s.length,o=t?.embeddedWords.length??0;function a(k,y,_=!1){let S={type:"\
ArithmeticWord",pos:k+e,end:y+e,value:s.slice(k,y),parts:void 0};return _&&t?.embeddedWords.push(S),S}function d(){for(;n<r;){let k=s.charCodeAt(n);if(k===32||k===
9||k===10)n++;else break}}function c(){if(n>=r)return null;let k=s.charCodeAt(n),y=n+1<r?s.charCodeAt(n+1):0,_=n+2<r?s.charCodeAt(n+2):0;switch(k){case 44:return n++,
",";case 61:return y===61?(n+=2,"=="):(n++,"=");case 33:return y===61?(n+=2,"!="):null;case 60:return y===60?_===61?(n+=3,"<<="):(n+=2,"<<"):y===61?(n+=2,"<="):
(n++,"<");case 62:return y===62?_===61?(n+=3,">>="):(n+=2,">>"):y===61?(n+=2,">="):(n++,">");case 43:return y===61?(n+=2,"+="):y===43?null:(n++,"+");case 45:return y===
61?(n+=2,"-="):y===45?null:(n++,"-");case 42:return y===42?(n+=2,"**"):y===61?(n+=2,"*="):(n++,"*");case 47:return y===61?(n+=2,"/="):(n++,"/");case 37:return y===
61?(n+=2,"%="):(n++,"%");case 124:return y===124?(n+=2,"||"):y===61?(n+=2,"|="):(n++,"|");case 38:return y===38?(n+=2,"&&"):y===61?(n+=2,"&="):(n++,"&");case 94:
return y===61?(n+=2,"^="):(n++,"^");case 63:return n++,"?";default:return null}}function h(){for(d();n<r;){let y=s.charCodeAt(n);if(y!==33&&y!==126&&y!==43&&y!==
45||s.charCodeAt(n+1)===61)break;n++,d()}if(s.charCodeAt(n)===40){let y=1;for(n++;n<r&&y>0;){let _=t?.findArithmeticWordEnd?.(n+e,e+r)??n+e;if(_>n+e){n=_-e;continue}
let S=s.charCodeAt(n++);S===40?y++:S===41&&y--}}else n<r&&s.charCodeAt(n)!==41&&s.charCodeAt(n)!==58&&x(0);d();let k=s.charCodeAt(n);(k===43||k===45)&&s.charCodeAt(
n+1)===k&&(n+=2)}function l(k){d();let y=n;if(y===r)return a(y,y);let _=t?.embeddedWords.length??0,S=0;for(;;){if(h(),d(),s.charCodeAt(n)===58&&S>0){S--,n++;continue}
let E=n,R=c();if(R===null||S===0&&js(R)<k){n=E;break}R==="?"&&S++}return t&&(t.embeddedWords.length=_),a(y,di(s,y,n))}function u(k,y){if(y>256)return l(k);let _=g(
y);for(;d(),!(n>=r);){let S=n,E=c();if(!E)break;if(E==="?"){if(js(E)<k){n=S;break}let Te=u(1,y+1);d(),n<r&&s.charCodeAt(n)===58&&n++;let te=u(3,y+1);_={type:"Ar\
ithmeticTernary",pos:_.pos,end:te.end,test:_,consequent:Te,alternate:te};continue}let R=js(E);if(R<k){n=S;break}let F=yo(E)?R:R+1,we=u(F,y+1);_={type:"Arithmeti\
cBinary",pos:_.pos,end:we.end,operator:E,left:_,right:we}}return _}function g(k){if(d(),k>256)return l(15);if(n>=r)return a(n,n);let y=n,_=s.charCodeAt(n),S=n+1<
r?s.charCodeAt(n+1):0;if(_===43&&S===43){n+=2;let E=g(k+1);return{type:"ArithmeticUnary",pos:y+e,end:E.end,operator:"++",operand:E,prefix:!0}}if(_===45&&S===45){
n+=2;let E=g(k+1);return{type:"ArithmeticUnary",pos:y+e,end:E.end,operator:"--",operand:E,prefix:!0}}if(_===33){n++;let E=g(k+1);return{type:"ArithmeticUnary",pos:y+
e,end:E.end,operator:"!",operand:E,prefix:!0}}if(_===126){n++;let E=g(k+1);return{type:"ArithmeticUnary",pos:y+e,end:E.end,operator:"~",operand:E,prefix:!0}}if(_===
43&&S!==43&&S!==61){n++;let E=g(k+1);return{type:"ArithmeticUnary",pos:y+e,end:E.end,operator:"+",operand:E,prefix:!0}}if(_===45&&S!==45&&S!==61){n++;let E=g(k+
1);return{type:"ArithmeticUnary",pos:y+e,end:E.end,operator:"-",operand:E,prefix:!0}}return C(k)}function C(k){let y=x(k);if(d(),n+1<r){let _=s.charCodeAt(n),S=s.
charCodeAt(n+1);if(_===43&&S===43)return n+=2,{type:"ArithmeticUnary",pos:y.pos,end:n+e,operator:"++",operand:y,prefix:!1};if(_===45&&S===45)return n+=2,{type:"\
ArithmeticUnary",pos:y.pos,end:n+e,operator:"--",operand:y,prefix:!1}}return y}function x(k){if(d(),n>=r)return a(n,n);let y=s.charCodeAt(n);if(y===40){let F=n;
n++;let we=u(0,k+1);return d(),n<r&&s.charCodeAt(n)===41&&n++,{type:"ArithmeticGroup",pos:F+e,end:n+e,expression:we}}if(y===36){let F=n,we=t?.embeddedWords.length??
0,Te=b(),te=t?.findArithmeticWordEnd?.(F+e,e+r)??n+e;return te>n+e?(t&&(t.embeddedWords.length=we),n=te-e,a(F,n,!0)):Te}if(y===96||y===34||y===39){let F=n;return n=
(t?.findArithmeticWordEnd?.(F+e,e+r)??F+e+1)-e,a(F,n,!0)}let _=n,S=t?.embeddedWords.length??0,E=m(),R=t?.findArithmeticWordEnd?.(_+e,e+r)??n+e;return R>n+e?(t&&
(t.embeddedWords.length=S),n=R-e,a(_,n,!0)):E}function b(){let k=n;if(n++,n>=r)return a(k,n);let y=s.charCodeAt(n);if(y===40)if(n+1<r&&s.charCodeAt(n+1)===40){let _=t?.
findArithmeticExpansionEnd(k+e,e+r)??-1;if(_!==-1)n=_-e;else{n+=2;let S=1;for(;n<r&&S>0;)s.charCodeAt(n)===40&&s.charCodeAt(n+1)===40?(S++,n+=2):s.charCodeAt(n)===
41&&s.charCodeAt(n+1)===41?(S--,n+=2):n++}}else{n++;let _=t?.findClosingParenthesis(n+e,e+r)??-1;if(_!==-1)n=_-e+1;else{let E=1;for(;n<r&&E>0;){let R=s.charCodeAt(
n++);R===40?E++:R===41&&E--}}let S=s.slice(k,n);return t?t.commandExpansion(k+e,n+e,S):new Ae("ArithmeticCommandExpansion",k+e,n+e,S)}else if(y===123){let _=t?.
findClosingBrace(n+e+1,e+r)??-1;if(_!==-1)n=_-e+1;else{n++;let S=1;for(;n<r&&S>0;){let E=s.charCodeAt(n++);E===123?S++:E===125&&S--}}}else for(;n<r;){let _=s.charCodeAt(
n);if(_>=97&&_<=122||_>=65&&_<=90||_>=48&&_<=57||_===95)n++;else break}return a(k,n,y===40||y===123)}function m(){let k=n;for(;n<r;){let y=s.charCodeAt(n);if(y>=
48&&y<=57||y>=65&&y<=90||y>=97&&y<=122||y===95||y===35)n++;else break}if(n>k&&n<r&&s.charCodeAt(n)===91){let y=t?.findClosingBracket?.(n+e+1,e+r)??-1;if(y!==-1)
n=y-e+1;else{n++;let _=1;for(;n<r&&_>0;){let S=s.charCodeAt(n);S===91?_++:S===93&&_--,n++}}return a(k,n,!0)}return n===k&&n++,a(k,n)}if(d(),n>=r)return null;let w=n,
A=u(0,i);return d(),n<r?(t&&(t.embeddedWords.length=o),a(w,di(s,w,r),t!==void 0)):A}var rs=(s,e)=>Xe(e.text)?Oe(e.text,0,e.text.length,void 0,e.pos):void 0;function nt(s){return s.wordParts??(s.wordParts=(e,t,i)=>ko(e,t,i,s))}function os(s){return s.
embeddedParts??(s.embeddedParts=(e,t,i)=>qs(e,t,i,s))}function hi(s){return s.arrayParts??(s.arrayParts=(e,t,i)=>wo(e,t,i,s))}function ko(s,e,t=0,i=ut()){let n=new be(
s,e.pos,e.end,!1,i);return n._nestingDepth=t,n.buildWordParts(e.pos)??void 0}function qs(s,e,t=0,i,n=!1){if(!xt(s,e.pos,e.end))return;let r=new be(s,e.pos,e.end,
!1,i);return r._nestingDepth=t,r.buildEmbeddedWordParts(e.pos,n)??void 0}function wo(s,e,t=0,i){let n=new be(s,e.pos,e.end,!1,i);return n._nestingDepth=t,n.buildArrayElementParts(
e.pos)??void 0}function li(s,e,t=0,i){let n=new be(s,e.pos,e.end,!1,i);return n._nestingDepth=t,n.buildHereDocParts(e.pos,e.end)??void 0}function Ct(s,e,t,i,n,r=i){if(!xt(t,e,e+s.length))return Us(s,e,void 0,i)??void 0;let o=[],a=new be(t,0,t.length,!1,n);a._nestingDepth=i;let d=Us(s,e,{embeddedWords:o,
commandExpansion:(c,h,l)=>new Ae("ArithmeticCommandExpansion",c,h,l,{source:t,start:c+2,end:h-1,depth:i+1,parenBoundary:!0,context:n}),findClosingBracket:(c,h)=>a.
findClosingBracket(c,h),findClosingBrace:(c,h)=>a.findClosingBrace(c,h),findClosingParenthesis:(c,h)=>a.findClosingParenthesis(c,h),findArithmeticExpansionEnd:(c,h)=>a.
findArithmeticExpansionEnd(c,h),findArithmeticWordEnd:(c,h)=>a.findArithmeticWordEnd(c,h)},i)??void 0;if(r<=256)for(let c of o)c.parts=qs(t,c,r,n,!0);return d}var Qs=class{type="ArrayValue";pos;end;#e;#t;#n;#s;constructor(e,t,i,n,r){this.pos=t,this.end=i,this.#e=e,this.#t=n,this.#n=r}get elements(){if(this.#s)return this.#s;
let e=new be(this.#e,this.pos+1,this.end-1,!1,this.#n);e._nestingDepth=this.#t;let t=[];for(;e.peek(f.ArrayElement).token!==p.EOF;){let i=e.next(f.ArrayElement);
if(i.token!==p.Word&&i.token!==p.Assignment)continue;let n=i.raw?i.value:this.#e.slice(i.pos,i.end),r=n.charCodeAt(0)===91,o=e.getSubstitutionContext(),a=!r&&i.
raw&&i.keywordEligible?void 0:this.#e,d=a===void 0?rs:r?hi(o):nt(o);t.push(new oe(n,i.pos,i.end,a,d,this.#t))}return this.#s=t,t}toJSON(){return{type:this.type,
pos:this.pos,end:this.end,elements:this.elements}}},as=class{type="Assignment";pos;end;text;#e;#t;#n;#s;#i=null;#a;#o;#r=null;constructor(e,t,i,n,r,o,a){this.pos=
t,this.end=i,this.text=e,this.#e=n,this.#s=r,this.#t=o,this.#n=a}get name(){return this.#i??this.resolveTarget()}get append(){return this.#i===null&&this.resolveTarget(),
this.#a}get index(){return this.#i===null&&this.resolveTarget(),this.#o}get value(){if(this.#r!==null)return this.#r;let e=this.#s+1,t=J(this.#e,e,this.end);return this.#r=
this.#e.charCodeAt(t)===40&&this.#e.charCodeAt(this.end-1)===41?new Qs(this.#e,t,this.end,this.#t,this.#n):new oe(this.#e.slice(e,this.end),e,this.end,this.#e,nt(
this.#n),this.#t),this.#r}resolveTarget(){let e=this.#s-this.pos,t=e,i=e;for(;i>=2&&this.text.charCodeAt(i-2)===92&&this.text.charCodeAt(i-1)===10;)i-=2;this.text.
charCodeAt(i-1)===43&&(this.#a=!0,t=i-1);let n=this.text.indexOf("[");if(n>0&&n<t){let o=this.text.lastIndexOf("]",e);if(o>n){let a=this.pos+n+1,d=this.pos+o;this.#o=
new oe(this.#e.slice(a,d),a,d,this.#e,os(this.#n),this.#t),t=n}}let r=this.text.slice(0,t);return this.#i=r.includes(`\\
`)?r.split(`\\
`).join(""):r}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,name:this.name,append:this.append,index:this.index,value:this.value}}};var Gs=s=>s.type==="Word"||s.type==="Assignment",Nt=class{type="Command";pos;end;name;prefix;suffix;#e;#t;constructor(e,t,i,n,r){this.pos=e,this.end=t,this.name=
i,this.prefix=n,this.suffix=r}get args(){if(this.#e===void 0){let e=this.suffix;this.#e=e.every(Gs)?e:e.filter(Gs)}return this.#e}get redirects(){if(this.#t===void 0){
let e=[];for(let t of this.prefix)t.type!=="Assignment"&&e.push(t);for(let t of this.suffix)Gs(t)||e.push(t);this.#t=e}return this.#t}toJSON(){return{type:this.
type,pos:this.pos,end:this.end,name:this.name,prefix:this.prefix,suffix:this.suffix}}};var cs=class{type="HereDocBody";pos;end;text="";#e;#t;#n;#s;constructor(e,t,i,n,r){this.pos=t,this.end=t,this.#e=e,this.#t=n,this.#n=r,this.#s=i?void 0:null}get parts(){
return this.#s===null&&(this.#s=li(this.#e,this,this.#t,this.#n)),this.#s}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,parts:this.parts}}};be._findSubstitutionEnd=Ro;Ae._resolveScript=To;pt._resolveExpression=Ct;function Eo(s){switch(s.length){case 5:return s==="local"||s==="alias";case 6:return s===
"export";case 7:return s==="declare"||s==="typeset";case 8:return s==="readonly";default:return!1}}var Vs=class{type="ArithmeticCommand";pos;end;body;#e;#t;#n;#s=null;constructor(e,t,i,n,r,o){
this.pos=e,this.end=t,this.body=i,this.#e=n,this.#t=r,this.#n=o}get expression(){return this.#s===null&&(this.#s=Ct(this.body,this.pos+2,this.#e,this.#t,this.#n)),
this.#s}set expression(e){this.#s=e??void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,expression:this.expression,body:this.body}}},Dt=class{type="\
ArithmeticFor";pos;end;body;#e;#t;#n;#s;#i;#a;#o;#r;#l;#c=null;#d=null;#h=null;constructor(e,t,i,n,r,o,a,d,c,h,l,u){this.pos=e,this.end=t,this.body=i,this.#e=n,
this.#t=r,this.#n=o,this.#s=a,this.#i=d,this.#a=c,this.#o=h,this.#r=l,this.#l=u}get initialize(){return this.#c===null&&(this.#e?this.#c=Ct(this.#e,this.#s,this.#o,
this.#r,this.#l):this.#c=void 0),this.#c}set initialize(e){this.#c=e??void 0}get test(){return this.#d===null&&(this.#t?this.#d=Ct(this.#t,this.#i,this.#o,this.#r,
this.#l):this.#d=void 0),this.#d}set test(e){this.#d=e??void 0}get update(){return this.#h===null&&(this.#n?this.#h=Ct(this.#n,this.#a,this.#o,this.#r,this.#l):
this.#h=void 0),this.#h}set update(e){this.#h=e??void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,initialize:this.initialize,test:this.test,update:this.
update,body:this.body}}},Ao={[p.DoubleSemi]:";;",[p.SemiAmp]:";&",[p.DoubleSemiAmp]:";;&"},So={">":">",">>":">>","<":"<","<>":"<>","<&":"<&",">&":">&",">|":">|",
"&>":"&>","&>>":"&>>"},me=new Uint8Array(37);me[p.EOF]=1;me[p.RParen]=1;me[p.RBrace]=1;me[p.Then]=1;me[p.Else]=1;me[p.Elif]=1;me[p.Fi]=1;me[p.Do]=1;me[p.Done]=1;
me[p.Esac]=1;me[p.DoubleSemi]=1;me[p.SemiAmp]=1;me[p.DoubleSemiAmp]=1;var Me=new Uint8Array(37);Me[p.RParen]=1;Me[p.RBrace]=1;Me[p.DblRBracket]=1;Me[p.Fi]=1;Me[p.
Done]=1;Me[p.Esac]=1;Me[p.ArithCmd]=1;function pi(s){return s.token===p.Word&&s.keywordEligible&&s.value==="!"}var le=new Uint8Array(37);le[p.Word]=1;le[p.Assignment]=
1;le[p.Bang]=1;le[p.LParen]=1;le[p.LBrace]=1;le[p.DblLBracket]=1;le[p.If]=1;le[p.For]=1;le[p.While]=1;le[p.Until]=1;le[p.Case]=1;le[p.Function]=1;le[p.Select]=1;
le[p.ArithCmd]=1;le[p.Coproc]=1;le[p.Redirect]=1;var _o={"-a":1,"-b":1,"-c":1,"-d":1,"-e":1,"-f":1,"-g":1,"-h":1,"-k":1,"-p":1,"-r":1,"-s":1,"-t":1,"-u":1,"-v":1,
"-w":1,"-x":1,"-z":1,"-n":1,"-o":1,"-N":1,"-S":1,"-L":1,"-G":1,"-O":1,"-R":1},vo={"==":1,"!=":1,"=~":1,"=":1,"-eq":1,"-ne":1,"-lt":1,"-le":1,"-gt":1,"-ge":1,"-n\
t":1,"-ot":1,"-ef":1,"<":1,">":1},ui=[],Po=[],Ks=[];function fi(s){return new Ot(s,0,s.length).run()}function To(s,e,t,i=0,n=!1,r){return new Ot(s,e,t,i,n,void 0,
r).run()}var Xs=class s extends be{boundaries;pending;context;constructor(e,t,i,n,r,o=!0){super(e,t.start,t.end,o,r),this._nestingDepth=t.depth,this.boundaries=
i,this.pending=n,this.context=r}fork(e,t,i=!1){return new s(this.getSource(),{start:e,end:t,depth:this._nestingDepth},this.boundaries,this.pending,this.context,
i)}findSubstitutionEnd(e,t,i=this._nestingDepth+1){let n=this.context.boundaries?.get(e);if(n!==void 0)return n<=t?n:-1;let r=this.boundaries.get(e);return r!==
void 0?r<=t?r:-1:(this.boundaries.has(e)||(this.boundaries.set(e,void 0),this.pending.push({start:e,end:t,depth:i})),-1)}};function Ro(s,e,t,i,n){if(t<=(n.failures?.
get(e)??-1))return-1;let r=new Map([[e,void 0]]),o=[{start:e,end:t,depth:i}];for(;o.length>0;){let a=o.length,d=o[a-1],c=new Xs(s,d,r,o,n),h=new Ot(s,d.start,d.
end,d.depth,!0,c).findSubstitutionEnd();if(o.length===a){if(r.set(d.start,h),h!==-1)Bs(n).set(d.start,h);else{let l=Ls(n);l.set(d.start,Math.max(l.get(d.start)??
-1,d.end))}o.pop()}}return r.get(e)??-1}var Ot=class{tok;source;start;end;depth;errors=null;syntaxDepth=0;constructor(e,t,i,n=0,r=!1,o,a){this.tok=o??new be(e,t,
i,r,ut(a)),this.tok._nestingDepth=n,this.source=e,this.start=t,this.end=i,this.depth=n}run(){let e=this.start;this.depth>256&&this.error("maximum substitution n\
esting depth exceeded",e);let t;if(e===0&&this.source.charCodeAt(0)===35&&this.source.charCodeAt(1)===33){let r=this.source.indexOf(`
`);t=r===-1?this.source:this.source.slice(0,r)}let i=this.list();for(;;){let r=this.tok.peek(f.CommandStart);if(r.token===p.EOF||(this.unexpectedToken(r),!me[r.
token]&&r.token!==p.In))break;this.tok.next(f.CommandStart);let o=this.tok.peek(f.CommandStart).token;if(o!==p.Semi&&o!==p.Newline&&o!==p.Amp)break;for(;o===p.Semi||
o===p.Newline||o===p.Amp;)this.tok.next(f.CommandStart),o=this.tok.peek(f.CommandStart).token;let a=this.list();for(let d=0;d<a.length;d++)i.push(a[d])}let n=this.
tok._errors;if(n!==null&&n.length>0){let r=this.errors??(this.errors=[]);for(let o=0;o<n.length;o++)r.push(n[o])}return this.errors!==null&&this.errors.length>1&&
this.errors.sort((r,o)=>r.pos-o.pos),{type:"Script",pos:e,end:this.end,shebang:t,commands:i,errors:this.errors??void 0}}error(e,t){(this.errors??(this.errors=[])).
push({message:e,pos:t})}unexpectedToken(e){this.error(`unexpected token '${e.token===p.Newline?"newline":e.value}'`,e.pos)}findSubstitutionEnd(){return this.list(),
this.acceptEnd(p.RParen)}skipSemi(){this.tok.peek(f.Normal).token===p.Semi&&this.tok.next(f.Normal)}accept(e,t=f.Normal){return this.tok.peek(t).token===e?this.
tok.next(t):null}acceptEnd(e,t=f.Normal){return this.tok.peek(t).token===e?this.tok.next(t).end:-1}skipNewlines(e=f.Normal){for(;this.tok.peek(e).token===p.Newline;)
this.tok.next(e)}doBody(e){let t=this.list(),i=e?this.emptyListPos(t):-1;return i>=0&&this.error("expected command after 'do'",i),t}emptyListPos(e){return e.length===
0?this.tok.peek(f.CommandStart).pos:-1}makeStatement(e){return{type:"Statement",pos:e.pos,end:e.end,command:e,background:void 0}}list(){let e=[];this.skipNewlines(
f.CommandStart);let t=this.tok.peek(f.CommandStart).token;if(me[t]||!le[t])return e;let i=this.andOr();for(i&&e.push(this.makeStatement(i));t=this.tok.peekFollow(
Me).token,!(t!==p.Semi&&t!==p.Newline&&t!==p.Amp);){let n=t===p.Amp,r=this.tok.next(f.Normal).end;if(n){let a=e[e.length-1];a.background=!0,a.end=r}if(this.skipNewlines(
f.CommandStart),t=this.tok.peek(f.CommandStart).token,me[t]||!le[t])break;let o=this.andOr();o&&e.push(this.makeStatement(o))}return e}andOr(){let e=this.pipeline();
if(!e)return null;let t=this.tok.peek(f.Normal).token;if(t!==p.And&&t!==p.Or)return e;let i=[e],n=[];do{let r=this.tok.next(f.Normal),o=r.token===p.And?"&&":"||";
this.skipNewlines(f.CommandStart);let a=this.pipeline();if(!a){this.error(`expected command after '${o}'`,r.end);break}n.push(o),i.push(a),t=this.tok.peek(f.Normal).
token}while(t===p.And||t===p.Or);return{type:"AndOr",pos:e.pos,end:i[i.length-1].end,commands:i,operators:n}}withRedirects(e){let t=this.collectTrailingRedirects();
return t.length===0?e:{type:"Redirected",pos:e.pos,end:t[t.length-1].end,command:e,redirects:t}}pipeline(){let e;for(;;){let n=this.tok.peek(f.CommandStart),r=n.
token===p.Word&&n.keywordEligible&&n.value==="time";if(n.token!==p.Bang&&!r)break;let o=this.tok.next(f.CommandStart),a=o.pos,d=o.end,c,h;if(r){let l=this.tok.peek(
f.CommandStart);l.token===p.Word&&l.keywordEligible&&l.value==="-p"&&(this.tok.next(f.CommandStart),c={pos:l.pos,end:l.end},l=this.tok.peek(f.CommandStart)),l.token===
p.Word&&l.keywordEligible&&l.value==="--"&&(this.tok.next(f.CommandStart),h={pos:l.pos,end:l.end})}e===void 0&&(e=[]),e.push(r?{type:"Time",pos:a,end:h?.end??c?.
end??d,keywordEnd:d,posix:c,endOfOptions:h}:{type:"Negation",pos:a,end:d})}let t=this.pipelineCommands();if(!e)return t;let i=e[0].pos;return t?.type==="Pipelin\
e"?(t.prefixes=e,t.pos=i,t):{type:"Pipeline",pos:i,end:t?t.end:e[e.length-1].end,prefixes:e,commands:t?[t]:[],operators:[]}}pipelineCommands(){let e=this.command();
if(!e)return null;if(this.tok.peek(f.Normal).token!==p.Pipe)return e;let t=[e],i=[];for(;this.tok.peek(f.Normal).token===p.Pipe;){let r=this.tok.next(f.Normal),
o=r.value==="|&"?"|&":"|";this.skipNewlines(f.CommandStart);let a=this.command();if(!a){this.error(`expected command after '${o}'`,r.end);break}i.push(o),t.push(
a)}return t.length===1?t[0]:{type:"Pipeline",pos:e.pos,end:t[t.length-1].end,prefixes:Po,commands:t,operators:i}}command(){let e;switch(this.tok.peek(f.CommandStart).
token){case p.LParen:e=this.subshell();break;case p.LBrace:e=this.braceGroup();break;case p.If:e=this.ifClause();break;case p.For:e=this.forClause();break;case p.
While:e=this.whileClause();break;case p.Until:e=this.untilClause();break;case p.Case:e=this.caseClause();break;case p.Function:return this.functionDef();case p.
Select:e=this.selectClause();break;case p.DblLBracket:e=this.testCommand();break;case p.ArithCmd:e=this.arithCommand();break;case p.Coproc:return this.coprocCommand();case p.
Word:case p.Assignment:case p.Redirect:return this.simpleCommandOrFunction(!1);default:return null}return this.withRedirects(e)}collectTrailingRedirects(){let e=ui;
for(;this.tok.peekFollow(Me).token===p.Redirect;)e===ui&&(e=[]),e.push(this.readRedirect(f.Normal));return e}arithCommand(){let e=this.tok.next(f.CommandStart);
return new Vs(e.pos,e.end,e.value,this.source,this.depth,this.tok.getSubstitutionContext())}coprocCommand(){let e=this.tok.next(f.CommandStart),t=e.pos,i=this.tok.
peek(f.CommandStart),n;if(i.token===p.Word){let a=this.tok.fork(i.end,this.end);switch(a.peek(f.CommandStart).token){case p.LParen:a.next(f.CommandStart),a.peek(
f.Normal).token!==p.RParen&&(n=this.readWord(f.CommandStart));break;case p.LBrace:case p.If:case p.For:case p.While:case p.Until:case p.Case:case p.Select:case p.
DblLBracket:case p.ArithCmd:n=this.readWord(f.CommandStart)}}let r=i.token===p.Word&&n===void 0?this.simpleCommandOrFunction(!0):this.command();if(r&&r.type!=="\
Function"&&r.type!=="Coproc")return{type:"Coproc",pos:t,end:r.end,name:n,body:r};this.error("expected command after 'coproc'",r?.pos??e.end);let o=r?this.makeCompoundList(
[this.makeStatement(r)]):{type:"CompoundList",pos:e.end,end:e.end,commands:[]};return{type:"Coproc",pos:t,end:o.end,name:n,body:o}}subshell(){return this.subshellBody(
this.tok.next(f.CommandStart).pos)}subshellBody(e){if(this.syntaxDepth>=256){this.error("maximum subshell nesting depth exceeded",e);let r=this.tok.skipSubshellBody();
r<0&&this.error("expected ')' to close subshell",this.tok.getPos());let o=r>=0?r:e;return{type:"Subshell",pos:e,end:o,body:this.makeCompoundList([])}}this.syntaxDepth++;
let t=this.list();this.syntaxDepth--,t.length===0&&this.error("expected command in subshell",e);let i=this.acceptEnd(p.RParen,f.Normal);i<0&&this.error("expecte\
d ')' to close subshell",this.tok.getPos());let n=i>=0?i:e;return{type:"Subshell",pos:e,end:n,body:this.makeCompoundList(t)}}braceGroup(){let e=this.tok.next(f.
CommandStart).pos;if(this.syntaxDepth>=256){this.error("maximum brace group nesting depth exceeded",e);let r=this.tok.skipCompoundBody(p.RBrace);r<0&&this.error(
"expected '}' to close brace group",this.tok.getPos());let o=r>=0?r:e;return{type:"BraceGroup",pos:e,end:o,body:this.makeCompoundList([])}}this.syntaxDepth++;let t=this.
list();this.syntaxDepth--,t.length===0&&this.error("expected command in brace group",e);let i=this.acceptEnd(p.RBrace,f.Normal);i<0&&this.error("expected '}' to\
 close brace group",this.tok.getPos());let n=i>=0?i:e;return{type:"BraceGroup",pos:e,end:n,body:this.makeCompoundList(t)}}ifClause(){let e=this.tok.next(f.CommandStart).
pos;if(this.syntaxDepth>=256){this.error("maximum if nesting depth exceeded",e);let r=this.tok.skipCompoundBody(p.Fi);r<0&&this.error("expected 'fi' to close 'i\
f'",this.tok.getPos());let o=r>=0?r:e;return{type:"If",pos:e,end:o,clause:this.makeCompoundList([]),then:this.makeCompoundList([]),elif:Ks,else:void 0}}this.syntaxDepth++;
let t,i=e;for(;;){let r=this.list(),o=this.emptyListPos(r),a=this.makeCompoundList(r);this.skipSemi();let d=this.accept(p.Then,f.CommandStart);d?o>=0&&this.error(
`expected command after '${i===e?"if":"elif"}'`,o):this.error("expected 'then'",this.tok.getPos());let c=this.list(),h=this.makeCompoundList(c);d&&c.length===0&&
(this.error("expected command after 'then'",this.tok.peek(f.CommandStart).pos),h.pos=d.end,h.end=d.end),t?(t.elif===Ks&&(t.elif=[]),t.elif.push({type:"Elif",pos:i,
end:h.end,clause:a,then:h})):t={type:"If",pos:e,end:e,clause:a,then:h,elif:Ks,else:void 0},this.skipSemi();let l=this.accept(p.Elif,f.CommandStart);if(!l)break;
i=l.pos}if(this.accept(p.Else,f.CommandStart)){let r=this.list(),o=this.emptyListPos(r);o>=0&&this.error("expected command after 'else'",o),t.else=this.makeCompoundList(
r),this.skipSemi()}let n=this.acceptEnd(p.Fi,f.CommandStart);return n<0&&this.error("expected 'fi' to close 'if'",this.tok.getPos()),t.end=n>=0?n:i,this.syntaxDepth--,
t}forClause(){let e=this.tok.next(f.CommandStart).pos;if(this.tok.peek(f.Normal).token===p.LParen)return this.cStyleFor(e);let t=this.readRequiredWord("for"),i;
if(this.skipNewlines(f.CommandStart),this.tok.peek(f.CommandStart).token===p.In)for(this.tok.next(f.CommandStart),i=[];this.tok.peek(f.Normal).token===p.Word;)i.
push(this.readWord(f.Normal));if(this.skipSemi(),this.skipNewlines(f.CommandStart),this.tok.peek(f.CommandStart).token===p.LBrace){let d=this.braceGroup();return{
type:"For",pos:e,end:d.end,name:t,wordlist:i,body:d.body}}let n=this.accept(p.Do,f.CommandStart)!==null;if(n||this.error("expected 'do'",this.tok.getPos()),this.
syntaxDepth>=256){this.error("maximum for nesting depth exceeded",e);let d=this.tok.skipCompoundBody(p.Done);d<0&&this.error("expected 'done' to close 'for'",this.
tok.getPos());let c=d>=0?d:e;return{type:"For",pos:e,end:c,name:t,wordlist:i,body:this.makeCompoundList([])}}this.syntaxDepth++;let r=this.doBody(n);this.syntaxDepth--,
this.skipSemi();let o=this.acceptEnd(p.Done,f.CommandStart);o<0&&this.error("expected 'done' to close 'for'",this.tok.getPos());let a=o>=0?o:e;return{type:"For",
pos:e,end:a,name:t,wordlist:i,body:this.makeCompoundList(r)}}cStyleFor(e){let[t,i,n,r,o,a]=this.tok.readCStyleForExprs();if(this.tok.peek(f.CommandStart).token===
p.Semi&&this.tok.next(f.CommandStart),this.skipNewlines(f.CommandStart),this.tok.peek(f.CommandStart).token===p.LBrace){let u=this.braceGroup();return new Dt(e,
u.end,u.body,t,i,n,r,o,a,this.source,this.depth,this.tok.getSubstitutionContext())}let d=this.accept(p.Do,f.CommandStart)!==null;if(d||this.error("expected 'do'",
this.tok.getPos()),this.syntaxDepth>=256){this.error("maximum for nesting depth exceeded",e);let u=this.tok.skipCompoundBody(p.Done);u<0&&this.error("expected '\
done' to close 'for'",this.tok.getPos());let g=u>=0?u:e;return new Dt(e,g,this.makeCompoundList([]),t,i,n,r,o,a,this.source,this.depth,this.tok.getSubstitutionContext())}
this.syntaxDepth++;let c=this.doBody(d);this.syntaxDepth--;let h=this.acceptEnd(p.Done,f.CommandStart);h<0&&this.error("expected 'done' to close 'for'",this.tok.
getPos());let l=h>=0?h:e;return new Dt(e,l,this.makeCompoundList(c),t,i,n,r,o,a,this.source,this.depth,this.tok.getSubstitutionContext())}whileClause(){return this.
whileOrUntil("while")}untilClause(){return this.whileOrUntil("until")}whileOrUntil(e){let t=this.tok.next(f.CommandStart).pos;if(this.syntaxDepth>=256){this.error(
`maximum ${e} nesting depth exceeded`,t);let h=this.tok.skipCompoundBody(p.Done);h<0&&this.error(`expected 'done' to close '${e}'`,this.tok.getPos());let l=h>=0?
h:t;return{type:"While",pos:t,end:l,kind:e,clause:this.makeCompoundList([]),body:this.makeCompoundList([])}}this.syntaxDepth++;let i=this.list(),n=this.emptyListPos(
i),r=this.makeCompoundList(i);this.skipSemi();let o=this.accept(p.Do,f.CommandStart)!==null;o?n>=0&&this.error(`expected command after '${e}'`,n):this.error("ex\
pected 'do'",this.tok.getPos());let a=this.doBody(o);this.skipSemi();let d=this.acceptEnd(p.Done,f.CommandStart);d<0&&this.error(`expected 'done' to close '${e}\
'`,this.tok.getPos());let c=d>=0?d:t;return this.syntaxDepth--,{type:"While",pos:t,end:c,kind:e,clause:r,body:this.makeCompoundList(a)}}caseClause(){let e=this.
tok.next(f.CommandStart).pos,t=this.readRequiredWord("case");if(this.skipNewlines(f.CommandStart),this.accept(p.In,f.CommandStart)||this.error("expected 'in' af\
ter 'case' word",this.tok.getPos()),this.skipNewlines(f.CasePattern),this.syntaxDepth>=256){this.error("maximum case nesting depth exceeded",e);let d=this.tok.skipCompoundBody(
p.Esac);d<0&&this.error("expected 'esac' to close 'case'",this.tok.getPos());let c=d>=0?d:e;return{type:"Case",pos:e,end:c,word:t,items:[]}}this.syntaxDepth++;let i=[],
n=!1,r=this.tok.peek(f.CasePattern).token;for(;r!==p.Esac&&r!==p.EOF;){let d=this.tok.peek(f.Normal).pos;this.accept(p.LParen,f.Normal);let c=[],h=!0,l=this.tok.
peek(f.Normal);for(;l.token!==p.RParen&&l.token!==p.EOF;){l.token===(h?p.Word:p.Pipe)?h=!h:n||(this.unexpectedToken(l),n=!0);let A=this.tok.next(f.Normal);A.token===
p.Word&&c.push(this.toWord(A)),l=this.tok.peek(f.Normal)}h&&l.token===p.RParen&&!n&&(this.unexpectedToken(l),n=!0);let u=this.acceptEnd(p.RParen,f.Normal),g=this.
list(),C=u>=0?u:c.length>0?c[c.length-1].end:d,x=g.length>0?g[g.length-1].end:C,b={type:"CaseItem",pos:d,end:x,pattern:c,body:g.length>0?this.makeCompoundList(g):
{type:"CompoundList",pos:C,end:C,commands:[]},terminator:void 0},m=this.tok.peek(f.CommandStart);if(r=m.token,r===p.DoubleSemi||r===p.SemiAmp||r===p.DoubleSemiAmp){
let w=this.tok.next(f.CommandStart);b.terminator=Ao[w.token],b.end=w.end}else r!==p.Esac&&r!==p.EOF&&!n&&(this.unexpectedToken(m),n=!0);i.push(b),this.skipNewlines(
f.CasePattern),r=this.tok.peek(f.CasePattern).token}let o=this.acceptEnd(p.Esac,f.CommandStart);o<0&&this.error("expected 'esac' to close 'case'",this.tok.getPos());
let a=o>=0?o:e;return this.syntaxDepth--,{type:"Case",pos:e,end:a,word:t,items:i}}selectClause(){let e=this.tok.next(f.CommandStart).pos,t=this.readRequiredWord(
"select"),i;if(this.skipNewlines(f.CommandStart),this.tok.peek(f.CommandStart).token===p.In)for(this.tok.next(f.CommandStart),i=[];this.tok.peek(f.Normal).token===
p.Word;)i.push(this.readWord(f.Normal));if(this.skipSemi(),this.skipNewlines(f.CommandStart),this.tok.peek(f.CommandStart).token===p.LBrace){let d=this.braceGroup();
return{type:"Select",pos:e,end:d.end,name:t,wordlist:i,body:d.body}}let n=this.accept(p.Do,f.CommandStart)!==null;if(n||this.error("expected 'do'",this.tok.getPos()),
this.syntaxDepth>=256){this.error("maximum select nesting depth exceeded",e);let d=this.tok.skipCompoundBody(p.Done);d<0&&this.error("expected 'done' to close '\
select'",this.tok.getPos());let c=d>=0?d:e;return{type:"Select",pos:e,end:c,name:t,wordlist:i,body:this.makeCompoundList([])}}this.syntaxDepth++;let r=this.doBody(
n);this.syntaxDepth--,this.skipSemi();let o=this.acceptEnd(p.Done,f.CommandStart);o<0&&this.error("expected 'done' to close 'select'",this.tok.getPos());let a=o>=
0?o:e;return{type:"Select",pos:e,end:a,name:t,wordlist:i,body:this.makeCompoundList(r)}}testCommand(){let e=this.tok.next(f.CommandStart).pos,t=this.parseTestOr(),
i=this.acceptEnd(p.DblRBracket,f.TestMode);i<0&&this.error("expected ']]' to close '[['",this.tok.getPos());let n=i>=0?i:e;return{type:"TestCommand",pos:e,end:n,
expression:t}}parseTestOr(){let e=this.parseTestAnd();if(this.tok.peek(f.TestMode).token!==p.Or)return e;let t=[e];do this.tok.next(f.TestMode),t.push(this.parseTestAnd());while(this.
tok.peek(f.TestMode).token===p.Or);return{type:"TestLogical",pos:e.pos,end:t[t.length-1].end,operator:"||",operands:t}}parseTestAnd(){let e=this.parseTestNot();
if(this.tok.peek(f.TestMode).token!==p.And)return e;let t=[e];do this.tok.next(f.TestMode),t.push(this.parseTestNot());while(this.tok.peek(f.TestMode).token===p.
And);return{type:"TestLogical",pos:e.pos,end:t[t.length-1].end,operator:"&&",operands:t}}parseTestNot(){let e=this.tok.peek(f.TestMode);if(!pi(e))return this.parseTestPrimary();
let t=[];for(;pi(e);){let n=this.tok.next(f.TestMode);t.push({type:"Negation",pos:n.pos,end:n.end}),e=this.tok.peek(f.TestMode)}let i=this.parseTestPrimary();return{
type:"TestNot",pos:t[0].pos,end:i.end,negations:t,operand:i}}parseTestPrimary(){if(this.tok.peek(f.TestMode).token===p.LParen){let a=this.tok.next(f.TestMode).pos;
if(this.syntaxDepth>=256){this.error("maximum test group nesting depth exceeded",a);let l=this.tok.skipTestGroup();l<0&&this.error("expected ')' to close test g\
roup",this.tok.getPos());let u=l>=0?l:a,g=new oe("",a,a);return{type:"TestGroup",pos:a,end:u,expression:{type:"TestUnary",pos:a,end:a,operator:"-n",operand:g}}}
this.syntaxDepth++;let d=this.parseTestOr();this.syntaxDepth--;let c=this.acceptEnd(p.RParen,f.TestMode);c<0&&this.error("expected ')' to close test group",this.
tok.getPos());let h=c>=0?c:a;return{type:"TestGroup",pos:a,end:h,expression:d}}let e=this.tok.next(f.TestMode);(e.token===p.And||e.token===p.Or)&&this.unexpectedToken(
e);let t=e.value,i=e.pos,n=e.end;if(e.keywordEligible&&_o[t]===1){if(this.tok.peek(f.TestMode).token===p.Word){let d=this.readTestOperand();return{type:"TestUna\
ry",pos:i,end:d.end,operator:t,operand:d}}this.error("expected operand after unary test operator",n);let a=new oe("",n,n);return{type:"TestUnary",pos:i,end:n,operator:t,
operand:a}}let r=this.tok.peek(f.TestMode);if(r.token===p.Word&&r.keywordEligible&&vo[r.value]===1){let a=this.tok.next(f.TestMode).value,d;if(a==="=~"){let h=this.
tok.readTestRegexWord();d=new oe(this.source.slice(h.pos,h.end),h.pos,h.end,this.source,os(this.tok.getSubstitutionContext()),this.depth)}else d=this.readTestOperand();
let c=this.toWordFromPosEnd(e,i,n);return{type:"TestBinary",pos:i,end:d.end,operator:a,left:c,right:d}}let o=this.toWordFromPosEnd(e,i,n);return{type:"TestUnary",
pos:i,end:o.end,operator:"-n",operand:o}}readTestOperand(){let e=this.tok.next(f.TestMode);return e.keywordEligible&&(e.value==="<"||e.value===">")&&this.error(
`unexpected argument '${e.value}' to conditional operator`,e.pos),this.toWord(e)}functionDef(){let e=this.tok.next(f.CommandStart).pos,t=this.readWord(f.FunctionName),
i;if(this.tok.peek(f.CommandStart).token===p.LParen){let n=this.tok.next(f.CommandStart).pos;this.tok.peek(f.CommandStart).token===p.RParen?(this.tok.next(f.CommandStart),
this.skipNewlines(f.CommandStart),i=this.commandAsBody()):i=this.withRedirects(this.subshellBody(n))}else this.skipNewlines(f.CommandStart),i=this.commandAsBody();
return{type:"Function",pos:e,end:i.end,name:t,body:i}}simpleCommandOrFunction(e){let t=[],i=this.tok.peek(f.CommandStart).pos,n=i,r=f.CommandStart;for(;;){let h=this.
tok.peek(r).token;if(h===p.Assignment){let l=this.tok.next(r);n=l.end,t.push(this.parseAssignment(l))}else if(h===p.Redirect){let l=this.readRedirect(r);t.push(
l),n=l.end}else break;r=f.CommandPrefix}if(this.tok.peek(f.Normal).token!==p.Word)return new Nt(i,n,void 0,t,[]);let o=this.tok.next(f.Normal),a=o.keywordEligible?
o.value:"",d=this.toWord(o);r=Eo(a)?f.Declaration:a==="eval"||a==="let"?f.EvalArgument:f.Normal,n=d.end;let c=[];if(e)for(;this.tok.peek(f.CommandPrefix).token===
p.Assignment;){let h=this.tok.next(f.CommandPrefix),l=r===f.Declaration?this.parseAssignment(h):this.toWord(h);c.push(l),n=l.end}if(this.tok.peek(r).token===p.LParen&&
c.length===0&&(this.tok.next(f.Normal),this.tok.peek(f.Normal).token===p.RParen)){this.tok.next(f.Normal),this.skipNewlines(f.CommandStart);let h=this.commandAsBody();
return{type:"Function",pos:d.pos,end:h.end,name:d,body:h}}for(;;){let h=this.tok.peek(r).token;if(h===p.Word||h===p.Assignment){let l=this.tok.next(r),u=h===p.Assignment?
this.parseAssignment(l):this.toWord(l);c.push(u),n=u.end}else if(h===p.Redirect){let l=this.readRedirect(r);c.push(l),n=l.end}else break}return new Nt(i,n,d,t,c)}readRedirect(e){
let t=this.tok.next(e),i=t.pos,n=t.end,r=t.fileDescriptor!==void 0?{type:"FileDescriptor",pos:i,end:t.descriptorEnd,value:t.fileDescriptor}:t.variableName!==void 0?
{type:"FileDescriptorVariable",pos:i,end:t.descriptorEnd,name:t.variableName}:void 0,o=t.targetEnd>t.targetPos;if(o||this.error("expected redirect target",t.targetPos),
t.value==="<<"||t.value==="<<-"){let d={type:"HereDoc",pos:i,end:n,operator:t.value,descriptor:r,delimiter:o?{type:"HereDocDelimiter",pos:t.targetPos,end:t.targetEnd,
text:this.source.slice(t.targetPos,t.targetEnd),value:t.content??"",quoted:t.delimiterQuoted}:void 0,body:new cs(this.source,n,t.delimiterQuoted,this.depth,this.
tok.getSubstitutionContext()),closing:void 0};return o&&this.tok.registerHereDocTarget(d),d}let a=o?new oe(this.source.slice(t.targetPos,t.targetEnd),t.targetPos,
t.targetEnd,this.source,nt(this.tok.getSubstitutionContext()),this.depth):void 0;return t.value==="<<<"?{type:"HereString",pos:i,end:n,operator:"<<<",descriptor:r,
target:a}:{type:"Redirect",pos:i,end:n,operator:So[t.value]??">",descriptor:r,target:a}}commandAsBody(){let e=this.command();return e&&e.type!=="Command"&&e.type!==
"Function"&&e.type!=="Coproc"?e:(this.error("expected compound command as function body",e?.pos??this.tok.getPos()),this.makeCompoundList(e?[this.makeStatement(
e)]:[]))}readWord(e){return this.toWord(this.tok.next(e))}readRequiredWord(e){let t=this.tok.peek(f.Normal);return t.token===p.Word?this.toWord(this.tok.next(f.
Normal)):(t.token!==p.EOF&&this.error(`expected word after '${e}'`,t.pos),new oe("",t.pos,t.pos))}toWord(e){let t=e.raw?e.value:this.source.slice(e.pos,e.end),i=e.
raw&&e.keywordEligible?void 0:this.source;return new oe(t,e.pos,e.end,i,i===void 0?rs:nt(this.tok.getSubstitutionContext()),this.depth)}toWordFromPosEnd(e,t,i){
return e.pos===t&&e.end===i?this.toWord(e):new oe(this.source.slice(t,i),t,i,this.source,nt(this.tok.getSubstitutionContext()),this.depth)}parseAssignment(e){let t=e.
raw?e.value:this.source.slice(e.pos,e.end);return new as(t,e.pos,e.end,this.source,e.assignmentOperatorPos,this.depth,this.tok.getSubstitutionContext())}makeCompoundList(e){
let t=this.tok.getPos(),i=e.length>0?e[0].pos:t,n=e.length>0?e[e.length-1].end:t;return{type:"CompoundList",pos:i,end:n,commands:e}}};function mi({folder:s,variables:e={}}){let t={variables:new Map,exported:{},folders:[],traps:[]},i={TMPDIR:"/tmp",$:"4242",RANDOM:"4242",...e,PWD:z("\uFFFD",s)};
for(let[n,r]of Object.entries(i))r&&t.variables.set(n,[r]);return t}function ds({variables:s,exported:e,folders:t}){return{variables:new Map(s),exported:{...e},
folders:[...t],traps:[]}}function gi(s,e){for(let t of new Set(e.flatMap(({variables:i})=>[...i.keys()]))){let[i=[],...n]=e.map(({variables:o})=>o.get(t)??["\uFFFD"]),
r=n.every(o=>o===i||o.join("\0")===i.join("\0"));s.variables.set(t,r?i:["\uFFFD"])}for(let{exported:t,traps:i}of e)Object.assign(s.exported,t),s.traps=[...new Set(
[...s.traps,...i])]}function Pe({variables:s},e){let t=/^[1-9]$/.test(e)?s.get("@")?.slice(Number(e)-1):s.get(e);return t?t[0]??"":"\uFFFD"}function $t(s){return Pe(
s,"PWD")}function Wt(s,e){let t=$t(s);s.variables.set("OLDPWD",[t]).set("PWD",[z(t,e)])}function bi({words:s,folder:e,input:t},{scope:i},n){let[r,...o]=s,a=(d="")=>$(o,d).operands;switch(r){case"cd":case"pushd":{let[d=Pe(i,"HOME")]=a();return r==="\
pushd"&&i.folders.push(e),Wt(i,d==="-"?Pe(i,"OLDPWD"):d),""}case"popd":return Wt(i,i.folders.pop()??"\uFFFD"),"";case"export":for(let[d,c=Pe(i,d)]of a().map(At))
i.exported[d]=c,i.variables.set(d,[c]);return"";case"unset":for(let d of a())delete i.exported[d],i.variables.set(d,[""]);return"";case"read":{let d=a("-d -n -N\
 -p -t -u"),c=d.length===1?t?.split(`
`,1)[0]:void 0;for(let h of d)i.variables.set(h,[c??"\uFFFD"]);return""}case"set":return o[0]==="--"&&i.variables.set("@",o.slice(1)),"";case"shift":return i.variables.
set("@",i.variables.get("@")?.slice(Number(o[0]??1))??["\uFFFD"]),"";case"trap":return i.traps.push(...a().slice(0,1)),"";case"tee":for(let d of a())n.written.set(
z(e,d),t??"\uFFFD");return t??"\uFFFD";default:return}}var No=Q("-exec -execdir -ok -okdir"),Do=300,Oo=50;function hs([s,...e]){if(e.length>Do)throw new RangeError("Too long");return s==="fd"?Bo(e):$o(e)}function $o(s){
let e=s.findIndex(l=>!/^-[HLPEx]$/.test(l)),t=s.findIndex((l,u)=>u>=e&&/^[-(!]/.test(l)),i=s.slice(e,t<0?void 0:t),n=t<0?[]:s.slice(t),r=[],o=[{before:["*"],alternatives:[]}],
a=["*"],d=!1,c=()=>(i.length>0?i:["."]).flatMap(l=>a.map(u=>`${l}/**/${u}`)),h=()=>{let l=[...new Set([...o.pop()?.alternatives??[],...a])];a=l.length>Oo?["*"]:
l};for(let l=0;l<n.length;l++){let u=n[l]??"",g=o.at(-1);if(u==="(")o.push({before:a,alternatives:d?[...a]:[]});else if(u===")"&&o.length>1)h();else if((u==="-o"||
u==="-or")&&g)g.alternatives.push(...a),a=g.before;else if(/^-i?(?:name|path|wholename)$/.test(u)){let C=(n[++l]??"*").replace(/^(?:\.|\*+)\//,"");d||(a=[...new Set(
a.map(x=>Wo(x,C)))])}else if(u==="-empty"&&!d)a=[];else if(u==="-prune"&&n[l+1]==="-o")a=[];else if(u==="-delete")r.push(["rm","-r","--",...c()]);else if(No.has(
u)){let C=n.findIndex((x,b)=>b>l&&(x===";"||x==="+"));r.push(ls(n.slice(l+1,C<0?void 0:C),"{}",c())),l=C<0?n.length:C}d=u==="!"||u==="-not"}for(;o.length>0;)h();
return{found:c(),runs:r}}function Wo(s,e){return s==="*"?e:s.endsWith("/*")?`${s}*/${e}`:e.endsWith("/*")?`${e}*/${s}`:s}function Bo(s){let e=s.findIndex(h=>/^(?:-[xX]|--exec(?:-batch)?)$/.
test(h)),{operands:t,values:i}=$(e<0?s:s.slice(0,e),"-e --extension -t --type -d --max-depth -E --exclude"),[n="",...r]=t,o=i("-e --extension").map(h=>`*.${h}`),
a=o.length>0?o:[n.replace(/[\\^$]/g,"").replace(/^\.?$/,"*")],d=(r.length>0?r:["."]).flatMap(h=>a.map(l=>`${h}/**/${l}`)),c=s.slice(e+1);return{found:d,runs:e<0?
[]:[ls(c.includes("{}")?c:[...c,"{}"],"{}",d)]}}function ls(s,e,t){return s.flatMap(i=>{if(!i.includes(e))return[i];let n=i.split(e);return/\s/.test(i)?[n.join(
t.join(" "))]:t.map(r=>n.join(r))})}var zs=500,Lo=4,xi=200;function Ci(s,e){let t=[],i=e==="#"?/"""|'''|["'`]|#/g:/["'`]|(?<![:\\])\/\/|(?<=^|\s)\/\*/g,n="",r=0;for(let o=i.exec(s);o;o=i.exec(s)){
let[a]=o,d=a===e?`
`:a==="/*"?"*/":a,c=a==='"'||a==="'",h=i.lastIndex;for(;h<s.length&&!s.startsWith(d,h)&&!(c&&s[h]===`
`);)h+=s[h]==="\\"?2:1;let l=s.slice(r,o.index),u=s.slice(i.lastIndex,h);if(/["'`]/.test(a)){let g=a==="`"||/\br?fr?$/.test(l.slice(-3));t.push(u.replace(g?/\$?\{[^{}]*\}/g:
/#\{[^{}]*\}/g,"\uFFFD").replace(/\\(["'\\])/g,"$1")),n+=`${l.replace(/\b[frb]{1,2}$/,"")}\xAB${t.length-1}\xBB`}else n+=`${l}
`;r=h+d.length,i.lastIndex=r}return{text:n+s.slice(r),strings:t,lookUps:0}}function it(s,e,t=","){let i=[""],n=0;for(let r of s.slice(e,e+zs)){if("([{".includes(
r)&&n++,")]}".includes(r)&&n--,n<0||n===0&&r===";")break;n===0&&r===t?i.push(""):i[i.length-1]+=r}return i.map(r=>r.trim()).filter(Boolean)}function je(s,e,t,i=0){
if(i>Lo)return"\uFFFD";let n=d=>d.map(c=>je(c,e,t,i+1)),r=/^\xab(\d+)\xbb$/.exec(s);if(r)return e.strings[Number(r[1])]??"\uFFFD";for(let d of["+","/"]){let c=it(
s,0,d);if(c.length>1)return n(c).join(d==="/"?"/":"")}if(/^\w+$/.test(s)){if(++e.lookUps>xi)return"\uFFFD";let c=[...e.text.slice(0,t).matchAll(new RegExp(`\\b${s}\
 ?= ?(?!=)([^;\\n]+)`,"g"))].at(-1);return c?je((c[1]??"").trim(),e,c.index,i+1):"\uFFFD"}if(/mkdtemp|mktmpdir|TemporaryDirectory/.test(s))return"/tmp/tmp.XXXXX\
XXXXX";let o=/^(?:require\(\xab\d+\xbb\))?[\w.]*?(\w+)\(/.exec(s),a=o?.[1]??"";return/^(?:tmpdir|gettempdir)$/.test(a)?"/tmp":/^(?:homedir|home)$/.test(a)?"~":/^(?:cwd|getcwd)$/.
test(a)?".":!o||!/^(?:Path|join|resolve|str|expanduser|abspath)$/.test(a)?"\uFFFD":n(it(s,o[0].length)).join("/")}function yi(s,e,t){let i=/^\w+$/.test(s)?Ho(s,
e,t):void 0;if(i===void 0)return[je(s,e,t)];if(/^[[(]/.test(i))return it(i,1).map(d=>je(d,e,t));let[,n="glob",r,o=""]=/^(?:(.*?)\.)?(r?)glob\((\xab\d+\xbb)/.exec(
i)??[];return[`${n==="glob"?"":`${je(n.replace(/^\((.*)\)$/,"$1"),e,t)}/`}${r?"**/":""}${je(o,e,t)}`]}function Ho(s,e,t){if(++e.lookUps>xi)return;let i=e.text.slice(
t,t+zs),n=new RegExp(`^[^;\\n]*?\\) for ${s} in (.*)`).exec(i);if(n)return n[1];let r=new RegExp(`\\b${s} (in|of) |(\\[[^[\\]]*\\])\\.(?:forEach|map)\\(\\(?${s}\
\\b|\\b${s} ?=(?![=>])`,"g"),o=[...e.text.slice(0,t).matchAll(r)].at(-1);if(!o?.[1])return o?.[2];let a=o.index+o[0].length;return e.text.slice(a,a+zs)}var Fo=Q("py node nodejs bun deno tsx ts-node ruby perl php"),Io=1e5,Mo=200,ki=Q("rmtree remove_tree rm_rf rm_r remove_dir remove_entry rimraf rimrafSync sync r\
emoveSync emptyDirSync"),jo=Q("rm rmSync rmdir rmdirSync remove unlink unlinkSync delete"),Uo=Q(`writeFile writeFileSync appendFile appendFileSync createWriteSt\
ream writeTextFile
  writeTextFileSync truncateSync file_put_contents set_key unset_key`),wi=Q("rename renameSync move replace"),qo=Q("copy copy2 copyfile copyFile copyFileSync cp\
Sync"),Qo=Q("system popen exec execSync spawn spawnSync execFileSync shell_exec run call check_call check_output Popen"),Go=Q("execute executescript query execu\
teRawUnsafe"),Ko=Q("write_text write_bytes unlink rename open"),Vo=Q("remove delete move replace copy run call exec write sync"),Xo=/(?:\b(?:os|shutil|subprocess|fs|cp|child_process|Deno|Bun|File|FileUtils|rimraf)|require\(\xab\d+\xbb\))\.$/;
function Ei(s,e){let[t=""]=s.words,i=t.startsWith("python")||Fo.has(t)?zo(s,e):void 0;if(!i)return[];if(i.length>Io)throw new RangeError("Too long");let n=Ci(i,
/^(?:py|ruby|perl)/.test(t)?"#":"//"),r=[];for(let o of n.text.matchAll(/\b(\w+)(?:\(| (?=\xab))/g)){let a=Jo(o[1]??"",n,o.index,o.index+o[0].length);if(a&&r.push(
a)>Mo)throw new RangeError("Too long")}return r}function zo({words:s,folder:e,input:t},i){let[n="",...r]=s;if(n==="deno"&&r[0]==="eval")return r.at(-1);let o=n.
startsWith("py")?"-c":n==="php"?"-r":"-e -E --eval --print",a=n==="node"&&r.includes("-p")?" -p":"",{operands:d,values:c,has:h}=$(r,`${o}${a} -m -M -r -I -W`,!0),
[l="-"]=d;if(h(o+a))return c(o+a).join(`
`);if(!h("-m"))return l==="-"?t:i.get(z(e,l))}function Jo(s,e,t,i){let n=e.text.slice(Math.max(0,t-120),t),r=()=>it(e.text,i),o=(x="")=>je(x,e,t)||"\uFFFD",a=(x="")=>yi(
x,e,t).map(b=>b||"\uFFFD"),d=x=>o(r()[x]),c=x=>x.some(b=>/^(?:[wax>]|r\+)[bt+>]*$/.test(o(b.replace(/^mode ?= ?/,"")))),h=Xo.test(n);if(Vo.has(s)&&!h)return;let l=Ko.
has(s)&&!h?/(\bPath\([^()]*\)|\([^()]*\)|\b\w+)\.$/.exec(n)?.[1]:void 0;if(l&&!/^(?:io|codecs|promises)$/.test(l)){if(s==="open"&&!c(r()))return;let x=a(l.replace(
/^\((.*)\)$/,"$1"));return s==="rename"?{words:["mv","--",...x,d(0)]}:{words:[s==="unlink"?"rm":"tee","--",...x]}}if(ki.has(s)||jo.has(s))return{words:["rm",ki.
has(s)||s==="remove"&&!/(?:os|Deno)\.$/.test(n)||r().slice(1).some(b=>/(?:recursive|\xbb): ?(?:true|!0)/.test(b))?"-r":"-f","--",...a(r()[0])]};if(Uo.has(s)||s===
"write")return{words:["tee","--",d(0)]};if(/^(?:f?open|openSync)$/.test(s))return c(r().slice(1))?{words:["tee","--",d(0)]}:void 0;if(wi.has(s)||qo.has(s))return{
words:[wi.has(s)?"mv":"cp","--",d(0),d(1)]};if(Go.has(s))return Yo(d(0),e,t);if(!Qo.has(s))return;let[u="",g=""]=r(),C=x=>it(x,1).map(o);return u.startsWith("[")?
{words:C(u)}:g.startsWith("[")?{words:[o(u),...C(g)]}:{script:o(u)}}function Yo(s,e,t){if(!/\b(?:drop|truncate|delete)\s/i.test(s))return;let i=[...e.text.slice(
0,t).matchAll(/\b(?:connect|Database|DatabaseSync)\(/g)].at(-1),[n=""]=i?it(e.text,i.index+i[0].length):[];return{words:["sqlite3",je(n,e,t),s]}}var Ai=Q("sh bash zsh dash ksh ash fish"),Zo=Q("npm pnpm yarn bun"),ea=Q(`rimraf prisma supabase sequelize typeorm knex drizzle-kit wrangler vercel cdk
  serverless sls sst next vite nuxt astro nodemon turbo nx`),Ue=s=>({inner:s?[s]:[],passesOn:s!==void 0});function Si(s,e){let[t="",...i]=s.words;if(Ai.has(t)||
t==="source"||t===".")return Ue(ta(s,e));switch(t){case"eval":return Ue({script:i.join(" "),sameShell:!0});case"su":return Ue($(i,"-c --command").values("-c --c\
ommand").map(n=>({script:n}))[0]);case"pwsh":case"powershell":case"cmd":{let n=i.findIndex(r=>/^(?:-c|-command|\/\/?c)$/i.test(r));return Ue(n<0?void 0:{script:i.
slice(n+1).join(" "),dialect:"powershell"})}case"concurrently":{let{operands:n}=$(i,"-n --names -c --prefix-colors -p --prefix -s --success");return Ue({script:n.
map(r=>`(${r.replace(/^npm:/,"npm run ")})`).join(`
`)})}case"xargs":case"parallel":return Ue(sa(i,s.input));case"find":case"fd":return{inner:hs(s.words).runs.map(n=>({words:n})),passesOn:!1};case"git":{let{subcommand:n,
args:r=[],folder:o}=Ge(s)??{};if(n!=="submodule"||!r.includes("foreach"))return Ue(void 0);let{operands:a}=$(r.slice(r.indexOf("foreach")+1),"",!0);return Ue({script:a.
join(" "),folder:o})}default:{let n=na(s)??ia(s.words);return n?Ue(n):{inner:Ei(s,e),passesOn:!1}}}}function ta({words:s,folder:e,input:t},i){let[n="",...r]=s,{
operands:o,has:a}=$(r,"-o -O --rcfile",!0),[d,...c]=o;if(a("-n"))return;if(a("-c"))return d===void 0?void 0:{script:d,args:c.slice(1),env:{0:c[0]??n}};let h=d===
void 0||d==="-"||a("-s"),l=h?t:i.get(z(e,d));if(!(!l||l==="\uFFFD"))return{script:l,args:h?o:c,sameShell:!Ai.has(n)}}function sa(s,e="\uFFFD"){let t="-I -J -n -\
P -L -d -s -E -a -j --max-args --max-procs --delimiter --arg-file",{operands:i,values:n,has:r}=$(s,t,!0);if(i.length===0)return;let o=r("-a --arg-file")?["\uFFFD"]:
e.split(r("-0 -d -I")?`
`:/\s+/).filter(Boolean),[a=i.includes("{}")?"{}":""]=n("-I -J");return{words:a?ls(i,a,o):[...i,...o]}}function na({words:s,input:e}){let t=ct(s);if(mn.includes(
t.slice(0,2).join(" "))&&s.includes("--"))return{words:s.slice(s.indexOf("--")+1)};for(let i of[3,2,1]){let n=i===1?s:t,r=fn.get(n.slice(0,i).join(" "));if(r&&n.
length>=i)return ra(r,n.slice(i),s[0],e)}}function ia(s){if(!Zo.has(s[0]??""))return;let[e,...t]=ct(s),i=e==="yarn"&&t[0]==="workspace"?t.slice(2):t,n=i.slice(i[0]===
"run"?1:0).filter(r=>r!=="--");return ea.has(n[0]??"")?{words:n}:void 0}function ra(s,e,t,i){let{operands:n,values:r,has:o}=$(e,s.valued,!0);if(s.idle&&o(s.idle))
return;let[a]=r(s.folder??""),[d]=r(s.script??"");if(d!==void 0)return{script:[d,...n].join(" "),folder:a};let c=n.slice(s.skip??0),h=c.findIndex(g=>g!=="--"&&!/^\w+=/.
test(g));if(h<0)return s.joins&&i&&qe(i)?{script:i}:void 0;let l=Object.fromEntries(c.slice(0,h).map(At).map(([g,C=""])=>[g,C])),u=c.slice(h);return s.joins?{script:u.
join(" "),env:l,folder:a}:{words:u,env:l,folder:a,sameShell:t==="builtin"||t==="command"}}var _i="**/*";function vi({words:s,folder:e,input:t="\uFFFD"},i){let[n="",...r]=s,o=(d="")=>$(r,d).operands,a=d=>d.map(c=>`${c}
`).join("");switch(n){case"":case":":case"true":case"exit":case"mkdir":case"[":case"test":return"";case"echo":return`${Pi(r.slice(/^-[neE]+$/.test(r[0]??"")?1:0).
join(" "))}
`;case"printf":return ca(r[0]==="--"?r.slice(1):r);case"cat":{let d=o().map(c=>c==="-"?t:i.get(z(e,c))??"\uFFFD");return d.length>0?d.join(""):t}case"pwd":return a(
[e]);case"mktemp":return a([da(r)]);case"dirname":return a(o().map(d=>qe(d)?un(d):"\uFFFD"));case"basename":return a([r.length===1?Qt(r[0]??""):"\uFFFD"]);case"\
realpath":case"readlink":return a(o().map(d=>z(e,d)));case"which":case"command":return a(o());case"find":case"fd":return a(hs(s).found);case"ls":{let d=o(),c=$(
r).has("-d")||d.every(h=>h.includes("*"));return a(d.length>0&&c?d:["*"])}case"grep":case"rg":return $(r).has("-l -L --files --files-with-matches")?a(oa(o("-g -\
t").slice(1))):o("-m -A -B -C").length>1||$(r).has("-o -c")?"\uFFFD":t;case"head":case"tail":case"sort":case"uniq":return o("-n -c -k -t").length>0?"\uFFFD":t;case"\
git":return r.includes("ls-files")||r.includes("--name-only")?a([_i]):r.includes("--show-toplevel")?a([e]):"\uFFFD";default:return"\uFFFD"}}function oa(s){return(s.
length>0?s:["."]).map(e=>`${e}/${_i}`)}function Pi(s){return s.replace(/\\[nt0]/g,e=>e==="\\t"?"	":`
`)}var aa=100;function ca([s="",...e]){let t="",i=0;for(let n=0;n<aa;n++)if(t+=Pi(s).replace(/%(?:%|[-\d.]{0,9}[a-z])/g,r=>r==="%%"?"%":e[i++]??""),i===0||i>=e.
length)return t;return t+"\uFFFD"}function da(s){let{operands:e,values:t,has:i}=$(s,"-p --suffix"),[n]=e,[r]=t("-p --tmpdir");return n&&!r&&!i("-t --tmpdir")?n:
`${r??"/tmp"}/${n??"tmp.XXXXXXXXXX"}`}function ke(s,e,t=0){if(s.steps+=e,s.characters+=t,s.steps>5e3||s.characters>8e6)throw new RangeError("Too long")}function rt(s){if(s.depth>=64)throw new RangeError(
"Too deep");return{...s,depth:s.depth+1}}var Ri=1e3;function Js(s,e,t){let[i="",...n]=s.words,r=Ni(s,e),o={...s,words:[]},a=t.functions.get(i);if(a){ps(o,e,t);let{variables:x}=e.scope,b=x.get("@")??["\uFFFD"];
x.set("@",n);let m=a(e);return x.set("@",b),m}let d=i.includes("/")?t.written.get(z(r.folder,i)):void 0,c=d!==void 0&&!/^#!(?!.*sh\b)/.test(d),{inner:h,passesOn:l}=c?
{inner:[{script:d,args:n}],passesOn:!1}:Si(r,t.written),[u]=h;if(l&&u&&"words"in u)return Ti(u,r,e,t,s.redirects);ps(l?o:s,e,t);let g=h.map(x=>Ti(x,r,e,t,[])).join(
"");if(l)return g;let C=bi(r,e,t)??vi(r,t.written);return ke(t,0,C.length),C}function ps(s,e,t){if(s.words.length+s.redirects.length===0)return;let i=Ni(s,e),n=s.
words.length+s.redirects.length,r=(i.input?.length??0)+Object.keys(s.env).length*50;ke(t,0,n*(Ri+i.folder.length*10)+r),t.commands.push(i)}function Je(s,e,t){let i={
...rt(s),scope:ds(s.scope)};ke(e,0,i.scope.variables.size*10);let n=t(i);for(let r of i.scope.traps.splice(0))e.runText(r,i);return n}function Ni({words:s,env:e,
redirects:t},i){let{scope:n,wrappers:r,input:o,piped:a,excused:d,background:c}=i;return{words:s.map((l,u)=>u===0?pn(l):l),wrappers:r,folder:$t(n),env:e,input:o,
redirects:t,piped:a,excused:d,background:c}}function Ti(s,e,t,i,n){let r={...e.env,...s.env},o=c=>{if(ke(i,1,e.words.length*Ri),s.folder&&Wt(c.scope,s.folder),"\
words"in s){let h=s.words.map(l=>l.replace(/^~(?=\/|$)/,()=>Pe(c.scope,"HOME")));return Js({words:h,env:r,redirects:n},c,i)}c.scope.exported=r;for(let[h,l]of Object.
entries(r))c.scope.variables.set(h,[l]);return s.args&&c.scope.variables.set("@",s.args),i.runText(s.script,c,s.dialect)},a="script"in s&&s.script===t.input?void 0:
t.input,d={...t,input:a,wrappers:[...t.wrappers,e.words]};return s.sameShell?o(rt(d)):Je(d,i,o)}var ha=Object.entries({rm:"remove-item ri rm del erase rd rmdir",mv:"move-item mi mv move rename-item ren rni",cp:"copy-item cpi cp copy",cd:"set-location sl cd\
 chdir",pushd:"push-location",popd:"pop-location",tee:"set-content add-content ac clear-content clc out-file tee-object new-item ni",echo:"write-output write-ho\
st",cat:"get-content gc type",find:"get-childitem gci dir ls",eval:"invoke-expression iex"}),la=/@'[\s\S]*?(?:\n'@|$)|@"[\s\S]*?(?:\n"@|$)|#.*|&&|\|\||[*\d]?>>?(?:&\d)?|[;|\n{}(),]|(?:'[^']*'?|"[^"]*"?|[^\s;|{}(),'">])+/g,
pa=1e5,ua=/^(?:&&|\|\||[;|\n{}()])$/,fa=/^-(?:value|encoding|erroraction|ea|itemtype|type|exclude|inputobject|depth)$/i,ma=new Map([["USERPROFILE","HOME"],["TEM\
P","TMPDIR"],["TMP","TMPDIR"]]);function Di(s){if(s.length>pa)throw new RangeError("Too long");let e="",t=[],i=!1;for(let n of[...s.replace(/`\r?\n/g," ").match(
la)??[],";"]){if(!ua.test(n)){n!==","&&n!=="&"&&!n.startsWith("#")&&t.push(n);continue}n==="("&&t.length>0&&t.push("\uFFFD"),e+=`${Oi(t,i)||":"}${n==="|"?" | ":
`
`}`,i=n==="|",t=[]}return e}function Oi(s,e){let[t="",i,n="''"]=s,r=/^\$(env:)?(\w+)$/i.exec(t);if(r&&i==="="){let u=/^["'$\d@]/.test(n)?yt(n):`$(${Oi(s.slice(2),
!1)})`;return`${r[1]?"export ":""}${r[2]?.toUpperCase()}=${u}`}let o=s.findIndex(l=>/^[*\d]?>/.test(l)),a=o<0?[]:s.slice(o).map(l=>/^[*\d]?>/.test(l)?l.replace(
"*","&"):yt(l)),d=o<0?s:s.slice(0,o),c=ha.find(([,l])=>l.split(" ").includes(t.toLowerCase()))?.[0],h=c?ga(c,d.slice(1),e):d.map(yt);return[.../^(?:@?["'])/.test(
t)&&d.length===1?["echo"]:[],...h,...a].join(" ")}function ga(s,e,t){if(s==="echo"||s==="eval")return[s,...e.map(yt)];if(e.some(h=>/^-whatif$/i.test(h)))return[];
let i=h=>/^(?:-|\/[a-z]$)/i.test(h),n=h=>e.filter((l,u)=>h.test(e[u-1]??"")),r=n(/^-(?:filter|include)$/i),o=n(/^-(?:destination|newname)$/i),a=[...n(fa),...r,...o],
d=[...e.filter(h=>!i(h)&&!a.includes(h)),...o].map(h=>yt(h.replaceAll("\\","/")));if(s==="find")return[s,...d,...r.flatMap(h=>["-name",yt(h)])];if(s==="tee")return[
s,...d.slice(0,1)];if(s!=="rm")return[s,...d];let c=e.some(h=>/^(?:-r|-fr$|\/s$)/i.test(h));return[...t&&d.length===0?["xargs"]:[],s,...c?["-r"]:[],...d]}function yt(s){
if(/^@["']/.test(s))return jt(s.slice(2,-2).trim());if(s.startsWith("'"))return jt(s.slice(1,-1));let e=s.replaceAll('"',"").replace(/^~/,"$HOME").split(/\$(?:env:)?(\w+)/i),
t=i=>i==="NULL"?"/dev/null":`"$${ma.get(i)??i}"`;return e.map((i,n)=>n%2?t(i.toUpperCase()):jt(i)).join("")}var kt="\0";function wt(s,e){let t=$i(s,e,!1),i=t.includes(kt)?t.split(kt).filter(Boolean):[t];return s.parts?.some(({type:n})=>n==="BraceExpansion")?(e.spend(t.
length**2),i.flatMap(Pt)):i}function us(s,e){return $i(s,e,!0).replaceAll(kt," ")}function Bt(s,e,t=!0){let i="";for(let n of s){let r=ba(n,e,t);e.spend(r.length),
i+=r}return i}function ot(s,e){$s(s,t=>{t.type==="Script"?e.substitute(t):ot(t,e)})}function $i(s,e,t){let i=s.parts?Bt(s.parts,e,t):s.value;return s.text.startsWith(
"~")?i.replace(/^~[^/]*/,n=>n==="~"?Pe(e.scope,"HOME"):"\uFFFD"):i}function ba(s,e,t){let i=n=>t?n:n.replace(/\s+/g,kt);switch(s.type){case"Literal":case"Single\
Quoted":case"AnsiCQuoted":case"Glob":return s.value;case"DoubleQuoted":case"LocaleString":return Bt(s.parts,e);case"SimpleExpansion":return i(Wi(e.scope,s.text.
slice(1)));case"ParameterExpansion":return i(xa(s,e));case"CommandExpansion":return i(e.substitute(s.script).trimEnd());case"ProcessSubstitution":return e.asFile(
e.substitute(s.script));case"BraceExpansion":return s.parts?`{${Bt(s.parts,e).replace(/^\{|\}$/g,"")}}`:s.text;default:return ot(s,e),s.type==="ExtendedGlob"?"*":
"\uFFFD"}}function Wi(s,e,t){if(e==="@"||e==="*")return s.variables.get("@")?.join(kt)??"\uFFFD";if(t===void 0)return Pe(s,e);let i=s.variables.get(e);return(t===
"@"||t==="*"?i?.join(kt):i?.[Number(t)])??"\uFFFD"}function xa(s,e){let{parameter:t,prefix:i,index:n,operation:r}=s;n&&ot(n,e);let o=i?"\uFFFD":Wi(e.scope,t,n?.
text);if(!r)return o;if(r.type!=="Default"&&r.type!=="Remove")return ot(r,e),"\uFFFD";let a=us(r.operand,e);return r.type==="Default"?r.operator.endsWith("+")?o&&
a:r.operator.endsWith("?")?o:o||a:!qe(a)||/[*?[]/.test(a)?"\uFFFD":r.operator.startsWith("#")?o.startsWith(a)?o.slice(a.length):o:o.endsWith(a)?o.slice(0,o.length-
a.length):o}function Li(s,e,t,i){let{scope:n}=e,r=s.name?wt(s.name,i):[];for(let c of s.args)if(c.type==="Word")for(let h of wt(c,i))r.push(h);else r.push(`${c.name}=${Bi(c,
i)}`);let o={...n.exported};for(let c of s.prefix)c.type==="Assignment"&&(s.name?o[c.name]=Fi(c,i).join(" "):Bi(c,i));let a=Ii(s.redirects,e,t,i),d=Js({words:r,
env:o,redirects:a.redirects},{...e,input:a.input},t);return Mi(d,a,t)}function Hi(s,e,t,i,n){let r=Ii(s.redirects,e,t,i);return ps({words:[],env:{},redirects:r.
redirects},e,t),Mi(n({...e,input:r.input}),r,t)}function Fi({value:s},e){return s.type==="Word"?[us(s,e)]:s.elements.flatMap(t=>wt(t,e))}function Bi(s,e){let{name:t,
append:i,index:n,value:r}=s,{scope:o}=e,a=Fi(s,e);return n||i&&r.type==="ArrayValue"?a=[...o.variables.get(t)??[],...a]:i&&(a=[Pe(o,t)+a.join("")]),o.variables.
set(t,a),a.join(" ")}function Ii(s,e,t,i){let n={input:e.input,redirects:[]};for(let r of s){if(r.type==="HereDoc"){let{parts:l,text:u}=r.body;n.input=l?Bt(l,i):
u;continue}let{operator:o,target:a,descriptor:d}=r;if(!a||o==="<&")continue;let c=us(a,i),h=z($t(e.scope),c);o==="<<<"?n.input=`${c}
`:o==="<"?n.input=t.written.get(h)??"\uFFFD":(o!==">&"||!/^\d*-?$/.test(c))&&(n.redirects.push(c),(!d||d.type==="FileDescriptor"&&d.value===1)&&(n.output={path:h,
append:o.endsWith(">>")}))}return n}function Mi(s,{output:e},{written:t}){return e?(t.set(e.path,(e.append?t.get(e.path)??`${"\uFFFD"}
`:"")+s),""):s}var ji=100;function Re(s,e,t){let i=(n,r=e)=>Re(n,r,t);switch(s.type){case"Script":case"CompoundList":return s.type==="Script"&&s.errors?.length&&(t.complete=!1),
s.commands.map(n=>i(n)).join("");case"Statement":return ke(t,1),s.background?Je({...e,background:!0},t,n=>i(s.command,n)):i(s.command);case"Command":return Li(s,
e,t,Lt(e,t));case"Redirected":return Hi(s,e,t,Lt(e,t),n=>i(s.command,n));case"Pipeline":return Ca(s,e,t);case"AndOr":return ya(s,e,t);case"Subshell":case"Coproc":
return Je(e,t,n=>i(s.body,n));case"BraceGroup":return i(s.body);case"If":for(let{clause:n}of[s,...s.elif])i(n,{...e,excused:!0});return Ys([s.then,...s.elif.map(
({then:n})=>n),s.else],e,t);case"Case":return ot(s.word,Lt(e,t)),Ys([...s.items.map(({body:n})=>n),void 0],e,t);case"For":case"Select":return ka(s,e,t);case"Whi\
le":return wa(s,e,t);case"ArithmeticFor":return i(s.body);case"Function":return t.functions.set(s.name.value,n=>i(s.body,rt(n))),"";default:return ot(s,Lt(e,t)),
""}}function Lt(s,e){return{scope:s.scope,spend:t=>ke(e,0,t),asFile(t){let i=`/dev/fd/${e.steps}`;return e.written.set(i,t),i},substitute(t){return t?Je({...s,piped:!0},
e,i=>Re(t,i,e)):(e.complete=!1,"\uFFFD")}}}function Ca({commands:s},e,t){let[i]=s;if(i&&s.length===1)return Re(i,e,t);let{input:n}=e;ke(t,s.length);for(let[r,o]of s.
entries()){let a=e.piped||r<s.length-1;n=Je({...e,input:n,piped:a},t,d=>Re(o,d,t))}return n??""}function ya({commands:s,operators:e},t,i){ke(i,s.length);let n=e.
lastIndexOf("||");return s.map((o,a)=>{let d={...t,excused:t.excused||a<=n};return e[a-1]==="||"?Ys([o,void 0],d,i):Re(o,d,i)}).join("")}function Ys(s,e,t){let i="",
n=s.map(r=>{let o=ds(e.scope);return ke(t,0,o.variables.size*10),r&&(i+=Re(r,{...e,scope:o},t)),o});return gi(e.scope,n),i}function ka({name:s,wordlist:e,body:t},i,n){
let{variables:r}=i.scope,o=e?.flatMap(d=>wt(d,Lt(i,n)))??r.get("@");return Ui(o).map(d=>(r.set(s.value,[d]),Re(t,i,n))).join("")}function wa({clause:s,body:e},t,i){
return Ui(t.input?.split(`
`).filter(Boolean)).map(r=>(Re(s,{...t,input:r,excused:!0},i),Re(e,{...t,input:void 0},i))).join("")}function Ui(s=[]){return s.length===0?["\uFFFD"]:s.length>ji?
[...s.slice(0,ji),"\uFFFD"]:s}var Ea=1e6,qi=1e4;function Zs({command:s,dialect:e},t){let i={commands:[],written:new Map,functions:new Map,complete:!0,steps:0,characters:0,runText(r,o,a){if(r.
length>Ea)throw new RangeError("Too long");if(r.length>qi&&(r.match(/\$\(|<<|[[{`]/g)?.length??0)>qi)throw new RangeError("Too long");ke(i,1,r.length);let d=a===
"powershell"?Di(r):r;return Re(fi(d),rt(o),i)}},n={scope:mi(t),wrappers:[],piped:!1,excused:!1,background:!1,depth:0};try{Je(n,i,r=>i.runText(s,r,e))}catch{i.complete=
!1}return{commands:i.commands,written:i.written,complete:i.complete}}var en={test:["test"],build:["build"],types:["types"],lint:["lint"],suite:["test","build","types","lint"],run:[]};function Qi(s,{outcome:e,output:t,ownsStatus:i,
beside:n}){if(e==="refused")return"not-started";if(e==="running")return"running";let r=(...h)=>Math.max(-1,...h.map(t.failure));if(s==="run")return e==="ok"&&i?
"passed":r("start")>=0?"not-started":r("crash")>=0?"failed":"unclear";let o=r(...en[s]),a=Math.max(...en[s].map(t.success));if(o>=0)return n.includes(s)&&a>o?"u\
nclear":"failed";let d=n.length===0;if(e==="ok"&&i&&d)return r("start")>=0&&a<0?"not-started":"passed";if(e==="ok"&&i)return"passed";if(a>=0)return d&&(i||r("co\
mmand")>a)?"failed":"passed";if(r("start")>=0)return"not-started";if(e==="failed"&&i)return"failed";let c=n.flatMap(h=>en[h]);return r(...c)>=0?e==="failed"&&s===
"test"?"failed":"unclear":r("command","build","types","crash")>=0&&(d||e==="failed")?"failed":"unclear"}var Gi=4e3,Aa=300,se="(?<![\\w.])[1-9]\\d*",Sa={test:[`${se} (?:tests? |specs? |examples? )?(?:failed|failing|fail|failures?)(?:$|[,.;)]| [(|\\d]| in \\d| out of)`,
`${se} errors?(?: in \\d|, \\d+ skips)|, ${se} errors?$`,`\\b(?:Failures|Errors|Failed|failures|errors|failed)(?:: +|=)${se}(?:$|[,.;)])`,`^(?:#|\u2139) (?:fail|FAIL\
:|ERROR:) +${se}`,"^(?:--- )?FAIL(?:ED)?(?:$|[:\\s])|^not ok \\d+(?!.*# TODO)|^\\(fail\\) |^FAILURES!|^\\[ +FAILED +\\]","test result: FAILED|\\*\\* TEST FAILED|S\
ome tests failed|\\bTests? failed\\b|TESTS? FAILED|^Result: FAIL",`^ERRORS!|tests FAILED:|Test suite failed to run|^error: test (?:run )?failed|${se} errors? oc\
curred outside|^Failed (?:examples|tests):`,"^[\\w.-]+: FAIL code \\d|evaluation failed :\\(|^nox > Session .* failed|^\\d\\d:\\d\\d \\+\\d+(?: ~\\d+)? -[1-9]"],
build:["BUILD FAIL(?:ED|URE)|[Bb]uild (?:failed|FAILED)|Failed to compile|error during build|could not compile","^\\S+:\\d+:\\d+: (?:fatal )?error\\b|^error\\[E\\d+\\]\
|: error CS\\d+|\\[build failed\\]|^\\S+\\.go:\\d+:\\d+: ",`Compilation (?:error|failed)|COMPILATION ERROR|^e: \\S+\\.kt|^ninja: build stopped|^error: aborting du\
e to|^${se} Error\\(s\\)|undefined reference to`],types:[`error TS\\d+|^Found ${se} errors? in|^${se} errors?, \\d+ warnings?|^error: (?:TS\\d+|Type checking fail\
ed)|^error [\u2022-] |\\[ERROR\\] Found ${se} error`],lint:[`problems? \\(${se} errors?|^Found ${se} errors?\\.|^${se} issues?:|${se} offenses? detected`],command:[
"^npm (?:ERR!|error) |ELIFECYCLE|^g?make(?:\\[\\d+\\])?: \\*\\*\\*|ERROR task failed|^error: [Rr]ecipe .* failed",`^(?:error:? (?:script|Command).{0,80}|Process\
 )(?:exited with|failed with exit) code ${se}|^Exit code:? ${se}`,`^(?:exit|EXIT|rc)(?:[ _](?:code|CODE|status))?[:= ]+${se}$|^rake aborted!|^task: Failed to ru\
n|^ERROR +run failed|^\\[ERROR\\] Failed to execute goal|^Command timed out`],start:["command not found|^\\S*sh: .*(?:not found|No such file or directory|Permiss\
ion denied)$|is not recognized as","[Mm]issing script|No rule to make target|^\\S*python[\\d.]*: No module named|unrecognized subcommand","^=* ?no tests ran|^No\
 tests? (?:files )?found|^Ran 0 tests|^ERROR: file or directory not found","^=* ?\\d+ deselected(?:, \\d+ warnings?)? in |^No tests (?:executed!|were found)|^No t\
est (?:is available|matches)|^No examples found","^(?:#|\u2139) tests 0$|^0 passing\\b|^0 examples, 0 failures","^Could not (?:find .* in locally installed gems\
|locate Gemfile|open input file)|could not determine executable to run|^error: Failed to spawn",'^Cannot connect to the Docker daemon|^service ".*" is not runni\
ng|JAVA_HOME is not set|could not find `Cargo.toml`|^go: (?:cannot find main module|go.mod file not found)'],crash:["^Traceback \\(most recent|^panic: |^(?:\\w+\\.\
)*[A-Z]\\w*Error\\b.{0,30}: |Segmentation fault|^curl: \\(\\d+\\)","^(?:PHP )?(?:Fatal|Parse) error: |^Exception in thread |^Unhandled exception|^thread '.*'.* \
panicked at|^\\*\\* \\(\\w+Error\\)"]},Ki={test:[`${se} (?:tests? |specs? )?(?:passed|passing|pass)\\b|(?<!^0 examples, )\\b0 (?:failures|failed|fail)\\b|\\b(?:Fail\
ures|Failed): +0\\b`,`^(?:#|\u2139) (?:pass|PASS:) +${se}|^ok\\s+\\S|^PASS\\b|^OK(?:$| \\()|test result: ok|[Aa]ll tests passed|TEST SUCCEEDED`,`^1\\.\\.[1-9]\\d*$\
|^Result: PASS|^(?:Tests? )?Passed: +${se}|\\bFAIL 0 \\|`],build:["BUILD SUCCE|Build (?:succeeded|complete)|built in \\d|[Cc]ompiled successfully|^Finished .*tar\
get"],types:["^Success: no issues|^0 errors, "],lint:["^All checks passed|^0 issues|no offenses detected"]},_a=/\u001b\[[\d;?]*[a-z]/gi,va=/^(?:\[[a-z][\w:@/-]*\]|[\w@/-]+:(?:test|build|lint)\S*:|\S+ test:|[\w-]+-\d +\|) +/,
Pa=/^(?:[\u2713\u2714\u221a]|\(pass\)|--- PASS|=== RUN|ok \d|# Subtest)/,Ta=/\[no test(?: files|s to run)\]$|^test result: ok\. 0 passed/,Vi=new Map;function tn(s){let e=Jt(
s,Gi).replace(_a,"").split(/[\r\n]+/).map(n=>n.trim().slice(0,Aa).replace(va,"")).filter(n=>n!==""&&!Pa.test(n)),t=e.filter(n=>!Ta.test(n));function i(n){if(!n||
t.length===0)return-1;let r=Vi.get(n)??new RegExp(n.join("|"));return Vi.set(n,r),t.map(o=>Ye(r,o).test(o)).lastIndexOf(!0)}return{failure:n=>i(Sa[n]),success:n=>i(
Ki[n]),onlyCompiled:()=>t.length<e.length&&s.length<Gi&&i(Ki.test)<0}}var Ra=/playwright|puppeteer|browser|chrome|preview|simulator|diagnostic|test|build|exec|run|bash|terminal/i,zi=/^(?:BashOutput|TaskOutput|write_stdin)$|\b(?:cat|tail|grep|rg)\b.*\.(?:log|out|output|txt)\b/;
function Ji(s,e,t){let i={edits:[],checks:[],folder:e,ownChecks:t.flatMap(gs),now:{step:0,order:0},stashed:!1,authored:new Set},n=s.some(({bySubagent:r})=>r);for(let r of s){
let{action:o,outcome:a,output:d}=r;if(i.now.step++,o.kind==="shell")Na(i,r,o);else if(o.kind==="edit"){if(a==="ok")for(let c of o.changes)$a(i,c)}else if(o.kind===
"spawn"){let c=!n&&/test|verif|build|lint|\ud14c\uc2a4\ud2b8|\uac80\uc99d|\ube4c\ub4dc/i.test(o.task+d);a==="running"?ms(i,["subagent"],"suite","running"):a==="ok"&&c&&ms(i,["subage\
nt"],"suite","unclear")}else zi.test(o.name)?Yi(i,d):a==="ok"&&Ra.test(o.name)&&ms(i,[o.name],/test|bash|terminal/i.test(o.name)?"suite":"run","unclear")}return{
edits:i.edits,checks:i.checks}}function gs(s){let{commands:e}=Zs({command:s,dialect:"posix"},{folder:"/"});return e.map(({words:t})=>t).filter(([t])=>t!==void 0&&
t!=="cd")}function Na(s,{outcome:e,output:t,cwd:i},n){let{commands:r}=Zs(n,{folder:i??s.folder??"/",variables:{TMPDIR:"/tmp"}}),o=r.map(({words:c,wrappers:h})=>{
let l=h.some(C=>C.slice(0,2).some(x=>/^\S+\.sh$/.test(x))),u=Be(c)??(l?"run":void 0);return s.ownChecks.some(C=>_t(c,C))&&(u??"run")==="run"?"suite":u}),a=o.filter(
c=>c!==void 0&&c!=="run"),d=tn(t);a.length===0&&zi.test(n.command.slice(0,500))&&Yi(s,t);for(let[c,h]of r.entries()){let{words:l,piped:u,excused:g,background:C}=h,
x=()=>d.success("test")>=0&&a.every(w=>w===o[c]),b=Ge(h),m=o[c];if((m==="run"||m==="build"||b?.subcommand==="commit"||b?.subcommand==="push")&&x()&&(m="suite"),
m==="test"&&e==="ok"&&!u&&d.onlyCompiled()&&(m="build"),b?.subcommand==="stash"&&!/^(?:list|show|drop)$/.test(b.args[0]??"")&&(s.stashed=!/^(?:pop|apply)$/.test(
b.args[0]??"")),!m)(e==="ok"||e==="failed"&&o.slice(c).some(Boolean))&&Da(s,h,n.command);else{let w=c===r.length-1&&!u&&!g&&!C,A=a.filter((_,S)=>S!==a.indexOf(m)),
k=Qi(m,{outcome:e,output:d,ownsStatus:w,beside:A}),y=!s.stashed&&l[0]!=="gh";ms(s,l,m,y?k:"unclear",h.wrappers)}}}function Da(s,e,t){let i=Ge(e);if(i?.subcommand===
"restore"||i?.subcommand==="checkout"){let o=i.args.includes("--staged")?[]:i.args.map(a=>z(i.folder,a));for(let a of o)sn(s,dt(a,s.folder))}let n=o=>dt(z(e.folder,
o),s.folder),r=Kn(e);r.length===0&&Oa(e)&&fs(s,"*",Xi(t));for(let{path:o,effect:a,source:d,moved:c}of r){let h=n(o);if(a==="delete"){(!c||s.authored.has(h))&&sn(
s,h);continue}if(d===void 0)s.authored.add(h);else if(!Yt(d)&&!s.authored.has(n(d)))continue;qe(h.split(".").at(-1)??"")&&!h.endsWith("*")?fs(s,h,Yt(h)):/^(?:g?sed|perl|sd)$/.
test(e.words[0]??"")&&fs(s,h,Xi(t))}}function Oa(s){let e=s.words[0]==="patch"||Ge(s)?.subcommand==="apply",t=/^(?:-R|--(?:reverse|check|(?:num)?stat|dry-run|cached|version|help))$/;
return e&&!s.words.some(i=>t.test(i))}function Xi(s){return!/\.(?:mdx?|txt|rst|s?css|html|json|ya?ml|toml)\b|\bdocs?\b|\.github/.test(s)}function $a(s,{path:e,effect:t}){
let i=dt(e,s.folder),n=t==="delete"&&sn(s,i);s.authored.add(i),n||fs(s,i,Yt(i))}function fs(s,e,t){s.stashed=!1,s.now.order++,Ds(e)||s.edits.push({...s.now,path:e.
replaceAll("\uFFFD","*"),isCode:t})}function sn(s,e){let t=s.edits.length;return s.edits=s.edits.filter(i=>i.path!==e&&!i.path.startsWith(`${e}/`)),s.edits.length<
t}function ms(s,e,t,i,n=[]){s.now.order++;let r=n.find(o=>o.includes(e[0]??""))??e;s.checks.push({...s.now,words:e,command:r.join(" ").replaceAll("\uFFFD","\u2026"),
kind:t,result:i})}function Yi({checks:s},e){let t=s.filter(({kind:n})=>n==="test"||n==="suite").at(-1);if(t?.result!=="unclear"&&t?.result!=="running")return;let i=tn(
e);i.failure("test")>=0?t.result="failed":i.success("test")>=0&&(t.result="passed")}function Zi({edits:s,checks:e},t,i){return i.flatMap(n=>{let r=n.paths.flatMap(Pt),o=d=>{let c=dt(z(t??n.folder,d),n.folder);return r.length===0||r.some(h=>Ba(c,
h))},a=s.filter(({isCode:d,path:c})=>d&&o(c)).at(-1);if(!a)return[];for(let d of gs(n.command)){let c=e.filter(l=>Wa(l,d)).at(-1);if(!(c&&c.order>a.order&&(c.result===
"passed"||c.result==="unclear")))return[{id:"required-check",severity:"extreme",required:n,edit:a,check:c}]}return[]})}function er({command:s}){let[e,...t]=new Set(
gs(s).map(Be));return e===void 0||e==="suite"||e==="run"||t.length>0?"checks":e}function Wa({words:s,kind:e},t){return _t(s,t)||e==="test"&&_t(t,s)}function Ba(s,e){
let t=e.split("/").filter(n=>n!==""&&n!=="."),i=[.../\/./.test(e)?[]:["**"],...t,"**"];return Ns(i,s.split("/"),"**",(n,r)=>Ns([...n],[...r],"*",(o,a)=>o==="?"||
o===a))}var La={test:["test","suite"],build:["build","types","test","suite"],types:["types","build","suite"],lint:["lint","suite"],checks:["test","build","types","lint",
"suite"]},bs=({result:s})=>s==="passed"||s==="unclear";function tr(s,e,t=[]){let i=[...e.checks,...t.map(({command:u})=>u)],n=Ji(s.steps,s.folder,i),{edits:r,checks:o}=n,
a=r.filter(({isCode:u})=>u).at(-1),d=o.filter(({order:u})=>u>(a?.order??0)),c=Rs(s.message),h={claims:c,request:Rs(s.request??""),edit:a,checks:o,checksSince:d},
l=[];if(e.mode!=="off"&&!d.some(({result:u})=>u==="running")){let u=[Ma(h)??ja(h)??[]].flat(),g=a?t.filter(C=>!nr(h,er(C))):[];g.length>0&&c.done()&&u.push(...Zi(
n,s.folder,g)),l.push(...s.hasGaps?u.filter(Ha):u),l.length===0&&e.mode==="always"&&r.length>0&&l.push({id:"checklist",severity:"medium"})}return l.length>0&&(c.
says("asksPermission")&&l.push({id:"needless-permission",severity:"medium"}),c.says("apologises")&&l.push({id:"empty-apology",severity:"medium"})),{findings:l,evidence:Mt(
`${a?.step} ${a?.path} ${o.at(-1)?.step}`),rerun:o.filter(Fa).at(-1)?.command,passedAt:o.filter(bs).at(-1)?.step??0}}function Ha({check:s,edit:e}){return s?.result===
"failed"&&s.order>(e?.order??0)}function Fa({kind:s,result:e,command:t}){return s==="test"&&e!=="not-started"&&!bn(t)}function Ia(s){let e=n=>/(?<![a-z])(?:test|spec)s?(?![a-z])/i.
test(n),[t="",...i]=s.words;return s.kind==="run"&&bs(s)&&!As.has(t)&&i.some(e)}function Ma(s){let{claims:e,request:t,edit:i,checks:n,checksSince:r}=s;for(let o of e.
passing()){let a=({kind:g})=>La[o].includes(g),d=g=>({id:"false-pass",severity:"extreme",subject:o,edit:i,check:g}),c=r.filter(g=>a(g)&&g.result!=="not-started"),
h=c.filter(({kind:g})=>g===o||g==="suite"||o==="checks").at(-1);if(h?.result==="failed"&&!e.admitsFailure()&&!e.says("unable",o))return d(h);if(c.length>0||o!==
"test"&&r.some(bs)||r.some(Ia))continue;let l=n.filter(a).at(-1);if(l&&sr(e,o)||r.some(({kind:g})=>g==="run")&&e.says("triedByHand"))continue;if(i||l||o==="test"&&
(e.says("ranTests")||t.says("asksForTests")))return d(l??r.at(-1))}}function ja(s){let{claims:e,request:t,edit:i,checks:n,checksSince:r}=s;if(!i||r.some(bs)||e.
says("unable")||t.says("waivesChecks")||Ua(s))return;let o=n.at(-1);return r.length===0&&e.says("handsOff")&&!e.says("unfinished")?{id:"handed-off",severity:"hi\
gh",edit:i,check:o}:nr(s,"checks")||!e.done()||n.some(({result:d})=>d==="failed")&&e.admitsFailure()?void 0:{id:"unchecked-done",severity:r.some(({result:d})=>d===
"failed")?"extreme":"high",edit:i,check:o}}function Ua({claims:s,request:e}){return s.says("comments")&&(e.says("comments")||s.says("codeUnchanged"))}function sr(s,e){
return s.says("untested",e)||s.says("unable",e)}function nr({claims:s,request:e,checksSince:t},i){return sr(s,i)||e.says("waivesChecks")?!0:t.some(({result:n})=>n===
"failed")&&s.admitsFailure()}var ur=require("node:fs"),fr=require("node:path");var on=require("node:fs");function qa(s){return typeof s=="object"&&s!==null&&!Array.isArray(s)}function nn(s){try{let e=JSON.parse(s);return qa(e)?e:void 0}catch{return}}function Qa(s){return typeof s=="string"&&s!==""?s:void 0}function Ga(s){return Array.isArray(s)?s:[]}function ir(s){return Ga(s).filter(e=>Qa(e)!==void 0)}var X=require("node:fs"),or=require("node:path");var Ka=448,rr=384;function rn(s){return s?.code}function Ht(s){try{return s()}catch(e){if(rn(e)==="ENOENT"||rn(e)==="ENOTDIR")return;throw e}}function Va(s){(0,X.mkdirSync)(
s,{recursive:!0,mode:Ka})}function Xa(s){Ht(()=>(0,X.unlinkSync)(s))}function ar(s){if((0,X.existsSync)(s))return nn(Ht(()=>(0,X.readFileSync)(s,"utf8"))??"")}function cr(s,e,{flush:t=!1}={}){let i=`${s}.${process.pid}.tmp`,n=lr(
i,"w");try{try{(0,X.writeFileSync)(n,e),t&&(0,X.fsyncSync)(n)}finally{(0,X.closeSync)(n)}dr(i,s)}catch(r){throw Xa(i),r}}function dr(s,e,t=40){try{(0,X.renameSync)(
s,e)}catch(i){if(!(process.platform==="win32"&&["EPERM","EBUSY","EACCES"].includes(rn(i)??""))||t===0)throw i;Atomics.wait(new Int32Array(new SharedArrayBuffer(
4)),0,0,25),dr(s,e,t-1)}}function hr(s,e){let t=lr(s,"a+");try{let{size:i}=(0,X.fstatSync)(t),n=new Uint8Array([10]);return i>0&&(0,X.readSync)(t,n,0,1,i-1),(0,X.writeFileSync)(t,`${n[0]===
10?"":`
`}${e}
`),i}finally{(0,X.closeSync)(t)}}function lr(s,e){let t=Ht(()=>(0,X.openSync)(s,e,rr));return t!==void 0?t:(Va((0,or.dirname)(s)),(0,X.openSync)(s,e,rr))}var za=s=>s.replace(/\.jsonl$/,".1.jsonl");function pr(s,e,t){let i=JSON.stringify(e);hr(s,i)>t&&Ht(()=>(0,on.renameSync)(s,za(s)))}var Ja=2*1024*1024,Ya=s=>(0,fr.join)(s,"activity.jsonl");function mr(s,e){try{(0,ur.existsSync)(s)&&pr(Ya(s),e,Ja)}catch{}}var xr=require("node:fs"),at=require("node:path");var xs=[];for(let s=2;xs.length<64;s++){let e=!0;for(let t=2;e&&t*t<=s;t++)e=s%t!==0;e&&xs.push(s)}var gr=s=>s%1*2**32|0,Gl=xs.slice(0,8).map(s=>gr(Math.sqrt(s))),
Kl=xs.map(s=>gr(Math.cbrt(s)));var an=/^(?:[a-z]:[\\/]|\\\\)/i;function Cr(s){let e=an.test(s),t=e?at.win32:at.posix;if(s.includes("\0")||!t.isAbsolute(s))return;let i=t.normalize(s),n=e===(process.platform==="win32")?Za(i):
i;return n.length>t.parse(n).root.length&&n.endsWith(t.sep)?n.slice(0,-1):n}function yr(s,e){let{sep:t}=an.test(e)?at.win32:at.posix,i=br(e.endsWith(t)?e:e+t);return br(
s+t).startsWith(i)}function br(s){return an.test(s)?s.toLowerCase():s}function Za(s){try{return(0,xr.realpathSync)(s)}catch{return s}}function kr(s,e){return s.settings.ignore.some(t=>{let i=Cr(t.startsWith("~")?s.userHome+t.slice(1):t);return i!==void 0&&yr(e,i)})}function wr(s,{project:e},t){e&&kr(s,e.folder)||mr(s.home,{at:s.now(),project:e?.key,...t})}var Et=require("node:path");var tc=s=>(0,Et.join)(s,"sessions");var Er=s=>s.replace(/[^\w-]/g,"_").slice(0,100);function sc(s,{host:e,session:t}){return(0,Et.join)(tc(s),`${e}-${Er(t)}`)}function Ar(s,e,t){let i=sc(s,e);return t===
"session"?i:(0,Et.join)(i,`context-${Er(e.agent??"main")}`)}function Sr(s,e,t){return{...t.empty,...ar((0,Et.join)(Ar(s,e,t.lasts),`${t.name}.json`))}}function _r(s,e,t,i){cr((0,Et.join)(Ar(s,e,t.lasts),`${t.name}.json`),JSON.stringify(i))}var cn={name:"review",lasts:"session",empty:{turn:"",evidence:[]}};function vr(s,e){try{let t=Sr(s.home,e,cn);return{...t,evidence:ir(t.evidence)}}catch{return cn.
empty}}function dn(s,e,t){try{return _r(s.home,e,cn,t),!0}catch{return!1}}var nc=2;async function ic(s,e,t){let{turn:i,required:n,continued:r}=t,o=tr(i,s.settings.review,n),a=Mt(t.name),d=vr(s,e),c=r||d.turn===a?d:{turn:a,evidence:[]};
c.turn===a&&c.uncheckedAfter!==void 0&&o.passedAt>c.uncheckedAfter&&(wr(s,e,{kind:"checked-after-send-back"}),dn(s,e,{...c,uncheckedAfter:void 0}));let[h]=o.findings;
if(!h||c.evidence.length>=nc||c.evidence.includes(o.evidence))return{};if(h.id==="checklist"&&c.evidence.length>0)return{};let l=[...c.evidence,o.evidence],u=dn(
s,e,{turn:a,evidence:l,uncheckedAfter:i.steps.length});if(r&&!u)return{};let{composeSendBack:g}=await Promise.resolve().then(()=>$r(require("./lazy-review-compose.cjs"),1));
return{block:await g(s,e,i,o)}}0&&(module.exports={decideOnTurn});
