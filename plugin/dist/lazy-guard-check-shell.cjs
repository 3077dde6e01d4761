"use strict";var hs=Object.defineProperty;var An=Object.getOwnPropertyDescriptor;var En=Object.getOwnPropertyNames;var Sn=Object.prototype.hasOwnProperty;var _n=(i,e)=>{for(var t in e)hs(i,t,{get:e[t],enumerable:!0})},vn=(i,e,t,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let s of En(e))!Sn.call(i,s)&&
s!==t&&hs(i,s,{get:()=>e[s],enumerable:!(n=An(e,s))||n.enumerable});return i};var Pn=i=>vn(hs({},"__esModule",{value:!0}),i);var pa={};_n(pa,{checkShell:()=>da});module.exports=Pn(pa);function ue(i){return!i.includes("\uFFFD")}function Ge(i){let e=i.slice(Math.max(i.lastIndexOf("/"),i.lastIndexOf("\\"))+1);return!e.includes(".")&&!e.includes(
"@")?e:e.replace(/\.(?:exe|cmd|bat)$/i,"").replace(/(?<=.)@[^@]*$/,"")}function jt(i){return`'${i.replaceAll("'","'\\''")}'`}function L(i){return new Set(i.trim().
split(/\s+/))}function Bs(i){let e=[];for(let[,t,n=""]of i.matchAll(/^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/gm)){let s=t==="Move to"?e.at(-1):void 0;s&&
(s.effect="delete"),e.push({path:n.trim(),effect:t==="Delete File"?"delete":"write"})}return e}function N(i,e="",t=!1){let n=e.split(/\s+/),s=[],r=[],o;for(let c=0;c<i.length;c++){let d=i[c]??"",h=d.length>1&&d.startsWith("-");if(d==="--"||t&&!h){d==="--"&&
(o=r.length),r=r.concat(i.slice(h?c+1:c));break}if(!h)r.push(d);else if(n.includes(d))s.push([d,i[++c]]);else if(d.startsWith("--"))s.push(_t(d));else for(let p=1;p<
Math.min(d.length,64);p++){let u=`-${d[p]}`,g=n.includes(u);if(s.push([u,g?d.slice(p+1)||i[++c]:void 0]),g)break}}let a=c=>{let d=c.split(" ");return s.filter(([
h])=>d.includes(h))};return{operands:r,dashesAt:o,has:c=>a(c).length>0,values:c=>a(c).flatMap(([,d])=>d??[])}}function _t(i){let e=i.indexOf("=");return e<0?[i]:
[i.slice(0,e),i.slice(e+1)]}var vt=/^[a-z]:(?:[\\/]|$)/i;function ge(i,e){let t=vt.test(i)||vt.test(e),n=t?e.replaceAll("\\","/").replace(/^\/([a-z])(?=\/|$)/i,"$1:"):e;return n.startsWith(
"/")||n.startsWith("\uFFFD")||vt.test(n)?n:`${t?i.replaceAll("\\","/"):i}/${n}`}function q(i,e="."){let[t="",...n]=ge(i,e).split("/"),s=[];for(let r of n)r===".\
."?s.pop():r!==""&&r!=="."&&s.push(r);return[vt.test(t)?t.toUpperCase():t,...s].join("/")||"/"}function xe(i){return i.split("/").filter(Boolean).at(-1)??""}function Ut(i){
let e=i.lastIndexOf("/",i.length-2);return e<0?".":i.slice(0,e)||"/"}function be(i,e){let t=e.endsWith("/")?e:`${e}/`,n=`${i}/`.slice(0,t.length);return(vt.test(
e)?n.toLowerCase()===t.toLowerCase():n===t)?i.slice(t.length).split("/").filter(Boolean):void 0}function Ae(i,e){return be(i,e)!==void 0}var Qe={valued:"-p --package -c --call -w --workspace --registry",script:"-c --call"},qt={valued:"-s -n -t -c -x -y",folder:"-c",joins:!0},ps={valued:"-e -v -f"},
Pt={skip:1,valued:`-e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish --name --network
    --entrypoint --platform --index -l --label -m --memory --cpus --add-host --link`},Hs=new Map(Object.entries({sudo:{valued:"-u -g -h -p -C -D -R -T -U --user\
 --group --chdir",folder:"-D --chdir",idle:"-l"},doas:{valued:"-u -C"},env:{valued:"-u --unset -C --chdir -S --split-string",folder:"-C --chdir",script:"-S --sp\
lit-string"},"cross-env":{},dotenv:ps,"dotenv-cli":ps,"env-cmd":ps,command:{idle:"-v -V"},builtin:{},exec:{valued:"-a"},time:{valued:"-f -o"},nohup:{},setsid:{},
noglob:{},busybox:{},shx:{},corepack:{},caffeinate:{valued:"-t -w"},nice:{valued:"-n"},ionice:{valued:"-c -n"},stdbuf:{valued:"-i -o -e"},timeout:{valued:"-s -k\
 --signal --kill-after",skip:1},gtimeout:{valued:"-s -k --signal --kill-after",skip:1},flock:{valued:"-w -E",skip:1},watch:{valued:"-n --interval",joins:!0},ssh:{
valued:"-p -i -l -o -F -J -L -R -D -b -c -E -S",skip:1,joins:!0},"tmux new":qt,"tmux new-session":qt,"tmux new-window":qt,"tmux send-keys":qt,screen:{valued:"-S"},
npx:Qe,pnpx:Qe,bunx:Qe,uvx:{valued:"--from --with -p --python"},"npm exec":Qe,"npm x":Qe,"pnpm exec":{},"pnpm dlx":Qe,"yarn exec":{},"yarn dlx":Qe,"bun x":Qe,"b\
undle exec":{},"uv run":{valued:"--with -p --python --project --directory --package --extra --group --env-file"},"poetry run":{},"pipenv run":{},"pdm run":{},"p\
ipx run":{},"hatch run":{},"pixi run":{},"railway run":{},"conda run":{valued:"-n -p --name"},"direnv exec":{skip:1},"dotenv run":{},"dotenvx run":{valued:"-f -\
e"},"docker exec":Pt,"docker container exec":Pt,"docker run":Pt,"docker compose exec":Pt,"docker compose run":Pt})),$s=["kubectl exec","oc exec","mise exec","mi\
se x","op run","doppler run","infisical run","aws-vault exec"],Tn="--filter -F -C --dir --prefix --cwd -w --workspace",Dn="-f --file -p --project-name --profile\
 --env-file --project-directory --context -H --host",ls=new Map([["git","-C -c --git-dir --work-tree --namespace --config-env"],["npm",Tn],["pnpm","--filter -F \
-C --dir"],["yarn","--cwd"],["bun","--filter -F --cwd"],["uv","--project --directory"],["docker",Dn],["kubectl","-n --namespace --context --kubeconfig"],["helm",
"-n --namespace --kube-context --kubeconfig"],["aws","--profile --region --endpoint-url --output"],["prisma","--schema --config"],["gh","-R --repo"],["gcloud","\
--project --account --configuration"],["cdk","--profile -a --app -c --context"],["pulumi","-C --cwd -s --stack"],["supabase","--workdir"],["alembic","-c --confi\
g -n --name -x"],["make","-C -f"]]);function Ee([i="",...e]){if(i==="docker-compose"||i==="podman-compose")return Ee(["docker","compose",...e]);let t=i==="podman"?"docker":i,n=r=>N(r,ls.get(t),!0).
operands,s=n(e);return t==="docker"&&s[0]==="compose"?[t,"compose",...n(s.slice(1))]:[t,...s]}function Ne({words:i,folder:e}){if(i[0]!=="git")return;let{operands:t,
values:n}=N(i.slice(1),ls.get("git"),!0),[s="",...r]=t,o=[...n("-C"),...n("--work-tree")];return{subcommand:s,args:r,folder:o.reduce((a,c)=>q(a,c),e),config:n("\
-c")}}var Se=i=>i.map(e=>({path:e,effect:"write"})),pt=(i,e=!1)=>i.map(t=>({path:t,effect:"delete",recursive:e})),Tt=(i="")=>e=>Se(N(e,i).operands),us=i=>e=>Se(N(e,i).
values(i));function Gt(i,e,t){return n=>{let s=n.filter((o,a)=>!(n[a-1]==="-i"&&a<n.length-1&&/^(?:\.\w+)?$/.test(o))),r=N(s.map(o=>o.replace(/^(-[a-zA-Z0]*i)[.~].*/,
"$1")),`${i} ${e}`);return t(r)?Se(r.operands.slice(r.has(e)?0:1)):[]}}function Ze(i,e,t=""){let{operands:n,values:s,has:r}=N(i,`-t --target-directory -S ${t}`),
[o]=s("-t --target-directory"),a=o??n.at(-1),c=o?n:n.slice(0,-1);if(a===void 0)return[];let d=r("-n --no-clobber --ignore-existing"),h=o!==void 0||c.length>1||/(?:^|\/)\.{0,2}$/.
test(a);return c.flatMap(p=>[...e?[{path:p,effect:"delete",moved:!0}]:[],{path:h?`${a}/${xe(p)}`:a,effect:"write",source:p,onlyIfAbsent:d}])}var Is=i=>{let{operands:e,
has:t}=N(i);return t("--help --version")?[]:pt(e,t("-r -R --recursive"))},Ms=i=>pt(N(i).operands,!0),Fs=Gt("-l","-e -f --expression --file",({has:i})=>i("-i -I \
--in-place")),js=Gt("-M -I -r","-e -E",({has:i})=>i("-i")),Us=Gt("-i -v -F","-f",({values:i})=>i("-i").includes("inplace")),Rn=Gt("-o -p","--from-file",({has:i})=>i(
"-i --inplace")),qs=Tt("-c --cmd -S -u"),Gs=(i,{input:e})=>Bs(i[0]??e??""),Nn=new Map(Object.entries({rm:Is,unlink:Is,shred:i=>pt(N(i,"-n -s").operands),rimraf:Ms,
"del-cli":Ms,trash:i=>pt(N(i).operands),mv:i=>Ze(i,!0),cp:i=>Ze(i,!1),ln:i=>Ze(i,!1).map(e=>({...e,onlyIfAbsent:!N(i).has("-f --force")})),install:i=>Ze(i,!1,"-\
m -o -g"),scp:i=>Ze(i,!1,"-i -P -o -F"),rsync(i){let{operands:e,has:t}=N(i,"-e --exclude --include --filter");if(t("-n --dry-run"))return[];let n=i.some(r=>/^--del(?:ete|$)/.
test(r))&&!e.at(-1)?.includes(":"),s=Ze(i.filter(r=>!/^-\w*t/.test(r)),!1,"-e --exclude --include --filter");return n?[...s,...pt(e.slice(-1),!0)]:s},tee:Tt(),sponge:Tt(),
truncate:Tt("-s -r --size"),ed:Tt("-p"),ex:qs,vim:qs,sed:Fs,gsed:Fs,perl:js,ruby:js,awk:Us,gawk:Us,yq:(i,e)=>Rn(/^e(?:val)?$/.test(i[0]??"")?i.slice(1):i,e),sd:i=>Se(
N(i).operands.slice(2)),dd:i=>Se(i.filter(e=>e.startsWith("of=")).map(e=>e.slice(3))),sort:us("-o --output"),curl:us("-o --output"),wget:us("-O --output-documen\
t"),openssl:i=>Se(i.filter((e,t)=>/^-(?:key)?out$/.test(i[t-1]??""))),"ssh-keygen":i=>i.some(e=>/^-[lyFRBeLY]/.test(e))?[]:Se(N(i,"-f -t -C -N -b").values("-f")),
vercel(i){let[e,t,n=".env.local"]=N(i,"-e --environment --git-branch -t --token").operands;return e==="env"&&t==="pull"?Se([n]):[]},dotenvx(i){let[e=".env"]=N(i,
"-f --env-file").values("-f --env-file");return/^(?:set|encrypt|decrypt)$/.test(i[0]??"")&&!i.includes("--stdout")?Se([e]):[]},patch:(i,{input:e=""})=>Se([...N(
i,"-p -i -d").operands.slice(0,1),...Qs(e)]),apply_patch:Gs,applypatch:Gs,git(i,e){let{subcommand:t,args:n=[],folder:s=""}=Ne(e)??{},{operands:r,has:o}=N(n),a=[];
return t==="rm"&&!o("--cached -n --dry-run")&&(a=pt(r)),t==="mv"&&(a=Ze(n,!0)),t==="apply"&&!o("--check --stat")&&(a=Se(Qs(e.input??""))),a.map(c=>({...c,path:ge(
s,c.path)}))}}));function Ks(i){let[e="",...t]=i.words;return[...Se(i.redirects),...Nn.get(e)?.(t,i)??[]].filter(({path:n})=>n!==""&&n!=="-"&&!/^\/dev\/(?:null|stdout|stderr|tty|fd\/\d+)$/.
test(n)).map(n=>({...n,path:ge(i.folder,n.path)}))}function Qs(i){return[...i.matchAll(/^\+\+\+ (?:b\/)?(\S+)/gm)].map(([,e=""])=>e)}function fs(i,e){switch(i.type){case"Script":case"CompoundList":case"AndOr":for(let t of i.commands)e(t);return;case"Statement":e(i.command);return;case"Command":
for(let t of i.prefix)e(t);i.name&&e(i.name);for(let t of i.suffix)e(t);return;case"Pipeline":for(let t of i.prefixes)e(t);for(let t of i.commands)e(t);return;case"\
Redirected":e(i.command);for(let t of i.redirects)e(t);return;case"If":e(i.clause),e(i.then);for(let t of i.elif)e(t);i.else&&e(i.else);return;case"Elif":e(i.clause),
e(i.then);return;case"For":case"Select":if(e(i.name),i.wordlist)for(let t of i.wordlist)e(t);e(i.body);return;case"While":e(i.clause),e(i.body);return;case"Func\
tion":case"Coproc":i.name&&e(i.name),e(i.body);return;case"Subshell":case"BraceGroup":e(i.body);return;case"Case":e(i.word);for(let t of i.items)e(t);return;case"\
CaseItem":for(let t of i.pattern)e(t);e(i.body);return;case"ArithmeticFor":{let t=i.initialize;t&&e(t);let n=i.test;n&&e(n);let s=i.update;s&&e(s),e(i.body);return}case"\
Word":case"Glob":case"ArithmeticWord":case"HereDocBody":case"BraceExpansion":case"ExtendedGlob":{let t=i.parts;if(t)for(let n of t)e(n);return}case"DoubleQuoted":case"\
LocaleString":for(let t of i.parts)e(t);return;case"ParameterExpansion":i.index&&e(i.index),i.operation&&e(i.operation);return;case"Default":case"Remove":case"T\
ransform":e(i.operand);return;case"CaseModification":i.operand&&e(i.operand);return;case"Replace":e(i.pattern),e(i.replacement);return;case"Slice":e(i.offset),i.
length&&e(i.length);return;case"Assignment":{let t=i.index;t&&e(t),e(i.value);return}case"ArrayValue":for(let t of i.elements)e(t);return;case"Redirect":case"He\
reString":i.descriptor&&e(i.descriptor),i.target&&e(i.target);return;case"HereDoc":i.descriptor&&e(i.descriptor),i.delimiter&&e(i.delimiter),e(i.body);return;case"\
CommandExpansion":case"ProcessSubstitution":case"ArithmeticCommandExpansion":{let t=i.script;t&&e(t);return}case"ArithmeticExpansion":case"ArithmeticCommand":case"\
ArithmeticGroup":case"TestCommand":case"TestGroup":{let t=i.expression;t&&e(t);return}case"ArithmeticBinary":case"TestBinary":e(i.left),e(i.right);return;case"A\
rithmeticUnary":case"TestUnary":e(i.operand);return;case"ArithmeticTernary":e(i.test),e(i.consequent),e(i.alternate);return;case"TestLogical":for(let t of i.operands)
e(t);return;case"TestNot":for(let t of i.negations)e(t);e(i.operand);return;case"Literal":case"SingleQuoted":case"AnsiCQuoted":case"SimpleExpansion":case"Names":case"\
Unknown":case"FileDescriptor":case"FileDescriptorVariable":case"HereDocDelimiter":case"Time":case"Negation":return;default:{let t=i;throw new TypeError(`Unexpec\
ted syntax node: ${t}`)}}}function Xs(i){return i>=48&&i<=55}function ms(i){return i>=48&&i<=57||i>=65&&i<=70||i>=97&&i<=102}function Wn(i){return i<=1114111?String.fromCodePoint(i):i>2147483647?
"":"\uFFFD".repeat(i<2097152?4:i<67108864?5:6)}var On=new TextDecoder("utf-8",{ignoreBOM:!0});function Vs(i){return On.decode(new Uint8Array(i))}function Ln(i,e,t){
if(i.charCodeAt(e)!==92||e+2>t)return;let n=i.charCodeAt(e+1),s=e+2,r=s;if(n===120){if(s<t&&i.charCodeAt(s)===123){for(r++;r<t&&ms(i.charCodeAt(r));)r++;return{
value:Number.parseInt(i.slice(Math.max(s+1,r-2),r)||"0",16),end:r<t&&i.charCodeAt(r)===125?r+1:r}}for(;r<t&&r-s<2&&ms(i.charCodeAt(r));)r++;return r===s?void 0:
{value:Number.parseInt(i.slice(s,r),16),end:r}}if(Xs(n)){for(;r<t&&r-s<2&&Xs(i.charCodeAt(r));)r++;return{value:Number.parseInt(i.slice(e+1,r),8)&255,end:r}}}function lt(i,e,t){
let n=e,s="",r=[],o=-1;for(;n<t&&i.charCodeAt(n)!==39;){let c=n,d=Ln(i,n,t);if(d&&d.value>=128){r.push(d.value),n=d.end;continue}if(r.length>0&&(s+=Vs(r),r=[]),
d){d.value===0&&o===-1&&(o=s.length),s+=String.fromCharCode(d.value),n=d.end;continue}if(i.charCodeAt(n)!==92||n+1>=t){let p=n;for(;n<t;){let u=i.charCodeAt(n);
if(u===39||u===92&&n+1<t)break;n++}s+=i.slice(p,n);continue}n++;let h=i[n++];switch(h){case"a":s+="\x07";break;case"b":s+="\b";break;case"e":case"E":s+="\x1B";break;case"\
f":s+="\f";break;case"n":s+=`
`;break;case"r":s+="\r";break;case"t":s+="	";break;case"v":s+="\v";break;case"\\":s+="\\";break;case"'":s+="'";break;case'"':s+='"';break;case"?":s+="?";break;case`\

`:break;case"c":{let p=n<t?i.charCodeAt(n):39;if(p===39){s+=i.slice(c,n);break}if(n++,p===92){let g=n<t&&i.charCodeAt(n)===92;g&&n++,s+="",!g&&n<t&&(s+=i[n],n++);
break}let u=p===63?127:p&31;u===0&&p<128&&o===-1&&(o=s.length),s+=String.fromCharCode(u);break}case"u":case"U":{let p=n,u=h==="u"?4:8;for(;n<t&&n-p<u&&ms(i.charCodeAt(
n));)n++;if(n===p){s+=`\\${h}`;break}let g=Number.parseInt(i.slice(p,n),16);g===0&&o===-1&&(o=s.length),s+=Wn(g);break}default:s+=`\\${h}`;break}}r.length>0&&(s+=
Vs(r)),o!==-1&&(s=s.slice(0,o));let a=n<t;return a&&n++,{value:s,end:n,closed:a}}var _e=class i{static _resolveScript;type;pos;end;text;#e;#t=void 0;constructor(e,t,n,s,r){this.type=e,this.pos=t,this.end=n,this.text=s,this.#e=r}get script(){
let e=this.#e;if(e!==void 0){let t=i._resolveScript(e.source,e.start,e.end,e.depth,e.parenBoundary,e.context);e.context===void 0&&(t.source=e.source),this.script=
t}return this.#t}set script(e){this.#t=e,this.#e=void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,script:this.script}}},Qt=class extends _e{operator;constructor(e,t,n,s,r){
super("ProcessSubstitution",e,t,n,r),this.operator=s}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,operator:this.operator,script:this.
script}}},ut=class i{static _resolveExpression;type="ArithmeticExpansion";pos;end;text;#e;#t=void 0;constructor(e,t,n,s){this.pos=e,this.end=t,this.text=n,this.#e=
s}get expression(){let e=this.#e;return e!==void 0&&(this.expression=i._resolveExpression(e.body,e.offset,e.source,e.depth,e.context,e.depth+1)),this.#t}set expression(e){
this.#t=e,this.#e=void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,expression:this.expression}}};function Bn(i){let e="";for(let t of i)e+=t.type==="Literal"?t.value:t.text;return e}function Kt(i){let e=i.indexOf("\\");if(e===-1)return i;let t="",n=0;for(let s=e;s<
i.length;s++)if(i.charCodeAt(s)===92){if(t+=i.slice(n,s),s++,s>=i.length){t+="\\",n=s;break}i.charCodeAt(s)!==10&&(t+=i[s]),n=s+1}return t+i.slice(n)}function zs(i){
let e=1;for(;i[e]==="\\"&&i[e+1]===`
`;)e+=2;return e===1||i[e]!=="("?i:i[0]+i.slice(e)}function Xt(i){let e="";for(let t of i)switch(t.type){case"Literal":case"Glob":case"SingleQuoted":case"AnsiCQ\
uoted":e+=t.value;break;case"DoubleQuoted":case"LocaleString":e+=Bn(t.parts);break;case"CommandExpansion":e+=t.text[0]==="$"?zs(t.text):t.text;break;case"Extend\
edGlob":e+=zs(t.text);break;default:e+=t.text;break}return e}var ie=class{type="Word";text;pos;end;#e;#t;#i;#s;#n=null;constructor(e,t,n,s,r,o=0){this.text=e,this.pos=t,this.end=n,this.#e=s,this.#t=r,this.#i=o,this.#s=r===
void 0?void 0:null}get value(){if(this.#n===null){let e=this.#e===void 0&&this.#s===null?void 0:this.parts;this.#n=e?Xt(e):Kt(this.text)}return this.#n}get parts(){
return this.#s===null&&(this.#s=this.#t?.(this.#e??"",this,this.#i)??void 0),this.#s}set parts(e){this.#s=e??void 0}toJSON(){return{type:this.type,text:this.text,
pos:this.pos,end:this.end,parts:this.parts,value:this.value}}};function ft(i){let e=i===void 0?void 0:gs(i),t=i===void 0?void 0:xs(i);return{boundaries:e,failures:t,wordParts:void 0,embeddedParts:void 0,arrayParts:void 0}}function gs(i){
return i.boundaries??(i.boundaries=new Map)}function xs(i){return i.failures??(i.failures=new Map)}function z(i,e,t){for(;e+1<t&&i.charCodeAt(e)===92&&i.charCodeAt(e+1)===10;)e+=2;return e}function Ve(i){return/[*?[]/.test(i)}var Oe=new Uint8Array(128);Oe[33]=1;Oe[94]=1;Oe[91]=1;Oe[93]=1;Oe[58]=1;Oe[46]=1;Oe[61]=1;Oe[45]=1;Oe[92]=1;function Hn(i,e,t,n,s){
let r=t-1;for(;r>e&&i.charCodeAt(r)!==93;)r--;if(r===e)return null;let o=[],a=[],c=[],d=0,h=!1;for(let m=e;m<t;m++){for(;n&&d<n.length&&n[d].end<=m+s;)d++;let w=n?.[d],
E=m,y=0;if(w&&w.pos<=m+s&&w.type!=="Literal")m=w.end-s-1;else{if(y=i.charCodeAt(m),y===92&&m+1<t&&i.charCodeAt(m+1)===10){m++;continue}(y>=128||!Oe[y])&&(y=0)}let k=a.
length-1;if(y===0&&k>=0&&a[k]===0){c[k]++;continue}k>=0&&a[k]===91&&(y===58||y===61||y===46)&&(h=!0),o.push(E),a.push(y),c.push(1)}let p=a.length,u;if(h){u=new Int32Array(
p).fill(-1);let m=-1,w=-1,E=-1,y=-1;for(let k=p-1;k>=0;k--){let S=a[k+2];if(S===93?m=k+2:a[k+3]===93&&(S===58?w=k+2:S===61?E=k+2:S===46&&(y=k+2)),a[k]!==91)continue;
let _=a[k+1],A=_===58?w:_===61?E:_===46?y:-1;A!==-1&&(_===46||m===-1||m>A)&&(u[k]=A+2)}}let g=m=>u===void 0?-1:u[m],b=new Int32Array(p+2).fill(-1),x=(m,w)=>{if(m>=
p)return-1;if(w&&a[m]===45&&m+1<p&&a[m+1]!==93){let E=m+1;if(a[E]===92){if(E+1>=p)return-1;E++}let y=E+1;if(a[E]===91&&a[E+1]===46){let k=g(E);k!==-1&&(y=k)}else if(a[E]===
0&&c[E]>1)return b[E];return y>=p?-1:a[y]===93?y+1:b[y]}return a[m]===93?m+1:b[m]};for(let m=p-1;m>=0;m--){let w=a[m],E=m+1,y=!0;if(w===92){if(m+1>=p)continue;E=
m+2}else if(w===91){let k=a[m+1];if(k===58||k===61||k===46){let S=g(m);S!==-1&&(E=S,y=k===46)}}b[m]=x(E,y)}let C=new Map;for(let m=0;m<p;m++){if(a[m]!==91)continue;
let w=m+1;if((a[w]===33||a[w]===94)&&w++,w>=p)continue;let E=a[w]===93?x(w+1,!0):b[w];E!==-1&&C.set(o[m],o[E-1]+1)}return C}function bs(i,e,t,n,s,r,o){for(;e<t;){
for(;n&&s<n.length&&n[s].end<=e+r;)s++;let a=n?.[s];if(a&&a.pos===e+r&&a.end<=t+r){o.push(a),e=a.end-r,s++;continue}let c=a?Math.min(t,(a.pos>e+r?a.pos:a.end)-r):
t,d=i.slice(e,c);o.push({type:"Literal",pos:e+r,end:c+r,text:d,value:Kt(d)}),e=c}return s}function Le(i,e,t,n,s=0){let r,o,a=0,c=0,d=e;for(let h=e;h<t;h++){for(;n&&
a<n.length&&n[a].end<=h+s;)a++;let p=n?.[a];if(p&&p.pos<=h+s&&p.type!=="Literal"){h=p.end-s-1;continue}let u=i.charCodeAt(h);if(u===92){h++;continue}let g;if(u===
42||u===63){let C=p?Math.min(t,p.end-s):t,m=z(i,h+1,C);if(m<C&&i.charCodeAt(m)===40)continue;if(g=h+1,u===42)for(;g<C&&i.charCodeAt(g)===42;){let w=z(i,g+1,C);if(w<
C&&i.charCodeAt(w)===40)break;g++}}else if(u===91){o===void 0&&(o=Hn(i,h,t,n,s));let C=o?.get(h);if(C===void 0)continue;g=C}else continue;r||(r=[]),c=bs(i,d,h,n,
c,s,r);let b=i.slice(h,g),x;if(u===91){let C=[];c=bs(i,h+1,g-1,n,c,s,C),x={type:"Glob",kind:"bracket",pos:h+s,end:g+s,text:b,value:"["+Xt(C)+"]",parts:C}}else x=
{type:"Glob",kind:u===42?"star":"question",pos:h+s,end:g+s,text:b,value:b,parts:void 0};r.push(x),d=g,h=g-1}return r?(bs(i,d,t,n,c,s,r),r):n??void 0}var l={Word:0,Assignment:1,Semi:2,Newline:3,Pipe:4,And:5,Or:6,Amp:7,LParen:8,RParen:9,LBrace:10,RBrace:11,Bang:12,If:13,Then:14,Else:15,Elif:16,Fi:17,Do:18,Done:19,
For:20,While:21,Until:22,In:23,Case:24,Esac:25,Function:26,DoubleSemi:27,SemiAmp:28,DoubleSemiAmp:29,Select:30,DblLBracket:31,DblRBracket:32,EOF:33,ArithCmd:34,
Coproc:35,Redirect:36},Vt=class{token=l.EOF;_value="";_owner;pos=0;end=0;fileDescriptor=void 0;variableName=void 0;descriptorEnd=0;delimiterQuoted=!1;content=void 0;targetPos=0;targetEnd=0;assignmentOperatorPos=-1;raw=!1;keywordEligible=!1;constructor(e=null){
this._owner=e}get value(){return this._value??(this._value=this._owner===null?"":this._owner._tokenValue(this.pos,this.end,this.raw))}set value(e){this._value=e}reset(){
this.token=l.EOF,this._value="",this.pos=0,this.end=0,this.fileDescriptor=void 0,this.variableName=void 0,this.descriptorEnd=0,this.delimiterQuoted=!1,this.content=
void 0,this.targetPos=0,this.targetEnd=0,this.assignmentOperatorPos=-1,this.raw=!1,this.keywordEligible=!1}copyFrom(e){this.token=e.token,this._value=e._value,this.
pos=e.pos,this.end=e.end,this.fileDescriptor=e.fileDescriptor,this.variableName=e.variableName,this.descriptorEnd=e.descriptorEnd,this.delimiterQuoted=e.delimiterQuoted,
this.content=e.content,this.targetPos=e.targetPos,this.targetEnd=e.targetEnd,this.assignmentOperatorPos=e.assignmentOperatorPos,this.raw=e.raw,this.keywordEligible=
e.keywordEligible}},Ys=new Map([["if",l.If],["then",l.Then],["else",l.Else],["elif",l.Elif],["fi",l.Fi],["do",l.Do],["done",l.Done],["for",l.For],["while",l.While],
["until",l.Until],["in",l.In],["case",l.Case],["esac",l.Esac],["function",l.Function],["select",l.Select],["coproc",l.Coproc],["!",l.Bang],["{",l.LBrace],["}",l.
RBrace]]);var U=new Uint8Array(128);U[124]=1;U[38]=1;U[59]=1;U[40]=1;U[41]=1;U[60]=1;U[62]=1;U[32]=1;U[9]=1;U[10]=1;U[92]=2;U[39]=2;U[34]=2;U[36]=2;U[96]=2;U[123]=2;function et(i,e,t){
for(;e<t;){let n=i.charCodeAt(e);if(n===32||n===9)e++;else if(n===92&&e+1<t&&i.charCodeAt(e+1)===10)e+=2;else break}return e}function Js(i){return i<128&&(U[i]&
1)!==0}function $n(i,e,t){let n=z(i,e,t);if(n<t&&!Js(i.charCodeAt(n)))return!1;let s=n=et(i,n,t);for(;n<t&&(i.charCodeAt(n)>=128||U[i.charCodeAt(n)]===0);)n++;if(n>=
t)return!0;let r=i.charCodeAt(n);if(r===59||r===38||r===124||r===41)return!1;if(n===s)return r!==10;if(r!==32&&r!==9&&r!==10)return!0;for(n=et(i,n,t);n<t&&i.charCodeAt(
n)===10;)n=et(i,n+1,t);if(n>=t||i.charCodeAt(n)===35)return!0;let o=z(i,n+2,t);return i.startsWith("in",n)&&(o>=t||Js(i.charCodeAt(o)))}var ai=new Uint8Array(128);
for(let i of[9,10,32,33,37,38,40,41,42,43,44,45,47,58,60,61,62,63,94,124])ai[i]=1;function Ct(i,e,t){for(let n=e;n<t;n++){let s=i.charCodeAt(n);if(s===92||s===39||
s===34||s===36||s===96||(s===60||s===62)&&n+1<t&&i.charCodeAt(n+1)===40)return!0}return!1}function Zs(i,e,t=!1,n){let s=0,r=0;for(let o=0;o<i.length;o++){let a=i.
charCodeAt(o);if(a===92){o++;continue}if(a===123){s++;continue}if(a===125){s>0&&s--;continue}if(a===39){for(o++;o<i.length&&i.charCodeAt(o)!==39;)o++;continue}if(a===
34){for(o++;o<i.length;){let d=i.charCodeAt(o);if(d===34)break;if(d===92){o+=2;continue}let h=n?.(o,!0)??o;if(h>o){o=h;continue}o++}continue}let c=n?.(o,!1)??o;
if(c>o){o=c-1;continue}if(t&&s===0){if(a===63){r++;continue}if(a===58&&r>0){r--;continue}}if(a===e&&s===0)return o}return-1}var Me=new Uint8Array(128);for(let i=97;i<=
122;i++)Me[i]=3;for(let i=65;i<=90;i++)Me[i]=3;for(let i=48;i<=57;i++)Me[i]=2;Me[95]=3;var Fe=new Uint8Array(128);Fe[63]=1;Fe[64]=1;Fe[42]=1;Fe[43]=1;Fe[33]=1;Fe[61]=
1;function ei(i){return i<128&&i!==61&&Fe[i]===1}var In={63:"?",64:"@",42:"*",43:"+",33:"!"};function ti(i){let e=i.type;return e==="Literal"||e==="SimpleExpans\
ion"||e==="ParameterExpansion"||e==="CommandExpansion"||e==="ArithmeticExpansion"}function Mn(i,e,t){for(let n=e;n<t;n++){let s=i.charCodeAt(n);if(s<48||s>57)return!1}
return t>e}var Ce=-1,ks=0,si=1,ys=2,ii=3,re=4;function Fn(i,e){let t=i[i.length-1],n=e[0],s=0;t?.type==="Literal"&&n?.type==="Literal"&&t.end===n.pos&&(i[i.length-
1]={type:"Literal",pos:t.pos,end:n.end,text:t.text+n.text,value:t.value+n.value},s=1);for(let r=s;r<e.length;r++)i.push(e[r]);return i}function ni(i){return i<Ce}
function ri(i){return-i-2}function Cs(i,e,t,n){let s=n;for(let r=e;r<t&&s>=0;r++){let o=i.charCodeAt(r);if(s>=re)o===91?s++:o===93&&--s===re&&(s=ys);else if(s===
ks)s=o<128&&Me[o]&1?si:Ce;else if(s===si){if(o<128&&Me[o]&2)continue;o===91?s=re+1:o===43?s=ii:s=o===61?-r-2:Ce}else s===ys?o===43?s=ii:s=o===61?-r-2:Ce:s=o===61?
-r-2:Ce}return s}function Z(i,e,t,n=0,s=0){i.token=e,i._value=t,i.pos=n,i.end=s,i.fileDescriptor=void 0,i.variableName=void 0,i.descriptorEnd=0,i.delimiterQuoted=
!1,i.content=void 0,i.assignmentOperatorPos=-1,i.raw=!1,i.keywordEligible=!1}function $e(i,e,t,n,s){i.token=e,i._value=null,i.pos=t,i.end=n,i.fileDescriptor=void 0,
i.variableName=void 0,i.descriptorEnd=0,i.delimiterQuoted=!1,i.content=void 0,i.assignmentOperatorPos=-1,i.raw=s,i.keywordEligible=!1}function oi(i,e,t){switch(i.
charCodeAt(e)){case 33:return t===1?l.Bang:void 0;case 123:return t===1?l.LBrace:void 0;case 125:return t===1?l.RBrace:void 0;case 105:{if(t!==2)return;let n=i.
charCodeAt(e+1);return n===102?l.If:n===110?l.In:void 0}case 102:return t===2?i.charCodeAt(e+1)===105?l.Fi:void 0:t===3?i.startsWith("for",e)?l.For:void 0:t===8&&
i.startsWith("function",e)?l.Function:void 0;case 116:return t===4&&i.startsWith("then",e)?l.Then:void 0;case 101:return t!==4?void 0:i.startsWith("else",e)?l.Else:
i.startsWith("elif",e)?l.Elif:i.startsWith("esac",e)?l.Esac:void 0;case 100:return t===2?i.charCodeAt(e+1)===111?l.Do:void 0:t===4&&i.startsWith("done",e)?l.Done:
void 0;case 99:return t===4?i.startsWith("case",e)?l.Case:void 0:t===6&&i.startsWith("coproc",e)?l.Coproc:void 0;case 119:return t===5&&i.startsWith("while",e)?
l.While:void 0;case 117:return t===5&&i.startsWith("until",e)?l.Until:void 0;case 115:return t===6&&i.startsWith("select",e)?l.Select:void 0;default:return}}var f={
Normal:0,CommandStart:1,TestMode:2,CommandPrefix:3,Declaration:4,ArrayElement:5,FunctionName:6,CasePattern:7,EvalArgument:8};function jn(i){return i===32||i===9||
i===10||i===124}var fe=class i{static _findSubstitutionEnd;src;srcEnd;parenBoundary;pos;current;nextState;hasPeek;pendingHereDocs;substitutionContext;_errors=null;_buildParts=!1;_buildValue=!1;_nestingDepth=0;constructor(e,t=0,n=e.
length,s=!1,r=ft()){if(this.src=e,this.srcEnd=n,this.parenBoundary=s,this.pos=t,this.current=new Vt(this),this.nextState=new Vt(this),this.hasPeek=!1,this.pendingHereDocs=
null,this.substitutionContext=r,t===0&&e.charCodeAt(0)===35&&e.charCodeAt(1)===33){let o=e.indexOf(`
`);this.pos=o===-1?this.srcEnd:o+1}}getSource(){return this.src}fork(e,t,n=!1){let s=new i(this.src,e,t,n,this.substitutionContext);return s._nestingDepth=this.
_nestingDepth,s}getSubstitutionContext(){return this.substitutionContext}get errors(){return this._errors??(this._errors=[])}commandExpansion(e,t,n,s,r=!1){let o=this.
scriptWindow(this.src,n,n+s.length,r);return new _e("CommandExpansion",e,this.pos,t,o)}decodedCommandExpansion(e,t,n){let s=this.scriptWindow(n,0,n.length,!1,!0);
return new _e("CommandExpansion",e,this.pos,t,s)}processSubstitution(e,t,n,s){let r=this.scriptWindow(this.src,e+2,e+2+s.length,!this._unbalanced);return new Qt(
e,this.pos,t,n,r)}scriptWindow(e,t,n,s,r=!1){if(this._nestingDepth>256)return;let o=r?void 0:this.substitutionContext;return{source:e,start:t,end:n,depth:this._nestingDepth+
1,parenBoundary:s,context:o}}getPos(){return this.pos}findSubstitutionEnd(e,t,n=this._nestingDepth+1){return i._findSubstitutionEnd===void 0?-1:i._findSubstitutionEnd(
this.src,e,t,n,this.substitutionContext)}_tokenValue(e,t,n){return n?this.src.slice(e,t):this.wordValueOf(e,t)}wordValueOf(e,t){let n=this.pos,s=this.srcEnd,r=this.
_bracketWindow,o=this._arithmeticBracketWindow,a=this._buildValue,c=this._unbalanced,d=this._errors===null?0:this._errors.length;this.pos=e,this.srcEnd=t,this._buildValue=
!0,this.readWordText(),this.pos<t&&this._wordAssignmentState!==void 0&&this._wordAssignmentState>=re&&(this.pos=e,this.readWordText(!0));let h=this._wordText;return this.
pos=n,this.srcEnd=s,this._bracketWindow=r,this._arithmeticBracketWindow=o,this._buildValue=a,this._unbalanced=c,this._errors!==null&&(this._errors.length=d),h}findClosingBracket(e,t=this.
srcEnd){let n=Math.min(t,this.srcEnd),s=this._bracketWindow;if((!s||s.limit!==n)&&(s={limit:n,depth:this._nestingDepth,last:this.src.lastIndexOf("]",n-1)},this.
_bracketWindow=s),e>s.last||(s.depth!==this._nestingDepth&&(s={limit:n,depth:this._nestingDepth,last:s.last},this._bracketWindow=s),s.failed?.has(e)))return-1;let r=[],
o=this.findClosingShellDelimiter(e,t,93,!1,!0,r);if(o===-1){let a=s.failed??(s.failed=new Set);for(let c of r)for(let d of c)a.add(d)}return o}findClosingArithmeticBracket(e,t=this.
srcEnd){let n=Math.min(t,this.srcEnd),s=this._arithmeticBracketWindow;return(!s||s.end!==n||s.depth!==this._nestingDepth)&&(s={end:n,depth:this._nestingDepth,failed:new Set},
this._arithmeticBracketWindow=s),s.failed.has(e)?-1:this.findClosingShellDelimiter(e,t,93,!1,!1,void 0,s.failed)}findClosingBrace(e,t=this.srcEnd){return this.findClosingShellDelimiter(
e,t,125)}findClosingParenthesis(e,t=this.srcEnd){let n=this.pos,s=this.srcEnd,r=this._bracketWindow,o=this._arithmeticBracketWindow,a=this._unbalanced;this.pos=
e,this.srcEnd=Math.min(t,this.srcEnd),this.extractBalanced();let c=this._unbalanced?-1:this.pos-1;return this.pos=n,this.srcEnd=s,this._bracketWindow=r,this._arithmeticBracketWindow=
o,this._unbalanced=a,c}findArithmeticExpansionEnd(e,t=this.srcEnd){let n=this.fork(e,t);return n.pos=e+1,n.scanArithmeticBody(),n.pos}findArithmeticWordEnd(e,t=this.
srcEnd){let n=this.fork(e,t);return n.pos=e,n.scanArithmeticWordEnd()}scanArithmeticWordEnd(){for(;this.pos<this.srcEnd;){let e=this.src.charCodeAt(this.pos);if(e===
36){this.readDollar();continue}if(e===96){this.readBacktickExpansion();continue}if(e===39){this.pos++,this.skipSQ();continue}if(e===34){this.pos++,this.skipDQ();
continue}if(e===92){this.pos+=2;continue}if(e===91){let t=this.findClosingBracket(this.pos+1);if(t!==-1){this.pos=t+1;continue}}if((e===60||e===62)&&this.src.charCodeAt(
this.pos+1)===40){this.pos+=2,this.extractBalanced();continue}if(e<128&&ai[e])break;this.pos++}return this.pos}findExtglobEnd(e){let t=this.src,n=this.srcEnd,s=this.
pos,r=this._unbalanced,o=1,a=e;for(;a<n;){let c=t.charCodeAt(a);if(c===41&&--o===0)break;if(c===40&&o++,c===92)a+=2;else if(c===39||c===34)this.pos=a+1,c===39?this.
skipSQ():this.skipDQ(),a=this.pos;else if(c===96){for(a++;a<n&&t.charCodeAt(a)!==96;)a+=t.charCodeAt(a)===92?2:1;a++}else c===36&&t.charCodeAt(a+1)===39?a=lt(t,
a+2,n).end:a+=c===36&&t.charCodeAt(a+1)===36?2:1}return this.pos=s,this._unbalanced=r,a<n?a:-1}findClosingShellDelimiter(e,t,n,s=!1,r=!0,o,a){let c=this.pos,d=this.
srcEnd,h=this._bracketWindow,p=this._arithmeticBracketWindow,u=this._unbalanced;this.srcEnd=Math.min(t,this.srcEnd);let g=[n];o?.push([]);let b=a?[e]:void 0,x=e,
C=!0,m=-1;for(;x<this.srcEnd;){let w=g[g.length-1];o&&w===93&&o[o.length-1].push(x);let E=this.src.charCodeAt(x);if(E===92){x+1<this.srcEnd&&this.src.charCodeAt(
x+1)!==10&&(C=!1),x+=2;continue}if(E===35&&s&&g.length===1&&C){for(;x<this.srcEnd&&this.src.charCodeAt(x)!==10;)x++;continue}if(E===39){this.pos=x+1,this.skipSQ(),
x=this.pos,C=!1;continue}if(E===34){this.pos=x+1,this.skipDQ(),x=this.pos,C=!1;continue}if(E===96){for(x++;x<this.srcEnd&&this.src.charCodeAt(x)!==96;)this.src.
charCodeAt(x)===92&&x++,x++;x<this.srcEnd&&x++,C=!1;continue}if(E===36&&x+1<this.srcEnd&&this.src.charCodeAt(x+1)===40||(E===60||E===62)&&x+1<this.srcEnd&&this.
src.charCodeAt(x+1)===40){this.pos=x+2,this.extractBalanced(),x=this.pos,C=!1;continue}if(E===36&&x+1<this.srcEnd){let y=this.src.charCodeAt(x+1);if(y===39){x=lt(
this.src,x+2,this.srcEnd).end,C=!1;continue}if(y===36){x+=2,C=!1;continue}if(y===123&&r){g.push(125),o?.push([]),x+=2,C=!1;continue}}if(s&&g.length===1&&(E===91&&
C?(g.push(93),o?.push([])):m===-1&&(E===59||E===38||E===124||E===60||E===62||E===40&&!ei(this.src.charCodeAt(x-1)))&&(m=x)),w===93&&E===91)g.push(93),o?.push([]),
b?.push(x+1);else if(w===41&&E===40)g.push(41),o?.push([]);else if(E===w){if(g.pop(),b?.pop(),o?.pop(),g.length===0)return this.pos=c,this.srcEnd=d,this._bracketWindow=
h,this._arithmeticBracketWindow=p,this._unbalanced=u,m!==-1&&this.errors.push({message:`unexpected '${this.src[m]}' in array assignment`,pos:m}),x;C=!1,x++;continue}
C=E<128&&(U[E]&1)!==0,x++}if(b)for(let w of b)a.add(w);return this.pos=c,this.srcEnd=d,this._bracketWindow=h,this._arithmeticBracketWindow=p,this._unbalanced=u,
-1}scanBraceExpansion(e,t){let n=this.src,s=this.srcEnd,r=t.get(e);if(r!==void 0)return r;let o=this.pos,a=this._unbalanced,c=this._errors===null?0:this._errors.
length,d=[e,0],h=e+1;for(;h<s;){let p=n.charCodeAt(h),u=p<128?U[p]:0;if(u===0){if(h++,p===125){let b=d.pop();if(t.set(d.pop(),b?h:-1),d.length===0)break}else(p===
44||p===46&&n.charCodeAt(h)===46)&&(d[d.length-1]=1);continue}let g=h+1<s?n.charCodeAt(h+1):0;if(u&1)if(g===40&&(p===60||p===62))this.pos=h+2,this.extractBalanced(),
h=this.pos;else if(p===40&&ei(n.charCodeAt(h-1))){let b=this.findExtglobEnd(h+1);if(b===-1)break;h=b+1}else break;else if(p===92)h+=2;else if(p===39)this.pos=h+
1,this.skipSQ(),h=this.pos;else if(p===34)this.pos=h+1,this.skipDQ(),h=this.pos;else if(p===96){for(h++;h<s&&n.charCodeAt(h)!==96;)h+=n.charCodeAt(h)===92?2:1;h++}else if(p===
123)d.push(h,0),h++;else if(g===39)h=lt(n,h+2,s).end;else if(g===123){let b=this.findClosingBrace(h+2,s);if(b===-1)break;h=b+1}else g===40?(this.pos=h+2,this.extractBalanced(),
h=this.pos):h++}this.pos=o,this._unbalanced=a,this._errors!==null&&(this._errors.length=c);for(let p=0;p<d.length;p+=2)t.set(d[p],-1);return t.get(e)}skipSubshellBody(){
return this.extractBalanced(!1),this._unbalanced?-1:this.pos}skipCompoundBody(e){let t=[{close:e,phase:e===l.Esac?"case-pattern":"commands"}],n=!0;for(;;){let s=t[t.
length-1].phase,r=n?f.CommandStart:f.Normal;s==="function-name"?r=f.FunctionName:s==="case-pattern"&&n&&(r=f.CasePattern);let o=this.next(r),a=o.token;if(a===l.
EOF)return-1;let c=t.length-1,d=t[c];if(d.phase==="function-name"){if(a===l.Newline)continue;d.phase="function-body",n=!0;continue}else if(d.phase==="function-b\
ody"){if(a===l.Newline)continue;if(d.phase="commands",n=!0,a===l.LParen&&this.peek(f.Normal).token===l.RParen){this.next(f.Normal),d.phase="function-body";continue}}else if(d.
phase==="coproc-command"){if(a===l.Newline)continue;if(a===l.Word){d.phase="coproc-body",n=!0;continue}d.phase="commands",n=!0}else if(d.phase==="coproc-body"){
if(a===l.Newline||(d.phase=a===l.Word&&o.keywordEligible&&o.value==="time"?"time-command":"commands",n=!0,d.phase==="time-command"))continue}else if(d.phase==="\
time-command"){if(a===l.Word&&o.keywordEligible&&o.value==="-p"){d.phase="time-command-after-p";continue}if(a===l.Word&&o.keywordEligible&&o.value==="--"){d.phase=
"commands";continue}d.phase="commands",n=!0}else if(d.phase==="time-command-after-p"){if(a===l.Word&&o.keywordEligible&&o.value==="--"){d.phase="commands";continue}
d.phase="commands",n=!0}else if(d.phase==="for-header"){if(a===l.ArithCmd||a===l.Semi||a===l.Newline){n=!0;continue}if(a===l.Do||a===l.LBrace){d.close=a===l.Do?
l.Done:l.RBrace,d.phase="commands",n=!0;continue}}else if(d.phase==="case-word"){if(a===l.Newline)continue;d.phase="case-in",n=!1;continue}else if(d.phase==="ca\
se-in"){if(a===l.Newline){n=!0;continue}d.phase="case-pattern",n=!0;continue}else if(d.phase==="case-pattern"){if(a===l.Esac&&n){if(t.pop(),t.length===0)return o.
end;n=!1;continue}a===l.RParen?(d.phase="commands",n=!0):n=a===l.Newline;continue}if(a===d.close){if(t.pop(),t.length===0)return o.end;n=!1;continue}if(n)switch(a){case l.
LParen:t.push({close:l.RParen,phase:"commands"});break;case l.LBrace:t.push({close:l.RBrace,phase:"commands"});break;case l.If:t.push({close:l.Fi,phase:"command\
s"});break;case l.For:t.push({close:l.Done,phase:"for-header"});break;case l.While:case l.Until:case l.Select:t.push({close:l.Done,phase:"commands"});break;case l.
Case:t.push({close:l.Esac,phase:"case-word"});break;case l.DblLBracket:if(!this.skipTestCommandBody())return-1;n=!1;continue;case l.Assignment:case l.Redirect:case l.
Bang:case l.Then:case l.Else:case l.Elif:case l.Do:case l.In:break;case l.Semi:case l.Newline:case l.Pipe:case l.And:case l.Or:case l.Amp:case l.DoubleSemi:case l.
SemiAmp:case l.DoubleSemiAmp:break;case l.Function:d.phase="function-name";break;case l.Coproc:d.phase="coproc-command";break;default:a===l.Word&&o.keywordEligible&&
o.value==="time"?(d.phase="time-command",n=!0):n=!1;continue}switch(a){case l.Semi:case l.Newline:case l.Pipe:case l.And:case l.Or:case l.Amp:n=!0;break;case l.
DoubleSemi:case l.SemiAmp:case l.DoubleSemiAmp:d.close===l.Esac&&(d.phase="case-pattern"),n=!0;break;case l.RParen:n=!0;break}}}skipTestGroup(){let e=1;for(;;){
let t=this.next(f.TestMode);if(t.token===l.EOF)return-1;if(t.token===l.DblRBracket)return this.unshift(t),-1;if(t.token===l.LParen)e++;else if(t.token===l.RParen&&
--e===0)return t.end}}skipTestCommandBody(){for(;;){let e=this.next(f.TestMode).token;if(e===l.DblRBracket)return!0;if(e===l.EOF)return!1}}buildWordParts(e){return this.
_buildParts=!0,this.pos=e,this.readWordText(),this.pos<this.srcEnd&&this._wordAssignmentState!==void 0&&this._wordAssignmentState>=re&&(this.pos=e,this.readWordText(
!0)),this._wordParts}buildEmbeddedWordParts(e,t=!1){return this._buildParts=!0,this.pos=e,this.readInnerWordText(!1,t),this._wordParts}buildArrayElementParts(e){
let t=this.findClosingBracket(e+1);if(t===-1)return this.buildWordParts(e);let n=this.src;this._buildParts=!0;let s=Ct(n,e,t+1)?this.parseSubFieldWord(e,t+1,"em\
bedded"):void 0;this.pos=t+1,this.readWordText(!1,f.ArrayElement);let r=this.pos,o=z(n,t+1,r),a=n.charCodeAt(o),c=a===61||a===43&&n.charCodeAt(o+1)===61,d=s?.parts,
h=this._wordParts;if(c&&(h=Le(n,t+1,r,h)??h),!d&&!h)return c?null:Le(n,e,r,void 0)??null;let p=n.slice(e,t+1);d||(d=[{type:"Literal",pos:e,end:t+1,text:p,value:s?.
value??p}]),h||(h=r>t+1?[{type:"Literal",pos:t+1,end:r,text:n.slice(t+1,r),value:this._wordText}]:[]);let u=Fn(d,h);return c||(u=Le(n,e,r,u)??u),u.length>1||u[0].
type!=="Literal"?u:null}buildHereDocParts(e,t){this._buildParts=!0;let n=this.src,s=[],r=!1,o="",a=e,c=e,d=()=>{c>a&&(s.push({type:"Literal",pos:a,end:c,value:o,
text:n.slice(a,c)}),o="")};for(;c<t;){let h=n.charCodeAt(c);if(h===92){if(c+1<t){let p=n.charCodeAt(c+1);if(p===10){c+=2;continue}if(p===36||p===96||p===92){o+=
String.fromCharCode(p),c+=2;continue}}o+="\\",c++;continue}if(h===36&&n.charCodeAt(c+1)!==39&&n.charCodeAt(c+1)!==34){d(),a=c,this.pos=c,this.readDollar(),this.
_resultPart?(r=!0,s.push(this._resultPart),a=this.pos):o+=n.slice(c,this.pos),c=this.pos;continue}if(h===96){d(),a=c,this.pos=c,this.readBacktickExpansion(),this.
_resultPart?(r=!0,s.push(this._resultPart),a=this.pos):o+=n.slice(c,this.pos),c=this.pos;continue}o+=n[c],c++}return d(),r?s:null}registerHereDocTarget(e){if(this.
pendingHereDocs!==null){for(let t of this.pendingHereDocs)if(!t.target){t.target=e;return}}}readTestRegexWord(){this.hasPeek=!1,this.skipSpacesAndTabs();let e=this.
src,t=this.srcEnd,n=this.pos,s=0;for(;this.pos<t;){let r=e.charCodeAt(this.pos);if(r===40){s++,this.pos++;continue}if(r===92){this.pos+=this.pos+1<t?2:1;continue}
if(r===39){let o=this.pos++,a=o>n&&e.charCodeAt(o-1)===36;for(;this.pos<t&&e.charCodeAt(this.pos)!==39;)a&&e.charCodeAt(this.pos)===92&&this.pos+1<t&&this.pos++,
this.pos++;this.pos<t?this.pos++:this.errors.push({message:a?"unterminated ANSI-C quote":"unterminated single quote",pos:o});continue}if(r===34){this.pos++,this.
readDoubleQuoted();continue}if(r===96){this.readBacktickExpansion();continue}if(s>0){r===41&&s--,this.pos++;continue}if(r===36){this.readDollar();continue}if((r===
60||r===62)&&this.pos+1<t&&e.charCodeAt(this.pos+1)===40){let o=this.pos;this.pos+=2,this.extractBalanced(),this._unbalanced&&this.errors.push({message:"untermi\
nated process substitution",pos:o});continue}if(r<128&&U[r]&1&&r!==124)break;this.pos++}return Z(this.current,l.Word,e.slice(n,this.pos),n,this.pos),this.current}readCStyleForExprs(){
this.hasPeek=!1;let e=this.src,t=this.srcEnd;for(;this.pos<t&&(e.charCodeAt(this.pos)===32||e.charCodeAt(this.pos)===9);)this.pos++;let n=this.pos;this.pos<t&&e.
charCodeAt(this.pos)===40&&this.pos++;let s=[this.pos,0,0],r=["","","",0,0,0],o=0,a=1,c=this.pos,d=!1,h=p=>{let u=e.slice(c,p);r[o]=u.trim(),r[3+o]=s[o]+u.length-
u.trimStart().length};for(;this.pos<t&&a>0;){let p=e.charCodeAt(this.pos);if(p===40)a++,this.pos++;else if(p===41){if(a--,a===0){for(d||h(this.pos),o<2&&this.errors.
push({message:"expected three arithmetic expressions in for header",pos:this.pos}),this.pos++;this.pos<t&&(e.charCodeAt(this.pos)===32||e.charCodeAt(this.pos)===
9);)this.pos++;this.pos<t&&e.charCodeAt(this.pos)===41&&this.pos++;break}this.pos++}else if(p===59&&a===1){if(o===2){d||(h(this.pos),this.errors.push({message:"\
expected three arithmetic expressions in for header",pos:this.pos})),d=!0,this.pos++;continue}h(this.pos),o++,this.pos++,c=this.pos,s[o]=c}else p===36?this.readDollar():
p===96?this.readBacktickExpansion():p===92?this.pos+=this.pos+1<t?2:1:p===39?(this.pos++,this.skipSQ()):p===34?(this.pos++,this.skipDQ()):this.pos++}return a>0&&
(d||h(this.pos),this.errors.push({message:"unterminated arithmetic for header",pos:n})),r}peek(e=f.Normal){return this.hasPeek||(this.readNext(this.nextState,e),
this.hasPeek=!0),this.nextState}peekFollow(e){if(!this.hasPeek){let t=e[this.current.token]?f.CommandStart:f.Normal;this.readNext(this.nextState,t),this.hasPeek=
!0}return this.nextState}next(e=f.Normal){if(this.hasPeek){this.hasPeek=!1;let t=this.current;return this.current=this.nextState,this.nextState=t,this.current}return this.
readNext(this.current,e),this.current}unshift(e){this.nextState.copyFrom(e),this.hasPeek=!0}readNext(e,t){let n=this.src,s=this.srcEnd,r=this.pos,o=0;for(;r=et(
n,r,s),!(r>=s);){if(o=n.charCodeAt(r),o===10&&t===f.TestMode){this.pos=r+1,this.consumePendingHereDocs(),r=this.pos;continue}if(o!==35)break;do r++;while(r<s&&n.
charCodeAt(r)!==10)}if(this.pos=r,r>=s){this.consumePendingHereDocs(),Z(e,l.EOF,"",r,r);return}let a=r;if(o===10){this.pos++,this.consumePendingHereDocs(),Z(e,l.
Newline,`
`,a,this.pos);return}if(t===f.TestMode&&(o===60||o===62)&&!(this.pos+1<this.srcEnd&&n.charCodeAt(this.pos+1)===40)){this.pos++,Z(e,l.Word,o===60?"<":">",a,this.
pos),e.keywordEligible=!0;return}o<128&&U[o]&1&&this.tryReadOperator(e,o,t,a)||o===91&&t===f.ArrayElement&&this.readArrayElement(e,a)||this.readWord(e,t,a)}tryReadOperator(e,t,n,s){
let r=this.src,o=this.pos;switch(t){case 40:if(n===f.CommandStart&&o+1<this.srcEnd&&r.charCodeAt(o+1)===40){let d=this.errors.length;if(this.readArithmeticCommand(
e,s),!this._notArithmetic)return!0;this.errors.length=d,this.pos=s}return this.pos++,Z(e,l.LParen,"(",s,this.pos),!0;case 41:return this.pos++,Z(e,l.RParen,")",
s,this.pos),!0;case 60:case 62:return this.readRedirection(e,t,s)}let a=z(r,o+1,this.srcEnd),c=a<this.srcEnd?r.charCodeAt(a):0;switch(t){case 59:if(c===59){let d=z(
r,a+1,this.srcEnd);return d<this.srcEnd&&r.charCodeAt(d)===38?(this.pos=d+1,Z(e,l.DoubleSemiAmp,";;&",s,this.pos),!0):(this.pos=a+1,Z(e,l.DoubleSemi,";;",s,this.
pos),!0)}return c===38?(this.pos=a+1,Z(e,l.SemiAmp,";&",s,this.pos),!0):(this.pos++,Z(e,l.Semi,";",s,this.pos),!0);case 124:return c===124?(this.pos=a+1,Z(e,l.Or,
"||",s,this.pos),!0):c===38?(this.pos=a+1,Z(e,l.Pipe,"|&",s,this.pos),!0):(this.pos++,Z(e,l.Pipe,"|",s,this.pos),!0);case 38:if(c===38)return this.pos=a+1,Z(e,l.
And,"&&",s,this.pos),!0;if(c===62){this.pos=a+1;let d=z(r,this.pos,this.srcEnd),h=d<this.srcEnd&&r.charCodeAt(d)===62;return h&&(this.pos=d+1),this.readRedirectTarget(
e,h?"&>>":"&>",s)}return this.pos++,Z(e,l.Amp,"&",s,this.pos),!0;default:return!1}}readHereOperator(e){this.pos=e+1;let t=z(this.src,this.pos,this.srcEnd),n=t<this.
srcEnd?this.src.charCodeAt(t):0;return n!==60&&n!==45?"<<":(this.pos=t+1,n===60?"<<<":"<<-")}readRedirection(e,t,n){let s=this.src;this.pos++;let r=z(s,this.pos,
this.srcEnd),o=r<this.srcEnd?s.charCodeAt(r):0;if(o===40&&r===this.pos)return this.readProcessSubstitution(e,n),!0;let a="";if(t===60)if(o===60){if(a=this.readHereOperator(
r),a!=="<<<"){this.skipSpacesAndTabs();let c=this.pos;(this.pos>=this.srcEnd||s.charCodeAt(this.pos)!==35)&&this.readHereDocDelimiter();let d=this.pos>c;return d&&
(this.pendingHereDocs??(this.pendingHereDocs=[])).push({delimiter:this._hereDelim,strip:a==="<<-",quoted:this._hereQuoted}),Z(e,l.Redirect,a,n,this.pos),e.content=
d?this._hereDelim:void 0,e.delimiterQuoted=d&&this._hereQuoted,e.targetPos=c,e.targetEnd=d?this.pos:c,!0}}else o===62?(a="<>",this.pos=r+1):o===38?(a="<&",this.
pos=r+1):a="<";else o===62?(a=">>",this.pos=r+1):o===38?(a=">&",this.pos=r+1):o===124?(a=">|",this.pos=r+1):a=">";return this.readRedirectTarget(e,a,n)}readRedirectTarget(e,t,n){
let s=this.src;if(this.skipSpacesAndTabs(),this.pos<this.srcEnd){let r=s.charCodeAt(this.pos),o=this.pos;return r!==10&&r!==35&&this.readRedirectTargetText(),this.
redirectToken(e,t,n,o),!0}return this.redirectToken(e,t,n,this.pos),!0}readRedirectTargetText(){let e=this._buildValue;this._buildValue=!0,this.readWordText(),this.
_buildValue=e}redirectToken(e,t,n,s){let r=this.pos>s&&(this._wordText.length>0||this._wordQuoted);Z(e,l.Redirect,t,n,this.pos),e.content=r?this._wordText:void 0,
e.targetPos=s,e.targetEnd=r?this.pos:s}readProcessSubstitution(e,t){this.pos=t,this.readWordText(!1,f.Normal,!0),$e(e,l.Word,t,this.pos,this._wordRaw)}readHereDocDelimiter(){
let e=this.src,t=this.srcEnd,n=this._buildValue;this._buildValue=!0;let s="",r=!1;for(;this.pos<t;){let o=e.charCodeAt(this.pos);if(o===39){for(r=!0,this.pos++;this.
pos<t&&e.charCodeAt(this.pos)!==39;)s+=e[this.pos],this.pos++;this.pos<t&&this.pos++}else if(o===34){for(r=!0,this.pos++;this.pos<t&&e.charCodeAt(this.pos)!==34;){
if(e.charCodeAt(this.pos)===92&&this.pos+1<t){let a=e.charCodeAt(this.pos+1);if(a===10){this.pos+=2;continue}(a===36||a===96||a===34||a===92)&&this.pos++}s+=e[this.
pos],this.pos++}this.pos<t&&this.pos++}else if(o===92){if(this.pos+1<t&&e.charCodeAt(this.pos+1)===10){this.pos+=2;continue}r=!0,this.pos++,this.pos<t?(s+=e[this.
pos],this.pos++):s+="\\"}else if(o===96){let a=this.pos;for(this.pos++;this.pos<t&&e.charCodeAt(this.pos)!==96;)e.charCodeAt(this.pos)===92&&this.pos++,this.pos++;
this.pos<t&&this.pos++,s+=e.slice(a,this.pos)}else if(o===36){let a=this.pos+1<t?e.charCodeAt(this.pos+1):0;(a===39||a===34)&&(r=!0),this.readDollar(),s+=this._resultText}else{
if(o<128&&U[o]&1)break;s+=e[this.pos],this.pos++}}this._buildValue=n,this._hereDelim=s,this._hereQuoted=r}consumePendingHereDocs(){let e=this.pendingHereDocs;if(!(e===
null||e.length===0)){for(let t of e){let n=this.pos,s=this.skipHereDocBody(t.delimiter,t.strip,this.parenBoundary,t.quoted);t.target&&(t.target.body.pos=n,t.target.
body.end=s,t.target.body.text=this.src.slice(n,s),this.hereDocClosingPos!==-1&&(t.target.closing={pos:this.hereDocClosingPos,end:this.hereDocClosingEnd}))}e.length=
0}}hereDocClosingPos=-1;hereDocClosingEnd=-1;matchHereDocDelimiter(e,t,n,s){let r=this.src,o=t;for(let a=0;a<e.length;){if(s&&r.charCodeAt(o)===92&&o+1<n&&r.charCodeAt(
o+1)===10){o+=2;continue}if(o>=n||r.charCodeAt(o)!==e.charCodeAt(a))return-1;o++,a++}return o}logicalLineEnd(e,t,n){let s=this.src,r=s.indexOf(`
`,e);for(;r!==-1&&r<t;){if(!n)return r;let o=r;for(;o>e&&s.charCodeAt(o-1)===92;)o--;if((r-o)%2===0)return r;e=r+1,r=s.indexOf(`
`,e)}return t}skipHereDocBody(e,t,n=!1,s=!1){this.hereDocClosingPos=-1,this.hereDocClosingEnd=-1;let r=this.src,o=this.srcEnd;for(;this.pos<o;){let a=this.pos,c=this.
logicalLineEnd(a,o,!s);for(;;){let h=a;if(t)for(;a<c&&r.charCodeAt(a)===9;)a++;if(s||(a=z(r,a,c)),a===h)break}let d=this.matchHereDocDelimiter(e,a,c,!s);if(d!==
-1&&!s&&(d=z(r,d,c)),d===c){let h=this.pos;return(!n||!this.parenBoundary||c!==o)&&(this.hereDocClosingPos=a,this.hereDocClosingEnd=c),this.pos=c<o?c+1:c,h}if(n&&
d!==-1){let h=d;for(;h<c&&r.charCodeAt(h)!==41;)h++;if(h<c||this.parenBoundary&&c===o){let p=this.pos;return this.pos=d,p}}this.pos=c<o?c+1:c}return this.pos}_wordText="";_wordRaw=!1;_wordQuoted=!1;_wordHasExpansions=!1;_wordKeywordEligible=!1;_wordAssignmentState;_bracketWindow;_arithmeticBracketWindow;_wordParts=null;_resultText="";_resultIsRaw=!0;_resultHasExpansion=!1;_resultPart;_unbalanced=!1;_notArithmetic=!1;_arithUnterminated=!1;_dqText="";_dqHasExpansions=!1;_dqParts=null;_dqEnd=0;_hereDelim="";_hereQuoted=!1;readWord(e,t,n=0){
let s=this._errors===null?0:this._errors.length;if(this.readWordText(!1,t,!0),t===f.Normal){let r=this.pos<this.srcEnd?this.src.charCodeAt(this.pos):0;if(!this.
_wordRaw||r!==60&&r!==62){$e(e,l.Word,n,this.pos,this._wordRaw),e.keywordEligible=this._wordKeywordEligible;return}}this.classifyWord(e,t,n,s)}isRedirectVariable(e,t){
let n=this.src;for(let s=e;s<t;s++){let r=n.charCodeAt(s);if(r===91&&s>e)return s+2<t&&n.charCodeAt(t-1)===93&&this.findClosingShellDelimiter(s+1,t,93)===t-1;if(r>=
128||!(Me[r]&(s===e?1:2)))return!1}return t>e}readArrayElement(e,t){let n=this.findClosingBracket(t+1);return n===-1?!1:(this.pos=n+1,this.readWordText(),$e(e,l.
Word,t,this.pos,!0),!0)}classifyWord(e,t,n,s){let r=this.src,o=this._wordRaw,a=this._wordHasExpansions,c=this._wordQuoted,d=this._wordKeywordEligible,h=this._wordAssignmentState,
p=this.pos,u=p-n;if(t===f.CasePattern){let b=l.Word;if(d){let x=o?oi(r,n,u):Ys.get(this.wordValueOf(n,p));x===l.Esac&&(b=x)}$e(e,b,n,p,o),e.keywordEligible=d;return}
let g=null;if(!o&&!a&&d&&(t===f.CommandStart||t===f.TestMode)){let b=p<this.srcEnd?r.charCodeAt(p):0;(!c||b===60||b===62)&&(g=this.wordValueOf(n,p))}if(t===f.CommandStart&&
d){if(o){if(u<=8){let b=oi(r,n,u);if(b!==void 0){$e(e,b,n,p,!0);return}}if(u===2&&r.charCodeAt(n)===91&&r.charCodeAt(n+1)===91){$e(e,l.DblLBracket,n,p,!0);return}}else if(g!==
null&&g.length>0){let b=g.charCodeAt(0);if(b>=97&&b<=122&&g.length<=8||b===33||b===123||b===125){let x=Ys.get(g);if(x!==void 0){Z(e,x,g,n,p);return}}if(b===91&&
g==="[["){Z(e,l.DblLBracket,g,n,p);return}}}if(t===f.CommandStart||t===f.CommandPrefix||t===f.Declaration){if(h===void 0){let b=-1,x=!1;for(let C=n+1;C<p;C++){let m=r.
charCodeAt(C);if(m===61){b=C;break}m===91&&(x=!0)}(b!==-1||t!==f.Declaration&&x)&&(h=Cs(r,n,p,ks))}if(h!==void 0){if(t!==f.Declaration&&h>=re){if(p<this.srcEnd&&
(this._errors!==null&&(this._errors.length=s),this.pos=n,this.readWordText(!0,t,!0),this.pos>p)){this.classifyWord(e,t,n,s);return}(this._errors===null||this._errors.
length===s)&&this.errors.push({message:"unterminated array subscript",pos:r.indexOf("[",n)})}if(ni(h)){$e(e,l.Assignment,n,p,o),g!==null&&(e._value=g),e.assignmentOperatorPos=
ri(h);return}}}if((t===f.CommandStart||t===f.TestMode)&&d){if(o){if(u===2&&r.charCodeAt(n)===93&&r.charCodeAt(n+1)===93){$e(e,l.DblRBracket,n,p,!0);return}}else if(g===
"]]"){Z(e,l.DblRBracket,g,n,p);return}}if(!a&&this.pos<this.srcEnd){let b=r.charCodeAt(this.pos);if((b===60||b===62)&&o){let x=r.charCodeAt(n);if(x>=48&&x<=57&&
Mn(r,n,p)){let C=Number.parseInt(r.slice(n,p),10);if(this.readRedirection(e,b,n)){e.fileDescriptor=C,e.descriptorEnd=p;return}}if(x===123&&r.charCodeAt(p-1)===125&&
this.isRedirectVariable(n+1,p-1)){let C=r.slice(n+1,p-1);if(this.readRedirection(e,b,n)){e.variableName=C,e.descriptorEnd=p;return}}}}$e(e,l.Word,n,p,o),g!==null&&
(e._value=g),e.keywordEligible=d}readWordText(e=!1,t=f.Normal,n=!1){let s=this.src,r=this.srcEnd,o=this.pos,a=o,c=0;for(;o<r;){let _=s.charCodeAt(o);if(_<128&&U[_]){
c=_;break}o++}if(o>=r||U[c]&1&&!(c===40&&o>a&&Fe[s.charCodeAt(o-1)])&&!((c===60||c===62)&&s.charCodeAt(o+1)===40)&&!e){this.pos=o,this._wordText=(this._buildParts||
this._buildValue)&&o>a?s.slice(a,o):"",this._wordRaw=!0,this._wordQuoted=!1,this._wordHasExpansions=!1,this._wordKeywordEligible=!0,this._wordAssignmentState=void 0,
this._buildParts&&(this._wordParts=Ve(this._wordText)&&t!==f.ArrayElement?Le(s,a,o,void 0)??null:null);return}let d=this._buildParts,h=d||this._buildValue,p=h&&
o>a?s.slice(a,o):"",u=!1,g=!1,b=!0,x=!0,C=o>a?s.charCodeAt(o-1):0,m=Cs(s,a,o,ks),w,E="",y=0,k=!1,S;for(d&&(w=[],E=p,y=a,k=p.length>0&&Ve(p));o<r;){let _=s.charCodeAt(
o);if(_>=128||!U[_]){let A=o;for(o++;o<r;){let D=s.charCodeAt(o);if(D<128&&U[D])break;o++}if(C=s.charCodeAt(o-1),m=Cs(s,A,o,m),h){let D=s.slice(A,o);p+=D,d&&(E+=
D,k=k||Ve(D))}continue}if(U[_]&1){if(e&&m>=re){let A=this.findClosingBracket(o);if(A!==-1){let D=A+1;if(m=m===re+1?ys:m-1,C=s.charCodeAt(A),h){let M=s.slice(o,D);
p+=M,d&&(E+=M,k=k||Ve(M))}o=D;continue}}if(_===40&&C<128&&Fe[C]){if(t===f.FunctionName||m>=re&&(t===f.CommandStart||t===f.CommandPrefix)||t===f.CommandStart&&C===
33&&b&&s.charCodeAt(a)===33&&z(s,a+1,r)===o)break;let A=C;if(A===61&&n&&!((t===f.CommandStart||t===f.CommandPrefix||t===f.Declaration||t===f.EvalArgument)&&ni(m)&&
z(s,ri(m)+1,r)===o))break;let D=o+1,M=A===61?this.findClosingShellDelimiter(D,r,41,!0):this.findExtglobEnd(D);if(M===-1&&!n&&!e&&m>=re||t===f.CommandStart&&A!==
61&&M!==-1&&et(s,D,M)===M)break;b=!1;let we=M===-1?r:M;if(o=M===-1?r:M+1,M===-1&&this.errors.push({message:"unterminated extended glob",pos:D-2}),C=s.charCodeAt(
o-1),h){let Re="("+s.slice(D,o);if(p+=Re,d&&A!==61){let ee=D-2;for(;s.charCodeAt(ee)===10&&s.charCodeAt(ee-1)===92;)ee-=2;if(E.length>0){let se=E.slice(0,-1);ee>
y&&w.push({type:"Literal",pos:y,end:ee,value:se,text:s.slice(y,ee)}),E=""}let O=In[A];w.push({type:"ExtendedGlob",pos:ee,end:o,text:s.slice(ee,o),operator:O,pattern:s.
slice(D,we),parts:this.subFieldParts(D,we)}),y=o}else d&&(E+=Re,k=k||Ve(Re))}continue}if((_===60||_===62)&&o+1<r&&s.charCodeAt(o+1)===40){let A=o;m>=0&&m<re&&(m=
Ce),b=!1,g=!0,this.pos=o+2;let D=this.extractBalanced();if(this._unbalanced&&this.errors.push({message:"unterminated process substitution",pos:A}),o=this.pos,C=
s.charCodeAt(o-1),h){let M=s.slice(A,o);p+=M,d&&(A>y&&(w.push({type:"Literal",pos:y,end:A,value:E,text:s.slice(y,A)}),E=""),w.push(this.processSubstitution(A,M,
_===60?"<":">",D)),y=o)}continue}break}if(_===92){o++,o<r?s.charCodeAt(o)===10?(o++,x=!1):(m>=0&&m<re&&(m=Ce),u=!0,b=!1,x=!1,C=s.charCodeAt(o),h&&(p+=s[o],d&&(E+=
s[o])),o++):(m>=0&&m<re&&(m=Ce),u=!0,b=!1,C=92,h&&(p+="\\",d&&(E+="\\")));continue}if(_===39){let A=o;m>=0&&m<re&&(m=Ce),u=!0,b=!1,x=!1,o++;let D=o;for(;o<r&&s.
charCodeAt(o)!==39;)o++;o>D&&(C=s.charCodeAt(o-1));let M=h?s.slice(D,o):"";h&&(p+=M),o<r?o++:this.errors.push({message:"unterminated single quote",pos:D-1}),d&&
(A>y&&(w.push({type:"Literal",pos:y,end:A,value:E,text:s.slice(y,A)}),E=""),w.push({type:"SingleQuoted",pos:A,end:o,value:M,text:s.slice(A,o)}),y=o);continue}if(_===
34){let A=o;if(m>=0&&m<re&&(m=Ce),u=!0,b=!1,x=!1,o++,this.pos=o,this.readDoubleQuoted(),o=this.pos,this._dqEnd>A+1&&(C=s.charCodeAt(this._dqEnd-1)),this._dqHasExpansions&&
(g=!0),h&&(p+=this._dqText),d){A>y&&(w.push({type:"Literal",pos:y,end:A,value:E,text:s.slice(y,A)}),E="");let D=s.slice(A,o);w.push({type:"DoubleQuoted",pos:A,end:o,
text:D,parts:this._dqParts??[{type:"Literal",pos:A+1,end:this._dqEnd,value:this._dqText,text:s.slice(A+1,this._dqEnd)}]}),y=o}continue}if(_===36){b=!1;let A=o;m>=
0&&m<re&&(m=Ce);let D=o+1<r?s.charCodeAt(o+1):0;(D===39||D===34)&&(u=!0),this.pos=o,this.readDollar(),o=this.pos,this._resultIsRaw||(x=!1),o>A&&(C=s.charCodeAt(
o-1)),this._resultHasExpansion&&(g=!0),h&&(p+=this._resultText),d&&(this._resultPart?(A>y&&(w.push({type:"Literal",pos:y,end:A,value:E,text:s.slice(y,A)}),E=""),
w.push(this._resultPart),y=o):E+=this._resultText);continue}if(_===96){b=!1;let A=o;m>=0&&m<re&&(m=Ce),this.pos=o,this.readBacktickExpansion(),o=this.pos,x=!1,C=
s.charCodeAt(o-1),g=!0,h&&(p+=this._resultText),d&&(A>y&&(w.push({type:"Literal",pos:y,end:A,value:E,text:s.slice(y,A)}),E=""),w.push(this._resultPart),y=o);continue}
if(_===123){m>=0&&m<re&&(m=Ce);let A=o+1<r?s.charCodeAt(o+1):0,D=A<=32||A===125?-1:this.scanBraceExpansion(o,S??(S=new Map));if(D>0){if(b=!1,C=s.charCodeAt(D-1),
h){let M=s.slice(o,D);p+=M,d&&(o>y&&(w.push({type:"Literal",pos:y,end:o,value:E,text:s.slice(y,o)}),E=""),w.push({type:"BraceExpansion",pos:o,end:D,text:M,parts:this.
subFieldParts(o+1,D-1)}),y=D)}o=D;continue}C=123,h&&(p+="{",d&&(E+="{")),o++;continue}o++}d&&o>y&&w.push({type:"Literal",pos:y,end:o,value:E,text:s.slice(y,o)}),
this.pos=o,this._wordText=p,this._wordRaw=x,this._wordQuoted=u,this._wordHasExpansions=g,this._wordKeywordEligible=b,this._wordAssignmentState=m,d&&(this._wordParts=
w.length>1||w.length===1&&w[0].type!=="Literal"?w:null,k&&t!==f.ArrayElement&&(this._wordParts=Le(s,a,o,this._wordParts)??null))}readInnerWordText(e=!1,t=!1,n=!1){
let s=this.src,r=this.srcEnd,o=this.pos,a=o,c="",d=this._buildParts,h,p="",u=0,g=!1,b=!1,x=!1;for(d&&(h=[],u=o);o<r;){let C=s.charCodeAt(o);if(C===92){if(o++,o<
r)if(s.charCodeAt(o)===10)o++;else{let m=s.charCodeAt(o);e&&m!==36&&m!==96&&m!==34&&m!==92&&m!==125&&(c+="\\",d&&(p+="\\"),g=!0);let w=s[o++];c+=w,d&&(p+=w)}continue}
if(C===39&&!e){let m=o;o++;let w=o;for(;o<r&&s.charCodeAt(o)!==39;)o++;let E=s.slice(w,o);c+=E,o<r&&o++,d&&(m>u&&(h.push({type:"Literal",pos:u,end:m,value:p,text:s.
slice(u,m)}),p=""),h.push({type:"SingleQuoted",pos:m,end:o,value:E,text:s.slice(m,o)}),u=o);continue}if(C===34){let m=o;if(o++,this.pos=o,this.readDoubleQuoted(
e),o=this.pos,c+=this._dqText,d){m>u&&(h.push({type:"Literal",pos:u,end:m,value:p,text:s.slice(u,m)}),p="");let w=s.slice(m,o);h.push({type:"DoubleQuoted",pos:m,
end:o,text:w,parts:this._dqParts??[{type:"Literal",pos:m+1,end:this._dqEnd,value:this._dqText,text:s.slice(m+1,this._dqEnd)}]}),u=o}continue}if(C===36&&!(x&&s.charCodeAt(
o+1)===39)){let m=o;this.pos=o,this.readDollar(e),o=this.pos,c+=this._resultText,d&&(this._resultPart?(m>u&&(h.push({type:"Literal",pos:u,end:m,value:p,text:s.slice(
u,m)}),p=""),h.push(this._resultPart),u=o):p+=this._resultText);continue}if(C===96){let m=o;this.pos=o,this.readBacktickExpansion(e),o=this.pos,c+=this._resultText,
d&&(m>u&&(h.push({type:"Literal",pos:u,end:m,value:p,text:s.slice(u,m)}),p=""),h.push(this._resultPart),u=o);continue}if(!e&&!t&&(C===60||C===62)&&o+1<r&&s.charCodeAt(
o+1)===40){let m=o;this.pos=o+2;let w=this.extractBalanced();o=this.pos;let E=s.slice(m,o);c+=E,d&&(m>u&&(h.push({type:"Literal",pos:u,end:m,value:p,text:s.slice(
u,m)}),p=""),h.push(this.processSubstitution(m,E,C===60?"<":">",w)),u=o);continue}C===39&&(x=!x),c+=s[o],d&&(p+=s[o],n&&(C===42||C===63||C===91)&&(b=!0)),o++}d&&
o>u&&h.push({type:"Literal",pos:u,end:o,value:p,text:s.slice(u,o)}),this.pos=o,this._wordText=c,this._wordRaw=!1,this._wordQuoted=!1,this._wordHasExpansions=!1,
this._wordKeywordEligible=!1,d&&(this._wordParts=h.length>1||h.length===1&&(h[0].type!=="Literal"||g)?h:null,b&&(this._wordParts=Le(s,a,o,this._wordParts)??null))}subFieldParts(e,t){
if(!(this._nestingDepth>=256))return Ct(this.src,e,t)?this.parseSubFieldWord(e,t).parts:Le(this.src,e,t,void 0)}parseSubFieldWord(e,t,n="word",s=!1){if(e>=t)return new ie(
"",e,e);if(this._nestingDepth>=256)return new ie(this.src.slice(e,t),e,t);this._nestingDepth++;let r=this.srcEnd,o=this._bracketWindow,a=this._arithmeticBracketWindow,
c=this.pos,d=this._wordText,h=this._wordParts,p=this._wordQuoted,u=this._wordKeywordEligible;this.srcEnd=t,this.pos=e,this.readInnerWordText(n==="quoted",s,n===
"word");let g=new ie(this.src.slice(e,t),e,t);return this._buildParts&&(g.parts=this._wordParts??void 0),this.srcEnd=r,this._bracketWindow=o,this._arithmeticBracketWindow=
a,this.pos=c,this._wordText=d,this._wordParts=h,this._wordQuoted=p,this._wordKeywordEligible=u,this._nestingDepth--,g}skipSQ(){for(;this.pos<this.srcEnd&&this.src.
charCodeAt(this.pos)!==39;)this.pos++;this.pos<this.srcEnd&&this.pos++}skipAnsiCQuoted(){let e=this.pos-1,t=lt(this.src,this.pos,this.srcEnd);this.pos=t.end,t.closed||
this.errors.push({message:"unterminated ANSI-C quote",pos:e})}skipDQ(){let e=this.src,t=this.srcEnd;if(this._unbalanced=!1,this._nestingDepth<256)for(;this.pos<
t;){let n=e.charCodeAt(this.pos);if(n===34){this.pos++;return}if(n===92){this.pos=Math.min(this.pos+2,t);continue}if(n===96)break;if(n===36){let s=e.charCodeAt(
this.pos+1);if(s===40||s===123||s===36)break}this.pos++}this.extractBalanced(!0,!0)}skipSpacesAndTabs(){this.pos=et(this.src,this.pos,this.srcEnd)}readDoubleQuoted(e=!1){
let t=this.src,n=this.srcEnd,s=this.pos,r=!1,o=this._buildParts,a=o||this._buildValue;if(!o){let u=this.pos;for(;u<n;){let g=t.charCodeAt(u);if(g===34){this._dqText=
a?t.slice(s,u):"",this._dqEnd=u,this.pos=u+1,this._dqHasExpansions=!1,this._dqParts=null;return}if(g===36||g===96||g===92)break;u++}}let c="",d=null,h="",p=o?this.
pos:0;for(;this.pos<n&&t.charCodeAt(this.pos)!==34;){let u=this.pos;for(;this.pos<n;){let b=t.charCodeAt(this.pos);if(b===34||b===92||b===36||b===96)break;this.
pos++}if(a&&this.pos>u){let b=t.slice(u,this.pos);c+=b,o&&(h+=b)}if(this.pos>=n||t.charCodeAt(this.pos)===34)break;let g=t.charCodeAt(this.pos);if(g===92){if(this.
pos++,this.pos<n){let b=t.charCodeAt(this.pos);if(b===10){this.pos++;continue}if(a)if(e||b===36||b===96||b===34||b===92){let x=t[this.pos];c+=x,o&&(h+=x)}else{let x="\
\\"+t[this.pos];c+=x,o&&(h+=x)}this.pos++}continue}if(g===36){let b=this.pos+1<n?t.charCodeAt(this.pos+1):0;if(b===34||b===39){a&&(c+="$",o&&(h+="$")),this.pos++;
continue}let x=this.pos;if(this.readDollar(!0),a&&(c+=this._resultText),this._resultHasExpansion&&(r=!0),o){let C=this._resultPart;C&&ti(C)?(d||(d=[]),x>p&&(d.push(
{type:"Literal",pos:p,end:x,value:h,text:t.slice(p,x)}),h=""),d.push(C),p=this.pos):h+=this._resultText}continue}if(g===96){let b=this.pos;this.readBacktickExpansion(
!0),a&&(c+=this._resultText),r=!0,o&&this._resultPart&&ti(this._resultPart)&&(d||(d=[]),b>p&&(d.push({type:"Literal",pos:p,end:b,value:h,text:t.slice(p,b)}),h=""),
d.push(this._resultPart),p=this.pos);continue}}o&&d&&this.pos>p&&d.push({type:"Literal",pos:p,end:this.pos,value:h,text:t.slice(p,this.pos)}),this._dqEnd=this.pos,
this.pos<n?this.pos++:this.errors.push({message:"unterminated double quote",pos:s-1}),this._dqText=c,this._dqHasExpansions=r,this._dqParts=d}readDollar(e=!1){let t=this.
pos;this.pos++;let n=this.src,s=this.srcEnd,r=this._buildParts||this._buildValue;if(this.pos>=s){this._resultText="$",this._resultIsRaw=!0,this._resultHasExpansion=
!1,this._resultPart=void 0;return}let o=z(n,this.pos,s);o>this.pos&&n.charCodeAt(o)===40&&n.charCodeAt(o+1)!==40&&(this.pos=o);let a=n.charCodeAt(this.pos);if(a===
40){if(this.pos+1<s&&n.charCodeAt(this.pos+1)===40){let c=this.pos,d=this.errors.length;if(this.readArithmeticExpansion(t),!this._notArithmetic)return;this.errors.
length=d,this.pos=c}this.readCommandSubstitution(t);return}if(a===123){let c=this.pos+1<s?n.charCodeAt(this.pos+1):0;if(c===32||c===9||c===10){this.readBraceCommandSubstitution();
return}if(c===124){this.readValueSubstitution();return}this.readParameterExpansion(e);return}if(a===39){if(this.pos++,r){let c=this.readAnsiCQuoted();this._resultText=
c,this._resultPart=this._buildParts?{type:"AnsiCQuoted",pos:t,end:this.pos,text:n.slice(t,this.pos),value:c}:void 0}else this.skipAnsiCQuoted(),this._resultText=
"",this._resultPart=void 0;this._resultIsRaw=!1,this._resultHasExpansion=!1;return}if(a===34){if(this.pos++,this.readDoubleQuoted(e),this._resultText=this._dqText,
this._resultIsRaw=!1,this._resultHasExpansion=this._dqHasExpansions,this._buildParts){let c=n.slice(t,this.pos);this._resultPart={type:"LocaleString",pos:t,end:this.
pos,text:c,parts:this._dqParts??[{type:"Literal",pos:t+2,end:this._dqEnd,value:this._dqText,text:n.slice(t+2,this._dqEnd)}]}}else this._resultPart=void 0;return}
if(a===64||a===42||a===35||a===63||a===45||a===36||a===33||a>=48&&a<=57){this.pos++;let c=r?n.slice(this.pos-2,this.pos):"";this._resultText=c,this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?{type:"SimpleExpansion",pos:t,end:this.pos,text:c}:void 0;return}if(a<128&&Me[a]&1){let c=this.
pos-1;for(;this.pos<s;){let h=n.charCodeAt(this.pos);if(h<128&&Me[h]&2)this.pos++;else break}let d=r?n.slice(c,this.pos):"";this._resultText=d,this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?{type:"SimpleExpansion",pos:t,end:this.pos,text:d}:void 0;return}if(a===91){let c=this._errors===
null?0:this._errors.length,d=this.findClosingArithmeticBracket(this.pos+1);if(d!==-1){let h=this.pos+1,p=n.slice(h,d);this.pos=d+1;let u=r?n.slice(t,this.pos):"";
this._resultText=u,this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?this.arithmeticExpansion(h-2,u,p,h):void 0;return}this._errors!==
null&&(this._errors.length=c)}this._resultText="$",this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=void 0}scanArithmeticBody(){this._notArithmetic=
!1,this._arithUnterminated=!1,this.pos+=2;let e=1,t=0,n=0,s,r=!1,o=this.src,a=this.srcEnd,c=this.pos;for(;this.pos<a&&e>0;){let h=o.charCodeAt(this.pos);if(h===
92)this.pos+=this.pos+1<a?2:1;else if(h===39)this.pos++,this.skipSQ();else if(h===34)this.pos++,this.skipDQ();else if(h===96){for(this.pos++;this.pos<a&&o.charCodeAt(
this.pos)!==96;)o.charCodeAt(this.pos)===92&&this.pos++,this.pos++;this.pos<a&&this.pos++}else if(h===36&&this.pos+2<a&&o.charCodeAt(this.pos+1)===40&&o.charCodeAt(
this.pos+2)!==40){let p=this.pos;this.pos+=2,this.extractBalanced(),this._unbalanced&&this.errors.push({message:"unterminated command substitution",pos:p})}else if(h===
36&&this.pos+1<a&&o.charCodeAt(this.pos+1)===123){let p=this.findClosingBrace(this.pos+2,a);this.pos=p===-1?a:p+1}else if((h===60||h===62)&&this.pos+1<a&&o.charCodeAt(
this.pos+1)===40)this.pos+=2,this.extractBalanced();else if(h===40)o.charCodeAt(this.pos-1)===36&&o.charCodeAt(this.pos+1)===40?(e===1?n=t:(s??(s=[])).push(t),e++,
t=0,e+this._nestingDepth>256&&!r&&(this.errors.push({message:"maximum arithmetic expansion nesting depth exceeded",pos:this.pos-1}),r=!0),this.pos+=2):(++t+e-1+
this._nestingDepth>256&&!r&&(this.errors.push({message:"maximum arithmetic expression nesting depth exceeded",pos:this.pos}),r=!0),this.pos++);else if(h===41&&t>
0)t--,this.pos++;else if(h===41&&this.pos+1<a&&o.charCodeAt(this.pos+1)===41){if(--e===0){this.pos+=2;break}t=e===1?n:s.pop(),this.pos+=2}else{if(h===41&&e===1)
return this._notArithmetic=!0,"";this.pos++}}let d=this._buildParts||this._buildValue;return e>0?(this._arithUnterminated=!0,d?o.slice(c,this.pos):""):d?o.slice(
c,this.pos-2):""}readArithmeticExpansion(e){let t=this.pos+2,n=this.scanArithmeticBody();if(this._notArithmetic)return;this._arithUnterminated&&this.errors.push(
{message:"unterminated arithmetic expansion",pos:e});let s=this._buildParts||this._buildValue?this.src.slice(e,this.pos):"";this._resultText=s,this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?this.arithmeticExpansion(e,s,n,t):void 0}arithmeticExpansion(e,t,n,s){return new ut(e,this.pos,
t,{source:this.src,body:n,offset:s,depth:this._nestingDepth,context:this.substitutionContext})}readArithmeticCommand(e,t){let n=this._buildValue;this._buildValue=
!0;let s=this.scanArithmeticBody();this._buildValue=n,this._arithUnterminated&&this.errors.push({message:"unterminated arithmetic command",pos:t}),Z(e,l.ArithCmd,
s,t,this.pos)}readCommandSubstitution(e){let t=this.pos;this.pos++;let n=this.extractBalanced();this._unbalanced&&this.errors.push({message:"unterminated comman\
d substitution",pos:e});let s=this._buildParts||this._buildValue,r=s?this.src.slice(e,this.pos):"",o=!s||t===e+1?r:"$"+this.src.slice(t,this.pos);this._resultText=
o,this._resultIsRaw=t===e+1,this._resultHasExpansion=!0,this._buildParts?this._resultPart=this.commandExpansion(e,r,t+1,n,!this._unbalanced):this._resultPart=void 0}readBraceCommandSubstitution(){
this.readBraceSubstitution(1)}readValueSubstitution(){this.readBraceSubstitution(2)}readBraceSubstitution(e){let t=this.pos-1;this.pos+=e;let n=this.src,s=this.
srcEnd,r=1,o=this.pos;for(;this.pos<s;){let a=n.charCodeAt(this.pos);if(a===123)r++;else if(a===125){if(--r===0){this.pos++;break}}else if(a===39){this.pos++,this.
skipSQ();continue}else if(a===34){this.pos++,this.skipDQ();continue}else a===92&&this.pos++;this.pos++}if(this._resultIsRaw=!0,this._resultHasExpansion=!0,this.
_buildParts||this._buildValue){let a=n.slice(o,this.pos-1),c=a.trim(),d=n.slice(t,this.pos);if(this._resultText=d,this._buildParts){let h=o+(a.length-a.trimStart().
length);this._resultPart=this.commandExpansion(t,d,h,c)}else this._resultPart=void 0}else this._resultText="",this._resultPart=void 0}readBacktickExpansion(e=!1){
this.pos++;let t=this.src,n=this.srcEnd,s=this.pos;if(!this._buildParts&&!this._buildValue){for(;this.pos<n&&t.charCodeAt(this.pos)!==96;)t.charCodeAt(this.pos)===
92&&this.pos+1<n&&this.pos++,this.pos++;this.pos<n?this.pos++:this.errors.push({message:"unterminated backtick",pos:s-1}),this._resultText="",this._resultIsRaw=
!1,this._resultHasExpansion=!0,this._resultPart=void 0;return}let r="",o=!1;for(;this.pos<n&&t.charCodeAt(this.pos)!==96;){if(t.charCodeAt(this.pos)===92){o=!0;
break}this.pos++}if(!o)r=t.slice(s,this.pos);else for(r=t.slice(s,this.pos);this.pos<n&&t.charCodeAt(this.pos)!==96;)if(t.charCodeAt(this.pos)===92){if(this.pos++,
this.pos<n){let c=t.charCodeAt(this.pos);c===36||c===96||c===92||e&&c===34?r+=t[this.pos]:r+="\\"+t[this.pos],this.pos++}}else{let c=this.pos;for(;this.pos<n;){
let d=t.charCodeAt(this.pos);if(d===96||d===92)break;this.pos++}r+=t.slice(c,this.pos)}this.pos<n?this.pos++:this.errors.push({message:"unterminated backtick",pos:s-
1});let a=t.slice(s-1,this.pos);this._resultText=r,this._resultHasExpansion=!0,this._buildParts?this._resultPart=o?this.decodedCommandExpansion(s-1,a,r):this.commandExpansion(
s-1,a,s,r):this._resultPart=void 0}readParameterExpansion(e){let t=this.src,n=this.srcEnd,s=this.pos;this.pos++;let r=1,o=!1;for(;this.pos<n&&r>0;){let d=t.charCodeAt(
this.pos);if(d===36){let h=this.pos+1<n?t.charCodeAt(this.pos+1):0;if(h===123){r++,this._nestingDepth+r>256&&!o&&(this.errors.push({message:"maximum parameter e\
xpansion nesting depth exceeded",pos:this.pos}),o=!0),this.pos+=2;continue}if(h===36){this.pos+=2;continue}if(h===40){let p=this.pos;this.pos+=2,this.extractBalanced(),
this._unbalanced&&this.errors.push({message:"unterminated command substitution",pos:p});continue}}else if(d===96){for(this.pos++;this.pos<n&&t.charCodeAt(this.pos)!==
96;)t.charCodeAt(this.pos)===92&&this.pos++,this.pos++;this.pos<n&&this.pos++;continue}else if(d===125){if(--r===0){this.pos++;break}}else if(d===92)this.pos+1<
n&&this.pos++;else if(d===39){this.pos++,this.pos>s+1&&t.charCodeAt(this.pos-2)===36?this.skipAnsiCQuoted():this.skipSQ();continue}else if(d===34){this.pos++,this.
skipDQ();continue}this.pos++}let a=r===0;a||this.errors.push({message:"unterminated parameter expansion",pos:s-1});let c=this._buildParts||this._buildValue?t.slice(
s-1,this.pos):"";if(this._resultText=c,this._resultIsRaw=!0,this._resultHasExpansion=!1,this._buildParts){let d=t.slice(s+1,a?this.pos-1:this.pos);this._resultPart=
this.parseParamInner(c,d,s+1,e)}else this._resultPart=void 0}parseParamInner(e,t,n,s){let r={type:"ParameterExpansion",pos:n-2,end:this.pos,text:e,parameter:"",
parameterPos:n,parameterEnd:n,prefix:void 0,index:void 0,operation:void 0},o=t.length;if(o===0)return r;let a=(C,m,w="word")=>this.parseSubFieldWord(n+C,n+m,w),
c=C=>{let m=this.findClosingBracket(n+C,n+o);return m===-1?-1:m-n},d=0;if(o>1&&t.charCodeAt(0)===33&&(r.prefix="!",d=1),o>1&&t.charCodeAt(0)===35){let C=this.scanParamName(
t,1),m=C,w=-1;if(m<o&&t.charCodeAt(m)===91&&(w=c(m+1),w!==-1&&(m=w+1)),C>1&&m===o)return r.prefix="#",r.parameter=t.slice(1,C),r.parameterPos=n+1,r.parameterEnd=
n+C,w!==-1&&(r.index=a(C+1,w,"embedded")),r}let h=d;if(d=this.scanParamName(t,d),r.parameter=t.slice(h,d),r.parameterPos=n+h,r.parameterEnd=n+d,d<o&&t.charCodeAt(
d)===91){let C=c(d+1);C!==-1&&(r.index=a(d+1,C,"embedded"),d=C+1)}if(d>=o)return r;let p=n+d,u=n+o,g=t.charCodeAt(d),b=t.charCodeAt(d+1),x=t[g===58?d+1:d];if(x===
"-"||x==="="||x==="+"||x==="?"){let C=d+(g===58?2:1);return r.operation={type:"Default",pos:p,end:u,operatorEnd:n+C,operator:g===58?`:${x}`:x,operand:a(C,o,s?"q\
uoted":"word")},r}if(g===58){d++;let C=n+d,m=Zs(t.slice(d),58,!0,(w,E)=>this.findNestedShellEnd(C+w,u,E)-C);return r.operation={type:"Slice",pos:p,end:u,operatorEnd:C,
operator:":",offset:a(d,m===-1?o:d+m,"embedded"),length:m===-1?void 0:a(d+m+1,o,"embedded")},r}if(g===35||g===37){let C=b===g,m=g===35?C?"##":"#":C?"%%":"%",w=d+
(C?2:1);return r.operation={type:"Remove",pos:p,end:u,operatorEnd:n+w,operator:m,operand:a(w,o)},r}if(g===47){d++;let C="/";(b===47||b===35||b===37)&&(C=b===47?
"//":b===35?"/#":"/%",d++);let m=d;b===47&&(m=z(t,d,o),t.charCodeAt(m)===47&&m++);let w=Zs(t.slice(m),47),E=w===-1?o:m+w;return r.operation={type:"Replace",pos:p,
end:u,operatorEnd:n+d,operator:C,pattern:a(d,E),replacement:a(w===-1?o:E+1,o)},r}if(g===94||g===44){let C=b===g,m=g===94?C?"^^":"^":C?",,":",",w=d+(C?2:1);return r.
operation={type:"CaseModification",pos:p,end:u,operatorEnd:n+w,operator:m,operand:w===o?void 0:a(w,o)},r}return r.prefix==="!"&&r.index===void 0&&d+1===o&&(g===
64||g===42)?(r.operation={type:"Names",pos:p,end:u,operatorEnd:u,operator:g===64?"@":"*"},r):g===64?(r.operation={type:"Transform",pos:p,end:u,operatorEnd:p+1,operator:"\
@",operand:a(d+1,o)},r):(r.operation={type:"Unknown",pos:p,end:u,operatorEnd:u,operator:t.slice(d)},r)}findNestedShellEnd(e,t,n){let s=this.src.charCodeAt(e);if(s===
96){let o=e+1;for(;o<t;){let a=this.src.charCodeAt(o);if(a===92){o+=2;continue}if(o++,a===96)return o}return t}let r;if(s===36){let o=e+1;if(o<t&&this.src.charCodeAt(
o)===123)r=this.findClosingBrace(o+1,t);else{let a=z(this.src,o,t);if(a>=t||this.src.charCodeAt(a)!==40)return e;r=this.findClosingParenthesis(a+1,t)}}else{let o=e+
1;if(n||s!==60&&s!==62||o>=t||this.src.charCodeAt(o)!==40)return e;r=this.findClosingParenthesis(o+1,t)}return r===-1?t:r+1}scanParamName(e,t){let n=t;if(n>=e.length)
return n;let s=e.charCodeAt(n);if(s===64||s===42||s===35||s===63||s===45||s===36||s===33)return n+1;if(s>=48&&s<=57){for(;n<e.length&&e.charCodeAt(n)>=48&&e.charCodeAt(
n)<=57;)n++;return n}if(s>=97&&s<=122||s>=65&&s<=90||s===95)for(n++;n<e.length;){let r=e.charCodeAt(n);if(r>=97&&r<=122||r>=65&&r<=90||r>=48&&r<=57||r===95)n++;else
break}return n}readAnsiCQuoted(){let e=this.pos-1,t=lt(this.src,this.pos,this.srcEnd);return this.pos=t.end,t.closed||this.errors.push({message:"unterminated AN\
SI-C quote",pos:e}),t.value}extractBalanced(e=!0,t=!1){let n=this.src,s=this.srcEnd,r=this._buildParts||this._buildValue,o=t?0:1,a=this.pos;this._unbalanced=!1;
let c=e&&!t?this.substitutionContext.boundaries?.get(a):void 0;if(c!==void 0&&c<=s&&this._nestingDepth<256)return this.pos=c,r?n.slice(a,c-1):"";let d=!0;for(;!t&&
this.pos<s;){let O=n.charCodeAt(this.pos);if(O===41){let se=r?n.slice(a,this.pos):"";return this.pos++,se}else{if(O===40||O===92||O===39||O===34||O===96||O===36&&
(n.charCodeAt(this.pos+1)===39||n.charCodeAt(this.pos+1)===36||n.charCodeAt(this.pos+1)===123))break;if(O===35&&d)break;if(O===99&&d&&this.pos+3<s&&n.charCodeAt(
this.pos+1)===97&&n.charCodeAt(this.pos+2)===115&&n.charCodeAt(this.pos+3)===101&&(this.pos+4>=s||n.charCodeAt(this.pos+4)<128&&U[n.charCodeAt(this.pos+4)]&1))break;
if(O===60&&this.pos+1<s){let se=n.charCodeAt(this.pos+1);if(se===60||se===92)break}d=O<128&&(U[O]&1)!==0,this.pos++}}let h=this._errors?.length??0,p=0,u=0,g=0,b=[],
x=null,C,m=-1,w=a>=2&&n.charCodeAt(a)===40&&n.charCodeAt(a-1)===40&&n.charCodeAt(a-2)===36,E=0,y=!1,k=t?[{close:34,depth:0}]:[],S=t?1:0,_=0,A,D=-1,M=-1,we=-1,Re=-1,
ee=!1;for(;this.pos<s&&(o>0||k.length>0);){let O=n.charCodeAt(this.pos),se=k.length===0?void 0:k[k.length-1];if(se!==void 0&&se.depth===o){let T=!1;if(O===92){this.
pos=Math.min(this.pos+2,s);continue}if(O===se.close){if(k.pop(),O===34?S--:_--,this.pos++,t&&o===0&&k.length===0)return"";continue}if(O===34)k.push({close:34,depth:o}),
S++;else if(O===39&&se.close===125){this.pos++,this.skipSQ();continue}else if(O===96){for(this.pos++;this.pos<s&&n.charCodeAt(this.pos)!==96;)n.charCodeAt(this.
pos)===92&&this.pos++,this.pos<s&&this.pos++;this.pos<s&&this.pos++;continue}else if(O===36){let F=n.charCodeAt(this.pos+1);if(F===39&&se.close===125){this.pos+=
2,this.skipAnsiCQuoted();continue}if(F===123)k.push({close:125,depth:o}),_++,this.pos++;else if(F===40)this.pos++,O=40,T=!0;else if(F===36){this.pos+=n.charCodeAt(
this.pos+2)===40?1:2;continue}}if(!y&&this._nestingDepth+Math.max(S,_)>256&&(this.errors.push({message:"maximum word nesting depth exceeded",pos:this.pos}),y=!0),
!T){for(this.pos++;this.pos<s;){let F=n.charCodeAt(this.pos);if(F===92||F===34||F===36||F===96||F===125||F===39)break;this.pos++}continue}}if(O===35&&Re!==-1&&!w&&
m<0&&e&&!ee&&this._nestingDepth+(C?.length??0)<256&&et(n,Re,s)===this.pos){ee=!0;let T=C?.[C.length-1],F=this.findSubstitutionEnd(T?.start??a,s,this._nestingDepth+
(C?.length??0)+1);if(F!==-1){if(T===void 0)return this.pos=F,r?n.slice(a,F-1):"";this.pos=F-1,o=T.depth+1,p=0,u=0,g=0,b.length=T.parens+1,O=41}}if(O===40){let T=this.
pos>a&&this.pos!==we?n.charCodeAt(this.pos-1):0,F=T===36?this.pos-1:this.pos===M?D:-1,Ft=F!==-1||T===60||T===62||T===61||T===64||T===63||T===42||T===43||T===33||
T===40&&b[b.length-1]===!1||w&&this.pos===a,ds=F!==-1&&n.charCodeAt(this.pos+1)!==40||(T===60||T===62)&&m<0&&!w;ds&&((C??(C=[])).push({start:this.pos+1,dollar:F,
depth:o,parens:b.length,caseDepth:p,caseParens:u,argumentCases:g,arithBase:m,arithExtent:w,substitutions:E,checkedGrammar:ee,pendingDelims:x}),p=0,u=0,g=0,m=-1,
w=!1,ee=!1,x=null),b.push(!Ft),d=!0,!ds&&m<0&&this.pos+1<s&&n.charCodeAt(this.pos+1)===40&&(m=o),F!==-1&&(ds?E++:(A??(A=[])).push(o),E+(A?.length??0)+this._nestingDepth+
(t?0:1)>256&&!y&&(this.errors.push({message:"maximum command substitution nesting depth exceeded",pos:F}),y=!0)),D=-1,M=-1,o++,p>0&&u++,this.pos++}else if(O===41){
if(p>0&&u===0)this.pos++,d=!0;else{if(p>0&&u--,o--,o===0&&!t){let F=r?n.slice(a,this.pos):"";return this.pos++,F}if(o<=m&&(m=-1),A!==void 0)for(;A.length>0&&A[A.
length-1]>=o;)A.pop();d=b.pop()??!0,this.pos++;let T=C?.[C.length-1];T!==void 0&&T.depth===o&&(C.pop(),p=T.caseDepth,u=T.caseParens,g=T.argumentCases,m=T.arithBase,
w=T.arithExtent,E=T.substitutions,ee=T.checkedGrammar,x=T.pendingDelims)}Re=this.pos}else if(O===92){if(this.pos>a&&n.charCodeAt(this.pos-1)===36){let T=z(n,this.
pos,s);T>this.pos&&n.charCodeAt(T)===40&&n.charCodeAt(T+1)!==40&&(D=this.pos-1,M=T)}this.pos++,this.pos<s&&(n.charCodeAt(this.pos)!==10&&(d=!1),this.pos++),we=this.
pos}else if(O===36){let T=n.charCodeAt(++this.pos);T===39?(this.pos++,this.skipAnsiCQuoted()):T===36?this.pos++:T===123&&!jn(n.charCodeAt(this.pos+1))&&(k.push(
{close:125,depth:o}),_++,this.pos++),d=!1}else if(O===39)this.pos++,this.skipSQ(),d=!1;else if(O===34)k.push({close:34,depth:o}),S++,this.pos++,d=!1;else if(O===
96){for(this.pos++;this.pos<s&&n.charCodeAt(this.pos)!==96;)n.charCodeAt(this.pos)===92&&this.pos++,this.pos<s&&this.pos++;this.pos<s&&this.pos++,d=!1}else if(O===
60&&m<0){let T=z(n,this.pos+1,s);if(T>=s||n.charCodeAt(T)!==60){this.pos++,d=!0;continue}let F=this.readHereOperator(T);F!=="<<<"&&(this.skipSpacesAndTabs(),this.
readHereDocDelimiter(),(this._hereDelim||this._hereQuoted)&&(x??(x=[])).push({delimiter:this._hereDelim,strip:F==="<<-",quoted:this._hereQuoted})),d=!1}else if(O===
10&&x){this.pos++;for(let T of x)this.skipHereDocBody(T.delimiter,T.strip,!0,T.quoted);x=null,d=!0}else if(O===35&&m<0&&!w&&d)for(;this.pos<s&&n.charCodeAt(this.
pos)!==10;)this.pos++;else{let T=this.pos;for(;this.pos<s;){let F=n.charCodeAt(this.pos);if(F<128&&U[F])break;this.pos++}if(this.pos>T){if(this.pos-T===4&&d&&m<
0&&!w){let Ft=n.charCodeAt(T);Ft===99&&n.charCodeAt(T+1)===97&&n.charCodeAt(T+2)===115&&n.charCodeAt(T+3)===101?$n(n,this.pos,s)?p++:g++:Ft===101&&n.charCodeAt(
T+1)===115&&n.charCodeAt(T+2)===97&&n.charCodeAt(T+3)===99&&(g>0?g--:p>0&&--p===0&&(u=0))}d=!1}else{let F=n.charCodeAt(this.pos);d=F<128&&(U[F]&1)!==0,this.pos++}}}
if(e&&!t&&this._nestingDepth<256){let O=this.findSubstitutionEnd(a,s);if(O!==-1){let se=this._errors;if(se!==null&&se.length>h){let T=se.slice(h).filter(F=>F.pos<
O);se.length=h,se.push(...T)}return this.pos=O,r?n.slice(a,O-1):""}}return this._unbalanced=!0,t&&C!==void 0&&C.length>0&&this.errors.push({message:"unterminate\
d command substitution",pos:C[0].dollar}),r?n.slice(a,this.pos):""}};function ws(i){switch(i){case",":return 1;case"=":case"+=":case"-=":case"*=":case"/=":case"%=":case"<<=":case">>=":case"&=":case"|=":case"^=":return 2;case"||":
return 4;case"&&":return 5;case"|":return 6;case"^":return 7;case"&":return 8;case"==":case"!=":return 9;case"<":case"<=":case">":case">=":return 10;case"<<":case"\
>>":return 11;case"+":case"-":return 12;case"*":case"/":case"%":return 13;case"**":return 14;case"?":return 3;default:return-1}}function di(i,e,t){for(;t>e;){let n=i.
charCodeAt(t-1);if(n!==32&&n!==9&&n!==10)break;t--}return t}function Un(i){switch(i){case"=":case"+=":case"-=":case"*=":case"/=":case"%=":case"<<=":case">>=":case"\
&=":case"|=":case"^=":case"**":return!0;default:return!1}}function As(i,e=0,t,n=0){let s=0,r=i.length,o=t?.embeddedWords.length??0;function a(y,k,S=!1){let _={type:"\
ArithmeticWord",pos:y+e,end:k+e,value:i.slice(y,k),parts:void 0};return S&&t?.embeddedWords.push(_),_}function c(){for(;s<r;){let y=i.charCodeAt(s);if(y===32||y===
9||y===10)s++;else break}}function d(){if(s>=r)return null;let y=i.charCodeAt(s),k=s+1<r?i.charCodeAt(s+1):0,S=s+2<r?i.charCodeAt(s+2):0;switch(y){case 44:return s++,
",";case 61:return k===61?(s+=2,"=="):(s++,"=");case 33:return k===61?(s+=2,"!="):null;case 60:return k===60?S===61?(s+=3,"<<="):(s+=2,"<<"):k===61?(s+=2,"<="):
(s++,"<");case 62:return k===62?S===61?(s+=3,">>="):(s+=2,">>"):k===61?(s+=2,">="):(s++,">");case 43:return k===61?(s+=2,"+="):k===43?null:(s++,"+");case 45:return k===
61?(s+=2,"-="):k===45?null:(s++,"-");case 42:return k===42?(s+=2,"**"):k===61?(s+=2,"*="):(s++,"*");case 47:return k===61?(s+=2,"/="):(s++,"/");case 37:return k===
61?(s+=2,"%="):(s++,"%");case 124:return k===124?(s+=2,"||"):k===61?(s+=2,"|="):(s++,"|");case 38:return k===38?(s+=2,"&&"):k===61?(s+=2,"&="):(s++,"&");case 94:
return k===61?(s+=2,"^="):(s++,"^");case 63:return s++,"?";default:return null}}function h(){for(c();s<r;){let k=i.charCodeAt(s);if(k!==33&&k!==126&&k!==43&&k!==
45||i.charCodeAt(s+1)===61)break;s++,c()}if(i.charCodeAt(s)===40){let k=1;for(s++;s<r&&k>0;){let S=t?.findArithmeticWordEnd?.(s+e,e+r)??s+e;if(S>s+e){s=S-e;continue}
let _=i.charCodeAt(s++);_===40?k++:_===41&&k--}}else s<r&&i.charCodeAt(s)!==41&&i.charCodeAt(s)!==58&&x(0);c();let y=i.charCodeAt(s);(y===43||y===45)&&i.charCodeAt(
s+1)===y&&(s+=2)}function p(y){c();let k=s;if(k===r)return a(k,k);let S=t?.embeddedWords.length??0,_=0;for(;;){if(h(),c(),i.charCodeAt(s)===58&&_>0){_--,s++;continue}
let A=s,D=d();if(D===null||_===0&&ws(D)<y){s=A;break}D==="?"&&_++}return t&&(t.embeddedWords.length=S),a(k,di(i,k,s))}function u(y,k){if(k>256)return p(y);let S=g(
k);for(;c(),!(s>=r);){let _=s,A=d();if(!A)break;if(A==="?"){if(ws(A)<y){s=_;break}let Re=u(1,k+1);c(),s<r&&i.charCodeAt(s)===58&&s++;let ee=u(3,k+1);S={type:"Ar\
ithmeticTernary",pos:S.pos,end:ee.end,test:S,consequent:Re,alternate:ee};continue}let D=ws(A);if(D<y){s=_;break}let M=Un(A)?D:D+1,we=u(M,k+1);S={type:"Arithmeti\
cBinary",pos:S.pos,end:we.end,operator:A,left:S,right:we}}return S}function g(y){if(c(),y>256)return p(15);if(s>=r)return a(s,s);let k=s,S=i.charCodeAt(s),_=s+1<
r?i.charCodeAt(s+1):0;if(S===43&&_===43){s+=2;let A=g(y+1);return{type:"ArithmeticUnary",pos:k+e,end:A.end,operator:"++",operand:A,prefix:!0}}if(S===45&&_===45){
s+=2;let A=g(y+1);return{type:"ArithmeticUnary",pos:k+e,end:A.end,operator:"--",operand:A,prefix:!0}}if(S===33){s++;let A=g(y+1);return{type:"ArithmeticUnary",pos:k+
e,end:A.end,operator:"!",operand:A,prefix:!0}}if(S===126){s++;let A=g(y+1);return{type:"ArithmeticUnary",pos:k+e,end:A.end,operator:"~",operand:A,prefix:!0}}if(S===
43&&_!==43&&_!==61){s++;let A=g(y+1);return{type:"ArithmeticUnary",pos:k+e,end:A.end,operator:"+",operand:A,prefix:!0}}if(S===45&&_!==45&&_!==61){s++;let A=g(y+
1);return{type:"ArithmeticUnary",pos:k+e,end:A.end,operator:"-",operand:A,prefix:!0}}return b(y)}function b(y){let k=x(y);if(c(),s+1<r){let S=i.charCodeAt(s),_=i.
charCodeAt(s+1);if(S===43&&_===43)return s+=2,{type:"ArithmeticUnary",pos:k.pos,end:s+e,operator:"++",operand:k,prefix:!1};if(S===45&&_===45)return s+=2,{type:"\
ArithmeticUnary",pos:k.pos,end:s+e,operator:"--",operand:k,prefix:!1}}return k}function x(y){if(c(),s>=r)return a(s,s);let k=i.charCodeAt(s);if(k===40){let M=s;
s++;let we=u(0,y+1);return c(),s<r&&i.charCodeAt(s)===41&&s++,{type:"ArithmeticGroup",pos:M+e,end:s+e,expression:we}}if(k===36){let M=s,we=t?.embeddedWords.length??
0,Re=C(),ee=t?.findArithmeticWordEnd?.(M+e,e+r)??s+e;return ee>s+e?(t&&(t.embeddedWords.length=we),s=ee-e,a(M,s,!0)):Re}if(k===96||k===34||k===39){let M=s;return s=
(t?.findArithmeticWordEnd?.(M+e,e+r)??M+e+1)-e,a(M,s,!0)}let S=s,_=t?.embeddedWords.length??0,A=m(),D=t?.findArithmeticWordEnd?.(S+e,e+r)??s+e;return D>s+e?(t&&
(t.embeddedWords.length=_),s=D-e,a(S,s,!0)):A}function C(){let y=s;if(s++,s>=r)return a(y,s);let k=i.charCodeAt(s);if(k===40)if(s+1<r&&i.charCodeAt(s+1)===40){let S=t?.
findArithmeticExpansionEnd(y+e,e+r)??-1;if(S!==-1)s=S-e;else{s+=2;let _=1;for(;s<r&&_>0;)i.charCodeAt(s)===40&&i.charCodeAt(s+1)===40?(_++,s+=2):i.charCodeAt(s)===
41&&i.charCodeAt(s+1)===41?(_--,s+=2):s++}}else{s++;let S=t?.findClosingParenthesis(s+e,e+r)??-1;if(S!==-1)s=S-e+1;else{let A=1;for(;s<r&&A>0;){let D=i.charCodeAt(
s++);D===40?A++:D===41&&A--}}let _=i.slice(y,s);return t?t.commandExpansion(y+e,s+e,_):new _e("ArithmeticCommandExpansion",y+e,s+e,_)}else if(k===123){let S=t?.
findClosingBrace(s+e+1,e+r)??-1;if(S!==-1)s=S-e+1;else{s++;let _=1;for(;s<r&&_>0;){let A=i.charCodeAt(s++);A===123?_++:A===125&&_--}}}else for(;s<r;){let S=i.charCodeAt(
s);if(S>=97&&S<=122||S>=65&&S<=90||S>=48&&S<=57||S===95)s++;else break}return a(y,s,k===40||k===123)}function m(){let y=s;for(;s<r;){let k=i.charCodeAt(s);if(k>=
48&&k<=57||k>=65&&k<=90||k>=97&&k<=122||k===95||k===35)s++;else break}if(s>y&&s<r&&i.charCodeAt(s)===91){let k=t?.findClosingBracket?.(s+e+1,e+r)??-1;if(k!==-1)
s=k-e+1;else{s++;let S=1;for(;s<r&&S>0;){let _=i.charCodeAt(s);_===91?S++:_===93&&S--,s++}}return a(y,s,!0)}return s===y&&s++,a(y,s)}if(c(),s>=r)return null;let w=s,
E=u(0,n);return c(),s<r?(t&&(t.embeddedWords.length=o),a(w,di(i,w,r),t!==void 0)):E}var Yt=(i,e)=>Ve(e.text)?Le(e.text,0,e.text.length,void 0,e.pos):void 0;function it(i){return i.wordParts??(i.wordParts=(e,t,n)=>qn(e,t,n,i))}function Jt(i){return i.
embeddedParts??(i.embeddedParts=(e,t,n)=>Es(e,t,n,i))}function hi(i){return i.arrayParts??(i.arrayParts=(e,t,n)=>Gn(e,t,n,i))}function qn(i,e,t=0,n=ft()){let s=new fe(
i,e.pos,e.end,!1,n);return s._nestingDepth=t,s.buildWordParts(e.pos)??void 0}function Es(i,e,t=0,n,s=!1){if(!Ct(i,e.pos,e.end))return;let r=new fe(i,e.pos,e.end,
!1,n);return r._nestingDepth=t,r.buildEmbeddedWordParts(e.pos,s)??void 0}function Gn(i,e,t=0,n){let s=new fe(i,e.pos,e.end,!1,n);return s._nestingDepth=t,s.buildArrayElementParts(
e.pos)??void 0}function pi(i,e,t=0,n){let s=new fe(i,e.pos,e.end,!1,n);return s._nestingDepth=t,s.buildHereDocParts(e.pos,e.end)??void 0}function kt(i,e,t,n,s,r=n){if(!Ct(t,e,e+i.length))return As(i,e,void 0,n)??void 0;let o=[],a=new fe(t,0,t.length,!1,s);a._nestingDepth=n;let c=As(i,e,{embeddedWords:o,
commandExpansion:(d,h,p)=>new _e("ArithmeticCommandExpansion",d,h,p,{source:t,start:d+2,end:h-1,depth:n+1,parenBoundary:!0,context:s}),findClosingBracket:(d,h)=>a.
findClosingBracket(d,h),findClosingBrace:(d,h)=>a.findClosingBrace(d,h),findClosingParenthesis:(d,h)=>a.findClosingParenthesis(d,h),findArithmeticExpansionEnd:(d,h)=>a.
findArithmeticExpansionEnd(d,h),findArithmeticWordEnd:(d,h)=>a.findArithmeticWordEnd(d,h)},n)??void 0;if(r<=256)for(let d of o)d.parts=Es(t,d,r,s,!0);return c}var Ss=class{type="ArrayValue";pos;end;#e;#t;#i;#s;constructor(e,t,n,s,r){this.pos=t,this.end=n,this.#e=e,this.#t=s,this.#i=r}get elements(){if(this.#s)return this.#s;
let e=new fe(this.#e,this.pos+1,this.end-1,!1,this.#i);e._nestingDepth=this.#t;let t=[];for(;e.peek(f.ArrayElement).token!==l.EOF;){let n=e.next(f.ArrayElement);
if(n.token!==l.Word&&n.token!==l.Assignment)continue;let s=n.raw?n.value:this.#e.slice(n.pos,n.end),r=s.charCodeAt(0)===91,o=e.getSubstitutionContext(),a=!r&&n.
raw&&n.keywordEligible?void 0:this.#e,c=a===void 0?Yt:r?hi(o):it(o);t.push(new ie(s,n.pos,n.end,a,c,this.#t))}return this.#s=t,t}toJSON(){return{type:this.type,
pos:this.pos,end:this.end,elements:this.elements}}},Zt=class{type="Assignment";pos;end;text;#e;#t;#i;#s;#n=null;#a;#o;#r=null;constructor(e,t,n,s,r,o,a){this.pos=
t,this.end=n,this.text=e,this.#e=s,this.#s=r,this.#t=o,this.#i=a}get name(){return this.#n??this.resolveTarget()}get append(){return this.#n===null&&this.resolveTarget(),
this.#a}get index(){return this.#n===null&&this.resolveTarget(),this.#o}get value(){if(this.#r!==null)return this.#r;let e=this.#s+1,t=z(this.#e,e,this.end);return this.#r=
this.#e.charCodeAt(t)===40&&this.#e.charCodeAt(this.end-1)===41?new Ss(this.#e,t,this.end,this.#t,this.#i):new ie(this.#e.slice(e,this.end),e,this.end,this.#e,it(
this.#i),this.#t),this.#r}resolveTarget(){let e=this.#s-this.pos,t=e,n=e;for(;n>=2&&this.text.charCodeAt(n-2)===92&&this.text.charCodeAt(n-1)===10;)n-=2;this.text.
charCodeAt(n-1)===43&&(this.#a=!0,t=n-1);let s=this.text.indexOf("[");if(s>0&&s<t){let o=this.text.lastIndexOf("]",e);if(o>s){let a=this.pos+s+1,c=this.pos+o;this.#o=
new ie(this.#e.slice(a,c),a,c,this.#e,Jt(this.#i),this.#t),t=s}}let r=this.text.slice(0,t);return this.#n=r.includes(`\\
`)?r.split(`\\
`).join(""):r}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,name:this.name,append:this.append,index:this.index,value:this.value}}};var _s=i=>i.type==="Word"||i.type==="Assignment",Rt=class{type="Command";pos;end;name;prefix;suffix;#e;#t;constructor(e,t,n,s,r){this.pos=e,this.end=t,this.name=
n,this.prefix=s,this.suffix=r}get args(){if(this.#e===void 0){let e=this.suffix;this.#e=e.every(_s)?e:e.filter(_s)}return this.#e}get redirects(){if(this.#t===void 0){
let e=[];for(let t of this.prefix)t.type!=="Assignment"&&e.push(t);for(let t of this.suffix)_s(t)||e.push(t);this.#t=e}return this.#t}toJSON(){return{type:this.
type,pos:this.pos,end:this.end,name:this.name,prefix:this.prefix,suffix:this.suffix}}};var es=class{type="HereDocBody";pos;end;text="";#e;#t;#i;#s;constructor(e,t,n,s,r){this.pos=t,this.end=t,this.#e=e,this.#t=s,this.#i=r,this.#s=n?void 0:null}get parts(){
return this.#s===null&&(this.#s=pi(this.#e,this,this.#t,this.#i)),this.#s}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,parts:this.parts}}};fe._findSubstitutionEnd=Zn;_e._resolveScript=Jn;ut._resolveExpression=kt;function Qn(i){switch(i.length){case 5:return i==="local"||i==="alias";case 6:return i===
"export";case 7:return i==="declare"||i==="typeset";case 8:return i==="readonly";default:return!1}}var Ps=class{type="ArithmeticCommand";pos;end;body;#e;#t;#i;#s=null;constructor(e,t,n,s,r,o){
this.pos=e,this.end=t,this.body=n,this.#e=s,this.#t=r,this.#i=o}get expression(){return this.#s===null&&(this.#s=kt(this.body,this.pos+2,this.#e,this.#t,this.#i)),
this.#s}set expression(e){this.#s=e??void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,expression:this.expression,body:this.body}}},Nt=class{type="\
ArithmeticFor";pos;end;body;#e;#t;#i;#s;#n;#a;#o;#r;#p;#c=null;#d=null;#h=null;constructor(e,t,n,s,r,o,a,c,d,h,p,u){this.pos=e,this.end=t,this.body=n,this.#e=s,
this.#t=r,this.#i=o,this.#s=a,this.#n=c,this.#a=d,this.#o=h,this.#r=p,this.#p=u}get initialize(){return this.#c===null&&(this.#e?this.#c=kt(this.#e,this.#s,this.#o,
this.#r,this.#p):this.#c=void 0),this.#c}set initialize(e){this.#c=e??void 0}get test(){return this.#d===null&&(this.#t?this.#d=kt(this.#t,this.#n,this.#o,this.#r,
this.#p):this.#d=void 0),this.#d}set test(e){this.#d=e??void 0}get update(){return this.#h===null&&(this.#i?this.#h=kt(this.#i,this.#a,this.#o,this.#r,this.#p):
this.#h=void 0),this.#h}set update(e){this.#h=e??void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,initialize:this.initialize,test:this.test,update:this.
update,body:this.body}}},Kn={[l.DoubleSemi]:";;",[l.SemiAmp]:";&",[l.DoubleSemiAmp]:";;&"},Xn={">":">",">>":">>","<":"<","<>":"<>","<&":"<&",">&":">&",">|":">|",
"&>":"&>","&>>":"&>>"},le=new Uint8Array(37);le[l.EOF]=1;le[l.RParen]=1;le[l.RBrace]=1;le[l.Then]=1;le[l.Else]=1;le[l.Elif]=1;le[l.Fi]=1;le[l.Do]=1;le[l.Done]=1;
le[l.Esac]=1;le[l.DoubleSemi]=1;le[l.SemiAmp]=1;le[l.DoubleSemiAmp]=1;var je=new Uint8Array(37);je[l.RParen]=1;je[l.RBrace]=1;je[l.DblRBracket]=1;je[l.Fi]=1;je[l.
Done]=1;je[l.Esac]=1;je[l.ArithCmd]=1;function li(i){return i.token===l.Word&&i.keywordEligible&&i.value==="!"}var ce=new Uint8Array(37);ce[l.Word]=1;ce[l.Assignment]=
1;ce[l.Bang]=1;ce[l.LParen]=1;ce[l.LBrace]=1;ce[l.DblLBracket]=1;ce[l.If]=1;ce[l.For]=1;ce[l.While]=1;ce[l.Until]=1;ce[l.Case]=1;ce[l.Function]=1;ce[l.Select]=1;
ce[l.ArithCmd]=1;ce[l.Coproc]=1;ce[l.Redirect]=1;var Vn={"-a":1,"-b":1,"-c":1,"-d":1,"-e":1,"-f":1,"-g":1,"-h":1,"-k":1,"-p":1,"-r":1,"-s":1,"-t":1,"-u":1,"-v":1,
"-w":1,"-x":1,"-z":1,"-n":1,"-o":1,"-N":1,"-S":1,"-L":1,"-G":1,"-O":1,"-R":1},zn={"==":1,"!=":1,"=~":1,"=":1,"-eq":1,"-ne":1,"-lt":1,"-le":1,"-gt":1,"-ge":1,"-n\
t":1,"-ot":1,"-ef":1,"<":1,">":1},ui=[],Yn=[],vs=[];function fi(i){return new Wt(i,0,i.length).run()}function Jn(i,e,t,n=0,s=!1,r){return new Wt(i,e,t,n,s,void 0,
r).run()}var Ts=class i extends fe{boundaries;pending;context;constructor(e,t,n,s,r,o=!0){super(e,t.start,t.end,o,r),this._nestingDepth=t.depth,this.boundaries=
n,this.pending=s,this.context=r}fork(e,t,n=!1){return new i(this.getSource(),{start:e,end:t,depth:this._nestingDepth},this.boundaries,this.pending,this.context,
n)}findSubstitutionEnd(e,t,n=this._nestingDepth+1){let s=this.context.boundaries?.get(e);if(s!==void 0)return s<=t?s:-1;let r=this.boundaries.get(e);return r!==
void 0?r<=t?r:-1:(this.boundaries.has(e)||(this.boundaries.set(e,void 0),this.pending.push({start:e,end:t,depth:n})),-1)}};function Zn(i,e,t,n,s){if(t<=(s.failures?.
get(e)??-1))return-1;let r=new Map([[e,void 0]]),o=[{start:e,end:t,depth:n}];for(;o.length>0;){let a=o.length,c=o[a-1],d=new Ts(i,c,r,o,s),h=new Wt(i,c.start,c.
end,c.depth,!0,d).findSubstitutionEnd();if(o.length===a){if(r.set(c.start,h),h!==-1)gs(s).set(c.start,h);else{let p=xs(s);p.set(c.start,Math.max(p.get(c.start)??
-1,c.end))}o.pop()}}return r.get(e)??-1}var Wt=class{tok;source;start;end;depth;errors=null;syntaxDepth=0;constructor(e,t,n,s=0,r=!1,o,a){this.tok=o??new fe(e,t,
n,r,ft(a)),this.tok._nestingDepth=s,this.source=e,this.start=t,this.end=n,this.depth=s}run(){let e=this.start;this.depth>256&&this.error("maximum substitution n\
esting depth exceeded",e);let t;if(e===0&&this.source.charCodeAt(0)===35&&this.source.charCodeAt(1)===33){let r=this.source.indexOf(`
`);t=r===-1?this.source:this.source.slice(0,r)}let n=this.list();for(;;){let r=this.tok.peek(f.CommandStart);if(r.token===l.EOF||(this.unexpectedToken(r),!le[r.
token]&&r.token!==l.In))break;this.tok.next(f.CommandStart);let o=this.tok.peek(f.CommandStart).token;if(o!==l.Semi&&o!==l.Newline&&o!==l.Amp)break;for(;o===l.Semi||
o===l.Newline||o===l.Amp;)this.tok.next(f.CommandStart),o=this.tok.peek(f.CommandStart).token;let a=this.list();for(let c=0;c<a.length;c++)n.push(a[c])}let s=this.
tok._errors;if(s!==null&&s.length>0){let r=this.errors??(this.errors=[]);for(let o=0;o<s.length;o++)r.push(s[o])}return this.errors!==null&&this.errors.length>1&&
this.errors.sort((r,o)=>r.pos-o.pos),{type:"Script",pos:e,end:this.end,shebang:t,commands:n,errors:this.errors??void 0}}error(e,t){(this.errors??(this.errors=[])).
push({message:e,pos:t})}unexpectedToken(e){this.error(`unexpected token '${e.token===l.Newline?"newline":e.value}'`,e.pos)}findSubstitutionEnd(){return this.list(),
this.acceptEnd(l.RParen)}skipSemi(){this.tok.peek(f.Normal).token===l.Semi&&this.tok.next(f.Normal)}accept(e,t=f.Normal){return this.tok.peek(t).token===e?this.
tok.next(t):null}acceptEnd(e,t=f.Normal){return this.tok.peek(t).token===e?this.tok.next(t).end:-1}skipNewlines(e=f.Normal){for(;this.tok.peek(e).token===l.Newline;)
this.tok.next(e)}doBody(e){let t=this.list(),n=e?this.emptyListPos(t):-1;return n>=0&&this.error("expected command after 'do'",n),t}emptyListPos(e){return e.length===
0?this.tok.peek(f.CommandStart).pos:-1}makeStatement(e){return{type:"Statement",pos:e.pos,end:e.end,command:e,background:void 0}}list(){let e=[];this.skipNewlines(
f.CommandStart);let t=this.tok.peek(f.CommandStart).token;if(le[t]||!ce[t])return e;let n=this.andOr();for(n&&e.push(this.makeStatement(n));t=this.tok.peekFollow(
je).token,!(t!==l.Semi&&t!==l.Newline&&t!==l.Amp);){let s=t===l.Amp,r=this.tok.next(f.Normal).end;if(s){let a=e[e.length-1];a.background=!0,a.end=r}if(this.skipNewlines(
f.CommandStart),t=this.tok.peek(f.CommandStart).token,le[t]||!ce[t])break;let o=this.andOr();o&&e.push(this.makeStatement(o))}return e}andOr(){let e=this.pipeline();
if(!e)return null;let t=this.tok.peek(f.Normal).token;if(t!==l.And&&t!==l.Or)return e;let n=[e],s=[];do{let r=this.tok.next(f.Normal),o=r.token===l.And?"&&":"||";
this.skipNewlines(f.CommandStart);let a=this.pipeline();if(!a){this.error(`expected command after '${o}'`,r.end);break}s.push(o),n.push(a),t=this.tok.peek(f.Normal).
token}while(t===l.And||t===l.Or);return{type:"AndOr",pos:e.pos,end:n[n.length-1].end,commands:n,operators:s}}withRedirects(e){let t=this.collectTrailingRedirects();
return t.length===0?e:{type:"Redirected",pos:e.pos,end:t[t.length-1].end,command:e,redirects:t}}pipeline(){let e;for(;;){let s=this.tok.peek(f.CommandStart),r=s.
token===l.Word&&s.keywordEligible&&s.value==="time";if(s.token!==l.Bang&&!r)break;let o=this.tok.next(f.CommandStart),a=o.pos,c=o.end,d,h;if(r){let p=this.tok.peek(
f.CommandStart);p.token===l.Word&&p.keywordEligible&&p.value==="-p"&&(this.tok.next(f.CommandStart),d={pos:p.pos,end:p.end},p=this.tok.peek(f.CommandStart)),p.token===
l.Word&&p.keywordEligible&&p.value==="--"&&(this.tok.next(f.CommandStart),h={pos:p.pos,end:p.end})}e===void 0&&(e=[]),e.push(r?{type:"Time",pos:a,end:h?.end??d?.
end??c,keywordEnd:c,posix:d,endOfOptions:h}:{type:"Negation",pos:a,end:c})}let t=this.pipelineCommands();if(!e)return t;let n=e[0].pos;return t?.type==="Pipelin\
e"?(t.prefixes=e,t.pos=n,t):{type:"Pipeline",pos:n,end:t?t.end:e[e.length-1].end,prefixes:e,commands:t?[t]:[],operators:[]}}pipelineCommands(){let e=this.command();
if(!e)return null;if(this.tok.peek(f.Normal).token!==l.Pipe)return e;let t=[e],n=[];for(;this.tok.peek(f.Normal).token===l.Pipe;){let r=this.tok.next(f.Normal),
o=r.value==="|&"?"|&":"|";this.skipNewlines(f.CommandStart);let a=this.command();if(!a){this.error(`expected command after '${o}'`,r.end);break}n.push(o),t.push(
a)}return t.length===1?t[0]:{type:"Pipeline",pos:e.pos,end:t[t.length-1].end,prefixes:Yn,commands:t,operators:n}}command(){let e;switch(this.tok.peek(f.CommandStart).
token){case l.LParen:e=this.subshell();break;case l.LBrace:e=this.braceGroup();break;case l.If:e=this.ifClause();break;case l.For:e=this.forClause();break;case l.
While:e=this.whileClause();break;case l.Until:e=this.untilClause();break;case l.Case:e=this.caseClause();break;case l.Function:return this.functionDef();case l.
Select:e=this.selectClause();break;case l.DblLBracket:e=this.testCommand();break;case l.ArithCmd:e=this.arithCommand();break;case l.Coproc:return this.coprocCommand();case l.
Word:case l.Assignment:case l.Redirect:return this.simpleCommandOrFunction(!1);default:return null}return this.withRedirects(e)}collectTrailingRedirects(){let e=ui;
for(;this.tok.peekFollow(je).token===l.Redirect;)e===ui&&(e=[]),e.push(this.readRedirect(f.Normal));return e}arithCommand(){let e=this.tok.next(f.CommandStart);
return new Ps(e.pos,e.end,e.value,this.source,this.depth,this.tok.getSubstitutionContext())}coprocCommand(){let e=this.tok.next(f.CommandStart),t=e.pos,n=this.tok.
peek(f.CommandStart),s;if(n.token===l.Word){let a=this.tok.fork(n.end,this.end);switch(a.peek(f.CommandStart).token){case l.LParen:a.next(f.CommandStart),a.peek(
f.Normal).token!==l.RParen&&(s=this.readWord(f.CommandStart));break;case l.LBrace:case l.If:case l.For:case l.While:case l.Until:case l.Case:case l.Select:case l.
DblLBracket:case l.ArithCmd:s=this.readWord(f.CommandStart)}}let r=n.token===l.Word&&s===void 0?this.simpleCommandOrFunction(!0):this.command();if(r&&r.type!=="\
Function"&&r.type!=="Coproc")return{type:"Coproc",pos:t,end:r.end,name:s,body:r};this.error("expected command after 'coproc'",r?.pos??e.end);let o=r?this.makeCompoundList(
[this.makeStatement(r)]):{type:"CompoundList",pos:e.end,end:e.end,commands:[]};return{type:"Coproc",pos:t,end:o.end,name:s,body:o}}subshell(){return this.subshellBody(
this.tok.next(f.CommandStart).pos)}subshellBody(e){if(this.syntaxDepth>=256){this.error("maximum subshell nesting depth exceeded",e);let r=this.tok.skipSubshellBody();
r<0&&this.error("expected ')' to close subshell",this.tok.getPos());let o=r>=0?r:e;return{type:"Subshell",pos:e,end:o,body:this.makeCompoundList([])}}this.syntaxDepth++;
let t=this.list();this.syntaxDepth--,t.length===0&&this.error("expected command in subshell",e);let n=this.acceptEnd(l.RParen,f.Normal);n<0&&this.error("expecte\
d ')' to close subshell",this.tok.getPos());let s=n>=0?n:e;return{type:"Subshell",pos:e,end:s,body:this.makeCompoundList(t)}}braceGroup(){let e=this.tok.next(f.
CommandStart).pos;if(this.syntaxDepth>=256){this.error("maximum brace group nesting depth exceeded",e);let r=this.tok.skipCompoundBody(l.RBrace);r<0&&this.error(
"expected '}' to close brace group",this.tok.getPos());let o=r>=0?r:e;return{type:"BraceGroup",pos:e,end:o,body:this.makeCompoundList([])}}this.syntaxDepth++;let t=this.
list();this.syntaxDepth--,t.length===0&&this.error("expected command in brace group",e);let n=this.acceptEnd(l.RBrace,f.Normal);n<0&&this.error("expected '}' to\
 close brace group",this.tok.getPos());let s=n>=0?n:e;return{type:"BraceGroup",pos:e,end:s,body:this.makeCompoundList(t)}}ifClause(){let e=this.tok.next(f.CommandStart).
pos;if(this.syntaxDepth>=256){this.error("maximum if nesting depth exceeded",e);let r=this.tok.skipCompoundBody(l.Fi);r<0&&this.error("expected 'fi' to close 'i\
f'",this.tok.getPos());let o=r>=0?r:e;return{type:"If",pos:e,end:o,clause:this.makeCompoundList([]),then:this.makeCompoundList([]),elif:vs,else:void 0}}this.syntaxDepth++;
let t,n=e;for(;;){let r=this.list(),o=this.emptyListPos(r),a=this.makeCompoundList(r);this.skipSemi();let c=this.accept(l.Then,f.CommandStart);c?o>=0&&this.error(
`expected command after '${n===e?"if":"elif"}'`,o):this.error("expected 'then'",this.tok.getPos());let d=this.list(),h=this.makeCompoundList(d);c&&d.length===0&&
(this.error("expected command after 'then'",this.tok.peek(f.CommandStart).pos),h.pos=c.end,h.end=c.end),t?(t.elif===vs&&(t.elif=[]),t.elif.push({type:"Elif",pos:n,
end:h.end,clause:a,then:h})):t={type:"If",pos:e,end:e,clause:a,then:h,elif:vs,else:void 0},this.skipSemi();let p=this.accept(l.Elif,f.CommandStart);if(!p)break;
n=p.pos}if(this.accept(l.Else,f.CommandStart)){let r=this.list(),o=this.emptyListPos(r);o>=0&&this.error("expected command after 'else'",o),t.else=this.makeCompoundList(
r),this.skipSemi()}let s=this.acceptEnd(l.Fi,f.CommandStart);return s<0&&this.error("expected 'fi' to close 'if'",this.tok.getPos()),t.end=s>=0?s:n,this.syntaxDepth--,
t}forClause(){let e=this.tok.next(f.CommandStart).pos;if(this.tok.peek(f.Normal).token===l.LParen)return this.cStyleFor(e);let t=this.readRequiredWord("for"),n;
if(this.skipNewlines(f.CommandStart),this.tok.peek(f.CommandStart).token===l.In)for(this.tok.next(f.CommandStart),n=[];this.tok.peek(f.Normal).token===l.Word;)n.
push(this.readWord(f.Normal));if(this.skipSemi(),this.skipNewlines(f.CommandStart),this.tok.peek(f.CommandStart).token===l.LBrace){let c=this.braceGroup();return{
type:"For",pos:e,end:c.end,name:t,wordlist:n,body:c.body}}let s=this.accept(l.Do,f.CommandStart)!==null;if(s||this.error("expected 'do'",this.tok.getPos()),this.
syntaxDepth>=256){this.error("maximum for nesting depth exceeded",e);let c=this.tok.skipCompoundBody(l.Done);c<0&&this.error("expected 'done' to close 'for'",this.
tok.getPos());let d=c>=0?c:e;return{type:"For",pos:e,end:d,name:t,wordlist:n,body:this.makeCompoundList([])}}this.syntaxDepth++;let r=this.doBody(s);this.syntaxDepth--,
this.skipSemi();let o=this.acceptEnd(l.Done,f.CommandStart);o<0&&this.error("expected 'done' to close 'for'",this.tok.getPos());let a=o>=0?o:e;return{type:"For",
pos:e,end:a,name:t,wordlist:n,body:this.makeCompoundList(r)}}cStyleFor(e){let[t,n,s,r,o,a]=this.tok.readCStyleForExprs();if(this.tok.peek(f.CommandStart).token===
l.Semi&&this.tok.next(f.CommandStart),this.skipNewlines(f.CommandStart),this.tok.peek(f.CommandStart).token===l.LBrace){let u=this.braceGroup();return new Nt(e,
u.end,u.body,t,n,s,r,o,a,this.source,this.depth,this.tok.getSubstitutionContext())}let c=this.accept(l.Do,f.CommandStart)!==null;if(c||this.error("expected 'do'",
this.tok.getPos()),this.syntaxDepth>=256){this.error("maximum for nesting depth exceeded",e);let u=this.tok.skipCompoundBody(l.Done);u<0&&this.error("expected '\
done' to close 'for'",this.tok.getPos());let g=u>=0?u:e;return new Nt(e,g,this.makeCompoundList([]),t,n,s,r,o,a,this.source,this.depth,this.tok.getSubstitutionContext())}
this.syntaxDepth++;let d=this.doBody(c);this.syntaxDepth--;let h=this.acceptEnd(l.Done,f.CommandStart);h<0&&this.error("expected 'done' to close 'for'",this.tok.
getPos());let p=h>=0?h:e;return new Nt(e,p,this.makeCompoundList(d),t,n,s,r,o,a,this.source,this.depth,this.tok.getSubstitutionContext())}whileClause(){return this.
whileOrUntil("while")}untilClause(){return this.whileOrUntil("until")}whileOrUntil(e){let t=this.tok.next(f.CommandStart).pos;if(this.syntaxDepth>=256){this.error(
`maximum ${e} nesting depth exceeded`,t);let h=this.tok.skipCompoundBody(l.Done);h<0&&this.error(`expected 'done' to close '${e}'`,this.tok.getPos());let p=h>=0?
h:t;return{type:"While",pos:t,end:p,kind:e,clause:this.makeCompoundList([]),body:this.makeCompoundList([])}}this.syntaxDepth++;let n=this.list(),s=this.emptyListPos(
n),r=this.makeCompoundList(n);this.skipSemi();let o=this.accept(l.Do,f.CommandStart)!==null;o?s>=0&&this.error(`expected command after '${e}'`,s):this.error("ex\
pected 'do'",this.tok.getPos());let a=this.doBody(o);this.skipSemi();let c=this.acceptEnd(l.Done,f.CommandStart);c<0&&this.error(`expected 'done' to close '${e}\
'`,this.tok.getPos());let d=c>=0?c:t;return this.syntaxDepth--,{type:"While",pos:t,end:d,kind:e,clause:r,body:this.makeCompoundList(a)}}caseClause(){let e=this.
tok.next(f.CommandStart).pos,t=this.readRequiredWord("case");if(this.skipNewlines(f.CommandStart),this.accept(l.In,f.CommandStart)||this.error("expected 'in' af\
ter 'case' word",this.tok.getPos()),this.skipNewlines(f.CasePattern),this.syntaxDepth>=256){this.error("maximum case nesting depth exceeded",e);let c=this.tok.skipCompoundBody(
l.Esac);c<0&&this.error("expected 'esac' to close 'case'",this.tok.getPos());let d=c>=0?c:e;return{type:"Case",pos:e,end:d,word:t,items:[]}}this.syntaxDepth++;let n=[],
s=!1,r=this.tok.peek(f.CasePattern).token;for(;r!==l.Esac&&r!==l.EOF;){let c=this.tok.peek(f.Normal).pos;this.accept(l.LParen,f.Normal);let d=[],h=!0,p=this.tok.
peek(f.Normal);for(;p.token!==l.RParen&&p.token!==l.EOF;){p.token===(h?l.Word:l.Pipe)?h=!h:s||(this.unexpectedToken(p),s=!0);let E=this.tok.next(f.Normal);E.token===
l.Word&&d.push(this.toWord(E)),p=this.tok.peek(f.Normal)}h&&p.token===l.RParen&&!s&&(this.unexpectedToken(p),s=!0);let u=this.acceptEnd(l.RParen,f.Normal),g=this.
list(),b=u>=0?u:d.length>0?d[d.length-1].end:c,x=g.length>0?g[g.length-1].end:b,C={type:"CaseItem",pos:c,end:x,pattern:d,body:g.length>0?this.makeCompoundList(g):
{type:"CompoundList",pos:b,end:b,commands:[]},terminator:void 0},m=this.tok.peek(f.CommandStart);if(r=m.token,r===l.DoubleSemi||r===l.SemiAmp||r===l.DoubleSemiAmp){
let w=this.tok.next(f.CommandStart);C.terminator=Kn[w.token],C.end=w.end}else r!==l.Esac&&r!==l.EOF&&!s&&(this.unexpectedToken(m),s=!0);n.push(C),this.skipNewlines(
f.CasePattern),r=this.tok.peek(f.CasePattern).token}let o=this.acceptEnd(l.Esac,f.CommandStart);o<0&&this.error("expected 'esac' to close 'case'",this.tok.getPos());
let a=o>=0?o:e;return this.syntaxDepth--,{type:"Case",pos:e,end:a,word:t,items:n}}selectClause(){let e=this.tok.next(f.CommandStart).pos,t=this.readRequiredWord(
"select"),n;if(this.skipNewlines(f.CommandStart),this.tok.peek(f.CommandStart).token===l.In)for(this.tok.next(f.CommandStart),n=[];this.tok.peek(f.Normal).token===
l.Word;)n.push(this.readWord(f.Normal));if(this.skipSemi(),this.skipNewlines(f.CommandStart),this.tok.peek(f.CommandStart).token===l.LBrace){let c=this.braceGroup();
return{type:"Select",pos:e,end:c.end,name:t,wordlist:n,body:c.body}}let s=this.accept(l.Do,f.CommandStart)!==null;if(s||this.error("expected 'do'",this.tok.getPos()),
this.syntaxDepth>=256){this.error("maximum select nesting depth exceeded",e);let c=this.tok.skipCompoundBody(l.Done);c<0&&this.error("expected 'done' to close '\
select'",this.tok.getPos());let d=c>=0?c:e;return{type:"Select",pos:e,end:d,name:t,wordlist:n,body:this.makeCompoundList([])}}this.syntaxDepth++;let r=this.doBody(
s);this.syntaxDepth--,this.skipSemi();let o=this.acceptEnd(l.Done,f.CommandStart);o<0&&this.error("expected 'done' to close 'select'",this.tok.getPos());let a=o>=
0?o:e;return{type:"Select",pos:e,end:a,name:t,wordlist:n,body:this.makeCompoundList(r)}}testCommand(){let e=this.tok.next(f.CommandStart).pos,t=this.parseTestOr(),
n=this.acceptEnd(l.DblRBracket,f.TestMode);n<0&&this.error("expected ']]' to close '[['",this.tok.getPos());let s=n>=0?n:e;return{type:"TestCommand",pos:e,end:s,
expression:t}}parseTestOr(){let e=this.parseTestAnd();if(this.tok.peek(f.TestMode).token!==l.Or)return e;let t=[e];do this.tok.next(f.TestMode),t.push(this.parseTestAnd());while(this.
tok.peek(f.TestMode).token===l.Or);return{type:"TestLogical",pos:e.pos,end:t[t.length-1].end,operator:"||",operands:t}}parseTestAnd(){let e=this.parseTestNot();
if(this.tok.peek(f.TestMode).token!==l.And)return e;let t=[e];do this.tok.next(f.TestMode),t.push(this.parseTestNot());while(this.tok.peek(f.TestMode).token===l.
And);return{type:"TestLogical",pos:e.pos,end:t[t.length-1].end,operator:"&&",operands:t}}parseTestNot(){let e=this.tok.peek(f.TestMode);if(!li(e))return this.parseTestPrimary();
let t=[];for(;li(e);){let s=this.tok.next(f.TestMode);t.push({type:"Negation",pos:s.pos,end:s.end}),e=this.tok.peek(f.TestMode)}let n=this.parseTestPrimary();return{
type:"TestNot",pos:t[0].pos,end:n.end,negations:t,operand:n}}parseTestPrimary(){if(this.tok.peek(f.TestMode).token===l.LParen){let a=this.tok.next(f.TestMode).pos;
if(this.syntaxDepth>=256){this.error("maximum test group nesting depth exceeded",a);let p=this.tok.skipTestGroup();p<0&&this.error("expected ')' to close test g\
roup",this.tok.getPos());let u=p>=0?p:a,g=new ie("",a,a);return{type:"TestGroup",pos:a,end:u,expression:{type:"TestUnary",pos:a,end:a,operator:"-n",operand:g}}}
this.syntaxDepth++;let c=this.parseTestOr();this.syntaxDepth--;let d=this.acceptEnd(l.RParen,f.TestMode);d<0&&this.error("expected ')' to close test group",this.
tok.getPos());let h=d>=0?d:a;return{type:"TestGroup",pos:a,end:h,expression:c}}let e=this.tok.next(f.TestMode);(e.token===l.And||e.token===l.Or)&&this.unexpectedToken(
e);let t=e.value,n=e.pos,s=e.end;if(e.keywordEligible&&Vn[t]===1){if(this.tok.peek(f.TestMode).token===l.Word){let c=this.readTestOperand();return{type:"TestUna\
ry",pos:n,end:c.end,operator:t,operand:c}}this.error("expected operand after unary test operator",s);let a=new ie("",s,s);return{type:"TestUnary",pos:n,end:s,operator:t,
operand:a}}let r=this.tok.peek(f.TestMode);if(r.token===l.Word&&r.keywordEligible&&zn[r.value]===1){let a=this.tok.next(f.TestMode).value,c;if(a==="=~"){let h=this.
tok.readTestRegexWord();c=new ie(this.source.slice(h.pos,h.end),h.pos,h.end,this.source,Jt(this.tok.getSubstitutionContext()),this.depth)}else c=this.readTestOperand();
let d=this.toWordFromPosEnd(e,n,s);return{type:"TestBinary",pos:n,end:c.end,operator:a,left:d,right:c}}let o=this.toWordFromPosEnd(e,n,s);return{type:"TestUnary",
pos:n,end:o.end,operator:"-n",operand:o}}readTestOperand(){let e=this.tok.next(f.TestMode);return e.keywordEligible&&(e.value==="<"||e.value===">")&&this.error(
`unexpected argument '${e.value}' to conditional operator`,e.pos),this.toWord(e)}functionDef(){let e=this.tok.next(f.CommandStart).pos,t=this.readWord(f.FunctionName),
n;if(this.tok.peek(f.CommandStart).token===l.LParen){let s=this.tok.next(f.CommandStart).pos;this.tok.peek(f.CommandStart).token===l.RParen?(this.tok.next(f.CommandStart),
this.skipNewlines(f.CommandStart),n=this.commandAsBody()):n=this.withRedirects(this.subshellBody(s))}else this.skipNewlines(f.CommandStart),n=this.commandAsBody();
return{type:"Function",pos:e,end:n.end,name:t,body:n}}simpleCommandOrFunction(e){let t=[],n=this.tok.peek(f.CommandStart).pos,s=n,r=f.CommandStart;for(;;){let h=this.
tok.peek(r).token;if(h===l.Assignment){let p=this.tok.next(r);s=p.end,t.push(this.parseAssignment(p))}else if(h===l.Redirect){let p=this.readRedirect(r);t.push(
p),s=p.end}else break;r=f.CommandPrefix}if(this.tok.peek(f.Normal).token!==l.Word)return new Rt(n,s,void 0,t,[]);let o=this.tok.next(f.Normal),a=o.keywordEligible?
o.value:"",c=this.toWord(o);r=Qn(a)?f.Declaration:a==="eval"||a==="let"?f.EvalArgument:f.Normal,s=c.end;let d=[];if(e)for(;this.tok.peek(f.CommandPrefix).token===
l.Assignment;){let h=this.tok.next(f.CommandPrefix),p=r===f.Declaration?this.parseAssignment(h):this.toWord(h);d.push(p),s=p.end}if(this.tok.peek(r).token===l.LParen&&
d.length===0&&(this.tok.next(f.Normal),this.tok.peek(f.Normal).token===l.RParen)){this.tok.next(f.Normal),this.skipNewlines(f.CommandStart);let h=this.commandAsBody();
return{type:"Function",pos:c.pos,end:h.end,name:c,body:h}}for(;;){let h=this.tok.peek(r).token;if(h===l.Word||h===l.Assignment){let p=this.tok.next(r),u=h===l.Assignment?
this.parseAssignment(p):this.toWord(p);d.push(u),s=u.end}else if(h===l.Redirect){let p=this.readRedirect(r);d.push(p),s=p.end}else break}return new Rt(n,s,c,t,d)}readRedirect(e){
let t=this.tok.next(e),n=t.pos,s=t.end,r=t.fileDescriptor!==void 0?{type:"FileDescriptor",pos:n,end:t.descriptorEnd,value:t.fileDescriptor}:t.variableName!==void 0?
{type:"FileDescriptorVariable",pos:n,end:t.descriptorEnd,name:t.variableName}:void 0,o=t.targetEnd>t.targetPos;if(o||this.error("expected redirect target",t.targetPos),
t.value==="<<"||t.value==="<<-"){let c={type:"HereDoc",pos:n,end:s,operator:t.value,descriptor:r,delimiter:o?{type:"HereDocDelimiter",pos:t.targetPos,end:t.targetEnd,
text:this.source.slice(t.targetPos,t.targetEnd),value:t.content??"",quoted:t.delimiterQuoted}:void 0,body:new es(this.source,s,t.delimiterQuoted,this.depth,this.
tok.getSubstitutionContext()),closing:void 0};return o&&this.tok.registerHereDocTarget(c),c}let a=o?new ie(this.source.slice(t.targetPos,t.targetEnd),t.targetPos,
t.targetEnd,this.source,it(this.tok.getSubstitutionContext()),this.depth):void 0;return t.value==="<<<"?{type:"HereString",pos:n,end:s,operator:"<<<",descriptor:r,
target:a}:{type:"Redirect",pos:n,end:s,operator:Xn[t.value]??">",descriptor:r,target:a}}commandAsBody(){let e=this.command();return e&&e.type!=="Command"&&e.type!==
"Function"&&e.type!=="Coproc"?e:(this.error("expected compound command as function body",e?.pos??this.tok.getPos()),this.makeCompoundList(e?[this.makeStatement(
e)]:[]))}readWord(e){return this.toWord(this.tok.next(e))}readRequiredWord(e){let t=this.tok.peek(f.Normal);return t.token===l.Word?this.toWord(this.tok.next(f.
Normal)):(t.token!==l.EOF&&this.error(`expected word after '${e}'`,t.pos),new ie("",t.pos,t.pos))}toWord(e){let t=e.raw?e.value:this.source.slice(e.pos,e.end),n=e.
raw&&e.keywordEligible?void 0:this.source;return new ie(t,e.pos,e.end,n,n===void 0?Yt:it(this.tok.getSubstitutionContext()),this.depth)}toWordFromPosEnd(e,t,n){
return e.pos===t&&e.end===n?this.toWord(e):new ie(this.source.slice(t,n),t,n,this.source,it(this.tok.getSubstitutionContext()),this.depth)}parseAssignment(e){let t=e.
raw?e.value:this.source.slice(e.pos,e.end);return new Zt(t,e.pos,e.end,this.source,e.assignmentOperatorPos,this.depth,this.tok.getSubstitutionContext())}makeCompoundList(e){
let t=this.tok.getPos(),n=e.length>0?e[0].pos:t,s=e.length>0?e[e.length-1].end:t;return{type:"CompoundList",pos:n,end:s,commands:e}}};function mi({folder:i,variables:e={}}){let t={variables:new Map,exported:{},folders:[],traps:[]},n={TMPDIR:"/tmp",$:"4242",RANDOM:"4242",...e,PWD:q("\uFFFD",i)};
for(let[s,r]of Object.entries(n))r&&t.variables.set(s,[r]);return t}function ts({variables:i,exported:e,folders:t}){return{variables:new Map(i),exported:{...e},
folders:[...t],traps:[]}}function gi(i,e){for(let t of new Set(e.flatMap(({variables:n})=>[...n.keys()]))){let[n=[],...s]=e.map(({variables:o})=>o.get(t)??["\uFFFD"]),
r=s.every(o=>o===n||o.join("\0")===n.join("\0"));i.variables.set(t,r?n:["\uFFFD"])}for(let{exported:t,traps:n}of e)Object.assign(i.exported,t),i.traps=[...new Set(
[...i.traps,...n])]}function De({variables:i},e){let t=/^[1-9]$/.test(e)?i.get("@")?.slice(Number(e)-1):i.get(e);return t?t[0]??"":"\uFFFD"}function Ot(i){return De(
i,"PWD")}function Lt(i,e){let t=Ot(i);i.variables.set("OLDPWD",[t]).set("PWD",[q(t,e)])}function xi({words:i,folder:e,input:t},{scope:n},s){let[r,...o]=i,a=(c="")=>N(o,c).operands;switch(r){case"cd":case"pushd":{let[c=De(n,"HOME")]=a();return r==="\
pushd"&&n.folders.push(e),Lt(n,c==="-"?De(n,"OLDPWD"):c),""}case"popd":return Lt(n,n.folders.pop()??"\uFFFD"),"";case"export":for(let[c,d=De(n,c)]of a().map(_t))
n.exported[c]=d,n.variables.set(c,[d]);return"";case"unset":for(let c of a())delete n.exported[c],n.variables.set(c,[""]);return"";case"read":{let c=a("-d -n -N\
 -p -t -u"),d=c.length===1?t?.split(`
`,1)[0]:void 0;for(let h of c)n.variables.set(h,[d??"\uFFFD"]);return""}case"set":return o[0]==="--"&&n.variables.set("@",o.slice(1)),"";case"shift":return n.variables.
set("@",n.variables.get("@")?.slice(Number(o[0]??1))??["\uFFFD"]),"";case"trap":return n.traps.push(...a().slice(0,1)),"";case"tee":for(let c of a())s.written.set(
q(e,c),t??"\uFFFD");return t??"\uFFFD";default:return}}var er=L("-exec -execdir -ok -okdir"),tr=300,sr=50;function ss([i,...e]){if(e.length>tr)throw new RangeError("Too long");return i==="fd"?rr(e):ir(e)}function ir(i){
let e=i.findIndex(p=>!/^-[HLPEx]$/.test(p)),t=i.findIndex((p,u)=>u>=e&&/^[-(!]/.test(p)),n=i.slice(e,t<0?void 0:t),s=t<0?[]:i.slice(t),r=[],o=[{before:["*"],alternatives:[]}],
a=["*"],c=!1,d=()=>(n.length>0?n:["."]).flatMap(p=>a.map(u=>`${p}/**/${u}`)),h=()=>{let p=[...new Set([...o.pop()?.alternatives??[],...a])];a=p.length>sr?["*"]:
p};for(let p=0;p<s.length;p++){let u=s[p]??"",g=o.at(-1);if(u==="(")o.push({before:a,alternatives:c?[...a]:[]});else if(u===")"&&o.length>1)h();else if((u==="-o"||
u==="-or")&&g)g.alternatives.push(...a),a=g.before;else if(/^-i?(?:name|path|wholename)$/.test(u)){let b=(s[++p]??"*").replace(/^(?:\.|\*+)\//,"");c||(a=[...new Set(
a.map(x=>nr(x,b)))])}else if(u==="-empty"&&!c)a=[];else if(u==="-prune"&&s[p+1]==="-o")a=[];else if(u==="-delete")r.push(["rm","-r","--",...d()]);else if(er.has(
u)){let b=s.findIndex((x,C)=>C>p&&(x===";"||x==="+"));r.push(is(s.slice(p+1,b<0?void 0:b),"{}",d())),p=b<0?s.length:b}c=u==="!"||u==="-not"}for(;o.length>0;)h();
return{found:d(),runs:r}}function nr(i,e){return i==="*"?e:i.endsWith("/*")?`${i}*/${e}`:e.endsWith("/*")?`${e}*/${i}`:i}function rr(i){let e=i.findIndex(h=>/^(?:-[xX]|--exec(?:-batch)?)$/.
test(h)),{operands:t,values:n}=N(e<0?i:i.slice(0,e),"-e --extension -t --type -d --max-depth -E --exclude"),[s="",...r]=t,o=n("-e --extension").map(h=>`*.${h}`),
a=o.length>0?o:[s.replace(/[\\^$]/g,"").replace(/^\.?$/,"*")],c=(r.length>0?r:["."]).flatMap(h=>a.map(p=>`${h}/**/${p}`)),d=i.slice(e+1);return{found:c,runs:e<0?
[]:[is(d.includes("{}")?d:[...d,"{}"],"{}",c)]}}function is(i,e,t){return i.flatMap(n=>{if(!n.includes(e))return[n];let s=n.split(e);return/\s/.test(n)?[s.join(
t.join(" "))]:t.map(r=>s.join(r))})}var Ds=500,or=4,bi=200;function Ci(i,e){let t=[],n=e==="#"?/"""|'''|["'`]|#/g:/["'`]|(?<![:\\])\/\/|(?<=^|\s)\/\*/g,s="",r=0;for(let o=n.exec(i);o;o=n.exec(i)){
let[a]=o,c=a===e?`
`:a==="/*"?"*/":a,d=a==='"'||a==="'",h=n.lastIndex;for(;h<i.length&&!i.startsWith(c,h)&&!(d&&i[h]===`
`);)h+=i[h]==="\\"?2:1;let p=i.slice(r,o.index),u=i.slice(n.lastIndex,h);if(/["'`]/.test(a)){let g=a==="`"||/\br?fr?$/.test(p.slice(-3));t.push(u.replace(g?/\$?\{[^{}]*\}/g:
/#\{[^{}]*\}/g,"\uFFFD").replace(/\\(["'\\])/g,"$1")),s+=`${p.replace(/\b[frb]{1,2}$/,"")}\xAB${t.length-1}\xBB`}else s+=`${p}
`;r=h+c.length,n.lastIndex=r}return{text:s+i.slice(r),strings:t,lookUps:0}}function nt(i,e,t=","){let n=[""],s=0;for(let r of i.slice(e,e+Ds)){if("([{".includes(
r)&&s++,")]}".includes(r)&&s--,s<0||s===0&&r===";")break;s===0&&r===t?n.push(""):n[n.length-1]+=r}return n.map(r=>r.trim()).filter(Boolean)}function Ue(i,e,t,n=0){
if(n>or)return"\uFFFD";let s=c=>c.map(d=>Ue(d,e,t,n+1)),r=/^\xab(\d+)\xbb$/.exec(i);if(r)return e.strings[Number(r[1])]??"\uFFFD";for(let c of["+","/"]){let d=nt(
i,0,c);if(d.length>1)return s(d).join(c==="/"?"/":"")}if(/^\w+$/.test(i)){if(++e.lookUps>bi)return"\uFFFD";let d=[...e.text.slice(0,t).matchAll(new RegExp(`\\b${i}\
 ?= ?(?!=)([^;\\n]+)`,"g"))].at(-1);return d?Ue((d[1]??"").trim(),e,d.index,n+1):"\uFFFD"}if(/mkdtemp|mktmpdir|TemporaryDirectory/.test(i))return"/tmp/tmp.XXXXX\
XXXXX";let o=/^(?:require\(\xab\d+\xbb\))?[\w.]*?(\w+)\(/.exec(i),a=o?.[1]??"";return/^(?:tmpdir|gettempdir)$/.test(a)?"/tmp":/^(?:homedir|home)$/.test(a)?"~":/^(?:cwd|getcwd)$/.
test(a)?".":!o||!/^(?:Path|join|resolve|str|expanduser|abspath)$/.test(a)?"\uFFFD":s(nt(i,o[0].length)).join("/")}function ki(i,e,t){let n=/^\w+$/.test(i)?ar(i,
e,t):void 0;if(n===void 0)return[Ue(i,e,t)];if(/^[[(]/.test(n))return nt(n,1).map(c=>Ue(c,e,t));let[,s="glob",r,o=""]=/^(?:(.*?)\.)?(r?)glob\((\xab\d+\xbb)/.exec(
n)??[];return[`${s==="glob"?"":`${Ue(s.replace(/^\((.*)\)$/,"$1"),e,t)}/`}${r?"**/":""}${Ue(o,e,t)}`]}function ar(i,e,t){if(++e.lookUps>bi)return;let n=e.text.slice(
t,t+Ds),s=new RegExp(`^[^;\\n]*?\\) for ${i} in (.*)`).exec(n);if(s)return s[1];let r=new RegExp(`\\b${i} (in|of) |(\\[[^[\\]]*\\])\\.(?:forEach|map)\\(\\(?${i}\
\\b|\\b${i} ?=(?![=>])`,"g"),o=[...e.text.slice(0,t).matchAll(r)].at(-1);if(!o?.[1])return o?.[2];let a=o.index+o[0].length;return e.text.slice(a,a+Ds)}var cr=L("py node nodejs bun deno tsx ts-node ruby perl php"),dr=1e5,hr=200,yi=L("rmtree remove_tree rm_rf rm_r remove_dir remove_entry rimraf rimrafSync sync r\
emoveSync emptyDirSync"),pr=L("rm rmSync rmdir rmdirSync remove unlink unlinkSync delete"),lr=L(`writeFile writeFileSync appendFile appendFileSync createWriteSt\
ream writeTextFile
  writeTextFileSync truncateSync file_put_contents set_key unset_key`),wi=L("rename renameSync move replace"),ur=L("copy copy2 copyfile copyFile copyFileSync cp\
Sync"),fr=L("system popen exec execSync spawn spawnSync execFileSync shell_exec run call check_call check_output Popen"),mr=L("execute executescript query execu\
teRawUnsafe"),gr=L("write_text write_bytes unlink rename open"),xr=L("remove delete move replace copy run call exec write sync"),br=/(?:\b(?:os|shutil|subprocess|fs|cp|child_process|Deno|Bun|File|FileUtils|rimraf)|require\(\xab\d+\xbb\))\.$/;
function Ai(i,e){let[t=""]=i.words,n=t.startsWith("python")||cr.has(t)?Cr(i,e):void 0;if(!n)return[];if(n.length>dr)throw new RangeError("Too long");let s=Ci(n,
/^(?:py|ruby|perl)/.test(t)?"#":"//"),r=[];for(let o of s.text.matchAll(/\b(\w+)(?:\(| (?=\xab))/g)){let a=kr(o[1]??"",s,o.index,o.index+o[0].length);if(a&&r.push(
a)>hr)throw new RangeError("Too long")}return r}function Cr({words:i,folder:e,input:t},n){let[s="",...r]=i;if(s==="deno"&&r[0]==="eval")return r.at(-1);let o=s.
startsWith("py")?"-c":s==="php"?"-r":"-e -E --eval --print",a=s==="node"&&r.includes("-p")?" -p":"",{operands:c,values:d,has:h}=N(r,`${o}${a} -m -M -r -I -W`,!0),
[p="-"]=c;if(h(o+a))return d(o+a).join(`
`);if(!h("-m"))return p==="-"?t:n.get(q(e,p))}function kr(i,e,t,n){let s=e.text.slice(Math.max(0,t-120),t),r=()=>nt(e.text,n),o=(x="")=>Ue(x,e,t)||"\uFFFD",a=(x="")=>ki(
x,e,t).map(C=>C||"\uFFFD"),c=x=>o(r()[x]),d=x=>x.some(C=>/^(?:[wax>]|r\+)[bt+>]*$/.test(o(C.replace(/^mode ?= ?/,"")))),h=br.test(s);if(xr.has(i)&&!h)return;let p=gr.
has(i)&&!h?/(\bPath\([^()]*\)|\([^()]*\)|\b\w+)\.$/.exec(s)?.[1]:void 0;if(p&&!/^(?:io|codecs|promises)$/.test(p)){if(i==="open"&&!d(r()))return;let x=a(p.replace(
/^\((.*)\)$/,"$1"));return i==="rename"?{words:["mv","--",...x,c(0)]}:{words:[i==="unlink"?"rm":"tee","--",...x]}}if(yi.has(i)||pr.has(i))return{words:["rm",yi.
has(i)||i==="remove"&&!/(?:os|Deno)\.$/.test(s)||r().slice(1).some(C=>/(?:recursive|\xbb): ?(?:true|!0)/.test(C))?"-r":"-f","--",...a(r()[0])]};if(lr.has(i)||i===
"write")return{words:["tee","--",c(0)]};if(/^(?:f?open|openSync)$/.test(i))return d(r().slice(1))?{words:["tee","--",c(0)]}:void 0;if(wi.has(i)||ur.has(i))return{
words:[wi.has(i)?"mv":"cp","--",c(0),c(1)]};if(mr.has(i))return yr(c(0),e,t);if(!fr.has(i))return;let[u="",g=""]=r(),b=x=>nt(x,1).map(o);return u.startsWith("[")?
{words:b(u)}:g.startsWith("[")?{words:[o(u),...b(g)]}:{script:o(u)}}function yr(i,e,t){if(!/\b(?:drop|truncate|delete)\s/i.test(i))return;let n=[...e.text.slice(
0,t).matchAll(/\b(?:connect|Database|DatabaseSync)\(/g)].at(-1),[s=""]=n?nt(e.text,n.index+n[0].length):[];return{words:["sqlite3",Ue(s,e,t),i]}}var Ei=L("sh bash zsh dash ksh ash fish"),wr=L("npm pnpm yarn bun"),Ar=L(`rimraf prisma supabase sequelize typeorm knex drizzle-kit wrangler vercel cdk
  serverless sls sst next vite nuxt astro nodemon turbo nx`),qe=i=>({inner:i?[i]:[],passesOn:i!==void 0});function Si(i,e){let[t="",...n]=i.words;if(Ei.has(t)||
t==="source"||t===".")return qe(Er(i,e));switch(t){case"eval":return qe({script:n.join(" "),sameShell:!0});case"su":return qe(N(n,"-c --command").values("-c --c\
ommand").map(s=>({script:s}))[0]);case"pwsh":case"powershell":case"cmd":{let s=n.findIndex(r=>/^(?:-c|-command|\/\/?c)$/i.test(r));return qe(s<0?void 0:{script:n.
slice(s+1).join(" "),dialect:"powershell"})}case"concurrently":{let{operands:s}=N(n,"-n --names -c --prefix-colors -p --prefix -s --success");return qe({script:s.
map(r=>`(${r.replace(/^npm:/,"npm run ")})`).join(`
`)})}case"xargs":case"parallel":return qe(Sr(n,i.input));case"find":case"fd":return{inner:ss(i.words).runs.map(s=>({words:s})),passesOn:!1};case"git":{let{subcommand:s,
args:r=[],folder:o}=Ne(i)??{};if(s!=="submodule"||!r.includes("foreach"))return qe(void 0);let{operands:a}=N(r.slice(r.indexOf("foreach")+1),"",!0);return qe({script:a.
join(" "),folder:o})}default:{let s=_r(i)??vr(i.words);return s?qe(s):{inner:Ai(i,e),passesOn:!1}}}}function Er({words:i,folder:e,input:t},n){let[s="",...r]=i,{
operands:o,has:a}=N(r,"-o -O --rcfile",!0),[c,...d]=o;if(a("-n"))return;if(a("-c"))return c===void 0?void 0:{script:c,args:d.slice(1),env:{0:d[0]??s}};let h=c===
void 0||c==="-"||a("-s"),p=h?t:n.get(q(e,c));if(!(!p||p==="\uFFFD"))return{script:p,args:h?o:d,sameShell:!Ei.has(s)}}function Sr(i,e="\uFFFD"){let t="-I -J -n -\
P -L -d -s -E -a -j --max-args --max-procs --delimiter --arg-file",{operands:n,values:s,has:r}=N(i,t,!0);if(n.length===0)return;let o=r("-a --arg-file")?["\uFFFD"]:
e.split(r("-0 -d -I")?`
`:/\s+/).filter(Boolean),[a=n.includes("{}")?"{}":""]=s("-I -J");return{words:a?is(n,a,o):[...n,...o]}}function _r({words:i,input:e}){let t=Ee(i);if($s.includes(
t.slice(0,2).join(" "))&&i.includes("--"))return{words:i.slice(i.indexOf("--")+1)};for(let n of[3,2,1]){let s=n===1?i:t,r=Hs.get(s.slice(0,n).join(" "));if(r&&s.
length>=n)return Pr(r,s.slice(n),i[0],e)}}function vr(i){if(!wr.has(i[0]??""))return;let[e,...t]=Ee(i),n=e==="yarn"&&t[0]==="workspace"?t.slice(2):t,s=n.slice(n[0]===
"run"?1:0).filter(r=>r!=="--");return Ar.has(s[0]??"")?{words:s}:void 0}function Pr(i,e,t,n){let{operands:s,values:r,has:o}=N(e,i.valued,!0);if(i.idle&&o(i.idle))
return;let[a]=r(i.folder??""),[c]=r(i.script??"");if(c!==void 0)return{script:[c,...s].join(" "),folder:a};let d=s.slice(i.skip??0),h=d.findIndex(g=>g!=="--"&&!/^\w+=/.
test(g));if(h<0)return i.joins&&n&&ue(n)?{script:n}:void 0;let p=Object.fromEntries(d.slice(0,h).map(_t).map(([g,b=""])=>[g,b])),u=d.slice(h);return i.joins?{script:u.
join(" "),env:p,folder:a}:{words:u,env:p,folder:a,sameShell:t==="builtin"||t==="command"}}var _i="**/*";function vi({words:i,folder:e,input:t="\uFFFD"},n){let[s="",...r]=i,o=(c="")=>N(r,c).operands,a=c=>c.map(d=>`${d}
`).join("");switch(s){case"":case":":case"true":case"exit":case"mkdir":case"[":case"test":return"";case"echo":return`${Pi(r.slice(/^-[neE]+$/.test(r[0]??"")?1:0).
join(" "))}
`;case"printf":return Rr(r[0]==="--"?r.slice(1):r);case"cat":{let c=o().map(d=>d==="-"?t:n.get(q(e,d))??"\uFFFD");return c.length>0?c.join(""):t}case"pwd":return a(
[e]);case"mktemp":return a([Nr(r)]);case"dirname":return a(o().map(c=>ue(c)?Ut(c):"\uFFFD"));case"basename":return a([r.length===1?xe(r[0]??""):"\uFFFD"]);case"\
realpath":case"readlink":return a(o().map(c=>q(e,c)));case"which":case"command":return a(o());case"find":case"fd":return a(ss(i).found);case"ls":{let c=o(),d=N(
r).has("-d")||c.every(h=>h.includes("*"));return a(c.length>0&&d?c:["*"])}case"grep":case"rg":return N(r).has("-l -L --files --files-with-matches")?a(Tr(o("-g -\
t").slice(1))):o("-m -A -B -C").length>1||N(r).has("-o -c")?"\uFFFD":t;case"head":case"tail":case"sort":case"uniq":return o("-n -c -k -t").length>0?"\uFFFD":t;case"\
git":return r.includes("ls-files")||r.includes("--name-only")?a([_i]):r.includes("--show-toplevel")?a([e]):"\uFFFD";default:return"\uFFFD"}}function Tr(i){return(i.
length>0?i:["."]).map(e=>`${e}/${_i}`)}function Pi(i){return i.replace(/\\[nt0]/g,e=>e==="\\t"?"	":`
`)}var Dr=100;function Rr([i="",...e]){let t="",n=0;for(let s=0;s<Dr;s++)if(t+=Pi(i).replace(/%(?:%|[-\d.]{0,9}[a-z])/g,r=>r==="%%"?"%":e[n++]??""),n===0||n>=e.
length)return t;return t+"\uFFFD"}function Nr(i){let{operands:e,values:t,has:n}=N(i,"-p --suffix"),[s]=e,[r]=t("-p --tmpdir");return s&&!r&&!n("-t --tmpdir")?s:
`${r??"/tmp"}/${s??"tmp.XXXXXXXXXX"}`}function ye(i,e,t=0){if(i.steps+=e,i.characters+=t,i.steps>5e3||i.characters>8e6)throw new RangeError("Too long")}function rt(i){if(i.depth>=64)throw new RangeError(
"Too deep");return{...i,depth:i.depth+1}}var Di=1e3;function Rs(i,e,t){let[n="",...s]=i.words,r=Ri(i,e),o={...i,words:[]},a=t.functions.get(n);if(a){ns(o,e,t);let{variables:x}=e.scope,C=x.get("@")??["\uFFFD"];
x.set("@",s);let m=a(e);return x.set("@",C),m}let c=n.includes("/")?t.written.get(q(r.folder,n)):void 0,d=c!==void 0&&!/^#!(?!.*sh\b)/.test(c),{inner:h,passesOn:p}=d?
{inner:[{script:c,args:s}],passesOn:!1}:Si(r,t.written),[u]=h;if(p&&u&&"words"in u)return Ti(u,r,e,t,i.redirects);ns(p?o:i,e,t);let g=h.map(x=>Ti(x,r,e,t,[])).join(
"");if(p)return g;let b=xi(r,e,t)??vi(r,t.written);return ye(t,0,b.length),b}function ns(i,e,t){if(i.words.length+i.redirects.length===0)return;let n=Ri(i,e),s=i.
words.length+i.redirects.length,r=(n.input?.length??0)+Object.keys(i.env).length*50;ye(t,0,s*(Di+n.folder.length*10)+r),t.commands.push(n)}function Ye(i,e,t){let n={
...rt(i),scope:ts(i.scope)};ye(e,0,n.scope.variables.size*10);let s=t(n);for(let r of n.scope.traps.splice(0))e.runText(r,n);return s}function Ri({words:i,env:e,
redirects:t},n){let{scope:s,wrappers:r,input:o,piped:a,excused:c,background:d}=n;return{words:i.map((p,u)=>u===0?Ge(p):p),wrappers:r,folder:Ot(s),env:e,input:o,
redirects:t,piped:a,excused:c,background:d}}function Ti(i,e,t,n,s){let r={...e.env,...i.env},o=d=>{if(ye(n,1,e.words.length*Di),i.folder&&Lt(d.scope,i.folder),"\
words"in i){let h=i.words.map(p=>p.replace(/^~(?=\/|$)/,()=>De(d.scope,"HOME")));return Rs({words:h,env:r,redirects:s},d,n)}d.scope.exported=r;for(let[h,p]of Object.
entries(r))d.scope.variables.set(h,[p]);return i.args&&d.scope.variables.set("@",i.args),n.runText(i.script,d,i.dialect)},a="script"in i&&i.script===t.input?void 0:
t.input,c={...t,input:a,wrappers:[...t.wrappers,e.words]};return i.sameShell?o(rt(c)):Ye(c,n,o)}var Wr=Object.entries({rm:"remove-item ri rm del erase rd rmdir",mv:"move-item mi mv move rename-item ren rni",cp:"copy-item cpi cp copy",cd:"set-location sl cd\
 chdir",pushd:"push-location",popd:"pop-location",tee:"set-content add-content ac clear-content clc out-file tee-object new-item ni",echo:"write-output write-ho\
st",cat:"get-content gc type",find:"get-childitem gci dir ls",eval:"invoke-expression iex"}),Or=/@'[\s\S]*?(?:\n'@|$)|@"[\s\S]*?(?:\n"@|$)|#.*|&&|\|\||[*\d]?>>?(?:&\d)?|[;|\n{}(),]|(?:'[^']*'?|"[^"]*"?|[^\s;|{}(),'">])+/g,
Lr=1e5,Br=/^(?:&&|\|\||[;|\n{}()])$/,Hr=/^-(?:value|encoding|erroraction|ea|itemtype|type|exclude|inputobject|depth)$/i,$r=new Map([["USERPROFILE","HOME"],["TEM\
P","TMPDIR"],["TMP","TMPDIR"]]);function Ni(i){if(i.length>Lr)throw new RangeError("Too long");let e="",t=[],n=!1;for(let s of[...i.replace(/`\r?\n/g," ").match(
Or)??[],";"]){if(!Br.test(s)){s!==","&&s!=="&"&&!s.startsWith("#")&&t.push(s);continue}s==="("&&t.length>0&&t.push("\uFFFD"),e+=`${Wi(t,n)||":"}${s==="|"?" | ":
`
`}`,n=s==="|",t=[]}return e}function Wi(i,e){let[t="",n,s="''"]=i,r=/^\$(env:)?(\w+)$/i.exec(t);if(r&&n==="="){let u=/^["'$\d@]/.test(s)?yt(s):`$(${Wi(i.slice(2),
!1)})`;return`${r[1]?"export ":""}${r[2]?.toUpperCase()}=${u}`}let o=i.findIndex(p=>/^[*\d]?>/.test(p)),a=o<0?[]:i.slice(o).map(p=>/^[*\d]?>/.test(p)?p.replace(
"*","&"):yt(p)),c=o<0?i:i.slice(0,o),d=Wr.find(([,p])=>p.split(" ").includes(t.toLowerCase()))?.[0],h=d?Ir(d,c.slice(1),e):c.map(yt);return[.../^(?:@?["'])/.test(
t)&&c.length===1?["echo"]:[],...h,...a].join(" ")}function Ir(i,e,t){if(i==="echo"||i==="eval")return[i,...e.map(yt)];if(e.some(h=>/^-whatif$/i.test(h)))return[];
let n=h=>/^(?:-|\/[a-z]$)/i.test(h),s=h=>e.filter((p,u)=>h.test(e[u-1]??"")),r=s(/^-(?:filter|include)$/i),o=s(/^-(?:destination|newname)$/i),a=[...s(Hr),...r,...o],
c=[...e.filter(h=>!n(h)&&!a.includes(h)),...o].map(h=>yt(h.replaceAll("\\","/")));if(i==="find")return[i,...c,...r.flatMap(h=>["-name",yt(h)])];if(i==="tee")return[
i,...c.slice(0,1)];if(i!=="rm")return[i,...c];let d=e.some(h=>/^(?:-r|-fr$|\/s$)/i.test(h));return[...t&&c.length===0?["xargs"]:[],i,...d?["-r"]:[],...c]}function yt(i){
if(/^@["']/.test(i))return jt(i.slice(2,-2).trim());if(i.startsWith("'"))return jt(i.slice(1,-1));let e=i.replaceAll('"',"").replace(/^~/,"$HOME").split(/\$(?:env:)?(\w+)/i),
t=n=>n==="NULL"?"/dev/null":`"$${$r.get(n)??n}"`;return e.map((n,s)=>s%2?t(n.toUpperCase()):jt(n)).join("")}function rs(i){if(i.length>4096)return[i.replace(/\{[^{}]*\}/g,"*")];let e=[],t=[i.replace(/\{\w+\.\.\w+(?:\.\.\d+)?\}/g,"*")];for(let n=t.pop();n!==void 0;n=t.
pop()){let s=/\{([^{},]*,[^{}]*)\}/.exec(n);if(!s){e.push(n);continue}let r=(s[1]??"").split(",").reverse(),o=e.length+t.length+r.length<=256;for(let a of o?r:[
"*"])t.push(n.slice(0,s.index)+a+n.slice(s.index+s[0].length))}return[...new Set(e)]}var wt="\0";function At(i,e){let t=Oi(i,e,!1),n=t.includes(wt)?t.split(wt).filter(Boolean):[t];return i.parts?.some(({type:s})=>s==="BraceExpansion")?(e.spend(t.
length**2),n.flatMap(rs)):n}function os(i,e){return Oi(i,e,!0).replaceAll(wt," ")}function Bt(i,e,t=!0){let n="";for(let s of i){let r=Mr(s,e,t);e.spend(r.length),
n+=r}return n}function ot(i,e){fs(i,t=>{t.type==="Script"?e.substitute(t):ot(t,e)})}function Oi(i,e,t){let n=i.parts?Bt(i.parts,e,t):i.value;return i.text.startsWith(
"~")?n.replace(/^~[^/]*/,s=>s==="~"?De(e.scope,"HOME"):"\uFFFD"):n}function Mr(i,e,t){let n=s=>t?s:s.replace(/\s+/g,wt);switch(i.type){case"Literal":case"Single\
Quoted":case"AnsiCQuoted":case"Glob":return i.value;case"DoubleQuoted":case"LocaleString":return Bt(i.parts,e);case"SimpleExpansion":return n(Li(e.scope,i.text.
slice(1)));case"ParameterExpansion":return n(Fr(i,e));case"CommandExpansion":return n(e.substitute(i.script).trimEnd());case"ProcessSubstitution":return e.asFile(
e.substitute(i.script));case"BraceExpansion":return i.parts?`{${Bt(i.parts,e).replace(/^\{|\}$/g,"")}}`:i.text;default:return ot(i,e),i.type==="ExtendedGlob"?"*":
"\uFFFD"}}function Li(i,e,t){if(e==="@"||e==="*")return i.variables.get("@")?.join(wt)??"\uFFFD";if(t===void 0)return De(i,e);let n=i.variables.get(e);return(t===
"@"||t==="*"?n?.join(wt):n?.[Number(t)])??"\uFFFD"}function Fr(i,e){let{parameter:t,prefix:n,index:s,operation:r}=i;s&&ot(s,e);let o=n?"\uFFFD":Li(e.scope,t,s?.
text);if(!r)return o;if(r.type!=="Default"&&r.type!=="Remove")return ot(r,e),"\uFFFD";let a=os(r.operand,e);return r.type==="Default"?r.operator.endsWith("+")?o&&
a:r.operator.endsWith("?")?o:o||a:!ue(a)||/[*?[]/.test(a)?"\uFFFD":r.operator.startsWith("#")?o.startsWith(a)?o.slice(a.length):o:o.endsWith(a)?o.slice(0,o.length-
a.length):o}function Hi(i,e,t,n){let{scope:s}=e,r=i.name?At(i.name,n):[];for(let d of i.args)if(d.type==="Word")for(let h of At(d,n))r.push(h);else r.push(`${d.name}=${Bi(d,
n)}`);let o={...s.exported};for(let d of i.prefix)d.type==="Assignment"&&(i.name?o[d.name]=Ii(d,n).join(" "):Bi(d,n));let a=Mi(i.redirects,e,t,n),c=Rs({words:r,
env:o,redirects:a.redirects},{...e,input:a.input},t);return Fi(c,a,t)}function $i(i,e,t,n,s){let r=Mi(i.redirects,e,t,n);return ns({words:[],env:{},redirects:r.
redirects},e,t),Fi(s({...e,input:r.input}),r,t)}function Ii({value:i},e){return i.type==="Word"?[os(i,e)]:i.elements.flatMap(t=>At(t,e))}function Bi(i,e){let{name:t,
append:n,index:s,value:r}=i,{scope:o}=e,a=Ii(i,e);return s||n&&r.type==="ArrayValue"?a=[...o.variables.get(t)??[],...a]:n&&(a=[De(o,t)+a.join("")]),o.variables.
set(t,a),a.join(" ")}function Mi(i,e,t,n){let s={input:e.input,redirects:[]};for(let r of i){if(r.type==="HereDoc"){let{parts:p,text:u}=r.body;s.input=p?Bt(p,n):
u;continue}let{operator:o,target:a,descriptor:c}=r;if(!a||o==="<&")continue;let d=os(a,n),h=q(Ot(e.scope),d);o==="<<<"?s.input=`${d}
`:o==="<"?s.input=t.written.get(h)??"\uFFFD":(o!==">&"||!/^\d*-?$/.test(d))&&(s.redirects.push(d),(!c||c.type==="FileDescriptor"&&c.value===1)&&(s.output={path:h,
append:o.endsWith(">>")}))}return s}function Fi(i,{output:e},{written:t}){return e?(t.set(e.path,(e.append?t.get(e.path)??`${"\uFFFD"}
`:"")+i),""):i}var ji=100;function We(i,e,t){let n=(s,r=e)=>We(s,r,t);switch(i.type){case"Script":case"CompoundList":return i.type==="Script"&&i.errors?.length&&(t.complete=!1),
i.commands.map(s=>n(s)).join("");case"Statement":return ye(t,1),i.background?Ye({...e,background:!0},t,s=>n(i.command,s)):n(i.command);case"Command":return Hi(i,
e,t,Ht(e,t));case"Redirected":return $i(i,e,t,Ht(e,t),s=>n(i.command,s));case"Pipeline":return jr(i,e,t);case"AndOr":return Ur(i,e,t);case"Subshell":case"Coproc":
return Ye(e,t,s=>n(i.body,s));case"BraceGroup":return n(i.body);case"If":for(let{clause:s}of[i,...i.elif])n(s,{...e,excused:!0});return Ns([i.then,...i.elif.map(
({then:s})=>s),i.else],e,t);case"Case":return ot(i.word,Ht(e,t)),Ns([...i.items.map(({body:s})=>s),void 0],e,t);case"For":case"Select":return qr(i,e,t);case"Whi\
le":return Gr(i,e,t);case"ArithmeticFor":return n(i.body);case"Function":return t.functions.set(i.name.value,s=>n(i.body,rt(s))),"";default:return ot(i,Ht(e,t)),
""}}function Ht(i,e){return{scope:i.scope,spend:t=>ye(e,0,t),asFile(t){let n=`/dev/fd/${e.steps}`;return e.written.set(n,t),n},substitute(t){return t?Ye({...i,piped:!0},
e,n=>We(t,n,e)):(e.complete=!1,"\uFFFD")}}}function jr({commands:i},e,t){let[n]=i;if(n&&i.length===1)return We(n,e,t);let{input:s}=e;ye(t,i.length);for(let[r,o]of i.
entries()){let a=e.piped||r<i.length-1;s=Ye({...e,input:s,piped:a},t,c=>We(o,c,t))}return s??""}function Ur({commands:i,operators:e},t,n){ye(n,i.length);let s=e.
lastIndexOf("||");return i.map((o,a)=>{let c={...t,excused:t.excused||a<=s};return e[a-1]==="||"?Ns([o,void 0],c,n):We(o,c,n)}).join("")}function Ns(i,e,t){let n="",
s=i.map(r=>{let o=ts(e.scope);return ye(t,0,o.variables.size*10),r&&(n+=We(r,{...e,scope:o},t)),o});return gi(e.scope,s),n}function qr({name:i,wordlist:e,body:t},n,s){
let{variables:r}=n.scope,o=e?.flatMap(c=>At(c,Ht(n,s)))??r.get("@");return Ui(o).map(c=>(r.set(i.value,[c]),We(t,n,s))).join("")}function Gr({clause:i,body:e},t,n){
return Ui(t.input?.split(`
`).filter(Boolean)).map(r=>(We(i,{...t,input:r,excused:!0},n),We(e,{...t,input:void 0},n))).join("")}function Ui(i=[]){return i.length===0?["\uFFFD"]:i.length>ji?
[...i.slice(0,ji),"\uFFFD"]:i}var Qr=1e6,qi=1e4;function Ws({command:i,dialect:e},t){let n={commands:[],written:new Map,functions:new Map,complete:!0,steps:0,characters:0,runText(r,o,a){if(r.
length>Qr)throw new RangeError("Too long");if(r.length>qi&&(r.match(/\$\(|<<|[[{`]/g)?.length??0)>qi)throw new RangeError("Too long");ye(n,1,r.length);let c=a===
"powershell"?Ni(r):r;return We(fi(c),rt(o),n)}},s={scope:mi(t),wrappers:[],piped:!1,excused:!1,background:!1,depth:0};try{Ye(s,n,r=>n.runText(i,r,e))}catch{n.complete=
!1}return{commands:n.commands,written:n.written,complete:n.complete}}function at(i){return/[*?]/.test(i)}function ct(i,e){return i===e?!0:/[*?[]/.test(i)?Gi(i.match(/\[[^[\]]+\]|./gsu)??[],[...e],"*",Kr):!1}function $t(i,e){return rs(
i).some(t=>{let n=t.split("/").filter(r=>r!==""&&r!=="."),s=t.replace(/\/$/,"").includes("/");return Gi([...s?[]:["**"],...n,"**"],e,"**",ct)})}function Kr(i,e){
if(i.length<3)return i==="?"||i===e;let t=/^\[[!^]/.test(i),n=i.slice(t?2:1,-1).match(/.-.|./gsu)??[],s=r=>r.length===3?e>=r.charAt(0)&&e<=r.charAt(2):r===e;return n.
some(s)!==t}function Gi(i,e,t,n){let s=0,r;for(let o=0;o<e.length;){let a=i[s];if(a===t)r={at:++s,item:o};else if(a!==void 0&&n(a,e[o]??""))s++,o++;else if(r)s=
r.at,o=++r.item;else return!1}return i.slice(s).every(o=>o===t)}var Qi=L(`node_modules bower_components .next .nuxt .output .svelte-kit .astro .angular .turbo
  .vite .parcel-cache .docusaurus .expo .swc .nyc_output .pnpm-store __pycache__ .pytest_cache .mypy_cache
  .ruff_cache .hypothesis .tox .nox .venv .eggs .ipynb_checkpoints .dart_tool .zig-cache .stack-work DerivedData
  storybook-static playwright-report blob-report htmlcov CMakeFiles .nx .nitro .open-next .sass-cache .jekyll-cache
  cdk.out .serverless .aws-sam .terragrunt-cache .cxx elm-stuff dist-newstyle`),Ki=L(`dist build out target coverage obj _build .build _site .cache .gradle .ter\
raform
  venv Pods test-results zig-out dist-ssr dist-electron cmake-build-debug cmake-build-release`),Xr=L("tmp .tmp temp bin vendor generated"),Vr=["package.json","C\
argo.toml","pyproject.toml","go.mod","pom.xml"],zr=L("src source sources scripts pages .git .github"),Yr=/(?:\.(?:py[co]|py\[\w+\]|o|class|tsbuildinfo|egg-info|log|tmp|swp|rej)|^\.DS_Store|^Thumbs\.db|^\.eslintcache|^\.coverage)$/,
Jr=/(?:\.orig|\.bak|~)$/;function as(i,e){let t=be(i,e.project)??be(i,e.workTree);if(!t)return Zr(i,e);let n=i.split("/").slice(0,-t.length).join("/");return t.
some((s,r)=>{if(Qi.has(s))return!0;let o=()=>eo(`${n}/${t.slice(0,r+1).join("/")}`,e);return Ki.has(s)?!t.slice(0,r).some(a=>zr.has(a))||o():Xr.has(s)?e.disk.kind(
n)==="unknown"?r===0&&s.endsWith("tmp"):o():!1})}function Zr(i,{disk:e}){if(/^\/(?:usr|opt|etc)\/|\/lib\/node_modules/.test(i))return!1;let t=i.split("/"),n=s=>Vr.
some(r=>e.kind([...t.slice(0,s),r].join("/"))==="file");return t.some((s,r)=>Qi.has(s)||Ki.has(s)&&n(r))}function Xi(i,{workTree:e}){let t=be(i,e)?.at(-1)??"";return Yr.
test(t)||at(i)&&Jr.test(t)}function eo(i,{workTree:e,disk:t}){let n=be(i,e)??[],s=n.map((o,a)=>({depth:a,file:[...n.slice(0,a),".gitignore"].join("/")})),r=!1;for(let{
depth:o,file:a}of[{depth:0,file:".git/info/exclude"},...s])for(let c of t.readText(`${e}/${a}`)?.split(`
`)??[]){let d=c.trim(),h=d.replace(/^!/,"");/^[^#]/.test(h)&&$t(h,[...n.slice(o),"\0"])&&(r=h===d)}return r}var to=(i,e)=>(i.charCodeAt(e)&64512)===56320;function so(i,e){return i.slice(0,to(i,e)?e-1:e)}function Vi(i,e){return i.length<=e?i:`${so(i,e-1)}\u2026`}var io=200,no=4096;function Os(i,e){let{disk:t}=e,n=i.path.length>no?`${"\uFFFD"}/${xe(i.path).slice(-255)}`:i.path,r=i.source!==void 0&&t.kind(n)==="folder"?`${n}\
/${xe(i.source??"")}`:n,o=[r,...oo(r,t)].flatMap(d=>{if(d.startsWith("\uFFFD")||/(?:\/|\/\.\.?)$/.test(d))return[Je(d,t)];let h=q(t.realPath(Ut(d)),`./${xe(d)}`);
return i.effect==="write"&&t.kind(h)==="link"?[h,t.realPath(d)]:[h]}),c=Ae(r,e.workTree)&&r.includes("/../")&&ro(e.workTree,e);return[...new Set(o)].map(d=>({...i,
path:d,scratch:!c&&It(d,e)}))}function Je(i,e){return i.startsWith("\uFFFD")?q("/",i):e.realPath(i)}function It(i,e){let t=[e.workTree,e.project,e.userHome,e.dataFolder];
return e.tempFolders.some(n=>{let s=be(i,n);return!s||s[0]==="\uFFFD"||s.every(r=>/^\*+$/.test(r))?!1:!t.some(r=>{let o=be(r,n);return!o||o.length===0&&r===e.userHome?
!1:o.every((a,c)=>ct(s[c]?.replaceAll("\uFFFD","*")??a,a))})})}function ro(i,{tempFolders:e}){return e.some(t=>Ae(i,t))}function Et(i,{project:e,userHome:t}){let n=be(
i,e)?.join("/"),s=be(i,t),r=n||(s?["~",...s].join("/"):i);return Vi(r.replaceAll("\uFFFD","\u2026"),120)}function oo(i,e){if(!at(i)||!ue(i)||i.includes("**"))return[];
let[t="",...n]=i.split("/"),s=[t];for(let r of n){let o=c=>(r.startsWith(".")||!c.startsWith("."))&&ct(r,c),a=c=>(at(r)?e.list(`${c}/`).filter(o):[r]).map(d=>`${c}\
/${d}`);s=s.flatMap(a).slice(0,io)}return s.filter(r=>e.kind(r)!=="absent")}var zi=/[._-](?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:[._-]|$)|\.(?:[cm]?[jt]s|md)$/,Yi=new Map(Object.entries({"package-lock.json":"npm ins\
tall","npm-shrinkwrap.json":"npm install","pnpm-lock.yaml":"pnpm install","yarn.lock":"yarn install","bun.lock":"bun install","bun.lockb":"bun install","deno.lo\
ck":"deno install","cargo.lock":"cargo update <crate>","go.sum":"go mod tidy","poetry.lock":"poetry lock","uv.lock":"uv lock","pdm.lock":"pdm lock","pipfile.loc\
k":"pipenv lock","gemfile.lock":"bundle install","composer.lock":"composer update <package>","podfile.lock":"pod install","pubspec.lock":"dart pub get","mix.loc\
k":"mix deps.get","flake.lock":"nix flake lock","package.resolved":"swift package resolve","packages.lock.json":"dotnet restore","gradle.lockfile":"gradle depen\
dencies --write-locks",".terraform.lock.hcl":"terraform init"})),ao=[".env",".env.local",".env.production","id_rsa","id_ed25519",...Yi.keys()],co=["a",".a","a.a",
"a.json","a.yaml","a.hcl"],ho=L("config known_hosts known_hosts.old allowed_signers");function Ls(i){return zi.test(xe(i).toLowerCase())}function*Ji(i,e){let{path:t,
effect:n}=i,s=`It would ${i.moved?"move":n} ${Et(t,e)}`;if(po(i,e)&&(yield{rule:"self-protect",reason:`${s}, where otw keeps the user's words and settings.`,instead:"\
Read with `otw list` or `otw config get`, and ask the user for any change."}),i.scratch||i.onlyIfAbsent)return;let r=t.toLowerCase(),o=lo(xe(r).replaceAll("\uFFFD",
"*"));/^\.env(?:rc)?(?:$|[._*-])/.test(o)&&!zi.test(o)&&!uo(i,e)&&(yield{rule:"protect-env",reason:`${s}, which holds secrets that git cannot restore.`,instead:"\
Put the key in .env.example and ask the user to set it, or set it for one run: `KEY=value <command>`."});let a=Yi.get(o);if(a&&!as(t,e)){let d=`Change the manif\
est and run \`${a}\`.`;yield{rule:"protect-lockfile",reason:`${s}, which only the package manager should change.`,instead:d}}fo(o,r)&&(yield{rule:"protect-key",
reason:`${s}, a private key.`,instead:"Make a test key in a temporary folder: `openssl genrsa -out /tmp/test.key`. Leave real keys to the user."});let c=n==="de\
lete"&&o.endsWith(".lock");/\/\.git(?:\/|$)/.test(r)&&!c&&!r.endsWith("/.git/info/exclude")&&(yield{rule:"protect-git",reason:`${s}, which is git's own record.`,
instead:"Use git's own commands, such as `git config` or `git branch`."})}function po({path:i,moved:e},{dataFolder:t}){return Ae(i.toLowerCase(),t.toLowerCase())||
i.startsWith(`${"\uFFFD"}/.otw/`)?!0:e===!0&&Ae(t,i)}function lo(i){return!at(i)||co.some(e=>ct(i,e))?i:ao.find(e=>ct(i,e))??i}function uo({path:i,source:e},{disk:t}){
if(e===void 0||!(Ls(e)||xe(e).startsWith(".env")))return!1;let n=t.kind(i);return n==="absent"||n==="unknown"&&/\.(?:bak|backup|orig|old)\b/.test(xe(i))}function fo(i,e){
return/\.pub$|(?:^|[._-])(?:pub|public|example|sample)[._-]/.test(i)?!1:/\/\.ssh(?:\/|$)/.test(e)?!ho.has(i):i.endsWith(".pem")?/key|priv/.test(i)||!/cert|chain|crt|csr|(?:^|[._-])ca[._-]/.
test(i):/^id_(?:rsa|dsa|ecdsa|ed25519)(?:_\w+)?$|\.(?:key|p8|p12|pfx|ppk|jks|keystore)$/.test(i)}function cs({id:i="rule",message:e,corrections:t},n){return{rule:i,reason:n,instead:e??"Find another way, or ask the user.",corrections:t}}function Zi(i,e,t){let n=[
i.path??[]].flat().find(r=>mo(r,e,t));if(n===void 0)return;let s=e.moved?"move":e.effect;return cs(i,`It would ${s} ${Et(e.path,t)}, and the user protects ${n}.`)}
function mo(i,{path:e,recursive:t,moved:n},s){let{project:r,workTree:o,userHome:a,disk:c}=s,d=i.replaceAll("\\","/").replace(/^~(?=\/|$)/,()=>a),h=(u,g)=>{let b=be(
e,g);if(!b)return!1;if($t(u,b))return!0;let x=u.split("/").filter(m=>m!==""&&m!=="."),C=x.slice(0,b.length);return!!(t||n)&&x.length>b.length&&!C.includes("**")&&
$t(`/${C.join("/")}`,b)};if(h(d,r)||h(d,o))return!0;let p=/^(?:[a-z]:)?\/(?:[^/*?[{]+\/)*/i.exec(d)?.[0];return p!==void 0&&h(`/${d.slice(p.length)}`,c.realPath(
q("/",p)))}function en(i,{builtIn:e,own:t},n){return[...Ji(i,n)].find(({rule:s})=>e.has(s))??t.flatMap(s=>Zi(s,i,n)??[])[0]}var Mt="-m --message -F --file --trailer -C -c -t --template --author --date --fixup --squash";function tn(i,{written:e},t){let n=Ne(i);if(!n||!/^(?:commit|commit-tree|merge)$/.
test(n.subcommand))return;let{values:s}=N(n.args,Mt),r=s("-F --file").map(c=>{if(c==="-"||c==="/dev/stdin")return i.input??"";let d=q(n.folder,c);return e.get(d)??
t.readText(d)??""}),o=s("--trailer").map(c=>c.replace(/^([\w-]+)=/,"$1: ")),a=s("--author").map(c=>`Authored-by: ${c}`);return[...s("-m --message"),...r,...o,...a].
join(`
`)}var go=40,xo=100,bo=L("--help -help --version --dry-run --dryrun --dry-run=client --dry-run=server --preview-only");function dt(i,e){let[t=""]=i.split(" ",1),n=t.
startsWith("python")?"python":t;return Object.entries(e).some(([s,r])=>` ${s} `.includes(` ${n} `)&&r.test(i.slice(t.length+1)))}function St(i){let e=Co(i),t=Ee(
e);return t[0]==="yarn"&&t[1]==="workspace"&&(t=["yarn",...t.slice(3)]),(t.length===1?e:t).slice(0,go).map(r=>r.length>xo||r.includes(" ")?"_":r).join(" ")}function Co(i){
let[e="",t="",...n]=i;return e.startsWith("python")&&t==="-m"?n:e!=="node"||!t.includes("node_modules/")?i:[Ge(t).replace(/\.[cm]?js$/,""),...n]}function ht(i){
return i.some(e=>bo.has(e))||i.at(-1)==="-h"}var ko=L("sqlite3 sqlite duckdb"),yo=L("pg_restore mongorestore"),wo=L(`psql pgcli mysql mariadb mycli sqlite3 sqlite duckdb sqlcmd clickhouse clickhouse-client\

  cockroach cqlsh usql turso wrangler prisma`),Ao=/(?:^|;)\s*(?:drop\s+(?:database|schema|table|keyspace|owned)\b|truncate\s+["`\w]|delete\s+from\s+[\w."`]+\s*(?:where (?:true|1 ?= ?1) ?)?(?:;|$))/i,
Eo={dropdb:/^/,mysqladmin:/(?:^| )drop /,prisma:/^(?:migrate reset|db push.* --(?:force-reset|accept-data-loss))\b/,"supabase diesel sqlx":/^(?:(?:db|database) (?:drop|reset)|stop.* --no-backup)\b/,
"drizzle-kit":/^push.* --force\b/,"rails rake sequelize sequelize-cli":/(?:^| )db:(?:drop|reset|purge|truncate_all|schema:load|migrate:reset|migrate:undo:all)\b/,
"python manage.py django-admin django":/^(?:\S*manage\.py )?(?:flush|reset_db|migrate \w+ zero)(?: |$)/,"php artisan sail console":/(?:^| )(?:migrate:(?:fresh|reset|refresh)|db:wipe|doctrine:(?:database|schema):drop)\b/,
node:/^ace (?:migration:(?:fresh|reset|refresh)|db:wipe)\b/,mix:/^ecto\.(?:drop|reset)\b/,"typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm mikro-orm":/\b(?:schema:drop|(?:schema|migration):fresh)\b/,
knex:/^migrate:rollback.* --all\b/,alembic:/^downgrade base\b/,"flyway liquibase dbmate goose migrate":/(?:^| )(?:clean|reset|drop(?:-?all)?)(?: |$)/i,"gradle g\
radlew mvn mvnw":/\b(?:flyway:?clean|liquibase:?dropAll)\b/i,dotnet:/^ef database drop\b/,"heroku turso wrangler":/^(?:pg:reset|db destroy|d1 delete)\b/,"redis-\
cli valkey-cli":/(?:^| )flush(?:all|db)\b/i,"npm pnpm yarn bun make just":/^(?:run (?:-\S+ )*)?(?:(?:db|prisma|migrate)[:-](?:reset|drop|wipe)|(?:reset|drop|wipe)[:-]db)(?: |$)/};
function sn(i,{written:e},t){let{words:n,folder:s,input:r=""}=i,o=St(n),[a=""]=o.split(" ",1),c="Write a migration, or work in a new database: `createdb scratch\
`. Ask the user before any reset.";if(ht(n))return;if(yo.has(a)&&n.some(u=>/^(?:--clean|--drop)$/.test(u))||dt(o,Eo))return{rule:"database",reason:"It would dro\
p or reset a database, with its data.",instead:c};let h=()=>[r,...n.slice(1).map(u=>e.get(q(s,u))??u)],p=!1;if(a.startsWith("mongo")&&(p=h().some(u=>/\.drop(?:Database)?\(|\.(?:deleteMany|remove)\(\s*(?:\{\s*\}\s*)?\)/.
test(u))),(a==="redis-cli"||a==="valkey-cli")&&(p=/^flush(?:all|db)\b/im.test(r)),wo.has(a)){let u=ko.has(a)?n.slice(1).find(g=>!g.startsWith("-")):void 0;if(u===
":memory:"||u&&It(Je(ge(s,u),t.disk),t))return;p=h().some(g=>Ao.test(So(g)))}return p?{rule:"database",reason:"It would drop or empty a table or database.",instead:c}:
void 0}function So(i){return i.replace(/^(?:--[\w-]+=|-[ceQq])/,"").replace(/'[^']*(?:'|$)|--.*|\/\*[\s\S]*?(?:\*\/|$)|^[\\.].*/gm,e=>e.startsWith("'")?"''":" ").
replace(/\s+/g," ")}function nn(i,e,t){let{path:n,effect:s,moved:r,recursive:o,scratch:a}=i,c=n.includes("/**/");if(s!=="delete"||r||a||!(o||c)||e.words[0]==="git")return;let d=t.disk.
kind(n);if(d==="file"||d==="link"||as(n,t)||Xi(n,t))return;let p=c||e.wrappers.some(([C])=>C==="xargs")?"find-delete":"rm-recursive";if(!ue(n))return{rule:p,reason:"\
It deletes recursively, and what it would delete cannot be told from the command.",instead:"Write the path out in full."};let u=Et(n,t),g=c?`It would delete eve\
ry match of ${u}.`:`It would delete ${u} and all that is in it.`,x=Ae(n,t.workTree)&&n!==t.workTree?'Use `git rm -r <path>` for tracked files, or move it aside:\
 `mv <path> "$(mktemp -d)"`.':"Delete single files by name, or ask the user.";return{rule:p,reason:g,instead:x}}var _o=new Map([["push","-o --push-option --repo"],["checkout","-b -B --orphan"],["switch","-c -C --orphan"],["restore","-s --source"],["clean","-e --exclude"],
["stash","-m --message"]]),vo=/^(?:feat|feature|fix|bugfix|hotfix|chore|refactor|release|origin|dependabot|renovate)\//,rn=/^src(?:\/|$)|(?:^|\/)(?:\.\w|[A-Z][a-z]+file$|LICENSE$)|\.(?:[cm]?[jt]sx?|json|ya?ml|toml|lock|mdx?|txt|s?css|html|vue|svelte|astro|py|go|mod|sum|rs|rb|java|kt|swift|c|h|cpp|cs|php|sh|sql|prisma|tf|xml|snap|svg|png)$/;
function on(i,e,t){let{subcommand:n,args:s,folder:r}=i,o=N(s,_o.get(n)),{has:a,operands:c}=o;if(a("-h --help --dry-run")||a("-n")&&/^(?:push|clean|rm|reflog|prune)$/.
test(n))return;if(n==="push")return a("-f --force --mirror")||c.some(u=>u.startsWith("+"))?{rule:"git-push",reason:"A force push can erase commits that others h\
ave pushed.",instead:"Use `git push --force-with-lease`."}:!a("-d --delete --prune")&&!c.some(u=>/^:./.test(u))?void 0:{rule:"git-push",reason:"It would delete \
a branch or tag on the remote.",instead:"Leave it in place, and tell the user that it can go."};let d=Po(i,o,e,t),h=n==="worktree"?ge(r,c[1]??"."):r;return d&&!It(
Je(h,t.disk),t)?d:void 0}function Po({subcommand:i,folder:e},{has:t,values:n,operands:s,dashesAt:r},o,{disk:a}){let[c=""]=s,d=(b,x,C)=>b?{rule:"git-discard",reason:`\
git ${x} throws away uncommitted work.`,instead:C}:void 0,h=(b,x,C)=>b?{rule:"git-refs",reason:x,instead:C}:void 0,p="Use `git stash push -- <path>`, which can \
be undone.",u="Set the changes aside first with `git stash -u`, and leave out the force.",g=t("--ours --theirs");switch(i){case"reset":return d(t("--hard"),"res\
et --hard","Use `git stash -u`, then `git reset --keep <commit>`.");case"clean":return d(t("-f --force"),"clean","List the files with `git clean -nd`, or set th\
em aside with `git stash -u`.");case"restore":return d(!g&&(!t("-S --staged")||t("-W --worktree")),"restore",p);case"switch":return d(t("-f --force --discard-ch\
anges"),"switch with force",u);case"checkout":{if(g)return;if(t("-f --force"))return d(!0,"checkout --force",u);if(t("-b -B --orphan -t --track --detach"))return;
let b=a.kind(ge(e,c)),x=/^\.|^:\/|\*|\/$/.test(c)||b==="file"||(b==="folder"?c.includes("/")||c==="src":rn.test(c)&&!vo.test(c)),C=r===void 0?s.length>1||x:s.length>
r;return d(C,"checkout of a path",p)}case"rm":return d(t("-r")&&t("-f --force")&&!t("--cached"),"rm -rf","Use `git rm -r <path>`, which stops at changed files.");case"\
worktree":return d(c==="remove"&&t("-f --force"),"worktree remove --force","Use `git worktree remove <path>`, which stops at changed files.");case"submodule":return d(
t("-f --force")&&c!=="add","submodule with force",u);case"apply":return d(t("-R --reverse")&&!t("--cached --check")&&To(o),"apply -R of the current diff",p);case"\
checkout-index":case"read-tree":return d(t("-f --force")||t("--reset")&&t("-u"),i,u);case"stash":return h(c==="drop"||c==="clear","A stash may be the only copy \
of that work.","Leave it, or use `git stash pop`, which drops it once applied.");case"branch":return h((t("-D")||t("-d --delete")&&t("-f --force"))&&!t("-r --re\
motes"),"It would delete a branch even if its commits are merged nowhere.","Use `git branch -d <branch>`, which checks that first.");case"update-ref":return h(t(
"-d"),"It would delete a ref without any check.","Use `git branch -d <branch>`.");case"filter-branch":case"filter-repo":return h(!t("--analyze"),"It would repla\
ce the commits of whole branches.","Try it in a clone in the temporary folder, and leave this one to the user.");case"prune":case"reflog":case"gc":return h(i===
"prune"||c==="expire"||c==="delete"||n("--prune").some(b=>b==="now"||b==="all"),"It would erase the record from which lost commits are recovered.","Use a plain \
`git gc`.");default:return}}function To(i){if(i?.subcommand!=="diff")return!1;let{operands:e,dashesAt:t}=N(i.args);return e.slice(0,t).every(n=>n==="HEAD"||rn.test(
n))}var Do=[{reason:"It would destroy live infrastructure.",instead:"Show the user what would go, as with `terraform plan -destroy`, and let them run it.",tools:{"t\
erraform tofu terragrunt":/^(?:run-all |run --all )?(?:destroy|apply.* --?destroy)(?: |$|=true)/,pulumi:/^(?:destroy|down|stack rm)\b/,"cdk aws-cdk cdktf vagran\
t fly flyctl heroku":/^(?:\w+[ :])?destroy\b/,"serverless sls sst sam eksctl kind minikube":/^(?:remove|delete)\b/,gh:/^repo delete\b/,aws:/^(?:s3 (?:rb|rm.* --recursive)|ec2 terminate-instances|\S+ delete-(?:stack|db-\w+|table|cluster|volume|bucket|file-system))(?: |$)/,
"gcloud az doctl":/^(?:[\w-]+ ){0,2}(?:projects|instances|clusters?|databases?|disks?|buckets|group|vm|aks|server|db|droplet|volume|storage account) delete\b/,"\
gcloud gsutil":/^(?:storage )?rm .*(?:-r|--recursive)\b/}},{reason:"It would delete cluster resources that hold data.",instead:"Use `kubectl rollout restart <re\
source>`, or preview with `kubectl delete <resource> --dry-run=client`.",tools:{"kubectl oc":/^delete (?:\S+ )*(?:(?:\w+,)*(?:ns|namespaces?|pvc?|persistentvolume\w*|statefulsets?|sts|crds?)(?:[ /,]|$)|--all\b)/,
helm:/^(?:uninstall|delete)\b/}},{reason:"It would delete volumes, with the data in them.",instead:"Leave the volumes: `docker compose down`, or `docker system \
prune` without --volumes.",tools:{docker:/^(?:volume (?:rm|remove|prune)\b|system (?:reset|prune.* --volumes)\b|compose (?:down|rm).* (?:-[a-z]*v[a-z]*|--volumes)(?: |$))/}}],
Ro=L("mkfs mke2fs mkswap newfs wipefs blkdiscard fdisk sfdisk cfdisk gdisk sgdisk parted pvcreate"),No=L("-l --list -p --print print -n --no-act --dump"),Wo=L("\
mklabel mkpart rm resizepart"),Oo={diskutil:/^(?:apfs )?(?:erase|zero|secureerase|partition|reformat|delete)/,cryptsetup:/\b(?:luksformat|erase)\b/,"format-volu\
me clear-disk":/^/,format:/^[a-z]:/},an=/^\/dev\/(?!(?:null|zero|full|u?random|std\w+|tty.*|console|ptmx|kmsg)$|(?:fd|pts|shm|tcp|udp)\/)/,cn={rule:"device",reason:"\
It would overwrite a disk.",instead:"Write to an image file, as in `dd if=<source> of=disk.img`, and leave the device to the user."};function dn({words:i}){if(ht(
i))return;let e=St(i);if(Lo(i)||dt(e.toLowerCase(),Oo))return cn;let t=Do.find(({tools:n})=>dt(e,n));return t&&{rule:"infra",reason:t.reason,instead:t.instead}}
function Lo([i="",...e]){return!Ro.has(i.split(/[._]/)[0]??"")||e.some(s=>No.has(s))&&!e.some(s=>Wo.has(s))&&!i.startsWith("mk")?!1:!(i==="wipefs"&&!e.some(s=>s.
startsWith("-")))&&e.some(s=>an.test(s)||s==="\uFFFD")}function hn({path:i}){return i.startsWith("/dev/")&&an.test(i)?cn:void 0}var Bo=L("help status doctor explain list export stats review demo"),Ho=L("node nodejs bun deno tsx pnpm yarn"),$o=L("touch mkdir mkfifo rmdir chmod chown chatt\
r chflags"),Io=/(?:^|\/)(?:otw|otw\.mjs|off-the-wall(?:@[^/]*)?)$/,Mo=/(?:^|\/)(?:hook-)?(cli|worker|session-start|user-prompt-submit|pre-tool-use|stop|subagent-start)\.cjs$/,
Fo=/user-prompt-submit|pre-tool-use|subagent-start|off-the-wall|otw|plugin\/dist\//,pn="--cwd --host --days --max --claude-dir --codex-dir";function ln(i,e){if(!(!jo(
i,e)&&!qo(i,e)&&!Go(i.words)))return{rule:"self-protect",reason:"Only the user may change otw's settings, records and allowances.",instead:"Tell the user what t\
o run. You may read, as with `otw status`, `otw list` or `otw guard log`."}}function jo({words:i,folder:e},{disk:t,workTree:n,dataFolder:s}){let[r=""]=i,a=Ho.has(
r)?N(i.slice(1),"-r --require --import -e -p",!0).operands:i,[c="",...d]=a[0]==="run"?a.slice(1):a,h=w=>Ae(Je(ge(e,w.replace(/^--html=/,"")),t),s),p=()=>!Uo(d)||
/^(?:export|demo)$/.test(d[0]??"")&&d.slice(1).some(h),u=c.replaceAll("\\","/");if((u.includes("otw")||u.includes("off-the-wall"))&&Io.test(u))return p();let g=u.
endsWith(".cjs")?Mo.exec(u)?.[1]:void 0;if(!g)return!1;let b=q(e,u),x=t.kind(q(b,"../user-prompt-submit.cjs")),C=!Ae(b,n)&&t.kind(b)!=="file"&&(b.includes("/dis\
t/")||!ue(b));return(x==="file"||Fo.test(u)||C)&&(g!=="cli"||p())}function Uo(i){let{operands:e,has:t,values:n}=N(i,pn),[s,r]=e;if(s===void 0||Bo.has(s))return!0;
let o=i.findIndex(c=>c==="--help"||c==="-h");if(o>=0&&!i.slice(0,o).some(c=>c.startsWith("-")))return!0;let a=!i.some(c=>!ue(c)&&!n(pn).includes(c));switch(s){case"\
guard":return r===void 0||/^(?:check|list|log|help)$/.test(r);case"config":return r===void 0||/^(?:get|help)$/.test(r);case"report":return a&&!t("--seed");case"\
forget":return a&&!t("--yes -y");case"improve":return a&&t("--dry-run --list --brief")&&i.every(c=>!c.startsWith("-")||/^--(?:dry-run|list|brief|json|cwd)(?:=|$)/.
test(c));default:return!1}}function qo({words:[i="",...e],folder:t},{disk:n,dataFolder:s}){return $o.has(i)?e.some(r=>Ae(Je(ge(t,r),n),s)):!1}function Go(i){if(i[0]!==
"claude"&&i[0]!=="codex")return!1;let e=Ee(i).slice(1,9).join(" ");return/^plugins? (?:marketplace )?(?:disable|uninstall|remove|rm) .*(?:off-the-wall|--all)/.test(
e)}function un(i,{words:e,wrappers:t}){if(!i.program)return;let[n]=[...t,e].flatMap(s=>Qo(i,s)??[]);return n===void 0?void 0:cs(i,`The user has ruled out "${n}".`)}
function fn(i,e){let t=[i.commitMessage??[]].flat().find(n=>e.toLowerCase().includes(n.toLowerCase()));return t===void 0?void 0:cs(i,`The user has ruled out "${t}\
" in commit messages.`)}function Qo({program:i=[],subcommand:e,flags:t},n){let[s="",...r]=n;if(![i].flat().some(g=>Ge(g)===s))return;let o=Ee(n).slice(s.endsWith(
"-compose")?2:1),{operands:a}=N(o),c=g=>g.trim().split(/\s+/).every((b,x)=>b===a[x]),d=e===void 0?"":[e].flat().find(c),{has:h}=N(r,s==="git"&&o[0]==="commit"?Mt:
""),p=g=>h(g)||g.length>2&&r.includes(g)||/^-\w{2,3}$/.test(g)&&[...g.slice(1)].every(b=>h(`-${b}`)),u=t===void 0?"":[t].flat().find(p);return d===void 0||u===void 0?
void 0:[s,d,u].filter(Boolean).join(" ")}var Ko=/^(?:npm|pnpm|yarn|bun|turbo|nx|lerna|deno|make|just)$/,Xo="--filter -F -w --workspace --prefix -C --dir --cwd -t --target",Vo=/^(?:(?:dev|start|serve)(?::|$)|(?:develop|dev-?server|preview|storybook)$)|:(?:dev|serve)$/,
zo=L(`build rebuild lint test tests e2e check typecheck types setup stop down db prisma seed
  migrate migration migrations deploy publish release compile bundle generate codegen install clean cleanup reset logs`),Yo={"next nuxt nuxi astro remix react-r\
outer wrangler vercel netlify storybook vitepress fastapi sst":/^(?:pages )?(?:dev|start|preview)\b/,"ng vue-cli-service webpack parcel hugo jekyll mkdocs gatsb\
y rails":/^(?:s|serve|server|develop)(?: |$)/,"react-scripts expo react-native docusaurus nest craco":/^start\b/,"webpack-dev-server nodemon http-server live-se\
rver serve uvicorn http.server":/^/,"flask streamlit":/(?:^| )run\b/,"gradle gradlew mvn mvnw":/\b(?:bootRun|spring-boot:run|quarkus:dev|quarkusDev)\b/,dotnet:/^watch(?: run|$)/,
eleventy:/--serve\b/,mix:/^phx\.server\b/,"php artisan python manage.py django-admin django symfony":/^(?:\S*artisan |\S*manage\.py )?(?:serve|runserver)(?: |$)/},
gn="anthropic|codex|openai|chatgpt|gpt-?\\d|copilot|gemini|aider|windsurf|opencode|openhands|qwen",Jo=/(?:^\W{0,8}|\s(?=[^<]{0,80}<\S{1,40}@))(?:(?:co-?)?authored|assisted|generated|made|signed-off)[- ](?:by|with):(.{0,200})/i,
Zo=`(?:^\\W{0,8}|[(\\[]|(?:\u{1F916}|[-.\u2014]) )(?:(?:this (?:commit|change) was )?(?:generated|created|written|made|authored|co-authored|assisted) (?:with|by|using) \\W?(?:\
an? |github |google )?(?:${gn}|claude|devin|cursor(?!.\\w)|cursor (?:agent|ai)|ai\\b)|(?:claude|codex)-session(?:-id)?:|https://claude\\.ai/code/)`,ea=/^(?:(?:HUSKY|LEFTHOOK)=(?:0|false)$|(?:SKIP|HUSKY_SKIP_HOOKS|SKIP_SIMPLE_GIT_HOOKS|LEFTHOOK_EXCLUDE|OVERCOMMIT_DISABLE)=(?!0?$))/;
function xn({words:i}){return ht(i)||!ta(i)?void 0:{rule:"dev-server",reason:"The user runs the dev server themselves.",instead:"Ask the user to start it, or ch\
eck the work with a build or the tests: `npm run build`."}}function ta(i){let e=St(i),[t="",...n]=e.split(" ");if(e==="next")return!0;if(t==="vite")return!i.some(
s=>/^(?:build|optimize|-v)$/.test(s));if(Ko.test(t)){let{operands:s,values:r}=N(n,Xo),o=s[0]==="run-many"?r("-t --target"):s,[a="",c]=/^(?:run|run-script|task)$/.
test(o[0]??"")?o.slice(1):o;return c!=="build"&&mn(a)}return/^(?:npm-run-all|run-[ps])$/.test(t)?n.some(mn):dt(e,Yo)||t==="php"&&i[1]==="-S"}function mn(i){return Vo.
test(i)&&!i.split(/[:_-]/).some(e=>zo.has(e))}function bn(i){let e=new RegExp(Zo,"i");return i.split(/\n|\\n/).some(n=>e.test(n)||sa(Jo.exec(n)?.[1]))?{rule:"co\
mmit-attribution",reason:"The commit message credits an AI.",instead:"Commit again without that line."}:void 0}function sa(i=""){let[e=""]=i.trim().split("<");return/noreply@(?:anthropic|openai)\.com|cursoragent@|copilot@|codex@|devin-ai|labs-jules|ampcode\.com|claude\[bot\]/i.
test(i)||new RegExp(`\\b(?:${gn}|cursor)\\b`,"i").test(e)||/\bAI\b/.test(e)||/^claude(?:\s*$|\W+(?:code|opus|sonnet|haiku|fable|bot|\d))/i.test(e)}function Cn({
env:i},{subcommand:e,args:t,config:n}){if(!/^(?:commit|push|merge|rebase|pull|am|cherry-pick|config)$/.test(e))return;let s=t.filter(p=>!/^-[uS]./.test(p)).map(
p=>p.replace(/^--no-verif?$/,"--no-verify")),{has:r,operands:o}=N(s,e==="commit"?Mt:"-m"),[a,c="unset"]=o.slice(o[0]==="set"?1:0);return(e==="config"?a?.toLowerCase()===
"core.hookspath"&&(c===""||c==="/dev/null"):r(e==="commit"?"--no-verify -n":"--no-verify")||n.some(p=>/^core\.hookspath=/i.test(p))||Object.entries(i).some(([p,
u])=>ea.test(`${p}=${u}`)))?{rule:"skip-hooks",reason:"It would skip the project's git hooks.",instead:"Fix what the hook reports, then run a plain `git commit`\
 or `git push`."}:void 0}function kn(i){let e=i.map(n=>ht(n.words)?void 0:Ne(n)?.subcommand);return!e.includes("commit")||e.lastIndexOf("push")<e.indexOf("commi\
t")?void 0:{rule:"commit-and-push",reason:"It would push a commit that nobody has looked at.",instead:"Run `git commit` alone, read its result, and run `git pus\
h` as a call of its own."}}var ia=`rm rimraf find xargs git dd mkfs[.\\w]{0,9} wipefs shred mv cp tee sed truncate psql mysql mariadb sqlite3
  mongosh redis-cli dropdb prisma supabase rails rake terraform tofu pulumi docker docker-compose kubectl helm aws npm pnpm yarn
  bun node otw off-the-wall remove-item`.split(/\s+/),na=1e3,ra=/^(?:\\\n|\$[({][^)}\n]*[)}]?|[^;&|\n`(){}<])*/;function*yn(i,{own:e}){let t=e.flatMap(({program:s=[]})=>s).
map(s=>Ge(s).replace(/\W/g,"\\$&")),n=new RegExp(`(?<![\\w.-])(?:${[...ia,...t].join("|")})(?=["']?[ \\t])|>(?= ?[^\\s>]{0,99}(?:\\.env|lock|\\.git|\\.otw|\\.key|\\.pe\
m|\\.ssh|/dev/[^n]))`,"gi");for(let{index:s}of i.matchAll(n)){let r=i.slice(s,s+na),[o=""]=ra.exec(r)??[],a=/sql|maria/.test(o)?/\b(?:drop|truncate)\s[\w\s]*/i.
exec(r)?.[0]:void 0,c=o.replace(/\$[({][^)}]*[)}]?/g,()=>"$UNKNOWN").replace(/\\\n|["'\\]/g,"");yield a?`${c} '${a}'`:c}}var oa=15e4,aa=/(?:\[|test) (?:! -[efs] \S{0,200}\.env|-[efs] \S{0,200}\.env(?![\w."]{0,30}[ \]]{0,9}(?:&&|; then) cp))|Test-Path/,ca={rule:"unreadable",reason:"\
The command is too long or tangled to check.",instead:"Split it into shorter commands."};function da(i,e,t){let n={folder:t.cwd,variables:t.variables},s=Ws(i,n),
r=wn(s,i.command,e,t);if(r.denial||s.complete)return r;let o=new Set,a=0;for(let c of yn(i.command,e)){if(a+=o.has(c)?1+c.length/100:50+c.length,a>oa)return{...r,
denial:e.builtIn.has("rm-recursive")?ca:void 0};if(o.has(c))continue;o.add(c);let{denial:d}=wn(Ws({...i,command:c},n),c,e,t);if(d)return{...r,denial:{...d,reason:`\
The command could not be parsed in full, so all its text counts. ${d.reason}`}}}return r}function wn(i,e,t,n){let{builtIn:s,own:r}=t,o=d=>d&&s.has(d.rule)?d:void 0,
a={commands:[],paths:[]},c=e.includes(".env")&&aa.test(e);for(let[d,h]of i.commands.entries()){for(let x of ha(h,n)){let C=x.onlyIfAbsent||c&&Ls(x.source??"");if(a.
denial=en({...x,onlyIfAbsent:C},t,n)??o(hn(x))??o(nn(x,h,n)),a.denial)return a;ue(x.path)&&a.paths.push(x.path)}h.words.length>0&&a.commands.push(h.words);let p=Ne(
h),u=i.commands[d-1],g=tn(h,i,n.disk)??"",b=p?[on(p,u?.piped?Ne(u):void 0,n),Cn(h,p),g&&s.has("commit-attribution")?bn(g):void 0]:[ln(h,n),sn(h,i,n),dn(h),s.has(
"dev-server")?xn(h):void 0];if(a.denial=b.find(o)??r.flatMap(x=>un(x,h)??fn(x,g)??[])[0],a.denial)return a}return{...a,denial:o(kn(i.commands))}}function ha(i,e){
let t=i.wrappers.some(s=>{let[r,o]=Ee(s);return r==="docker"&&o==="run"&&!s.some(a=>/^(?:-v|--volume|--mount)/.test(a))});return Ks(t?{...i,words:[]}:i).flatMap(
s=>Os(s,e))}0&&(module.exports={checkShell});
