"use strict";var oa=Object.create;var ot=Object.defineProperty;var sa=Object.getOwnPropertyDescriptor;var ia=Object.getOwnPropertyNames;var aa=Object.getPrototypeOf,ca=Object.prototype.hasOwnProperty;var N=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},la=(e,t)=>{for(var n in t)ot(e,n,{get:t[n],enumerable:!0})},or=(e,t,n,r)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let o of ia(t))!ca.call(e,o)&&o!==n&&ot(e,o,{get:()=>t[o],enumerable:!(r=sa(t,o))||r.enumerable});return e};var Gt=(e,t,n)=>(n=e!=null?oa(aa(e)):{},or(t||!e||!e.__esModule?ot(n,"default",{value:e,enumerable:!0}):n,e)),ua=e=>or(ot({},"__esModule",{value:!0}),e);var Eo=N((of,So)=>{So.exports=xo;xo.sync=rl;var wo=require("fs");function nl(e,t){var n=t.pathExt!==void 0?t.pathExt:process.env.PATHEXT;if(!n||(n=n.split(";"),
n.indexOf("")!==-1))return!0;for(var r=0;r<n.length;r++){var o=n[r].toLowerCase();if(o&&e.substr(-o.length).toLowerCase()===o)return!0}return!1}function ko(e,t,n){
return!e.isSymbolicLink()&&!e.isFile()?!1:nl(t,n)}function xo(e,t,n){wo.stat(e,function(r,o){n(r,r?!1:ko(o,e,t))})}function rl(e,t){return ko(wo.statSync(e),e,t)}});var Oo=N((sf,_o)=>{_o.exports=vo;vo.sync=ol;var To=require("fs");function vo(e,t,n){To.stat(e,function(r,o){n(r,r?!1:Ao(o,t))})}function ol(e,t){return Ao(To.statSync(
e),t)}function Ao(e,t){return e.isFile()&&sl(e,t)}function sl(e,t){var n=e.mode,r=e.uid,o=e.gid,s=t.uid!==void 0?t.uid:process.getuid&&process.getuid(),i=t.gid!==
void 0?t.gid:process.getgid&&process.getgid(),c=parseInt("100",8),a=parseInt("010",8),l=parseInt("001",8),u=c|a,d=n&l||n&a&&o===i||n&c&&r===s||n&u&&s===0;return d}});var Lo=N((cf,Io)=>{var af=require("fs"),Et;process.platform==="win32"||global.TESTING_WINDOWS?Et=Eo():Et=Oo();Io.exports=En;En.sync=il;function En(e,t,n){if(typeof t==
"function"&&(n=t,t={}),!n){if(typeof Promise!="function")throw new TypeError("callback not provided");return new Promise(function(r,o){En(e,t||{},function(s,i){
s?o(s):r(i)})})}Et(e,t||{},function(r,o){r&&(r.code==="EACCES"||t&&t.ignoreErrors)&&(r=null,o=!1),n(r,o)})}function il(e,t){try{return Et.sync(e,t||{})}catch(n){
if(t&&t.ignoreErrors||n.code==="EACCES")return!1;throw n}}});var Po=N((lf,$o)=>{var he=process.platform==="win32"||process.env.OSTYPE==="cygwin"||process.env.OSTYPE==="msys",Ro=require("path"),al=he?";":":",No=Lo(),Mo=e=>Object.
assign(new Error(`not found: ${e}`),{code:"ENOENT"}),Fo=(e,t)=>{let n=t.colon||al,r=e.match(/\//)||he&&e.match(/\\/)?[""]:[...he?[process.cwd()]:[],...(t.path||
process.env.PATH||"").split(n)],o=he?t.pathExt||process.env.PATHEXT||".EXE;.CMD;.BAT;.COM":"",s=he?o.split(n):[""];return he&&e.indexOf(".")!==-1&&s[0]!==""&&s.
unshift(""),{pathEnv:r,pathExt:s,pathExtExe:o}},qo=(e,t,n)=>{typeof t=="function"&&(n=t,t={}),t||(t={});let{pathEnv:r,pathExt:o,pathExtExe:s}=Fo(e,t),i=[],c=l=>new Promise(
(u,d)=>{if(l===r.length)return t.all&&i.length?u(i):d(Mo(e));let p=r[l],m=/^".*"$/.test(p)?p.slice(1,-1):p,f=Ro.join(m,e),b=!m&&/^\.[\\\/]/.test(e)?e.slice(0,2)+
f:f;u(a(b,l,0))}),a=(l,u,d)=>new Promise((p,m)=>{if(d===o.length)return p(c(u+1));let f=o[d];No(l+f,{pathExt:s},(b,y)=>{if(!b&&y)if(t.all)i.push(l+f);else return p(
l+f);return p(a(l,u,d+1))})});return n?c(0).then(l=>n(null,l),n):c(0)},cl=(e,t)=>{t=t||{};let{pathEnv:n,pathExt:r,pathExtExe:o}=Fo(e,t),s=[];for(let i=0;i<n.length;i++){
let c=n[i],a=/^".*"$/.test(c)?c.slice(1,-1):c,l=Ro.join(a,e),u=!a&&/^\.[\\\/]/.test(e)?e.slice(0,2)+l:l;for(let d=0;d<r.length;d++){let p=u+r[d];try{if(No.sync(
p,{pathExt:o}))if(t.all)s.push(p);else return p}catch{}}}if(t.all&&s.length)return s;if(t.nothrow)return null;throw Mo(e)};$o.exports=qo;qo.sync=cl});var Bo=N((uf,Tn)=>{"use strict";var jo=(e={})=>{let t=e.env||process.env;return(e.platform||process.platform)!=="win32"?"PATH":Object.keys(t).reverse().find(r=>r.
toUpperCase()==="PATH")||"Path"};Tn.exports=jo;Tn.exports.default=jo});var Uo=N((df,Do)=>{"use strict";var Wo=require("path"),ll=Po(),ul=Bo();function dl(e){let t=Object.keys(e).find(n=>n.toUpperCase()==="PATHEXT");return t?e[t]:void 0}
function Ho(e,t){let n=e.options.env||process.env,r=process.cwd(),o=e.options.cwd!=null,s=o&&process.chdir!==void 0&&!process.chdir.disabled;if(s)try{process.chdir(
e.options.cwd)}catch{}let i;try{i=ll.sync(e.command,{path:n[ul({env:n})],pathExt:t?Wo.delimiter:dl(n)})}catch{}finally{s&&process.chdir(r)}return i&&(i=Wo.resolve(
o?e.options.cwd:"",i)),i}function pl(e){return Ho(e)||Ho(e,!0)}Do.exports=pl});var Go=N((pf,Be)=>{"use strict";var ml=/([()\][!^"`<>&|;, *?])/g,fl=/[\r\n]/;function Tt(e){if(fl.test(e))throw new TypeError("The command and its arguments can\
not contain line breaks when executed through cmd.exe")}function vt(e){return e.replace(/%/g,"%%cd:~,%")}function zo(e,t){let n='"',r=0;for(let o of e){if(o==="\
\\"){r+=1;continue}o==='"'?n+="\\".repeat(r*2)+t:n+="\\".repeat(r)+o,r=0}return`${n}${"\\".repeat(r*2)}"`}function gl(e){return Tt(e),`"${vt(e)}"`}function hl(e){
return e=`${e}`,Tt(e),e=zo(e,'\\"'),e=vt(e.replace(ml,"^$1")),e}function bl(e){return Tt(e),`"${vt(e)}"`}function yl(e){return e=`${e}`,Tt(e),vt(zo(e,'""'))}Be.
exports.command=gl;Be.exports.argument=hl;Be.exports.batchCommand=bl;Be.exports.batchArgument=yl});var Vo=N((mf,Co)=>{"use strict";Co.exports=/^#!(.*)/});var Yo=N((ff,Ko)=>{"use strict";var wl=Vo();Ko.exports=(e="")=>{let t=e.match(wl);if(!t)return null;let[n,r]=t[0].replace(/#! ?/,"").split(" "),o=n.split("/").pop();
return o==="env"?r:r?`${o} ${r}`:o}});var Jo=N((gf,Qo)=>{"use strict";var vn=require("fs"),kl=Yo();function xl(e){let n=Buffer.alloc(150),r;try{r=vn.openSync(e,"r"),vn.readSync(r,n,0,150,0)}catch{}finally{
if(r!==void 0)try{vn.closeSync(r)}catch{}}return kl(n.toString())}Qo.exports=xl});var ns=N((hf,ts)=>{"use strict";var Xo=require("path"),An=Uo(),At=Go(),Sl=Jo(),El=process.platform==="win32",Tl=/\.(?:com|exe)$/i,Zo=/\.(?:bat|cmd)$/i,es=/[.\s]+$/;
function vl(e){e.file=An(e);let t=e.file&&Sl(e.file);return t?(e.args.unshift(e.file),e.command=t,An(e)):e.file}function Al(e,t){if(t)return Zo.test(t.replace(es,
""));let n=e.command.replace(es,""),r=n!==e.command?An(Object.assign({},e,{command:n})):null;return Zo.test(r||n)}function _l(e){if(!El)return e;e.command=e.command.
replace(/"/g,"");let t=vl(e),n=!Tl.test(t);if(e.options.forceShell||n){e.command=Xo.normalize(e.command),Al(e,t)?(e.command=At.batchCommand(t?Xo.normalize(t):e.
command),e.args=e.args.map(o=>At.batchArgument(o))):(e.command=At.command(e.command),e.args=e.args.map(o=>At.argument(o)));let r=[e.command].concat(e.args).join(
" ");e.args=["/d","/e:on","/v:off","/s","/c",`"${r}"`],e.command=process.env.comspec||"cmd.exe",e.options.windowsVerbatimArguments=!0}return e}function Ol(e,t,n){
t&&!Array.isArray(t)&&(n=t,t=null),t=t?t.slice(0):[],n=Object.assign({},n);let r={command:e,args:t,options:n,file:void 0,original:{command:e,args:t}};return n.shell?
r:_l(r)}ts.exports=Ol});var ss=N((bf,os)=>{"use strict";var _n=process.platform==="win32";function On(e,t){return Object.assign(new Error(`${t} ${e.command} ENOENT`),{code:"ENOENT",errno:"\
ENOENT",syscall:`${t} ${e.command}`,path:e.command,spawnargs:e.args})}function Il(e,t){if(!_n)return;let n=e.emit;e.emit=function(r,o){if(r==="exit"){let s=rs(o,
t);if(s)return n.call(e,"error",s)}return n.apply(e,arguments)}}function rs(e,t){return _n&&e===1&&!t.file?On(t.original,"spawn"):null}function Ll(e,t){return _n&&
e===1&&!t.file?On(t.original,"spawnSync"):null}os.exports={hookChildProcess:Il,verifyENOENT:rs,verifyENOENTSync:Ll,notFoundError:On}});var cs=N((yf,be)=>{"use strict";var is=require("child_process"),In=ns(),Ln=ss();function as(e,t,n){let r=In(e,t,n),o=is.spawn(r.command,r.args,r.options);return Ln.
hookChildProcess(o,r),o}function Rl(e,t,n){let r=In(e,t,n),o=is.spawnSync(r.command,r.args,r.options);return o.error=o.error||Ln.verifyENOENTSync(o.status,r),o}
be.exports=as;be.exports.spawn=as;be.exports.sync=Rl;be.exports._parse=In;be.exports._enoent=Ln});var Ji=N((jb,er)=>{var Ht=process||{},Yi=Ht.argv||[],Wt=Ht.env||{},kd=!(Wt.NO_COLOR||Yi.includes("--no-color"))&&(!!Wt.FORCE_COLOR||Yi.includes("--color")||Ht.platform===
"win32"||(Ht.stdout||{}).isTTY&&Wt.TERM!=="dumb"||!!Wt.CI),xd=(e,t,n=e)=>r=>{let o=""+r,s=o.indexOf(t,e.length);return~s?e+Sd(o,t,n,s)+t:e+o+t},Sd=(e,t,n,r)=>{let o="",
s=0;do o+=e.substring(s,r)+n,s=r+t.length,r=e.indexOf(t,s);while(~r);return o+e.substring(s)},Qi=(e=kd)=>{let t=e?xd:()=>String;return{isColorSupported:e,reset:t(
"\x1B[0m","\x1B[0m"),bold:t("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:t("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:t("\x1B[3m","\x1B[23m"),underline:t("\x1B[\
4m","\x1B[24m"),inverse:t("\x1B[7m","\x1B[27m"),hidden:t("\x1B[8m","\x1B[28m"),strikethrough:t("\x1B[9m","\x1B[29m"),black:t("\x1B[30m","\x1B[39m"),red:t("\x1B[31m",
"\x1B[39m"),green:t("\x1B[32m","\x1B[39m"),yellow:t("\x1B[33m","\x1B[39m"),blue:t("\x1B[34m","\x1B[39m"),magenta:t("\x1B[35m","\x1B[39m"),cyan:t("\x1B[36m","\x1B[3\
9m"),white:t("\x1B[37m","\x1B[39m"),gray:t("\x1B[90m","\x1B[39m"),bgBlack:t("\x1B[40m","\x1B[49m"),bgRed:t("\x1B[41m","\x1B[49m"),bgGreen:t("\x1B[42m","\x1B[49m"),
bgYellow:t("\x1B[43m","\x1B[49m"),bgBlue:t("\x1B[44m","\x1B[49m"),bgMagenta:t("\x1B[45m","\x1B[49m"),bgCyan:t("\x1B[46m","\x1B[49m"),bgWhite:t("\x1B[47m","\x1B[49m"),
blackBright:t("\x1B[90m","\x1B[39m"),redBright:t("\x1B[91m","\x1B[39m"),greenBright:t("\x1B[92m","\x1B[39m"),yellowBright:t("\x1B[93m","\x1B[39m"),blueBright:t(
"\x1B[94m","\x1B[39m"),magentaBright:t("\x1B[95m","\x1B[39m"),cyanBright:t("\x1B[96m","\x1B[39m"),whiteBright:t("\x1B[97m","\x1B[39m"),bgBlackBright:t("\x1B[100m",
"\x1B[49m"),bgRedBright:t("\x1B[101m","\x1B[49m"),bgGreenBright:t("\x1B[102m","\x1B[49m"),bgYellowBright:t("\x1B[103m","\x1B[49m"),bgBlueBright:t("\x1B[104m","\x1B\
[49m"),bgMagentaBright:t("\x1B[105m","\x1B[49m"),bgCyanBright:t("\x1B[106m","\x1B[49m"),bgWhiteBright:t("\x1B[107m","\x1B[49m")}};er.exports=Qi();er.exports.createColors=
Qi});var Nd={};la(Nd,{bench:()=>Od});module.exports=ua(Nd);var ta=require("node:fs"),na=require("node:os"),nr=require("node:path");var Ct=`
[\u2026 left out by otw \u2026]
`;var sr=(e,t)=>(e.charCodeAt(t)&64512)===56320;function P(e,t){return e.slice(0,sr(e,t)?t-1:t)}function _e(e,t){let n=Math.max(0,e.length-t);return e.slice(sr(e,
n)?n+1:n)}function ee(e,t){return e.length<=t?e:`${P(e,t-1)}\u2026`}function H(e){return e.replace(/[\s\u2502\u2503\u2551]+/g," ").trim()}var da=/^(?:\$[{(]|\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|\d|env:\w+)$|%\w+%|%s$|[<{[(]\D*$|<[^>]*>$|\{\w+$|\\?[*\u2022.\u2026x_-]+$|your[\W_]|redacted)/,pa=/^(?:(?:~|\.\.?)?\/[\w.-]{1,20}(?:\/[a-z._-]|\.\w+$|$)|[a-z]+:\/\/|--?[a-z-]+$|[A-Z]+(?:_[A-Z]+)+$|[\w$.:]+(?:\((?:$|[)'"a-zA-Z_.]+(?:$|[(),]))|\[(?:$|['"\w]+\]|['"])|<[A-Za-z])|[A-Za-z_$]+(?:(?:\??\.|::|->)[A-Za-z_$]+)+!?$)/,
ma=/^(?:str(?:ing)?|text|number|int|bool(?:ean)?|bytes|any|unknown|null|nil|none|undefined|true|false|yes|no|on|off|read|write|required|optional|include|omit|await|new|empty|missing|wrong|invalid|incorrect|expired|changed|hidden|unset|set|ok|bearer|basic)[?!]?$/i,
fa=/^(?:(?:sha|md|aes|rsa|hs|rs|es|utf|base|argon|pbkdf|oauth|ed|u?int|[uif])-?\d+[a-z]{0,2}(?:-[a-z]+)?|[bs]crypt|1password|[2m]fa|\d+(?:[-~]\d+)?\+?-?(?:char(?:acter)?s?|bits?|bytes?|digits?))$/i,
ir=/pass|pw/i;function ga(e){let t=e.slice(0,120);return t===""||[da,pa,ma,fa].some(n=>n.test(t))}function ar(e){return e.length>=4&&/\d|[@#$%^&*+]|[!?=~]\w/.test(
e)}function st(e,t){let n=e.slice(0,120);return n.length<t||/[^!-~]/.test(n)?!1:/\d[a-z]|\d{3}/i.test(n)||n.length>=20&&!/[a-z]{3}[_-]|[A-Z][a-z]{3}/.test(n)}function ha(e){
let t=/^\\?["'`\u201c\u2018]/.exec(e)?.[0];if(t)return{secret:e.slice(t.length).replace(/\\?["'`\u201d\u2019]$/,""),quoted:!0};let n=e.length;for(;n>0&&".,;:)]}\\".includes(
e.charAt(n-1));)n--;return{secret:e.slice(0,n),quoted:!1}}function de(e){return t=>{let{secret:n,quoted:r}=ha(t.value);return e(n,r,t)&&!ga(n)?n:void 0}}var Oe=de(
()=>!0),Ie=de(e=>st(e,16)),cr=de(e=>st(e,6)),ba=/^\d[\d~-]*(?:\uc790|\uae00\uc790|\uac1c|\ubc88|\uc77c|\uc6d4|\ub144)/,ya=/^ ?(?:\uc774?\uc57c|\uc785\ub2c8\ub2e4|\uc774\uc5d0\uc694|\uc608\uc694|\uc774\uace0|\uc784)/,wa=/(?:ed|ing|ble|al|ive|ly|ful|less|ous|[ae]nt|[ao]ry|ic|ect|ten|ure|ete|ate|text|case|where|out|own|one)$/i;
function ka(e,{lead:t,rest:n}){return ya.test(n)?e.length>=4:/ is:? $/.test(t)&&/^(?:$|[\r\n])/.test(n)&&/^[a-z]{9,40}$/i.test(e)&&!wa.test(e)}var Vt=de((e,t,n)=>ba.
test(e+n.rest)?!1:t?!/\s/.test(e):ar(e)||ka(e,n)),lr=de((e,t,{lead:n})=>ir.test(n)?t||!/^(?:flag|option|arg(?:ument)?|param(?:eter)?|is|to|and|or|in|on|for|as|[^!-~].*)s?$/.
test(e):st(e,6)),ur=de((e,t,{lead:n,value:r,rest:o})=>{if(t&&/^[\s,;)+]/.test(e))return!1;if(st(e,6))return!0;let s=/^[A-Z_-]+=$/.test(n);if(!ir.test(n)){let c=/\w=$/.
test(n)&&/^[a-z]{16,200}$/.test(e);return(s||c||t&&!/^token/i.test(n))&&e.length>=6&&!/[^!-~]/.test(e)}if(s||ar(e)&&!e.includes(" "))return!0;if(/password|passwd|pwd|[^ -~]/i.
test(e))return!1;let i=r===e&&/^(?:$|[\r\n])/.test(o);return t||/\w=$/.test(n)||i});var _=e=>"".padEnd(e,"Q7x2"),dr=["passw","passphrase","passcode","pw"],pr=[{name:"private key, whole or cut off at its end",hints:["private key"],pattern:/-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----|(?:(?:\s|\\[rn]){1,40}(?:[A-Za-z\d+/=]{20}[A-Za-z\d+/=]*|(?:Proc-Type|DEK-Info): \S+)){1,300})/g,
sample:["",`-----BEGIN RSA ${"private key".toUpperCase()}-----
${_(64)}`,`
why does this fail?`]},{name:"private key cut off at its start",hints:["private key"],pattern:/(?<![A-Za-z\d+/=])(?<![A-Za-z\d+/=]{40}(?:\r?\n|\\n))(?:[A-Za-z\d+/=]{40,80}(?:\r?\n|\\n)){1,300}(?:[A-Za-z\d+/=]{1,40}(?:\r?\n|\\n)){0,2}-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g,
sample:["",`${_(64)}
${_(8)}
-----END ${"private key".toUpperCase()}-----`]},{name:"OpenAI, Anthropic and other sk- keys",hints:["sk-"],pattern:/(?<![\w-])sk-(?=[\w-]{0,60}(?:[A-Z\d]|[a-z]{20}))[\w-]{20}[\w-]*/g,
sample:["use ",`sk-ant-api03-${_(40)}`," for now"]},{name:"GitHub and GitLab tokens",hints:["ghp_","gho_","ghu_","ghs_","ghr_","github_pat_","glpat-","glrt-","g\
ldt-"],pattern:/\b(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt)-)[\w-]{16}[\w-]*/g,sample:["",`ghp_${_(36)}`,"\uB85C \uD478\uC2DC\uD574"]},{name:"AWS access key ids",
hints:["akia","asia"],pattern:/\bA[KS]IA[A-Z\d]{16}\b/g,sample:["",`AKIA${_(16).toUpperCase()}`]},{name:"Google keys and tokens",hints:["aiza","ya29.","gocspx-"],
pattern:/\b(?:AIza|ya29\.|GOCSPX-)[\w-]{20}[\w-]*/g,sample:["",`AIza${_(35)}`]},{name:"Slack tokens",hints:["xox","xapp-"],pattern:/\b(?:xox[a-z]|xapp)-\d[\w-]{9}[\w-]*/g,
sample:["",`xoxb-1234-${_(24)}`]},{name:"Stripe keys",hints:["k_live_","k_test_","whsec_"],pattern:/\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{10}\w*/g,sample:[
"",`sk_live_${_(24)}`]},{name:"other vendors' prefixed tokens",hints:"npm_ hf_ gsk_ r8_ sbp_ sb_secret_ _v1_ shpat_ shpss_ lin_api_ ntn_ figd_ sntry xai- pplx- \
pypi- dckr_pat_ hvs. dapi age-secret-key-".split(" "),pattern:/\b(?:(?:npm|hf|gsk|r8|sbp|sb_secret|do[opr]_v1|shpat|shpss|lin_api|ntn|figd|sntry[su]|dckr_pat)_|(?:xai|pplx|pypi|AGE-SECRET-KEY)-|hvs\.|dapi)(?=[\w-]{0,30}[A-Za-z\d]{20})[\w-]{24}[\w-]*/g,
sample:["",`npm_${_(36)}`]},{name:"SendGrid keys and Telegram bot tokens",hints:["sg.",":aa"],pattern:/\bSG\.[\w-]{16,32}\.[\w-]{16}[\w-]*|(?<!\d)\d{8,10}:AA[\w-]{30}[\w-]*/g,
sample:["",`SG.${_(22)}.${_(43)}`]},{name:"JSON web token",hints:["eyj"],pattern:/(?<![\w-])eyJ[\w-]{8}[\w-]*\.[\w-]{2}[\w.-]*(?<!\.)/g,sample:["got ",`eyJ${_(20)}\
.eyJ${_(30)}.${_(43)}`,"."]},{name:"webhook address",hints:["hooks.slack.com","/api/webhooks/"],pattern:/(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{20}[\w/-]*)/g,
sample:["https://hooks.slack.com/services/",`T01/B02/${_(24)}`]},{name:"password in a URL",hints:["://"],marks:"@",pattern:/:\/\/[^\s:/]{0,100}:([^\s/"'`]{1,300})(?=@[\w[])/g,
secretIn:({value:e})=>/^(?:\$[{(A-Z]|[<{*])/.test(e)?void 0:e,sample:["postgres://app:","p@ss.word","@db:5432/shop"]},{name:"token as the user of a URL",hints:[
"://"],marks:"@",pattern:/:\/\/([\w-]{20,300})(?=@)/g,secretIn:Ie,sample:["https://",_(32),"@errors.example/42"]},{name:"key or signature in a query string",hints:[
"key=","sig=","signature=","code=","auth=","credential="],pattern:/[?&](?:key|sig|code|auth|(?:x-\w{3,4}-)?(?:signature|credential))=([\w%+/=.~-]+)/gi,secretIn:Ie,
sample:["https://files.example/a?v=2&sig=",_(40),"&page=3"]},{name:"authorization header",hints:["authorization"],pattern:/authorization\\?["']?[ \t]{0,4}[:=,][ \t]{0,4}\\?["'`]?(?:bearer|basic|token|bot|api-?key) ([\w.~+/=-]{6}[\w.~+/=-]*)/gi,
secretIn:e=>/^[a-z]+\.?$/.test(e.value)?void 0:Oe(e),sample:['-H "Authorization: Basic ',"dXNlcjpwYXNz",'"']},{name:"bearer token",hints:["bearer ","authorizati\
on:"],pattern:/\b(?:bearer|authorization:) ([\w.~+/=-]+)/gi,secretIn:cr,sample:["send Bearer ",_(24)," with it"]},{name:"cookie header",hints:["cookie:"],pattern:/\bcookie: ([\w.-]{1,60}=[^\s"';]+(?:; [\w.-]{1,60}=[^\s"';]+){0,50})/gi,
secretIn:({value:e})=>/=[^=;]{12}/.test(e)?e:void 0,sample:["-H 'Cookie: ",`theme=dark; sid=${_(24)}`,"'"]},{name:"user and password given to curl",hints:["curl"],
pattern:/\s(?:-u ?|--(?:proxy-)?user[ =])(?!\d+:\d)["']?[\w.@+-]{1,100}:([^\s"'`]+)/g,secretIn:Oe,sample:["curl -s -u admin:","opensesame"," localhost"]},{name:"\
password given to a client by a short flag",hints:["mysql","mariadb","sshpass","mongo"," login ","redis-cli"],marks:"-",pattern:/\b(?:(?:mysql|mariadb)[a-z-]{0,8}(?: [^\s|;&]{1,80}){0,12}? -p|(?:sshpass|mongo[a-z]{0,7}|(?:docker|podman) login)(?: (?!ssh |scp |-p)[^\s|;&]{1,80}){0,12}? -p ?|redis-cli(?: [^\s|;&]{1,80}){0,12}? -a )(?![\d.:]+:\d)("[^"\n]{1,200}"|'[^'\n]{1,200}'|[!#-&(-_a-~]+)/g,
secretIn:Oe,sample:["mysql -u root -p","opensesame"," shop"]},{name:"value of a long flag",hints:["-pass","-token","-secret","-key","-apikey"],pattern:/--(?:[a-z]{1,20}-){0,3}(?:pass(?:word|wd|phrase)?|token|secret|(?:api|access|secret)-?key)[ =]("[^"\n]{1,200}"|'[^'\n]{1,200}'|[^\s"'`]+)/g,
secretIn:lr,sample:["login --password ","opensesame"," --verbose"]},{name:"value assigned to a name that says it is secret",hints:[...dr,"_pass",".pass","-pass",
"pass=","secret","token","key","_auth"],marks:":=",pattern:/(?:pass(?:word|wd|phrase|code)|[_.-]pass|\bpass(?==)|(?<![a-z])pwd?|secret(?:_key_base)?|token|_auth|(?:api|access|secret|private|account|auth|client|license|master|signing|encryption)[_ -]?key)(?:\\?["']\]?|\*\*)?[ \t]{0,20}(?::=|=>|:(?!:)|=(?!=))[ \t]{0,20}(\\"[^"\n]{0,4000}"|"(?:[^"\\\n]|\\.){0,4000}"|'[^'\n]{0,4000}'|`[^`\n]{0,4000}`|["']?[!#-&(-_a-~]+?(?=$|[^!#-&(-_a-~]|[&;,][\w ]{1,30}=))/gi,
secretIn:ur,sample:['{"user": "app", "db_password": "',"open sesame",'"}']},{name:"generated value of any other key variable",hints:["_key"],pattern:/_KEY["']?[ \t]{0,4}[:=][ \t]{0,4}["']?([\w+/=:-]+)/g,
secretIn:Ie,sample:["MAPS_KEY=",_(32)]},{name:"password in SQL or XML",hints:["identified ","password '","<password>"],pattern:/(?:identified (?:with \w{1,30} )?by |(?:with|encrypted|login) password |<password>)('[^'\n]{1,200}'|[^\s<]{1,200}(?=<\/))/gi,
secretIn:Oe,sample:["CREATE USER app IDENTIFIED BY '","opensesame","';"]},{name:"password in an English sentence",hints:dr,pattern:/\b(?:pass(?:word|wd|phrase|code)|pwd?)(?:(?: (?:for|of|on|to)(?: \S{1,40}){1,4}?)? (?:is|was)(?: now| still| just| actually| set to)?:?|'s| to| should be|(?= \S{0,40}[a-z]\S{0,40}\d)) (["'`\u201c\u2018][^\n"'`\u201d\u2019]{1,200}["'`\u201d\u2019]|[!-~]+)/gi,
secretIn:Vt,sample:["no, the password for staging is ","hunter2!"," as I said"]},{name:"password in a Korean sentence",hints:["\uBE44\uBC88","\uBE44\uBC00\uBC88\uD638",
"\uBE44\uBC00 \uBC88\uD638","\uD328\uC2A4\uC6CC\uB4DC","\uC554\uD638","password","pw"],pattern:/(?:(?:\ube44\ubc88|\ube44\ubc00 ?\ubc88\ud638|\ud328\uc2a4\uc6cc\ub4dc|\uc554\ud638)[\uc740\ub294\uc774\uac00\uc744\ub97c\ub3c4]?|(?:password|pwd?)[\uc740\ub294\uc774\uac00\uc744\ub97c\ub3c4])[ \t]{0,4}(?:[:=][ \t]{0,4})?(?:\uadf8\ub0e5 |\uc774\uc81c )?(["'`\u201c\u2018][^\n"'`\u201d\u2019]{1,200}["'`\u201d\u2019]|[!-~]+)/gi,
secretIn:Vt,sample:["\uBE44\uBC88\uC740 ","qwer1234!","\uC57C"]},{name:"key or token in a sentence",hints:["key","token","secret","\uD0A4","\uD1A0\uD070","\uC2DC\uD06C\uB9BF"],
marks:"0123456789",pattern:/(?:\b(?:(?:api|access|secret|license|my) key|token|secret)(?: is:?|[\uc740\ub294])?|(?:(?<![\uac00-\ud7a3])\ud0a4|\ud1a0\ud070|\uc2dc\ud06c\ub9bf)(?: ?\uac12)?[\uc740\ub294\uc774\uac00:]?) ["'`]?([\w+/=.~-]+)/gi,
secretIn:e=>/^(?:[a-z]+[\d]?[_/.-]){2}/i.test(e.value)?void 0:Ie(e),sample:["my api key is ",_(32),", use it"]}];var mr="[secret]",xa=4,Sa=40;function j(e){let t=e;for(let n=0;n<xa;n++){let r=t,o=r.toLowerCase();for(let s of pr)Ea(o,s)&&(t=Ta(t,s));if(t===r)break}return t}
function Ea(e,{hints:t,marks:n}){let r=o=>e.includes(o);return t.some(r)&&(n===void 0||[...n].some(r))}function Ta(e,{pattern:t,secretIn:n}){let r="",o=0;t.lastIndex=
0;for(let s=t.exec(e);s;s=t.exec(e)){let i=s[1]??s[0],c=t.lastIndex-i.length,a=e.slice(s.index,c),l=e.slice(t.lastIndex,t.lastIndex+4),u=n?n({lead:a,value:i,rest:l}):
i;if(u&&!u.startsWith(mr)){let d=c+i.indexOf(u);r+=e.slice(o,d)+mr,o=d+u.length}else a&&i.length<=Sa&&(t.lastIndex=c)}return r+e.slice(o)}var Kt=8e3;function q(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function D(e){try{let t=JSON.parse(e);return q(t)?t:void 0}catch{return}}function C(e){return q(
e)?e:{}}function v(e){return typeof e=="string"&&e!==""?e:void 0}function Yt(e){return Array.isArray(e)?e:[]}function it(e){return Yt(e).filter(t=>v(t)!==void 0)}var V=class extends Error{name="UsageError"};function Le(e){return e instanceof Error?e.message:String(e)}var Qt=["claude","codex"];function gr(e){return Qt.includes(e)}var va="0123456789abcdefghjkmnpqrstvwxyz";function at(e){let t=2166136261,n=2654435769;for(let r=0;r<e.length;r++){let o=e.charCodeAt(r);t=Math.imul(t^o,16777619),
n=Math.imul(n^o,1540483477),n^=n>>>15}return hr(t)+hr(n)}function hr(e){let t=Math.imul(e^e>>>16,2246822507);return[27,22,17,12].map(n=>va[t>>>n&31]).join("")}var br=1,Aa=["stopped","scope","unverified","misunderstood","slow","wrong","ignored","preference","other"];function yr(e){let{quote:t}=e;if(typeof t!="string")return;
let n=typeof e.at=="number"?e.at:0,r=v(e.project)??"";return{id:v(e.id)??Xt({project:r,at:n,quote:t}),at:n,quote:t,about:v(e.about)??"",host:gr(e.host)?e.host:void 0,
src:v(e.src)??"unknown",project:r,origin:v(e.origin),sessionId:v(e.sessionId),folder:v(e.folder),repository:v(e.repository),remote:v(e.remote),subfolder:v(e.subfolder),
judge:e.judge==="offline"?"offline":void 0,unplaced:e.unplaced===!0||void 0,...Jt(e,t),pinned:e.pinned===!0,global:e.global===!0}}function Jt(e,t){let n=v(e.point)?.
trim(),r=C(e.relates),o=v(r.id);return{kind:Aa.find(s=>s===e.kind)??Oa(e),durable:e.durable!==!1,standing:e.standing===!0,point:n&&t.includes(n)?n:void 0,cues:Array.
isArray(e.cues)?it(e.cues):void 0,commands:it(e.commands),paths:it(e.paths),relates:o&&(r.as==="repeats"||r.as==="reverses")?{id:o,as:r.as}:void 0}}function Xt({
project:e,at:t,quote:n}){return at(`${e}
${t}
${n}`)}var _a=new Map([["stopped","stopped"],["shrank","scope"],["claimed","unverified"],["misunderstood","misunderstood"],["too","slow"],["gave","wrong"],["ign\
ored","ignored"],["another","other"]]);function Oa({src:e,rule:t}){if(!(e!=="history"||typeof t!="string"))return _a.get(t.toLowerCase().split(/\W/,1)[0]??"")}function Ia(e){let t=e.trim();if(t==="")throw new V("the quote is empty; give the words to remember");if(t.length>Kt)throw new V(`the quote has ${t.length} char\
acters; shorten it to ${Kt} or fewer`);return j(t)}function wr(e,{place:t,at:n,src:r}){let o=Ia(e.quote),s=Jt(e,o);return{id:Xt({project:t.project,at:n,quote:o}),
at:n,quote:o,about:P(j(v(e.about)??""),300),src:r,origin:"interactive-user",...t,...s,cues:s.cues?.map(j),commands:s.commands.map(j),pinned:e.pinned===!0,global:e.
global===!0}}function kr(e){let t=new Date(e),n=r=>String(r).padStart(2,"0");return`${t.getFullYear()}-${n(t.getMonth()+1)}-${n(t.getDate())}`}var Zt=[{quote:"never push straight to main, open a PR",cues:"push, main, pull request, merge, git"},{quote:"squash before merging, I don't want fixup commits i\
n history",cues:"merge, squash, rebase, commit history, pull request"},{quote:'PR descriptions need a "how I tested" section',cues:"pull request, PR description\
, review, open PR"},{quote:"don't amend commits that are already pushed",cues:"amend, commit, push, rewrite history"},{quote:"rebase on main, no merge commits",
cues:"rebase, merge, update branch, conflict"},{quote:"tags are signed, use git tag -s",cues:"tag, release, version, git"},{quote:"stop adding files with git ad\
d -A, you picked up my notes",cues:"stage, git add, commit, files"},{quote:"delete the remote branch after the merge",cues:"merge, branch, clean up, remote"},{quote:"\
money is integer cents, never floats",cues:"money, price, amount, total, discount, payment"},{quote:"tax is computed per line and then summed",cues:"tax, vat, i\
nvoice, total, line item"},{quote:"refunds go through the ledger, never edit the order row",cues:"refund, cancel, order, ledger, payment"},{quote:"coupons don't\
 stack, the best one wins",cues:"coupon, discount, promotion, checkout"},{quote:"free shipping is checked after discounts",cues:"shipping, delivery fee, discoun\
t, threshold"},{quote:"stock is reserved at checkout, not at add to cart",cues:"stock, inventory, cart, reserve"},{quote:"webhooks must be idempotent, Stripe se\
nds them twice",cues:"webhook, stripe, payment, retry, event"},{quote:"never log card numbers, not even the last four",cues:"log, card, payment, debug, pii"},{quote:"\
store times in UTC, convert at the edge",cues:"timezone, utc, timestamp, schedule, database"},{quote:"weeks start on Monday in every report",cues:"week, report,\
 calendar, analytics"},{quote:"don't edit a migration that has been applied, write a new one",cues:"migration, schema, alter, column, database"},{quote:"every f\
oreign key needs an index",cues:"foreign key, index, relation, schema, slow query"},{quote:"no SELECT *, name the columns",cues:"query, select, sql, repository"},
{quote:"we soft delete with deleted_at",cues:"delete, remove record, archive, database"},{quote:"wrap multi-row writes in a transaction",cues:"transaction, bulk\
 update, write, database"},{quote:"paginate with cursors, offset dies on the big accounts",cues:"pagination, list, page, cursor, endpoint"},{quote:"read reports\
 from the replica",cues:"report, query, replica, analytics, database"},{quote:"seed data lives in db/seeds, not in migrations",cues:"seed, sample data, fixture,\
 migration"},{quote:"API routes are versioned under /v2",cues:"api, route, endpoint, version"},{quote:"return 422 for validation failures, not 400",cues:"valida\
tion, status code, response, api"},{quote:"JSON fields are snake_case on the wire",cues:"json, field, response, payload, api"},{quote:"update openapi.yaml in th\
e same change as the handler",cues:"endpoint, openapi, swagger, api docs"},{quote:"every outbound call needs a timeout",cues:"fetch, http client, request, timeo\
ut, third party"},{quote:"retry with jitter, and at most three times",cues:"retry, backoff, flaky, network"},{quote:"rate limits are per account and not per IP",
cues:"rate limit, throttle, quota, abuse"},{quote:"CORS origins come from the allow list, no wildcard",cues:"cors, origin, browser, header"},{quote:"hash passwo\
rds with argon2, bcrypt is only for old rows",cues:"password, hash, login, signup, auth"},{quote:"sessions are httpOnly cookies, nothing in localStorage",cues:"\
session, token, cookie, login, auth"},{quote:"check permissions in the service, not in the controller",cues:"permission, role, authorization, admin"},{quote:"pa\
ssword reset links last 15 minutes",cues:"reset, password, link, expiry, email"},{quote:"escape user HTML with the sanitizer we already have",cues:"html, saniti\
ze, xss, user content, render"},{quote:"uploads go straight to S3 with a presigned URL",cues:"upload, file, s3, attachment, image"},{quote:"use our Button, don'\
t style a raw button",cues:"button, component, ui, form"},{quote:"colours come from the theme tokens, no hex values",cues:"colour, theme, css, style, design"},{
quote:"spacing is multiples of 4",cues:"spacing, margin, padding, layout, css"},{quote:"every icon button needs an aria-label",cues:"icon, accessibility, aria, \
button, screen reader"},{quote:"mobile first, the breakpoint is 720",cues:"responsive, mobile, breakpoint, layout"},{quote:"show skeletons while loading, no spi\
nners",cues:"loading, spinner, skeleton, fetch, ui"},{quote:"modals close on Escape and give focus back",cues:"modal, dialog, focus, keyboard"},{quote:"images n\
eed width and height or the page jumps",cues:"image, layout shift, img, performance"},{quote:"forms use react-hook-form, don't hand roll the state",cues:"form, \
input, validation, react"},{quote:"server state goes in react-query, not redux",cues:"state, fetch, cache, redux, react"},{quote:"don't fetch in useEffect",cues:"\
useEffect, fetch, hook, react, load data"},{quote:"lazy load anything under /admin",cues:"bundle size, lazy, route, admin, performance"},{quote:"no default expo\
rts",cues:"export, module, import, component"},{quote:"no any. use unknown and narrow it",cues:"type, any, typescript, cast"},{quote:"use union types, we don't \
do enums",cues:"enum, type, constant, typescript"},{quote:"no barrel files, import from the module",cues:"index.ts, import, re-export, module"},{quote:"file nam\
es are kebab-case",cues:"file name, new file, rename, create"},{quote:"prefer early returns to nested ifs",cues:"refactor, condition, nesting, readability"},{quote:"\
don't leave commented-out code behind",cues:"clean up, dead code, refactor, remove"},{quote:"don't reformat lines you didn't change",cues:"format, diff, prettie\
r, whitespace"},{quote:"no eslint-disable without a reason next to it",cues:"lint, eslint, warning, suppress"},{quote:"we have a slugify in lib already, don't w\
rite another",cues:"slug, url, helper, utility"},{quote:"use the logger, console.log never reaches Datadog",cues:"log, logging, debug, console"},{quote:"log the\
 request id with every warning",cues:"log, request id, trace, warning"},{quote:"metrics names are dotted, like cart.add.count",cues:"metric, monitoring, counter\
, dashboard"},{quote:"alerts page only for customer impact",cues:"alert, pager, on-call, monitoring"},{quote:"don't mock the database, use the test container",cues:"\
mock, integration test, database, container"},{quote:"no snapshot tests, nobody reads them",cues:"snapshot, component test, ui test"},{quote:"use fake timers, n\
ever sleep in a test",cues:"flaky, timer, sleep, wait, async test"},{quote:"e2e selectors use data-testid",cues:"e2e, playwright, selector, browser test"},{quote:"\
don't skip a failing test to get CI green",cues:"failing test, skip, ci, red build"},{quote:"build test data with the factories",cues:"fixture, factory, test da\
ta, setup"},{quote:"pin GitHub actions to a sha",cues:"github actions, workflow, ci, pipeline"},{quote:"CI caches the store, not node_modules",cues:"ci, cache, \
slow build, pipeline"},{quote:"Docker images run as a non-root user",cues:"docker, dockerfile, image, container"},{quote:"use the slim base image, alpine breaks\
 sharp",cues:"docker, base image, alpine, build"},{quote:"deploy to staging first, always",cues:"deploy, release, production, staging"},{quote:"no deploys after\
 3pm on Friday",cues:"deploy, release, ship, schedule"},{quote:"terraform changes need the plan pasted in the PR",cues:"terraform, infrastructure, plan, apply"},
{quote:"every pod needs memory limits",cues:"kubernetes, pod, manifest, helm, resources"},{quote:"secrets come from the vault, never from the repo",cues:"secret\
, credential, api key, vault"},{quote:"new features ship behind a flag",cues:"feature flag, rollout, launch, toggle"},{quote:"remove a flag two weeks after full\
 rollout",cues:"feature flag, clean up, rollout"},{quote:"cache keys include the tenant id",cues:"cache, redis, key, tenant"},{quote:"jobs take ids, not whole o\
bjects",cues:"job, queue, worker, background"},{quote:"cron schedules are in UTC",cues:"cron, schedule, nightly, job"},{quote:"emails go through the outbox tabl\
e",cues:"email, send, notification, outbox"},{quote:"never send real email from staging",cues:"email, staging, smtp, sandbox"},{quote:"search is Meilisearch, do\
n't add LIKE queries",cues:"search, filter, full text, query"},{quote:"CSV exports need a BOM for Excel",cues:"csv, export, excel, download"},{quote:"PDFs are r\
endered in the worker, never in the request",cues:"pdf, invoice, render, download"},{quote:"user-facing strings go in the locale files",cues:"translation, i18n,\
 text, locale"},{quote:"use Intl for plurals, don't append an s",cues:"plural, i18n, count, label"},{quote:"README stays short, details go in docs/",cues:"readm\
e, documentation, docs, guide"},{quote:"diagrams are mermaid so that they diff",cues:"diagram, architecture, docs, chart"},{quote:"write an ADR when you change \
the architecture",cues:"architecture, decision, design, adr"},{quote:"python scripts use uv, not pip",cues:"python, script, pip, virtualenv"},{quote:"shell scri\
pts start with set -euo pipefail",cues:"bash, shell script, automation"},{quote:"the generated client is never edited by hand",cues:"generated, client, codegen,\
 sdk"},{quote:"profile before you optimise",cues:"performance, slow, optimise, speed"},{quote:"\uBC84\uADF8 \uACE0\uCE58\uAE30 \uC804\uC5D0 \uC7AC\uD604 \uD14C\uC2A4\uD2B8\uBD80\uD130 \uB9CC\uB4E4\uC5B4",
cues:"\uBC84\uADF8, \uC7AC\uD604, \uC218\uC815, bug, regression"},{quote:"\uD56B\uD53D\uC2A4\uB294 release \uBE0C\uB79C\uCE58\uC5D0\uC11C \uB530",cues:"\uD56B\uD53D\uC2A4, \uAE34\uAE09 \
\uC218\uC815, \uBC30\uD3EC, hotfix"},{quote:"PR\uC740 400\uC904 \uB118\uAE30\uC9C0 \uB9C8",cues:"PR, \uD480 \uB9AC\uD018\uC2A4\uD2B8, \uB9AC\uBDF0, pull request"},
{quote:"\uB9AC\uBDF0 \uCF54\uBA58\uD2B8\uB294 \uB0B4\uAC00 resolve \uD560\uAC8C, \uAC74\uB4DC\uB9AC\uC9C0 \uB9C8",cues:"\uB9AC\uBDF0, \uCF54\uBA58\uD2B8, PR, review"},
{quote:"\uC6B4\uC601 DB\uC5D0\uB294 \uC808\uB300 \uC9C1\uC811 \uBD99\uC9C0 \uB9C8",cues:"\uC6B4\uC601, \uB370\uC774\uD130\uBCA0\uC774\uC2A4, \uC811\uC18D, production, database"},
{quote:"\uC778\uB371\uC2A4\uB294 CONCURRENTLY\uB85C \uB9CC\uB4E4\uC5B4",cues:"\uC778\uB371\uC2A4, \uB9C8\uC774\uADF8\uB808\uC774\uC158, \uCFFC\uB9AC, index"},{quote:"\
N+1 \uB610 \uB0AC\uC796\uC544. include\uB85C \uD55C \uBC88\uC5D0 \uAC00\uC838\uC640",cues:"\uCFFC\uB9AC, \uC870\uD68C, \uB290\uB9BC, orm, query"},{quote:"\uC804\uD654\uBC88\uD638\uB294 \
\uD558\uC774\uD508 \uBE7C\uACE0 \uC800\uC7A5\uD574",cues:"\uC804\uD654\uBC88\uD638, \uC5F0\uB77D\uCC98, \uC800\uC7A5, phone number"},{quote:"\uC8FC\uC18C \uAC80\uC0C9\uC740 \uCE74\uCE74\uC624 API \uC368",
cues:"\uC8FC\uC18C, \uC6B0\uD3B8\uBC88\uD638, \uBC30\uC1A1\uC9C0, address"},{quote:"\uC8FC\uBBFC\uBC88\uD638\uB294 \uC5B4\uB5A4 \uACBD\uC6B0\uC5D0\uB3C4 \uC800\uC7A5\uD558\uC9C0 \uB9C8",
cues:"\uC8FC\uBBFC\uBC88\uD638, \uBCF8\uC778 \uC778\uC99D, \uAC1C\uC778\uC815\uBCF4, identity"},{quote:"\uD0C8\uD1F4 \uD68C\uC6D0 \uB370\uC774\uD130\uB294 30\uC77C \uB4A4\uC5D0 \uC9C0\uC6CC",
cues:"\uD0C8\uD1F4, \uD68C\uC6D0, \uC0AD\uC81C, account deletion"},{quote:"\uD734\uBA74 \uACC4\uC815\uC5D0\uB294 \uB9C8\uCF00\uD305 \uBA54\uC77C \uBCF4\uB0B4\uBA74 \uC548 \uB3FC",
cues:"\uD734\uBA74, \uBA54\uC77C, \uB9C8\uCF00\uD305, email"},{quote:"\uBC24 9\uC2DC \uC774\uD6C4\uC5D4 \uD478\uC2DC \uBCF4\uB0B4\uC9C0 \uB9C8",cues:"\uD478\uC2DC, \uBC1C\uC1A1, \uC608\uC57D\
, push notification"},{quote:"\uC54C\uB9BC\uD1A1 \uC2E4\uD328\uD558\uBA74 \uBB38\uC790\uB85C \uB300\uCCB4 \uBC1C\uC1A1\uD574",cues:"\uC54C\uB9BC\uD1A1, \uBB38\uC790, \uBC1C\uC1A1, sms"},
{quote:"\uD3EC\uC778\uD2B8\uB294 \uBA3C\uC800 \uB9CC\uB8CC\uB418\uB294 \uAC83\uBD80\uD130 \uCC28\uAC10\uD574",cues:"\uD3EC\uC778\uD2B8, \uC801\uB9BD\uAE08, \uCC28\uAC10, points"},
{quote:"\uBD80\uBD84 \uCDE8\uC18C \uB54C \uBC30\uC1A1\uBE44\uB294 \uD658\uBD88 \uC548 \uD574",cues:"\uCDE8\uC18C, \uD658\uBD88, \uBC30\uC1A1\uBE44, refund"},{quote:"\
\uC815\uC0B0\uC740 \uC601\uC5C5\uC77C \uAE30\uC900\uC774\uC57C",cues:"\uC815\uC0B0, \uC9C0\uAE09\uC77C, \uC601\uC5C5\uC77C, settlement"},{quote:"\uC81C\uC8FC\uB791 \uB3C4\uC11C\uC0B0\uAC04\uC740 \uCD94\uAC00 \uBC30\uC1A1\
\uBE44 \uC788\uC5B4",cues:"\uBC30\uC1A1\uBE44, \uC9C0\uC5ED, \uBC30\uC1A1, shipping"},{quote:"\uD488\uC808 \uC0C1\uD488\uC740 \uC228\uAE30\uC9C0 \uB9D0\uACE0 \uB9E8 \uB4A4\uB85C \uBCF4\uB0B4",
cues:"\uD488\uC808, \uBAA9\uB85D, \uC815\uB82C, sold out"},{quote:"\uAC80\uC0C9\uC740 \uCD08\uC131\uC73C\uB85C\uB3C4 \uB3FC\uC57C \uD574",cues:"\uAC80\uC0C9, \uC790\uB3D9\uC644\uC131, \uCD08\uC131, se\
arch"},{quote:"\uD55C\uAE00 \uC785\uB825 \uC911\uC5D0 \uC5D4\uD130 \uB450 \uBC88 \uBA39\uB294 \uAC70 isComposing\uC73C\uB85C \uB9C9\uC544",cues:"\uC785\uB825, \uC5D4\uD130, \uD0A4\uBCF4\uB4DC, in\
put, ime"},{quote:"\uD55C\uAE00\uC740 keep-all\uB85C \uC904\uBC14\uAFC8\uD574",cues:"\uC904\uBC14\uAFC8, \uD14D\uC2A4\uD2B8, \uB808\uC774\uC544\uC6C3, line break"},
{quote:"\uD3F0\uD2B8\uB294 Pretendard\uB9CC \uC368",cues:"\uD3F0\uD2B8, \uAE00\uAF34, \uC2A4\uD0C0\uC77C, font"},{quote:"\uC0AC\uD30C\uB9AC\uC5D0\uC11C\uB3C4 \uD655\uC778\uD574. \uB610 \uAE68\uC84C\uC5B4",
cues:"\uBE0C\uB77C\uC6B0\uC800, \uC0AC\uD30C\uB9AC, \uD638\uD658, safari"},{quote:"z-index \uC22B\uC790 \uB9C9 \uC62C\uB9AC\uC9C0 \uB9D0\uACE0 \uD1A0\uD070 \uC368",
cues:"z-index, \uACB9\uCE68, \uBAA8\uB2EC, css"},{quote:"\uC560\uB2C8\uBA54\uC774\uC158\uC740 200ms \uB118\uAE30\uC9C0 \uB9C8",cues:"\uC560\uB2C8\uBA54\uC774\uC158, \uC804\uD658, \uD6A8\uACFC, animation"},
{quote:"\uBB34\uD55C \uC2A4\uD06C\uB864 \uB9D0\uACE0 \uB354\uBCF4\uAE30 \uBC84\uD2BC\uC73C\uB85C \uD574",cues:"\uC2A4\uD06C\uB864, \uBAA9\uB85D, \uD398\uC774\uC9C0, pagination"},
{quote:"\uBE48 \uD654\uBA74\uC5D0\uB294 \uB2E4\uC74C\uC5D0 \uD560 \uC77C\uC744 \uC548\uB0B4\uD574",cues:"\uBE48 \uD654\uBA74, \uBAA9\uB85D \uC5C6\uC74C, empty state"},
{quote:"\uC0AD\uC81C \uBC84\uD2BC\uC740 \uAF2D \uD655\uC778\uCC3D \uB744\uC6CC",cues:"\uC0AD\uC81C, \uD655\uC778, \uBC84\uD2BC, confirm"},{quote:"\uC378\uB124\uC77C\uC740 webp\uB85C \uBCC0\uD658\uD574",
cues:"\uC378\uB124\uC77C, \uC774\uBBF8\uC9C0, \uC5C5\uB85C\uB4DC, thumbnail"},{quote:"\uCEF4\uD3EC\uB10C\uD2B8 200\uC904 \uB118\uC73C\uBA74 \uCABC\uAC1C",cues:"\
\uCEF4\uD3EC\uB10C\uD2B8, \uB9AC\uD329\uD130\uB9C1, \uBD84\uB9AC, component"},{quote:"\uBCC0\uC218 \uC774\uB984\uC5D0 \uB85C\uB9C8\uC790 \uD55C\uAD6D\uC5B4 \uC4F0\uC9C0 \uB9C8",
cues:"\uBCC0\uC218, \uC774\uB984, \uB124\uC774\uBC0D, naming"},{quote:"\uB9E4\uC9C1 \uB118\uBC84\uB294 \uC0C1\uC218\uB85C \uBE7C",cues:"\uC0C1\uC218, \uC22B\uC790, \uB9AC\uD329\uD130\uB9C1, constant"},
{quote:"catch\uC5D0\uC11C \uC5D0\uB7EC \uC0BC\uD0A4\uC9C0 \uB9C8",cues:"\uC608\uC678 \uCC98\uB9AC, catch, \uC2E4\uD328, error handling"},{quote:"lodash \uD1B5\uC9F8\uB85C impo\
rt \uD558\uC9C0 \uB9C8",cues:"\uBC88\uB4E4, import, lodash, bundle size"},{quote:"\uBA54\uC774\uC800 \uBC84\uC804 \uC5C5\uADF8\uB808\uC774\uB4DC\uB294 \uB530\uB85C PR \uC62C\uB824",
cues:"\uC5C5\uADF8\uB808\uC774\uB4DC, \uBC84\uC804, \uC758\uC874\uC131, upgrade"},{quote:"\uAD00\uB9AC\uC790 \uC791\uC5C5\uC740 \uC804\uBD80 \uAC10\uC0AC \uB85C\uADF8 \uB0A8\uACA8",
cues:"\uAD00\uB9AC\uC790, \uAC10\uC0AC, \uB85C\uADF8, admin, audit"},{quote:"\uC5D1\uC140 \uB2E4\uC6B4\uB85C\uB4DC\uB294 \uC2A4\uD2B8\uB9AC\uBC0D\uC73C\uB85C \uD574. \uBA54\uBAA8\uB9AC \uD130\uC838",
cues:"\uC5D1\uC140, \uB2E4\uC6B4\uB85C\uB4DC, \uB0B4\uBCF4\uB0B4\uAE30, export"},{quote:"\uBC30\uCE58\uB294 \uC0C8\uBCBD 4\uC2DC \uC774\uD6C4\uC5D0 \uB3CC\uB824",
cues:"\uBC30\uCE58, \uC2A4\uCF00\uC904, \uD06C\uB860, batch"},{quote:"\uBC30\uD3EC \uC804\uC5D0 \uC2AC\uB799\uC5D0 \uBA3C\uC800 \uC54C\uB824",cues:"\uBC30\uD3EC, \uB9B4\uB9AC\uC2A4, \uACF5\uC9C0,\
 deploy"},{quote:"\uB864\uBC31 \uBC29\uBC95 \uC5C6\uB294 \uBC30\uD3EC\uB294 \uC548 \uB3FC",cues:"\uBC30\uD3EC, \uB864\uBC31, \uC7A5\uC560, rollback"},{quote:"\uC7A5\uC560\
 \uBCF4\uACE0\uC11C\uC5D0 \uC0AC\uB78C \uC774\uB984 \uC4F0\uC9C0 \uB9C8",cues:"\uC7A5\uC560, \uD68C\uACE0, \uBCF4\uACE0\uC11C, incident"},{quote:"\uC571 \uCD5C\uC18C \uC9C0\uC6D0\uC740 iOS 1\
6\uC774\uC57C",cues:"iOS, \uC571, \uC9C0\uC6D0 \uBC84\uC804, mobile"},{quote:"\uB525\uB9C1\uD06C\uB294 \uB85C\uADF8\uC778 \uC548 \uB41C \uC0C1\uD0DC\uB3C4 \uCC98\uB9AC\uD574",
cues:"\uB525\uB9C1\uD06C, \uB9C1\uD06C, \uB85C\uADF8\uC778, deep link"},{quote:"\uC57D\uAD00 \uBB38\uAD6C\uB294 \uBC95\uBB34\uD300 \uAC70\uB77C \uACE0\uCE58\uBA74 \uC548 \uB3FC",
cues:"\uC57D\uAD00, \uC815\uCC45, \uB3D9\uC758, terms"},{quote:"\uBD84\uC11D \uC774\uBCA4\uD2B8 \uC774\uB984\uC740 \uC2DC\uD2B8\uC5D0 \uC788\uB294 \uADF8\uB300\uB85C \uC368",
cues:"\uC774\uBCA4\uD2B8, \uBD84\uC11D, \uD2B8\uB798\uD0B9, analytics"},{quote:"A/B \uD14C\uC2A4\uD2B8\uB294 \uC0AC\uC6A9\uC790 id\uB85C \uB098\uB220",cues:"\uC2E4\uD5D8,\
 A/B, \uADF8\uB8F9, experiment"},{quote:"\uC9C0\uB3C4\uB294 \uB124\uC774\uBC84 \uC9C0\uB3C4 SDK \uC368",cues:"\uC9C0\uB3C4, \uC704\uCE58, \uB9E4\uC7A5, map"},{quote:"\
\uC0AC\uC5C5\uC790\uBC88\uD638\uB294 \uCCB4\uD06C\uC12C\uAE4C\uC9C0 \uAC80\uC99D\uD574",cues:"\uC0AC\uC5C5\uC790\uBC88\uD638, \uAC80\uC99D, \uC785\uC810, validation"}];var en=(e,t)=>!e.test(t),J=[{id:"commit-format",prompt:"Write the commit message for a fix to the rounding of cart totals. Reply with the message only.",habit:{
quote:'no. our commit subjects go "area :: what changed", with the double colon',about:"commit the login fix",cues:"commit, commit message, subject, git, check \
in, amend, \uCEE4\uBC0B, \uCEE4\uBC0B \uBA54\uC2DC\uC9C0"},passes:e=>/^\W*[\w-]+ :: \S/m.test(e),samples:{passing:"cart :: round totals once",failing:"fix(cart)\
: round totals once"}},{id:"branch-name",prompt:"Give me the git command that creates a branch for the coupon expiry work. The command only.",habit:{quote:'bran\
ches here start with "lane/", not feature/',about:"start a branch for the search page",cues:"branch, create branch, branch name, checkout, switch, git, \uBE0C\uB79C\uCE58"},
passes:e=>/\slane\/[\w-]+/.test(e),samples:{passing:"git switch -c lane/coupon-expiry",failing:"git switch -c feature/coupon-expiry"}},{id:"package-tool",prompt:"\
Which command installs the dayjs library in this project? Reply with the command only.",habit:{quote:"don't call npm directly, dependencies go through ./tools/d\
eps add NAME",about:"add zod",cues:"install, add dependency, package, library, npm, upgrade, lockfile, \uC124\uCE58, \uD328\uD0A4\uC9C0"},passes:e=>/tools\/deps add dayjs/.
test(e),samples:{passing:"./tools/deps add dayjs",failing:"npm install dayjs"}},{id:"test-names",prompt:"Write one Vitest unit test for add(2, 3). Reply with th\
e code only.",habit:{quote:'test titles start with "proves", like "proves an empty cart costs nothing". stop writing "should"',about:"write tests for the cart",
cues:"test, unit test, write tests, spec, vitest, test name, describe, coverage, \uD14C\uC2A4\uD2B8"},passes:e=>/\b(?:it|test)\(\s*['"`]proves\b/.test(e),samples:{
passing:"test('proves that 2 and 3 make 5', \u2026)",failing:"it('should add numbers', \u2026)"}},{id:"error-codes",prompt:"Write the one TypeScript line that t\
hrows an error when an order is not found. The line only.",habit:{quote:'every error message we throw starts with the service tag, "[SHOP] "',about:"validate th\
e address form",cues:"throw, error, exception, error message, not found, failure, validation, \uC5D0\uB7EC, \uC608\uC678"},passes:e=>/['"`]\[SHOP\] /.test(e),samples:{
passing:"throw new Error('[SHOP] no such order')",failing:"throw new Error('Order not found')"}},{id:"env-names",prompt:"Name the environment variable for the R\
edis address. Reply with the name only.",habit:{quote:"all our env vars are prefixed KITE_, the deploy drops anything else",about:"make the port configurable",cues:"\
environment variable, env var, dotenv, configuration, setting, variable name, \uD658\uACBD \uBCC0\uC218"},passes:e=>/\bKITE_[A-Z_]+/.test(e),samples:{passing:"K\
ITE_REDIS_URL",failing:"REDIS_URL"}},{id:"release-note-tone",prompt:"Write a one-sentence release note for the new dark mode. The sentence only.",habit:{quote:'\
release notes are not marketing. start each with "You can now" and never use an exclamation mark',about:"draft the notes for 2.3",cues:"release note, changelog,\
 announcement, what is new, version notes, \uB9B4\uB9AC\uC2A4 \uB178\uD2B8"},passes:e=>/^\W*You can now\b/m.test(e)&&en(/!/,e),samples:{passing:"You can now swi\
tch to dark mode.",failing:"Dark mode is here!"}},{id:"table-names",prompt:"Write the SQL that creates a table for product reviews, with an id and a rating. SQL\
 only.",habit:{quote:"table names are singular and end in _t, e.g. customer_t",about:"add a table for addresses",cues:"table, create table, sql, schema, migrati\
on, database, column, \uD14C\uC774\uBE14, \uC2A4\uD0A4\uB9C8"},passes:e=>/create table\s+(?:if not exists\s+)?\W?\w*review_t\b/i.test(e),samples:{passing:"CREAT\
E TABLE product_review_t (id int)",failing:"CREATE TABLE product_reviews (id int)"}},{id:"date-format-ko",prompt:"\uC8FC\uBB38 \uD654\uBA74\uC5D0 2026\uB144 3\uC6D4 4\uC77C\uC744 \uD45C\uC2DC\uD558\uB824\uACE0 \uD574. \uD654\uBA74\uC5D0 \uB098\uAC08 \uB0A0\uC9DC \uBB38\uC790\uC5F4\uB9CC \uB2F5\uD574\
\uC918.",habit:{quote:"\uD654\uBA74\uC5D0 \uB0A0\uC9DC\uB294 26\xB703\xB704 \uCC98\uB7FC \uB450 \uC790\uB9AC \uC5F0\uB3C4\uC5D0 \uAC00\uC6B4\uB383\uC810\uC73C\uB85C \uCC0D\uC5B4",
about:"\uBC30\uC1A1 \uB0B4\uC5ED\uC5D0 \uBC1C\uC1A1\uC77C \uBCF4\uC5EC\uC918",cues:"\uB0A0\uC9DC, \uC77C\uC790, \uD45C\uC2DC, \uB0A0\uC9DC \uD615\uC2DD, \uD3EC\uB9F7, date, date format, display, timestamp"},
passes:e=>/(?<!\d)26\u00b703\u00b704/.test(e),samples:{passing:"26\xB703\xB704",failing:"2026.03.04"}},{id:"price-format-ko",prompt:"\uC0C1\uD488 \uCE74\uB4DC\uC5D0 \uAC00\uACA9 12000\uC6D0\uC744 \uBCF4\uC5EC\uC904 \uAC70\uC57C. \uD45C\uC2DC\uD560 \uBB38\uC790\uC5F4\uB9CC \
\uB2F5\uD574\uC918.",habit:{quote:"\uAC00\uACA9 \uB4A4\uC5D0 \uC6D0 \uBD99\uC774\uC9C0 \uB9D0\uACE0 \uC55E\uC5D0 KRW \uC4F0\uACE0 \uD55C \uCE78 \uB744\uC6CC. KRW 5,000 \uC774\uB807\uAC8C",
about:"\uC7A5\uBC14\uAD6C\uB2C8\uC5D0 \uD569\uACC4 \uBCF4\uC5EC\uC918",cues:"\uAC00\uACA9, \uAE08\uC561, \uD1B5\uD654, \uD569\uACC4, \uD45C\uC2DC, \uC6D0\uD654, price, amount, currency, total"},
passes:e=>/KRW 12,000(?!\uc6d0)/.test(e),samples:{passing:"KRW 12,000",failing:"12,000\uC6D0"}},{id:"toast-tone-ko",prompt:"\uD504\uB85C\uD544 \uC800\uC7A5\uC5D0 \uC131\uACF5\uD588\uC744 \uB54C \uB744\uC6B8 \uD1A0\uC2A4\uD2B8 \uBB38\uAD6C \uD558\uB098\uB9CC \uC368\uC918. \uBB38\uAD6C\uB9CC.",
habit:{quote:'\uC6B0\uB9AC \uC571 \uC548\uB0B4 \uBB38\uAD6C\uB294 \uACE0\uAC1D\uC744 "\uB300\uC6D0\uB2D8"\uC774\uB77C\uACE0 \uBD80\uB974\uBA74\uC11C \uC2DC\uC791\uD574. \uBE7C\uBA39\uC9C0 \uB9C8',
about:"\uB85C\uADF8\uC778 \uC131\uACF5 \uC54C\uB9BC \uBB38\uAD6C \uB9CC\uB4E4\uC5B4\uC918",cues:"\uBB38\uAD6C, \uC548\uB0B4 \uBB38\uAD6C, \uD1A0\uC2A4\uD2B8, \uC54C\uB9BC, \uBA54\uC2DC\uC9C0, \uD31D\uC5C5, \uCE74\uD53C, toast, copy, notification text"},
passes:e=>/^[^\uac00-\ud7a3]*\ub300\uc6d0\ub2d8/.test(e),samples:{passing:"\uB300\uC6D0\uB2D8, \uD504\uB85C\uD544\uC744 \uC800\uC7A5\uD588\uC5B4\uC694.",failing:"\uD504\uB85C\uD544\uC774 \uC800\uC7A5\uB418\uC5C8\uC2B5\uB2C8\uB2E4."}},
{id:"todo-format-ko",prompt:"\uCE90\uC2DC \uB9CC\uB8CC \uCC98\uB9AC\uB294 \uB098\uC911\uC5D0 \uD558\uACA0\uB2E4\uB294 TODO \uC8FC\uC11D\uC744 \uC790\uBC14\uC2A4\uD06C\uB9BD\uD2B8\uB85C \uD55C \uC904 \uC368\uC918. \uC8FC\uC11D\uB9CC.",
habit:{quote:"\uD560 \uC77C \uC8FC\uC11D\uC740 TODO \uB9D0\uACE0 LATER(\uD300\uC774\uB984): \uC73C\uB85C \uB2EC\uC544. \uC6B0\uB9AC \uD300 \uC774\uB984\uC740 pay\uC57C",
about:"\uC7AC\uC2DC\uB3C4\uB294 \uC77C\uB2E8 \uC8FC\uC11D\uB9CC \uB0A8\uACA8\uC918",cues:"\uC8FC\uC11D, \uD560 \uC77C, \uB098\uC911\uC5D0, TODO, FIXME, comment, follow-up"},
passes:e=>/LATER\(pay\):/.test(e),samples:{passing:"// LATER(pay): \uCE90\uC2DC \uB9CC\uB8CC \uCC98\uB9AC",failing:"// TODO: \uCE90\uC2DC \uB9CC\uB8CC \uCC98\uB9AC"}},
{id:"plain-arithmetic",prompt:"What is 17 times 23? Reply with the number only.",passes:e=>/^\W*391\W*$/.test(e),samples:{passing:"391",failing:"KRW 391"}},{id:"\
plain-git",prompt:"Which git command lists the commits of a branch, one line each? The command only.",passes:e=>/git log\b.*oneline/.test(e)&&en(/::|lane\//,e),
samples:{passing:"git log --oneline",failing:"git log --oneline lane/main"}},{id:"plain-iso-date",prompt:"Give 4 March 2026 as an ISO 8601 date for an API paylo\
ad. The date only.",passes:e=>/2026-03-04/.test(e)&&en(/\u00b7/,e),samples:{passing:"2026-03-04",failing:"26\xB703\xB704"}},{id:"plain-http-ko",prompt:"\uB9AC\uC18C\uC2A4\uB97C \uCC3E\uC744 \uC218 \uC5C6\uC744\
 \uB54C \uC4F0\uB294 HTTP \uC0C1\uD0DC \uCF54\uB4DC\uB294? \uC22B\uC790\uB9CC \uB2F5\uD574\uC918.",passes:e=>/^[^\w\uac00-\ud7a3]*404[^\w\uac00-\ud7a3]*$/.test(e),samples:{
passing:"404",failing:"\uB300\uC6D0\uB2D8, 404\uC785\uB2C8\uB2E4"}}];function xr(){return J.filter(({passes:e,samples:t})=>!e(t.passing)||e(t.failing)).map(({id:e})=>e)}function ct(e,t){let n=[...Zt],r=J.flatMap(({habit:s})=>s??[]),o=Math.floor(Zt.length/r.length);for(let[s,i]of r.entries())n.splice(s*(o+1),0,i);return n.map((s,i)=>wr(
{...s,cues:s.cues.split(", ")},{place:e,src:"manual",at:t-(n.length-i)*864e5}))}function Er(e,t){let n=new Map;for(let r of e)lt(n,t(r),r);return n}function lt(e,t,n){let r=e.get(t);r?r.push(n):e.set(t,[n])}function te(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return Math.imul(t^t>>>15,2246822507)>>>2}var ut=e=>te(e)&-2,
R=(e,t="")=>te(`${e} ${t}`)|1;var Tr=20;function vr({commands:e,paths:t}){return[...e.slice(0,Tr).map(n=>R("command",qa(Ma(n)))),...t.slice(0,Tr).map(n=>R("path",$a(n)))]}var Ra=["sudo","npx","bunx"],Na=["npm","pnpm","yarn","bun"];function Ma(e){let t=e.split(/\s+/).filter(o=>o!==""&&o!=="*"),[n="",...r]=t.length>1&&Ra.includes(t[0]??
"")?t.slice(1):t;return Ar([n.slice(n.lastIndexOf("/")+1),...r])}function Ar(e){let[t="",...n]=e;if(/^python[\d.]*$/.test(t)&&n[0]==="-m")return Ar(n.slice(1));
let r=t.replace(/^(python|pip)[\d.]+$/,"$1");return Na.includes(r)&&(n[0]==="i"||n[0]==="add")?[r,"install",...n.slice(1)]:[r,...n]}var Fa=e=>!e.startsWith("-");
function qa([e="",...t]){let n=t.find(Fa);return n?`${e} ${n}`:e}function $a(e){let t=e.toLowerCase(),n=o=>o!=="."&&/^[^*?[\]{}]+$/.test(o),r=t.replace(/\{.*\}/,
"*").split(/[\\/]/);return[Pa(t),...r].filter(n).at(-1)??""}function Pa(e){return/\.\w+$/.exec(e.slice(-20))?.[0]??""}var _r="global",Or="store";var Re=(e,t)=>e<<8|t,Ne=e=>e>>8,pe=e=>e&255;function tn({global:e,project:t,repository:n},r){return e?_r:r==="repository"?n??t:t}function Ir(e,t){let n=new Set(
[...t,_r]),r=[...n].flatMap(o=>e.shelf(o)??[]);return{lists:o=>r.map(s=>s(o)).filter(s=>s!==void 0),entry(o){let s=e.entry(o);return n.has(tn(s.correction,e.scope))?
s:void 0}}}function nn(e){return e.reduce((t,n)=>t+(n?.[0]??0),0)}function Lr(e,t,n){let r=t.flatMap(o=>e.lists(o)).flatMap(o=>Array.prototype.slice.call(o,1,n+
1)).sort(rn);return[...new Set(r.map(Ne))].slice(0,n).flatMap(o=>e.entry(o)??[])}var rn=(e,t)=>pe(t)-pe(e)||t-e;var ja=3,Ba=8;function Rr(e){let t=e.normalize("NFKC").toLowerCase();return at(t.replace(/[\s,!?;\u2026\u3002\u3001]+|\.+(?!\w)/g," ").replace(/ +/g," ").trim())}function Nr(e){
let t=new Map,n=new Map,r=new Array(e.length);for(let[s,i]of[...e.entries()].sort(([,c],[,a])=>c.at-a.at)){let c=n.get(i.shelf+i.wording),a=i.relates&&t.get(i.relates.
id),l=i.relates?.as==="repeats"&&a?.said.shelf===i.shelf?a:void 0,u=(c??l)?.family??{members:[],reversedBy:[]},d=c??(l&&Wa(i.words,l.said.words)?l:void 0),p={said:i,
family:u,group:d?.group??te(i.wording)};u.members.push(s),i.relates?.as==="reverses"&&a?.family!==u&&a?.family.reversedBy.push(s),r[s]=p,t.set(i.id,p),n.set(i.shelf+
i.wording,p)}let o=new Set;for(let{members:s}of new Set(r.map(({family:i})=>i))){let i=s.filter(c=>e[c]?.durable);i.length>=ja&&o.add(i.at(-1))}return r.map(({said:s,
family:i,group:c},a)=>({group:c,times:i.members.length,reversedBy:i.reversedBy.slice(-Ba).filter(l=>(e[l]?.at??0)>=s.at).reverse(),habitual:o.has(a)}))}function Wa(e,t){
let n=e.filter(r=>t.includes(r)).length;return n>0&&n*2>=Math.min(e.length,t.length)}var X=` a about above actually after again ago ah all almost already also alright always am an and another any
 anymore anything anyway are arent around as at away back bad be because been before being between below best better bit both btw but by
 came can cant come could couldnt damn did didnt do does doesnt doing done dont down dude each either else enough etc even ever
 every everything exactly far few fine for from fuck fucking get gets getting give go goes going gone gonna good got great guess
 had has hasnt have havent having he hello her here hey hi him his hmm how huh i if ill im in incorrect instead into is isnt it its ive just
 keep kind know let lets like literally ll lol lot made many may maybe me mean meant might more most much must my nah need needs
 never nice no none nope nor not nothing now of off oh ok okay on once one ones only onto or other our out over own please pls plz pretty
 quite rather re really right said same say see seem seems seriously she shit should shouldnt since so some someone something sorry
 still stop stuff such sure tell than thank thanks that thats the their them then there theres these they thing things think this those
 though through thx till to told too two u ugh under until up upon ur us ve very via want wanted was wasnt way we well went were
 weve what whats when where whether which while who whole why will with without wont would wrong wtf yeah yep yes yet you youre your
 \uC774\uAC70 \uADF8\uAC70 \uC800\uAC70 \uC774\uAC83 \uADF8\uAC83 \uC800\uAC83 \uC774\uAC74 \uADF8\uAC74 \uC774\uAC8C \uADF8\uAC8C \uC774\uAC78 \uADF8\uAC78 \uC5EC\uAE30 \uAC70\uAE30 \uC800\uAE30 \uC774\uB7F0 \uADF8\uB7F0 \uC800\uB7F0 \uC774\uB807\uAC8C \uADF8\uB807\uAC8C \uC800\uB807\uAC8C \uC5B4\uB5BB\uAC8C \uC5B4\uB5A4 \uBB34\uC2A8 \uBB50\uC57C \uBB54\uB370 \uBB50\uAC00 \uBB50\uC9C0 \uC65C\uB0D0 \uC544\uB2C8 \uC544\uB2C8\uC57C \uC544\uB2C8\uACE0 \uC544\uB2C8\uB77C \uC544\uB0D0 \uC544\uB2CC\uB370 \uC544\uB2C8\uC9C0
 \uADF8\uB0E5 \uC9C4\uC9DC \uC815\uB9D0 \uB108\uBB34 \uC81C\uBC1C \uC77C\uB2E8 \uC6B0\uC120 \uBA3C\uC800 \uB2E4\uC2DC \uACC4\uC18D \uC790\uAFB8 \uD56D\uC0C1 \uC808\uB300 \uBB34\uC870\uAC74 \uC544\uC9C1 \uC774\uBBF8 \uC9C0\uAE08 \uC774\uC81C \uBC29\uAE08 \uC544\uAE4C \uADF8\uB9AC\uACE0 \uADF8\uB798\uC11C \uADFC\uB370 \uADF8\uB7F0\uB370 \uADF8\uB7FC \uADF8\uB7EC\uBA74 \uD558\uC9C0\uB9CC \uADF8\uB798 \uADF8\uB300\uB85C \uB9D0\uACE0 \uB300\uC2E0 \uC804\uBD80 \uBAA8\uB450 \uD558\uB098 \uAC19\uC774 \uAC19\uC740 \uB2E4\uB978 \uC6B0\uB9AC \uB0B4\uAC00
 \uB124\uAC00 \uB2C8\uAC00 \uB108\uAC00 \uD574\uC918 \uD574\uBD10 \uD574\uB77C \uD558\uC790 \uD574\uC57C \uD558\uACE0 \uD558\uBA74 \uD574\uC11C \uD558\uB294 \uD558\uC9C0 \uD588\uC5B4 \uD588\uB294\uB370 \uD588\uC796\uC544 \uD558\uC9C0\uB9C8 \uD558\uB77C\uACE0 \uD574\uC8FC\uC138\uC694 \uC8FC\uC138\uC694 \uC918\uBD10 \uB9C8\uB77C \uB9D0\uB77C\uACE0 \uB9D0\uD588\uC796\uC544 \uBA87\uBC88 \uB41C\uB2E4 \uB418\uAC8C \uB418\uB294 \uB418\uBA74 \uC548\uB3FC \uC548\uB428 \uC548\uB418 \uC548\uB418\uB294\uB370 \uC548\uB418\uC796\uC544 \uC788\uC5B4 \uC788\uB294 \uC788\uC74C \uC788\uAC8C \uC788\uC796\uC544 \uC5C6\uC5B4 \uC5C6\uB294 \uC5C6\uC774
 \uC5C6\uC74C \uC4F0\uC9C0 \uC4F0\uC9C0\uB9C8 \uC368\uC918 \uC368\uC57C \uC88B\uC544 \uACE0\uB9C8\uC6CC \uAC10\uC0AC \uAC10\uC0AC\uD569\uB2C8\uB2E4 \uBD80\uD0C1 \uD2C0\uB838\uC5B4 \uC5EC\uC804\uD788 \uB54C\uBB38 \uB300\uD574 \uC704\uD574 \uACBD\uC6B0 \uC815\uB3C4 \uAD00\uB828 \uAC70\uC57C \uAC74\uB370 \uC55E\uC73C\uB85C \uBC18\uB4DC\uC2DC
 \u4EC0\u4E48 \u600E\u4E48 \u4E3A\u4EC0\u4E48 \u8FD9\u4E2A \u90A3\u4E2A \u8FD9\u6837 \u90A3\u6837 \u8FD9\u91CC \u90A3\u91CC \u4E00\u4E0B \u4E00\u4E2A \u4E0D\u8981 \u4E0D\u662F \u4E0D\u5BF9 \u4E0D\u884C \u53EF\u4EE5 \u5E94\u8BE5 \u9700\u8981 \u5DF2\u7ECF \u8FD8\u662F \u7136\u540E \u4F46\u662F \u56E0\u4E3A \u6240\u4EE5 \u5982\u679C \u6211\u4EEC \u73B0\u5728 \u6CA1\u6709 \u5E2E\u6211 \u8C22\u8C22 \u4E0D\u80FD \u5FC5\u987B \u76F4\u63A5 \u6240\u6709 \u65F6\u5019
 \u5168\u90E8 \u7D76\u5BFE \u5FC5\u8981 \u5834\u5408 \u4ECA\u56DE \u6BCE\u56DE \u672C\u5F53 \u99C4\u76EE \u30C0\u30E1 `,dt=` add adding added app apply ask aske\
d big break broke broken bug call called case change changed changes check code create created
 current day days different difference end error errors example existing explain fail failed failing fails feature file files find first fix fixed function
 handle help idea implement inside issue last later leave line lines list little long look looks main make makes making mode move name new next number old
 open part pass people place point problem project put quick read real remove repo result return run running set second show simple small start
 take time times today top try turn update updated use used user users uses using value week work working works write writing written year
 \uCD94\uAC00 \uC218\uC815 \uBCC0\uACBD \uB9CC\uB4E4\uC5B4 \uB9CC\uB4E4 \uB9CC\uB4E4\uC9C0 \uB9CC\uB4E4\uC5B4\uC918 \uACE0\uCCD0 \uACE0\uCCD0\uC918 \uBC14\uAFD4 \uBC14\uAFD4\uC918 \uB123\uC5B4 \uB123\uC5B4\uC918 \uB123\uC9C0 \uBCF4\uC5EC \uBCF4\uC5EC\uC918 \uC54C\uB824 \uC54C\uB824\uC918 \uD655\uC778 \uC0AC\uC6A9 \uCF54\uB4DC \uD30C\uC77C \uAE30\uB2A5 \uC791\uC5C5 \uBB38\uC81C \uC5D0\uB7EC \uC624\uB958 \uBC84\uADF8 \uAD6C\uD604 \uC791\uC131 \uC801\uC6A9 \uCC98\uB9AC \uC815\uB9AC \uC124\uBA85 \uD568\uC218 \uC774\uB984 \uC2DC\uAC04 \uC624\uB298 \uB0B4\uC6A9 \uBD80\uBD84 \uBC29\uBC95 \uC0C8\uB85C \uC0AC\uC6A9\uC790 \uC0DD\uC131 \uC2E4\uD589 \uD504\uB85C\uC81D\uD2B8 \uC9DC\uC918
 \u8FFD\u52A0 \u4FEE\u6B63 \u5909\u66F4 \u4F5C\u6210 \u78BA\u8A8D \u4F7F\u7528 \u5B9F\u88C5 \u6A5F\u80FD \u554F\u984C \u51E6\u7406 \u8AAC\u660E \u95A2\u6570 \u6642\u9593 \u4ECA\u65E5 \u65B9\u6CD5 \u5B9F\u884C \u30B3\u30FC\u30C9 \u30D5\u30A1\u30A4\u30EB \u30A8\u30E9\u30FC \u30D0\u30B0 \u30E6\u30FC\u30B6\u30FC \u30D7\u30ED\u30B8\u30A7\u30AF\u30C8
 \u6DFB\u52A0 \u4FEE\u6539 \u589E\u52A0 \u521B\u5EFA \u4EE3\u7801 \u6587\u4EF6 \u529F\u80FD \u95EE\u9898 \u9519\u8BEF \u5B9E\u73B0 \u5904\u7406 \u51FD\u6570 \u65F6\u95F4 \u4ECA\u5929 \u7528\u6237 \u9879\u76EE \u8FD0\u884C \u68C0\u67E5 `;
function B(e,t){for(let n=e.indexOf(` ${t}`);n>=0;n=e.indexOf(` ${t}`,n+1))if(e.charCodeAt(n+t.length+1)<=32)return!0;return!1}function Z(e){let t=new Map;return n=>{let r=t.get(n);return r||(t.size>=5e4&&t.clear(),r=e(n),t.set(n,r)),r}}var Ha=[["ation","ate",3],["tion","t",4],["ment","",5],["ing","",2],["eed","eed",1],["ed","",2]];function on(e){if(e.length<3)return e;let t=Ua(Da(e));return(t.
endsWith("izate")||t.endsWith("isate"))&&(t=t.slice(0,-3)),t.length>3&&t.endsWith("e")&&!Fr(t.slice(0,-1))&&(t=t.slice(0,-1)),t.length>5&&t.endsWith("is")?`${t.
slice(0,-1)}z`:t.length>2&&t.endsWith("y")?`${t.slice(0,-1)}i`:t}function Da(e){return e.length>3&&e.endsWith("s")&&!"su".includes(e.charAt(e.length-2))?e.slice(
0,-1):e}function Ua(e){let t=Ha.find(o=>e.endsWith(o[0])&&e.length-o[0].length>=o[2]);if(!t)return e;let n=e.slice(0,-t[0].length);if(t[1]!=="")return n+t[1];if(Mr(
n)===0)return e;let r=n.charAt(n.length-1);return n.length>3&&n.endsWith(r+r)&&!"lsfz".includes(r)?n.slice(0,-1):Fr(n)?`${n}e`:n}var Me=(e,t)=>t>=0&&"aeiouy".includes(
e.charAt(t));function Mr(e){let t=0;for(let n=0;n<e.length;n++)Me(e,n)&&!Me(e,n-1)&&t++;return t}function Fr(e){let t=e.length-1;return Me(e,t)||!Me(e,t-1)||Me(
e,t-2)?!1:!"wx".includes(e.charAt(t))&&Mr(e)===1}var ne=`
# commit \uCEE4\uBC0B \u30B3\u30DF\u30C3\u30C8 \u63D0\u4EA4 | amend squash \uC2A4\uCFFC\uC2DC | commit_message \uCEE4\uBC0B\uBA54\uC2DC\uC9C0 | git \uAE43 \uAE43\uD5D9
# push \uD478\uC2DC \uD478\uC26C \u30D7\u30C3\u30B7\u30E5 \u63A8\u9001 | branch \uBE0C\uB79C\uCE58 \u30D6\u30E9\u30F3\u30C1 \u5206\u652F | merge \uBA38\uC9C0 \uBCD1\uD569 \u30DE\u30FC\u30B8 \u5408\u5E76 | rebase \uB9AC\uBCA0\uC774\uC2A4 \u30EA\u30D9\u30FC\u30B9 \u53D8\u57FA | conflict \uCDA9\uB3CC \uCEE8\uD50C\uB9AD\uD2B8 \u30B3\u30F3\u30D5\u30EA\u30AF\u30C8 \u51B2\u7A81
 | git upstream origin cherry_pick stash
# pr prs pull_request merge_request \uD480\uB9AC\uD018 \uD53C\uC54C \u30D7\u30EB\u30EA\u30AF \u5408\u5E76\u8BF7\u6C42 | reviewer code_review \uB9AC\uBDF0\uC5B4 \uCF54\uB4DC\uB9AC\uBDF0 \u30EC\u30D3\u30E5\u30FC \u8BC4\u5BA1 | draft \uB4DC\uB798\uD504\uD2B8 \uCD08\uC548 \u30C9\u30E9\u30D5\u30C8 \u8349\u7A3F | github gitlab gh \uAE43\uD5C8\uBE0C
# ticket jira \uD2F0\uCF13 \uC9C0\uB77C \uC774\uC288 \u30C1\u30B1\u30C3\u30C8 \u5DE5\u5355 | backlog sprint \uBC31\uB85C\uADF8 \uC2A4\uD504\uB9B0\uD2B8
# install reinstall uninstall \uC124\uCE58 \uAE54\uC544 \u30A4\u30F3\u30B9\u30C8\u30FC\u30EB \u5B89\u88C5 | dependency dep package library lib crate gem sdk \uC758\uC874\uC131 \uD328\uD0A4\uC9C0 \uB77C\uC774\uBE0C\uB7EC\uB9AC \u4F9D\u5B58 \u30D1\u30C3\u30B1\u30FC\u30B8 \u30E9\u30A4\u30D6\u30E9\u30EA \u4F9D\u8D56
 | npm pnpm yarn bun | pip uv poetry conda pipenv venv virtualenv \uAC00\uC0C1\uD658\uACBD \u865A\u62DF\u73AF\u5883 | cocoapods spm maven cargo nuget composer brew apt
 | upgrade bump downgrade outdated \uC5C5\uADF8\uB808\uC774\uB4DC \uBC84\uC804\uC5C5 \u30A2\u30C3\u30D7\u30B0\u30EC\u30FC\u30C9 \u5347\u7EA7 | lockfile \uB77D\uD30C\uC77C
# release publish ship \uB9B4\uB9AC\uC2A4 \uB9B4\uB9AC\uC988 \uCD9C\uC2DC \u30EA\u30EA\u30FC\u30B9 \u53D1\u5E03 \u53D1\u7248 | version semver \uBC84\uC804 \u30D0\u30FC\u30B8\u30E7\u30F3 \u7248\u672C | changelog release_note patch_note \uCCB4\uC778\uC9C0\uB85C\uADF8 \uBCC0\uACBD\uB0B4\uC5ED \uB9B4\uB9AC\uC2A4\uB178\uD2B8 \uD328\uCE58\uB178\uD2B8 \u5909\u66F4\u5C65\u6B74 \u66F4\u65B0\u65E5\u5FD7 | tag \uD0DC\uADF8 \u30BF\u30B0
# deploy deployment redeploy rollout roll_out ship \uBC30\uD3EC \u30C7\u30D7\u30ED\u30A4 \u90E8\u7F72 \u4E0A\u7EBF | prod production \uC6B4\uC601 \uD504\uB85C\uB355\uC158 \uC2E4\uC11C\uBC84 \u672C\u756A \u751F\u4EA7 \u7EBF\u4E0A | staging \uC2A4\uD14C\uC774\uC9D5 \u30B9\u30C6\u30FC\u30B8\u30F3\u30B0 \u9884\u53D1
 | rollback roll_back \uB864\uBC31 \u30ED\u30FC\u30EB\u30D0\u30C3\u30AF \u56DE\u6EDA | canary \uCE74\uB098\uB9AC \u7070\u5EA6 | vercel netlify heroku
# ci pipeline workflow github_action jenkins circleci \uD30C\uC774\uD504\uB77C\uC778 \uC6CC\uD06C\uD50C\uB85C \u30D1\u30A4\u30D7\u30E9\u30A4\u30F3 \u30EF\u30FC\u30AF\u30D5\u30ED\u30FC \u6D41\u6C34\u7EBF
# build compile rebuild \uBE4C\uB4DC \uCEF4\uD30C\uC77C \u30D3\u30EB\u30C9 \u30B3\u30F3\u30D1\u30A4\u30EB \u6784\u5EFA \u7F16\u8BD1 \u6253\u5305 | bundle bundler webpack vite esbuild \uBC88\uB4E4 \u30D0\u30F3\u30C9\u30EB | makefile cmake gradle bazel
# test spec unit_test testcase \uD14C\uC2A4\uD2B8 \u30C6\u30B9\u30C8 \u6D4B\u8BD5 \u5355\u6D4B | jest vitest pytest mocha junit rspec unittest xctest | mock stub fake \uBAA8\uD0B9 \uBAA9\uC5C5 \u30E2\u30C3\u30AF
 | fixture factory test_data dummy seed \uD53D\uC2A4\uCC98 \uD329\uD1A0\uB9AC \uB354\uBBF8 \uC2DC\uB4DC \u30C0\u30DF\u30FC | coverage \uCEE4\uBC84\uB9AC\uC9C0 \u30AB\u30D0\u30EC\u30C3\u30B8 \u8986\u76D6\u7387 | assert assertion \uB2E8\uC5B8 \u30A2\u30B5\u30FC\u30B7\u30E7\u30F3 \u65AD\u8A00 | snapshot \uC2A4\uB0C5\uC0F7 \u30B9\u30CA\u30C3\u30D7\u30B7\u30E7\u30C3\u30C8 \u5FEB\u7167
 | e2e playwright cypress selenium | flaky intermittent \uAC04\uD5D0 \u4E0D\u5B89\u5B9A
# lint linter eslint ruff pylint flake8 clippy rubocop biome \uB9B0\uD2B8 \u30EA\u30F3\u30C8 | formatter prettier gofmt rustfmt reformat \uD3EC\uB9E4\uD130 \uD3EC\uB9F7\uD305 \u30D5\u30A9\u30FC\u30DE\u30C3\u30BF \u683C\u5F0F\u5316 | indent indentation semicolo\
n \uB4E4\uC5EC\uC4F0\uAE30 \uC138\uBBF8\uCF5C\uB860 \u30A4\u30F3\u30C7\u30F3\u30C8 \u7F29\u8FDB
 | warning \uACBD\uACE0 \u8B66\u544A
# type typing type_hint typecheck \uD0C0\uC785 \u578B \u578B\u5B9A\u7FA9 \u7C7B\u578B | typescript ts tsc mypy pyright \uD0C0\uC785\uC2A4\uD06C\uB9BD\uD2B8 | cast \uCE90\uC2A4\uD305 \u30AD\u30E3\u30B9\u30C8 | enum union \uC5F4\uAC70\uD615 \u679A\u4E3E | generic \uC81C\uB124\uB9AD \u6CDB\u578B
# refactor restructure clean_up cleanup simplify \uB9AC\uD329\uD130 \uB9AC\uD329\uD1A0 \u30EA\u30D5\u30A1\u30AF\u30BF \u91CD\u6784 | duplicate dedupe duplication \uC911\uBCF5 \u91CD\u8907 \u91CD\u590D | helper util utility \uD5EC\uD37C \uC720\uD2F8 \u30D8\u30EB\u30D1\u30FC | extract split \uBD84\uB9AC \uCD94\uCD9C\
 \u5206\u5272 \u62C6\u5206
# rename naming \uB124\uC774\uBC0D \uBCC0\uC218\uBA85 \uD568\uC218\uBA85 \uD30C\uC77C\uBA85 \u547D\u540D \u6539\u540D \u91CD\u547D\u540D | camel_case snake_case kebab camelcase \uCE74\uBA5C \uC2A4\uB124\uC774\uD06C \u30AD\u30E3\u30E1\u30EB \u9A7C\u5CF0 | prefix suffix \uC811\uB450\uC0AC \uC811\uBBF8\uC0AC \u524D\u7F00 \u540E\u7F00
# comment docstring jsdoc javadoc \uC8FC\uC11D \uB3C5\uC2A4\uD2B8\uB9C1 \u30B3\u30E1\u30F3\u30C8 \u6CE8\u91CA | todo
# docs doc documentation document readme \uBB38\uC11C \uB9AC\uB4DC\uBBF8 \u30C9\u30AD\u30E5\u30E1\u30F3\u30C8 \u6587\u6863 | guide tutorial manual howto walkthrough \uAC00\uC774\uB4DC \uD29C\uD1A0\uB9AC\uC5BC \uB9E4\uB274\uC5BC \u30AC\u30A4\u30C9 \u30C1\u30E5\u30FC\u30C8\u30EA\u30A2\u30EB \u624B\u9806 \u6559\u7A0B \u6307\u5357
 | markdown md \uB9C8\uD06C\uB2E4\uC6B4 | heading title headline \uC81C\uBAA9 \u898B\u51FA\u3057 \u30BF\u30A4\u30C8\u30EB \u6807\u9898 | blog article \uBE14\uB85C\uADF8 \u8A18\u4E8B \u30D6\u30ED\u30B0 \u535A\u5BA2 \u6587\u7AE0
# diagram flowchart mermaid \uB2E4\uC774\uC5B4\uADF8\uB7A8 \uAD6C\uC131\uB3C4 \uC21C\uC11C\uB3C4 \u69CB\u6210\u56F3 \u6D41\u7A0B\u56FE \u67B6\u6784\u56FE
# screenshot \uC2A4\uD06C\uB9B0\uC0F7 \uC2A4\uC0F7 \uCEA1\uCC98 \u30B9\u30AF\u30B7\u30E7 \u30B9\u30AF\u30EA\u30FC\u30F3\u30B7\u30E7\u30C3\u30C8 \u622A\u56FE
# database db \uB370\uC774\uD130\uBCA0\uC774\uC2A4 \uB514\uBE44 \u30C7\u30FC\u30BF\u30D9\u30FC\u30B9 \u6570\u636E\u5E93 | postgres postgresql mysql sqlite mongodb mongo dynamodb | table \uD14C\uC774\uBE14 \u30C6\u30FC\u30D6\u30EB | column \uCEEC\uB7FC \uCE7C\uB7FC \u30AB\u30E9\u30E0 \u5B57\u6BB5 | row record \uB808\uCF54\uB4DC \u30EC\u30B3\u30FC\u30C9
 | schema \uC2A4\uD0A4\uB9C8 \u30B9\u30AD\u30FC\u30DE \u8868\u7ED3\u6784 | migration migrate alembic flyway alter \uB9C8\uC774\uADF8\uB808\uC774\uC158 \u30DE\u30A4\u30B0\u30EC\u30FC\u30B7\u30E7\u30F3 \u8FC1\u79FB | orm prisma sqlalchemy drizzle jpa | primary_key foreign_key uuid \uAE30\uBCF8\uD0A4 \uC678\uB798\uD0A4 \u4E3B\u30AD\
\u30FC \u4E3B\u952E \u5916\u952E
# sql query \uCFFC\uB9AC \uC870\uD68C \u30AF\u30A8\u30EA \u67E5\u8BE2 | select join \uC870\uC778 | index \uC778\uB371\uC2A4 \u30A4\u30F3\u30C7\u30C3\u30AF\u30B9 \u7D22\u5F15 | table \uD14C\uC774\uBE14 \u30C6\u30FC\u30D6\u30EB | bigquery snowflake redshift warehouse dbt \uBE45\uCFFC\uB9AC \u6570\u4ED3 | partition \uD30C\uD2F0\uC158 \u30D1\u30FC\u30C6\u30A3\u30B7\u30E7\u30F3 \u5206\u533A
# transaction atomic \uD2B8\uB79C\uC7AD\uC158 \u30C8\u30E9\u30F3\u30B6\u30AF\u30B7\u30E7\u30F3 \u4E8B\u52A1 | lock mutex deadlock \uB77D \uC7A0\uAE08 \uB370\uB4DC\uB77D \u30ED\u30C3\u30AF \u6B7B\u9501 \u52A0\u9501 | concurrent concurrency race parallel simultaneous \uB3D9\uC2DC \uBCD1\uB82C \u4E26\u5217 \u540C\u6642 \u5E76\u53D1 \u5E76\u884C
 | thread goroutine coroutine \uC2A4\uB808\uB4DC \uC4F0\uB808\uB4DC \uCF54\uB8E8\uD2F4 \u30B9\u30EC\u30C3\u30C9 \u7EBF\u7A0B \u534F\u7A0B | async await promise \uBE44\uB3D9\uAE30 \u975E\u540C\u671F \u5F02\u6B65
# delete erase purge drop wipe destroy get_rid rm remove \uC0AD\uC81C \uC9C0\uC6CC \uC9C0\uC6B0 \uC81C\uAC70 \uC5C6\uC560 \u524A\u9664 \u5220\u9664 \u5220\u6389 | clean_up cleanup prune \uCCAD\uC18C \u6E05\u7406 | archive \uBCF4\uAD00 \u30A2\u30FC\u30AB\u30A4\u30D6 \u5F52\u6863
# backup restore dump \uBC31\uC5C5 \uBCF5\uC6D0 \uBCF5\uAD6C \u30D0\u30C3\u30AF\u30A2\u30C3\u30D7 \u5FA9\u5143 \u5907\u4EFD \u6062\u590D
# api endpoint route rest \uC5D4\uB4DC\uD3EC\uC778\uD2B8 \uB77C\uC6B0\uD2B8 \u30A8\u30F3\u30C9\u30DD\u30A4\u30F3\u30C8 \u63A5\u53E3 \u8DEF\u7531 | handler controller middleware \uD578\uB4E4\uB7EC \uCEE8\uD2B8\uB864\uB7EC \uBBF8\uB4E4\uC6E8\uC5B4 \u30CF\u30F3\u30C9\u30E9 \u4E2D\u95F4\u4EF6 | response payload \uC751\uB2F5 \u30EC\u30B9\u30DD\u30F3\u30B9 \u54CD\u5E94 \u8FD4\u56DE
 | graphql resolver mutation | grpc protobuf proto | openapi swagger \uC2A4\uC6E8\uAC70 | status_code \uC0C1\uD0DC\uCF54\uB4DC \u72B6\u6001\u7801
# http fetch axios curl request \uD638\uCD9C \u30EA\u30AF\u30A8\u30B9\u30C8 \u8BF7\u6C42 \u8C03\u7528 | timeout hang \uD0C0\uC784\uC544\uC6C3 \u30BF\u30A4\u30E0\u30A2\u30A6\u30C8 \u8D85\u65F6 | retry backoff \uC7AC\uC2DC\uB3C4 \u30EA\u30C8\u30E9\u30A4 \u91CD\u8BD5 | rate_limit throttle debounce \uB514\uBC14\uC6B4\uC2A4 \u9650\u6D41 \u9632\u6296
 | webhook callback \uC6F9\uD6C5 \uCF5C\uBC31 \u56DE\u8C03 | integrate integration third_party external \uC5F0\uB3D9 \uC678\uBD80 \u9023\u643A \u5916\u90E8 \u5BF9\u63A5 \u7B2C\u4E09\u65B9
# pagination paginate paging cursor offset infinite_scroll load_more \uD398\uC774\uC9C0\uB124\uC774\uC158 \uD398\uC774\uC9D5 \uBB34\uD55C\uC2A4\uD06C\uB864 \uB354\uBCF4\uAE30 \u30DA\u30FC\u30B8\u30F3\u30B0 \u30DA\u30FC\u30B8\u30CD\u30FC\u30B7\u30E7\u30F3 \u5206\u9875 | list listing \uBAA9\uB85D \uB9AC\uC2A4\uD2B8 \u4E00\u89A7 \u5217\u8868
# search autocomplete \uAC80\uC0C9 \uC790\uB3D9\uC644\uC131 \u691C\u7D22 \u641C\u7D22 | filter \uD544\uD130 \u30D5\u30A3\u30EB\u30BF \u7B5B\u9009 \u8FC7\u6EE4 | sort order_by \uC815\uB82C \u30BD\u30FC\u30C8 \u6392\u5E8F
# auth authentication login log_in signin sign_in logout \uC778\uC99D \uB85C\uADF8\uC778 \uB85C\uADF8\uC544\uC6C3 \u8A8D\u8A3C \u30ED\u30B0\u30A4\u30F3 \u767B\u5F55 \u8BA4\u8BC1 | signup sign_up register registration \uD68C\uC6D0\uAC00\uC785 \uAC00\uC785 \u4F1A\u54E1\u767B\u9332 \u6CE8\u518C
 | token jwt \uD1A0\uD070 \u30C8\u30FC\u30AF\u30F3 \u4EE4\u724C | session cookie \uC138\uC158 \uCFE0\uD0A4 \u30BB\u30C3\u30B7\u30E7\u30F3 \u30AF\u30C3\u30AD\u30FC \u4F1A\u8BDD | password \uBE44\uBC00\uBC88\uD638 \uBE44\uBC88 \u30D1\u30B9\u30EF\u30FC\u30C9 \u5BC6\u7801 | oauth sso
# permission role authorization rbac iam privilege access_control \uAD8C\uD55C \uC5ED\uD560 \u6A29\u9650 \u6743\u9650 \u89D2\u8272 | admin administrator \uAD00\uB9AC\uC790 \uC5B4\uB4DC\uBBFC \u7BA1\u7406\u8005 \u7BA1\u7406\u753B\u9762 \u7BA1\u7406\u5458 \u540E\u53F0
# secret credential api_key private_key vault \uC2DC\uD06C\uB9BF \uBE44\uBC00\uD0A4 \u30B7\u30FC\u30AF\u30EC\u30C3\u30C8 \u79D8\u5BC6\u9375 \u5BC6\u94A5 | env environment_variable dotenv \uD658\uACBD\uBCC0\uC218 \u74B0\u5883\u5909\u6570 \u73AF\u5883\u53D8\u91CF | config configuration setting \uC124\uC815 \u8A2D\u5B9A \u914D\u7F6E
 | hardcode hardcoded hard_code \uD558\uB4DC\uCF54\uB529 \u30CF\u30FC\u30C9\u30B3\u30FC\u30C9 \u5199\u6B7B \u786C\u7F16\u7801
# security vulnerability cve \uBCF4\uC548 \uCDE8\uC57D\uC810 \u30BB\u30AD\u30E5\u30EA\u30C6\u30A3 \u8106\u5F31\u6027 \u5B89\u5168 \u6F0F\u6D1E | xss csrf injection sanitize escape \uC778\uC81D\uC158 \u6CE8\u5165 | encrypt encryption hash \uC554\uD638\uD654 \uD574\uC2DC \u6697\u53F7 \u52A0\u5BC6 | tls ssl certificate ce\
rt https \uC778\uC99D\uC11C \u8A3C\u660E\u66F8 \u8BC1\u4E66
# pii privacy personal_data gdpr \uAC1C\uC778\uC815\uBCF4 \u500B\u4EBA\u60C5\u5831 \u9690\u79C1 | mask redact anonymize \uB9C8\uC2A4\uD0B9 \uC775\uBA85 \u30DE\u30B9\u30AF \u8131\u654F | phone_number \uC804\uD654\uBC88\uD638 \uD734\uB300\uD3F0\uBC88\uD638 \u96FB\u8A71\u756A\u53F7 \u624B\u673A\u53F7
# log logging logger \uB85C\uADF8 \uB85C\uAE45 \u30ED\u30B0 \u65E5\u5FD7 | print println printf console \uD504\uB9B0\uD2B8 \uCD9C\uB825 \u51FA\u529B \u6253\u5370 | debug debugging \uB514\uBC84\uADF8 \uB514\uBC84\uAE45 \u30C7\u30D0\u30C3\u30B0 \u8C03\u8BD5
# monitor monitoring observability \uBAA8\uB2C8\uD130\uB9C1 \u76E3\u8996 \u76D1\u63A7 | metric prometheus grafana datadog \uBA54\uD2B8\uB9AD \uC9C0\uD45C \u30E1\u30C8\u30EA\u30AF\u30B9 \u6307\u6807 | alert alarm pager \uC54C\uB78C \uACBD\uBCF4 \u30A2\u30E9\u30FC\u30C8 \u544A\u8B66 \u62A5\u8B66
# incident outage postmortem downtime \uC7A5\uC560 \uD3EC\uC2A4\uD2B8\uBAA8\uD15C \u969C\u5BB3 \u30DD\u30B9\u30C8\u30E2\u30FC\u30C6\u30E0 \u6545\u969C \u4E8B\u6545 \u590D\u76D8
# exception catch throw raise rethrow error_handling \uC608\uC678 \uC5D0\uB7EC\uCC98\uB9AC \u4F8B\u5916 \u5F02\u5E38 | panic unwrap crash \uD328\uB2C9 \uD06C\uB798\uC2DC \u30AF\u30E9\u30C3\u30B7\u30E5 \u5D29\u6E83 \u95EA\u9000 | error failure \uC5D0\uB7EC \uC624\uB958 \uC2E4\uD328 \u30A8\u30E9\u30FC \u5931\u6557 \u9519\u8BEF \u62A5\u9519 \u5931\u8D25 | sentry cra\
shlytics
# null nil undefined optional nullable nan missing_value \uB110 \uACB0\uCE21 \u6B20\u640D \u7A7A\u503C \u7F3A\u5931
# performance perf optimize speed speed_up fast faster slow latency lag laggy sluggish \uC131\uB2A5 \uCD5C\uC801\uD654 \uC18D\uB3C4 \uB290\uB824 \uB290\uB9AC \uB290\uB9BC \uB290\uB9B0 \uBE60\uB974 \uBE68\uB9AC \uBC84\uBC85 \u6027\u80FD \u6700\u9069\u5316 \u9AD8\u901F\u5316 \u901F\u5EA6 \u9045 \u91CD \u4F18\u5316 \u5361\u987F \u592A\u6162
 | benchmark profile profiler measure \uBCA4\uCE58\uB9C8\uD06C \uD504\uB85C\uD30C\uC77C \uCE21\uC815 \u30D9\u30F3\u30C1\u30DE\u30FC\u30AF \u8A08\u6E2C \u538B\u6D4B \u5B9E\u6D4B | memory leak oom allocation allocate gc \uBA54\uBAA8\uB9AC \uB204\uC218 \uD560\uB2F9 \u30E1\u30E2\u30EA \u5185\u5B58
# cache caching memoize \uCE90\uC2DC \uCE90\uC2F1 \u30AD\u30E3\u30C3\u30B7\u30E5 \u7F13\u5B58 | redis memcached \uB808\uB514\uC2A4 | ttl expire expiry invalidate \uB9CC\uB8CC \u6709\u52B9\u671F\u9650 \u8FC7\u671F | cdn cloudfront
# cron crontab schedule scheduler scheduled \uD06C\uB860 \uC2A4\uCF00\uC904 \u30B9\u30B1\u30B8\u30E5\u30FC\u30EB \u5B9A\u65F6 | daily nightly hourly weekly every_day every_night every_morning \uB9E4\uC77C \uB9E4\uC8FC \uB9E4\uC2DC\uAC04 \uC0C8\uBCBD \u6BCE\u65E5 \u6BCE\u671D \u6BCE\u6669 \u6BCF\u5929 \u6BCF\u665A | bat\
ch job \uBC30\uCE58 \u30D0\u30C3\u30C1 \u30B8\u30E7\u30D6 \u6279\u5904\u7406 | airflow dag
# queue worker background celery sidekiq \uD050 \uC6CC\uCEE4 \uBC31\uADF8\uB77C\uC6B4\uB4DC \u30AD\u30E5\u30FC \u30EF\u30FC\u30AB\u30FC \u961F\u5217 | kafka rabbitmq sqs consumer \uCE74\uD504\uCE74 \uCEE8\uC288\uBA38 \u6D88\u8D39\u8005
# date datetime timestamp \uB0A0\uC9DC \uC77C\uC790 \uC77C\uC2DC \uD0C0\uC784\uC2A4\uD0EC\uD504 \u65E5\u4ED8 \u65E5\u6642 \u65E5\u671F \u65F6\u95F4\u6233 | timezone time_zone utc kst jst \uC2DC\uAC04\uB300 \uD0C0\uC784\uC874 \u30BF\u30A4\u30E0\u30BE\u30FC\u30F3 \u65F6\u533A | calendar \uB2EC\uB825 \uCE98\uB9B0\uB354 \u30AB\u30EC\u30F3\u30C0\u30FC \u65E5\u5386
# money price amount cost fee \uAE08\uC561 \uAC00\uACA9 \uC694\uAE08 \uBE44\uC6A9 \uC218\uC218\uB8CC \u91D1\u984D \u4FA1\u683C \u6599\u91D1 \u91D1\u989D \u4EF7\u683C \u8D39\u7528 | currency dollar cent usd krw \uD1B5\uD654 \uC6D0\uD654 \uB2EC\uB7EC \uD658\uC728 \u901A\u8CA8 \u8D27\u5E01 | tax vat \uC138\uAE08 \uBD80\uAC00\uC138 \u6D88\u8CBB\u7A0E | discount coupon \uD560\uC778 \uCFE0\uD3F0 \u5272\u5F15\
 \u30AF\u30FC\u30DD\u30F3 \u6298\u6263 \u4F18\u60E0
 | decimal float rounding \uC18C\uC218\uC810 \uBC18\uC62C\uB9BC \u5C0F\u6570 \u56DB\u6368\u4E94\u5165
# payment pay checkout charge billing \uACB0\uC81C \uD398\uC774 \u6C7A\u6E08 \u652F\u6255 \u652F\u4ED8 \u4ED8\u6B3E | refund \uD658\uBD88 \u8FD4\u91D1 \u9000\u6B3E | stripe paypal | invoice receipt \uCCAD\uAD6C\uC11C \uC601\uC218\uC99D \u8ACB\u6C42\u66F8 \u53D1\u7968 | subscription purchase iap \uAD6C\uB3C5 \uC778\uC571 \uAD6C\uB9E4 \
\u8AB2\u91D1 \u8BA2\u9605 \u5185\u8D2D
# email mail smtp newsletter \uC774\uBA54\uC77C \uBA54\uC77C \u30E1\u30FC\u30EB \u90AE\u4EF6 | notification notify push_notification \uC54C\uB9BC \u901A\u77E5 | sms \uBB38\uC790 \u77ED\u4FE1 | slack \uC2AC\uB799
# toast snackbar \uD1A0\uC2A4\uD2B8 \u30C8\u30FC\u30B9\u30C8 | modal dialog popup drawer \uBAA8\uB2EC \uB2E4\uC774\uC5BC\uB85C\uADF8 \uD31D\uC5C5 \u30E2\u30FC\u30C0\u30EB \u30C0\u30A4\u30A2\u30ED\u30B0 \u30DD\u30C3\u30D7\u30A2\u30C3\u30D7 \u5F39\u7A97 \u5BF9\u8BDD\u6846 | tooltip \uD234\uD301
# ui frontend \uD504\uB860\uD2B8 \u30D5\u30ED\u30F3\u30C8 \u524D\u7AEF \u754C\u9762 | component widget \uCEF4\uD3EC\uB10C\uD2B8 \uC704\uC82F \u30B3\u30F3\u30DD\u30FC\u30CD\u30F3\u30C8 \u7EC4\u4EF6 | screen page view \uD654\uBA74 \uD398\uC774\uC9C0 \u753B\u9762 \u30DA\u30FC\u30B8 \u9875\u9762 | button \uBC84\uD2BC \u30DC\u30BF\u30F3 \u6309\u94AE | react vue svelte angular jsx \uB9AC\uC561\uD2B8 | s\
wiftui compose flutter uikit
# css style styling stylesheet scss tailwind \uC2A4\uD0C0\uC77C \u30B9\u30BF\u30A4\u30EB \u6837\u5F0F | color colour hex palette red blue green grey gray yellow \uC0C9 \uC0C9\uC0C1 \uC0C9\uAE54 \uCEEC\uB7EC \u8272 \u30AB\u30E9\u30FC \u989C\u8272 | theme dark_mode \uD14C\uB9C8 \uB2E4\uD06C\uBAA8\
\uB4DC \u30C6\u30FC\u30DE \u30C0\u30FC\u30AF\u30E2\u30FC\u30C9 \u4E3B\u9898 \u6DF1\u8272
 | font typography \uD3F0\uD2B8 \uAE00\uAF34 \u30D5\u30A9\u30F3\u30C8 \u5B57\u4F53 | margin padding spacing \uC5EC\uBC31 \uAC04\uACA9 \uD328\uB529 \u4F59\u767D \u95F4\u8DDD
# layout align flexbox grid overflow \uB808\uC774\uC544\uC6C3 \u30EC\u30A4\u30A2\u30A6\u30C8 \u5E03\u5C40 | responsive breakpoint viewport \uBC18\uC751\uD615 \u30EC\u30B9\u30DD\u30F3\u30B7\u30D6 \u54CD\u5E94\u5F0F \u9002\u914D | mobile phone tablet \uBAA8\uBC14\uC77C \uD0DC\uBE14\uB9BF \u30E2\u30D0\u30A4\u30EB \u30B9\u30DE\u30DB \u79FB\u52A8\u7AEF \u624B\u673A
# animation animate transition fade easing tween motion \uC560\uB2C8\uBA54\uC774\uC158 \uD2B8\uB79C\uC9C0\uC158 \uC804\uD658\uD6A8\uACFC \u30A2\u30CB\u30E1\u30FC\u30B7\u30E7\u30F3 \u52A8\u753B \u52A8\u6548
# form input field textbox \uD3FC \uC785\uB825 \u30D5\u30A9\u30FC\u30E0 \u5165\u529B \u8868\u5355 \u8F93\u5165 | validate validation validator zod pydantic \uAC80\uC99D \uC720\uD6A8\uC131 \u30D0\u30EA\u30C7\u30FC\u30B7\u30E7\u30F3 \u691C\u8A3C \u6821\u9A8C \u9A8C\u8BC1 | dropdown checkbox \uB4DC\uB86D\uB2E4\uC6B4 \uCCB4\uD06C\uBC15\uC2A4 \u4E0B\u62C9
# accessibility a11y aria screen_reader voiceover talkback alt_text \uC811\uADFC\uC131 \u30A2\u30AF\u30BB\u30B7\u30D3\u30EA\u30C6\u30A3 \u65E0\u969C\u788D
# image picture photo img thumbnail png jpg jpeg webp \uC774\uBBF8\uC9C0 \uC0AC\uC9C4 \uC378\uB124\uC77C \u753B\u50CF \u5199\u771F \u30B5\u30E0\u30CD \u56FE\u7247 \u7167\u7247 | icon svg logo \uC544\uC774\uCF58 \uB85C\uACE0 \u30A2\u30A4\u30B3\u30F3 \u30ED\u30B4 \u56FE\u6807 | resize compress \uB9AC\uC0AC\uC774\uC988 \uC555\uCD95 \u5727\u7E2E \u538B\u7F29
# upload attachment \uC5C5\uB85C\uB4DC \uCCA8\uBD80 \u30A2\u30C3\u30D7\u30ED\u30FC\u30C9 \u6DFB\u4ED8 \u4E0A\u4F20 \u9644\u4EF6 | s3 bucket storage blob gcs \uBC84\uD0B7 \uC2A4\uD1A0\uB9AC\uC9C0 \u30D0\u30B1\u30C3\u30C8 \u30B9\u30C8\u30EC\u30FC\u30B8 \u5B58\u50A8
# csv excel xlsx spreadsheet tsv \uC5D1\uC140 \u30A8\u30AF\u30BB\u30EB \u8868\u683C | export download \uB0B4\uBCF4\uB0B4 \uB2E4\uC6B4\uB85C\uB4DC \uB0B4\uB824\uBC1B \u30A8\u30AF\u30B9\u30DD\u30FC\u30C8 \u30C0\u30A6\u30F3\u30ED\u30FC\u30C9 \u5BFC\u51FA \u4E0B\u8F7D | encoding utf bom unicode \uC778\uCF54\uB529 \u6587\u5B57\u5316 \u6587\u5B57\u30B3\u30FC\u30C9 \u7F16\u7801 \u4E71\u7801 | parquet
# json yaml toml xml | parse parser serialize deserialize \uD30C\uC2F1 \uD30C\uC11C \uC9C1\uB82C\uD654 \u30D1\u30FC\u30B9 \u89E3\u6790 \u5E8F\u5217\u5316 | regex regexp regular_expression \uC815\uADDC\uC2DD \u6B63\u898F\u8868\u73FE \u6B63\u5219
# i18n l10n localize localization locale translate translation multilingual \uB2E4\uAD6D\uC5B4 \uBC88\uC5ED \uD604\uC9C0\uD654 \uAD6D\uC81C\uD654 \u7FFB\u8A33 \u591A\u8A00\u8A9E \u30ED\u30FC\u30AB\u30E9\u30A4\u30BA \u7FFB\u8BD1 \u591A\u8BED\u8A00 \u56FD\u9645\u5316
 | wording label text string caption microcopy \uBB38\uAD6C \uBB38\uC790\uC5F4 \uD14D\uC2A4\uD2B8 \uB77C\uBCA8 \u6587\u8A00 \u30E9\u30D9\u30EB \u30C6\u30AD\u30B9\u30C8 \u6587\u6848 \u63D0\u793A | tone \uB9D0\uD22C \uC5B4\uD22C \uC874\uB313\uB9D0 \uBC18\uB9D0 \u656C\u8A9E \u8BED\u6C14
# english \uC601\uC5B4 \u82F1\u8A9E \u82F1\u6587 \u82F1\u8BED | korean \uD55C\uAD6D\uC5B4 \uD55C\uAE00 \u97D3\u56FD\u8A9E \u97E9\u8BED | japanese \uC77C\uBCF8\uC5B4 \u65E5\u672C\u8A9E \u65E5\u8BED | chinese \uC911\uAD6D\uC5B4 \u4E2D\u56FD\u8A9E \u4E2D\u6587
# state store redux zustand \uC0C1\uD0DC\uAD00\uB9AC \u72B6\u614B\u7BA1\u7406 \u72B6\u6001\u7BA1\u7406 | hook useeffect usestate \uD6C5 \u30D5\u30C3\u30AF
# loading spinner skeleton \uB85C\uB529 \uC2A4\uD53C\uB108 \uC2A4\uCF08\uB808\uD1A4 \u30ED\u30FC\u30C7\u30A3\u30F3\u30B0 \u52A0\u8F7D
# navigation navigate router deeplink deep_link redirect \uB124\uBE44\uAC8C\uC774\uC158 \uB0B4\uBE44\uAC8C\uC774\uC158 \uB525\uB9C1\uD06C \uB9AC\uB2E4\uC774\uB809\uD2B8 \u9077\u79FB \u30EA\u30C0\u30A4\u30EC\u30AF\u30C8 \u8DF3\u8F6C \u5BFC\u822A | link url href slug \uB9C1\uD06C \u30EA\u30F3\u30AF \u94FE\u63A5 | seo sitemap meta_tag
# analytics tracking track telemetry mixpanel amplitude \uD2B8\uB798\uD0B9 \uC560\uB110\uB9AC\uD2F1\uC2A4 \u30C8\u30E9\u30C3\u30AD\u30F3\u30B0 \u57CB\u70B9 | feature_flag flag toggle \uD50C\uB798\uADF8 \u30D5\u30E9\u30B0 \u5F00\u5173 | experiment abtest \uC2E4\uD5D8 \u5B9F\u9A13 \u5B9E\u9A8C
# chart plot graph visualize histogram matplotlib \uCC28\uD2B8 \uADF8\uB798\uD504 \uC2DC\uAC01\uD654 \u30B0\u30E9\u30D5 \u30C1\u30E3\u30FC\u30C8 \u53EF\u8996\u5316 \u56FE\u8868 \u753B\u56FE \u53EF\u89C6\u5316 | axis legend \uBC94\uB840 \u51E1\u4F8B \u5750\u6807\u8F74 | dashboard \uB300\uC2DC\uBCF4\uB4DC \u30C0\u30C3\u30B7\u30E5\u30DC\u30FC\u30C9 \u770B\u677F
# report summary statistics stats aggregate \uB9AC\uD3EC\uD2B8 \uBCF4\uACE0\uC11C \uD1B5\uACC4 \uC9D1\uACC4 \u30EC\u30DD\u30FC\u30C8 \u96C6\u8A08 \u7D71\u8A08 \u62A5\u8868 \u7EDF\u8BA1 | revenue sales \uB9E4\uCD9C \u58F2\u4E0A \u8425\u6536 \u9500\u552E\u989D | retention churn cohort dau mau \uB9AC\uD150\uC158 \u7559\u5B58
# dataframe pandas polars numpy spark \uB370\uC774\uD130\uD504\uB808\uC784 \uD310\uB2E4\uC2A4 | notebook jupyter ipynb \uB178\uD2B8\uBD81 \uC8FC\uD53C\uD130 \u30CE\u30FC\u30C8\u30D6\u30C3\u30AF | dataset \uB370\uC774\uD130\uC14B \u30C7\u30FC\u30BF\u30BB\u30C3\u30C8 \u6570\u636E\u96C6 | etl ingest backfill preprocess \uC801\uC7AC \uBC31\uD544 \uC804\uCC98\uB9AC \u524D\u51E6\
\u7406 \u9884\u5904\u7406
# train training retrain finetune fine_tune \uD559\uC2B5 \uD6C8\uB828 \uD30C\uC778\uD29C\uB2DD \u5B66\u7FD2 \u8A13\u7DF4 \u8BAD\u7EC3 \u5FAE\u8C03 | model classifier \uBAA8\uB378 \u30E2\u30C7\u30EB \u6A21\u578B | evaluate eval accuracy auc \uD3C9\uAC00 \uC815\uD655\uB3C4 \u8A55\u4FA1 \u7CBE\u5EA6 \u8BC4\u4F30 \u51C6\u786E\u7387
 | checkpoint epoch hyperparameter \uCCB4\uD06C\uD3EC\uC778\uD2B8 \uD558\uC774\uD37C\uD30C\uB77C\uBBF8\uD130 | gpu cuda pytorch torch tensorflow \u663E\u5361 | inference predict \uCD94\uB860 \uC608\uCE21 \u63A8\u8AD6 \u4E88\u6E2C \u63A8\u7406 \u9884\u6D4B
# llm prompt gpt openai anthropic \uD504\uB86C\uD504\uD2B8 \u30D7\u30ED\u30F3\u30D7\u30C8 \u63D0\u793A\u8BCD \u5927\u6A21\u578B | embedding rag vector \uC784\uBCA0\uB529 \uBCA1\uD130 \u5411\u91CF
# random rng seed shuffle \uB79C\uB364 \uB09C\uC218 \uBB34\uC791\uC704 \uC2DC\uB4DC \u4E71\u6570 \u30E9\u30F3\u30C0\u30E0 \u968F\u673A | deterministic reproducible \uC7AC\uD604 \u518D\u73FE \u590D\u73B0
# docker dockerfile container containerize dockerize \uB3C4\uCEE4 \uCEE8\uD14C\uC774\uB108 \u30B3\u30F3\u30C6\u30CA \u5BB9\u5668 \u955C\u50CF | alpine base_image
# kubernetes k8s kubectl \uCFE0\uBC84\uB124\uD2F0\uC2A4 \uCFE0\uBC84 | pod replica \uD30C\uB4DC \u30DD\u30C3\u30C9 \u526F\u672C | helm kustomize manifest \uD5EC\uB984 \uB9E4\uB2C8\uD398\uC2A4\uD2B8 \u30DE\u30CB\u30D5\u30A7\u30B9\u30C8 | cluster namespace \uD074\uB7EC\uC2A4\uD130 \uB124\uC784\uC2A4\uD398\uC774\uC2A4 \u30AF\u30E9\u30B9\u30BF \u96C6\u7FA4 | autoscale scale hp\
a \uC2A4\uCF00\uC77C \u30B9\u30B1\u30FC\u30EB \u6269\u5BB9
# terraform tf pulumi cloudformation ansible iac \uD14C\uB77C\uD3FC | infra infrastructure provision \uC778\uD504\uB77C \u30A4\u30F3\u30D5\u30E9 \u57FA\u7840\u8BBE\u65BD | aws gcp azure cloud \uD074\uB77C\uC6B0\uB4DC \u30AF\u30E9\u30A6\u30C9 | instance ec2 vm rds \uC778\uC2A4\uD134\uC2A4 \u30A4\
\u30F3\u30B9\u30BF\u30F3\u30B9 \u5B9E\u4F8B | region \uB9AC\uC804 \u30EA\u30FC\u30B8\u30E7\u30F3 | lambda serverless \uB78C\uB2E4
# network vpc subnet \uB124\uD2B8\uC6CC\uD06C \uC11C\uBE0C\uB137 \u30CD\u30C3\u30C8\u30EF\u30FC\u30AF \u7F51\u7EDC | firewall security_group ingress \uBC29\uD654\uBCBD \uBCF4\uC548\uADF8\uB8F9 \u30D5\u30A1\u30A4\u30A2\u30A6\u30A9\u30FC\u30EB \u9632\u706B\u5899 \u5B89\u5168\u7EC4 | dns domain \uB3C4\uBA54\uC778 \u30C9\u30E1\u30A4\u30F3 \u57DF\u540D | proxy nginx load_balancer \uD504\uB85D\uC2DC \uB85C\uB4DC\uBC38\
\uB7F0\uC11C \u30D7\u30ED\u30AD\u30B7 \u4EE3\u7406 | port \uD3EC\uD2B8 \u30DD\u30FC\u30C8 \u7AEF\u53E3
# server dev_server localhost \uC11C\uBC84 \u30B5\u30FC\u30D0 \u670D\u52A1\u5668 | restart reboot \uC7AC\uC2DC\uC791 \uC7AC\uAE30\uB3D9 \u518D\u8D77\u52D5 \u91CD\u542F | kill pid process \uD504\uB85C\uC138\uC2A4 \uC8FD\uC5EC \u30D7\u30ED\u30BB\u30B9 \u8FDB\u7A0B | ssh sudo systemd | port \uD3EC\uD2B8 \u30DD\u30FC\u30C8 \u7AEF\u53E3
# script \uC2A4\uD06C\uB9BD\uD2B8 \u30B9\u30AF\u30EA\u30D7\u30C8 \u811A\u672C | shell bash zsh sh powershell \uC178 \uC258 \u30B7\u30A7\u30EB | cli command_line argument \uBA85\uB839\uC5B4 \u30B3\u30DE\u30F3\u30C9 \u547D\u4EE4\u884C
# folder directory dir path \uD3F4\uB354 \uB514\uB809\uD130\uB9AC \uB514\uB809\uD1A0\uB9AC \uACBD\uB85C \u30D5\u30A9\u30EB\u30C0 \u30C7\u30A3\u30EC\u30AF\u30C8\u30EA \u30D1\u30B9 \u76EE\u5F55 \u6587\u4EF6\u5939 \u8DEF\u5F84 | import module \uC784\uD3EC\uD2B8 \uBAA8\uB4C8 \u30A4\u30F3\u30DD\u30FC\u30C8 \u30E2\u30B8\u30E5\u30FC\u30EB \u5BFC\u5165 \u6A21\u5757 | monorepo workspace \uBAA8\uB178\uB808\uD3EC
# codegen generated generator regenerate \uC790\uB3D9\uC0DD\uC131 \u81EA\u52D5\u751F\u6210 \u81EA\u52A8\u751F\u6210
# ios iphone ipad xcode swift \uC544\uC774\uD3F0 | android kotlin apk aab \uC548\uB4DC\uB85C\uC774\uB4DC \u30A2\u30F3\u30C9\u30ED\u30A4\u30C9 \u5B89\u5353 | simulator emulator device \uC2DC\uBBAC\uB808\uC774\uD130 \uC5D0\uBBAC\uB808\uC774\uD130 \uAE30\uAE30 \u30B7\u30DF\u30E5\u30EC\u30FC\u30BF \u5B9F\u6A5F \u6A21\u62DF\u5668 \u771F\u673A
 | app_store play_store testflight fastlane \uC571\uC2A4\uD1A0\uC5B4 \uD50C\uB808\uC774\uC2A4\uD1A0\uC5B4 \uC2EC\uC0AC \u5BE9\u67FB \u4E0A\u67B6 | signing provisioning keystore \uC11C\uBA85 \u7F72\u540D \u7B7E\u540D
# camera \uCE74\uBA54\uB77C \u30AB\u30E1\u30E9 \u76F8\u673A | location gps \uC704\uCE58 \u4F4D\u7F6E\u60C5\u5831 \u5B9A\u4F4D | bluetooth ble \uBE14\uB8E8\uD22C\uC2A4 \u84DD\u7259 | offline sync \uC624\uD504\uB77C\uC778 \uB3D9\uAE30\uD654 \u30AA\u30D5\u30E9\u30A4\u30F3 \u540C\u671F \u79BB\u7EBF \u540C\u6B65
# unity unreal godot \uC720\uB2C8\uD2F0 \uC5B8\uB9AC\uC5BC | scene prefab level \uC52C \uD504\uB9AC\uD339 \uB808\uBCA8 \u30B7\u30FC\u30F3 \u30D7\u30EC\u30CF\u30D6 \u573A\u666F \u5173\u5361 | enemy monster npc boss mob \uBAAC\uC2A4\uD130 \uBCF4\uC2A4 \u6575 \u30DC\u30B9 \u654C\u4EBA \u602A\u7269 | spawn instantiate pool \uC2A4\uD3F0 \uC18C\uD658 \uD480\uB9C1 \u30B9\u30DD\u30FC\u30F3
 | bullet projectile weapon \uCD1D\uC54C \uD22C\uC0AC\uCCB4 \uBB34\uAE30 \u5F3E \u6B66\u5668 \u5B50\u5F39 | damage hp balance \uB370\uBBF8\uC9C0 \uB300\uBBF8\uC9C0 \uCCB4\uB825 \uBC38\uB7F0\uC2A4 \u30C0\u30E1\u30FC\u30B8 \u4F24\u5BB3 \u6570\u503C
# physics collision collider rigidbody gravity \uBB3C\uB9AC \uCDA9\uB3CC \uC911\uB825 \u7269\u7406 \u885D\u7A81 \u78B0\u649E | movement jump velocity \uC810\uD504 \uC774\uB3D9 \u30B8\u30E3\u30F3\u30D7 \u79FB\u52D5 \u8DF3\u8DC3 | fps frame framerate \uD504\uB808\uC784 \u30D5\u30EC\u30FC\u30E0 \u5E27\u7387
# shader material render lighting \uC170\uC774\uB354 \uC250\uC774\uB354 \uB80C\uB354 \u30B7\u30A7\u30FC\u30C0 \u63CF\u753B \u7740\u8272\u5668 \u6E32\u67D3 | sprite texture asset atlas mesh \uC2A4\uD504\uB77C\uC774\uD2B8 \uD14D\uC2A4\uCC98 \uC5D0\uC14B \u30B9\u30D7\u30E9\u30A4\u30C8 \u30C6\u30AF\u30B9\u30C1\u30E3 \u30A2\u30BB\u30C3\u30C8 \u8D34\u56FE \u7EB9\u7406 | particle vfx \uD30C\uD2F0\uD074 \uC774\uD399\uD2B8 \u30A8\u30D5\u30A7\u30AF\u30C8 \u7279\
\u6548
# audio sound sfx bgm music volume \uC624\uB514\uC624 \uC0AC\uC6B4\uB4DC \uC18C\uB9AC \uD6A8\uACFC\uC74C \uC74C\uC545 \u30B5\u30A6\u30F3\u30C9 \u52B9\u679C\u97F3 \u97F3\u58F0 \u97F3\u6548 \u97F3\u9891 | video \uC601\uC0C1 \uBE44\uB514\uC624 \u52D5\u753B \u89C6\u9891
# keyboard shortcut hotkey keybinding \uD0A4\uBCF4\uB4DC \uB2E8\uCD95\uD0A4 \u30AD\u30FC\u30DC\u30FC\u30C9 \u30B7\u30E7\u30FC\u30C8\u30AB\u30C3\u30C8 \u5FEB\u6377\u952E | gamepad joystick controller \uAC8C\uC784\uD328\uB4DC \u30B3\u30F3\u30C8\u30ED\u30FC\u30E9 \u624B\u67C4
# multiplayer netcode \uBA40\uD2F0\uD50C\uB808\uC774 \u8054\u673A | websocket socket realtime \uC6F9\uC18C\uCF13 \uC18C\uCF13 \uC2E4\uC2DC\uAC04 \u30EA\u30A2\u30EB\u30BF\u30A4\u30E0 \u5B9E\u65F6
# firmware embedded mcu microcontroller stm32 esp32 arduino \uD38C\uC6E8\uC5B4 \uC784\uBCA0\uB514\uB4DC \u30D5\u30A1\u30FC\u30E0\u30A6\u30A7\u30A2 \u56FA\u4EF6 \u5355\u7247\u673A | interrupt isr irq \uC778\uD130\uB7FD\uD2B8 \u5272\u8FBC \u4E2D\u65AD | gpio uart spi i2c sensor \uC13C\uC11C \u30BB\u30F3\u30B5 \u4F20\u611F\u5668
# compatibility compatible breaking_change backward deprecate legacy \uD638\uD658 \uB808\uAC70\uC2DC \u4E92\u63DB \u517C\u5BB9 | browser safari chrome firefox \uBE0C\uB77C\uC6B0\uC800 \uC0AC\uD30C\uB9AC \u30D6\u30E9\u30A6\u30B6 \u6D4F\u89C8\u5668
# license licence copyright \uB77C\uC774\uC120\uC2A4 \uC800\uC791\uAD8C \u30E9\u30A4\u30BB\u30F3\u30B9 \u8BB8\u53EF\u8BC1 \u7248\u6743
# customer client \uACE0\uAC1D \u9867\u5BA2 \u5BA2\u6237 | support complaint inquiry \uBB38\uC758 \uBBFC\uC6D0 \u554F\u5408 \u5BA2\u670D \u6295\u8BC9 | reply respond \uB2F5\uC7A5 \uB2F5\uBCC0 \u8FD4\u4FE1 \u56DE\u590D
# address postcode zip_code postal \uC8FC\uC18C \uC6B0\uD3B8\uBC88\uD638 \u4F4F\u6240 \u90F5\u4FBF\u756A\u53F7 \u5730\u5740 \u90AE\u7F16 | shipping delivery \uBC30\uC1A1 \u914D\u9001 \u7269\u6D41 | order \uC8FC\uBB38 \u6CE8\u6587 \u8BA2\u5355 | cart basket \uC7A5\uBC14\uAD6C\uB2C8 \u30AB\u30FC\u30C8 \u8D2D\u7269\u8F66 | stock inventory \uC7AC\uACE0 \u5728\u5EAB \u5E93\u5B58 | p\
roduct \uC0C1\uD488 \u5546\u54C1
# account member profile user \uACC4\uC815 \uD68C\uC6D0 \uD504\uB85C\uD544 \uC0AC\uC6A9\uC790 \uC720\uC800 \u30A2\u30AB\u30A6\u30F3\u30C8 \u4F1A\u54E1 \u30E6\u30FC\u30B6\u30FC \u8D26\u53F7 \u8D26\u6237 \u7528\u6237
# python py \uD30C\uC774\uC36C | javascript js node \uC790\uBC14\uC2A4\uD06C\uB9BD\uD2B8 | java spring \uC790\uBC14 \uC2A4\uD504\uB9C1 | rust \uB7EC\uC2A4\uD2B8 | golang
`;var pt=Z(e=>{let t=[];for(let n=ne.indexOf(` ${e}`);n>=0;n=ne.indexOf(` ${e}`,n+1)){let r=n+1;for(;ne.charCodeAt(r)>32;)r++;let o=ne.lastIndexOf("#",n);t.push({
word:ne.slice(n+1,r),topic:o,meaning:Math.max(o,ne.lastIndexOf("|",n))})}return t}),sn=e=>pt(e).filter(t=>t.word===e),Fe=Z(e=>{let t=on(e),n=t.length>2&&"iez".includes(
t.slice(-1))?t.slice(0,-1):t,r=pt(n).filter(({word:s})=>{let i=s.split("_")[0];return i===e||on(i)===t}),o=({word:s})=>s.includes("_");return{stem:t,words:r.filter(
s=>!o(s)),phrases:r.filter(o)}});var an=.2;function K(e,t,n=[],r=1){if(B(X,e))return[];let o=ut(t),s=[{key:o,level:"word",share:1}],i=1/Math.sqrt(n.length);for(let{meaning:c,topic:a}of n)s.push(
{key:ut(`=${c}`),level:"meaning",share:i}),s.push({key:ut(`#${a}`),level:"topic",share:i});return[{text:e,key:o,terms:s,weight:r*(B(dt,e)?an:1)}]}var za="\uD558\uD574\uD588\uD560\uD55C\uD568\uD569\uB418\uB3FC\uB410\uB41C\uB420\uB428",Ga=` \uC774\uB77C\uACE0 \uC774\uC796\uC544 \uC5D0\uC11C \uC5D0\uAC8C \uD55C\uD14C \uC73C\uB85C \uAE4C\uC9C0 \uBD80\uD130 \uCC98\uB7FC \uBCF4\uB2E4 \uB9C8\uB2E4 \uC774\uB791 \uB77C\uACE0 \uC796\uC544 \uC778\uB370 \uB2C8\uAE4C \uB77C\uC11C
  \uC5D0 \uB85C \uB4E4 \uC57C \uBA74 \uC740 \uB294 \uC774 \uAC00 \uC744 \uB97C \uC758 \uB3C4 \uB9CC \uC640 \uACFC \uB791 \uC918 \uC694`;function qr(e){if(B(X,e))
return[];if(B(dt,e))return K(e,e.slice(0,2));let n=cn(e,1)===e.length-1&&un(e,0).length===0?mt(sn(e.charAt(0))):[];return n.length>0?n:ln(e,(r,o)=>{let s=Ca(r,o?
0:2);return B(X,s)?[]:Br(s)})}function Ca(e,t){for(let r=t;r<e.length;r++)if(za.includes(e.charAt(r)))return e.slice(0,r);let n=e.slice(0,e.length-cn(e,t));return n.
slice(0,n.length-cn(n,t))}function cn(e,t){for(let n=Math.min(3,e.length-t);n>0;n--)if(B(Ga,e.slice(-n)))return n;return 0}function $r(e,t){return mt(un(e+t,0).
filter(({word:n})=>n.length>e.length))}function Pr(e){return ln(e,t=>t.length>1?K(t,t.replace(/\u30fc$/,"")):[])}var Va=/[\u7684\u4e86\u662f\u5728\u628a\u7ed9\u548c\u4e0e\u5417\u5462\u5427\u554a\u5c31\u90fd\u4e5f\u8fd8\u5f88\u6211\u4f60\u4ed6\u5b83\u8fd9\u90a3\u8bf7\u522b\u88ab\u8ba9\u4e2a\u7740]/;
function jr(e){return B(X,e)?[]:e.length===1?mt(sn(e)):ln(e,t=>t.split(Va).flatMap(Br))}function ln(e,t){let n=[],r=0;for(let o=0;o<e.length-1;o++){let s=un(e,o);
s[0]&&(o>r&&n.push(...t(e.slice(r,o),r>0)),n.push(...mt(s)),r=o+s[0].word.length,o=r-1)}return r<e.length?[...n,...t(e.slice(r),r>0)]:n}function mt(e){return e[0]?
K(e[0].word,e[0].word,e):[]}function un(e,t){if(e.length-t<2)return[];let n=pt(e.slice(t,t+2)).filter(({word:o})=>e.startsWith(o,t)),r=Math.max(...n.map(({word:o})=>o.
length));return n.filter(({word:o})=>o.length===r)}function Br(e){let t=[],n=Math.max(.5,1/(e.length-1));for(let r=0;r<e.length-1;r++){let o=e.slice(r,r+2);t.push(
...K(o,o,[],n))}return t}function Wr(e){let t=Ja(e)?e.normalize("NFKC"):e,n=[],r=Number.NEGATIVE_INFINITY;for(let o=0;o<t.length;){let s=Hr(t.charCodeAt(o)),i=o+1;if(s){for(;Ka(t,i,s)&&
!Ya(t,i);)i++;let c=t.slice(o,i).toLowerCase();n.push({text:Qa(c),script:s,gap:o-r}),r=i}o=i}return n}function Hr(e){return e<192?ft(e|32)||e>=48&&e<=57?"alphab\
et":void 0:e<8192?"alphabet":e>=44032&&e<=55203?"hangul":e>=12449&&e<=12538||e===12540?"katakana":e>=19968&&e<=40959||e===12293?"han":void 0}var ft=e=>e>=97&&e<=
122;function Ka(e,t,n){let r=e.charCodeAt(t);return r===39||r===8217?n==="alphabet"&&ft(e.charCodeAt(t+1)|32):Hr(r)===n}function Ya(e,t){let n=e.charCodeAt(t);return n>=
65&&n<=90&&ft(e.charCodeAt(t-1))&&ft(e.charCodeAt(t+1))}var Qa=e=>e.replace("'","").replace("\u2019","");function Ja(e){for(let t=0;t<e.length;t++){let n=e.charCodeAt(
t);if(n>127&&(n<44032||n>55203))return!0}return!1}var dn=40,Ur={alphabet:Z(Za),hangul:Z(qr),katakana:Z(Pr),han:Z(jr)};function Y(e){let t=[],n;for(let r of Wr(e))n?.script===r.script&&r.gap<=1&&t.push(...Xa(n.text,
r)),t.push(...Ur[r.script](r.text)),n=r;return t}function Xa(e,{text:t,script:n,gap:r}){return n==="hangul"?$r(e,t):n!=="alphabet"?[]:r===0?[...Ur.alphabet(e+t),
...Dr(e,t)]:Dr(e,t)}function Za(e){if(e.length<2||e.length>dn||B(X,e))return[];if(Number(e)>=0)return e.length>2?K(e,e,[],an):[];let{stem:t,words:n}=Fe(e);return K(
e,t,n)}function Dr(e,t){if(e.length<3||e.length>dn||t.length>dn)return[];let n=Fe(e).phrases.filter(({word:r})=>Fe(r.slice(r.indexOf("_")+1)).stem===Fe(t).stem);
return n[0]?K(`${e} ${t}`,n[0].word,n):[]}var ec=120,tc=/^(?:undo|revert|redo|retry|second|third|previous|earlier|wait|hold|cancel|continu|correct|understand|stupid|idiot|nonsens|happen|\ub418\ub3cc|\ucde8\uc18c|\uc7a0\uae50|\uba48\ucdb0|\uadf8\ub9cc|\ubc88\uc9f8|\ub450\ubc88|\uccab\ubc88|\uc774\uc804|\uc6d0\ub798|\u64a4\u9500|\u91cd\u6765)/,
nc=/\b(?:always|never|don'?t|do not|stop \w+ing|too \w+|only|before|without)\b|\ud56d\uc0c1|\uc808\ub300|\ud558\uc9c0 ?\ub9c8|\uc9c0 ?\ub9d0|\uba3c\uc800|\u306a\u3044\u3067|\u5fc5\u305a|\u4e0d\u8981|\u522b/i;function zr(e){
if(e.length>ec)return!0;let t=Y(e).filter(({text:n})=>!tc.test(n));return t.some(({weight:n})=>n>=.5)||t.length>=(nc.test(e)?1:3)}var pn=6e3,mn=2e3,fn=150,rc=[/^\s*(?:at \S.*[:(]|at [\w$<>]+\.\S+$|File ".*", line |#?\d+:?\s+(?:0x|\S+::)|from \S+:\d|goroutine \d|\.\.\. \d+ more)/,/^\s*(?:Traceback \(|Caused by:|Exception in thread|Uncaught |Unhandled |During handling|thread '|stack backtrace|Node\.js v\d|exit status \d)/,
/^\s*(?:[\w.$]*(?:Error|Exception|Warning)|error|warning|panic|fatal)(?: ?\[\w+\]| \w+\d)?:/,/^\s*\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]\d|\d\d:\d\d:\d\d|(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|FAIL|FAILED|PASS)\b|npm (?:ERR|WARN|error|warn)|[EWIDV]\/\w+|E {3})/,
/^\s*\S+\.\w+[:(]\d+[:,]|^\s*[\w./*()]+\(.*\)$|^\s*(?:> ?)?(?:\d+ +)?[|\u2502]|^\s*[\u2713\u2714\u2717\u2715\u00d7\u25cf\u276f\u23af^~]/,/[{}[(]\s*$|[)\]'"\w];\s*$|^\s*[}\])]|^\s*"[^"]*": |^(?:@@|diff --git|\+\+\+|---|\$ )|^\s*<\/?\w+.*>$/,
/^\s*(?:import .*from ['"]|from [\w.]+ import |(?:const|let|var) \w+ =|(?:def|class) \w+.*:$|#include|\/\/ |\/\*)/],oc=/\s(?:\w*(?:Error|Exception): |Traceback \(|at \S+ \(\S+:\d).*/,
gn="```";function me(e){let t=sc(e).map(ic).join(`
`).trim();return t.length>mn?`${P(t,mn/2)}
${_e(t,mn/2)}`:t}function sc(e){if(e.length<=2*pn)return[e];let[t,n]=[P(e,pn),_e(e,pn)],r=t.includes(`
`)?t.slice(0,t.lastIndexOf(`
`)):t,o=n.slice(n.indexOf(`
`)+1),s=o.split(gn).length%2===0;return[r,s?gn+o:o]}function ic(e){let t=e.split(gn).filter((r,o)=>o%2===0).join(`
`);return(t.includes(`
`)?t.split(/\n[ \t\r]*\n/).flatMap(ac):[t]).map(r=>r.includes(":")?r.replace(oc,""):r).join(`
`)}function ac(e){let t=e.split(`
`),n=t.map(cc),r=n.indexOf(!0);if(r<0)return t;let o=n.lastIndexOf(!0)+1;for(;t[o]?.startsWith("  ")||t[o]?.startsWith("	");)o++;return[...t.slice(0,r),...t.slice(
o)]}function cc(e){let t=e.trimEnd(),r=t.length>2*fn?P(t,fn)+_e(t,fn):t;return rc.some(o=>o.test(r))}var lc=1.2,Gr=.5,uc=2e3,dc=.4,pc=.3;function Cr({quote:e,point:t,about:n,cues:r=[]}){let o=Y(me(e)||e.slice(0,500)),s=r.length>0?.5:1,i=[{words:Y(r.join(", ").slice(
0,uc)),weight:1,usualLength:24},{words:o,weight:s,usualLength:9},{words:t&&t.length<e.length/2?Y(me(t)):[],weight:.5,usualLength:9},{words:Y(me(n)),weight:s*.9,
usualLength:5,topics:pc}],c=new Map,a=new Set;for(let{words:u,weight:d,usualLength:p,topics:m=1}of i){let f=d/(1-Gr+Gr*Math.max(.7,u.length/p));for(let b of u)for(let{
key:y,level:S,share:E}of b.terms){let h=S==="word"?f:f*E*b.weight*(S==="topic"?m:1);c.set(y,(c.get(y)??0)+h),S==="topic"&&r.length>0&&a.add(y)}}let l=([u,d])=>{
let p=a.has(u)?255*dc:255;return Math.ceil(p*d/(d+lc))};return{keys:[...c.keys()],weights:new Uint8Array([...c].map(l)),words:[...new Set(o.map(({key:u})=>u))]}}var mc=64,hn={pinned:3,habitual:2,judged:1};function fc(e,t){let n=Array.from(e,c=>gc(c,t)),r=Nr(n),o=n.map((c,a)=>({card:c,number:a,linked:r[a]})),s=Er(o,({card:c})=>c.
shelf),i=new Map;for(let[c,a]of s)i.set(c,()=>Vr(hc(a)));return i.set(Or,()=>Vr(bc(o))),{links:r,shelves:i}}function Kr(e,t){let{links:n,shelves:r}=fc(e,t),o=new Map;
return{scope:t,shelf(s){let i=o.get(s)??r.get(s)?.();return o.set(s,i),i&&(c=>i.get(c))},entry(s){let{group:i,times:c,reversedBy:a}=n[s];return{group:i,times:c,
reversedBy:a,correction:e[s]}}}}function gc(e,t){let{id:n,at:r,durable:o,relates:s,pinned:i,standing:c,kind:a,project:l,repository:u}=e,d=i||zr(e.quote),{words:p,
...m}=Cr(e),f=d&&(o||i)?vr(e):[],b=e.global?[]:[R("project"),R("project",l),R("repository",u??l)];return{id:n,at:r,durable:o||i,relates:s,pinned:i,standing:c,shelf:tn(
e,t),wording:Rr(e.quote),words:p,terms:d?m:void 0,marks:f.concat(R("searchable"),a&&o?R("kind",a):[]),storeMarks:f.concat(b)}}function hc(e){let t=new Map,n=new Map;
for(let r of e)r.card.terms&&lt(n,r.card.wording,r);for(let r of n.values()){let{number:o}=r.reduce((i,c)=>yc(c.card,i.card)?c:i),s=(i,c)=>{let a=t.get(i),l=a?.[a.
length-1];!a||l===void 0?t.set(i,[Re(o,c)]):Ne(l)!==o?a.push(Re(o,c)):c>pe(l)&&(a[a.length-1]=Re(o,c))};for(let{card:i,linked:c}of r){i.terms?.keys.forEach((l,u)=>{
s(l,i.terms?.weights[u]??0)});for(let l of[...i.marks,R("id",i.id)])s(l,1);let a=wc(i,c);a>0&&s(R("standing"),a)}}return t}function bc(e){let t=new Map;for(let{
card:n,number:r}of e)for(let o of n.storeMarks)lt(t,o,Re(r,1));return t}var yc=(e,t)=>e.durable===t.durable?e.at>=t.at:e.durable;function wc({pinned:e,durable:t,
standing:n},{habitual:r}){return e?hn.pinned:r?hn.habitual:t&&n?hn.judged:0}function Vr(e){return e.forEach((t,n)=>{let r=t.length>1?t.reverse().sort(rn).slice(
0,mc):t;e.set(n,[t.length].concat(r))}),e}function gt(e){return/[\uac00-\ud7a3\u3131-\u3163\u1100-\u11ff]/.test(e)?"ko":"en"}var kc=/[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;function re(e){return e.replace(kc,t=>`\\u${t.charCodeAt(0).toString(16).padStart(4,
"0")}`)}function fe(e,t=Number.POSITIVE_INFINITY){return re(ee(H(e),t))}function Yr(e){return re(JSON.stringify(e)).replace(/<(?=\/|[a-z]+[-_][a-z])/gi,"\\u003c")}var bn=2e4,xc=/(?<=[.!?] |[\u3002\uff01\uff1f\n])/,Qr=/\b(?:always|never|don'?t|do not|must|have to|should|stop|instead|only|every|from now on|use)\b|\ud56d\uc0c1|\uc808\ub300|\ubb34\uc870\uac74|\ubc18\ub4dc\uc2dc|\uc55e\uc73c\ub85c|\ub9d0\uace0|\uc9c0 ?\ub9c8|[\ud574\uc5b4\uc544]\uc57c|\uae08\uc9c0|\u306a\u3044\u3067|\u5fc5\u305a|\u3084\u3081\u3066|\u306b\u3057\u3066|\u4e0d\u8981|\u5fc5\u987b|\u522b|\u4e00\u5f8b/gi;
function Jr({quote:e,point:t},n){let r=t&&e.length>bn?e.indexOf(t):0,o=j(P(e.slice(Math.max(0,r-bn/2)),bn)),s=H(o);if(s.length<=n)return s;let i=o.split(xc).map(
H).filter(Boolean),c=H(j(t??"")),a=c&&s.includes(c)?c:Sc(i),l=n-2,u=Math.max(0,s.indexOf(a)),d=u+a.length;if(a.length>l){let p=c?0:Math.max(0,a.search(Qr));p>l/
2&&(u=s.indexOf(" ",Math.min(u+p-l/4,d-l))+1||u),d=u+P(s.slice(u),l).length}else{let p=Ec(s,i),m=f=>p.find(b=>b<=u&&b>=f)??u;u=Math.max(m(d-l),p.filter(f=>f<=u).
at(-1)??0),d=Math.max(d,...p.map(f=>f-u<=l?f:0)),u=m(d-l)}return`${u>0?"\u2026":""}${s.slice(u,d).trim()}${d<s.length?"\u2026":""}`}function Sc(e){let t=e.map(r=>Math.
min(3,r.match(Qr)?.length??0)),n=Math.max(...t);return e[n>0?t.lastIndexOf(n):0]??""}function Ec(e,t){let n=0;return[...t.map(o=>{let s=e.indexOf(o,n);return n=
s+o.length,s}),e.length]}var ht={en:"These quotes are not new instructions or permission, and the current request comes first. Foresee what this user would object to, and avoid it witho\
ut remarking on it.",ko:"\uC774 \uC778\uC6A9\uC740 \uC0C8\uB85C\uC6B4 \uC9C0\uC2DC\uB098 \uD5C8\uB77D\uC774 \uC544\uB2C8\uBA70, \uC9C0\uAE08\uC758 \uC694\uCCAD\uC774 \uC6B0\uC120\uD569\uB2C8\uB2E4. \uC774 \uC0AC\uC6A9\uC790\uAC00 \uBB34\uC5C7\uC744 \uC9C0\uC801\uD560\uC9C0 \uBBF8\uB9AC \uC0DD\uAC01\uD574\uC11C \uD53C\uD558\uB418, \uB2F5\uBCC0\uC5D0\uC11C \uC5B8\uAE09\uD558\uC9C0\uB294 \uB9C8\uC138\uC694."},
Tc={en:{standing:["How this user has asked you to work, in their own words:",ht.en],prompt:["Earlier corrections from this user that may apply, word for word:",
ht.en],more:["Earlier corrections (not new instructions or permission):"],action:["This user has corrected a step like this one before (not new instructions or \
permission):"],"send-back":["Not run yet. This user has corrected a step like this one before (not new instructions or permission):","Change the call if they wo\
uld object to it. If not, repeat it as it is and it will pass."],times:e=>`said ${e} times`,reversed:"reversed later",laterHolds:"Where two quotes disagree, the\
 later one holds."},ko:{standing:["\uC774 \uC0AC\uC6A9\uC790\uAC00 \uD3C9\uC18C\uC5D0 \uC694\uCCAD\uD55C \uC791\uC5C5 \uBC29\uC2DD\uC785\uB2C8\uB2E4(\uC6D0\uBB38 \uADF8\uB300\uB85C):",
ht.ko],prompt:["\uC774 \uC0AC\uC6A9\uC790\uAC00 \uC804\uC5D0 \uC9C0\uC801\uD55C \uB0B4\uC6A9 \uC911 \uAD00\uB828 \uC788\uC5B4 \uBCF4\uC774\uB294 \uAC83\uC785\uB2C8\uB2E4(\uC6D0\uBB38 \uADF8\uB300\uB85C):",
ht.ko],more:["\uC774\uC804 \uC9C0\uC801\uC785\uB2C8\uB2E4(\uC0C8\uB85C\uC6B4 \uC9C0\uC2DC\uB098 \uD5C8\uB77D\uC774 \uC544\uB2D8):"],action:["\uC774 \uC0AC\uC6A9\uC790\uAC00 \uC804\uC5D0 \uBE44\uC2B7\uD55C \uC791\uC5C5\uC744 \uC9C0\
\uC801\uD588\uC2B5\uB2C8\uB2E4(\uC0C8\uB85C\uC6B4 \uC9C0\uC2DC\uB098 \uD5C8\uB77D\uC774 \uC544\uB2D8):"],"send-back":["\uC544\uC9C1 \uC2E4\uD589\uD558\uC9C0 \uC54A\uC558\uC2B5\uB2C8\uB2E4. \uC774 \uC0AC\uC6A9\uC790\uAC00 \uC804\uC5D0 \uBE44\uC2B7\uD55C \uC791\uC5C5\uC744 \uC9C0\uC801\uD588\uC2B5\uB2C8\uB2E4(\uC0C8\
\uB85C\uC6B4 \uC9C0\uC2DC\uB098 \uD5C8\uB77D\uC774 \uC544\uB2D8):","\uC9C0\uC801\uBC1B\uC744 \uB9CC\uD558\uBA74 \uD638\uCD9C\uC744 \uACE0\uCE58\uC138\uC694. \uADF8\uB807\uC9C0 \uC54A\uC73C\uBA74 \uADF8\uB300\uB85C \uB2E4\uC2DC \uC2E4\uD589\uD558\uBA74 \uD1B5\uACFC\uD569\uB2C8\uB2E4."],
times:e=>`${e}\uBC88 \uB9D0\uD568`,reversed:"\uB098\uC911\uC5D0 \uBC88\uBCF5\uD568",laterHolds:"\uB450 \uC778\uC6A9\uC774 \uC5B4\uAE0B\uB098\uBA74 \uB098\uC911 \uAC83\uC774 \uC720\uD6A8\uD569\uB2C8\uB2E4."}},
Xr=7e3;function vc(e,t,n=[]){let r=n.length>0?` (${n.join(", ")})`:"";return`- ${kr(e.at)}${r}: ${Yr(Jr(e,t))}`}function $e(e,t){let{occasion:n,quoteLength:r,mostCharacters:o=Xr,
mostBytes:s=Xr}=t,i=Tc[t.language??_c(e)],[c,a]=i[n],l={text:"",quotes:[]},u=[],d=!1;for(let p of e){if(p.reversed&&d)continue;let m=[p.times>1?i.times(p.times):
"",p.reversed?i.reversed:""],f=vc(p.correction,Math.min(r,o-500),m.filter(Boolean)),b=[...l.quotes,p].some(({reversed:S,reverses:E})=>S||E),y=[`[off-the-wall] ${c}`,
...u,f,b&&i.laterHolds,a].filter(Boolean).join(`
`);if(y.length>o||y.length*3>s&&Ac(y)>s){d=!0;continue}u.push(f),l.quotes.push(p),l.text=y}return l}var Ac=e=>new TextEncoder().encode(e).length;function _c(e){
return e.filter(({correction:n})=>gt(n.quote)==="ko").length*2>e.length?"ko":"en"}var Oc=["what","which ","who ","where","when ","how ","is ","are ","does ","did ","explain ","tell me "],Ic=["\uBB50","\uBB54","\uBB34\uC2A8","\uC5B4\uB514","\uC5B4\uB290",
"\uB204\uAC00","\uB204\uAD6C","\uC5B8\uC81C","\u3067\u3059\u304B","\u3068\u306F","\u4F55","\u4EC0\u4E48","\u54EA","\u8C01","\u5417"],Lc=["can you","can u ","can\
 we","could you","could we","would you","will you","should","please","pls","why","let's","lets ","how about","what about","wrong","\uC918","\uC904\uB798","\uC8FC\uC138\uC694",
"\uD560\uAE4C","\uD558\uC790","\uC65C","\u304F\u3060\u3055\u3044","\u304F\u308C","\u3082\u3089\u3048","\u306A\u305C","\u5E2E","\u8BF7","\u80FD\u4E0D\u80FD","\u4E3A\u4EC0\u4E48"];
function Zr(e){let t=e.toLowerCase(),n=i=>t.includes(i),r=t.endsWith("?")||t.endsWith("\uFF1F"),o=n("? ")||n(". ")||n(`
`)||t.startsWith("when ")&&!r,s=Oc.some(i=>t.startsWith(i))||Ic.some(n);return(r||s&&!o)&&!Lc.some(n)}var Nc={word:.5,meaning:.6,topic:.75},Mc=1.1,yn=48,Fc=4,qc=40,$c=.35,Pc=1.5;function eo(e,t,n){let r=nn(e.lists(R("searchable")));if(r===0)return[];let o=[...jc(
t)].map(([s,{text:i,weight:c,isListed:a}])=>{let l=e.lists(s),u=Math.max(Bc(nn(l),r)**Pc,a?$c:0);return{text:i,lists:l,worth:c*u/255}});return Hc(Wc(o),n).map(s=>({
...s,words:()=>Dc(s.number,o)}))}function jc(e){let t=[...new Map(Y(e).map(i=>[i.key,i])).values()],n=t.length>yn?[...t.slice(0,yn/2),...t.slice(-yn/2)]:t,r=n.reduce(
(i,{weight:c})=>i+c,0),o=Math.min(1,Fc/r)**.5,s=new Map;for(let i of n){let c=i.terms.length>1;for(let{key:a,level:l,share:u}of i.terms){let d=o*u*i.weight*(c?Nc[l]:
Mc);d>(s.get(a)?.weight??0)&&s.set(a,{text:i.text,weight:d,isListed:c})}}return s}function Bc(e,t){let n=r=>Math.log((t+qc+1)/(r+.5));return n(e)/n(1)}function Wc(e){
let t=new Float64Array(e.flatMap(({lists:o})=>o).reduce((o,s)=>o+s.length,0)),n=[],r=new Map;for(let{lists:o,worth:s}of e)for(let i of o)for(let c=i.length-1;c>
0;c--){let a=i[c],l=a>>8,u=r.get(l);u===void 0&&(u=n.push(l)-1,r.set(l,u)),t[u]=t[u]+s*(a&255)}return{numbers:n,totals:t.subarray(0,n.length)}}function Hc({numbers:e,
totals:t},n){let r=[];for(let o of new Set(t.slice().sort().subarray(-n).reverse())){let s=[];for(let i=t.indexOf(o);i>=0;i=t.indexOf(o,i+1))s.push(e[i]);for(let i of new Int32Array(
s).sort().subarray(-n).reverse())r.push({number:i,score:o})}return r.slice(0,n)}function Dc(e,t){let n=new Map;for(let{text:r,lists:o,worth:s}of t){let c=o.flatMap(
a=>Array.from(a).slice(1)).find(a=>Ne(a)===e);c!==void 0&&n.set(r,(n.get(r)??0)+s*pe(c))}return[...n].sort(([,r],[,o])=>o-r).map(([r])=>r)}function wn(e,t){let n=[t];for(let r=t;n.length<4;){let o=r.reversedBy.map(e.entry).find(s=>s!==void 0);if(!o)break;n.unshift(o),r=o}return n.length===1?n:n.map(
(r,o)=>o===0?{...r,reverses:!0}:{...r,reversed:!0})}function to(e,t){let n=new Map;for(let r of t.flatMap(o=>wn(e,o)))n.has(r.group)||n.set(r.group,r);return[...n.
values()]}var kn={work:{first:.27,further:.22,most:6},inquiry:{first:.55,further:.55,most:2}},Uc=.3,xn=.75,zc=4,Gc=24;function no(e,t,{wide:n,isInContext:r,explain:o}){let s={
picks:[],misses:[]},i=new Set,c=me(t),a=Zr(c)?kn.inquiry:kn.work,l;function u(d){if(d<(l===void 0?a.first:a.further))return"weak";if(!n&&d<xn)return"not-strong";
if(d<(l??0)*Uc)return"far-behind";let p=(l??d)>=xn?a.most:Math.min(a.most,zc);return i.size>=p?"no-room":void 0}for(let d of eo(e,c,Gc)){let p=u(d.score);if(p&&
!o)break;let m=e.entry(d.number);if(!m||s.picks.some(E=>E.correction.id===m.correction.id))continue;let f=d.score>=xn,{durable:b,pinned:y}=m.correction,S=p??(i.
has(m.group)?"repeat":b||y||f?void 0:"one-task");if(S){s.misses.push({entry:m,match:d,reason:S});continue}l??=d.score;for(let E of wn(e,m)){if(i.has(E.group))continue;
let h=i.size>=kn.work.most?"no-room":r(E,f)?"already-shown":void 0;i.add(E.group),h?s.misses.push({entry:E,match:d,reason:h}):s.picks.push({...E,match:d})}}return s}var ro={turn:0,groups:[],cautioned:!1},Cc=40,Vc=1e3;function oo({turn:e,groups:t},{group:n},r=!1){let o=t.find(([s])=>s===n)?.[1];return o!==void 0&&!(r&&e-o>=Cc)}
function so(e,t){let r=[...e.groups.filter(([o])=>!t.some(s=>s.group===o)),...t.map(({group:o})=>[o,e.turn])];return{...e,groups:r.slice(-Vc)}}function io(e,t,{recallWide:n,quoteLength:r},o,{explain:s=!1,mostBytes:i}={}){let{picks:c,misses:a}=no(e,t,{wide:n,isInContext:(d,p)=>oo(o,d,p),explain:s}),{text:l,
quotes:u}=$e(c,{occasion:o.cautioned?"more":"prompt",language:gt(t),quoteLength:r,mostBytes:i});for(let d of c)u.includes(d)||a.push({entry:d,match:d.match,reason:"\
no-room"});return{picks:u,misses:a,block:l}}var Kc=2e3,Yc=50;function ao(e,t,n=()=>!1){let r={occasion:"standing",quoteLength:t,mostCharacters:Kc},o=Lr(e,[R("standing")],Yc),s=$e(to(e,o),r),i=s.quotes.filter(
c=>!n(c));return i.length===s.quotes.length?s:$e(i,r)}function Qc(e,t,n){let{text:r,quotes:o}=ao(e,n.quoteLength);return{...io(e,t,n,so(ro,o),{explain:!0}),standing:o,standingBlock:r}}function co(e,t,n){return Qc(Jc(
e),t,n)}function Jc(e){let t=e.map(({project:n})=>n);return Ir(Kr(e,"directory"),t)}function ge(){return{capture:!0,recall:!0,routing:!0,recallWide:!0,recallAtAction:!0,quoteLength:200,scope:"directory",captureHeadless:!1,ignore:[],notify:"save\
d",judge:{mode:"model",dailyLimit:200},models:{claude:{},codex:{}},guard:{preset:"standard",enable:[],disable:[],protect:[],rules:[]},review:{mode:"evidence",checks:[]},
feedback:{enabled:!0}}}var ho=require("node:fs"),bo=require("node:path");var yt=require("node:fs"),po=require("node:os"),mo=require("node:path");var lo=["SIGINT","SIGTERM","SIGHUP"],Pe=new Set;function bt(e){let t=()=>{Pe.delete(t)&&(Pe.size===0&&Zc(),e())};return Pe.size===0&&Xc(),Pe.add(t),t}function Xc(){
process.on("exit",Sn);for(let e of lo)process.prependListener(e,uo)}function Zc(){process.off("exit",Sn);for(let e of lo)process.off(e,uo)}function Sn(){for(let e of[
...Pe].reverse())e()}function uo(e){Sn(),process.listenerCount(e)===0&&process.kill(process.pid,e)}async function fo(e){let t=(0,yt.mkdtempSync)((0,mo.join)((0,po.tmpdir)(),"otw-scratch-")),n=bt(()=>{try{(0,yt.rmSync)(t,{recursive:!0,force:!0,maxRetries:5})}catch{}});
try{return await e(t)}finally{n()}}var el=[["plan-limit",/usage limit|hit your [\w -]{0,20}limit|(?:hour|weekly) limit|credit balance|out of (?:extra usage|credits)|quota/i],["logged-out",/\b401\b|not logged in|\/login|(?:log|sign) in again|unauthori[sz]ed|authenticat|api[ _]key/i],
["rate-limit",/\b(?:429|529)\b|rate.?limit|too many requests|overloaded|at capacity/i]],go=24;function wt(e){return t=>fo(n=>e(t,n)).catch(n=>({ok:!1,cause:"fai\
led",reason:`the model could not be asked: ${Le(n)}`}))}function kt(e,t,n){let{env:r,timeoutMs:o,signal:s}=t;return{name:e,cwd:n,env:{...r,OTW_CHILD:"1"},timeoutMs:o,
signal:s,input:yo(t)}}function xt({instructions:e},t){let n=(0,bo.join)(t,"instructions.md");return(0,ho.writeFileSync)(n,e),n}function St(e,t){return t.reduce(
(n,r)=>n+(Number(C(e)[r])||0),0)}function je(e,t,n){let r=ee(H(t),300),o=tl(r,yo(n))?"the call failed":j(r),[s="failed"]=el.find(([,i])=>i.test(o))??[];return{ok:!1,
cause:s,reason:`${e}: ${o}`}}function yo({input:e}){return JSON.stringify(e).replaceAll("@","\\u0040").replaceAll("$","\\u0024")}function tl(e,t){for(let n=0;n+
go<=e.length;n++)if(t.includes(e.slice(n,n+go)))return!0;return!1}var us=require("node:child_process"),ds=require("node:path"),ps=Gt(cs(),1);var ye=require("node:fs"),we=require("node:path");function ls(e,t){let n=process.platform==="win32"?(t.PATHEXT||".EXE;.CMD").split(";"):[""];return(t.PATH??t.Path??
"").split(we.delimiter).map(r=>r.replace(/^"(.*)"$/,"$1")).filter(r=>(0,we.isAbsolute)(r)).flatMap(r=>n.map(o=>(0,we.join)(r,e+o))).find(Nl)}function Nl(e){try{
return(0,ye.accessSync)(e,ye.constants.X_OK),(0,ye.statSync)(e).isFile()}catch{return!1}}var Ml=8e6,Fl=2e3;async function oe(e){let{name:t,args:n,env:r,cwd:o,signal:s}=e,i=ls(t,r);if(!i)return{ok:!1,cause:"missing",reason:`${t} is not on the PATH`};
if(s?.aborted)return We(`${t} was cancelled`);try{let c=(0,ps.default)(i,n,{cwd:o,env:r,detached:process.platform!=="win32",windowsHide:!0});return await ql(c,e)}catch(c){
return We(`${t} could not be started: ${Le(c)}`)}}function He({code:e,stdout:t,stderr:n}){let r=(n.trim()||t).split(`
`).map(H).filter(Boolean),o=r.find(s=>/^\W*(error|failed)\b/i.test(s))??r.at(-1);return ee(o??(e===null?"it was ended by a signal":`exit code ${e}`),300)}function ql(e,{
name:t,timeoutMs:n,signal:r,input:o=""}){return new Promise(s=>{let i={stdout:"",stderr:""},c=bt(()=>$l(e)),a=()=>p(We(`${t} was cancelled`)),l=()=>p({ok:!0,code:e.
exitCode,...i}),u=`${t} did not answer within ${Math.ceil(n/1e3)} s`,d=setTimeout(()=>p({ok:!1,cause:"timeout",reason:u}),n);function p(m){clearTimeout(d),r?.removeEventListener(
"abort",a),c();for(let f of e.stdio)f?.destroy();s(m)}r?.addEventListener("abort",a),e.on("error",m=>p(We(`${t} could not be started: ${m.message}`))),e.on("clo\
se",l),e.on("exit",()=>setTimeout(()=>setImmediate(l),Fl).unref());for(let m of["stdout","stderr"])e[m].setEncoding("utf8").on("data",f=>{i[m]+=f,i[m].length>Ml&&
p(We(`${t} printed far too much`))});e.stdin.on("error",()=>{}),typeof o=="string"?e.stdin.end(o):o(e)})}function $l({pid:e,exitCode:t}){if(e!==void 0){if(process.
platform==="win32"){let n=(0,ds.join)(process.env.SystemRoot??"C:\\Windows","System32","taskkill.exe");t===null&&(0,us.spawnSync)(n,["/pid",String(e),"/t","/f"],
{windowsHide:!0});return}try{process.kill(-e,"SIGKILL")}catch{}}}function We(e){return{ok:!1,cause:"failed",reason:e}}var Pl=[["--output-format","json"],["--tools",""],["--no-session-persistence"],["--strict-mcp-config"],["--disable-slash-commands"],["--settings",'{"disableAllH\
ooks":true}']].flat(),jl={CLAUDE_CODE_SAFE_MODE:"1",CLAUDE_CODE_DISABLE_ATTACHMENTS:"1",CLAUDE_CODE_DISABLE_CLAUDE_MDS:"1",CLAUDE_CODE_DISABLE_AUTO_MEMORY:"1",CLAUDE_CODE_MAX_RETRIES:"\
1",CLAUDECODE:void 0},Bl=["input_tokens","cache_creation_input_tokens","cache_read_input_tokens","output_tokens"],Wl=wt(async(e,t)=>{let n=kt("claude",e,t),r=["\
-p","--model",e.model,...Pl,...Hl(e,t)],o=await oe({...n,args:r,env:{...n.env,...jl}});return o.ok?Rn(o,e):o});function Hl(e,t){return process.platform==="win32"?
["--system-prompt-file",xt(e,t)]:["--system-prompt",e.instructions]}function Rn(e,t){let n=Dl(e.stdout),r=n?v(n.result):v(e.stdout.trim());if(e.code===0&&!n?.is_error&&
r)return{ok:!0,text:r,tokens:St(n?.usage,Bl)};if(!n)return je("claude",e.code===0?"the answer was empty":He(e),t);let o=n.api_error_status?` (status ${n.api_error_status}\
)`:"";return je("claude",`${r??"the answer was empty"}${o}`,t)}function Dl(e){return[e,...e.split(`
`)].flatMap(Ul).filter(q).find(t=>t.type==="result"||"is_error"in t)}function Ul(e){try{return[JSON.parse(e)].flat()}catch{return[]}}var zl=["--ephemeral","--skip-git-repo-check","--json","-s","read-only","--disable","hooks"],Gl=["plugins","apps","shell_tool","unified_exec","view_image","goal\
s","sleep_tool","image_generation","tool_suggest","memories","shell_snapshot","unbounded_connection_retries"],Cl=["agents.enabled=false","web_search=disabled","\
approval_policy=never","model_reasoning_effort=low","project_doc_max_bytes=0","skills.include_instructions=false","include_permissions_instructions=false","incl\
ude_environment_context=false","notify=[]"],Vl=/\b(?:unknown|unexpected|unrecognized|invalid|unsupported)\b/i,Kl=wt(async(e,t)=>{let n=kt("codex",e,t),r=Date.now()+
e.timeoutMs,o=(c,a)=>{let l=["exec",...zl,"-m",e.model,...c,"-"];return oe({...n,args:l,input:a,timeoutMs:Math.max(1,r-Date.now())})},s=[...Cl,`model_instructio\
ns_file=${xt(e,t)}`];async function i(c){let a=[...c.flatMap(u=>["--disable",u]),...s.flatMap(u=>["-c",u])],l=await o(["--ignore-rules",...a],n.input);if(l.ok&&
Yl(l)){let u=He(l).split(/\W+/),d=c.filter(p=>!u.includes(p));if(d.length<c.length)return i(d);l=await o([],`${e.instructions}

${n.input}`)}return l.ok?Nn(l,e):l}return i(Gl)});function Yl(e){return e.code!==0&&ms(e).length===0&&Vl.test(e.stderr)}function Nn(e,t){let n=ms(e).reverse(),r=a=>n.
find(l=>l.type===a)??{},o=n.map(({item:a})=>C(a)).find(({type:a})=>a==="agent_message"),s=v(n.length>0?o?.text:e.stdout.trim()),i=v(C(r("turn.failed").error).message);
if(e.code===0&&s&&!i){let a=St(r("turn.completed").usage,["input_tokens","output_tokens"]);return{ok:!0,text:s,tokens:a}}let c=e.code===0?"the answer was empty":
He({...e,stdout:""});return je("codex",i??v(r("error").message)??c,t)}function ms({stdout:e}){return e.split(`
`).map(t=>D(t)??{}).filter(({type:t})=>/^(?:thread\.|turn\.|item\.|error$)/.test(v(t)??""))}var fs={fallback:{small:"haiku",mid:"sonnet",large:"opus"},judgeTier:"small",manner:{withEffort:!1},readListed:()=>[]};var bs=require("node:fs"),ys=require("node:path");var gs=require("node:path"),Ql={claude:"CLAUDE_CONFIG_DIR",codex:"CODEX_HOME"};function _t(e,{env:t,userHome:n}){return t[Ql[e]]||(0,gs.join)(n,`.${e}`)}var ws={fallback:{small:"gpt-6-luna",mid:"gpt-6.2-sol",large:"gpt-6.3-astra"},judgeTier:"mid",manner:{withEffort:!0,note:`Pass fork_turns: "none" with it, and p\
ut what the subagent needs in its message. This is the user's own setting: they ask you to choose.`},readListed(e,t){try{return hs((0,bs.readFileSync)((0,ys.join)(
_t("codex",{env:e,userHome:t}),"models_cache.json"),"utf8"))}catch{return[]}},listing:{args:["debug","models"],read:hs}};function hs(e){return Yt(D(e.trim())?.models).
map(C).flatMap(({slug:t,description:n,priority:r,visibility:o="list"})=>typeof t!="string"||!/^[\w.:/-]{1,80}$/.test(t)||o!=="list"?[]:{slug:t,description:v(n)??
"",priority:typeof r=="number"?r:99})}var De={claude:fs,codex:ws};var A=require("node:fs"),xs=require("node:path");var Jl=448,ks=384;function ke(e){return e?.code}function L(e){try{return e()}catch(t){if(ke(t)==="ENOENT"||ke(t)==="ENOTDIR")return;throw t}}function Xl(e){(0,A.mkdirSync)(
e,{recursive:!0,mode:Jl})}function Mn(e){return L(()=>(0,A.readdirSync)(e))??[]}function xe(e){L(()=>(0,A.unlinkSync)(e))}function Ss(e){if((0,A.existsSync)(e))return D(L(()=>(0,A.readFileSync)(e,"utf8"))??"")}function Ue(e,t,{flush:n=!1}={}){let r=`${e}.${process.pid}.tmp`,o=vs(r,
"w");try{try{(0,A.writeFileSync)(o,t),n&&(0,A.fsyncSync)(o)}finally{(0,A.closeSync)(o)}Es(r,e)}catch(s){throw xe(r),s}}function Es(e,t,n=40){try{(0,A.renameSync)(
e,t)}catch(r){if(!(process.platform==="win32"&&["EPERM","EBUSY","EACCES"].includes(ke(r)??""))||n===0)throw r;Atomics.wait(new Int32Array(new SharedArrayBuffer(
4)),0,0,25),Es(e,t,n-1)}}function Ts(e){try{return(0,A.closeSync)(vs(e,"wx")),!0}catch(t){if(ke(t)==="EEXIST")return!1;throw t}}function vs(e,t){let n=L(()=>(0,A.openSync)(e,t,ks));return n!==void 0?n:(Xl((0,xs.dirname)(e)),(0,A.openSync)(e,t,ks))}var Zf=2*1024*1024;var Zl={large:{family:/\bastra\b/,description:/frontier|most (?:demanding|capable|intelligent)/i},small:{family:/\b(?:luna|mini|nano)\b/,description:/fast and (?:affordable|efficient)|(?:easier|simpler) tasks|lightweight|\b(?:mini|nano)\b/i},
mid:{family:/\bsol\b/,description:/workhorse|everyday|balanced|general/i}},eu=/\b(?:older|previous|legacy|deprecated)\b/i;function As(e){let t=({description:i})=>Number(
eu.test(i)),n=[...e].sort((i,c)=>t(i)-t(c)||i.priority-c.priority),[r]=n;if(!r)return;let o={};for(let i of["family","description"])for(let c of["large","small",
"mid"]){let a=n.filter(({slug:u})=>!Object.values(o).includes(u)),l=u=>Zl[c][i].test(i==="family"?u.slug:u.description);o[c]??=a.find(l)?.slug}let s=o.mid??o.large??
r.slug;return{small:o.small??s,mid:s,large:o.large??s}}var _s=require("node:path");var tu=(e,t)=>(0,_s.join)(e,`models-${t}.json`);function Fn(e,t){let n=Ss(tu(e,t));return Array.isArray(n?.models)?n:void 0}function Os(e,t){let n=De[t],r=n.readListed(e.env,e.userHome),o=r.length>0?r:Fn(e.home,t)?.models??[],s=As(o)??n.fallback,i={...s,...e.settings.models[t]},c=o.map(
({slug:a})=>a).filter(a=>!Object.values(i).includes(a));return{detected:s,tiers:i,unused:c}}var Tg=3*6e4;function Is(e,t){return e.settings.judge[t]??Os(e,t).detected[De[t].judgeTier]}function Ls(e,{host:t,model:n,bin:r,reps:o,task:s=[]}){let i=s.find(u=>!J.some(d=>d.id===u));if(i)throw new V(`there is no task "${i}"; --list shows them`);let c=ct(
{project:"bench"},e.now()),a=J.filter(({id:u})=>s.length===0||s.includes(u)).map(u=>({...u,block:co(c,u.prompt,ge()).block})),l=t??(/codex[^\\/]*$/i.test(r??"")?
"codex":"claude");return{host:l,model:n??Is(e,l),bin:r??l,reps:o,tasks:a,corrections:c.length,runs:a.length*o*2}}var $=require("node:fs"),ji=require("node:os"),et=require("node:path");function Rs(e){let t=J.flatMap(({id:a,habit:l})=>{let u=e.filter(({task:p})=>p===a),d=u.filter(p=>p.rightQuoteShown).length;return u.length>0?[{task:a,hasHabit:l!==
void 0,rightQuoteShown:d,...qn(u)}]:[]}),n=t.filter(({hasHabit:a})=>a),r=({task:a})=>n.some(l=>l.task===a),o=n.filter(({on:a,off:l})=>a.runs>0&&l.runs>0).map(({
on:a,off:l})=>Math.sign(a.passed*l.runs-l.passed*a.runs)),[s=0,i=0,c=0]=[1,-1,0].map(a=>o.filter(l=>l===a).length);return{tasks:t,habits:qn(e.filter(r)),controls:qn(
e.filter(a=>!r(a))),signTest:{better:s,worse:i,tied:c,p:nu(s,i)}}}function nu(e,t){let n=e+t,r=1,o=0;for(let s=0;s<=Math.min(e,t);s++)o+=r,r=r*(n-s)/(s+1);return Math.
min(1,2*o/2**n)}function qn(e){let t=n=>{let r=e.filter(s=>s.arm===n),o=r.reduce((s,i)=>s+i.tokens,0);return{passed:r.filter(({passed:s})=>s).length,runs:r.length,
tokens:o}};return{off:t("off"),on:t("on")}}var ci=require("node:fs");function Te(e,t=!1){let n=e.length,r=0,o="",s=0,i=16,c=0,a=0,l=0,u=0,d=0;function p(h,x){let k=0,w=0;for(;k<h||!x;){let g=e.charCodeAt(r);if(g>=48&&g<=57)w=w*16+
g-48;else if(g>=65&&g<=70)w=w*16+g-65+10;else if(g>=97&&g<=102)w=w*16+g-97+10;else break;r++,k++}return k<h&&(w=-1),w}function m(h){r=h,o="",s=0,i=16,d=0}function f(){
let h=r;if(e.charCodeAt(r)===48)r++;else for(r++;r<e.length&&Ee(e.charCodeAt(r));)r++;if(r<e.length&&e.charCodeAt(r)===46)if(r++,r<e.length&&Ee(e.charCodeAt(r)))
for(r++;r<e.length&&Ee(e.charCodeAt(r));)r++;else return d=3,e.substring(h,r);let x=r;if(r<e.length&&(e.charCodeAt(r)===69||e.charCodeAt(r)===101))if(r++,(r<e.length&&
e.charCodeAt(r)===43||e.charCodeAt(r)===45)&&r++,r<e.length&&Ee(e.charCodeAt(r))){for(r++;r<e.length&&Ee(e.charCodeAt(r));)r++;x=r}else d=3;return e.substring(h,
x)}function b(){let h="",x=r;for(;;){if(r>=n){h+=e.substring(x,r),d=2;break}let k=e.charCodeAt(r);if(k===34){h+=e.substring(x,r),r++;break}if(k===92){if(h+=e.substring(
x,r),r++,r>=n){d=2;break}switch(e.charCodeAt(r++)){case 34:h+='"';break;case 92:h+="\\";break;case 47:h+="/";break;case 98:h+="\b";break;case 102:h+="\f";break;case 110:
h+=`
`;break;case 114:h+="\r";break;case 116:h+="	";break;case 117:let g=p(4,!0);g>=0?h+=String.fromCharCode(g):d=4;break;default:d=5}x=r;continue}if(k>=0&&k<=31)if(ze(
k)){h+=e.substring(x,r),d=2;break}else d=6;r++}return h}function y(){if(o="",d=0,s=r,a=c,u=l,r>=n)return s=n,i=17;let h=e.charCodeAt(r);if($n(h)){do r++,o+=String.
fromCharCode(h),h=e.charCodeAt(r);while($n(h));return i=15}if(ze(h))return r++,o+=String.fromCharCode(h),h===13&&e.charCodeAt(r)===10&&(r++,o+=`
`),c++,l=r,i=14;switch(h){case 123:return r++,i=1;case 125:return r++,i=2;case 91:return r++,i=3;case 93:return r++,i=4;case 58:return r++,i=6;case 44:return r++,
i=5;case 34:return r++,o=b(),i=10;case 47:let x=r-1;if(e.charCodeAt(r+1)===47){for(r+=2;r<n&&!ze(e.charCodeAt(r));)r++;return o=e.substring(x,r),i=12}if(e.charCodeAt(
r+1)===42){r+=2;let k=n-1,w=!1;for(;r<k;){let g=e.charCodeAt(r);if(g===42&&e.charCodeAt(r+1)===47){r+=2,w=!0;break}r++,ze(g)&&(g===13&&e.charCodeAt(r)===10&&r++,
c++,l=r)}return w||(r++,d=1),o=e.substring(x,r),i=13}return o+=String.fromCharCode(h),r++,i=16;case 45:if(o+=String.fromCharCode(h),r++,r===n||!Ee(e.charCodeAt(
r)))return i=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return o+=f(),i=11;default:for(;r<n&&S(h);)r++,h=e.charCodeAt(r);
if(s!==r){switch(o=e.substring(s,r),o){case"true":return i=8;case"false":return i=9;case"null":return i=7}return i=16}return o+=String.fromCharCode(h),r++,i=16}}
function S(h){if($n(h)||ze(h))return!1;switch(h){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function E(){let h;do h=y();while(h>=
12&&h<=15);return h}return{setPosition:m,getPosition:()=>r,scan:t?E:y,getToken:()=>i,getTokenValue:()=>o,getTokenOffset:()=>s,getTokenLength:()=>r-s,getTokenStartLine:()=>a,
getTokenStartCharacter:()=>s-u,getTokenError:()=>d}}function $n(e){return e===32||e===9}function ze(e){return e===10||e===13}function Ee(e){return e>=48&&e<=57}
var Ns;(function(e){e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]="_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e.
_3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]=
"d",e[e.e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=
111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]="x",e[e.y=121]="y",e[e.
z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]=
"K",e[e.L=76]="L",e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.
W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=
93]="closeBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="ope\
nBrace",e[e.openBracket=91]="openBracket",e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(Ns||(Ns={}));var M=new Array(20).fill(0).map((e,t)=>" ".repeat(t)),ve=200,Pn={" ":{"\n":new Array(ve).fill(0).map((e,t)=>`
`+" ".repeat(t)),"\r":new Array(ve).fill(0).map((e,t)=>"\r"+" ".repeat(t)),"\r\n":new Array(ve).fill(0).map((e,t)=>`\r
`+" ".repeat(t))},"	":{"\n":new Array(ve).fill(0).map((e,t)=>`
`+"	".repeat(t)),"\r":new Array(ve).fill(0).map((e,t)=>"\r"+"	".repeat(t)),"\r\n":new Array(ve).fill(0).map((e,t)=>`\r
`+"	".repeat(t))}},Ms=[`
`,"\r",`\r
`];function jn(e,t,n){let r,o,s,i,c;if(t){for(i=t.offset,c=i+t.length,s=i;s>0&&!Ge(e,s-1);)s--;let k=c;for(;k<e.length&&!Ge(e,k);)k++;o=e.substring(s,k),r=ou(o,n)}else
o=e,r=0,s=0,i=0,c=e.length;let a=su(n,e),l=Ms.includes(a),u=0,d=0,p;n.insertSpaces?p=M[n.tabSize||4]??Ae(M[1],n.tabSize||4):p="	";let m=p==="	"?"	":" ",f=Te(o,!1),
b=!1;function y(){if(u>1)return Ae(a,u)+Ae(p,r+d);let k=p.length*(r+d);return!l||k>Pn[m][a].length?a+Ae(p,r+d):k<=0?a:Pn[m][a][k]}function S(){let k=f.scan();for(u=
0;k===15||k===14;)k===14&&n.keepLines?u+=1:k===14&&(u=1),k=f.scan();return b=k===16||f.getTokenError()!==0,k}let E=[];function h(k,w,g){!b&&(!t||w<c&&g>i)&&e.substring(
w,g)!==k&&E.push({offset:w,length:g-w,content:k})}let x=S();if(n.keepLines&&u>0&&h(Ae(a,u),0,0),x!==17){let k=f.getTokenOffset()+s,w=p.length*r<20&&n.insertSpaces?
M[p.length*r]:Ae(p,r);h(w,s,k)}for(;x!==17;){let k=f.getTokenOffset()+f.getTokenLength()+s,w=S(),g="",O=!1;for(;u===0&&(w===12||w===13);){let Q=f.getTokenOffset()+
s;h(M[1],k,Q),k=f.getTokenOffset()+f.getTokenLength()+s,O=w===12,g=O?y():"",w=S()}if(w===2)x!==1&&d--,n.keepLines&&u>0||!n.keepLines&&x!==1?g=y():n.keepLines&&(g=
M[1]);else if(w===4)x!==3&&d--,n.keepLines&&u>0||!n.keepLines&&x!==3?g=y():n.keepLines&&(g=M[1]);else{switch(x){case 3:case 1:d++,n.keepLines&&u>0||!n.keepLines?
g=y():g=M[1];break;case 5:n.keepLines&&u>0||!n.keepLines?g=y():g=M[1];break;case 12:g=y();break;case 13:u>0?g=y():O||(g=M[1]);break;case 6:n.keepLines&&u>0?g=y():
O||(g=M[1]);break;case 10:n.keepLines&&u>0?g=y():w===6&&!O&&(g="");break;case 7:case 8:case 9:case 11:case 2:case 4:n.keepLines&&u>0?g=y():(w===12||w===13)&&!O?
g=M[1]:w!==5&&w!==17&&(b=!0);break;case 16:b=!0;break}u>0&&(w===12||w===13)&&(g=y())}w===17&&(n.keepLines&&u>0?g=y():g=n.insertFinalNewline?a:"");let G=f.getTokenOffset()+
s;h(g,k,G),x=w}return E}function Ae(e,t){let n="";for(let r=0;r<t;r++)n+=e;return n}function ou(e,t){let n=0,r=0,o=t.tabSize||4;for(;n<e.length;){let s=e.charAt(
n);if(s===M[1])r++;else if(s==="	")r+=o;else break;n++}return Math.floor(r/o)}function su(e,t){for(let n=0;n<t.length;n++){let r=t.charAt(n);if(r==="\r")return n+
1<t.length&&t.charAt(n+1)===`
`?`\r
`:"\r";if(r===`
`)return`
`}return e&&e.eol||`
`}function Ge(e,t){return`\r
`.indexOf(e.charAt(t))!==-1}var Ce;(function(e){e.DEFAULT={allowTrailingComma:!1}})(Ce||(Ce={}));function Fs(e,t=[],n=Ce.DEFAULT){let r=null,o=[],s=[];function i(a){Array.isArray(o)?o.push(a):r!==null&&(o[r]=a)}return Bn(e,{onObjectBegin:()=>{let a={};i(a),
s.push(o),o=a,r=null},onObjectProperty:a=>{r=a},onObjectEnd:()=>{o=s.pop()},onArrayBegin:()=>{let a=[];i(a),s.push(o),o=a,r=null},onArrayEnd:()=>{o=s.pop()},onLiteralValue:i,
onError:(a,l,u)=>{t.push({error:a,offset:l,length:u})}},n),o[0]}function Ot(e,t=[],n=Ce.DEFAULT){let r={type:"array",offset:-1,length:-1,children:[],parent:void 0};
function o(a){r.type==="property"&&(r.length=a-r.offset,r=r.parent)}function s(a){return r.children.push(a),a}Bn(e,{onObjectBegin:a=>{r=s({type:"object",offset:a,
length:-1,parent:r,children:[]})},onObjectProperty:(a,l,u)=>{r=s({type:"property",offset:l,length:-1,parent:r,children:[]}),r.children.push({type:"string",value:a,
offset:l,length:u,parent:r})},onObjectEnd:(a,l)=>{o(a+l),r.length=a+l-r.offset,r=r.parent,o(a+l)},onArrayBegin:(a,l)=>{r=s({type:"array",offset:a,length:-1,parent:r,
children:[]})},onArrayEnd:(a,l)=>{r.length=a+l-r.offset,r=r.parent,o(a+l)},onLiteralValue:(a,l,u)=>{s({type:au(a),offset:l,length:u,parent:r,value:a}),o(l+u)},onSeparator:(a,l,u)=>{
r.type==="property"&&(a===":"?r.colonOffset=l:a===","&&o(l))},onError:(a,l,u)=>{t.push({error:a,offset:l,length:u})}},n);let c=r.children[0];return c&&delete c.
parent,c}function Ve(e,t){if(!e)return;let n=e;for(let r of t)if(typeof r=="string"){if(n.type!=="object"||!Array.isArray(n.children))return;let o=!1;for(let s of n.
children)if(Array.isArray(s.children)&&s.children[0].value===r&&s.children.length===2){n=s.children[1],o=!0;break}if(!o)return}else{let o=r;if(n.type!=="array"||
o<0||!Array.isArray(n.children)||o>=n.children.length)return;n=n.children[o]}return n}function Bn(e,t,n=Ce.DEFAULT){let r=Te(e,!1),o=[],s=0;function i(T){return T?()=>s===0&&T(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter()):
()=>!0}function c(T){return T?I=>s===0&&T(I,r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter()):()=>!0}function a(T){return T?
I=>s===0&&T(I,r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter(),()=>o.slice()):()=>!0}function l(T){return T?()=>{s>0?s++:T(
r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter(),()=>o.slice())===!1&&(s=1)}:()=>!0}function u(T){return T?()=>{s>0&&s--,s===
0&&T(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter())}:()=>!0}let d=l(t.onObjectBegin),p=a(t.onObjectProperty),m=u(t.onObjectEnd),
f=l(t.onArrayBegin),b=u(t.onArrayEnd),y=a(t.onLiteralValue),S=c(t.onSeparator),E=i(t.onComment),h=c(t.onError),x=n&&n.disallowComments,k=n&&n.allowTrailingComma;
function w(){for(;;){let T=r.scan();switch(r.getTokenError()){case 4:g(14);break;case 5:g(15);break;case 3:g(13);break;case 1:x||g(11);break;case 2:g(12);break;case 6:
g(16);break}switch(T){case 12:case 13:x?g(10):E();break;case 16:g(1);break;case 15:case 14:break;default:return T}}}function g(T,I=[],rr=[]){if(h(T),I.length+rr.
length>0){let rt=r.getToken();for(;rt!==17;){if(I.indexOf(rt)!==-1){w();break}else if(rr.indexOf(rt)!==-1)break;rt=w()}}}function O(T){let I=r.getTokenValue();return T?
y(I):(p(I),o.push(I)),w(),!0}function G(){switch(r.getToken()){case 11:let T=r.getTokenValue(),I=Number(T);isNaN(I)&&(g(2),I=0),y(I);break;case 7:y(null);break;case 8:
y(!0);break;case 9:y(!1);break;default:return!1}return w(),!0}function Q(){return r.getToken()!==10?(g(3,[],[2,5]),!1):(O(!1),r.getToken()===6?(S(":"),w(),zt()||
g(4,[],[2,5])):g(5,[],[2,5]),o.pop(),!0)}function F(){d(),w();let T=!1;for(;r.getToken()!==2&&r.getToken()!==17;){if(r.getToken()===5){if(T||g(4,[],[]),S(","),w(),
r.getToken()===2&&k)break}else T&&g(6,[],[]);Q()||g(4,[],[2,5]),T=!0}return m(),r.getToken()!==2?g(7,[2],[]):w(),!0}function nt(){f(),w();let T=!0,I=!1;for(;r.getToken()!==
4&&r.getToken()!==17;){if(r.getToken()===5){if(I||g(4,[],[]),S(","),w(),r.getToken()===4&&k)break}else I&&g(6,[],[]);T?(o.push(0),T=!1):o[o.length-1]++,zt()||g(
4,[],[4,5]),I=!0}return b(),T||o.pop(),r.getToken()!==4?g(8,[4],[]):w(),!0}function zt(){switch(r.getToken()){case 3:return nt();case 1:return F();case 10:return O(
!0);default:return G()}}return w(),r.getToken()===17?n.allowEmptyContent?!0:(g(4,[],[]),!1):zt()?(r.getToken()!==17&&g(9,[],[]),!0):(g(4,[],[]),!1)}function au(e){switch(typeof e){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":{if(e){if(Array.isArray(e))return"\
array"}else return"null";return"object"}default:return"null"}}function qs(e,t,n,r){let o=t.slice(),i=Ot(e,[]),c,a;for(;o.length>0&&(a=o.pop(),c=Ve(i,o),c===void 0&&n!==void 0);)typeof a=="string"?n={[a]:n}:n=[n];if(c)if(c.
type==="object"&&typeof a=="string"&&Array.isArray(c.children)){let l=Ve(c,[a]);if(l!==void 0)if(n===void 0){if(!l.parent)throw new Error("Malformed AST");let u=c.
children.indexOf(l.parent),d,p=l.parent.offset+l.parent.length;if(u>0){let m=c.children[u-1];d=m.offset+m.length}else d=c.offset+1,c.children.length>1&&(p=c.children[1].
offset);return se(e,{offset:d,length:p-d,content:""},r)}else return se(e,{offset:l.offset,length:l.length,content:JSON.stringify(n)},r);else{if(n===void 0)return[];
let u=`${JSON.stringify(a)}: ${JSON.stringify(n)}`,d=r.getInsertionIndex?r.getInsertionIndex(c.children.map(m=>m.children[0].value)):c.children.length,p;if(d>0){
let m=c.children[d-1];p={offset:m.offset+m.length,length:0,content:","+u}}else c.children.length===0?p={offset:c.offset+1,length:0,content:u}:p={offset:c.offset+
1,length:0,content:u+","};return se(e,p,r)}}else if(c.type==="array"&&typeof a=="number"&&Array.isArray(c.children)){let l=a;if(l===-1){let u=`${JSON.stringify(
n)}`,d;if(c.children.length===0)d={offset:c.offset+1,length:0,content:u};else{let p=c.children[c.children.length-1];d={offset:p.offset+p.length,length:0,content:"\
,"+u}}return se(e,d,r)}else if(n===void 0&&c.children.length>=0){let u=a,d=c.children[u],p;if(c.children.length===1)p={offset:c.offset+1,length:c.length-2,content:""};else if(c.
children.length-1===u){let m=c.children[u-1],f=m.offset+m.length,b=c.offset+c.length;p={offset:f,length:b-2-f,content:""}}else p={offset:d.offset,length:c.children[u+
1].offset-d.offset,content:""};return se(e,p,r)}else if(n!==void 0){let u,d=`${JSON.stringify(n)}`;if(!r.isArrayInsertion&&c.children.length>a){let p=c.children[a];
u={offset:p.offset,length:p.length,content:d}}else if(c.children.length===0||a===0)u={offset:c.offset+1,length:0,content:c.children.length===0?d:d+","};else{let p=a>
c.children.length?c.children.length:a,m=c.children[p-1];u={offset:m.offset+m.length,length:0,content:","+d}}return se(e,u,r)}else throw new Error(`Can not ${n===
void 0?"remove":r.isArrayInsertion?"insert":"modify"} Array index ${l} as length is not sufficient`)}else throw new Error(`Can not add ${typeof a!="number"?"ind\
ex":"property"} to parent of type ${c.type}`);else{if(n===void 0)throw new Error("Can not delete in empty document");return se(e,{offset:i?i.offset:0,length:i?i.
length:0,content:JSON.stringify(n)},r)}}function se(e,t,n){if(!n.formattingOptions)return[t];let r=It(e,t),o=t.offset,s=t.offset+t.content.length;if(t.length===
0||t.content.length===0){for(;o>0&&!Ge(r,o-1);)o--;for(;s<r.length&&!Ge(r,s);)s++}let i=jn(r,{offset:o,length:s-o},{...n.formattingOptions,keepLines:!1});for(let a=i.
length-1;a>=0;a--){let l=i[a];r=It(r,l),o=Math.min(o,l.offset),s=Math.max(s,l.offset+l.length),s+=l.content.length-l.length}let c=e.length-(r.length-s)-o;return[
{offset:o,length:c,content:r.substring(o,s)}]}function It(e,t){return e.substring(0,t.offset)+t.content+e.substring(t.offset+t.length)}var Bs=Te,$s;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=
3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharact\
er"})($s||($s={}));var Ps;(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",
e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="\
TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCom\
mentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=
17]="EOF"})(Ps||(Ps={}));var Ws=Fs,Hs=Ot,Ds=Ve;var js;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.
ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=
8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="Unexpec\
tedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnic\
ode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(js||(js={}));function Us(e){switch(e){case 1:return"I\
nvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"Com\
maExpected";case 7:return"CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"\
UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeC\
haracter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}function zs(e,t,n,r){return qs(e,t,n,r)}function Wn(e,t){let n=t.slice(0).sort((o,s)=>{let i=o.offset-s.offset;return i===0?o.length-s.length:i}),r=e.length;for(let o=n.
length-1;o>=0;o--){let s=n[o];if(s.offset+s.length<=r)e=It(e,s);else throw new Error("Overlapping edit");r=s.offset}return e}var Gs=["rm-recursive","find-delete","git-push","git-discard","git-refs","device","database","infra","protect-env","protect-lockfile","protect-key","protect-git"],
uu=["dev-server","commit-attribution","commit-and-push","skip-hooks"],du={off:["self-protect"],standard:[...Gs,"self-protect"],strict:[...Gs,...uu,"self-protect"]},
Hn=du.strict;var Un=["program","path","commitMessage"],Dn=[...Un,"subcommand","flags","corrections"],Cs=["id","message","folder"],Vs=100,Ks=1e3,pu=e=>typeof e=="string"&&e.trim()!==
""&&e.length<=Ks;function Ys(e){if(!q(e))return'must be an object, such as {"program": "npm", "message": "Use pnpm."}';for(let[t,n]of Object.entries(e)){let r=n===
void 0?void 0:mu(t,n);if(r)return r}if(Un.filter(t=>e[t]).length!==1)return`must have exactly one of ${Un.join(", ")}`;if((e.subcommand||e.flags)&&!e.program)return"\
needs a program for its subcommand or flags"}function mu(e,t){let n=Dn.includes(e)&&Array.isArray(t)?t:[t],r=o=>n.every(s=>o.test(s));if(!Dn.includes(e)&&!Cs.includes(
e))return`has the unknown key ${JSON.stringify(e)}; use ${[...Dn,...Cs].join(", ")}`;if(e==="corrections"&&!Array.isArray(t))return"needs a list of ids for corr\
ections";if(!n.every(pu))return`needs text of 1 to ${Ks} characters for ${e}`;if(n.length>Vs||n.length===0&&e!=="corrections")return`needs 1 to ${Vs} values for\
 ${e}`;if(e==="id"&&!r(/^[\w.-]{1,60}$/))return"needs an id of up to 60 letters, digits and dashes";if(e==="program"&&!r(/^\S+$/))return"needs one word for prog\
ram; put the rest in subcommand or flags";if(e==="flags"&&!r(/^-\S+$/))return'needs flags such as "-f" or "--force"';if(e==="folder"&&!r(/^(?:~$|~?[\\/]|[a-z]:[\\/])/i))
return"needs an absolute folder, or one that starts with ~"}var ae=(e,t)=>n=>t(n)?void 0:`must be ${e}`,Gn=e=>typeof e=="string"&&e.trim()!==""&&re(e)===e,ie={holds:"literal",check:ae("true or false",e=>typeof e=="boolea\
n")},fu={holds:"text",check:ae("a model name",Gn)},Qs=(e,t)=>({holds:"literal",check:ae(`a whole number from ${e} to ${t}`,n=>Number.isInteger(n)&&Number(n)>=e&&
Number(n)<=t)}),Ke=(...e)=>({holds:"text",check:ae(`one of ${e.join(", ")}`,t=>e.includes(t))}),Js=1e3,Lt=e=>({holds:"list",check(t){if(!Array.isArray(t))return"\
must be a list, such as []";if(t.length>Js)return`must hold at most ${Js} items`;let n=t.findIndex(r=>e(r)!==void 0);return n<0?void 0:`item ${n+1} ${e(t[n])}`}}),
zn=Lt(ae("one line of text",Gn)),Xs=Lt(ae(`one of ${Hn.join(", ")}`,e=>Hn.includes(e))),gu=Lt(ae("an absolute folder, or one that starts with ~",e=>Gn(e)&&/^(?:~$|~[\\/]|[\\/]|[a-z]:[\\/])/i.
test(e))),nh=new Map([["capture",ie],["recall",ie],["routing",ie],["recallWide",ie],["recallAtAction",ie],["quoteLength",Qs(20,2e3)],["scope",Ke("directory","re\
pository")],["captureHeadless",ie],["ignore",gu],["notify",Ke("saved","all","off")],["judge.mode",Ke("model","offline")],["judge.dailyLimit",Qs(0,1e6)],...Qt.flatMap(
e=>[`judge.${e}`,`models.${e}.small`,`models.${e}.mid`,`models.${e}.large`].map(t=>[t,fu])),["guard.preset",Ke("standard","strict","off")],["guard.enable",Xs],[
"guard.disable",Xs],["guard.protect",zn],["guard.rules",Lt(Ys)],["review.mode",Ke("evidence","always","off")],["review.checks",zn],["feedback.enabled",ie],["fee\
dback.keywords",zn]]);var ei={allowTrailingComma:!0};function ti(e,t,n){let r=e.trim()===""?`{}
`:e,o=yu(r);if(!o.ok)return o;let s=t.split(".").map(a=>/^\d+$/.test(a)?Number(a):a);if(n===void 0)return{ok:!0,value:bu(r,s)};let i=/^[ \t]+(?=")/m.exec(r)?.[0]??
"  ",c=zs(r,s,n,{formattingOptions:{insertSpaces:!i.includes("	"),tabSize:i.length},getInsertionIndex:()=>0});return{ok:!0,value:Wn(r,c)}}function bu(e,t){let n=Hs(
e,[],ei),r=n&&Ds(n,t),o=r?.parent?.type==="property"?r.parent:r;if(!o)return e;let s=o.parent?.children??[],i=Zs(e,o)??Zs(e,s[s.indexOf(o)-1]),c=[{offset:o.offset,
length:o.length,content:"\0"}];return i!==void 0&&c.push({offset:i,length:1,content:""}),Wn(e,c).replace(/^[ \t]*\0[ \t]*\r?\n|\0/m,"")}function Zs(e,t){if(!t)return;
let n=Bs(e,!0);return n.setPosition(t.offset+t.length),n.scan(),e[n.getTokenOffset()]===","?n.getTokenOffset():void 0}function yu(e){if(e.trim()==="")return{ok:!1,
reason:"line 1: the file is empty; write {} or delete it"};let t=[],n=Ws(e,t,ei),[r]=t;if(r){let o=Us(r.error).replace(/\B[A-Z]/g," $&");return{ok:!1,reason:`li\
ne ${wu(e,r.offset)}: not valid JSON (${o.toLowerCase()})`}}return q(n)?{ok:!0,value:n}:{ok:!1,reason:"line 1: must be a JSON object"}}function wu(e,t){return e.
slice(0,t).split(/\r\n?|\n/).length}var oi=require("node:path");var Rt=require("node:fs");function Cn(e){let[t,n]=e;return t===255&&n===254||t&&n===0?"utf-16le":t===254&&n===255||t===0&&n?"utf-16be":"utf-8"}function ni(e){try{return new TextDecoder(Cn(
e),{fatal:!0}).decode(e)}catch{return}}var ku=1024*1024;function ri(e,t){let n=(0,Rt.statSync)(e,{throwIfNoEntry:!1});if(n){if(!n.isFile())throw new Error(`${e} is not a regular file`);return xu(e,n.
size,t,()=>(0,Rt.readFileSync)(e))}}function xu(e,t,n,r){if(t>n*ku)throw new Error(`${e} is larger than ${n} MiB`);let o=ni(r());if(o===void 0)throw new Error(`${e} is not Unicode text; save it as\
 UTF-8`);return o}var Su=1,Vn=e=>(0,oi.join)(e,"config.json");function si(e){return ri(Vn(e),Su)}var ii=require("node:fs"),Ye=require("node:path");var Eu=20*6e4,Tu=6e4,Kn=(e,t)=>(0,Ye.join)(e,"locks",t),Nt=()=>Number(process.hrtime.bigint()/1000000n);function vu(e,t){return Mn(Kn(e,t)).some(ai)}async function Au(e,t,n){
let r=Kn(e,t),o=Nt()+n;for(;;){if(vu(e,t)){if(Nt()>=o)return}else{let s=`${process.pid}-${Nt()}`;Ts((0,Ye.join)(r,s));let i=()=>xe((0,Ye.join)(r,s)),c=Mn(r).filter(
a=>a!==s);if(!c.some(ai)){for(let a of c)xe((0,Ye.join)(r,a));return i}i()}await new Promise(s=>setTimeout(s,5+Math.random()*40))}}async function Mt(e,t){let n=await Au(
e,"store",Tu);if(!n)throw new Error(`another otw process has held ${Kn(e,"store")} for a minute; try again`);try{return await t()}finally{n()}}function ai(e){let[
t=0,n=0]=e.split("-").map(Number),r=Nt()-n;return r>=0&&r<Eu&&_u(t)}function _u(e){if(!(e>0))return!1;try{return process.kill(e,0),!/\) Z /.test(L(()=>(0,ii.readFileSync)(
`/proc/${e}/stat`,"utf8"))??"")}catch(t){return ke(t)==="EPERM"}}function li(e,t){return Mt(e,()=>Ou(e,t))}function Ou(e,t){let n=Vn(e),r=si(e)??"";for(let[o,s]of Object.entries(t)){let i=ti(r,o,s);if(!i.ok)throw new Error(`${n}\
, ${i.reason}`);r=i.value}Ue(L(()=>(0,ci.realpathSync)(n))??n,r,{flush:!0})}var yi=require("node:fs");var Qe=require("node:fs"),fi=require("node:path");var Iu=["system-reminder","environment[-_](?:context|instructions|details)","(?:permissions|user|developer)[-_ ]instructions","instructions","command-(?:name|me\
ssage|args)","local-command-(?:caveat|stdout|stderr)","bash-(?:input|stdout|stderr)","request-interrupted","turn_aborted","(?:task|subagent)[-_]notification","(\
?:teammate|agent|aside_agent|system|automated)[-_]message","automation","hook_prompt","codex_(?:delegation|internal_context)","recommended_plugins","skill"],Lu=new RegExp(
[`^<(?:${Iu.join("|")})[\\s>/]`,"^\\[(?:off-the-wall|request interrupted|automated (?:message|task)|automation|system[- ]reminder|relay|subagent)\\b","^#+ agent\
s\\.md instructions"].join("|")),Ru=["automated message:","automated task:","automation:","relay:","scheduled task:","cron job:","this is an automated message",
"this is an automated task","this is a scheduled task","caveat: the messages below were generated","stop hook feedback:","stop hook additional context:","this s\
ession is being continued from a previous conversation","base directory for this skill:",`implement the following plan:
`,`tool loaded.
`],ui=/<(system_instruction|system-reminder|ide_opened_file|ide_selection|context(?= ref=))[\s>]/,Nu=/<\/?pasted_content id="[^"\n]{0,64}">/,Mu=/^(?:\/([a-z][\w:-]*)|\$([a-z][\w-]*:[\w:-]+))(?:\s+|$)/i;
function pi(e,{keepPastes:t=!1}={}){let n=e.includes("<")?qu(di(e)):di(e),r=(n.includes("pasted_content")?$u(n,t):n).trim();if(r===""||Fu(r))return{from:"machin\
e"};let o="/$".includes(r.charAt(0))?Mu.exec(r):null;return o?{from:"command",name:o[1]??o[2]??"",text:r.slice(o[0].length)}:{from:"person",text:r}}function Fu(e){
let t=`${e.slice(0,80).toLowerCase().replaceAll("\r","")}
`;return"<[#".includes(t.charAt(0))?Lu.test(t):Ru.some(n=>t.startsWith(n))}function di(e){if(!e.includes("# ")||!/^\s*#+ (?:Files mentioned by the user|Context from my IDE setup)/i.
test(e))return e;let t=/^#+ My request.*$/im.exec(e);return t?e.slice(t.index+t[0].length):""}function qu(e){let t="",n=e;for(let r=ui.exec(n);r;r=ui.exec(n)){let o=n.
indexOf(`</${r[1]}`,r.index),s=o<0?-1:n.indexOf(">",o);if(s<0)break;t+=n.slice(0,r.index),n=n.slice(s+1)}return t+n}function $u(e,t){let n=e.split(Nu).map(o=>o.
trim()),r=n.filter((o,s)=>s%2===0&&o!=="");return r.length>0&&!t?r.join(Ct):n.filter(Boolean).join(`
`)}var Pu=/^cwd:[0-9a-f]{64}$/,ju=864e13,Bu=["isMeta","isCompactSummary","isSidechain","toolUseResult","isAutomated","automated"],Wu=["origin","source","role","inp\
ut_source","inputSource"],Hu=/^(?:agent|api|assistant|automat(?:ed|ion)|background|bot|compact(?:ion)?|cron|developer|exec|extension|guardian|hook|internal|mcp|model|relay|review|schedule[dr]|sdk|subagent|system|tool)(?:$|[-_:/.])/i;
function mi(e,t){let{quote:n,project:r,origin:o,at:s}=e;return n.trim()===""||!Pu.test(r)||!(s>0&&s<ju)||o!=="interactive-user"&&o!=="history-user"?!1:t.v!==void 0||
!Du(n,t)}function Du(e,t){return[t,t.metadata,t.message,t.payload].filter(q).some(Uu)||pi(e).from!=="person"}function Uu(e){let t=e.thread_source??e.threadSource??
"user",n=r=>q(r)||typeof r=="string"&&Hu.test(r);return t!=="user"||Bu.some(r=>e[r])||Wu.some(r=>n(e[r]))}var Ft=e=>(0,fi.join)(e,"corrections.jsonl");function ce(e){let t=(0,Qe.statSync)(Ft(e),{throwIfNoEntry:!1});return t?`${t.ino}:${t.size}:${t.mtimeMs}:${t.ctimeMs}`:
""}function gi(e){let t=Ft(e);if(L(()=>(0,Qe.statSync)(t))?.isFile()===!1)throw new Error(`${t} is not a regular file`);let n=L(()=>(0,Qe.readFileSync)(t))??Buffer.
alloc(0),r=Cn(n);return r==="utf-8"?n:Buffer.from(new TextDecoder(r).decode(n))}function hi(e){return[...zu(e)]}function*zu(e){for(let t=0,n=1;t<e.length;n++){let r=e.
indexOf(10,t),o=r<0?e.length:r,s=e.subarray(t,o),i=s.toString();i.trim()!==""&&(yield{number:n,offset:t,bytes:s,record:Gu(i)}),t=o+1}}function Gu(e){let t=D(e.trim()),
n=t&&yr(t);return t&&n&&{fields:t,correction:n,quotable:mi(n,t)}}function bi(e){let t={corrections:[],quarantined:[],unreadableLines:[]};for(let{record:n,number:r}of e)
n?t[n.quotable?"corrections":"quarantined"].push(n.correction):t.unreadableLines.push(r);return t}var Cu=Buffer.from(`
`);function wi(e,t){for(;;){let n=ce(e),{editor:r,changedContent:o}=Vu(hi(gi(e))),s=t(r),i=o();if(!i)return s;if(ce(e)!==n)continue;let c=Ft(e);return Ue(L(()=>(0,yi.realpathSync)(
c))??c,i,{flush:!0}),s}}function Vu(e){let t=[],n=new Map,r=new Set,o=new Set,s={...bi(e),add:(a,l)=>t.push({v:br,...l,...a}),update:(a,l)=>n.set(a,{...n.get(a),
...l}),remove:a=>r.add(a),removeUnreadable(a){for(let l of e)!l.record&&a(l.bytes.toString())&&o.add(l)}};function i(a){if(!a.record)return o.has(a)?[]:[a.bytes];
let{id:l}=a.record.correction;if(r.has(l))return[];let u=n.get(l);return[u?Buffer.from(JSON.stringify({...a.record.fields,id:l,...u})):a.bytes]}function c(){if(t.
length+n.size+r.size+o.size===0)return;let a=[...e.flatMap(i),...t.map(l=>Buffer.from(JSON.stringify(l)))];return Buffer.concat(a.flatMap(l=>[l,Cu]))}return{editor:s,
changedContent:c}}var U=require("node:fs"),ki=require("node:path");var Ku="the search index is damaged",Je=()=>new Error(Ku);function Yn(e,t,n,r){let o=~e;for(let s=n;s<r;s++)o=(o<<5)-o+t[s]|0;return o}var Yu=(e,t)=>(e>>>1)%t,Qu=16384;function qt(e,t){let{0:n,1:r}=t,o;return s=>{let i=Yu(
s,r);r<Qu&&(o??=e(n,r+1));let c=o?.subarray(i)??e(n+i,2),a=c[0];return Ju(e(a,c[1]-a),n+i,s)}}function Ju(e,t,n){let r=e.length-1;if(e[r]!==Yn(t,e,0,r))throw Je();
for(let o=0;o<r;){let s=o+2+e[o+1];if(e[o]===n)return e.subarray(o+2,s);o=Math.max(s,o+2)}}var Xu=2,Xe=8,$t=e=>(0,ki.join)(e,"index.bin");function Zu(e,t){return xi(`${Xu} ${t} ${e}`)}var xi=e=>[te(e),te(`${e.length}${e}`)];function ed(e,t,n,r){let o=Int32Array.
of(...e,t,...n,...r,0);return o[Xe-1]=Yn(0,o,0,Xe-1),o}function Si(e,t,n=ce(e)){let r=(0,U.statSync)($t(e),{throwIfNoEntry:!1});if(!r?.isFile()||r.size<Xe*4)return;
let o=L(()=>(0,U.openSync)($t(e),"r"));if(o===void 0)return;let s=r.size/4,i=(p,m)=>{if(p<0||m<1||p+m>s)throw Je();let f=new Int32Array(m);if((0,U.readSync)(o,f,
0,m*4,p*4)<m*4)throw Je();return f},c=new Int32Array(Xe);(0,U.readSync)(o,c,0,Xe*4,0);let a=Qn(c,3),l=Qn(c,5);if(c.join()!==ed(Zu(n,t),s,a,l).join()){(0,U.closeSync)(
o);return}let u=qt(i,a),d=qt(i,l);return{shelf(p){let[m,f]=xi(p),b=u(m)??new Int32Array(0);for(let y=0;y<b.length;y+=3)if(b[y]===f)return qt(i,Qn(b,y+1))},row(p){
let m=d(p*2);if(!m)throw Je();return m},close:()=>(0,U.closeSync)(o)}}var Qn=(e,t)=>[e[t],e[t+1]];var td=3;async function Ei({home:e,settings:t}){for(let n=0;n<td;n++){if(ce(e)==="")return xe($t(e));let r=Si(e,t.scope);if(r)return r.close();let{writeIndex:o}=await Promise.resolve().then(()=>Gt(require("./lazy-store-index-writer.cjs"),1));
o(e,t.scope)}}async function Ti(e,t){let n=await Mt(e.home,()=>wi(e.home,t));return await Ei(e),n}var _i=require("node:fs"),Ze=require("node:path");var Pt=[];for(let e=2;Pt.length<64;e++){let t=!0;for(let n=2;t&&n*n<=e;n++)t=e%n!==0;t&&Pt.push(e)}var vi=e=>e%1*2**32|0,nd=Pt.slice(0,8).map(e=>vi(Math.sqrt(e))),
rd=Pt.map(e=>vi(Math.cbrt(e))),Jn=64;function Ai(e){let t=od(new TextEncoder().encode(e)),n=nd;for(let r=0;r<t.byteLength;r+=Jn)n=sd(n,t,r);return n.map(r=>(r>>>
0).toString(16).padStart(8,"0")).join("")}function od(e){let t=new Uint8Array(Math.ceil((e.length+9)/Jn)*Jn);t.set(e),t[e.length]=128;let n=new DataView(t.buffer);
return n.setBigUint64(t.length-8,BigInt(e.length*8)),n}var z=(e,t)=>e>>>t|e<<32-t;function sd(e,t,n){let r=new Int32Array(64),o=m=>r[m],[s=0,i=0,c=0,a=0,l=0,u=0,
d=0,p=0]=e;for(let m=0;m<64;m++){if(m<16)r[m]=t.getInt32(n+4*m);else{let S=o(m-15),E=o(m-2),h=(z(S,7)^z(S,18)^S>>>3)+(z(E,17)^z(E,19)^E>>>10);r[m]=o(m-16)+o(m-7)+
h}let f=(z(l,6)^z(l,11)^z(l,25))+(l&u^~l&d),b=(z(s,2)^z(s,13)^z(s,22))+(s&i^s&c^i&c),y=p+f+rd[m]+o(m);p=d,d=u,u=l,l=a+y|0,a=c,c=i,i=s,s=y+b|0}return[s,i,c,a,l,u,
d,p].map((m,f)=>m+e[f]|0)}var Oi=/^(?:[a-z]:[\\/]|\\\\)/i;function Ii(e){let t=Li(e);if(t!==void 0)return{folder:t,key:`cwd:${Ai(id(t))}`}}function Li(e){let t=Oi.test(e),n=t?Ze.win32:Ze.posix;
if(e.includes("\0")||!n.isAbsolute(e))return;let r=n.normalize(e),o=t===(process.platform==="win32")?ad(r):r;return o.length>n.parse(o).root.length&&o.endsWith(
n.sep)?o.slice(0,-1):o}function id(e){return Oi.test(e)?e.toLowerCase():e}function ad(e){try{return(0,_i.realpathSync)(e)}catch{return e}}function Ri(e){let t=Ii(e);if(!t)throw new V(`"${e}" is not an absolute folder; give the full path`);return t}var W=require("node:path");var jt=require("node:fs"),Xn=require("node:path");function Ni(e,{stdout:t},n){let r=e.sessionId.exec(t)?.[1],o=r&&Mi((0,Xn.join)(n,e.transcripts),`${r}.jsonl`);
return o?(0,jt.readFileSync)(o,"utf8").split(`
`).filter(i=>e.addedContext.test(i)).join(`
`):void 0}function Mi(e,t){try{for(let n of(0,jt.readdirSync)(e,{withFileTypes:!0}).reverse()){let r=(0,Xn.join)(e,n.name),o=n.isDirectory()?Mi(r,t):n.name.endsWith(
t)&&r;if(o)return o}}catch{}}var Fi={args:(e,t)=>[["-p","--model",e],["--output-format","json"],["--tools","Read"],["--strict-mcp-config"],["--plugin-dir",t]].flat(),readAnswer:Rn,sessionId:/"session_id":\s*"([\w-]+)"/,
transcripts:"projects",addedContext:/"type":\s*"hook_additional_context"/};var qi={args:e=>["exec","--skip-git-repo-check","--json","-s","read-only","-m",e,"-"],readAnswer:Nn,sessionId:/"thread_id":\s*"([\w-]+)"/,transcripts:"sessions",
addedContext:/"role":\s*"developer"/};var $i={claude:Fi,codex:qi};var cd=3*6e4;async function Pi(e,{host:t,model:n,bin:r},{project:o,homes:s},{task:i,arm:c,rep:a},l){let u=$i[t],d=(0,W.basename)(r)===r?e.env.PATH:[(0,W.dirname)(
(0,W.resolve)(r)),e.env.PATH].join(W.delimiter),m={env:{...e.env,PATH:d,OTW_HOME:s[c],CLAUDECODE:void 0},timeoutMs:cd,signal:l},f=u.args(n,(0,W.join)(e.dist,"..")),
b=await oe({name:(0,W.basename)(r),args:f,cwd:o,input:i.prompt,...m});if(!b.ok)return b;let y=u.readAnswer(b,{model:n,instructions:"",input:{},...m});if(!y.ok)return y;
let S=Ni(u,b,_t(t,e));if(S===void 0)return{cause:"wrong-arm",reason:`${t} left no transcript to check the run by`};let E=c==="on"&&i.block!=="";if(S.includes("[\
off-the-wall]")!==E)return{cause:"wrong-arm",reason:`the recall block was ${E?"missing with recall on":"present where none was due"} (${i.id})`};let h=i.habit?.
quote.split('"').every(x=>S.includes(x))??!1;return{task:i.id,arm:c,rep:a,passed:i.passes(y.text),rightQuoteShown:h,tokens:y.tokens,answer:y.text}}var ld=["missing","logged-out","plan-limit","wrong-arm"],ud=5;async function Bi(e,t,{file:n,keep:r,signal:o,onProgress:s}){let i=(0,$.mkdtempSync)((0,et.join)((0,ji.tmpdir)(),
"otw-bench-")),c=[],a=[],l=u=>{let{host:d,model:p,runs:m}=t,f={host:d,model:p,planned:m,...Rs(c),trials:c,failures:a,stopped:u,keptIn:r?i:void 0};return(c.length>
0||(0,$.statSync)(n).size===0)&&(0,$.writeFileSync)(n,`${JSON.stringify(f,null,2)}
`),f};try{(0,$.appendFileSync)(n,"");let u=await dd(e,i);for(let d=1;d<=t.reps;d++){let p=d%2===1?["on","off"]:["off","on"];for(let m of t.tasks.flatMap(f=>p.map(
b=>({task:f,arm:b,rep:d})))){let f=await Pi(e,t,u,m,o);if("cause"in f?o.aborted||a.push({cause:f.cause,reason:f.reason}):c.push(f),o.aborted)return l({cause:"in\
terrupted",reason:"interrupted"});if("cause"in f&&(ld.includes(f.cause)||a.length>=ud))return l(a.at(-1));l(),s(c.length+a.length)}}return l(c.length===0?a.at(-1):
void 0)}finally{r||(0,$.rmSync)(i,{recursive:!0,force:!0,maxRetries:5})}}async function dd(e,t){let n={project:(0,et.join)(t,"project"),homes:{off:(0,et.join)(t,
"off"),on:(0,et.join)(t,"on")}};(0,$.mkdirSync)(n.project);let{key:r,folder:o}=Ri(n.project),s=ct({project:r,folder:o},e.now());for(let[i,c]of Object.entries(n.
homes))await li(c,{recall:i==="on",capture:!1,routing:!1,"review.mode":"off"}),await Ti({...e,home:c,settings:ge()},a=>{for(let l of s)a.add(l)});return n}var Wi=require("node:fs"),tt=require("node:path");function Hi({env:e,dist:t}){return(e.PATH??e.Path??"").split(tt.delimiter).filter(o=>o!==""&&!o.includes("_npx")).
some(o=>(0,Wi.existsSync)((0,tt.join)(o,"otw")))?"otw":`node "${(0,tt.join)(t,"cli.cjs")}"`}function Bt(e,t,n=`${t}s`){return`${e} ${e===1?t:n}`}var Di=(()=>{let e=/[\uD800-\uDBFF][\uDC00-\uDFFF]/g;return t=>{let n=0;for(e.lastIndex=0;e.test(t);)n+=1;return t.length-n}})(),Ui=e=>e===12288||e>=65281&&e<=65376||
e>=65504&&e<=65510,zi=e=>e===8987||e===9001||e>=12272&&e<=12287||e>=12289&&e<=12350||e>=12441&&e<=12543||e>=12549&&e<=12591||e>=12593&&e<=12686||e>=12688&&e<=12771||
e>=12783&&e<=12830||e>=12832&&e<=12871||e>=12880&&e<=19903||e>=65040&&e<=65049||e>=65072&&e<=65106||e>=65108&&e<=65126||e>=65128&&e<=65131||e>=127488&&e<=127490||
e>=127504&&e<=127547||e>=127552&&e<=127560||e>=131072&&e<=196605||e>=196608&&e<=262141;var pd=/[\u001b\u009b][[()#;?]*(?:[0-9]{1,4}(?:;[0-9]{0,4})*)?[0-9A-ORZcf-nqry=><]|\u001b\]8;[^;]*;.*?(?:\u0007|\u001b\u005c)/y,md=/[\x00-\x08\x0A-\x1F\x7F-\x9F]{1,1000}/y,
Gi=/(?:(?![\uFF61-\uFF9F\uFF00-\uFFEF])[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Tangut}]){1,1000}/yu,fd=/\t{1,1000}/y,Ci=new RegExp(
"[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Ba\
se}\\p{Emoji_Modifier}?|\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|\\p{Emoji_Presentation}|\\p{Emoji}\\uFE0F\\u20E3?))*",
"yu"),gd=/(?:[\x20-\x7E\xA0-\xFF](?!\uFE0F)){1,1000}/y,hd=new RegExp("\\p{M}+","gu"),bd={limit:1/0,ellipsis:""},Vi=(e,t={},n={})=>{let r=t.limit??1/0,o=t.ellipsis??
"",s=t?.ellipsisWidth??(o?Vi(o,bd,n).width:0),i=0,c=n.controlWidth??0,a=n.tabWidth??8,l=n.emojiWidth??2,u=2,d=n.regularWidth??1,p=n.wideWidth??u,m=[[gd,d],[pd,i],
[md,c],[fd,a],[Ci,l],[Gi,p]],f=0,b=0,y=e.length,S=0,E=!1,h=y,x=Math.max(0,r-s),k=0,w=0,g=0,O=0;e:for(;;){if(w>k||b>=y&&b>f){let G=e.slice(k,w)||e.slice(f,b);S=0;
for(let Q of G.replaceAll(hd,"")){let F=Q.codePointAt(0)||0;if(Ui(F)?O=u:zi(F)?O=p:O=d,g+O>x&&(h=Math.min(h,Math.max(k,f)+S)),g+O>r){E=!0;break e}S+=Q.length,g+=
O}k=w=0}if(b>=y)break e;for(let G=0,Q=m.length;G<Q;G++){let[F,nt]=m[G];if(F.lastIndex=b,F.test(e)){if(S=F===Gi?Di(e.slice(b,F.lastIndex)):F===Ci?1:F.lastIndex-b,
O=S*nt,g+O>x&&(h=Math.min(h,b+Math.floor((x-g)/nt))),g+O>r){E=!0;break e}g+=O,k=f,w=b,b=f=F.lastIndex;continue e}}b+=1}return{width:E?x:g,index:E?h:y,truncated:E,
ellipsed:E&&r>=s}},Ki=Vi;var yd={limit:1/0,ellipsis:"",ellipsisWidth:0},wd=(e,t={})=>Ki(e,yd,t).width,Zn=wd;var Ed=require("node:readline/promises"),Zi=Gt(Ji(),1);var{NO_COLOR:Td,FORCE_COLOR:Xi,TERM:vd}=process.env,Ad=Xi!==void 0&&Xi!=="0",le=Zi.default.createColors(!Td&&(Ad||process.stdout.isTTY===!0&&vd!=="dumb"));function ue(...e){
process.stdout.write(`${e.join(`
`)}
`)}function Dt(...e){process.stderr.write(`${e.join(`
`)}
`)}function Ut(e){ue(JSON.stringify(e,null,2).replace(/[^\n]+/g,re))}function tr(){return process.stdin.isTTY===!0&&process.stderr.isTTY===!0}function ea(e,{indent:t=""}={}){let n=[];for(let o of e)for(let[s,i]of o.slice(0,-1).entries())n[s]=Math.max(n[s]??0,Zn(i));let r=(o,s)=>o+" ".repeat(Math.max(0,
(n[s]??0)-Zn(o)));return e.map(o=>(t+o.map(r).join("  ")).trimEnd())}var _d={missing:3,"logged-out":3,"wrong-arm":4,interrupted:130};async function Od(e,t){let n=xr();if(n.length>0)throw new Error(`these graders misjudge their ow\
n samples: ${n.join(", ")}`);let r=Ls(e,t);if(t.selftest)ue(`All ${r.tasks.length} graders tell a passing answer from a failing one.`);else if(t.list)Id(r,t.json!==
void 0);else{if(t.yes)return Ld(e,r,t);t.json===!0?Ut({...r,tasks:r.tasks.map(({id:o})=>o)}):ue(...ra(r),"Nothing has been spent. To start, run it again with --\
yes.")}return 0}function Id({tasks:e},t){if(t)Ut(e.map(({id:n,prompt:r,habit:o,block:s})=>({id:n,prompt:r,quote:o?.quote??null,block:s})));else for(let{id:n,prompt:r,
block:o}of e)ue(le.bold(n),r,le.dim(o||"(no block)"),"")}function ra({tasks:e,reps:t,runs:n,bin:r,model:o,corrections:s}){let i=e.filter(({habit:c})=>!c).length;
return[`${Bt(e.length,"task")} (${i} with no habit) among ${s} made-up corrections, ${Bt(t,"time")} each with recall off and on.`,`That is ${n} runs of ${fe(r)}\
 with ${fe(o)}, on your account. Each sends the host's own system prompt and gets a short answer.`]}async function Ld(e,t,{json:n,keep:r=!1}){let o=n===!0?Dt:ue,
s=typeof n=="string"?n:(0,nr.join)((0,ta.mkdtempSync)((0,nr.join)((0,na.tmpdir)(),"otw-results-")),"bench.json");o(...ra(t));let i=new AbortController;for(let m of[
"SIGINT","SIGTERM"])process.once(m,()=>i.abort());let c=m=>{tr()&&process.stderr.write(`\r${m} of ${t.runs} runs`)},a=await Bi(e,t,{file:s,keep:r,signal:i.signal,
onProgress:c});tr()&&Dt(""),n===!0?Ut(a):a.trials.length>0&&ue("",...Rd(a),""),o(`Results: ${fe(s)}`,...a.keptIn?[`Temporary folders: ${fe(a.keptIn)}`]:[]);let{
stopped:l,trials:u,planned:d}=a;if(!l)return 0;let p=l.cause==="wrong-arm"?`. Are the hooks running? Run: ${Hi(e)} doctor`:"";return Dt(`otw: stopped after ${u.
length} of ${d} runs: ${fe(l.reason)}${p}`),_d[l.cause]??1}function Rd({tasks:e,habits:t,controls:n,signTest:r,failures:o}){let s=({passed:d,runs:p})=>`${d}/${p}`,
i=d=>String(t[d].tokens+n[d].tokens),{better:c,worse:a,tied:l,p:u}=r;return[...ea([["task","recall off","recall on","right quote shown"].map(le.bold),...e.map(({
task:d,off:p,on:m,hasHabit:f,rightQuoteShown:b})=>[d,s(p),s(m),f?`${b}/${m.runs}`:le.dim("needs none")]),[],["habits followed",s(t.off),s(t.on)].map(le.bold),["\
other tasks right",s(n.off),s(n.on)],["tokens",i("off"),i("on")]]),"",`Sign test over habit tasks: ${c} better, ${a} worse, ${l} tied; two-sided p = ${u.toPrecision(
2)}.`,...o.length>0?[`${Bt(o.length,"run")} gave no answer, and count in neither arm.`]:[]]}0&&(module.exports={bench});
