"use strict";var Tn=Object.create;var Ke=Object.defineProperty;var _n=Object.getOwnPropertyDescriptor;var vn=Object.getOwnPropertyNames;var On=Object.getPrototypeOf,In=Object.prototype.hasOwnProperty;var Fn=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of vn(t))!In.call(e,r)&&r!==n&&Ke(e,r,{get:()=>t[r],enumerable:!(o=_n(t,r))||o.enumerable});
return e};var H=(e,t,n)=>(n=e!=null?Tn(On(e)):{},Fn(t||!e||!e.__esModule?Ke(n,"default",{value:e,enumerable:!0}):n,e));function Ve(e){return!e.includes("\uFFFD")}function F(e){return new Set(e.trim().split(/\s+/))}var W=/^[a-z]:(?:[\\/]|$)/i;function U(e,t){let n=W.test(e)||W.test(t),o=n?t.replaceAll("\\","/").replace(/^\/([a-z])(?=\/|$)/i,"$1:"):t;return o.startsWith("/")||
o.startsWith("\uFFFD")||W.test(o)?o:`${n?e.replaceAll("\\","/"):e}/${o}`}function y(e,t="."){let[n="",...o]=U(e,t).split("/"),r=[];for(let s of o)s===".."?r.pop():
s!==""&&s!=="."&&r.push(s);return[W.test(n)?n.toUpperCase():n,...r].join("/")||"/"}function S(e){return e.split("/").filter(Boolean).at(-1)??""}function Y(e){let t=e.
lastIndexOf("/",e.length-2);return t<0?".":e.slice(0,t)||"/"}function x(e,t){let n=t.endsWith("/")?t:`${t}/`,o=`${e}/`.slice(0,n.length);return(W.test(t)?o.toLowerCase()===
n.toLowerCase():o===n)?e.slice(n.length).split("/").filter(Boolean):void 0}function M(e,t){return x(e,t)!==void 0}function ze(e){if(e.length>4096)return[e.replace(/\{[^{}]*\}/g,"*")];let t=[],n=[e.replace(/\{\w+\.\.\w+(?:\.\.\d+)?\}/g,"*")];for(let o=n.pop();o!==void 0;o=n.
pop()){let r=/\{([^{},]*,[^{}]*)\}/.exec(o);if(!r){t.push(o);continue}let s=(r[1]??"").split(",").reverse(),i=t.length+n.length+s.length<=256;for(let c of i?s:[
"*"])n.push(o.slice(0,r.index)+c+o.slice(r.index+r[0].length))}return[...new Set(t)]}function j(e){return/[*?]/.test(e)}function P(e,t){return e===t?!0:/[*?[]/.test(e)?Ge(e.match(/\[[^[\]]+\]|./gsu)??[],[...t],"*",Pn):!1}function B(e,t){return ze(
e).some(n=>{let o=n.split("/").filter(s=>s!==""&&s!=="."),r=n.replace(/\/$/,"").includes("/");return Ge([...r?[]:["**"],...o,"**"],t,"**",P)})}function Pn(e,t){
if(e.length<3)return e==="?"||e===t;let n=/^\[[!^]/.test(e),o=e.slice(n?2:1,-1).match(/.-.|./gsu)??[],r=s=>s.length===3?t>=s.charAt(0)&&t<=s.charAt(2):s===t;return o.
some(r)!==n}function Ge(e,t,n,o){let r=0,s;for(let i=0;i<t.length;){let c=e[r];if(c===n)s={at:++r,item:i};else if(c!==void 0&&o(c,t[i]??""))r++,i++;else if(s)r=
s.at,i=++s.item;else return!1}return e.slice(r).every(i=>i===n)}var qe=F(`node_modules bower_components .next .nuxt .output .svelte-kit .astro .angular .turbo
  .vite .parcel-cache .docusaurus .expo .swc .nyc_output .pnpm-store __pycache__ .pytest_cache .mypy_cache
  .ruff_cache .hypothesis .tox .nox .venv .eggs .ipynb_checkpoints .dart_tool .zig-cache .stack-work DerivedData
  storybook-static playwright-report blob-report htmlcov CMakeFiles .nx .nitro .open-next .sass-cache .jekyll-cache
  cdk.out .serverless .aws-sam .terragrunt-cache .cxx elm-stuff dist-newstyle`),Xe=F(`dist build out target coverage obj _build .build _site .cache .gradle .ter\
raform
  venv Pods test-results zig-out dist-ssr dist-electron cmake-build-debug cmake-build-release`),$n=F("tmp .tmp temp bin vendor generated"),Rn=["package.json","C\
argo.toml","pyproject.toml","go.mod","pom.xml"],Cn=F("src source sources scripts pages .git .github");function Ye(e,t){let n=x(e,t.project)??x(e,t.workTree);if(!n)return Nn(e,t);let o=e.split("/").slice(0,-n.length).join("/");return n.some((r,s)=>{if(qe.has(r))return!0;
let i=()=>Hn(`${o}/${n.slice(0,s+1).join("/")}`,t);return Xe.has(r)?!n.slice(0,s).some(c=>Cn.has(c))||i():$n.has(r)?t.disk.kind(o)==="unknown"?s===0&&r.endsWith(
"tmp"):i():!1})}function Nn(e,{disk:t}){if(/^\/(?:usr|opt|etc)\/|\/lib\/node_modules/.test(e))return!1;let n=e.split("/"),o=r=>Rn.some(s=>t.kind([...n.slice(0,r),
s].join("/"))==="file");return n.some((r,s)=>qe.has(r)||Xe.has(r)&&o(s))}function Hn(e,{workTree:t,disk:n}){let o=x(e,t)??[],r=o.map((i,c)=>({depth:c,file:[...o.slice(0,c),".gitignore"].join("/")})),s=!1;for(let{depth:i,file:c}of[{depth:0,
file:".git/info/exclude"},...r])for(let u of n.readText(`${t}/${c}`)?.split(`
`)??[]){let a=u.trim(),m=a.replace(/^!/,"");/^[^#]/.test(m)&&B(m,[...o.slice(i),"\0"])&&(s=m===a)}return s}var Mn=(e,t)=>(e.charCodeAt(t)&64512)===56320;function jn(e,t){return e.slice(0,Mn(e,t)?t-1:t)}function J(e,t){return e.length<=t?e:`${jn(e,t-1)}\u2026`}function Je(e){return e.replace(/[\s\u2502\u2503\u2551]+/g," ").trim()}var Ln=200,Dn=4096;function Qe(e,t){let{disk:n}=t,o=e.path.length>Dn?`${"\uFFFD"}/${S(e.path).slice(-255)}`:e.path,s=e.source!==void 0&&n.kind(o)==="folder"?`${o}\
/${S(e.source??"")}`:o,i=[s,...Kn(s,n)].flatMap(a=>{if(a.startsWith("\uFFFD")||/(?:\/|\/\.\.?)$/.test(a))return[Wn(a,n)];let m=y(n.realPath(Y(a)),`./${S(a)}`);return e.
effect==="write"&&n.kind(m)==="link"?[m,n.realPath(a)]:[m]}),u=M(s,t.workTree)&&s.includes("/../")&&Bn(t.workTree,t);return[...new Set(i)].map(a=>({...e,path:a,
scratch:!u&&Un(a,t)}))}function Wn(e,t){return e.startsWith("\uFFFD")?y("/",e):t.realPath(e)}function Un(e,t){let n=[t.workTree,t.project,t.userHome,t.dataFolder];
return t.tempFolders.some(o=>{let r=x(e,o);return!r||r[0]==="\uFFFD"||r.every(s=>/^\*+$/.test(s))?!1:!n.some(s=>{let i=x(s,o);return!i||i.length===0&&s===t.userHome?
!1:i.every((c,u)=>P(r[u]?.replaceAll("\uFFFD","*")??c,c))})})}function Bn(e,{tempFolders:t}){return t.some(n=>M(e,n))}function Q(e,{project:t,userHome:n}){let o=x(
e,t)?.join("/"),r=x(e,n),s=o||(r?["~",...r].join("/"):e);return J(s.replaceAll("\uFFFD","\u2026"),120)}function Kn(e,t){if(!j(e)||!Ve(e)||e.includes("**"))return[];
let[n="",...o]=e.split("/"),r=[n];for(let s of o){let i=u=>(s.startsWith(".")||!u.startsWith("."))&&P(s,u),c=u=>(j(s)?t.list(`${u}/`).filter(i):[s]).map(a=>`${u}\
/${a}`);r=r.flatMap(c).slice(0,Ln)}return r.filter(s=>t.kind(s)!=="absent")}var Ze=/[._-](?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:[._-]|$)|\.(?:[cm]?[jt]s|md)$/,et=new Map(Object.entries({"package-lock.json":"npm ins\
tall","npm-shrinkwrap.json":"npm install","pnpm-lock.yaml":"pnpm install","yarn.lock":"yarn install","bun.lock":"bun install","bun.lockb":"bun install","deno.lo\
ck":"deno install","cargo.lock":"cargo update <crate>","go.sum":"go mod tidy","poetry.lock":"poetry lock","uv.lock":"uv lock","pdm.lock":"pdm lock","pipfile.loc\
k":"pipenv lock","gemfile.lock":"bundle install","composer.lock":"composer update <package>","podfile.lock":"pod install","pubspec.lock":"dart pub get","mix.loc\
k":"mix deps.get","flake.lock":"nix flake lock","package.resolved":"swift package resolve","packages.lock.json":"dotnet restore","gradle.lockfile":"gradle depen\
dencies --write-locks",".terraform.lock.hcl":"terraform init"})),Vn=[".env",".env.local",".env.production","id_rsa","id_ed25519",...et.keys()],zn=["a",".a","a.a",
"a.json","a.yaml","a.hcl"],Gn=F("config known_hosts known_hosts.old allowed_signers");function qn(e){return Ze.test(S(e).toLowerCase())}function*tt(e,t){let{path:n,
effect:o}=e,r=`It would ${e.moved?"move":o} ${Q(n,t)}`;if(Xn(e,t)&&(yield{rule:"self-protect",reason:`${r}, where otw keeps the user's words and settings.`,instead:"\
Read with `otw list` or `otw config get`, and ask the user for any change."}),e.scratch||e.onlyIfAbsent)return;let s=n.toLowerCase(),i=Yn(S(s).replaceAll("\uFFFD",
"*"));/^\.env(?:rc)?(?:$|[._*-])/.test(i)&&!Ze.test(i)&&!Jn(e,t)&&(yield{rule:"protect-env",reason:`${r}, which holds secrets that git cannot restore.`,instead:"\
Put the key in .env.example and ask the user to set it, or set it for one run: `KEY=value <command>`."});let c=et.get(i);if(c&&!Ye(n,t)){let a=`Change the manif\
est and run \`${c}\`.`;yield{rule:"protect-lockfile",reason:`${r}, which only the package manager should change.`,instead:a}}Qn(i,s)&&(yield{rule:"protect-key",
reason:`${r}, a private key.`,instead:"Make a test key in a temporary folder: `openssl genrsa -out /tmp/test.key`. Leave real keys to the user."});let u=o==="de\
lete"&&i.endsWith(".lock");/\/\.git(?:\/|$)/.test(s)&&!u&&!s.endsWith("/.git/info/exclude")&&(yield{rule:"protect-git",reason:`${r}, which is git's own record.`,
instead:"Use git's own commands, such as `git config` or `git branch`."})}function Xn({path:e,moved:t},{dataFolder:n}){return M(e.toLowerCase(),n.toLowerCase())||
e.startsWith(`${"\uFFFD"}/.otw/`)?!0:t===!0&&M(n,e)}function Yn(e){return!j(e)||zn.some(t=>P(e,t))?e:Vn.find(t=>P(e,t))??e}function Jn({path:e,source:t},{disk:n}){
if(t===void 0||!(qn(t)||S(t).startsWith(".env")))return!1;let o=n.kind(e);return o==="absent"||o==="unknown"&&/\.(?:bak|backup|orig|old)\b/.test(S(e))}function Qn(e,t){
return/\.pub$|(?:^|[._-])(?:pub|public|example|sample)[._-]/.test(e)?!1:/\/\.ssh(?:\/|$)/.test(t)?!Gn.has(e):e.endsWith(".pem")?/key|priv/.test(e)||!/cert|chain|crt|csr|(?:^|[._-])ca[._-]/.
test(e):/^id_(?:rsa|dsa|ecdsa|ed25519)(?:_\w+)?$|\.(?:key|p8|p12|pfx|ppk|jks|keystore)$/.test(e)}function Zn({id:e="rule",message:t,corrections:n},o){return{rule:e,reason:o,instead:t??"Find another way, or ask the user.",corrections:n}}function nt(e,t,n){let o=[
e.path??[]].flat().find(s=>er(s,t,n));if(o===void 0)return;let r=t.moved?"move":t.effect;return Zn(e,`It would ${r} ${Q(t.path,n)}, and the user protects ${o}.`)}
function er(e,{path:t,recursive:n,moved:o},r){let{project:s,workTree:i,userHome:c,disk:u}=r,a=e.replaceAll("\\","/").replace(/^~(?=\/|$)/,()=>c),m=(f,d)=>{let g=x(
t,d);if(!g)return!1;if(B(f,g))return!0;let O=f.split("/").filter(N=>N!==""&&N!=="."),w=O.slice(0,g.length);return!!(n||o)&&O.length>g.length&&!w.includes("**")&&
B(`/${w.join("/")}`,g)};if(m(a,s)||m(a,i))return!0;let b=/^(?:[a-z]:)?\/(?:[^/*?[{]+\/)*/i.exec(a)?.[0];return b!==void 0&&m(`/${a.slice(b.length)}`,u.realPath(
y("/",b)))}function rt({changes:e},t,n){let o=e.flatMap(({path:s,effect:i})=>{let c=s.replace(/^~(?=\/)/,()=>n.userHome);return Qe({path:U(n.cwd,c),effect:i},n)}),[r]=o.flatMap(
s=>tr(s,t,n)??[]);return{denial:r,commands:[],paths:o.map(({path:s})=>s)}}function tr(e,{builtIn:t,own:n},o){return[...tt(e,o)].find(({rule:r})=>t.has(r))??n.flatMap(
r=>nt(r,e,o)??[])[0]}var ot=["rm-recursive","find-delete","git-push","git-discard","git-refs","device","database","infra","protect-env","protect-lockfile","protect-key","protect-git"],
nr=["dev-server","commit-attribution","commit-and-push","skip-hooks"],ye={off:["self-protect"],standard:[...ot,"self-protect"],strict:[...ot,...nr,"self-protect"]},
he=ye.strict;function st({preset:e,enable:t,disable:n,protect:o,rules:r}){let s=[...ye[e],...t].filter(c=>!n.includes(c)),i=r.map((c,u)=>({...c,id:c.id??`rule-${u+1}`}));return{
builtIn:new Set(s),own:o.length>0?[{id:"protect",path:o},...i]:i}}var k=require("node:fs"),ct=require("node:path");function it(e){let[t,n]=e;return t===255&&n===254||t&&n===0?"utf-16le":t===254&&n===255||t===0&&n?"utf-16be":"utf-8"}function Z(e){try{return new TextDecoder(it(
e),{fatal:!0}).decode(e)}catch{return}}var rr=256*1024,or=16,sr=1024,ir=3e4;function at(e){let t=be(e)!=="absent",n=0,o=r=>(n+=r.split("/").length,n<=ir);return{kind(r){let s=o(r)?be(r):"unknown";return s===
"absent"&&!t?"unknown":s},realPath:r=>o(r)&&r.length<=sr?xe(r,or):y("/",r),list:r=>o(r)&&K(()=>(0,k.readdirSync)(r))||[],readText:r=>K(()=>{let s=(0,k.statSync)(
r);return s.isFile()&&s.size<=rr?Z((0,k.readFileSync)(r)):void 0})}}function be(e){let t=K(()=>(0,k.lstatSync)(e,{throwIfNoEntry:!1}));return t?t.isSymbolicLink()?
"link":t.isDirectory()?"folder":"file":"absent"}function xe(e,t){if(/^\/dev\/(?:std|fd\/)|^\/proc\/self\//.test(e))return y("/",e);let n=be(e),o=n==="absent"?void 0:
K(()=>k.realpathSync.native(e));if(o!==void 0)return y("/",o.replaceAll(ct.sep,"/"));let r=Y(e);if(r==="."||r===e)return y("/",e);let s=n==="link"&&t>0?K(()=>(0,k.readlinkSync)(
e)):void 0;return s!==void 0?xe(U(r,s),t-1):y(xe(r,t),`./${S(e)}`)}function K(e){try{return e()}catch{return}}var cr=["/tmp","/var/tmp","/dev/shm","/var/folders","/private/tmp","/private/var/tmp","/private/var/folders"];async function ut(e,t,n){let o=ar(e,t),r=st(e.settings.
guard);if(r.own.some(({folder:i})=>i)){let{appliesIn:i}=await Promise.resolve().then(()=>H(require("./lazy-guard-rule-scope.cjs"),1));r.own=r.own.filter(c=>i(e,
c,t.folder))}if(n.kind==="edit")return rt(n,r,o);let{checkShell:s}=await Promise.resolve().then(()=>H(require("./lazy-guard-check-shell.cjs"),1));return s(n,r,o)}
function ar({env:e,home:t,userHome:n},{folder:o,cwd:r}){let s=at(o),i=f=>s.realPath(y("\uFFFD",f)),c=i(o||r),u=e.TMPDIR||e.TEMP||e.TMP,a={userHome:i(n),tempFolders:[
...cr,i(u||"/tmp")]},m=c,b=f=>["file","folder"].includes(s.kind(`${f}/.git`));for(let f=c;f.includes("/",1)&&f!==a.userHome&&!a.tempFolders.includes(f);f=y(f,".\
."))if(b(f)){m=f;break}return{...a,project:c,workTree:m,cwd:r&&r!==o?i(r):c,dataFolder:i(t),variables:{HOME:n,TMPDIR:u??"/tmp",OTW_HOME:t,USER:e.USER,CLAUDE_PROJECT_DIR:o},
disk:s}}function ee(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return Math.imul(t^t>>>15,2246822507)>>>2}var te=(e,t="")=>ee(`${e} ${t}`)|1;var ur=200;function lt({commands:e,paths:t}){let n=new Set;for(let[o="",...r]of e.map(dt)){n.add(te("command",o));for(let s of r.filter(dr).slice(0,3))n.add(te("command",`${o}\
 ${s}`))}for(let o of t){let r=o.toLowerCase();for(let s of["",pr(r),...r.split(/[\\/]/)])n.add(te("path",s))}return[...n].slice(0,ur)}var lr=["npm","pnpm","yarn","bun"];function dt(e){let[t="",...n]=e;if(/^python[\d.]*$/.test(t)&&n[0]==="-m")return dt(n.slice(1));let o=t.replace(/^(python|pip)[\d.]+$/,"$1");return lr.includes(o)&&
(n[0]==="i"||n[0]==="add")?[o,"install",...n.slice(1)]:[o,...n]}var dr=e=>!e.startsWith("-");function pr(e){return/\.\w+$/.exec(e.slice(-20))?.[0]??""}var pt="store";var ve=require("node:fs"),xt=require("node:path");var ke=["claude","codex"];function Se(e){return ke.includes(e)}function $(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function A(e){try{let t=JSON.parse(e);return $(t)?t:void 0}catch{return}}function E(e){return $(
e)?e:{}}function l(e){return typeof e=="string"&&e!==""?e:void 0}function ne(e){return Array.isArray(e)?e:[]}function we(e){return ne(e).filter(t=>l(t)!==void 0)}var fr="0123456789abcdefghjkmnpqrstvwxyz";function Ae(e){let t=2166136261,n=2654435769;for(let o=0;o<e.length;o++){let r=e.charCodeAt(o);t=Math.imul(t^r,16777619),
n=Math.imul(n^r,1540483477),n^=n>>>15}return ft(t)+ft(n)}function ft(e){let t=Math.imul(e^e>>>16,2246822507);return[27,22,17,12].map(n=>fr[t>>>n&31]).join("")}var mr=["system-reminder","environment[-_](?:context|instructions|details)","(?:permissions|user|developer)[-_ ]instructions","instructions","command-(?:name|me\
ssage|args)","local-command-(?:caveat|stdout|stderr)","bash-(?:input|stdout|stderr)","request-interrupted","turn_aborted","(?:task|subagent)[-_]notification","(\
?:teammate|agent|aside_agent|system|automated)[-_]message","automation","hook_prompt","codex_(?:delegation|internal_context)","recommended_plugins","skill"],as=new RegExp(
[`^<(?:${mr.join("|")})[\\s>/]`,"^\\[(?:off-the-wall|request interrupted|automated (?:message|task)|automation|system[- ]reminder|relay|subagent)\\b","^#+ agent\
s\\.md instructions"].join("|"));var p=require("node:fs"),gt=require("node:path");var gr=448,mt=384;function re(e){return e?.code}function I(e){try{return e()}catch(t){if(re(t)==="ENOENT"||re(t)==="ENOTDIR")return;throw t}}function yr(e){(0,p.mkdirSync)(
e,{recursive:!0,mode:gr})}function hr(e){I(()=>(0,p.unlinkSync)(e))}function Ee(e){if((0,p.existsSync)(e))return A(I(()=>(0,p.readFileSync)(e,"utf8"))??"")}function Te(e,t,{flush:n=!1}={}){
let o=`${e}.${process.pid}.tmp`,r=_e(o,"w");try{try{(0,p.writeFileSync)(r,t),n&&(0,p.fsyncSync)(r)}finally{(0,p.closeSync)(r)}yt(o,e)}catch(s){throw hr(o),s}}function yt(e,t,n=40){
try{(0,p.renameSync)(e,t)}catch(o){if(!(process.platform==="win32"&&["EPERM","EBUSY","EACCES"].includes(re(o)??""))||n===0)throw o;Atomics.wait(new Int32Array(new SharedArrayBuffer(
4)),0,0,25),yt(e,t,n-1)}}function ht(e){try{return(0,p.closeSync)(_e(e,"wx")),!0}catch(t){if(re(t)==="EEXIST")return!1;throw t}}function bt(e,t){let n=_e(e,"a+");
try{let{size:o}=(0,p.fstatSync)(n),r=new Uint8Array([10]);return o>0&&(0,p.readSync)(n,r,0,1,o-1),(0,p.writeFileSync)(n,`${r[0]===10?"":`
`}${t}
`),o}finally{(0,p.closeSync)(n)}}function _e(e,t){let n=I(()=>(0,p.openSync)(e,t,mt));return n!==void 0?n:(yr((0,gt.dirname)(e)),(0,p.openSync)(e,t,mt))}var br=e=>(0,xt.join)(e,"corrections.jsonl");function oe(e){let t=(0,ve.statSync)(br(e),{throwIfNoEntry:!1});return t?`${t.ino}:${t.size}:${t.mtimeMs}:${t.ctimeMs}`:
""}var T=require("node:fs"),At=require("node:path");var kt="the search index is damaged",V=()=>new Error(kt),St=e=>e instanceof Error&&e.message===kt;function Oe(e,t,n,o){let r=~e;for(let s=n;s<o;s++)r=(r<<5)-r+t[s]|
0;return r}var xr=(e,t)=>(e>>>1)%t,kr=16384;function se(e,t){let{0:n,1:o}=t,r;return s=>{let i=xr(s,o);o<kr&&(r??=e(n,o+1));let c=r?.subarray(i)??e(n+i,2),u=c[0];
return Sr(e(u,c[1]-u),n+i,s)}}function Sr(e,t,n){let o=e.length-1;if(e[o]!==Oe(t,e,0,o))throw V();for(let r=0;r<o;){let s=r+2+e[r+1];if(e[r]===n)return e.subarray(
r+2,s);r=Math.max(s,r+2)}}var wr=2,z=8,wt=e=>(0,At.join)(e,"index.bin");function Ar(e,t){return Et(`${wr} ${t} ${e}`)}var Et=e=>[ee(e),ee(`${e.length}${e}`)];function Er(e,t,n,o){let r=Int32Array.
of(...e,t,...n,...o,0);return r[z-1]=Oe(0,r,0,z-1),r}function Tt(e,t,n=oe(e)){let o=(0,T.statSync)(wt(e),{throwIfNoEntry:!1});if(!o?.isFile()||o.size<z*4)return;
let r=I(()=>(0,T.openSync)(wt(e),"r"));if(r===void 0)return;let s=o.size/4,i=(f,d)=>{if(f<0||d<1||f+d>s)throw V();let g=new Int32Array(d);if((0,T.readSync)(r,g,
0,d*4,f*4)<d*4)throw V();return g},c=new Int32Array(z);(0,T.readSync)(r,c,0,z*4,0);let u=Ie(c,3),a=Ie(c,5);if(c.join()!==Er(Ar(n,t),s,u,a).join()){(0,T.closeSync)(
r);return}let m=se(i,u),b=se(i,a);return{shelf(f){let[d,g]=Et(f),O=m(d)??new Int32Array(0);for(let w=0;w<O.length;w+=3)if(O[w]===g)return se(i,Ie(O,w+1))},row(f){
let d=b(f*2);if(!d)throw V();return d},close:()=>(0,T.closeSync)(r)}}var Ie=(e,t)=>[e[t],e[t+1]];async function _t(e,t,n){if(!e.settings.recall||!e.settings.recallAtAction||!Tr(e,n))return{};let{remindOfTies:o}=await Promise.resolve().then(()=>H(require("./lazy-recall-remind.cjs"),1));
return o(e,t,n)}function Tr({home:e,settings:t},n){let o=oe(e);if(o===""||n.commands.length+n.paths.length===0)return!1;let r=Tt(e,t.scope,o);if(!r)return!0;try{
let s=r.shelf(pt);return lt(n).some(i=>s?.(i))}catch(s){if(St(s))return!0;throw s}finally{r.close()}}var Fe=require("node:fs"),L=require("node:path");var _r=e=>(0,L.join)(e,"sessions");var Pe=e=>e.replace(/[^\w-]/g,"_").slice(0,100);function vr(e,{host:t,session:n}){return(0,L.join)(_r(e),`${t}-${Pe(n)}`)}function vt(e,t,n){let o=vr(e,t);return n===
"session"?o:(0,L.join)(o,`context-${Pe(t.agent??"main")}`)}function Ot(e,t,n){return{...n.empty,...Ee((0,L.join)(vt(e,t,n.lasts),`${n.name}.json`))}}function It(e,t,n,o){let r=(0,L.join)(vt(e,t,n),`${Pe(o)}.once`);return!(0,Fe.existsSync)(r)&&ht(r)}var Or={name:"pause",lasts:"session",empty:{paused:!1}};function Ft(e,t){return Ot(e.home,t,Or).paused}function ie(e){return e instanceof Error?e.message:String(e)}var Ir=/[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;function ce(e){return e.replace(Ir,t=>`\\u${t.charCodeAt(0).toString(16).padStart(4,
"0")}`)}var Pt=require("node:path");var Fr=e=>(0,Pt.join)(e,"last-fault.json");function $t(e,t){Te(Fr(e),JSON.stringify(t))}var Rt=require("node:fs"),G=require("node:path");function $e({env:e,dist:t}){return(e.PATH??e.Path??"").split(G.delimiter).filter(r=>r!==""&&!r.includes("_npx")).
some(r=>(0,Rt.existsSync)((0,G.join)(r,"otw")))?"otw":`node "${(0,G.join)(t,"cli.cjs")}"`}async function Ct(e,t,n){let o=[];for(let[s,i]of Object.entries(n))try{o.push(await i()??{})}catch(c){o.push(Re(e,t,s,c))}let r=(s,i)=>[...new Set(o.flatMap(c=>c[s]||
[]))].join(i)||void 0;return{context:r("context",`

`),notice:r("notice",`
`),block:r("block",`

`)}}function Re(e,t,n,o){let r=ce(J(Je(ie(o)),300)),s=o?.code;try{if($t(e.home,{at:e.now(),where:n,reason:r}),!It(e.home,t,"session",`fault-${s??Ae(r)}`))return{}}catch{
return{notice:`otw ${`cannot write to ${e.home} (${s??r})`}, so nothing new is saved. Run: ${$e(e)} doctor`}}return{notice:`otw: ${n} failed (${r}). Run: ${$e(e)}\
 doctor`}}async function Nt(e,t,n,o){if(n.kind==="spawn"){if(Ft(e,t))return{};let{checkSpawn:s}=await Promise.resolve().then(()=>H(require("./lazy-routing-check-spawn.cjs"),1));
return s(e,t,n)}let r;return Ct(e,t,{async guard(){let{denial:s,commands:i,paths:c}=await ut(e,t,n);if(!s){r={commands:i,paths:c};return}let{deny:u}=await Promise.resolve().then(()=>H(require("./lazy-guard-deny.cjs"),1));
return u(e,t,{action:n,input:o},s)},recall:()=>r&&_t(e,t,r)})}function q(){return{capture:!0,recall:!0,routing:!0,recallWide:!0,recallAtAction:!0,quoteLength:200,scope:"directory",captureHeadless:!1,ignore:[],notify:"saved",
judge:{mode:"model",dailyLimit:200},models:{claude:{},codex:{}},guard:{preset:"standard",enable:[],disable:[],protect:[],rules:[]},review:{mode:"evidence",checks:[]},
feedback:{enabled:!0}}}function Ht(){return{...q(),capture:!1,recall:!1,routing:!1,recallWide:!1,recallAtAction:!1,review:{mode:"off",checks:[]},feedback:{enabled:!1}}}var qt=require("node:path");var Ne=["program","path","commitMessage"],Ce=[...Ne,"subcommand","flags","corrections"],Mt=["id","message","folder"],jt=100,Lt=1e3,Pr=e=>typeof e=="string"&&e.trim()!==
""&&e.length<=Lt;function Dt(e){if(!$(e))return'must be an object, such as {"program": "npm", "message": "Use pnpm."}';for(let[t,n]of Object.entries(e)){let o=n===
void 0?void 0:$r(t,n);if(o)return o}if(Ne.filter(t=>e[t]).length!==1)return`must have exactly one of ${Ne.join(", ")}`;if((e.subcommand||e.flags)&&!e.program)return"\
needs a program for its subcommand or flags"}function $r(e,t){let n=Ce.includes(e)&&Array.isArray(t)?t:[t],o=r=>n.every(s=>r.test(s));if(!Ce.includes(e)&&!Mt.includes(
e))return`has the unknown key ${JSON.stringify(e)}; use ${[...Ce,...Mt].join(", ")}`;if(e==="corrections"&&!Array.isArray(t))return"needs a list of ids for corr\
ections";if(!n.every(Pr))return`needs text of 1 to ${Lt} characters for ${e}`;if(n.length>jt||n.length===0&&e!=="corrections")return`needs 1 to ${jt} values for\
 ${e}`;if(e==="id"&&!o(/^[\w.-]{1,60}$/))return"needs an id of up to 60 letters, digits and dashes";if(e==="program"&&!o(/^\S+$/))return"needs one word for prog\
ram; put the rest in subcommand or flags";if(e==="flags"&&!o(/^-\S+$/))return'needs flags such as "-f" or "--force"';if(e==="folder"&&!o(/^(?:~$|~?[\\/]|[a-z]:[\\/])/i))
return"needs an absolute folder, or one that starts with ~"}var C=(e,t)=>n=>t(n)?void 0:`must be ${e}`,Me=e=>typeof e=="string"&&e.trim()!==""&&ce(e)===e,R={holds:"literal",check:C("true or false",e=>typeof e=="boolean")},
Rr={holds:"text",check:C("a model name",Me)},Wt=(e,t)=>({holds:"literal",check:C(`a whole number from ${e} to ${t}`,n=>Number.isInteger(n)&&Number(n)>=e&&Number(
n)<=t)}),X=(...e)=>({holds:"text",check:C(`one of ${e.join(", ")}`,t=>e.includes(t))}),Ut=1e3,ae=e=>({holds:"list",check(t){if(!Array.isArray(t))return"must be \
a list, such as []";if(t.length>Ut)return`must hold at most ${Ut} items`;let n=t.findIndex(o=>e(o)!==void 0);return n<0?void 0:`item ${n+1} ${e(t[n])}`}}),He=ae(
C("one line of text",Me)),Bt=ae(C(`one of ${he.join(", ")}`,e=>he.includes(e))),Cr=ae(C("an absolute folder, or one that starts with ~",e=>Me(e)&&/^(?:~$|~[\\/]|[\\/]|[a-z]:[\\/])/i.
test(e))),Kt=new Map([["capture",R],["recall",R],["routing",R],["recallWide",R],["recallAtAction",R],["quoteLength",Wt(20,2e3)],["scope",X("directory","reposito\
ry")],["captureHeadless",R],["ignore",Cr],["notify",X("saved","all","off")],["judge.mode",X("model","offline")],["judge.dailyLimit",Wt(0,1e6)],...ke.flatMap(e=>[
`judge.${e}`,`models.${e}.small`,`models.${e}.mid`,`models.${e}.large`].map(t=>[t,Rr])),["guard.preset",X("standard","strict","off")],["guard.enable",Bt],["guar\
d.disable",Bt],["guard.protect",He],["guard.rules",ae(Dt)],["review.mode",X("evidence","always","off")],["review.checks",He],["feedback.enabled",R],["feedback.k\
eywords",He]]);function Nr(e){return[...Kt.keys()].some(t=>t.startsWith(`${e}.`))}function Vt(e){let t=q();return zt(t,e,[])??{settings:t}}function zt(e,t,n){for(let[
o,r]of Object.entries(t)){let s=[...n,o],i=s.join("."),c=Kt.get(i);if(!c&&!Nr(i))return{path:s,problem:"is not a setting"};if(o.includes("."))return{path:s,problem:"\
must be written as nested objects"};if(c){let u=c.check(r);if(u)return{path:s,problem:u};e[o]=r}else{if(!$(r))return{path:s,problem:"must be an object, such as \
{}"};let u=zt(e[o],r,s);if(u)return u}}}var ue=require("node:fs");var Hr=1024*1024;function Gt(e,t){let n=(0,ue.statSync)(e,{throwIfNoEntry:!1});if(n){if(!n.isFile())throw new Error(`${e} is not a regular file`);return Mr(e,n.
size,t,()=>(0,ue.readFileSync)(e))}}function Mr(e,t,n,o){if(t>n*Hr)throw new Error(`${e} is larger than ${n} MiB`);let r=Z(o());if(r===void 0)throw new Error(`${e} is not Unicode text; save it as \
UTF-8`);return r}var jr=1,Xt=e=>(0,qt.join)(e,"config.json");async function Yt(e){try{let t=Lr(e);if(t===void 0)return{ok:!0,value:q()};let n=A(t),o=n&&Vt(n);if(o&&"settings"in o)
return{ok:!0,value:o.settings};let{parseConfig:r}=await Promise.resolve().then(()=>H(require("./lazy-settings-config-text.cjs"),1)),s=r(t);return s.ok?s:{ok:!1,
reason:`${Xt(e)}, ${s.reason}`}}catch(t){return{ok:!1,reason:ie(t)}}}function Lr(e){return Gt(Xt(e),jr)}var le=require("node:path");function Jt(e){let n=(process.platform==="win32"?e.USERPROFILE:e.HOME)||require("node:os").homedir();return{userHome:n,home:e.OTW_HOME?
(0,le.resolve)(e.OTW_HOME):(0,le.join)(n,".otw")}}function Qt(e,t){return Dr({...Jt(e),env:e,dist:t,now:Date.now})}async function Dr(e){let t=await Yt(e.home);return t.ok?{...e,settings:t.value,configProblem:void 0}:
{...e,settings:Ht(),configProblem:t.reason}}var en=require("node:fs"),tn=require("node:path");var je=require("node:fs");var Wr=e=>e.replace(/\.jsonl$/,".1.jsonl");function Zt(e,t,n){let o=JSON.stringify(t);bt(e,o)>n&&I(()=>(0,je.renameSync)(e,Wr(e)))}var Ur=2*1024*1024,Br=e=>(0,tn.join)(e,"activity.jsonl");function nn(e,t){try{(0,en.existsSync)(e)&&Zt(Br(e),t,Ur)}catch{}}var sn=require("node:fs"),D=require("node:path");var de=[];for(let e=2;de.length<64;e++){let t=!0;for(let n=2;t&&n*n<=e;n++)t=e%n!==0;t&&de.push(e)}var rn=e=>e%1*2**32|0,Kr=de.slice(0,8).map(e=>rn(Math.sqrt(e))),
Vr=de.map(e=>rn(Math.cbrt(e))),Le=64;function on(e){let t=zr(new TextEncoder().encode(e)),n=Kr;for(let o=0;o<t.byteLength;o+=Le)n=Gr(n,t,o);return n.map(o=>(o>>>
0).toString(16).padStart(8,"0")).join("")}function zr(e){let t=new Uint8Array(Math.ceil((e.length+9)/Le)*Le);t.set(e),t[e.length]=128;let n=new DataView(t.buffer);
return n.setBigUint64(t.length-8,BigInt(e.length*8)),n}var _=(e,t)=>e>>>t|e<<32-t;function Gr(e,t,n){let o=new Int32Array(64),r=d=>o[d],[s=0,i=0,c=0,u=0,a=0,m=0,
b=0,f=0]=e;for(let d=0;d<64;d++){if(d<16)o[d]=t.getInt32(n+4*d);else{let N=r(d-15),ge=r(d-2),En=(_(N,7)^_(N,18)^N>>>3)+(_(ge,17)^_(ge,19)^ge>>>10);o[d]=r(d-16)+
r(d-7)+En}let g=(_(a,6)^_(a,11)^_(a,25))+(a&m^~a&b),O=(_(s,2)^_(s,13)^_(s,22))+(s&i^s&c^i&c),w=f+g+Vr[d]+r(d);f=b,b=m,m=a,a=u+w|0,u=c,c=i,i=s,s=w+O|0}return[s,i,
c,u,a,m,b,f].map((d,g)=>d+e[g]|0)}var We=/^(?:[a-z]:[\\/]|\\\\)/i;function Ue(e){let t=Be(e);if(t!==void 0)return{folder:t,key:`cwd:${on(De(t))}`}}function Be(e){let t=We.test(e),n=t?D.win32:D.posix;
if(e.includes("\0")||!n.isAbsolute(e))return;let o=n.normalize(e),r=t===(process.platform==="win32")?qr(o):o;return r.length>n.parse(r).root.length&&r.endsWith(
n.sep)?r.slice(0,-1):r}function cn(e,t){let{sep:n}=We.test(t)?D.win32:D.posix,o=De(t.endsWith(n)?t:t+n);return De(e+n).startsWith(o)}function De(e){return We.test(
e)?e.toLowerCase():e}function qr(e){try{return(0,sn.realpathSync)(e)}catch{return e}}function an(e,t){return e.settings.ignore.some(n=>{let o=Be(n.startsWith("~")?e.userHome+n.slice(1):n);return o!==void 0&&cn(t,o)})}function un(e,t){let n;return{...t,host:e,get project(){return n??=Ue(t.folder),n}}}function ln(e,{project:t},n){t&&an(e,t.folder)||nn(e.home,{at:e.now(),project:t?.
key,...n})}function pe(e){let t=l(e.cwd)??"";return{session:l(e.session_id)??"",agent:l(e.agent_id),folder:t,cwd:t,transcript:l(e.transcript_path)}}function dn(e,{context:t,
notice:n,block:o}){let r=n?{systemMessage:n}:{};return o&&e==="PreToolUse"?r.hookSpecificOutput={hookEventName:e,permissionDecision:"deny",permissionDecisionReason:o}:
o?Object.assign(r,{decision:"block",reason:o}):t&&(r.hookSpecificOutput={hookEventName:e,additionalContext:t}),Object.keys(r).length>0?JSON.stringify(r):""}var Xr=[void 0,"general-purpose","claude"];function pn(e,t){switch(e){case"Bash":case"Monitor":case"PowerShell":{let n=l(t.command);return n===void 0?void 0:{kind:"\
shell",command:n,dialect:e==="PowerShell"?"powershell":"posix"}}case"Edit":case"MultiEdit":case"Write":case"NotebookEdit":{let n=l(t.file_path)??l(t.notebook_path);
return n===void 0?void 0:{kind:"edit",changes:[{path:n,effect:"write"}]}}case"Agent":case"Task":return{kind:"spawn",generalPurpose:Xr.includes(l(t.subagent_type)),
model:l(t.model),task:l(t.prompt)??l(t.description)??"",title:l(t.description)};default:return}}var fn={readEvent(e,t){let n=pe(e);return{...n,turn:l(e.prompt_id),folder:t.CLAUDE_PROJECT_DIR||n.cwd}},readSender({agent_id:e,source:t},n){return e?"machine":t===
"sdk"?"headless":t!==void 0&&t!=="user"?"machine":n.CLAUDE_CODE_SESSION_ATTENDED==="0"||n.CLAUDE_CODE_ENTRYPOINT?.startsWith("sdk")?"headless":"person"},readAction:e=>pn(
e.tool_name,E(e.tool_input)),readStop:e=>({message:l(e.last_assistant_message)??"",continued:e.stop_hook_active===!0,backgroundWork:ne(e.background_tasks).some(
t=>(E(t).status??"running")==="running"),scheduledPrompts:we(ne(e.session_crons).map(t=>E(t).prompt))}),signsOfUnseenWords:['"userFeedback"',"the user said:",'"\
answers":{','},{"type":"text"']};function mn(e){let t=[];for(let[,n,o=""]of e.matchAll(/^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/gm)){let r=n==="Move to"?t.at(-1):void 0;r&&
(r.effect="delete"),t.push({path:o.trim(),effect:n==="Delete File"?"delete":"write"})}return t}var v=require("node:fs");var fe=256*1024;function yn(e,t){try{if(!(0,v.statSync)(e).isFile())return"unknown";let n=(0,v.openSync)(e,"r");try{let{size:o}=(0,v.fstatSync)(n),r=gn(n,0),s=Yr(
hn(r,0));if(s==="machine"||s==="unknown")return s;let i=o>fe?gn(n,o-fe):r;return Jr(i,t)??s}finally{(0,v.closeSync)(n)}}catch{return"unknown"}}function Yr(e){return typeof e.
source=="object"||(e.thread_source??"user")!=="user"?"machine":e.source==="exec"?"headless":e.source==="cli"||e.source==="vscode"?"person":"unknown"}function Jr(e,t){
let n=e.lastIndexOf('"task_started"'),o=n<0?{}:hn(e,n),r=E(o.turn_attribution).turn_trigger;if(!(r===void 0||t&&o.turn_id!==t))return r==="user"?"person":r==="e\
xec"?"headless":"machine"}function gn(e,t){let n=Buffer.allocUnsafe(fe);return n.subarray(0,(0,v.readSync)(e,n,0,fe,t))}function hn(e,t){let n=e.indexOf(10,t),o=e.
toString("utf8",e.lastIndexOf(10,t)+1,n<0?void 0:n);return E(A(o.trim())?.payload)}var Qr=process.platform==="win32"?"powershell":"posix",bn={readEvent:e=>({...pe(e),turn:l(e.turn_id)}),readSender(e){if(e.agent_id)return"machine";let t=l(e.transcript_path);
return t?yn(t,l(e.turn_id)):"unknown"},readAction(e){let t=l(e.tool_name)??"",n=E(e.tool_input),o=l(n.command);return t==="Bash"&&o?{kind:"shell",command:o,dialect:Qr}:
t==="apply_patch"&&o?{kind:"edit",changes:mn(o)}:t.endsWith("spawn_agent")?{kind:"spawn",generalPurpose:(l(n.agent_type)??"default")==="default"&&n.fork_context!==
!0&&(n.fork_turns??"none")==="none",model:l(n.model),task:l(n.message)??l(n.task_name)??"",title:l(n.task_name)}:void 0},readStop:e=>({message:l(e.last_assistant_message)??
"",continued:e.stop_hook_active===!0,backgroundWork:!1,scheduledPrompts:[]}),signsOfUnseenWords:[]};var xn={claude:fn,codex:bn};var me=require("node:fs"),Zr=64*1024;function kn(e){let t=[],n=0;for(;;){let o=Buffer.allocUnsafe(Zr),r=wn(()=>(0,me.readSync)(0,o));if(r===0)return n>e?void 0:
Buffer.concat(t).toString();n+=r,n<=e&&t.push(o.subarray(0,r))}}function Sn(e){let t=Buffer.from(e);for(let n=0;n<t.length;)n+=wn(()=>(0,me.writeSync)(1,t,n))}function wn(e){
for(;;)try{return e()}catch(t){let{code:n}=t;if(n==="EOF")return 0;if(n!=="EAGAIN")throw t;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,1)}}var eo=32*1024*1024;function An(e,t){to(e,t).catch(()=>{})}async function to(e,t){let n=kn(eo);if(process.env.OTW_CHILD==="1")return;let o=A(n?.trim()??"");if(!o)
return;let[,,r]=process.argv,s=Se(r)?r:"claude",i=xn[s],c=await Qt(process.env,__dirname),u=un(s,i.readEvent(o,c.env)),a=await t({app:c,visit:u,payload:o,protocol:i}).
catch(m=>Re(c,u,e,m));Sn(dn(e,a)),a.context&&!a.block&&ln(c,u,{kind:"injected",characters:a.context.length})}An("PreToolUse",async({app:e,visit:t,payload:n,protocol:o})=>{let r=o.readAction(n);return r?Nt(e,t,r,n.tool_input):{}});
