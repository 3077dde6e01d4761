"use strict";var pe=Object.create;var k=Object.defineProperty;var fe=Object.getOwnPropertyDescriptor;var me=Object.getOwnPropertyNames;var le=Object.getPrototypeOf,ge=Object.prototype.hasOwnProperty;var ye=(e,t)=>{for(var r in t)k(e,r,{get:t[r],enumerable:!0})},P=(e,t,r,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let n of me(t))!ge.call(e,n)&&n!==
r&&k(e,n,{get:()=>t[n],enumerable:!(o=fe(t,n))||o.enumerable});return e};var $=(e,t,r)=>(r=e!=null?pe(le(e)):{},P(t||!e||!e.__esModule?k(r,"default",{value:e,enumerable:!0}):r,e)),be=e=>P(k({},"__esModule",{value:!0}),e);var Je={};ye(Je,{lookUpCorrections:()=>Xe});module.exports=be(Je);var B="global";var xe=e=>e>>8,j=e=>e&255;function he({global:e,project:t,repository:r},o){return e?B:o==="repository"?r??t:t}function R(e,t){let r=new Set([...t,B]),o=[...r].flatMap(
n=>e.shelf(n)??[]);return{lists:n=>o.map(s=>s(n)).filter(s=>s!==void 0),entry(n){let s=e.entry(n);return r.has(he(s.correction,e.scope))?s:void 0}}}function D(e,t,r){let o=t.flatMap(n=>e.lists(n)).flatMap(n=>Array.prototype.slice.call(n,1,r+1)).sort(Se);return[...new Set(o.map(xe))].slice(0,r).flatMap(n=>e.
entry(n)??[])}var Se=(e,t)=>j(t)-j(e)||t-e;function b(e){let t=2166136261;for(let r=0;r<e.length;r++)t=Math.imul(t^e.charCodeAt(r),16777619);return Math.imul(t^t>>>15,2246822507)>>>2}var L=(e,t="")=>b(`${e} ${t}`)|1;function W(e,t){let r=[t];for(let o=t;r.length<4;){let n=o.reversedBy.map(e.entry).find(s=>s!==void 0);if(!n)break;r.unshift(n),o=n}return r.length===1?r:r.map(
(o,n)=>n===0?{...o,reverses:!0}:{...o,reversed:!0})}var w=require("node:fs"),ee=require("node:path");var we=["claude","codex"];function q(e){return we.includes(e)}function S(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function N(e){try{let t=JSON.parse(e);return S(t)?t:void 0}catch{return}}function G(e){return S(
e)?e:{}}function u(e){return typeof e=="string"&&e!==""?e:void 0}function Ee(e){return Array.isArray(e)?e:[]}function T(e){return Ee(e).filter(t=>u(t)!==void 0)}var Ae="0123456789abcdefghjkmnpqrstvwxyz";function U(e){let t=2166136261,r=2654435769;for(let o=0;o<e.length;o++){let n=e.charCodeAt(o);t=Math.imul(t^n,16777619),
r=Math.imul(r^n,1540483477),r^=r>>>15}return K(t)+K(r)}function K(e){let t=Math.imul(e^e>>>16,2246822507);return[27,22,17,12].map(r=>Ae[t>>>r&31]).join("")}var Ie=["stopped","scope","unverified","misunderstood","slow","wrong","ignored","preference","other"];function V(e){let{quote:t}=e;if(typeof t!="string")return;
let r=typeof e.at=="number"?e.at:0,o=u(e.project)??"";return{id:u(e.id)??Te({project:o,at:r,quote:t}),at:r,quote:t,about:u(e.about)??"",host:q(e.host)?e.host:void 0,
src:u(e.src)??"unknown",project:o,origin:u(e.origin),sessionId:u(e.sessionId),folder:u(e.folder),repository:u(e.repository),remote:u(e.remote),subfolder:u(e.subfolder),
judge:e.judge==="offline"?"offline":void 0,unplaced:e.unplaced===!0||void 0,...ke(e,t),pinned:e.pinned===!0,global:e.global===!0}}function ke(e,t){let r=u(e.point)?.
trim(),o=G(e.relates),n=u(o.id);return{kind:Ie.find(s=>s===e.kind)??_e(e),durable:e.durable!==!1,standing:e.standing===!0,point:r&&t.includes(r)?r:void 0,cues:Array.
isArray(e.cues)?T(e.cues):void 0,commands:T(e.commands),paths:T(e.paths),relates:n&&(o.as==="repeats"||o.as==="reverses")?{id:n,as:o.as}:void 0}}function Te({project:e,
at:t,quote:r}){return U(`${e}
${t}
${r}`)}var Ce=new Map([["stopped","stopped"],["shrank","scope"],["claimed","unverified"],["misunderstood","misunderstood"],["too","slow"],["gave","wrong"],["ign\
ored","ignored"],["another","other"]]);function _e({src:e,rule:t}){if(!(e!=="history"||typeof t!="string"))return Ce.get(t.toLowerCase().split(/\W/,1)[0]??"")}var z=`
[\u2026 left out by otw \u2026]
`;var Me=["system-reminder","environment[-_](?:context|instructions|details)","(?:permissions|user|developer)[-_ ]instructions","instructions","command-(?:name|me\
ssage|args)","local-command-(?:caveat|stdout|stderr)","bash-(?:input|stdout|stderr)","request-interrupted","turn_aborted","(?:task|subagent)[-_]notification","(\
?:teammate|agent|aside_agent|system|automated)[-_]message","automation","hook_prompt","codex_(?:delegation|internal_context)","recommended_plugins","skill"],Fe=new RegExp(
[`^<(?:${Me.join("|")})[\\s>/]`,"^\\[(?:off-the-wall|request interrupted|automated (?:message|task)|automation|system[- ]reminder|relay|subagent)\\b","^#+ agent\
s\\.md instructions"].join("|")),Oe=["automated message:","automated task:","automation:","relay:","scheduled task:","cron job:","this is an automated message",
"this is an automated task","this is a scheduled task","caveat: the messages below were generated","stop hook feedback:","stop hook additional context:","this s\
ession is being continued from a previous conversation","base directory for this skill:",`implement the following plan:
`,`tool loaded.
`],Q=/<(system_instruction|system-reminder|ide_opened_file|ide_selection|context(?= ref=))[\s>]/,Re=/<\/?pasted_content id="[^"\n]{0,64}">/,Le=/^(?:\/([a-z][\w:-]*)|\$([a-z][\w-]*:[\w:-]+))(?:\s+|$)/i;
function X(e,{keepPastes:t=!1}={}){let r=e.includes("<")?ve(Y(e)):Y(e),o=(r.includes("pasted_content")?He(r,t):r).trim();if(o===""||Ne(o))return{from:"machine"};
let n="/$".includes(o.charAt(0))?Le.exec(o):null;return n?{from:"command",name:n[1]??n[2]??"",text:o.slice(n[0].length)}:{from:"person",text:o}}function Ne(e){let t=`${e.
slice(0,80).toLowerCase().replaceAll("\r","")}
`;return"<[#".includes(t.charAt(0))?Fe.test(t):Oe.some(r=>t.startsWith(r))}function Y(e){if(!e.includes("# ")||!/^\s*#+ (?:Files mentioned by the user|Context from my IDE setup)/i.
test(e))return e;let t=/^#+ My request.*$/im.exec(e);return t?e.slice(t.index+t[0].length):""}function ve(e){let t="",r=e;for(let o=Q.exec(r);o;o=Q.exec(r)){let n=r.
indexOf(`</${o[1]}`,o.index),s=n<0?-1:r.indexOf(">",n);if(s<0)break;t+=r.slice(0,o.index),r=r.slice(s+1)}return t+r}function He(e,t){let r=e.split(Re).map(n=>n.
trim()),o=r.filter((n,s)=>s%2===0&&n!=="");return o.length>0&&!t?o.join(z):r.filter(Boolean).join(`
`)}var Pe=/^cwd:[0-9a-f]{64}$/,$e=864e13,je=["isMeta","isCompactSummary","isSidechain","toolUseResult","isAutomated","automated"],Be=["origin","source","role","inp\
ut_source","inputSource"],De=/^(?:agent|api|assistant|automat(?:ed|ion)|background|bot|compact(?:ion)?|cron|developer|exec|extension|guardian|hook|internal|mcp|model|relay|review|schedule[dr]|sdk|subagent|system|tool)(?:$|[-_:/.])/i;
function J(e,t){let{quote:r,project:o,origin:n,at:s}=e;return r.trim()===""||!Pe.test(o)||!(s>0&&s<$e)||n!=="interactive-user"&&n!=="history-user"?!1:t.v!==void 0||
!We(r,t)}function We(e,t){return[t,t.metadata,t.message,t.payload].filter(S).some(qe)||X(e).from!=="person"}function qe(e){let t=e.thread_source??e.threadSource??
"user",r=o=>S(o)||typeof o=="string"&&De.test(o);return t!=="user"||je.some(o=>e[o])||Be.some(o=>r(e[o]))}function C(e){let[t,r]=e;return t===255&&r===254||t&&r===0?"utf-16le":t===254&&r===255||t===0&&r?"utf-16be":"utf-8"}function Z(e){return e?.code}function y(e){try{return e()}catch(t){if(Z(t)==="ENOENT"||Z(t)==="ENOTDIR")return;throw t}}var _=e=>(0,ee.join)(e,"corrections.jsonl");function M(e){let t=(0,w.statSync)(_(e),{throwIfNoEntry:!1});return t?`${t.ino}:${t.size}:${t.mtimeMs}:${t.ctimeMs}`:
""}function te(e){let t=_(e);if(y(()=>(0,w.statSync)(t))?.isFile()===!1)throw new Error(`${t} is not a regular file`);let r=y(()=>(0,w.readFileSync)(t))??Buffer.alloc(
0),o=C(r);return o==="utf-8"?r:Buffer.from(new TextDecoder(o).decode(r))}function re(e){let t=N(e.trim()),r=t&&V(t);return t&&r&&{fields:t,correction:r,quotable:J(r,t)}}var x=require("node:fs");var m=require("node:fs"),ie=require("node:path");var ne="the search index is damaged",g=()=>new Error(ne),oe=e=>e instanceof Error&&e.message===ne;function v(e,t,r,o){let n=~e;for(let s=r;s<o;s++)n=(n<<5)-n+t[s]|
0;return n}var Ge=(e,t)=>(e>>>1)%t,Ke=16384;function F(e,t){let{0:r,1:o}=t,n;return s=>{let i=Ge(s,o);o<Ke&&(n??=e(r,o+1));let c=n?.subarray(i)??e(r+i,2),d=c[0];
return Ue(e(d,c[1]-d),r+i,s)}}function Ue(e,t,r){let o=e.length-1;if(e[o]!==v(t,e,0,o))throw g();for(let n=0;n<o;){let s=n+2+e[n+1];if(e[n]===r)return e.subarray(
n+2,s);n=Math.max(s,n+2)}}var Ve=2,E=8,se=e=>(0,ie.join)(e,"index.bin");function ze(e,t){return ae(`${Ve} ${t} ${e}`)}var ae=e=>[b(e),b(`${e.length}${e}`)];function Qe(e,t,r,o){let n=Int32Array.
of(...e,t,...r,...o,0);return n[E-1]=v(0,n,0,E-1),n}function ce(e,t,r=M(e)){let o=(0,m.statSync)(se(e),{throwIfNoEntry:!1});if(!o?.isFile()||o.size<E*4)return;let n=y(
()=>(0,m.openSync)(se(e),"r"));if(n===void 0)return;let s=o.size/4,i=(p,f)=>{if(p<0||f<1||p+f>s)throw g();let A=new Int32Array(f);if((0,m.readSync)(n,A,0,f*4,p*
4)<f*4)throw g();return A},c=new Int32Array(E);(0,m.readSync)(n,c,0,E*4,0);let d=H(c,3),a=H(c,5);if(c.join()!==Qe(ze(r,t),s,d,a).join()){(0,m.closeSync)(n);return}
let l=F(i,d),h=F(i,a);return{shelf(p){let[f,A]=ae(p),O=l(f)??new Int32Array(0);for(let I=0;I<O.length;I+=3)if(O[I]===A)return F(i,H(O,I+1))},row(p){let f=h(p*2);
if(!f)throw g();return f},close:()=>(0,m.closeSync)(n)}}var H=(e,t)=>[e[t],e[t+1]];function ue(e,t,r){let o=ce(e,t,r);if(!o)return;let n;return{scope:t,shelf:o.shelf,entry(s){let[i=0,c=0,d,a=0,l=1,...h]=o.row(s);n??=Ye(e);let p=re(n.read(i,c));
if(!p?.quotable||b(p.correction.id)!==d)throw g();return{group:a,times:l,reversedBy:h,correction:p.correction}},close(){o.close(),n?.close()}}}function Ye(e){let t=y(
()=>(0,x.openSync)(_(e),"r"));if(t===void 0)throw g();let r=(n,s)=>{let i=Buffer.allocUnsafe(s);return i.subarray(0,(0,x.readSync)(t,i,0,s,n))},o=C(r(0,2))==="u\
tf-8"?void 0:te(e);return{read:(n,s)=>(o?.subarray(n,n+s)??r(n,s)).toString(),close:()=>(0,x.closeSync)(t)}}async function de(e,t,r,o){let n=M(e.home);if(n==="")return;let{scope:s}=e.settings,i=s==="repository"?(await Promise.resolve().then(()=>$(require("./lazy-store-related-projects.cjs"),1))).
repositoryKeys(t):[t.key],c=ue(e.home,s,n);try{if(c)return o(R(c,i),c)}catch(l){if(!oe(l))throw l}finally{c?.close()}let{catalogueWithoutIndex:d}=await Promise.resolve().then(()=>$(require("./lazy-recall-without-index.cjs"),1)),
a=await d(e,i,r,{isDamaged:c!==void 0});return a&&o(R(a,i),a)}async function Xe(e,t,{ids:r=[],kinds:o=[],most:n}){return e.settings.recall?(await de(e,t,"hook",i=>{let d=[r.map(a=>L("id",a)),o.map(a=>L("kind",a))].flatMap(
a=>D(i,a,2*n));return d.filter((a,l)=>d.findIndex(({group:h})=>h===a.group)===l).filter(a=>W(i,a).length===1)}))?.slice(0,n).map(({correction:i})=>i)??[]:[]}0&&(module.exports={lookUpCorrections});
