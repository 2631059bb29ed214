// Built from packages/dashboard by `npm run build:hermes`. Edit the sources there.
import{host as Rr,ROUTES_AREA as Pr,SIDEBAR_NAV_AREA as Mr,STATUSBAR_AREAS as Ar}from"@hermes/plugin-sdk";var ae=e=>e instanceof Error?e.message:String(e);function Ro(e){let t=ae(e).match(/"error": ?("(?:[^"\\]|\\.)*")/)?.[1];return t?JSON.parse(t):"The engine does \
not answer. If it was started again, `sentinel page` gives its new link."}var mt=e=>async(t,o)=>{let n=await e(`/call/${t}`,o??{}).catch(r=>{throw new Error(Ro(
r))});if(!n.ok)throw new Error(n.error);return n.result};import{useEffect as $o,useState as Fo}from"react";import{createContext as Po,useContext as Mo,useEffect as pt,useRef as Ao,useState as Xe,useSyncExternalStore as Bo}from"react";var Ze=Po(void 0),z=()=>Mo(Ze),ie=e=>new Promise(t=>setTimeout(t,e));function Do(e){return document.addEventListener("visibilitychange",e),()=>document.removeEventListener(
"visibilitychange",e)}var ke=()=>Bo(Do,()=>!document.hidden),Lo=400,Io=2e3;function ft(e){let[t,o]=Xe({refreshCount:0,offline:void 0}),n=ke();return pt(()=>{let r=n;
return(async()=>{for(let s;r;)try{s=(await e("changes",{after:s})).revision,r&&o(({refreshCount:i})=>({refreshCount:i+1,offline:void 0})),await ie(Lo)}catch(i){
s=void 0,r&&o(({refreshCount:l})=>({refreshCount:l,offline:ae(i)})),await ie(Io)}})(),()=>{r=!1}},[e,n]),t}function b(e,t,o=!1){let{call:n,refreshCount:r}=z(),[
s,i]=Xe({}),l=Ao({asked:0,shown:0}).current,a=JSON.stringify(t??{}),c=o&&!s.error?Math.min(r,1):r;return pt(()=>{if(c===0)return;l.asked+=1;let d=l.asked,u=m=>{
d<l.shown||(l.shown=d,i(m))};n(e,JSON.parse(a)).then(m=>u({data:m}),m=>u(({data:h})=>({data:h,error:ae(m)})))},[n,e,a,c,l]),s}function _(e=!1){let{call:t,say:o}=z(),
[{busy:n,error:r},s]=Xe({busy:!1});async function i(l){s({busy:!0});try{let a=await l(t);a&&o(a.message),s({busy:!1})}catch(a){s({busy:!1,error:ae(a)}),e||o(ae(
a),!0)}}return{run:i,busy:n,error:r}}var ht=[[86400,"d"],[3600,"h"],[60,"min"]];function we(e){let[t,o]=ht.find(([n])=>e>=n)??[1,"s"];return`${Math.round(e/t*10)/10} ${o}`}function yt(e){let t=(Date.
now()-Date.parse(e))/1e3,[o,n]=ht.find(([r])=>t>=r)??[];return o?`${Math.floor(t/o)} ${n} ago`:"just now"}var je=e=>{let t=new Intl.DateTimeFormat(void 0,e);return o=>t.
format(new Date(o))},ee=je({timeStyle:"short"}),te=je({timeStyle:"medium"}),Ne=je({month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),E=(e,t)=>`${e.toLocaleString()}\
 ${t}${e===1?"":"s"}`,R=e=>`${Math.round(e*1e4)/100}%`,oe=e=>e===null?"unjudged":`${Math.round(e*100)}% sure`;function K(e){return/^(file|folder):/.test(e)?e.replace(
/\?(loop|speed)=.*/,"").split(/[\\/]/).findLast(Boolean)??e:e.replace(/^stream:/,"")}import{jsxs as Wo}from"react/jsx-runtime";var Ho=15e3;function qo({sources:e,delivery:t,model:o,budget:n}){if(e.some(({state:s})=>s!=="online"&&s!=="connecting")||
o.trouble)return"cannot see";if(t.blocked)return"alerts waiting";if(n.paused)return"budget spent";let r=e.reduce((s,{rules:i})=>s+i,0);return r>0?`watching ${E(
r,"rule")}`:"idle"}function gt({call:e,onOpen:t}){let[o,n]=Fo("\u2026"),r=ke();return $o(()=>{if(!r)return;let s=()=>e("status").then(qo,()=>"not running").then(
n);s();let i=setInterval(s,Ho);return()=>clearInterval(i)},[e,r]),Wo("button",{type:"button",style:{fontSize:11,padding:"0 6px",cursor:"pointer"},onClick:t,children:[
"Sentinel: ",o]})}import{useEffect as xr,useRef as _r,useState as Er}from"react";import{useCallback as vr,useEffect as br,useMemo as kr,useState as wr}from"react";import{useState as No}from"react";import{Component as Vo,useState as Qo}from"react";import{useId as Go}from"react";import{jsx as vt}from"react/jsx-runtime";var zo={eye:"M2 12q10-13 20 0-10 13-20 0zM12 9a3 3 0 1 0 .01 0",pause:"M8 5v14M16 5v14",play:"M7 5l12 7-12 7z",edit:"M4\
 20l1-5L16 4l4 4L9 19zM13 7l4 4",bin:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",tick:"M5 13l4 4L19 7",cross:"M6 6l12 12M18 6L6 18",mask:"M4 5h16v14H4zM4 13l8-8M6 19L2\
0 5M14 19l6-6",gate:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z",copy:"M9 9h11v11H9zM5 15H4V4h11v1",warn:"M12 4l9 16H3zM12 10v4M12 17v.01",theme:"M10 4a8\
.2 8.2 0 1 0 10 10A7.5 7.5 0 0 1 10 4z",tune:"M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6"},U=({name:e})=>vt("svg",{className:"icon",viewBox:"0 0 24 24","aria-hi\
dden":"true",children:vt("path",{d:zo[e]})});import{jsx as Y,jsxs as et}from"react/jsx-runtime";var f=({icon:e,label:t,tone:o,children:n,...r})=>et("button",{type:"button",className:"btn","data-tone":o,"ar\
ia-label":t,title:t,...r,children:[e&&Y(U,{name:e}),n]}),G=({tone:e,children:t})=>Y("span",{className:"badge","data-tone":e,children:t});function bt({label:e,children:t}){
let o=Go();return et("div",{className:"field",children:[Y("label",{htmlFor:o,children:e}),t(o)]})}var N=({label:e,onText:t,...o})=>Y(bt,{label:e,children:n=>Y("\
input",{id:n,onChange:({target:r})=>t(r.value),...o})}),F=({label:e,value:t,options:o,onPick:n})=>Y(bt,{label:e,children:r=>Y("select",{id:r,value:t,onChange:({
target:s})=>n(s.value),children:o.map(([s,i])=>Y("option",{value:s,children:i},s))})}),X=e=>et("label",{className:"tickbox",children:[Y("input",{type:"checkbox",
checked:e.checked,onChange:({target:t})=>e.onTick(t.checked)}),e.children]});import{jsx as H,jsxs as Se}from"react/jsx-runtime";function Ko({text:e}){let[t,o]=Qo(!1),n=()=>navigator.clipboard?.writeText(e).then(()=>o(!0),()=>{});return Se(
"span",{className:"copyable",children:[H("code",{children:e}),H(f,{tone:"quiet",icon:t?"tick":"copy",label:`Copy ${e}`,onClick:n})]})}var Me=({text:e})=>e.split(
/(`[^`]+`)/).map((t,o)=>o%2===1?H(Ko,{text:t.slice(1,-1)},o):t),g=({tone:e="bad",title:t,text:o})=>o?Se("div",{className:"notice","data-tone":e,role:"alert",children:[
H(U,{name:"warn"}),Se("div",{children:[t&&Se("strong",{children:[t," "]}),H(Me,{text:o})]})]}):null,le=({title:e,children:t})=>Se("div",{className:"empty",children:[
H(U,{name:"eye"}),H("strong",{children:e}),H("p",{children:t})]}),P=({error:e})=>e?H(g,{text:e}):H("div",{className:"skeleton",role:"status","aria-label":"Loadi\
ng"}),Pe=class extends Vo{state={};static getDerivedStateFromError=t=>({failure:String(t)});render(){let{failure:t}=this.state;return t?H(g,{title:"This view fa\
iled. Reload the page.",text:t}):this.props.children}};import{jsx as tt,jsxs as kt}from"react/jsx-runtime";function xe({label:e,used:t,cap:o}){let n=o===null?0:Math.min(1,o>0?t/o:1);return kt("div",{className:"meter",
"data-tone":n>=.9?"warn":"good",children:[kt("p",{children:[tt("strong",{children:t.toLocaleString()}),o!==null&&` of ${o.toLocaleString()}`," ",e]}),tt("div",{
children:tt("i",{style:{width:R(n)}})})]})}import{Fragment as Yo,jsx as B,jsxs as O}from"react/jsx-runtime";var wt={calls:"Calls made",saved_by_memory:"Saved by memory",saved_by_gate:"Saved by the gate"},
Uo=4;function Nt({title:e,hours:t,series:o,cap:n}){let r=Math.max(...t.map(a=>o.reduce((c,d)=>c+a[d],0))),s=Math.max(r,n??0,1)*1.15,i=n??Math.max(r,1),l=a=>`${ee(
a.from_ms)}. ${o.map(c=>`${wt[c]}: ${a[c]}`).join(". ")}`;return O("section",{className:"card stack padded","aria-label":e,children:[O("div",{className:"row wra\
ps",children:[B("h2",{className:"wide",children:e}),B("p",{className:"legend",children:o.map(a=>B("span",{"data-key":a,children:wt[a]},a))})]}),O("div",{className:"\
plot",children:[O("p",{style:{bottom:R(i/s)},children:[typeof n=="number"&&"Budget: ",i.toLocaleString()," an hour"]}),t.map((a,c)=>O("div",{role:"img","aria-la\
bel":l(a),title:l(a),children:[o.map(d=>B("i",{"data-key":d,style:{height:R(a[d]/s)}},d)),c%Uo===0&&B("span",{children:ee(a.from_ms)})]},a.from_ms))]})]})}function St({
status:{budget:e,model:t}}){let{data:o,error:n}=b("usage");if(!o)return B(P,{error:n});let{hours:r,pace_seconds:s}=o,i=a=>r.reduce((c,d)=>c+d[a],0).toLocaleString(),
l=e.tokens_24h.input+e.tokens_24h.output;return O(Yo,{children:[O("div",{className:"stats",children:[O("div",{className:"card",children:[B(xe,{label:"calls",used:e.
hour_used,cap:e.hour_cap}),O("p",{className:"hint",children:["In the last hour",t.name&&`, to ${t.name}`]})]}),O("div",{className:"card",children:[B(xe,{label:"\
calls",used:e.day_used,cap:e.day_cap}),O("p",{className:"hint",children:["In the last 24 hours",l>0&&`, with ${E(l,"token")}`]})]}),O("div",{className:"card",children:[
O("p",{children:[B("strong",{children:i("saved_by_gate")})," saved by the gate"]}),O("p",{className:"hint",children:["Against asking every ",we(s)," for as long\
 as each rule watched"]})]}),O("div",{className:"card",children:[O("p",{children:[B("strong",{children:i("saved_by_memory")})," saved by memory"]}),B("p",{className:"\
hint",children:"The scene was one that had been judged before"})]})]}),B(Nt,{title:"Vision calls by hour",hours:r,series:["calls","saved_by_memory"],cap:e.hour_cap}),
B(Nt,{title:"Calls that the gate made needless",hours:r,series:["saved_by_gate"]})]})}import{useState as Et}from"react";import{useEffect as Jo,useState as Xo}from"react";import{jsx as _t}from"react/jsx-runtime";var Zo=300,jo=100,ce=new Map,xt=Promise.resolve();async function en(e,t,o,n){await ie(jo);let r=xt.then(()=>n()?e("pict\
ure",{photo_id:t,max_side:o}):void 0);return xt=r.catch(()=>{}),(await r)?.data_url}function V({id:e,side:t,alt:o}){let{call:n,offline:r}=z(),s=`${e}/${t}`,[i,l]=Xo();
Jo(()=>{let d=!0;return e!==null&&!r&&!ce.has(s)&&en(n,e,t,()=>d).then(u=>{if(u){ce.set(s,u);for(let m of ce.keys())ce.size>Zo&&ce.delete(m);d&&l({key:s,url:u})}},
()=>d&&l({key:s})),()=>{d=!1}},[n,e,t,s,r]);let a=i?.key===s&&i.url||ce.get(s),c=e===null||i?.key===s;return _t("span",{className:"photo",children:a?_t("img",{src:a,
alt:o}):c&&"No photo"})}import{jsx as on}from"react/jsx-runtime";var tn=[["correct","Correct","tick","good"],["false_alarm","False alarm","cross","bad"]];function Ae({event:{event_id:e,
feedback:t},named:o}){let{run:n}=_();return tn.map(([r,s,i,l])=>on(f,{label:s,icon:i,tone:l,"aria-pressed":t===r,onClick:()=>n(a=>a("feedback",{event_id:e,verdict:r})),
children:o&&s},r))}import{jsx as de,jsxs as ue}from"react/jsx-runtime";var me=({event:e,onOpen:t,isFixed:o})=>ue("article",{className:"card event","aria-label":`Event ${e.event_id}`,
children:[e.kind==="state"?de("span",{className:"photo state",children:e.reason}):de(V,{id:e.photo_id,side:480,alt:""}),ue("div",{className:"words",children:[de(
"button",{type:"button",className:"opener clipped",title:e.caption,onClick:()=>t(e.event_id),children:e.caption}),ue("p",{className:"hint clipped",children:[e.found_by===
"photo"&&"Found by its photo \xB7 ",e.rule]}),ue("div",{className:"row",children:[ue("p",{className:"hint wide clipped",children:[de("time",{dateTime:e.ts_utc,children:Ne(
e.ts_utc)}),e.silenced&&de("span",{title:"It came in the rule's cooldown, so no alert was sent.",children:" \xB7 Silenced"}),!e.kind&&ue("span",{className:"sure\
ness",children:[" \xB7 ",oe(e.confidence)]})]}),!e.kind&&!o&&de(Ae,{event:e})]})]})]});import{Fragment as Ot,jsx as T,jsxs as _e}from"react/jsx-runtime";var nn=["What happened today?","How many people came this week?","Did anyone come last night?"],
rn=({reply:e,onEvent:t})=>_e(Ot,{children:[_e("section",{className:"card answer","aria-label":"Answer",children:[_e("div",{children:[T("h2",{children:e.answer}),
e.details.map(o=>T("p",{children:o},o)),e.caveats.length>0&&T("ul",{"aria-label":"Limits of this answer",children:e.caveats.map(o=>T("li",{children:o},o))})]}),
e.photo_id!==null&&T(V,{id:e.photo_id,side:1280,alt:e.kind==="overview"?"Contact sheet":"What was seen"})]}),T("div",{className:"cited",children:e.events.map(o=>T(
me,{event:o,onOpen:t,isFixed:!0},o.event_id))})]});function Ct({onEvent:e}){let[t,o]=Et(""),[n,r]=Et(),{run:s,busy:i,error:l}=_(!0),a=(u,m)=>{o(u),r(void 0),s(async h=>{
r(await m(h))})},c=u=>a(u,m=>m("ask",{question:u}));return _e(Ot,{children:[_e("form",{className:"card composer",onSubmit:u=>{u.preventDefault(),c(t)},children:[
T(N,{label:"Ask about the history",placeholder:"When did you last see my mug?",maxLength:500,value:t,onText:o}),T(f,{type:"submit",tone:"primary",disabled:i||!t.
trim(),children:"Answer"}),T(f,{disabled:i,onClick:()=>a("",u=>u("summary")),children:"Today's summary"})]}),T("div",{className:"examples",children:nn.map(u=>T(
f,{tone:"quiet",disabled:i,onClick:()=>c(u),children:u},u))}),T(g,{text:l}),T("div",{className:"answered","aria-live":"polite",children:n&&T(rn,{reply:n,onEvent:e})}),
!n&&!l&&!i&&T(le,{title:"Nothing asked yet",children:"Counts come from what the rules recorded, and cost no model call."})]})}import{useState as mn}from"react";var pe="A score says how much a frame looks like what the rule alerts on. A difference of 3 is large.";function Be({score:e,usual_score:t}){if(e===void 0||t===void 0)
return e?.toFixed(1);let o=Math.abs(Math.round(10*(e-t))/10),n=`${o>=3?"well ":""}${e>t?"above":"below"}`;return`${e.toFixed(1)}, ${o<1?"close to":n} the usual ${t.
toFixed(1)}`}import{useId as sn,useLayoutEffect as an,useRef as ln}from"react";import{jsx as Tt,jsxs as Rt}from"react/jsx-runtime";function Z({title:e,size:t,onClose:o,children:n}){let r=ln(null),s=sn();return an(()=>{let i=r.current;return i?.
showModal(),()=>i?.close()},[]),Rt("dialog",{ref:r,"data-size":t,"aria-labelledby":s,onClose:()=>r.current?.open||o(),children:[Rt("div",{className:"heading",children:[
Tt("h2",{id:s,children:e}),Tt(f,{tone:"quiet",icon:"cross",label:"Close",onClick:o})]}),n]})}import{useState as cn}from"react";import{Fragment as dn,jsx as De,jsxs as Pt}from"react/jsx-runtime";function Le({prompt:e,...t}){let{run:o,busy:n,error:r}=_(!0),[s,i]=cn(""),l=a=>o(async c=>{i(
(await c("teach",{...t,kind:a})).message)});return Pt(dn,{children:[Pt("div",{className:"row wraps",children:[De("p",{className:"hint wide","aria-live":"polite",
children:s||e}),De(f,{disabled:n,onClick:()=>l("yes"),children:"Teach yes"}),De(f,{disabled:n,onClick:()=>l("no"),children:"Teach no"})]}),De(g,{text:r})]})}import{useState as un}from"react";import{jsx as ot}from"react/jsx-runtime";function Mt({eventId:e}){let{data:t,error:o}=b("clip",{event_id:e},!0),[n,r]=un(!1);return n?ot("span",{className:"phot\
o",children:"The clip cannot be played here. `sentinel events` gives its file."}):ot("span",{className:"photo",children:t?ot("video",{src:t.data_url,"aria-label":"\
The clip of the event",autoPlay:!matchMedia("(prefers-reduced-motion: reduce)").matches,controls:!0,muted:!0,playsInline:!0,onError:()=>r(!0)}):o})}import{jsx as w,jsxs as D}from"react/jsx-runtime";var pn=[["before","Before"],["during","During"],["after","After"]],fn={no:"not it",unsure:"too unsure to count",
unconfirmed:"needs another look",holding:"must last longer",confirmed:"confirmed",silenced:"in the cooldown",latched:"already reported"},hn=e=>D("li",{className:"\
verdict",children:[e.photo_id!==null&&w(V,{id:e.photo_id,side:320,alt:"What the model saw"}),D("div",{className:"wide",children:[w(G,{tone:e.match?"good":"idle",
children:e.match?"Yes":"No"})," ",w("strong",{children:e.kind==="look"?fn[e.outcome]:"remembered"}),w("p",{children:e.reason}),D("p",{className:"hint",children:[
te(e.at_ms)," \xB7 ",oe(e.confidence),"score"in e&&D("span",{title:pe,children:[" \xB7 score ",Be(e)]})]})]})]});function yn({event:e,question:t,frames:o,has_clip:n,
verdicts:r}){let[s,i]=mn(n?"clip":"during");if(e.kind==="state")return D("div",{children:[w("p",{className:"lead",children:e.caption}),w("p",{children:e.reason}),
w("p",{className:"hint",children:Ne(e.ts_utc)})]});let l=[Ne(e.ts_utc),K(e.source),oe(e.confidence),e.delivery];return D("div",{className:"split",children:[D("d\
iv",{className:"stack",children:[s==="clip"?w(Mt,{eventId:e.event_id}):w(V,{id:o[s],side:1600,alt:`The scene ${s} the event`}),D("div",{className:"phases",children:[
n&&D("button",{type:"button","aria-pressed":s==="clip",onClick:()=>i("clip"),children:[w("span",{className:"photo",children:w(U,{name:"play"})}),"Clip"]}),pn.map(
([a,c])=>D("button",{type:"button","aria-pressed":a===s,onClick:()=>i(a),children:[w(V,{id:o[a],side:480,alt:""}),c]},a))]})]}),D("div",{className:"stack",children:[
D("div",{children:[w("p",{className:"lead",children:e.caption}),w("p",{className:"hint",children:l.filter(Boolean).join(" \xB7 ")})]}),w("div",{className:"row",
children:w(Ae,{event:e,named:!0})}),w("h3",{children:"What led to it"}),t&&D("p",{className:"hint",children:["The rule asks: ",t]}),r.length===0&&w("p",{className:"\
hint",children:e.reason||"The log holds no verdict for it."}),w("ol",{className:"stack",children:r.map(a=>w(hn,{...a},`${a.at_ms}/${a.photo_id}`))}),t&&o.during!==
null&&w(Le,{rule_id:e.rule_id,event_id:e.event_id,prompt:"Use the photo as an example."})]})]})}function At({id:e,onClose:t}){let{data:o,error:n}=b("story",{event_id:e});
return w(Z,{title:o?.event.rule??`Event ${e}`,onClose:t,children:o?w(yn,{...o}):w(P,{error:n})})}import{useEffect as wn,useRef as Nn,useState as It}from"react";import{useLayoutEffect as gn,useState as vn}from"react";var ne=14,bn=250,kn=96,Bt=2;function Dt(e){let[t,o]=vn({columns:1,pitch:300,row:0,rows:0});gn(()=>{let l=e.
current;if(!l)return;let a=()=>{let{clientWidth:d,clientHeight:u,scrollTop:m}=l,h=Math.max(1,Math.floor((d+ne)/(bn+ne))),v=Math.round(((d+ne)/h-ne)*9/16)+kn+ne,
k=Math.max(0,Math.floor(m/v)-Bt),p={columns:h,pitch:v,row:k,rows:Math.ceil(u/v)+2*Bt+1};o(y=>JSON.stringify(y)===JSON.stringify(p)?y:p)},c=new ResizeObserver(a);
return c.observe(l),l.addEventListener("scroll",a,{passive:!0}),()=>{c.disconnect(),l.removeEventListener("scroll",a)}},[e]);let{columns:n,pitch:r,row:s,rows:i}=t;
return{first:s*n,count:i*n,styleFor:l=>({height:Math.ceil(l/n)*r,paddingTop:s*r,gap:ne,gridTemplateColumns:`repeat(${n}, minmax(0, 1fr))`,gridAutoRows:r-ne})}}import{Fragment as Tn,jsx as L,jsxs as nt}from"react/jsx-runtime";var Sn=[["","Any time"],["1h","Last hour"],["today","Today"],["yesterday","Since yesterday"],[
"7d","Last 7 days"]],xn=[["","Everything"],["camera","Cameras"],["state","Home Assistant"]],_n=[["","Any"],["none","Not reviewed"],["correct","Correct"],["false\
_alarm","False alarm"]],Lt=40,En=200,Cn=400;function On(e){let[t,o]=It(e);return wn(()=>{let n=setTimeout(()=>o(e),Cn);return()=>clearTimeout(n)},[e]),t}function $t({
rules:e,onEvent:t}){let o=Nn(null),[n,r]=It({}),{first:s,count:i,styleFor:l}=Dt(o),a=Math.max(0,Math.floor(s/Lt)-1)*Lt,c=On(n.text),{data:d,error:u}=b("history",
{...n,text:c,offset:a,limit:En}),m=d?.total??0,h=Array.from({length:Math.max(0,Math.min(i,m-s))},(k,p)=>s+p),v=k=>p=>{o.current?.scrollTo(0,0),r({...n,[k]:p||void 0})};
return nt(Tn,{children:[nt("div",{className:"card filters",children:[L(N,{label:"Search",type:"search",placeholder:"What happened, or what the photo shows",maxLength:500,
value:n.text??"",onText:v("text")}),L(F,{label:"Rule",value:n.rule_id??"",options:[["","All rules"],...e.map(k=>[k.rule_id,k.watching_for])],onPick:v("rule_id")}),
L(F,{label:"From",value:n.kind??"",options:xn,onPick:v("kind")}),L(F,{label:"When",value:n.since??"",options:Sn,onPick:v("since")}),L(F,{label:"Feedback",value:n.
feedback??"",options:_n,onPick:v("feedback")})]}),L(g,{text:u}),L(g,{tone:"warn",text:d?.notice}),L("h2",{"aria-live":"polite",children:d?E(m,"event"):"Events"}),
nt("section",{className:"scroller",ref:o,"aria-label":"Event history",children:[d?.total===0&&L(le,{title:"No events",children:Object.values(n).some(Boolean)?"N\
othing matches. Try other words, or a longer time.":"When a rule alerts, its photo and the reasons are kept here."}),L("div",{className:"gallery",style:m>0?l(m):
void 0,children:h.map(k=>{let p=d?.events[k-d.offset];return p?L(me,{event:p,onOpen:t},p.event_id):L("div",{className:"card"},`at ${k}`)})})]})]})}import{useState as cr}from"react";import{useState as no}from"react";var Ee={watching_for:"",recipe:"",source:"",question:"",mode:"",action_prompt:"",hold_seconds:"",cooldown_seconds:"",confidence_threshold:"",confirm_k:"",confirm_n:"",
armed_when:"",look_when:"",notify:["default"],motion:void 0,roi:null,schedule:null},Ft=["hold_seconds","cooldown_seconds","confidence_threshold","confirm_k","co\
nfirm_n"];function Ht(e){let{watching_for:t,source:o,question:n,mode:r,motion:s,roi:i,schedule:l}=e;return{...Ee,watching_for:t,source:o,question:n,mode:r,motion:s,
roi:i,schedule:l,...Object.fromEntries(Ft.map(a=>[a,String(e[a])])),action_prompt:e.action_prompt??"",notify:e.notify,armed_when:e.armed_when??"",look_when:e.look_when??
""}}function rt(e,t){let o=Object.keys(t).filter(n=>n!=="recipe"&&JSON.stringify(e[n])!==JSON.stringify(t[n])).filter(n=>t[n]!==""||n==="action_prompt"||n==="ar\
med_when"||n==="look_when"||n==="source").map(n=>[n,Ft.some(r=>r===n)?Number(t[n]):t[n]]);return Object.fromEntries(o)}function Ie(e){let{watching_for:t,roi:o,schedule:n,
...r}=rt(Ee,e);return{...r,what:t,recipe:e.recipe||void 0,roi:o??void 0,schedule:n??void 0}}import{useState as oo}from"react";import{useRef as Vt,useState as Ln}from"react";var $e=.02,fe=(e,t,o)=>Math.round(Math.min(Math.max(e,t),o)*1e3)/1e3;function qt(e,t){let o=(l,a)=>{let c=fe(Math.min(l,a),0,1);return[c,fe(Math.max(l,a)-c,0,1-
c)]},[[n,r],[s,i]]=[o(e[0],t[0]),o(e[1],t[1])];return[n,s,r,i]}var st=([e,t,o,n],[r,s])=>[fe(e+r,0,1-o),fe(t+s,0,1-n),o,n],at=([e,t,o,n],[r,s])=>[e,t,fe(o+r,$e,
1-e),fe(n+s,$e,1-t)],Fe=([e,t,o,n])=>({left:R(e),top:R(t),width:R(o),height:R(n)});import{useState as Rn}from"react";import{jsx as Pn,jsxs as Mn}from"react/jsx-runtime";function He({url:e,alt:t,children:o}){let[n,r]=Rn();return Mn("div",{className:"\
picture",style:{"--shape":n},children:[Pn("img",{src:e,alt:t,onLoad:({currentTarget:s})=>r(s.naturalWidth/s.naturalHeight)}),o]})}import{useEffect as Wt,useState as zt}from"react";var An=1280,Bn=1e3;function Dn(e){let[t,o]=zt(!1);return Wt(()=>{let n=new IntersectionObserver(r=>o(r.at(-1)?.isIntersecting??!1));return e.current&&n.observe(
e.current),()=>n.disconnect()},[e]),ke()&&t}function qe(e,t,o,n=!1){let{call:r}=z(),[s,i]=zt(),l=Dn(e);return Wt(()=>{let a=l;return(async()=>{let c,d;for(;a&&t!==
void 0;){let u=Math.round((e.current?.clientWidth??0)*devicePixelRatio),m=Math.min(Math.max(u,320),An),h=await r("live",{source:t,max_side:m,after:c,overlay:n}).
catch(()=>{});c=h?.frame_id,d=h?.data_url??d,h&&a&&i({source:t,url:d,gate:h.gate}),await ie(h?o:Bn)}})(),()=>{a=!1}},[r,e,t,o,n,l]),s?.source===t?s:void 0}import{jsx as q,jsxs as ze}from"react/jsx-runtime";var We=.02,In={ArrowLeft:[-We,0],ArrowRight:[We,0],ArrowUp:[0,-We],ArrowDown:[0,We]},Qt=({kind:e,boxes:t},o)=>e===
"mask"?[...t,o]:[o];function Gt({currentTarget:e,clientX:t,clientY:o}){let{left:n,top:r,width:s,height:i}=e.getBoundingClientRect();return[(t-n)/s,(o-r)/i]}function $n(e){
let{kind:t,boxes:o,onBoxes:n}=e,r=Vt(void 0);function s(l){let a=Gt(l),{box:c,corner:d}=l.target.dataset,u=o[Number(c)];l.currentTarget.setPointerCapture(l.pointerId),
r.current=m=>{let h=qt(a,m),v=d?at:st;u?n(o.with(Number(c),v(u,[m[0]-a[0],m[1]-a[1]]))):Math.min(h[2],h[3])>=$e&&n(Qt(e,h))}}function i(l,a,c){let d=In[l.key];if(d)
n(o.with(c,(l.shiftKey?at:st)(a,d)));else if(l.key==="Delete"||l.key==="Backspace")n(o.toSpliced(c,1));else return;l.preventDefault()}return q("div",{className:"\
canvas",onPointerDown:s,onPointerMove:l=>r.current?.(Gt(l)),onLostPointerCapture:()=>{r.current=void 0},children:o.map((l,a)=>q("button",{type:"button",className:t,
style:Fe(l),"data-box":a,"aria-label":`${t} ${a+1}: arrows move it, Shift and arrows size it, Delete removes it`,onKeyDown:c=>i(c,l,a),children:q("span",{"data-\
box":a,"data-corner":"true"})},a))})}function Ge({source:e,open:t,...o}){let{kind:n,boxes:r,onBoxes:s}=o,i=Vt(null),l=qe(i,t?.state==="closed"?void 0:t?.key,300),
[a,c]=Ln(),{run:d,busy:u,error:m}=_(!0),h=l?.url??(a?.source===e?a.url:void 0);return ze("div",{className:"stack",ref:i,children:[q("div",{className:"screen",children:h?
q(He,{url:h,alt:"What the source shows",children:q($n,{...o})}):ze("div",{className:"blank",children:[q("p",{children:"This source is not open. Taking a picture\
 opens it for a moment."}),q(f,{disabled:u,onClick:()=>d(async k=>{c({source:e,url:(await k("still",{source:e,max_side:1280})).data_url})}),children:u?"Opening\u2026":
"Take a picture"})]})}),q(g,{text:m}),ze("div",{className:"row",children:[q("p",{className:"hint wide",children:n==="mask"?"Drag over what must never be seen.":
"Drag on the picture to watch only a part of it."}),ze(f,{tone:"quiet",disabled:!h,onClick:()=>s(Qt(o,[.3,.3,.4,.4])),children:["Add a ",n]}),q(f,{tone:"quiet",
disabled:r.length===0,onClick:()=>s([]),children:"Clear"})]})]})}import{Fragment as Fn,jsx as Kt,jsxs as Hn}from"react/jsx-runtime";function Ut({notify:e,onNotify:t}){let o=b("status").data?.channels??[],n=e[0]==="default"||e[0]===
"all"?e[0]:"chosen",r=n==="chosen"?e.filter(a=>a!=="none"):[],s=[...new Set([...o.map(({name:a})=>a),...r])],i=o.flatMap(a=>a.default?[a.name]:[]),l=a=>t(a.length>
0?a:["none"]);return s.length===0?null:Hn(Fn,{children:[Kt(F,{label:"Notify",value:n,options:[["default","The default channels"],["all","Every channel"],["chose\
n","Only those ticked"]],onPick:a=>a==="chosen"?l(i):t([a])}),n==="chosen"&&s.map(a=>Kt(X,{checked:r.includes(a),onTick:c=>l(c?[...r,a]:r.filter(d=>d!==a)),children:a},
a))]})}import{Fragment as Jt,jsx as he,jsxs as it}from"react/jsx-runtime";var Xt=["Mon","Tue","Wed","Thu","Fri","Sat","Sun"],Yt={start:"08:00",end:"20:00",days:[0,1,2,
3,4,5,6]},Zt=({start:e,end:t,days:o})=>`${e}\u2013${t}${o.length===7?"":` ${o.map(n=>Xt[n]).join(" ")}`}`;function jt({schedule:e,onSchedule:t}){let o=r=>t({...Yt,
...e,...r});function n(r,s){let i=s.includes(r)?s.filter(l=>l!==r):[...s,r];i.length>0&&o({days:i})}return it(Jt,{children:[he(X,{checked:e!==null,onTick:r=>t(r?
Yt:null),children:"Watch only at certain hours"}),e&&it(Jt,{children:[it("div",{className:"fields",children:[he(N,{label:"From",type:"time",required:!0,value:e.
start,onText:r=>o({start:r})}),he(N,{label:"Until",type:"time",required:!0,value:e.end.replace("24:00","00:00"),onText:r=>o({end:r})}),he(N,{label:"Time zone",placeholder:"\
Local",value:e.time_zone??"",onText:r=>o({time_zone:r})})]}),he("div",{className:"segments",children:Xt.map((r,s)=>he(f,{tone:"quiet","aria-pressed":e.days.includes(
s),onClick:()=>n(s,e.days),children:r},r))})]})]})}import{useId as qn}from"react";import{Fragment as Wn,jsx as lt,jsxs as zn}from"react/jsx-runtime";function Ve({value:e,sources:t,onText:o}){let n=qn(),r=b("sources",{probe_cameras:!1},!0).data,
s=new Set([...t.map(({key:i})=>i),...r?.sources.map(({spec:i})=>i)??[]]);return zn(Wn,{children:[lt(N,{label:"Source",list:n,value:e,onText:o,placeholder:r?.default_source}),
lt("datalist",{id:n,children:[...s].map(i=>!i.includes("://")&&lt("option",{value:i},i))})]})}import{useState as Gn}from"react";import{Fragment as eo,jsx as Ke,jsxs as Qe}from"react/jsx-runtime";function to({draft:e,rule:t}){let{run:o,busy:n,error:r}=_(!0),[s,i]=Gn(),l=()=>o(async a=>{i(
void 0);let{question:c,roi:d}=e,u=e.source===t?.source?void 0:e.source||"default";i(await a("test",{rule_id:t?.rule_id,question:c,source:u,roi:d??[0,0,1,1]}))});
return Qe(eo,{children:[Qe("div",{className:"row",children:[Ke("p",{className:"wide","aria-live":"polite",children:s?Qe(eo,{children:[Qe(G,{tone:s.match?"good":
"idle",children:[s.match?"Yes":"No",", ",oe(s.confidence)]})," ",s.reason]}):Ke("span",{className:"hint",children:e.question?"Costs one vision call, and raises \
no alert.":"Write a question to try it on this picture."})}),Ke(f,{disabled:n||!e.question,onClick:l,children:n?"Asking\u2026":"Try the question"})]}),Ke(g,{text:r})]})}import{jsx as S,jsxs as Q}from"react/jsx-runtime";var Vn=[["","As the sentence says"],["trigger","The answer becomes yes"],["condition","The answer stays yes"],
["absence","The answer stays no"]];function Ue({start:e,rule:t,sources:o,onSaved:n,onClose:r}){let[s]=oo(e),[i,l]=oo(e),{run:a,busy:c,error:d}=_(!0),u=y=>l(x=>({
...x,...y})),m=y=>({value:i[y],onText:x=>u({[y]:x})}),h=(y,x,A)=>({...m(y),type:"number",step:"any",min:x,max:A,placeholder:"Automatic"}),v=o.find(({key:y,rule_ids:x})=>t?.
source===i.source?x.includes(t.rule_id):y===i.source),k=t?t.examples.yes+t.examples.no:0;function p(y){y.preventDefault(),a(async x=>{let A=rt(s,i);return t?Object.
keys(A).length>0&&await x("update",{rule_id:t.rule_id,action:"edit",changes:A}):await x("watch",Ie(i)),n?.(),r(),{message:"The rule is saved."}})}return S(Z,{title:t?
"Edit rule":"New rule",onClose:r,children:Q("form",{className:"stack",onSubmit:p,children:[Q("div",{className:"split",children:[Q("div",{className:"stack",children:[
S(Ge,{kind:"region",source:i.source,open:v,boxes:i.roi?[i.roi]:[],onBoxes:([y])=>u({roi:y??null})}),S(to,{draft:i,rule:t}),t&&S(Le,{rule_id:t.rule_id,from_source:!0,
prompt:"What is the right answer for the picture now?"})]}),Q("div",{className:"stack",children:[S(N,{label:"What to watch for",maxLength:2e3,...m("watching_for")}),
S(N,{label:"Question for the model",placeholder:"Made from the sentence",required:t!==void 0,maxLength:500,...m("question")}),S(Ve,{sources:o,...m("source")}),S(
F,{label:"Alert when",value:i.mode,options:Vn.slice(t?1:0),onPick:y=>u(y==="trigger"?{mode:y,hold_seconds:"0"}:{mode:y})}),Q("div",{className:"fields",children:[
S(N,{label:"Hold, in seconds",...h("hold_seconds",0,604800)}),S(N,{label:"Cooldown, in seconds",...h("cooldown_seconds",0,604800)})]}),t&&Q("div",{className:"fi\
elds",children:[S(N,{label:"Least confidence",...h("confidence_threshold",0,1)}),S(N,{label:"Looks to agree",...h("confirm_k",1,20),step:1}),S(N,{label:"Out of",
...h("confirm_n",1,20),step:1})]}),S(N,{label:"What an agent should do then",placeholder:"Nothing: just alert",...m("action_prompt")}),S(X,{checked:i.motion??!1,
onTick:y=>u({motion:y}),children:"The question is about movement"}),S(Ut,{notify:i.notify,onNotify:y=>u({notify:y})}),S(jt,{schedule:i.schedule,onSchedule:y=>u(
{schedule:y})}),Q("details",{open:!!(s.armed_when||s.look_when),children:[S("summary",{children:"Home Assistant"}),Q("div",{className:"stack",children:[S(N,{label:"\
Armed only when",placeholder:"Always. For example: nobody is home",maxLength:500,...m("armed_when")}),S(N,{label:"Look at once on",placeholder:"For example: bin\
ary_sensor.doorbell=on",maxLength:500,...m("look_when")})]})]})]})]}),S(g,{text:d}),Q("div",{className:"actions",children:[t&&k>0&&Q(f,{tone:"quiet",onClick:()=>a(
y=>y("forget",{rule_id:t.rule_id})),children:["Forget ",E(k,"example")]}),S(f,{onClick:r,children:"Cancel"}),S(f,{type:"submit",tone:"primary",disabled:c,children:t?
"Save":"Start watching"})]})]})})}import{Fragment as Qn,jsx as re,jsxs as ro}from"react/jsx-runtime";function so({sources:e}){let[t,o]=no(Ee),[n,r]=no(!1),s=b("recipes",{},!0).data??[],i=s.find(
({name:m})=>m===t.recipe),{run:l,busy:a,error:c}=_(!0),d=()=>o({...Ee,source:t.source});function u(m){m.preventDefault(),l(async h=>{let{rule:v}=await h("watch",
Ie(t));return d(),{message:`Watching. The model will be asked: ${v.question}`}})}return ro(Qn,{children:[ro("form",{className:"card composer",onSubmit:u,children:[
re(N,{label:"What to watch for",placeholder:i?.text??"Tell me if someone takes my mug",required:!i,maxLength:2e3,value:t.watching_for,onText:m=>o({...t,watching_for:m})}),
re(Ve,{value:t.source,sources:e,onText:m=>o({...t,source:m})}),re(F,{label:"Recipe",value:t.recipe,options:[["","None"],...s.map(({name:m,text:h})=>[m,h])],onPick:m=>o(
{...t,recipe:m})}),re(f,{icon:"tune",onClick:()=>r(!0),children:"Draw and try"}),re(f,{type:"submit",tone:"primary",icon:"eye",disabled:a,children:"Watch"})]}),
re(g,{text:c}),n&&re(Ue,{start:{...t,question:i?.question??""},sources:e,onSaved:d,onClose:()=>r(!1)})]})}import{useState as uo}from"react";import{useState as Kn}from"react";import{jsx as ct,jsxs as Ye}from"react/jsx-runtime";function ao({rule:e,onClose:t}){let[o,n]=Kn(!1),{run:r,busy:s,error:i}=_(!0),l=()=>r(a=>a("update",{rule_id:e.
rule_id,action:"delete",purge_events:o}));return Ye(Z,{title:"Delete this rule?",size:"small",onClose:t,children:[Ye("p",{children:["\u201C",e.watching_for,"\u201D w\
ill no longer be watched for. This cannot be undone."]}),Ye(X,{checked:o,onTick:n,children:["Also delete its ",E(e.events_total,"event")," and all its photos"]}),
ct(g,{text:i}),Ye("div",{className:"actions",children:[ct(f,{onClick:t,children:"Keep it"}),ct(f,{tone:"danger",disabled:s,onClick:l,children:"Delete rule"})]})]})}import{useState as Un}from"react";import{jsx as I,jsxs as dt}from"react/jsx-runtime";var Yn={watching:"watching",latched:"watching",cooldown:"resting",paused:"resting",schedule:"resting",disarmed:"\
resting"},Jn=5,Xn=96,Zn=[0,.25,.5,.75],io=()=>dt("p",{className:"legend",children:[I("span",{"data-key":"watching",children:"Watching"}),I("span",{"data-key":"l\
ook",children:"Look"}),I("span",{"data-key":"alert",children:"Alert"}),I("span",{"data-key":"resting",children:"Paused or cooling"}),I("span",{"data-key":"blind",
children:"Blind"})]});function lo({strips:e,ruleId:t,onMoment:o}){let{from_ms:n,until_ms:r}=e,{spans:s=[],marks:i=[]}=e.rules.find(({rule_id:p})=>p===t)??{},[l,
a]=Un(),c=r-n,d=p=>Math.min(Math.max((p-n)/c,0),1);function u(p,y){let x=i.filter(({at_ms:be})=>Math.abs(be-p)<=y).sort((be,To)=>Math.abs(be.at_ms-p)-Math.abs(To.
at_ms-p)),A=x.find(({kind:be})=>be==="alert")??x[0];return A?{ms:A.at_ms,exact:!0}:{ms:n+d(p)*c,exact:c<36e5}}function m({currentTarget:p,clientX:y}){let{left:x,
width:A}=p.getBoundingClientRect();return u(n+(y-x)/A*c,Jn/A*c)}function h(p){let[y,x]=[l?.ms??r,c/Xn],A={ArrowLeft:y-x,ArrowRight:y+x,Home:n,End:r}[p.key];if(A!==
void 0)a(u(A,x/2));else if(p.key==="Enter"||p.key===" ")o(l??u(y,x/2));else return;p.preventDefault()}let v=l&&s.findLast(p=>p.from_ms<=l.ms&&l.ms<=p.until_ms),
k=l?`${te(l.ms)}: ${v?.text??"No engine was running this rule."}`:"Now";return dt("div",{children:[dt("div",{className:"strip",role:"slider",tabIndex:0,"aria-la\
bel":"History. Arrows choose a moment, and Enter explains it","aria-valuenow":Math.round(d(l?.ms??r)*100),"aria-valuetext":k,onMouseMove:p=>a(m(p)),onMouseLeave:()=>a(
void 0),onBlur:()=>a(void 0),onClick:p=>o(m(p)),onKeyDown:h,children:[s.map(p=>I("i",{"data-key":Yn[p.state]??"blind",style:{left:R(d(p.from_ms)),right:R(1-d(p.
until_ms))}},`${p.state}${p.from_ms}-${p.until_ms}`)),i.map(({kind:p,at_ms:y})=>I("b",{"data-key":p==="alert"?p:"look",style:{left:R(d(y))}},p+y)),l&&I("b",{"da\
ta-key":"cursor",style:{left:R(d(l.ms))}})]}),I("p",{className:"axis",children:l?I("span",{className:"clipped",children:k}):[...Zn.map(p=>I("span",{children:ee(
n+p*c)},p)),I("span",{children:"now"},"now")]})]})}import{Fragment as jn,jsx as J,jsxs as ye}from"react/jsx-runtime";function co({ruleId:e,moment:{ms:t,exact:o},onEvent:n,onClose:r}){let s=`${new Date(t).toISOString().
slice(0,o?19:16)}Z`,{data:i,error:l}=b("why",{rule_id:e,at:s},!0);if(!i)return J(P,{error:l});let{event:a,photo_id:c,summary:d,log:u}=i;return ye(jn,{children:[
ye("div",{className:"verdict",role:"status",children:[c!==null&&J(V,{id:c,side:320,alt:"What was seen then"}),ye("p",{className:"wide",children:[ye("strong",{children:[
a?"Alert":"Why no alert"," at ",(o?te:ee)(t)]}),J("br",{}),a?.caption??d]}),a&&J(f,{onClick:()=>n(a.event_id),children:"Open"}),J(f,{tone:"quiet",icon:"cross",label:"\
Close the explanation",onClick:r})]}),u.length>0&&ye("details",{className:"decisions",children:[J("summary",{children:"Decisions around then"}),J("ol",{children:u.
map(({kind:m,from_utc:h,text:v})=>ye("li",{children:[J("time",{dateTime:h,children:te(h)}),v]},m+h+v))}),u.some(m=>"score"in m)&&J("p",{className:"hint",children:pe})]})]})}import{jsx as W,jsxs as Ce}from"react/jsx-runtime";var er={idle:"watching",candidate:"checking",firing:"alerted"};function tr(e){return/^(source|not running)/.test(
e)?"bad":/^(paused|outside|disarmed|starting|unknown)/.test(e)?"idle":e==="idle"?"good":"info"}var or=e=>[K(e.source),e.mode==="trigger"?e.mode:`${e.mode} for ${we(
e.hold_seconds)}`,`cooldown ${we(e.cooldown_seconds)}`,e.schedule&&Zt(e.schedule),e.armed_when&&`armed when ${e.armed_when}`,e.look_when&&`looks on ${e.look_when}`,
e.notify[0]!=="default"&&`notifies ${e.notify.join(", ")}`,`${E(e.vision_checks.this_hour,"call")} this hour`,e.last_event?`last event ${yt(e.last_event.ts_utc)}`:
"no event yet"];function mo({rule:e,sources:t,strips:o,onEvent:n}){let{rule_id:r,enabled:s,watching_for:i}=e,[l,a]=uo(),[c,d]=uo(),{run:u}=_(),[m="",...h]=e.status.
split(": "),v=h.join(": ")||e.last_error,k=Be(e),p=()=>a(void 0),y=()=>u(async x=>{await x("update",{rule_id:r,action:s?"pause":"resume"})});return Ce("article",
{className:"card rule","aria-label":i,children:[Ce("div",{className:"row",children:[Ce("div",{className:"wide",children:[Ce("div",{className:"row wraps",children:[
W("h3",{title:e.question,children:i}),W(G,{tone:tr(m),children:er[m]??m})]}),W("p",{className:"hint",children:or(e).filter(Boolean).join(" \xB7 ")}),k&&Ce("p",{
className:"hint",title:pe,children:["Latest score ",k]})]}),W(f,{tone:"quiet",icon:s?"pause":"play",label:s?"Pause":"Resume",onClick:y}),W(f,{tone:"quiet",icon:"\
edit",label:"Edit",onClick:()=>a("edit")}),W(f,{tone:"quiet",icon:"bin",label:"Delete",onClick:()=>a("delete")})]}),v&&W("p",{className:m==="disarmed"?"hint":"p\
roblem",children:v}),o&&W(lo,{strips:o,ruleId:r,onMoment:d}),c&&W(co,{ruleId:r,moment:c,onEvent:n,onClose:()=>d(void 0)},c.ms),l==="edit"&&W(Ue,{start:Ht(e),rule:e,
sources:t,onClose:p}),l==="delete"&&W(ao,{rule:e,onClose:p})]})}import{useRef as rr,useState as ho}from"react";import{useState as nr}from"react";import{jsx as ge,jsxs as po}from"react/jsx-runtime";function fo({source:e,onClose:t}){let o=b("masks",{source:e.key},!0),[n,r]=nr(),{run:s,busy:i,error:l}=_(!0),
a=()=>s(async c=>{let{boxes:d}=await c("masks",{source:e.key,boxes:n});return t(),{message:`${K(e.label)} has ${E(d.length,"drawn mask")} now.`}});return po(Z,{
title:`Privacy masks on ${K(e.label)}`,size:"medium",onClose:t,children:[o.data?ge(Ge,{kind:"mask",source:e.key,open:e,boxes:n??o.data.boxes,onBoxes:r}):ge(P,{error:o.
error}),ge(g,{text:l}),po("div",{className:"actions",children:[ge("p",{className:"hint wide",children:"No model, new photo or page sees behind a mask. Photos al\
ready stored stay as they are."}),ge(f,{onClick:t,children:"Cancel"}),ge(f,{tone:"primary",disabled:i||!n,onClick:a,children:"Save masks"})]})]})}import{Fragment as lr,jsx as C,jsxs as se}from"react/jsx-runtime";var sr={online:["good","Live"],connecting:["idle","Connecting"],closed:["idle","Closed"],offline:[
"bad","Offline"],frozen:["warn","Frozen"],covered:["warn","Covered"]},ar="No rule needs this source now, so it is closed.",yo=e=>e.map(([t,o,n,r])=>`M${t} ${o}h${n}\
v${r}h${-n}z`).join(""),ir=({gate:e})=>se(lr,{children:[se("svg",{className:"gate",viewBox:"0 0 1 1",preserveAspectRatio:"none","aria-hidden":"true",children:[C(
"path",{className:"restless",d:yo(e.restless)}),C("path",{className:"changed",d:yo(e.changed)})]}),se("p",{className:"legend over",children:[C("span",{"data-key":"\
changed",children:"Changed"}),C("span",{"data-key":"restless",children:"Learned as restless"})]})]});function go({source:e,rules:t,gapMs:o}){let n=rr(null),[r,s]=ho(
!1),[i,l]=ho(!1),{offline:a}=z(),c=!a&&!["closed","offline","connecting"].includes(e.state),d=qe(n,c&&!i?e.key:void 0,o,r),[u,m]=a?["idle","Unknown"]:sr[e.state],
h=K(e.label),v=t.filter(({rule_id:k})=>e.rule_ids.includes(k));return se("section",{className:"card tile",ref:n,"aria-label":`Source ${h}`,children:[C("div",{className:"\
screen",children:d?.url?se(He,{url:d.url,alt:`Live view of ${h}`,children:[v.map(({rule_id:k,roi:p,enabled:y})=>p&&y&&C("span",{className:"watched",style:Fe(p)},
k)),r&&d.gate&&C(ir,{gate:d.gate})]}):C("p",{className:"blank",children:e.reason??(e.state==="closed"?ar:"Waiting for a picture\u2026")})}),d&&e.reason&&C("p",{
className:"problem",children:e.reason}),se("div",{className:"row",children:[C(G,{tone:u,children:m}),se("p",{className:"wide clipped",title:e.label,children:[C(
"strong",{children:h})," ",C("span",{className:"hint",children:E(v.length,"rule")})]}),C(f,{tone:"quiet",icon:"gate",label:"Show what the gate sees","aria-press\
ed":r,onClick:()=>s(!r),children:C("span",{className:"optional",children:"Gate"})}),C(f,{tone:"quiet",icon:"mask",label:"Draw privacy masks",onClick:()=>l(!0),children:C(
"span",{className:"optional",children:"Masks"})})]}),i&&C(fo,{source:e,onClose:()=>l(!1)})]})}import{Fragment as mr,jsx as $,jsxs as ve}from"react/jsx-runtime";var dr=[[10,"10 min"],[60,"1 h"],[1440,"24 h"]],ur=e=>Math.min(200*e,1e3);function vo({rules:e,
onEvent:t}){let[o,n]=cr(),r=b("tiles"),s=b("history",{limit:4,kind:"camera"}).data,i=b("strips",{minutes:o}).data,l=r.data;return l?ve(mr,{children:[$(so,{sources:l}),
ve("div",{className:"stage",children:[ve("div",{className:"tiles",children:[l.map(a=>$(go,{source:a,rules:e,gapMs:ur(l.length)},a.key)),l.length===0&&$(le,{title:"\
Nothing is being watched",children:"Say above what you want to know about, or pick a recipe. The live picture appears here."})]}),ve("section",{className:"lates\
t","aria-label":"Latest events",children:[$("h2",{children:"Latest events"}),s?.events.map(a=>$(me,{event:a,onOpen:t},a.event_id)),s?.total===0&&$("p",{className:"\
hint",children:"None yet. Each alert arrives here with its photo."})]})]}),e.length>0&&ve("section",{className:"stack","aria-label":"Rules",children:[ve("div",{
className:"row wraps",children:[$("h2",{className:"wide",children:"Rules"}),$(io,{}),$("div",{className:"segments",children:dr.map(([a,c])=>$(f,{tone:"quiet","a\
ria-pressed":a===i?.minutes,onClick:()=>n(a),children:c},a))})]}),e.map(a=>$(mo,{rule:a,sources:l,strips:i,onEvent:t},a.rule_id))]})]}):$(P,{error:r.error})}import{Fragment as pr,jsx as Je,jsxs as fr}from"react/jsx-runtime";var bo=({status:{delivery:e,model:t,budget:o,warnings:n}})=>fr(pr,{children:[Je(g,{tone:"warn",
title:"Alerts are not getting through.",text:e.reason}),Je(g,{title:"The model is in trouble.",text:t.trouble}),Je(g,{tone:"warn",title:"The budget is spent.",text:o.
paused?o.text:null}),Je(g,{tone:"warn",title:"Check the settings.",text:n.join(" ")})]});import{useState as hr}from"react";import{Fragment as yr,jsx as j,jsxs as Oe}from"react/jsx-runtime";var ko={ok:["good","OK"],warn:["warn","Review"],fail:["bad","Fix"]};function wo({found:e}){let[
t,o]=hr(),{run:n,busy:r}=_(),s=t??e.data;if(!s)return j(P,{error:e.error});let i=()=>n(async l=>{o(await l("setup_check",{probe:!0}))});return Oe(yr,{children:[
Oe("div",{className:"row wraps",children:[Oe("h2",{className:"wide",children:[s.ready?"Ready to watch":`${E(s.failed,"thing")} to fix`,s.ready&&s.to_fix>0&&`, w\
ith ${E(s.to_fix,"item")} to review`]}),j(f,{disabled:r,onClick:i,children:r?"Checking\u2026":"Check again, and try the devices"})]}),j("ul",{className:"card ch\
ecks",children:s.checks.map(({id:l,title:a,status:c,detail:d,fix:u})=>Oe("li",{children:[j(G,{tone:ko[c][0],children:ko[c][1]}),j("strong",{children:a}),Oe("div",
{children:[j("p",{className:"hint",children:j(Me,{text:d})}),j(Me,{text:u})]})]},l))})]})}import{Fragment as So,jsx as M,jsxs as Te}from"react/jsx-runtime";var gr=["Live","Events","Ask","Budget","Setup"];function xo({tools:e}){let[t,o]=No("Live"),[n,
r]=No(),{offline:s}=z(),{data:i,error:l}=b("status"),a=b("rules").data?.rules,c=b("setup_check",{probe:!1},!0),d=c.data?.to_fix??0;return Te(So,{children:[Te("d\
iv",{className:"top",children:[Te("h1",{children:[M(U,{name:"eye"})," Sentinel"]}),M("nav",{"aria-label":"Sentinel",children:gr.map(u=>Te("button",{type:"button",
"aria-current":u===t&&"page",onClick:()=>o(u),children:[u,u==="Setup"&&d>0&&M("span",{className:"count","data-tone":c.data?.ready?"warn":"bad",children:d})]},u))}),
i&&M(xe,{label:"calls in 24 h",used:i.budget.day_used,cap:i.budget.day_cap}),e]}),M(g,{title:"Not connected.",text:s}),i&&!s&&M(bo,{status:i}),M(Pe,{children:i&&
a?Te(So,{children:[t==="Live"&&M(vo,{rules:a,onEvent:r}),t==="Events"&&M($t,{rules:a,onEvent:r}),t==="Ask"&&M(Ct,{onEvent:r}),t==="Budget"&&M(St,{status:i}),t===
"Setup"&&M(wo,{found:c}),n!==void 0&&M(At,{id:n,onClose:()=>r(void 0)})]}):!s&&M(P,{error:l})},t)]})}import{jsx as Re,jsxs as Sr}from"react/jsx-runtime";var Nr=6e3;function _o({call:e,theme:t,tools:o}){let{refreshCount:n,offline:r}=ft(e),[s,i]=wr(),l=vr((c,d=!1)=>i(
{message:c,isFailure:d}),[]),a=kr(()=>({call:e,refreshCount:n,offline:r,say:l}),[e,n,r,l]);return br(()=>{let c=s&&setTimeout(()=>i(void 0),Nr);return()=>clearTimeout(
c)},[s]),Re(Ze.Provider,{value:a,children:Sr("div",{className:"sv","data-theme":t,children:[Re("div",{className:"sheet",children:Re(xo,{tools:o})}),Re("div",{role:"\
status",children:s&&Re("p",{className:"toast","data-tone":s.isFailure?"bad":"good",children:s.message})})]})})}import{jsx as Eo,jsxs as Tr}from"react/jsx-runtime";var Cr=1e3;function Or(e){let t=new OffscreenCanvas(1,1).getContext("2d");if(!t)return"dark";t.fillStyle=e,t.
fillRect(0,0,1,1);let[o=0,n=0,r=0]=t.getImageData(0,0,1,1).data;return o+n+r>384?"dark":"light"}function Co({call:e}){let t=_r(null),[o,n]=Er();return xr(()=>{let r="",
s=()=>{let l=t.current?getComputedStyle(t.current).color:r;l!==r&&n(Or(l)),r=l};s();let i=setInterval(s,Cr);return()=>clearInterval(i)},[]),Tr("div",{ref:t,className:"\
sv-embedded",children:[Eo("style",{children:'.sv-page body{--least-height: 100dvh;margin:0}.sv-embedded{--host-chrome: 100px;border-radius:14px;width:100%;heigh\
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
anchor:none;scrollbar-gutter:stable;scrollbar-width:thin}.gallery{display:grid;align-content:start}.examples{display:flex;flex-wrap:wrap;gap:6px}.answered{displ\
ay:grid;gap:14px}.answer{display:flex;flex-wrap:wrap;align-items:start;gap:18px;padding:16px;>*{flex:1 1 320px;min-width:0}>div{display:grid;gap:8px;overflow-wr\
ap:anywhere}h2{color:var(--text);font-size:18px}ul{display:grid;gap:6px;padding:10px 12px;border-radius:11px;background:var(--ground);font-size:13px}}.cited{dis\
play:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,230px),1fr));gap:14px}.stats{display:grid;grid-template-columns:repeat(auto-fit,minmax(220px,1f\
r));gap:14px;.card{display:grid;align-content:start;gap:8px;padding:14px 16px}strong{font-size:28px;letter-spacing:-.02em}}.checks li{display:grid;grid-template\
-columns:84px 170px minmax(0,1fr);align-items:baseline;justify-items:start;gap:4px 12px;padding:12px 16px;+li{border-top:1px solid var(--line)}}}.sv{[data-key=w\
atching],[data-key=saved_by_gate]{--key: color-mix(in srgb, var(--good) 42%, var(--surface))}[data-key=resting]{--key: color-mix(in srgb, var(--soft) 42%, var(-\
-surface))}[data-key=blind]{--key: repeating-linear-gradient(135deg, #e9a52f 0 3px, #e9a52f70 3px 6px)}[data-key=look],[data-key=calls]{--key: var(--good)}[data\
-key=alert]{--key: light-dark(#dc3a34, #ff6b61)}[data-key=cursor]{--key: var(--text)}[data-key=saved_by_memory]{--key: light-dark(#6f9cf0, #8ab4ff)}[data-key=ch\
anged]{--key: #ff9f43}[data-key=restless]{--key: #a78bfa}.legend{display:flex;flex-wrap:wrap;gap:2px 14px;margin-right:8px;color:var(--soft);font-size:12px;span\
:before{display:inline-block;width:9px;height:9px;margin-right:6px;border-radius:3px;background:var(--key);content:""}&.over{position:absolute;bottom:10px;left:\
10px;padding:4px 10px;border-radius:8px;background:#07090c;color:#e7edf2}}.strip{position:relative;height:26px;overflow:hidden;border-radius:7px;background:var(\
--sunken);cursor:pointer;i,b{position:absolute;top:0;bottom:0;background:var(--key)}b{width:2px;translate:-100%}[data-key=look]{top:55%}[data-key=alert]{z-index\
:1;width:4px}}.axis{display:flex;justify-content:space-between;margin-top:4px;color:var(--soft);font-size:11.5px}.meter{div{height:5px;margin-top:4px;overflow:h\
idden;border-radius:9px;background:var(--line)}i{display:block;height:100%;background:var(--tone)}}.plot{position:relative;display:flex;gap:.7%;height:170px;mar\
gin-bottom:20px;border-bottom:1px solid var(--line);color:var(--soft);font-size:11.5px;p{position:absolute;right:0;left:0;border-bottom:1px dashed var(--soft)}d\
iv{position:relative;display:flex;flex:1;flex-direction:column-reverse}i{background:var(--key)}i:last-of-type{border-radius:3px 3px 0 0}span{position:absolute;t\
op:calc(100% + 5px);white-space:nowrap}}}@container pane (width < 960px){.sv{.stage,.split{grid-template-columns:minmax(0,1fr)}.composer,.filters{flex-wrap:wrap\
}.composer>:first-child,.filters>:first-child{flex:100%}}}@container pane (width < 680px){.sv{.sheet{padding:12px}.top{flex-wrap:wrap;column-gap:10px}.top h1{fl\
ex:1}.top nav{flex:100%;order:1}.top nav button{flex:1;padding-inline:4px}.composer>:is(.field,.btn):not(:first-child){flex:40%}.optional,.plot div:nth-of-type(\
8n+5) span{display:none}.rule{padding-inline:12px}.rule>.row{align-items:start;gap:0}.stats{grid-template-columns:1fr 1fr;gap:10px}.stats strong{display:block}.\
legend{column-gap:9px;margin-right:0}.latest .event{grid-template-columns:112px minmax(0,1fr)}.checks li{grid-template-columns:auto minmax(0,1fr)}.checks li>div\
{grid-column:1 / -1}dialog{padding:12px 14px 14px}}}'}),Eo(_o,{call:e,theme:o})]})}import{jsx as Oo}from"react/jsx-runtime";var ut="/sentinel",Br=18e4,gc={id:"sentinel-vision",name:"Sentinel",register(e){let t=mt((o,n)=>e.rest(o,{method:"POST",
body:n,timeoutMs:Br}));e.register({id:"page",area:Pr,title:"Sentinel",data:{path:ut},render:()=>Oo(Co,{call:t})}),e.register({id:"nav",area:Mr,data:{path:ut,label:"\
Sentinel",codicon:"eye"}}),e.register({id:"chip",area:Ar.right,render:()=>Oo(gt,{call:t,onOpen:()=>Rr.navigate(ut)})})}};export{gc as default};
