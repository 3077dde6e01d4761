"use strict";var Be=Object.create;var L=Object.defineProperty;var We=Object.getOwnPropertyDescriptor;var Ke=Object.getOwnPropertyNames;var qe=Object.getPrototypeOf,Ue=Object.prototype.hasOwnProperty;var Ge=(e,t)=>{for(var r in t)L(e,r,{get:t[r],enumerable:!0})},ee=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of Ke(t))!Ue.call(e,o)&&o!==
r&&L(e,o,{get:()=>t[o],enumerable:!(n=We(t,o))||n.enumerable});return e};var te=(e,t,r)=>(r=e!=null?Be(qe(e)):{},ee(t||!e||!e.__esModule?L(r,"default",{value:e,enumerable:!0}):r,e)),ze=e=>ee(L({},"__esModule",{value:!0}),e);var $t={};Ge($t,{countLeftOut:()=>He,describeLeftOut:()=>Pt,leftOutNearby:()=>jt});module.exports=ze($t);var re="global",ne="store";function Ve({global:e,project:t,repository:r},n){return e?re:n==="repository"?r??t:t}function K(e,t){let r=new Set([...t,re]),n=[...r].flatMap(o=>e.shelf(o)??[]);
return{lists:o=>n.map(s=>s(o)).filter(s=>s!==void 0),entry(o){let s=e.entry(o);return r.has(Ve(s.correction,e.scope))?s:void 0}}}function oe(e){return e.reduce(
(t,r)=>t+(r?.[0]??0),0)}function I(e){let t=2166136261;for(let r=0;r<e.length;r++)t=Math.imul(t^e.charCodeAt(r),16777619);return Math.imul(t^t>>>15,2246822507)>>>2}var se=(e,t="")=>I(`${e} ${t}`)|1;function q(e,t,r=`${t}s`){return`${e} ${e===1?t:r}`}var le=require("node:fs"),w=require("node:path");var g=require("node:fs");function _(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function U(e){try{let t=JSON.parse(e);return _(t)?t:void 0}catch{return}}function ie(e){return _(
e)?e:{}}function m(e){return typeof e=="string"&&e!==""?e:void 0}function Ye(e){return Array.isArray(e)?e:[]}function j(e){return Ye(e).filter(t=>m(t)!==void 0)}function ce(e){return e?.code}function S(e){try{return e()}catch(t){if(ce(t)==="ENOENT"||ce(t)==="ENOTDIR")return;throw t}}function ae(e){return S(()=>(0,g.readdirSync)(e))??[]}var fe=require("node:fs"),k=require("node:path");var P=[];for(let e=2;P.length<64;e++){let t=!0;for(let r=2;t&&r*r<=e;r++)t=e%r!==0;t&&P.push(e)}var ue=e=>e%1*2**32|0,Qe=P.slice(0,8).map(e=>ue(Math.sqrt(e))),Xe=P.
map(e=>ue(Math.cbrt(e))),G=64;function de(e){let t=Je(new TextEncoder().encode(e)),r=Qe;for(let n=0;n<t.byteLength;n+=G)r=Ze(r,t,n);return r.map(n=>(n>>>0).toString(
16).padStart(8,"0")).join("")}function Je(e){let t=new Uint8Array(Math.ceil((e.length+9)/G)*G);t.set(e),t[e.length]=128;let r=new DataView(t.buffer);return r.setBigUint64(
t.length-8,BigInt(e.length*8)),r}var y=(e,t)=>e>>>t|e<<32-t;function Ze(e,t,r){let n=new Int32Array(64),o=i=>n[i],[s=0,c=0,a=0,d=0,u=0,l=0,x=0,p=0]=e;for(let i=0;i<
64;i++){if(i<16)n[i]=t.getInt32(r+4*i);else{let B=o(i-15),W=o(i-2),De=(y(B,7)^y(B,18)^B>>>3)+(y(W,17)^y(W,19)^W>>>10);n[i]=o(i-16)+o(i-7)+De}let h=(y(u,6)^y(u,11)^
y(u,25))+(u&l^~u&x),O=(y(s,2)^y(s,13)^y(s,22))+(s&c^s&a^c&a),E=p+h+Xe[i]+o(i);p=x,x=l,l=u,u=d+E|0,d=a,a=c,c=s,s=E+O|0}return[s,c,a,d,u,l,x,p].map((i,h)=>i+e[h]|
0)}var V=/^(?:[a-z]:[\\/]|\\\\)/i;function $(e){let t=et(e);if(t!==void 0)return{folder:t,key:`cwd:${de(z(t))}`}}function et(e){let t=V.test(e),r=t?k.win32:k.posix;
if(e.includes("\0")||!r.isAbsolute(e))return;let n=r.normalize(e),o=t===(process.platform==="win32")?tt(n):n;return o.length>r.parse(o).root.length&&o.endsWith(
r.sep)?o.slice(0,-1):o}function Y(e,t){let{sep:r}=V.test(t)?k.win32:k.posix,n=z(t.endsWith(r)?t:t+r);return z(e+r).startsWith(n)}function z(e){return V.test(e)?
e.toLowerCase():e}function tt(e){try{return(0,fe.realpathSync)(e)}catch{return e}}var C=require("node:fs"),f=require("node:path");function me(e){if((0,f.isAbsolute)(e))for(let t=e;;t=(0,f.dirname)(t)){let r=rt((0,f.join)(t,".git")),n=r&&$((0,f.basename)(r)===".git"?(0,f.dirname)(r):r);if(r&&
n)return{workTree:t,commonDir:r,main:n};if((0,f.dirname)(t)===t)return}}function rt(e){try{let t=(0,C.statSync)(e,{throwIfNoEntry:!1});if(!t)return;if(t.isDirectory())return e;let r=/^gitdir: *(.+)/.exec(pe(e))?.[1];if(!r)return;let n=(0,f.resolve)(
(0,f.dirname)(e),r.trim());return(0,f.resolve)(n,pe((0,f.join)(n,"commondir")).trim())}catch{return}}function pe(e){try{return(0,C.statSync)(e).isFile()?(0,C.readFileSync)(e,"utf8"):""}catch{return""}}var nt=30;function ge(e){let t=me(e.folder);if(!t)return[e.key];let{main:r,workTree:n,commonDir:o}=t,s=Q(e.folder).filter(c=>Y(c,n));return[...new Set([e.key,r.
key,...be([...s,...ot(o)])])]}function ye({folder:e},t){return be(Q(e).filter(r=>!Y(t,r)))}function Q(e){let t=(0,w.dirname)(e);return t===e?[]:[t,...Q(t)]}var be=e=>e.
flatMap(t=>$(t)?.key??[]);function ot(e){let t=(0,w.join)(e,"worktrees");return ae(t).slice(0,nt).flatMap(r=>{try{return(0,w.dirname)((0,w.resolve)(t,r,(0,le.readFileSync)(
(0,w.join)(t,r,"gitdir"),"utf8").trim()))}catch{return[]}})}var xe=require("node:fs"),M=require("node:path");function X({env:e,dist:t}){return(e.PATH??e.Path??"").split(M.delimiter).filter(o=>o!==""&&!o.includes("_npx")).
some(o=>(0,xe.existsSync)((0,M.join)(o,"otw")))?"otw":`node "${(0,M.join)(t,"cli.cjs")}"`}var F=require("node:fs"),_e=require("node:path");var st=["claude","codex"];function he(e){return st.includes(e)}var it="0123456789abcdefghjkmnpqrstvwxyz";function we(e){let t=2166136261,r=2654435769;for(let n=0;n<e.length;n++){let o=e.charCodeAt(n);t=Math.imul(t^o,16777619),
r=Math.imul(r^o,1540483477),r^=r>>>15}return Se(t)+Se(r)}function Se(e){let t=Math.imul(e^e>>>16,2246822507);return[27,22,17,12].map(r=>it[t>>>r&31]).join("")}var ct=["stopped","scope","unverified","misunderstood","slow","wrong","ignored","preference","other"];function Ae(e){let{quote:t}=e;if(typeof t!="string")return;
let r=typeof e.at=="number"?e.at:0,n=m(e.project)??"";return{id:m(e.id)??ut({project:n,at:r,quote:t}),at:r,quote:t,about:m(e.about)??"",host:he(e.host)?e.host:void 0,
src:m(e.src)??"unknown",project:n,origin:m(e.origin),sessionId:m(e.sessionId),folder:m(e.folder),repository:m(e.repository),remote:m(e.remote),subfolder:m(e.subfolder),
judge:e.judge==="offline"?"offline":void 0,unplaced:e.unplaced===!0||void 0,...at(e,t),pinned:e.pinned===!0,global:e.global===!0}}function at(e,t){let r=m(e.point)?.
trim(),n=ie(e.relates),o=m(n.id);return{kind:ct.find(s=>s===e.kind)??ft(e),durable:e.durable!==!1,standing:e.standing===!0,point:r&&t.includes(r)?r:void 0,cues:Array.
isArray(e.cues)?j(e.cues):void 0,commands:j(e.commands),paths:j(e.paths),relates:o&&(n.as==="repeats"||n.as==="reverses")?{id:o,as:n.as}:void 0}}function ut({project:e,
at:t,quote:r}){return we(`${e}
${t}
${r}`)}var dt=new Map([["stopped","stopped"],["shrank","scope"],["claimed","unverified"],["misunderstood","misunderstood"],["too","slow"],["gave","wrong"],["ign\
ored","ignored"],["another","other"]]);function ft({src:e,rule:t}){if(!(e!=="history"||typeof t!="string"))return dt.get(t.toLowerCase().split(/\W/,1)[0]??"")}var Ee=`
[\u2026 left out by otw \u2026]
`;var pt=["system-reminder","environment[-_](?:context|instructions|details)","(?:permissions|user|developer)[-_ ]instructions","instructions","command-(?:name|me\
ssage|args)","local-command-(?:caveat|stdout|stderr)","bash-(?:input|stdout|stderr)","request-interrupted","turn_aborted","(?:task|subagent)[-_]notification","(\
?:teammate|agent|aside_agent|system|automated)[-_]message","automation","hook_prompt","codex_(?:delegation|internal_context)","recommended_plugins","skill"],mt=new RegExp(
[`^<(?:${pt.join("|")})[\\s>/]`,"^\\[(?:off-the-wall|request interrupted|automated (?:message|task)|automation|system[- ]reminder|relay|subagent)\\b","^#+ agent\
s\\.md instructions"].join("|")),lt=["automated message:","automated task:","automation:","relay:","scheduled task:","cron job:","this is an automated message",
"this is an automated task","this is a scheduled task","caveat: the messages below were generated","stop hook feedback:","stop hook additional context:","this s\
ession is being continued from a previous conversation","base directory for this skill:",`implement the following plan:
`,`tool loaded.
`],ke=/<(system_instruction|system-reminder|ide_opened_file|ide_selection|context(?= ref=))[\s>]/,gt=/<\/?pasted_content id="[^"\n]{0,64}">/,yt=/^(?:\/([a-z][\w:-]*)|\$([a-z][\w-]*:[\w:-]+))(?:\s+|$)/i;
function Te(e,{keepPastes:t=!1}={}){let r=e.includes("<")?xt(Ie(e)):Ie(e),n=(r.includes("pasted_content")?ht(r,t):r).trim();if(n===""||bt(n))return{from:"machin\
e"};let o="/$".includes(n.charAt(0))?yt.exec(n):null;return o?{from:"command",name:o[1]??o[2]??"",text:n.slice(o[0].length)}:{from:"person",text:n}}function bt(e){
let t=`${e.slice(0,80).toLowerCase().replaceAll("\r","")}
`;return"<[#".includes(t.charAt(0))?mt.test(t):lt.some(r=>t.startsWith(r))}function Ie(e){if(!e.includes("# ")||!/^\s*#+ (?:Files mentioned by the user|Context from my IDE setup)/i.
test(e))return e;let t=/^#+ My request.*$/im.exec(e);return t?e.slice(t.index+t[0].length):""}function xt(e){let t="",r=e;for(let n=ke.exec(r);n;n=ke.exec(r)){let o=r.
indexOf(`</${n[1]}`,n.index),s=o<0?-1:r.indexOf(">",o);if(s<0)break;t+=r.slice(0,n.index),r=r.slice(s+1)}return t+r}function ht(e,t){let r=e.split(gt).map(o=>o.
trim()),n=r.filter((o,s)=>s%2===0&&o!=="");return n.length>0&&!t?n.join(Ee):r.filter(Boolean).join(`
`)}var St=/^cwd:[0-9a-f]{64}$/,wt=864e13,At=["isMeta","isCompactSummary","isSidechain","toolUseResult","isAutomated","automated"],Et=["origin","source","role","inp\
ut_source","inputSource"],kt=/^(?:agent|api|assistant|automat(?:ed|ion)|background|bot|compact(?:ion)?|cron|developer|exec|extension|guardian|hook|internal|mcp|model|relay|review|schedule[dr]|sdk|subagent|system|tool)(?:$|[-_:/.])/i;
function Oe(e,t){let{quote:r,project:n,origin:o,at:s}=e;return r.trim()===""||!St.test(n)||!(s>0&&s<wt)||o!=="interactive-user"&&o!=="history-user"?!1:t.v!==void 0||
!It(r,t)}function It(e,t){return[t,t.metadata,t.message,t.payload].filter(_).some(Tt)||Te(e).from!=="person"}function Tt(e){let t=e.thread_source??e.threadSource??
"user",r=n=>_(n)||typeof n=="string"&&kt.test(n);return t!=="user"||At.some(n=>e[n])||Et.some(n=>r(e[n]))}function N(e){let[t,r]=e;return t===255&&r===254||t&&r===0?"utf-16le":t===254&&r===255||t===0&&r?"utf-16be":"utf-8"}var v=e=>(0,_e.join)(e,"corrections.jsonl");function H(e){let t=(0,F.statSync)(v(e),{throwIfNoEntry:!1});return t?`${t.ino}:${t.size}:${t.mtimeMs}:${t.ctimeMs}`:
""}function Ce(e){let t=v(e);if(S(()=>(0,F.statSync)(t))?.isFile()===!1)throw new Error(`${t} is not a regular file`);let r=S(()=>(0,F.readFileSync)(t))??Buffer.alloc(
0),n=N(r);return n==="utf-8"?r:Buffer.from(new TextDecoder(n).decode(r))}function Me(e){let t=U(e.trim()),r=t&&Ae(t);return t&&r&&{fields:t,correction:r,quotable:Oe(r,t)}}var T=require("node:fs");var b=require("node:fs"),je=require("node:path");var Fe="the search index is damaged",A=()=>new Error(Fe),Re=e=>e instanceof Error&&e.message===Fe;function J(e,t,r,n){let o=~e;for(let s=r;s<n;s++)o=(o<<5)-o+t[s]|
0;return o}var Ot=(e,t)=>(e>>>1)%t,_t=16384;function D(e,t){let{0:r,1:n}=t,o;return s=>{let c=Ot(s,n);n<_t&&(o??=e(r,n+1));let a=o?.subarray(c)??e(r+c,2),d=a[0];
return Ct(e(d,a[1]-d),r+c,s)}}function Ct(e,t,r){let n=e.length-1;if(e[n]!==J(t,e,0,n))throw A();for(let o=0;o<n;){let s=o+2+e[o+1];if(e[o]===r)return e.subarray(
o+2,s);o=Math.max(s,o+2)}}var Mt=2,R=8,Le=e=>(0,je.join)(e,"index.bin");function Ft(e,t){return Pe(`${Mt} ${t} ${e}`)}var Pe=e=>[I(e),I(`${e.length}${e}`)];function Rt(e,t,r,n){let o=Int32Array.
of(...e,t,...r,...n,0);return o[R-1]=J(0,o,0,R-1),o}function $e(e,t,r=H(e)){let n=(0,b.statSync)(Le(e),{throwIfNoEntry:!1});if(!n?.isFile()||n.size<R*4)return;let o=S(
()=>(0,b.openSync)(Le(e),"r"));if(o===void 0)return;let s=n.size/4,c=(p,i)=>{if(p<0||i<1||p+i>s)throw A();let h=new Int32Array(i);if((0,b.readSync)(o,h,0,i*4,p*
4)<i*4)throw A();return h},a=new Int32Array(R);(0,b.readSync)(o,a,0,R*4,0);let d=Z(a,3),u=Z(a,5);if(a.join()!==Rt(Ft(r,t),s,d,u).join()){(0,b.closeSync)(o);return}
let l=D(c,d),x=D(c,u);return{shelf(p){let[i,h]=Pe(p),O=l(i)??new Int32Array(0);for(let E=0;E<O.length;E+=3)if(O[E]===h)return D(c,Z(O,E+1))},row(p){let i=x(p*2);
if(!i)throw A();return i},close:()=>(0,b.closeSync)(o)}}var Z=(e,t)=>[e[t],e[t+1]];function Ne(e,t,r){let n=$e(e,t,r);if(!n)return;let o;return{scope:t,shelf:n.shelf,entry(s){let[c=0,a=0,d,u=0,l=1,...x]=n.row(s);o??=Lt(e);let p=Me(o.read(c,a));
if(!p?.quotable||I(p.correction.id)!==d)throw A();return{group:u,times:l,reversedBy:x,correction:p.correction}},close(){n.close(),o?.close()}}}function Lt(e){let t=S(
()=>(0,T.openSync)(v(e),"r"));if(t===void 0)throw A();let r=(o,s)=>{let c=Buffer.allocUnsafe(s);return c.subarray(0,(0,T.readSync)(t,c,0,s,o))},n=N(r(0,2))==="u\
tf-8"?void 0:Ce(e);return{read:(o,s)=>(n?.subarray(o,o+s)??r(o,s)).toString(),close:()=>(0,T.closeSync)(t)}}async function ve(e,t,r,n){let o=H(e.home);if(o==="")return;let{scope:s}=e.settings,c=s==="repository"?(await Promise.resolve().then(()=>te(require("./lazy-store-related-projects.cjs"),1))).
repositoryKeys(t):[t.key],a=Ne(e.home,s,o);try{if(a)return n(K(a,c),a)}catch(l){if(!Re(l))throw l}finally{a?.close()}let{catalogueWithoutIndex:d}=await Promise.resolve().then(()=>te(require("./lazy-recall-without-index.cjs"),1)),
u=await d(e,c,r,{isDamaged:a!==void 0});return u&&n(K(u,c),u)}async function jt(e,t,r="command"){return await ve(e,t,r,(o,s)=>He(e,t,s))??{inRepository:0,inParents:0}}function He(e,t,r){let n=r.shelf(ne),o=(d,u)=>oe(u.map(
l=>n?.(se(d,l)))),s=ge(t),c=o("repository",s)-o("project",[t.key]),a=ye(t,e.userHome).filter(d=>!s.includes(d));return{inRepository:r.scope==="repository"?0:Math.
max(0,c),inParents:o("project",a)}}function Pt(e,{inRepository:t,inParents:r}){let n=[];if(t>0){let o=`${q(t,"correction")} from other worktrees or folders of t\
his repository`;n.push(`Left out here: ${o}. To share them, run: ${X(e)} config set scope repository`)}if(r>0){let o=`${q(r,"correction")} from a parent folder`;
n.push(`Left out here: ${o}. The setting scope: "repository" joins only the folders of one git repository; to use one everywhere, run: ${X(e)} edit ID --global`)}
return n}0&&(module.exports={countLeftOut,describeLeftOut,leftOutNearby});
