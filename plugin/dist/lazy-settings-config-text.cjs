"use strict";var Q=Object.defineProperty;var Me=Object.getOwnPropertyDescriptor;var He=Object.getOwnPropertyNames;var We=Object.prototype.hasOwnProperty;var Je=(e,r)=>{for(var t in r)Q(e,t,{get:r[t],enumerable:!0})},De=(e,r,t,n)=>{if(r&&typeof r=="object"||typeof r=="function")for(let i of He(r))!We.call(e,i)&&i!==
t&&Q(e,i,{get:()=>r[i],enumerable:!(n=Me(r,i))||n.enumerable});return e};var ze=e=>De(Q({},"__esModule",{value:!0}),e);var gn={};Je(gn,{parseConfig:()=>un,withSetting:()=>an});module.exports=ze(gn);function _(e,r=!1){let t=e.length,n=0,i="",o=0,c=16,l=0,s=0,g=0,u=0,d=0;function h(a,b){let m=0,p=0;for(;m<a||!b;){let f=e.charCodeAt(n);if(f>=48&&f<=57)p=p*16+
f-48;else if(f>=65&&f<=70)p=p*16+f-65+10;else if(f>=97&&f<=102)p=p*16+f-97+10;else break;n++,m++}return m<a&&(p=-1),p}function y(a){n=a,i="",o=0,c=16,d=0}function A(){
let a=n;if(e.charCodeAt(n)===48)n++;else for(n++;n<e.length&&j(e.charCodeAt(n));)n++;if(n<e.length&&e.charCodeAt(n)===46)if(n++,n<e.length&&j(e.charCodeAt(n)))for(n++;n<
e.length&&j(e.charCodeAt(n));)n++;else return d=3,e.substring(a,n);let b=n;if(n<e.length&&(e.charCodeAt(n)===69||e.charCodeAt(n)===101))if(n++,(n<e.length&&e.charCodeAt(
n)===43||e.charCodeAt(n)===45)&&n++,n<e.length&&j(e.charCodeAt(n))){for(n++;n<e.length&&j(e.charCodeAt(n));)n++;b=n}else d=3;return e.substring(a,b)}function L(){
let a="",b=n;for(;;){if(n>=t){a+=e.substring(b,n),d=2;break}let m=e.charCodeAt(n);if(m===34){a+=e.substring(b,n),n++;break}if(m===92){if(a+=e.substring(b,n),n++,
n>=t){d=2;break}switch(e.charCodeAt(n++)){case 34:a+='"';break;case 92:a+="\\";break;case 47:a+="/";break;case 98:a+="\b";break;case 102:a+="\f";break;case 110:
a+=`
`;break;case 114:a+="\r";break;case 116:a+="	";break;case 117:let f=h(4,!0);f>=0?a+=String.fromCharCode(f):d=4;break;default:d=5}b=n;continue}if(m>=0&&m<=31)if(U(
m)){a+=e.substring(b,n),d=2;break}else d=6;n++}return a}function T(){if(i="",d=0,o=n,s=l,u=g,n>=t)return o=t,c=17;let a=e.charCodeAt(n);if(Y(a)){do n++,i+=String.
fromCharCode(a),a=e.charCodeAt(n);while(Y(a));return c=15}if(U(a))return n++,i+=String.fromCharCode(a),a===13&&e.charCodeAt(n)===10&&(n++,i+=`
`),l++,g=n,c=14;switch(a){case 123:return n++,c=1;case 125:return n++,c=2;case 91:return n++,c=3;case 93:return n++,c=4;case 58:return n++,c=6;case 44:return n++,
c=5;case 34:return n++,i=L(),c=10;case 47:let b=n-1;if(e.charCodeAt(n+1)===47){for(n+=2;n<t&&!U(e.charCodeAt(n));)n++;return i=e.substring(b,n),c=12}if(e.charCodeAt(
n+1)===42){n+=2;let m=t-1,p=!1;for(;n<m;){let f=e.charCodeAt(n);if(f===42&&e.charCodeAt(n+1)===47){n+=2,p=!0;break}n++,U(f)&&(f===13&&e.charCodeAt(n)===10&&n++,
l++,g=n)}return p||(n++,d=1),i=e.substring(b,n),c=13}return i+=String.fromCharCode(a),n++,c=16;case 45:if(i+=String.fromCharCode(a),n++,n===t||!j(e.charCodeAt(n)))
return c=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return i+=A(),c=11;default:for(;n<t&&S(a);)n++,a=e.charCodeAt(n);if(o!==
n){switch(i=e.substring(o,n),i){case"true":return c=8;case"false":return c=9;case"null":return c=7}return c=16}return i+=String.fromCharCode(a),n++,c=16}}function S(a){
if(Y(a)||U(a))return!1;switch(a){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function x(){let a;do a=T();while(a>=12&&a<=
15);return a}return{setPosition:y,getPosition:()=>n,scan:r?x:T,getToken:()=>c,getTokenValue:()=>i,getTokenOffset:()=>o,getTokenLength:()=>n-o,getTokenStartLine:()=>s,
getTokenStartCharacter:()=>o-u,getTokenError:()=>d}}function Y(e){return e===32||e===9}function U(e){return e===10||e===13}function j(e){return e>=48&&e<=57}var ae;
(function(e){e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]="_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e._3=51]=
"_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]="d",e[e.
e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",
e[e.p=112]="p",e[e.q=113]="q",e[e.r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]="x",e[e.y=121]="y",e[e.z=122]=
"z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.
L=76]="L",e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.W=87]=
"W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=93]="c\
loseBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",
e[e.openBracket=91]="openBracket",e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(ae||(ae={}));var O=new Array(20).fill(0).map((e,r)=>" ".repeat(r)),B=200,Z={" ":{"\n":new Array(B).fill(0).map((e,r)=>`
`+" ".repeat(r)),"\r":new Array(B).fill(0).map((e,r)=>"\r"+" ".repeat(r)),"\r\n":new Array(B).fill(0).map((e,r)=>`\r
`+" ".repeat(r))},"	":{"\n":new Array(B).fill(0).map((e,r)=>`
`+"	".repeat(r)),"\r":new Array(B).fill(0).map((e,r)=>"\r"+"	".repeat(r)),"\r\n":new Array(B).fill(0).map((e,r)=>`\r
`+"	".repeat(r))}},pe=[`
`,"\r",`\r
`];function K(e,r,t){let n,i,o,c,l;if(r){for(c=r.offset,l=c+r.length,o=c;o>0&&!R(e,o-1);)o--;let m=l;for(;m<e.length&&!R(e,m);)m++;i=e.substring(o,m),n=Xe(i,t)}else
i=e,n=0,o=0,c=0,l=e.length;let s=Ge(t,e),g=pe.includes(s),u=0,d=0,h;t.insertSpaces?h=O[t.tabSize||4]??$(O[1],t.tabSize||4):h="	";let y=h==="	"?"	":" ",A=_(i,!1),
L=!1;function T(){if(u>1)return $(s,u)+$(h,n+d);let m=h.length*(n+d);return!g||m>Z[y][s].length?s+$(h,n+d):m<=0?s:Z[y][s][m]}function S(){let m=A.scan();for(u=0;m===
15||m===14;)m===14&&t.keepLines?u+=1:m===14&&(u=1),m=A.scan();return L=m===16||A.getTokenError()!==0,m}let x=[];function a(m,p,f){!L&&(!r||p<l&&f>c)&&e.substring(
p,f)!==m&&x.push({offset:p,length:f-p,content:m})}let b=S();if(t.keepLines&&u>0&&a($(s,u),0,0),b!==17){let m=A.getTokenOffset()+o,p=h.length*n<20&&t.insertSpaces?
O[h.length*n]:$(h,n);a(p,o,m)}for(;b!==17;){let m=A.getTokenOffset()+A.getTokenLength()+o,p=S(),f="",N=!1;for(;u===0&&(p===12||p===13);){let X=A.getTokenOffset()+
o;a(O[1],m,X),m=A.getTokenOffset()+A.getTokenLength()+o,N=p===12,f=N?T():"",p=S()}if(p===2)b!==1&&d--,t.keepLines&&u>0||!t.keepLines&&b!==1?f=T():t.keepLines&&(f=
O[1]);else if(p===4)b!==3&&d--,t.keepLines&&u>0||!t.keepLines&&b!==3?f=T():t.keepLines&&(f=O[1]);else{switch(b){case 3:case 1:d++,t.keepLines&&u>0||!t.keepLines?
f=T():f=O[1];break;case 5:t.keepLines&&u>0||!t.keepLines?f=T():f=O[1];break;case 12:f=T();break;case 13:u>0?f=T():N||(f=O[1]);break;case 6:t.keepLines&&u>0?f=T():
N||(f=O[1]);break;case 10:t.keepLines&&u>0?f=T():p===6&&!N&&(f="");break;case 7:case 8:case 9:case 11:case 2:case 4:t.keepLines&&u>0?f=T():(p===12||p===13)&&!N?
f=O[1]:p!==5&&p!==17&&(L=!0);break;case 16:L=!0;break}u>0&&(p===12||p===13)&&(f=T())}p===17&&(t.keepLines&&u>0?f=T():f=t.insertFinalNewline?s:"");let q=A.getTokenOffset()+
o;a(f,m,q),b=p}return x}function $(e,r){let t="";for(let n=0;n<r;n++)t+=e;return t}function Xe(e,r){let t=0,n=0,i=r.tabSize||4;for(;t<e.length;){let o=e.charAt(
t);if(o===O[1])n++;else if(o==="	")n+=i;else break;t++}return Math.floor(n/i)}function Ge(e,r){for(let t=0;t<r.length;t++){let n=r.charAt(t);if(n==="\r")return t+
1<r.length&&r.charAt(t+1)===`
`?`\r
`:"\r";if(n===`
`)return`
`}return e&&e.eol||`
`}function R(e,r){return`\r
`.indexOf(e.charAt(r))!==-1}var V;(function(e){e.DEFAULT={allowTrailingComma:!1}})(V||(V={}));function ge(e,r=[],t=V.DEFAULT){let n=null,i=[],o=[];function c(s){Array.isArray(i)?i.push(s):n!==null&&(i[n]=s)}return C(e,{onObjectBegin:()=>{let s={};c(s),o.
push(i),i=s,n=null},onObjectProperty:s=>{n=s},onObjectEnd:()=>{i=o.pop()},onArrayBegin:()=>{let s=[];c(s),o.push(i),i=s,n=null},onArrayEnd:()=>{i=o.pop()},onLiteralValue:c,
onError:(s,g,u)=>{r.push({error:s,offset:g,length:u})}},t),i[0]}function W(e,r=[],t=V.DEFAULT){let n={type:"array",offset:-1,length:-1,children:[],parent:void 0};
function i(s){n.type==="property"&&(n.length=s-n.offset,n=n.parent)}function o(s){return n.children.push(s),s}C(e,{onObjectBegin:s=>{n=o({type:"object",offset:s,
length:-1,parent:n,children:[]})},onObjectProperty:(s,g,u)=>{n=o({type:"property",offset:g,length:-1,parent:n,children:[]}),n.children.push({type:"string",value:s,
offset:g,length:u,parent:n})},onObjectEnd:(s,g)=>{i(s+g),n.length=s+g-n.offset,n=n.parent,i(s+g)},onArrayBegin:(s,g)=>{n=o({type:"array",offset:s,length:-1,parent:n,
children:[]})},onArrayEnd:(s,g)=>{n.length=s+g-n.offset,n=n.parent,i(s+g)},onLiteralValue:(s,g,u)=>{o({type:Ye(s),offset:g,length:u,parent:n,value:s}),i(g+u)},onSeparator:(s,g,u)=>{
n.type==="property"&&(s===":"?n.colonOffset=g:s===","&&i(g))},onError:(s,g,u)=>{r.push({error:s,offset:g,length:u})}},t);let l=n.children[0];return l&&delete l.
parent,l}function P(e,r){if(!e)return;let t=e;for(let n of r)if(typeof n=="string"){if(t.type!=="object"||!Array.isArray(t.children))return;let i=!1;for(let o of t.
children)if(Array.isArray(o.children)&&o.children[0].value===n&&o.children.length===2){t=o.children[1],i=!0;break}if(!i)return}else{let i=n;if(t.type!=="array"||
i<0||!Array.isArray(t.children)||i>=t.children.length)return;t=t.children[i]}return t}function C(e,r,t=V.DEFAULT){let n=_(e,!1),i=[],o=0;function c(k){return k?()=>o===0&&k(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter()):
()=>!0}function l(k){return k?w=>o===0&&k(w,n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter()):()=>!0}function s(k){return k?
w=>o===0&&k(w,n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter(),()=>i.slice()):()=>!0}function g(k){return k?()=>{o>0?o++:k(
n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter(),()=>i.slice())===!1&&(o=1)}:()=>!0}function u(k){return k?()=>{o>0&&o--,o===
0&&k(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter())}:()=>!0}let d=g(r.onObjectBegin),h=s(r.onObjectProperty),y=u(r.onObjectEnd),
A=g(r.onArrayBegin),L=u(r.onArrayEnd),T=s(r.onLiteralValue),S=l(r.onSeparator),x=c(r.onComment),a=l(r.onError),b=t&&t.disallowComments,m=t&&t.allowTrailingComma;
function p(){for(;;){let k=n.scan();switch(n.getTokenError()){case 4:f(14);break;case 5:f(15);break;case 3:f(13);break;case 1:b||f(11);break;case 2:f(12);break;case 6:
f(16);break}switch(k){case 12:case 13:b?f(10):x();break;case 16:f(1);break;case 15:case 14:break;default:return k}}}function f(k,w=[],ue=[]){if(a(k),w.length+ue.
length>0){let H=n.getToken();for(;H!==17;){if(w.indexOf(H)!==-1){p();break}else if(ue.indexOf(H)!==-1)break;H=p()}}}function N(k){let w=n.getTokenValue();return k?
T(w):(h(w),i.push(w)),p(),!0}function q(){switch(n.getToken()){case 11:let k=n.getTokenValue(),w=Number(k);isNaN(w)&&(f(2),w=0),T(w);break;case 7:T(null);break;case 8:
T(!0);break;case 9:T(!1);break;default:return!1}return p(),!0}function X(){return n.getToken()!==10?(f(3,[],[2,5]),!1):(N(!1),n.getToken()===6?(S(":"),p(),G()||
f(4,[],[2,5])):f(5,[],[2,5]),i.pop(),!0)}function Ve(){d(),p();let k=!1;for(;n.getToken()!==2&&n.getToken()!==17;){if(n.getToken()===5){if(k||f(4,[],[]),S(","),
p(),n.getToken()===2&&m)break}else k&&f(6,[],[]);X()||f(4,[],[2,5]),k=!0}return y(),n.getToken()!==2?f(7,[2],[]):p(),!0}function Pe(){A(),p();let k=!0,w=!1;for(;n.
getToken()!==4&&n.getToken()!==17;){if(n.getToken()===5){if(w||f(4,[],[]),S(","),p(),n.getToken()===4&&m)break}else w&&f(6,[],[]);k?(i.push(0),k=!1):i[i.length-
1]++,G()||f(4,[],[4,5]),w=!0}return L(),k||i.pop(),n.getToken()!==4?f(8,[4],[]):p(),!0}function G(){switch(n.getToken()){case 3:return Pe();case 1:return Ve();case 10:
return N(!0);default:return q()}}return p(),n.getToken()===17?t.allowEmptyContent?!0:(f(4,[],[]),!1):G()?(n.getToken()!==17&&f(9,[],[]),!0):(f(4,[],[]),!1)}function Ye(e){switch(typeof e){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":{if(e){if(Array.isArray(e))return"\
array"}else return"null";return"object"}default:return"null"}}function de(e,r,t,n){let i=r.slice(),c=W(e,[]),l,s;for(;i.length>0&&(s=i.pop(),l=P(c,i),l===void 0&&t!==void 0);)typeof s=="string"?t={[s]:t}:t=[t];if(l)if(l.type===
"object"&&typeof s=="string"&&Array.isArray(l.children)){let g=P(l,[s]);if(g!==void 0)if(t===void 0){if(!g.parent)throw new Error("Malformed AST");let u=l.children.
indexOf(g.parent),d,h=g.parent.offset+g.parent.length;if(u>0){let y=l.children[u-1];d=y.offset+y.length}else d=l.offset+1,l.children.length>1&&(h=l.children[1].
offset);return E(e,{offset:d,length:h-d,content:""},n)}else return E(e,{offset:g.offset,length:g.length,content:JSON.stringify(t)},n);else{if(t===void 0)return[];
let u=`${JSON.stringify(s)}: ${JSON.stringify(t)}`,d=n.getInsertionIndex?n.getInsertionIndex(l.children.map(y=>y.children[0].value)):l.children.length,h;if(d>0){
let y=l.children[d-1];h={offset:y.offset+y.length,length:0,content:","+u}}else l.children.length===0?h={offset:l.offset+1,length:0,content:u}:h={offset:l.offset+
1,length:0,content:u+","};return E(e,h,n)}}else if(l.type==="array"&&typeof s=="number"&&Array.isArray(l.children)){let g=s;if(g===-1){let u=`${JSON.stringify(t)}`,
d;if(l.children.length===0)d={offset:l.offset+1,length:0,content:u};else{let h=l.children[l.children.length-1];d={offset:h.offset+h.length,length:0,content:","+
u}}return E(e,d,n)}else if(t===void 0&&l.children.length>=0){let u=s,d=l.children[u],h;if(l.children.length===1)h={offset:l.offset+1,length:l.length-2,content:""};else if(l.
children.length-1===u){let y=l.children[u-1],A=y.offset+y.length,L=l.offset+l.length;h={offset:A,length:L-2-A,content:""}}else h={offset:d.offset,length:l.children[u+
1].offset-d.offset,content:""};return E(e,h,n)}else if(t!==void 0){let u,d=`${JSON.stringify(t)}`;if(!n.isArrayInsertion&&l.children.length>s){let h=l.children[s];
u={offset:h.offset,length:h.length,content:d}}else if(l.children.length===0||s===0)u={offset:l.offset+1,length:0,content:l.children.length===0?d:d+","};else{let h=s>
l.children.length?l.children.length:s,y=l.children[h-1];u={offset:y.offset+y.length,length:0,content:","+d}}return E(e,u,n)}else throw new Error(`Can not ${t===
void 0?"remove":n.isArrayInsertion?"insert":"modify"} Array index ${g} as length is not sufficient`)}else throw new Error(`Can not add ${typeof s!="number"?"ind\
ex":"property"} to parent of type ${l.type}`);else{if(t===void 0)throw new Error("Can not delete in empty document");return E(e,{offset:c?c.offset:0,length:c?c.
length:0,content:JSON.stringify(t)},n)}}function E(e,r,t){if(!t.formattingOptions)return[r];let n=J(e,r),i=r.offset,o=r.offset+r.content.length;if(r.length===0||
r.content.length===0){for(;i>0&&!R(n,i-1);)i--;for(;o<n.length&&!R(n,o);)o++}let c=K(n,{offset:i,length:o-i},{...t.formattingOptions,keepLines:!1});for(let s=c.
length-1;s>=0;s--){let g=c[s];n=J(n,g),i=Math.min(i,g.offset),o=Math.max(o,g.offset+g.length),o+=g.content.length-g.length}let l=e.length-(n.length-o)-i;return[
{offset:i,length:l,content:n.substring(i,o)}]}function J(e,r){return e.substring(0,r.offset)+r.content+e.substring(r.offset+r.length)}var be=_,me;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=
3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharact\
er"})(me||(me={}));var he;(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",
e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="\
TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCom\
mentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=
17]="EOF"})(he||(he={}));var ye=ge,ee=W,ne=P;var ke;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.
ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=
8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="Unexpec\
tedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnic\
ode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(ke||(ke={}));function Te(e){switch(e){case 1:return"I\
nvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"Com\
maExpected";case 7:return"CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"\
UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeC\
haracter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}function we(e,r,t,n){return de(e,r,t,n)}function te(e,r){let t=r.slice(0).sort((i,o)=>{let c=i.offset-o.offset;return c===0?i.length-o.length:c}),n=e.length;for(let i=t.
length-1;i>=0;i--){let o=t[i];if(o.offset+o.length<=n)e=J(e,o);else throw new Error("Overlapping edit");n=o.offset}return e}function F(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var Ce=(e,r)=>(e.charCodeAt(r)&64512)===56320;function en(e,r){return e.slice(0,Ce(e,r)?r-1:r)}function re(e,r){return e.length<=r?e:`${en(e,r-1)}\u2026`}var nn=/[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;function D(e){return e.replace(nn,r=>`\\u${r.charCodeAt(0).toString(16).padStart(4,
"0")}`)}var Ae=["claude","codex"];var Oe=["rm-recursive","find-delete","git-push","git-discard","git-refs","device","database","infra","protect-env","protect-lockfile","protect-key","protect-git"],
tn=["dev-server","commit-attribution","commit-and-push","skip-hooks"],rn={off:["self-protect"],standard:[...Oe,"self-protect"],strict:[...Oe,...tn,"self-protect"]},
ie=rn.strict;var se=["program","path","commitMessage"],oe=[...se,"subcommand","flags","corrections"],Le=["id","message","folder"],Se=100,Ne=1e3,on=e=>typeof e=="string"&&e.trim()!==
""&&e.length<=Ne;function Ee(e){if(!F(e))return'must be an object, such as {"program": "npm", "message": "Use pnpm."}';for(let[r,t]of Object.entries(e)){let n=t===
void 0?void 0:sn(r,t);if(n)return n}if(se.filter(r=>e[r]).length!==1)return`must have exactly one of ${se.join(", ")}`;if((e.subcommand||e.flags)&&!e.program)return"\
needs a program for its subcommand or flags"}function sn(e,r){let t=oe.includes(e)&&Array.isArray(r)?r:[r],n=i=>t.every(o=>i.test(o));if(!oe.includes(e)&&!Le.includes(
e))return`has the unknown key ${JSON.stringify(e)}; use ${[...oe,...Le].join(", ")}`;if(e==="corrections"&&!Array.isArray(r))return"needs a list of ids for corr\
ections";if(!t.every(on))return`needs text of 1 to ${Ne} characters for ${e}`;if(t.length>Se||t.length===0&&e!=="corrections")return`needs 1 to ${Se} values for\
 ${e}`;if(e==="id"&&!n(/^[\w.-]{1,60}$/))return"needs an id of up to 60 letters, digits and dashes";if(e==="program"&&!n(/^\S+$/))return"needs one word for prog\
ram; put the rest in subcommand or flags";if(e==="flags"&&!n(/^-\S+$/))return'needs flags such as "-f" or "--force"';if(e==="folder"&&!n(/^(?:~$|~?[\\/]|[a-z]:[\\/])/i))
return"needs an absolute folder, or one that starts with ~"}function ve(){return{capture:!0,recall:!0,routing:!0,recallWide:!0,recallAtAction:!0,quoteLength:200,scope:"directory",captureHeadless:!1,ignore:[],notify:"save\
d",judge:{mode:"model",dailyLimit:200},models:{claude:{},codex:{}},guard:{preset:"standard",enable:[],disable:[],protect:[],rules:[]},review:{mode:"evidence",checks:[]},
feedback:{enabled:!0}}}var I=(e,r)=>t=>r(t)?void 0:`must be ${e}`,fe=e=>typeof e=="string"&&e.trim()!==""&&D(e)===e,v={holds:"literal",check:I("true or false",e=>typeof e=="boolean")},
ln={holds:"text",check:I("a model name",fe)},Ie=(e,r)=>({holds:"literal",check:I(`a whole number from ${e} to ${r}`,t=>Number.isInteger(t)&&Number(t)>=e&&Number(
t)<=r)}),M=(...e)=>({holds:"text",check:I(`one of ${e.join(", ")}`,r=>e.includes(r))}),xe=1e3,z=e=>({holds:"list",check(r){if(!Array.isArray(r))return"must be a\
 list, such as []";if(r.length>xe)return`must hold at most ${xe} items`;let t=r.findIndex(n=>e(n)!==void 0);return t<0?void 0:`item ${t+1} ${e(r[t])}`}}),le=z(I(
"one line of text",fe)),je=z(I(`one of ${ie.join(", ")}`,e=>ie.includes(e))),fn=z(I("an absolute folder, or one that starts with ~",e=>fe(e)&&/^(?:~$|~[\\/]|[\\/]|[a-z]:[\\/])/i.
test(e))),_e=new Map([["capture",v],["recall",v],["routing",v],["recallWide",v],["recallAtAction",v],["quoteLength",Ie(20,2e3)],["scope",M("directory","reposito\
ry")],["captureHeadless",v],["ignore",fn],["notify",M("saved","all","off")],["judge.mode",M("model","offline")],["judge.dailyLimit",Ie(0,1e6)],...Ae.flatMap(e=>[
`judge.${e}`,`models.${e}.small`,`models.${e}.mid`,`models.${e}.large`].map(r=>[r,ln])),["guard.preset",M("standard","strict","off")],["guard.enable",je],["guar\
d.disable",je],["guard.protect",le],["guard.rules",z(Ee)],["review.mode",M("evidence","always","off")],["review.checks",le],["feedback.enabled",v],["feedback.ke\
ywords",le]]);function cn(e){return[..._e.keys()].some(r=>r.startsWith(`${e}.`))}function Be(e){let r=ve();return $e(r,e,[])??{settings:r}}function $e(e,r,t){for(let[
n,i]of Object.entries(r)){let o=[...t,n],c=o.join("."),l=_e.get(c);if(!l&&!cn(c))return{path:o,problem:"is not a setting"};if(n.includes("."))return{path:o,problem:"\
must be written as nested objects"};if(l){let s=l.check(i);if(s)return{path:o,problem:s};e[n]=i}else{if(!F(i))return{path:o,problem:"must be an object, such as \
{}"};let s=$e(e[n],i,o);if(s)return s}}}var ce={allowTrailingComma:!0};function un(e){let r=Ue(e);if(!r.ok)return r;let t=Be(r.value);if("settings"in t)return{ok:!0,value:t.settings};let n=ee(e,[],ce),
i=(n&&ne(n,t.path)?.parent?.offset)??0,o=D(re(t.path.join("."),80));return{ok:!1,reason:`line ${Re(e,i)}: "${o}" ${t.problem}`}}function an(e,r,t){let n=e.trim()===
""?`{}
`:e,i=Ue(n);if(!i.ok)return i;let o=r.split(".").map(s=>/^\d+$/.test(s)?Number(s):s);if(t===void 0)return{ok:!0,value:pn(n,o)};let c=/^[ \t]+(?=")/m.exec(n)?.[0]??
"  ",l=we(n,o,t,{formattingOptions:{insertSpaces:!c.includes("	"),tabSize:c.length},getInsertionIndex:()=>0});return{ok:!0,value:te(n,l)}}function pn(e,r){let t=ee(
e,[],ce),n=t&&ne(t,r),i=n?.parent?.type==="property"?n.parent:n;if(!i)return e;let o=i.parent?.children??[],c=Fe(e,i)??Fe(e,o[o.indexOf(i)-1]),l=[{offset:i.offset,
length:i.length,content:"\0"}];return c!==void 0&&l.push({offset:c,length:1,content:""}),te(e,l).replace(/^[ \t]*\0[ \t]*\r?\n|\0/m,"")}function Fe(e,r){if(!r)return;
let t=be(e,!0);return t.setPosition(r.offset+r.length),t.scan(),e[t.getTokenOffset()]===","?t.getTokenOffset():void 0}function Ue(e){if(e.trim()==="")return{ok:!1,
reason:"line 1: the file is empty; write {} or delete it"};let r=[],t=ye(e,r,ce),[n]=r;if(n){let i=Te(n.error).replace(/\B[A-Z]/g," $&");return{ok:!1,reason:`li\
ne ${Re(e,n.offset)}: not valid JSON (${i.toLowerCase()})`}}return F(t)?{ok:!0,value:t}:{ok:!1,reason:"line 1: must be a JSON object"}}function Re(e,r){return e.
slice(0,r).split(/\r\n?|\n/).length}0&&(module.exports={parseConfig,withSetting});
