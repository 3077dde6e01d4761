"use strict";var zu=Object.create;var ts=Object.defineProperty;var Vu=Object.getOwnPropertyDescriptor;var Xu=Object.getOwnPropertyNames;var Ku=Object.getPrototypeOf,Qu=Object.prototype.hasOwnProperty;var Ju=(e,t)=>{for(var n in t)ts(e,n,{get:t[n],enumerable:!0})},to=(e,t,n,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of Xu(t))!Qu.call(e,r)&&
r!==n&&ts(e,r,{get:()=>t[r],enumerable:!(s=Vu(t,r))||s.enumerable});return e};var no=(e,t,n)=>(n=e!=null?zu(Ku(e)):{},to(t||!e||!e.__esModule?ts(n,"default",{value:e,enumerable:!0}):n,e)),Zu=e=>to(ts({},"__esModule",{value:!0}),e);var eh={};Ju(eh,{carryOut:()=>Jd});module.exports=Zu(eh);function cr(e){return/[\uac00-\ud7a3\u3131-\u3163\u1100-\u11ff]/.test(e)?"ko":"en"}var Yu=(e,t)=>(e.charCodeAt(t)&64512)===56320;function Ge(e,t){return e.slice(0,Yu(e,t)?t-1:t)}function dt(e,t){return e.length<=t?e:`${Ge(e,t-1)}\u2026`}function Wt(e){return e.replace(/[\s\u2502\u2503\u2551]+/g," ").trim()}var el=/[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;function _e(e){return e.replace(el,t=>`\\u${t.charCodeAt(0).toString(16).padStart(4,
"0")}`)}function ns(e,t=Number.POSITIVE_INFINITY){return _e(dt(Wt(e),t))}function so({id:e,quote:t,point:n}){let s=ns(n??t,60);return cr(t)==="ko"?`otw\uC5D0 \uC800\uC7A5\uD588\uC2B5\uB2C8\uB2E4: "${s}" (\uCDE8\uC18C\uD558\uB824\uBA74 \uC785\uB825: otw forget ${e}\
)`:`otw saved "${s}" (to undo, type: otw forget ${e})`}var Ye=class extends Error{name="UsageError"};function dn(e){return e instanceof Error?e.message:String(e)}var ao=require("node:fs"),mn=require("node:path");var z=require("node:fs"),io=require("node:path");function We(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function Ae(e){try{let t=JSON.parse(e);return We(t)?t:void 0}catch{return}}function ke(e){
return We(e)?e:{}}function U(e){return typeof e=="string"&&e!==""?e:void 0}function et(e){return Array.isArray(e)?e:[]}function xe(e){return et(e).filter(t=>U(t)!==
void 0)}var tl=448,ro=384;function Ht(e){return e?.code}function V(e){try{return e()}catch(t){if(Ht(t)==="ENOENT"||Ht(t)==="ENOTDIR")return;throw t}}function nl(e){(0,z.mkdirSync)(
e,{recursive:!0,mode:tl})}function ye(e){return V(()=>(0,z.readdirSync)(e))??[]}function ue(e){V(()=>(0,z.unlinkSync)(e))}function ur(e){return V(()=>((0,z.unlinkSync)(
e),!0))===!0}function ht(e){if((0,z.existsSync)(e))return Ae(V(()=>(0,z.readFileSync)(e,"utf8"))??"")}function ee(e,t,{flush:n=!1}={}){let s=`${e}.${process.pid}\
.tmp`,r=lr(s,"w");try{try{(0,z.writeFileSync)(r,t),n&&(0,z.fsyncSync)(r)}finally{(0,z.closeSync)(r)}oo(s,e)}catch(i){throw ue(s),i}}function oo(e,t,n=40){try{(0,z.renameSync)(
e,t)}catch(s){if(!(process.platform==="win32"&&["EPERM","EBUSY","EACCES"].includes(Ht(s)??""))||n===0)throw s;Atomics.wait(new Int32Array(new SharedArrayBuffer(
4)),0,0,25),oo(e,t,n-1)}}function ss(e){try{return(0,z.closeSync)(lr(e,"wx")),!0}catch(t){if(Ht(t)==="EEXIST")return!1;throw t}}function hn(e,t){let n=lr(e,"a+");
try{let{size:s}=(0,z.fstatSync)(n),r=new Uint8Array([10]);return s>0&&(0,z.readSync)(n,r,0,1,s-1),(0,z.writeFileSync)(n,`${r[0]===10?"":`
`}${t}
`),s}finally{(0,z.closeSync)(n)}}function lr(e,t){let n=V(()=>(0,z.openSync)(e,t,ro));return n!==void 0?n:(nl((0,io.dirname)(e)),(0,z.openSync)(e,t,ro))}var sl=20*6e4,rl=6e4,pr=(e,t)=>(0,mn.join)(e,"locks",t),rs=()=>Number(process.hrtime.bigint()/1000000n);function fr(e,t){return ye(pr(e,t)).some(co)}async function dr(e,t,n){
let s=pr(e,t),r=rs()+n;for(;;){if(fr(e,t)){if(rs()>=r)return}else{let i=`${process.pid}-${rs()}`;ss((0,mn.join)(s,i));let o=()=>ue((0,mn.join)(s,i)),a=ye(s).filter(
c=>c!==i);if(!a.some(co)){for(let c of a)ue((0,mn.join)(s,c));return o}o()}await new Promise(i=>setTimeout(i,5+Math.random()*40))}}async function He(e,t){let n=await dr(
e,"store",rl);if(!n)throw new Error(`another otw process has held ${pr(e,"store")} for a minute; try again`);try{return await t()}finally{n()}}function co(e){let[
t=0,n=0]=e.split("-").map(Number),s=rs()-n;return s>=0&&s<sl&&hr(t)}function hr(e){if(!(e>0))return!1;try{return process.kill(e,0),!/\) Z /.test(V(()=>(0,ao.readFileSync)(
`/proc/${e}/stat`,"utf8"))??"")}catch(t){return Ht(t)==="EPERM"}}function uo(e,t){let n=new Map;for(let s of e)il(n,t(s),s);return n}function il(e,t,n){let s=e.get(t);s?s.push(n):e.set(t,[n])}var os=[];for(let e=2;os.length<64;e++){let t=!0;for(let n=2;t&&n*n<=e;n++)t=e%n!==0;t&&os.push(e)}var lo=e=>e%1*2**32|0,ol=os.slice(0,8).map(e=>lo(Math.sqrt(e))),
al=os.map(e=>lo(Math.cbrt(e))),mr=64;function as(e){let t=cl(new TextEncoder().encode(e)),n=ol;for(let s=0;s<t.byteLength;s+=mr)n=ul(n,t,s);return n.map(s=>(s>>>
0).toString(16).padStart(8,"0")).join("")}function cl(e){let t=new Uint8Array(Math.ceil((e.length+9)/mr)*mr);t.set(e),t[e.length]=128;let n=new DataView(t.buffer);
return n.setBigUint64(t.length-8,BigInt(e.length*8)),n}var ze=(e,t)=>e>>>t|e<<32-t;function ul(e,t,n){let s=new Int32Array(64),r=h=>s[h],[i=0,o=0,a=0,c=0,u=0,l=0,
p=0,d=0]=e;for(let h=0;h<64;h++){if(h<16)s[h]=t.getInt32(n+4*h);else{let m=r(h-15),S=r(h-2),v=(ze(m,7)^ze(m,18)^m>>>3)+(ze(S,17)^ze(S,19)^S>>>10);s[h]=r(h-16)+r(
h-7)+v}let k=(ze(u,6)^ze(u,11)^ze(u,25))+(u&l^~u&p),x=(ze(i,2)^ze(i,13)^ze(i,22))+(i&o^i&a^o&a),y=d+k+al[h]+r(h);d=p,p=l,l=u,u=c+y|0,c=a,a=o,o=i,i=y+x|0}return[
i,o,a,c,u,l,p,d].map((h,k)=>h+e[k]|0)}var ll=/^(?:\$[{(]|\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|\d|env:\w+)$|%\w+%|%s$|[<{[(]\D*$|<[^>]*>$|\{\w+$|\\?[*\u2022.\u2026x_-]+$|your[\W_]|redacted)/,pl=/^(?:(?:~|\.\.?)?\/[\w.-]{1,20}(?:\/[a-z._-]|\.\w+$|$)|[a-z]+:\/\/|--?[a-z-]+$|[A-Z]+(?:_[A-Z]+)+$|[\w$.:]+(?:\((?:$|[)'"a-zA-Z_.]+(?:$|[(),]))|\[(?:$|['"\w]+\]|['"])|<[A-Za-z])|[A-Za-z_$]+(?:(?:\??\.|::|->)[A-Za-z_$]+)+!?$)/,
fl=/^(?:str(?:ing)?|text|number|int|bool(?:ean)?|bytes|any|unknown|null|nil|none|undefined|true|false|yes|no|on|off|read|write|required|optional|include|omit|await|new|empty|missing|wrong|invalid|incorrect|expired|changed|hidden|unset|set|ok|bearer|basic)[?!]?$/i,
dl=/^(?:(?:sha|md|aes|rsa|hs|rs|es|utf|base|argon|pbkdf|oauth|ed|u?int|[uif])-?\d+[a-z]{0,2}(?:-[a-z]+)?|[bs]crypt|1password|[2m]fa|\d+(?:[-~]\d+)?\+?-?(?:char(?:acter)?s?|bits?|bytes?|digits?))$/i,
po=/pass|pw/i;function hl(e){let t=e.slice(0,120);return t===""||[ll,pl,fl,dl].some(n=>n.test(t))}function fo(e){return e.length>=4&&/\d|[@#$%^&*+]|[!?=~]\w/.test(
e)}function cs(e,t){let n=e.slice(0,120);return n.length<t||/[^!-~]/.test(n)?!1:/\d[a-z]|\d{3}/i.test(n)||n.length>=20&&!/[a-z]{3}[_-]|[A-Z][a-z]{3}/.test(n)}function ml(e){
let t=/^\\?["'`\u201c\u2018]/.exec(e)?.[0];if(t)return{secret:e.slice(t.length).replace(/\\?["'`\u201d\u2019]$/,""),quoted:!0};let n=e.length;for(;n>0&&".,;:)]}\\".includes(
e.charAt(n-1));)n--;return{secret:e.slice(0,n),quoted:!1}}function qt(e){return t=>{let{secret:n,quoted:s}=ml(t.value);return e(n,s,t)&&!hl(n)?n:void 0}}var gn=qt(
()=>!0),yn=qt(e=>cs(e,16)),ho=qt(e=>cs(e,6)),gl=/^\d[\d~-]*(?:\uc790|\uae00\uc790|\uac1c|\ubc88|\uc77c|\uc6d4|\ub144)/,yl=/^ ?(?:\uc774?\uc57c|\uc785\ub2c8\ub2e4|\uc774\uc5d0\uc694|\uc608\uc694|\uc774\uace0|\uc784)/,bl=/(?:ed|ing|ble|al|ive|ly|ful|less|ous|[ae]nt|[ao]ry|ic|ect|ten|ure|ete|ate|text|case|where|out|own|one)$/i;
function kl(e,{lead:t,rest:n}){return yl.test(n)?e.length>=4:/ is:? $/.test(t)&&/^(?:$|[\r\n])/.test(n)&&/^[a-z]{9,40}$/i.test(e)&&!bl.test(e)}var gr=qt((e,t,n)=>gl.
test(e+n.rest)?!1:t?!/\s/.test(e):fo(e)||kl(e,n)),mo=qt((e,t,{lead:n})=>po.test(n)?t||!/^(?:flag|option|arg(?:ument)?|param(?:eter)?|is|to|and|or|in|on|for|as|[^!-~].*)s?$/.
test(e):cs(e,6)),go=qt((e,t,{lead:n,value:s,rest:r})=>{if(t&&/^[\s,;)+]/.test(e))return!1;if(cs(e,6))return!0;let i=/^[A-Z_-]+=$/.test(n);if(!po.test(n)){let a=/\w=$/.
test(n)&&/^[a-z]{16,200}$/.test(e);return(i||a||t&&!/^token/i.test(n))&&e.length>=6&&!/[^!-~]/.test(e)}if(i||fo(e)&&!e.includes(" "))return!0;if(/password|passwd|pwd|[^ -~]/i.
test(e))return!1;let o=s===e&&/^(?:$|[\r\n])/.test(r);return t||/\w=$/.test(n)||o});var se=e=>"".padEnd(e,"Q7x2"),yo=["passw","passphrase","passcode","pw"],bo=[{name:"private key, whole or cut off at its end",hints:["private key"],pattern:/-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----|(?:(?:\s|\\[rn]){1,40}(?:[A-Za-z\d+/=]{20}[A-Za-z\d+/=]*|(?:Proc-Type|DEK-Info): \S+)){1,300})/g,
sample:["",`-----BEGIN RSA ${"private key".toUpperCase()}-----
${se(64)}`,`
why does this fail?`]},{name:"private key cut off at its start",hints:["private key"],pattern:/(?<![A-Za-z\d+/=])(?<![A-Za-z\d+/=]{40}(?:\r?\n|\\n))(?:[A-Za-z\d+/=]{40,80}(?:\r?\n|\\n)){1,300}(?:[A-Za-z\d+/=]{1,40}(?:\r?\n|\\n)){0,2}-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g,
sample:["",`${se(64)}
${se(8)}
-----END ${"private key".toUpperCase()}-----`]},{name:"OpenAI, Anthropic and other sk- keys",hints:["sk-"],pattern:/(?<![\w-])sk-(?=[\w-]{0,60}(?:[A-Z\d]|[a-z]{20}))[\w-]{20}[\w-]*/g,
sample:["use ",`sk-ant-api03-${se(40)}`," for now"]},{name:"GitHub and GitLab tokens",hints:["ghp_","gho_","ghu_","ghs_","ghr_","github_pat_","glpat-","glrt-","\
gldt-"],pattern:/\b(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt)-)[\w-]{16}[\w-]*/g,sample:["",`ghp_${se(36)}`,"\uB85C \uD478\uC2DC\uD574"]},{name:"AWS access key i\
ds",hints:["akia","asia"],pattern:/\bA[KS]IA[A-Z\d]{16}\b/g,sample:["",`AKIA${se(16).toUpperCase()}`]},{name:"Google keys and tokens",hints:["aiza","ya29.","goc\
spx-"],pattern:/\b(?:AIza|ya29\.|GOCSPX-)[\w-]{20}[\w-]*/g,sample:["",`AIza${se(35)}`]},{name:"Slack tokens",hints:["xox","xapp-"],pattern:/\b(?:xox[a-z]|xapp)-\d[\w-]{9}[\w-]*/g,
sample:["",`xoxb-1234-${se(24)}`]},{name:"Stripe keys",hints:["k_live_","k_test_","whsec_"],pattern:/\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{10}\w*/g,sample:[
"",`sk_live_${se(24)}`]},{name:"other vendors' prefixed tokens",hints:"npm_ hf_ gsk_ r8_ sbp_ sb_secret_ _v1_ shpat_ shpss_ lin_api_ ntn_ figd_ sntry xai- pplx-\
 pypi- dckr_pat_ hvs. dapi age-secret-key-".split(" "),pattern:/\b(?:(?:npm|hf|gsk|r8|sbp|sb_secret|do[opr]_v1|shpat|shpss|lin_api|ntn|figd|sntry[su]|dckr_pat)_|(?:xai|pplx|pypi|AGE-SECRET-KEY)-|hvs\.|dapi)(?=[\w-]{0,30}[A-Za-z\d]{20})[\w-]{24}[\w-]*/g,
sample:["",`npm_${se(36)}`]},{name:"SendGrid keys and Telegram bot tokens",hints:["sg.",":aa"],pattern:/\bSG\.[\w-]{16,32}\.[\w-]{16}[\w-]*|(?<!\d)\d{8,10}:AA[\w-]{30}[\w-]*/g,
sample:["",`SG.${se(22)}.${se(43)}`]},{name:"JSON web token",hints:["eyj"],pattern:/(?<![\w-])eyJ[\w-]{8}[\w-]*\.[\w-]{2}[\w.-]*(?<!\.)/g,sample:["got ",`eyJ${se(
20)}.eyJ${se(30)}.${se(43)}`,"."]},{name:"webhook address",hints:["hooks.slack.com","/api/webhooks/"],pattern:/(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{20}[\w/-]*)/g,
sample:["https://hooks.slack.com/services/",`T01/B02/${se(24)}`]},{name:"password in a URL",hints:["://"],marks:"@",pattern:/:\/\/[^\s:/]{0,100}:([^\s/"'`]{1,300})(?=@[\w[])/g,
secretIn:({value:e})=>/^(?:\$[{(A-Z]|[<{*])/.test(e)?void 0:e,sample:["postgres://app:","p@ss.word","@db:5432/shop"]},{name:"token as the user of a URL",hints:[
"://"],marks:"@",pattern:/:\/\/([\w-]{20,300})(?=@)/g,secretIn:yn,sample:["https://",se(32),"@errors.example/42"]},{name:"key or signature in a query string",hints:[
"key=","sig=","signature=","code=","auth=","credential="],pattern:/[?&](?:key|sig|code|auth|(?:x-\w{3,4}-)?(?:signature|credential))=([\w%+/=.~-]+)/gi,secretIn:yn,
sample:["https://files.example/a?v=2&sig=",se(40),"&page=3"]},{name:"authorization header",hints:["authorization"],pattern:/authorization\\?["']?[ \t]{0,4}[:=,][ \t]{0,4}\\?["'`]?(?:bearer|basic|token|bot|api-?key) ([\w.~+/=-]{6}[\w.~+/=-]*)/gi,
secretIn:e=>/^[a-z]+\.?$/.test(e.value)?void 0:gn(e),sample:['-H "Authorization: Basic ',"dXNlcjpwYXNz",'"']},{name:"bearer token",hints:["bearer ","authorizati\
on:"],pattern:/\b(?:bearer|authorization:) ([\w.~+/=-]+)/gi,secretIn:ho,sample:["send Bearer ",se(24)," with it"]},{name:"cookie header",hints:["cookie:"],pattern:/\bcookie: ([\w.-]{1,60}=[^\s"';]+(?:; [\w.-]{1,60}=[^\s"';]+){0,50})/gi,
secretIn:({value:e})=>/=[^=;]{12}/.test(e)?e:void 0,sample:["-H 'Cookie: ",`theme=dark; sid=${se(24)}`,"'"]},{name:"user and password given to curl",hints:["cur\
l"],pattern:/\s(?:-u ?|--(?:proxy-)?user[ =])(?!\d+:\d)["']?[\w.@+-]{1,100}:([^\s"'`]+)/g,secretIn:gn,sample:["curl -s -u admin:","opensesame"," localhost"]},{name:"\
password given to a client by a short flag",hints:["mysql","mariadb","sshpass","mongo"," login ","redis-cli"],marks:"-",pattern:/\b(?:(?:mysql|mariadb)[a-z-]{0,8}(?: [^\s|;&]{1,80}){0,12}? -p|(?:sshpass|mongo[a-z]{0,7}|(?:docker|podman) login)(?: (?!ssh |scp |-p)[^\s|;&]{1,80}){0,12}? -p ?|redis-cli(?: [^\s|;&]{1,80}){0,12}? -a )(?![\d.:]+:\d)("[^"\n]{1,200}"|'[^'\n]{1,200}'|[!#-&(-_a-~]+)/g,
secretIn:gn,sample:["mysql -u root -p","opensesame"," shop"]},{name:"value of a long flag",hints:["-pass","-token","-secret","-key","-apikey"],pattern:/--(?:[a-z]{1,20}-){0,3}(?:pass(?:word|wd|phrase)?|token|secret|(?:api|access|secret)-?key)[ =]("[^"\n]{1,200}"|'[^'\n]{1,200}'|[^\s"'`]+)/g,
secretIn:mo,sample:["login --password ","opensesame"," --verbose"]},{name:"value assigned to a name that says it is secret",hints:[...yo,"_pass",".pass","-pass",
"pass=","secret","token","key","_auth"],marks:":=",pattern:/(?:pass(?:word|wd|phrase|code)|[_.-]pass|\bpass(?==)|(?<![a-z])pwd?|secret(?:_key_base)?|token|_auth|(?:api|access|secret|private|account|auth|client|license|master|signing|encryption)[_ -]?key)(?:\\?["']\]?|\*\*)?[ \t]{0,20}(?::=|=>|:(?!:)|=(?!=))[ \t]{0,20}(\\"[^"\n]{0,4000}"|"(?:[^"\\\n]|\\.){0,4000}"|'[^'\n]{0,4000}'|`[^`\n]{0,4000}`|["']?[!#-&(-_a-~]+?(?=$|[^!#-&(-_a-~]|[&;,][\w ]{1,30}=))/gi,
secretIn:go,sample:['{"user": "app", "db_password": "',"open sesame",'"}']},{name:"generated value of any other key variable",hints:["_key"],pattern:/_KEY["']?[ \t]{0,4}[:=][ \t]{0,4}["']?([\w+/=:-]+)/g,
secretIn:yn,sample:["MAPS_KEY=",se(32)]},{name:"password in SQL or XML",hints:["identified ","password '","<password>"],pattern:/(?:identified (?:with \w{1,30} )?by |(?:with|encrypted|login) password |<password>)('[^'\n]{1,200}'|[^\s<]{1,200}(?=<\/))/gi,
secretIn:gn,sample:["CREATE USER app IDENTIFIED BY '","opensesame","';"]},{name:"password in an English sentence",hints:yo,pattern:/\b(?:pass(?:word|wd|phrase|code)|pwd?)(?:(?: (?:for|of|on|to)(?: \S{1,40}){1,4}?)? (?:is|was)(?: now| still| just| actually| set to)?:?|'s| to| should be|(?= \S{0,40}[a-z]\S{0,40}\d)) (["'`\u201c\u2018][^\n"'`\u201d\u2019]{1,200}["'`\u201d\u2019]|[!-~]+)/gi,
secretIn:gr,sample:["no, the password for staging is ","hunter2!"," as I said"]},{name:"password in a Korean sentence",hints:["\uBE44\uBC88","\uBE44\uBC00\uBC88\uD638",
"\uBE44\uBC00 \uBC88\uD638","\uD328\uC2A4\uC6CC\uB4DC","\uC554\uD638","password","pw"],pattern:/(?:(?:\ube44\ubc88|\ube44\ubc00 ?\ubc88\ud638|\ud328\uc2a4\uc6cc\ub4dc|\uc554\ud638)[\uc740\ub294\uc774\uac00\uc744\ub97c\ub3c4]?|(?:password|pwd?)[\uc740\ub294\uc774\uac00\uc744\ub97c\ub3c4])[ \t]{0,4}(?:[:=][ \t]{0,4})?(?:\uadf8\ub0e5 |\uc774\uc81c )?(["'`\u201c\u2018][^\n"'`\u201d\u2019]{1,200}["'`\u201d\u2019]|[!-~]+)/gi,
secretIn:gr,sample:["\uBE44\uBC88\uC740 ","qwer1234!","\uC57C"]},{name:"key or token in a sentence",hints:["key","token","secret","\uD0A4","\uD1A0\uD070","\uC2DC\uD06C\uB9BF"],
marks:"0123456789",pattern:/(?:\b(?:(?:api|access|secret|license|my) key|token|secret)(?: is:?|[\uc740\ub294])?|(?:(?<![\uac00-\ud7a3])\ud0a4|\ud1a0\ud070|\uc2dc\ud06c\ub9bf)(?: ?\uac12)?[\uc740\ub294\uc774\uac00:]?) ["'`]?([\w+/=.~-]+)/gi,
secretIn:e=>/^(?:[a-z]+[\d]?[_/.-]){2}/i.test(e.value)?void 0:yn(e),sample:["my api key is ",se(32),", use it"]}];var ko="[secret]",xl=4,vl=40;function $e(e){let t=e;for(let n=0;n<xl;n++){let s=t,r=s.toLowerCase();for(let i of bo)wl(r,i)&&(t=El(t,i));if(t===s)break}return t}
function wl(e,{hints:t,marks:n}){let s=r=>e.includes(r);return t.some(s)&&(n===void 0||[...n].some(s))}function El(e,{pattern:t,secretIn:n}){let s="",r=0;t.lastIndex=
0;for(let i=t.exec(e);i;i=t.exec(e)){let o=i[1]??i[0],a=t.lastIndex-o.length,c=e.slice(i.index,a),u=e.slice(t.lastIndex,t.lastIndex+4),l=n?n({lead:c,value:o,rest:u}):
o;if(l&&!l.startsWith(ko)){let p=a+o.indexOf(l);s+=e.slice(r,p)+ko,r=p+l.length}else c&&o.length<=vl&&(t.lastIndex=a)}return s+e.slice(r)}var Al=800,xo=400;function bn(e){return Wt($e(e)).normalize("NFC")}function vo(e,t){let[n,s]=[bn(e),bn(t)];return n===s||e.length===Al&&s.startsWith(Ge(n,xo))}function us(e){
return Ge(bn(e),xo)}function wo(e){return as(us(e))}function Eo(e){let t=new Map;function n(s){let r=e.filter(o=>o.project===s),i=uo(r,({quote:o})=>us(o));return t.set(s,i),i}return(s,r)=>((t.get(s)??n(s)).get(us(
r))??[]).filter(({quote:o})=>vo(o,r))}var kn=`
[\u2026 left out by otw \u2026]
`;var yr=8e3;var br=["claude","codex"];function Ut(e){return br.includes(e)}var Sl="0123456789abcdefghjkmnpqrstvwxyz";function tt(e){let t=2166136261,n=2654435769;for(let s=0;s<e.length;s++){let r=e.charCodeAt(s);t=Math.imul(t^r,16777619),
n=Math.imul(n^r,1540483477),n^=n>>>15}return Co(t)+Co(n)}function Co(e){let t=Math.imul(e^e>>>16,2246822507);return[27,22,17,12].map(n=>Sl[t>>>n&31]).join("")}var _o=1,Cl=["stopped","scope","unverified","misunderstood","slow","wrong","ignored","preference","other"];function ls(e){let{quote:t}=e;if(typeof t!="string")return;
let n=typeof e.at=="number"?e.at:0,s=U(e.project)??"";return{id:U(e.id)??kr({project:s,at:n,quote:t}),at:n,quote:t,about:U(e.about)??"",host:Ut(e.host)?e.host:void 0,
src:U(e.src)??"unknown",project:s,origin:U(e.origin),sessionId:U(e.sessionId),folder:U(e.folder),repository:U(e.repository),remote:U(e.remote),subfolder:U(e.subfolder),
judge:e.judge==="offline"?"offline":void 0,unplaced:e.unplaced===!0||void 0,...ps(e,t),pinned:e.pinned===!0,global:e.global===!0}}function ps(e,t){let n=U(e.point)?.
trim(),s=ke(e.relates),r=U(s.id);return{kind:Cl.find(i=>i===e.kind)??Tl(e),durable:e.durable!==!1,standing:e.standing===!0,point:n&&t.includes(n)?n:void 0,cues:Array.
isArray(e.cues)?xe(e.cues):void 0,commands:xe(e.commands),paths:xe(e.paths),relates:r&&(s.as==="repeats"||s.as==="reverses")?{id:r,as:s.as}:void 0}}function kr({
project:e,at:t,quote:n}){return tt(`${e}
${t}
${n}`)}var _l=new Map([["stopped","stopped"],["shrank","scope"],["claimed","unverified"],["misunderstood","misunderstood"],["too","slow"],["gave","wrong"],["ign\
ored","ignored"],["another","other"]]);function Tl({src:e,rule:t}){if(!(e!=="history"||typeof t!="string"))return _l.get(t.toLowerCase().split(/\W/,1)[0]??"")}function Pl(e){let t=e.trim();if(t==="")throw new Ye("the quote is empty; give the words to remember");if(t.length>yr)throw new Ye(`the quote has ${t.length} ch\
aracters; shorten it to ${yr} or fewer`);return $e(t)}function To(e,{place:t,at:n,src:s}){let r=Pl(e.quote),i=ps(e,r);return{id:kr({project:t.project,at:n,quote:r}),
at:n,quote:r,about:Ge($e(U(e.about)??""),300),src:s,origin:"interactive-user",...t,...i,cues:i.cues?.map($e),commands:i.commands.map($e),pinned:e.pinned===!0,global:e.
global===!0}}var xn=require("node:fs"),oe=require("node:path");var Po=require("node:fs"),At=require("node:path");var vr=/^(?:[a-z]:[\\/]|\\\\)/i;function nt(e){let t=wr(e);if(t!==void 0)return{folder:t,key:`cwd:${as(xr(t))}`}}function wr(e){let t=vr.test(e),n=t?At.win32:At.posix;
if(e.includes("\0")||!n.isAbsolute(e))return;let s=n.normalize(e),r=t===(process.platform==="win32")?Rl(s):s;return r.length>n.parse(r).root.length&&r.endsWith(
n.sep)?r.slice(0,-1):r}function fs(e,t){let{sep:n}=vr.test(t)?At.win32:At.posix,s=xr(t.endsWith(n)?t:t+n);return xr(e+n).startsWith(s)}function xr(e){return vr.
test(e)?e.toLowerCase():e}function Rl(e){try{return(0,Po.realpathSync)(e)}catch{return e}}function Ol(e){if((0,oe.isAbsolute)(e))for(let t=e;;t=(0,oe.dirname)(t)){let n=Nl((0,oe.join)(t,".git")),s=n&&nt((0,oe.basename)(n)===".git"?(0,oe.dirname)(n):n);
if(n&&s)return{workTree:t,commonDir:n,main:s};if((0,oe.dirname)(t)===t)return}}function Ro({key:e,folder:t}){let n=Ol(t);return n?{project:e,folder:t,repository:n.
main.key,remote:Il(n),subfolder:(0,oe.relative)(n.workTree,t).replaceAll(oe.sep,"/")||void 0}:{project:e,folder:t}}function Nl(e){try{let t=(0,xn.statSync)(e,{throwIfNoEntry:!1});
if(!t)return;if(t.isDirectory())return e;let n=/^gitdir: *(.+)/.exec(Er(e))?.[1];if(!n)return;let s=(0,oe.resolve)((0,oe.dirname)(e),n.trim());return(0,oe.resolve)(
s,Er((0,oe.join)(s,"commondir")).trim())}catch{return}}function Il({commonDir:e}){let t=Er((0,oe.join)(e,"config")).split(/^[ \t]*\[/m).filter(r=>r.startsWith('\
remote "')),n=t.find(r=>r.startsWith('remote "origin"'))??t[0],s=/^[ \t]*url[ \t]*=(.+)$/m.exec(n??"")?.[1];return s&&Fl(s)}function Fl(e){return e.trim().replace(
/^"|"$/g,"").replace(/^[a-z+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?/i,"$1").replace(/^(?:[^/:]*@)?([^/:]+):\/?/,"$1/").replace(/(?:\.git)?\/?$/,"").toLowerCase()}function Er(e){
try{return(0,xn.statSync)(e).isFile()?(0,xn.readFileSync)(e,"utf8"):""}catch{return""}}function Oo(e){let t=nt(e);if(!t)throw new Ye(`"${e}" is not an absolute folder; give the full path`);return t}function No(e,t){return e.settings.ignore.some(n=>{
let s=wr(n.startsWith("~")?e.userHome+n.slice(1):n);return s!==void 0&&fs(t,s)})}var jo=require("node:fs");var vn=require("node:fs"),Lo=require("node:path");var $l=["system-reminder","environment[-_](?:context|instructions|details)","(?:permissions|user|developer)[-_ ]instructions","instructions","command-(?:name|me\
ssage|args)","local-command-(?:caveat|stdout|stderr)","bash-(?:input|stdout|stderr)","request-interrupted","turn_aborted","(?:task|subagent)[-_]notification","(\
?:teammate|agent|aside_agent|system|automated)[-_]message","automation","hook_prompt","codex_(?:delegation|internal_context)","recommended_plugins","skill"],Ll=new RegExp(
[`^<(?:${$l.join("|")})[\\s>/]`,"^\\[(?:off-the-wall|request interrupted|automated (?:message|task)|automation|system[- ]reminder|relay|subagent)\\b","^#+ agent\
s\\.md instructions"].join("|")),Dl=["automated message:","automated task:","automation:","relay:","scheduled task:","cron job:","this is an automated message",
"this is an automated task","this is a scheduled task","caveat: the messages below were generated","stop hook feedback:","stop hook additional context:","this s\
ession is being continued from a previous conversation","base directory for this skill:",`implement the following plan:
`,`tool loaded.
`],Io=/<(system_instruction|system-reminder|ide_opened_file|ide_selection|context(?= ref=))[\s>]/,jl=/<\/?pasted_content id="[^"\n]{0,64}">/,Ml=/^(?:\/([a-z][\w:-]*)|\$([a-z][\w-]*:[\w:-]+))(?:\s+|$)/i;
function Ar(e,{keepPastes:t=!1}={}){let n=e.includes("<")?Wl(Fo(e)):Fo(e),s=(n.includes("pasted_content")?Hl(n,t):n).trim();if(s===""||Bl(s))return{from:"machin\
e"};let r="/$".includes(s.charAt(0))?Ml.exec(s):null;return r?{from:"command",name:r[1]??r[2]??"",text:s.slice(r[0].length)}:{from:"person",text:s}}function Bl(e){
let t=`${e.slice(0,80).toLowerCase().replaceAll("\r","")}
`;return"<[#".includes(t.charAt(0))?Ll.test(t):Dl.some(n=>t.startsWith(n))}function Fo(e){if(!e.includes("# ")||!/^\s*#+ (?:Files mentioned by the user|Context from my IDE setup)/i.
test(e))return e;let t=/^#+ My request.*$/im.exec(e);return t?e.slice(t.index+t[0].length):""}function Wl(e){let t="",n=e;for(let s=Io.exec(n);s;s=Io.exec(n)){let r=n.
indexOf(`</${s[1]}`,s.index),i=r<0?-1:n.indexOf(">",r);if(i<0)break;t+=n.slice(0,s.index),n=n.slice(i+1)}return t+n}function Hl(e,t){let n=e.split(jl).map(r=>r.
trim()),s=n.filter((r,i)=>i%2===0&&r!=="");return s.length>0&&!t?s.join(kn):n.filter(Boolean).join(`
`)}var ql=/^cwd:[0-9a-f]{64}$/,Ul=864e13,Gl=["isMeta","isCompactSummary","isSidechain","toolUseResult","isAutomated","automated"],zl=["origin","source","role","inp\
ut_source","inputSource"],Vl=/^(?:agent|api|assistant|automat(?:ed|ion)|background|bot|compact(?:ion)?|cron|developer|exec|extension|guardian|hook|internal|mcp|model|relay|review|schedule[dr]|sdk|subagent|system|tool)(?:$|[-_:/.])/i;
function $o(e,t){let{quote:n,project:s,origin:r,at:i}=e;return n.trim()===""||!ql.test(s)||!(i>0&&i<Ul)||r!=="interactive-user"&&r!=="history-user"?!1:t.v!==void 0||
!Xl(n,t)}function Xl(e,t){return[t,t.metadata,t.message,t.payload].filter(We).some(Kl)||Ar(e).from!=="person"}function Kl(e){let t=e.thread_source??e.threadSource??
"user",n=s=>We(s)||typeof s=="string"&&Vl.test(s);return t!=="user"||Gl.some(s=>e[s])||zl.some(s=>n(e[s]))}function Sr(e){let[t,n]=e;return t===255&&n===254||t&&n===0?"utf-16le":t===254&&n===255||t===0&&n?"utf-16be":"utf-8"}function mt(e){try{return new TextDecoder(Sr(
e),{fatal:!0}).decode(e)}catch{return}}var Gt=e=>(0,Lo.join)(e,"corrections.jsonl");function St(e){let t=(0,vn.statSync)(Gt(e),{throwIfNoEntry:!1});return t?`${t.ino}:${t.size}:${t.mtimeMs}:${t.ctimeMs}`:
""}function Do(e){return Tr(_r(Cr(e)))}function Cr(e){let t=Gt(e);if(V(()=>(0,vn.statSync)(t))?.isFile()===!1)throw new Error(`${t} is not a regular file`);let n=V(()=>(0,vn.readFileSync)(t))??Buffer.
alloc(0),s=Sr(n);return s==="utf-8"?n:Buffer.from(new TextDecoder(s).decode(n))}function _r(e){return[...Ql(e)]}function*Ql(e){for(let t=0,n=1;t<e.length;n++){let s=e.
indexOf(10,t),r=s<0?e.length:s,i=e.subarray(t,r),o=i.toString();o.trim()!==""&&(yield{number:n,offset:t,bytes:i,record:Jl(o)}),t=r+1}}function Jl(e){let t=Ae(e.
trim()),n=t&&ls(t);return t&&n&&{fields:t,correction:n,quotable:$o(n,t)}}function Tr(e){let t={corrections:[],quarantined:[],unreadableLines:[]};for(let{record:n,
number:s}of e)n?t[n.quotable?"corrections":"quarantined"].push(n.correction):t.unreadableLines.push(s);return t}var Zl=Buffer.from(`
`);function ds(e,t){for(;;){let n=St(e),{editor:s,changedContent:r}=Yl(_r(Cr(e))),i=t(s),o=r();if(!o)return i;if(St(e)!==n)continue;let a=Gt(e);return ee(V(()=>(0,jo.realpathSync)(
a))??a,o,{flush:!0}),i}}function Yl(e){let t=[],n=new Map,s=new Set,r=new Set,i={...Tr(e),add:(c,u)=>t.push({v:_o,...u,...c}),update:(c,u)=>n.set(c,{...n.get(c),
...u}),remove:c=>s.add(c),removeUnreadable(c){for(let u of e)!u.record&&c(u.bytes.toString())&&r.add(u)}};function o(c){if(!c.record)return r.has(c)?[]:[c.bytes];
let{id:u}=c.record.correction;if(s.has(u))return[];let l=n.get(u);return[l?Buffer.from(JSON.stringify({...c.record.fields,id:u,...l})):c.bytes]}function a(){if(t.
length+n.size+s.size+r.size===0)return;let c=[...e.flatMap(o),...t.map(u=>Buffer.from(JSON.stringify(u)))];return Buffer.concat(c.flatMap(u=>[u,Zl]))}return{editor:i,
changedContent:a}}var Ve=require("node:fs"),Mo=require("node:path");function Pr(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return Math.imul(t^t>>>15,2246822507)>>>2}var ep="the search index is damaged",wn=()=>new Error(ep);function Rr(e,t,n,s){let r=~e;for(let i=n;i<s;i++)r=(r<<5)-r+t[i]|0;return r}var tp=(e,t)=>(e>>>1)%t,np=16384;function hs(e,t){let{0:n,1:s}=t,r;return i=>{let o=tp(
i,s);s<np&&(r??=e(n,s+1));let a=r?.subarray(o)??e(n+o,2),c=a[0];return sp(e(c,a[1]-c),n+o,i)}}function sp(e,t,n){let s=e.length-1;if(e[s]!==Rr(t,e,0,s))throw wn();
for(let r=0;r<s;){let i=r+2+e[r+1];if(e[r]===n)return e.subarray(r+2,i);r=Math.max(i,r+2)}}var rp=2,En=8,ms=e=>(0,Mo.join)(e,"index.bin");function ip(e,t){return Bo(`${rp} ${t} ${e}`)}var Bo=e=>[Pr(e),Pr(`${e.length}${e}`)];function op(e,t,n,s){let r=Int32Array.
of(...e,t,...n,...s,0);return r[En-1]=Rr(0,r,0,En-1),r}function Wo(e,t,n=St(e)){let s=(0,Ve.statSync)(ms(e),{throwIfNoEntry:!1});if(!s?.isFile()||s.size<En*4)return;
let r=V(()=>(0,Ve.openSync)(ms(e),"r"));if(r===void 0)return;let i=s.size/4,o=(d,h)=>{if(d<0||h<1||d+h>i)throw wn();let k=new Int32Array(h);if((0,Ve.readSync)(r,
k,0,h*4,d*4)<h*4)throw wn();return k},a=new Int32Array(En);(0,Ve.readSync)(r,a,0,En*4,0);let c=Or(a,3),u=Or(a,5);if(a.join()!==op(ip(n,t),i,c,u).join()){(0,Ve.closeSync)(
r);return}let l=hs(o,c),p=hs(o,u);return{shelf(d){let[h,k]=Bo(d),x=l(h)??new Int32Array(0);for(let y=0;y<x.length;y+=3)if(x[y]===k)return hs(o,Or(x,y+1))},row(d){
let h=p(d*2);if(!h)throw wn();return h},close:()=>(0,Ve.closeSync)(r)}}var Or=(e,t)=>[e[t],e[t+1]];var ap=3;async function gs({home:e,settings:t}){for(let n=0;n<ap;n++){if(St(e)==="")return ue(ms(e));let s=Wo(e,t.scope);if(s)return s.close();let{writeIndex:r}=await Promise.resolve().then(()=>no(require("./lazy-store-index-writer.cjs"),1));
r(e,t.scope)}}async function Ho(e,t){let n=await He(e.home,()=>ds(e.home,t));return await gs(e),n}function qo(e,t,n){if(No(e,t.folder))throw new Error(`${t.folder} is listed under "ignore" in the settings, so nothing is stored for it`);let s=To(n,{place:Ro(t),
at:e.now(),src:"manual"});return Ho(e,r=>{let[i]=Eo(r.corrections)(t.key,s.quote);if(!i)return r.add(s),{correction:s,isNew:!0};let o=Object.entries(n).filter(([
c,u])=>c!=="quote"&&u!==void 0),a=Object.fromEntries(o.map(([c])=>[c,s[c]]));return r.update(i.id,{...a,durable:!0}),{correction:{...i,...a,durable:!0},isNew:!1}})}var ir=require("node:fs");var cp=60,An=6;function Nr(e,t){let n=e.flatMap(({quote:a,point:c})=>c?[a,c]:[a]),s=new Set(n.flatMap(a=>[Uo(a),bn(a)]).map(a=>Ge(a,cp)));s.delete("");let r=new Map;
for(let a of s){let c=a.slice(0,An);c.length===An&&r.set(c,(r.get(c)??new Set).add(a.length))}function i(a){let c=Uo(a);for(let u=0;u+An<=c.length;u++)for(let l of r.
get(c.slice(u,u+An))??[])if(s.has(c.slice(u,u+l)))return!0;return s.has(c)}function o(a){return i(a)?n.reduce((u,l)=>u.flatMap(p=>p.split(l)),[a]).map(u=>u.trim()).
filter(u=>u.length>=An&&!i(u)).join(kn):a}return{ids:new Set(e.map(({id:a})=>a)),project:t,mentions:i,without:o}}function Xe({mentions:e},t){return t.split(/(?<!\\)"/).
map(up).some(e)}function up(e){return e.replace(/\\(?:u([0-9a-f]{4})|(.))/gi,(t,n,s)=>n?String.fromCharCode(Number.parseInt(n,16)):"nrt".includes(s)?" ":s)}var Uo=e=>Wt(
e).normalize("NFC");var st=require("node:fs"),yt=require("node:path");var Go=require("node:path");var Ir=e=>(0,Go.join)(e,"notices");var zo=require("node:path");var Fr=e=>(0,zo.join)(e,"places");var Sn=require("node:path");var gt=e=>(0,Sn.join)(e,"queue");function ys(e){return ye(gt(e)).filter(t=>t.endsWith(".json")).sort()}function $r(e,t,n){ee((0,Sn.join)(gt(e),t),JSON.stringify(n))}function bs(e,t){let n=ht((0,Sn.join)(gt(e),t));return n&&lp(n)?n:void 0}function Vo(e,t){ue((0,Sn.join)(
gt(e),t))}function lp(e){let{request:t,answer:n,reply:s}=ke(e.exchange),r=e.exchange?[t,n,s]:[e.request,ke(e.stretch).file],{key:i,folder:o}=ke(e.project);return Ut(
e.host)&&[i,o,...r].every(a=>typeof a=="string")}var Cn=require("node:path");var zt=e=>(0,Cn.join)(e,"sessions");var Xo=e=>e.replace(/[^\w-]/g,"_").slice(0,100);function pp(e,{host:t,session:n}){return(0,Cn.join)(zt(e),`${t}-${Xo(n)}`)}function fp(e,t,n){let s=pp(e,t);return n===
"session"?s:(0,Cn.join)(s,`context-${Xo(t.agent??"main")}`)}function Ko(e,t,n,s){ee((0,Cn.join)(fp(e,t,n.lasts),`${n.name}.json`),JSON.stringify(s))}var ks=require("node:fs"),Qo=require("node:path");var yg=30*864e5;function dp(e){return(0,ks.lstatSync)(e,{throwIfNoEntry:!1})?.mtimeMs??0}function Vt(e){return(0,ks.lstatSync)(e,{throwIfNoEntry:!1})?.isDirectory()===!0}function Jo(e,t){if(Vt(e))for(let n of ye(e)){let s=/\.(\d+)\.tmp$/.exec(n)?.[1],r=(0,Qo.join)(e,n);s&&(!hr(Number(s))||t-dp(r)>36e5)&&ue(r)}}var hp=["corrections","forgotten","queue","sessions","notices","places","activity","last-fault","log","index","feedback","improvements","required-checks","guard\
-log","allowances","code-cache","verdicts"],Zo=new RegExp(`^(?:${hp.join("|")})(?:(?:\\.1)?\\.(?:jsonl?|txt|bin))?(?:\\.\\d+\\.tmp)?$`),mp=/^(?:config\.json|judge\.json|models-\w+\.json|locks|marketplace|\.capture-generation|\.DS_Store)$/;
function Yo(e){for(let t of ye(e))t==="sessions"&&Vt(zt(e))?yp(zt(e)):(Zo.test(t)||t.endsWith(".tmp"))&&sa((0,yt.join)(e,t))}var gp=["pause.json","schedule.json"];
function yp(e){for(let t of ye(e).map(n=>(0,yt.join)(e,n))){let n=Vt(t)?ye(t):[],s=n.filter(r=>!gp.includes(r)).map(r=>(0,yt.join)(t,r));for(let r of s.length===
n.length?[t]:s)sa(r)}}function ea(e){let t=n=>(0,st.lstatSync)((0,yt.join)(e,n),{throwIfNoEntry:!1})?.isSymbolicLink()===!0;return ye(e).filter(n=>!mp.test(n)&&
!n.endsWith(".tmp")&&(!Zo.test(n)||t(n))).map(n=>(0,yt.join)(e,n))}function ta(e,t,n){Jo(e,n),kp(e,t);for(let s of[gt,zt,Ir,Fr])na(s(e),t);bp((0,yt.join)(e,"log\
.jsonl"),s=>Xe(t,s))}function bp(e,t){if(!(0,st.lstatSync)(e,{throwIfNoEntry:!1})?.isFile())return;let n=(0,st.readFileSync)(e,"utf8").split(`
`),s=n.filter(r=>r===""||!t(r));s.length<n.length&&ee(e,s.join(`
`))}function kp(e,{mentions:t,without:n}){let s=r=>t(r)?"":r;for(let r of Vt(gt(e))?ys(e):[]){let i=bs(e,r);if(!i)continue;if(!i.exchange){t(i.request)&&$r(e,r,
{...i,request:""});continue}let{request:o,answer:a,reply:c,via:u}=i.exchange;if(![o,a,c].some(t))continue;let l={request:s(o),answer:s(a),reply:n(c),via:u};l.reply===
""?Vo(e,r):$r(e,r,{...i,exchange:l,stretch:void 0})}}function na(e,t){let{project:n,ids:s}=t;for(let r of Vt(e)?ye(e):[]){let i=(0,yt.join)(e,r),o=(0,st.lstatSync)(
i,{throwIfNoEntry:!1});if(o?.isDirectory()&&na(i,t),!o?.isFile())continue;let a=V(()=>(0,st.readFileSync)(i,"utf8"))??"";(s.has(/-([^-]+)\.json$/.exec(r)?.[1]??
"")||n&&a.includes(n)||Xe(t,a))&&ue(i)}}function sa(e){(0,st.rmSync)(e,{recursive:!0,force:!0,maxRetries:5})}var Ct=require("node:fs"),Mr=require("node:path");function ra(e){let t=U(e.message_preview)?.trim();if(!t)return;let n=xp(e.timestamp)??0,s=U(e.project);return{id:tt([s,n,t.normalize("NFC")].join(`
`)),at:n,keywords:xe(e.keywords),preview:t,resolved:e.resolved===!0,project:s,host:Ut(e.host)?e.host:void 0}}function xp(e){let t=Number.NaN;return typeof e=="number"&&(t=Math.round(e<1e11?e*1e3:e)),typeof e=="string"&&/^\s*\d{4}-\d\d-\d\d/.test(e)&&(t=Date.parse(e.trim().
replace(/^.{10}$/,"$&T12:00"))),t>0&&t<864e13?t:void 0}var vp=2*1024*1024;var ia=e=>(0,Mr.join)(e,"feedback.jsonl"),oa=e=>(0,Mr.join)(e,"feedback.1.jsonl");function aa(e){return ua([oa(e),ia(e)].flatMap(jr)).flatMap(({feedback:n})=>n??[]).sort((n,s)=>n.at-s.at)}function ca(e,t){let[n,s]=[ia(e),oa(e)],r=i=>{i.length>
0&&hn(n,i.map(({text:o})=>o).join(`
`)),ue(s)};(0,Ct.existsSync)(s)&&r(jr(s)),V(()=>(0,Ct.renameSync)(n,s)),r(wp(t(ua(jr(s)))))}function jr(e){let t=V(()=>(0,Ct.readFileSync)(e));return(t?(mt(t)??t.toString()).split(/\r\n?|\n/):[]).map(s=>s.trim()).filter(s=>s!=="").map(s=>{let r=Ae(s);return{
text:s,row:r,feedback:r&&ra(r)}})}function ua(e){let t=new Map;for(let n of e){let s=n.feedback?.id??n.text;t.get(s)?.feedback?.resolved||t.set(s,n)}return[...t.
values()]}function wp(e){let t=({feedback:i})=>+(i?.resolved===!1),n=[...e].reverse().sort((i,o)=>t(o)-t(i)||(o.feedback?.at??0)-(i.feedback?.at??0)),s=vp/2,r=new Set;
for(let i of n){let o=Buffer.byteLength(i.text)+1;o>s||(s-=o,r.add(i))}return e.filter(i=>r.has(i))}var la=require("node:fs"),pa=require("node:path");var fa=e=>(0,pa.join)(e,"forgotten.txt");function da(e){return new Set(V(()=>(0,la.readFileSync)(fa(e),"utf8"))?.split(/\s+/))}function ha(e,t){t.length>0&&hn(fa(
e),t.join(`
`))}var Hr=require("node:fs"),Ur=require("node:path");var Br=require("node:fs");var Ep=e=>e.replace(/\.jsonl$/,".1.jsonl");function Wr(e){return[Ep(e),e].flatMap(t=>V(()=>(0,Br.readFileSync)(t,"utf8"))?.split(`
`)??[]).map(t=>Ae(t)).filter(t=>t!==void 0)}var zg=256*1024,qr=e=>(0,Ur.join)(e,"guard-log.jsonl");function Gr(e){return Wr(qr(e)).filter(({at:t,rule:n,call:s})=>typeof t=="number"&&typeof n=="string"&&typeof s=="string")}function ma(e,{project:t,mentions:n}){
let s=(0,Ur.join)(e,"guard-log.1.jsonl");if(!(0,Hr.existsSync)(qr(e))&&!(0,Hr.existsSync)(s))return;let r=Gr(e).filter(i=>!(t&&i.project===t)&&!n(i.call));ee(qr(
e),r.map(i=>`${JSON.stringify(i)}
`).join("")),ue(s)}var xs=require("node:fs"),ga=require("node:path");var Sp=["verdicts.jsonl","verdicts.1.jsonl"],ty=4*1024*1024,ny=90*864e5;function ya(e,t){let n=da(e);Cp(e,(s,r)=>xe(s.fingerprints).some(i=>n.has(i))||t.project!==void 0&&U(s.project)===t.project||s.correction===!0&&Xe(t,r))}function Cp(e,t){
for(let n of Sp.map(s=>(0,ga.join)(e,s))){let s=(0,xs.existsSync)(n)?(0,xs.readFileSync)(n,"utf8").split(`
`).filter(Boolean):[],r=s.filter(i=>{let o=Ae(i);return o!==void 0&&!t(o,i)});r.length<s.length&&ee(n,r.map(i=>`${i}
`).join(""))}}var Qc=require("node:fs");var vs,_p={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function ba(e){return!e&&!vs?_p:{lang:e?.lang??vs?.lang,message:e?.message,abortEarly:e?.abortEarly??vs?.abortEarly,abortPipeEarly:e?.abortPipeEarly??vs?.abortPipeEarly}}var Tp;function Pp(e){return Tp?.get(e)}var Rp;function Op(e){return Rp?.get(e)}var Np;function Ip(e,t){return Np?.get(e)?.get(t)}function zr(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":t}function Re(e,t,n,s,r){let i=r&&"input"in r?r.input:n.value,o=r?.expected??e.expects??null,a=r?.received??zr(i),c={kind:e.kind,
type:e.type,input:i,expected:o,received:a,message:`Invalid ${t}: ${o?`Expected ${o} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:r?.path,issues:r?.issues,
lang:s.lang,abortEarly:s.abortEarly,abortPipeEarly:s.abortPipeEarly},u=e.kind==="schema",l=r?.message??e.message??Ip(e.reference,c.lang)??(u?Op(c.lang):null)??s.
message??Pp(c.lang);l!==void 0&&(c.message=typeof l=="function"?l(c):l),u&&(n.typed=!1),n.issues?n.issues.push(c):n.issues=[c]}function Fp(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function ka(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function rt(e){return e["~standard"]={version:1,vendor:"valibot",
validate:t=>e["~run"]({value:t},ba())},e}var ry=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function ws(e,t){return{kind:"validation",type:"check",reference:ws,async:!1,expects:null,requirement:e,message:t,"~run"(n,s){return n.typed&&!this.requirement(
n.value)&&Re(this,"input",n,s),n}}}function Es(e,t){return{kind:"validation",type:"max_length",reference:Es,async:!1,expects:`<=${e}`,requirement:e,message:t,"~run"(n,s){return n.typed&&n.value.length>
this.requirement&&Re(this,"length",n,s,{received:`${n.value.length}`}),n}}}function Vr(e){return{kind:"validation",type:"non_empty",reference:Vr,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&Re(this,"l\
ength",t,n,{received:"0"}),t}}}function As(e,t){return{kind:"validation",type:"regex",reference:As,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,s){return n.typed&&!this.requirement.
test(n.value)&&Re(this,"format",n,s),n}}}function Xr(e){return{kind:"transformation",type:"transform",reference:Xr,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}function Kr(){return{kind:"transformation",type:"trim",reference:Kr,async:!1,"~run"(e){return e.value=e.value.trim(),e}}}var $p={abortEarly:!0};function Lp(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function xa(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function Qr(e,t){return rt({kind:"schema",type:"array",reference:Qr,expects:"Array",async:!1,item:e,message:t,"~run"(n,s){let r=n.value;if(Array.isArray(r)){n.typed=
!0,n.value=[];for(let i=0;i<r.length;i++){let o=r[i],a=this.item["~run"]({value:o},s);if(a.issues){let c={type:"array",origin:"value",input:r,key:i,value:o};for(let u of a.
issues)u.path?u.path.unshift(c):u.path=[c],n.issues?.push(u);if(n.issues||(n.issues=a.issues),s.abortEarly){n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(
a.value)}}else Re(this,"type",n,s);return n}})}function _t(e,t){return rt({kind:"schema",type:"literal",reference:_t,expects:zr(e),async:!1,literal:e,message:t,"~run"(n,s){return Fp(n.value,this.literal)?n.typed=
!0:Re(this,"type",n,s),n}})}function Ss(e,t){return rt({kind:"schema",type:"optional",reference:Ss,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,s){return n.value===
void 0&&(this.default!==void 0&&(n.value=xa(this,n,s)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function Cs(e,t){return rt({kind:"schema",type:"picklist",reference:Cs,expects:ka(e.map(zr),"|"),async:!1,options:e,message:t,"~run"(n,s){return this.options.includes(
n.value)?n.typed=!0:Re(this,"type",n,s),n}})}function Tt(e,t){return rt({kind:"schema",type:"strict_object",reference:Tt,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let r=n.value;if(r&&typeof r==
"object"){n.typed=!0,n.value={};for(let i in this.entries){let o=this.entries[i],a=i in r;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nulli\
sh")&&o.default!==void 0){let c=a?r[i]:xa(o),u=o["~run"]({value:c},s);if(u.issues){let l={type:"object",origin:"value",input:r,key:i,value:c};for(let p of u.issues)
p.path?p.path.unshift(l):p.path=[l],n.issues?.push(p);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value[i]=u.value}else if(o.
fallback!==void 0)n.value[i]=Lp(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(Re(this,"key",n,s,{input:void 0,expected:`"${i}"`,
path:[{type:"object",origin:"key",input:r,key:i,value:r[i]}]}),s.abortEarly))break}if(!n.issues||!s.abortEarly){for(let i in r)if(!Object.prototype.hasOwnProperty.
call(this.entries,i)){Re(this,"key",n,s,{input:i,expected:"never",path:[{type:"object",origin:"key",input:r,key:i,value:r[i]}]});break}}}else Re(this,"type",n,s);
return n}})}function Jr(e){return rt({kind:"schema",type:"string",reference:Jr,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:Re(
this,"type",t,n),t}})}function Zr(){return rt({kind:"schema",type:"unknown",reference:Zr,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function Yr(e,t,n){return rt({kind:"\
schema",type:"variant",reference:Yr,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(s,r){let i=s.value;if(i&&typeof i=="object"){let o,a=0,c=this.key,
u=[],l=(p,d)=>{for(let h of p.options){if(h.type==="variant")l(h,new Set(d).add(h.key));else{let k=!0,x=0;for(let y of d){let m=h.entries[y];if(y in i?m["~run"](
{typed:!1,value:i[y]},$p).issues:m.type!=="exact_optional"&&m.type!=="optional"&&m.type!=="nullish"){k=!1,c!==y&&(a<x||a===x&&y in i&&!(c in i))&&(a=x,c=y,u=[]),
c===y&&u.push(h.entries[y].expects);break}x++}if(k){let y=h["~run"]({value:i},r);(!o||!o.typed&&y.typed)&&(o=y)}}if(o&&!o.issues)break}};if(l(this,new Set([this.
key])),o)return o;Re(this,"type",s,r,{input:i[c],expected:ka(u,"|"),path:[{type:"object",origin:"value",input:i,key:c,value:i[c]}]})}else Re(this,"type",s,r);return s}})}function _n(...e){return rt({...e[0],pipe:e,"~run"(t,n){for(let s of e)if(s.kind!=="metadata"){if(t.issues&&(s.kind==="schema"||s.kind==="transformation")){t.typed=
!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=s["~run"](t,n))}return t}})}function va(e,t,n){let s=e["~run"]({value:t},ba(n));return{typed:s.typed,success:!s.issues,output:s.value,issues:s.issues}}var ei=["extreme","high","medium"];var wa=["rm-recursive","find-delete","git-push","git-discard","git-refs","device","database","infra","protect-env","protect-lockfile","protect-key","protect-git"],
jp=["dev-server","commit-attribution","commit-and-push","skip-hooks"],Tn={off:["self-protect"],standard:[...wa,"self-protect"],strict:[...wa,...jp,"self-protect"]},
ti=Tn.strict;var Ea={"rm-recursive":"recursive deletes, except of build output","find-delete":"the same through find or xargs","git-push":"force pushes and deleting remote b\
ranches","git-discard":"discarding uncommitted work","git-refs":"dropping stashes and unmerged branches",device:"writing to or formatting a disk",database:"drop\
ping, emptying or resetting a database",infra:"destroying infrastructure and volumes","protect-env":"changing .env files","protect-lockfile":"changing lockfiles\
 by hand","protect-key":"changing private keys","protect-git":"changing files inside .git","dev-server":"starting a dev server","commit-attribution":"AI attribu\
tion in a commit message","commit-and-push":"commit and push in one command","skip-hooks":"skipping git hooks","self-protect":"changing otw's own settings and r\
ecords"};function Aa({program:e,subcommand:t,flags:n,path:s,commitMessage:r}){let i=(o,a)=>[o??[]].flat().join(a);return s?`changing ${i(s,", ")}`:r?`"${i(r,'" \
or "')}" in a commit message`:[e,t,n].flatMap(o=>i(o,"|")||[]).join(" ")}var si=["program","path","commitMessage"],ni=[...si,"subcommand","flags","corrections"],Sa=["id","message","folder"],Ca=100,_a=1e3,Mp=e=>typeof e=="string"&&e.trim()!==
""&&e.length<=_a;function _s(e){if(!We(e))return'must be an object, such as {"program": "npm", "message": "Use pnpm."}';for(let[t,n]of Object.entries(e)){let s=n===
void 0?void 0:Bp(t,n);if(s)return s}if(si.filter(t=>e[t]).length!==1)return`must have exactly one of ${si.join(", ")}`;if((e.subcommand||e.flags)&&!e.program)return"\
needs a program for its subcommand or flags"}function Bp(e,t){let n=ni.includes(e)&&Array.isArray(t)?t:[t],s=r=>n.every(i=>r.test(i));if(!ni.includes(e)&&!Sa.includes(
e))return`has the unknown key ${JSON.stringify(e)}; use ${[...ni,...Sa].join(", ")}`;if(e==="corrections"&&!Array.isArray(t))return"needs a list of ids for corr\
ections";if(!n.every(Mp))return`needs text of 1 to ${_a} characters for ${e}`;if(n.length>Ca||n.length===0&&e!=="corrections")return`needs 1 to ${Ca} values for\
 ${e}`;if(e==="id"&&!s(/^[\w.-]{1,60}$/))return"needs an id of up to 60 letters, digits and dashes";if(e==="program"&&!s(/^\S+$/))return"needs one word for prog\
ram; put the rest in subcommand or flags";if(e==="flags"&&!s(/^-\S+$/))return'needs flags such as "-f" or "--force"';if(e==="folder"&&!s(/^(?:~$|~?[\\/]|[a-z]:[\\/])/i))
return"needs an absolute folder, or one that starts with ~"}function Pt(e){return!e.includes("\uFFFD")}function Ta(e){let t=e.slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1);return!t.includes(".")&&!t.includes(
"@")?t:t.replace(/\.(?:exe|cmd|bat)$/i,"").replace(/(?<=.)@[^@]*$/,"")}function Ts(e){return`'${e.replaceAll("'","'\\''")}'`}function K(e){return new Set(e.trim().
split(/\s+/))}function L(e,t="",n=!1){let s=t.split(/\s+/),r=[],i=[],o;for(let c=0;c<e.length;c++){let u=e[c]??"",l=u.length>1&&u.startsWith("-");if(u==="--"||n&&!l){u==="--"&&
(o=i.length),i=i.concat(e.slice(l?c+1:c));break}if(!l)i.push(u);else if(s.includes(u))r.push([u,e[++c]]);else if(u.startsWith("--"))r.push(Pn(u));else for(let p=1;p<
Math.min(u.length,64);p++){let d=`-${u[p]}`,h=s.includes(d);if(r.push([d,h?u.slice(p+1)||e[++c]:void 0]),h)break}}let a=c=>{let u=c.split(" ");return r.filter(([
l])=>u.includes(l))};return{operands:i,dashesAt:o,has:c=>a(c).length>0,values:c=>a(c).flatMap(([,u])=>u??[])}}function Pn(e){let t=e.indexOf("=");return t<0?[e]:
[e.slice(0,t),e.slice(t+1)]}var Ps=/^[a-z]:(?:[\\/]|$)/i;function ri(e,t){let n=Ps.test(e)||Ps.test(t),s=n?t.replaceAll("\\","/").replace(/^\/([a-z])(?=\/|$)/i,"$1:"):t;return s.startsWith(
"/")||s.startsWith("\uFFFD")||Ps.test(s)?s:`${n?e.replaceAll("\\","/"):e}/${s}`}function ae(e,t="."){let[n="",...s]=ri(e,t).split("/"),r=[];for(let i of s)i==="\
.."?r.pop():i!==""&&i!=="."&&r.push(i);return[Ps.test(n)?n.toUpperCase():n,...r].join("/")||"/"}function Rs(e){return e.split("/").filter(Boolean).at(-1)??""}function Pa(e){
let t=e.lastIndexOf("/",e.length-2);return t<0?".":e.slice(0,t)||"/"}var bt={valued:"-p --package -c --call -w --workspace --registry",script:"-c --call"},Os={valued:"-s -n -t -c -x -y",folder:"-c",joins:!0},ii={valued:"-e -v -f"},
Rn={skip:1,valued:`-e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish --name --network
    --entrypoint --platform --index -l --label -m --memory --cpus --add-host --link`},Ra=new Map(Object.entries({sudo:{valued:"-u -g -h -p -C -D -R -T -U --user\
 --group --chdir",folder:"-D --chdir",idle:"-l"},doas:{valued:"-u -C"},env:{valued:"-u --unset -C --chdir -S --split-string",folder:"-C --chdir",script:"-S --sp\
lit-string"},"cross-env":{},dotenv:ii,"dotenv-cli":ii,"env-cmd":ii,command:{idle:"-v -V"},builtin:{},exec:{valued:"-a"},time:{valued:"-f -o"},nohup:{},setsid:{},
noglob:{},busybox:{},shx:{},corepack:{},caffeinate:{valued:"-t -w"},nice:{valued:"-n"},ionice:{valued:"-c -n"},stdbuf:{valued:"-i -o -e"},timeout:{valued:"-s -k\
 --signal --kill-after",skip:1},gtimeout:{valued:"-s -k --signal --kill-after",skip:1},flock:{valued:"-w -E",skip:1},watch:{valued:"-n --interval",joins:!0},ssh:{
valued:"-p -i -l -o -F -J -L -R -D -b -c -E -S",skip:1,joins:!0},"tmux new":Os,"tmux new-session":Os,"tmux new-window":Os,"tmux send-keys":Os,screen:{valued:"-S"},
npx:bt,pnpx:bt,bunx:bt,uvx:{valued:"--from --with -p --python"},"npm exec":bt,"npm x":bt,"pnpm exec":{},"pnpm dlx":bt,"yarn exec":{},"yarn dlx":bt,"bun x":bt,"b\
undle exec":{},"uv run":{valued:"--with -p --python --project --directory --package --extra --group --env-file"},"poetry run":{},"pipenv run":{},"pdm run":{},"p\
ipx run":{},"hatch run":{},"pixi run":{},"railway run":{},"conda run":{valued:"-n -p --name"},"direnv exec":{skip:1},"dotenv run":{},"dotenvx run":{valued:"-f -\
e"},"docker exec":Rn,"docker container exec":Rn,"docker run":Rn,"docker compose exec":Rn,"docker compose run":Rn})),Oa=["kubectl exec","oc exec","mise exec","mi\
se x","op run","doppler run","infisical run","aws-vault exec"],Wp="--filter -F -C --dir --prefix --cwd -w --workspace",Hp="-f --file -p --project-name --profile\
 --env-file --project-directory --context -H --host",oi=new Map([["git","-C -c --git-dir --work-tree --namespace --config-env"],["npm",Wp],["pnpm","--filter -F \
-C --dir"],["yarn","--cwd"],["bun","--filter -F --cwd"],["uv","--project --directory"],["docker",Hp],["kubectl","-n --namespace --context --kubeconfig"],["helm",
"-n --namespace --kube-context --kubeconfig"],["aws","--profile --region --endpoint-url --output"],["prisma","--schema --config"],["gh","-R --repo"],["gcloud","\
--project --account --configuration"],["cdk","--profile -a --app -c --context"],["pulumi","-C --cwd -s --stack"],["supabase","--workdir"],["alembic","-c --confi\
g -n --name -x"],["make","-C -f"]]);function Xt([e="",...t]){if(e==="docker-compose"||e==="podman-compose")return Xt(["docker","compose",...t]);let n=e==="podman"?"docker":e,s=i=>L(i,oi.get(n),!0).
operands,r=s(t);return n==="docker"&&r[0]==="compose"?[n,"compose",...s(r.slice(1))]:[n,...r]}function On({words:e,folder:t}){if(e[0]!=="git")return;let{operands:n,
values:s}=L(e.slice(1),oi.get("git"),!0),[r="",...i]=n,o=[...s("-C"),...s("--work-tree")];return{subcommand:r,args:i,folder:o.reduce((a,c)=>ae(a,c),t),config:s(
"-c")}}var qp=[["test",K(`pytest py.test unittest nose2 doctest tox nox behave jest vitest mocha ava tap uvu jasmine karma cypress c8
      nyc rspec cucumber phpunit pest paratest ctest bats busted prove gotestsum ginkgo invoke-pester coverage`)],["types",K("tsc tsgo vue-tsc svelte-check mypy\
 pyright basedpyright ty pyre flow phpstan psalm srb")],["lint",K(`eslint oxlint biome stylelint ruff flake8 pylint pyflakes rubocop standardrb golangci-lint st\
aticcheck
      shellcheck swiftlint ktlint detekt phpcs clang-tidy luacheck sqlfluff knip`)],["build",K("cc gcc g++ c++ clang clang++ javac kotlinc rustc swiftc ghc ninj\
a msbuild webpack esbuild rollup tsup py_compile compileall")],["suite",K("pre-commit lefthook act")]],ci=K(`npm pnpm yarn bun deno turbo nx lerna make gmake ju\
st mise task rake invoke poe hatch pdm
  go cargo gradle gradlew mvn mvnw sbt lein dotnet swift xcodebuild flutter dart mix rebar3 stack cabal dune zig bazel
  cmake meson composer rails artisan manage.py next nuxt astro vite ng playwright react-scripts`),Up=K("make gmake just rake task xcodebuild"),Gp=[["test",/(?:^|[:_./-])(?:t|(?:run)?tests?|specs?|e2e|unit|nextest|jest|vitest|pytest|coverage|cov)(?:$|[:_./-])|[a-z]Test$|^test[A-Z]/],
["types",/type-?check|check[:-]types|^(?:types|tsc|mypy|analyze)\b/],["lint",/lint|^(?:clippy|vet|credo)$/],["suite",/^(?:check|verify|validate|ci|qa|pre-?commit|pre-?push|preflight)\b/],
["build",/build|compile|^(?:assemble|bundle|package|all|dist)/]],ai=/^(?:i|install|add|remove|rm|uninstall|update|upgrade|get|mod|init|new|ls|list|view|info|why|outdated|audit|pm|doc|docs|env|version|config|clean|fmt|format|tidy|restore|trust|use|tasks|link|help)(?:$|[:-])/,
zp=K(`: . [ [[ test true false echo printf cd pushd popd pwd ls ll tree cat bat head tail less more nl wc grep
  egrep fgrep rg ag ack ast-grep sg find fd sed gsed awk gawk sd cut tr json.tool sort uniq diff cmp comm tee sponge xargs jq yq column
  paste file stat du df which whereis type command env printenv export unset set source read shift trap exit return local wait
  sleep date mkdir rmdir rm trash cp mv ln touch chmod chown mktemp basename dirname realpath readlink tar zip unzip gzip
  base64 xxd od md5sum shasum sha256sum ps pgrep kill pkill killall lsof whoami uname git gh glab jj hg svn patch
  apply_patch code pip pip3 uv poetry bundle gem brew apt apt-get otw prettier black isort gofmt goimports gofumpt rustfmt
  seq rev strings md5 uuidgen break continue oxfmt clang-format shfmt dprint get-content get-childitem select-string set-content write-output`),Ia=K("curl wget \
http xh"),Vp=/^(?:python[\d.]*|py|node|tsx|ruby|perl|php|bash|sh|zsh|pwsh)$/;function it(e){let[t="",...n]=e,s=t.toLowerCase(),r=n.findIndex(i=>/^--(?:version|help|collect-only|listTests)$/.
test(i));if(r>=0)return r>0&&it(e.slice(0,r+1))==="run"?"run":void 0;if(n.includes("--no-run"))return"build";if(s==="rtk")return it(/^(?:test|err|proxy)$/.test(
n[0]??"")?n.slice(1):n);if(s==="gh")return/^(?:pr checks|run watch)/.test(n.join(" "))?"suite":void 0;if(!(s===""||zp.has(s)||/^(?:ruff|biome) format/.test(`${s}\
 ${n[0]}`)))return Ia.has(s)?"run":Vp.test(s)?Xp(s,n):ci.has(s)?Kp(s,Xt(e).slice(1),n):s==="docker"||s==="docker-compose"?Na(n)??(n.includes("build")?"build":"r\
un"):Is(s)??Ns([s.replace(/\.\w+$/,""),...n.slice(0,1)])??Na(n)??"run"}function Na(e){let t=e.findIndex(n=>ci.has(n)||Is(n));return t<0?void 0:it(e.slice(t))}var Is=e=>qp.
find(([,t])=>t.has(e))?.[0];function Ns(e){let t=e.filter(s=>!/\s/.test(s)),n=new Set(t.flatMap(s=>Gp.find(([,r])=>r.test(s))?.[0]??[]));return n.size>1?"suite":
[...n][0]}function Xp(e,t){if(t.includes("--test"))return"test";if(t[0]==="-m")return it(t.slice(1));if(t[0]===(e==="php"?"-l":e.endsWith("sh")?"-n":"--check"))
return"lint";if(e==="perl"&&/^-\w*[pni]/.test(t[0]??""))return;if(t.some(r=>/^(?:-[cep]|--eval)$/.test(r)))return"run";let n=t.findIndex(r=>!r.startsWith("-")),
s=t[n]?.split("/").at(-1)??"";return ci.has(s)?it([s,...t.slice(n+1)]):Is(s)??Ns([t[n]?.replace(/\.\w+$/,"")??""])??"run"}function Kp(e,t,n){if(/^(?:go|cargo|dotnet|swift|dart|flutter)$/.
test(e)&&t[0]==="run")return"run";let s=t.filter(c=>!/^[-+]|=|^(?:run|run-script|exec)$/.test(c)),[r]=s;if(r===void 0)return Up.has(e)?"build":void 0;let i=`${e}\
 ${r}`;if(i==="npm ci"&&!n.includes("run"))return;if(/^(?:cargo|deno|astro) check$/.test(i))return"types";if(/^(?:gradlew?|mvnw?) (?:clean )?(?:build|install|package|verify)\b/.
test(`${e} ${s.join(" ")}`))return n.some(c=>/^-x$|skipTests/.test(c))?"build":"suite";let o=/^(?:npm|pnpm|yarn|bun|go|cargo)$/.test(e)&&r!=="workspace";if(o&&ai.
test(r))return;let a=Is(r)??Ns(o?[r]:s)??Ns(s);return a||(e==="cmake"?"build":s.every(c=>ai.test(c))||e==="mise"&&ai.test(r)?void 0:"run")}function ui(e){return/(?<![a-z])(?<!-)(?:release|deploy|publish|migrat|rollout|push|ship(?![a-z])|prod(?:uction)?(?![a-z]))|[a-z]-(?:release|deploy|publish|migrat)/i.
test(e)}var Nn="(?:py|vi|c|nex|unit)test|jest|mocha|rspec|phpunit|junit|tox|playwright|cypress|e2e",Qp=[["test",new RegExp(`\\b(?:tests?|specs?|suites?|${Nn})\\b|\\d (?:p\
ass|green)|\uD14C\uC2A4\uD2B8|\u30C6\u30B9\u30C8`)],["build",/\b(?:builds?|compil)|\ube4c\ub4dc|\ucef4\ud30c\uc77c|\u30d3\u30eb\u30c9|\u30b3\u30f3\u30d1\u30a4\u30eb/],["types",/\b(?:type[ -]?check|types\b|tsc|mypy)|\ud0c0\uc785|\u578b/],
["lint",/lint|\b(?:clippy|ruff)\b|\ub9b0\ud2b8|\u30ea\u30f3\u30c8/]];var Zp=`(?:tests?|specs?|suites?|${Nn})`,Yp=`(?:${Zp}|builds?|lint(?:ing|ers?)?|eslint|clippy|ruff|type[ -]?check(?:s|ing|er)?|tsc|mypy|checks)`,Sy=`(?:is|are|a\
ll|now|still|both|also|again|fully|ha(?:ve|s)|runs?|ran|cases?|remains?|stays?|continues? to|and|they|it|everything|c[ao]mes? back|goes|went|looks?|completed?s?\
|finishe[sd]|each|\\d+(?:/\\d+)?|of|${Yp})`,ef="(?= ?$| ?[^\\w ]| \\d| (?:now|again|locally|cleanly|successfully|fine|with|without|and|but|on|after|too|as|for|acr\
oss|under|including|here|consistently|reliably|in (?:\\d|both|all|full)))",Cy=`(?:pass(?:es|ed|ing)?|green|clean(?:ly)?|succe(?:eds?|eded|ssful(?:ly)?)|ok|happy\
|(?<=(?:all|looks?|are) )good)${ef}`;var tf="(?:not|never|n't)";var _y=`(?<!(?:${tf}|\\b(?:dont|stop|why|keep|you (?:always|\\w+ed|said)))\\b(?:(?! and )[^,;\u2014]){0,50})`;var Oy=`(?:\uD14C\uC2A4\uD2B8(?! ?(?:\uD658\uACBD|\uC11C\uBC84|\uACC4\uC815|\uB370\uC774\uD130))|\uBE4C\uB4DC|\uCEF4\uD30C\uC77C|\uB9B0\uD2B8|\uD0C0\uC785 ?(?:\uCCB4\uD06C|\uAC80\uC0AC)|\uAC80\uC0AC|\\b(?:tests?|build|lint|typecheck|checks|tsc|${Nn}\
)(?![a-z]))`;function Fs(e){if(e.length>4096)return[e.replace(/\{[^{}]*\}/g,"*")];let t=[],n=[e.replace(/\{\w+\.\.\w+(?:\.\.\d+)?\}/g,"*")];for(let s=n.pop();s!==void 0;s=n.
pop()){let r=/\{([^{},]*,[^{}]*)\}/.exec(s);if(!r){t.push(s);continue}let i=(r[1]??"").split(",").reverse(),o=t.length+n.length+i.length<=256;for(let a of o?i:[
"*"])n.push(s.slice(0,r.index)+a+s.slice(r.index+r[0].length))}return[...new Set(t)]}function Fa(e){let t=[];for(let[,n,s=""]of e.matchAll(/^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/gm)){let r=n==="Move to"?t.at(-1):void 0;r&&
(r.effect="delete"),t.push({path:s.trim(),effect:n==="Delete File"?"delete":"write"})}return t}var qe=e=>e.map(t=>({path:t,effect:"write"})),Kt=(e,t=!1)=>e.map(n=>({path:n,effect:"delete",recursive:t})),In=(e="")=>t=>qe(L(t,e).operands),li=e=>t=>qe(L(t,e).
values(e));function $s(e,t,n){return s=>{let r=s.filter((o,a)=>!(s[a-1]==="-i"&&a<s.length-1&&/^(?:\.\w+)?$/.test(o))),i=L(r.map(o=>o.replace(/^(-[a-zA-Z0]*i)[.~].*/,
"$1")),`${e} ${t}`);return n(i)?qe(i.operands.slice(i.has(t)?0:1)):[]}}function Rt(e,t,n=""){let{operands:s,values:r,has:i}=L(e,`-t --target-directory -S ${n}`),
[o]=r("-t --target-directory"),a=o??s.at(-1),c=o?s:s.slice(0,-1);if(a===void 0)return[];let u=i("-n --no-clobber --ignore-existing"),l=o!==void 0||c.length>1||/(?:^|\/)\.{0,2}$/.
test(a);return c.flatMap(p=>[...t?[{path:p,effect:"delete",moved:!0}]:[],{path:l?`${a}/${Rs(p)}`:a,effect:"write",source:p,onlyIfAbsent:u}])}var $a=e=>{let{operands:t,
has:n}=L(e);return n("--help --version")?[]:Kt(t,n("-r -R --recursive"))},La=e=>Kt(L(e).operands,!0),Da=$s("-l","-e -f --expression --file",({has:e})=>e("-i -I \
--in-place")),ja=$s("-M -I -r","-e -E",({has:e})=>e("-i")),Ma=$s("-i -v -F","-f",({values:e})=>e("-i").includes("inplace")),sf=$s("-o -p","--from-file",({has:e})=>e(
"-i --inplace")),Ba=In("-c --cmd -S -u"),Wa=(e,{input:t})=>Fa(e[0]??t??""),nb=new Map(Object.entries({rm:$a,unlink:$a,shred:e=>Kt(L(e,"-n -s").operands),rimraf:La,
"del-cli":La,trash:e=>Kt(L(e).operands),mv:e=>Rt(e,!0),cp:e=>Rt(e,!1),ln:e=>Rt(e,!1).map(t=>({...t,onlyIfAbsent:!L(e).has("-f --force")})),install:e=>Rt(e,!1,"-\
m -o -g"),scp:e=>Rt(e,!1,"-i -P -o -F"),rsync(e){let{operands:t,has:n}=L(e,"-e --exclude --include --filter");if(n("-n --dry-run"))return[];let s=e.some(i=>/^--del(?:ete|$)/.
test(i))&&!t.at(-1)?.includes(":"),r=Rt(e.filter(i=>!/^-\w*t/.test(i)),!1,"-e --exclude --include --filter");return s?[...r,...Kt(t.slice(-1),!0)]:r},tee:In(),sponge:In(),
truncate:In("-s -r --size"),ed:In("-p"),ex:Ba,vim:Ba,sed:Da,gsed:Da,perl:ja,ruby:ja,awk:Ma,gawk:Ma,yq:(e,t)=>sf(/^e(?:val)?$/.test(e[0]??"")?e.slice(1):e,t),sd:e=>qe(
L(e).operands.slice(2)),dd:e=>qe(e.filter(t=>t.startsWith("of=")).map(t=>t.slice(3))),sort:li("-o --output"),curl:li("-o --output"),wget:li("-O --output-documen\
t"),openssl:e=>qe(e.filter((t,n)=>/^-(?:key)?out$/.test(e[n-1]??""))),"ssh-keygen":e=>e.some(t=>/^-[lyFRBeLY]/.test(t))?[]:qe(L(e,"-f -t -C -N -b").values("-f")),
vercel(e){let[t,n,s=".env.local"]=L(e,"-e --environment --git-branch -t --token").operands;return t==="env"&&n==="pull"?qe([s]):[]},dotenvx(e){let[t=".env"]=L(e,
"-f --env-file").values("-f --env-file");return/^(?:set|encrypt|decrypt)$/.test(e[0]??"")&&!e.includes("--stdout")?qe([t]):[]},patch:(e,{input:t=""})=>qe([...L(
e,"-p -i -d").operands.slice(0,1),...Ha(t)]),apply_patch:Wa,applypatch:Wa,git(e,t){let{subcommand:n,args:s=[],folder:r=""}=On(t)??{},{operands:i,has:o}=L(s),a=[];
return n==="rm"&&!o("--cached -n --dry-run")&&(a=Kt(i)),n==="mv"&&(a=Rt(s,!0)),n==="apply"&&!o("--check --stat")&&(a=qe(Ha(t.input??""))),a.map(c=>({...c,path:ri(
r,c.path)}))}}));function Ha(e){return[...e.matchAll(/^\+\+\+ (?:b\/)?(\S+)/gm)].map(([,t=""])=>t)}function pi(e,t){switch(e.type){case"Script":case"CompoundList":case"AndOr":for(let n of e.commands)t(n);return;case"Statement":t(e.command);return;case"Command":
for(let n of e.prefix)t(n);e.name&&t(e.name);for(let n of e.suffix)t(n);return;case"Pipeline":for(let n of e.prefixes)t(n);for(let n of e.commands)t(n);return;case"\
Redirected":t(e.command);for(let n of e.redirects)t(n);return;case"If":t(e.clause),t(e.then);for(let n of e.elif)t(n);e.else&&t(e.else);return;case"Elif":t(e.clause),
t(e.then);return;case"For":case"Select":if(t(e.name),e.wordlist)for(let n of e.wordlist)t(n);t(e.body);return;case"While":t(e.clause),t(e.body);return;case"Func\
tion":case"Coproc":e.name&&t(e.name),t(e.body);return;case"Subshell":case"BraceGroup":t(e.body);return;case"Case":t(e.word);for(let n of e.items)t(n);return;case"\
CaseItem":for(let n of e.pattern)t(n);t(e.body);return;case"ArithmeticFor":{let n=e.initialize;n&&t(n);let s=e.test;s&&t(s);let r=e.update;r&&t(r),t(e.body);return}case"\
Word":case"Glob":case"ArithmeticWord":case"HereDocBody":case"BraceExpansion":case"ExtendedGlob":{let n=e.parts;if(n)for(let s of n)t(s);return}case"DoubleQuoted":case"\
LocaleString":for(let n of e.parts)t(n);return;case"ParameterExpansion":e.index&&t(e.index),e.operation&&t(e.operation);return;case"Default":case"Remove":case"T\
ransform":t(e.operand);return;case"CaseModification":e.operand&&t(e.operand);return;case"Replace":t(e.pattern),t(e.replacement);return;case"Slice":t(e.offset),e.
length&&t(e.length);return;case"Assignment":{let n=e.index;n&&t(n),t(e.value);return}case"ArrayValue":for(let n of e.elements)t(n);return;case"Redirect":case"He\
reString":e.descriptor&&t(e.descriptor),e.target&&t(e.target);return;case"HereDoc":e.descriptor&&t(e.descriptor),e.delimiter&&t(e.delimiter),t(e.body);return;case"\
CommandExpansion":case"ProcessSubstitution":case"ArithmeticCommandExpansion":{let n=e.script;n&&t(n);return}case"ArithmeticExpansion":case"ArithmeticCommand":case"\
ArithmeticGroup":case"TestCommand":case"TestGroup":{let n=e.expression;n&&t(n);return}case"ArithmeticBinary":case"TestBinary":t(e.left),t(e.right);return;case"A\
rithmeticUnary":case"TestUnary":t(e.operand);return;case"ArithmeticTernary":t(e.test),t(e.consequent),t(e.alternate);return;case"TestLogical":for(let n of e.operands)
t(n);return;case"TestNot":for(let n of e.negations)t(n);t(e.operand);return;case"Literal":case"SingleQuoted":case"AnsiCQuoted":case"SimpleExpansion":case"Names":case"\
Unknown":case"FileDescriptor":case"FileDescriptorVariable":case"HereDocDelimiter":case"Time":case"Negation":return;default:{let n=e;throw new TypeError(`Unexpec\
ted syntax node: ${n}`)}}}function qa(e){return e>=48&&e<=55}function fi(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}function rf(e){return e<=1114111?String.fromCodePoint(e):e>2147483647?
"":"\uFFFD".repeat(e<2097152?4:e<67108864?5:6)}var of=new TextDecoder("utf-8",{ignoreBOM:!0});function Ua(e){return of.decode(new Uint8Array(e))}function af(e,t,n){
if(e.charCodeAt(t)!==92||t+2>n)return;let s=e.charCodeAt(t+1),r=t+2,i=r;if(s===120){if(r<n&&e.charCodeAt(r)===123){for(i++;i<n&&fi(e.charCodeAt(i));)i++;return{
value:Number.parseInt(e.slice(Math.max(r+1,i-2),i)||"0",16),end:i<n&&e.charCodeAt(i)===125?i+1:i}}for(;i<n&&i-r<2&&fi(e.charCodeAt(i));)i++;return i===r?void 0:
{value:Number.parseInt(e.slice(r,i),16),end:i}}if(qa(s)){for(;i<n&&i-r<2&&qa(e.charCodeAt(i));)i++;return{value:Number.parseInt(e.slice(t+1,i),8)&255,end:i}}}function Qt(e,t,n){
let s=t,r="",i=[],o=-1;for(;s<n&&e.charCodeAt(s)!==39;){let c=s,u=af(e,s,n);if(u&&u.value>=128){i.push(u.value),s=u.end;continue}if(i.length>0&&(r+=Ua(i),i=[]),
u){u.value===0&&o===-1&&(o=r.length),r+=String.fromCharCode(u.value),s=u.end;continue}if(e.charCodeAt(s)!==92||s+1>=n){let p=s;for(;s<n;){let d=e.charCodeAt(s);
if(d===39||d===92&&s+1<n)break;s++}r+=e.slice(p,s);continue}s++;let l=e[s++];switch(l){case"a":r+="\x07";break;case"b":r+="\b";break;case"e":case"E":r+="\x1B";break;case"\
f":r+="\f";break;case"n":r+=`
`;break;case"r":r+="\r";break;case"t":r+="	";break;case"v":r+="\v";break;case"\\":r+="\\";break;case"'":r+="'";break;case'"':r+='"';break;case"?":r+="?";break;case`\

`:break;case"c":{let p=s<n?e.charCodeAt(s):39;if(p===39){r+=e.slice(c,s);break}if(s++,p===92){let h=s<n&&e.charCodeAt(s)===92;h&&s++,r+="",!h&&s<n&&(r+=e[s],s++);
break}let d=p===63?127:p&31;d===0&&p<128&&o===-1&&(o=r.length),r+=String.fromCharCode(d);break}case"u":case"U":{let p=s,d=l==="u"?4:8;for(;s<n&&s-p<d&&fi(e.charCodeAt(
s));)s++;if(s===p){r+=`\\${l}`;break}let h=Number.parseInt(e.slice(p,s),16);h===0&&o===-1&&(o=r.length),r+=rf(h);break}default:r+=`\\${l}`;break}}i.length>0&&(r+=
Ua(i)),o!==-1&&(r=r.slice(0,o));let a=s<n;return a&&s++,{value:r,end:s,closed:a}}var Le=class e{static _resolveScript;type;pos;end;text;#e;#t=void 0;constructor(t,n,s,r,i){this.type=t,this.pos=n,this.end=s,this.text=r,this.#e=i}get script(){
let t=this.#e;if(t!==void 0){let n=e._resolveScript(t.source,t.start,t.end,t.depth,t.parenBoundary,t.context);t.context===void 0&&(n.source=t.source),this.script=
n}return this.#t}set script(t){this.#t=t,this.#e=void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,script:this.script}}},Ls=class extends Le{operator;constructor(t,n,s,r,i){
super("ProcessSubstitution",t,n,s,i),this.operator=r}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,operator:this.operator,script:this.
script}}},Jt=class e{static _resolveExpression;type="ArithmeticExpansion";pos;end;text;#e;#t=void 0;constructor(t,n,s,r){this.pos=t,this.end=n,this.text=s,this.#e=
r}get expression(){let t=this.#e;return t!==void 0&&(this.expression=e._resolveExpression(t.body,t.offset,t.source,t.depth,t.context,t.depth+1)),this.#t}set expression(t){
this.#t=t,this.#e=void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,expression:this.expression}}};function cf(e){let t="";for(let n of e)t+=n.type==="Literal"?n.value:n.text;return t}function Ds(e){let t=e.indexOf("\\");if(t===-1)return e;let n="",s=0;for(let r=t;r<
e.length;r++)if(e.charCodeAt(r)===92){if(n+=e.slice(s,r),r++,r>=e.length){n+="\\",s=r;break}e.charCodeAt(r)!==10&&(n+=e[r]),s=r+1}return n+e.slice(s)}function Ga(e){
let t=1;for(;e[t]==="\\"&&e[t+1]===`
`;)t+=2;return t===1||e[t]!=="("?e:e[0]+e.slice(t)}function js(e){let t="";for(let n of e)switch(n.type){case"Literal":case"Glob":case"SingleQuoted":case"AnsiCQ\
uoted":t+=n.value;break;case"DoubleQuoted":case"LocaleString":t+=cf(n.parts);break;case"CommandExpansion":t+=n.text[0]==="$"?Ga(n.text):n.text;break;case"Extend\
edGlob":t+=Ga(n.text);break;default:t+=n.text;break}return t}var pe=class{type="Word";text;pos;end;#e;#t;#s;#n;#r=null;constructor(t,n,s,r,i,o=0){this.text=t,this.pos=n,this.end=s,this.#e=r,this.#t=i,this.#s=o,this.#n=i===
void 0?void 0:null}get value(){if(this.#r===null){let t=this.#e===void 0&&this.#n===null?void 0:this.parts;this.#r=t?js(t):Ds(this.text)}return this.#r}get parts(){
return this.#n===null&&(this.#n=this.#t?.(this.#e??"",this,this.#s)??void 0),this.#n}set parts(t){this.#n=t??void 0}toJSON(){return{type:this.type,text:this.text,
pos:this.pos,end:this.end,parts:this.parts,value:this.value}}};function Zt(e){let t=e===void 0?void 0:di(e),n=e===void 0?void 0:hi(e);return{boundaries:t,failures:n,wordParts:void 0,embeddedParts:void 0,arrayParts:void 0}}function di(e){
return e.boundaries??(e.boundaries=new Map)}function hi(e){return e.failures??(e.failures=new Map)}function te(e,t,n){for(;t+1<n&&e.charCodeAt(t)===92&&e.charCodeAt(t+1)===10;)t+=2;return t}function vt(e){return/[*?[]/.test(e)}var Ke=new Uint8Array(128);Ke[33]=1;Ke[94]=1;Ke[91]=1;Ke[93]=1;Ke[58]=1;Ke[46]=1;Ke[61]=1;Ke[45]=1;Ke[92]=1;function uf(e,t,n,s,r){
let i=n-1;for(;i>t&&e.charCodeAt(i)!==93;)i--;if(i===t)return null;let o=[],a=[],c=[],u=0,l=!1;for(let m=t;m<n;m++){for(;s&&u<s.length&&s[u].end<=m+r;)u++;let S=s?.[u],
v=m,w=0;if(S&&S.pos<=m+r&&S.type!=="Literal")m=S.end-r-1;else{if(w=e.charCodeAt(m),w===92&&m+1<n&&e.charCodeAt(m+1)===10){m++;continue}(w>=128||!Ke[w])&&(w=0)}let b=a.
length-1;if(w===0&&b>=0&&a[b]===0){c[b]++;continue}b>=0&&a[b]===91&&(w===58||w===61||w===46)&&(l=!0),o.push(v),a.push(w),c.push(1)}let p=a.length,d;if(l){d=new Int32Array(
p).fill(-1);let m=-1,S=-1,v=-1,w=-1;for(let b=p-1;b>=0;b--){let A=a[b+2];if(A===93?m=b+2:a[b+3]===93&&(A===58?S=b+2:A===61?v=b+2:A===46&&(w=b+2)),a[b]!==91)continue;
let E=a[b+1],C=E===58?S:E===61?v:E===46?w:-1;C!==-1&&(E===46||m===-1||m>C)&&(d[b]=C+2)}}let h=m=>d===void 0?-1:d[m],k=new Int32Array(p+2).fill(-1),x=(m,S)=>{if(m>=
p)return-1;if(S&&a[m]===45&&m+1<p&&a[m+1]!==93){let v=m+1;if(a[v]===92){if(v+1>=p)return-1;v++}let w=v+1;if(a[v]===91&&a[v+1]===46){let b=h(v);b!==-1&&(w=b)}else if(a[v]===
0&&c[v]>1)return k[v];return w>=p?-1:a[w]===93?w+1:k[w]}return a[m]===93?m+1:k[m]};for(let m=p-1;m>=0;m--){let S=a[m],v=m+1,w=!0;if(S===92){if(m+1>=p)continue;v=
m+2}else if(S===91){let b=a[m+1];if(b===58||b===61||b===46){let A=h(m);A!==-1&&(v=A,w=b===46)}}k[m]=x(v,w)}let y=new Map;for(let m=0;m<p;m++){if(a[m]!==91)continue;
let S=m+1;if((a[S]===33||a[S]===94)&&S++,S>=p)continue;let v=a[S]===93?x(S+1,!0):k[S];v!==-1&&y.set(o[m],o[v-1]+1)}return y}function mi(e,t,n,s,r,i,o){for(;t<n;){
for(;s&&r<s.length&&s[r].end<=t+i;)r++;let a=s?.[r];if(a&&a.pos===t+i&&a.end<=n+i){o.push(a),t=a.end-i,r++;continue}let c=a?Math.min(n,(a.pos>t+i?a.pos:a.end)-i):
n,u=e.slice(t,c);o.push({type:"Literal",pos:t+i,end:c+i,text:u,value:Ds(u)}),t=c}return r}function Qe(e,t,n,s,r=0){let i,o,a=0,c=0,u=t;for(let l=t;l<n;l++){for(;s&&
a<s.length&&s[a].end<=l+r;)a++;let p=s?.[a];if(p&&p.pos<=l+r&&p.type!=="Literal"){l=p.end-r-1;continue}let d=e.charCodeAt(l);if(d===92){l++;continue}let h;if(d===
42||d===63){let y=p?Math.min(n,p.end-r):n,m=te(e,l+1,y);if(m<y&&e.charCodeAt(m)===40)continue;if(h=l+1,d===42)for(;h<y&&e.charCodeAt(h)===42;){let S=te(e,h+1,y);
if(S<y&&e.charCodeAt(S)===40)break;h++}}else if(d===91){o===void 0&&(o=uf(e,l,n,s,r));let y=o?.get(l);if(y===void 0)continue;h=y}else continue;i||(i=[]),c=mi(e,
u,l,s,c,r,i);let k=e.slice(l,h),x;if(d===91){let y=[];c=mi(e,l+1,h-1,s,c,r,y),x={type:"Glob",kind:"bracket",pos:l+r,end:h+r,text:k,value:"["+js(y)+"]",parts:y}}else
x={type:"Glob",kind:d===42?"star":"question",pos:l+r,end:h+r,text:k,value:k,parts:void 0};i.push(x),u=h,l=h-1}return i?(mi(e,u,n,s,c,r,i),i):s??void 0}var f={Word:0,Assignment:1,Semi:2,Newline:3,Pipe:4,And:5,Or:6,Amp:7,LParen:8,RParen:9,LBrace:10,RBrace:11,Bang:12,If:13,Then:14,Else:15,Elif:16,Fi:17,Do:18,Done:19,
For:20,While:21,Until:22,In:23,Case:24,Esac:25,Function:26,DoubleSemi:27,SemiAmp:28,DoubleSemiAmp:29,Select:30,DblLBracket:31,DblRBracket:32,EOF:33,ArithCmd:34,
Coproc:35,Redirect:36},Ms=class{token=f.EOF;_value="";_owner;pos=0;end=0;fileDescriptor=void 0;variableName=void 0;descriptorEnd=0;delimiterQuoted=!1;content=void 0;targetPos=0;targetEnd=0;assignmentOperatorPos=-1;raw=!1;keywordEligible=!1;constructor(t=null){
this._owner=t}get value(){return this._value??(this._value=this._owner===null?"":this._owner._tokenValue(this.pos,this.end,this.raw))}set value(t){this._value=t}reset(){
this.token=f.EOF,this._value="",this.pos=0,this.end=0,this.fileDescriptor=void 0,this.variableName=void 0,this.descriptorEnd=0,this.delimiterQuoted=!1,this.content=
void 0,this.targetPos=0,this.targetEnd=0,this.assignmentOperatorPos=-1,this.raw=!1,this.keywordEligible=!1}copyFrom(t){this.token=t.token,this._value=t._value,this.
pos=t.pos,this.end=t.end,this.fileDescriptor=t.fileDescriptor,this.variableName=t.variableName,this.descriptorEnd=t.descriptorEnd,this.delimiterQuoted=t.delimiterQuoted,
this.content=t.content,this.targetPos=t.targetPos,this.targetEnd=t.targetEnd,this.assignmentOperatorPos=t.assignmentOperatorPos,this.raw=t.raw,this.keywordEligible=
t.keywordEligible}},za=new Map([["if",f.If],["then",f.Then],["else",f.Else],["elif",f.Elif],["fi",f.Fi],["do",f.Do],["done",f.Done],["for",f.For],["while",f.While],
["until",f.Until],["in",f.In],["case",f.Case],["esac",f.Esac],["function",f.Function],["select",f.Select],["coproc",f.Coproc],["!",f.Bang],["{",f.LBrace],["}",f.
RBrace]]);var q=new Uint8Array(128);q[124]=1;q[38]=1;q[59]=1;q[40]=1;q[41]=1;q[60]=1;q[62]=1;q[32]=1;q[9]=1;q[10]=1;q[92]=2;q[39]=2;q[34]=2;q[36]=2;q[96]=2;q[123]=2;function Ot(e,t,n){
for(;t<n;){let s=e.charCodeAt(t);if(s===32||s===9)t++;else if(s===92&&t+1<n&&e.charCodeAt(t+1)===10)t+=2;else break}return t}function Va(e){return e<128&&(q[e]&
1)!==0}function lf(e,t,n){let s=te(e,t,n);if(s<n&&!Va(e.charCodeAt(s)))return!1;let r=s=Ot(e,s,n);for(;s<n&&(e.charCodeAt(s)>=128||q[e.charCodeAt(s)]===0);)s++;
if(s>=n)return!0;let i=e.charCodeAt(s);if(i===59||i===38||i===124||i===41)return!1;if(s===r)return i!==10;if(i!==32&&i!==9&&i!==10)return!0;for(s=Ot(e,s,n);s<n&&
e.charCodeAt(s)===10;)s=Ot(e,s+1,n);if(s>=n||e.charCodeAt(s)===35)return!0;let o=te(e,s+2,n);return e.startsWith("in",s)&&(o>=n||Va(e.charCodeAt(o)))}var nc=new Uint8Array(
128);for(let e of[9,10,32,33,37,38,40,41,42,43,44,45,47,58,60,61,62,63,94,124])nc[e]=1;function sn(e,t,n){for(let s=t;s<n;s++){let r=e.charCodeAt(s);if(r===92||
r===39||r===34||r===36||r===96||(r===60||r===62)&&s+1<n&&e.charCodeAt(s+1)===40)return!0}return!1}function Xa(e,t,n=!1,s){let r=0,i=0;for(let o=0;o<e.length;o++){
let a=e.charCodeAt(o);if(a===92){o++;continue}if(a===123){r++;continue}if(a===125){r>0&&r--;continue}if(a===39){for(o++;o<e.length&&e.charCodeAt(o)!==39;)o++;continue}
if(a===34){for(o++;o<e.length;){let u=e.charCodeAt(o);if(u===34)break;if(u===92){o+=2;continue}let l=s?.(o,!0)??o;if(l>o){o=l;continue}o++}continue}let c=s?.(o,
!1)??o;if(c>o){o=c-1;continue}if(n&&r===0){if(a===63){i++;continue}if(a===58&&i>0){i--;continue}}if(a===t&&r===0)return o}return-1}var ct=new Uint8Array(128);for(let e=97;e<=
122;e++)ct[e]=3;for(let e=65;e<=90;e++)ct[e]=3;for(let e=48;e<=57;e++)ct[e]=2;ct[95]=3;var ut=new Uint8Array(128);ut[63]=1;ut[64]=1;ut[42]=1;ut[43]=1;ut[33]=1;ut[61]=
1;function Ka(e){return e<128&&e!==61&&ut[e]===1}var pf={63:"?",64:"@",42:"*",43:"+",33:"!"};function Qa(e){let t=e.type;return t==="Literal"||t==="SimpleExpans\
ion"||t==="ParameterExpansion"||t==="CommandExpansion"||t==="ArithmeticExpansion"}function ff(e,t,n){for(let s=t;s<n;s++){let r=e.charCodeAt(s);if(r<48||r>57)return!1}
return n>t}var Oe=-1,yi=0,Ja=1,bi=2,Za=3,de=4;function df(e,t){let n=e[e.length-1],s=t[0],r=0;n?.type==="Literal"&&s?.type==="Literal"&&n.end===s.pos&&(e[e.length-
1]={type:"Literal",pos:n.pos,end:s.end,text:n.text+s.text,value:n.value+s.value},r=1);for(let i=r;i<t.length;i++)e.push(t[i]);return e}function Ya(e){return e<Oe}
function ec(e){return-e-2}function gi(e,t,n,s){let r=s;for(let i=t;i<n&&r>=0;i++){let o=e.charCodeAt(i);if(r>=de)o===91?r++:o===93&&--r===de&&(r=bi);else if(r===
yi)r=o<128&&ct[o]&1?Ja:Oe;else if(r===Ja){if(o<128&&ct[o]&2)continue;o===91?r=de+1:o===43?r=Za:r=o===61?-i-2:Oe}else r===bi?o===43?r=Za:r=o===61?-i-2:Oe:r=o===61?
-i-2:Oe}return r}function ie(e,t,n,s=0,r=0){e.token=t,e._value=n,e.pos=s,e.end=r,e.fileDescriptor=void 0,e.variableName=void 0,e.descriptorEnd=0,e.delimiterQuoted=
!1,e.content=void 0,e.assignmentOperatorPos=-1,e.raw=!1,e.keywordEligible=!1}function ot(e,t,n,s,r){e.token=t,e._value=null,e.pos=n,e.end=s,e.fileDescriptor=void 0,
e.variableName=void 0,e.descriptorEnd=0,e.delimiterQuoted=!1,e.content=void 0,e.assignmentOperatorPos=-1,e.raw=r,e.keywordEligible=!1}function tc(e,t,n){switch(e.
charCodeAt(t)){case 33:return n===1?f.Bang:void 0;case 123:return n===1?f.LBrace:void 0;case 125:return n===1?f.RBrace:void 0;case 105:{if(n!==2)return;let s=e.
charCodeAt(t+1);return s===102?f.If:s===110?f.In:void 0}case 102:return n===2?e.charCodeAt(t+1)===105?f.Fi:void 0:n===3?e.startsWith("for",t)?f.For:void 0:n===8&&
e.startsWith("function",t)?f.Function:void 0;case 116:return n===4&&e.startsWith("then",t)?f.Then:void 0;case 101:return n!==4?void 0:e.startsWith("else",t)?f.Else:
e.startsWith("elif",t)?f.Elif:e.startsWith("esac",t)?f.Esac:void 0;case 100:return n===2?e.charCodeAt(t+1)===111?f.Do:void 0:n===4&&e.startsWith("done",t)?f.Done:
void 0;case 99:return n===4?e.startsWith("case",t)?f.Case:void 0:n===6&&e.startsWith("coproc",t)?f.Coproc:void 0;case 119:return n===5&&e.startsWith("while",t)?
f.While:void 0;case 117:return n===5&&e.startsWith("until",t)?f.Until:void 0;case 115:return n===6&&e.startsWith("select",t)?f.Select:void 0;default:return}}var g={
Normal:0,CommandStart:1,TestMode:2,CommandPrefix:3,Declaration:4,ArrayElement:5,FunctionName:6,CasePattern:7,EvalArgument:8};function hf(e){return e===32||e===9||
e===10||e===124}var Se=class e{static _findSubstitutionEnd;src;srcEnd;parenBoundary;pos;current;nextState;hasPeek;pendingHereDocs;substitutionContext;_errors=null;_buildParts=!1;_buildValue=!1;_nestingDepth=0;constructor(t,n=0,s=t.
length,r=!1,i=Zt()){if(this.src=t,this.srcEnd=s,this.parenBoundary=r,this.pos=n,this.current=new Ms(this),this.nextState=new Ms(this),this.hasPeek=!1,this.pendingHereDocs=
null,this.substitutionContext=i,n===0&&t.charCodeAt(0)===35&&t.charCodeAt(1)===33){let o=t.indexOf(`
`);this.pos=o===-1?this.srcEnd:o+1}}getSource(){return this.src}fork(t,n,s=!1){let r=new e(this.src,t,n,s,this.substitutionContext);return r._nestingDepth=this.
_nestingDepth,r}getSubstitutionContext(){return this.substitutionContext}get errors(){return this._errors??(this._errors=[])}commandExpansion(t,n,s,r,i=!1){let o=this.
scriptWindow(this.src,s,s+r.length,i);return new Le("CommandExpansion",t,this.pos,n,o)}decodedCommandExpansion(t,n,s){let r=this.scriptWindow(s,0,s.length,!1,!0);
return new Le("CommandExpansion",t,this.pos,n,r)}processSubstitution(t,n,s,r){let i=this.scriptWindow(this.src,t+2,t+2+r.length,!this._unbalanced);return new Ls(
t,this.pos,n,s,i)}scriptWindow(t,n,s,r,i=!1){if(this._nestingDepth>256)return;let o=i?void 0:this.substitutionContext;return{source:t,start:n,end:s,depth:this._nestingDepth+
1,parenBoundary:r,context:o}}getPos(){return this.pos}findSubstitutionEnd(t,n,s=this._nestingDepth+1){return e._findSubstitutionEnd===void 0?-1:e._findSubstitutionEnd(
this.src,t,n,s,this.substitutionContext)}_tokenValue(t,n,s){return s?this.src.slice(t,n):this.wordValueOf(t,n)}wordValueOf(t,n){let s=this.pos,r=this.srcEnd,i=this.
_bracketWindow,o=this._arithmeticBracketWindow,a=this._buildValue,c=this._unbalanced,u=this._errors===null?0:this._errors.length;this.pos=t,this.srcEnd=n,this._buildValue=
!0,this.readWordText(),this.pos<n&&this._wordAssignmentState!==void 0&&this._wordAssignmentState>=de&&(this.pos=t,this.readWordText(!0));let l=this._wordText;return this.
pos=s,this.srcEnd=r,this._bracketWindow=i,this._arithmeticBracketWindow=o,this._buildValue=a,this._unbalanced=c,this._errors!==null&&(this._errors.length=u),l}findClosingBracket(t,n=this.
srcEnd){let s=Math.min(n,this.srcEnd),r=this._bracketWindow;if((!r||r.limit!==s)&&(r={limit:s,depth:this._nestingDepth,last:this.src.lastIndexOf("]",s-1)},this.
_bracketWindow=r),t>r.last||(r.depth!==this._nestingDepth&&(r={limit:s,depth:this._nestingDepth,last:r.last},this._bracketWindow=r),r.failed?.has(t)))return-1;let i=[],
o=this.findClosingShellDelimiter(t,n,93,!1,!0,i);if(o===-1){let a=r.failed??(r.failed=new Set);for(let c of i)for(let u of c)a.add(u)}return o}findClosingArithmeticBracket(t,n=this.
srcEnd){let s=Math.min(n,this.srcEnd),r=this._arithmeticBracketWindow;return(!r||r.end!==s||r.depth!==this._nestingDepth)&&(r={end:s,depth:this._nestingDepth,failed:new Set},
this._arithmeticBracketWindow=r),r.failed.has(t)?-1:this.findClosingShellDelimiter(t,n,93,!1,!1,void 0,r.failed)}findClosingBrace(t,n=this.srcEnd){return this.findClosingShellDelimiter(
t,n,125)}findClosingParenthesis(t,n=this.srcEnd){let s=this.pos,r=this.srcEnd,i=this._bracketWindow,o=this._arithmeticBracketWindow,a=this._unbalanced;this.pos=
t,this.srcEnd=Math.min(n,this.srcEnd),this.extractBalanced();let c=this._unbalanced?-1:this.pos-1;return this.pos=s,this.srcEnd=r,this._bracketWindow=i,this._arithmeticBracketWindow=
o,this._unbalanced=a,c}findArithmeticExpansionEnd(t,n=this.srcEnd){let s=this.fork(t,n);return s.pos=t+1,s.scanArithmeticBody(),s.pos}findArithmeticWordEnd(t,n=this.
srcEnd){let s=this.fork(t,n);return s.pos=t,s.scanArithmeticWordEnd()}scanArithmeticWordEnd(){for(;this.pos<this.srcEnd;){let t=this.src.charCodeAt(this.pos);if(t===
36){this.readDollar();continue}if(t===96){this.readBacktickExpansion();continue}if(t===39){this.pos++,this.skipSQ();continue}if(t===34){this.pos++,this.skipDQ();
continue}if(t===92){this.pos+=2;continue}if(t===91){let n=this.findClosingBracket(this.pos+1);if(n!==-1){this.pos=n+1;continue}}if((t===60||t===62)&&this.src.charCodeAt(
this.pos+1)===40){this.pos+=2,this.extractBalanced();continue}if(t<128&&nc[t])break;this.pos++}return this.pos}findExtglobEnd(t){let n=this.src,s=this.srcEnd,r=this.
pos,i=this._unbalanced,o=1,a=t;for(;a<s;){let c=n.charCodeAt(a);if(c===41&&--o===0)break;if(c===40&&o++,c===92)a+=2;else if(c===39||c===34)this.pos=a+1,c===39?this.
skipSQ():this.skipDQ(),a=this.pos;else if(c===96){for(a++;a<s&&n.charCodeAt(a)!==96;)a+=n.charCodeAt(a)===92?2:1;a++}else c===36&&n.charCodeAt(a+1)===39?a=Qt(n,
a+2,s).end:a+=c===36&&n.charCodeAt(a+1)===36?2:1}return this.pos=r,this._unbalanced=i,a<s?a:-1}findClosingShellDelimiter(t,n,s,r=!1,i=!0,o,a){let c=this.pos,u=this.
srcEnd,l=this._bracketWindow,p=this._arithmeticBracketWindow,d=this._unbalanced;this.srcEnd=Math.min(n,this.srcEnd);let h=[s];o?.push([]);let k=a?[t]:void 0,x=t,
y=!0,m=-1;for(;x<this.srcEnd;){let S=h[h.length-1];o&&S===93&&o[o.length-1].push(x);let v=this.src.charCodeAt(x);if(v===92){x+1<this.srcEnd&&this.src.charCodeAt(
x+1)!==10&&(y=!1),x+=2;continue}if(v===35&&r&&h.length===1&&y){for(;x<this.srcEnd&&this.src.charCodeAt(x)!==10;)x++;continue}if(v===39){this.pos=x+1,this.skipSQ(),
x=this.pos,y=!1;continue}if(v===34){this.pos=x+1,this.skipDQ(),x=this.pos,y=!1;continue}if(v===96){for(x++;x<this.srcEnd&&this.src.charCodeAt(x)!==96;)this.src.
charCodeAt(x)===92&&x++,x++;x<this.srcEnd&&x++,y=!1;continue}if(v===36&&x+1<this.srcEnd&&this.src.charCodeAt(x+1)===40||(v===60||v===62)&&x+1<this.srcEnd&&this.
src.charCodeAt(x+1)===40){this.pos=x+2,this.extractBalanced(),x=this.pos,y=!1;continue}if(v===36&&x+1<this.srcEnd){let w=this.src.charCodeAt(x+1);if(w===39){x=Qt(
this.src,x+2,this.srcEnd).end,y=!1;continue}if(w===36){x+=2,y=!1;continue}if(w===123&&i){h.push(125),o?.push([]),x+=2,y=!1;continue}}if(r&&h.length===1&&(v===91&&
y?(h.push(93),o?.push([])):m===-1&&(v===59||v===38||v===124||v===60||v===62||v===40&&!Ka(this.src.charCodeAt(x-1)))&&(m=x)),S===93&&v===91)h.push(93),o?.push([]),
k?.push(x+1);else if(S===41&&v===40)h.push(41),o?.push([]);else if(v===S){if(h.pop(),k?.pop(),o?.pop(),h.length===0)return this.pos=c,this.srcEnd=u,this._bracketWindow=
l,this._arithmeticBracketWindow=p,this._unbalanced=d,m!==-1&&this.errors.push({message:`unexpected '${this.src[m]}' in array assignment`,pos:m}),x;y=!1,x++;continue}
y=v<128&&(q[v]&1)!==0,x++}if(k)for(let S of k)a.add(S);return this.pos=c,this.srcEnd=u,this._bracketWindow=l,this._arithmeticBracketWindow=p,this._unbalanced=d,
-1}scanBraceExpansion(t,n){let s=this.src,r=this.srcEnd,i=n.get(t);if(i!==void 0)return i;let o=this.pos,a=this._unbalanced,c=this._errors===null?0:this._errors.
length,u=[t,0],l=t+1;for(;l<r;){let p=s.charCodeAt(l),d=p<128?q[p]:0;if(d===0){if(l++,p===125){let k=u.pop();if(n.set(u.pop(),k?l:-1),u.length===0)break}else(p===
44||p===46&&s.charCodeAt(l)===46)&&(u[u.length-1]=1);continue}let h=l+1<r?s.charCodeAt(l+1):0;if(d&1)if(h===40&&(p===60||p===62))this.pos=l+2,this.extractBalanced(),
l=this.pos;else if(p===40&&Ka(s.charCodeAt(l-1))){let k=this.findExtglobEnd(l+1);if(k===-1)break;l=k+1}else break;else if(p===92)l+=2;else if(p===39)this.pos=l+
1,this.skipSQ(),l=this.pos;else if(p===34)this.pos=l+1,this.skipDQ(),l=this.pos;else if(p===96){for(l++;l<r&&s.charCodeAt(l)!==96;)l+=s.charCodeAt(l)===92?2:1;l++}else if(p===
123)u.push(l,0),l++;else if(h===39)l=Qt(s,l+2,r).end;else if(h===123){let k=this.findClosingBrace(l+2,r);if(k===-1)break;l=k+1}else h===40?(this.pos=l+2,this.extractBalanced(),
l=this.pos):l++}this.pos=o,this._unbalanced=a,this._errors!==null&&(this._errors.length=c);for(let p=0;p<u.length;p+=2)n.set(u[p],-1);return n.get(t)}skipSubshellBody(){
return this.extractBalanced(!1),this._unbalanced?-1:this.pos}skipCompoundBody(t){let n=[{close:t,phase:t===f.Esac?"case-pattern":"commands"}],s=!0;for(;;){let r=n[n.
length-1].phase,i=s?g.CommandStart:g.Normal;r==="function-name"?i=g.FunctionName:r==="case-pattern"&&s&&(i=g.CasePattern);let o=this.next(i),a=o.token;if(a===f.
EOF)return-1;let c=n.length-1,u=n[c];if(u.phase==="function-name"){if(a===f.Newline)continue;u.phase="function-body",s=!0;continue}else if(u.phase==="function-b\
ody"){if(a===f.Newline)continue;if(u.phase="commands",s=!0,a===f.LParen&&this.peek(g.Normal).token===f.RParen){this.next(g.Normal),u.phase="function-body";continue}}else if(u.
phase==="coproc-command"){if(a===f.Newline)continue;if(a===f.Word){u.phase="coproc-body",s=!0;continue}u.phase="commands",s=!0}else if(u.phase==="coproc-body"){
if(a===f.Newline||(u.phase=a===f.Word&&o.keywordEligible&&o.value==="time"?"time-command":"commands",s=!0,u.phase==="time-command"))continue}else if(u.phase==="\
time-command"){if(a===f.Word&&o.keywordEligible&&o.value==="-p"){u.phase="time-command-after-p";continue}if(a===f.Word&&o.keywordEligible&&o.value==="--"){u.phase=
"commands";continue}u.phase="commands",s=!0}else if(u.phase==="time-command-after-p"){if(a===f.Word&&o.keywordEligible&&o.value==="--"){u.phase="commands";continue}
u.phase="commands",s=!0}else if(u.phase==="for-header"){if(a===f.ArithCmd||a===f.Semi||a===f.Newline){s=!0;continue}if(a===f.Do||a===f.LBrace){u.close=a===f.Do?
f.Done:f.RBrace,u.phase="commands",s=!0;continue}}else if(u.phase==="case-word"){if(a===f.Newline)continue;u.phase="case-in",s=!1;continue}else if(u.phase==="ca\
se-in"){if(a===f.Newline){s=!0;continue}u.phase="case-pattern",s=!0;continue}else if(u.phase==="case-pattern"){if(a===f.Esac&&s){if(n.pop(),n.length===0)return o.
end;s=!1;continue}a===f.RParen?(u.phase="commands",s=!0):s=a===f.Newline;continue}if(a===u.close){if(n.pop(),n.length===0)return o.end;s=!1;continue}if(s)switch(a){case f.
LParen:n.push({close:f.RParen,phase:"commands"});break;case f.LBrace:n.push({close:f.RBrace,phase:"commands"});break;case f.If:n.push({close:f.Fi,phase:"command\
s"});break;case f.For:n.push({close:f.Done,phase:"for-header"});break;case f.While:case f.Until:case f.Select:n.push({close:f.Done,phase:"commands"});break;case f.
Case:n.push({close:f.Esac,phase:"case-word"});break;case f.DblLBracket:if(!this.skipTestCommandBody())return-1;s=!1;continue;case f.Assignment:case f.Redirect:case f.
Bang:case f.Then:case f.Else:case f.Elif:case f.Do:case f.In:break;case f.Semi:case f.Newline:case f.Pipe:case f.And:case f.Or:case f.Amp:case f.DoubleSemi:case f.
SemiAmp:case f.DoubleSemiAmp:break;case f.Function:u.phase="function-name";break;case f.Coproc:u.phase="coproc-command";break;default:a===f.Word&&o.keywordEligible&&
o.value==="time"?(u.phase="time-command",s=!0):s=!1;continue}switch(a){case f.Semi:case f.Newline:case f.Pipe:case f.And:case f.Or:case f.Amp:s=!0;break;case f.
DoubleSemi:case f.SemiAmp:case f.DoubleSemiAmp:u.close===f.Esac&&(u.phase="case-pattern"),s=!0;break;case f.RParen:s=!0;break}}}skipTestGroup(){let t=1;for(;;){
let n=this.next(g.TestMode);if(n.token===f.EOF)return-1;if(n.token===f.DblRBracket)return this.unshift(n),-1;if(n.token===f.LParen)t++;else if(n.token===f.RParen&&
--t===0)return n.end}}skipTestCommandBody(){for(;;){let t=this.next(g.TestMode).token;if(t===f.DblRBracket)return!0;if(t===f.EOF)return!1}}buildWordParts(t){return this.
_buildParts=!0,this.pos=t,this.readWordText(),this.pos<this.srcEnd&&this._wordAssignmentState!==void 0&&this._wordAssignmentState>=de&&(this.pos=t,this.readWordText(
!0)),this._wordParts}buildEmbeddedWordParts(t,n=!1){return this._buildParts=!0,this.pos=t,this.readInnerWordText(!1,n),this._wordParts}buildArrayElementParts(t){
let n=this.findClosingBracket(t+1);if(n===-1)return this.buildWordParts(t);let s=this.src;this._buildParts=!0;let r=sn(s,t,n+1)?this.parseSubFieldWord(t,n+1,"em\
bedded"):void 0;this.pos=n+1,this.readWordText(!1,g.ArrayElement);let i=this.pos,o=te(s,n+1,i),a=s.charCodeAt(o),c=a===61||a===43&&s.charCodeAt(o+1)===61,u=r?.parts,
l=this._wordParts;if(c&&(l=Qe(s,n+1,i,l)??l),!u&&!l)return c?null:Qe(s,t,i,void 0)??null;let p=s.slice(t,n+1);u||(u=[{type:"Literal",pos:t,end:n+1,text:p,value:r?.
value??p}]),l||(l=i>n+1?[{type:"Literal",pos:n+1,end:i,text:s.slice(n+1,i),value:this._wordText}]:[]);let d=df(u,l);return c||(d=Qe(s,t,i,d)??d),d.length>1||d[0].
type!=="Literal"?d:null}buildHereDocParts(t,n){this._buildParts=!0;let s=this.src,r=[],i=!1,o="",a=t,c=t,u=()=>{c>a&&(r.push({type:"Literal",pos:a,end:c,value:o,
text:s.slice(a,c)}),o="")};for(;c<n;){let l=s.charCodeAt(c);if(l===92){if(c+1<n){let p=s.charCodeAt(c+1);if(p===10){c+=2;continue}if(p===36||p===96||p===92){o+=
String.fromCharCode(p),c+=2;continue}}o+="\\",c++;continue}if(l===36&&s.charCodeAt(c+1)!==39&&s.charCodeAt(c+1)!==34){u(),a=c,this.pos=c,this.readDollar(),this.
_resultPart?(i=!0,r.push(this._resultPart),a=this.pos):o+=s.slice(c,this.pos),c=this.pos;continue}if(l===96){u(),a=c,this.pos=c,this.readBacktickExpansion(),this.
_resultPart?(i=!0,r.push(this._resultPart),a=this.pos):o+=s.slice(c,this.pos),c=this.pos;continue}o+=s[c],c++}return u(),i?r:null}registerHereDocTarget(t){if(this.
pendingHereDocs!==null){for(let n of this.pendingHereDocs)if(!n.target){n.target=t;return}}}readTestRegexWord(){this.hasPeek=!1,this.skipSpacesAndTabs();let t=this.
src,n=this.srcEnd,s=this.pos,r=0;for(;this.pos<n;){let i=t.charCodeAt(this.pos);if(i===40){r++,this.pos++;continue}if(i===92){this.pos+=this.pos+1<n?2:1;continue}
if(i===39){let o=this.pos++,a=o>s&&t.charCodeAt(o-1)===36;for(;this.pos<n&&t.charCodeAt(this.pos)!==39;)a&&t.charCodeAt(this.pos)===92&&this.pos+1<n&&this.pos++,
this.pos++;this.pos<n?this.pos++:this.errors.push({message:a?"unterminated ANSI-C quote":"unterminated single quote",pos:o});continue}if(i===34){this.pos++,this.
readDoubleQuoted();continue}if(i===96){this.readBacktickExpansion();continue}if(r>0){i===41&&r--,this.pos++;continue}if(i===36){this.readDollar();continue}if((i===
60||i===62)&&this.pos+1<n&&t.charCodeAt(this.pos+1)===40){let o=this.pos;this.pos+=2,this.extractBalanced(),this._unbalanced&&this.errors.push({message:"untermi\
nated process substitution",pos:o});continue}if(i<128&&q[i]&1&&i!==124)break;this.pos++}return ie(this.current,f.Word,t.slice(s,this.pos),s,this.pos),this.current}readCStyleForExprs(){
this.hasPeek=!1;let t=this.src,n=this.srcEnd;for(;this.pos<n&&(t.charCodeAt(this.pos)===32||t.charCodeAt(this.pos)===9);)this.pos++;let s=this.pos;this.pos<n&&t.
charCodeAt(this.pos)===40&&this.pos++;let r=[this.pos,0,0],i=["","","",0,0,0],o=0,a=1,c=this.pos,u=!1,l=p=>{let d=t.slice(c,p);i[o]=d.trim(),i[3+o]=r[o]+d.length-
d.trimStart().length};for(;this.pos<n&&a>0;){let p=t.charCodeAt(this.pos);if(p===40)a++,this.pos++;else if(p===41){if(a--,a===0){for(u||l(this.pos),o<2&&this.errors.
push({message:"expected three arithmetic expressions in for header",pos:this.pos}),this.pos++;this.pos<n&&(t.charCodeAt(this.pos)===32||t.charCodeAt(this.pos)===
9);)this.pos++;this.pos<n&&t.charCodeAt(this.pos)===41&&this.pos++;break}this.pos++}else if(p===59&&a===1){if(o===2){u||(l(this.pos),this.errors.push({message:"\
expected three arithmetic expressions in for header",pos:this.pos})),u=!0,this.pos++;continue}l(this.pos),o++,this.pos++,c=this.pos,r[o]=c}else p===36?this.readDollar():
p===96?this.readBacktickExpansion():p===92?this.pos+=this.pos+1<n?2:1:p===39?(this.pos++,this.skipSQ()):p===34?(this.pos++,this.skipDQ()):this.pos++}return a>0&&
(u||l(this.pos),this.errors.push({message:"unterminated arithmetic for header",pos:s})),i}peek(t=g.Normal){return this.hasPeek||(this.readNext(this.nextState,t),
this.hasPeek=!0),this.nextState}peekFollow(t){if(!this.hasPeek){let n=t[this.current.token]?g.CommandStart:g.Normal;this.readNext(this.nextState,n),this.hasPeek=
!0}return this.nextState}next(t=g.Normal){if(this.hasPeek){this.hasPeek=!1;let n=this.current;return this.current=this.nextState,this.nextState=n,this.current}return this.
readNext(this.current,t),this.current}unshift(t){this.nextState.copyFrom(t),this.hasPeek=!0}readNext(t,n){let s=this.src,r=this.srcEnd,i=this.pos,o=0;for(;i=Ot(
s,i,r),!(i>=r);){if(o=s.charCodeAt(i),o===10&&n===g.TestMode){this.pos=i+1,this.consumePendingHereDocs(),i=this.pos;continue}if(o!==35)break;do i++;while(i<r&&s.
charCodeAt(i)!==10)}if(this.pos=i,i>=r){this.consumePendingHereDocs(),ie(t,f.EOF,"",i,i);return}let a=i;if(o===10){this.pos++,this.consumePendingHereDocs(),ie(t,
f.Newline,`
`,a,this.pos);return}if(n===g.TestMode&&(o===60||o===62)&&!(this.pos+1<this.srcEnd&&s.charCodeAt(this.pos+1)===40)){this.pos++,ie(t,f.Word,o===60?"<":">",a,this.
pos),t.keywordEligible=!0;return}o<128&&q[o]&1&&this.tryReadOperator(t,o,n,a)||o===91&&n===g.ArrayElement&&this.readArrayElement(t,a)||this.readWord(t,n,a)}tryReadOperator(t,n,s,r){
let i=this.src,o=this.pos;switch(n){case 40:if(s===g.CommandStart&&o+1<this.srcEnd&&i.charCodeAt(o+1)===40){let u=this.errors.length;if(this.readArithmeticCommand(
t,r),!this._notArithmetic)return!0;this.errors.length=u,this.pos=r}return this.pos++,ie(t,f.LParen,"(",r,this.pos),!0;case 41:return this.pos++,ie(t,f.RParen,")",
r,this.pos),!0;case 60:case 62:return this.readRedirection(t,n,r)}let a=te(i,o+1,this.srcEnd),c=a<this.srcEnd?i.charCodeAt(a):0;switch(n){case 59:if(c===59){let u=te(
i,a+1,this.srcEnd);return u<this.srcEnd&&i.charCodeAt(u)===38?(this.pos=u+1,ie(t,f.DoubleSemiAmp,";;&",r,this.pos),!0):(this.pos=a+1,ie(t,f.DoubleSemi,";;",r,this.
pos),!0)}return c===38?(this.pos=a+1,ie(t,f.SemiAmp,";&",r,this.pos),!0):(this.pos++,ie(t,f.Semi,";",r,this.pos),!0);case 124:return c===124?(this.pos=a+1,ie(t,
f.Or,"||",r,this.pos),!0):c===38?(this.pos=a+1,ie(t,f.Pipe,"|&",r,this.pos),!0):(this.pos++,ie(t,f.Pipe,"|",r,this.pos),!0);case 38:if(c===38)return this.pos=a+
1,ie(t,f.And,"&&",r,this.pos),!0;if(c===62){this.pos=a+1;let u=te(i,this.pos,this.srcEnd),l=u<this.srcEnd&&i.charCodeAt(u)===62;return l&&(this.pos=u+1),this.readRedirectTarget(
t,l?"&>>":"&>",r)}return this.pos++,ie(t,f.Amp,"&",r,this.pos),!0;default:return!1}}readHereOperator(t){this.pos=t+1;let n=te(this.src,this.pos,this.srcEnd),s=n<
this.srcEnd?this.src.charCodeAt(n):0;return s!==60&&s!==45?"<<":(this.pos=n+1,s===60?"<<<":"<<-")}readRedirection(t,n,s){let r=this.src;this.pos++;let i=te(r,this.
pos,this.srcEnd),o=i<this.srcEnd?r.charCodeAt(i):0;if(o===40&&i===this.pos)return this.readProcessSubstitution(t,s),!0;let a="";if(n===60)if(o===60){if(a=this.readHereOperator(
i),a!=="<<<"){this.skipSpacesAndTabs();let c=this.pos;(this.pos>=this.srcEnd||r.charCodeAt(this.pos)!==35)&&this.readHereDocDelimiter();let u=this.pos>c;return u&&
(this.pendingHereDocs??(this.pendingHereDocs=[])).push({delimiter:this._hereDelim,strip:a==="<<-",quoted:this._hereQuoted}),ie(t,f.Redirect,a,s,this.pos),t.content=
u?this._hereDelim:void 0,t.delimiterQuoted=u&&this._hereQuoted,t.targetPos=c,t.targetEnd=u?this.pos:c,!0}}else o===62?(a="<>",this.pos=i+1):o===38?(a="<&",this.
pos=i+1):a="<";else o===62?(a=">>",this.pos=i+1):o===38?(a=">&",this.pos=i+1):o===124?(a=">|",this.pos=i+1):a=">";return this.readRedirectTarget(t,a,s)}readRedirectTarget(t,n,s){
let r=this.src;if(this.skipSpacesAndTabs(),this.pos<this.srcEnd){let i=r.charCodeAt(this.pos),o=this.pos;return i!==10&&i!==35&&this.readRedirectTargetText(),this.
redirectToken(t,n,s,o),!0}return this.redirectToken(t,n,s,this.pos),!0}readRedirectTargetText(){let t=this._buildValue;this._buildValue=!0,this.readWordText(),this.
_buildValue=t}redirectToken(t,n,s,r){let i=this.pos>r&&(this._wordText.length>0||this._wordQuoted);ie(t,f.Redirect,n,s,this.pos),t.content=i?this._wordText:void 0,
t.targetPos=r,t.targetEnd=i?this.pos:r}readProcessSubstitution(t,n){this.pos=n,this.readWordText(!1,g.Normal,!0),ot(t,f.Word,n,this.pos,this._wordRaw)}readHereDocDelimiter(){
let t=this.src,n=this.srcEnd,s=this._buildValue;this._buildValue=!0;let r="",i=!1;for(;this.pos<n;){let o=t.charCodeAt(this.pos);if(o===39){for(i=!0,this.pos++;this.
pos<n&&t.charCodeAt(this.pos)!==39;)r+=t[this.pos],this.pos++;this.pos<n&&this.pos++}else if(o===34){for(i=!0,this.pos++;this.pos<n&&t.charCodeAt(this.pos)!==34;){
if(t.charCodeAt(this.pos)===92&&this.pos+1<n){let a=t.charCodeAt(this.pos+1);if(a===10){this.pos+=2;continue}(a===36||a===96||a===34||a===92)&&this.pos++}r+=t[this.
pos],this.pos++}this.pos<n&&this.pos++}else if(o===92){if(this.pos+1<n&&t.charCodeAt(this.pos+1)===10){this.pos+=2;continue}i=!0,this.pos++,this.pos<n?(r+=t[this.
pos],this.pos++):r+="\\"}else if(o===96){let a=this.pos;for(this.pos++;this.pos<n&&t.charCodeAt(this.pos)!==96;)t.charCodeAt(this.pos)===92&&this.pos++,this.pos++;
this.pos<n&&this.pos++,r+=t.slice(a,this.pos)}else if(o===36){let a=this.pos+1<n?t.charCodeAt(this.pos+1):0;(a===39||a===34)&&(i=!0),this.readDollar(),r+=this._resultText}else{
if(o<128&&q[o]&1)break;r+=t[this.pos],this.pos++}}this._buildValue=s,this._hereDelim=r,this._hereQuoted=i}consumePendingHereDocs(){let t=this.pendingHereDocs;if(!(t===
null||t.length===0)){for(let n of t){let s=this.pos,r=this.skipHereDocBody(n.delimiter,n.strip,this.parenBoundary,n.quoted);n.target&&(n.target.body.pos=s,n.target.
body.end=r,n.target.body.text=this.src.slice(s,r),this.hereDocClosingPos!==-1&&(n.target.closing={pos:this.hereDocClosingPos,end:this.hereDocClosingEnd}))}t.length=
0}}hereDocClosingPos=-1;hereDocClosingEnd=-1;matchHereDocDelimiter(t,n,s,r){let i=this.src,o=n;for(let a=0;a<t.length;){if(r&&i.charCodeAt(o)===92&&o+1<s&&i.charCodeAt(
o+1)===10){o+=2;continue}if(o>=s||i.charCodeAt(o)!==t.charCodeAt(a))return-1;o++,a++}return o}logicalLineEnd(t,n,s){let r=this.src,i=r.indexOf(`
`,t);for(;i!==-1&&i<n;){if(!s)return i;let o=i;for(;o>t&&r.charCodeAt(o-1)===92;)o--;if((i-o)%2===0)return i;t=i+1,i=r.indexOf(`
`,t)}return n}skipHereDocBody(t,n,s=!1,r=!1){this.hereDocClosingPos=-1,this.hereDocClosingEnd=-1;let i=this.src,o=this.srcEnd;for(;this.pos<o;){let a=this.pos,c=this.
logicalLineEnd(a,o,!r);for(;;){let l=a;if(n)for(;a<c&&i.charCodeAt(a)===9;)a++;if(r||(a=te(i,a,c)),a===l)break}let u=this.matchHereDocDelimiter(t,a,c,!r);if(u!==
-1&&!r&&(u=te(i,u,c)),u===c){let l=this.pos;return(!s||!this.parenBoundary||c!==o)&&(this.hereDocClosingPos=a,this.hereDocClosingEnd=c),this.pos=c<o?c+1:c,l}if(s&&
u!==-1){let l=u;for(;l<c&&i.charCodeAt(l)!==41;)l++;if(l<c||this.parenBoundary&&c===o){let p=this.pos;return this.pos=u,p}}this.pos=c<o?c+1:c}return this.pos}_wordText="";_wordRaw=!1;_wordQuoted=!1;_wordHasExpansions=!1;_wordKeywordEligible=!1;_wordAssignmentState;_bracketWindow;_arithmeticBracketWindow;_wordParts=null;_resultText="";_resultIsRaw=!0;_resultHasExpansion=!1;_resultPart;_unbalanced=!1;_notArithmetic=!1;_arithUnterminated=!1;_dqText="";_dqHasExpansions=!1;_dqParts=null;_dqEnd=0;_hereDelim="";_hereQuoted=!1;readWord(t,n,s=0){
let r=this._errors===null?0:this._errors.length;if(this.readWordText(!1,n,!0),n===g.Normal){let i=this.pos<this.srcEnd?this.src.charCodeAt(this.pos):0;if(!this.
_wordRaw||i!==60&&i!==62){ot(t,f.Word,s,this.pos,this._wordRaw),t.keywordEligible=this._wordKeywordEligible;return}}this.classifyWord(t,n,s,r)}isRedirectVariable(t,n){
let s=this.src;for(let r=t;r<n;r++){let i=s.charCodeAt(r);if(i===91&&r>t)return r+2<n&&s.charCodeAt(n-1)===93&&this.findClosingShellDelimiter(r+1,n,93)===n-1;if(i>=
128||!(ct[i]&(r===t?1:2)))return!1}return n>t}readArrayElement(t,n){let s=this.findClosingBracket(n+1);return s===-1?!1:(this.pos=s+1,this.readWordText(),ot(t,f.
Word,n,this.pos,!0),!0)}classifyWord(t,n,s,r){let i=this.src,o=this._wordRaw,a=this._wordHasExpansions,c=this._wordQuoted,u=this._wordKeywordEligible,l=this._wordAssignmentState,
p=this.pos,d=p-s;if(n===g.CasePattern){let k=f.Word;if(u){let x=o?tc(i,s,d):za.get(this.wordValueOf(s,p));x===f.Esac&&(k=x)}ot(t,k,s,p,o),t.keywordEligible=u;return}
let h=null;if(!o&&!a&&u&&(n===g.CommandStart||n===g.TestMode)){let k=p<this.srcEnd?i.charCodeAt(p):0;(!c||k===60||k===62)&&(h=this.wordValueOf(s,p))}if(n===g.CommandStart&&
u){if(o){if(d<=8){let k=tc(i,s,d);if(k!==void 0){ot(t,k,s,p,!0);return}}if(d===2&&i.charCodeAt(s)===91&&i.charCodeAt(s+1)===91){ot(t,f.DblLBracket,s,p,!0);return}}else if(h!==
null&&h.length>0){let k=h.charCodeAt(0);if(k>=97&&k<=122&&h.length<=8||k===33||k===123||k===125){let x=za.get(h);if(x!==void 0){ie(t,x,h,s,p);return}}if(k===91&&
h==="[["){ie(t,f.DblLBracket,h,s,p);return}}}if(n===g.CommandStart||n===g.CommandPrefix||n===g.Declaration){if(l===void 0){let k=-1,x=!1;for(let y=s+1;y<p;y++){
let m=i.charCodeAt(y);if(m===61){k=y;break}m===91&&(x=!0)}(k!==-1||n!==g.Declaration&&x)&&(l=gi(i,s,p,yi))}if(l!==void 0){if(n!==g.Declaration&&l>=de){if(p<this.
srcEnd&&(this._errors!==null&&(this._errors.length=r),this.pos=s,this.readWordText(!0,n,!0),this.pos>p)){this.classifyWord(t,n,s,r);return}(this._errors===null||
this._errors.length===r)&&this.errors.push({message:"unterminated array subscript",pos:i.indexOf("[",s)})}if(Ya(l)){ot(t,f.Assignment,s,p,o),h!==null&&(t._value=
h),t.assignmentOperatorPos=ec(l);return}}}if((n===g.CommandStart||n===g.TestMode)&&u){if(o){if(d===2&&i.charCodeAt(s)===93&&i.charCodeAt(s+1)===93){ot(t,f.DblRBracket,
s,p,!0);return}}else if(h==="]]"){ie(t,f.DblRBracket,h,s,p);return}}if(!a&&this.pos<this.srcEnd){let k=i.charCodeAt(this.pos);if((k===60||k===62)&&o){let x=i.charCodeAt(
s);if(x>=48&&x<=57&&ff(i,s,p)){let y=Number.parseInt(i.slice(s,p),10);if(this.readRedirection(t,k,s)){t.fileDescriptor=y,t.descriptorEnd=p;return}}if(x===123&&i.
charCodeAt(p-1)===125&&this.isRedirectVariable(s+1,p-1)){let y=i.slice(s+1,p-1);if(this.readRedirection(t,k,s)){t.variableName=y,t.descriptorEnd=p;return}}}}ot(
t,f.Word,s,p,o),h!==null&&(t._value=h),t.keywordEligible=u}readWordText(t=!1,n=g.Normal,s=!1){let r=this.src,i=this.srcEnd,o=this.pos,a=o,c=0;for(;o<i;){let E=r.
charCodeAt(o);if(E<128&&q[E]){c=E;break}o++}if(o>=i||q[c]&1&&!(c===40&&o>a&&ut[r.charCodeAt(o-1)])&&!((c===60||c===62)&&r.charCodeAt(o+1)===40)&&!t){this.pos=o,
this._wordText=(this._buildParts||this._buildValue)&&o>a?r.slice(a,o):"",this._wordRaw=!0,this._wordQuoted=!1,this._wordHasExpansions=!1,this._wordKeywordEligible=
!0,this._wordAssignmentState=void 0,this._buildParts&&(this._wordParts=vt(this._wordText)&&n!==g.ArrayElement?Qe(r,a,o,void 0)??null:null);return}let u=this._buildParts,
l=u||this._buildValue,p=l&&o>a?r.slice(a,o):"",d=!1,h=!1,k=!0,x=!0,y=o>a?r.charCodeAt(o-1):0,m=gi(r,a,o,yi),S,v="",w=0,b=!1,A;for(u&&(S=[],v=p,w=a,b=p.length>0&&
vt(p));o<i;){let E=r.charCodeAt(o);if(E>=128||!q[E]){let C=o;for(o++;o<i;){let R=r.charCodeAt(o);if(R<128&&q[R])break;o++}if(y=r.charCodeAt(o-1),m=gi(r,C,o,m),l){
let R=r.slice(C,o);p+=R,u&&(v+=R,b=b||vt(R))}continue}if(q[E]&1){if(t&&m>=de){let C=this.findClosingBracket(o);if(C!==-1){let R=C+1;if(m=m===de+1?bi:m-1,y=r.charCodeAt(
C),l){let F=r.slice(o,R);p+=F,u&&(v+=F,b=b||vt(F))}o=R;continue}}if(E===40&&y<128&&ut[y]){if(n===g.FunctionName||m>=de&&(n===g.CommandStart||n===g.CommandPrefix)||
n===g.CommandStart&&y===33&&k&&r.charCodeAt(a)===33&&te(r,a+1,i)===o)break;let C=y;if(C===61&&s&&!((n===g.CommandStart||n===g.CommandPrefix||n===g.Declaration||
n===g.EvalArgument)&&Ya(m)&&te(r,ec(m)+1,i)===o))break;let R=o+1,F=C===61?this.findClosingShellDelimiter(R,i,41,!0):this.findExtglobEnd(R);if(F===-1&&!s&&!t&&m>=
de||n===g.CommandStart&&C!==61&&F!==-1&&Ot(r,R,F)===F)break;k=!1;let Ce=F===-1?i:F;if(o=F===-1?i:F+1,F===-1&&this.errors.push({message:"unterminated extended gl\
ob",pos:R-2}),y=r.charCodeAt(o-1),l){let Pe="("+r.slice(R,o);if(p+=Pe,u&&C!==61){let Y=R-2;for(;r.charCodeAt(Y)===10&&r.charCodeAt(Y-1)===92;)Y-=2;if(v.length>0){
let W=v.slice(0,-1);Y>w&&S.push({type:"Literal",pos:w,end:Y,value:W,text:r.slice(w,Y)}),v=""}let _=pf[C];S.push({type:"ExtendedGlob",pos:Y,end:o,text:r.slice(Y,
o),operator:_,pattern:r.slice(R,Ce),parts:this.subFieldParts(R,Ce)}),w=o}else u&&(v+=Pe,b=b||vt(Pe))}continue}if((E===60||E===62)&&o+1<i&&r.charCodeAt(o+1)===40){
let C=o;m>=0&&m<de&&(m=Oe),k=!1,h=!0,this.pos=o+2;let R=this.extractBalanced();if(this._unbalanced&&this.errors.push({message:"unterminated process substitution",
pos:C}),o=this.pos,y=r.charCodeAt(o-1),l){let F=r.slice(C,o);p+=F,u&&(C>w&&(S.push({type:"Literal",pos:w,end:C,value:v,text:r.slice(w,C)}),v=""),S.push(this.processSubstitution(
C,F,E===60?"<":">",R)),w=o)}continue}break}if(E===92){o++,o<i?r.charCodeAt(o)===10?(o++,x=!1):(m>=0&&m<de&&(m=Oe),d=!0,k=!1,x=!1,y=r.charCodeAt(o),l&&(p+=r[o],u&&
(v+=r[o])),o++):(m>=0&&m<de&&(m=Oe),d=!0,k=!1,y=92,l&&(p+="\\",u&&(v+="\\")));continue}if(E===39){let C=o;m>=0&&m<de&&(m=Oe),d=!0,k=!1,x=!1,o++;let R=o;for(;o<i&&
r.charCodeAt(o)!==39;)o++;o>R&&(y=r.charCodeAt(o-1));let F=l?r.slice(R,o):"";l&&(p+=F),o<i?o++:this.errors.push({message:"unterminated single quote",pos:R-1}),u&&
(C>w&&(S.push({type:"Literal",pos:w,end:C,value:v,text:r.slice(w,C)}),v=""),S.push({type:"SingleQuoted",pos:C,end:o,value:F,text:r.slice(C,o)}),w=o);continue}if(E===
34){let C=o;if(m>=0&&m<de&&(m=Oe),d=!0,k=!1,x=!1,o++,this.pos=o,this.readDoubleQuoted(),o=this.pos,this._dqEnd>C+1&&(y=r.charCodeAt(this._dqEnd-1)),this._dqHasExpansions&&
(h=!0),l&&(p+=this._dqText),u){C>w&&(S.push({type:"Literal",pos:w,end:C,value:v,text:r.slice(w,C)}),v="");let R=r.slice(C,o);S.push({type:"DoubleQuoted",pos:C,end:o,
text:R,parts:this._dqParts??[{type:"Literal",pos:C+1,end:this._dqEnd,value:this._dqText,text:r.slice(C+1,this._dqEnd)}]}),w=o}continue}if(E===36){k=!1;let C=o;m>=
0&&m<de&&(m=Oe);let R=o+1<i?r.charCodeAt(o+1):0;(R===39||R===34)&&(d=!0),this.pos=o,this.readDollar(),o=this.pos,this._resultIsRaw||(x=!1),o>C&&(y=r.charCodeAt(
o-1)),this._resultHasExpansion&&(h=!0),l&&(p+=this._resultText),u&&(this._resultPart?(C>w&&(S.push({type:"Literal",pos:w,end:C,value:v,text:r.slice(w,C)}),v=""),
S.push(this._resultPart),w=o):v+=this._resultText);continue}if(E===96){k=!1;let C=o;m>=0&&m<de&&(m=Oe),this.pos=o,this.readBacktickExpansion(),o=this.pos,x=!1,y=
r.charCodeAt(o-1),h=!0,l&&(p+=this._resultText),u&&(C>w&&(S.push({type:"Literal",pos:w,end:C,value:v,text:r.slice(w,C)}),v=""),S.push(this._resultPart),w=o);continue}
if(E===123){m>=0&&m<de&&(m=Oe);let C=o+1<i?r.charCodeAt(o+1):0,R=C<=32||C===125?-1:this.scanBraceExpansion(o,A??(A=new Map));if(R>0){if(k=!1,y=r.charCodeAt(R-1),
l){let F=r.slice(o,R);p+=F,u&&(o>w&&(S.push({type:"Literal",pos:w,end:o,value:v,text:r.slice(w,o)}),v=""),S.push({type:"BraceExpansion",pos:o,end:R,text:F,parts:this.
subFieldParts(o+1,R-1)}),w=R)}o=R;continue}y=123,l&&(p+="{",u&&(v+="{")),o++;continue}o++}u&&o>w&&S.push({type:"Literal",pos:w,end:o,value:v,text:r.slice(w,o)}),
this.pos=o,this._wordText=p,this._wordRaw=x,this._wordQuoted=d,this._wordHasExpansions=h,this._wordKeywordEligible=k,this._wordAssignmentState=m,u&&(this._wordParts=
S.length>1||S.length===1&&S[0].type!=="Literal"?S:null,b&&n!==g.ArrayElement&&(this._wordParts=Qe(r,a,o,this._wordParts)??null))}readInnerWordText(t=!1,n=!1,s=!1){
let r=this.src,i=this.srcEnd,o=this.pos,a=o,c="",u=this._buildParts,l,p="",d=0,h=!1,k=!1,x=!1;for(u&&(l=[],d=o);o<i;){let y=r.charCodeAt(o);if(y===92){if(o++,o<
i)if(r.charCodeAt(o)===10)o++;else{let m=r.charCodeAt(o);t&&m!==36&&m!==96&&m!==34&&m!==92&&m!==125&&(c+="\\",u&&(p+="\\"),h=!0);let S=r[o++];c+=S,u&&(p+=S)}continue}
if(y===39&&!t){let m=o;o++;let S=o;for(;o<i&&r.charCodeAt(o)!==39;)o++;let v=r.slice(S,o);c+=v,o<i&&o++,u&&(m>d&&(l.push({type:"Literal",pos:d,end:m,value:p,text:r.
slice(d,m)}),p=""),l.push({type:"SingleQuoted",pos:m,end:o,value:v,text:r.slice(m,o)}),d=o);continue}if(y===34){let m=o;if(o++,this.pos=o,this.readDoubleQuoted(
t),o=this.pos,c+=this._dqText,u){m>d&&(l.push({type:"Literal",pos:d,end:m,value:p,text:r.slice(d,m)}),p="");let S=r.slice(m,o);l.push({type:"DoubleQuoted",pos:m,
end:o,text:S,parts:this._dqParts??[{type:"Literal",pos:m+1,end:this._dqEnd,value:this._dqText,text:r.slice(m+1,this._dqEnd)}]}),d=o}continue}if(y===36&&!(x&&r.charCodeAt(
o+1)===39)){let m=o;this.pos=o,this.readDollar(t),o=this.pos,c+=this._resultText,u&&(this._resultPart?(m>d&&(l.push({type:"Literal",pos:d,end:m,value:p,text:r.slice(
d,m)}),p=""),l.push(this._resultPart),d=o):p+=this._resultText);continue}if(y===96){let m=o;this.pos=o,this.readBacktickExpansion(t),o=this.pos,c+=this._resultText,
u&&(m>d&&(l.push({type:"Literal",pos:d,end:m,value:p,text:r.slice(d,m)}),p=""),l.push(this._resultPart),d=o);continue}if(!t&&!n&&(y===60||y===62)&&o+1<i&&r.charCodeAt(
o+1)===40){let m=o;this.pos=o+2;let S=this.extractBalanced();o=this.pos;let v=r.slice(m,o);c+=v,u&&(m>d&&(l.push({type:"Literal",pos:d,end:m,value:p,text:r.slice(
d,m)}),p=""),l.push(this.processSubstitution(m,v,y===60?"<":">",S)),d=o);continue}y===39&&(x=!x),c+=r[o],u&&(p+=r[o],s&&(y===42||y===63||y===91)&&(k=!0)),o++}u&&
o>d&&l.push({type:"Literal",pos:d,end:o,value:p,text:r.slice(d,o)}),this.pos=o,this._wordText=c,this._wordRaw=!1,this._wordQuoted=!1,this._wordHasExpansions=!1,
this._wordKeywordEligible=!1,u&&(this._wordParts=l.length>1||l.length===1&&(l[0].type!=="Literal"||h)?l:null,k&&(this._wordParts=Qe(r,a,o,this._wordParts)??null))}subFieldParts(t,n){
if(!(this._nestingDepth>=256))return sn(this.src,t,n)?this.parseSubFieldWord(t,n).parts:Qe(this.src,t,n,void 0)}parseSubFieldWord(t,n,s="word",r=!1){if(t>=n)return new pe(
"",t,t);if(this._nestingDepth>=256)return new pe(this.src.slice(t,n),t,n);this._nestingDepth++;let i=this.srcEnd,o=this._bracketWindow,a=this._arithmeticBracketWindow,
c=this.pos,u=this._wordText,l=this._wordParts,p=this._wordQuoted,d=this._wordKeywordEligible;this.srcEnd=n,this.pos=t,this.readInnerWordText(s==="quoted",r,s===
"word");let h=new pe(this.src.slice(t,n),t,n);return this._buildParts&&(h.parts=this._wordParts??void 0),this.srcEnd=i,this._bracketWindow=o,this._arithmeticBracketWindow=
a,this.pos=c,this._wordText=u,this._wordParts=l,this._wordQuoted=p,this._wordKeywordEligible=d,this._nestingDepth--,h}skipSQ(){for(;this.pos<this.srcEnd&&this.src.
charCodeAt(this.pos)!==39;)this.pos++;this.pos<this.srcEnd&&this.pos++}skipAnsiCQuoted(){let t=this.pos-1,n=Qt(this.src,this.pos,this.srcEnd);this.pos=n.end,n.closed||
this.errors.push({message:"unterminated ANSI-C quote",pos:t})}skipDQ(){let t=this.src,n=this.srcEnd;if(this._unbalanced=!1,this._nestingDepth<256)for(;this.pos<
n;){let s=t.charCodeAt(this.pos);if(s===34){this.pos++;return}if(s===92){this.pos=Math.min(this.pos+2,n);continue}if(s===96)break;if(s===36){let r=t.charCodeAt(
this.pos+1);if(r===40||r===123||r===36)break}this.pos++}this.extractBalanced(!0,!0)}skipSpacesAndTabs(){this.pos=Ot(this.src,this.pos,this.srcEnd)}readDoubleQuoted(t=!1){
let n=this.src,s=this.srcEnd,r=this.pos,i=!1,o=this._buildParts,a=o||this._buildValue;if(!o){let d=this.pos;for(;d<s;){let h=n.charCodeAt(d);if(h===34){this._dqText=
a?n.slice(r,d):"",this._dqEnd=d,this.pos=d+1,this._dqHasExpansions=!1,this._dqParts=null;return}if(h===36||h===96||h===92)break;d++}}let c="",u=null,l="",p=o?this.
pos:0;for(;this.pos<s&&n.charCodeAt(this.pos)!==34;){let d=this.pos;for(;this.pos<s;){let k=n.charCodeAt(this.pos);if(k===34||k===92||k===36||k===96)break;this.
pos++}if(a&&this.pos>d){let k=n.slice(d,this.pos);c+=k,o&&(l+=k)}if(this.pos>=s||n.charCodeAt(this.pos)===34)break;let h=n.charCodeAt(this.pos);if(h===92){if(this.
pos++,this.pos<s){let k=n.charCodeAt(this.pos);if(k===10){this.pos++;continue}if(a)if(t||k===36||k===96||k===34||k===92){let x=n[this.pos];c+=x,o&&(l+=x)}else{let x="\
\\"+n[this.pos];c+=x,o&&(l+=x)}this.pos++}continue}if(h===36){let k=this.pos+1<s?n.charCodeAt(this.pos+1):0;if(k===34||k===39){a&&(c+="$",o&&(l+="$")),this.pos++;
continue}let x=this.pos;if(this.readDollar(!0),a&&(c+=this._resultText),this._resultHasExpansion&&(i=!0),o){let y=this._resultPart;y&&Qa(y)?(u||(u=[]),x>p&&(u.push(
{type:"Literal",pos:p,end:x,value:l,text:n.slice(p,x)}),l=""),u.push(y),p=this.pos):l+=this._resultText}continue}if(h===96){let k=this.pos;this.readBacktickExpansion(
!0),a&&(c+=this._resultText),i=!0,o&&this._resultPart&&Qa(this._resultPart)&&(u||(u=[]),k>p&&(u.push({type:"Literal",pos:p,end:k,value:l,text:n.slice(p,k)}),l=""),
u.push(this._resultPart),p=this.pos);continue}}o&&u&&this.pos>p&&u.push({type:"Literal",pos:p,end:this.pos,value:l,text:n.slice(p,this.pos)}),this._dqEnd=this.pos,
this.pos<s?this.pos++:this.errors.push({message:"unterminated double quote",pos:r-1}),this._dqText=c,this._dqHasExpansions=i,this._dqParts=u}readDollar(t=!1){let n=this.
pos;this.pos++;let s=this.src,r=this.srcEnd,i=this._buildParts||this._buildValue;if(this.pos>=r){this._resultText="$",this._resultIsRaw=!0,this._resultHasExpansion=
!1,this._resultPart=void 0;return}let o=te(s,this.pos,r);o>this.pos&&s.charCodeAt(o)===40&&s.charCodeAt(o+1)!==40&&(this.pos=o);let a=s.charCodeAt(this.pos);if(a===
40){if(this.pos+1<r&&s.charCodeAt(this.pos+1)===40){let c=this.pos,u=this.errors.length;if(this.readArithmeticExpansion(n),!this._notArithmetic)return;this.errors.
length=u,this.pos=c}this.readCommandSubstitution(n);return}if(a===123){let c=this.pos+1<r?s.charCodeAt(this.pos+1):0;if(c===32||c===9||c===10){this.readBraceCommandSubstitution();
return}if(c===124){this.readValueSubstitution();return}this.readParameterExpansion(t);return}if(a===39){if(this.pos++,i){let c=this.readAnsiCQuoted();this._resultText=
c,this._resultPart=this._buildParts?{type:"AnsiCQuoted",pos:n,end:this.pos,text:s.slice(n,this.pos),value:c}:void 0}else this.skipAnsiCQuoted(),this._resultText=
"",this._resultPart=void 0;this._resultIsRaw=!1,this._resultHasExpansion=!1;return}if(a===34){if(this.pos++,this.readDoubleQuoted(t),this._resultText=this._dqText,
this._resultIsRaw=!1,this._resultHasExpansion=this._dqHasExpansions,this._buildParts){let c=s.slice(n,this.pos);this._resultPart={type:"LocaleString",pos:n,end:this.
pos,text:c,parts:this._dqParts??[{type:"Literal",pos:n+2,end:this._dqEnd,value:this._dqText,text:s.slice(n+2,this._dqEnd)}]}}else this._resultPart=void 0;return}
if(a===64||a===42||a===35||a===63||a===45||a===36||a===33||a>=48&&a<=57){this.pos++;let c=i?s.slice(this.pos-2,this.pos):"";this._resultText=c,this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?{type:"SimpleExpansion",pos:n,end:this.pos,text:c}:void 0;return}if(a<128&&ct[a]&1){let c=this.
pos-1;for(;this.pos<r;){let l=s.charCodeAt(this.pos);if(l<128&&ct[l]&2)this.pos++;else break}let u=i?s.slice(c,this.pos):"";this._resultText=u,this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?{type:"SimpleExpansion",pos:n,end:this.pos,text:u}:void 0;return}if(a===91){let c=this._errors===
null?0:this._errors.length,u=this.findClosingArithmeticBracket(this.pos+1);if(u!==-1){let l=this.pos+1,p=s.slice(l,u);this.pos=u+1;let d=i?s.slice(n,this.pos):"";
this._resultText=d,this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?this.arithmeticExpansion(l-2,d,p,l):void 0;return}this._errors!==
null&&(this._errors.length=c)}this._resultText="$",this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=void 0}scanArithmeticBody(){this._notArithmetic=
!1,this._arithUnterminated=!1,this.pos+=2;let t=1,n=0,s=0,r,i=!1,o=this.src,a=this.srcEnd,c=this.pos;for(;this.pos<a&&t>0;){let l=o.charCodeAt(this.pos);if(l===
92)this.pos+=this.pos+1<a?2:1;else if(l===39)this.pos++,this.skipSQ();else if(l===34)this.pos++,this.skipDQ();else if(l===96){for(this.pos++;this.pos<a&&o.charCodeAt(
this.pos)!==96;)o.charCodeAt(this.pos)===92&&this.pos++,this.pos++;this.pos<a&&this.pos++}else if(l===36&&this.pos+2<a&&o.charCodeAt(this.pos+1)===40&&o.charCodeAt(
this.pos+2)!==40){let p=this.pos;this.pos+=2,this.extractBalanced(),this._unbalanced&&this.errors.push({message:"unterminated command substitution",pos:p})}else if(l===
36&&this.pos+1<a&&o.charCodeAt(this.pos+1)===123){let p=this.findClosingBrace(this.pos+2,a);this.pos=p===-1?a:p+1}else if((l===60||l===62)&&this.pos+1<a&&o.charCodeAt(
this.pos+1)===40)this.pos+=2,this.extractBalanced();else if(l===40)o.charCodeAt(this.pos-1)===36&&o.charCodeAt(this.pos+1)===40?(t===1?s=n:(r??(r=[])).push(n),t++,
n=0,t+this._nestingDepth>256&&!i&&(this.errors.push({message:"maximum arithmetic expansion nesting depth exceeded",pos:this.pos-1}),i=!0),this.pos+=2):(++n+t-1+
this._nestingDepth>256&&!i&&(this.errors.push({message:"maximum arithmetic expression nesting depth exceeded",pos:this.pos}),i=!0),this.pos++);else if(l===41&&n>
0)n--,this.pos++;else if(l===41&&this.pos+1<a&&o.charCodeAt(this.pos+1)===41){if(--t===0){this.pos+=2;break}n=t===1?s:r.pop(),this.pos+=2}else{if(l===41&&t===1)
return this._notArithmetic=!0,"";this.pos++}}let u=this._buildParts||this._buildValue;return t>0?(this._arithUnterminated=!0,u?o.slice(c,this.pos):""):u?o.slice(
c,this.pos-2):""}readArithmeticExpansion(t){let n=this.pos+2,s=this.scanArithmeticBody();if(this._notArithmetic)return;this._arithUnterminated&&this.errors.push(
{message:"unterminated arithmetic expansion",pos:t});let r=this._buildParts||this._buildValue?this.src.slice(t,this.pos):"";this._resultText=r,this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?this.arithmeticExpansion(t,r,s,n):void 0}arithmeticExpansion(t,n,s,r){return new Jt(t,this.pos,
n,{source:this.src,body:s,offset:r,depth:this._nestingDepth,context:this.substitutionContext})}readArithmeticCommand(t,n){let s=this._buildValue;this._buildValue=
!0;let r=this.scanArithmeticBody();this._buildValue=s,this._arithUnterminated&&this.errors.push({message:"unterminated arithmetic command",pos:n}),ie(t,f.ArithCmd,
r,n,this.pos)}readCommandSubstitution(t){let n=this.pos;this.pos++;let s=this.extractBalanced();this._unbalanced&&this.errors.push({message:"unterminated comman\
d substitution",pos:t});let r=this._buildParts||this._buildValue,i=r?this.src.slice(t,this.pos):"",o=!r||n===t+1?i:"$"+this.src.slice(n,this.pos);this._resultText=
o,this._resultIsRaw=n===t+1,this._resultHasExpansion=!0,this._buildParts?this._resultPart=this.commandExpansion(t,i,n+1,s,!this._unbalanced):this._resultPart=void 0}readBraceCommandSubstitution(){
this.readBraceSubstitution(1)}readValueSubstitution(){this.readBraceSubstitution(2)}readBraceSubstitution(t){let n=this.pos-1;this.pos+=t;let s=this.src,r=this.
srcEnd,i=1,o=this.pos;for(;this.pos<r;){let a=s.charCodeAt(this.pos);if(a===123)i++;else if(a===125){if(--i===0){this.pos++;break}}else if(a===39){this.pos++,this.
skipSQ();continue}else if(a===34){this.pos++,this.skipDQ();continue}else a===92&&this.pos++;this.pos++}if(this._resultIsRaw=!0,this._resultHasExpansion=!0,this.
_buildParts||this._buildValue){let a=s.slice(o,this.pos-1),c=a.trim(),u=s.slice(n,this.pos);if(this._resultText=u,this._buildParts){let l=o+(a.length-a.trimStart().
length);this._resultPart=this.commandExpansion(n,u,l,c)}else this._resultPart=void 0}else this._resultText="",this._resultPart=void 0}readBacktickExpansion(t=!1){
this.pos++;let n=this.src,s=this.srcEnd,r=this.pos;if(!this._buildParts&&!this._buildValue){for(;this.pos<s&&n.charCodeAt(this.pos)!==96;)n.charCodeAt(this.pos)===
92&&this.pos+1<s&&this.pos++,this.pos++;this.pos<s?this.pos++:this.errors.push({message:"unterminated backtick",pos:r-1}),this._resultText="",this._resultIsRaw=
!1,this._resultHasExpansion=!0,this._resultPart=void 0;return}let i="",o=!1;for(;this.pos<s&&n.charCodeAt(this.pos)!==96;){if(n.charCodeAt(this.pos)===92){o=!0;
break}this.pos++}if(!o)i=n.slice(r,this.pos);else for(i=n.slice(r,this.pos);this.pos<s&&n.charCodeAt(this.pos)!==96;)if(n.charCodeAt(this.pos)===92){if(this.pos++,
this.pos<s){let c=n.charCodeAt(this.pos);c===36||c===96||c===92||t&&c===34?i+=n[this.pos]:i+="\\"+n[this.pos],this.pos++}}else{let c=this.pos;for(;this.pos<s;){
let u=n.charCodeAt(this.pos);if(u===96||u===92)break;this.pos++}i+=n.slice(c,this.pos)}this.pos<s?this.pos++:this.errors.push({message:"unterminated backtick",pos:r-
1});let a=n.slice(r-1,this.pos);this._resultText=i,this._resultHasExpansion=!0,this._buildParts?this._resultPart=o?this.decodedCommandExpansion(r-1,a,i):this.commandExpansion(
r-1,a,r,i):this._resultPart=void 0}readParameterExpansion(t){let n=this.src,s=this.srcEnd,r=this.pos;this.pos++;let i=1,o=!1;for(;this.pos<s&&i>0;){let u=n.charCodeAt(
this.pos);if(u===36){let l=this.pos+1<s?n.charCodeAt(this.pos+1):0;if(l===123){i++,this._nestingDepth+i>256&&!o&&(this.errors.push({message:"maximum parameter e\
xpansion nesting depth exceeded",pos:this.pos}),o=!0),this.pos+=2;continue}if(l===36){this.pos+=2;continue}if(l===40){let p=this.pos;this.pos+=2,this.extractBalanced(),
this._unbalanced&&this.errors.push({message:"unterminated command substitution",pos:p});continue}}else if(u===96){for(this.pos++;this.pos<s&&n.charCodeAt(this.pos)!==
96;)n.charCodeAt(this.pos)===92&&this.pos++,this.pos++;this.pos<s&&this.pos++;continue}else if(u===125){if(--i===0){this.pos++;break}}else if(u===92)this.pos+1<
s&&this.pos++;else if(u===39){this.pos++,this.pos>r+1&&n.charCodeAt(this.pos-2)===36?this.skipAnsiCQuoted():this.skipSQ();continue}else if(u===34){this.pos++,this.
skipDQ();continue}this.pos++}let a=i===0;a||this.errors.push({message:"unterminated parameter expansion",pos:r-1});let c=this._buildParts||this._buildValue?n.slice(
r-1,this.pos):"";if(this._resultText=c,this._resultIsRaw=!0,this._resultHasExpansion=!1,this._buildParts){let u=n.slice(r+1,a?this.pos-1:this.pos);this._resultPart=
this.parseParamInner(c,u,r+1,t)}else this._resultPart=void 0}parseParamInner(t,n,s,r){let i={type:"ParameterExpansion",pos:s-2,end:this.pos,text:t,parameter:"",
parameterPos:s,parameterEnd:s,prefix:void 0,index:void 0,operation:void 0},o=n.length;if(o===0)return i;let a=(y,m,S="word")=>this.parseSubFieldWord(s+y,s+m,S),
c=y=>{let m=this.findClosingBracket(s+y,s+o);return m===-1?-1:m-s},u=0;if(o>1&&n.charCodeAt(0)===33&&(i.prefix="!",u=1),o>1&&n.charCodeAt(0)===35){let y=this.scanParamName(
n,1),m=y,S=-1;if(m<o&&n.charCodeAt(m)===91&&(S=c(m+1),S!==-1&&(m=S+1)),y>1&&m===o)return i.prefix="#",i.parameter=n.slice(1,y),i.parameterPos=s+1,i.parameterEnd=
s+y,S!==-1&&(i.index=a(y+1,S,"embedded")),i}let l=u;if(u=this.scanParamName(n,u),i.parameter=n.slice(l,u),i.parameterPos=s+l,i.parameterEnd=s+u,u<o&&n.charCodeAt(
u)===91){let y=c(u+1);y!==-1&&(i.index=a(u+1,y,"embedded"),u=y+1)}if(u>=o)return i;let p=s+u,d=s+o,h=n.charCodeAt(u),k=n.charCodeAt(u+1),x=n[h===58?u+1:u];if(x===
"-"||x==="="||x==="+"||x==="?"){let y=u+(h===58?2:1);return i.operation={type:"Default",pos:p,end:d,operatorEnd:s+y,operator:h===58?`:${x}`:x,operand:a(y,o,r?"q\
uoted":"word")},i}if(h===58){u++;let y=s+u,m=Xa(n.slice(u),58,!0,(S,v)=>this.findNestedShellEnd(y+S,d,v)-y);return i.operation={type:"Slice",pos:p,end:d,operatorEnd:y,
operator:":",offset:a(u,m===-1?o:u+m,"embedded"),length:m===-1?void 0:a(u+m+1,o,"embedded")},i}if(h===35||h===37){let y=k===h,m=h===35?y?"##":"#":y?"%%":"%",S=u+
(y?2:1);return i.operation={type:"Remove",pos:p,end:d,operatorEnd:s+S,operator:m,operand:a(S,o)},i}if(h===47){u++;let y="/";(k===47||k===35||k===37)&&(y=k===47?
"//":k===35?"/#":"/%",u++);let m=u;k===47&&(m=te(n,u,o),n.charCodeAt(m)===47&&m++);let S=Xa(n.slice(m),47),v=S===-1?o:m+S;return i.operation={type:"Replace",pos:p,
end:d,operatorEnd:s+u,operator:y,pattern:a(u,v),replacement:a(S===-1?o:v+1,o)},i}if(h===94||h===44){let y=k===h,m=h===94?y?"^^":"^":y?",,":",",S=u+(y?2:1);return i.
operation={type:"CaseModification",pos:p,end:d,operatorEnd:s+S,operator:m,operand:S===o?void 0:a(S,o)},i}return i.prefix==="!"&&i.index===void 0&&u+1===o&&(h===
64||h===42)?(i.operation={type:"Names",pos:p,end:d,operatorEnd:d,operator:h===64?"@":"*"},i):h===64?(i.operation={type:"Transform",pos:p,end:d,operatorEnd:p+1,operator:"\
@",operand:a(u+1,o)},i):(i.operation={type:"Unknown",pos:p,end:d,operatorEnd:d,operator:n.slice(u)},i)}findNestedShellEnd(t,n,s){let r=this.src.charCodeAt(t);if(r===
96){let o=t+1;for(;o<n;){let a=this.src.charCodeAt(o);if(a===92){o+=2;continue}if(o++,a===96)return o}return n}let i;if(r===36){let o=t+1;if(o<n&&this.src.charCodeAt(
o)===123)i=this.findClosingBrace(o+1,n);else{let a=te(this.src,o,n);if(a>=n||this.src.charCodeAt(a)!==40)return t;i=this.findClosingParenthesis(a+1,n)}}else{let o=t+
1;if(s||r!==60&&r!==62||o>=n||this.src.charCodeAt(o)!==40)return t;i=this.findClosingParenthesis(o+1,n)}return i===-1?n:i+1}scanParamName(t,n){let s=n;if(s>=t.length)
return s;let r=t.charCodeAt(s);if(r===64||r===42||r===35||r===63||r===45||r===36||r===33)return s+1;if(r>=48&&r<=57){for(;s<t.length&&t.charCodeAt(s)>=48&&t.charCodeAt(
s)<=57;)s++;return s}if(r>=97&&r<=122||r>=65&&r<=90||r===95)for(s++;s<t.length;){let i=t.charCodeAt(s);if(i>=97&&i<=122||i>=65&&i<=90||i>=48&&i<=57||i===95)s++;else
break}return s}readAnsiCQuoted(){let t=this.pos-1,n=Qt(this.src,this.pos,this.srcEnd);return this.pos=n.end,n.closed||this.errors.push({message:"unterminated AN\
SI-C quote",pos:t}),n.value}extractBalanced(t=!0,n=!1){let s=this.src,r=this.srcEnd,i=this._buildParts||this._buildValue,o=n?0:1,a=this.pos;this._unbalanced=!1;
let c=t&&!n?this.substitutionContext.boundaries?.get(a):void 0;if(c!==void 0&&c<=r&&this._nestingDepth<256)return this.pos=c,i?s.slice(a,c-1):"";let u=!0;for(;!n&&
this.pos<r;){let _=s.charCodeAt(this.pos);if(_===41){let W=i?s.slice(a,this.pos):"";return this.pos++,W}else{if(_===40||_===92||_===39||_===34||_===96||_===36&&
(s.charCodeAt(this.pos+1)===39||s.charCodeAt(this.pos+1)===36||s.charCodeAt(this.pos+1)===123))break;if(_===35&&u)break;if(_===99&&u&&this.pos+3<r&&s.charCodeAt(
this.pos+1)===97&&s.charCodeAt(this.pos+2)===115&&s.charCodeAt(this.pos+3)===101&&(this.pos+4>=r||s.charCodeAt(this.pos+4)<128&&q[s.charCodeAt(this.pos+4)]&1))break;
if(_===60&&this.pos+1<r){let W=s.charCodeAt(this.pos+1);if(W===60||W===92)break}u=_<128&&(q[_]&1)!==0,this.pos++}}let l=this._errors?.length??0,p=0,d=0,h=0,k=[],
x=null,y,m=-1,S=a>=2&&s.charCodeAt(a)===40&&s.charCodeAt(a-1)===40&&s.charCodeAt(a-2)===36,v=0,w=!1,b=n?[{close:34,depth:0}]:[],A=n?1:0,E=0,C,R=-1,F=-1,Ce=-1,Pe=-1,
Y=!1;for(;this.pos<r&&(o>0||b.length>0);){let _=s.charCodeAt(this.pos),W=b.length===0?void 0:b[b.length-1];if(W!==void 0&&W.depth===o){let T=!1;if(_===92){this.
pos=Math.min(this.pos+2,r);continue}if(_===W.close){if(b.pop(),_===34?A--:E--,this.pos++,n&&o===0&&b.length===0)return"";continue}if(_===34)b.push({close:34,depth:o}),
A++;else if(_===39&&W.close===125){this.pos++,this.skipSQ();continue}else if(_===96){for(this.pos++;this.pos<r&&s.charCodeAt(this.pos)!==96;)s.charCodeAt(this.pos)===
92&&this.pos++,this.pos<r&&this.pos++;this.pos<r&&this.pos++;continue}else if(_===36){let $=s.charCodeAt(this.pos+1);if($===39&&W.close===125){this.pos+=2,this.
skipAnsiCQuoted();continue}if($===123)b.push({close:125,depth:o}),E++,this.pos++;else if($===40)this.pos++,_=40,T=!0;else if($===36){this.pos+=s.charCodeAt(this.
pos+2)===40?1:2;continue}}if(!w&&this._nestingDepth+Math.max(A,E)>256&&(this.errors.push({message:"maximum word nesting depth exceeded",pos:this.pos}),w=!0),!T){
for(this.pos++;this.pos<r;){let $=s.charCodeAt(this.pos);if($===92||$===34||$===36||$===96||$===125||$===39)break;this.pos++}continue}}if(_===35&&Pe!==-1&&!S&&m<
0&&t&&!Y&&this._nestingDepth+(y?.length??0)<256&&Ot(s,Pe,r)===this.pos){Y=!0;let T=y?.[y.length-1],$=this.findSubstitutionEnd(T?.start??a,r,this._nestingDepth+(y?.
length??0)+1);if($!==-1){if(T===void 0)return this.pos=$,i?s.slice(a,$-1):"";this.pos=$-1,o=T.depth+1,p=0,d=0,h=0,k.length=T.parens+1,_=41}}if(_===40){let T=this.
pos>a&&this.pos!==Ce?s.charCodeAt(this.pos-1):0,$=T===36?this.pos-1:this.pos===F?R:-1,es=$!==-1||T===60||T===62||T===61||T===64||T===63||T===42||T===43||T===33||
T===40&&k[k.length-1]===!1||S&&this.pos===a,ar=$!==-1&&s.charCodeAt(this.pos+1)!==40||(T===60||T===62)&&m<0&&!S;ar&&((y??(y=[])).push({start:this.pos+1,dollar:$,
depth:o,parens:k.length,caseDepth:p,caseParens:d,argumentCases:h,arithBase:m,arithExtent:S,substitutions:v,checkedGrammar:Y,pendingDelims:x}),p=0,d=0,h=0,m=-1,S=
!1,Y=!1,x=null),k.push(!es),u=!0,!ar&&m<0&&this.pos+1<r&&s.charCodeAt(this.pos+1)===40&&(m=o),$!==-1&&(ar?v++:(C??(C=[])).push(o),v+(C?.length??0)+this._nestingDepth+
(n?0:1)>256&&!w&&(this.errors.push({message:"maximum command substitution nesting depth exceeded",pos:$}),w=!0)),R=-1,F=-1,o++,p>0&&d++,this.pos++}else if(_===41){
if(p>0&&d===0)this.pos++,u=!0;else{if(p>0&&d--,o--,o===0&&!n){let $=i?s.slice(a,this.pos):"";return this.pos++,$}if(o<=m&&(m=-1),C!==void 0)for(;C.length>0&&C[C.
length-1]>=o;)C.pop();u=k.pop()??!0,this.pos++;let T=y?.[y.length-1];T!==void 0&&T.depth===o&&(y.pop(),p=T.caseDepth,d=T.caseParens,h=T.argumentCases,m=T.arithBase,
S=T.arithExtent,v=T.substitutions,Y=T.checkedGrammar,x=T.pendingDelims)}Pe=this.pos}else if(_===92){if(this.pos>a&&s.charCodeAt(this.pos-1)===36){let T=te(s,this.
pos,r);T>this.pos&&s.charCodeAt(T)===40&&s.charCodeAt(T+1)!==40&&(R=this.pos-1,F=T)}this.pos++,this.pos<r&&(s.charCodeAt(this.pos)!==10&&(u=!1),this.pos++),Ce=this.
pos}else if(_===36){let T=s.charCodeAt(++this.pos);T===39?(this.pos++,this.skipAnsiCQuoted()):T===36?this.pos++:T===123&&!hf(s.charCodeAt(this.pos+1))&&(b.push(
{close:125,depth:o}),E++,this.pos++),u=!1}else if(_===39)this.pos++,this.skipSQ(),u=!1;else if(_===34)b.push({close:34,depth:o}),A++,this.pos++,u=!1;else if(_===
96){for(this.pos++;this.pos<r&&s.charCodeAt(this.pos)!==96;)s.charCodeAt(this.pos)===92&&this.pos++,this.pos<r&&this.pos++;this.pos<r&&this.pos++,u=!1}else if(_===
60&&m<0){let T=te(s,this.pos+1,r);if(T>=r||s.charCodeAt(T)!==60){this.pos++,u=!0;continue}let $=this.readHereOperator(T);$!=="<<<"&&(this.skipSpacesAndTabs(),this.
readHereDocDelimiter(),(this._hereDelim||this._hereQuoted)&&(x??(x=[])).push({delimiter:this._hereDelim,strip:$==="<<-",quoted:this._hereQuoted})),u=!1}else if(_===
10&&x){this.pos++;for(let T of x)this.skipHereDocBody(T.delimiter,T.strip,!0,T.quoted);x=null,u=!0}else if(_===35&&m<0&&!S&&u)for(;this.pos<r&&s.charCodeAt(this.
pos)!==10;)this.pos++;else{let T=this.pos;for(;this.pos<r;){let $=s.charCodeAt(this.pos);if($<128&&q[$])break;this.pos++}if(this.pos>T){if(this.pos-T===4&&u&&m<
0&&!S){let es=s.charCodeAt(T);es===99&&s.charCodeAt(T+1)===97&&s.charCodeAt(T+2)===115&&s.charCodeAt(T+3)===101?lf(s,this.pos,r)?p++:h++:es===101&&s.charCodeAt(
T+1)===115&&s.charCodeAt(T+2)===97&&s.charCodeAt(T+3)===99&&(h>0?h--:p>0&&--p===0&&(d=0))}u=!1}else{let $=s.charCodeAt(this.pos);u=$<128&&(q[$]&1)!==0,this.pos++}}}
if(t&&!n&&this._nestingDepth<256){let _=this.findSubstitutionEnd(a,r);if(_!==-1){let W=this._errors;if(W!==null&&W.length>l){let T=W.slice(l).filter($=>$.pos<_);
W.length=l,W.push(...T)}return this.pos=_,i?s.slice(a,_-1):""}}return this._unbalanced=!0,n&&y!==void 0&&y.length>0&&this.errors.push({message:"unterminated com\
mand substitution",pos:y[0].dollar}),i?s.slice(a,this.pos):""}};function ki(e){switch(e){case",":return 1;case"=":case"+=":case"-=":case"*=":case"/=":case"%=":case"<<=":case">>=":case"&=":case"|=":case"^=":return 2;case"||":
return 4;case"&&":return 5;case"|":return 6;case"^":return 7;case"&":return 8;case"==":case"!=":return 9;case"<":case"<=":case">":case">=":return 10;case"<<":case"\
>>":return 11;case"+":case"-":return 12;case"*":case"/":case"%":return 13;case"**":return 14;case"?":return 3;default:return-1}}function rc(e,t,n){for(;n>t;){let s=e.
charCodeAt(n-1);if(s!==32&&s!==9&&s!==10)break;n--}return n}function mf(e){switch(e){case"=":case"+=":case"-=":case"*=":case"/=":case"%=":case"<<=":case">>=":case"\
&=":case"|=":case"^=":case"**":return!0;default:return!1}}function xi(e,t=0,n,s=0){let r=0,i=e.length,o=n?.embeddedWords.length??0;function a(w,b,A=!1){let E={type:"\
ArithmeticWord",pos:w+t,end:b+t,value:e.slice(w,b),parts:void 0};return A&&n?.embeddedWords.push(E),E}function c(){for(;r<i;){let w=e.charCodeAt(r);if(w===32||w===
9||w===10)r++;else break}}function u(){if(r>=i)return null;let w=e.charCodeAt(r),b=r+1<i?e.charCodeAt(r+1):0,A=r+2<i?e.charCodeAt(r+2):0;switch(w){case 44:return r++,
",";case 61:return b===61?(r+=2,"=="):(r++,"=");case 33:return b===61?(r+=2,"!="):null;case 60:return b===60?A===61?(r+=3,"<<="):(r+=2,"<<"):b===61?(r+=2,"<="):
(r++,"<");case 62:return b===62?A===61?(r+=3,">>="):(r+=2,">>"):b===61?(r+=2,">="):(r++,">");case 43:return b===61?(r+=2,"+="):b===43?null:(r++,"+");case 45:return b===
61?(r+=2,"-="):b===45?null:(r++,"-");case 42:return b===42?(r+=2,"**"):b===61?(r+=2,"*="):(r++,"*");case 47:return b===61?(r+=2,"/="):(r++,"/");case 37:return b===
61?(r+=2,"%="):(r++,"%");case 124:return b===124?(r+=2,"||"):b===61?(r+=2,"|="):(r++,"|");case 38:return b===38?(r+=2,"&&"):b===61?(r+=2,"&="):(r++,"&");case 94:
return b===61?(r+=2,"^="):(r++,"^");case 63:return r++,"?";default:return null}}function l(){for(c();r<i;){let b=e.charCodeAt(r);if(b!==33&&b!==126&&b!==43&&b!==
45||e.charCodeAt(r+1)===61)break;r++,c()}if(e.charCodeAt(r)===40){let b=1;for(r++;r<i&&b>0;){let A=n?.findArithmeticWordEnd?.(r+t,t+i)??r+t;if(A>r+t){r=A-t;continue}
let E=e.charCodeAt(r++);E===40?b++:E===41&&b--}}else r<i&&e.charCodeAt(r)!==41&&e.charCodeAt(r)!==58&&x(0);c();let w=e.charCodeAt(r);(w===43||w===45)&&e.charCodeAt(
r+1)===w&&(r+=2)}function p(w){c();let b=r;if(b===i)return a(b,b);let A=n?.embeddedWords.length??0,E=0;for(;;){if(l(),c(),e.charCodeAt(r)===58&&E>0){E--,r++;continue}
let C=r,R=u();if(R===null||E===0&&ki(R)<w){r=C;break}R==="?"&&E++}return n&&(n.embeddedWords.length=A),a(b,rc(e,b,r))}function d(w,b){if(b>256)return p(w);let A=h(
b);for(;c(),!(r>=i);){let E=r,C=u();if(!C)break;if(C==="?"){if(ki(C)<w){r=E;break}let Pe=d(1,b+1);c(),r<i&&e.charCodeAt(r)===58&&r++;let Y=d(3,b+1);A={type:"Ari\
thmeticTernary",pos:A.pos,end:Y.end,test:A,consequent:Pe,alternate:Y};continue}let R=ki(C);if(R<w){r=E;break}let F=mf(C)?R:R+1,Ce=d(F,b+1);A={type:"ArithmeticBi\
nary",pos:A.pos,end:Ce.end,operator:C,left:A,right:Ce}}return A}function h(w){if(c(),w>256)return p(15);if(r>=i)return a(r,r);let b=r,A=e.charCodeAt(r),E=r+1<i?
e.charCodeAt(r+1):0;if(A===43&&E===43){r+=2;let C=h(w+1);return{type:"ArithmeticUnary",pos:b+t,end:C.end,operator:"++",operand:C,prefix:!0}}if(A===45&&E===45){r+=
2;let C=h(w+1);return{type:"ArithmeticUnary",pos:b+t,end:C.end,operator:"--",operand:C,prefix:!0}}if(A===33){r++;let C=h(w+1);return{type:"ArithmeticUnary",pos:b+
t,end:C.end,operator:"!",operand:C,prefix:!0}}if(A===126){r++;let C=h(w+1);return{type:"ArithmeticUnary",pos:b+t,end:C.end,operator:"~",operand:C,prefix:!0}}if(A===
43&&E!==43&&E!==61){r++;let C=h(w+1);return{type:"ArithmeticUnary",pos:b+t,end:C.end,operator:"+",operand:C,prefix:!0}}if(A===45&&E!==45&&E!==61){r++;let C=h(w+
1);return{type:"ArithmeticUnary",pos:b+t,end:C.end,operator:"-",operand:C,prefix:!0}}return k(w)}function k(w){let b=x(w);if(c(),r+1<i){let A=e.charCodeAt(r),E=e.
charCodeAt(r+1);if(A===43&&E===43)return r+=2,{type:"ArithmeticUnary",pos:b.pos,end:r+t,operator:"++",operand:b,prefix:!1};if(A===45&&E===45)return r+=2,{type:"\
ArithmeticUnary",pos:b.pos,end:r+t,operator:"--",operand:b,prefix:!1}}return b}function x(w){if(c(),r>=i)return a(r,r);let b=e.charCodeAt(r);if(b===40){let F=r;
r++;let Ce=d(0,w+1);return c(),r<i&&e.charCodeAt(r)===41&&r++,{type:"ArithmeticGroup",pos:F+t,end:r+t,expression:Ce}}if(b===36){let F=r,Ce=n?.embeddedWords.length??
0,Pe=y(),Y=n?.findArithmeticWordEnd?.(F+t,t+i)??r+t;return Y>r+t?(n&&(n.embeddedWords.length=Ce),r=Y-t,a(F,r,!0)):Pe}if(b===96||b===34||b===39){let F=r;return r=
(n?.findArithmeticWordEnd?.(F+t,t+i)??F+t+1)-t,a(F,r,!0)}let A=r,E=n?.embeddedWords.length??0,C=m(),R=n?.findArithmeticWordEnd?.(A+t,t+i)??r+t;return R>r+t?(n&&
(n.embeddedWords.length=E),r=R-t,a(A,r,!0)):C}function y(){let w=r;if(r++,r>=i)return a(w,r);let b=e.charCodeAt(r);if(b===40)if(r+1<i&&e.charCodeAt(r+1)===40){let A=n?.
findArithmeticExpansionEnd(w+t,t+i)??-1;if(A!==-1)r=A-t;else{r+=2;let E=1;for(;r<i&&E>0;)e.charCodeAt(r)===40&&e.charCodeAt(r+1)===40?(E++,r+=2):e.charCodeAt(r)===
41&&e.charCodeAt(r+1)===41?(E--,r+=2):r++}}else{r++;let A=n?.findClosingParenthesis(r+t,t+i)??-1;if(A!==-1)r=A-t+1;else{let C=1;for(;r<i&&C>0;){let R=e.charCodeAt(
r++);R===40?C++:R===41&&C--}}let E=e.slice(w,r);return n?n.commandExpansion(w+t,r+t,E):new Le("ArithmeticCommandExpansion",w+t,r+t,E)}else if(b===123){let A=n?.
findClosingBrace(r+t+1,t+i)??-1;if(A!==-1)r=A-t+1;else{r++;let E=1;for(;r<i&&E>0;){let C=e.charCodeAt(r++);C===123?E++:C===125&&E--}}}else for(;r<i;){let A=e.charCodeAt(
r);if(A>=97&&A<=122||A>=65&&A<=90||A>=48&&A<=57||A===95)r++;else break}return a(w,r,b===40||b===123)}function m(){let w=r;for(;r<i;){let b=e.charCodeAt(r);if(b>=
48&&b<=57||b>=65&&b<=90||b>=97&&b<=122||b===95||b===35)r++;else break}if(r>w&&r<i&&e.charCodeAt(r)===91){let b=n?.findClosingBracket?.(r+t+1,t+i)??-1;if(b!==-1)
r=b-t+1;else{r++;let A=1;for(;r<i&&A>0;){let E=e.charCodeAt(r);E===91?A++:E===93&&A--,r++}}return a(w,r,!0)}return r===w&&r++,a(w,r)}if(c(),r>=i)return null;let S=r,
v=d(0,s);return c(),r<i?(n&&(n.embeddedWords.length=o),a(S,rc(e,S,i),n!==void 0)):v}var Ws=(e,t)=>vt(t.text)?Qe(t.text,0,t.text.length,void 0,t.pos):void 0;function Ft(e){return e.wordParts??(e.wordParts=(t,n,s)=>gf(t,n,s,e))}function Hs(e){return e.
embeddedParts??(e.embeddedParts=(t,n,s)=>vi(t,n,s,e))}function ic(e){return e.arrayParts??(e.arrayParts=(t,n,s)=>yf(t,n,s,e))}function gf(e,t,n=0,s=Zt()){let r=new Se(
e,t.pos,t.end,!1,s);return r._nestingDepth=n,r.buildWordParts(t.pos)??void 0}function vi(e,t,n=0,s,r=!1){if(!sn(e,t.pos,t.end))return;let i=new Se(e,t.pos,t.end,
!1,s);return i._nestingDepth=n,i.buildEmbeddedWordParts(t.pos,r)??void 0}function yf(e,t,n=0,s){let r=new Se(e,t.pos,t.end,!1,s);return r._nestingDepth=n,r.buildArrayElementParts(
t.pos)??void 0}function oc(e,t,n=0,s){let r=new Se(e,t.pos,t.end,!1,s);return r._nestingDepth=n,r.buildHereDocParts(t.pos,t.end)??void 0}function rn(e,t,n,s,r,i=s){if(!sn(n,t,t+e.length))return xi(e,t,void 0,s)??void 0;let o=[],a=new Se(n,0,n.length,!1,r);a._nestingDepth=s;let c=xi(e,t,{embeddedWords:o,
commandExpansion:(u,l,p)=>new Le("ArithmeticCommandExpansion",u,l,p,{source:n,start:u+2,end:l-1,depth:s+1,parenBoundary:!0,context:r}),findClosingBracket:(u,l)=>a.
findClosingBracket(u,l),findClosingBrace:(u,l)=>a.findClosingBrace(u,l),findClosingParenthesis:(u,l)=>a.findClosingParenthesis(u,l),findArithmeticExpansionEnd:(u,l)=>a.
findArithmeticExpansionEnd(u,l),findArithmeticWordEnd:(u,l)=>a.findArithmeticWordEnd(u,l)},s)??void 0;if(i<=256)for(let u of o)u.parts=vi(n,u,i,r,!0);return c}var wi=class{type="ArrayValue";pos;end;#e;#t;#s;#n;constructor(t,n,s,r,i){this.pos=n,this.end=s,this.#e=t,this.#t=r,this.#s=i}get elements(){if(this.#n)return this.#n;
let t=new Se(this.#e,this.pos+1,this.end-1,!1,this.#s);t._nestingDepth=this.#t;let n=[];for(;t.peek(g.ArrayElement).token!==f.EOF;){let s=t.next(g.ArrayElement);
if(s.token!==f.Word&&s.token!==f.Assignment)continue;let r=s.raw?s.value:this.#e.slice(s.pos,s.end),i=r.charCodeAt(0)===91,o=t.getSubstitutionContext(),a=!i&&s.
raw&&s.keywordEligible?void 0:this.#e,c=a===void 0?Ws:i?ic(o):Ft(o);n.push(new pe(r,s.pos,s.end,a,c,this.#t))}return this.#n=n,n}toJSON(){return{type:this.type,
pos:this.pos,end:this.end,elements:this.elements}}},qs=class{type="Assignment";pos;end;text;#e;#t;#s;#n;#r=null;#a;#o;#i=null;constructor(t,n,s,r,i,o,a){this.pos=
n,this.end=s,this.text=t,this.#e=r,this.#n=i,this.#t=o,this.#s=a}get name(){return this.#r??this.resolveTarget()}get append(){return this.#r===null&&this.resolveTarget(),
this.#a}get index(){return this.#r===null&&this.resolveTarget(),this.#o}get value(){if(this.#i!==null)return this.#i;let t=this.#n+1,n=te(this.#e,t,this.end);return this.#i=
this.#e.charCodeAt(n)===40&&this.#e.charCodeAt(this.end-1)===41?new wi(this.#e,n,this.end,this.#t,this.#s):new pe(this.#e.slice(t,this.end),t,this.end,this.#e,Ft(
this.#s),this.#t),this.#i}resolveTarget(){let t=this.#n-this.pos,n=t,s=t;for(;s>=2&&this.text.charCodeAt(s-2)===92&&this.text.charCodeAt(s-1)===10;)s-=2;this.text.
charCodeAt(s-1)===43&&(this.#a=!0,n=s-1);let r=this.text.indexOf("[");if(r>0&&r<n){let o=this.text.lastIndexOf("]",t);if(o>r){let a=this.pos+r+1,c=this.pos+o;this.#o=
new pe(this.#e.slice(a,c),a,c,this.#e,Hs(this.#s),this.#t),n=r}}let i=this.text.slice(0,n);return this.#r=i.includes(`\\
`)?i.split(`\\
`).join(""):i}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,name:this.name,append:this.append,index:this.index,value:this.value}}};var Ei=e=>e.type==="Word"||e.type==="Assignment",$n=class{type="Command";pos;end;name;prefix;suffix;#e;#t;constructor(t,n,s,r,i){this.pos=t,this.end=n,this.name=
s,this.prefix=r,this.suffix=i}get args(){if(this.#e===void 0){let t=this.suffix;this.#e=t.every(Ei)?t:t.filter(Ei)}return this.#e}get redirects(){if(this.#t===void 0){
let t=[];for(let n of this.prefix)n.type!=="Assignment"&&t.push(n);for(let n of this.suffix)Ei(n)||t.push(n);this.#t=t}return this.#t}toJSON(){return{type:this.
type,pos:this.pos,end:this.end,name:this.name,prefix:this.prefix,suffix:this.suffix}}};var Us=class{type="HereDocBody";pos;end;text="";#e;#t;#s;#n;constructor(t,n,s,r,i){this.pos=n,this.end=n,this.#e=t,this.#t=r,this.#s=i,this.#n=s?void 0:null}get parts(){
return this.#n===null&&(this.#n=oc(this.#e,this,this.#t,this.#s)),this.#n}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,parts:this.parts}}};Se._findSubstitutionEnd=Sf;Le._resolveScript=Af;Jt._resolveExpression=rn;function bf(e){switch(e.length){case 5:return e==="local"||e==="alias";case 6:return e===
"export";case 7:return e==="declare"||e==="typeset";case 8:return e==="readonly";default:return!1}}var Si=class{type="ArithmeticCommand";pos;end;body;#e;#t;#s;#n=null;constructor(t,n,s,r,i,o){
this.pos=t,this.end=n,this.body=s,this.#e=r,this.#t=i,this.#s=o}get expression(){return this.#n===null&&(this.#n=rn(this.body,this.pos+2,this.#e,this.#t,this.#s)),
this.#n}set expression(t){this.#n=t??void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,expression:this.expression,body:this.body}}},Ln=class{type="\
ArithmeticFor";pos;end;body;#e;#t;#s;#n;#r;#a;#o;#i;#p;#c=null;#u=null;#l=null;constructor(t,n,s,r,i,o,a,c,u,l,p,d){this.pos=t,this.end=n,this.body=s,this.#e=r,
this.#t=i,this.#s=o,this.#n=a,this.#r=c,this.#a=u,this.#o=l,this.#i=p,this.#p=d}get initialize(){return this.#c===null&&(this.#e?this.#c=rn(this.#e,this.#n,this.#o,
this.#i,this.#p):this.#c=void 0),this.#c}set initialize(t){this.#c=t??void 0}get test(){return this.#u===null&&(this.#t?this.#u=rn(this.#t,this.#r,this.#o,this.#i,
this.#p):this.#u=void 0),this.#u}set test(t){this.#u=t??void 0}get update(){return this.#l===null&&(this.#s?this.#l=rn(this.#s,this.#a,this.#o,this.#i,this.#p):
this.#l=void 0),this.#l}set update(t){this.#l=t??void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,initialize:this.initialize,test:this.test,update:this.
update,body:this.body}}},kf={[f.DoubleSemi]:";;",[f.SemiAmp]:";&",[f.DoubleSemiAmp]:";;&"},xf={">":">",">>":">>","<":"<","<>":"<>","<&":"<&",">&":">&",">|":">|",
"&>":"&>","&>>":"&>>"},Ee=new Uint8Array(37);Ee[f.EOF]=1;Ee[f.RParen]=1;Ee[f.RBrace]=1;Ee[f.Then]=1;Ee[f.Else]=1;Ee[f.Elif]=1;Ee[f.Fi]=1;Ee[f.Do]=1;Ee[f.Done]=1;
Ee[f.Esac]=1;Ee[f.DoubleSemi]=1;Ee[f.SemiAmp]=1;Ee[f.DoubleSemiAmp]=1;var lt=new Uint8Array(37);lt[f.RParen]=1;lt[f.RBrace]=1;lt[f.DblRBracket]=1;lt[f.Fi]=1;lt[f.
Done]=1;lt[f.Esac]=1;lt[f.ArithCmd]=1;function ac(e){return e.token===f.Word&&e.keywordEligible&&e.value==="!"}var ge=new Uint8Array(37);ge[f.Word]=1;ge[f.Assignment]=
1;ge[f.Bang]=1;ge[f.LParen]=1;ge[f.LBrace]=1;ge[f.DblLBracket]=1;ge[f.If]=1;ge[f.For]=1;ge[f.While]=1;ge[f.Until]=1;ge[f.Case]=1;ge[f.Function]=1;ge[f.Select]=1;
ge[f.ArithCmd]=1;ge[f.Coproc]=1;ge[f.Redirect]=1;var vf={"-a":1,"-b":1,"-c":1,"-d":1,"-e":1,"-f":1,"-g":1,"-h":1,"-k":1,"-p":1,"-r":1,"-s":1,"-t":1,"-u":1,"-v":1,
"-w":1,"-x":1,"-z":1,"-n":1,"-o":1,"-N":1,"-S":1,"-L":1,"-G":1,"-O":1,"-R":1},wf={"==":1,"!=":1,"=~":1,"=":1,"-eq":1,"-ne":1,"-lt":1,"-le":1,"-gt":1,"-ge":1,"-n\
t":1,"-ot":1,"-ef":1,"<":1,">":1},cc=[],Ef=[],Ai=[];function uc(e){return new Dn(e,0,e.length).run()}function Af(e,t,n,s=0,r=!1,i){return new Dn(e,t,n,s,r,void 0,
i).run()}var Ci=class e extends Se{boundaries;pending;context;constructor(t,n,s,r,i,o=!0){super(t,n.start,n.end,o,i),this._nestingDepth=n.depth,this.boundaries=
s,this.pending=r,this.context=i}fork(t,n,s=!1){return new e(this.getSource(),{start:t,end:n,depth:this._nestingDepth},this.boundaries,this.pending,this.context,
s)}findSubstitutionEnd(t,n,s=this._nestingDepth+1){let r=this.context.boundaries?.get(t);if(r!==void 0)return r<=n?r:-1;let i=this.boundaries.get(t);return i!==
void 0?i<=n?i:-1:(this.boundaries.has(t)||(this.boundaries.set(t,void 0),this.pending.push({start:t,end:n,depth:s})),-1)}};function Sf(e,t,n,s,r){if(n<=(r.failures?.
get(t)??-1))return-1;let i=new Map([[t,void 0]]),o=[{start:t,end:n,depth:s}];for(;o.length>0;){let a=o.length,c=o[a-1],u=new Ci(e,c,i,o,r),l=new Dn(e,c.start,c.
end,c.depth,!0,u).findSubstitutionEnd();if(o.length===a){if(i.set(c.start,l),l!==-1)di(r).set(c.start,l);else{let p=hi(r);p.set(c.start,Math.max(p.get(c.start)??
-1,c.end))}o.pop()}}return i.get(t)??-1}var Dn=class{tok;source;start;end;depth;errors=null;syntaxDepth=0;constructor(t,n,s,r=0,i=!1,o,a){this.tok=o??new Se(t,n,
s,i,Zt(a)),this.tok._nestingDepth=r,this.source=t,this.start=n,this.end=s,this.depth=r}run(){let t=this.start;this.depth>256&&this.error("maximum substitution n\
esting depth exceeded",t);let n;if(t===0&&this.source.charCodeAt(0)===35&&this.source.charCodeAt(1)===33){let i=this.source.indexOf(`
`);n=i===-1?this.source:this.source.slice(0,i)}let s=this.list();for(;;){let i=this.tok.peek(g.CommandStart);if(i.token===f.EOF||(this.unexpectedToken(i),!Ee[i.
token]&&i.token!==f.In))break;this.tok.next(g.CommandStart);let o=this.tok.peek(g.CommandStart).token;if(o!==f.Semi&&o!==f.Newline&&o!==f.Amp)break;for(;o===f.Semi||
o===f.Newline||o===f.Amp;)this.tok.next(g.CommandStart),o=this.tok.peek(g.CommandStart).token;let a=this.list();for(let c=0;c<a.length;c++)s.push(a[c])}let r=this.
tok._errors;if(r!==null&&r.length>0){let i=this.errors??(this.errors=[]);for(let o=0;o<r.length;o++)i.push(r[o])}return this.errors!==null&&this.errors.length>1&&
this.errors.sort((i,o)=>i.pos-o.pos),{type:"Script",pos:t,end:this.end,shebang:n,commands:s,errors:this.errors??void 0}}error(t,n){(this.errors??(this.errors=[])).
push({message:t,pos:n})}unexpectedToken(t){this.error(`unexpected token '${t.token===f.Newline?"newline":t.value}'`,t.pos)}findSubstitutionEnd(){return this.list(),
this.acceptEnd(f.RParen)}skipSemi(){this.tok.peek(g.Normal).token===f.Semi&&this.tok.next(g.Normal)}accept(t,n=g.Normal){return this.tok.peek(n).token===t?this.
tok.next(n):null}acceptEnd(t,n=g.Normal){return this.tok.peek(n).token===t?this.tok.next(n).end:-1}skipNewlines(t=g.Normal){for(;this.tok.peek(t).token===f.Newline;)
this.tok.next(t)}doBody(t){let n=this.list(),s=t?this.emptyListPos(n):-1;return s>=0&&this.error("expected command after 'do'",s),n}emptyListPos(t){return t.length===
0?this.tok.peek(g.CommandStart).pos:-1}makeStatement(t){return{type:"Statement",pos:t.pos,end:t.end,command:t,background:void 0}}list(){let t=[];this.skipNewlines(
g.CommandStart);let n=this.tok.peek(g.CommandStart).token;if(Ee[n]||!ge[n])return t;let s=this.andOr();for(s&&t.push(this.makeStatement(s));n=this.tok.peekFollow(
lt).token,!(n!==f.Semi&&n!==f.Newline&&n!==f.Amp);){let r=n===f.Amp,i=this.tok.next(g.Normal).end;if(r){let a=t[t.length-1];a.background=!0,a.end=i}if(this.skipNewlines(
g.CommandStart),n=this.tok.peek(g.CommandStart).token,Ee[n]||!ge[n])break;let o=this.andOr();o&&t.push(this.makeStatement(o))}return t}andOr(){let t=this.pipeline();
if(!t)return null;let n=this.tok.peek(g.Normal).token;if(n!==f.And&&n!==f.Or)return t;let s=[t],r=[];do{let i=this.tok.next(g.Normal),o=i.token===f.And?"&&":"||";
this.skipNewlines(g.CommandStart);let a=this.pipeline();if(!a){this.error(`expected command after '${o}'`,i.end);break}r.push(o),s.push(a),n=this.tok.peek(g.Normal).
token}while(n===f.And||n===f.Or);return{type:"AndOr",pos:t.pos,end:s[s.length-1].end,commands:s,operators:r}}withRedirects(t){let n=this.collectTrailingRedirects();
return n.length===0?t:{type:"Redirected",pos:t.pos,end:n[n.length-1].end,command:t,redirects:n}}pipeline(){let t;for(;;){let r=this.tok.peek(g.CommandStart),i=r.
token===f.Word&&r.keywordEligible&&r.value==="time";if(r.token!==f.Bang&&!i)break;let o=this.tok.next(g.CommandStart),a=o.pos,c=o.end,u,l;if(i){let p=this.tok.peek(
g.CommandStart);p.token===f.Word&&p.keywordEligible&&p.value==="-p"&&(this.tok.next(g.CommandStart),u={pos:p.pos,end:p.end},p=this.tok.peek(g.CommandStart)),p.token===
f.Word&&p.keywordEligible&&p.value==="--"&&(this.tok.next(g.CommandStart),l={pos:p.pos,end:p.end})}t===void 0&&(t=[]),t.push(i?{type:"Time",pos:a,end:l?.end??u?.
end??c,keywordEnd:c,posix:u,endOfOptions:l}:{type:"Negation",pos:a,end:c})}let n=this.pipelineCommands();if(!t)return n;let s=t[0].pos;return n?.type==="Pipelin\
e"?(n.prefixes=t,n.pos=s,n):{type:"Pipeline",pos:s,end:n?n.end:t[t.length-1].end,prefixes:t,commands:n?[n]:[],operators:[]}}pipelineCommands(){let t=this.command();
if(!t)return null;if(this.tok.peek(g.Normal).token!==f.Pipe)return t;let n=[t],s=[];for(;this.tok.peek(g.Normal).token===f.Pipe;){let i=this.tok.next(g.Normal),
o=i.value==="|&"?"|&":"|";this.skipNewlines(g.CommandStart);let a=this.command();if(!a){this.error(`expected command after '${o}'`,i.end);break}s.push(o),n.push(
a)}return n.length===1?n[0]:{type:"Pipeline",pos:t.pos,end:n[n.length-1].end,prefixes:Ef,commands:n,operators:s}}command(){let t;switch(this.tok.peek(g.CommandStart).
token){case f.LParen:t=this.subshell();break;case f.LBrace:t=this.braceGroup();break;case f.If:t=this.ifClause();break;case f.For:t=this.forClause();break;case f.
While:t=this.whileClause();break;case f.Until:t=this.untilClause();break;case f.Case:t=this.caseClause();break;case f.Function:return this.functionDef();case f.
Select:t=this.selectClause();break;case f.DblLBracket:t=this.testCommand();break;case f.ArithCmd:t=this.arithCommand();break;case f.Coproc:return this.coprocCommand();case f.
Word:case f.Assignment:case f.Redirect:return this.simpleCommandOrFunction(!1);default:return null}return this.withRedirects(t)}collectTrailingRedirects(){let t=cc;
for(;this.tok.peekFollow(lt).token===f.Redirect;)t===cc&&(t=[]),t.push(this.readRedirect(g.Normal));return t}arithCommand(){let t=this.tok.next(g.CommandStart);
return new Si(t.pos,t.end,t.value,this.source,this.depth,this.tok.getSubstitutionContext())}coprocCommand(){let t=this.tok.next(g.CommandStart),n=t.pos,s=this.tok.
peek(g.CommandStart),r;if(s.token===f.Word){let a=this.tok.fork(s.end,this.end);switch(a.peek(g.CommandStart).token){case f.LParen:a.next(g.CommandStart),a.peek(
g.Normal).token!==f.RParen&&(r=this.readWord(g.CommandStart));break;case f.LBrace:case f.If:case f.For:case f.While:case f.Until:case f.Case:case f.Select:case f.
DblLBracket:case f.ArithCmd:r=this.readWord(g.CommandStart)}}let i=s.token===f.Word&&r===void 0?this.simpleCommandOrFunction(!0):this.command();if(i&&i.type!=="\
Function"&&i.type!=="Coproc")return{type:"Coproc",pos:n,end:i.end,name:r,body:i};this.error("expected command after 'coproc'",i?.pos??t.end);let o=i?this.makeCompoundList(
[this.makeStatement(i)]):{type:"CompoundList",pos:t.end,end:t.end,commands:[]};return{type:"Coproc",pos:n,end:o.end,name:r,body:o}}subshell(){return this.subshellBody(
this.tok.next(g.CommandStart).pos)}subshellBody(t){if(this.syntaxDepth>=256){this.error("maximum subshell nesting depth exceeded",t);let i=this.tok.skipSubshellBody();
i<0&&this.error("expected ')' to close subshell",this.tok.getPos());let o=i>=0?i:t;return{type:"Subshell",pos:t,end:o,body:this.makeCompoundList([])}}this.syntaxDepth++;
let n=this.list();this.syntaxDepth--,n.length===0&&this.error("expected command in subshell",t);let s=this.acceptEnd(f.RParen,g.Normal);s<0&&this.error("expecte\
d ')' to close subshell",this.tok.getPos());let r=s>=0?s:t;return{type:"Subshell",pos:t,end:r,body:this.makeCompoundList(n)}}braceGroup(){let t=this.tok.next(g.
CommandStart).pos;if(this.syntaxDepth>=256){this.error("maximum brace group nesting depth exceeded",t);let i=this.tok.skipCompoundBody(f.RBrace);i<0&&this.error(
"expected '}' to close brace group",this.tok.getPos());let o=i>=0?i:t;return{type:"BraceGroup",pos:t,end:o,body:this.makeCompoundList([])}}this.syntaxDepth++;let n=this.
list();this.syntaxDepth--,n.length===0&&this.error("expected command in brace group",t);let s=this.acceptEnd(f.RBrace,g.Normal);s<0&&this.error("expected '}' to\
 close brace group",this.tok.getPos());let r=s>=0?s:t;return{type:"BraceGroup",pos:t,end:r,body:this.makeCompoundList(n)}}ifClause(){let t=this.tok.next(g.CommandStart).
pos;if(this.syntaxDepth>=256){this.error("maximum if nesting depth exceeded",t);let i=this.tok.skipCompoundBody(f.Fi);i<0&&this.error("expected 'fi' to close 'i\
f'",this.tok.getPos());let o=i>=0?i:t;return{type:"If",pos:t,end:o,clause:this.makeCompoundList([]),then:this.makeCompoundList([]),elif:Ai,else:void 0}}this.syntaxDepth++;
let n,s=t;for(;;){let i=this.list(),o=this.emptyListPos(i),a=this.makeCompoundList(i);this.skipSemi();let c=this.accept(f.Then,g.CommandStart);c?o>=0&&this.error(
`expected command after '${s===t?"if":"elif"}'`,o):this.error("expected 'then'",this.tok.getPos());let u=this.list(),l=this.makeCompoundList(u);c&&u.length===0&&
(this.error("expected command after 'then'",this.tok.peek(g.CommandStart).pos),l.pos=c.end,l.end=c.end),n?(n.elif===Ai&&(n.elif=[]),n.elif.push({type:"Elif",pos:s,
end:l.end,clause:a,then:l})):n={type:"If",pos:t,end:t,clause:a,then:l,elif:Ai,else:void 0},this.skipSemi();let p=this.accept(f.Elif,g.CommandStart);if(!p)break;
s=p.pos}if(this.accept(f.Else,g.CommandStart)){let i=this.list(),o=this.emptyListPos(i);o>=0&&this.error("expected command after 'else'",o),n.else=this.makeCompoundList(
i),this.skipSemi()}let r=this.acceptEnd(f.Fi,g.CommandStart);return r<0&&this.error("expected 'fi' to close 'if'",this.tok.getPos()),n.end=r>=0?r:s,this.syntaxDepth--,
n}forClause(){let t=this.tok.next(g.CommandStart).pos;if(this.tok.peek(g.Normal).token===f.LParen)return this.cStyleFor(t);let n=this.readRequiredWord("for"),s;
if(this.skipNewlines(g.CommandStart),this.tok.peek(g.CommandStart).token===f.In)for(this.tok.next(g.CommandStart),s=[];this.tok.peek(g.Normal).token===f.Word;)s.
push(this.readWord(g.Normal));if(this.skipSemi(),this.skipNewlines(g.CommandStart),this.tok.peek(g.CommandStart).token===f.LBrace){let c=this.braceGroup();return{
type:"For",pos:t,end:c.end,name:n,wordlist:s,body:c.body}}let r=this.accept(f.Do,g.CommandStart)!==null;if(r||this.error("expected 'do'",this.tok.getPos()),this.
syntaxDepth>=256){this.error("maximum for nesting depth exceeded",t);let c=this.tok.skipCompoundBody(f.Done);c<0&&this.error("expected 'done' to close 'for'",this.
tok.getPos());let u=c>=0?c:t;return{type:"For",pos:t,end:u,name:n,wordlist:s,body:this.makeCompoundList([])}}this.syntaxDepth++;let i=this.doBody(r);this.syntaxDepth--,
this.skipSemi();let o=this.acceptEnd(f.Done,g.CommandStart);o<0&&this.error("expected 'done' to close 'for'",this.tok.getPos());let a=o>=0?o:t;return{type:"For",
pos:t,end:a,name:n,wordlist:s,body:this.makeCompoundList(i)}}cStyleFor(t){let[n,s,r,i,o,a]=this.tok.readCStyleForExprs();if(this.tok.peek(g.CommandStart).token===
f.Semi&&this.tok.next(g.CommandStart),this.skipNewlines(g.CommandStart),this.tok.peek(g.CommandStart).token===f.LBrace){let d=this.braceGroup();return new Ln(t,
d.end,d.body,n,s,r,i,o,a,this.source,this.depth,this.tok.getSubstitutionContext())}let c=this.accept(f.Do,g.CommandStart)!==null;if(c||this.error("expected 'do'",
this.tok.getPos()),this.syntaxDepth>=256){this.error("maximum for nesting depth exceeded",t);let d=this.tok.skipCompoundBody(f.Done);d<0&&this.error("expected '\
done' to close 'for'",this.tok.getPos());let h=d>=0?d:t;return new Ln(t,h,this.makeCompoundList([]),n,s,r,i,o,a,this.source,this.depth,this.tok.getSubstitutionContext())}
this.syntaxDepth++;let u=this.doBody(c);this.syntaxDepth--;let l=this.acceptEnd(f.Done,g.CommandStart);l<0&&this.error("expected 'done' to close 'for'",this.tok.
getPos());let p=l>=0?l:t;return new Ln(t,p,this.makeCompoundList(u),n,s,r,i,o,a,this.source,this.depth,this.tok.getSubstitutionContext())}whileClause(){return this.
whileOrUntil("while")}untilClause(){return this.whileOrUntil("until")}whileOrUntil(t){let n=this.tok.next(g.CommandStart).pos;if(this.syntaxDepth>=256){this.error(
`maximum ${t} nesting depth exceeded`,n);let l=this.tok.skipCompoundBody(f.Done);l<0&&this.error(`expected 'done' to close '${t}'`,this.tok.getPos());let p=l>=0?
l:n;return{type:"While",pos:n,end:p,kind:t,clause:this.makeCompoundList([]),body:this.makeCompoundList([])}}this.syntaxDepth++;let s=this.list(),r=this.emptyListPos(
s),i=this.makeCompoundList(s);this.skipSemi();let o=this.accept(f.Do,g.CommandStart)!==null;o?r>=0&&this.error(`expected command after '${t}'`,r):this.error("ex\
pected 'do'",this.tok.getPos());let a=this.doBody(o);this.skipSemi();let c=this.acceptEnd(f.Done,g.CommandStart);c<0&&this.error(`expected 'done' to close '${t}\
'`,this.tok.getPos());let u=c>=0?c:n;return this.syntaxDepth--,{type:"While",pos:n,end:u,kind:t,clause:i,body:this.makeCompoundList(a)}}caseClause(){let t=this.
tok.next(g.CommandStart).pos,n=this.readRequiredWord("case");if(this.skipNewlines(g.CommandStart),this.accept(f.In,g.CommandStart)||this.error("expected 'in' af\
ter 'case' word",this.tok.getPos()),this.skipNewlines(g.CasePattern),this.syntaxDepth>=256){this.error("maximum case nesting depth exceeded",t);let c=this.tok.skipCompoundBody(
f.Esac);c<0&&this.error("expected 'esac' to close 'case'",this.tok.getPos());let u=c>=0?c:t;return{type:"Case",pos:t,end:u,word:n,items:[]}}this.syntaxDepth++;let s=[],
r=!1,i=this.tok.peek(g.CasePattern).token;for(;i!==f.Esac&&i!==f.EOF;){let c=this.tok.peek(g.Normal).pos;this.accept(f.LParen,g.Normal);let u=[],l=!0,p=this.tok.
peek(g.Normal);for(;p.token!==f.RParen&&p.token!==f.EOF;){p.token===(l?f.Word:f.Pipe)?l=!l:r||(this.unexpectedToken(p),r=!0);let v=this.tok.next(g.Normal);v.token===
f.Word&&u.push(this.toWord(v)),p=this.tok.peek(g.Normal)}l&&p.token===f.RParen&&!r&&(this.unexpectedToken(p),r=!0);let d=this.acceptEnd(f.RParen,g.Normal),h=this.
list(),k=d>=0?d:u.length>0?u[u.length-1].end:c,x=h.length>0?h[h.length-1].end:k,y={type:"CaseItem",pos:c,end:x,pattern:u,body:h.length>0?this.makeCompoundList(h):
{type:"CompoundList",pos:k,end:k,commands:[]},terminator:void 0},m=this.tok.peek(g.CommandStart);if(i=m.token,i===f.DoubleSemi||i===f.SemiAmp||i===f.DoubleSemiAmp){
let S=this.tok.next(g.CommandStart);y.terminator=kf[S.token],y.end=S.end}else i!==f.Esac&&i!==f.EOF&&!r&&(this.unexpectedToken(m),r=!0);s.push(y),this.skipNewlines(
g.CasePattern),i=this.tok.peek(g.CasePattern).token}let o=this.acceptEnd(f.Esac,g.CommandStart);o<0&&this.error("expected 'esac' to close 'case'",this.tok.getPos());
let a=o>=0?o:t;return this.syntaxDepth--,{type:"Case",pos:t,end:a,word:n,items:s}}selectClause(){let t=this.tok.next(g.CommandStart).pos,n=this.readRequiredWord(
"select"),s;if(this.skipNewlines(g.CommandStart),this.tok.peek(g.CommandStart).token===f.In)for(this.tok.next(g.CommandStart),s=[];this.tok.peek(g.Normal).token===
f.Word;)s.push(this.readWord(g.Normal));if(this.skipSemi(),this.skipNewlines(g.CommandStart),this.tok.peek(g.CommandStart).token===f.LBrace){let c=this.braceGroup();
return{type:"Select",pos:t,end:c.end,name:n,wordlist:s,body:c.body}}let r=this.accept(f.Do,g.CommandStart)!==null;if(r||this.error("expected 'do'",this.tok.getPos()),
this.syntaxDepth>=256){this.error("maximum select nesting depth exceeded",t);let c=this.tok.skipCompoundBody(f.Done);c<0&&this.error("expected 'done' to close '\
select'",this.tok.getPos());let u=c>=0?c:t;return{type:"Select",pos:t,end:u,name:n,wordlist:s,body:this.makeCompoundList([])}}this.syntaxDepth++;let i=this.doBody(
r);this.syntaxDepth--,this.skipSemi();let o=this.acceptEnd(f.Done,g.CommandStart);o<0&&this.error("expected 'done' to close 'select'",this.tok.getPos());let a=o>=
0?o:t;return{type:"Select",pos:t,end:a,name:n,wordlist:s,body:this.makeCompoundList(i)}}testCommand(){let t=this.tok.next(g.CommandStart).pos,n=this.parseTestOr(),
s=this.acceptEnd(f.DblRBracket,g.TestMode);s<0&&this.error("expected ']]' to close '[['",this.tok.getPos());let r=s>=0?s:t;return{type:"TestCommand",pos:t,end:r,
expression:n}}parseTestOr(){let t=this.parseTestAnd();if(this.tok.peek(g.TestMode).token!==f.Or)return t;let n=[t];do this.tok.next(g.TestMode),n.push(this.parseTestAnd());while(this.
tok.peek(g.TestMode).token===f.Or);return{type:"TestLogical",pos:t.pos,end:n[n.length-1].end,operator:"||",operands:n}}parseTestAnd(){let t=this.parseTestNot();
if(this.tok.peek(g.TestMode).token!==f.And)return t;let n=[t];do this.tok.next(g.TestMode),n.push(this.parseTestNot());while(this.tok.peek(g.TestMode).token===f.
And);return{type:"TestLogical",pos:t.pos,end:n[n.length-1].end,operator:"&&",operands:n}}parseTestNot(){let t=this.tok.peek(g.TestMode);if(!ac(t))return this.parseTestPrimary();
let n=[];for(;ac(t);){let r=this.tok.next(g.TestMode);n.push({type:"Negation",pos:r.pos,end:r.end}),t=this.tok.peek(g.TestMode)}let s=this.parseTestPrimary();return{
type:"TestNot",pos:n[0].pos,end:s.end,negations:n,operand:s}}parseTestPrimary(){if(this.tok.peek(g.TestMode).token===f.LParen){let a=this.tok.next(g.TestMode).pos;
if(this.syntaxDepth>=256){this.error("maximum test group nesting depth exceeded",a);let p=this.tok.skipTestGroup();p<0&&this.error("expected ')' to close test g\
roup",this.tok.getPos());let d=p>=0?p:a,h=new pe("",a,a);return{type:"TestGroup",pos:a,end:d,expression:{type:"TestUnary",pos:a,end:a,operator:"-n",operand:h}}}
this.syntaxDepth++;let c=this.parseTestOr();this.syntaxDepth--;let u=this.acceptEnd(f.RParen,g.TestMode);u<0&&this.error("expected ')' to close test group",this.
tok.getPos());let l=u>=0?u:a;return{type:"TestGroup",pos:a,end:l,expression:c}}let t=this.tok.next(g.TestMode);(t.token===f.And||t.token===f.Or)&&this.unexpectedToken(
t);let n=t.value,s=t.pos,r=t.end;if(t.keywordEligible&&vf[n]===1){if(this.tok.peek(g.TestMode).token===f.Word){let c=this.readTestOperand();return{type:"TestUna\
ry",pos:s,end:c.end,operator:n,operand:c}}this.error("expected operand after unary test operator",r);let a=new pe("",r,r);return{type:"TestUnary",pos:s,end:r,operator:n,
operand:a}}let i=this.tok.peek(g.TestMode);if(i.token===f.Word&&i.keywordEligible&&wf[i.value]===1){let a=this.tok.next(g.TestMode).value,c;if(a==="=~"){let l=this.
tok.readTestRegexWord();c=new pe(this.source.slice(l.pos,l.end),l.pos,l.end,this.source,Hs(this.tok.getSubstitutionContext()),this.depth)}else c=this.readTestOperand();
let u=this.toWordFromPosEnd(t,s,r);return{type:"TestBinary",pos:s,end:c.end,operator:a,left:u,right:c}}let o=this.toWordFromPosEnd(t,s,r);return{type:"TestUnary",
pos:s,end:o.end,operator:"-n",operand:o}}readTestOperand(){let t=this.tok.next(g.TestMode);return t.keywordEligible&&(t.value==="<"||t.value===">")&&this.error(
`unexpected argument '${t.value}' to conditional operator`,t.pos),this.toWord(t)}functionDef(){let t=this.tok.next(g.CommandStart).pos,n=this.readWord(g.FunctionName),
s;if(this.tok.peek(g.CommandStart).token===f.LParen){let r=this.tok.next(g.CommandStart).pos;this.tok.peek(g.CommandStart).token===f.RParen?(this.tok.next(g.CommandStart),
this.skipNewlines(g.CommandStart),s=this.commandAsBody()):s=this.withRedirects(this.subshellBody(r))}else this.skipNewlines(g.CommandStart),s=this.commandAsBody();
return{type:"Function",pos:t,end:s.end,name:n,body:s}}simpleCommandOrFunction(t){let n=[],s=this.tok.peek(g.CommandStart).pos,r=s,i=g.CommandStart;for(;;){let l=this.
tok.peek(i).token;if(l===f.Assignment){let p=this.tok.next(i);r=p.end,n.push(this.parseAssignment(p))}else if(l===f.Redirect){let p=this.readRedirect(i);n.push(
p),r=p.end}else break;i=g.CommandPrefix}if(this.tok.peek(g.Normal).token!==f.Word)return new $n(s,r,void 0,n,[]);let o=this.tok.next(g.Normal),a=o.keywordEligible?
o.value:"",c=this.toWord(o);i=bf(a)?g.Declaration:a==="eval"||a==="let"?g.EvalArgument:g.Normal,r=c.end;let u=[];if(t)for(;this.tok.peek(g.CommandPrefix).token===
f.Assignment;){let l=this.tok.next(g.CommandPrefix),p=i===g.Declaration?this.parseAssignment(l):this.toWord(l);u.push(p),r=p.end}if(this.tok.peek(i).token===f.LParen&&
u.length===0&&(this.tok.next(g.Normal),this.tok.peek(g.Normal).token===f.RParen)){this.tok.next(g.Normal),this.skipNewlines(g.CommandStart);let l=this.commandAsBody();
return{type:"Function",pos:c.pos,end:l.end,name:c,body:l}}for(;;){let l=this.tok.peek(i).token;if(l===f.Word||l===f.Assignment){let p=this.tok.next(i),d=l===f.Assignment?
this.parseAssignment(p):this.toWord(p);u.push(d),r=d.end}else if(l===f.Redirect){let p=this.readRedirect(i);u.push(p),r=p.end}else break}return new $n(s,r,c,n,u)}readRedirect(t){
let n=this.tok.next(t),s=n.pos,r=n.end,i=n.fileDescriptor!==void 0?{type:"FileDescriptor",pos:s,end:n.descriptorEnd,value:n.fileDescriptor}:n.variableName!==void 0?
{type:"FileDescriptorVariable",pos:s,end:n.descriptorEnd,name:n.variableName}:void 0,o=n.targetEnd>n.targetPos;if(o||this.error("expected redirect target",n.targetPos),
n.value==="<<"||n.value==="<<-"){let c={type:"HereDoc",pos:s,end:r,operator:n.value,descriptor:i,delimiter:o?{type:"HereDocDelimiter",pos:n.targetPos,end:n.targetEnd,
text:this.source.slice(n.targetPos,n.targetEnd),value:n.content??"",quoted:n.delimiterQuoted}:void 0,body:new Us(this.source,r,n.delimiterQuoted,this.depth,this.
tok.getSubstitutionContext()),closing:void 0};return o&&this.tok.registerHereDocTarget(c),c}let a=o?new pe(this.source.slice(n.targetPos,n.targetEnd),n.targetPos,
n.targetEnd,this.source,Ft(this.tok.getSubstitutionContext()),this.depth):void 0;return n.value==="<<<"?{type:"HereString",pos:s,end:r,operator:"<<<",descriptor:i,
target:a}:{type:"Redirect",pos:s,end:r,operator:xf[n.value]??">",descriptor:i,target:a}}commandAsBody(){let t=this.command();return t&&t.type!=="Command"&&t.type!==
"Function"&&t.type!=="Coproc"?t:(this.error("expected compound command as function body",t?.pos??this.tok.getPos()),this.makeCompoundList(t?[this.makeStatement(
t)]:[]))}readWord(t){return this.toWord(this.tok.next(t))}readRequiredWord(t){let n=this.tok.peek(g.Normal);return n.token===f.Word?this.toWord(this.tok.next(g.
Normal)):(n.token!==f.EOF&&this.error(`expected word after '${t}'`,n.pos),new pe("",n.pos,n.pos))}toWord(t){let n=t.raw?t.value:this.source.slice(t.pos,t.end),s=t.
raw&&t.keywordEligible?void 0:this.source;return new pe(n,t.pos,t.end,s,s===void 0?Ws:Ft(this.tok.getSubstitutionContext()),this.depth)}toWordFromPosEnd(t,n,s){
return t.pos===n&&t.end===s?this.toWord(t):new pe(this.source.slice(n,s),n,s,this.source,Ft(this.tok.getSubstitutionContext()),this.depth)}parseAssignment(t){let n=t.
raw?t.value:this.source.slice(t.pos,t.end);return new qs(n,t.pos,t.end,this.source,t.assignmentOperatorPos,this.depth,this.tok.getSubstitutionContext())}makeCompoundList(t){
let n=this.tok.getPos(),s=t.length>0?t[0].pos:n,r=t.length>0?t[t.length-1].end:n;return{type:"CompoundList",pos:s,end:r,commands:t}}};function lc({folder:e,variables:t={}}){let n={variables:new Map,exported:{},folders:[],traps:[]},s={TMPDIR:"/tmp",$:"4242",RANDOM:"4242",...t,PWD:ae("\uFFFD",e)};
for(let[r,i]of Object.entries(s))i&&n.variables.set(r,[i]);return n}function Gs({variables:e,exported:t,folders:n}){return{variables:new Map(e),exported:{...t},
folders:[...n],traps:[]}}function pc(e,t){for(let n of new Set(t.flatMap(({variables:s})=>[...s.keys()]))){let[s=[],...r]=t.map(({variables:o})=>o.get(n)??["\uFFFD"]),
i=r.every(o=>o===s||o.join("\0")===s.join("\0"));e.variables.set(n,i?s:["\uFFFD"])}for(let{exported:n,traps:s}of t)Object.assign(e.exported,n),e.traps=[...new Set(
[...e.traps,...s])]}function Be({variables:e},t){let n=/^[1-9]$/.test(t)?e.get("@")?.slice(Number(t)-1):e.get(t);return n?n[0]??"":"\uFFFD"}function jn(e){return Be(
e,"PWD")}function Mn(e,t){let n=jn(e);e.variables.set("OLDPWD",[n]).set("PWD",[ae(n,t)])}function fc({words:e,folder:t,input:n},{scope:s},r){let[i,...o]=e,a=(c="")=>L(o,c).operands;switch(i){case"cd":case"pushd":{let[c=Be(s,"HOME")]=a();return i==="\
pushd"&&s.folders.push(t),Mn(s,c==="-"?Be(s,"OLDPWD"):c),""}case"popd":return Mn(s,s.folders.pop()??"\uFFFD"),"";case"export":for(let[c,u=Be(s,c)]of a().map(Pn))
s.exported[c]=u,s.variables.set(c,[u]);return"";case"unset":for(let c of a())delete s.exported[c],s.variables.set(c,[""]);return"";case"read":{let c=a("-d -n -N\
 -p -t -u"),u=c.length===1?n?.split(`
`,1)[0]:void 0;for(let l of c)s.variables.set(l,[u??"\uFFFD"]);return""}case"set":return o[0]==="--"&&s.variables.set("@",o.slice(1)),"";case"shift":return s.variables.
set("@",s.variables.get("@")?.slice(Number(o[0]??1))??["\uFFFD"]),"";case"trap":return s.traps.push(...a().slice(0,1)),"";case"tee":for(let c of a())r.written.set(
ae(t,c),n??"\uFFFD");return n??"\uFFFD";default:return}}var Cf=K("-exec -execdir -ok -okdir"),_f=300,Tf=50;function zs([e,...t]){if(t.length>_f)throw new RangeError("Too long");return e==="fd"?Of(t):Pf(t)}function Pf(e){
let t=e.findIndex(p=>!/^-[HLPEx]$/.test(p)),n=e.findIndex((p,d)=>d>=t&&/^[-(!]/.test(p)),s=e.slice(t,n<0?void 0:n),r=n<0?[]:e.slice(n),i=[],o=[{before:["*"],alternatives:[]}],
a=["*"],c=!1,u=()=>(s.length>0?s:["."]).flatMap(p=>a.map(d=>`${p}/**/${d}`)),l=()=>{let p=[...new Set([...o.pop()?.alternatives??[],...a])];a=p.length>Tf?["*"]:
p};for(let p=0;p<r.length;p++){let d=r[p]??"",h=o.at(-1);if(d==="(")o.push({before:a,alternatives:c?[...a]:[]});else if(d===")"&&o.length>1)l();else if((d==="-o"||
d==="-or")&&h)h.alternatives.push(...a),a=h.before;else if(/^-i?(?:name|path|wholename)$/.test(d)){let k=(r[++p]??"*").replace(/^(?:\.|\*+)\//,"");c||(a=[...new Set(
a.map(x=>Rf(x,k)))])}else if(d==="-empty"&&!c)a=[];else if(d==="-prune"&&r[p+1]==="-o")a=[];else if(d==="-delete")i.push(["rm","-r","--",...u()]);else if(Cf.has(
d)){let k=r.findIndex((x,y)=>y>p&&(x===";"||x==="+"));i.push(Vs(r.slice(p+1,k<0?void 0:k),"{}",u())),p=k<0?r.length:k}c=d==="!"||d==="-not"}for(;o.length>0;)l();
return{found:u(),runs:i}}function Rf(e,t){return e==="*"?t:e.endsWith("/*")?`${e}*/${t}`:t.endsWith("/*")?`${t}*/${e}`:e}function Of(e){let t=e.findIndex(l=>/^(?:-[xX]|--exec(?:-batch)?)$/.
test(l)),{operands:n,values:s}=L(t<0?e:e.slice(0,t),"-e --extension -t --type -d --max-depth -E --exclude"),[r="",...i]=n,o=s("-e --extension").map(l=>`*.${l}`),
a=o.length>0?o:[r.replace(/[\\^$]/g,"").replace(/^\.?$/,"*")],c=(i.length>0?i:["."]).flatMap(l=>a.map(p=>`${l}/**/${p}`)),u=e.slice(t+1);return{found:c,runs:t<0?
[]:[Vs(u.includes("{}")?u:[...u,"{}"],"{}",c)]}}function Vs(e,t,n){return e.flatMap(s=>{if(!s.includes(t))return[s];let r=s.split(t);return/\s/.test(s)?[r.join(
n.join(" "))]:n.map(i=>r.join(i))})}var _i=500,Nf=4,dc=200;function hc(e,t){let n=[],s=t==="#"?/"""|'''|["'`]|#/g:/["'`]|(?<![:\\])\/\/|(?<=^|\s)\/\*/g,r="",i=0;for(let o=s.exec(e);o;o=s.exec(e)){
let[a]=o,c=a===t?`
`:a==="/*"?"*/":a,u=a==='"'||a==="'",l=s.lastIndex;for(;l<e.length&&!e.startsWith(c,l)&&!(u&&e[l]===`
`);)l+=e[l]==="\\"?2:1;let p=e.slice(i,o.index),d=e.slice(s.lastIndex,l);if(/["'`]/.test(a)){let h=a==="`"||/\br?fr?$/.test(p.slice(-3));n.push(d.replace(h?/\$?\{[^{}]*\}/g:
/#\{[^{}]*\}/g,"\uFFFD").replace(/\\(["'\\])/g,"$1")),r+=`${p.replace(/\b[frb]{1,2}$/,"")}\xAB${n.length-1}\xBB`}else r+=`${p}
`;i=l+c.length,s.lastIndex=i}return{text:r+e.slice(i),strings:n,lookUps:0}}function $t(e,t,n=","){let s=[""],r=0;for(let i of e.slice(t,t+_i)){if("([{".includes(
i)&&r++,")]}".includes(i)&&r--,r<0||r===0&&i===";")break;r===0&&i===n?s.push(""):s[s.length-1]+=i}return s.map(i=>i.trim()).filter(Boolean)}function pt(e,t,n,s=0){
if(s>Nf)return"\uFFFD";let r=c=>c.map(u=>pt(u,t,n,s+1)),i=/^\xab(\d+)\xbb$/.exec(e);if(i)return t.strings[Number(i[1])]??"\uFFFD";for(let c of["+","/"]){let u=$t(
e,0,c);if(u.length>1)return r(u).join(c==="/"?"/":"")}if(/^\w+$/.test(e)){if(++t.lookUps>dc)return"\uFFFD";let u=[...t.text.slice(0,n).matchAll(new RegExp(`\\b${e}\
 ?= ?(?!=)([^;\\n]+)`,"g"))].at(-1);return u?pt((u[1]??"").trim(),t,u.index,s+1):"\uFFFD"}if(/mkdtemp|mktmpdir|TemporaryDirectory/.test(e))return"/tmp/tmp.XXXXX\
XXXXX";let o=/^(?:require\(\xab\d+\xbb\))?[\w.]*?(\w+)\(/.exec(e),a=o?.[1]??"";return/^(?:tmpdir|gettempdir)$/.test(a)?"/tmp":/^(?:homedir|home)$/.test(a)?"~":/^(?:cwd|getcwd)$/.
test(a)?".":!o||!/^(?:Path|join|resolve|str|expanduser|abspath)$/.test(a)?"\uFFFD":r($t(e,o[0].length)).join("/")}function mc(e,t,n){let s=/^\w+$/.test(e)?If(e,
t,n):void 0;if(s===void 0)return[pt(e,t,n)];if(/^[[(]/.test(s))return $t(s,1).map(c=>pt(c,t,n));let[,r="glob",i,o=""]=/^(?:(.*?)\.)?(r?)glob\((\xab\d+\xbb)/.exec(
s)??[];return[`${r==="glob"?"":`${pt(r.replace(/^\((.*)\)$/,"$1"),t,n)}/`}${i?"**/":""}${pt(o,t,n)}`]}function If(e,t,n){if(++t.lookUps>dc)return;let s=t.text.slice(
n,n+_i),r=new RegExp(`^[^;\\n]*?\\) for ${e} in (.*)`).exec(s);if(r)return r[1];let i=new RegExp(`\\b${e} (in|of) |(\\[[^[\\]]*\\])\\.(?:forEach|map)\\(\\(?${e}\
\\b|\\b${e} ?=(?![=>])`,"g"),o=[...t.text.slice(0,n).matchAll(i)].at(-1);if(!o?.[1])return o?.[2];let a=o.index+o[0].length;return t.text.slice(a,a+_i)}var Ff=K("py node nodejs bun deno tsx ts-node ruby perl php"),$f=1e5,Lf=200,gc=K("rmtree remove_tree rm_rf rm_r remove_dir remove_entry rimraf rimrafSync sync r\
emoveSync emptyDirSync"),Df=K("rm rmSync rmdir rmdirSync remove unlink unlinkSync delete"),jf=K(`writeFile writeFileSync appendFile appendFileSync createWriteSt\
ream writeTextFile
  writeTextFileSync truncateSync file_put_contents set_key unset_key`),yc=K("rename renameSync move replace"),Mf=K("copy copy2 copyfile copyFile copyFileSync cp\
Sync"),Bf=K("system popen exec execSync spawn spawnSync execFileSync shell_exec run call check_call check_output Popen"),Wf=K("execute executescript query execu\
teRawUnsafe"),Hf=K("write_text write_bytes unlink rename open"),qf=K("remove delete move replace copy run call exec write sync"),Uf=/(?:\b(?:os|shutil|subprocess|fs|cp|child_process|Deno|Bun|File|FileUtils|rimraf)|require\(\xab\d+\xbb\))\.$/;
function bc(e,t){let[n=""]=e.words,s=n.startsWith("python")||Ff.has(n)?Gf(e,t):void 0;if(!s)return[];if(s.length>$f)throw new RangeError("Too long");let r=hc(s,
/^(?:py|ruby|perl)/.test(n)?"#":"//"),i=[];for(let o of r.text.matchAll(/\b(\w+)(?:\(| (?=\xab))/g)){let a=zf(o[1]??"",r,o.index,o.index+o[0].length);if(a&&i.push(
a)>Lf)throw new RangeError("Too long")}return i}function Gf({words:e,folder:t,input:n},s){let[r="",...i]=e;if(r==="deno"&&i[0]==="eval")return i.at(-1);let o=r.
startsWith("py")?"-c":r==="php"?"-r":"-e -E --eval --print",a=r==="node"&&i.includes("-p")?" -p":"",{operands:c,values:u,has:l}=L(i,`${o}${a} -m -M -r -I -W`,!0),
[p="-"]=c;if(l(o+a))return u(o+a).join(`
`);if(!l("-m"))return p==="-"?n:s.get(ae(t,p))}function zf(e,t,n,s){let r=t.text.slice(Math.max(0,n-120),n),i=()=>$t(t.text,s),o=(x="")=>pt(x,t,n)||"\uFFFD",a=(x="")=>mc(
x,t,n).map(y=>y||"\uFFFD"),c=x=>o(i()[x]),u=x=>x.some(y=>/^(?:[wax>]|r\+)[bt+>]*$/.test(o(y.replace(/^mode ?= ?/,"")))),l=Uf.test(r);if(qf.has(e)&&!l)return;let p=Hf.
has(e)&&!l?/(\bPath\([^()]*\)|\([^()]*\)|\b\w+)\.$/.exec(r)?.[1]:void 0;if(p&&!/^(?:io|codecs|promises)$/.test(p)){if(e==="open"&&!u(i()))return;let x=a(p.replace(
/^\((.*)\)$/,"$1"));return e==="rename"?{words:["mv","--",...x,c(0)]}:{words:[e==="unlink"?"rm":"tee","--",...x]}}if(gc.has(e)||Df.has(e))return{words:["rm",gc.
has(e)||e==="remove"&&!/(?:os|Deno)\.$/.test(r)||i().slice(1).some(y=>/(?:recursive|\xbb): ?(?:true|!0)/.test(y))?"-r":"-f","--",...a(i()[0])]};if(jf.has(e)||e===
"write")return{words:["tee","--",c(0)]};if(/^(?:f?open|openSync)$/.test(e))return u(i().slice(1))?{words:["tee","--",c(0)]}:void 0;if(yc.has(e)||Mf.has(e))return{
words:[yc.has(e)?"mv":"cp","--",c(0),c(1)]};if(Wf.has(e))return Vf(c(0),t,n);if(!Bf.has(e))return;let[d="",h=""]=i(),k=x=>$t(x,1).map(o);return d.startsWith("[")?
{words:k(d)}:h.startsWith("[")?{words:[o(d),...k(h)]}:{script:o(d)}}function Vf(e,t,n){if(!/\b(?:drop|truncate|delete)\s/i.test(e))return;let s=[...t.text.slice(
0,n).matchAll(/\b(?:connect|Database|DatabaseSync)\(/g)].at(-1),[r=""]=s?$t(t.text,s.index+s[0].length):[];return{words:["sqlite3",pt(r,t,n),e]}}var kc=K("sh bash zsh dash ksh ash fish"),Xf=K("npm pnpm yarn bun"),Kf=K(`rimraf prisma supabase sequelize typeorm knex drizzle-kit wrangler vercel cdk
  serverless sls sst next vite nuxt astro nodemon turbo nx`),ft=e=>({inner:e?[e]:[],passesOn:e!==void 0});function xc(e,t){let[n="",...s]=e.words;if(kc.has(n)||
n==="source"||n===".")return ft(Qf(e,t));switch(n){case"eval":return ft({script:s.join(" "),sameShell:!0});case"su":return ft(L(s,"-c --command").values("-c --c\
ommand").map(r=>({script:r}))[0]);case"pwsh":case"powershell":case"cmd":{let r=s.findIndex(i=>/^(?:-c|-command|\/\/?c)$/i.test(i));return ft(r<0?void 0:{script:s.
slice(r+1).join(" "),dialect:"powershell"})}case"concurrently":{let{operands:r}=L(s,"-n --names -c --prefix-colors -p --prefix -s --success");return ft({script:r.
map(i=>`(${i.replace(/^npm:/,"npm run ")})`).join(`
`)})}case"xargs":case"parallel":return ft(Jf(s,e.input));case"find":case"fd":return{inner:zs(e.words).runs.map(r=>({words:r})),passesOn:!1};case"git":{let{subcommand:r,
args:i=[],folder:o}=On(e)??{};if(r!=="submodule"||!i.includes("foreach"))return ft(void 0);let{operands:a}=L(i.slice(i.indexOf("foreach")+1),"",!0);return ft({script:a.
join(" "),folder:o})}default:{let r=Zf(e)??Yf(e.words);return r?ft(r):{inner:bc(e,t),passesOn:!1}}}}function Qf({words:e,folder:t,input:n},s){let[r="",...i]=e,{
operands:o,has:a}=L(i,"-o -O --rcfile",!0),[c,...u]=o;if(a("-n"))return;if(a("-c"))return c===void 0?void 0:{script:c,args:u.slice(1),env:{0:u[0]??r}};let l=c===
void 0||c==="-"||a("-s"),p=l?n:s.get(ae(t,c));if(!(!p||p==="\uFFFD"))return{script:p,args:l?o:u,sameShell:!kc.has(r)}}function Jf(e,t="\uFFFD"){let n="-I -J -n \
-P -L -d -s -E -a -j --max-args --max-procs --delimiter --arg-file",{operands:s,values:r,has:i}=L(e,n,!0);if(s.length===0)return;let o=i("-a --arg-file")?["\uFFFD"]:
t.split(i("-0 -d -I")?`
`:/\s+/).filter(Boolean),[a=s.includes("{}")?"{}":""]=r("-I -J");return{words:a?Vs(s,a,o):[...s,...o]}}function Zf({words:e,input:t}){let n=Xt(e);if(Oa.includes(
n.slice(0,2).join(" "))&&e.includes("--"))return{words:e.slice(e.indexOf("--")+1)};for(let s of[3,2,1]){let r=s===1?e:n,i=Ra.get(r.slice(0,s).join(" "));if(i&&r.
length>=s)return ed(i,r.slice(s),e[0],t)}}function Yf(e){if(!Xf.has(e[0]??""))return;let[t,...n]=Xt(e),s=t==="yarn"&&n[0]==="workspace"?n.slice(2):n,r=s.slice(s[0]===
"run"?1:0).filter(i=>i!=="--");return Kf.has(r[0]??"")?{words:r}:void 0}function ed(e,t,n,s){let{operands:r,values:i,has:o}=L(t,e.valued,!0);if(e.idle&&o(e.idle))
return;let[a]=i(e.folder??""),[c]=i(e.script??"");if(c!==void 0)return{script:[c,...r].join(" "),folder:a};let u=r.slice(e.skip??0),l=u.findIndex(h=>h!=="--"&&!/^\w+=/.
test(h));if(l<0)return e.joins&&s&&Pt(s)?{script:s}:void 0;let p=Object.fromEntries(u.slice(0,l).map(Pn).map(([h,k=""])=>[h,k])),d=u.slice(l);return e.joins?{script:d.
join(" "),env:p,folder:a}:{words:d,env:p,folder:a,sameShell:n==="builtin"||n==="command"}}var vc="**/*";function wc({words:e,folder:t,input:n="\uFFFD"},s){let[r="",...i]=e,o=(c="")=>L(i,c).operands,a=c=>c.map(u=>`${u}
`).join("");switch(r){case"":case":":case"true":case"exit":case"mkdir":case"[":case"test":return"";case"echo":return`${Ec(i.slice(/^-[neE]+$/.test(i[0]??"")?1:0).
join(" "))}
`;case"printf":return sd(i[0]==="--"?i.slice(1):i);case"cat":{let c=o().map(u=>u==="-"?n:s.get(ae(t,u))??"\uFFFD");return c.length>0?c.join(""):n}case"pwd":return a(
[t]);case"mktemp":return a([rd(i)]);case"dirname":return a(o().map(c=>Pt(c)?Pa(c):"\uFFFD"));case"basename":return a([i.length===1?Rs(i[0]??""):"\uFFFD"]);case"\
realpath":case"readlink":return a(o().map(c=>ae(t,c)));case"which":case"command":return a(o());case"find":case"fd":return a(zs(e).found);case"ls":{let c=o(),u=L(
i).has("-d")||c.every(l=>l.includes("*"));return a(c.length>0&&u?c:["*"])}case"grep":case"rg":return L(i).has("-l -L --files --files-with-matches")?a(td(o("-g -\
t").slice(1))):o("-m -A -B -C").length>1||L(i).has("-o -c")?"\uFFFD":n;case"head":case"tail":case"sort":case"uniq":return o("-n -c -k -t").length>0?"\uFFFD":n;case"\
git":return i.includes("ls-files")||i.includes("--name-only")?a([vc]):i.includes("--show-toplevel")?a([t]):"\uFFFD";default:return"\uFFFD"}}function td(e){return(e.
length>0?e:["."]).map(t=>`${t}/${vc}`)}function Ec(e){return e.replace(/\\[nt0]/g,t=>t==="\\t"?"	":`
`)}var nd=100;function sd([e="",...t]){let n="",s=0;for(let r=0;r<nd;r++)if(n+=Ec(e).replace(/%(?:%|[-\d.]{0,9}[a-z])/g,i=>i==="%%"?"%":t[s++]??""),s===0||s>=t.
length)return n;return n+"\uFFFD"}function rd(e){let{operands:t,values:n,has:s}=L(e,"-p --suffix"),[r]=t,[i]=n("-p --tmpdir");return r&&!i&&!s("-t --tmpdir")?r:
`${i??"/tmp"}/${r??"tmp.XXXXXXXXXX"}`}function Ie(e,t,n=0){if(e.steps+=t,e.characters+=n,e.steps>5e3||e.characters>8e6)throw new RangeError("Too long")}function Lt(e){if(e.depth>=64)throw new RangeError(
"Too deep");return{...e,depth:e.depth+1}}var Sc=1e3;function Ti(e,t,n){let[s="",...r]=e.words,i=Cc(e,t),o={...e,words:[]},a=n.functions.get(s);if(a){Xs(o,t,n);let{variables:x}=t.scope,y=x.get("@")??["\uFFFD"];
x.set("@",r);let m=a(t);return x.set("@",y),m}let c=s.includes("/")?n.written.get(ae(i.folder,s)):void 0,u=c!==void 0&&!/^#!(?!.*sh\b)/.test(c),{inner:l,passesOn:p}=u?
{inner:[{script:c,args:r}],passesOn:!1}:xc(i,n.written),[d]=l;if(p&&d&&"words"in d)return Ac(d,i,t,n,e.redirects);Xs(p?o:e,t,n);let h=l.map(x=>Ac(x,i,t,n,[])).join(
"");if(p)return h;let k=fc(i,t,n)??wc(i,n.written);return Ie(n,0,k.length),k}function Xs(e,t,n){if(e.words.length+e.redirects.length===0)return;let s=Cc(e,t),r=e.
words.length+e.redirects.length,i=(s.input?.length??0)+Object.keys(e.env).length*50;Ie(n,0,r*(Sc+s.folder.length*10)+i),n.commands.push(s)}function Et(e,t,n){let s={
...Lt(e),scope:Gs(e.scope)};Ie(t,0,s.scope.variables.size*10);let r=n(s);for(let i of s.scope.traps.splice(0))t.runText(i,s);return r}function Cc({words:e,env:t,
redirects:n},s){let{scope:r,wrappers:i,input:o,piped:a,excused:c,background:u}=s;return{words:e.map((p,d)=>d===0?Ta(p):p),wrappers:i,folder:jn(r),env:t,input:o,
redirects:n,piped:a,excused:c,background:u}}function Ac(e,t,n,s,r){let i={...t.env,...e.env},o=u=>{if(Ie(s,1,t.words.length*Sc),e.folder&&Mn(u.scope,e.folder),"\
words"in e){let l=e.words.map(p=>p.replace(/^~(?=\/|$)/,()=>Be(u.scope,"HOME")));return Ti({words:l,env:i,redirects:r},u,s)}u.scope.exported=i;for(let[l,p]of Object.
entries(i))u.scope.variables.set(l,[p]);return e.args&&u.scope.variables.set("@",e.args),s.runText(e.script,u,e.dialect)},a="script"in e&&e.script===n.input?void 0:
n.input,c={...n,input:a,wrappers:[...n.wrappers,t.words]};return e.sameShell?o(Lt(c)):Et(c,s,o)}var id=Object.entries({rm:"remove-item ri rm del erase rd rmdir",mv:"move-item mi mv move rename-item ren rni",cp:"copy-item cpi cp copy",cd:"set-location sl cd\
 chdir",pushd:"push-location",popd:"pop-location",tee:"set-content add-content ac clear-content clc out-file tee-object new-item ni",echo:"write-output write-ho\
st",cat:"get-content gc type",find:"get-childitem gci dir ls",eval:"invoke-expression iex"}),od=/@'[\s\S]*?(?:\n'@|$)|@"[\s\S]*?(?:\n"@|$)|#.*|&&|\|\||[*\d]?>>?(?:&\d)?|[;|\n{}(),]|(?:'[^']*'?|"[^"]*"?|[^\s;|{}(),'">])+/g,
ad=1e5,cd=/^(?:&&|\|\||[;|\n{}()])$/,ud=/^-(?:value|encoding|erroraction|ea|itemtype|type|exclude|inputobject|depth)$/i,ld=new Map([["USERPROFILE","HOME"],["TEM\
P","TMPDIR"],["TMP","TMPDIR"]]);function _c(e){if(e.length>ad)throw new RangeError("Too long");let t="",n=[],s=!1;for(let r of[...e.replace(/`\r?\n/g," ").match(
od)??[],";"]){if(!cd.test(r)){r!==","&&r!=="&"&&!r.startsWith("#")&&n.push(r);continue}r==="("&&n.length>0&&n.push("\uFFFD"),t+=`${Tc(n,s)||":"}${r==="|"?" | ":
`
`}`,s=r==="|",n=[]}return t}function Tc(e,t){let[n="",s,r="''"]=e,i=/^\$(env:)?(\w+)$/i.exec(n);if(i&&s==="="){let d=/^["'$\d@]/.test(r)?on(r):`$(${Tc(e.slice(2),
!1)})`;return`${i[1]?"export ":""}${i[2]?.toUpperCase()}=${d}`}let o=e.findIndex(p=>/^[*\d]?>/.test(p)),a=o<0?[]:e.slice(o).map(p=>/^[*\d]?>/.test(p)?p.replace(
"*","&"):on(p)),c=o<0?e:e.slice(0,o),u=id.find(([,p])=>p.split(" ").includes(n.toLowerCase()))?.[0],l=u?pd(u,c.slice(1),t):c.map(on);return[.../^(?:@?["'])/.test(
n)&&c.length===1?["echo"]:[],...l,...a].join(" ")}function pd(e,t,n){if(e==="echo"||e==="eval")return[e,...t.map(on)];if(t.some(l=>/^-whatif$/i.test(l)))return[];
let s=l=>/^(?:-|\/[a-z]$)/i.test(l),r=l=>t.filter((p,d)=>l.test(t[d-1]??"")),i=r(/^-(?:filter|include)$/i),o=r(/^-(?:destination|newname)$/i),a=[...r(ud),...i,...o],
c=[...t.filter(l=>!s(l)&&!a.includes(l)),...o].map(l=>on(l.replaceAll("\\","/")));if(e==="find")return[e,...c,...i.flatMap(l=>["-name",on(l)])];if(e==="tee")return[
e,...c.slice(0,1)];if(e!=="rm")return[e,...c];let u=t.some(l=>/^(?:-r|-fr$|\/s$)/i.test(l));return[...n&&c.length===0?["xargs"]:[],e,...u?["-r"]:[],...c]}function on(e){
if(/^@["']/.test(e))return Ts(e.slice(2,-2).trim());if(e.startsWith("'"))return Ts(e.slice(1,-1));let t=e.replaceAll('"',"").replace(/^~/,"$HOME").split(/\$(?:env:)?(\w+)/i),
n=s=>s==="NULL"?"/dev/null":`"$${ld.get(s)??s}"`;return t.map((s,r)=>r%2?n(s.toUpperCase()):Ts(s)).join("")}var an="\0";function cn(e,t){let n=Pc(e,t,!1),s=n.includes(an)?n.split(an).filter(Boolean):[n];return e.parts?.some(({type:r})=>r==="BraceExpansion")?(t.spend(n.
length**2),s.flatMap(Fs)):s}function Ks(e,t){return Pc(e,t,!0).replaceAll(an," ")}function Bn(e,t,n=!0){let s="";for(let r of e){let i=fd(r,t,n);t.spend(i.length),
s+=i}return s}function Dt(e,t){pi(e,n=>{n.type==="Script"?t.substitute(n):Dt(n,t)})}function Pc(e,t,n){let s=e.parts?Bn(e.parts,t,n):e.value;return e.text.startsWith(
"~")?s.replace(/^~[^/]*/,r=>r==="~"?Be(t.scope,"HOME"):"\uFFFD"):s}function fd(e,t,n){let s=r=>n?r:r.replace(/\s+/g,an);switch(e.type){case"Literal":case"Single\
Quoted":case"AnsiCQuoted":case"Glob":return e.value;case"DoubleQuoted":case"LocaleString":return Bn(e.parts,t);case"SimpleExpansion":return s(Rc(t.scope,e.text.
slice(1)));case"ParameterExpansion":return s(dd(e,t));case"CommandExpansion":return s(t.substitute(e.script).trimEnd());case"ProcessSubstitution":return t.asFile(
t.substitute(e.script));case"BraceExpansion":return e.parts?`{${Bn(e.parts,t).replace(/^\{|\}$/g,"")}}`:e.text;default:return Dt(e,t),e.type==="ExtendedGlob"?"*":
"\uFFFD"}}function Rc(e,t,n){if(t==="@"||t==="*")return e.variables.get("@")?.join(an)??"\uFFFD";if(n===void 0)return Be(e,t);let s=e.variables.get(t);return(n===
"@"||n==="*"?s?.join(an):s?.[Number(n)])??"\uFFFD"}function dd(e,t){let{parameter:n,prefix:s,index:r,operation:i}=e;r&&Dt(r,t);let o=s?"\uFFFD":Rc(t.scope,n,r?.
text);if(!i)return o;if(i.type!=="Default"&&i.type!=="Remove")return Dt(i,t),"\uFFFD";let a=Ks(i.operand,t);return i.type==="Default"?i.operator.endsWith("+")?o&&
a:i.operator.endsWith("?")?o:o||a:!Pt(a)||/[*?[]/.test(a)?"\uFFFD":i.operator.startsWith("#")?o.startsWith(a)?o.slice(a.length):o:o.endsWith(a)?o.slice(0,o.length-
a.length):o}function Nc(e,t,n,s){let{scope:r}=t,i=e.name?cn(e.name,s):[];for(let u of e.args)if(u.type==="Word")for(let l of cn(u,s))i.push(l);else i.push(`${u.name}=${Oc(u,
s)}`);let o={...r.exported};for(let u of e.prefix)u.type==="Assignment"&&(e.name?o[u.name]=Fc(u,s).join(" "):Oc(u,s));let a=$c(e.redirects,t,n,s),c=Ti({words:i,
env:o,redirects:a.redirects},{...t,input:a.input},n);return Lc(c,a,n)}function Ic(e,t,n,s,r){let i=$c(e.redirects,t,n,s);return Xs({words:[],env:{},redirects:i.
redirects},t,n),Lc(r({...t,input:i.input}),i,n)}function Fc({value:e},t){return e.type==="Word"?[Ks(e,t)]:e.elements.flatMap(n=>cn(n,t))}function Oc(e,t){let{name:n,
append:s,index:r,value:i}=e,{scope:o}=t,a=Fc(e,t);return r||s&&i.type==="ArrayValue"?a=[...o.variables.get(n)??[],...a]:s&&(a=[Be(o,n)+a.join("")]),o.variables.
set(n,a),a.join(" ")}function $c(e,t,n,s){let r={input:t.input,redirects:[]};for(let i of e){if(i.type==="HereDoc"){let{parts:p,text:d}=i.body;r.input=p?Bn(p,s):
d;continue}let{operator:o,target:a,descriptor:c}=i;if(!a||o==="<&")continue;let u=Ks(a,s),l=ae(jn(t.scope),u);o==="<<<"?r.input=`${u}
`:o==="<"?r.input=n.written.get(l)??"\uFFFD":(o!==">&"||!/^\d*-?$/.test(u))&&(r.redirects.push(u),(!c||c.type==="FileDescriptor"&&c.value===1)&&(r.output={path:l,
append:o.endsWith(">>")}))}return r}function Lc(e,{output:t},{written:n}){return t?(n.set(t.path,(t.append?n.get(t.path)??`${"\uFFFD"}
`:"")+e),""):e}var Dc=100;function Ue(e,t,n){let s=(r,i=t)=>Ue(r,i,n);switch(e.type){case"Script":case"CompoundList":return e.type==="Script"&&e.errors?.length&&(n.complete=!1),
e.commands.map(r=>s(r)).join("");case"Statement":return Ie(n,1),e.background?Et({...t,background:!0},n,r=>s(e.command,r)):s(e.command);case"Command":return Nc(e,
t,n,Wn(t,n));case"Redirected":return Ic(e,t,n,Wn(t,n),r=>s(e.command,r));case"Pipeline":return hd(e,t,n);case"AndOr":return md(e,t,n);case"Subshell":case"Coproc":
return Et(t,n,r=>s(e.body,r));case"BraceGroup":return s(e.body);case"If":for(let{clause:r}of[e,...e.elif])s(r,{...t,excused:!0});return Pi([e.then,...e.elif.map(
({then:r})=>r),e.else],t,n);case"Case":return Dt(e.word,Wn(t,n)),Pi([...e.items.map(({body:r})=>r),void 0],t,n);case"For":case"Select":return gd(e,t,n);case"Whi\
le":return yd(e,t,n);case"ArithmeticFor":return s(e.body);case"Function":return n.functions.set(e.name.value,r=>s(e.body,Lt(r))),"";default:return Dt(e,Wn(t,n)),
""}}function Wn(e,t){return{scope:e.scope,spend:n=>Ie(t,0,n),asFile(n){let s=`/dev/fd/${t.steps}`;return t.written.set(s,n),s},substitute(n){return n?Et({...e,piped:!0},
t,s=>Ue(n,s,t)):(t.complete=!1,"\uFFFD")}}}function hd({commands:e},t,n){let[s]=e;if(s&&e.length===1)return Ue(s,t,n);let{input:r}=t;Ie(n,e.length);for(let[i,o]of e.
entries()){let a=t.piped||i<e.length-1;r=Et({...t,input:r,piped:a},n,c=>Ue(o,c,n))}return r??""}function md({commands:e,operators:t},n,s){Ie(s,e.length);let r=t.
lastIndexOf("||");return e.map((o,a)=>{let c={...n,excused:n.excused||a<=r};return t[a-1]==="||"?Pi([o,void 0],c,s):Ue(o,c,s)}).join("")}function Pi(e,t,n){let s="",
r=e.map(i=>{let o=Gs(t.scope);return Ie(n,0,o.variables.size*10),i&&(s+=Ue(i,{...t,scope:o},n)),o});return pc(t.scope,r),s}function gd({name:e,wordlist:t,body:n},s,r){
let{variables:i}=s.scope,o=t?.flatMap(c=>cn(c,Wn(s,r)))??i.get("@");return jc(o).map(c=>(i.set(e.value,[c]),Ue(n,s,r))).join("")}function yd({clause:e,body:t},n,s){
return jc(n.input?.split(`
`).filter(Boolean)).map(i=>(Ue(e,{...n,input:i,excused:!0},s),Ue(t,{...n,input:void 0},s))).join("")}function jc(e=[]){return e.length===0?["\uFFFD"]:e.length>Dc?
[...e.slice(0,Dc),"\uFFFD"]:e}var bd=1e6,Mc=1e4;function Bc({command:e,dialect:t},n){let s={commands:[],written:new Map,functions:new Map,complete:!0,steps:0,characters:0,runText(i,o,a){if(i.
length>bd)throw new RangeError("Too long");if(i.length>Mc&&(i.match(/\$\(|<<|[[{`]/g)?.length??0)>Mc)throw new RangeError("Too long");Ie(s,1,i.length);let c=a===
"powershell"?_c(i):i;return Ue(uc(c),Lt(o),s)}},r={scope:lc(n),wrappers:[],piped:!1,excused:!1,background:!1,depth:0};try{Et(r,s,i=>s.runText(e,i,t))}catch{s.complete=
!1}return{commands:s.commands,written:s.written,complete:s.complete}}var ce="(?<![\\w.])[1-9]\\d*",vx={test:[`${ce} (?:tests? |specs? |examples? )?(?:failed|failing|fail|failures?)(?:$|[,.;)]| [(|\\d]| in \\d| out of)`,`${ce} err\
ors?(?: in \\d|, \\d+ skips)|, ${ce} errors?$`,`\\b(?:Failures|Errors|Failed|failures|errors|failed)(?:: +|=)${ce}(?:$|[,.;)])`,`^(?:#|\u2139) (?:fail|FAIL:|ERROR:) \
+${ce}`,"^(?:--- )?FAIL(?:ED)?(?:$|[:\\s])|^not ok \\d+(?!.*# TODO)|^\\(fail\\) |^FAILURES!|^\\[ +FAILED +\\]","test result: FAILED|\\*\\* TEST FAILED|Some tests \
failed|\\bTests? failed\\b|TESTS? FAILED|^Result: FAIL",`^ERRORS!|tests FAILED:|Test suite failed to run|^error: test (?:run )?failed|${ce} errors? occurred out\
side|^Failed (?:examples|tests):`,"^[\\w.-]+: FAIL code \\d|evaluation failed :\\(|^nox > Session .* failed|^\\d\\d:\\d\\d \\+\\d+(?: ~\\d+)? -[1-9]"],build:["B\
UILD FAIL(?:ED|URE)|[Bb]uild (?:failed|FAILED)|Failed to compile|error during build|could not compile","^\\S+:\\d+:\\d+: (?:fatal )?error\\b|^error\\[E\\d+\\]|: error \
CS\\d+|\\[build failed\\]|^\\S+\\.go:\\d+:\\d+: ",`Compilation (?:error|failed)|COMPILATION ERROR|^e: \\S+\\.kt|^ninja: build stopped|^error: aborting due to|^${ce}\
 Error\\(s\\)|undefined reference to`],types:[`error TS\\d+|^Found ${ce} errors? in|^${ce} errors?, \\d+ warnings?|^error: (?:TS\\d+|Type checking failed)|^error \
[\u2022-] |\\[ERROR\\] Found ${ce} error`],lint:[`problems? \\(${ce} errors?|^Found ${ce} errors?\\.|^${ce} issues?:|${ce} offenses? detected`],command:["^npm (\
?:ERR!|error) |ELIFECYCLE|^g?make(?:\\[\\d+\\])?: \\*\\*\\*|ERROR task failed|^error: [Rr]ecipe .* failed",`^(?:error:? (?:script|Command).{0,80}|Process )(?:ex\
ited with|failed with exit) code ${ce}|^Exit code:? ${ce}`,`^(?:exit|EXIT|rc)(?:[ _](?:code|CODE|status))?[:= ]+${ce}$|^rake aborted!|^task: Failed to run|^ERRO\
R +run failed|^\\[ERROR\\] Failed to execute goal|^Command timed out`],start:["command not found|^\\S*sh: .*(?:not found|No such file or directory|Permission den\
ied)$|is not recognized as","[Mm]issing script|No rule to make target|^\\S*python[\\d.]*: No module named|unrecognized subcommand","^=* ?no tests ran|^No tests?\
 (?:files )?found|^Ran 0 tests|^ERROR: file or directory not found","^=* ?\\d+ deselected(?:, \\d+ warnings?)? in |^No tests (?:executed!|were found)|^No test (?:\
is available|matches)|^No examples found","^(?:#|\u2139) tests 0$|^0 passing\\b|^0 examples, 0 failures","^Could not (?:find .* in locally installed gems|locate\
 Gemfile|open input file)|could not determine executable to run|^error: Failed to spawn",'^Cannot connect to the Docker daemon|^service ".*" is not running|JAVA\
_HOME is not set|could not find `Cargo.toml`|^go: (?:cannot find main module|go.mod file not found)'],crash:["^Traceback \\(most recent|^panic: |^(?:\\w+\\.)*[A-Z]\
\\w*Error\\b.{0,30}: |Segmentation fault|^curl: \\(\\d+\\)","^(?:PHP )?(?:Fatal|Parse) error: |^Exception in thread |^Unhandled exception|^thread '.*'.* panicke\
d at|^\\*\\* \\(\\w+Error\\)"]},wx={test:[`${ce} (?:tests? |specs? )?(?:passed|passing|pass)\\b|(?<!^0 examples, )\\b0 (?:failures|failed|fail)\\b|\\b(?:Failures|Fa\
iled): +0\\b`,`^(?:#|\u2139) (?:pass|PASS:) +${ce}|^ok\\s+\\S|^PASS\\b|^OK(?:$| \\()|test result: ok|[Aa]ll tests passed|TEST SUCCEEDED`,`^1\\.\\.[1-9]\\d*$|^Resul\
t: PASS|^(?:Tests? )?Passed: +${ce}|\\bFAIL 0 \\|`],build:["BUILD SUCCE|Build (?:succeeded|complete)|built in \\d|[Cc]ompiled successfully|^Finished .*target"],
types:["^Success: no issues|^0 errors, "],lint:["^All checks passed|^0 issues|no offenses detected"]};function Ri(e){let{commands:t}=Bc({command:e,dialect:"posix"},{folder:"/"});return t.map(({words:n})=>n).filter(([n])=>n!==void 0&&n!=="cd")}var Oi=200,Wc=20,Hc=e=>e!==""&&e.length<=Oi&&_e(e)===e;function Hn({folder:e,paths:t=[],corrections:n=[],...s}){let r=s.command.trim(),i=c=>({ok:!1,reason:`a re\
quired check ${c}`});if(!Hc(r))return i(`must be one line of at most ${Oi} characters`);if($e(r)!==r)return i("must not hold a secret");if(ui(r))return i("must \
not release, deploy or migrate");let o=Ri(r);return o.length===0||!o.every(c=>it(c))||/[;|<>`$]/.test(r)?i("must be a plain command that tests, builds or runs t\
he code"):t.length>Wc||!t.every(Hc)?i(`takes at most ${Wc} path globs of ${Oi} characters`):{ok:!0,value:{id:tt([e,r,...t].join(`
`)),command:r,folder:e,paths:t,corrections:n}}}var Un=e=>_n(Jr("must be a string"),Kr(),Vr("must not be empty"),Es(e,`must have at most ${e} characters`),ws(t=>_e(t)===t,"must be one line of plain text"),ws(
t=>$e(t)===t,"must not hold a secret")),Gn=(e,t)=>Ss(_n(Zr(),Xr(n=>[n].flat()),Qr(_n(Un(100),As(e,`must be ${t}`))),Es(10,"must have at most 10 values"))),qc=/^[\w.@][\w.:@/=+-]*(?: [\w.:@/=+-]+){0,3}$/,
Uc=Gn(/^(?=.*[^*?/.])[^\\^$|]+$/,"a glob that names some files, not a regular expression"),qn="is missing, or is no field of this kind of remedy",vd=Yr("kind",[
Tt({kind:_t("rule"),program:Gn(/^\w[\w.+-]*$/,"a program's bare name"),subcommand:Gn(qc,"plain words"),flags:Gn(/^--?\w[\w-]*$/,"a flag such as --force"),path:Uc,
commitMessage:Gn(/.{3}/,"literal text of three or more characters"),instead:Ss(_n(Un(60),As(qc,"must be a command of at most four words")))},qn),Tt({kind:_t("bu\
ilt-in"),id:Cs(Tn.strict,"must name a built-in rule")},qn),Tt({kind:_t("check"),command:Un(200),paths:Uc},qn),Tt({kind:_t("checklist"),severity:Cs(ei,`must be o\
ne of ${ei.join(", ")}`),text:Un(200)},qn),Tt({kind:_t("covered"),by:Un(300)},qn)],"must be one of rule, built-in, check, checklist, covered"),Gc=e=>e.kind!=="c\
hecklist"&&e.kind!=="covered";function zc(e){let t=Object.entries(ke(e)).filter(([,o])=>o!=null&&o.length!==0),n=va(vd,Object.fromEntries(t));if(!n.success){let[
{path:o,message:a}]=n.issues;return{ok:!1,reason:`${JSON.stringify(String(o?.[0].key??"kind").slice(0,40))} ${a}`}}let s=n.output,r=s.kind==="rule"&&_s(Qs(s));if(r)
return{ok:!1,reason:`a rule ${r}`};let i=s.kind==="check"?Hn({...s,folder:"/"}):void 0;return i?.ok===!1?i:{ok:!0,value:s}}function Qs({kind:e,instead:t,...n}){
let s=Object.entries(n).map(([r,i])=>[r,i?.length===1?i[0]:i]);return{...Object.fromEntries(s),message:t&&`Use \`${t}\` instead.`}}function Vc(e,t){let n=e.kind===
"check"?Hn({...e,folder:t}):void 0;return n?.ok?n.value.id:tt(`${t}
${Ni(e.kind==="rule"?{...e,instead:void 0}:e)}`)}function Ni(e){switch(e.kind){case"rule":return`deny ${Aa(Qs(e))}${e.instead?`, and point to ${e.instead}`:""}`;case"\
built-in":return`deny ${Ea[e.id]}, in all projects (built-in rule ${e.id})`;case"check":return`require "${e.command}" to pass after edits${e.paths?.length?` to ${e.
paths.join(", ")}`:""}`}}function Xc(e){let t=zc(e.remedy),n=U(e.folder);if(!t.ok||!Gc(t.value)||!n)return;let{sessions:s,fired:r,examples:i,complete:o}=ke(e.backTest);return{code:Vc(t.
value,n),folder:n,at:Number(e.at)||0,remedy:t.value,corrections:xe(e.corrections),backTest:{sessions:Number(s)||0,fired:Number(r)||0,examples:et(i).map(ke).map(
({at:a,text:c})=>({at:Number(a)||0,text:U(c)??""})),complete:o!==!1}}}var Kc=require("node:path");var Ii=e=>(0,Kc.join)(e,"improvements.json");var wd=2e4,Ed=200;function Jc(e){let t=V(()=>(0,Qc.readFileSync)(Ii(e)));return Ae((t&&mt(t))??"")??{}}function Fi(e){let{analysed:t,proposals:n,switchedOn:s}=Jc(
e),r=i=>et(i).flatMap(o=>Xc(ke(o))??[]);return{analysed:xe(t),proposals:r(n),switchedOn:r(s)}}function Js(e,t){let n=Fi(e),s={...n,...t(n)};if(JSON.stringify(s)===
JSON.stringify(n))return;let r={...s,analysed:s.analysed.slice(-wd),proposals:s.proposals.slice(-Ed)};ee(Ii(e),`${JSON.stringify({v:1,...Jc(e),...r})}
`,{flush:!0})}function ln(e,t=!1){let n=e.length,s=0,r="",i=0,o=16,a=0,c=0,u=0,l=0,p=0;function d(v,w){let b=0,A=0;for(;b<v||!w;){let E=e.charCodeAt(s);if(E>=48&&E<=57)A=A*16+
E-48;else if(E>=65&&E<=70)A=A*16+E-65+10;else if(E>=97&&E<=102)A=A*16+E-97+10;else break;s++,b++}return b<v&&(A=-1),A}function h(v){s=v,r="",i=0,o=16,p=0}function k(){
let v=s;if(e.charCodeAt(s)===48)s++;else for(s++;s<e.length&&un(e.charCodeAt(s));)s++;if(s<e.length&&e.charCodeAt(s)===46)if(s++,s<e.length&&un(e.charCodeAt(s)))
for(s++;s<e.length&&un(e.charCodeAt(s));)s++;else return p=3,e.substring(v,s);let w=s;if(s<e.length&&(e.charCodeAt(s)===69||e.charCodeAt(s)===101))if(s++,(s<e.length&&
e.charCodeAt(s)===43||e.charCodeAt(s)===45)&&s++,s<e.length&&un(e.charCodeAt(s))){for(s++;s<e.length&&un(e.charCodeAt(s));)s++;w=s}else p=3;return e.substring(v,
w)}function x(){let v="",w=s;for(;;){if(s>=n){v+=e.substring(w,s),p=2;break}let b=e.charCodeAt(s);if(b===34){v+=e.substring(w,s),s++;break}if(b===92){if(v+=e.substring(
w,s),s++,s>=n){p=2;break}switch(e.charCodeAt(s++)){case 34:v+='"';break;case 92:v+="\\";break;case 47:v+="/";break;case 98:v+="\b";break;case 102:v+="\f";break;case 110:
v+=`
`;break;case 114:v+="\r";break;case 116:v+="	";break;case 117:let E=d(4,!0);E>=0?v+=String.fromCharCode(E):p=4;break;default:p=5}w=s;continue}if(b>=0&&b<=31)if(zn(
b)){v+=e.substring(w,s),p=2;break}else p=6;s++}return v}function y(){if(r="",p=0,i=s,c=a,l=u,s>=n)return i=n,o=17;let v=e.charCodeAt(s);if($i(v)){do s++,r+=String.
fromCharCode(v),v=e.charCodeAt(s);while($i(v));return o=15}if(zn(v))return s++,r+=String.fromCharCode(v),v===13&&e.charCodeAt(s)===10&&(s++,r+=`
`),a++,u=s,o=14;switch(v){case 123:return s++,o=1;case 125:return s++,o=2;case 91:return s++,o=3;case 93:return s++,o=4;case 58:return s++,o=6;case 44:return s++,
o=5;case 34:return s++,r=x(),o=10;case 47:let w=s-1;if(e.charCodeAt(s+1)===47){for(s+=2;s<n&&!zn(e.charCodeAt(s));)s++;return r=e.substring(w,s),o=12}if(e.charCodeAt(
s+1)===42){s+=2;let b=n-1,A=!1;for(;s<b;){let E=e.charCodeAt(s);if(E===42&&e.charCodeAt(s+1)===47){s+=2,A=!0;break}s++,zn(E)&&(E===13&&e.charCodeAt(s)===10&&s++,
a++,u=s)}return A||(s++,p=1),r=e.substring(w,s),o=13}return r+=String.fromCharCode(v),s++,o=16;case 45:if(r+=String.fromCharCode(v),s++,s===n||!un(e.charCodeAt(
s)))return o=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return r+=k(),o=11;default:for(;s<n&&m(v);)s++,v=e.charCodeAt(s);
if(i!==s){switch(r=e.substring(i,s),r){case"true":return o=8;case"false":return o=9;case"null":return o=7}return o=16}return r+=String.fromCharCode(v),s++,o=16}}
function m(v){if($i(v)||zn(v))return!1;switch(v){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function S(){let v;do v=y();while(v>=
12&&v<=15);return v}return{setPosition:h,getPosition:()=>s,scan:t?S:y,getToken:()=>o,getTokenValue:()=>r,getTokenOffset:()=>i,getTokenLength:()=>s-i,getTokenStartLine:()=>c,
getTokenStartCharacter:()=>i-l,getTokenError:()=>p}}function $i(e){return e===32||e===9}function zn(e){return e===10||e===13}function un(e){return e>=48&&e<=57}
var Zc;(function(e){e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]="_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e.
_3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]=
"d",e[e.e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=
111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]="x",e[e.y=121]="y",e[e.
z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]=
"K",e[e.L=76]="L",e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.
W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=
93]="closeBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="ope\
nBrace",e[e.openBracket=91]="openBracket",e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(Zc||(Zc={}));var Fe=new Array(20).fill(0).map((e,t)=>" ".repeat(t)),pn=200,Li={" ":{"\n":new Array(pn).fill(0).map((e,t)=>`
`+" ".repeat(t)),"\r":new Array(pn).fill(0).map((e,t)=>"\r"+" ".repeat(t)),"\r\n":new Array(pn).fill(0).map((e,t)=>`\r
`+" ".repeat(t))},"	":{"\n":new Array(pn).fill(0).map((e,t)=>`
`+"	".repeat(t)),"\r":new Array(pn).fill(0).map((e,t)=>"\r"+"	".repeat(t)),"\r\n":new Array(pn).fill(0).map((e,t)=>`\r
`+"	".repeat(t))}},Yc=[`
`,"\r",`\r
`];function Di(e,t,n){let s,r,i,o,a;if(t){for(o=t.offset,a=o+t.length,i=o;i>0&&!Vn(e,i-1);)i--;let b=a;for(;b<e.length&&!Vn(e,b);)b++;r=e.substring(i,b),s=Sd(r,n)}else
r=e,s=0,i=0,o=0,a=e.length;let c=Cd(n,e),u=Yc.includes(c),l=0,p=0,d;n.insertSpaces?d=Fe[n.tabSize||4]??fn(Fe[1],n.tabSize||4):d="	";let h=d==="	"?"	":" ",k=ln(r,
!1),x=!1;function y(){if(l>1)return fn(c,l)+fn(d,s+p);let b=d.length*(s+p);return!u||b>Li[h][c].length?c+fn(d,s+p):b<=0?c:Li[h][c][b]}function m(){let b=k.scan();
for(l=0;b===15||b===14;)b===14&&n.keepLines?l+=1:b===14&&(l=1),b=k.scan();return x=b===16||k.getTokenError()!==0,b}let S=[];function v(b,A,E){!x&&(!t||A<a&&E>o)&&
e.substring(A,E)!==b&&S.push({offset:A,length:E-A,content:b})}let w=m();if(n.keepLines&&l>0&&v(fn(c,l),0,0),w!==17){let b=k.getTokenOffset()+i,A=d.length*s<20&&
n.insertSpaces?Fe[d.length*s]:fn(d,s);v(A,i,b)}for(;w!==17;){let b=k.getTokenOffset()+k.getTokenLength()+i,A=m(),E="",C=!1;for(;l===0&&(A===12||A===13);){let F=k.
getTokenOffset()+i;v(Fe[1],b,F),b=k.getTokenOffset()+k.getTokenLength()+i,C=A===12,E=C?y():"",A=m()}if(A===2)w!==1&&p--,n.keepLines&&l>0||!n.keepLines&&w!==1?E=
y():n.keepLines&&(E=Fe[1]);else if(A===4)w!==3&&p--,n.keepLines&&l>0||!n.keepLines&&w!==3?E=y():n.keepLines&&(E=Fe[1]);else{switch(w){case 3:case 1:p++,n.keepLines&&
l>0||!n.keepLines?E=y():E=Fe[1];break;case 5:n.keepLines&&l>0||!n.keepLines?E=y():E=Fe[1];break;case 12:E=y();break;case 13:l>0?E=y():C||(E=Fe[1]);break;case 6:
n.keepLines&&l>0?E=y():C||(E=Fe[1]);break;case 10:n.keepLines&&l>0?E=y():A===6&&!C&&(E="");break;case 7:case 8:case 9:case 11:case 2:case 4:n.keepLines&&l>0?E=y():
(A===12||A===13)&&!C?E=Fe[1]:A!==5&&A!==17&&(x=!0);break;case 16:x=!0;break}l>0&&(A===12||A===13)&&(E=y())}A===17&&(n.keepLines&&l>0?E=y():E=n.insertFinalNewline?
c:"");let R=k.getTokenOffset()+i;v(E,b,R),w=A}return S}function fn(e,t){let n="";for(let s=0;s<t;s++)n+=e;return n}function Sd(e,t){let n=0,s=0,r=t.tabSize||4;for(;n<
e.length;){let i=e.charAt(n);if(i===Fe[1])s++;else if(i==="	")s+=r;else break;n++}return Math.floor(s/r)}function Cd(e,t){for(let n=0;n<t.length;n++){let s=t.charAt(
n);if(s==="\r")return n+1<t.length&&t.charAt(n+1)===`
`?`\r
`:"\r";if(s===`
`)return`
`}return e&&e.eol||`
`}function Vn(e,t){return`\r
`.indexOf(e.charAt(t))!==-1}var Xn;(function(e){e.DEFAULT={allowTrailingComma:!1}})(Xn||(Xn={}));function eu(e,t=[],n=Xn.DEFAULT){let s=null,r=[],i=[];function o(c){Array.isArray(r)?r.push(c):s!==null&&(r[s]=c)}return ji(e,{onObjectBegin:()=>{let c={};o(c),
i.push(r),r=c,s=null},onObjectProperty:c=>{s=c},onObjectEnd:()=>{r=i.pop()},onArrayBegin:()=>{let c=[];o(c),i.push(r),r=c,s=null},onArrayEnd:()=>{r=i.pop()},onLiteralValue:o,
onError:(c,u,l)=>{t.push({error:c,offset:u,length:l})}},n),r[0]}function Zs(e,t=[],n=Xn.DEFAULT){let s={type:"array",offset:-1,length:-1,children:[],parent:void 0};
function r(c){s.type==="property"&&(s.length=c-s.offset,s=s.parent)}function i(c){return s.children.push(c),c}ji(e,{onObjectBegin:c=>{s=i({type:"object",offset:c,
length:-1,parent:s,children:[]})},onObjectProperty:(c,u,l)=>{s=i({type:"property",offset:u,length:-1,parent:s,children:[]}),s.children.push({type:"string",value:c,
offset:u,length:l,parent:s})},onObjectEnd:(c,u)=>{r(c+u),s.length=c+u-s.offset,s=s.parent,r(c+u)},onArrayBegin:(c,u)=>{s=i({type:"array",offset:c,length:-1,parent:s,
children:[]})},onArrayEnd:(c,u)=>{s.length=c+u-s.offset,s=s.parent,r(c+u)},onLiteralValue:(c,u,l)=>{i({type:Td(c),offset:u,length:l,parent:s,value:c}),r(u+l)},onSeparator:(c,u,l)=>{
s.type==="property"&&(c===":"?s.colonOffset=u:c===","&&r(u))},onError:(c,u,l)=>{t.push({error:c,offset:u,length:l})}},n);let a=s.children[0];return a&&delete a.
parent,a}function Kn(e,t){if(!e)return;let n=e;for(let s of t)if(typeof s=="string"){if(n.type!=="object"||!Array.isArray(n.children))return;let r=!1;for(let i of n.
children)if(Array.isArray(i.children)&&i.children[0].value===s&&i.children.length===2){n=i.children[1],r=!0;break}if(!r)return}else{let r=s;if(n.type!=="array"||
r<0||!Array.isArray(n.children)||r>=n.children.length)return;n=n.children[r]}return n}function ji(e,t,n=Xn.DEFAULT){let s=ln(e,!1),r=[],i=0;function o(_){return _?()=>i===0&&_(s.getTokenOffset(),s.getTokenLength(),s.getTokenStartLine(),s.getTokenStartCharacter()):
()=>!0}function a(_){return _?W=>i===0&&_(W,s.getTokenOffset(),s.getTokenLength(),s.getTokenStartLine(),s.getTokenStartCharacter()):()=>!0}function c(_){return _?
W=>i===0&&_(W,s.getTokenOffset(),s.getTokenLength(),s.getTokenStartLine(),s.getTokenStartCharacter(),()=>r.slice()):()=>!0}function u(_){return _?()=>{i>0?i++:_(
s.getTokenOffset(),s.getTokenLength(),s.getTokenStartLine(),s.getTokenStartCharacter(),()=>r.slice())===!1&&(i=1)}:()=>!0}function l(_){return _?()=>{i>0&&i--,i===
0&&_(s.getTokenOffset(),s.getTokenLength(),s.getTokenStartLine(),s.getTokenStartCharacter())}:()=>!0}let p=u(t.onObjectBegin),d=c(t.onObjectProperty),h=l(t.onObjectEnd),
k=u(t.onArrayBegin),x=l(t.onArrayEnd),y=c(t.onLiteralValue),m=a(t.onSeparator),S=o(t.onComment),v=a(t.onError),w=n&&n.disallowComments,b=n&&n.allowTrailingComma;
function A(){for(;;){let _=s.scan();switch(s.getTokenError()){case 4:E(14);break;case 5:E(15);break;case 3:E(13);break;case 1:w||E(11);break;case 2:E(12);break;case 6:
E(16);break}switch(_){case 12:case 13:w?E(10):S();break;case 16:E(1);break;case 15:case 14:break;default:return _}}}function E(_,W=[],T=[]){if(v(_),W.length+T.length>
0){let $=s.getToken();for(;$!==17;){if(W.indexOf($)!==-1){A();break}else if(T.indexOf($)!==-1)break;$=A()}}}function C(_){let W=s.getTokenValue();return _?y(W):
(d(W),r.push(W)),A(),!0}function R(){switch(s.getToken()){case 11:let _=s.getTokenValue(),W=Number(_);isNaN(W)&&(E(2),W=0),y(W);break;case 7:y(null);break;case 8:
y(!0);break;case 9:y(!1);break;default:return!1}return A(),!0}function F(){return s.getToken()!==10?(E(3,[],[2,5]),!1):(C(!1),s.getToken()===6?(m(":"),A(),Y()||
E(4,[],[2,5])):E(5,[],[2,5]),r.pop(),!0)}function Ce(){p(),A();let _=!1;for(;s.getToken()!==2&&s.getToken()!==17;){if(s.getToken()===5){if(_||E(4,[],[]),m(","),
A(),s.getToken()===2&&b)break}else _&&E(6,[],[]);F()||E(4,[],[2,5]),_=!0}return h(),s.getToken()!==2?E(7,[2],[]):A(),!0}function Pe(){k(),A();let _=!0,W=!1;for(;s.
getToken()!==4&&s.getToken()!==17;){if(s.getToken()===5){if(W||E(4,[],[]),m(","),A(),s.getToken()===4&&b)break}else W&&E(6,[],[]);_?(r.push(0),_=!1):r[r.length-
1]++,Y()||E(4,[],[4,5]),W=!0}return x(),_||r.pop(),s.getToken()!==4?E(8,[4],[]):A(),!0}function Y(){switch(s.getToken()){case 3:return Pe();case 1:return Ce();case 10:
return C(!0);default:return R()}}return A(),s.getToken()===17?n.allowEmptyContent?!0:(E(4,[],[]),!1):Y()?(s.getToken()!==17&&E(9,[],[]),!0):(E(4,[],[]),!1)}function Td(e){switch(typeof e){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":{if(e){if(Array.isArray(e))return"\
array"}else return"null";return"object"}default:return"null"}}function tu(e,t,n,s){let r=t.slice(),o=Zs(e,[]),a,c;for(;r.length>0&&(c=r.pop(),a=Kn(o,r),a===void 0&&n!==void 0);)typeof c=="string"?n={[c]:n}:n=[n];if(a)if(a.
type==="object"&&typeof c=="string"&&Array.isArray(a.children)){let u=Kn(a,[c]);if(u!==void 0)if(n===void 0){if(!u.parent)throw new Error("Malformed AST");let l=a.
children.indexOf(u.parent),p,d=u.parent.offset+u.parent.length;if(l>0){let h=a.children[l-1];p=h.offset+h.length}else p=a.offset+1,a.children.length>1&&(d=a.children[1].
offset);return jt(e,{offset:p,length:d-p,content:""},s)}else return jt(e,{offset:u.offset,length:u.length,content:JSON.stringify(n)},s);else{if(n===void 0)return[];
let l=`${JSON.stringify(c)}: ${JSON.stringify(n)}`,p=s.getInsertionIndex?s.getInsertionIndex(a.children.map(h=>h.children[0].value)):a.children.length,d;if(p>0){
let h=a.children[p-1];d={offset:h.offset+h.length,length:0,content:","+l}}else a.children.length===0?d={offset:a.offset+1,length:0,content:l}:d={offset:a.offset+
1,length:0,content:l+","};return jt(e,d,s)}}else if(a.type==="array"&&typeof c=="number"&&Array.isArray(a.children)){let u=c;if(u===-1){let l=`${JSON.stringify(
n)}`,p;if(a.children.length===0)p={offset:a.offset+1,length:0,content:l};else{let d=a.children[a.children.length-1];p={offset:d.offset+d.length,length:0,content:"\
,"+l}}return jt(e,p,s)}else if(n===void 0&&a.children.length>=0){let l=c,p=a.children[l],d;if(a.children.length===1)d={offset:a.offset+1,length:a.length-2,content:""};else if(a.
children.length-1===l){let h=a.children[l-1],k=h.offset+h.length,x=a.offset+a.length;d={offset:k,length:x-2-k,content:""}}else d={offset:p.offset,length:a.children[l+
1].offset-p.offset,content:""};return jt(e,d,s)}else if(n!==void 0){let l,p=`${JSON.stringify(n)}`;if(!s.isArrayInsertion&&a.children.length>c){let d=a.children[c];
l={offset:d.offset,length:d.length,content:p}}else if(a.children.length===0||c===0)l={offset:a.offset+1,length:0,content:a.children.length===0?p:p+","};else{let d=c>
a.children.length?a.children.length:c,h=a.children[d-1];l={offset:h.offset+h.length,length:0,content:","+p}}return jt(e,l,s)}else throw new Error(`Can not ${n===
void 0?"remove":s.isArrayInsertion?"insert":"modify"} Array index ${u} as length is not sufficient`)}else throw new Error(`Can not add ${typeof c!="number"?"ind\
ex":"property"} to parent of type ${a.type}`);else{if(n===void 0)throw new Error("Can not delete in empty document");return jt(e,{offset:o?o.offset:0,length:o?o.
length:0,content:JSON.stringify(n)},s)}}function jt(e,t,n){if(!n.formattingOptions)return[t];let s=Ys(e,t),r=t.offset,i=t.offset+t.content.length;if(t.length===
0||t.content.length===0){for(;r>0&&!Vn(s,r-1);)r--;for(;i<s.length&&!Vn(s,i);)i++}let o=Di(s,{offset:r,length:i-r},{...n.formattingOptions,keepLines:!1});for(let c=o.
length-1;c>=0;c--){let u=o[c];s=Ys(s,u),r=Math.min(r,u.offset),i=Math.max(i,u.offset+u.length),i+=u.content.length-u.length}let a=e.length-(s.length-i)-r;return[
{offset:r,length:a,content:s.substring(r,i)}]}function Ys(e,t){return e.substring(0,t.offset)+t.content+e.substring(t.offset+t.length)}var iu=ln,nu;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=
3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharact\
er"})(nu||(nu={}));var su;(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",
e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="\
TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCom\
mentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=
17]="EOF"})(su||(su={}));var ou=eu,Mi=Zs,Bi=Kn;var ru;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.
ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=
8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="Unexpec\
tedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnic\
ode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(ru||(ru={}));function au(e){switch(e){case 1:return"I\
nvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"Com\
maExpected";case 7:return"CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"\
UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeC\
haracter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}function cu(e,t,n,s){return tu(e,t,n,s)}function Wi(e,t){let n=t.slice(0).sort((r,i)=>{let o=r.offset-i.offset;return o===0?r.length-i.length:o}),s=e.length;for(let r=n.
length-1;r>=0;r--){let i=n[r];if(i.offset+i.length<=s)e=Ys(e,i);else throw new Error("Overlapping edit");s=i.offset}return e}function Qn(){return{capture:!0,recall:!0,routing:!0,recallWide:!0,recallAtAction:!0,quoteLength:200,scope:"directory",captureHeadless:!1,ignore:[],notify:"save\
d",judge:{mode:"model",dailyLimit:200},models:{claude:{},codex:{}},guard:{preset:"standard",enable:[],disable:[],protect:[],rules:[]},review:{mode:"evidence",checks:[]},
feedback:{enabled:!0}}}var Bt=(e,t)=>n=>t(n)?void 0:`must be ${e}`,qi=e=>typeof e=="string"&&e.trim()!==""&&_e(e)===e,Mt={holds:"literal",check:Bt("true or false",e=>typeof e=="boolea\
n")},Od={holds:"text",check:Bt("a model name",qi)},uu=(e,t)=>({holds:"literal",check:Bt(`a whole number from ${e} to ${t}`,n=>Number.isInteger(n)&&Number(n)>=e&&
Number(n)<=t)}),Jn=(...e)=>({holds:"text",check:Bt(`one of ${e.join(", ")}`,t=>e.includes(t))}),lu=1e3,er=e=>({holds:"list",check(t){if(!Array.isArray(t))return"\
must be a list, such as []";if(t.length>lu)return`must hold at most ${lu} items`;let n=t.findIndex(s=>e(s)!==void 0);return n<0?void 0:`item ${n+1} ${e(t[n])}`}}),
Hi=er(Bt("one line of text",qi)),pu=er(Bt(`one of ${ti.join(", ")}`,e=>ti.includes(e))),Nd=er(Bt("an absolute folder, or one that starts with ~",e=>qi(e)&&/^(?:~$|~[\\/]|[\\/]|[a-z]:[\\/])/i.
test(e))),tr=new Map([["capture",Mt],["recall",Mt],["routing",Mt],["recallWide",Mt],["recallAtAction",Mt],["quoteLength",uu(20,2e3)],["scope",Jn("directory","re\
pository")],["captureHeadless",Mt],["ignore",Nd],["notify",Jn("saved","all","off")],["judge.mode",Jn("model","offline")],["judge.dailyLimit",uu(0,1e6)],...br.flatMap(
e=>[`judge.${e}`,`models.${e}.small`,`models.${e}.mid`,`models.${e}.large`].map(t=>[t,Od])),["guard.preset",Jn("standard","strict","off")],["guard.enable",pu],[
"guard.disable",pu],["guard.protect",Hi],["guard.rules",er(_s)],["review.mode",Jn("evidence","always","off")],["review.checks",Hi],["feedback.enabled",Mt],["fee\
dback.keywords",Hi]]);function Id(e){return[...tr.keys()].some(t=>t.startsWith(`${e}.`))}function Ui(e){let t=Qn();return fu(t,e,[])??{settings:t}}function fu(e,t,n){
for(let[s,r]of Object.entries(t)){let i=[...n,s],o=i.join("."),a=tr.get(o);if(!a&&!Id(o))return{path:i,problem:"is not a setting"};if(s.includes("."))return{path:i,
problem:"must be written as nested objects"};if(a){let c=a.check(r);if(c)return{path:i,problem:c};e[s]=r}else{if(!We(r))return{path:i,problem:"must be an object\
, such as {}"};let c=fu(e[s],r,i);if(c)return c}}}var Gi={allowTrailingComma:!0};function hu(e){let t=gu(e);if(!t.ok)return t;let n=Ui(t.value);if("settings"in n)return{ok:!0,value:n.settings};let s=Mi(e,[],Gi),
r=(s&&Bi(s,n.path)?.parent?.offset)??0,i=_e(dt(n.path.join("."),80));return{ok:!1,reason:`line ${yu(e,r)}: "${i}" ${n.problem}`}}function mu(e,t,n){let s=e.trim()===
""?`{}
`:e,r=gu(s);if(!r.ok)return r;let i=t.split(".").map(c=>/^\d+$/.test(c)?Number(c):c);if(n===void 0)return{ok:!0,value:Fd(s,i)};let o=/^[ \t]+(?=")/m.exec(s)?.[0]??
"  ",a=cu(s,i,n,{formattingOptions:{insertSpaces:!o.includes("	"),tabSize:o.length},getInsertionIndex:()=>0});return{ok:!0,value:Wi(s,a)}}function Fd(e,t){let n=Mi(
e,[],Gi),s=n&&Bi(n,t),r=s?.parent?.type==="property"?s.parent:s;if(!r)return e;let i=r.parent?.children??[],o=du(e,r)??du(e,i[i.indexOf(r)-1]),a=[{offset:r.offset,
length:r.length,content:"\0"}];return o!==void 0&&a.push({offset:o,length:1,content:""}),Wi(e,a).replace(/^[ \t]*\0[ \t]*\r?\n|\0/m,"")}function du(e,t){if(!t)return;
let n=iu(e,!0);return n.setPosition(t.offset+t.length),n.scan(),e[n.getTokenOffset()]===","?n.getTokenOffset():void 0}function gu(e){if(e.trim()==="")return{ok:!1,
reason:"line 1: the file is empty; write {} or delete it"};let t=[],n=ou(e,t,Gi),[s]=t;if(s){let r=au(s.error).replace(/\B[A-Z]/g," $&");return{ok:!1,reason:`li\
ne ${yu(e,s.offset)}: not valid JSON (${r.toLowerCase()})`}}return We(n)?{ok:!0,value:n}:{ok:!1,reason:"line 1: must be a JSON object"}}function yu(e,t){return e.
slice(0,t).split(/\r\n?|\n/).length}var ku=require("node:path");var nr=require("node:fs");var $d=1024*1024;function bu(e,t){let n=(0,nr.statSync)(e,{throwIfNoEntry:!1});if(n){if(!n.isFile())throw new Error(`${e} is not a regular file`);return Ld(e,n.
size,t,()=>(0,nr.readFileSync)(e))}}function Ld(e,t,n,s){if(t>n*$d)throw new Error(`${e} is larger than ${n} MiB`);let r=mt(s());if(r===void 0)throw new Error(`${e} is not Unicode text; save it as\
 UTF-8`);return r}var Dd=1,Zn=e=>(0,ku.join)(e,"config.json");function sr(e){return bu(Zn(e),Dd)}var xu=require("node:fs");function vu(e,t){let n=Zn(e),s=sr(e)??"";for(let[r,i]of Object.entries(t)){let o=mu(s,r,i);if(!o.ok)throw new Error(`${n}, ${o.reason}`);s=o.value}ee(V(()=>(0,xu.realpathSync)(
n))??n,s,{flush:!0})}var wu="learned-",Eu=e=>wu+e,jd=e=>e.id?.startsWith(wu)===!0;function Au(e,t){let{rules:n}=Tu(e),s=n.findIndex(({id:i})=>i===t.id),r=tr.get("guard.rules")?.check(
s<0?[...n,t]:[t]);if(r)throw new Error(`guard.rules ${r}`);zi(e,{[`guard.rules.${s<0?n.length:s}`]:t})}function Su(e,t){let n=_u(e),s=(n.ok?n.value.rules:[]).flatMap(
(r,i)=>{let o=jd(r)?t(r):r;return JSON.stringify(o)===JSON.stringify(r)?[]:[[`guard.rules.${i}`,o]]});zi(e,Object.fromEntries(s.reverse()))}function Cu(e,t,n){let{
preset:s,enable:r,disable:i}=Tu(e),o=Tn[s].some(c=>c===t),a=(c,u,l)=>u.includes(t)===l?{}:l?{[`${c}.${u.length}`]:t}:{[c]:u.filter(p=>p!==t)};zi(e,{...a("guard.\
enable",r,n),...a("guard.disable",i,!n&&o)})}function zi(e,t){Object.keys(t).length>0&&vu(e,t)}function _u(e){try{let t=sr(e);if(t===void 0)return{ok:!0,value:Qn().
guard};let n=hu(t);return n.ok?{ok:!0,value:n.value.guard}:{ok:!1,reason:`${Zn(e)}, ${n.reason}`}}catch(t){return{ok:!1,reason:dn(t)}}}function Tu(e){let t=_u(e);
if(!t.ok)throw new Error(t.reason);return t.value}function Vi(e,t){let{ids:n,project:s,mentions:r}=t,i=(c="")=>s!==void 0&&(nt(c)?.key??c)===s;ca(e,c=>c.filter(({text:u,feedback:l})=>!(i(l?.project)||s!==void 0&&
u.includes(s))&&!Xe(t,u)));let o=({corrections:c,backTest:u,...l})=>({...l,corrections:c.filter(p=>!n.has(p)),backTest:{...u,examples:u.examples.filter(({text:p})=>!r(
p))}}),a=({folder:c,remedy:u})=>!i(c)&&!Xe(t,JSON.stringify(u));Js(e,({analysed:c,proposals:u,switchedOn:l})=>({analysed:c.filter(p=>!n.has(p)),proposals:u.filter(
a).map(o).filter(({corrections:p})=>p.length>0),switchedOn:l.filter(a).map(o)})),Su(e,c=>Md(c,t))}function Md(e,{ids:t,mentions:n}){let{id:s,folder:r,message:i="",
corrections:o=[],...a}=e;if(Object.values(a).flat().some(n))return;let c=o.filter(l=>!t.has(l)),u=n(i)||n(i.replaceAll("`",""))||c.length===0&&o.length>0;return{
...e,message:u?void 0:e.message,corrections:e.corrections&&c}}var rr=require("node:fs"),Ru=require("node:path");function Pu(e){let[t,n,s]=[e.id,e.command,e.folder].map(U);if(!(!t||!n||!s))return{id:t,command:n,folder:s,paths:xe(e.paths),corrections:xe(e.corrections)}}var Xi=e=>(0,Ru.join)(e,"required-checks.json");function Ou(e){let t=Xi(e);if(!(0,rr.statSync)(t,{throwIfNoEntry:!1})?.isFile())return[];let n=Ae(mt((0,rr.readFileSync)(
t))??"");if(!n)throw new Error(`${t} is not valid JSON; mend or delete it`);return et(n.checks).map(ke)}function Ki(e){return Ou(e).flatMap(t=>Pu(t)??[])}function Qi(e,t,n){
let s=[...Ou(e).filter(({id:r})=>!t.includes(r)),...n];s.length===0?ue(Xi(e)):ee(Xi(e),`${JSON.stringify({v:1,checks:s},null,2)}
`,{flush:!0})}var Nu=100;async function Iu(e,t){let n=Hn(t);if(!n.ok)throw new Ye(n.reason);let{id:s,corrections:r}=n.value;return He(e.home,()=>{let i=Ki(e.home),o=i.find(c=>c.id===s);
if(!o&&i.length>=Nu)throw new Error(`there are ${Nu} required checks; remove one first`);let a={...n.value,corrections:[...new Set([...o?.corrections??[],...r])]};
return Qi(e.home,[s],[a]),a})}function Fu(e,{ids:t,project:n}){let s=({folder:o})=>n!==void 0&&nt(o)?.key===n,r=Ki(e).filter(o=>s(o)||o.corrections.some(a=>t.has(a))),i=r.map(o=>({...o,corrections:o.
corrections.filter(a=>!t.has(a))})).filter(o=>!s(o)&&o.corrections.length>0);r.length>0&&Qi(e,r.map(({id:o})=>o),i)}function $u(e,t){let n=r=>r.id===t,s=e.corrections.find(n)??e.quarantined.find(n);if(!s)throw new Error(`no correction has the id "${t}"; the list command shows\
 the ids`);return s}function Lu(e,t){let n=Gt(e.home);if((0,ir.lstatSync)(n,{throwIfNoEntry:!1})?.isFile()===!1)throw new Error(`${n} is a link or not a regular file, and forget de\
letes nothing outside the data folder`);let s=Do(e.home),r=aa(e.home),i=Wd(s,r,t),o="ids"in t?Nr(i):void 0,a=({id:u,quote:l})=>o?.mentions(l)===!0&&!o.ids.has(u),
c=u=>"all"in t||"project"in t&&bs(e.home,u)?.project.key===t.project.key;return{corrections:i,queued:ys(e.home).filter(c).length,feedback:r.filter(({preview:u,project:l})=>o?
o.mentions(u):"all"in t||"project"in t&&l===t.project.key).length,sameWords:Ji(s).filter(a).map(({id:u})=>u),untouched:ea(e.home)}}async function Du(e,t){if(!(0,ir.existsSync)(
e.home))return Lu(e,t);let n=await He(e.home,()=>{let s=Lu(e,t),r=Nr(s.corrections,"project"in t?t.project.key:void 0);return"all"in t?(Vi(e.home,r),Yo(e.home)):
ds(e.home,i=>{Bd(e,i,s.corrections,r);for(let o of r.ids)i.remove(o)}),s});return await gs(e),n}function Bd({home:e,now:t},n,s,r){ha(e,s.map(({quote:i})=>wo(i))),
ta(e,r,t());for(let i of[Vi,ya,ma,Fu])i(e,r);for(let{id:i,about:o}of Ji(n))r.mentions(o)&&n.update(i,{about:""});n.removeUnreadable(i=>Xe(r,i))}function Wd(e,t,n){
let s=r=>{let i=t.find(o=>o.id===r);return(i&&ls({id:r,at:i.at,quote:i.preview}))??$u(e,r)};return"ids"in n?[...new Set(n.ids)].map(s):Ji(e).filter(({project:r})=>"\
all"in n||r===n.project.key)}var Ji=({corrections:e,quarantined:t})=>[...e,...t];var or=require("node:path");var Zi=36e5/2;var ju=e=>(0,or.join)(e,"allowances");function Mu(e,t,n){let s=U(qd((0,or.join)(ju(e),`code-${t}`),n)?.digest);return s&&Hd(e,s,n),s!==void 0}function Hd(e,t,n){ee((0,or.join)(ju(e),`call-${t}`),JSON.
stringify({at:n}))}function qd(e,t){let n=ht(e);return n&&ur(e)&&Ud(Number(n.at),t)?n:void 0}var Ud=(e,t)=>Math.abs(t-e)<=Zi;async function Bu(e,t){let n=t.trim().toLowerCase(),s=Zi/6e4;if(!/^[a-z\d]{1,20}$/.test(n)||!Mu(e.home,n,e.now()))return{ok:!1,reason:`no denied call has the co\
de "${_e(dt(t,20))}". A code works once, for ${s} minutes; have the agent try again for a new one`};let r=Gr(e.home).filter(o=>o.code===n).at(-1),i=r?ns(r.call,
200):"the denied call";return{ok:!0,value:`Allowed once, within ${s} minutes: ${i}
Tell the agent to try it again.`}}var Wu=require("node:fs"),Yn=require("node:path");function Yi({env:e,dist:t}){return(e.PATH??e.Path??"").split(Yn.delimiter).filter(r=>r!==""&&!r.includes("_npx")).
some(r=>(0,Wu.existsSync)((0,Yn.join)(r,"otw")))?"otw":`node "${(0,Yn.join)(t,"cli.cjs")}"`}var Gd=20;async function qu(e,t){if(e.configProblem)throw new Error(e.configProblem);let n=zd(e,t),s=await Vd(e,{...n,corrections:n.corrections.slice(0,Gd)}),{remedy:r,
folder:i}=n;await He(e.home,()=>Js(e.home,({proposals:a,switchedOn:c})=>({proposals:Hu(a,n),switchedOn:r.kind==="built-in"?[...Hu(c,n),n]:c})));let o=r.kind==="\
built-in"?"":` in ${_e(i)}`;return{id:s,message:`Now in force${o}: ${Ni(r)}.
To undo, run: ${Yi(e)} improve --remove ${s}`}}function zd(e,t){let n=Fi(e.home).proposals.find(s=>s.code===t.toLowerCase());if(n)return n;throw new Error(`no waiting proposal has the code "${_e(dt(t,40))}";\
 to see them, run: ${Yi(e)} improve --list`)}var Hu=(e,{code:t})=>e.filter(n=>n.code!==t);async function Vd(e,{code:t,folder:n,remedy:s,corrections:r}){switch(s.
kind){case"check":return(await Iu(e,{command:s.command,paths:s.paths,folder:n,corrections:r})).id;case"built-in":return await He(e.home,()=>Cu(e.home,s.id,!0)),
t;case"rule":{let i=Eu(t);return await He(e.home,()=>Au(e.home,{id:i,...Qs(s),folder:n,corrections:r})),i}}}var Uu=require("node:path");async function Gu(e){if(fr(e.home,"worker"))return;let{spawn:t}=await Promise.resolve().then(()=>no(require("node:child_process"),1)),n=t(process.execPath,[(0,Uu.join)(
e.dist,"worker.cjs")],{cwd:e.dist,env:{...e.env,OTW_HOME:e.home,OTW_CHILD:"1"},detached:!0,stdio:"ignore",windowsHide:!0});n.on("error",()=>{}),n.unref()}var Xd={name:"pause",lasts:"session",empty:{paused:!1}};function eo(e,t,n){Ko(e.home,t,Xd,{paused:n})}var Qd=10*1e3;async function Jd(e,t,n){try{let s=n.verb==="pause"||n.verb==="resume"?()=>{}:await dr(e.home,"store",Qd);if(!s)throw new Error("another otw proce\
ss is busy with the data folder; try again");return s(),await Zd(e,t,n)}catch(s){return`otw ${n.verb} failed: ${dn(s)}`}}async function Zd(e,t,n){switch(n.verb){case"\
pause":return eo(e,t,!0),"otw is paused for this session: no capture, recall, routing or review. Guards stay on. To go on, type: otw resume";case"resume":return eo(
e,t,!1),"otw is running again.";case"remember":{let{correction:s}=await qo(e,Oo(t.folder),{quote:n.argument});return e.settings.capture&&await Gu(e),so(s)}case"\
forget":{let{sameWords:s}=await Du(e,{ids:[n.argument]}),r=s.length>0?` The same words are also in: ${s.join(" ")}`:"";return`otw forgot ${n.argument}. The host\
's own transcript still has it.${r}`}case"allow":return Yd(await Bu(e,n.argument));case"apply":return(await qu(e,n.argument)).message}}function Yd(e){if(!e.ok)throw new Error(
e.reason);return e.value}0&&(module.exports={carryOut});
