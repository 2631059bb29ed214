// Built from packages/dashboard by `npm run build:hermes`. Edit the sources there.
import{host as Sr,ROUTES_AREA as xr,SIDEBAR_NAV_AREA as _r,STATUSBAR_AREAS as Er}from"@hermes/plugin-sdk";var se=e=>e instanceof Error?e.message:String(e);function _o(e){let t=se(e).match(/"error": ?("(?:[^"\\]|\\.)*")/)?.[1];return t?JSON.parse(t):"The engine does \
not answer. If it was started again, `sentinel page` gives its new link."}var dt=e=>async(t,o)=>{let n=await e(`/call/${t}`,o??{}).catch(r=>{throw new Error(_o(
r))});if(!n.ok)throw new Error(n.error);return n.result};import{useEffect as Bo,useState as Ao}from"react";import{createContext as Eo,useContext as Co,useEffect as ut,useRef as Oo,useState as Ye,useSyncExternalStore as To}from"react";var Je=Eo(void 0),W=()=>Co(Je),ae=e=>new Promise(t=>setTimeout(t,e));function Mo(e){return document.addEventListener("visibilitychange",e),()=>document.removeEventListener(
"visibilitychange",e)}var ge=()=>To(Mo,()=>!document.hidden),Ro=400,Po=2e3;function pt(e){let[t,o]=Ye({refreshCount:0,offline:void 0}),n=ge();return ut(()=>{let r=n;
return(async()=>{for(let s;r;)try{s=(await e("changes",{after:s})).revision,r&&o(({refreshCount:i})=>({refreshCount:i+1,offline:void 0})),await ae(Ro)}catch(i){
s=void 0,r&&o(({refreshCount:l})=>({refreshCount:l,offline:se(i)})),await ae(Po)}})(),()=>{r=!1}},[e,n]),t}function v(e,t,o=!1){let{call:n,refreshCount:r}=W(),[
s,i]=Ye({}),l=Oo({asked:0,shown:0}).current,a=JSON.stringify(t??{}),c=o&&!s.error?Math.min(r,1):r;return ut(()=>{if(c===0)return;l.asked+=1;let d=l.asked,m=u=>{
d<l.shown||(l.shown=d,i(u))};n(e,JSON.parse(a)).then(u=>m({data:u}),u=>m(({data:h})=>({data:h,error:se(u)})))},[n,e,a,c,l]),s}function _(e=!1){let{call:t,say:o}=W(),
[{busy:n,error:r},s]=Ye({busy:!1});async function i(l){s({busy:!0});try{let a=await l(t);a&&o(a.message),s({busy:!1})}catch(a){s({busy:!1,error:se(a)}),e||o(se(
a),!0)}}return{run:i,busy:n,error:r}}var mt=[[86400,"d"],[3600,"h"],[60,"min"]];function ve(e){let[t,o]=mt.find(([n])=>e>=n)??[1,"s"];return`${Math.round(e/t*10)/10} ${o}`}function ft(e){let t=(Date.
now()-Date.parse(e))/1e3,[o,n]=mt.find(([r])=>t>=r)??[];return o?`${Math.floor(t/o)} ${n} ago`:"just now"}var Xe=e=>{let t=new Intl.DateTimeFormat(void 0,e);return o=>t.
format(new Date(o))},j=Xe({timeStyle:"short"}),ee=Xe({timeStyle:"medium"}),be=Xe({month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),E=(e,t)=>`${e.toLocaleString()}\
 ${t}${e===1?"":"s"}`,T=e=>`${Math.round(e*1e4)/100}%`,te=e=>e===null?"unjudged":`${Math.round(e*100)}% sure`;function V(e){return/^(file|folder):/.test(e)?e.replace(
/\?(loop|speed)=.*/,"").split(/[\\/]/).findLast(Boolean)??e:e.replace(/^stream:/,"")}import{jsxs as Io}from"react/jsx-runtime";var Do=15e3;function Lo({sources:e,delivery:t,model:o,budget:n}){if(e.some(({state:s})=>s!=="online"&&s!=="connecting")||
o.trouble)return"cannot see";if(t.blocked)return"alerts waiting";if(n.paused)return"budget spent";let r=e.reduce((s,{rules:i})=>s+i,0);return r>0?`watching ${E(
r,"rule")}`:"idle"}function ht({call:e,onOpen:t}){let[o,n]=Ao("\u2026"),r=ge();return Bo(()=>{if(!r)return;let s=()=>e("status").then(Lo,()=>"not running").then(
n);s();let i=setInterval(s,Do);return()=>clearInterval(i)},[e,r]),Io("button",{type:"button",style:{fontSize:11,padding:"0 6px",cursor:"pointer"},onClick:t,children:[
"Sentinel: ",o]})}import{useEffect as gr,useRef as vr,useState as br}from"react";import{useCallback as ur,useEffect as pr,useMemo as mr,useState as fr}from"react";import{useState as go}from"react";import{Component as Ho,useState as qo}from"react";import{useId as Fo}from"react";import{jsx as yt}from"react/jsx-runtime";var $o={eye:"M2 12q10-13 20 0-10 13-20 0zM12 9a3 3 0 1 0 .01 0",pause:"M8 5v14M16 5v14",play:"M7 5l12 7-12 7z",edit:"M4\
 20l1-5L16 4l4 4L9 19zM13 7l4 4",bin:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",tick:"M5 13l4 4L19 7",cross:"M6 6l12 12M18 6L6 18",mask:"M4 5h16v14H4zM4 13l8-8M6 19L2\
0 5M14 19l6-6",gate:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z",copy:"M9 9h11v11H9zM5 15H4V4h11v1",warn:"M12 4l9 16H3zM12 10v4M12 17v.01",theme:"M10 4a8\
.2 8.2 0 1 0 10 10A7.5 7.5 0 0 1 10 4z",tune:"M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6"},K=({name:e})=>yt("svg",{className:"icon",viewBox:"0 0 24 24","aria-hi\
dden":"true",children:yt("path",{d:$o[e]})});import{jsx as Q,jsxs as Ze}from"react/jsx-runtime";var f=({icon:e,label:t,tone:o,children:n,...r})=>Ze("button",{type:"button",className:"btn","data-tone":o,"ar\
ia-label":t,title:t,...r,children:[e&&Q(K,{name:e}),n]}),z=({tone:e,children:t})=>Q("span",{className:"badge","data-tone":e,children:t});function gt({label:e,children:t}){
let o=Fo();return Ze("div",{className:"field",children:[Q("label",{htmlFor:o,children:e}),t(o)]})}var x=({label:e,onText:t,...o})=>Q(gt,{label:e,children:n=>Q("\
input",{id:n,onChange:({target:r})=>t(r.value),...o})}),$=({label:e,value:t,options:o,onPick:n})=>Q(gt,{label:e,children:r=>Q("select",{id:r,value:t,onChange:({
target:s})=>n(s.value),children:o.map(([s,i])=>Q("option",{value:s,children:i},s))})}),Y=e=>Ze("label",{className:"tickbox",children:[Q("input",{type:"checkbox",
checked:e.checked,onChange:({target:t})=>e.onTick(t.checked)}),e.children]});import{jsx as F,jsxs as ke}from"react/jsx-runtime";function Wo({text:e}){let[t,o]=qo(!1),n=()=>navigator.clipboard?.writeText(e).then(()=>o(!0),()=>{});return ke(
"span",{className:"copyable",children:[F("code",{children:e}),F(f,{tone:"quiet",icon:t?"tick":"copy",label:`Copy ${e}`,onClick:n})]})}var Oe=({text:e})=>e.split(
/(`[^`]+`)/).map((t,o)=>o%2===1?F(Wo,{text:t.slice(1,-1)},o):t),b=({tone:e="bad",title:t,text:o})=>o?ke("div",{className:"notice","data-tone":e,role:"alert",children:[
F(K,{name:"warn"}),ke("div",{children:[t&&ke("strong",{children:[t," "]}),F(Oe,{text:o})]})]}):null,Te=({title:e,children:t})=>ke("div",{className:"empty",children:[
F(K,{name:"eye"}),F("strong",{children:e}),F("p",{children:t})]}),M=({error:e})=>e?F(b,{text:e}):F("div",{className:"skeleton",role:"status","aria-label":"Loadi\
ng"}),Ce=class extends Ho{state={};static getDerivedStateFromError=t=>({failure:String(t)});render(){let{failure:t}=this.state;return t?F(b,{title:"This view fa\
iled. Reload the page.",text:t}):this.props.children}};import{jsx as je,jsxs as vt}from"react/jsx-runtime";function we({label:e,used:t,cap:o}){let n=o===null?0:Math.min(1,o>0?t/o:1);return vt("div",{className:"meter",
"data-tone":n>=.9?"warn":"good",children:[vt("p",{children:[je("strong",{children:t.toLocaleString()}),o!==null&&` of ${o.toLocaleString()}`," ",e]}),je("div",{
children:je("i",{style:{width:T(n)}})})]})}import{Fragment as Go,jsx as P,jsxs as O}from"react/jsx-runtime";var bt={calls:"Calls made",saved_by_memory:"Saved by memory",saved_by_gate:"Saved by the gate"},
zo=4;function kt({title:e,hours:t,series:o,cap:n}){let r=Math.max(...t.map(a=>o.reduce((c,d)=>c+a[d],0))),s=Math.max(r,n??0,1)*1.15,i=n??Math.max(r,1),l=a=>`${j(
a.from_ms)}. ${o.map(c=>`${bt[c]}: ${a[c]}`).join(". ")}`;return O("section",{className:"card stack padded","aria-label":e,children:[O("div",{className:"row wra\
ps",children:[P("h2",{className:"wide",children:e}),P("p",{className:"legend",children:o.map(a=>P("span",{"data-key":a,children:bt[a]},a))})]}),O("div",{className:"\
plot",children:[O("p",{style:{bottom:T(i/s)},children:[typeof n=="number"&&"Budget: ",i.toLocaleString()," an hour"]}),t.map((a,c)=>O("div",{role:"img","aria-la\
bel":l(a),title:l(a),children:[o.map(d=>P("i",{"data-key":d,style:{height:T(a[d]/s)}},d)),c%zo===0&&P("span",{children:j(a.from_ms)})]},a.from_ms))]})]})}function wt({
status:{budget:e,model:t}}){let{data:o,error:n}=v("usage");if(!o)return P(M,{error:n});let{hours:r,pace_seconds:s}=o,i=a=>r.reduce((c,d)=>c+d[a],0).toLocaleString(),
l=e.tokens_24h.input+e.tokens_24h.output;return O(Go,{children:[O("div",{className:"stats",children:[O("div",{className:"card",children:[P(we,{label:"calls",used:e.
hour_used,cap:e.hour_cap}),O("p",{className:"hint",children:["In the last hour",t.name&&`, to ${t.name}`]})]}),O("div",{className:"card",children:[P(we,{label:"\
calls",used:e.day_used,cap:e.day_cap}),O("p",{className:"hint",children:["In the last 24 hours",l>0&&`, with ${E(l,"token")}`]})]}),O("div",{className:"card",children:[
O("p",{children:[P("strong",{children:i("saved_by_gate")})," saved by the gate"]}),O("p",{className:"hint",children:["Against asking every ",ve(s)," for as long\
 as each rule watched"]})]}),O("div",{className:"card",children:[O("p",{children:[P("strong",{children:i("saved_by_memory")})," saved by memory"]}),P("p",{className:"\
hint",children:"The scene was one that had been judged before"})]})]}),P(kt,{title:"Vision calls by hour",hours:r,series:["calls","saved_by_memory"],cap:e.hour_cap}),
P(kt,{title:"Calls that the gate made needless",hours:r,series:["saved_by_gate"]})]})}import{useState as rn}from"react";var ie="A score says how much a frame looks like what the rule alerts on. A difference of 3 is large.";function Me({score:e,usual_score:t}){if(e===void 0||t===void 0)
return e?.toFixed(1);let o=Math.abs(Math.round(10*(e-t))/10),n=`${o>=3?"well ":""}${e>t?"above":"below"}`;return`${e.toFixed(1)}, ${o<1?"close to":n} the usual ${t.
toFixed(1)}`}import{useId as Vo,useLayoutEffect as Ko,useRef as Qo}from"react";import{jsx as Nt,jsxs as St}from"react/jsx-runtime";function J({title:e,size:t,onClose:o,children:n}){let r=Qo(null),s=Vo();return Ko(()=>{let i=r.current;return i?.
showModal(),()=>i?.close()},[]),St("dialog",{ref:r,"data-size":t,"aria-labelledby":s,onClose:()=>r.current?.open||o(),children:[St("div",{className:"heading",children:[
Nt("h2",{id:s,children:e}),Nt(f,{tone:"quiet",icon:"cross",label:"Close",onClick:o})]}),n]})}import{useEffect as Uo,useState as Yo}from"react";import{jsx as _t}from"react/jsx-runtime";var Jo=300,Xo=100,le=new Map,xt=Promise.resolve();async function Zo(e,t,o,n){await ae(Xo);let r=xt.then(()=>n()?e("pict\
ure",{photo_id:t,max_side:o}):void 0);return xt=r.catch(()=>{}),(await r)?.data_url}function X({id:e,side:t,alt:o}){let{call:n,offline:r}=W(),s=`${e}/${t}`,[i,l]=Yo();
Uo(()=>{let d=!0;return e!==null&&!r&&!le.has(s)&&Zo(n,e,t,()=>d).then(m=>{if(m){le.set(s,m);for(let u of le.keys())le.size>Jo&&le.delete(u);d&&l({key:s,url:m})}},
()=>d&&l({key:s})),()=>{d=!1}},[n,e,t,s,r]);let a=i?.key===s&&i.url||le.get(s),c=e===null||i?.key===s;return _t("span",{className:"photo",children:a?_t("img",{src:a,
alt:o}):c&&"No photo"})}import{useState as jo}from"react";import{Fragment as en,jsx as Re,jsxs as Et}from"react/jsx-runtime";function Pe({prompt:e,...t}){let{run:o,busy:n,error:r}=_(!0),[s,i]=jo(""),l=a=>o(async c=>{i(
(await c("teach",{...t,kind:a})).message)});return Et(en,{children:[Et("div",{className:"row wraps",children:[Re("p",{className:"hint wide","aria-live":"polite",
children:s||e}),Re(f,{disabled:n,onClick:()=>l("yes"),children:"Teach yes"}),Re(f,{disabled:n,onClick:()=>l("no"),children:"Teach no"})]}),Re(b,{text:r})]})}import{useState as tn}from"react";import{jsx as et}from"react/jsx-runtime";function Ct({eventId:e}){let{data:t,error:o}=v("clip",{event_id:e},!0),[n,r]=tn(!1);return n?et("span",{className:"phot\
o",children:"The clip cannot be played here. `sentinel events` gives its file."}):et("span",{className:"photo",children:t?et("video",{src:t.data_url,"aria-label":"\
The clip of the event",autoPlay:!matchMedia("(prefers-reduced-motion: reduce)").matches,controls:!0,muted:!0,playsInline:!0,onError:()=>r(!0)}):o})}import{jsx as nn}from"react/jsx-runtime";var on=[["correct","Correct","tick","good"],["false_alarm","False alarm","cross","bad"]];function Be({event:{event_id:e,
feedback:t},named:o}){let{run:n}=_();return on.map(([r,s,i,l])=>nn(f,{label:s,icon:i,tone:l,"aria-pressed":t===r,onClick:()=>n(a=>a("feedback",{event_id:e,verdict:r})),
children:o&&s},r))}import{jsx as w,jsxs as B}from"react/jsx-runtime";var sn=[["before","Before"],["during","During"],["after","After"]],an={no:"not it",unsure:"too unsure to count",
unconfirmed:"needs another look",holding:"must last longer",confirmed:"confirmed",silenced:"in the cooldown",latched:"already reported"},ln=e=>B("li",{className:"\
verdict",children:[e.photo_id!==null&&w(X,{id:e.photo_id,side:320,alt:"What the model saw"}),B("div",{className:"wide",children:[w(z,{tone:e.match?"good":"idle",
children:e.match?"Yes":"No"})," ",w("strong",{children:e.kind==="look"?an[e.outcome]:"remembered"}),w("p",{children:e.reason}),B("p",{className:"hint",children:[
ee(e.at_ms)," \xB7 ",te(e.confidence),"score"in e&&B("span",{title:ie,children:[" \xB7 score ",Me(e)]})]})]})]});function cn({event:e,question:t,frames:o,has_clip:n,
verdicts:r}){let[s,i]=rn(n?"clip":"during");if(e.kind==="state")return B("div",{children:[w("p",{className:"lead",children:e.caption}),w("p",{children:e.reason}),
w("p",{className:"hint",children:be(e.ts_utc)})]});let l=[be(e.ts_utc),V(e.source),te(e.confidence),e.delivery];return B("div",{className:"split",children:[B("d\
iv",{className:"stack",children:[s==="clip"?w(Ct,{eventId:e.event_id}):w(X,{id:o[s],side:1600,alt:`The scene ${s} the event`}),B("div",{className:"phases",children:[
n&&B("button",{type:"button","aria-pressed":s==="clip",onClick:()=>i("clip"),children:[w("span",{className:"photo",children:w(K,{name:"play"})}),"Clip"]}),sn.map(
([a,c])=>B("button",{type:"button","aria-pressed":a===s,onClick:()=>i(a),children:[w(X,{id:o[a],side:480,alt:""}),c]},a))]})]}),B("div",{className:"stack",children:[
B("div",{children:[w("p",{className:"lead",children:e.caption}),w("p",{className:"hint",children:l.filter(Boolean).join(" \xB7 ")})]}),w("div",{className:"row",
children:w(Be,{event:e,named:!0})}),w("h3",{children:"What led to it"}),t&&B("p",{className:"hint",children:["The rule asks: ",t]}),r.length===0&&w("p",{className:"\
hint",children:e.reason||"The log holds no verdict for it."}),w("ol",{className:"stack",children:r.map(a=>w(ln,{...a},`${a.at_ms}/${a.photo_id}`))}),t&&o.during!==
null&&w(Pe,{rule_id:e.rule_id,event_id:e.event_id,prompt:"Use the photo as an example."})]})]})}function Ot({id:e,onClose:t}){let{data:o,error:n}=v("story",{event_id:e});
return w(J,{title:o?.event.rule??`Event ${e}`,onClose:t,children:o?w(cn,{...o}):w(M,{error:n})})}import{useEffect as fn,useRef as hn,useState as Pt}from"react";import{jsx as ce,jsxs as de}from"react/jsx-runtime";var Ae=({event:e,onOpen:t})=>de("article",{className:"card event","aria-label":`Event ${e.event_id}`,children:[
e.kind==="state"?ce("span",{className:"photo state",children:e.reason}):ce(X,{id:e.photo_id,side:480,alt:""}),de("div",{className:"words",children:[ce("button",
{type:"button",className:"opener clipped",title:e.caption,onClick:()=>t(e.event_id),children:e.caption}),de("p",{className:"hint clipped",children:[e.found_by===
"photo"&&"Found by its photo \xB7 ",e.rule]}),de("div",{className:"row",children:[de("p",{className:"hint wide clipped",children:[ce("time",{dateTime:e.ts_utc,children:be(
e.ts_utc)}),e.silenced&&ce("span",{title:"It came in the rule's cooldown, so no alert was sent.",children:" \xB7 Silenced"}),!e.kind&&de("span",{className:"sure\
ness",children:[" \xB7 ",te(e.confidence)]})]}),!e.kind&&ce(Be,{event:e})]})]})]});import{useLayoutEffect as dn,useState as un}from"react";var oe=14,pn=250,mn=96,Tt=2;function Mt(e){let[t,o]=un({columns:1,pitch:300,row:0,rows:0});dn(()=>{let l=e.
current;if(!l)return;let a=()=>{let{clientWidth:d,clientHeight:m,scrollTop:u}=l,h=Math.max(1,Math.floor((d+oe)/(pn+oe))),g=Math.round(((d+oe)/h-oe)*9/16)+mn+oe,
k=Math.max(0,Math.floor(u/g)-Tt),p={columns:h,pitch:g,row:k,rows:Math.ceil(m/g)+2*Tt+1};o(y=>JSON.stringify(y)===JSON.stringify(p)?y:p)},c=new ResizeObserver(a);
return c.observe(l),l.addEventListener("scroll",a,{passive:!0}),()=>{c.disconnect(),l.removeEventListener("scroll",a)}},[e]);let{columns:n,pitch:r,row:s,rows:i}=t;
return{first:s*n,count:i*n,styleFor:l=>({height:Math.ceil(l/n)*r,paddingTop:s*r,gap:oe,gridTemplateColumns:`repeat(${n}, minmax(0, 1fr))`,gridAutoRows:r-oe})}}import{Fragment as Nn,jsx as D,jsxs as tt}from"react/jsx-runtime";var yn=[["","Any time"],["1h","Last hour"],["today","Today"],["yesterday","Since yesterday"],[
"7d","Last 7 days"]],gn=[["","Everything"],["camera","Cameras"],["state","Home Assistant"]],vn=[["","Any"],["none","Not reviewed"],["correct","Correct"],["false\
_alarm","False alarm"]],Rt=40,bn=200,kn=400;function wn(e){let[t,o]=Pt(e);return fn(()=>{let n=setTimeout(()=>o(e),kn);return()=>clearTimeout(n)},[e]),t}function Bt({
rules:e,onEvent:t}){let o=hn(null),[n,r]=Pt({}),{first:s,count:i,styleFor:l}=Mt(o),a=Math.max(0,Math.floor(s/Rt)-1)*Rt,c=wn(n.text),{data:d,error:m}=v("history",
{...n,text:c,offset:a,limit:bn}),u=d?.total??0,h=Array.from({length:Math.max(0,Math.min(i,u-s))},(k,p)=>s+p),g=k=>p=>{o.current?.scrollTo(0,0),r({...n,[k]:p||void 0})};
return tt(Nn,{children:[tt("div",{className:"card filters",children:[D(x,{label:"Search",type:"search",placeholder:"What happened, or what the photo shows",maxLength:500,
value:n.text??"",onText:g("text")}),D($,{label:"Rule",value:n.rule_id??"",options:[["","All rules"],...e.map(k=>[k.rule_id,k.watching_for])],onPick:g("rule_id")}),
D($,{label:"From",value:n.kind??"",options:gn,onPick:g("kind")}),D($,{label:"When",value:n.since??"",options:yn,onPick:g("since")}),D($,{label:"Feedback",value:n.
feedback??"",options:vn,onPick:g("feedback")})]}),D(b,{text:m}),D(b,{tone:"warn",text:d?.notice}),D("h2",{"aria-live":"polite",children:d?E(u,"event"):"Events"}),
tt("section",{className:"scroller",ref:o,"aria-label":"Event history",children:[d?.total===0&&D(Te,{title:"No events",children:Object.values(n).some(Boolean)?"N\
othing matches. Try other words, or a longer time.":"When a rule alerts, its photo and the reasons are kept here."}),D("div",{className:"gallery",style:u>0?l(u):
void 0,children:h.map(k=>{let p=d?.events[k-d.offset];return p?D(Ae,{event:p,onOpen:t},p.event_id):D("div",{className:"card"},`at ${k}`)})})]})]})}import{useState as or}from"react";import{useState as Zt}from"react";var Ne={watching_for:"",recipe:"",source:"",question:"",mode:"",action_prompt:"",hold_seconds:"",cooldown_seconds:"",confidence_threshold:"",confirm_k:"",confirm_n:"",
armed_when:"",look_when:"",notify:["default"],motion:void 0,roi:null,schedule:null},At=["hold_seconds","cooldown_seconds","confidence_threshold","confirm_k","co\
nfirm_n"];function Dt(e){let{watching_for:t,source:o,question:n,mode:r,motion:s,roi:i,schedule:l}=e;return{...Ne,watching_for:t,source:o,question:n,mode:r,motion:s,
roi:i,schedule:l,...Object.fromEntries(At.map(a=>[a,String(e[a])])),action_prompt:e.action_prompt??"",notify:e.notify,armed_when:e.armed_when??"",look_when:e.look_when??
""}}function ot(e,t){let o=Object.keys(t).filter(n=>n!=="recipe"&&JSON.stringify(e[n])!==JSON.stringify(t[n])).filter(n=>t[n]!==""||n==="action_prompt"||n==="ar\
med_when"||n==="look_when"||n==="source").map(n=>[n,At.some(r=>r===n)?Number(t[n]):t[n]]);return Object.fromEntries(o)}function De(e){let{watching_for:t,roi:o,schedule:n,
...r}=ot(Ne,e);return{...r,what:t,recipe:e.recipe||void 0,roi:o??void 0,schedule:n??void 0}}import{useState as Xt}from"react";import{useRef as Ht,useState as Tn}from"react";var Le=.02,ue=(e,t,o)=>Math.round(Math.min(Math.max(e,t),o)*1e3)/1e3;function Lt(e,t){let o=(l,a)=>{let c=ue(Math.min(l,a),0,1);return[c,ue(Math.max(l,a)-c,0,1-
c)]},[[n,r],[s,i]]=[o(e[0],t[0]),o(e[1],t[1])];return[n,s,r,i]}var nt=([e,t,o,n],[r,s])=>[ue(e+r,0,1-o),ue(t+s,0,1-n),o,n],rt=([e,t,o,n],[r,s])=>[e,t,ue(o+r,Le,
1-e),ue(n+s,Le,1-t)],Ie=([e,t,o,n])=>({left:T(e),top:T(t),width:T(o),height:T(n)});import{useState as Sn}from"react";import{jsx as xn,jsxs as _n}from"react/jsx-runtime";function $e({url:e,alt:t,children:o}){let[n,r]=Sn();return _n("div",{className:"\
picture",style:{"--shape":n},children:[xn("img",{src:e,alt:t,onLoad:({currentTarget:s})=>r(s.naturalWidth/s.naturalHeight)}),o]})}import{useEffect as It,useState as $t}from"react";var En=1280,Cn=1e3;function On(e){let[t,o]=$t(!1);return It(()=>{let n=new IntersectionObserver(r=>o(r.at(-1)?.isIntersecting??!1));return e.current&&n.observe(
e.current),()=>n.disconnect()},[e]),ge()&&t}function Fe(e,t,o,n=!1){let{call:r}=W(),[s,i]=$t(),l=On(e);return It(()=>{let a=l;return(async()=>{let c,d;for(;a&&t!==
void 0;){let m=Math.round((e.current?.clientWidth??0)*devicePixelRatio),u=Math.min(Math.max(m,320),En),h=await r("live",{source:t,max_side:u,after:c,overlay:n}).
catch(()=>{});c=h?.frame_id,d=h?.data_url??d,h&&a&&i({source:t,url:d,gate:h.gate}),await ae(h?o:Cn)}})(),()=>{a=!1}},[r,e,t,o,n,l]),s?.source===t?s:void 0}import{jsx as H,jsxs as qe}from"react/jsx-runtime";var He=.02,Mn={ArrowLeft:[-He,0],ArrowRight:[He,0],ArrowUp:[0,-He],ArrowDown:[0,He]},qt=({kind:e,boxes:t},o)=>e===
"mask"?[...t,o]:[o];function Ft({currentTarget:e,clientX:t,clientY:o}){let{left:n,top:r,width:s,height:i}=e.getBoundingClientRect();return[(t-n)/s,(o-r)/i]}function Rn(e){
let{kind:t,boxes:o,onBoxes:n}=e,r=Ht(void 0);function s(l){let a=Ft(l),{box:c,corner:d}=l.target.dataset,m=o[Number(c)];l.currentTarget.setPointerCapture(l.pointerId),
r.current=u=>{let h=Lt(a,u),g=d?rt:nt;m?n(o.with(Number(c),g(m,[u[0]-a[0],u[1]-a[1]]))):Math.min(h[2],h[3])>=Le&&n(qt(e,h))}}function i(l,a,c){let d=Mn[l.key];if(d)
n(o.with(c,(l.shiftKey?rt:nt)(a,d)));else if(l.key==="Delete"||l.key==="Backspace")n(o.toSpliced(c,1));else return;l.preventDefault()}return H("div",{className:"\
canvas",onPointerDown:s,onPointerMove:l=>r.current?.(Ft(l)),onLostPointerCapture:()=>{r.current=void 0},children:o.map((l,a)=>H("button",{type:"button",className:t,
style:Ie(l),"data-box":a,"aria-label":`${t} ${a+1}: arrows move it, Shift and arrows size it, Delete removes it`,onKeyDown:c=>i(c,l,a),children:H("span",{"data-\
box":a,"data-corner":"true"})},a))})}function We({source:e,open:t,...o}){let{kind:n,boxes:r,onBoxes:s}=o,i=Ht(null),l=Fe(i,t?.state==="closed"?void 0:t?.key,300),
[a,c]=Tn(),{run:d,busy:m,error:u}=_(!0),h=l?.url??(a?.source===e?a.url:void 0);return qe("div",{className:"stack",ref:i,children:[H("div",{className:"screen",children:h?
H($e,{url:h,alt:"What the source shows",children:H(Rn,{...o})}):qe("div",{className:"blank",children:[H("p",{children:"This source is not open. Taking a picture\
 opens it for a moment."}),H(f,{disabled:m,onClick:()=>d(async k=>{c({source:e,url:(await k("still",{source:e,max_side:1280})).data_url})}),children:m?"Opening\u2026":
"Take a picture"})]})}),H(b,{text:u}),qe("div",{className:"row",children:[H("p",{className:"hint wide",children:n==="mask"?"Drag over what must never be seen.":
"Drag on the picture to watch only a part of it."}),qe(f,{tone:"quiet",disabled:!h,onClick:()=>s(qt(o,[.3,.3,.4,.4])),children:["Add a ",n]}),H(f,{tone:"quiet",
disabled:r.length===0,onClick:()=>s([]),children:"Clear"})]})]})}import{Fragment as Pn,jsx as Wt,jsxs as Bn}from"react/jsx-runtime";function zt({notify:e,onNotify:t}){let o=v("status").data?.channels??[],n=e[0]==="default"||e[0]===
"all"?e[0]:"chosen",r=n==="chosen"?e.filter(a=>a!=="none"):[],s=[...new Set([...o.map(({name:a})=>a),...r])],i=o.flatMap(a=>a.default?[a.name]:[]),l=a=>t(a.length>
0?a:["none"]);return s.length===0?null:Bn(Pn,{children:[Wt($,{label:"Notify",value:n,options:[["default","The default channels"],["all","Every channel"],["chose\
n","Only those ticked"]],onPick:a=>a==="chosen"?l(i):t([a])}),n==="chosen"&&s.map(a=>Wt(Y,{checked:r.includes(a),onTick:c=>l(c?[...r,a]:r.filter(d=>d!==a)),children:a},
a))]})}import{Fragment as Vt,jsx as pe,jsxs as st}from"react/jsx-runtime";var Kt=["Mon","Tue","Wed","Thu","Fri","Sat","Sun"],Gt={start:"08:00",end:"20:00",days:[0,1,2,
3,4,5,6]},Qt=({start:e,end:t,days:o})=>`${e}\u2013${t}${o.length===7?"":` ${o.map(n=>Kt[n]).join(" ")}`}`;function Ut({schedule:e,onSchedule:t}){let o=r=>t({...Gt,
...e,...r});function n(r,s){let i=s.includes(r)?s.filter(l=>l!==r):[...s,r];i.length>0&&o({days:i})}return st(Vt,{children:[pe(Y,{checked:e!==null,onTick:r=>t(r?
Gt:null),children:"Watch only at certain hours"}),e&&st(Vt,{children:[st("div",{className:"fields",children:[pe(x,{label:"From",type:"time",required:!0,value:e.
start,onText:r=>o({start:r})}),pe(x,{label:"Until",type:"time",required:!0,value:e.end.replace("24:00","00:00"),onText:r=>o({end:r})}),pe(x,{label:"Time zone",placeholder:"\
Local",value:e.time_zone??"",onText:r=>o({time_zone:r})})]}),pe("div",{className:"segments",children:Kt.map((r,s)=>pe(f,{tone:"quiet","aria-pressed":e.days.includes(
s),onClick:()=>n(s,e.days),children:r},r))})]})]})}import{useId as An}from"react";import{Fragment as Dn,jsx as at,jsxs as Ln}from"react/jsx-runtime";function ze({value:e,sources:t,onText:o}){let n=An(),r=v("sources",{probe_cameras:!1},!0).data,
s=new Set([...t.map(({key:i})=>i),...r?.sources.map(({spec:i})=>i)??[]]);return Ln(Dn,{children:[at(x,{label:"Source",list:n,value:e,onText:o,placeholder:r?.default_source}),
at("datalist",{id:n,children:[...s].map(i=>!i.includes("://")&&at("option",{value:i},i))})]})}import{useState as In}from"react";import{Fragment as Yt,jsx as Ve,jsxs as Ge}from"react/jsx-runtime";function Jt({draft:e,rule:t}){let{run:o,busy:n,error:r}=_(!0),[s,i]=In(),l=()=>o(async a=>{i(
void 0);let{question:c,roi:d}=e,m=e.source===t?.source?void 0:e.source||"default";i(await a("test",{rule_id:t?.rule_id,question:c,source:m,roi:d??[0,0,1,1]}))});
return Ge(Yt,{children:[Ge("div",{className:"row",children:[Ve("p",{className:"wide","aria-live":"polite",children:s?Ge(Yt,{children:[Ge(z,{tone:s.match?"good":
"idle",children:[s.match?"Yes":"No",", ",te(s.confidence)]})," ",s.reason]}):Ve("span",{className:"hint",children:e.question?"Costs one vision call, and raises \
no alert.":"Write a question to try it on this picture."})}),Ve(f,{disabled:n||!e.question,onClick:l,children:n?"Asking\u2026":"Try the question"})]}),Ve(b,{text:r})]})}import{jsx as N,jsxs as G}from"react/jsx-runtime";var $n=[["","As the sentence says"],["trigger","The answer becomes yes"],["condition","The answer stays yes"],
["absence","The answer stays no"]];function Ke({start:e,rule:t,sources:o,onSaved:n,onClose:r}){let[s]=Xt(e),[i,l]=Xt(e),{run:a,busy:c,error:d}=_(!0),m=y=>l(S=>({
...S,...y})),u=y=>({value:i[y],onText:S=>m({[y]:S})}),h=(y,S,R)=>({...u(y),type:"number",step:"any",min:S,max:R,placeholder:"Automatic"}),g=o.find(({key:y,rule_ids:S})=>t?.
source===i.source?S.includes(t.rule_id):y===i.source),k=t?t.examples.yes+t.examples.no:0;function p(y){y.preventDefault(),a(async S=>{let R=ot(s,i);return t?Object.
keys(R).length>0&&await S("update",{rule_id:t.rule_id,action:"edit",changes:R}):await S("watch",De(i)),n?.(),r(),{message:"The rule is saved."}})}return N(J,{title:t?
"Edit rule":"New rule",onClose:r,children:G("form",{className:"stack",onSubmit:p,children:[G("div",{className:"split",children:[G("div",{className:"stack",children:[
N(We,{kind:"region",source:i.source,open:g,boxes:i.roi?[i.roi]:[],onBoxes:([y])=>m({roi:y??null})}),N(Jt,{draft:i,rule:t}),t&&N(Pe,{rule_id:t.rule_id,from_source:!0,
prompt:"What is the right answer for the picture now?"})]}),G("div",{className:"stack",children:[N(x,{label:"What to watch for",maxLength:2e3,...u("watching_for")}),
N(x,{label:"Question for the model",placeholder:"Made from the sentence",required:t!==void 0,maxLength:500,...u("question")}),N(ze,{sources:o,...u("source")}),N(
$,{label:"Alert when",value:i.mode,options:$n.slice(t?1:0),onPick:y=>m(y==="trigger"?{mode:y,hold_seconds:"0"}:{mode:y})}),G("div",{className:"fields",children:[
N(x,{label:"Hold, in seconds",...h("hold_seconds",0,604800)}),N(x,{label:"Cooldown, in seconds",...h("cooldown_seconds",0,604800)})]}),t&&G("div",{className:"fi\
elds",children:[N(x,{label:"Least confidence",...h("confidence_threshold",0,1)}),N(x,{label:"Looks to agree",...h("confirm_k",1,20),step:1}),N(x,{label:"Out of",
...h("confirm_n",1,20),step:1})]}),N(x,{label:"What an agent should do then",placeholder:"Nothing: just alert",...u("action_prompt")}),N(Y,{checked:i.motion??!1,
onTick:y=>m({motion:y}),children:"The question is about movement"}),N(zt,{notify:i.notify,onNotify:y=>m({notify:y})}),N(Ut,{schedule:i.schedule,onSchedule:y=>m(
{schedule:y})}),G("details",{open:!!(s.armed_when||s.look_when),children:[N("summary",{children:"Home Assistant"}),G("div",{className:"stack",children:[N(x,{label:"\
Armed only when",placeholder:"Always. For example: nobody is home",maxLength:500,...u("armed_when")}),N(x,{label:"Look at once on",placeholder:"For example: bin\
ary_sensor.doorbell=on",maxLength:500,...u("look_when")})]})]})]})]}),N(b,{text:d}),G("div",{className:"actions",children:[t&&k>0&&G(f,{tone:"quiet",onClick:()=>a(
y=>y("forget",{rule_id:t.rule_id})),children:["Forget ",E(k,"example")]}),N(f,{onClick:r,children:"Cancel"}),N(f,{type:"submit",tone:"primary",disabled:c,children:t?
"Save":"Start watching"})]})]})})}import{Fragment as Fn,jsx as ne,jsxs as jt}from"react/jsx-runtime";function eo({sources:e}){let[t,o]=Zt(Ne),[n,r]=Zt(!1),s=v("recipes",{},!0).data??[],i=s.find(
({name:u})=>u===t.recipe),{run:l,busy:a,error:c}=_(!0),d=()=>o({...Ne,source:t.source});function m(u){u.preventDefault(),l(async h=>{let{rule:g}=await h("watch",
De(t));return d(),{message:`Watching. The model will be asked: ${g.question}`}})}return jt(Fn,{children:[jt("form",{className:"card composer",onSubmit:m,children:[
ne(x,{label:"What to watch for",placeholder:i?.text??"Tell me if someone takes my mug",required:!i,maxLength:2e3,value:t.watching_for,onText:u=>o({...t,watching_for:u})}),
ne(ze,{value:t.source,sources:e,onText:u=>o({...t,source:u})}),ne($,{label:"Recipe",value:t.recipe,options:[["","None"],...s.map(({name:u,text:h})=>[u,h])],onPick:u=>o(
{...t,recipe:u})}),ne(f,{icon:"tune",onClick:()=>r(!0),children:"Draw and try"}),ne(f,{type:"submit",tone:"primary",icon:"eye",disabled:a,children:"Watch"})]}),
ne(b,{text:c}),n&&ne(Ke,{start:{...t,question:i?.question??""},sources:e,onSaved:d,onClose:()=>r(!1)})]})}import{useState as so}from"react";import{useState as Hn}from"react";import{jsx as it,jsxs as Qe}from"react/jsx-runtime";function to({rule:e,onClose:t}){let[o,n]=Hn(!1),{run:r,busy:s,error:i}=_(!0),l=()=>r(a=>a("update",{rule_id:e.
rule_id,action:"delete",purge_events:o}));return Qe(J,{title:"Delete this rule?",size:"small",onClose:t,children:[Qe("p",{children:["\u201C",e.watching_for,"\u201D w\
ill no longer be watched for. This cannot be undone."]}),Qe(Y,{checked:o,onTick:n,children:["Also delete its ",E(e.events_total,"event")," and all its photos"]}),
it(b,{text:i}),Qe("div",{className:"actions",children:[it(f,{onClick:t,children:"Keep it"}),it(f,{tone:"danger",disabled:s,onClick:l,children:"Delete rule"})]})]})}import{useState as qn}from"react";import{jsx as L,jsxs as lt}from"react/jsx-runtime";var Wn={watching:"watching",latched:"watching",cooldown:"resting",paused:"resting",schedule:"resting",disarmed:"\
resting"},zn=5,Gn=96,Vn=[0,.25,.5,.75],oo=()=>lt("p",{className:"legend",children:[L("span",{"data-key":"watching",children:"Watching"}),L("span",{"data-key":"l\
ook",children:"Look"}),L("span",{"data-key":"alert",children:"Alert"}),L("span",{"data-key":"resting",children:"Paused or cooling"}),L("span",{"data-key":"blind",
children:"Blind"})]});function no({strips:e,ruleId:t,onMoment:o}){let{from_ms:n,until_ms:r}=e,{spans:s=[],marks:i=[]}=e.rules.find(({rule_id:p})=>p===t)??{},[l,
a]=qn(),c=r-n,d=p=>Math.min(Math.max((p-n)/c,0),1);function m(p,y){let S=i.filter(({at_ms:ye})=>Math.abs(ye-p)<=y).sort((ye,xo)=>Math.abs(ye.at_ms-p)-Math.abs(xo.
at_ms-p)),R=S.find(({kind:ye})=>ye==="alert")??S[0];return R?{ms:R.at_ms,exact:!0}:{ms:n+d(p)*c,exact:c<36e5}}function u({currentTarget:p,clientX:y}){let{left:S,
width:R}=p.getBoundingClientRect();return m(n+(y-S)/R*c,zn/R*c)}function h(p){let[y,S]=[l?.ms??r,c/Gn],R={ArrowLeft:y-S,ArrowRight:y+S,Home:n,End:r}[p.key];if(R!==
void 0)a(m(R,S/2));else if(p.key==="Enter"||p.key===" ")o(l??m(y,S/2));else return;p.preventDefault()}let g=l&&s.findLast(p=>p.from_ms<=l.ms&&l.ms<=p.until_ms),
k=l?`${ee(l.ms)}: ${g?.text??"No engine was running this rule."}`:"Now";return lt("div",{children:[lt("div",{className:"strip",role:"slider",tabIndex:0,"aria-la\
bel":"History. Arrows choose a moment, and Enter explains it","aria-valuenow":Math.round(d(l?.ms??r)*100),"aria-valuetext":k,onMouseMove:p=>a(u(p)),onMouseLeave:()=>a(
void 0),onBlur:()=>a(void 0),onClick:p=>o(u(p)),onKeyDown:h,children:[s.map(p=>L("i",{"data-key":Wn[p.state]??"blind",style:{left:T(d(p.from_ms)),right:T(1-d(p.
until_ms))}},`${p.state}${p.from_ms}-${p.until_ms}`)),i.map(({kind:p,at_ms:y})=>L("b",{"data-key":p==="alert"?p:"look",style:{left:T(d(y))}},p+y)),l&&L("b",{"da\
ta-key":"cursor",style:{left:T(d(l.ms))}})]}),L("p",{className:"axis",children:l?L("span",{className:"clipped",children:k}):[...Vn.map(p=>L("span",{children:j(n+
p*c)},p)),L("span",{children:"now"},"now")]})]})}import{Fragment as Kn,jsx as U,jsxs as me}from"react/jsx-runtime";function ro({ruleId:e,moment:{ms:t,exact:o},onEvent:n,onClose:r}){let s=`${new Date(t).toISOString().
slice(0,o?19:16)}Z`,{data:i,error:l}=v("why",{rule_id:e,at:s},!0);if(!i)return U(M,{error:l});let{event:a,photo_id:c,summary:d,log:m}=i;return me(Kn,{children:[
me("div",{className:"verdict",role:"status",children:[c!==null&&U(X,{id:c,side:320,alt:"What was seen then"}),me("p",{className:"wide",children:[me("strong",{children:[
a?"Alert":"Why no alert"," at ",(o?ee:j)(t)]}),U("br",{}),a?.caption??d]}),a&&U(f,{onClick:()=>n(a.event_id),children:"Open"}),U(f,{tone:"quiet",icon:"cross",label:"\
Close the explanation",onClick:r})]}),m.length>0&&me("details",{className:"decisions",children:[U("summary",{children:"Decisions around then"}),U("ol",{children:m.
map(({kind:u,from_utc:h,text:g})=>me("li",{children:[U("time",{dateTime:h,children:ee(h)}),g]},u+h+g))}),m.some(u=>"score"in u)&&U("p",{className:"hint",children:ie})]})]})}import{jsx as q,jsxs as Se}from"react/jsx-runtime";var Qn={idle:"watching",candidate:"checking",firing:"alerted"};function Un(e){return/^(source|not running)/.test(
e)?"bad":/^(paused|outside|disarmed|starting|unknown)/.test(e)?"idle":e==="idle"?"good":"info"}var Yn=e=>[V(e.source),e.mode==="trigger"?e.mode:`${e.mode} for ${ve(
e.hold_seconds)}`,`cooldown ${ve(e.cooldown_seconds)}`,e.schedule&&Qt(e.schedule),e.armed_when&&`armed when ${e.armed_when}`,e.look_when&&`looks on ${e.look_when}`,
e.notify[0]!=="default"&&`notifies ${e.notify.join(", ")}`,`${E(e.vision_checks.this_hour,"call")} this hour`,e.last_event?`last event ${ft(e.last_event.ts_utc)}`:
"no event yet"];function ao({rule:e,sources:t,strips:o,onEvent:n}){let{rule_id:r,enabled:s,watching_for:i}=e,[l,a]=so(),[c,d]=so(),{run:m}=_(),[u="",...h]=e.status.
split(": "),g=h.join(": ")||e.last_error,k=Me(e),p=()=>a(void 0),y=()=>m(async S=>{await S("update",{rule_id:r,action:s?"pause":"resume"})});return Se("article",
{className:"card rule","aria-label":i,children:[Se("div",{className:"row",children:[Se("div",{className:"wide",children:[Se("div",{className:"row wraps",children:[
q("h3",{title:e.question,children:i}),q(z,{tone:Un(u),children:Qn[u]??u})]}),q("p",{className:"hint",children:Yn(e).filter(Boolean).join(" \xB7 ")}),k&&Se("p",{
className:"hint",title:ie,children:["Latest score ",k]})]}),q(f,{tone:"quiet",icon:s?"pause":"play",label:s?"Pause":"Resume",onClick:y}),q(f,{tone:"quiet",icon:"\
edit",label:"Edit",onClick:()=>a("edit")}),q(f,{tone:"quiet",icon:"bin",label:"Delete",onClick:()=>a("delete")})]}),g&&q("p",{className:u==="disarmed"?"hint":"p\
roblem",children:g}),o&&q(no,{strips:o,ruleId:r,onMoment:d}),c&&q(ro,{ruleId:r,moment:c,onEvent:n,onClose:()=>d(void 0)},c.ms),l==="edit"&&q(Ke,{start:Dt(e),rule:e,
sources:t,onClose:p}),l==="delete"&&q(to,{rule:e,onClose:p})]})}import{useRef as Xn,useState as co}from"react";import{useState as Jn}from"react";import{jsx as fe,jsxs as io}from"react/jsx-runtime";function lo({source:e,onClose:t}){let o=v("masks",{source:e.key},!0),[n,r]=Jn(),{run:s,busy:i,error:l}=_(!0),
a=()=>s(async c=>{let{boxes:d}=await c("masks",{source:e.key,boxes:n});return t(),{message:`${V(e.label)} has ${E(d.length,"drawn mask")} now.`}});return io(J,{
title:`Privacy masks on ${V(e.label)}`,size:"medium",onClose:t,children:[o.data?fe(We,{kind:"mask",source:e.key,open:e,boxes:n??o.data.boxes,onBoxes:r}):fe(M,{error:o.
error}),fe(b,{text:l}),io("div",{className:"actions",children:[fe("p",{className:"hint wide",children:"No model, new photo or page sees behind a mask. Photos al\
ready stored stay as they are."}),fe(f,{onClick:t,children:"Cancel"}),fe(f,{tone:"primary",disabled:i||!n,onClick:a,children:"Save masks"})]})]})}import{Fragment as tr,jsx as C,jsxs as re}from"react/jsx-runtime";var Zn={online:["good","Live"],connecting:["idle","Connecting"],closed:["idle","Closed"],offline:[
"bad","Offline"],frozen:["warn","Frozen"],covered:["warn","Covered"]},jn="No rule needs this source now, so it is closed.",uo=e=>e.map(([t,o,n,r])=>`M${t} ${o}h${n}\
v${r}h${-n}z`).join(""),er=({gate:e})=>re(tr,{children:[re("svg",{className:"gate",viewBox:"0 0 1 1",preserveAspectRatio:"none","aria-hidden":"true",children:[C(
"path",{className:"restless",d:uo(e.restless)}),C("path",{className:"changed",d:uo(e.changed)})]}),re("p",{className:"legend over",children:[C("span",{"data-key":"\
changed",children:"Changed"}),C("span",{"data-key":"restless",children:"Learned as restless"})]})]});function po({source:e,rules:t,gapMs:o}){let n=Xn(null),[r,s]=co(
!1),[i,l]=co(!1),{offline:a}=W(),c=!a&&!["closed","offline","connecting"].includes(e.state),d=Fe(n,c&&!i?e.key:void 0,o,r),[m,u]=a?["idle","Unknown"]:Zn[e.state],
h=V(e.label),g=t.filter(({rule_id:k})=>e.rule_ids.includes(k));return re("section",{className:"card tile",ref:n,"aria-label":`Source ${h}`,children:[C("div",{className:"\
screen",children:d?.url?re($e,{url:d.url,alt:`Live view of ${h}`,children:[g.map(({rule_id:k,roi:p,enabled:y})=>p&&y&&C("span",{className:"watched",style:Ie(p)},
k)),r&&d.gate&&C(er,{gate:d.gate})]}):C("p",{className:"blank",children:e.reason??(e.state==="closed"?jn:"Waiting for a picture\u2026")})}),d&&e.reason&&C("p",{
className:"problem",children:e.reason}),re("div",{className:"row",children:[C(z,{tone:m,children:u}),re("p",{className:"wide clipped",title:e.label,children:[C(
"strong",{children:h})," ",C("span",{className:"hint",children:E(g.length,"rule")})]}),C(f,{tone:"quiet",icon:"gate",label:"Show what the gate sees","aria-press\
ed":r,onClick:()=>s(!r),children:C("span",{className:"optional",children:"Gate"})}),C(f,{tone:"quiet",icon:"mask",label:"Draw privacy masks",onClick:()=>l(!0),children:C(
"span",{className:"optional",children:"Masks"})})]}),i&&C(lo,{source:e,onClose:()=>l(!1)})]})}import{Fragment as sr,jsx as I,jsxs as he}from"react/jsx-runtime";var nr=[[10,"10 min"],[60,"1 h"],[1440,"24 h"]],rr=e=>Math.min(200*e,1e3);function mo({rules:e,
onEvent:t}){let[o,n]=or(),r=v("tiles"),s=v("history",{limit:4,kind:"camera"}).data,i=v("strips",{minutes:o}).data,l=r.data;return l?he(sr,{children:[I(eo,{sources:l}),
he("div",{className:"stage",children:[he("div",{className:"tiles",children:[l.map(a=>I(po,{source:a,rules:e,gapMs:rr(l.length)},a.key)),l.length===0&&I(Te,{title:"\
Nothing is being watched",children:"Say above what you want to know about, or pick a recipe. The live picture appears here."})]}),he("section",{className:"lates\
t","aria-label":"Latest events",children:[I("h2",{children:"Latest events"}),s?.events.map(a=>I(Ae,{event:a,onOpen:t},a.event_id)),s?.total===0&&I("p",{className:"\
hint",children:"None yet. Each alert arrives here with its photo."})]})]}),e.length>0&&he("section",{className:"stack","aria-label":"Rules",children:[he("div",{
className:"row wraps",children:[I("h2",{className:"wide",children:"Rules"}),I(oo,{}),I("div",{className:"segments",children:nr.map(([a,c])=>I(f,{tone:"quiet","a\
ria-pressed":a===i?.minutes,onClick:()=>n(a),children:c},a))})]}),e.map(a=>I(ao,{rule:a,sources:l,strips:i,onEvent:t},a.rule_id))]})]}):I(M,{error:r.error})}import{Fragment as ar,jsx as Ue,jsxs as ir}from"react/jsx-runtime";var fo=({status:{delivery:e,model:t,budget:o,warnings:n}})=>ir(ar,{children:[Ue(b,{tone:"warn",
title:"Alerts are not getting through.",text:e.reason}),Ue(b,{title:"The model is in trouble.",text:t.trouble}),Ue(b,{tone:"warn",title:"The budget is spent.",text:o.
paused?o.text:null}),Ue(b,{tone:"warn",title:"Check the settings.",text:n.join(" ")})]});import{useState as lr}from"react";import{Fragment as cr,jsx as Z,jsxs as xe}from"react/jsx-runtime";var ho={ok:["good","OK"],warn:["warn","Review"],fail:["bad","Fix"]};function yo({found:e}){let[
t,o]=lr(),{run:n,busy:r}=_(),s=t??e.data;if(!s)return Z(M,{error:e.error});let i=()=>n(async l=>{o(await l("setup_check",{probe:!0}))});return xe(cr,{children:[
xe("div",{className:"row wraps",children:[xe("h2",{className:"wide",children:[s.ready?"Ready to watch":`${E(s.failed,"thing")} to fix`,s.ready&&s.to_fix>0&&`, w\
ith ${E(s.to_fix,"item")} to review`]}),Z(f,{disabled:r,onClick:i,children:r?"Checking\u2026":"Check again, and try the devices"})]}),Z("ul",{className:"card ch\
ecks",children:s.checks.map(({id:l,title:a,status:c,detail:d,fix:m})=>xe("li",{children:[Z(z,{tone:ho[c][0],children:ho[c][1]}),Z("strong",{children:a}),xe("div",
{children:[Z("p",{className:"hint",children:Z(Oe,{text:d})}),Z(Oe,{text:m})]})]},l))})]})}import{Fragment as vo,jsx as A,jsxs as _e}from"react/jsx-runtime";var dr=["Live","Events","Budget","Setup"];function bo({tools:e}){let[t,o]=go("Live"),[n,r]=go(),
{offline:s}=W(),{data:i,error:l}=v("status"),a=v("rules").data?.rules,c=v("setup_check",{probe:!1},!0),d=c.data?.to_fix??0;return _e(vo,{children:[_e("div",{className:"\
top",children:[_e("h1",{children:[A(K,{name:"eye"})," Sentinel"]}),A("nav",{"aria-label":"Sentinel",children:dr.map(m=>_e("button",{type:"button","aria-current":m===
t&&"page",onClick:()=>o(m),children:[m,m==="Setup"&&d>0&&A("span",{className:"count","data-tone":c.data?.ready?"warn":"bad",children:d})]},m))}),i&&A(we,{label:"\
calls in 24 h",used:i.budget.day_used,cap:i.budget.day_cap}),e]}),A(b,{title:"Not connected.",text:s}),i&&!s&&A(fo,{status:i}),A(Ce,{children:i&&a?_e(vo,{children:[
t==="Live"&&A(mo,{rules:a,onEvent:r}),t==="Events"&&A(Bt,{rules:a,onEvent:r}),t==="Budget"&&A(wt,{status:i}),t==="Setup"&&A(yo,{found:c}),n!==void 0&&A(Ot,{id:n,
onClose:()=>r(void 0)})]}):!s&&A(M,{error:l})},t)]})}import{jsx as Ee,jsxs as yr}from"react/jsx-runtime";var hr=6e3;function ko({call:e,theme:t,tools:o}){let{refreshCount:n,offline:r}=pt(e),[s,i]=fr(),l=ur((c,d=!1)=>i(
{message:c,isFailure:d}),[]),a=mr(()=>({call:e,refreshCount:n,offline:r,say:l}),[e,n,r,l]);return pr(()=>{let c=s&&setTimeout(()=>i(void 0),hr);return()=>clearTimeout(
c)},[s]),Ee(Je.Provider,{value:a,children:yr("div",{className:"sv","data-theme":t,children:[Ee("div",{className:"sheet",children:Ee(bo,{tools:o})}),Ee("div",{role:"\
status",children:s&&Ee("p",{className:"toast","data-tone":s.isFailure?"bad":"good",children:s.message})})]})})}import{jsx as wo,jsxs as Nr}from"react/jsx-runtime";var kr=1e3;function wr(e){let t=new OffscreenCanvas(1,1).getContext("2d");if(!t)return"dark";t.fillStyle=e,t.
fillRect(0,0,1,1);let[o=0,n=0,r=0]=t.getImageData(0,0,1,1).data;return o+n+r>384?"dark":"light"}function No({call:e}){let t=vr(null),[o,n]=br();return gr(()=>{let r="",
s=()=>{let l=t.current?getComputedStyle(t.current).color:r;l!==r&&n(wr(l)),r=l};s();let i=setInterval(s,kr);return()=>clearInterval(i)},[]),Nr("div",{ref:t,className:"\
sv-embedded",children:[wo("style",{children:'.sv-page body{--least-height: 100dvh;margin:0}.sv-embedded{--host-chrome: 100px;border-radius:14px;width:100%;heigh\
t:100%;min-height:0;overflow:auto}.sv{--ground: light-dark(#f3f5f7, #0c1014);--surface: light-dark(#fff, #151b21);--sunken: light-dark(#eaeef1, #1f272f);--line:\
 light-dark(#dbe1e6, #29333d);--text: light-dark(#16202a, #e7edf2);--soft: light-dark(#525f6c, #9caab7);--good: light-dark(#096a60, #3fd6bd);--warn: light-dark(\
#855000, #f5b94d);--bad: light-dark(#b32521, #ff8a80);--info: light-dark(#1f56b8, #8ab4ff);--on-tone: light-dark(#fff, #07130f);--tone: var(--soft);--above-gall\
ery: calc(240px + var(--host-chrome, 0px));min-height:var(--least-height, 100%);color-scheme:light dark;container:pane / inline-size;background:var(--ground);co\
lor:var(--text);font:14px/1.45 Inter,system-ui,Segoe UI,sans-serif;letter-spacing:normal;text-transform:none;overflow-wrap:anywhere;&[data-theme=light]{color-sc\
heme:light}&[data-theme=dark]{color-scheme:dark}*{box-sizing:border-box}:where(h1,h2,h3,p,ol,ul){margin:0;padding:0;list-style:none}:where(h1,h2,h3,button,input\
,select){font:inherit;color:inherit}:where(button){padding:0;border:0;background:none;cursor:pointer}:where(h2,h3,strong){font-weight:600}:where(h2){font-size:1\
6px}:focus-visible{outline:2px solid var(--info);outline-offset:2px}[data-tone=good],[data-tone=primary]{--tone: var(--good)}[data-tone=warn]{--tone: var(--warn\
)}[data-tone=bad],[data-tone=danger]{--tone: var(--bad)}[data-tone=info]{--tone: var(--info)}.stack{display:flex;flex-direction:column;gap:12px;min-width:0}.row\
{display:flex;align-items:center;gap:8px;min-width:0}.wraps{flex-wrap:wrap}.wide{flex:1;min-width:0}.wraps>.wide{min-width:9em}.clipped{overflow:hidden;text-ove\
rflow:ellipsis;white-space:nowrap}.hint{color:var(--soft);font-size:13px}.lead{font-size:17px;font-weight:500}.problem{color:var(--warn);font-size:13px}.card{mi\
n-width:0;border:1px solid var(--line);border-radius:14px;background:var(--surface)}.padded{padding:16px}.icon{flex:none;width:17px;height:17px;fill:none;stroke\
:currentColor;stroke-width:1.9;stroke-linecap:round;stroke-linejoin:round}}.sv{.btn{display:inline-flex;flex:none;align-items:center;justify-content:center;gap:\
6px;height:36px;padding:0 13px;border:1px solid var(--line);border-radius:9px;background:var(--surface);font-weight:500;white-space:nowrap;&:hover{background:va\
r(--sunken)}&:disabled{opacity:.5;cursor:default}&[data-tone=quiet]{height:32px;padding:0 8px;border-color:transparent;color:var(--soft)}&[data-tone=quiet]:not(\
:hover,[aria-pressed=true]){background:none}&[data-tone=quiet][aria-pressed=true]{background:var(--sunken);color:var(--good)}&[data-tone=good],&[data-tone=bad]{\
color:var(--tone)}&[data-tone=primary],&[data-tone=danger],&[aria-pressed=true]:not([data-tone=quiet]){border-color:transparent;background:var(--tone);color:var\
(--on-tone)}}.segments{display:flex;flex-wrap:wrap;gap:2px;width:fit-content;padding:2px;border:1px solid var(--line);border-radius:11px;background:var(--surfac\
e)}.field{display:flex;flex:1;flex-direction:column;gap:4px;min-width:0;&:has([type=time]){min-width:128px}label{color:var(--soft);font-size:12px;font-weight:50\
0}input,select{width:100%;height:36px;padding:0 10px;border:1px solid var(--line);border-radius:9px;background:var(--ground);text-overflow:ellipsis}select{paddi\
ng-right:26px;background-image:conic-gradient(from -45deg at 50% 100%,var(--soft) 90deg,transparent 0);background-position:right 10px center;background-size:10p\
x 5px;background-repeat:no-repeat;appearance:none}::placeholder{color:var(--soft);opacity:.8}}.fields{display:flex;flex-wrap:wrap;align-items:end;gap:10px}.tick\
box{display:flex;align-items:center;gap:8px;input{flex:none;width:16px;height:16px;margin:0;accent-color:var(--good)}}.badge{display:inline-flex;flex:none;align\
-items:center;gap:6px;padding:2px 9px;border-radius:99px;background:color-mix(in srgb,var(--tone) 12%,var(--surface));color:var(--tone);font-size:12px;font-weig\
ht:600;white-space:nowrap;&:before{width:6px;height:6px;border-radius:50%;background:currentColor;content:""}}.copyable{display:inline-flex;align-items:center;m\
ax-width:100%;padding-left:7px;border-radius:7px;background:var(--sunken);code{padding:0;background:none;color:var(--text);font:12.5px/1.5 ui-monospace,monospac\
e;white-space:pre-wrap}.btn{height:24px}}}.sv summary{margin-bottom:8px;cursor:pointer}.sv{.sheet{display:flex;flex-direction:column;gap:16px;max-width:1360px;m\
argin:0 auto;padding:14px 24px 24px}.top{display:flex;align-items:center;gap:8px 22px;h1{display:flex;align-items:center;gap:9px;font-size:18px;font-weight:650;\
letter-spacing:-.02em;white-space:nowrap}nav{display:flex;flex:1;gap:2px}nav button{padding:7px 14px;border-radius:9px;color:var(--soft);font-weight:500;white-s\
pace:nowrap}nav button:hover{color:var(--text)}nav [aria-current=page]{background:var(--surface);box-shadow:0 0 0 1px var(--line);color:var(--text)}.meter{font-\
size:12px;white-space:nowrap}}.count{margin-left:6px;padding:1px 6px;border-radius:99px;background:var(--tone);color:var(--on-tone);font-size:11px;font-weight:7\
00}.notice{display:flex;gap:10px;padding:11px 14px;border:1px solid color-mix(in srgb,var(--tone) 35%,var(--surface));border-radius:12px;background:color-mix(in\
 srgb,var(--tone) 8%,var(--surface));>.icon{margin-top:2px;color:var(--tone)}}.empty{display:grid;place-content:center;justify-items:center;gap:6px;min-height:3\
20px;padding:24px;border:1px dashed var(--line);border-radius:14px;text-align:center;.icon{width:44px;height:44px;color:var(--good);stroke-width:1.3}strong{font\
-size:16px}p{max-width:42ch;color:var(--soft)}}.skeleton{min-height:72px;border-radius:14px;background:var(--sunken)}.toast{position:fixed;bottom:20px;left:50%;\
z-index:50;width:max-content;max-width:min(560px,92vw);padding:11px 16px;border-left:4px solid var(--tone);border-radius:10px;background:var(--surface);box-shad\
ow:0 0 0 1px var(--line),0 10px 34px #0004;translate:-50%;pointer-events:none}dialog{width:1120px;max-width:calc(100vw - 24px);max-height:calc(100dvh - 24px);ma\
rgin:auto;padding:16px 20px 20px;border:1px solid var(--line);border-radius:18px;background:var(--surface);box-shadow:0 24px 80px #0006;color:inherit;&[open]{di\
splay:grid;grid-template-columns:minmax(0,1fr);gap:14px}&[data-size=medium]{width:880px}&[data-size=small]{width:460px}&::backdrop{background:#05080bb8}}.headin\
g{display:flex;align-items:center;justify-content:space-between;gap:12px}.split{display:grid;grid-template-columns:minmax(0,8fr) minmax(0,5fr);gap:22px}.actions\
{display:flex;flex-wrap:wrap;align-items:center;justify-content:end;gap:8px;padding-top:14px;border-top:1px solid var(--line)}.actions>.wide{min-width:16em}}.sv\
 .top h1 .icon{width:30px;height:30px;padding:5px;border-radius:9px;background:var(--good);color:var(--on-tone)}.sv{.screen{display:grid;place-items:center;over\
flow:hidden;border-radius:11px;background:#07090c;color:#b5c0ca}.blank{display:grid;place-content:center;justify-items:center;gap:12px;width:100%;min-height:min\
-content;aspect-ratio:16 / 9;padding:24px;text-align:center}.blank .btn{color:var(--text)}.picture{position:relative;width:min(100%,72dvh * var(--shape, 1.778))\
}.picture>img{display:block;width:100%;user-select:none}.gate,.canvas{position:absolute;inset:0;width:100%;height:100%}.gate .restless{fill:#a78bfa70}.gate .cha\
nged{fill:#ff9f432e;stroke:#ff9f43;stroke-width:2px;vector-effect:non-scaling-stroke}.watched{position:absolute;border:2px dashed #3fd6bd;border-radius:4px;box-\
shadow:0 0 0 1px #0005}.canvas{overflow:hidden;cursor:crosshair;touch-action:none;button{position:absolute;border:2px solid #3fd6bd;cursor:move}.region{box-shad\
ow:0 0 0 200vmax #0007}.mask{border-color:#fff;background:repeating-linear-gradient(45deg,#000d 0 8px,#333d 8px 16px)}span{position:absolute;right:-9px;bottom:-\
9px;width:18px;height:18px;border:2px solid #07090c;border-radius:50%;background:#fff;cursor:nwse-resize}}.photo{position:relative;display:grid;flex:none;place-\
items:center;aspect-ratio:16 / 9;overflow:hidden;border-radius:9px;background:var(--sunken);color:var(--soft);font-size:12px;img,video{position:absolute;inset:0\
;width:100%;height:100%;object-fit:contain}}.phases{display:grid;grid-auto-columns:1fr;grid-auto-flow:column;gap:10px;button{display:grid;gap:5px;color:var(--so\
ft);font-size:13px;font-weight:500}[aria-pressed=true]{color:var(--good)}[aria-pressed=true] .photo{box-shadow:0 0 0 2px var(--surface),0 0 0 4px var(--good)}}}\
.sv .photo.state{padding:16px;overflow-wrap:anywhere;text-align:center}.sv{.composer,.filters{display:flex;align-items:end;gap:10px;padding:12px 14px 14px}.comp\
oser>:first-child,.filters>:first-child{flex:2.4}.stage{display:grid;grid-template-columns:minmax(0,1fr) 420px;align-items:start;gap:18px}.tiles{display:grid;gr\
id-template-columns:repeat(auto-fit,minmax(min(100%,340px),1fr));align-items:start;gap:14px}.tile{overflow:hidden;>.screen{border-radius:0}>.row,>.problem{paddi\
ng:8px 8px 8px 12px}}.rule{display:flex;flex-direction:column;gap:10px;padding:14px 16px 10px}.rule h3{font-size:15px}.verdict{display:flex;align-items:center;g\
ap:12px;padding:8px 10px;border-radius:11px;background:var(--ground);font-size:13px;.photo{width:104px}}.decisions{font-size:13px;summary{color:var(--soft);curs\
or:pointer}li{display:flex;gap:12px;padding:2px 0}time{flex:none;color:var(--soft);font-variant-numeric:tabular-nums}}.event{position:relative;overflow:hidden;&\
:hover{border-color:var(--soft)}.photo{border-radius:0}.photo img{object-fit:cover}.words{display:flex;flex-direction:column;justify-content:center;min-width:0;\
height:96px;padding:0 10px 0 12px}.opener{font-weight:600;text-align:left}.opener:after{position:absolute;inset:0;content:""}.row{gap:5px;margin-top:3px}.btn{po\
sition:relative;width:30px;height:28px;padding:0}}.latest{display:flex;flex-direction:column;gap:10px;min-width:0;.event{display:grid;grid-template-columns:164p\
x minmax(0,1fr)}.event>.photo{aspect-ratio:auto}.sureness{display:none}}.scroller{height:max(380px,100dvh - var(--above-gallery));overflow:hidden auto;overflow-\
anchor:none;scrollbar-gutter:stable;scrollbar-width:thin}.gallery{display:grid;align-content:start}.stats{display:grid;grid-template-columns:repeat(auto-fit,min\
max(220px,1fr));gap:14px;.card{display:grid;align-content:start;gap:8px;padding:14px 16px}strong{font-size:28px;letter-spacing:-.02em}}.checks li{display:grid;g\
rid-template-columns:84px 170px minmax(0,1fr);align-items:baseline;justify-items:start;gap:4px 12px;padding:12px 16px;+li{border-top:1px solid var(--line)}}}.sv\
{[data-key=watching],[data-key=saved_by_gate]{--key: color-mix(in srgb, var(--good) 42%, var(--surface))}[data-key=resting]{--key: color-mix(in srgb, var(--soft\
) 42%, var(--surface))}[data-key=blind]{--key: repeating-linear-gradient(135deg, #e9a52f 0 3px, #e9a52f70 3px 6px)}[data-key=look],[data-key=calls]{--key: var(-\
-good)}[data-key=alert]{--key: light-dark(#dc3a34, #ff6b61)}[data-key=cursor]{--key: var(--text)}[data-key=saved_by_memory]{--key: light-dark(#6f9cf0, #8ab4ff)}\
[data-key=changed]{--key: #ff9f43}[data-key=restless]{--key: #a78bfa}.legend{display:flex;flex-wrap:wrap;gap:2px 14px;margin-right:8px;color:var(--soft);font-si\
ze:12px;span:before{display:inline-block;width:9px;height:9px;margin-right:6px;border-radius:3px;background:var(--key);content:""}&.over{position:absolute;botto\
m:10px;left:10px;padding:4px 10px;border-radius:8px;background:#07090c;color:#e7edf2}}.strip{position:relative;height:26px;overflow:hidden;border-radius:7px;bac\
kground:var(--sunken);cursor:pointer;i,b{position:absolute;top:0;bottom:0;background:var(--key)}b{width:2px;translate:-100%}[data-key=look]{top:55%}[data-key=al\
ert]{z-index:1;width:4px}}.axis{display:flex;justify-content:space-between;margin-top:4px;color:var(--soft);font-size:11.5px}.meter{div{height:5px;margin-top:4p\
x;overflow:hidden;border-radius:9px;background:var(--line)}i{display:block;height:100%;background:var(--tone)}}.plot{position:relative;display:flex;gap:.7%;heig\
ht:170px;margin-bottom:20px;border-bottom:1px solid var(--line);color:var(--soft);font-size:11.5px;p{position:absolute;right:0;left:0;border-bottom:1px dashed v\
ar(--soft)}div{position:relative;display:flex;flex:1;flex-direction:column-reverse}i{background:var(--key)}i:last-of-type{border-radius:3px 3px 0 0}span{positio\
n:absolute;top:calc(100% + 5px);white-space:nowrap}}}@container pane (width < 960px){.sv{.stage,.split{grid-template-columns:minmax(0,1fr)}.composer,.filters{fl\
ex-wrap:wrap}.composer>:first-child,.filters>:first-child{flex:100%}}}@container pane (width < 680px){.sv{.sheet{padding:12px}.top{flex-wrap:wrap;column-gap:10p\
x}.top h1{flex:1}.top nav{flex:100%;order:1}.top nav button{flex:1;padding-inline:4px}.composer>:is(.field,.btn):not(:first-child){flex:40%}.optional,.plot div:\
nth-of-type(8n+5) span{display:none}.rule{padding-inline:12px}.rule>.row{align-items:start;gap:0}.stats{grid-template-columns:1fr 1fr;gap:10px}.stats strong{dis\
play:block}.legend{column-gap:9px;margin-right:0}.latest .event{grid-template-columns:112px minmax(0,1fr)}.checks li{grid-template-columns:auto minmax(0,1fr)}.c\
hecks li>div{grid-column:1 / -1}dialog{padding:12px 14px 14px}}}'}),wo(ko,{call:e,theme:o})]})}import{jsx as So}from"react/jsx-runtime";var ct="/sentinel",Cr=18e4,tc={id:"sentinel-vision",name:"Sentinel",register(e){let t=dt((o,n)=>e.rest(o,{method:"POST",
body:n,timeoutMs:Cr}));e.register({id:"page",area:xr,title:"Sentinel",data:{path:ct},render:()=>So(No,{call:t})}),e.register({id:"nav",area:_r,data:{path:ct,label:"\
Sentinel",codicon:"eye"}}),e.register({id:"chip",area:Er.right,render:()=>So(ht,{call:t,onOpen:()=>Sr.navigate(ct)})})}};export{tc as default};
