"use strict";var In=Object.create;var ze=Object.defineProperty;var On=Object.getOwnPropertyDescriptor;var Fn=Object.getOwnPropertyNames;var Pn=Object.getPrototypeOf,$n=Object.prototype.hasOwnProperty;var Rn=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of Fn(t))!$n.call(e,r)&&r!==n&&ze(e,r,{get:()=>t[r],enumerable:!(o=On(t,r))||o.enumerable});
return e};var M=(e,t,n)=>(n=e!=null?In(Pn(e)):{},Rn(t||!e||!e.__esModule?ze(n,"default",{value:e,enumerable:!0}):n,e));function Ve(e){return!e.includes("\uFFFD")}function O(e){return new Set(e.trim().split(/\s+/))}var D=/^[a-z]:(?:[\\/]|$)/i;function W(e,t){let n=D.test(e)||D.test(t),o=n?t.replaceAll("\\","/").replace(/^\/([a-z])(?=\/|$)/i,"$1:"):t;return o.startsWith("/")||
o.startsWith("\uFFFD")||D.test(o)?o:`${n?e.replaceAll("\\","/"):e}/${o}`}function y(e,t="."){let[n="",...o]=W(e,t).split("/"),r=[];for(let s of o)s===".."?r.pop():
s!==""&&s!=="."&&r.push(s);return[D.test(n)?n.toUpperCase():n,...r].join("/")||"/"}function k(e){return e.split("/").filter(Boolean).at(-1)??""}function J(e){let t=e.
lastIndexOf("/",e.length-2);return t<0?".":e.slice(0,t)||"/"}function x(e,t){let n=t.endsWith("/")?t:`${t}/`,o=`${e}/`.slice(0,n.length);return(D.test(t)?o.toLowerCase()===
n.toLowerCase():o===n)?e.slice(n.length).split("/").filter(Boolean):void 0}function H(e,t){return x(e,t)!==void 0}function qe(e){if(e.length>4096)return[e.replace(/\{[^{}]*\}/g,"*")];let t=[],n=[e.replace(/\{\w+\.\.\w+(?:\.\.\d+)?\}/g,"*")];for(let o=n.pop();o!==void 0;o=n.
pop()){let r=/\{([^{},]*,[^{}]*)\}/.exec(o);if(!r){t.push(o);continue}let s=(r[1]??"").split(",").reverse(),i=t.length+n.length+s.length<=256;for(let c of i?s:[
"*"])n.push(o.slice(0,r.index)+c+o.slice(r.index+r[0].length))}return[...new Set(t)]}function j(e){return/[*?]/.test(e)}function F(e,t){return e===t?!0:/[*?[]/.test(e)?Xe(e.match(/\[[^[\]]+\]|./gsu)??[],[...t],"*",Nn):!1}function U(e,t){return qe(
e).some(n=>{let o=n.split("/").filter(s=>s!==""&&s!=="."),r=n.replace(/\/$/,"").includes("/");return Xe([...r?[]:["**"],...o,"**"],t,"**",F)})}function Nn(e,t){
if(e.length<3)return e==="?"||e===t;let n=/^\[[!^]/.test(e),o=e.slice(n?2:1,-1).match(/.-.|./gsu)??[],r=s=>s.length===3?t>=s.charAt(0)&&t<=s.charAt(2):s===t;return o.
some(r)!==n}function Xe(e,t,n,o){let r=0,s;for(let i=0;i<t.length;){let c=e[r];if(c===n)s={at:++r,item:i};else if(c!==void 0&&o(c,t[i]??""))r++,i++;else if(s)r=
s.at,i=++s.item;else return!1}return e.slice(r).every(i=>i===n)}var Ye=O(`node_modules bower_components .next .nuxt .output .svelte-kit .astro .angular .turbo
  .vite .parcel-cache .docusaurus .expo .swc .nyc_output .pnpm-store __pycache__ .pytest_cache .mypy_cache
  .ruff_cache .hypothesis .tox .nox .venv .eggs .ipynb_checkpoints .dart_tool .zig-cache .stack-work DerivedData
  storybook-static playwright-report blob-report htmlcov CMakeFiles .nx .nitro .open-next .sass-cache .jekyll-cache
  cdk.out .serverless .aws-sam .terragrunt-cache .cxx elm-stuff dist-newstyle`),Je=O(`dist build out target coverage obj _build .build _site .cache .gradle .ter\
raform
  venv Pods test-results zig-out dist-ssr dist-electron cmake-build-debug cmake-build-release`),Cn=O("tmp .tmp temp bin vendor generated"),Mn=["package.json","C\
argo.toml","pyproject.toml","go.mod","pom.xml"],Hn=O("src source sources scripts pages .git .github");function Qe(e,t){let n=x(e,t.project)??x(e,t.workTree);if(!n)return jn(e,t);let o=e.split("/").slice(0,-n.length).join("/");return n.some((r,s)=>{if(Ye.has(r))return!0;
let i=()=>Ln(`${o}/${n.slice(0,s+1).join("/")}`,t);return Je.has(r)?!n.slice(0,s).some(c=>Hn.has(c))||i():Cn.has(r)?t.disk.kind(o)==="unknown"?s===0&&r.endsWith(
"tmp"):i():!1})}function jn(e,{disk:t}){if(/^\/(?:usr|opt|etc)\/|\/lib\/node_modules/.test(e))return!1;let n=e.split("/"),o=r=>Mn.some(s=>t.kind([...n.slice(0,r),
s].join("/"))==="file");return n.some((r,s)=>Ye.has(r)||Je.has(r)&&o(s))}function Ln(e,{workTree:t,disk:n}){let o=x(e,t)??[],r=o.map((i,c)=>({depth:c,file:[...o.slice(0,c),".gitignore"].join("/")})),s=!1;for(let{depth:i,file:c}of[{depth:0,
file:".git/info/exclude"},...r])for(let u of n.readText(`${t}/${c}`)?.split(`
`)??[]){let a=u.trim(),m=a.replace(/^!/,"");/^[^#]/.test(m)&&U(m,[...o.slice(i),"\0"])&&(s=m===a)}return s}var Bn=(e,t)=>(e.charCodeAt(t)&64512)===56320;function Dn(e,t){return e.slice(0,Bn(e,t)?t-1:t)}function Q(e,t){return e.length<=t?e:`${Dn(e,t-1)}\u2026`}function Ze(e){return e.replace(/[\s\u2502\u2503\u2551]+/g," ").trim()}var Wn=200,Un=4096;function et(e,t){let{disk:n}=t,o=e.path.length>Un?`${"\uFFFD"}/${k(e.path).slice(-255)}`:e.path,s=e.source!==void 0&&n.kind(o)==="folder"?`${o}\
/${k(e.source??"")}`:o,i=[s,...Vn(s,n)].flatMap(a=>{if(a.startsWith("\uFFFD")||/(?:\/|\/\.\.?)$/.test(a))return[Kn(a,n)];let m=y(n.realPath(J(a)),`./${k(a)}`);return e.
effect==="write"&&n.kind(m)==="link"?[m,n.realPath(a)]:[m]}),u=H(s,t.workTree)&&s.includes("/../")&&zn(t.workTree,t);return[...new Set(i)].map(a=>({...e,path:a,
scratch:!u&&Gn(a,t)}))}function Kn(e,t){return e.startsWith("\uFFFD")?y("/",e):t.realPath(e)}function Gn(e,t){let n=[t.workTree,t.project,t.userHome,t.dataFolder];
return t.tempFolders.some(o=>{let r=x(e,o);return!r||r[0]==="\uFFFD"||r.every(s=>/^\*+$/.test(s))?!1:!n.some(s=>{let i=x(s,o);return!i||i.length===0&&s===t.userHome?
!1:i.every((c,u)=>F(r[u]?.replaceAll("\uFFFD","*")??c,c))})})}function zn(e,{tempFolders:t}){return t.some(n=>H(e,n))}function Z(e,{project:t,userHome:n}){let o=x(
e,t)?.join("/"),r=x(e,n),s=o||(r?["~",...r].join("/"):e);return Q(s.replaceAll("\uFFFD","\u2026"),120)}function Vn(e,t){if(!j(e)||!Ve(e)||e.includes("**"))return[];
let[n="",...o]=e.split("/"),r=[n];for(let s of o){let i=u=>(s.startsWith(".")||!u.startsWith("."))&&F(s,u),c=u=>(j(s)?t.list(`${u}/`).filter(i):[s]).map(a=>`${u}\
/${a}`);r=r.flatMap(c).slice(0,Wn)}return r.filter(s=>t.kind(s)!=="absent")}var tt=/[._-](?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:[._-]|$)|\.(?:[cm]?[jt]s|md)$/,nt=new Map(Object.entries({"package-lock.json":"npm ins\
tall","npm-shrinkwrap.json":"npm install","pnpm-lock.yaml":"pnpm install","yarn.lock":"yarn install","bun.lock":"bun install","bun.lockb":"bun install","deno.lo\
ck":"deno install","cargo.lock":"cargo update <crate>","go.sum":"go mod tidy","poetry.lock":"poetry lock","uv.lock":"uv lock","pdm.lock":"pdm lock","pipfile.loc\
k":"pipenv lock","gemfile.lock":"bundle install","composer.lock":"composer update <package>","podfile.lock":"pod install","pubspec.lock":"dart pub get","mix.loc\
k":"mix deps.get","flake.lock":"nix flake lock","package.resolved":"swift package resolve","packages.lock.json":"dotnet restore","gradle.lockfile":"gradle depen\
dencies --write-locks",".terraform.lock.hcl":"terraform init"})),qn=[".env",".env.local",".env.production","id_rsa","id_ed25519",...nt.keys()],Xn=["a",".a","a.a",
"a.json","a.yaml","a.hcl"],Yn=O("config known_hosts known_hosts.old allowed_signers");function Jn(e){return tt.test(k(e).toLowerCase())}function*rt(e,t){let{path:n,
effect:o}=e,r=`It would ${e.moved?"move":o} ${Z(n,t)}`;if(Qn(e,t)&&(yield{rule:"self-protect",reason:`${r}, where otw keeps the user's words and settings.`,instead:"\
Read with `otw list` or `otw config get`, and ask the user for any change."}),e.scratch||e.onlyIfAbsent)return;let s=n.toLowerCase(),i=Zn(k(s).replaceAll("\uFFFD",
"*"));/^\.env(?:rc)?(?:$|[._*-])/.test(i)&&!tt.test(i)&&!er(e,t)&&(yield{rule:"protect-env",reason:`${r}, which holds secrets that git cannot restore.`,instead:"\
Put the key in .env.example and ask the user to set it, or set it for one run: `KEY=value <command>`."});let c=nt.get(i);if(c&&!Qe(n,t)){let a=`Change the manif\
est and run \`${c}\`.`;yield{rule:"protect-lockfile",reason:`${r}, which only the package manager should change.`,instead:a}}tr(i,s)&&(yield{rule:"protect-key",
reason:`${r}, a private key.`,instead:"Make a test key in a temporary folder: `openssl genrsa -out /tmp/test.key`. Leave real keys to the user."});let u=o==="de\
lete"&&i.endsWith(".lock");/\/\.git(?:\/|$)/.test(s)&&!u&&!s.endsWith("/.git/info/exclude")&&(yield{rule:"protect-git",reason:`${r}, which is git's own record.`,
instead:"Use git's own commands, such as `git config` or `git branch`."})}function Qn({path:e,moved:t},{dataFolder:n}){return H(e.toLowerCase(),n.toLowerCase())||
e.startsWith(`${"\uFFFD"}/.otw/`)?!0:t===!0&&H(n,e)}function Zn(e){return!j(e)||Xn.some(t=>F(e,t))?e:qn.find(t=>F(e,t))??e}function er({path:e,source:t},{disk:n}){
if(t===void 0||!(Jn(t)||k(t).startsWith(".env")))return!1;let o=n.kind(e);return o==="absent"||o==="unknown"&&/\.(?:bak|backup|orig|old)\b/.test(k(e))}function tr(e,t){
return/\.pub$|(?:^|[._-])(?:pub|public|example|sample)[._-]/.test(e)?!1:/\/\.ssh(?:\/|$)/.test(t)?!Yn.has(e):e.endsWith(".pem")?/key|priv/.test(e)||!/cert|chain|crt|csr|(?:^|[._-])ca[._-]/.
test(e):/^id_(?:rsa|dsa|ecdsa|ed25519)(?:_\w+)?$|\.(?:key|p8|p12|pfx|ppk|jks|keystore)$/.test(e)}function nr({id:e="rule",message:t,corrections:n},o){return{rule:e,reason:o,instead:t??"Find another way, or ask the user.",corrections:n}}function ot(e,t,n){let o=[
e.path??[]].flat().find(s=>rr(s,t,n));if(o===void 0)return;let r=t.moved?"move":t.effect;return nr(e,`It would ${r} ${Z(t.path,n)}, and the user protects ${o}.`)}
function rr(e,{path:t,recursive:n,moved:o},r){let{project:s,workTree:i,userHome:c,disk:u}=r,a=e.replaceAll("\\","/").replace(/^~(?=\/|$)/,()=>c),m=(f,d)=>{let g=x(
t,d);if(!g)return!1;if(U(f,g))return!0;let v=f.split("/").filter(C=>C!==""&&C!=="."),w=v.slice(0,g.length);return!!(n||o)&&v.length>g.length&&!w.includes("**")&&
U(`/${w.join("/")}`,g)};if(m(a,s)||m(a,i))return!0;let b=/^(?:[a-z]:)?\/(?:[^/*?[{]+\/)*/i.exec(a)?.[0];return b!==void 0&&m(`/${a.slice(b.length)}`,u.realPath(
y("/",b)))}function st({changes:e},t,n){let o=e.flatMap(({path:s,effect:i})=>{let c=s.replace(/^~(?=\/)/,()=>n.userHome);return et({path:W(n.cwd,c),effect:i},n)}),[r]=o.flatMap(
s=>or(s,t,n)??[]);return{denial:r,commands:[],paths:o.map(({path:s})=>s)}}function or(e,{builtIn:t,own:n},o){return[...rt(e,o)].find(({rule:r})=>t.has(r))??n.flatMap(
r=>ot(r,e,o)??[])[0]}var it=["rm-recursive","find-delete","git-push","git-discard","git-refs","device","database","infra","protect-env","protect-lockfile","protect-key","protect-git"],
sr=["dev-server","commit-attribution","commit-and-push","skip-hooks"],ye={off:["self-protect"],standard:[...it,"self-protect"],strict:[...it,...sr,"self-protect"]},
he=ye.strict;function ct({preset:e,enable:t,disable:n,protect:o,rules:r}){let s=[...ye[e],...t].filter(c=>!n.includes(c)),i=r.map((c,u)=>({...c,id:c.id??`rule-${u+1}`}));return{
builtIn:new Set(s),own:o.length>0?[{id:"protect",path:o},...i]:i}}var S=require("node:fs"),ut=require("node:path");function at(e){let[t,n]=e;return t===255&&n===254||t&&n===0?"utf-16le":t===254&&n===255||t===0&&n?"utf-16be":"utf-8"}function ee(e){try{return new TextDecoder(at(
e),{fatal:!0}).decode(e)}catch{return}}var ir=256*1024,cr=16,ar=1024,ur=3e4;function lt(e){let t=be(e)!=="absent",n=0,o=r=>(n+=r.split("/").length,n<=ur);return{kind(r){let s=o(r)?be(r):"unknown";return s===
"absent"&&!t?"unknown":s},realPath:r=>o(r)&&r.length<=ar?xe(r,cr):y("/",r),list:r=>o(r)&&K(()=>(0,S.readdirSync)(r))||[],readText:r=>K(()=>{let s=(0,S.statSync)(
r);return s.isFile()&&s.size<=ir?ee((0,S.readFileSync)(r)):void 0})}}function be(e){let t=K(()=>(0,S.lstatSync)(e,{throwIfNoEntry:!1}));return t?t.isSymbolicLink()?
"link":t.isDirectory()?"folder":"file":"absent"}function xe(e,t){if(/^\/dev\/(?:std|fd\/)|^\/proc\/self\//.test(e))return y("/",e);let n=be(e),o=n==="absent"?void 0:
K(()=>S.realpathSync.native(e));if(o!==void 0)return y("/",o.replaceAll(ut.sep,"/"));let r=J(e);if(r==="."||r===e)return y("/",e);let s=n==="link"&&t>0?K(()=>(0,S.readlinkSync)(
e)):void 0;return s!==void 0?xe(W(r,s),t-1):y(xe(r,t),`./${k(e)}`)}function K(e){try{return e()}catch{return}}var lr=["/tmp","/var/tmp","/dev/shm","/var/folders","/private/tmp","/private/var/tmp","/private/var/folders"];async function dt(e,t,n){let o=dr(e,t),r=ct(e.settings.
guard);if(r.own.some(({folder:i})=>i)){let{appliesIn:i}=await Promise.resolve().then(()=>M(require("./lazy-guard-rule-scope.cjs"),1));r.own=r.own.filter(c=>i(e,
c,t.folder))}if(n.kind==="edit")return st(n,r,o);let{checkShell:s}=await Promise.resolve().then(()=>M(require("./lazy-guard-check-shell.cjs"),1));return s(n,r,o)}
function dr({env:e,home:t,userHome:n},{folder:o,cwd:r}){let s=lt(o),i=f=>s.realPath(y("\uFFFD",f)),c=i(o||r),u=e.TMPDIR||e.TEMP||e.TMP,a={userHome:i(n),tempFolders:[
...lr,i(u||"/tmp")]},m=c,b=f=>["file","folder"].includes(s.kind(`${f}/.git`));for(let f=c;f.includes("/",1)&&f!==a.userHome&&!a.tempFolders.includes(f);f=y(f,".\
."))if(b(f)){m=f;break}return{...a,project:c,workTree:m,cwd:r&&r!==o?i(r):c,dataFolder:i(t),variables:{HOME:n,TMPDIR:u??"/tmp",OTW_HOME:t,USER:e.USER,CLAUDE_PROJECT_DIR:o},
disk:s}}function te(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return Math.imul(t^t>>>15,2246822507)>>>2}var ne=(e,t="")=>te(`${e} ${t}`)|1;var pr=200;function pt({commands:e,paths:t}){let n=new Set;for(let[o="",...r]of e.map(ft)){n.add(ne("command",o));for(let s of r.filter(mr).slice(0,3))n.add(ne("command",`${o}\
 ${s}`))}for(let o of t){let r=o.toLowerCase();for(let s of["",gr(r),...r.split(/[\\/]/)])n.add(ne("path",s))}return[...n].slice(0,pr)}var fr=["npm","pnpm","yarn","bun"];function ft(e){let[t="",...n]=e;if(/^python[\d.]*$/.test(t)&&n[0]==="-m")return ft(n.slice(1));let o=t.replace(/^(python|pip)[\d.]+$/,"$1");return fr.includes(o)&&
(n[0]==="i"||n[0]==="add")?[o,"install",...n.slice(1)]:[o,...n]}var mr=e=>!e.startsWith("-");function gr(e){return/\.\w+$/.exec(e.slice(-20))?.[0]??""}var mt="store";var ve=require("node:fs"),kt=require("node:path");var Se=["claude","codex"];function ke(e){return Se.includes(e)}function P(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function A(e){try{let t=JSON.parse(e);return P(t)?t:void 0}catch{return}}function E(e){return P(
e)?e:{}}function l(e){return typeof e=="string"&&e!==""?e:void 0}function re(e){return Array.isArray(e)?e:[]}function we(e){return re(e).filter(t=>l(t)!==void 0)}var yr="0123456789abcdefghjkmnpqrstvwxyz";function Ae(e){let t=2166136261,n=2654435769;for(let o=0;o<e.length;o++){let r=e.charCodeAt(o);t=Math.imul(t^r,16777619),
n=Math.imul(n^r,1540483477),n^=n>>>15}return gt(t)+gt(n)}function gt(e){let t=Math.imul(e^e>>>16,2246822507);return[27,22,17,12].map(n=>yr[t>>>n&31]).join("")}var hr=["system-reminder","environment[-_](?:context|instructions|details)","(?:permissions|user|developer)[-_ ]instructions","instructions","command-(?:name|me\
ssage|args)","local-command-(?:caveat|stdout|stderr)","bash-(?:input|stdout|stderr)","request-interrupted","turn_aborted","(?:task|subagent)[-_]notification","(\
?:teammate|agent|aside_agent|system|automated)[-_]message","automation","hook_prompt","codex_(?:delegation|internal_context)","recommended_plugins","skill"],ps=new RegExp(
[`^<(?:${hr.join("|")})[\\s>/]`,"^\\[(?:off-the-wall|request interrupted|automated (?:message|task)|automation|system[- ]reminder|relay|subagent)\\b","^#+ agent\
s\\.md instructions"].join("|"));var p=require("node:fs"),ht=require("node:path");var br=448,yt=384;function oe(e){return e?.code}function I(e){try{return e()}catch(t){if(oe(t)==="ENOENT"||oe(t)==="ENOTDIR")return;throw t}}function xr(e){(0,p.mkdirSync)(
e,{recursive:!0,mode:br})}function Sr(e){I(()=>(0,p.unlinkSync)(e))}function Ee(e){if((0,p.existsSync)(e))return A(I(()=>(0,p.readFileSync)(e,"utf8"))??"")}function Te(e,t,{flush:n=!1}={}){let o=`${e}.${process.pid}.tmp`,r=_e(o,
"w");try{try{(0,p.writeFileSync)(r,t),n&&(0,p.fsyncSync)(r)}finally{(0,p.closeSync)(r)}bt(o,e)}catch(s){throw Sr(o),s}}function bt(e,t,n=40){try{(0,p.renameSync)(
e,t)}catch(o){if(!(process.platform==="win32"&&["EPERM","EBUSY","EACCES"].includes(oe(o)??""))||n===0)throw o;Atomics.wait(new Int32Array(new SharedArrayBuffer(
4)),0,0,25),bt(e,t,n-1)}}function xt(e){try{return(0,p.closeSync)(_e(e,"wx")),!0}catch(t){if(oe(t)==="EEXIST")return!1;throw t}}function St(e,t){let n=_e(e,"a+");
try{let{size:o}=(0,p.fstatSync)(n),r=new Uint8Array([10]);return o>0&&(0,p.readSync)(n,r,0,1,o-1),(0,p.writeFileSync)(n,`${r[0]===10?"":`
`}${t}
`),o}finally{(0,p.closeSync)(n)}}function _e(e,t){let n=I(()=>(0,p.openSync)(e,t,yt));return n!==void 0?n:(xr((0,ht.dirname)(e)),(0,p.openSync)(e,t,yt))}var kr=e=>(0,kt.join)(e,"corrections.jsonl");function se(e){let t=(0,ve.statSync)(kr(e),{throwIfNoEntry:!1});return t?`${t.ino}:${t.size}:${t.mtimeMs}:${t.ctimeMs}`:
""}var T=require("node:fs"),Tt=require("node:path");var wt="the search index is damaged",G=()=>new Error(wt),At=e=>e instanceof Error&&e.message===wt;function Ie(e,t,n,o){let r=~e;for(let s=n;s<o;s++)r=(r<<5)-r+t[s]|
0;return r}var wr=(e,t)=>(e>>>1)%t,Ar=16384;function ie(e,t){let{0:n,1:o}=t,r;return s=>{let i=wr(s,o);o<Ar&&(r??=e(n,o+1));let c=r?.subarray(i)??e(n+i,2),u=c[0];
return Er(e(u,c[1]-u),n+i,s)}}function Er(e,t,n){let o=e.length-1;if(e[o]!==Ie(t,e,0,o))throw G();for(let r=0;r<o;){let s=r+2+e[r+1];if(e[r]===n)return e.subarray(
r+2,s);r=Math.max(s,r+2)}}var Tr=2,z=8,Et=e=>(0,Tt.join)(e,"index.bin");function _r(e,t){return _t(`${Tr} ${t} ${e}`)}var _t=e=>[te(e),te(`${e.length}${e}`)];function vr(e,t,n,o){let r=Int32Array.
of(...e,t,...n,...o,0);return r[z-1]=Ie(0,r,0,z-1),r}function vt(e,t,n=se(e)){let o=(0,T.statSync)(Et(e),{throwIfNoEntry:!1});if(!o?.isFile()||o.size<z*4)return;
let r=I(()=>(0,T.openSync)(Et(e),"r"));if(r===void 0)return;let s=o.size/4,i=(f,d)=>{if(f<0||d<1||f+d>s)throw G();let g=new Int32Array(d);if((0,T.readSync)(r,g,
0,d*4,f*4)<d*4)throw G();return g},c=new Int32Array(z);(0,T.readSync)(r,c,0,z*4,0);let u=Oe(c,3),a=Oe(c,5);if(c.join()!==vr(_r(n,t),s,u,a).join()){(0,T.closeSync)(
r);return}let m=ie(i,u),b=ie(i,a);return{shelf(f){let[d,g]=_t(f),v=m(d)??new Int32Array(0);for(let w=0;w<v.length;w+=3)if(v[w]===g)return ie(i,Oe(v,w+1))},row(f){
let d=b(f*2);if(!d)throw G();return d},close:()=>(0,T.closeSync)(r)}}var Oe=(e,t)=>[e[t],e[t+1]];async function It(e,t,n){if(!e.settings.recall||!e.settings.recallAtAction||!Ir(e,n))return{};let{remindOfTies:o}=await Promise.resolve().then(()=>M(require("./lazy-recall-remind.cjs"),1));
return o(e,t,n)}function Ir({home:e,settings:t},n){let o=se(e);if(o===""||n.commands.length+n.paths.length===0)return!1;let r=vt(e,t.scope,o);if(!r)return!0;try{
let s=r.shelf(mt);return pt(n).some(i=>s?.(i))}catch(s){if(At(s))return!0;throw s}finally{r.close()}}var Fe=require("node:fs"),L=require("node:path");var Or=e=>(0,L.join)(e,"sessions");var Pe=e=>e.replace(/[^\w-]/g,"_").slice(0,100);function Fr(e,{host:t,session:n}){return(0,L.join)(Or(e),`${t}-${Pe(n)}`)}function Ot(e,t,n){let o=Fr(e,t);return n===
"session"?o:(0,L.join)(o,`context-${Pe(t.agent??"main")}`)}function Ft(e,t,n){return{...n.empty,...Ee((0,L.join)(Ot(e,t,n.lasts),`${n.name}.json`))}}function Pt(e,t,n,o){let r=(0,L.join)(Ot(e,t,n),`${Pe(o)}.once`);return!(0,Fe.existsSync)(r)&&xt(r)}var Pr={name:"pause",lasts:"session",empty:{paused:!1}};function $t(e,t){return Ft(e.home,t,Pr).paused}function ce(e){return e instanceof Error?e.message:String(e)}var $r=/[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;function $e(e){return e.replace($r,t=>`\\u${t.charCodeAt(0).toString(16).padStart(4,
"0")}`)}function Rt(e,t=Number.POSITIVE_INFINITY){return $e(Q(Ze(e),t))}var Nt=require("node:path");var Rr=e=>(0,Nt.join)(e,"last-fault.json");function Ct(e,t){Te(Rr(e),JSON.stringify(t))}var Mt=require("node:fs"),V=require("node:path");function Re({env:e,dist:t}){return(e.PATH??e.Path??"").split(V.delimiter).filter(r=>r!==""&&!r.includes("_npx")).
some(r=>(0,Mt.existsSync)((0,V.join)(r,"otw")))?"otw":`node "${(0,V.join)(t,"cli.cjs")}"`}async function Ht(e,t,n){let o=[];for(let[s,i]of Object.entries(n))try{o.push(await i()??{})}catch(c){o.push(Ne(e,t,s,c))}let r=(s,i)=>[...new Set(o.flatMap(c=>c[s]||
[]))].join(i)||void 0;return{context:r("context",`

`),notice:r("notice",`
`),block:r("block",`

`)}}function Ne(e,t,n,o){let r=Rt(ce(o),300),s=o?.code;try{if(Ct(e.home,{at:e.now(),where:n,reason:r}),!Pt(e.home,t,"session",`fault-${s??Ae(r)}`))return{}}catch{
return{notice:`otw ${`cannot write to ${e.home} (${s??r})`}, so nothing new is saved. Run: ${Re(e)} doctor`}}return{notice:`otw: ${n} failed (${r}). Run: ${Re(e)}\
 doctor`}}async function jt(e,t,n,o){if(n.kind==="spawn"){if($t(e,t))return{};let{checkSpawn:s}=await Promise.resolve().then(()=>M(require("./lazy-routing-check-spawn.cjs"),1));
return s(e,t,n)}let r;return Ht(e,t,{async guard(){let{denial:s,commands:i,paths:c}=await dt(e,t,n);if(!s){r={commands:i,paths:c};return}let{deny:u}=await Promise.resolve().then(()=>M(require("./lazy-guard-deny.cjs"),1));
return u(e,t,{action:n,input:o},s)},recall:()=>r&&It(e,t,r)})}function q(){return{capture:!0,recall:!0,routing:!0,recallWide:!0,recallAtAction:!0,quoteLength:200,scope:"directory",captureHeadless:!1,ignore:[],notify:"saved",
judge:{mode:"model",dailyLimit:200},models:{claude:{},codex:{}},guard:{preset:"standard",enable:[],disable:[],protect:[],rules:[]},review:{mode:"evidence",checks:[]},
feedback:{enabled:!0}}}function Lt(){return{...q(),capture:!1,recall:!1,routing:!1,recallWide:!1,recallAtAction:!1,review:{mode:"off",checks:[]},feedback:{enabled:!1}}}var Jt=require("node:path");var Me=["program","path","commitMessage"],Ce=[...Me,"subcommand","flags","corrections"],Bt=["id","message","folder"],Dt=100,Wt=1e3,Nr=e=>typeof e=="string"&&e.trim()!==
""&&e.length<=Wt;function Ut(e){if(!P(e))return'must be an object, such as {"program": "npm", "message": "Use pnpm."}';for(let[t,n]of Object.entries(e)){let o=n===
void 0?void 0:Cr(t,n);if(o)return o}if(Me.filter(t=>e[t]).length!==1)return`must have exactly one of ${Me.join(", ")}`;if((e.subcommand||e.flags)&&!e.program)return"\
needs a program for its subcommand or flags"}function Cr(e,t){let n=Ce.includes(e)&&Array.isArray(t)?t:[t],o=r=>n.every(s=>r.test(s));if(!Ce.includes(e)&&!Bt.includes(
e))return`has the unknown key ${JSON.stringify(e)}; use ${[...Ce,...Bt].join(", ")}`;if(e==="corrections"&&!Array.isArray(t))return"needs a list of ids for corr\
ections";if(!n.every(Nr))return`needs text of 1 to ${Wt} characters for ${e}`;if(n.length>Dt||n.length===0&&e!=="corrections")return`needs 1 to ${Dt} values for\
 ${e}`;if(e==="id"&&!o(/^[\w.-]{1,60}$/))return"needs an id of up to 60 letters, digits and dashes";if(e==="program"&&!o(/^\S+$/))return"needs one word for prog\
ram; put the rest in subcommand or flags";if(e==="flags"&&!o(/^-\S+$/))return'needs flags such as "-f" or "--force"';if(e==="folder"&&!o(/^(?:~$|~?[\\/]|[a-z]:[\\/])/i))
return"needs an absolute folder, or one that starts with ~"}var R=(e,t)=>n=>t(n)?void 0:`must be ${e}`,je=e=>typeof e=="string"&&e.trim()!==""&&$e(e)===e,$={holds:"literal",check:R("true or false",e=>typeof e=="boolean")},
Mr={holds:"text",check:R("a model name",je)},Kt=(e,t)=>({holds:"literal",check:R(`a whole number from ${e} to ${t}`,n=>Number.isInteger(n)&&Number(n)>=e&&Number(
n)<=t)}),X=(...e)=>({holds:"text",check:R(`one of ${e.join(", ")}`,t=>e.includes(t))}),Gt=1e3,ae=e=>({holds:"list",check(t){if(!Array.isArray(t))return"must be \
a list, such as []";if(t.length>Gt)return`must hold at most ${Gt} items`;let n=t.findIndex(o=>e(o)!==void 0);return n<0?void 0:`item ${n+1} ${e(t[n])}`}}),He=ae(
R("one line of text",je)),zt=ae(R(`one of ${he.join(", ")}`,e=>he.includes(e))),Hr=ae(R("an absolute folder, or one that starts with ~",e=>je(e)&&/^(?:~$|~[\\/]|[\\/]|[a-z]:[\\/])/i.
test(e))),Vt=new Map([["capture",$],["recall",$],["routing",$],["recallWide",$],["recallAtAction",$],["quoteLength",Kt(20,2e3)],["scope",X("directory","reposito\
ry")],["captureHeadless",$],["ignore",Hr],["notify",X("saved","all","off")],["judge.mode",X("model","offline")],["judge.dailyLimit",Kt(0,1e6)],...Se.flatMap(e=>[
`judge.${e}`,`models.${e}.small`,`models.${e}.mid`,`models.${e}.large`].map(t=>[t,Mr])),["guard.preset",X("standard","strict","off")],["guard.enable",zt],["guar\
d.disable",zt],["guard.protect",He],["guard.rules",ae(Ut)],["review.mode",X("evidence","always","off")],["review.checks",He],["feedback.enabled",$],["feedback.k\
eywords",He]]);function jr(e){return[...Vt.keys()].some(t=>t.startsWith(`${e}.`))}function qt(e){let t=q();return Xt(t,e,[])??{settings:t}}function Xt(e,t,n){for(let[
o,r]of Object.entries(t)){let s=[...n,o],i=s.join("."),c=Vt.get(i);if(!c&&!jr(i))return{path:s,problem:"is not a setting"};if(o.includes("."))return{path:s,problem:"\
must be written as nested objects"};if(c){let u=c.check(r);if(u)return{path:s,problem:u};e[o]=r}else{if(!P(r))return{path:s,problem:"must be an object, such as \
{}"};let u=Xt(e[o],r,s);if(u)return u}}}var ue=require("node:fs");var Lr=1024*1024;function Yt(e,t){let n=(0,ue.statSync)(e,{throwIfNoEntry:!1});if(n){if(!n.isFile())throw new Error(`${e} is not a regular file`);return Br(e,n.
size,t,()=>(0,ue.readFileSync)(e))}}function Br(e,t,n,o){if(t>n*Lr)throw new Error(`${e} is larger than ${n} MiB`);let r=ee(o());if(r===void 0)throw new Error(`${e} is not Unicode text; save it as\
 UTF-8`);return r}var Dr=1,Qt=e=>(0,Jt.join)(e,"config.json");async function Zt(e){try{let t=Wr(e);if(t===void 0)return{ok:!0,value:q()};let n=A(t),o=n&&qt(n);if(o&&"settings"in o)
return{ok:!0,value:o.settings};let{parseConfig:r}=await Promise.resolve().then(()=>M(require("./lazy-settings-config-text.cjs"),1)),s=r(t);return s.ok?s:{ok:!1,
reason:`${Qt(e)}, ${s.reason}`}}catch(t){return{ok:!1,reason:ce(t)}}}function Wr(e){return Yt(Qt(e),Dr)}var le=require("node:path");function en(e){let n=(process.platform==="win32"?e.USERPROFILE:e.HOME)||require("node:os").homedir();return{userHome:n,home:e.OTW_HOME?
(0,le.resolve)(e.OTW_HOME):(0,le.join)(n,".otw")}}function tn(e,t){return Ur({...en(e),env:e,dist:t,now:Date.now})}async function Ur(e){let t=await Zt(e.home);return t.ok?{...e,settings:t.value,configProblem:void 0}:
{...e,settings:Lt(),configProblem:t.reason}}var rn=require("node:fs"),on=require("node:path");var Le=require("node:fs");var Kr=e=>e.replace(/\.jsonl$/,".1.jsonl");function nn(e,t,n){let o=JSON.stringify(t);St(e,o)>n&&I(()=>(0,Le.renameSync)(e,Kr(e)))}var Gr=2*1024*1024,zr=e=>(0,on.join)(e,"activity.jsonl");function sn(e,t){try{(0,rn.existsSync)(e)&&nn(zr(e),t,Gr)}catch{}}var un=require("node:fs"),N=require("node:path");var de=[];for(let e=2;de.length<64;e++){let t=!0;for(let n=2;t&&n*n<=e;n++)t=e%n!==0;t&&de.push(e)}var cn=e=>e%1*2**32|0,Vr=de.slice(0,8).map(e=>cn(Math.sqrt(e))),
qr=de.map(e=>cn(Math.cbrt(e))),Be=64;function an(e){let t=Xr(new TextEncoder().encode(e)),n=Vr;for(let o=0;o<t.byteLength;o+=Be)n=Yr(n,t,o);return n.map(o=>(o>>>
0).toString(16).padStart(8,"0")).join("")}function Xr(e){let t=new Uint8Array(Math.ceil((e.length+9)/Be)*Be);t.set(e),t[e.length]=128;let n=new DataView(t.buffer);
return n.setBigUint64(t.length-8,BigInt(e.length*8)),n}var _=(e,t)=>e>>>t|e<<32-t;function Yr(e,t,n){let o=new Int32Array(64),r=d=>o[d],[s=0,i=0,c=0,u=0,a=0,m=0,
b=0,f=0]=e;for(let d=0;d<64;d++){if(d<16)o[d]=t.getInt32(n+4*d);else{let C=r(d-15),ge=r(d-2),vn=(_(C,7)^_(C,18)^C>>>3)+(_(ge,17)^_(ge,19)^ge>>>10);o[d]=r(d-16)+
r(d-7)+vn}let g=(_(a,6)^_(a,11)^_(a,25))+(a&m^~a&b),v=(_(s,2)^_(s,13)^_(s,22))+(s&i^s&c^i&c),w=f+g+qr[d]+r(d);f=b,b=m,m=a,a=u+w|0,u=c,c=i,i=s,s=w+v|0}return[s,i,
c,u,a,m,b,f].map((d,g)=>d+e[g]|0)}var We=/^(?:[a-z]:[\\/]|\\\\)/i;function Ue(e){let t=Ke(e);if(t!==void 0)return{folder:t,key:`cwd:${an(De(t))}`}}function Ke(e){let t=We.test(e),n=t?N.win32:N.posix;
if(e.includes("\0")||!n.isAbsolute(e))return;let o=n.normalize(e),r=t===(process.platform==="win32")?Jr(o):o;return r.length>n.parse(r).root.length&&r.endsWith(
n.sep)?r.slice(0,-1):r}function ln(e,t){let{sep:n}=We.test(t)?N.win32:N.posix,o=De(t.endsWith(n)?t:t+n);return De(e+n).startsWith(o)}function De(e){return We.test(
e)?e.toLowerCase():e}function Jr(e){try{return(0,un.realpathSync)(e)}catch{return e}}function dn(e,t){return e.settings.ignore.some(n=>{let o=Ke(n.startsWith("~")?e.userHome+n.slice(1):n);return o!==void 0&&ln(t,o)})}function pn(e,t){let n;return{...t,host:e,get project(){return n??=Ue(t.folder),n}}}function fn(e,{project:t},n){t&&dn(e,t.folder)||sn(e.home,{at:e.now(),project:t?.
key,...n})}function pe(e){let t=l(e.cwd)??"";return{session:l(e.session_id)??"",agent:l(e.agent_id),folder:t,cwd:t,transcript:l(e.transcript_path)}}function mn(e,{context:t,
notice:n,block:o}){let r=n?{systemMessage:n}:{};return o&&e==="PreToolUse"?r.hookSpecificOutput={hookEventName:e,permissionDecision:"deny",permissionDecisionReason:o}:
o?Object.assign(r,{decision:"block",reason:o}):t&&(r.hookSpecificOutput={hookEventName:e,additionalContext:t}),Object.keys(r).length>0?JSON.stringify(r):""}var Qr=[void 0,"general-purpose","claude"];function gn(e,t){switch(e){case"Bash":case"Monitor":case"PowerShell":{let n=l(t.command);return n===void 0?void 0:{kind:"\
shell",command:n,dialect:e==="PowerShell"?"powershell":"posix"}}case"Edit":case"MultiEdit":case"Write":case"NotebookEdit":{let n=l(t.file_path)??l(t.notebook_path);
return n===void 0?void 0:{kind:"edit",changes:[{path:n,effect:"write"}]}}case"Agent":case"Task":return{kind:"spawn",generalPurpose:Qr.includes(l(t.subagent_type)),
model:l(t.model),task:l(t.prompt)??l(t.description)??"",title:l(t.description)};default:return}}var yn={readEvent(e,t){let n=pe(e);return{...n,turn:l(e.prompt_id),folder:t.CLAUDE_PROJECT_DIR||n.cwd}},readSender({agent_id:e,source:t},n){return e?"machine":t===
"sdk"?"headless":t!==void 0&&t!=="user"?"machine":n.CLAUDE_CODE_SESSION_ATTENDED==="0"||n.CLAUDE_CODE_ENTRYPOINT?.startsWith("sdk")?"headless":"person"},readAction:e=>gn(
e.tool_name,E(e.tool_input)),readStop:e=>({message:l(e.last_assistant_message)??"",continued:e.stop_hook_active===!0,backgroundWork:re(e.background_tasks).some(
t=>(E(t).status??"running")==="running"),scheduledPrompts:we(re(e.session_crons).map(t=>E(t).prompt))}),signsOfUnseenWords:['"userFeedback"',"the user said:",'"\
answers":{','},{"type":"text"']};function hn(e){let t=[];for(let[,n,o=""]of e.matchAll(/^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/gm)){let r=n==="Move to"?t.at(-1):void 0;r&&
(r.effect="delete"),t.push({path:o.trim(),effect:n==="Delete File"?"delete":"write"})}return t}var B=require("node:fs");var sc=16*1024*1024,ic=256*1024;function Ge(e,t,n){let o=(0,B.openSync)(e,"r");try{let r=Buffer.allocUnsafe(n);return r.subarray(0,(0,B.readSync)(o,r,0,n,t))}finally{(0,B.closeSync)(o)}}var Y=require("node:fs"),ac=1024*1024;function bn(e){try{let t=(0,Y.statSync)(e,{throwIfNoEntry:!1});return t?.isFile()?t.size:0}catch{return 0}}var fe=256*1024;function xn(e,t){try{let n=bn(e);if(n===0)return"unknown";let o=Ge(e,0,fe),r=Zr(Sn(o,0));if(r==="machine"||r==="unknown")return r;let s=n>fe?Ge(
e,n-fe,fe):o;return eo(s,t)??r}catch{return"unknown"}}function Zr(e){return typeof e.source=="object"||(e.thread_source??"user")!=="user"?"machine":e.source==="\
exec"?"headless":e.source==="cli"||e.source==="vscode"?"person":"unknown"}function eo(e,t){let n=e.lastIndexOf('"task_started"'),o=n<0?{}:Sn(e,n),r=E(o.turn_attribution).
turn_trigger;if(!(r===void 0||t&&o.turn_id!==t))return to(r)}function to(e){return e==="user"?"person":e==="exec"?"headless":"machine"}function Sn(e,t){let n=e.
indexOf(10,t),o=e.toString("utf8",e.lastIndexOf(10,t)+1,n<0?void 0:n);return E(A(o.trim())?.payload)}var no=process.platform==="win32"?"powershell":"posix",kn={readEvent:e=>({...pe(e),turn:l(e.turn_id)}),readSender(e){if(e.agent_id)return"machine";let t=l(e.transcript_path);
return t?xn(t,l(e.turn_id)):"unknown"},readAction(e){let t=l(e.tool_name)??"",n=E(e.tool_input),o=l(n.command);return t==="Bash"&&o?{kind:"shell",command:o,dialect:no}:
t==="apply_patch"&&o?{kind:"edit",changes:hn(o)}:t.endsWith("spawn_agent")?{kind:"spawn",generalPurpose:(l(n.agent_type)??"default")==="default"&&n.fork_context!==
!0&&(n.fork_turns??"none")==="none",model:l(n.model),task:l(n.message)??l(n.task_name)??"",title:l(n.task_name)}:void 0},readStop:e=>({message:l(e.last_assistant_message)??
"",continued:e.stop_hook_active===!0,backgroundWork:!1,scheduledPrompts:[]}),signsOfUnseenWords:[]};var wn={claude:yn,codex:kn};var me=require("node:fs"),ro=64*1024;function An(e){let t=[],n=0;for(;;){let o=Buffer.allocUnsafe(ro),r=Tn(()=>(0,me.readSync)(0,o));if(r===0)return n>e?void 0:
Buffer.concat(t).toString();n+=r,n<=e&&t.push(o.subarray(0,r))}}function En(e){let t=Buffer.from(e);for(let n=0;n<t.length;)n+=Tn(()=>(0,me.writeSync)(1,t,n))}function Tn(e){
for(;;)try{return e()}catch(t){let{code:n}=t;if(n==="EOF")return 0;if(n!=="EAGAIN")throw t;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,1)}}var oo=32*1024*1024;function _n(e,t){so(e,t).catch(()=>{})}async function so(e,t){let n=An(oo);if(process.env.OTW_CHILD==="1")return;let o=A(n?.trim()??"");if(!o)
return;let[,,r]=process.argv,s=ke(r)?r:"claude",i=wn[s],c=await tn(process.env,__dirname),u=pn(s,i.readEvent(o,c.env)),a=await t({app:c,visit:u,payload:o,protocol:i}).
catch(m=>Ne(c,u,e,m));En(mn(e,a)),a.context&&!a.block&&fn(c,u,{kind:"injected",characters:a.context.length})}_n("PreToolUse",async({app:e,visit:t,payload:n,protocol:o})=>{let r=o.readAction(n);return r?jt(e,t,r,n.tool_input):{}});
